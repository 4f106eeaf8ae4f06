#include "models/carbon/advice.h"

#include "models/base/user_text.h"
#include "models/catalogue/catalogue.h"
#include "models/catalogue/location_catalogue.h"
#include "models/charts/chart_text.h"
#include "simulation/analysis/reporting.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct AdviceText {
    Q_DECLARE_TR_FUNCTIONS(AdviceText)
};

Figures gatherSavingOptions()
{
    Figures options;
    for (const char* name : {"NVIDIA Tesla T4", "NVIDIA L4", "NVIDIA A100", "NVIDIA H100 PCIe", "Raspberry Pi 5",
                             "NVIDIA Jetson Orin Nano 8GB", "Apple Mac mini M4", "Smartphone (high-end)"}) {
        if (auto device = findHardware(name))
            options.hardware.emplace(name, std::move(device));
    }
    for (const std::string& code : bundledLocationCodes()) {
        if (std::optional<LocationFigures> place = bundledLocation(code); place && place->pue)
            options.locations.emplace(code, std::make_shared<const LocationFigures>(std::move(*place)));
    }
    const char* clean = "mix:wind=50+solar=50";
    if (auto supply = findLocation(clean))
        options.locations.emplace(clean, std::move(supply));
    return options;
}

QString leverValue(const BreakEven& lever, double value)
{
    if (lever.key != "scale.parameters")
        return (formatNumber(value) + u' ' + QString::fromStdString(lever.unit)).trimmed();
    if (value >= 1e12)
        return AdviceText::tr("%1 trillion parameters").arg(formatNumber(value / 1e12));
    if (value >= 1e9)
        return AdviceText::tr("%1 billion parameters").arg(formatNumber(value / 1e9));
    if (value >= 1e6)
        return AdviceText::tr("%1 million parameters").arg(formatNumber(value / 1e6));
    return AdviceText::tr("%1 parameters").arg(formatNumber(value));
}

} // namespace

const Figures& savingOptions()
{
    static const Figures options = gatherSavingOptions();
    return options;
}

Advice adviceFor(const Results& results, std::size_t outcome, const std::stop_token& stop)
{
    const Outcome& subject = results.outcomes.at(outcome);
    Advice advice{.outcome = outcome, .finding = findingOf(results, outcome), .range = rangeOf(results, subject)};
    if (const Outcome* baseline = baselineFor(results, outcome); baseline != nullptr && !stop.stop_requested())
        advice.breakEvens = breakEvensOf(results, subject, *baseline);
    if (stop.stop_requested())
        return advice;
    advice.swings = swingsOf(results, subject);
    advice.startTimes = startTimesOf(results, subject);
    if (!stop.stop_requested())
        advice.savings = savingsOf(results, subject, savingOptions());
    return advice;
}

QString confidenceSentence(const Results& results, const Advice& advice)
{
    if (!advice.range)
        return {};
    const GramsRange& range = advice.range->total;
    const QString mass = formatMass(meanGrams(results.outcomes[advice.outcome]));
    QString sentence = range.low == range.high
                           ? AdviceText::tr("%1 CO₂e. No input has a range, so neither has the total.").arg(mass)
                           : AdviceText::tr("%1 CO₂e, with a 90% range of %2.")
                                 .arg(mass, formatRange(Quantity::Mass, range.low, range.high));
    const Outcome* baseline = baselineFor(results, advice.outcome);
    if (const std::optional<Verdict>& verdict = advice.finding.verdict;
        verdict && baseline != nullptr && verdict->difference != GramsRange()) {
        sentence += u' ' + AdviceText::tr("It emits less than %1 (%2) in %3% of the Monte Carlo draws.")
                               .arg(outcomeLabel(results, *baseline), formatMass(meanGrams(*baseline)),
                                    formatCount(std::lround(verdict->chanceLower * 100)));
    }
    return sentence;
}

QString leverName(const Results& results, std::size_t outcome, const BreakEven& breakEven)
{
    const QString lever = shownName(breakEven.label);
    const std::size_t owner = breakEven.side == Side::Subject ? outcome : results.baseline.value_or(outcome);
    return breakEven.side == Side::Both
               ? lever
               : AdviceText::tr("%1 in “%2”").arg(lever, outcomeLabel(results, results.outcomes[owner]));
}

QString breakEvenSentence(const Results& results, std::size_t outcome, const BreakEven& breakEven)
{
    const Outcome& subject = results.outcomes[outcome];
    const Outcome& baseline = results.outcomes[results.baseline.value_or(outcome)];
    const QString lever = leverName(results, outcome, breakEven);
    if (!breakEven.flipsAt) {
        return AdviceText::tr("%1: no value from %2 to %3 flips it.")
            .arg(lever, formatNumber(breakEven.least), leverValue(breakEven, breakEven.most));
    }
    const QString pattern = breakEven.flipsAbove ? AdviceText::tr("%1 above %2 (now %3): %4 emits less.")
                                                 : AdviceText::tr("%1 below %2 (now %3): %4 emits less.");
    return pattern.arg(lever, leverValue(breakEven, *breakEven.flipsAt), leverValue(breakEven, breakEven.now),
                       outcomeLabel(results, meanGrams(subject) < meanGrams(baseline) ? baseline : subject));
}

QString equivalentSentence(double grams)
{
    const Equivalent equivalent = tellingEquivalent(grams);
    if (equivalent.amount < 1) // Only the smallest of them can be.
        return AdviceText::tr("As much as %1% of a smartphone charge (US EPA, %2).")
            .arg(formatNumber(100 * equivalent.amount, 2), QString::number(equivalent.year));
    return AdviceText::tr("As much as %1 %2 (US EPA, %3).")
        .arg(formatNumber(equivalent.amount, 2), QString::fromStdString(equivalent.unit),
             QString::number(equivalent.year));
}

Scenario withSaving(const Study& study, const Outcome& outcome, const Saving& saving)
{
    Scenario scenario = study.scenarios.at(outcome.scenarioIndex);
    std::erase_if(scenario.sweep, [](const SweepAxis& axis) { return axis.key != "training.seed"; });
    for (const auto* assignments : {&outcome.swept, &saving.changes}) {
        for (const auto& [key, value] : *assignments)
            setValue(scenario, key, value);
    }
    scenario.name = saving.label;
    return scenario;
}

} // namespace fedprint
