#include "models/trust/trust_charts.h"

#include "models/charts/chart_text.h"
#include "models/charts/period_text.h"
#include "models/charts/plain_words.h"
#include "models/trust/trust_text.h"
#include "simulation/analysis/results.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/trust/inputs.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct TrustCharts {
    Q_DECLARE_TR_FUNCTIONS(TrustCharts)
};

QString nameOfProposal(const Proposal& proposal)
{
    return QString::fromStdString(proposal.name);
}

/// A word for under a spoke's name, when a score on it says less than it seems to.
QString spokeCaution(const std::vector<Proposal>& proposals, std::size_t pillar)
{
    const auto all = [&](const auto& holds) {
        return std::ranges::all_of(proposals, [&](const Proposal& proposal) {
            const TrustItem& item = proposal.trust.items[pillar];
            return !item.score || holds(item);
        });
    };
    if (all([](const TrustItem&) { return false; }))
        return formatScore(std::ranges::min(proposals, {}, [pillar](const Proposal& one) {
                               return one.trust.items[pillar].gap;
                           }).trust.items[pillar]);
    if (all([](const TrustItem& item) { return item.untested > 0.5 - 1e-9; }))
        return TrustCharts::tr("largely untested");
    if (all([](const TrustItem& item) { return item.evidence.declared > item.score.value_or(0) / 2; }))
        return TrustCharts::tr("mostly declared");
    return {};
}

QString scoreAndCarbon(const Proposal& proposal)
{
    const QString score = proposal.unranked == Unranked::Guesses || proposal.unranked == Unranked::NoModel
                              ? rankText(proposal)
                              : formatScore(proposal.trust.overall);
    if (!proposal.grams)
        return TrustCharts::tr("%1: %2, CO₂e not known").arg(nameOfProposal(proposal), score);
    return TrustCharts::tr("%1: %2, %3 CO₂e %4")
        .arg(nameOfProposal(proposal), score, formatMass(*proposal.grams), QString::fromStdString(proposal.period));
}

BarPlot leadingColumns(const std::vector<double>& importance, const ChartAxis& axis)
{
    constexpr std::size_t mostColumns = 15;
    std::vector<std::size_t> order(importance.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&importance](std::size_t feature) { return importance[feature]; });
    order.resize(std::min(order.size(), mostColumns));
    BarPlot plot{
        .axis = axis, .labelColumn = QStringLiteral("feature"), .series = {{axis.title, axis.column, partColour(0)}}};
    for (const std::size_t feature : order)
        plot.bars.push_back({.label = TrustCharts::tr("Feature %1").arg(feature + 1), .values = {importance[feature]}});
    return plot;
}

/// The smallest share of the inputs that carries half of all importance.
double shareCarryingHalf(std::vector<float> importance)
{
    std::ranges::sort(importance, std::greater());
    double left = std::accumulate(importance.begin(), importance.end(), 0.0) / 2;
    std::size_t count = 0;
    while (left > 0 && count < importance.size())
        left -= importance[count++];
    return static_cast<double>(count) / static_cast<double>(importance.size());
}

} // namespace

std::vector<std::size_t> outcomesToCompare(const Results& results, std::size_t most, std::optional<std::size_t> wanted)
{
    std::vector<std::size_t> chosen;
    const auto take = [&](std::optional<std::size_t> outcome) {
        if (outcome && chosen.size() < most && std::ranges::find(chosen, *outcome) == chosen.end())
            chosen.push_back(*outcome);
    };
    const auto scenarioOf = [&results](std::size_t outcome) { return results.outcomes[outcome].scenarioIndex; };
    take(wanted);
    take(results.baseline);
    for (std::size_t outcome = 0; outcome < results.outcomes.size(); ++outcome) {
        if (std::ranges::find(chosen, scenarioOf(outcome), scenarioOf) == chosen.end())
            take(outcome);
    }
    for (std::size_t outcome = results.outcomes.size(); outcome-- > 0;)
        take(outcome);
    std::ranges::sort(chosen);
    return chosen;
}

std::pair<std::size_t, std::size_t> pairToCompare(const Results& results, const QStringList& labels)
{
    if (results.outcomes.size() < 2)
        throw InputError(Text::tr("A comparison needs two scenarios, or a sweep."));
    std::vector<std::string> known;
    known.reserve(results.outcomes.size());
    for (const Outcome& outcome : results.outcomes)
        known.push_back(labelOf(results, outcome));
    const auto labelled = [&known](const QString& label) {
        const auto found = std::ranges::find(known, label.toStdString());
        if (found == known.end())
            throw InputError(fill(Text::tr("No scenario is named \"%1\". There are: %2."), label.toStdString(),
                                  joined(known, "; ")));
        return static_cast<std::size_t>(found - known.begin());
    };
    const std::size_t first = labels.isEmpty() ? outcomesToCompare(results, 1).front() : labelled(labels[0]);
    const std::vector<std::size_t> usual = outcomesToCompare(results, 2, first);
    return {first, labels.size() > 1 ? labelled(labels[1]) : usual[usual[0] == first ? 1 : 0]};
}

std::vector<Proposal> proposalsOf(const Results& results, const std::vector<std::size_t>& outcomes)
{
    std::vector<Proposal> proposals;
    proposals.reserve(outcomes.size());
    const std::string period = studyPeriodText(results).toStdString();
    for (const std::size_t outcome : outcomes) {
        proposals.push_back(proposalOf(results, outcome));
        proposals.back().name = outcomeLabel(results, results.outcomes[outcome]).toStdString();
        proposals.back().period = period;
    }
    rankByTrust(proposals);
    return proposals;
}

QString trustFinding(const Results& results, const std::vector<Proposal>& proposals)
{
    std::vector<const Proposal*> ranked;
    for (const Proposal& proposal : proposals) {
        if (proposal.rank)
            ranked.push_back(&proposal);
    }
    if (ranked.empty())
        return QString::fromStdString(whyUnranked(std::ranges::max(proposals, {}, &Proposal::unranked))).chopped(1);
    std::ranges::stable_sort(ranked, {}, &Proposal::rank);
    const Proposal& best = *ranked.front();
    const QString score = formatScore(best.compared().overall);
    if (ranked.size() == 1) {
        const auto weakest = std::ranges::min(trustPillars(), {}, [&best](std::size_t pillar) {
            const TrustItem& item = best.trust.items[pillar];
            return item.counts && item.weight > 0 ? item.score.value_or(0) : 2;
        });
        return TrustCharts::tr("%1 scores %2 on trust; its weakest pillar is %3")
            .arg(nameOfProposal(best), score, QString::fromStdString(trustNodes()[weakest].label));
    }
    const Proposal& next = *ranked[1];
    QString finding = next.rank == best.rank ? TrustCharts::tr("%1 and %2 are level on trust, at %3")
                                                   .arg(nameOfProposal(best), nameOfProposal(next), score)
                                             : TrustCharts::tr("%1 ranks first on trust: %2 against %3 for %4")
                                                   .arg(nameOfProposal(best), score,
                                                        formatScore(next.compared().overall), nameOfProposal(next));
    if (const auto level = std::ranges::count(ranked, best.rank, &Proposal::rank); level > 2)
        finding = TrustCharts::tr("%1 options share first place on trust, at %2").arg(QString::number(level), score);
    if (best.shared || next.shared)
        finding = TrustCharts::tr("%1, on the metrics that all have").arg(finding);
    if (proposals.size() < results.outcomes.size())
        finding = TrustCharts::tr("Of %1 options compared, %2").arg(QString::number(proposals.size()), finding);
    return finding;
}

TrustComparison comparisonOf(const Results& results, std::size_t first, std::size_t second)
{
    const std::vector<Proposal> both = proposalsOf(results, {first, second});
    return compareTrust(results, both[0], both[1]);
}

QString trustFooter(const Results& results, const std::vector<Proposal>& proposals)
{
    std::vector<std::size_t> outcomes;
    std::ranges::transform(proposals, std::back_inserter(outcomes), &Proposal::outcome);
    return footerOf(results, outcomes) + QStringLiteral(" · ") +
           TrustCharts::tr("Trust weights: %1").arg(weightsLabel(proposals));
}

std::vector<SeriesStyle> trustStyles(const Results& results, const std::vector<Proposal>& proposals)
{
    std::vector<SeriesStyle> styles;
    for (const Proposal& proposal : proposals) {
        SeriesStyle style = styleOf(results, results.outcomes[proposal.outcome]);
        if (const auto alike = std::ranges::count(styles, style.colour, &SeriesStyle::colour); alike > 0) {
            style.line = alike % 2 == 1 ? Qt::DashLine : Qt::DotLine;
            style.marker =
                static_cast<Marker>((static_cast<int>(style.marker) + alike) % static_cast<int>(Marker::Star));
        }
        styles.push_back(style);
    }
    return styles;
}

Chart radarOf(const Results& results, const std::vector<Proposal>& proposals)
{
    if (proposals.empty())
        return {.plot = EmptyState{TrustCharts::tr("There is no option to score.")}};
    RadarPlot radar{.partNames = evidenceNames()};
    for (const std::size_t pillar : trustPillars()) {
        radar.spokes << QString::fromStdString(trustNodes()[pillar].label);
        radar.cautions << spokeCaution(proposals, pillar);
    }

    const std::vector<SeriesStyle> styles = trustStyles(results, proposals);
    QStringList notes = sentencesOf(rankingWarnings(proposals));
    for (const Proposal& proposal : proposals) {
        RadarOutline outline{.id = static_cast<int>(proposal.outcome),
                             .name = scoreAndCarbon(proposal),
                             .style = styles[radar.outlines.size()],
                             .parts = evidenceParts(proposal.trust.evidence)};
        for (const std::size_t pillar : trustPillars()) {
            const TrustItem& item = proposal.trust.items[pillar];
            outline.values.push_back(item.score);
            outline.remarks << (item.score ? evidenceText(item.evidence, item.untested)
                                           : withSettingNames(QString::fromStdString(item.reason)));
        }
        radar.outlines.push_back(std::move(outline));
        notes << sentencesOf(proposal.trust.warnings);
    }
    notes.removeDuplicates();
    return {.title = trustFinding(results, proposals),
            .subtitle = TrustCharts::tr("From 0 to 1; higher is better. Weights: %1").arg(weightsLabel(proposals)),
            .notes = notes,
            .footer = trustFooter(results, proposals),
            .plot = std::move(radar)};
}

Chart leadChartOf(const Results& results, const TrustComparison& comparison)
{
    const std::vector<Proposal> both(comparison.proposals.begin(), comparison.proposals.end());
    const QStringList findings = sentencesOf(comparison.findings);
    if (!both[0].rank || !both[1].rank)
        return {.plot = EmptyState{findings.join(u' ')}};
    const std::vector<SeriesStyle> styles = trustStyles(results, both);
    BarPlot plot{.axis = {.title = TrustCharts::tr("Lead in the trust score"), .column = QStringLiteral("lead")},
                 .labelColumn = QStringLiteral("pillar"),
                 .layout = BarLayout::Stacked,
                 .series = {{nameOfProposal(both[0]), QStringLiteral("lead_a"), styles[0].colour},
                            {nameOfProposal(both[1]), QStringLiteral("lead_b"),
                             styles[1].colour == styles[0].colour ? styles[1].colour.lighter(170) : styles[1].colour}}};
    for (std::size_t pillar = 0; pillar < trustPillars().size(); ++pillar) {
        const std::size_t index = trustPillars()[pillar];
        Bar bar{.label = QString::fromStdString(trustNodes()[index].label), .values = {std::nan(""), std::nan("")}};
        if (!comparison.pillars[pillar].lead)
            bar.label = (both[0].trust.items[index].score || both[1].trust.items[index].score
                             ? TrustCharts::tr("%1 (not shared)").arg(bar.label)
                             : QStringLiteral("%1 (%2)").arg(bar.label, formatScore(both[0].trust.items[index])));
        if (const std::optional<double> exact = comparison.pillars[pillar].lead) {
            const double lead = std::round(*exact * 1e4) / 1e4;
            bar.values = {std::max(0.0, lead), std::max(0.0, -lead)};
        }
        plot.bars.push_back(std::move(bar));
    }
    return {.title = findings.front(),
            .subtitle = TrustCharts::tr("Who is ahead on each pillar, and by how much of the trust score"),
            .notes = findings.mid(1) +
                     QStringList{scoreAndCarbon(both[0]) + QStringLiteral("; ") + scoreAndCarbon(both[1]) + u'.'} +
                     sentencesOf(comparison.warnings),
            .footer = trustFooter(results, both),
            .plot = std::move(plot)};
}

Chart importanceChartOf(const Results& results, std::size_t outcome)
{
    const Result& result = results.first(results.outcomes.at(outcome));
    const QString name = outcomeLabel(results, results.outcomes[outcome]);
    const Reading reading = trustInputsOf(result).readings.at("feature_importance");
    if (!reading.value || result.trace->measured.importance.empty()) {
        const QString reason = TrustCharts::tr("%1 has no importance map. %2");
        return {.plot = EmptyState{reason.arg(name, QString::fromStdString(reading.reason)),
                                   result.status == Status::NotRun ? TrustCharts::tr("Run") : QString()}};
    }

    const Measurements& measured = result.trace->measured;
    const double share = shareCarryingHalf(measured.importance);
    Chart chart{.title = share > 0 ? TrustCharts::tr("%1 of the inputs carry half of the importance")
                                         .arg(formatPercent(std::ceil(share * 100) / 100))
                                   : TrustCharts::tr("No input changes the prediction"),
                .subtitle = TrustCharts::tr("%1: integrated gradients of the final model on test samples").arg(name),
                .footer = footerOf(results, {outcome})};
    if (!reading.note.empty())
        chart.notes << QString::fromStdString(reading.note);
    const ChartAxis axis{.title = TrustCharts::tr("Importance, of the largest"),
                         .column = QStringLiteral("importance"),
                         .quantity = Quantity::Percent,
                         .min = 0};
    std::vector<double> relative(measured.importance.begin(), measured.importance.end());
    if (const double largest = std::ranges::max(relative); largest > 0)
        std::ranges::for_each(relative, [largest](double& value) { value /= largest; });
    if (result.trace->data.imageSize == 0 || measured.importanceWidth <= 0) {
        chart.plot = leadingColumns(relative, axis);
    } else {
        chart.plot = HeatMap{.x = {.column = QStringLiteral("column")},
                             .y = {.column = QStringLiteral("row")},
                             .value = axis,
                             .columns = static_cast<int>(measured.importanceWidth),
                             .cells = std::move(relative)};
    }
    return chart;
}

Chart radarChart(const Results& results, std::optional<std::size_t> wanted)
{
    constexpr std::size_t mostOutlines = 3;
    Chart chart = radarOf(results, proposalsOf(results, outcomesToCompare(results, mostOutlines, wanted)));
    if (results.outcomes.size() > mostOutlines)
        chart.notes << TrustCharts::tr("3 of the study's %1 options are drawn.").arg(results.outcomes.size());
    return chart;
}

Chart trustLeadChart(const Results& results, std::optional<std::size_t> wanted)
{
    const std::vector<std::size_t> pair = outcomesToCompare(results, 2, wanted);
    if (pair.size() < 2)
        return {.plot = EmptyState{TrustCharts::tr("A comparison needs two options.")}};
    return leadChartOf(results, comparisonOf(results, pair[0], pair[1]));
}

Chart importanceChart(const Results& results, std::optional<std::size_t> wanted)
{
    if (results.outcomes.empty())
        return {.plot = EmptyState{TrustCharts::tr("There is no option to score.")}};
    const auto mapped = std::ranges::find_if(results.outcomes, [&results](const Outcome& outcome) {
        const auto& trace = results.first(outcome).trace;
        return trace && !trace->measured.importance.empty();
    });
    const auto place = mapped == results.outcomes.end() ? 0 : mapped - results.outcomes.begin();
    return importanceChartOf(results, wanted.value_or(place));
}

} // namespace fedprint
