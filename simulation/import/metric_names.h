#pragma once

#include <string>
#include <string_view>

// What the name of a column or a metric says about its values.
namespace fedprint::importing
{

enum class MetricKind {
    Accuracy,
    Loss,
    Other,   ///< Known to be neither: F1, a time, a standard deviation.
    Unnamed, ///< The name does not say: "FedAvg", "Value".
};

MetricKind metricKind(std::string_view name);
bool namesTraining(std::string_view name);

/// What an accuracy and its loss share: `test_acc` and `test_avg_loss` both give "test".
std::string metricStem(std::string_view name);

} // namespace fedprint::importing
