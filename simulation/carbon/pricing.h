#pragma once

#include "simulation/carbon/device_time.h"
#include "simulation/carbon/footprint.h"
#include "simulation/carbon/group_sizes.h"
#include "simulation/carbon/tariff.h"

namespace fedprint
{

inline constexpr double secondsPerYear = 365.25 * 24 * 3600;
inline constexpr double joulesPerKwh = 3.6e6;
inline constexpr double bytesPerGb = 1e9;

/// The plain numbers that price one site.
struct SiteRates {
    double powerW = 0;
    double idlePowerW = 0;
    double hostW = 0;         ///< Drawn beside `powerW`.
    double hostIdleShare = 1; ///< Of `hostW`, drawn beside `idlePowerW`.
    double load = 1;          ///< The share of the training time for which its devices are busy.
    double pue = 1;
    double gridGPerKwh = 0;
    double embodiedKg = 0;
    double lifetimeYears = 1;
    double secondsPerByte = 0;
    double networkRate = 0; ///< kWh/GB, or the router's watts.
    TimeBasis basis = TimeBasis::Model;
    DeviceSpeed speed;
    double timeFactor = 1;
    double finalTestSeconds = 0; ///< All its clients' testing of the final model.
    double overheadSeconds = 0;  ///< For each client and round.
    double evaluationRatio = 0;  ///< A client's time testing the model that it trains, over its training time.
    double evaluators = 0;       ///< Its clients that take part in a separate evaluation.
    double evaluatorSeconds = 0; ///< Each one's testing; 0 where a round's given length includes it.
    bool transfersTakeTime = true;
    double fleetShare = 0;  ///< Of all clients.
    double cohortShare = 0; ///< Of those who train in a round, where the trace does not name them.
    double dataShare = 0;   ///< Of all training samples.
    LocalWork planned = {}; ///< One client's round, where the groups give their samples.
    std::span<const double> hourly;
    Tariff tariff = {};

    double waitingW() const { return idlePowerW + hostW * hostIdleShare; }
};

/// When something is charged. Each has its own count in a year.
enum class Occasion { Run, FinalModel, RawData, Year };
inline constexpr std::array occasions{Occasion::Run, Occasion::FinalModel, Occasion::RawData, Occasion::Year};

/// A trace is of one run, in which every client that takes part downloads the frozen weights. Later runs need not.
struct FrozenDownloads {
    double bytes = 0;      ///< In the trace.
    double roundBytes = 0; ///< What a client downloads beside them.
    double keptShare = 0;  ///< Of a year's downloads, those whose client has the weights already.

    double sparedOf(double bytesDown) const { return keptShare * std::clamp(bytesDown - roundBytes, 0.0, bytes); }
};

/// A scenario reduced to what pricing reads. Ranges and sensitivities change these numbers and price again.
/// It points into the scenario.
struct Pricing {
    GroupAssignment fleet;
    std::vector<SiteRates> sites; ///< The groups, then the server.
    Mode mode = Mode::Federated;
    Boundary boundary = Boundary::Operational;
    NetworkSpec network;
    std::optional<double> startHour;
    std::optional<double> deadlineSeconds; ///< Set when the trace's own work has not met it already.
    double flopsPerSample = 0;
    double activations = 0;
    double evaluationBytes = 0; ///< What a client downloads for a separate evaluation.
    double evaluationsPerRound = 1;
    double forwardShare = 1;       ///< The work of testing on a sample, over that of training on it.
    double aggregationSeconds = 0; ///< For one update.
    double finalModelBytes = 0;    ///< For all clients together.
    FrozenDownloads frozen = {};
    double rawBytes = 0;
    double storedBytes = 0;
    double extraPasses = 1;              ///< What pooled training is divided by.
    std::optional<double> plannedPasses; ///< Of pooled training, before that; absent if its data's size is entered.

    // In a year.
    double runs = 1;        ///< Tuning trials included.
    double finalModels = 1; ///< The runs that are not trials.
    double uploads = 1;     ///< Of all the raw data.

    // Extrapolation: what the trace's figures are multiplied by.
    double cohortRatio = 1;
    double samplesRatio = 1;
    double stepsRatio = 1; ///< Beside `samplesRatio`.
    double bytesRatio = 1;
    double flopsRatio = 1;
    bool largerFleet = false; ///< The trace's clients stand for others, so their work is spread by share.
    bool extrapolated = false;

    // Where the groups give their samples, work that is spread over them is scaled from what it was planned as.
    std::vector<LocalWork> plannedByClient; ///< Of the trace's clients, in a larger fleet.
    LocalWork plannedMean = {};
    double largestPlanned = 0; ///< In samples; 0 if the groups do not give theirs.

    std::size_t server() const { return sites.size() - 1; }
    /// The clients that train in a round, once extrapolated.
    double cohortOf(const TrainingSpec& spec) const
    {
        return static_cast<double>(spec.clientsPerRound()) * cohortRatio;
    }
    /// The part of `rawBytes` and `storedBytes` that is pooled: nobody uploads data that training never reads.
    double pooledShare() const { return plannedPasses ? std::min(1.0, *plannedPasses / extraPasses) : 1; }
    double storedGb() const { return storedBytes * pooledShare() / bytesPerGb; }
    double timesOf(Occasion occasion) const
    {
        return std::array{runs, finalModels, uploads, 1.0}[static_cast<std::size_t>(occasion)];
    }
};

/// The clients that the trace names, if they are the scenario's clients.
std::span<const NamedClient> namedClientsOf(const Trace& trace, const Scenario& scenario);
/// The group of each of those. Empty for a fleet of one group, and for a larger fleet than the trace's.
NameMatches nameMatchesOf(const Trace& trace, const Scenario& scenario);
/// The fleet that is priced. Without a trace, no client has a name.
GroupAssignment fleetOf(const Trace* trace, const Scenario& scenario);

/// A site's numbers before the fleet and the trace are known.
SiteRates ratesOf(const Scenario& scenario, const Site& site, const ResolvedSite& resolved, const DeviceWork& workload);

Pricing pricingOf(const Trace& trace, const Scenario& scenario);

Role roleOf(const Scenario& scenario, bool server);

/// A site by its index in Pricing::sites.
const Site& siteAt(const Scenario& scenario, std::size_t index);
ResolvedSite resolveSiteAt(const Scenario& scenario, std::size_t index);
/// The trace's work, with the model as extrapolated.
DeviceWork deviceWorkOf(const Trace& trace, const Scenario& scenario);

} // namespace fedprint
