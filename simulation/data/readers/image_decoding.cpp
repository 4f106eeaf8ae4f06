#include "simulation/data/readers/image_decoding.h"

#include "simulation/base/text.h"

#include <atomic>
#include <map>
#include <thread>

namespace fedprint
{
namespace
{

/// The median of the longer sides of a few images from all over the set.
std::int64_t typicalSide(const FileSet& files, const std::vector<std::size_t>& entries)
{
    const std::size_t probes = std::min<std::size_t>(9, entries.size());
    std::vector<std::size_t> probed;
    for (std::size_t probe = 0; probe < probes; ++probe)
        probed.push_back(entries[probe * entries.size() / probes]);
    std::vector<std::int64_t> sides;
    std::exception_ptr failure;
    files.visit(probed, [&](std::size_t, FileStream& stream) {
        const std::string bytes = stream.readAll();
        try {
            sides.push_back(decodeImage(bytes, stream.name(), 1, files.stop()).ownSide);
        } catch (const InputError&) {
            failure = std::current_exception();
        }
    });
    if (sides.empty())
        std::rethrow_exception(failure);
    std::ranges::sort(sides);
    return sides[sides.size() / 2];
}

class ImageDecoder
{
public:
    ImageDecoder(const FileSet& files, const std::vector<std::size_t>& entries, std::int64_t side, SampleSink& sink)
        : m_files(files), m_sampleOfEntry(files.entries().size()), m_side(side), m_sink(sink)
    {
        for (std::size_t sample = 0; sample < entries.size(); ++sample)
            m_sampleOfEntry[entries[sample]] = sample;
    }

    void decodeAll(const std::vector<std::size_t>& wanted)
    {
        decode(wanted);
        SkippedItems skipped;
        for (const auto& [sample, fault] : m_faults) {
            skipped.add(fault);
            m_sink.drop(sample);
        }
        skipped.report(Text::tr("Images skipped"), wanted.size(), m_sink.reading(), "training.dataset");

        // Sensors fill only a part of 16 bits. One range for the whole set keeps a bright image brighter than a dark
        // one.
        if (m_deepEntries.empty() || m_found.fillsSixteenBits())
            return;
        m_stretch = m_found;
        decode(std::vector(m_deepEntries));
        const auto shown = [](double value) { return std::round(value * 1000) / 1000; };
        m_sink.addRemark(fill(
            Text::tr("The images have more than 8 bits. Their values from %1 to %2 were spread from black to white."),
            shown(m_stretch->low), shown(m_stretch->high)));
    }

private:
    struct Pending {
        std::size_t entry = 0;
        std::string name;
        std::string bytes;
        std::optional<ValueRange> values = {};
        std::exception_ptr failure = {};
    };

    void decode(const std::vector<std::size_t>& entries)
    {
        std::size_t batchBytes = 0;
        m_files.visit(entries, [&](std::size_t entry, FileStream& stream) {
            batchBytes += m_batch.emplace_back(Pending{entry, stream.name(), stream.readAll()}).bytes.size();
            if (m_batch.size() == 512 || batchBytes > 64000000) {
                decodeBatch();
                batchBytes = 0;
            }
        });
        decodeBatch();
    }

    void decodeBatch()
    {
        const std::stop_token& stop = m_files.stop();
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t index = next++; index < m_batch.size() && !stop.stop_requested(); index = next++) {
                Pending& pending = m_batch[index];
                try {
                    const DecodedImage image = decodeImage(pending.bytes, pending.name, m_side, stop, m_stretch);
                    pending.values = image.values;
                    m_sink.putImage(m_sampleOfEntry[pending.entry], image.view());
                } catch (...) {
                    pending.failure = std::current_exception();
                }
            }
        };
        {
            std::vector<std::jthread> helpers;
            while (helpers.size() + 1 < std::min<std::size_t>({std::thread::hardware_concurrency(), m_batch.size(), 8}))
                helpers.emplace_back(work);
            work();
        }
        checkStop(stop);
        for (const Pending& pending : m_batch)
            collect(pending);
        m_batch.clear();
    }

    void collect(const Pending& pending)
    {
        try {
            if (pending.failure)
                std::rethrow_exception(pending.failure);
        } catch (const InputError& error) {
            m_faults[m_sampleOfEntry[pending.entry]] = error.what();
        }
        if (pending.values) {
            m_found = m_deepEntries.empty() ? *pending.values
                                            : ValueRange{std::min(m_found.low, pending.values->low),
                                                         std::max(m_found.high, pending.values->high)};
            m_deepEntries.push_back(pending.entry);
        }
    }

    const FileSet& m_files;
    std::vector<std::size_t> m_sampleOfEntry;
    std::int64_t m_side;
    SampleSink& m_sink;
    std::vector<Pending> m_batch;
    std::map<std::size_t, std::string> m_faults; ///< By sample.
    std::vector<std::size_t> m_deepEntries;      ///< Those with more than 8 bits.
    ValueRange m_found;
    std::optional<ValueRange> m_stretch;
};

} // namespace

void decodeImages(const FileSet& files, const std::vector<std::size_t>& entries, SampleSink& sink)
{
    std::vector<std::size_t> wanted;
    double storedBytes = 0;
    for (std::size_t sample = 0; sample < entries.size(); ++sample) {
        storedBytes += static_cast<double>(files.entries()[entries[sample]].size);
        if (sink.wants(sample))
            wanted.push_back(entries[sample]);
    }
    const std::int64_t side =
        sink.beginImages(3, typicalSide(files, entries), storedBytes / static_cast<double>(entries.size()));
    ImageDecoder(files, entries, side, sink).decodeAll(wanted);
}

} // namespace fedprint
