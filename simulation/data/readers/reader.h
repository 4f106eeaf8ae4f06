#pragma once

#include "simulation/base/file_reading.h"
#include "simulation/data/readers/file_set.h"
#include "simulation/data/readers/image.h"
#include "simulation/trace/model_library.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace fedprint
{

constexpr std::size_t MostClasses = 25000;
/// The owner of a test sample that belongs to no client.
constexpr std::int32_t NoOwner = -1;

/// Takes the samples that were chosen for training and testing. `sample` is an index into Contents::labels.
class SampleSink
{
public:
    virtual ~SampleSink() = default;

    virtual bool wants(std::size_t sample) const = 0;

    /// Gives the side that the images will be fitted to.
    virtual std::int64_t beginImages(std::int64_t channels, std::int64_t ownSide, double bytesPerSample) = 0;
    /// Ignores a sample that is not wanted. Several threads may call it at once.
    virtual void putImage(std::size_t sample, const ImageView& image) = 0;

    virtual void beginTable(std::int64_t features, double bytesPerSample) = 0;
    /// Where a wanted row goes, filled with zeros. NaN stands for a missing value.
    virtual float* rowFor(std::size_t sample) = 0;

    /// What the model reads, for a reader that has texts to turn into rows of tokens.
    virtual TokenFormat tokenFormat() const = 0;

    /// Leaves out a wanted sample that turned out to be unreadable.
    virtual void drop(std::size_t sample) = 0;
    /// For what shows only once the samples are read.
    virtual FileReading& reading() = 0;
    virtual void addRemark(std::string remark) = 0;
};

/// What a dataset's files hold, before it is split and capped.
struct Contents {
    std::vector<std::string> classNames;
    std::vector<std::int32_t> labels;
    std::vector<float> targets; ///< By sample, for regression; else empty.
    std::vector<bool> heldOut;  ///< By sample; all alike, or empty, when the files do not come split.
    std::vector<std::string> ownerNames;
    std::vector<std::int32_t> owners; ///< By sample; or empty.
    std::vector<std::string> remarks;
    bool namedClasses = false; ///< People wrote the labels, so the training and test files may spell them differently.
    /// The slow part. It may refer to the file set.
    std::function<void(SampleSink&)> readSamples;
};

// Each gives nothing when the files are not of its format, and refuses them when they are but are faulty. Those that
// have choices to make record them in `reading` as they go, so that a refusal can show them.
std::optional<Contents> readIdx(const FileSet& files, const std::string& chosenFile);
std::optional<Contents> readCifar(const FileSet& files);
std::optional<Contents> readLeaf(const FileSet& files);
std::optional<Contents> readNpz(const FileSet& files, const TrainingSpec& spec, FileReading& reading);
std::optional<Contents> readImages(const FileSet& files, const TrainingSpec& spec, FileReading& reading);
std::optional<Contents> readCsv(const FileSet& files, const TrainingSpec& spec, FileReading& reading);

/// Whether a file, named in lower case, is one of several that make a dataset together.
bool isIdxName(const std::string& lowerName);
bool isCifarName(const std::string& lowerName);

/// "0", "1" and so on, up to the largest label.
std::vector<std::string> numberedClasses(const std::vector<std::int32_t>& labels);

} // namespace fedprint
