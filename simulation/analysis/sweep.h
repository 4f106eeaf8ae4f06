#pragma once

#include "simulation/scenario/scenario.h"

#include <string_view>

namespace fedprint
{

inline constexpr std::size_t mostCases = 100000;
inline constexpr std::string_view seedSettingKey = "training.seed";

struct Assignment {
    std::string key;
    Value value;

    bool operator==(const Assignment&) const = default;
};

/// How many cases the scenario's sweep has, every seed counted; 1 without a sweep.
double caseCount(const Scenario& scenario);

/// Numbers the cases of a sweep. Seeds vary fastest, so that the cases of one point lie together.
class SweepCases
{
public:
    explicit SweepCases(std::vector<SweepAxis> axes);

    std::size_t count() const { return m_count; }
    std::size_t seeds() const;
    /// The value on each axis of the case with that number.
    std::vector<Assignment> assignments(std::size_t number) const;
    /// How many combinations of training settings there are, and which of them a case has.
    std::size_t trainings() const { return m_trainings; }
    std::size_t trainingOf(std::size_t number) const;

private:
    std::vector<SweepAxis> m_axes;
    std::vector<bool> m_trains; ///< For each axis, whether it is a training setting.
    std::size_t m_trainings = 1;
    std::size_t m_count = 1;
};

} // namespace fedprint
