#include "models/carbon/finding.h"

#include "models/carbon/mode_comparison.h"
#include "models/charts/chart_text.h"
#include "models/charts/score_text.h"
#include "simulation/analysis/fair_comparison.h"
#include "simulation/base/text.h"
#include "simulation/carbon/data_terms.h"
#include "simulation/carbon/ledger.h"
#include "simulation/carbon/meter.h"
#include "simulation/trace/scoring.h"
#include "simulation/trace/traffic.h"
#include "simulation/trace/typed_model.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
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
        return outcome.status == Status::Failed ? FindingText::tr("%1 cannot be calculated").arg(name)
                                                : FindingText::tr("%1 has no result yet").arg(name);
    }
    const QString mass = formatMass(meanGrams(outcome));
    const QString period = periodText(results, outcome);
    if (!outcome.score || shortfallOf(results, outcome) == Shortfall::NoUpdates)
        return FindingText::tr("%1 emits %2 CO₂e %3").arg(name, mass, period);
    return FindingText::tr("%1 emits %2 CO₂e %3 for %4")
        .arg(name, mass, period, scorePhrase(*outcome.metric, outcome.score->mean));
}

QString bothTotals(const Results& results, const Outcome& one, const Outcome& other)
{
    return FindingText::tr("%1 against %2 CO₂e %3")
        .arg(formatMass(meanGrams(one)), formatMass(meanGrams(other)), periodText(results, one, &other));
}

QString marginText(double lower, double higher)
{
    const double ratio = lower / higher;
    if (ratio > 0 && ratio < 0.05)
        return FindingText::tr("1/%1 as much").arg(formatNumber(1 / ratio, 2));
    return FindingText::tr("%1% less").arg(formatNumber((1 - ratio) * 100, 2));
}

QString surenessText(const Verdict& verdict, double chance)
{
    const GramsRange& range = verdict.difference;
    if (range.high - range.low <= 1e-9 * std::abs(range.high))
        return FindingText::tr("at the figures given");
    if (chance > 0.99)
        return FindingText::tr("over 99% sure");
    return FindingText::tr("%1% sure").arg(formatCount(static_cast<std::int64_t>(chance * 100 + 1e-9)));
}

QString withQuality(const QString& sentence, const Results& results, const Outcome& outcome, const Outcome& baseline)
{
    const Metric& metric = *outcome.metric;
    if (!outcome.score || !baseline.score || metric.id != baseline.metric->id)
        return sentence;
    if (shareTarget(results.first(outcome), results.first(baseline)) && outcome.status == Status::Ok &&
        baseline.status == Status::Ok) {
        const double target = results.first(outcome).scenario.deployment.accounting.target();
        return FindingText::tr("%1, to reach %2").arg(sentence, scorePhrase(metric, target));
    }

    const double difference = outcome.score->mean - baseline.score->mean;
    if (std::abs(difference) <= 0.0005 * (metric.bounded() ? 1 : std::abs(baseline.score->mean)))
        return FindingText::tr("%1, at the same %2").arg(sentence, metricNoun(metric));
    const double standardError = std::hypot(outcome.score->deviation / std::sqrt(pricedSeedCount(results, outcome)),
                                            baseline.score->deviation / std::sqrt(pricedSeedCount(results, baseline)));
    if (std::abs(difference) < 2 * standardError)
        return FindingText::tr("%1, with %2 within the spread over repeats").arg(sentence, metricNoun(metric));
    const QString gap = metric.scale == Metric::Scale::Percent
                            ? FindingText::tr("%1 points").arg(formatNumber(std::abs(difference) * 100, 2))
                            : formatNumber(std::abs(difference), 2);
    return (difference < 0 ? FindingText::tr("%1, with %2 %3 lower") : FindingText::tr("%1, with %2 %3 higher"))
        .arg(sentence, metricNoun(metric), gap);
}

/// It leads with the side whose central figure is lower.
QString verdictSentence(const Results& results, const Outcome& subject, const Outcome& baseline, const Verdict& verdict)
{
    constexpr double leastTellingGap = 0.01;
    constexpr double widestTie = 0.2;
    constexpr double leastLikely = 0.55;

    const bool tie = std::abs(meanGrams(subject) - meanGrams(baseline)) <= 1e-9 * meanGrams(baseline);
    const bool subjectLeads = tie || meanGrams(subject) < meanGrams(baseline);
    const Outcome& lower = subjectLeads ? subject : baseline;
    const Outcome& higher = subjectLeads ? baseline : subject;
    const double chance = subjectLeads ? verdict.chanceLower : 1 - verdict.chanceLower;
    const QString name = outcomeLabel(results, lower);
    const QString otherName = outcomeLabel(results, higher);
    const QString totals = bothTotals(results, lower, higher);
    const bool close = meanGrams(lower) > (1 - leastTellingGap) * meanGrams(higher);
    const bool staysClose = verdict.difference.high - verdict.difference.low < widestTie * meanGrams(higher);
    QString sentence;
    if (tie) {
        sentence = FindingText::tr("%1 emits the same CO₂e as %2: %3 %4")
                       .arg(name, otherName, formatMass(meanGrams(lower)), periodText(results, lower, &higher));
    } else if (close && staysClose) {
        sentence = FindingText::tr("%1 emits about the same as %2: %3").arg(name, otherName, totals);
    } else if (close || chance < leastLikely) {
        sentence = FindingText::tr("Either may emit less, %1 (a %2% chance) or %3: %4 at the central figures")
                       .arg(name, formatCount(std::lround(chance * 100)), otherName, totals);
    } else {
        sentence = (verdict.isClear() ? FindingText::tr("%1 emits less than %2 (%3): %4, %5")
                                      : FindingText::tr("%1 probably emits less than %2 (%3): %4, %5"))
                       .arg(name, otherName, surenessText(verdict, chance), totals,
                            marginText(meanGrams(lower), meanGrams(higher)));
    }
    return withQuality(sentence, results, lower, higher);
}

QString shortfallText(const Results& results, const Outcome& outcome)
{
    const QString name = outcomeLabel(results, outcome);
    switch (shortfallOf(results, outcome)) {
    case Shortfall::NoUpdates:
        return FindingText::tr("%1 learns nothing, since no update arrives").arg(name);
    case Shortfall::Diverged:
        return FindingText::tr("%1 diverged").arg(name);
    case Shortfall::Trivial:
        return FindingText::tr("%1 is no better than guessing").arg(name);
    case Shortfall::None:
        break;
    }
    return {};
}

/// A cloud's rent pays for the machine too, so an own one looks far cheaper than it is.
bool poolsOnOwnMachine(const Result& result)
{
    return result.scenario.training.mode == Mode::Centralised &&
           !pricingOf(*result.trace, result.scenario).sites.back().tariff.rented;
}

QString leftOutText(const Results& results, const Outcome& outcome, const Outcome* baseline)
{
    const auto either = [&](const auto& holds) {
        return holds(results.first(outcome)) || (baseline != nullptr && holds(results.first(*baseline)));
    };
    const Boundary boundary = results.first(outcome).scenario.deployment.accounting.boundary;
    QStringList parts;
    if (either([](const Result& one) { return one.scenario.deployment.network.model == NetworkModel::None; }))
        parts << FindingText::tr("the network");
    if (boundary == Boundary::Compute)
        parts << FindingText::tr("waiting") << FindingText::tr("the coordinator");
    if (boundary != Boundary::Lifecycle)
        parts << FindingText::tr("making the hardware");
    if (either(poolsOnOwnMachine))
        parts << FindingText::tr("buying the data centre's machine");
    parts << FindingText::tr("inference") << FindingText::tr("staff") << FindingText::tr("buildings");
    return FindingText::tr("Not counted: %1.").arg(parts.join(QStringLiteral(", ")));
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

/// Whether sending whole updates would add less than a hundredth. Every transfer is enlarged, so it adds no more.
bool compressesInVain(const Result& result)
{
    const Trace& trace = *result.trace;
    const TrainingSpec& spec = trace.request.spec;
    if (spec.mode != Mode::Federated || spec.compression == Compression::None || trace.model.bytes <= 0)
        return false;
    Pricing pricing = pricingOf(trace, result.scenario);
    pricing.bytesRatio *= trace.model.bytes / roundTraffic(spec, trace.model).up;
    const double grams = result.footprint.total.totalGrams();
    return std::abs(gramsUnder(pricing, trace, result.rounds) - grams) < 0.01 * grams;
}

/// A guess at the extra passes presumes that both were planned for as many. Curves that are read at a target need no
/// such plan, unless extrapolating the cohort has changed the federation's alone.
QString unequalPassesFlag(const Scenario& one, const Scenario& other)
{
    const bool firstPooled = one.training.mode == Mode::Centralised;
    const Scenario& pooled = firstPooled ? one : other;
    const Scenario& federated = firstPooled ? other : one;
    const bool guessed = pooled.training.source == Source::Estimate && pooled.estimate.extraPasses;
    if (pooled.training.mode != Mode::Centralised || federated.training.mode != Mode::Federated ||
        !(guessed || federated.deployment.scale.clientsPerRound))
        return {};
    const double ours = plannedPasses(federated);
    const double theirs = plannedPasses(pooled);
    if (std::abs(ours - theirs) <= 0.1 * std::max(ours, theirs))
        return {};
    return FindingText::tr("unequal work: %1 passes over the data are planned when federated, and %2 when pooled")
        .arg(formatNumber(ours), formatNumber(theirs));
}

void addFlags(const Results& results, const Outcome& outcome, QStringList& flags)
{
    const Result& result = results.first(outcome);
    if (!result.trace)
        return;
    const QString name = outcomeLabel(results, outcome);
    if (const QString shortfall = shortfallText(results, outcome); !shortfall.isEmpty())
        flags << shortfall;
    if (outcome.status == Status::TargetNotReached)
        flags << missedTargetFlag(results, outcome);
    if (result.scenario.training.source == Source::Estimate && result.score)
        flags << FindingText::tr("%1 typed in").arg(metricNoun(*result.metric));
    if (!whyUnscored(*result.trace, *result.metric).empty())
        flags << FindingText::tr("%1 has no %2").arg(name, metricNoun(*result.metric));
    if (!contradictionOf(result.scenario).empty())
        flags << FindingText::tr("the figures given for %1 contradict its model").arg(name);
    if (result.footprint.extrapolated)
        flags << FindingText::tr("extrapolated");
    if (compressesInVain(result)) {
        flags << FindingText::tr("compression saves next to nothing, since an update is only %1")
                     .arg(formatBytes(deviceWorkOf(*result.trace, result.scenario).model.bytes));
    }
    if (pricedSeedCount(results, outcome) == 1 && restsOnFewDraws(result))
        flags << FindingText::tr("chance chose which sites trained: repeat the training");
    flags.removeDuplicates();
}

/// A trace keeps its notes as finished sentences, so they are known by their wording: in English, as the examples
/// have them, or in today's language. Any other note counts as a warning.
bool isRoutineNote(const QString& note)
{
    static constexpr std::array<const char*, 9> routine{
        "The model ran in batches of %1, as it was exported. The result is the same, but it is quicker if exported "
        "with %2.",
        "The data was split 70/30 by class: %1 samples for training and %2 for testing.",
        ("The split left %1 of %2 clients below the minimum of %3 samples, so they were topped up with %4 samples "
         "from the largest clients."),
        "Files skipped, as they are not images of a class: %1 (%2).",
        "Files that are not used: %1 (%2).",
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

/// Gives the reason, and takes it from the flags if it is among them.
void sayWhyNoWinner(const Results& results, const Outcome& subject, const Outcome& baseline, Finding& finding)
{
    QString reason = shortfallText(results, subject);
    if (reason.isEmpty())
        reason = shortfallText(results, baseline);
    finding.flags.removeOne(reason);
    if (const Mismatch mismatch = mismatchOf(results.first(subject), results.first(baseline));
        reason.isEmpty() && mismatch != Mismatch::None) {
        reason = mismatch == Mismatch::Model ? FindingText::tr("they train different models")
                                             : FindingText::tr("they train on different data");
    }
    const bool subjectMisses = missesSharedTarget(results, subject, baseline);
    const Outcome& missing = subjectMisses ? subject : baseline;
    if (reason.isEmpty() && missing.score) {
        finding.sentence =
            FindingText::tr("%1 misses the %2 that %3 reaches: it ends at %4, for %5 CO₂e %6")
                .arg(outcomeLabel(results, missing),
                     scorePhrase(*missing.metric, results.first(missing).scenario.deployment.accounting.target()),
                     outcomeLabel(results, subjectMisses ? baseline : subject),
                     scoreValueText(*missing.metric, missing.score->mean), formatMass(meanGrams(missing)),
                     periodText(results, missing));
        finding.flags.removeOne(missedTargetFlag(results, missing));
        return;
    }
    if (reason.isEmpty()) {
        reason = missedTargetFlag(results, missing);
        finding.flags.removeOne(reason);
    }
    finding.sentence = FindingText::tr("No winner: %1. %2 emits %3 CO₂e %4, and %5 %6")
                           .arg(reason, outcomeLabel(results, subject), formatMass(meanGrams(subject)),
                                periodText(results, subject, &baseline), outcomeLabel(results, baseline),
                                formatMass(meanGrams(baseline)));
}

bool asksForHalfPrecision(const Scenario& scenario)
{
    const auto half = [](const Site& site) { return bytesPerValue(site.precision) < 4; };
    return scenario.training.mode == Mode::Centralised ? half(scenario.deployment.server)
                                                       : std::ranges::any_of(scenario.deployment.clients, half);
}

} // namespace

QString Finding::text() const
{
    return flags.isEmpty() ? sentence : QStringLiteral("%1 (%2)").arg(sentence, flags.join(QStringLiteral("; ")));
}

QString Finding::flagsSentence() const
{
    const QString all = flags.join(QStringLiteral("; "));
    return all.isEmpty() ? all : all.left(1).toUpper() + all.mid(1) + u'.';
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
    if (subject.grams)
        finding.leftOut = leftOutText(results, subject, baseline);
    if (baseline == nullptr) {
        if (subject.grams && results.baseline == outcome)
            finding.flags << FindingText::tr("the baseline");
        else if (subject.grams && results.baseline && results.outcomes[*results.baseline].grams)
            finding.flags << FindingText::tr("not compared: the baseline has other data or counts other things");
        return finding;
    }

    addFlags(results, *baseline, finding.flags);
    if (!canNameWinner(results, subject, *baseline)) {
        sayWhyNoWinner(results, subject, *baseline, finding);
        return finding;
    }

    const Verdict verdict = verdictOf(results, subject, *baseline);
    finding.verdict = verdict;
    finding.sentence = verdictSentence(results, subject, *baseline, verdict);
    const Scenario& ours = results.first(subject).scenario;
    const Scenario& theirs = results.first(*baseline).scenario;
    if (const double extra = extraPassesOf(ours).value * extraPassesOf(theirs).value;
        extra != 1 && ours.training.mode != theirs.training.mode) {
        finding.flags.prepend(FindingText::tr("federating is guessed to need %1 times the passes over the data")
                                  .arg(formatNumber(extra)));
    }
    if (const QString unequal = unequalPassesFlag(ours, theirs); !unequal.isEmpty())
        finding.flags.prepend(unequal);
    if (verdict.needsItsNetworkMethod) {
        const bool byTime = ours.deployment.network.model == NetworkModel::Link ||
                            theirs.deployment.network.model == NetworkModel::Link;
        finding.flags.prepend(byTime ? FindingText::tr("the order reverses if the network is counted by the GB")
                                     : FindingText::tr("the order reverses if the network is counted by power × time"));
    }
    if (subject.score && baseline->score && subject.metric->id != baseline->metric->id)
        finding.flags << FindingText::tr("quality not compared: the baseline has another metric");
    if (ours.training.source == Source::Simulate && asksForHalfPrecision(ours) != asksForHalfPrecision(theirs))
        finding.flags << FindingText::tr("quality was simulated in FP32");
    return finding;
}

} // namespace fedprint
