#include "models/carbon/carbon_charts.h"

#include "models/base/user_text.h"
#include "models/carbon/advice_text.h"
#include "models/charts/chart_text.h"
#include "models/charts/score_text.h"
#include "simulation/analysis/fair_comparison.h"
#include "simulation/base/place_names.h"
#include "simulation/carbon/ledger.h"

#include <QCoreApplication>

#include <set>

namespace fedprint
{
namespace
{

struct CarbonCharts {
    Q_DECLARE_TR_FUNCTIONS(CarbonCharts)
};

constexpr std::size_t mostSwings = 8;

Chart unpricedChart(const Results& results, std::size_t outcome)
{
    const Result& result = results.first(results.outcomes[outcome]);
    if (result.status == Status::Failed)
        return {.plot = EmptyState{QString::fromStdString(result.problem)}};
    return {.plot = nothingRunState(results)};
}

Chart outcomeChart(const Results& results, std::size_t outcome, const QString& title, const QString& about, Plot plot)
{
    return {.title = title,
            .subtitle = about.arg(outcomeLabel(results, results.outcomes[outcome])),
            .footer = footerOf(results, {outcome}),
            .plot = std::move(plot)};
}

Bar termsBar(const Results& results, const Outcome& outcome, const std::function<const Bill&(const Footprint&)>& billOf)
{
    Bar bar;
    for (std::size_t term = 0; term < termCount; ++term)
        bar.values.push_back(
            meanOverSeeds(results, outcome, [&](const Result& seed) { return billOf(seed.footprint).grams[term]; }));
    return bar;
}

std::optional<Extent> whiskerOf(const GramsRange& range)
{
    return range.low < range.high ? std::optional(Extent{range.low, range.high}) : std::nullopt;
}

double stackedGrams(const Bar& bar)
{
    return std::accumulate(bar.values.begin(), bar.values.end(), 0.0);
}

BarPlot termsPlot(std::vector<Bar> bars, const char* labelColumn, const Results& results)
{
    std::size_t terms = termCount;
    while (terms > 2 && std::ranges::all_of(bars, [terms](const Bar& bar) { return bar.values[terms - 1] == 0; }))
        --terms;
    BarPlot plot{.axis = emissionsAxis(results), .labelColumn = QLatin1String(labelColumn), .bars = std::move(bars)};
    for (std::size_t index = 0; index < terms; ++index) {
        const auto term = static_cast<Term>(index);
        plot.series.push_back({QString::fromStdString(termName(term)),
                               QString::fromStdString("co2e_" + std::string(termId(term)) + "_g"),
                               partColour(static_cast<int>(index))});
    }
    for (Bar& bar : plot.bars)
        bar.values.resize(terms);
    return plot;
}

/// How to read the bars; empty if they need no key.
QString termsKey(const std::vector<Bar>& bars, bool extrapolated)
{
    QStringList parts;
    if (std::ranges::any_of(bars, [](const Bar& bar) { return bar.range.has_value(); }))
        parts << CarbonCharts::tr("Thin lines show the likely range.");
    if (extrapolated)
        parts << CarbonCharts::tr("Includes an extrapolation.");
    return parts.join(u' ');
}

/// Whole pages of equal length, so that a click does not move the bars.
std::vector<std::size_t> pricedPage(const Results& results, std::size_t selected, std::size_t most)
{
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < results.outcomes.size(); ++index) {
        if (results.outcomes[index].grams)
            shown.push_back(index);
    }
    if (shown.size() <= most)
        return shown;
    const std::size_t pages = (shown.size() + most - 1) / most;
    const std::size_t length = (shown.size() + pages - 1) / pages;
    const auto place = static_cast<std::size_t>(std::ranges::lower_bound(shown, selected) - shown.begin());
    const std::size_t first = std::min(place, shown.size() - 1) / length * length;
    shown.erase(shown.begin(), shown.begin() + static_cast<std::ptrdiff_t>(first));
    shown.resize(std::min(shown.size(), length));
    return shown;
}

QString swingValue(const Swing& swing, double value)
{
    if (swing.id == "seed")
        return formatMass(value);
    return (formatNumber(value, 2) + u' ' + QString::fromStdString(swing.unit)).trimmed();
}

} // namespace

Chart footprintChart(const Results& results, const Ranges& ranges, std::size_t selected, std::size_t most)
{
    const std::vector<std::size_t> shown = pricedPage(results, selected, most);
    if (shown.empty())
        return {.plot = nothingRunState(results)};

    std::vector<Bar> bars;
    std::set<Boundary> boundaries;
    bool extrapolated = false;
    for (const std::size_t index : shown) {
        const Outcome& outcome = results.outcomes[index];
        Bar& bar = bars.emplace_back(termsBar(results, outcome, &Footprint::total));
        bar.id = static_cast<int>(index);
        bar.label = outcomeLabel(results, outcome);
        bar.style = styleOf(results, outcome);
        if (index < ranges.size() && ranges[index])
            bar.range = whiskerOf(ranges[index].value_or(OutcomeRange()).total);
        if (outcome.status == Status::TargetNotReached)
            bar.label = CarbonCharts::tr("%1 (target missed)").arg(bar.label);
        else if (outcome.status == Status::Diverged)
            bar.label = CarbonCharts::tr("%1 (diverged)").arg(bar.label);
        extrapolated = extrapolated || results.first(outcome).footprint.extrapolated;
        boundaries.insert(results.first(outcome).scenario.deployment.accounting.boundary);
    }

    const auto chosen = std::ranges::find(bars, static_cast<int>(selected), &Bar::id);
    const Bar& lead = chosen != bars.end() ? *chosen : bars.front();
    const auto largest = std::ranges::max_element(lead.values);
    Chart chart{.title = CarbonCharts::tr("CO₂e by term"),
                .subtitle = termsKey(bars, extrapolated),
                .footer = footerOf(results, shown)};
    if (*largest > 0) {
        chart.title = CarbonCharts::tr("%1: %2 of the footprint of %3")
                          .arg(QString::fromStdString(termName(static_cast<Term>(largest - lead.values.begin()))),
                               formatPercent(*largest / stackedGrams(lead)), lead.label);
    }
    if (boundaries.size() > 1)
        chart.notes << CarbonCharts::tr("These options count different things, so they do not compare.");
    const auto priced =
        std::ranges::count_if(results.outcomes, [](const Outcome& one) { return one.grams.has_value(); });
    if (priced > std::ssize(shown))
        chart.notes << CarbonCharts::tr("Shows %1 of %2 results, around the selected one.")
                           .arg(formatCount(std::ssize(shown)), formatCount(priced));
    chart.plot = termsPlot(std::move(bars), "scenario", results);
    return chart;
}

Chart sitesChart(const Results& results, std::size_t outcome, const std::optional<OutcomeRange>& range)
{
    const Outcome& subject = results.outcomes[outcome];
    const Result& result = results.first(subject);
    if (!result.trace)
        return unpricedChart(results, outcome);
    std::vector<Bar> bars;
    for (std::size_t site = 0; site <= result.footprint.groups.size(); ++site) {
        Bar& bar = bars.emplace_back(
            termsBar(results, subject, [site](const Footprint& one) -> const Bill& { return billAt(one, site); }));
        bar.id = static_cast<int>(site);
        bar.label = shownName(siteName(result.scenario, site));
        bar.note = shownName(hardwareName(result.scenario, site)) + ", " +
                   shownName(shownPlace(locationName(result.scenario, site)));
        if (range && site < range->sites.size())
            bar.range = whiskerOf(range->sites[site]);
    }
    const Bar& largest = *std::ranges::max_element(bars, {}, stackedGrams);
    const QString title = meanGrams(subject) > 0
                              ? CarbonCharts::tr("%1: %2 of the footprint")
                                    .arg(largest.label, formatPercent(stackedGrams(largest) / meanGrams(subject)))
                              : CarbonCharts::tr("CO₂e by site");
    const QString key = termsKey(bars, result.footprint.extrapolated);
    Chart chart = outcomeChart(results, outcome, title, CarbonCharts::tr("%1, by site."),
                               termsPlot(std::move(bars), "site", results));
    chart.subtitle = (chart.subtitle + u' ' + key).trimmed();
    return chart;
}

Chart tornadoChart(const Results& results, std::size_t outcome, const std::vector<Swing>& swings)
{
    const Outcome& subject = results.outcomes[outcome];
    if (!subject.grams)
        return unpricedChart(results, outcome);
    if (swings.empty())
        return {.plot = EmptyState{CarbonCharts::tr(
                    "No input has a range. Your own figures count as exact until you give them one.")}};
    const Outcome* baseline = swings.front().differenceAtLow ? baselineFor(results, outcome) : nullptr;
    const double central = meanGrams(subject) - (baseline != nullptr ? meanGrams(*baseline) : 0);
    const QString column = baseline != nullptr ? QStringLiteral("difference_at_%1_g") : QStringLiteral("co2e_at_%1_g");
    BarPlot plot{.axis = emissionsAxis(results),
                 .labelColumn = QStringLiteral("input"),
                 .layout = BarLayout::Diverging,
                 .series = {{CarbonCharts::tr("Input at its lowest"), column.arg(u"low"), partColour(1)},
                            {CarbonCharts::tr("Input at its highest"), column.arg(u"high"), partColour(0)}},
                 .base = {central, formatMass(central)}};
    plot.axis.min.reset();
    if (baseline != nullptr)
        plot.axis.title =
            CarbonCharts::tr("CO₂e %1 above “%2”").arg(studyPeriodText(results), outcomeLabel(results, *baseline));
    for (const Swing& swing : swings) {
        if (plot.bars.size() == mostSwings)
            break;
        plot.bars.push_back({.label = QString::fromStdString(swing.label),
                             .values = {swing.differenceAtLow.value_or(swing.gramsAtLow),
                                        swing.differenceAtHigh.value_or(swing.gramsAtHigh)},
                             .valueLabels = {swingValue(swing, swing.low), swingValue(swing, swing.high)},
                             .note = CarbonCharts::tr("Now %1").arg(swingValue(swing, swing.value))});
    }
    const QString title = CarbonCharts::tr("The input that matters most: %1").arg(plot.bars.front().label);
    Chart chart =
        outcomeChart(results, outcome, title, CarbonCharts::tr("%1, with one input at a time at the ends of its range"),
                     std::move(plot));
    if (baseline != nullptr)
        chart.notes << CarbonCharts::tr("Below zero, %1 emits less.").arg(outcomeLabel(results, subject));
    if (swings.size() > mostSwings)
        chart.notes << CarbonCharts::tr("The %1 widest of %2 inputs.").arg(mostSwings).arg(swings.size());
    return chart;
}

Chart savingsChart(const Results& results, std::size_t outcome, const std::vector<Saving>& savings)
{
    const Outcome& subject = results.outcomes[outcome];
    if (!subject.grams)
        return unpricedChart(results, outcome);
    if (shortfallOf(results, subject) != Shortfall::None)
        return {.plot = EmptyState{CarbonCharts::tr("This option gives no useful model, so put that right first.")}};
    if (savings.empty())
        return {.plot = EmptyState{CarbonCharts::tr("None of the changes tried saves as much as half a per cent.")}};
    BarPlot plot{.axis = emissionsAxis(results),
                 .labelColumn = QStringLiteral("change"),
                 .layout = BarLayout::Grouped,
                 .series = {{CarbonCharts::tr("Saved"), QStringLiteral("saved_g"), partColour(1)}}};
    plot.axis.title = CarbonCharts::tr("CO₂e saved %1").arg(studyPeriodText(results));
    for (const Saving& saving : savings) {
        QStringList figures{formatPercent(saving.grams / meanGrams(subject)), qualityPhrase(*subject.metric, saving)};
        figures.removeAll(QString());
        plot.bars.push_back({.id = static_cast<int>(plot.bars.size()),
                             .label = QString::fromStdString(saving.label),
                             .values = {saving.grams},
                             .valueLabels = {figures.join(QStringLiteral(", "))},
                             .note = savingSentence(results, outcome, saving)});
    }
    QString title = CarbonCharts::tr("%1: %2 less CO₂e")
                        .arg(plot.bars.front().label, formatPercent(savings.front().grams / meanGrams(subject)));
    if (const QString quality = qualityPhrase(*subject.metric, savings.front()); !quality.isEmpty())
        title += QStringLiteral(", ") + quality;
    Chart chart =
        outcomeChart(results, outcome, title, CarbonCharts::tr("%1, with one change at a time"), std::move(plot));
    chart.notes << CarbonCharts::tr("Savings overlap, so they do not add up.");
    return chart;
}

Chart startTimeChart(const Results& results, std::size_t outcome, const std::optional<StartTimes>& times)
{
    const Outcome& subject = results.outcomes[outcome];
    if (!subject.grams)
        return unpricedChart(results, outcome);
    if (!times) {
        return {.plot = EmptyState{CarbonCharts::tr("The start time makes no difference, as no place that emits has an "
                                                    "hourly profile. Enter one under Location, as hourly intensity.")}};
    }
    Line line{.name = outcomeLabel(results, subject),
              .style = styleOf(results, subject),
              .markers = true,
              .readAt = times->best};
    for (std::size_t hour = 0; hour < times->grams.size(); ++hour)
        line.points.push_back({static_cast<double>(hour), times->grams[hour]});
    const double mean = std::accumulate(times->grams.begin(), times->grams.end(), 0.0) / 24;
    const double best = times->grams[times->best];
    LinePlot plot{.x = {.title = CarbonCharts::tr("Start hour (UTC)"),
                        .column = QStringLiteral("start_hour"),
                        .quantity = Quantity::Count,
                        .min = 0,
                        .max = 23},
                  .y = emissionsAxis(results),
                  .lines = {line},
                  .yGuides = {{mean}}};
    const QString title = CarbonCharts::tr("Starting at %1:00 UTC saves %2 against the mean and %3 against %4:00")
                              .arg(QString::number(times->best), formatPercent(1 - best / mean),
                                   formatPercent(1 - best / times->grams[times->worst]), QString::number(times->worst));
    Chart chart = outcomeChart(results, outcome, title,
                               CarbonCharts::tr("%1, on an average day; the dashed line is the mean"), std::move(plot));
    QStringList flat;
    for (const std::string& place : times->flat)
        flat << QString::fromStdString(shownPlace(place));
    if (!flat.isEmpty())
        chart.notes << CarbonCharts::tr("No hourly profile, so the yearly mean: %1.").arg(namesText(flat));
    return chart;
}

Chart studyFootprintChart(const Results& results, const ChartOptions& options)
{
    const std::size_t outcome = options.outcome.value_or(leadingOutcome(results));
    Ranges ranges(results.outcomes.size());
    for (const std::size_t index : pricedPage(results, outcome, mostFootprintBars))
        ranges[index] = rangeOf(results, results.outcomes[index]);
    return footprintChart(results, ranges, outcome);
}

Chart studySitesChart(const Results& results, const ChartOptions& options)
{
    const std::size_t outcome = options.outcome.value_or(leadingOutcome(results));
    return sitesChart(results, outcome, rangeOf(results, results.outcomes[outcome]));
}

Chart studyTornadoChart(const Results& results, const ChartOptions& options)
{
    const std::size_t outcome = options.outcome.value_or(leadingOutcome(results));
    return tornadoChart(results, outcome, swingsOf(results, results.outcomes[outcome], baselineFor(results, outcome)));
}

Chart studySavingsChart(const Results& results, const ChartOptions& options)
{
    const std::size_t outcome = options.outcome.value_or(leadingOutcome(results));
    return savingsChart(results, outcome, savingsOf(results, results.outcomes[outcome], savingOptions()));
}

Chart studyStartTimeChart(const Results& results, const ChartOptions& options)
{
    const std::size_t outcome = options.outcome.value_or(leadingOutcome(results));
    return startTimeChart(results, outcome, startTimesOf(results, results.outcomes[outcome]));
}

} // namespace fedprint
