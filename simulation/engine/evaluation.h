#pragma once

#include "simulation/engine/federation/server_state.h"
#include "simulation/engine/workers.h"

namespace fedprint
{

double crossEntropy(std::span<const float> logits, std::int32_t label);

inline std::int32_t predictedClass(std::span<const float> logits)
{
    return static_cast<std::int32_t>(std::ranges::max_element(logits) - logits.begin());
}

/// How one model did on the test set.
struct TestScore {
    std::vector<std::int64_t> correct; ///< By class.
    double lossSum = 0;
};

struct Evaluated {
    std::vector<TestScore> scores; ///< For each model.
    double accuracy = 0;           ///< The models' mean, as is the loss.
    double loss = 0;
};

/// Tests models on the pool, from the moment it is made.
class Evaluation
{
public:
    Evaluation(Workers& workers, std::vector<SharedValues> models, int priority);

    Evaluated finish(const std::function<void()>& tick);

private:
    void testPiece(int slot, std::size_t model, std::size_t first, std::size_t count);

    Workers& m_workers;
    std::vector<SharedValues> m_models;
    std::size_t m_piece;
    std::vector<std::vector<TestScore>> m_pieces; ///< By model.
    TaskGroup m_tasks;
};

} // namespace fedprint
