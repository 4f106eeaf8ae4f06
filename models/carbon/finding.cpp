#include "models/carbon/finding.h"

#include "models/charts/chart_text.h"
#include "models/charts/score_text.h"
#include "simulation/base/text.h"
#include "simulation/carbon/ledger.h"
#include "simulation/trace/scoring.h"
#include "simulation/trace/typed_model.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <array>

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
                                                : FindingText::tr("%1 has no result yet").arg(name);
    }
    const QString mass = formatMass(meanGrams(outcome));
    if (!outcome.score)
        return FindingText::tr("%1 emits %2 CO₂e").arg(name, mass);
    return FindingText::tr("%1 emits %2 CO₂e for %3")
        .arg(name, mass, scorePhrase(*outcome.metric, outcome.score->mean));
}

QString emissionsSentence(const QString& name, double grams, const QString& baseName, double baseGrams)
{
    if (std::abs(grams - baseGrams) <= 1e-9 * baseGrams)
        return FindingText::tr("%1: the same CO₂e as %2").arg(name, baseName);
    if (baseGrams <= 0)
        return FindingText::tr("%1: %2 more CO₂e than %3").arg(name, formatMass(grams), baseName);
    const double ratio = grams / baseGrams;
    if (ratio >= 2)
        return FindingText::tr("%1: %2 times the CO₂e of %3").arg(name, formatNumber(ratio, 2), baseName);
    if (ratio > 0 && ratio < 0.01)
        return FindingText::tr("%1: 1/%2 of the CO₂e of %3").arg(name, formatNumber(1 / ratio, 2), baseName);
    const QString percent = formatNumber(std::abs(ratio - 1) * 100, 2);
    return ratio < 1 ? FindingText::tr("%1: %2% less CO₂e than %3").arg(name, percent, baseName)
                     : FindingText::tr("%1: %2% more CO₂e than %3").arg(name, percent, baseName);
}

bool shareTarget(const Results& results, const Outcome& one, const Outcome& other)
{
    const AccountingSpec& ours = results.first(one).scenario.deployment.accounting;
    const AccountingSpec& theirs = results.first(other).scenario.deployment.accounting;
    return ours.stopAt == StopAt::Target && theirs.stopAt == StopAt::Target && ours.target() == theirs.target() &&
           one.metric->id == other.metric->id;
}

QString withQuality(const QString& sentence, const Results& results, const Outcome& outcome, const Outcome& baseline)
{
    const Metric& metric = *outcome.metric;
    if (!outcome.score || !baseline.score || metric.id != baseline.metric->id)
        return sentence;
    if (shareTarget(results, outcome, baseline) && outcome.status == Status::Ok && baseline.status == Status::Ok) {
        const double target = results.first(outcome).scenario.deployment.accounting.target();
        return FindingText::tr("%1, to reach %2").arg(sentence, scorePhrase(metric, target));
    }

    const double difference = outcome.score->mean - baseline.score->mean;
    if (std::abs(difference) <= 0.0005 * (metric.bounded() ? 1 : std::abs(baseline.score->mean)))
        return FindingText::tr("%1, at the same %2").arg(sentence, metricNoun(metric));
    const double standardError = std::hypot(outcome.score->deviation / std::sqrt(pricedSeedCount(results, outcome)),
                                            baseline.score->deviation / std::sqrt(pricedSeedCount(results, baseline)));
    if (std::abs(difference) < 2 * standardError)
        return FindingText::tr("%1, with %2 within the spread over seeds").arg(sentence, metricNoun(metric));
    const QString gap = metric.scale == Metric::Scale::Percent
                            ? FindingText::tr("%1 points").arg(formatNumber(std::abs(difference) * 100, 2))
                            : formatNumber(std::abs(difference), 2);
    return (difference < 0 ? FindingText::tr("%1, with %2 %3 lower") : FindingText::tr("%1, with %2 %3 higher"))
        .arg(sentence, metricNoun(metric), gap);
}

bool missesSharedTarget(const Results& results, const Outcome& outcome, const Outcome& baseline)
{
    return shareTarget(results, outcome, baseline) && outcome.status == Status::TargetNotReached &&
           baseline.status == Status::Ok;
}

QString missedTargetFlag(const Results& results, const Outcome& outcome)
{
    return FindingText::tr("%1 misses its target").arg(outcomeLabel(results, outcome));
}

/// When few clients are drawn from sites that differ, chance can leave out the one that emits most and decide the
/// verdict.
bool restsOnFewDraws(const Result& result)
{
    constexpr std::int64_t enoughDraws = 100;
    const Scenario& scenario = result.scenario;
    const TrainingSpec& spec = scenario.training;
    if (spec.source != Source::Simulate || spec.mode != Mode::Federated || spec.selection != Selection::Random ||
        scenario.deployment.clients.size() < 2 || scenario.deployment.scale.clients || result.trace->rounds.empty())
        return false;
    const std::int64_t cohort = std::ssize(result.trace->rounds.front().work);
    return cohort < spec.clients && cohort * result.rounds < enoughDraws;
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
        flags << missedTargetFlag(results, outcome);
    if (result.scenario.training.source == Source::Estimate && result.score)
        flags << FindingText::tr("%1 typed in").arg(metricNoun(*result.metric));
    if (outcome.trivial)
        flags << FindingText::tr("%1 is no better than guessing").arg(name);
    if (!whyUnscored(*result.trace, *result.metric).empty())
        flags << FindingText::tr("%1 has no %2").arg(name, metricNoun(*result.metric));
    if (!contradictionOf(result.scenario).empty())
        flags << FindingText::tr("the figures given for %1 contradict its model").arg(name);
    if (result.footprint.extrapolated)
        flags << FindingText::tr("extrapolated");
    if (pricedSeedCount(results, outcome) == 1 && restsOnFewDraws(result))
        flags << FindingText::tr("one seed chose which sites trained: repeat over seeds");
    flags.removeDuplicates();
}

/// A trace keeps its notes as finished sentences, so they are known by their wording: in English, as the examples
/// have them, or in today's language. Any other note counts as a warning.
bool isRoutineNote(const QString& note)
{
    static constexpr std::array<const char*, 8> routine{
        "The model ran in batches of %1, as it was exported. The result is the same, but it is quicker if exported "
        "with %2.",
        "The data was split 70/30 by class: %1 samples for training and %2 for testing.",
        ("The split left %1 of %2 clients below the minimum of %3 samples, so they were topped up with %4 samples "
         "from the largest clients."),
        "Files skipped, as they are not images of a class: %1 (%2).",
        "The validation images are not used.",
        "The validation images serve as the test set.",
        "Column %1 is left out: it identifies the rows.",
        "Differential privacy used a noise multiplier of %1."};
    static const QRegularExpression place(QStringLiteral("%[1-9]"));
    const auto follows = [&note](const std::string& pattern) {
        const QStringList pieces = QString::fromStdString(pattern).split(place);
        return std::all_of(pieces.begin(), pieces.end(),
                           [&note](const QString& piece) { return note.contains(piece); });
    };
    return std::ranges::any_of(routine,
                               [&follows](const char* source) { return follows(source) || follows(Text::tr(source)); });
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

QStringList warningsOf(const Result& result)
{
    QStringList warnings;
    if (!result.trace)
        return warnings;
    for (const std::string& text : result.trace->notes)
        if (const QString note = QString::fromStdString(text); !isRoutineNote(note))
            warnings << note;
    for (const std::string& caution : cautionsOf(result))
        warnings << QString::fromStdString(caution);
    return warnings;
}

std::size_t leadingOutcome(const Results& results)
{
    std::optional<std::size_t> leading;
    const auto meritOf = [&results](std::size_t outcome) {
        const Outcome& own = results.outcomes[outcome];
        return own.score ? std::optional(own.metric->merit(own.score->mean)) : std::nullopt;
    };
    const auto isRival = [&results](const Outcome& outcome) {
        return outcome.grams.has_value() &&
               (!results.baseline || outcome.scenarioIndex != results.outcomes[*results.baseline].scenarioIndex);
    };
    const bool anyRival = std::ranges::any_of(results.outcomes, isRival);
    for (std::size_t outcome = 0; outcome < results.outcomes.size(); ++outcome) {
        const Outcome& candidate = results.outcomes[outcome];
        if (!candidate.grams || outcome == results.baseline || (anyRival && !isRival(candidate)))
            continue;
        if (leading && candidate.scenarioIndex != results.outcomes[*leading].scenarioIndex)
            break;
        if (!leading || meritOf(outcome) > meritOf(*leading))
            leading = outcome;
    }
    return leading.value_or(results.baseline.value_or(0));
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

    if (subject.score && !subject.trivial && missesSharedTarget(results, subject, *baseline)) {
        finding.sentence =
            FindingText::tr("%1 misses the %2 that %3 reaches: it ends at %4, for %5 CO₂e")
                .arg(outcomeLabel(results, subject),
                     scorePhrase(*subject.metric, results.first(subject).scenario.deployment.accounting.target()),
                     outcomeLabel(results, *baseline), scoreValueText(*subject.metric, subject.score->mean),
                     formatMass(meanGrams(subject)));
        finding.flags.removeOne(missedTargetFlag(results, subject));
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
    if (subject.score && baseline->score && subject.metric->id != baseline->metric->id)
        finding.flags << FindingText::tr("quality not compared: the baseline has another metric");
    if (decided || identical) {
        finding.sentence =
            withQuality(emissionsSentence(name, grams, baseName, baseGrams), results, subject, *baseline);
    } else {
        const QString both = FindingText::tr("%1 (%2 CO₂e) against %3 (%4)")
                                 .arg(name, formatMass(grams), baseName, formatMass(baseGrams));
        finding.sentence = FindingText::tr("%1: too close to call").arg(withQuality(both, results, subject, *baseline));
    }
    addFlags(results, *baseline, finding.flags);
    return finding;
}

} // namespace fedprint
