#include "models/report/summary.h"

#include "models/charts/chart_text.h"
#include "models/charts/score_text.h"
#include "models/trust/trust_text.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)
};

QString outcomeScoreText(const Outcome& outcome, const Metric& heading)
{
    if (outcome.score && outcome.metric->id != heading.id)
        return scorePhrase(*outcome.metric, outcome.score->mean);
    return scoreValueText(heading, outcome.score ? std::optional(outcome.score->mean) : std::nullopt);
}

} // namespace

std::vector<KeyFigure> keyFiguresOf(const Results& results, std::size_t outcome,
                                    const std::optional<OutcomeRange>& range)
{
    const Outcome& own = results.outcomes[outcome];
    if (!own.grams)
        return {};
    const TrustScore score = trustOf(results, own);
    KeyFigure emissions{Summary::tr("CO₂e"), formatMass(own.grams->mean)};
    const Metric& metric = *own.metric;
    KeyFigure quality{metricLabel(metric), outcomeScoreText(own, metric)};
    KeyFigure trust{Summary::tr("Trust score, 0 to 1"), formatScore(score.overall)};
    if (const Outcome* baseline = baselineFor(results, outcome)) {
        const QString pattern = Summary::tr("Baseline: %1");
        emissions.details << pattern.arg(formatMass(meanGrams(*baseline)));
        quality.details << pattern.arg(outcomeScoreText(*baseline, metric));
        trust.details << pattern.arg(formatScore(trustOf(results, *baseline).overall));
    }
    if (range && range->total.high > range->total.low)
        emissions.details
            << Summary::tr("Likely %1").arg(formatRange(Quantity::Mass, range->total.low, range->total.high));
    if (own.trivial)
        quality.details << Summary::tr("No better than guessing");
    else if (own.score && own.score->max > own.score->min)
        quality.details
            << Summary::tr("%1 over seeds").arg(formatRange(scoreQuantity(metric), own.score->min, own.score->max));
    else if (own.score && results.first(own).scenario.training.source == Source::Estimate)
        quality.details << Summary::tr("Typed in, not measured");
    else if (own.score && pricedSeedCount(results, own) == 1)
        quality.details << Summary::tr("From one run");
    trust.details << Summary::tr("Coverage: %1").arg(formatCoverage(score.coverage));
    return {emissions, quality, trust};
}

QStringList flipSentences(const Results& results, const Advice& advice, qsizetype most)
{
    QStringList sentences;
    for (const BreakEven& breakEven : advice.breakEvens)
        if (breakEven.flips() && sentences.size() < most)
            sentences << breakEvenSentence(results, advice.outcome, breakEven);
    if (sentences.isEmpty() && !advice.breakEvens.empty())
        sentences << Summary::tr("No single change of hardware, grid, network, retraining or size is enough.");
    return sentences;
}

QStringList savingSentences(const Results& results, const Advice& advice, qsizetype most)
{
    QStringList sentences;
    for (const Saving& saving : advice.savings)
        if (sentences.size() < most)
            sentences << savingSentence(results, advice.outcome, saving);
    return sentences;
}

} // namespace fedprint
