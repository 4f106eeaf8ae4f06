#include "models/report/summary.h"

#include "models/charts/chart_text.h"
#include "models/trust/trust_text.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)
};

QString accuracyText(const Outcome& outcome)
{
    return outcome.accuracy ? formatPercent(outcome.accuracy->mean) : Summary::tr("n/a");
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
    KeyFigure accuracy{Summary::tr("Accuracy"), accuracyText(own)};
    KeyFigure trust{Summary::tr("Trust score, 0 to 1"), formatScore(score.overall)};
    if (const Outcome* baseline = baselineFor(results, outcome)) {
        const QString pattern = Summary::tr("Baseline: %1");
        emissions.details << pattern.arg(formatMass(meanGrams(*baseline)));
        accuracy.details << pattern.arg(accuracyText(*baseline));
        trust.details << pattern.arg(formatScore(trustOf(results, *baseline).overall));
    }
    if (range && range->total.high > range->total.low)
        emissions.details
            << Summary::tr("Likely %1").arg(formatRange(Quantity::Mass, range->total.low, range->total.high));
    if (own.accuracy && own.accuracy->max > own.accuracy->min)
        accuracy.details
            << Summary::tr("%1 over seeds").arg(formatRange(Quantity::Percent, own.accuracy->min, own.accuracy->max));
    else if (own.accuracy && results.first(own).scenario.training.source == Source::Estimate)
        accuracy.details << Summary::tr("Typed in, not measured");
    else if (own.accuracy && pricedSeedCount(results, own) == 1)
        accuracy.details << Summary::tr("From one run");
    trust.details << Summary::tr("Coverage: %1").arg(formatCoverage(score.coverage));
    return {emissions, accuracy, trust};
}

QStringList flipSentences(const Results& results, const Advice& advice, qsizetype most)
{
    QStringList sentences;
    for (const BreakEven& breakEven : advice.breakEvens)
        if (breakEven.flipsAt && sentences.size() < most)
            sentences << breakEvenSentence(results, advice.outcome, breakEven);
    if (sentences.isEmpty() && !advice.breakEvens.empty())
        sentences << Summary::tr(
            "No single change of PUE, grid, network energy or model size reverses the comparison.");
    return sentences;
}

QStringList savingSentences(const Results& results, const Advice& advice, qsizetype most)
{
    QStringList sentences;
    const double total = meanGrams(results.outcomes[advice.outcome]);
    for (const Saving& saving : advice.savings) {
        if (sentences.size() == most)
            break;
        QString sentence = Summary::tr("%1: saves %2 (%3).")
                               .arg(QString::fromStdString(saving.label), formatMass(saving.grams),
                                    formatPercent(saving.grams / total));
        if (saving.retrains)
            sentence += u' ' + Summary::tr("Its effect on accuracy is not known yet.");
        else if (saving.accuracyChange < 0)
            sentence +=
                u' ' +
                Summary::tr("Accuracy falls by %1.").arg(formatQuantity(Quantity::Points, -saving.accuracyChange));
        sentences << sentence;
    }
    return sentences;
}

} // namespace fedprint
