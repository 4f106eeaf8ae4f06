#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// What the name of a column or a metric says about its values.
namespace fedprint::importing
{

/// A name's words in lower case: `valAcc_top1` has val, acc, top and 1.
class Words
{
public:
    explicit Words(std::string_view name);

    bool has(std::initializer_list<std::string_view> any) const;
    /// Whether the words, written end to end, contain one of these.
    bool contains(std::initializer_list<std::string_view> any) const;
    /// Whether the words, written end to end, are one of these.
    bool is(std::initializer_list<std::string_view> any) const;

    const std::vector<std::string>& list() const { return m_words; }
    const std::string& compact() const { return m_compact; }

private:
    std::vector<std::string> m_words;
    std::string m_compact;
};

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
