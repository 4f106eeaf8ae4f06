#include "simulation/data/dataset.h"

#include "simulation/base/text.h"
#include "simulation/data/readers/content_hash.h"
#include "simulation/data/readers/reader.h"
#include "simulation/data/shared_results.h"
#include "simulation/data/shuffle.h"
#include "simulation/data/store.h"
#include "simulation/trace/known_datasets.h"

#include <array>
#include <atomic>
#include <thread>

namespace fedprint
{
namespace
{

constexpr double TrainingShare = 0.7;

/// Empty if `all` is.
template <typename Item>
std::vector<Item> chosenOf(const std::vector<Item>& all, const std::vector<std::size_t>& samples)
{
    std::vector<Item> chosen;
    if (!all.empty())
        std::ranges::transform(samples, std::back_inserter(chosen), [&all](std::size_t sample) { return all[sample]; });
    return chosen;
}

/// A dataset's files, and which of their samples train and which test.
class OpenDataset
{
public:
    OpenDataset(const std::filesystem::path& path, FileSet files, const TrainingSpec& spec) : m_files(std::move(files))
    {
        m_contents = readContents(path, spec);
        const KnownDataset* known = findKnownDataset(spec.dataset);
        if (known && known->classNames.size() == m_contents.classNames.size() && m_contents.classNames.front() == "0")
            m_contents.classNames = known->classNames;
        if (m_contents.classNames.size() > MostClasses)
            refuseDataset(fill(Text::tr("%1 has more than the limit of %2 classes."), name(), MostClasses));
        if (spec.task == LearningTask::Regression && m_contents.targets.empty())
            throw InputError(
                fill(Text::tr("training.task: the labels of %1 are classes, not numbers to predict."), name()),
                "training.task");
        if (m_contents.targets.empty() &&
            std::ranges::adjacent_find(m_contents.labels, std::not_equal_to()) == m_contents.labels.end())
            refuseDataset(fill(Text::tr("%1 needs samples of at least two classes."), name()));
        noteLoneSamples();
        separateTestSet();
        if (spec.samples && *spec.samples < std::ssize(m_train))
            capTrainingSet(*spec.samples);
    }
    OpenDataset(const OpenDataset&) = delete;
    OpenDataset& operator=(const OpenDataset&) = delete;

    const std::string& name() const { return m_files.name(); }
    const Contents& contents() const { return m_contents; }
    const std::vector<std::size_t>& train() const { return m_train; }
    const std::vector<std::size_t>& test() const { return m_test; }

    void describe(DatasetLabels& labels) const
    {
        labels.classNames = m_contents.classNames;
        labels.notes = m_contents.notes;
        labels.trainLabels = chosenOf(m_contents.labels, m_train);
        labels.testLabels = chosenOf(m_contents.labels, m_test);
        labels.trainOwners = chosenOf(m_contents.owners, m_train);
        labels.trainTargets = chosenOf(m_contents.targets, m_train);
        labels.testTargets = chosenOf(m_contents.targets, m_test);
        labels.ownerNames = m_contents.ownerNames;
    }

private:
    Contents readContents(const std::filesystem::path& path, const TrainingSpec& spec)
    {
        const std::string chosen = lowered(path.filename().string());
        if (auto archive = loneArchive(path))
            m_files = FileSet::ofArchive(*archive, m_files.stop());
        std::optional<Contents> contents = isCifarName(chosen) ? std::nullopt : readIdx(m_files, chosen);
        if (!contents)
            contents = readNpz(m_files, spec);
        for (const auto reader : {readCifar, readImageFolders, readLeaf}) {
            if (!contents)
                contents = reader(m_files);
        }
        const auto isOtherKind = [](const std::string& file) {
            return isImageName(file) || file.ends_with(".json") || file.ends_with(".npy");
        };
        if (!contents && !(m_files.entries().size() == 1 && isOtherKind(m_files.entries().front().lowerName())))
            contents = readCsv(m_files, spec);
        if (!contents)
            refuseDataset(fill(Text::tr("%1 holds no dataset. Fedprint reads a folder of images for each of two or "
                                        "more classes, IDX, CIFAR binary, LEAF JSON, MedMNIST .npz and CSV tables."),
                               name()));
        return std::move(*contents);
    }

    /// The path if it is an archive, or the one archive in a folder that holds nothing else but its notes.
    std::optional<std::filesystem::path> loneArchive(const std::filesystem::path& path) const
    {
        if (std::error_code error; !std::filesystem::is_directory(path, error))
            return FileSet::isArchive(path) ? std::optional(path) : std::nullopt;
        std::optional<std::filesystem::path> only;
        for (const FileEntry& entry : m_files.entries()) {
            const std::string file = entry.lowerName();
            if (entry.isHidden() || file.starts_with("readme") || file.starts_with("licen"))
                continue;
            if (only || !FileSet::isArchive(path / entry.path))
                return std::nullopt;
            only = path / entry.path;
        }
        return only;
    }

    std::vector<std::vector<std::size_t>> shuffledByClass(const std::vector<std::size_t>& samples,
                                                          Purpose purpose) const
    {
        std::vector<std::vector<std::size_t>> byClass(m_contents.classNames.size());
        for (const std::size_t sample : samples)
            byClass[m_contents.labels[sample]].push_back(sample);
        // The same for every seed, so that runs are tested alike and share what is computed from the samples.
        Rng rng = streamFor(0, purpose);
        for (auto& members : byClass)
            portableShuffle(members, rng);
        return byClass;
    }

    /// A class of one is most often a misspelt label or a misplaced file.
    void noteLoneSamples()
    {
        std::vector<std::size_t> counts(m_contents.classNames.size());
        for (const std::int32_t label : m_contents.labels)
            ++counts[label];
        if (const auto first = std::ranges::find(counts, 1U); first != counts.end())
            m_contents.notes.push_back(fill(Text::tr("Classes with only one sample: %1, such as \"%2\"."),
                                            std::ranges::count(counts, 1U),
                                            m_contents.classNames[first - counts.begin()]));
    }

    void separateTestSet()
    {
        m_contents.heldOut.resize(m_contents.labels.size());
        for (std::size_t sample = 0; sample < m_contents.labels.size(); ++sample)
            (m_contents.heldOut[sample] ? m_test : m_train).push_back(sample);
        if (!m_train.empty() && !m_test.empty())
            return;

        const auto byClass = shuffledByClass(m_train.empty() ? m_test : m_train, Purpose::Split);
        m_train.clear();
        m_test.clear();
        for (const auto& members : byClass) {
            const auto cut = members.begin() + std::llround(TrainingShare * static_cast<double>(members.size()) + 1e-9);
            m_train.insert(m_train.end(), members.begin(), cut);
            m_test.insert(m_test.end(), cut, members.end());
        }
        if (m_test.empty())
            refuseDataset(fill(Text::tr("%1 has too few samples of each class to keep some for testing."), name()));
        std::ranges::sort(m_train);
        std::ranges::sort(m_test);
        m_contents.notes.push_back(fill(Text::tr("The data was split 70/30 by class: %1 samples for training and %2 "
                                                 "for testing."),
                                        m_train.size(), m_test.size()));
    }

    /// Keeps the classes in proportion, and a smaller cap's samples within a larger one's.
    void capTrainingSet(std::int64_t cap)
    {
        std::vector<std::pair<double, std::size_t>> ranked;
        for (const auto& members : shuffledByClass(m_train, Purpose::Subset)) {
            for (std::size_t rank = 0; rank < members.size(); ++rank)
                ranked.emplace_back((static_cast<double>(rank) + 0.5) / static_cast<double>(members.size()),
                                    members[rank]);
        }
        std::nth_element(ranked.begin(), ranked.begin() + cap, ranked.end());
        m_train.resize(cap);
        std::transform(ranked.begin(), ranked.begin() + cap, m_train.begin(), [](auto pair) { return pair.second; });
        std::ranges::sort(m_train);
    }

    FileSet m_files;
    Contents m_contents;
    std::vector<std::size_t> m_train;
    std::vector<std::size_t> m_test;
};

class DatasetFiller : public SampleSink
{
public:
    DatasetFiller(Dataset& data, const OpenDataset& source, const TrainingSpec& spec, std::stop_token stop,
                  LoadProgress progress)
        : m_data(data), m_source(source), m_spec(spec), m_stop(std::move(stop)), m_progress(std::move(progress)),
          m_places(source.contents().labels.size())
    {
        for (std::size_t index = 0; index < source.train().size(); ++index)
            m_places[source.train()[index]] = {&data.train, index};
        for (std::size_t index = 0; index < source.test().size(); ++index)
            m_places[source.test()[index]] = {&data.test, index};
    }

    bool wants(std::size_t sample) const override { return m_places[sample].samples != nullptr; }

    std::int64_t beginImages(std::int64_t channels, std::int64_t ownSide, double bytesPerSample) override
    {
        m_data.side = imageSideFor(m_spec, ownSide);
        allocate(&Samples::pixels, channels, bytesPerSample);
        return m_data.side;
    }

    void putImage(std::size_t sample, const ImageView& image) override
    {
        if (wants(sample))
            fitToSquare(image, m_data.side, placeOf(&Samples::pixels, sample));
    }

    void beginTable(std::int64_t features, double bytesPerSample) override
    {
        allocate(&Samples::values, features, bytesPerSample);
    }

    float* rowFor(std::size_t sample) override { return placeOf(&Samples::values, sample); }
    TokenFormat tokenFormat() const override { return tokenFormatOf(m_spec); }
    void addNote(std::string note) override { m_data.notes.push_back(std::move(note)); }

private:
    struct Place {
        Samples* samples = nullptr;
        std::size_t index = 0;
    };

    double total() const { return static_cast<double>(m_source.train().size() + m_source.test().size()); }

    template <typename Value>
    void allocate(std::vector<Value> Samples::*member, std::int64_t channels, double bytesPerSample)
    {
        m_data.channels = channels;
        m_data.bytesPerSample = bytesPerSample;
        const double side = std::max(1.0, static_cast<double>(m_data.side));
        checkDecodedSize(m_source.name(), total() * side * side * static_cast<double>(channels * sizeof(Value)));
        for (auto [values, count] : {std::pair(&(m_data.train.*member), m_source.train().size()),
                                     std::pair(&(m_data.test.*member), m_source.test().size())}) {
            const std::size_t size = count * m_data.valuesPerSample();
            // In steps, since clearing gigabytes takes seconds.
            for (values->reserve(size); values->size() < size; checkStop(m_stop))
                values->resize(std::min(size, values->size() + (std::size_t{1} << 24)));
        }
    }

    template <typename Value>
    Value* placeOf(std::vector<Value> Samples::*member, std::size_t sample)
    {
        checkStop(m_stop);
        const double fraction = static_cast<double>(++m_filled) / total();
        if (m_progress && std::this_thread::get_id() == m_caller && fraction >= m_reported + 0.01)
            m_progress(m_reported = fraction);
        const Place& place = m_places[sample];
        return (place.samples->*member).data() + place.index * m_data.valuesPerSample();
    }

    Dataset& m_data;
    const OpenDataset& m_source;
    const TrainingSpec& m_spec;
    std::stop_token m_stop;
    LoadProgress m_progress;
    std::vector<Place> m_places;
    std::thread::id m_caller = std::this_thread::get_id();
    std::atomic<std::size_t> m_filled = 0;
    double m_reported = 0;
};

/// Grey pictures saved as colour need only one channel.
void mergeGreyChannels(Dataset& data)
{
    const auto isGrey = [](const std::vector<std::uint8_t>& pixels) {
        for (std::size_t at = 0; at < pixels.size(); at += 3) {
            if (pixels[at] != pixels[at + 1] || pixels[at] != pixels[at + 2])
                return false;
        }
        return true;
    };
    if (data.channels != 3 || !isGrey(data.train.pixels) || !isGrey(data.test.pixels))
        return;
    data.channels = 1;
    for (std::vector<std::uint8_t>* pixels : {&data.train.pixels, &data.test.pixels}) {
        for (std::size_t at = 0; at < pixels->size() / 3; ++at)
            (*pixels)[at] = (*pixels)[3 * at];
        pixels->resize(pixels->size() / 3);
        pixels->shrink_to_fit();
    }
}

void measurePixels(Dataset& data, const std::stop_token& stop)
{
    // Fixed-size runs of whole pixels let the compiler use vector instructions.
    constexpr std::size_t Lanes = 48;
    constexpr std::size_t Block = Lanes * 60000;
    const std::vector<std::uint8_t>& pixels = data.train.pixels;
    std::array<double, 3> sums{};
    std::array<double, 3> squares{};
    for (std::size_t start = 0; start < pixels.size(); start += Block) {
        checkStop(stop);
        std::array<std::uint32_t, Lanes> laneSums{};
        std::array<std::uint32_t, Lanes> laneSquares{};
        const auto add = [&](std::size_t lane, std::uint16_t value) {
            laneSums[lane] += value;
            laneSquares[lane] += static_cast<std::uint16_t>(value * value);
        };
        const std::size_t end = std::min(pixels.size(), start + Block);
        std::size_t at = start;
        for (; at + Lanes <= end; at += Lanes) {
            std::array<std::uint8_t, Lanes> run{};
            std::copy_n(pixels.data() + at, Lanes, run.begin());
            for (std::size_t lane = 0; lane < Lanes; ++lane)
                add(lane, run[lane]);
        }
        for (std::size_t lane = 0; at + lane < end; ++lane)
            add(lane, pixels[at + lane]);
        for (std::size_t lane = 0; lane < Lanes; ++lane) {
            sums[lane % data.channels] += laneSums[lane];
            squares[lane % data.channels] += laneSquares[lane];
        }
    }
    const double count = static_cast<double>(pixels.size()) / static_cast<double>(data.channels);
    for (std::int64_t channel = 0; channel < data.channels; ++channel) {
        const double mean = sums[channel] / count;
        const double variance = squares[channel] / count - mean * mean;
        data.mean.push_back(static_cast<float>(mean / 255));
        data.deviation.push_back(variance > 1e-6 ? static_cast<float>(std::sqrt(variance) / 255) : 1.0F);
    }
}

/// By the training rows' mean and deviation. A missing value becomes the mean.
void standardiseTable(Dataset& data)
{
    struct Moments {
        double count = 0;
        double mean = 0;
        double squares = 0;
    };
    std::vector<Moments> columns(data.channels);
    for (auto value = data.train.values.begin(); value != data.train.values.end();) {
        for (Moments& column : columns) {
            const double number = *value++;
            if (std::isnan(number))
                continue;
            const double step = number - column.mean;
            column.mean += step / ++column.count;
            column.squares += step * (number - column.mean);
        }
    }
    std::vector<double> scales;
    for (const Moments& column : columns)
        scales.push_back(column.squares > 0 ? 1 / std::sqrt(column.squares / column.count) : 0);
    std::size_t missing = 0;
    for (std::vector<float>* values : {&data.train.values, &data.test.values}) {
        for (auto value = values->begin(); value != values->end();) {
            for (std::size_t column = 0; column < columns.size(); ++column, ++value) {
                missing += std::isnan(*value) ? 1 : 0;
                const double standard = std::isnan(*value) ? 0 : (*value - columns[column].mean) * scales[column];
                *value = static_cast<float>(std::clamp(standard, -1e6, 1e6));
            }
        }
    }
    if (missing > 0)
        data.notes.push_back(fill(Text::tr("Missing values replaced by their column's mean: %1."), missing));
}

void requireTokens(const Dataset& data, TokenFormat format, const std::string& name)
{
    // Floats hold whole numbers exactly up to 2²⁴.
    const double limit = format.vocabulary > 0 ? static_cast<double>(format.vocabulary) : 0x1p24;
    for (const Samples* samples : {&data.train, &data.test})
        for (const float value : samples->values)
            if (!(value >= 0 && value < limit && value == std::floor(value)))
                refuseDataset(fill(Text::tr("%1 holds the value %2, and the model reads tokens from 0 to %3."), name,
                                   value, limit - 1));
}

std::string hashOf(const Dataset& data)
{
    ContentHash hash;
    hash.add(std::array<std::int64_t, 4>{data.channels, data.side, std::ssize(data.ownerNames),
                                         std::ssize(data.classNames)});
    for (const std::string& name : data.classNames)
        hash.add(name);
    for (const auto* indices : {&data.trainLabels, &data.testLabels, &data.trainOwners})
        hash.add(*indices);
    if (data.isRegression()) {
        hash.add(data.trainTargets);
        hash.add(data.testTargets);
    }
    for (const Samples* samples : {&data.train, &data.test}) {
        hash.add(samples->pixels);
        hash.add(samples->values);
    }
    return hash.hex();
}

std::string labelsKey(const FileSet& files, const TrainingSpec& spec)
{
    return joined({files.stamp(), spec.dataset, spec.labelColumn, spec.clientColumn, spec.ignoreColumns,
                   spec.columnRoles,
                   fill("%1 %2 %3 %4", spec.samples.value_or(-1), spec.headerRow.value_or(-1),
                        static_cast<int>(spec.task), static_cast<int>(spec.layout))},
                  "\n");
}

} // namespace

std::shared_ptr<const Dataset> loadDataset(const TrainingSpec& spec, const std::stop_token& stop,
                                           const LoadProgress& progress)
{
    static SharedResults<Dataset> datasets;
    const std::filesystem::path path = datasetPath(spec.dataset);
    FileSet files = FileSet::ofDataset(path, stop);
    const TokenFormat tokens = tokenFormatOf(spec);
    // The sides that a small and a large image would get cover all that the size and the model can change.
    const std::string key =
        fill("%1 %2 %3 %4 ", imageSideFor(spec, 0), imageSideFor(spec, 1000), tokens.length, tokens.vocabulary) +
        labelsKey(files, spec);
    return datasets.get(key, stop, [&] {
        const OpenDataset source(path, std::move(files), spec);
        const auto data = std::make_shared<Dataset>();
        source.describe(*data);
        DatasetFiller filler(*data, source, spec, stop, progress);
        source.contents().readSamples(filler);
        if (data->isTable() && tokens.length > 0) {
            requireTokens(*data, tokens, source.name());
        } else if (data->isTable()) {
            standardiseTable(*data);
        } else {
            mergeGreyChannels(*data);
            measurePixels(*data, stop);
        }
        data->hash = hashOf(*data);
        return data;
    });
}

std::shared_ptr<const DatasetLabels> loadLabels(const TrainingSpec& spec, const std::stop_token& stop)
{
    static SharedResults<DatasetLabels> labelSets;
    const std::filesystem::path path = datasetPath(spec.dataset);
    FileSet files = FileSet::ofDataset(path, stop);
    return labelSets.get(labelsKey(files, spec), stop, [&] {
        const auto labels = std::make_shared<DatasetLabels>();
        OpenDataset(path, std::move(files), spec).describe(*labels);
        return labels;
    });
}

} // namespace fedprint
