#include "models/carbon/pooled_option.h"

#include "models/catalogue/catalogue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/feasibility.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/known_datasets.h"

#include <tuple>
#include <utility>

namespace fedprint
{
namespace
{

constexpr std::int64_t largestPooledBatch = 256;
constexpr std::array rentableGpus{"NVIDIA Tesla T4", "NVIDIA L4", "NVIDIA A100 SXM4 80 GB", "NVIDIA H100 SXM5 80GB"};

bool hasDefaultServer(const Scenario& scenario)
{
    const Site& server = scenario.deployment.server;
    return server.hardware == Deployment().server.hardware && !server.powerW && !server.secondsPerSample &&
           !server.roundSeconds;
}

/// The sites' fastest data-centre GPU, so that hardware does not decide the comparison; otherwise the usual rented
/// ones.
std::vector<std::string> pooledCandidates(const Scenario& scenario)
{
    const Site* fastest = nullptr;
    double gflops = 0;
    for (const Site& site : scenario.deployment.clients) {
        const ResolvedSite resolved = resolve(site, scenario.figures);
        if (resolved.kind == HardwareKind::Gpu && resolved.hardware->pue && resolved.gflops.value > gflops) {
            fastest = &site;
            gflops = resolved.gflops.value;
        }
    }
    if (fastest != nullptr)
        return {fastest->hardware};
    return {rentableGpus.begin(), rentableGpus.end()};
}

/// A simulation as an estimate of the same work.
Scenario asEstimate(Scenario scenario)
{
    TrainingSpec& spec = scenario.training;
    if (std::exchange(spec.source, Source::Estimate) != Source::Simulate)
        return scenario;
    scenario.estimate = {};
    if (!findKnownDataset(spec.dataset) && spec.samples)
        scenario.estimate.samplesPerClient = static_cast<double>(*spec.samples) / static_cast<double>(spec.clients);
    return scenario;
}

/// How many times the simulated data is priced. Throws InputError if that is not known before the data is read.
double dataGrowthOf(const Scenario& pooled)
{
    if (!pooled.deployment.scale.clients && !pooled.deployment.scale.samplesPerClient)
        return 1;
    const Scenario estimate = asEstimate(pooled);
    return pricingOf(estimateTrace(estimate), estimate).samplesRatio;
}

/// Whether it overflows the memory, then its grams: lower is better. Throws InputError.
std::pair<bool, double> pooledDrawbacks(const Scenario& pooled)
{
    const Scenario scenario = asEstimate(pooled);
    const Trace trace = estimateTrace(scenario);
    const ResolvedSite server = resolveSiteAt(scenario, scenario.deployment.clients.size());
    return {!fitsInMemory(scenario.deployment.server, server, deviceWorkOf(trace, scenario)),
            account(trace, scenario, scenario.training.rounds).total.totalGrams()};
}

/// The batch grows from `own` to what the clients of a round take together, as far as it fits. Training a simulation
/// with it would change what is learned, so there it only prices more data, and leaves no fewer steps than were taken.
void growPooledBatch(Scenario& pooled, std::int64_t own, std::int64_t clientsPerRound)
{
    ScaleSpec& scale = pooled.deployment.scale;
    Scenario trial = pooled;
    std::int64_t& batch = trial.training.batchSize;
    auto growth = static_cast<double>(std::min(clientsPerRound, largestPooledBatch));
    const bool simulated = pooled.training.source == Source::Simulate;
    if (simulated) {
        own = batch;
        growth = std::min(growth, dataGrowthOf(pooled));
    }
    batch = std::max(own, std::min(largestPooledBatch, own * static_cast<std::int64_t>(growth)));
    while (batch > own && pooledDrawbacks(trial).first)
        batch = std::max(own, batch / 2);
    if (simulated)
        scale.batchSize = batch > own ? std::optional(batch) : std::nullopt;
    else
        pooled.training.batchSize = batch;
}

} // namespace

bool needsExtraPasses(const TrainingSpec& federated)
{
    return federated.clientsPerRound() > 1 || federated.partition != Partition::Iid;
}

void planPooledPasses(Scenario& pooled, double passes, double passesPerTest)
{
    const auto wholeUp = [](double value) { return std::clamp(std::ceil(value * (1 - 1e-9)), 1.0, 1e6); };
    TrainingSpec& spec = pooled.training;
    const double interval = spec.source == Source::Simulate ? std::min(passes, passesPerTest) : passes;
    const double roundsPerTest = wholeUp(interval);
    spec.roundShare = std::clamp(interval / roundsPerTest, 1e-12, 1.0);
    if (spec.roundShare > 1 - 1e-9)
        spec.roundShare = 1;
    spec.rounds = static_cast<std::int64_t>(wholeUp(passes / spec.roundShare));
    if (spec.source == Source::Simulate)
        spec.evalEvery = static_cast<std::int64_t>(roundsPerTest);
}

void equipPooled(Scenario& pooled, std::int64_t clientsPerRound, bool serverChosen)
{
    if (!problemsOf(pooled).empty())
        return;
    const std::vector<std::string> candidates = serverChosen || !hasDefaultServer(pooled)
                                                    ? std::vector{pooled.deployment.server.hardware}
                                                    : pooledCandidates(pooled);
    const Scenario inherited = pooled;
    std::optional<std::pair<bool, double>> least;
    for (const std::string& hardware : candidates) {
        Scenario candidate = inherited;
        candidate.deployment.server.hardware = hardware;
        completeFigures(candidate);
        std::pair drawbacks(true, 0.0);
        try {
            growPooledBatch(candidate, inherited.training.batchSize, clientsPerRound);
            drawbacks = pooledDrawbacks(candidate);
        } catch (const InputError&) {
            // The size of one's own dataset is not known before it is read, so the first candidate stands.
        }
        if (!least || drawbacks < *least) {
            least = drawbacks;
            pooled = std::move(candidate);
        }
    }
}

void replanPooledBatch(const Scenario& earlier, const TrainingSpec& before, const TrainingSpec& after, Scenario& pooled)
{
    const auto batchOf = [](const Scenario& one) {
        return std::pair(one.training.batchSize, one.deployment.scale.batchSize);
    };
    const auto sizesOf = [](const Scenario& one) {
        const Site& server = one.deployment.server;
        return std::tie(one.training, one.estimate, one.deployment.scale, server.hardware, server.accelerators,
                        server.precision, server.memoryGb);
    };
    const bool chosenNow = batchOf(pooled) != batchOf(earlier) && before.batchSize == after.batchSize;
    if (chosenNow || (before == after && sizesOf(earlier) == sizesOf(pooled)))
        return;
    if (!problemsOf(earlier).empty() || !problemsOf(pooled).empty())
        return;
    try {
        Scenario planned = earlier;
        growPooledBatch(planned, before.batchSize, before.clientsPerRound());
        if (batchOf(planned) == batchOf(earlier))
            growPooledBatch(pooled, after.batchSize, after.clientsPerRound());
    } catch (const InputError&) {
        // The option's own result says what is wrong with it.
    }
}

std::string describePooled(const Scenario& pooled)
{
    if (const std::optional<std::int64_t>& batch = pooled.deployment.scale.batchSize)
        return fill(Text::tr("The pooled option is timed on %1 in batches of %2. Its server.hardware and "
                             "scale.batch_size change that."),
                    hardwareName(pooled, pooled.deployment.clients.size()), *batch);
    return fill(Text::tr("The pooled option trains on %1 in batches of %2. Its server.hardware and "
                         "training.batch_size change that."),
                hardwareName(pooled, pooled.deployment.clients.size()), pooled.training.batchSize);
}

} // namespace fedprint
