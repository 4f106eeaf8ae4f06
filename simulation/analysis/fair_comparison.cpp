#include "simulation/analysis/fair_comparison.h"

#include "simulation/analysis/what_if.h"
#include "simulation/carbon/pricing.h"

namespace fedprint
{
namespace
{

/// A figure that a trace does not record is 0, and tells nothing apart.
bool differByMoreThan(double share, double one, double other)
{
    return one > 0 && other > 0 && std::abs(one - other) > share * std::max(one, other);
}

double fleetSamples(const Result& result)
{
    const ScaleSpec& scale = result.scenario.deployment.scale;
    const std::int64_t traced = result.scenario.training.clients;
    return scale.samplesPerClient.value_or(result.trace->data.trainSamples / static_cast<double>(traced)) *
           static_cast<double>(scale.clients.value_or(traced));
}

bool receivesUpdates(const Result& result)
{
    if (result.trace->request.spec.mode == Mode::Federated && result.footprint.updates <= 0)
        return false;
    std::int64_t before = 0;
    for (const Round& round : result.trace->rounds) {
        if (before < result.rounds && !round.idle)
            return true;
        before += round.repeats;
    }
    return false;
}

} // namespace

Shortfall shortfallOf(const Result& result)
{
    if (!receivesUpdates(result))
        return Shortfall::NoUpdates;
    if (result.status == Status::Diverged)
        return Shortfall::Diverged;
    return result.trivial ? Shortfall::Trivial : Shortfall::None;
}

Shortfall shortfallOf(const Results& results, const Outcome& outcome)
{
    for (const Result* seed : seedsOf(results, outcome)) {
        if (!receivesUpdates(*seed))
            return Shortfall::NoUpdates;
    }
    if (outcome.status == Status::Diverged)
        return Shortfall::Diverged;
    return outcome.trivial ? Shortfall::Trivial : Shortfall::None;
}

Mismatch mismatchOf(const Result& one, const Result& other)
{
    constexpr double adapterShare = 0.05;
    constexpr double roundingShare = 0.001;
    // Rounding to whole samples and clients moves a fleet's total a little.
    constexpr double sampleShare = 0.02;

    const Scenario& ours = one.scenario;
    const Scenario& theirs = other.scenario;
    const ModelFacts first = deviceWorkOf(*one.trace, ours).model;
    const ModelFacts second = deviceWorkOf(*other.trace, theirs).model;
    const bool tunedAlike = ours.training.fineTune == theirs.training.fineTune &&
                            ours.training.loraRank == theirs.training.loraRank &&
                            ours.estimate.exchangedParameters == theirs.estimate.exchangedParameters;
    const double share = tunedAlike ? roundingShare : adapterShare;
    if (differByMoreThan(share, first.totalParameters, second.totalParameters) ||
        differByMoreThan(share, first.forwardFlopsPerSample, second.forwardFlopsPerSample))
        return Mismatch::Model;

    const std::string& label = ours.training.labelColumn;
    const bool otherLabel =
        !label.empty() && !theirs.training.labelColumn.empty() && label != theirs.training.labelColumn;
    return otherLabel || differByMoreThan(sampleShare, fleetSamples(one), fleetSamples(other)) ? Mismatch::Data
                                                                                               : Mismatch::None;
}

bool shareTarget(const Result& one, const Result& other)
{
    const AccountingSpec& ours = one.scenario.deployment.accounting;
    const AccountingSpec& theirs = other.scenario.deployment.accounting;
    return ours.stopAt == StopAt::Target && theirs.stopAt == StopAt::Target && ours.target() == theirs.target() &&
           one.metric->id == other.metric->id;
}

bool missesSharedTarget(const Results& results, const Outcome& one, const Outcome& other)
{
    return shareTarget(results.first(one), results.first(other)) && one.status == Status::TargetNotReached &&
           other.status == Status::Ok;
}

bool canNameWinner(const Results& results, const Outcome& one, const Outcome& other)
{
    return one.grams && other.grams && comparable(results.first(one).scenario, results.first(other).scenario) &&
           shortfallOf(results, one) == Shortfall::None && shortfallOf(results, other) == Shortfall::None &&
           mismatchOf(results.first(one), results.first(other)) == Mismatch::None &&
           !missesSharedTarget(results, one, other) && !missesSharedTarget(results, other, one);
}

} // namespace fedprint
