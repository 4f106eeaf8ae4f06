#include "simulation/data/dataset.h"

#include "simulation/base/text.h"
#include "simulation/data/open_dataset.h"
#include "simulation/data/readers/content_hash.h"
#include "simulation/data/readers/reading_settings.h"
#include "simulation/data/shared_results.h"
#include "simulation/data/store.h"
#include "simulation/scenario/settings.h"

#include <array>
#include <atomic>
#include <thread>

namespace fedprint
{
namespace
{

class DatasetFiller : public SampleSink
{
public:
    DatasetFiller(Dataset& data, const OpenDataset& source, const TrainingSpec& spec, std::stop_token stop,
                  LoadProgress progress)
        : m_data(data), m_source(source), m_spec(spec), m_stop(std::move(stop)), m_progress(std::move(progress)),
          m_places(source.contents().labels.size())
    {
        for (std::size_t index = 0; index < source.samples().train.size(); ++index)
            m_places[source.samples().train[index]] = {&data.train, index};
        for (std::size_t index = 0; index < source.samples().test.size(); ++index)
            m_places[source.samples().test[index]] = {&data.test, index};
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
    void drop(std::size_t sample) override { m_places[sample].samples = nullptr; }
    FileReading& reading() override { return m_data.reading; }
    void addRemark(std::string remark) override { m_data.remarks.push_back(std::move(remark)); }

    /// Closes the gaps that dropped images left.
    void finish()
    {
        const TestSplit& chosen = m_source.samples();
        const TestSplit kept{keepWanted(chosen.train, m_data.train.pixels),
                             keepWanted(chosen.test, m_data.test.pixels)};
        m_data.unreadable = std::ssize(chosen.train) - std::ssize(kept.train);
        m_source.describe(kept, m_data);
        if (kept.train.empty() || kept.test.empty())
            refuseDataset(fill(Text::tr("%1 has too few readable samples to train and test on."), m_source.name()));
    }

private:
    struct Place {
        Samples* samples = nullptr;
        std::size_t index = 0;
    };

    std::vector<std::size_t> keepWanted(const std::vector<std::size_t>& samples,
                                        std::vector<std::uint8_t>& pixels) const
    {
        const std::size_t size = pixels.size() / samples.size();
        std::vector<std::size_t> kept;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            if (!wants(samples[index]))
                continue;
            if (kept.size() < index)
                std::copy_n(pixels.data() + index * size, size, pixels.data() + kept.size() * size);
            kept.push_back(samples[index]);
        }
        pixels.resize(kept.size() * size);
        return kept;
    }

    double total() const
    {
        return static_cast<double>(m_source.samples().train.size() + m_source.samples().test.size());
    }

    template <typename Value>
    void allocate(std::vector<Value> Samples::*member, std::int64_t channels, double bytesPerSample)
    {
        m_data.channels = channels;
        m_data.bytesPerSample = bytesPerSample;
        const double side = std::max(1.0, static_cast<double>(m_data.side));
        checkDecodedSize(m_source.name(), total() * side * side * static_cast<double>(channels * sizeof(Value)));
        for (auto [values, count] : {std::pair(&(m_data.train.*member), m_source.samples().train.size()),
                                     std::pair(&(m_data.test.*member), m_source.samples().test.size())}) {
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
        const double fraction = std::min(1.0, static_cast<double>(++m_filled) / total());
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
        data.remarks.push_back(fill(Text::tr("Missing values replaced by their column's mean: %1."), missing));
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
    for (const std::string& name : data.ownerNames)
        hash.add(name);
    for (const auto* indices : {&data.trainLabels, &data.testLabels, &data.trainOwners, &data.testOwners})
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
    Scenario holder;
    holder.training = spec;
    std::vector<std::string> parts{files.stamp(), spec.dataset, std::to_string(spec.samples.value_or(-1))};
    for (const char* key : readingKeys)
        parts.push_back(valueText(valueOf(holder, key)));
    return joined(parts, "\n");
}

/// A refusal carries what had been understood until then, so that it can be corrected.
template <typename Data>
std::shared_ptr<const Data> readOrExplain(const std::function<void(Data&)>& read)
{
    const auto data = std::make_shared<Data>();
    try {
        read(*data);
    } catch (const InputError& error) {
        throw MisreadError(InputError(error.what(), error.key().empty() ? "training.dataset" : error.key()),
                           std::move(data->reading));
    }
    return data;
}

void prepareSamples(Dataset& data, TokenFormat tokens, const std::string& name, const std::stop_token& stop)
{
    if (data.isTable() && tokens.length > 0) {
        requireTokens(data, tokens, name);
    } else if (data.isTable()) {
        standardiseTable(data);
    } else {
        mergeGreyChannels(data);
        measurePixels(data, stop);
    }
    data.hash = hashOf(data);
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
        return readOrExplain<Dataset>([&](Dataset& data) {
            const OpenDataset source(path, std::move(files), spec, data);
            DatasetFiller filler(data, source, spec, stop, progress);
            source.contents().readSamples(filler);
            filler.finish();
            prepareSamples(data, tokens, source.name(), stop);
        });
    });
}

std::shared_ptr<const DatasetLabels> loadLabels(const TrainingSpec& spec, const std::stop_token& stop)
{
    static SharedResults<DatasetLabels> labelSets;
    const std::filesystem::path path = datasetPath(spec.dataset);
    FileSet files = FileSet::ofDataset(path, stop);
    return labelSets.get(labelsKey(files, spec), stop, [&] {
        return readOrExplain<DatasetLabels>(
            [&](DatasetLabels& labels) { const OpenDataset source(path, std::move(files), spec, labels); });
    });
}

} // namespace fedprint
