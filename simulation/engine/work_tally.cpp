#include "simulation/engine/work_tally.h"

namespace fedprint
{

WorkTally::WorkTally(const TrainingSpec& spec, Costs costs, std::int64_t roundsBefore, double meanHeld)
    : m_spec(spec), m_costs(costs), m_roundsBefore(roundsBefore), m_meanHeld(meanHeld)
{
}

void WorkTally::beginRound(const RoundPlan& plan)
{
    m_latest = 0;
    for (const Member& member : plan.cohort) {
        m_latest += static_cast<double>(member.steps * std::min(m_spec.batchSize, member.samples)) * m_costs.sample;
        m_held += static_cast<double>(member.samples);
        ++m_members;
    }
    m_begun += m_latest;
    ++m_roundsBegun;
}

double WorkTally::fraction(double round, double evaluation, double measurements)
{
    const std::int64_t rounds = m_spec.rounds - m_roundsBefore;
    // The clients chosen so far may hold more or less than those to come.
    const double luck = m_spec.localSteps || m_held == 0 ? 1 : m_meanHeld * m_members / m_held;
    const double usualRound = m_roundsBegun > 0 ? m_begun / static_cast<double>(m_roundsBegun) * luck : 0;
    // The last round is always evaluated.
    const std::int64_t evaluations =
        1 + std::max<std::int64_t>(0, (m_spec.rounds - 1) / m_spec.evalEvery - m_roundsBefore / m_spec.evalEvery);
    const double total = m_begun + usualRound * static_cast<double>(rounds - m_roundsBegun) +
                         static_cast<double>(evaluations) * m_costs.evaluation + m_costs.measurements;
    const double done = m_begun - (1 - round) * m_latest + (m_evaluationsDone + evaluation) * m_costs.evaluation +
                        measurements * m_costs.measurements;
    const double before = static_cast<double>(m_roundsBefore) / static_cast<double>(m_spec.rounds);
    m_shown = std::max(m_shown, before + (1 - before) * (total > 0 ? std::min(done / total, 1.0) : 0));
    return m_shown;
}

} // namespace fedprint
