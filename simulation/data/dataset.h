#pragma once

#include "simulation/base/file_reading.h"
#include "simulation/graph/architecture.h"
#include "simulation/scenario/training_spec.h"

#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

namespace fedprint
{

/// All that a partition or a preview needs. The test split and the `training.samples` cap do not depend on the seed.
struct DatasetLabels {
    std::vector<std::string> classNames;
    std::vector<std::int32_t> trainLabels; ///< Indices into classNames.
    std::vector<std::int32_t> testLabels;
    /// For regression, the numbers to predict, in the file's unit. The classes are then ranges of about equal size,
    /// which only splits and charts use.
    std::vector<float> trainTargets;
    std::vector<float> testTargets;
    std::vector<std::string> ownerNames;   ///< The natural clients; empty when the data has none.
    std::vector<std::int32_t> trainOwners; ///< For each training sample, an index into ownerNames; or empty.
    std::vector<std::int32_t> testOwners;  ///< Likewise, or negative for a sample that belongs to none.
    std::int64_t unreadable = 0;           ///< Training samples that were chosen, and then could not be decoded.
    FileReading reading;
    std::vector<std::string> remarks; ///< What was done with the samples, such as how they were split.

    /// What the user should know of a run on the data: the reading's guesses, what it left out, and the remarks.
    std::vector<std::string> notes() const;
    bool isRegression() const { return !trainTargets.empty(); }
    /// What the model's last layer must give for a sample.
    std::int64_t outputs() const { return isRegression() ? 1 : std::ssize(classNames); }
};

/// The samples of one split, one after another. Just one of the two is filled.
struct Samples {
    std::vector<std::uint8_t> pixels; ///< Row by row with the channels interleaved (NHWC).
    std::vector<float> values;        ///< A table's rows, already standardised; or tokens, if the model reads those.
};

struct Dataset : DatasetLabels {
    std::int64_t channels = 1; ///< 1 or 3 for images; a table's number of features.
    std::int64_t side = 0;     ///< Images are square; 0 for a table.
    Samples train;
    Samples test;
    std::vector<float> mean;      ///< By channel, of the training pixels scaled to 0..1; empty for a table.
    std::vector<float> deviation; ///< Likewise, and never 0.
    double bytesPerSample = 0;    ///< As stored, before resizing: what centralised training would upload.
    std::string hash;             ///< Of everything that training sees, in hexadecimal.

    bool isTable() const { return side == 0; }
    InputShape shape() const { return isTable() ? InputShape{1, 1, channels} : InputShape{channels, side, side}; }
    std::int64_t valuesPerSample() const { return isTable() ? channels : channels * side * side; }
};

/// Receives a fraction from 0 to 1, on the calling thread.
using LoadProgress = std::function<void(double)>;

/// Reads `spec.dataset`, a known name or a path, as the reading's settings, `samples`, `imageSize` and `model` ask.
/// Runs on any thread share one copy, and the last one used is kept. Throws InputError, which is a MisreadError once
/// the files are found, or Cancelled within a second.
std::shared_ptr<const Dataset> loadDataset(const TrainingSpec& spec, const std::stop_token& stop = {},
                                           const LoadProgress& progress = {});

/// The same labels without decoding any image, and remembered likewise.
std::shared_ptr<const DatasetLabels> loadLabels(const TrainingSpec& spec, const std::stop_token& stop = {});

} // namespace fedprint
