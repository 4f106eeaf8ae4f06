#pragma once

#include "simulation/engine/federation/planning.h"

namespace fedprint
{

/// How much of a run is done, by the operations of its training, its evaluations and its final measurements. The share
/// then grows at an even pace, from which the time left follows.
class WorkTally
{
public:
    /// In floating-point operations.
    struct Costs {
        double sample = 0;
        double evaluation = 0;
        double measurements = 0;
    };

    /// A continued run has `roundsBefore` behind it. `meanHeld` is the samples of the average client.
    WorkTally(const TrainingSpec& spec, Costs costs, std::int64_t roundsBefore, double meanHeld);

    /// The rounds before it count as trained.
    void beginRound(const RoundPlan& plan);
    void endEvaluation() { ++m_evaluationsDone; }

    /// Given the shares done of the latest round, of the evaluation under way and of the measurements. It never falls.
    double fraction(double round, double evaluation, double measurements = 0);

private:
    TrainingSpec m_spec;
    Costs m_costs;
    std::int64_t m_roundsBefore;
    double m_meanHeld;
    std::int64_t m_roundsBegun = 0;
    double m_begun = 0;  ///< The operations of those rounds.
    double m_latest = 0; ///< Those of the last of them.
    double m_members = 0;
    double m_held = 0; ///< By those members.
    double m_evaluationsDone = 0;
    double m_shown = 0;
};

} // namespace fedprint
