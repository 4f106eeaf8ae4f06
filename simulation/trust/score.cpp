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
    } else if (!std::isfinite(*reading.value)) {
        item.reason = Text::tr("Its value is not a finite number.");
    } else if (bounds.lower >= bounds.upper) {
        item.reason = fill(Text::tr("%1 must be below %2."), lowerBoundKey(node), upperBoundKey(node));
    } else {
        item.raw = reading.value;
        item.score = scoreBy(node.rule, *reading.value, bounds);
        item.note = reading.note;
        item.modelled = reading.modelled;
    }
}

/// Weighs a group of siblings, and returns their parent's score, coverage and reason.
TrustItem rolledUp(const std::vector<std::size_t>& group, TrustScore& score, const TrustConfig& config)
{
    double whole = 0;
    for (const std::size_t index : group)
        whole += score.items[index].weight = weightOf(*score.items[index].node, config);

    TrustItem parent;
    double available = 0;
    double sum = 0;
    std::vector<std::string> reasons;
    for (const std::size_t index : group) {
        TrustItem& item = score.items[index];
        item.share = whole > 0 ? item.weight / whole : 0;
        parent.coverage += item.weight * item.coverage;
        if (item.score) {
            available += item.weight;
            sum += item.weight * *item.score;
        } else if (item.weight > 0 && std::ranges::find(reasons, item.reason) == reasons.end()) {
            reasons.push_back(item.reason);
        }
    }
    if (available > 0) {
        parent.score = sum / available;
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
        } else {
            const TrustNode* node = item.node;
            item = rolledUp(node->children, score, config);
            item.node = node;
        }
    }
    const TrustItem top = rolledUp(trustPillars(), score, config);
    score.overall = top.score;
    score.coverage = top.coverage;
}

TrustScore trustOf(const Result& result)
{
    TrustInputs inputs = trustInputsOf(result);
    for (const FactSection& section : factSheetOf(result, inputs)) {
        const bool needsRun = section.metric->kind == InputKind::Measured && !inputs.noRun.empty();
        inputs.readings[section.metric->id] =
            needsRun ? Reading{.reason = inputs.noRun}
                     : Reading{section.completeness(), Text::tr("None of its fields applies.")};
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
            } else {
                item = next;
            }
        }
    }
    aggregate(mean, results.first(outcome).scenario.trust);
    return mean;
}

} // namespace fedprint
