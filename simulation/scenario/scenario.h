#pragma once

#include "simulation/scenario/deployment.h"
#include "simulation/scenario/figures.h"
#include "simulation/scenario/training_spec.h"
#include "simulation/scenario/trust_config.h"

#include <memory>
#include <variant>

namespace fedprint
{

struct Trace;

/// A setting's value: unset, a flag, a number (whole ones too), or a text (choices too).
using Value = std::variant<std::monostate, bool, double, std::string>;

/// What a simulation would have supplied.
struct EstimateSpec {
    std::optional<double> parameters;
    std::optional<double> flopsPerSample;
    std::optional<double> samplesPerClient;
    std::optional<double> accuracy;
    std::optional<double> layers;
    std::optional<double> activations;
    std::optional<double> exchangedParameters;
    std::optional<double> extraPasses;
    double extraPassesRange = 4;
    std::optional<double> compressedAccuracy;
    std::optional<double> score; ///< In the metric that `accounting.metric` names.
    bool recordedTimes = true;

    bool operator==(const EstimateSpec&) const = default;
};

struct SweepAxis {
    std::string key;
    std::vector<Value> values;

    bool operator==(const SweepAxis&) const = default;
};

/// Compares entries by their content, since each look-up makes new ones. Suggestions are no part of a scenario.
inline bool operator==(const Figures& one, const Figures& other)
{
    const auto same = [](const auto& left, const auto& right) {
        return left.first == right.first && *left.second == *right.second;
    };
    return std::ranges::equal(one.hardware, other.hardware, same) &&
           std::ranges::equal(one.locations, other.locations, same) &&
           std::ranges::equal(one.euroRates, other.euroRates, same) && one.keptSettings == other.keptSettings;
}

/// Tells a scenario from the others in its study while it is renamed, edited, moved or saved.
enum class ScenarioId : std::uint64_t { None };

struct Scenario {
    std::string name = "Scenario";
    int colour = 0; ///< Index into the palette; it stays with the scenario when others come and go.
    ScenarioId id = ScenarioId::None;
    TrainingSpec training;
    EstimateSpec estimate;
    Deployment deployment;
    TrustConfig trust;
    std::vector<SweepAxis> sweep; ///< Every combination is a case. Repeats are an axis over `training.seed`.
    Figures figures;
    std::shared_ptr<const Trace> recorded; ///< The trace of an imported or published scenario.

    bool operator==(const Scenario&) const = default;
};

} // namespace fedprint
