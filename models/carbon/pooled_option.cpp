#include "models/carbon/pooled_option.h"

#include "models/catalogue/catalogue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/feasibility.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"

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

/// Whether it overflows the memory, then its grams: lower is better. Throws InputError.
std::pair<bool, double> pooledDrawbacks(Scenario scenario)
{
    scenario.training.source = Source::Estimate;
    const Trace trace = estimateTrace(scenario);
    const ResolvedSite server = resolveSiteAt(scenario, scenario.deployment.clients.size());
    return {!fitsInMemory(scenario.deployment.server, server, deviceWorkOf(trace, scenario)),
            account(trace, scenario, scenario.training.rounds).total.totalGrams()};
}

/// An estimate's batch grows to what the clients of a round take together, as far as it fits.
void growPooledBatch(Scenario& pooled, std::int64_t clientsPerRound)
{
    std::int64_t& batch = pooled.training.batchSize;
    const std::int64_t own = batch;
    if (pooled.training.source != Source::Estimate || own >= largestPooledBatch)
        return;
    batch = std::min(largestPooledBatch, own * std::min(clientsPerRound, largestPooledBatch));
    while (batch > own && pooledDrawbacks(pooled).first)
        batch = std::max(own, batch / 2);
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
            growPooledBatch(candidate, clientsPerRound);
            drawbacks = pooledDrawbacks(candidate);
        } catch (const InputError&) {
            // The size of one's own dataset is not known before it is read, so the first candidate stands.
            candidate.training.batchSize = inherited.training.batchSize;
        }
        if (!least || drawbacks < *least) {
            least = drawbacks;
            pooled = std::move(candidate);
        }
    }
}

std::string describePooled(const Scenario& pooled)
{
    return fill(Text::tr("The pooled option trains on %1 in batches of %2. Its server.hardware and "
                         "training.batch_size change that."),
                hardwareName(pooled, pooled.deployment.clients.size()), pooled.training.batchSize);
}

} // namespace fedprint
