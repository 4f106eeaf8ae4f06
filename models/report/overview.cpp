#include "models/report/overview.h"

#include "models/carbon/carbon_charts.h"
#include "models/carbon/cost.h"
#include "models/carbon/finding.h"
#include "models/charts/score_text.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_text.h"
#include "simulation/analysis/fair_comparison.h"
#include "simulation/carbon/feasibility.h"

#include <QCoreApplication>

#include <algorithm>

namespace fedprint
{
namespace
{

struct OverviewText {
    Q_DECLARE_TR_FUNCTIONS(OverviewText)
};

// A judgement: below four to one, carbon should not tip a decision.
constexpr double leastChanceToLean = 0.8;
constexpr std::size_t mostOptionRows = 12;
constexpr std::size_t mostOverviewBars = 8;
constexpr std::size_t mostOverviewOutlines = 3;

/// In the column's unit, unless it would then start with many zeros.
QString columnText(Quantity quantity, double value, double largest)
{
    const DisplayUnit unit = unitFor(quantity, largest);
    return value >= 0.1 * unit.size ? unit.text(value) : formatQuantity(quantity, value);
}

double meanSeconds(const Results& results, const Outcome& outcome)
{
    return meanOverSeeds(results, outcome, [](const Result& seed) { return seed.footprint.durationSeconds; });
}

QString qualityCell(const Results& results, const Outcome& outcome, const Metric& heading)
{
    if (!outcome.score)
        return OverviewText::tr("not measured");
    const QString text = outcome.metric->id == heading.id ? scoreValueText(heading, outcome.score->mean)
                                                          : scorePhrase(*outcome.metric, outcome.score->mean);
    const bool typed = results.first(outcome).scenario.training.source == Source::Estimate;
    return typed ? OverviewText::tr("%1 (typed in)").arg(text) : text;
}

/// The rank stands beside the score, since it counts only what the options share and so may not follow the scores.
void addTrustCell(OptionRow& row, const Proposal& proposal, bool withRank)
{
    row.trustDetail = QString::fromStdString(whyUnranked(proposal));
    if (!proposal.rank && proposal.unranked != Unranked::UnlikeWeights) {
        row.cells << rankText(proposal);
        return;
    }
    const QString score = formatScore(proposal.trust.overall);
    row.cells << (withRank ? OverviewText::tr("%1 (no. %2)").arg(score, rankText(proposal)) : score);
    row.trustParts = evidenceParts(proposal.trust.evidence);
    row.trustDetail =
        (evidenceText(proposal.trust.evidence, proposal.trust.untested) + u'\n' + row.trustDetail).trimmed();
}

/// All of a small study. Of a large one, also the two ends of its best trade-offs.
std::vector<std::size_t> listedOutcomes(const Results& results, std::size_t selected)
{
    if (results.outcomes.size() <= mostOptionRows)
        return outcomesToCompare(results, mostOptionRows, selected);
    const std::size_t scenarios = results.outcomes.back().scenarioIndex + 1;
    std::vector<std::size_t> listed =
        outcomesToCompare(results, std::clamp<std::size_t>(scenarios, 2, mostOptionRows - 2), selected);
    std::vector<std::size_t> front;
    for (std::size_t index = 0; index < results.outcomes.size(); ++index)
        if (results.outcomes[index].pareto)
            front.push_back(index);
    if (!front.empty()) {
        const auto [least, most] =
            std::ranges::minmax(front, {}, [&](std::size_t index) { return meanGrams(results.outcomes[index]); });
        listed.insert(listed.end(), {least, most});
    }
    std::ranges::sort(listed);
    listed.erase(std::unique(listed.begin(), listed.end()), listed.end());
    return listed;
}

bool isFeasible(const Result& result)
{
    return obstaclesOf(*result.trace, result.scenario, result.footprint.durationSeconds).empty();
}

/// The outcomes that do the same job as `reference` and get it done, the lowest CO2e first.
std::vector<const Outcome*> fairRivalsOf(const Results& results, const Outcome& reference)
{
    std::vector<const Outcome*> rivals;
    for (const Outcome& outcome : results.outcomes)
        if (outcome.grams && reference.grams &&
            comparable(results.first(outcome).scenario, results.first(reference).scenario) &&
            canNameWinner(results, outcome, reference))
            rivals.push_back(&outcome);
    std::ranges::stable_sort(rivals, {}, [](const Outcome* outcome) { return meanGrams(*outcome); });
    return rivals;
}

/// Names the rival with the best quality, if that is visibly better than the chosen one's.
QString qualityCaveat(const Results& results, const Outcome& chosen, const std::vector<const Outcome*>& rivals)
{
    if (!chosen.score)
        return OverviewText::tr("Its quality has not been measured.");
    const Metric& metric = *chosen.metric;
    const Outcome* best = &chosen;
    double bestScore = chosen.score->mean;
    for (const Outcome* rival : rivals)
        if (rival->score && rival->metric->id == metric.id &&
            metric.merit(rival->score->mean) > metric.merit(bestScore)) {
            best = rival;
            bestScore = rival->score->mean;
        }
    if (scoreValueText(metric, bestScore) == scoreValueText(metric, chosen.score->mean))
        return {};
    return OverviewText::tr("It reaches %1, against %2 for %3.")
        .arg(scorePhrase(metric, chosen.score->mean), scoreValueText(metric, bestScore), outcomeLabel(results, *best));
}

} // namespace

QString labelWithStatus(const Results& results, std::size_t outcome)
{
    const Outcome& own = results.outcomes[outcome];
    const QString remark = own.status == Status::Diverged           ? OverviewText::tr("diverged")
                           : own.status == Status::TargetNotReached ? OverviewText::tr("target missed")
                           : own.status == Status::Failed           ? OverviewText::tr("failed")
                           : own.status == Status::NotRun           ? OverviewText::tr("not run")
                           : !isFeasible(results.first(own))        ? OverviewText::tr("cannot run")
                           : own.trivial                            ? OverviewText::tr("no better than guessing")
                           : outcome == results.baseline            ? OverviewText::tr("baseline")
                                                                    : QString();
    const QString label = outcomeLabel(results, own);
    return remark.isEmpty() ? label : QStringLiteral("%1 (%2)").arg(label, remark);
}

OptionTable optionTableOf(const Results& results, std::size_t selected)
{
    const std::vector<std::size_t> shown = listedOutcomes(results, selected);
    double grams = 0;
    double seconds = 0;
    bool anyScore = false;
    bool anyCost = false;
    for (const std::size_t index : shown) {
        const Outcome& outcome = results.outcomes[index];
        grams = std::max(grams, meanGrams(outcome));
        seconds = std::max(seconds, meanSeconds(results, outcome));
        anyScore = anyScore || outcome.score;
        anyCost = anyCost || (outcome.grams && meanSpending(results, outcome).knownCost() > 0);
    }

    const QString period = studyPeriodText(results);
    const Metric& metric = shownMetric(results, selected);
    OptionTable table{{OverviewText::tr("Option"), OverviewText::tr("CO₂e\n%1").arg(period)}};
    if (anyCost)
        table.headings << OverviewText::tr("Cost\n%1").arg(period);
    table.headings << OverviewText::tr("Time\na run");
    if (anyScore)
        table.headings << metricLabel(metric);
    const std::vector<Proposal> proposals = proposalsOf(results, shown);
    const bool custom = std::ranges::any_of(proposals, isCustom, &Proposal::config);
    const bool ranks = std::ranges::count(proposals, Unranked::No, &Proposal::unranked) > 1;
    table.headings << (custom ? OverviewText::tr("Trust\ncustom weights") : OverviewText::tr("Trust\n0 to 1"));
    for (const Proposal& proposal : proposals) {
        const std::size_t index = proposal.outcome;
        const Outcome& outcome = results.outcomes[index];
        OptionRow row{index, styleOf(results, outcome), {labelWithStatus(results, index)}};
        if (outcome.grams) {
            row.share = grams > 0 ? outcome.grams->mean / grams : 0;
            row.cells << columnText(Quantity::Mass, outcome.grams->mean, grams);
            if (anyCost)
                row.cells << costText(meanSpending(results, outcome),
                                      results.first(outcome).scenario.deployment.accounting.currency);
            row.cells << columnText(Quantity::Duration, meanSeconds(results, outcome), seconds);
            if (anyScore)
                row.cells << qualityCell(results, outcome, metric);
            addTrustCell(row, proposal, ranks);
        }
        row.cells.resize(table.headings.size());
        table.rows.push_back(std::move(row));
    }
    if (shown.size() < results.outcomes.size())
        table.note = OverviewText::tr("The table shows %1 of %2 options.")
                         .arg(formatCount(std::ssize(shown)), formatCount(std::ssize(results.outcomes)));
    if (std::ranges::any_of(proposals, [](const Proposal& proposal) { return proposal.shared.has_value(); }))
        table.note =
            (table.note + u' ' + OverviewText::tr("Trust is ranked only on what the options share.")).trimmed();
    return table;
}

QString recommendationOf(const Results& results, std::size_t selected)
{
    if (std::ranges::count_if(results.outcomes, [](const Outcome& outcome) { return outcome.grams.has_value(); }) < 2)
        return {};
    std::vector<const Outcome*> rivals = fairRivalsOf(results, results.outcomes[selected]);
    if (rivals.size() < 2 && results.baseline)
        rivals = fairRivalsOf(results, results.outcomes[*results.baseline]);
    if (rivals.size() < 2)
        return OverviewText::tr("No option is recommended, as these cannot be compared fairly.");
    std::erase_if(rivals, [&](const Outcome* rival) { return !isFeasible(results.first(*rival)); });
    if (rivals.empty())
        return OverviewText::tr("No option is recommended, as none can run as planned.");
    const QString name = outcomeLabel(results, *rivals[0]);
    if (rivals.size() == 1)
        return OverviewText::tr("Choose %1: only it can run as planned.").arg(name);
    const Verdict verdict = verdictOf(results, *rivals[0], *rivals[1]);
    if (verdict.chanceLower < leastChanceToLean)
        return OverviewText::tr("Carbon alone does not settle it between %1 and %2: weigh cost, quality and trust too.")
            .arg(name, outcomeLabel(results, *rivals[1]));
    QStringList sentences{(verdict.isClear() ? OverviewText::tr("To emit least, choose %1.")
                                             : OverviewText::tr("Lean towards %1: it probably emits least."))
                              .arg(name),
                          qualityCaveat(results, *rivals[0], rivals)};
    const auto lower = std::ranges::find_if(results.outcomes, [&](const Outcome& outcome) {
        return outcome.grams && meanGrams(outcome) < meanGrams(*rivals[0]);
    });
    if (lower != results.outcomes.end())
        sentences
            << OverviewText::tr("%1 emits less, but does not do the same job.").arg(outcomeLabel(results, *lower));
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

Chart overviewChart(const Results& results, const TradeoffOptions& options)
{
    Chart chart = tradeoffChart(results, options);
    if (options.cost || chart.isEmpty())
        return chart;
    const auto* scatter = std::get_if<ScatterPlot>(&chart.plot);
    const auto unscored = [](const Outcome& outcome) { return outcome.grams && !outcome.score; };
    if (!scatter || (scatter->points.size() < 2 && std::ranges::any_of(results.outcomes, unscored))) {
        const Ranges none;
        chart = footprintChart(results, options.ranges ? *options.ranges : none, options.outcome.value_or(0),
                               mostOverviewBars);
    }
    return chart;
}

QString overviewCaption(const Chart& chart)
{
    if (const auto* scatter = std::get_if<ScatterPlot>(&chart.plot))
        return OverviewText::tr("%1 against %2").arg(scatter->y.title, scatter->x.title);
    if (const auto* bars = std::get_if<BarPlot>(&chart.plot); bars && bars->axis.quantity == Quantity::Mass)
        return OverviewText::tr("Where the CO₂e comes from");
    return chart.title;
}

Chart overviewRadar(const Results& results, std::size_t selected)
{
    Chart chart = radarOf(results, proposalsOf(results, outcomesToCompare(results, mostOverviewOutlines, selected)));
    if (auto* radar = std::get_if<RadarPlot>(&chart.plot))
        for (RadarOutline& outline : radar->outlines)
            outline.name = outcomeLabel(results, results.outcomes[static_cast<std::size_t>(outline.id)]);
    return chart;
}

} // namespace fedprint
