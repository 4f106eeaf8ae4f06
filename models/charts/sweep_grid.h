#pragma once

#include "simulation/analysis/results.h"

namespace fedprint
{

/// One scenario's outcomes, laid out by the values of its sweep's axes. Seeds are not an axis here.
class SweepGrid
{
public:
    /// For each axis, the index of a value.
    using Place = std::vector<std::size_t>;

    /// The grid that an outcome belongs to.
    SweepGrid(const Results& results, std::size_t outcome);

    /// An axis of numbers is in rising order.
    const std::vector<SweepAxis>& axes() const { return m_axes; }
    std::optional<std::size_t> find(std::string_view key) const;
    bool isNumeric(std::size_t axis) const;

    const std::vector<std::size_t>& outcomes() const { return m_outcomes; }
    std::size_t outcomeAt(const Place& place) const;
    Place placeOf(std::size_t outcome) const;

private:
    std::size_t offsetOf(const Place& place) const;

    const Results& m_results;
    std::vector<SweepAxis> m_axes;
    std::vector<std::size_t> m_outcomes; // The last axis varies fastest.
};

} // namespace fedprint
