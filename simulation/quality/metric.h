#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fedprint
{

struct Predictions;

/// Values of metrics, by their ids.
using Scores = std::map<std::string, double, std::less<>>;

/// A measure of a model's quality.
struct Metric {
    enum class Better { Higher, Lower };
    enum class Scale {
        Percent,  ///< From 0 to 1, shown as a percentage.
        Fraction, ///< From 0 to 1, shown as it is.
        Open,
    };
    /// The simulations that record it.
    enum class Tasks { None, Classification, Regression, Both };

    std::string id;    ///< The value of `accounting.metric`.
    std::string label; ///< As a heading: "Balanced accuracy".
    std::string noun;  ///< Within a sentence: "balanced accuracy".
    Better better = Better::Higher;
    Scale scale = Scale::Open;
    Tasks tasks = Tasks::None;
    std::optional<double> (*formula)(const Predictions&) = nullptr;

    bool operator==(const Metric&) const = default;

    bool bounded() const { return scale != Scale::Open; }
    /// Whether grams divided by the score mean anything.
    bool hasCarbonCost() const { return bounded() && better == Better::Higher; }
    bool recordedIn(bool regression) const
    {
        return tasks == Tasks::Both || tasks == (regression ? Tasks::Regression : Tasks::Classification);
    }

    /// The score with the sign that makes more of it better. It is its own inverse.
    double merit(double score) const { return better == Better::Higher ? score : -score; }
    /// The same, where a missing score stays missing and so compares below every other.
    std::optional<double> merit(std::optional<double> score) const
    {
        return score ? std::optional(merit(*score)) : std::nullopt;
    }
};

/// Accuracy comes first.
const std::vector<Metric>& knownMetrics();

/// Null unless it is one of knownMetrics().
const Metric* findMetric(std::string_view id);

/// A metric that an imported file brings, and that is not among the known ones.
Metric ownMetric(const std::string& name, Metric::Better better, Metric::Scale scale = Metric::Scale::Open);

/// Every metric that suits the task and has a finite value on these rows.
Scores scoresOf(const Predictions& predictions);

/// What the best answer that ignores the inputs scores on these rows: the majority class, the mean or the median.
/// `truth.outputs` is not read.
Scores trivialScoresOf(const Predictions& truth);

} // namespace fedprint
