#pragma once

#include "simulation/quality/metric.h"
#include "simulation/scenario/figures.h"
#include "simulation/trace/request.h"

#include <map>
#include <string>
#include <vector>

namespace fedprint
{

/// What one client did in one round, or what each of several like clients did.
struct Work {
    static constexpr std::int64_t Anyone = -1; ///< `clients` of them, spread over the groups by share.
    static constexpr std::int64_t Server = -2; ///< Centralised training.

    std::int64_t client = Anyone;
    double clients = 1;
    double samples = 0; ///< Samples trained on, every epoch counted.
    double steps = 0;   ///< Optimiser steps.
    double bytesDown = 0;
    double bytesUp = 0;
    double share = 1;    ///< The part of its planned training that it got through; the figures above are what it did.
    bool wasted = false; ///< It dropped out or missed the deadline, so its update was not used.
    std::optional<double> seconds; ///< Its own time, from a run record. It goes before the round's.

    bool operator==(const Work&) const = default;
};

struct Round {
    std::int64_t repeats = 1; ///< This many like rounds in a row; the scores are those after the last.
    std::vector<Work> work;
    std::optional<double> accuracy;
    std::optional<double> loss;
    std::optional<double> seconds; ///< The device's own time for one round, in an imported or published trace.
    std::optional<double> epsilon; ///< Privacy spent so far.
    bool idle = false;             ///< No update arrived, so the model stayed as it was.
    Scores otherScores;            ///< The metrics other than accuracy and loss, which the file keeps apart.
    std::vector<Work> evaluations; ///< The clients' testing after the round, from a run record.

    bool operator==(const Round&) const = default;

    bool tested() const { return accuracy || loss || !otherScores.empty(); }
    std::optional<double> score(std::string_view metric) const;
    Scores scores() const;
    /// Replaces all of them, accuracy and loss included.
    void setScores(Scores all);
};

/// A client that the data or a record names.
struct NamedClient {
    std::string name;
    std::string site = {}; ///< The fleet's group that it belongs to, if that is not its own name.
    double samples = 0;    ///< Its own training samples; 0 if unknown.

    bool operator==(const NamedClient&) const = default;
};

struct DataFacts {
    std::vector<std::string> classNames;
    std::vector<std::vector<std::int64_t>> classCounts; ///< By client, then class; empty when nothing was partitioned.
    double trainSamples = 0;
    double testSamples = 0;
    double bytesPerSample = 0;  ///< Raw, as centralised training would upload it.
    std::int64_t imageSize = 0; ///< 0 for a table.
    std::vector<NamedClient> clients =
        {};                  ///< The first clients, in order. When centralised, those whose data was pooled.
    bool regression = false; ///< The model predicts a number, and the classes are only ranges of it.
    Scores trivialScores;    ///< What the majority class or the mean scores on the test set.

    bool operator==(const DataFacts&) const = default;
};

/// How the model that a client ends with did on that client's own test samples.
struct OwnTest {
    std::int64_t samples = 0;
    std::map<std::string, double, std::less<>> scores = {}; ///< By metric.

    bool operator==(const OwnTest&) const = default;
};

/// What the trust score measures on the final model.
struct Measurements {
    /// `clever`, `importance_cv`, `adversarial_accuracy` and `membership_auc`.
    std::map<std::string, double, std::less<>> values;
    std::map<std::string, std::string, std::less<>> failures; ///< Why a value is missing, by the same names.
    std::vector<double> clientAccuracy;                       ///< For each client that holds data, in order.
    std::vector<float> importance;                            ///< Row by row, summed over channels; for display.
    std::int64_t importanceWidth = 0;
    std::vector<OwnTest> ownTests = {}; ///< Like DataFacts::clients; empty if the test samples belong to no client.

    bool operator==(const Measurements&) const = default;
};

/// Hashes of the bytes of the files that training read, by the key of the setting that names each.
using ContentHashes = std::map<std::string, std::string>;

/// Which parts of the work a run record states itself.
struct StatedWork {
    bool clients = false;
    bool samples = false;
    bool bytesDown = false;
    bool bytesUp = false;
    bool totals = false;
    std::vector<std::string> hardware;

    bool operator==(const StatedWork&) const = default;
};

enum class Ending { Complete, Diverged, Stopped };

/// The work that training did and what it achieved: never host seconds or grams. `request.spec.source` says
/// whether it was simulated, estimated, imported or published.
struct Trace {
    TrainingRequest request;
    ModelFacts model;
    DataFacts data;
    std::vector<Round> rounds;
    Measurements measured;
    Ending ending = Ending::Complete; ///< Stopped: ended early on request, as a carbon budget does.
    std::vector<std::string> notes;   ///< What the user should know: samples left out, a split topped up.
    std::string origin;               ///< The engine and its versions, the imported file, or the citation.
    ContentHashes contentHashes;      ///< Empty in traces of format version 1.
    std::vector<Metric> ownMetrics;   ///< Those of an imported run's metrics that are not among knownMetrics().
    StatedWork stated;

    bool operator==(const Trace&) const = default;

    std::int64_t roundCount() const
    {
        std::int64_t count = 0;
        for (const Round& round : rounds)
            count += round.repeats;
        return count;
    }
};

} // namespace fedprint
