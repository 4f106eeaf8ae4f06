#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

// The formulas of the metrics. Each agrees with scikit-learn's function of the name given beside it.
namespace fedprint
{

/// What a model put out for some rows, beside the truth. There is at least one row.
struct Predictions {
    std::span<const float> outputs;       ///< For each row, a logit for each class, or one predicted value.
    std::span<const std::int32_t> labels; ///< Ignored in regression.
    std::span<const float> targets;       ///< On the scale of the outputs; empty in classification.
    double targetUnit = 1;                ///< What a difference of 1 in those is worth in the data's own unit.

    bool regression() const { return !targets.empty(); }
    std::size_t rows() const { return regression() ? targets.size() : labels.size(); }
    std::size_t width() const { return outputs.size() / rows(); }
    std::span<const float> row(std::size_t index) const { return outputs.subspan(index * width(), width()); }
};

inline std::int32_t predictedClass(std::span<const float> logits)
{
    return static_cast<std::int32_t>(std::ranges::max_element(logits) - logits.begin());
}

double crossEntropy(std::span<const float> logits, std::int32_t label);

/// What training minimises, for one row: the cross-entropy, or the squared error on the scale of the outputs.
double lossOfRow(const Predictions& predictions, std::size_t row);

namespace formulas
{

std::optional<double> accuracy(const Predictions& predictions);         ///< accuracy_score
std::optional<double> balancedAccuracy(const Predictions& predictions); ///< balanced_accuracy_score
std::optional<double> macroF1(const Predictions& predictions);          ///< f1_score, with average="macro"
/// roc_auc_score, with multi_class="ovr", over the classes that the rows hold. It needs two.
std::optional<double> auc(const Predictions& predictions);
std::optional<double> loss(const Predictions& predictions); ///< log_loss, or mean_squared_error
std::optional<double> rmse(const Predictions& predictions); ///< root_mean_squared_error
std::optional<double> mae(const Predictions& predictions);  ///< mean_absolute_error
std::optional<double> r2(const Predictions& predictions);   ///< r2_score. It needs targets that differ.

} // namespace formulas
} // namespace fedprint
