#include "models/trust/trust_trade_offs.h"

#include "models/charts/chart_text.h"
#include "models/charts/score_text.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_text.h"
#include "simulation/analysis/results.h"
#include "simulation/scenario/settings.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct TrustTradeOffs {
    Q_DECLARE_TR_FUNCTIONS(TrustTradeOffs)
};

/// An axis, and each proposal's place on it.
struct MeasuredAxis {
    ChartAxis axis;
    std::vector<std::optional<double>> values;
};

std::optional<double> measureOf(const Proposal& proposal, const std::string& id, const Metric& metric)
{
    if (id == "co2e_g")
        return proposal.grams;
    if (id == "quality")
        return proposal.metric.id == metric.id ? proposal.score : std::nullopt;
    if (id != "trust")
        return proposal.compared().item(id).score;
    // A sweep of the weights themselves has no ranks, but its scores are what it is there to show.
    return proposal.rank || proposal.unranked == Unranked::UnlikeWeights ? proposal.compared().overall : std::nullopt;
}

MeasuredAxis sweptAxis(const Results& results, const std::vector<Proposal>& proposals, const std::string& key)
{
    MeasuredAxis swept;
    std::vector<Value> values;
    for (const Proposal& proposal : proposals)
        values.push_back(valueOf(results.first(results.outcomes[proposal.outcome]).scenario, key));
    const bool numeric = std::ranges::all_of(values, [](const Value& v) { return std::holds_alternative<double>(v); });
    for (const Value& value : values) {
        swept.values.emplace_back(numeric ? std::get<double>(value) : static_cast<double>(swept.values.size()));
        if (!numeric)
            swept.axis.categories << sweptValueText({key, value});
    }
    swept.axis.title =
        DisplayUnit{.symbol = QString::fromStdString(findSetting(key).setting->unit)}.heading(settingTitle(key));
    return swept;
}

std::optional<Extent> extentOfMeasure(const std::vector<std::optional<double>>& values)
{
    std::optional<Extent> extent;
    for (const std::optional<double>& value : values) {
        if (value)
            extent =
                extent ? Extent{std::min(extent->low, *value), std::max(extent->high, *value)} : Extent{*value, *value};
    }
    return extent;
}

MeasuredAxis measuredAxis(const Results& results, const std::vector<Proposal>& proposals, const std::string& id)
{
    const std::vector<TrustMeasure> measures = trustMeasures();
    const auto measure = std::ranges::find(measures, id, &TrustMeasure::id);
    const Metric& metric = headingMetric(proposals);
    MeasuredAxis measured;
    if (measure == measures.end()) {
        measured = sweptAxis(results, proposals, id);
    } else {
        measured.axis.title = id == "co2e_g" ? carbonHeading(proposals) : measure->label;
        measured.axis.quantity = id == "co2e_g" ? Quantity::Mass : Quantity::Number;
        for (const Proposal& proposal : proposals)
            measured.values.push_back(measureOf(proposal, id, metric));
    }
    measured.axis.column = QString::fromStdString(id);
    if (id == "quality")
        measured.axis = scoreAxis(metric);
    const auto extent = extentOfMeasure(measured.values);
    const bool unbounded = measure == measures.end() || id == "co2e_g";
    measured.axis.logarithmic = unbounded && extent && extent->low > 0 && extent->high >= 20 * extent->low;
    return measured;
}

/// The proposals that have a place on the axis, in its order.
std::vector<std::size_t> orderAlong(const MeasuredAxis& x)
{
    std::vector<std::size_t> order;
    for (std::size_t place = 0; place < x.values.size(); ++place) {
        if (x.values[place])
            order.push_back(place);
    }
    std::ranges::stable_sort(order, {}, [&x](std::size_t place) { return x.values[place]; });
    return order;
}

LinePlot pillarLines(const Results& results, const std::vector<Proposal>& proposals, const MeasuredAxis& x,
                     QStringList& notes)
{
    LinePlot plot{.x = x.axis,
                  .y = {.title = TrustTradeOffs::tr("Score"), .column = QStringLiteral("score"), .min = 0, .max = 1}};
    const std::vector<std::size_t> order = orderAlong(x);
    QStringList levelNames;
    int index = 0;
    for (const TrustMeasure& measure : trustMeasures()) {
        const MeasuredAxis y = measuredAxis(results, proposals, measure.id);
        const bool carbon = measure.id == "co2e_g";
        const bool headline = measure.id == "quality" || measure.id == "trust";
        const SeriesStyle style{partColour(index), static_cast<Marker>(index % 8),
                                carbon || headline ? Qt::DashLine : Qt::SolidLine};
        ++index;
        const auto extent = extentOfMeasure(y.values);
        if (!extent || y.axis.column == x.axis.column)
            continue;
        // Emissions and open-ended scores are divided by their largest value, so that they can share the axis.
        const bool rescaled = carbon || (measure.id == "quality" && !headingMetric(proposals).bounded());
        const double unit = rescaled && extent->high > 0 ? extent->high : 1;
        if (!headline && extent->high - extent->low < 0.01 * unit) {
            levelNames << measure.label + u' ' + (carbon ? formatMass(extent->high) : formatScore(extent->high));
            continue;
        }
        Line line{.name =
                      rescaled
                          ? TrustTradeOffs::tr("%1 (1 = %2)").arg(y.axis.title, formatQuantity(y.axis.quantity, unit))
                          : y.axis.title,
                  .style = style,
                  .markers = true};
        for (const std::size_t place : order) {
            if (y.values[place])
                line.points.push_back({x.values[place].value_or(0), y.values[place].value_or(0) / unit});
        }
        if (!line.points.empty())
            plot.lines.push_back(std::move(line));
    }
    if (!levelNames.isEmpty())
        notes << TrustTradeOffs::tr("Hardly moving: %1.").arg(levelNames.join(u", "));
    return plot;
}

ScatterPlot caseScatter(const Results& results, const std::vector<Proposal>& proposals, const MeasuredAxis& x,
                        const MeasuredAxis& y, QStringList& notes)
{
    ScatterPlot plot{.x = x.axis, .y = y.axis, .betterCorner = x.axis.quantity == Quantity::Mass};
    for (const std::size_t place : orderAlong(x)) {
        const Proposal& proposal = proposals[place];
        if (!y.values[place])
            continue;
        plot.points.push_back(
            {.id = static_cast<int>(proposal.outcome),
             .label = QString::fromStdString(proposal.name),
             .x = x.values[place].value_or(0),
             .y = y.values[place].value_or(0),
             .style = styleOf(results, results.outcomes[proposal.outcome]),
             .muted = !proposal.rank && proposal.unranked != Unranked::UnlikeWeights,
             .note = TrustTradeOffs::tr("Trust: %1. %2: %3")
                         .arg(evidenceText(proposal.compared().evidence, proposal.compared().untested),
                              carbonHeading(proposals), formatGrams(proposal.grams))});
    }
    if (plot.points.size() < proposals.size())
        notes << TrustTradeOffs::tr("Left out for want of a value: %1 of %2 options.")
                     .arg(proposals.size() - plot.points.size())
                     .arg(proposals.size());
    return plot;
}

} // namespace

std::vector<TrustMeasure> trustMeasures()
{
    std::vector<TrustMeasure> measures{{"co2e_g", TrustTradeOffs::tr("CO₂e")},
                                       {"quality", TrustTradeOffs::tr("Model quality")},
                                       {"trust", TrustTradeOffs::tr("Trust score")}};
    for (const std::size_t pillar : trustPillars())
        measures.push_back({trustNodes()[pillar].id, QString::fromStdString(trustNodes()[pillar].label)});
    return measures;
}

std::vector<TrustMeasure> sweptMeasures(const Results& results, std::size_t outcome)
{
    std::vector<TrustMeasure> measures;
    for (const Assignment& swept : results.outcomes.at(outcome).swept)
        measures.push_back({swept.key, settingTitle(swept.key)});
    return measures;
}

std::vector<Proposal> tradeOffCases(const Results& results, std::size_t anchor, const std::string& x)
{
    const Outcome& centre = results.outcomes.at(anchor);
    const bool alongKey = std::ranges::find(centre.swept, x, &Assignment::key) != centre.swept.end();
    const auto agrees = [&](const Assignment& one, const Assignment& other) {
        return !alongKey || one.key == x || one == other;
    };
    std::vector<std::size_t> cases;
    for (std::size_t index = 0; index < results.outcomes.size(); ++index) {
        const Outcome& outcome = results.outcomes[index];
        if (centre.swept.empty() ||
            (outcome.scenarioIndex == centre.scenarioIndex && std::ranges::equal(outcome.swept, centre.swept, agrees)))
            cases.push_back(index);
    }
    std::vector<Proposal> proposals = proposalsOf(results, cases);
    for (Proposal& proposal : proposals) {
        QStringList values;
        for (const Assignment& swept : results.outcomes[proposal.outcome].swept) {
            if (!alongKey || swept.key == x)
                values << sweptText(swept);
        }
        if (!centre.swept.empty())
            proposal.name = values.join(u", ").toStdString();
    }
    return proposals;
}

Chart tradeOffChartOf(const Results& results, const std::vector<Proposal>& proposals, const std::string& x,
                      const std::string& y)
{
    const MeasuredAxis across = measuredAxis(results, proposals, x);
    const std::vector<std::size_t> order = orderAlong(across);
    if (order.size() < 2) {
        const bool waiting = std::ranges::any_of(proposals, [&results](const Proposal& proposal) {
            return results.outcomes[proposal.outcome].status == Status::NotRun;
        });
        return {.plot =
                    EmptyState{TrustTradeOffs::tr("A trade-off needs two options with a value for %1. Add an option, "
                                                  "or sweep a setting such as the privacy budget.")
                                   .arg(across.axis.title),
                               waiting ? TrustTradeOffs::tr("Run") : QString()}};
    }
    const QStringList findings = sentencesOf(tradeOffFindings(proposals[order.front()], proposals[order.back()]));
    Chart chart{.title = findings.front(), .subtitle = findings.value(1), .footer = trustFooter(results, proposals)};
    if (y.empty())
        chart.plot = pillarLines(results, proposals, across, chart.notes);
    else
        chart.plot = caseScatter(results, proposals, across, measuredAxis(results, proposals, y), chart.notes);
    for (const auto& [status, note] :
         {std::pair(Status::TargetNotReached, TrustTradeOffs::tr("Target not reached: %1.")),
          std::pair(Status::Diverged, TrustTradeOffs::tr("Diverged: %1."))}) {
        QStringList names;
        for (const Proposal& proposal : proposals) {
            if (results.outcomes[proposal.outcome].status == status)
                names << QString::fromStdString(proposal.name);
        }
        if (!names.isEmpty())
            chart.notes << note.arg(namesText(names));
    }
    if (std::ranges::any_of(proposals, [](const Proposal& one) { return !one.trust.item("accuracy").note.empty(); }))
        chart.notes << TrustTradeOffs::tr("Pillars measure the final model, even where an earlier round is read.");
    chart.notes << sentencesOf(likenessWarnings(proposals));
    return chart;
}

Chart trustTradeOffChart(const Results& results, std::optional<std::size_t> wanted)
{
    if (results.outcomes.empty())
        return {.plot = nothingRunState(results)};
    const auto firstSwept =
        std::ranges::max_element(results.outcomes, {}, [](const Outcome& outcome) { return !outcome.swept.empty(); });
    const std::size_t anchor = wanted.value_or(firstSwept - results.outcomes.begin());
    const std::vector<Assignment>& swept = results.outcomes.at(anchor).swept;
    const std::string x = swept.empty() ? "co2e_g" : swept.front().key;
    return tradeOffChartOf(results, tradeOffCases(results, anchor, x), x, swept.empty() ? "trust" : "");
}

} // namespace fedprint
