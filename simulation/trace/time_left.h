#pragma once

#include <optional>
#include <string>

namespace fedprint
{

/// Turns a run's reports of progress into the seconds that it has left, at the pace of its stage so far.
class TimeLeft
{
public:
    /// `now` is in seconds, from any start.
    std::optional<double> update(const std::string& stage, double fraction, double now)
    {
        // A new stage, or a search's next candidate, has its own pace, and a continued run does not start from 0.
        if (stage != m_stage || fraction < m_fraction / 2) {
            m_stage = stage;
            m_start = now;
            m_startFraction = fraction;
        }
        m_fraction = fraction;
        if (now - m_start <= 0.3 || fraction <= m_startFraction)
            return std::nullopt;
        return (now - m_start) * (1 - fraction) / (fraction - m_startFraction);
    }

private:
    std::string m_stage;
    double m_fraction = 0;
    double m_start = 0;
    double m_startFraction = 0;
};

} // namespace fedprint
