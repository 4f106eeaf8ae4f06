#pragma once

#include "simulation/data/partition.h"
#include "simulation/engine/federation/server_state.h"
#include "simulation/engine/learner/learner.h"
#include "simulation/engine/pool.h"
#include "simulation/engine/weights.h"

#include <filesystem>
#include <mutex>

namespace fedprint
{

using Progress = std::function<void(const std::string& stage, double fraction)>;

/// A request with its data read and shared out, and its model laid out.
class TrainingExperiment
{
public:
    /// Throws InputError or Cancelled.
    TrainingExperiment(TrainingRequest source, RunOptions runOptions, const std::stop_token& stop,
                       const Progress& progress);
    TrainingExperiment(const TrainingExperiment&) = delete;
    TrainingExperiment& operator=(const TrainingExperiment&) = delete;

    const TrainingRequest request;
    const RunOptions options;
    const ContentHashes contentHashes; ///< Taken before the files are read, so that a later change always shows.
    std::shared_ptr<const Dataset> data;
    ClientSplit split; ///< When centralised, one holder of everything.
    Workload whole;    ///< The model on the dataset.
    Workload trained;  ///< The same; or the head on its features, which hold nothing before prepare().

    /// Only the head is trained, and what it reads is computed once for each sample.
    bool headOnly() const { return request.spec.fineTune == FineTune::Head && whole.model.features > 0; }

    /// Does what only a run that trains needs: a trial of an exported model, and the features for a head.
    void prepare(PoolShare& share, const std::stop_token& stop, const Progress& progress);

    /// Before the first round: seeded or from the model's file, then overwritten by `training.weights`.
    std::vector<float> startingState() const { return startingValues(TensorSet::State); }

    /// All that is known before the first round.
    Trace emptyTrace() const;

    /// The same for runs that differ only in their number of rounds.
    std::string cacheKey() const;

private:
    using Features = std::vector<SharedValues>; ///< The training set's and the test set's.

    /// All that decides the arithmetic besides the settings.
    std::string platformAndContent() const;
    std::vector<float> startingValues(TensorSet set) const;
    void standardiseTargets();
    void extractFeatures(PoolShare& share, const std::stop_token& stop, const Progress& progress);
    Features computeFeatures(PoolShare& share, const std::stop_token& stop, const Progress& progress) const;

    std::filesystem::path m_weights;
    std::filesystem::path m_modelFile;
    std::vector<float> m_targets; ///< The training set's, then the test set's.
    std::mutex m_frozenMutex;
    std::optional<std::vector<float>> m_frozen;
    std::shared_ptr<const Features> m_features;
};

} // namespace fedprint
