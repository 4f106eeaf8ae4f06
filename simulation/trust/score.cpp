#include "simulation/trust/score.h"

#include "simulation/analysis/results.h"
#include "simulation/base/text.h"
#include "simulation/trust/fact_sheet.h"
#include "simulation/trust/formulas.h"
#include "simulation/trust/inputs.h"

namespace fedprint
{
namespace
{

void scoreMetric(TrustItem& item, const Reading& reading, const TrustConfig& config)
{
    const TrustNode& node = *item.node;
    const TrustBounds bounds = boundsOf(node, config);
    if (!reading.value) {
        item.reason = reading.reason;
        item.gap = reading.gap;
    } else if (!std::isfinite(*reading.value)) {
        item.reason = Text::tr("Its value is not a finite number.");
    } else if (bounds.lower >= bounds.upper) {
        item.reason = fill(Text::tr("%1 must be below %2."), lowerBoundKey(node), upperBoundKey(node));
    } else {
        item.raw = reading.value;
        item.score = scoreBy(node.rule, *reading.value, bounds);
        item.note = reading.note;
        item.modelled = reading.modelled;
        item.blocked = reading.blocked;
        if (reading.mix)
            item.evidence.add(*reading.mix, *item.score);
        else
            item.evidence.of(reading.modelled ? InputKind::Derived : node.kind) = *item.score;
    }
}

Reading readingOf(const FactSection& section, const TrustInputs& inputs)
{
    if (section.metric->kind == InputKind::Measured && !inputs.noRun.empty() && section.completeness())
        return {.reason = inputs.noRun, .gap = TrustGap::Untested};
    Reading reading{.value = section.completeness(),
                    .reason = Text::tr("None of its fields applies."),
                    .gap = TrustGap::NoClients,
                    .mix = Evidence()};
    const auto filled = static_cast<double>(std::ranges::count_if(section.fields, &FactField::filled));
    for (const FactField& field : section.fields) {
        if (field.filled())
            reading.mix->of(field.kind) += 1 / filled;
    }
    // Only the user can fill a declared field, and nothing that they declare fills the others.
    reading.blocked = std::ranges::all_of(
        section.fields, [](const FactField& field) { return field.kind != InputKind::Declared || field.filled(); });
    return reading;
}

/// Weighs a group of siblings, and returns their parent's score, coverage and reason.
TrustItem rolledUp(const std::vector<std::size_t>& group, TrustScore& score, const TrustConfig& config)
{
    double whole = 0;
    for (const std::size_t index : group)
        whole += score.items[index].weight = weightOf(*score.items[index].node, config);

    TrustItem parent{.gap = TrustGap::NoWeight};
    double available = 0;
    double applicable = 0;
    double counted = 0;
    double sum = 0;
    Evidence evidence;
    std::vector<std::string> reasons;
    for (const std::size_t index : group) {
        TrustItem& item = score.items[index];
        item.share = whole > 0 ? item.weight / whole : 0;
        const bool applies = item.score || couldBeKnown(item.gap);
        item.counts = item.score || (applies && untestedEarnsNothing(config));
        applicable += applies ? item.weight : 0;
        counted += item.counts ? item.weight : 0;
        parent.coverage += item.weight * item.coverage;
        parent.untested += item.weight * item.untested;
        if (item.score) {
            available += item.weight;
            sum += item.weight * *item.score;
            evidence.add(item.evidence, item.weight);
        } else if (item.weight > 0) {
            parent.gap = std::min(parent.gap, item.gap);
            if (std::ranges::find(reasons, item.reason) == reasons.end())
                reasons.push_back(item.reason);
        }
    }
    if (applicable > 0)
        parent.untested /= applicable;
    if (available > 0) {
        parent.score = sum / counted;
        parent.evidence = {evidence.measured / counted, evidence.design / counted, evidence.declared / counted};
        parent.coverage /= whole;
    } else {
        parent.reason = whole > 0 ? joined(reasons, " ") : Text::tr("All its weights are 0.");
    }
    return parent;
}

} // namespace

void aggregate(TrustScore& score, const TrustConfig& config)
{
    for (std::size_t index = score.items.size(); index-- > 0;) {
        TrustItem& item = score.items[index];
        if (item.node->level == TrustLevel::Metric) {
            item.coverage = item.score ? 1 : 0;
            item.untested = !item.score && couldBeKnown(item.gap) ? 1 : 0;
        } else {
            const TrustNode* node = item.node;
            item = rolledUp(node->children, score, config);
            item.node = node;
        }
    }
    const TrustItem top = rolledUp(trustPillars(), score, config);
    score.overall = top.score;
    score.coverage = top.coverage;
    score.evidence = top.evidence;
    score.untested = top.untested;
}

TrustScore trustOf(const Result& result)
{
    TrustInputs inputs = trustInputsOf(result);
    for (const FactSection& section : factSheetOf(result, inputs)) {
        inputs.readings[section.metric->id] = readingOf(section, inputs);
        if (std::ranges::any_of(section.fields, &FactField::filler))
            inputs.readings[section.metric->id].note = Text::tr("A text that is only a placeholder earns nothing.");
    }

    TrustScore score;
    score.warnings = std::move(inputs.warnings);
    score.items.reserve(trustNodes().size());
    for (const TrustNode& node : trustNodes()) {
        score.items.push_back({.node = &node});
        if (node.level == TrustLevel::Metric)
            scoreMetric(score.items.back(), inputs.readings.at(node.id), result.scenario.trust);
    }
    aggregate(score, result.scenario.trust);
    return score;
}

TrustScore trustOf(const Results& results, const Outcome& outcome)
{
    TrustScore mean = trustOf(results.first(outcome));
    std::vector<double> counted(mean.items.size(), 1);
    for (std::size_t seed = 1; seed < outcome.results.size(); ++seed) {
        const Result& result = results.cases[outcome.results[seed]];
        if (!result.trace)
            break;
        const TrustScore score = trustOf(result);
        for (std::size_t index = 0; index < mean.items.size(); ++index) {
            TrustItem& item = mean.items[index];
            const TrustItem& next = score.items[index];
            if (!next.raw || !next.score)
                continue;
            if (item.raw && item.score) {
                const double count = ++counted[index];
                *item.raw += (*next.raw - *item.raw) / count;
                *item.score += (*next.score - *item.score) / count;
                item.evidence.add(Evidence(item.evidence), -1 / count);
                item.evidence.add(next.evidence, 1 / count);
            } else {
                item = next;
            }
        }
    }
    aggregate(mean, results.first(outcome).scenario.trust);
    return mean;
}

} // namespace fedprint
