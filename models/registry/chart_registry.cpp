#include "models/registry/chart_registry.h"

#include "models/carbon/carbon_charts.h"
#include "models/carbon/cost.h"
#include "models/carbon/finding.h"
#include "models/charts/data_chart.h"
#include "models/charts/learning_chart.h"
#include "models/charts/tradeoff_chart.h"
#include "models/sites/site_scores.h"
#include "models/study/assignments.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_trade_offs.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)
};

using ChartBuilder = decltype(NamedChart::build);

/// For a builder that takes only the outcome to lead with.
ChartBuilder ofOutcome(Chart (*build)(const Results&, std::optional<std::size_t>))
{
    return [build](const Results& results, const ChartOptions& options) { return build(results, options.outcome); };
}

Chart tradeoffWithFinding(const Results& results, const ChartOptions& options)
{
    const Ranges ranges = results.outcomes.size() <= mostWithRanges ? rangesOf(results) : Ranges();
    return tradeoffChart(results,
                         {.title = findingOf(results, options.outcome.value_or(leadingOutcome(results))).text(),
                          .logarithmic = options.logarithmic.value_or(suitsLogAxis(results)),
                          .ranges = &ranges,
                          .outcome = options.outcome});
}

Chart tradeoffOfCost(const Results& results, const ChartOptions& options)
{
    return tradeoffChart(
        results, {.logarithmic = options.logarithmic.value_or(false), .outcome = options.outcome, .cost = true});
}

Chart studyCostChart(const Results& results, std::optional<std::size_t> outcome)
{
    return costChart(results, outcome.value_or(leadingOutcome(results)));
}

ChartBuilder learning(bool againstEmissions, bool loss)
{
    return [=](const Results& results, const ChartOptions& options) {
        return learningChart(results,
                             {.againstEmissions = againstEmissions,
                              .loss = loss,
                              .logarithmic = options.logarithmic.value_or(againstEmissions && suitsLogAxis(results)),
                              .outcome = options.outcome});
    };
}

/// Of the most skewed split, unless told otherwise: an even one shows little.
Chart classMix(const Results& results, const ChartOptions& options)
{
    const auto skewed = std::ranges::min_element(results.outcomes, {}, [&](const Outcome& outcome) {
        const TrainingSpec& spec = results.first(outcome).scenario.training;
        return std::tuple(spec.source != Source::Simulate, spec.mode == Mode::Centralised,
                          spec.partition == Partition::Iid,
                          spec.partition == Partition::Dirichlet ? spec.dirichletBeta : 1);
    });
    return dataChart(results, options.outcome.value_or(skewed - results.outcomes.begin()));
}

ChartBuilder sweep(SweepKind kind)
{
    return [kind](const Results& results, const ChartOptions& options) {
        const auto richest =
            std::ranges::max_element(results.outcomes, {}, [](const Outcome& outcome) { return outcome.swept.size(); });
        SweepOptions chosen = options.sweep;
        chosen.kind = kind;
        chosen.outcome = options.outcome.value_or(richest - results.outcomes.begin());
        const SweepGrid grid(results, chosen.outcome);
        for (const std::string& key : {chosen.across, chosen.lines, chosen.over})
            if (!key.empty() && !grid.find(key))
                throw InputError(fill(Text::tr("%1: the scenario does not sweep this setting."), key), key);
        return sweepChart(results, chosen);
    };
}

} // namespace

std::vector<NamedChart> namedCharts()
{
    return {
        {"tradeoff", Charts::tr("Quality against CO₂e"), tradeoffWithFinding},
        {"radar", Charts::tr("Trust radar"), ofOutcome(radarChart)},
        {"trust-comparison", Charts::tr("Why one wins on trust"), ofOutcome(trustLeadChart)},
        {"trust-tradeoffs", Charts::tr("Trade-offs between pillars"), ofOutcome(trustTradeOffChart)},
        {"importance", Charts::tr("Importance map"), ofOutcome(importanceChart)},
        {"footprint", Charts::tr("CO₂e by term"), studyFootprintChart},
        {"sites", Charts::tr("CO₂e by site"), studySitesChart},
        {"cost", Charts::tr("Cost a year"), ofOutcome(studyCostChart)},
        {"tradeoff-cost", Charts::tr("Quality against cost"), tradeoffOfCost},
        {"tornado", Charts::tr("Which inputs matter"), studyTornadoChart},
        {"savings", Charts::tr("What saves most"), studySavingsChart},
        {"start-time", Charts::tr("When to start"), studyStartTimeChart},
        {"learning", Charts::tr("Quality by round"), learning(false, false)},
        {"learning-co2e", Charts::tr("Quality by CO₂e so far"), learning(true, false)},
        {"loss", Charts::tr("Loss by round"), learning(false, true)},
        {"data", Charts::tr("Each client's class mix"), classMix},
        {"site-scores", Charts::tr("Each site's score, and its gain by joining"), ofOutcome(siteScoresChart)},
        {"sweep", Charts::tr("A sweep's curves"), sweep(SweepKind::Curves)},
        {"heatmap", Charts::tr("A sweep's heat map"), sweep(SweepKind::HeatMap)},
        {"degradation", Charts::tr("Degradation of quality"), sweep(SweepKind::Degradation)},
        {"deviation", Charts::tr("Standard deviation of quality"), sweep(SweepKind::Deviation)},
        {"recovery", Charts::tr("CO₂e for each point recovered"), sweep(SweepKind::Recovery)},
    };
}

Chart buildChart(const QString& name, const Results& results, const ChartOptions& options)
{
    QStringList names;
    for (const NamedChart& chart : namedCharts()) {
        if (chart.name == name)
            return chart.build(results, options);
        names << chart.name;
    }
    throw InputError(Charts::tr("There is no chart named \"%1\". There are: %2.")
                         .arg(name, names.join(QStringLiteral(", ")))
                         .toStdString());
}

std::size_t findOutcome(const Results& results, const std::optional<std::string>& scenario,
                        const std::vector<std::string>& values)
{
    std::vector<Assignment> wanted;
    std::ranges::transform(values, std::back_inserter(wanted), parseAssignment);
    const auto found = std::ranges::find_if(results.outcomes, [&](const Outcome& outcome) {
        return (!scenario || results.first(outcome).scenario.name == *scenario) &&
               std::ranges::all_of(
                   wanted, [&](const Assignment& value) { return std::ranges::count(outcome.swept, value) > 0; });
    });
    if (found != results.outcomes.end())
        return static_cast<std::size_t>(found - results.outcomes.begin());
    if (values.empty())
        throw InputError(fill(Text::tr("No scenario is named \"%1\"."), scenario.value_or("")));
    throw InputError(fill(Text::tr("No case of the sweep has %1."), joined(values)));
}

} // namespace fedprint
