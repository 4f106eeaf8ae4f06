#include "simulation/trace/traffic.h"

#include "simulation/strategies/strategy.h"

#include <bit>

namespace fedprint
{
namespace
{

constexpr double BytesPerFloat = 4;

/// Bits that a sum of `count` values needs beyond one value's.
std::int64_t carryBits(std::int64_t count)
{
    return std::bit_width(static_cast<std::uint64_t>(std::max<std::int64_t>(count, 1) - 1));
}

/// The exchanged parameters, which are all that is compressed.
double parameterBytes(const ModelFacts& model)
{
    return model.bytes - model.statisticsBytes;
}

double compressedBytes(const TrainingSpec& spec, const ModelFacts& model)
{
    const double values = parameterBytes(model) / BytesPerFloat;
    switch (spec.compression) {
    case Compression::Fp16:
        return 2 * values;
    case Compression::Int8:
        return values + BytesPerFloat * std::ceil(values / valuesPerScale);
    case Compression::TopK: {
        // Where the indices would cost more than they save, the zeros are sent instead.
        const double bytesPerIndex = values > 0x1p32 ? 8 : 4;
        return std::min(parameterBytes(model), (BytesPerFloat + bytesPerIndex) * topKCount(spec, values));
    }
    case Compression::None:
        break;
    }
    return parameterBytes(model);
}

Traffic withSecureAggregation(const TrainingSpec& spec, const Traffic& plain)
{
    // Bonawitz et al. (2017), with 256-bit keys and shares. A client sends its two public keys, two shares for each
    // neighbour and one share back for each at unmasking; it receives each neighbour's two keys and two shares.
    constexpr double Secret = 32;
    const std::int64_t cohort = spec.clientsPerRound();
    const auto neighbours = static_cast<double>(maskNeighbours(cohort));
    const double widened = std::ceil(plain.up * static_cast<double>(32 + carryBits(cohort)) / 32);
    return {plain.down + 4 * neighbours * Secret, widened + (2 + 3 * neighbours) * Secret};
}

} // namespace

double topKCount(const TrainingSpec& spec, double values)
{
    return std::min(values, std::max(1.0, std::round(spec.topKShare * values)));
}

Traffic roundTraffic(const TrainingSpec& spec, const ModelFacts& model, std::optional<double> missedChanges)
{
    if (spec.mode != Mode::Federated)
        return {};
    const double compressed = compressedBytes(spec, model);
    double down = parameterBytes(model);
    if (spec.compressDownload && !downloadsChanges(spec))
        down = compressed;
    else if (downloadsChanges(spec) && missedChanges)
        down = std::min(down, *missedChanges * compressed);
    const double uncompressed = model.statisticsBytes + (traitsOf(spec.strategy).reportsGradients ? model.bytes : 0);
    const Traffic plain{down + uncompressed, compressed + uncompressed};
    return spec.secureAggregation ? withSecureAggregation(spec, plain) : plain;
}

Traffic meanRoundTraffic(const TrainingSpec& spec, const ModelFacts& model)
{
    Traffic mean = roundTraffic(spec, model);
    if (!downloadsChanges(spec))
        return mean;
    const auto rounds = static_cast<double>(spec.rounds);
    const double chance = static_cast<double>(spec.clientsPerRound()) / static_cast<double>(spec.clients);
    const double whole = mean.down;
    const auto saveAfter = [&](double gap, double shareOfTurns) {
        mean.down -= shareOfTurns * (whole - roundTraffic(spec, model, gap).down);
    };
    if (spec.selection == Selection::RoundRobin) {
        // After its first turn, a client waits one of the two whole numbers of rounds around 1 / chance.
        const double repeated = std::max(0.0, 1 - 1 / (chance * rounds));
        const double gap = std::floor(1 / chance);
        const double longer = 1 / chance - gap;
        saveAfter(gap, repeated * (1 - longer));
        saveAfter(gap + 1, repeated * longer);
        return mean;
    }
    // The gap since a client's last turn is geometric. Longer gaps than these save nothing or hardly ever occur, and
    // where there are very many, one stands for its neighbours.
    constexpr double MostTerms = 2000;
    const double longest =
        std::ceil(std::min({rounds - 1, parameterBytes(model) / compressedBytes(spec, model), 30 / chance}));
    const double stride = std::max(1.0, longest / MostTerms);
    for (int term = 0; term < std::min(longest, MostTerms); ++term) {
        const double gap = (term + 0.5) * stride + 0.5;
        saveAfter(gap, stride * chance * std::pow(1 - chance, gap - 1) * (1 - gap / rounds));
    }
    return mean;
}

std::int64_t maskNeighbours(std::int64_t cohort)
{
    // A logarithmic number suffices (Bell et al., 2020).
    return std::clamp<std::int64_t>(cohort - 1, 0, 4 * carryBits(cohort));
}

} // namespace fedprint
