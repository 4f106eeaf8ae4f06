#include "models/carbon/finding.h"

#include "models/charts/chart_text.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct FindingText {
    Q_DECLARE_TR_FUNCTIONS(FindingText)
};

QString aloneSentence(const Results& results, const Outcome& outcome)
{
    const QString name = outcomeLabel(results, outcome);
    if (!outcome.grams) {
        return outcome.status == Status::Failed ? FindingText::tr("%1 cannot be priced").arg(name)
                                                : FindingText::tr("%1 has not been run yet").arg(name);
    }
    const QString mass = formatMass(meanGrams(outcome));
    if (!outcome.accuracy)
        return FindingText::tr("%1 emits %2 CO₂e").arg(name, mass);
    return FindingText::tr("%1 emits %2 CO₂e for %3 accuracy").arg(name, mass, formatPercent(outcome.accuracy->mean));
}

QString emissionsClause(double grams, double baseGrams, const QString& baseName)
{
    if (std::abs(grams - baseGrams) <= 1e-9 * baseGrams)
        return FindingText::tr("the same CO₂e as %1").arg(baseName);
    if (baseGrams <= 0)
        return FindingText::tr("%1 more CO₂e than %2").arg(formatMass(grams), baseName);
    const double ratio = grams / baseGrams;
    if (ratio >= 2)
        return FindingText::tr("%1 times the CO₂e of %2").arg(formatNumber(ratio, 2), baseName);
    if (ratio > 0 && ratio < 0.01)
        return FindingText::tr("1/%1 of the CO₂e of %2").arg(formatNumber(1 / ratio, 2), baseName);
    const QString percent = formatNumber(std::abs(ratio - 1) * 100, 2);
    return ratio < 1 ? FindingText::tr("%1% less CO₂e than %2").arg(percent, baseName)
                     : FindingText::tr("%1% more CO₂e than %2").arg(percent, baseName);
}

/// Empty when either accuracy is unknown.
QString accuracyClause(const Results& results, const Outcome& outcome, const Outcome& baseline)
{
    if (!outcome.accuracy || !baseline.accuracy)
        return {};
    const AccountingSpec& ours = results.first(outcome).scenario.deployment.accounting;
    const AccountingSpec& theirs = results.first(baseline).scenario.deployment.accounting;
    if (ours.stopAt == StopAt::Target && theirs.stopAt == StopAt::Target &&
        ours.targetAccuracy == theirs.targetAccuracy && outcome.status == Status::Ok && baseline.status == Status::Ok)
        return FindingText::tr("to reach %1 accuracy").arg(formatPercent(ours.targetAccuracy));

    const double difference = outcome.accuracy->mean - baseline.accuracy->mean;
    if (std::abs(difference) < 0.0005)
        return FindingText::tr("at the same accuracy");
    const double standardError = std::hypot(outcome.accuracy->deviation / std::sqrt(outcome.results.size()),
                                            baseline.accuracy->deviation / std::sqrt(baseline.results.size()));
    if (std::abs(difference) < 2 * standardError)
        return FindingText::tr("at an accuracy within the spread over seeds");
    const QString points = formatNumber(std::abs(difference) * 100, 2);
    return difference < 0 ? FindingText::tr("with accuracy %1 points lower").arg(points)
                          : FindingText::tr("with accuracy %1 points higher").arg(points);
}

void addFlags(const Results& results, const Outcome& outcome, QStringList& flags)
{
    const Result& result = results.first(outcome);
    if (!result.trace)
        return;
    const QString name = outcomeLabel(results, outcome);
    if (outcome.status == Status::Diverged)
        flags << FindingText::tr("%1 diverged").arg(name);
    if (outcome.status == Status::TargetNotReached)
        flags << FindingText::tr("%1 misses its target").arg(name);
    if (result.scenario.training.source == Source::Estimate && result.accuracy)
        flags << FindingText::tr("accuracy typed in");
    if (result.footprint.extrapolated)
        flags << FindingText::tr("extrapolated");
    flags.removeDuplicates();
}

} // namespace

QString Finding::text() const
{
    return flags.isEmpty() ? sentence : QStringLiteral("%1 (%2)").arg(sentence, flags.join(QStringLiteral("; ")));
}

const Outcome* baselineFor(const Results& results, std::size_t outcome)
{
    if (!results.baseline || *results.baseline == outcome)
        return nullptr;
    const Outcome& subject = results.outcomes[outcome];
    const Outcome& baseline = results.outcomes[*results.baseline];
    const bool ranked = subject.grams && baseline.grams &&
                        comparable(results.first(subject).scenario, results.first(baseline).scenario);
    return ranked ? &baseline : nullptr;
}

std::size_t leadingOutcome(const Results& results)
{
    for (std::size_t outcome = 0; outcome < results.outcomes.size(); ++outcome) {
        if (results.outcomes[outcome].grams && outcome != results.baseline)
            return outcome;
    }
    return results.baseline.value_or(0);
}

Finding findingOf(const Results& results, std::size_t outcome)
{
    if (outcome >= results.outcomes.size())
        return {};
    const Outcome& subject = results.outcomes[outcome];
    Finding finding{.sentence = aloneSentence(results, subject)};
    addFlags(results, subject, finding.flags);
    const Outcome* baseline = baselineFor(results, outcome);
    if (baseline == nullptr) {
        if (subject.grams && results.baseline == outcome)
            finding.flags << FindingText::tr("the baseline");
        else if (subject.grams && results.baseline && results.outcomes[*results.baseline].grams)
            finding.flags << FindingText::tr("not compared: the baseline has another dataset or boundary");
        return finding;
    }

    const Verdict verdict = verdictOf(results, subject, *baseline);
    const double grams = meanGrams(subject);
    const double baseGrams = meanGrams(*baseline);
    const QString name = outcomeLabel(results, subject);
    const QString baseName = outcomeLabel(results, *baseline);
    const bool identical = verdict.difference.low == 0 && verdict.difference.high == 0;
    const bool decided = verdict.isClear() && (verdict.chanceLower > 0.5) == (grams < baseGrams);
    finding.verdict = verdict;
    finding.sentence = decided || identical
                           ? FindingText::tr("%1: %2").arg(name, emissionsClause(grams, baseGrams, baseName))
                           : FindingText::tr("%1 against %2: too close to call, %3 against %4 CO₂e")
                                 .arg(name, baseName, formatMass(grams), formatMass(baseGrams));
    if (const QString accuracy = accuracyClause(results, subject, *baseline); !accuracy.isEmpty())
        finding.sentence += QStringLiteral(", ") + accuracy;
    addFlags(results, *baseline, finding.flags);
    return finding;
}

} // namespace fedprint
