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

private:
    std::vector<SweepAxis> m_axes;
    std::size_t m_count = 1;
};

} // namespace fedprint
