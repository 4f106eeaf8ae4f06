#include "simulation/trace/memory.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/strategies/strategy.h"
#include "simulation/trace/known_datasets.h"

#include <limits>

namespace fedprint
{
namespace
{

constexpr double UnknownMemory = std::numeric_limits<double>::infinity();

/// Copies of the model that are kept because of how many clients there are.
double copiesKeptForClients(const TrainingSpec& spec, const Architecture& trained)
{
    const auto cohort = static_cast<double>(spec.clientsPerRound());
    if (spec.mode != Mode::Federated)
        return 2 * cohort;
    const double met = std::min(static_cast<double>(spec.clients), cohort * static_cast<double>(spec.rounds)) + cohort;
    double copies = spec.strategy == Strategy::Scaffold ? met : traitsOf(spec.strategy).robust ? cohort : 0;
    if (spec.compression == Compression::TopK)
        copies += met;
    if (spec.personalisation)
        copies += met * static_cast<double>(trained.headSize()) / static_cast<double>(trained.stateSize);
    return copies;
}

} // namespace

MemoryNeed memoryNeed(const TrainingSpec& spec, const Architecture& model, double samples, int workers)
{
    constexpr double Libraries = 3e8;
    constexpr double ServerCopies = 8;
    const bool headOnly = spec.fineTune == FineTune::Head && model.features > 0;
    const Architecture trained = headOnly ? headOf(model) : model;
    const double state = sizeof(float) * static_cast<double>(trained.stateSize);
    const std::int64_t cohort = spec.clientsPerRound();
    const auto open = static_cast<double>(std::min(cohort, openClientLimit(trained, workerCount(workers))));
    const auto busy = static_cast<double>(std::min<std::int64_t>(cohort, workerCount(workers)));
    const double batch = std::min(static_cast<double>(spec.batchSize), samples > 0 ? samples : UnknownMemory);
    // A layer's output is kept about three times over for the backward pass.
    const double step = 3 * sizeof(float) * batch * trained.activations + 2 * state;
    const double sample = static_cast<double>(model.input.size()) * (model.input.height == 1 ? sizeof(float) : 1) +
                          static_cast<double>(headOnly ? model.features * sizeof(float) : 0);

    const std::vector<MemoryNeed> parts{
        {samples * sample, Text::tr("Most of it holds the dataset: lower training.samples or training.image_size.")},
        {busy * step + (ServerCopies + open * (spec.optimiser == Optimiser::Adam ? 3 : 2)) * state,
         Text::tr("Most of it is for the clients that train at once: use fewer workers, or lower training.batch_size "
                  "or training.image_size.")},
        {copiesKeptForClients(spec, trained) * state,
         Text::tr(
             "Most of it holds state for each client, as local-only training, SCAFFOLD, top-k compression, "
             "personalisation and the robust strategies must: lower training.clients, or choose a smaller model.")},
        // Saving a trace takes several times its size.
        {8.0 * sizeof(Work) * static_cast<double>(cohort) * static_cast<double>(spec.rounds),
         Text::tr("Most of it records who trained in each round: lower training.rounds, or use an estimate.")},
    };
    MemoryNeed need{Libraries + sizeof(float) * static_cast<double>(model.frozenSize),
                    std::ranges::max(parts, {}, &MemoryNeed::bytes).advice};
    for (const MemoryNeed& part : parts)
        need.bytes += part.bytes;
    return need;
}

std::string memoryWarning(const MemoryNeed& need, double available)
{
    if (need.bytes < 0.8 * available)
        return {};
    const auto gigabytes = [](double bytes) { return std::round(bytes / 1e8) / 10; };
    return fill(Text::tr("This run needs about %1 GB of memory, and %2 GB are available. %3"), gigabytes(need.bytes),
                gigabytes(available), need.advice);
}

std::string memoryWarning(const TrainingSpec& spec, int workers, double available)
{
    if (spec.source != Source::Simulate)
        return {};
    const KnownDataset assumed{.trainSamples = spec.samples.value_or(0), .channels = 3, .side = 224, .classes = 10};
    const KnownDataset* known = findKnownDataset(spec.dataset);
    const KnownDataset& data = known ? *known : assumed;
    const std::int64_t samples = std::min(spec.samples.value_or(data.trainSamples), data.trainSamples);
    try {
        const std::int64_t side = imageSideFor(spec, data.side);
        const auto model = modelDefinition(spec.model)->fixedSizes
                               ? usualArchitectureOf(spec)
                               : architectureOf(spec, {data.channels, side, side}, data.classes);
        return memoryWarning(memoryNeed(spec, *model, static_cast<double>(samples + data.testSamples), workers),
                             available);
    } catch (const InputError&) {
        return {}; // The run itself says what is wrong, before it takes any memory.
    }
}

std::int64_t openClientLimit(const Architecture& trained, int workers)
{
    // Small models may run further ahead of a slow client, whose update must be added first.
    constexpr std::int64_t SpareValues = 1 << 20;
    return std::max<std::int64_t>(2 * workers + 1, std::min<std::int64_t>(64, SpareValues / trained.stateSize));
}

} // namespace fedprint
