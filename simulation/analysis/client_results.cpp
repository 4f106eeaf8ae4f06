#include "simulation/analysis/client_results.h"

#include "simulation/carbon/pricing.h"

namespace fedprint
{
namespace
{

bool sameClientsAndModel(const Result& joined, const Result& alone)
{
    const auto subject = [](const TrainingSpec& spec) {
        return std::tie(spec.seed, spec.clients, spec.partition, spec.dataset, spec.labelColumn, spec.ignoreColumns,
                        spec.columnRoles, spec.imageSize, spec.model, spec.weights, spec.fineTune);
    };
    const DataFacts& data = joined.trace->data;
    return subject(joined.scenario.training) == subject(alone.scenario.training) &&
           data.clients == alone.trace->data.clients && data.classNames == alone.trace->data.classNames &&
           (data.classCounts.empty() || data.classCounts == alone.trace->data.classCounts);
}

void addSamples(const Trace& trace, const Scenario& scenario, std::vector<ClientResult>& clients)
{
    const DataFacts& data = trace.data;
    const std::span<const NamedClient> named = namedClientsOf(trace, scenario);
    const bool counted = std::ranges::any_of(named, [](const NamedClient& client) { return client.samples > 0; });
    std::vector<GroupSize> sizes = groupSizesOf(scenario);
    const double shared =
        sizes.empty() ? 0 : std::min(data.trainSamples, static_cast<double>(scenario.training.publicSamples));
    sizes.resize(std::max<std::size_t>(sizes.size(), 1));
    const SizedFleet fleet(std::move(sizes), std::ssize(clients), scenario.training.seed);
    const std::vector<double> held = fleet.heldByGroup(data.trainSamples - shared);
    for (std::size_t client = 0; client < clients.size(); ++client) {
        double& samples = clients[client].samples;
        if (client < data.classCounts.size())
            samples = std::accumulate(data.classCounts[client].begin(), data.classCounts[client].end(), 0.0);
        else if (counted)
            samples = client < named.size() ? named[client].samples : 0;
        else
            samples = held[fleet.groups().groupOf(static_cast<std::int64_t>(client))];
    }
}

void addScores(const Result& result, const Metric& metric, std::vector<ClientResult>& clients)
{
    const Trace& trace = *result.trace;
    const Measurements& measured = trace.measured;
    const std::size_t tested = std::min(measured.ownTests.size(), namedClientsOf(trace, result.scenario).size());
    const bool reweighted = metric.id == "accuracy" && trace.request.spec.mode != Mode::Centralised;
    std::size_t holders = 0;
    for (std::size_t index = 0; index < clients.size(); ++index) {
        ClientResult& client = clients[index];
        const bool holds =
            index < trace.data.classCounts.size() &&
            std::ranges::any_of(trace.data.classCounts[index], [](std::int64_t count) { return count > 0; });
        client.testSamples = index < tested ? measured.ownTests[index].samples : 0;
        if (client.testSamples > 0 || (index < tested && !measured.ownTests[index].scores.empty())) {
            const auto& scores = measured.ownTests[index].scores;
            if (const auto score = scores.find(metric.id); score != scores.end())
                client.score = score->second;
        } else if (holds && reweighted && holders < measured.clientAccuracy.size()) {
            client.score = measured.clientAccuracy[holders];
            client.modelled = true;
        }
        holders += holds ? 1 : 0;
    }
}

} // namespace

const Result* aloneResultFor(const Results& results, const Result& result)
{
    if (!result.trace || result.scenario.training.mode == Mode::LocalOnly)
        return nullptr;
    const Result* best = nullptr;
    std::ptrdiff_t mostShared = -1;
    for (const Result& other : results.cases) {
        if (other.scenario.training.mode != Mode::LocalOnly || !other.trace || !sameClientsAndModel(result, other))
            continue;
        const auto shared = std::ranges::count_if(
            other.swept, [&](const Assignment& value) { return std::ranges::count(result.swept, value) > 0; });
        if (shared > mostShared) {
            mostShared = shared;
            best = &other;
        }
    }
    return best;
}

std::vector<ClientResult> clientNamesOf(const Trace* trace, const Scenario& scenario)
{
    const bool traced = trace && trace->request.spec.mode != Mode::Centralised;
    std::vector<ClientResult> clients(
        static_cast<std::size_t>(traced ? trace->request.spec.clients : scenario.training.clients));
    const std::span<const NamedClient> named =
        trace ? namedClientsOf(*trace, scenario) : std::span<const NamedClient>();
    const GroupAssignment fleet = fleetOf(trace, scenario);
    const std::vector<std::int64_t>& counts = fleet.counts();
    const bool ownFleet =
        counts.size() == 1 || std::accumulate(counts.begin(), counts.end(), std::int64_t{0}) == std::ssize(clients);
    for (std::size_t index = 0; index < clients.size(); ++index) {
        ClientResult& client = clients[index];
        if (ownFleet)
            client.group = fleet.groupOf(static_cast<std::int64_t>(index));
        if (index < named.size())
            client.name = named[index].name;
        else if (client.group && counts[*client.group] == 1)
            client.name = scenario.deployment.clients[*client.group].name;
    }
    return clients;
}

std::vector<ClientResult> clientResultsOf(const Result& result, const Result* alone)
{
    const Trace& trace = *result.trace;
    std::vector<ClientResult> clients = clientNamesOf(&trace, result.scenario);
    const std::vector<double> grams = gramsByClient(trace, result.scenario, result.rounds);
    addSamples(trace, result.scenario, clients);
    addScores(result, *result.metric, clients);
    std::vector<ClientResult> apart(clients.size());
    if (alone)
        addScores(*alone, *result.metric, apart);
    for (std::size_t index = 0; index < clients.size(); ++index) {
        clients[index].grams = grams[index];
        if (apart[index].modelled == clients[index].modelled)
            clients[index].scoreAlone = apart[index].score;
    }
    return clients;
}

} // namespace fedprint
