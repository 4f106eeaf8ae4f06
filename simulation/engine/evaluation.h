#pragma once

#include "simulation/engine/federation/server_state.h"
#include "simulation/engine/workers.h"
#include "simulation/quality/predictions.h"

#include <atomic>
#include <mutex>

namespace fedprint
{

/// Scores a model's outputs for some rows of a split, in every metric that suits the task.
Scores scoresOnRows(const Workload& workload, Split split, std::span<const std::int32_t> rows,
                    std::span<const float> outputs);

/// The outputs for the rows from `first` on, beside their truth.
Predictions predictionsFrom(const Workload& workload, Split split, std::size_t first, std::span<const float> outputs);

/// How one model did on the test set.
struct TestScore {
    std::vector<std::int64_t> correct; ///< By class; empty in regression.
    double lossSum = 0;
    Scores all;
};

struct Evaluated {
    std::vector<TestScore> scores; ///< For each model.
    double accuracy = 0;           ///< The models' mean, as is the loss.
    double loss = 0;
    Scores mean; ///< Of every metric that all the models have.
};

/// Tests models on the pool, from the moment it is made.
class Evaluation
{
public:
    Evaluation(Workers& workers, std::vector<SharedValues> models, int priority);

    double fractionDone() const;
    Evaluated finish(const std::function<void()>& tick);

private:
    /// A model's outputs are held only from its first piece to its last, since there may be thousands of models.
    struct Test {
        std::once_flag allocated;
        std::vector<float> outputs;
        std::atomic<std::size_t> rowsDone = 0;
        TestScore score;
    };

    void testPiece(int slot, std::size_t model, std::size_t first, std::size_t count);
    TestScore scoreOf(const Predictions& predictions) const;

    Workers& m_workers;
    std::vector<SharedValues> m_models;
    std::size_t m_piece;
    std::vector<Test> m_tests; ///< By model.
    TaskGroup m_tasks;
};

} // namespace fedprint
