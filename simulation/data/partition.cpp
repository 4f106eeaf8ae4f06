#include "simulation/data/partition.h"

#include "simulation/base/draws.h"
#include "simulation/base/error.h"
#include "simulation/base/name_key.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/carbon/group_sizes.h"
#include "simulation/data/shuffle.h"
#include "simulation/data/sized_counts.h"
#include "simulation/scenario/settings.h"

#include <numeric>
#include <queue>

namespace fedprint
{
namespace
{

constexpr double MostSplitCells = 1e8;
constexpr std::int32_t NoHolder = -1;

using Indices = std::vector<std::int32_t>;
using Counts = std::vector<std::vector<std::int64_t>>; ///< By client, then class.

std::int64_t totalOf(const std::vector<std::int64_t>& counts)
{
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

double openUniform(Rng& rng)
{
    return (static_cast<double>(rng() >> 12) + 0.5) * 0x1p-52;
}

void checkFeasible(const DatasetLabels& data, const TrainingSpec& spec)
{
    const auto samples = static_cast<std::int64_t>(data.trainLabels.size());
    const auto clients = static_cast<double>(spec.clients);
    const double cells = std::max(clients * static_cast<double>(data.classNames.size() + 8),
                                  clients * static_cast<double>(spec.publicSamples));
    if (spec.clients < 1 || cells > MostSplitCells)
        throw InputError(fill(Text::tr("training.clients: the data cannot be shared among %1 clients. An estimate "
                                       "(training.source=estimate) takes any number."),
                              spec.clients),
                         "training.clients");
    if (spec.publicSamples > 0 && spec.publicSamples >= samples)
        throw InputError(fill(Text::tr("training.public_samples: a public set of %1 leaves none of the %2 training "
                                       "samples for the clients."),
                              spec.publicSamples, samples),
                         "training.public_samples");
    if (spec.partition == Partition::Natural && data.trainOwners.empty())
        throw InputError(
            fill(
                Text::tr("training.partition: %1 has no natural clients. They come from LEAF files, from a folder or a "
                         "table for each site, or from the column that training.client_column names."),
                spec.dataset),
            "training.partition");
    const double needed = clients * static_cast<double>(spec.minSamples);
    if (spec.partition != Partition::Natural && needed > static_cast<double>(samples - spec.publicSamples))
        throw InputError(fill(Text::tr("training.min_samples: %1 clients with at least %2 samples each need %3 "
                                       "samples, but there are only %4."),
                              spec.clients, spec.minSamples, needed, samples - spec.publicSamples),
                         "training.min_samples");
}

/// Takes from each class in turn, so the set is as balanced as the data allows.
Indices takePublicSet(std::vector<Indices>& byClass, std::int64_t size)
{
    Indices taken;
    while (std::ssize(taken) < size) {
        for (Indices& members : byClass) {
            if (!members.empty() && std::ssize(taken) < size) {
                taken.push_back(members.back());
                members.pop_back();
            }
        }
    }
    return taken;
}

/// Deals like cards to a range of clients. The turn carries over between classes, which keeps their sizes level.
struct Dealer {
    std::size_t first = 0;
    std::size_t clients = 1;
    std::size_t turn = 0;

    void deal(Counts& counts, std::size_t label, std::size_t samples)
    {
        for (std::size_t card = 0; card < samples; ++card) {
            ++counts[first + turn][label];
            turn = turn + 1 == clients ? 0 : turn + 1;
        }
    }
};

void dealEvenly(Counts& counts, const std::vector<Indices>& byClass)
{
    Dealer everyone{0, counts.size()};
    for (std::size_t label = 0; label < byClass.size(); ++label)
        everyone.deal(counts, label, byClass[label].size());
}

/// Qiu et al.: half the data evenly; of the rest, half the classes go to each half of the clients.
void dealHalfSkewed(Counts& counts, const std::vector<Indices>& byClass)
{
    const std::size_t half = (counts.size() + 1) / 2;
    Dealer everyone{0, counts.size()};
    Dealer lower{0, half};
    Dealer upper = counts.size() > 1 ? Dealer{half, counts.size() - half} : lower;
    for (std::size_t label = 0; label < byClass.size(); ++label) {
        const std::size_t even = byClass[label].size() / 2;
        everyone.deal(counts, label, even);
        (label < (byClass.size() + 1) / 2 ? lower : upper).deal(counts, label, byClass[label].size() - even);
    }
}

/// Unnormalised Dirichlet shares, the largest being 1. Gamma(β) is Gamma(β + 1) × U^(1/β), taken in logarithms
/// because at a small β every plain draw underflows to zero.
std::vector<double> dirichletShares(std::size_t clients, double beta, Rng& gammas, Rng& uniforms)
{
    NormalDraws<double> normal;
    const double shape = std::min(beta, 1e15) + 1;
    const double scale = std::min(beta, 1.0);
    std::vector<double> shares(clients);
    for (double& share : shares)
        share = scale * std::log(drawGamma(gammas, normal, shape)) + std::log(openUniform(uniforms)) * (scale / beta);
    const double largest = *std::ranges::max_element(shares);
    for (double& share : shares)
        share = std::exp((share - largest) / scale);
    return shares;
}

void dealByDirichlet(Counts& counts, const std::vector<Indices>& byClass, double beta, Rng& gammas, Rng& uniforms)
{
    for (std::size_t label = 0; label < byClass.size(); ++label) {
        const std::vector<double> shares = dirichletShares(counts.size(), beta, gammas, uniforms);
        const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
        const std::int64_t samples = std::ssize(byClass[label]);
        // A random offset, so that rounding favours no client.
        const double offset = openUniform(uniforms);
        double reached = 0;
        std::int64_t dealt = 0;
        for (std::size_t client = 0; client < counts.size(); ++client) {
            reached += shares[client];
            const auto upTo = static_cast<std::int64_t>(reached / total * static_cast<double>(samples) + offset);
            counts[client][label] = (client + 1 == counts.size() ? samples : std::min(upTo, samples)) - dealt;
            dealt += counts[client][label];
        }
    }
}

std::int64_t shortfallOf(const Counts& counts, std::int64_t minimum)
{
    std::int64_t shortfall = 0;
    for (const auto& held : counts)
        shortfall += std::max<std::int64_t>(0, minimum - totalOf(held));
    return shortfall;
}

/// The first draw that gives everyone the minimum, else the nearest of a bounded number.
void dealBestDirichlet(Counts& counts, const std::vector<Indices>& byClass, const TrainingSpec& spec)
{
    // With the uniforms apart from the gammas' rejections, a client keeps its leading classes as β changes.
    Rng gammas = streamFor(spec.seed, Purpose::Partition, 1);
    Rng uniforms = streamFor(spec.seed, Purpose::Partition, 2);
    dealByDirichlet(counts, byClass, spec.dirichletBeta, gammas, uniforms);
    std::int64_t shortfall = shortfallOf(counts, spec.minSamples);
    if (shortfall == 0)
        return;
    const std::size_t draws = std::min<std::size_t>(100, 50000 / (counts.size() * byClass.size()));
    Counts another = counts;
    for (std::size_t draw = 1; draw < draws && shortfall > 0; ++draw) {
        dealByDirichlet(another, byClass, spec.dirichletBeta, gammas, uniforms);
        if (const std::int64_t anotherShortfall = shortfallOf(another, spec.minSamples); anotherShortfall < shortfall) {
            shortfall = anotherShortfall;
            counts.swap(another);
        }
    }
}

/// Gives from the largest client's largest class, so that a client that is topped up stays skewed.
void topUp(Counts& counts, std::int64_t minimum, std::vector<std::string>& notes)
{
    const std::int64_t moved = shortfallOf(counts, minimum);
    if (moved == 0)
        return;
    std::priority_queue<std::pair<std::int64_t, std::size_t>> donors;
    for (std::size_t client = 0; client < counts.size(); ++client)
        donors.emplace(totalOf(counts[client]), client);

    std::int64_t toppedUp = 0;
    for (auto& held : counts) {
        std::int64_t need = minimum - totalOf(held);
        toppedUp += need > 0 ? 1 : 0;
        while (need > 0) {
            const auto [size, donor] = donors.top();
            donors.pop();
            const auto largest = std::ranges::max_element(counts[donor]);
            const std::int64_t given = std::min({need, size - minimum, *largest});
            *largest -= given;
            held[largest - counts[donor].begin()] += given;
            need -= given;
            donors.emplace(size - given, donor);
        }
    }
    notes.push_back(
        fill(Text::tr("The split left %1 of %2 clients below the minimum of %3 samples, so they were topped "
                      "up with %4 samples from the largest clients."),
             toppedUp, counts.size(), minimum, moved));
}

/// Each client's own samples. Those whose group gives no size share the rest evenly.
std::vector<std::int64_t> clientSizesOf(const DatasetLabels& data, const TrainingSpec& spec,
                                        const std::vector<GroupSize>& groups)
{
    const SizedFleet fleet(groups, spec.clients, spec.seed);
    const std::int64_t available = std::ssize(data.trainLabels) - spec.publicSamples;
    if (fleet.statedSamples() + static_cast<double>(fleet.otherClients()) >
        static_cast<double>(available + data.unreadable))
        throw InputError(
            fill(Text::tr("clients.samples: the groups need at least %1 training samples, and the data has %2. "
                          "Give smaller sizes in the same proportions and price the real ones with "
                          "scale.samples_per_client, or estimate."),
                 fleet.statedSamples() + static_cast<double>(fleet.otherClients()), available),
            "clients.samples");
    std::int64_t rest = available - static_cast<std::int64_t>(fleet.statedSamples());
    std::int64_t others = fleet.otherClients();
    std::vector<std::int64_t> sizes;
    for (std::int64_t client = 0; client < spec.clients; ++client) {
        const std::optional<std::int64_t>& stated = groups[fleet.groups().groupOf(client)].samples;
        sizes.push_back(stated ? *stated : std::max<std::int64_t>(rest, 0) / others--);
        rest -= stated ? 0 : sizes.back();
    }
    // The largest clients go without the images that could not be decoded.
    for (; rest < 0; ++rest)
        --*std::ranges::max_element(sizes);
    return sizes;
}

/// Gives each client its size, and keeps its mix of classes as far as that allows.
Counts resized(const Counts& counts, const std::vector<Indices>& byClass, const std::vector<std::int64_t>& sizes,
               bool even)
{
    // Never quite 0, so that a large client can make up its size from any class.
    constexpr double LeastWeight = 1e-3;
    std::vector<std::vector<double>> weights;
    for (const std::vector<std::int64_t>& held : counts)
        std::ranges::transform(held, std::back_inserter(weights.emplace_back()), [even](std::int64_t count) {
            return even ? 1 : static_cast<double>(count) + LeastWeight;
        });
    std::vector<std::int64_t> classSizes;
    std::ranges::transform(byClass, std::back_inserter(classSizes), std::ranges::ssize);
    return countsOfSizes(std::move(weights), sizes, std::move(classSizes));
}

void holdByCounts(Indices& holders, const std::vector<Indices>& byClass, const TrainingSpec& spec,
                  const std::vector<std::int64_t>& sizes, std::vector<std::string>& notes)
{
    Counts counts(spec.clients, std::vector<std::int64_t>(byClass.size()));
    if (spec.partition == Partition::Dirichlet)
        dealBestDirichlet(counts, byClass, spec);
    else if (spec.partition == Partition::HalfSkew)
        dealHalfSkewed(counts, byClass);
    else
        dealEvenly(counts, byClass);
    if (sizes.empty())
        topUp(counts, spec.minSamples, notes);
    else
        counts = resized(counts, byClass, sizes, spec.partition == Partition::Iid);

    for (std::size_t label = 0; label < byClass.size(); ++label) {
        auto sample = byClass[label].begin();
        for (std::size_t client = 0; client < counts.size(); ++client) {
            for (std::int64_t left = counts[client][label]; left > 0; --left)
                holders[*sample++] = static_cast<std::int32_t>(client);
        }
    }
}

/// Names the clients after the owners that they hold, and gives them those owners' test samples.
void nameClients(const DatasetLabels& data, const Indices& clientOfOwner, ClientSplit& split)
{
    std::vector<std::vector<std::string>> owners(std::ranges::max(clientOfOwner) + 1);
    for (std::size_t owner = 0; owner < clientOfOwner.size(); ++owner)
        owners[clientOfOwner[owner]].push_back(data.ownerNames[owner]);
    for (const std::vector<std::string>& names : owners)
        split.named.push_back({names.size() == 1 ? names.front() : withoutIsolates(someOf(names))});
    for (const std::int32_t owner : data.trainOwners)
        ++split.named[clientOfOwner[owner]].samples;
    split.testSamples.resize(owners.size());
    for (std::size_t sample = 0; sample < data.testOwners.size(); ++sample) {
        if (const std::int32_t owner = data.testOwners[sample]; owner >= 0)
            split.testSamples[clientOfOwner[owner]].push_back(static_cast<std::int32_t>(sample));
    }
}

void holdByOwners(Indices& holders, const std::vector<Indices>& byClass, const DatasetLabels& data,
                  const TrainingSpec& spec, ClientSplit& split)
{
    const std::int64_t owners = std::ssize(data.ownerNames);
    Indices places(owners);
    std::iota(places.begin(), places.end(), 0);
    if (owners > spec.clients) {
        Rng rng = streamFor(spec.seed, Purpose::Partition, 1);
        portableShuffle(places, rng);
    }
    if (owners != spec.clients) {
        const std::string what = owners > spec.clients
                                     ? Text::tr("The data's %1 natural clients were dealt whole among %2 clients. Set "
                                                "training.clients to %1 for one each.")
                                     : Text::tr("The data has only %1 natural clients for %2 clients. Set "
                                                "training.clients to %1 for one each.");
        split.notes.push_back(fill(what, owners, spec.clients));
    }
    for (std::int32_t& place : places)
        place = static_cast<std::int32_t>(place % spec.clients);
    if (spec.keepSites)
        nameClients(data, places, split);
    for (const Indices& members : byClass) {
        for (const std::int32_t sample : members)
            holders[sample] = places[data.trainOwners[sample]];
    }
}

/// Adds to each client copies of the others' samples, drawn without replacement.
void addOverlap(std::vector<Indices>& samples, const Indices& holders, const TrainingSpec& spec)
{
    Indices pool;
    for (const Indices& own : samples)
        pool.insert(pool.end(), own.begin(), own.end());
    Rng rng = streamFor(spec.seed, Purpose::Overlap);
    for (std::size_t client = 0; client < samples.size(); ++client) {
        Indices& own = samples[client];
        const auto asked = std::llround(static_cast<double>(own.size()) * (1 + spec.overlap));
        const std::size_t wanted = std::min<std::size_t>(pool.size(), asked);
        for (std::size_t drawn = 0; own.size() < wanted; ++drawn) {
            std::swap(pool[drawn], pool[drawn + rng() % (pool.size() - drawn)]);
            if (holders[pool[drawn]] != static_cast<std::int32_t>(client))
                own.push_back(pool[drawn]);
        }
    }
}

} // namespace

ClientSplit splitAmongClients(const DatasetLabels& data, const TrainingSpec& spec, const std::vector<GroupSize>& sizes)
{
    checkFeasible(data, spec);
    std::vector<Indices> byClass(data.classNames.size());
    for (std::size_t sample = 0; sample < data.trainLabels.size(); ++sample)
        byClass[data.trainLabels[sample]].push_back(static_cast<std::int32_t>(sample));
    Rng rng = streamFor(spec.seed, Purpose::Partition);
    for (Indices& members : byClass)
        portableShuffle(members, rng);
    const Indices publicSet = takePublicSet(byClass, spec.publicSamples);

    ClientSplit split;
    Indices holders(data.trainLabels.size(), NoHolder);
    if (spec.partition == Partition::Natural)
        holdByOwners(holders, byClass, data, spec, split);
    else
        holdByCounts(holders, byClass, spec,
                     sizes.empty() ? std::vector<std::int64_t>() : clientSizesOf(data, spec, sizes), split.notes);
    if (spec.partition != Partition::Natural && spec.keepSites && spec.clients > 1 && data.ownerNames.size() > 1)
        split.notes.push_back(fill(Text::tr("This split mixes the data's %1 natural clients. To keep them, set "
                                            "training.partition to natural and training.clients to %1."),
                                   data.ownerNames.size()));

    split.samples.resize(spec.clients);
    for (std::size_t sample = 0; sample < holders.size(); ++sample) {
        if (holders[sample] != NoHolder)
            split.samples[holders[sample]].push_back(static_cast<std::int32_t>(sample));
    }
    if (spec.overlap > 0)
        addOverlap(split.samples, holders, spec);

    split.publicSamples = std::ssize(publicSet);
    for (Indices& held : split.samples) {
        held.insert(held.end(), publicSet.begin(), publicSet.end());
        if (spec.overlap > 0 || !publicSet.empty())
            std::ranges::sort(held);
        auto& counts = split.classCounts.emplace_back(byClass.size());
        for (const std::int32_t sample : held)
            ++counts[data.trainLabels[sample]];
        split.emptyClients += held.empty() ? 1 : 0;
    }
    if (split.emptyClients > 0)
        split.notes.push_back(fill(Text::tr("%1 of %2 clients hold no data and carry no weight in the average."),
                                   split.emptyClients, spec.clients));
    return split;
}

ClientSplit poolSamples(const DatasetLabels& data, const TrainingSpec& spec)
{
    ClientSplit split{.samples = {Indices(data.trainLabels.size())}};
    std::iota(split.samples.front().begin(), split.samples.front().end(), 0);
    if (spec.keepSites && !data.ownerNames.empty() && data.ownerNames.size() <= mostGroups) {
        Indices own(data.ownerNames.size());
        std::iota(own.begin(), own.end(), 0);
        nameClients(data, own, split);
    }
    return split;
}

} // namespace fedprint
