#include "models/carbon/advice_text.h"

#include "models/base/user_text.h"
#include "models/carbon/cost.h"
#include "models/charts/chart_text.h"
#include "models/charts/score_text.h"
#include "simulation/analysis/reporting.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(VerdictText)
};

// A judgement: below both of these a year, the time spent on deciding is worth more than the gap.
constexpr double smallGapGrams = 100e3;
constexpr double smallGapEuros = 500;

QString leverValue(const BreakEven& lever, double value, int digits)
{
    if (lever.whole && value == std::round(value))
        return formatCount(std::llround(value));
    if (lever.key != "scale.parameters")
        return (formatNumber(value, digits) + u' ' + QString::fromStdString(lever.unit)).trimmed();
    if (value >= 1e12)
        return VerdictText::tr("%1 trillion parameters").arg(formatNumber(value / 1e12, digits));
    if (value >= 1e9)
        return VerdictText::tr("%1 billion parameters").arg(formatNumber(value / 1e9, digits));
    if (value >= 1e6)
        return VerdictText::tr("%1 million parameters").arg(formatNumber(value / 1e6, digits));
    return VerdictText::tr("%1 parameters").arg(formatNumber(value, digits));
}

Currency currencyOfOutcome(const Results& results, const Outcome& outcome)
{
    return results.first(outcome).scenario.deployment.accounting.currency;
}

QString moneyText(const Results& results, const Outcome& outcome, double amount)
{
    return formatMoney(amount, currencyCode(currencyOfOutcome(results, outcome)));
}

/// Absent where the study holds no rate for the outcome's currency.
std::optional<double> costInEuros(const Results& results, const Outcome& outcome)
{
    const Scenario& scenario = results.first(outcome).scenario;
    const Currency currency = scenario.deployment.accounting.currency;
    const std::optional<double> cost = meanCost(results, outcome);
    if (!cost || currency == Currency::Eur)
        return cost;
    const auto rate = scenario.figures.euroRates.find(currencyCode(currency));
    return rate != scenario.figures.euroRates.end() ? std::optional(*cost / rate->second->value) : std::nullopt;
}

QString costSentence(const Results& results, const Outcome& outcome)
{
    const Bill spent = meanSpending(results, outcome);
    const QString name = outcomeLabel(results, outcome);
    if (!spent.pricesKnown && spent.knownCost() <= 0)
        return VerdictText::tr("The cost of %1 is unknown, as a price is missing.").arg(name);
    return (spent.pricesKnown ? VerdictText::tr("%1 costs %2 %3.")
                              : VerdictText::tr("%1 costs at least %2 %3; some prices are unknown."))
        .arg(name, moneyText(results, outcome, spent.knownCost()), periodText(results, outcome));
}

QString qualitySentence(const Results& results, const Outcome& outcome, const Saving& saving)
{
    const Metric& metric = *outcome.metric;
    if (saving.quality == QualityEvidence::Unchanged)
        return VerdictText::tr("The model is the same.");
    if (!saving.scoreChange)
        return VerdictText::tr("Its effect on %1 is unknown.").arg(metricNoun(metric));
    const QString basis = saving.quality == QualityEvidence::Trial ? VerdictText::tr("in a small trial")
                          : pricedSeedCount(results, outcome) == 1
                              ? VerdictText::tr("measured on one run")
                              : VerdictText::tr("measured over %1 repeats").arg(pricedSeedCount(results, outcome));
    if (*saving.scoreChange == 0)
        return VerdictText::tr("%1 stays the same (%2).").arg(metricLabel(metric), basis);
    return (*saving.scoreChange < 0 ? VerdictText::tr("%1 falls by %2 (%3).") : VerdictText::tr("%1 rises by %2 (%3)."))
        .arg(metricLabel(metric), formatQuantity(gapQuantity(metric), std::abs(*saving.scoreChange)), basis);
}

} // namespace

QString confidenceSentence(const Results& results, const Advice& advice)
{
    if (!advice.range)
        return {};
    const Outcome& outcome = results.outcomes[advice.outcome];
    const GramsRange& range = advice.range->total;
    const QString total =
        VerdictText::tr("%1: %2 CO₂e %3")
            .arg(outcomeLabel(results, outcome), formatMass(meanGrams(outcome)), periodText(results, outcome));
    QString sentence = range.low == range.high
                           ? VerdictText::tr("%1. No input has a range, so neither has the total.").arg(total)
                           : VerdictText::tr("%1, with a 90% range of %2.")
                                 .arg(total, formatRange(Quantity::Mass, range.low, range.high));
    if (const std::optional<Verdict>& verdict = advice.finding.verdict;
        verdict && verdict->difference.low < 0 && verdict->difference.high > 0) {
        sentence += u' ' + VerdictText::tr("That is from %1 below the baseline to %2 above.")
                               .arg(formatMass(-verdict->difference.low), formatMass(verdict->difference.high));
    }
    return sentence;
}

QString hingeSentence(const Finding& finding, const std::vector<Swing>& swings)
{
    if (!finding.verdict || swings.empty() || swings.front().width() <= 1e-9 * swings.front().gramsAtHigh)
        return {};
    const Swing& swing = swings.front();
    const QString label = QString::fromStdString(swing.label);
    if (swing.id == "seed")
        return VerdictText::tr("It hinges most on chance in training, so repeat the training more often.");
    const QString span = (VerdictText::tr("%1 to %2").arg(formatNumber(swing.low, 2), formatNumber(swing.high, 2)) +
                          u' ' + QString::fromStdString(swing.unit))
                             .trimmed();
    if (swing.id == "extra_passes")
        return VerdictText::tr("It hinges most on federation's extra passes (%1), which a simulation measures.")
            .arg(span);
    const bool reverses = swing.differenceAtLow.value_or(0) * swing.differenceAtHigh.value_or(0) < 0;
    return (reverses ? VerdictText::tr("It hinges on “%1” (%2), the one thing worth measuring.")
                     : VerdictText::tr("The margin depends most on “%1” (%2), the first thing to measure."))
        .arg(label, span);
}

QString stakeSentence(const Results& results, std::size_t outcome, const Finding& finding)
{
    const Outcome& subject = results.outcomes[outcome];
    const Outcome* baseline = baselineFor(results, outcome);
    if (!subject.grams)
        return {};
    if (!finding.verdict || baseline == nullptr)
        return costSentence(results, subject);

    QStringList sentences;
    const double gap = std::abs(meanGrams(subject) - meanGrams(*baseline));
    if (const Equivalent like = tellingEquivalent(gap); like.amount >= 1) {
        sentences << VerdictText::tr("The gap is %1, about %2 %3.")
                         .arg(formatMass(gap), formatNumber(like.amount, 2), QString::fromStdString(like.unit));
    }
    const std::optional<double> ours = meanCost(results, subject);
    const std::optional<double> theirs = meanCost(results, *baseline);
    if (ours && theirs) {
        sentences << VerdictText::tr("%1 costs %2 %3, and %4 %5.")
                         .arg(outcomeLabel(results, subject), moneyText(results, subject, *ours),
                              periodText(results, subject, baseline), outcomeLabel(results, *baseline),
                              moneyText(results, *baseline, *theirs));
    } else {
        sentences << costSentence(results, ours ? *baseline : subject);
    }
    if (gap >= smallGapGrams)
        return sentences.join(u' ');
    const std::optional<double> ourEuros = costInEuros(results, subject);
    const std::optional<double> theirEuros = costInEuros(results, *baseline);
    if (!ourEuros || !theirEuros || std::abs(*ourEuros - *theirEuros) >= smallGapEuros)
        sentences << VerdictText::tr("Little carbon is at stake, so decide on cost, privacy and time.");
    else if (coversAYear(results, subject, baseline))
        sentences << VerdictText::tr("Little is at stake, so decide on privacy and time.");
    else
        sentences << VerdictText::tr("Unless you retrain often, decide on privacy and time.");
    return sentences.join(u' ');
}

QStringList explanationOf(const Results& results, std::size_t outcome, const Finding& finding,
                          const std::vector<Swing>& swings)
{
    QStringList sentences{hingeSentence(finding, swings), stakeSentence(results, outcome, finding), finding.leftOut};
    sentences.removeAll(QString());
    return sentences;
}

QString leverName(const Results& results, std::size_t outcome, const BreakEven& breakEven)
{
    const QString lever = shownName(breakEven.label);
    const std::size_t owner = breakEven.side == Side::Subject ? outcome : results.baseline.value_or(outcome);
    return breakEven.side == Side::Both
               ? lever
               : VerdictText::tr("%1 in “%2”").arg(lever, outcomeLabel(results, results.outcomes[owner]));
}

QString breakEvenSentence(const Results& results, std::size_t outcome, const BreakEven& breakEven)
{
    constexpr int typedDigits = 6;
    const Outcome& subject = results.outcomes[outcome];
    const Outcome& baseline = results.outcomes[results.baseline.value_or(outcome)];
    QString lever = leverName(results, outcome, breakEven);
    if (!breakEven.flips()) {
        return VerdictText::tr("%1: no value from %2 to %3 flips it.")
            .arg(lever, formatNumber(breakEven.least), leverValue(breakEven, breakEven.most, 3));
    }
    const QString winner = outcomeLabel(results, meanGrams(subject) < meanGrams(baseline) ? baseline : subject);
    if (const auto* device = std::get_if<std::string>(&breakEven.toType))
        return VerdictText::tr("%1 changed to %2: %3 emits less.").arg(lever, shownName(*device), winner);
    if (breakEven.side == Side::Both)
        lever = VerdictText::tr("%1 in both").arg(lever);
    QString pattern = breakEven.flipsAbove ? VerdictText::tr("%1 at %2 or above (now %3): %4 emits less.")
                                           : VerdictText::tr("%1 at %2 or below (now %3): %4 emits less.");
    if (breakEven.key == "scale.clients_per_round")
        pattern += u' ' + VerdictText::tr("That assumes the same number of rounds.");
    const double value = std::get<double>(breakEven.toType);
    const bool looksAlike = formatNumber(value) == formatNumber(breakEven.now);
    return pattern.arg(lever, leverValue(breakEven, value, typedDigits),
                       leverValue(breakEven, breakEven.now, looksAlike ? typedDigits : 3), winner);
}

QString qualityPhrase(const Metric& metric, const Saving& saving)
{
    if (saving.quality == QualityEvidence::Unchanged)
        return {};
    if (!saving.scoreChange)
        return VerdictText::tr("quality unknown");
    return QStringLiteral("%1 %2%3").arg(metricNoun(metric),
                                         *saving.scoreChange < 0 ? QStringLiteral("−") : QStringLiteral("+"),
                                         formatQuantity(gapQuantity(metric), std::abs(*saving.scoreChange)));
}

QString savingSentence(const Results& results, std::size_t outcome, const Saving& saving)
{
    const Outcome& own = results.outcomes[outcome];
    const QString saves = VerdictText::tr("%1: saves %2 %3 (%4)")
                              .arg(QString::fromStdString(saving.label), formatMass(saving.grams),
                                   periodText(results, own), formatPercent(saving.grams / meanGrams(own)));
    const QString money = moneyText(results, own, std::abs(saving.cost.value_or(0)));
    QStringList sentences{!saving.cost       ? VerdictText::tr("%1; cost unknown.").arg(saves)
                          : *saving.cost > 0 ? VerdictText::tr("%1 and %2.").arg(saves, money)
                          : *saving.cost < 0 ? VerdictText::tr("%1, but costs %2 more.").arg(saves, money)
                                             : VerdictText::tr("%1, at the same cost.").arg(saves)};
    sentences << qualitySentence(results, own, saving);
    if (saving.purchase) {
        sentences << VerdictText::tr("Making the new machines emits %1, which is paid back in %2 years. Their price is "
                                     "not counted.")
                         .arg(formatMass(saving.purchase->grams), formatNumber(saving.purchase->paybackYears, 2));
    }
    if (!saving.remark.empty())
        sentences << QString::fromStdString(saving.remark);
    return sentences.join(u' ');
}

QString equivalentSentence(double grams)
{
    const Equivalent equivalent = tellingEquivalent(grams);
    if (equivalent.amount < 1) // Only the smallest of them can be.
        return VerdictText::tr("As much as %1% of a smartphone charge (US EPA, %2).")
            .arg(formatNumber(100 * equivalent.amount, 2), QString::number(equivalent.year));
    return VerdictText::tr("As much as %1 %2 (US EPA, %3).")
        .arg(formatNumber(equivalent.amount, 2), QString::fromStdString(equivalent.unit),
             QString::number(equivalent.year));
}

} // namespace fedprint
