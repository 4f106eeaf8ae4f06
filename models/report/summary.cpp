#include "models/report/summary.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)
};

} // namespace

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
