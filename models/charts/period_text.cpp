#include "models/charts/period_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace fedprint
{
namespace
{

struct PeriodText {
    Q_DECLARE_TR_FUNCTIONS(PeriodText)
};

} // namespace

bool coversAYear(const Results& results, const Outcome& outcome, const Outcome* other)
{
    const ScaleSpec& scale = results.first(outcome).scenario.deployment.scale;
    return scale.runsPerYear != 1 || scale.tuningRuns > 0 || (other != nullptr && coversAYear(results, *other));
}

QString periodText(const Results& results, const Outcome& outcome, const Outcome* other)
{
    if (coversAYear(results, outcome, other))
        return PeriodText::tr("a year");
    // Pooled data is stored for months, however short the run.
    const auto stores = [&results](const Outcome* one) {
        return one != nullptr && results.first(*one).scenario.training.mode == Mode::Centralised &&
               results.first(*one).footprint.total.gramsOf(Term::Server) > 0;
    };
    return stores(&outcome) || stores(other) ? PeriodText::tr("in a year of one run") : PeriodText::tr("in one run");
}

QString studyPeriodText(const Results& results)
{
    // The longest wording holds for all: a year, then a year of one run, then one run.
    const auto yearly =
        std::ranges::find_if(results.outcomes, [&](const Outcome& outcome) { return coversAYear(results, outcome); });
    if (yearly != results.outcomes.end())
        return periodText(results, *yearly);
    const auto storing = std::ranges::max_element(results.outcomes, {}, [&](const Outcome& outcome) {
        const Result& result = results.first(outcome);
        return result.scenario.training.mode == Mode::Centralised ? result.footprint.total.gramsOf(Term::Server) : 0;
    });
    return periodText(results, *storing);
}

} // namespace fedprint
