#pragma once

#include "simulation/quality/metric.h"

#include <optional>
#include <string>
#include <string_view>

// What the name of a column or a metric says about its values.
namespace fedprint::importing
{

enum class MetricKind {
    Accuracy,
    Loss,
    Score,   ///< Another measure of quality: F1, Dice, RMSE.
    Other,   ///< Known to be none of these: a time, a standard deviation.
    Unnamed, ///< The name does not say: "FedAvg", "Value".
};

MetricKind metricKind(std::string_view name);
/// The measure of quality that a name speaks of, other than accuracy and loss.
std::optional<Metric> scoreNamed(std::string_view name);
bool namesTraining(std::string_view name);
/// In a table with a row for each client, the rows that speak for the whole federation.
bool namesServer(std::string_view client);

/// What an accuracy and its loss share: `test_acc` and `test_avg_loss` both give "test".
std::string metricStem(std::string_view name);

} // namespace fedprint::importing
