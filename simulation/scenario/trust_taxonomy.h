#pragma once

#include "simulation/scenario/trust_config.h"

#include <optional>
#include <string_view>
#include <vector>

namespace fedprint
{

enum class TrustLevel { Pillar, Notion, Metric };

/// Where a metric's input comes from: the fact sheet, the settings and data split, or a run.
enum class InputKind { Declared, Derived, Measured };

/// How a raw value becomes a score. Up, Down and LogDown run between two bounds that the user may edit.
enum class ScoreRule { Direct, Flag, Complement, Saturating, Grade, Up, Down, LogDown };

// Far beyond any use, and low enough that no sum of weights or span of bounds overflows.
inline constexpr double largestTrustWeight = 1e6;
inline constexpr double largestTrustBound = 1e30;

struct TrustBounds {
    double lower = 0;
    double upper = 1;
};

/// A pillar, notion or metric, declared once. Scoring, the settings, the tables and the Trust view follow from it.
struct TrustNode {
    std::string id; ///< Unique, except that the notion `monitoring` has one metric of the same name.
    std::string label;
    std::string measures;
    std::string advice; ///< One sentence on how to raise a metric.
    InputKind kind = InputKind::Derived;
    ScoreRule rule = ScoreRule::Direct;
    TrustBounds bounds;
    std::string unit;
    double weight = 1;                       ///< Among its siblings, unless a preset says otherwise.
    WeightPreset since = WeightPreset::Feng; ///< It carries no weight in the presets before this one.

    TrustLevel level = TrustLevel::Metric;
    std::size_t index = 0;
    std::optional<std::size_t> parent;
    std::vector<std::size_t> children;

    bool hasBounds() const { return rule == ScoreRule::Up || rule == ScoreRule::Down || rule == ScoreRule::LogDown; }
};

/// Every node, each parent before its children.
const std::vector<TrustNode>& trustNodes();

/// The indices of the seven pillars, in the order of the radar's spokes.
const std::vector<std::size_t>& trustPillars();

/// The first node of that id. Throws std::out_of_range.
const TrustNode& trustNode(std::string_view id);

/// The children of a node, or the pillars.
const std::vector<std::size_t>& trustChildren(std::optional<std::size_t> parent);

/// An only child's weight cannot matter, so it is no setting.
bool hasSiblings(const TrustNode& node);

double presetWeight(const TrustNode& node, WeightPreset preset);
double weightOf(const TrustNode& node, const TrustConfig& config);
TrustBounds boundsOf(const TrustNode& node, const TrustConfig& config);

/// Whether the node and all above it have a weight, so that it can move the score.
bool carriesWeight(const TrustNode& node, const TrustConfig& config);

/// Whether both give every node the same share of its group, and the same bounds.
bool weighAlike(const TrustConfig& one, const TrustConfig& other);

/// Whether a weight or a bound departs from the preset's.
bool isCustom(const TrustConfig& config);

/// For files: the preset's id, or `custom`.
std::string weightsId(const TrustConfig& config);

/// Whether what has not been tested scores 0. Feng et al.'s rules leave it out, which can raise a score.
inline bool untestedEarnsNothing(const TrustConfig& config)
{
    return config.preset == WeightPreset::Safeguards;
}

/// Gives a node `share` of its group's weight; its siblings keep their proportions, and the group its total.
void setShare(TrustConfig& config, const TrustNode& node, double share);

/// The keys of a node's settings: `trust.weight.ID`, `trust.lower.ID` and `trust.upper.ID`.
std::string weightKey(const TrustNode& node);
std::string lowerBoundKey(const TrustNode& node);
std::string upperBoundKey(const TrustNode& node);

/// For files: `pillar`, `notion`, or for a metric `declared`, `derived` or `measured`.
std::string_view kindId(const TrustNode& node);

/// The parent's id; empty for a pillar.
std::string_view parentId(const TrustNode& node);

} // namespace fedprint
