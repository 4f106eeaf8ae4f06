#include "simulation/import/record_work.h"

#include "simulation/base/name_key.h"
#include "simulation/base/text.h"
#include "simulation/carbon/pricing.h"
#include "simulation/scenario/settings.h"

#include <cmath>

namespace fedprint
{
namespace
{

constexpr std::size_t mostRecordedWork = 5'000'000;

/// The most samples that each client trained on; 0 if it never did.
std::vector<NamedClient> namedClientsOf(const RunRecord& record)
{
    std::vector<NamedClient> clients;
    clients.reserve(record.clients.size());
    for (const RecordedClient& client : record.clients)
        clients.push_back({client.name, client.site});
    for (const RecordedTurn& turn : record.turns) {
        if (turn.client && !turn.evaluation)
            clients[*turn.client].samples = std::max(clients[*turn.client].samples, turn.samples.value_or(0));
    }
    return clients;
}

/// Among the training turns that state it.
double meanOfTurns(const RunRecord& record, TurnAmount amount)
{
    double sum = 0;
    double count = 0;
    for (const RecordedTurn& turn : record.turns) {
        if (!turn.evaluation && turn.*amount) {
            sum += (turn.*amount).value_or(0);
            ++count;
        }
    }
    return count > 0 ? sum / count : 0;
}

/// A site keeps the group of its name, if the fleet has one, and is otherwise like the first group.
std::vector<Site> groupsOfSites(const RunRecord& record, const std::vector<Site>& before)
{
    std::map<std::string, const Site*> known;
    for (const Site& group : before)
        known.emplace(nameKey(group.name), &group);
    std::map<std::string, std::size_t> indexOfSite;
    std::vector<Site> groups;
    for (const RecordedClient& client : record.clients) {
        const std::string& name = client.site.empty() ? client.name : client.site;
        const auto [entry, isNew] = indexOfSite.try_emplace(name, groups.size());
        if (isNew) {
            if (groups.size() == mostGroups)
                throw InputError(
                    fill(Text::tr("The run has more than %1 sites. Leave out its column of sites."), mostGroups));
            const auto same = known.find(nameKey(name));
            groups.push_back(same != known.end() ? *same->second : before.front());
            groups.back().name = name;
            groups.back().share = 0;
        }
        ++groups[entry->second].share;
    }
    return groups;
}

/// Fills what a turn leaves empty with the mean of those that state it, unless the turn failed.
class TurnWork
{
public:
    TurnWork(const RunRecord& record, const TrainingSpec& spec)
        : m_spec(spec), m_totals(record.totals), m_timed(record.states(&RecordedTurn::seconds))
    {
        for (const TurnAmount amount :
             {&RecordedTurn::samples, &RecordedTurn::seconds, &RecordedTurn::bytesDown, &RecordedTurn::bytesUp})
            m_mean.*amount = meanOfTurns(record, amount);
    }

    Work operator()(const RecordedTurn& turn) const
    {
        const auto cohort = static_cast<double>(m_spec.clientsPerRound());
        const auto amount = [&](TurnAmount member) {
            const double usual = turn.evaluation || turn.failed ? 0 : (m_mean.*member).value_or(0);
            return (turn.*member).value_or(usual) / (m_totals ? cohort : 1);
        };
        const double epochs = turn.evaluation ? 1 : turn.epochs.value_or(static_cast<double>(m_spec.localEpochs));
        return {.client = turn.client ? static_cast<std::int64_t>(*turn.client) : Work::Anyone,
                .clients = turn.client ? 1 : cohort,
                .samples = amount(&RecordedTurn::samples) * epochs,
                .bytesDown = amount(&RecordedTurn::bytesDown),
                .bytesUp = amount(&RecordedTurn::bytesUp),
                .wasted = turn.failed,
                .seconds = m_timed ? std::optional(amount(&RecordedTurn::seconds)) : std::nullopt};
    }

    std::optional<double> meanSeconds() const { return m_timed ? m_mean.seconds : std::nullopt; }

private:
    const TrainingSpec& m_spec;
    bool m_totals;
    bool m_timed;
    RecordedTurn m_mean;
};

} // namespace

void describeRecordedFleet(Scenario& scenario, const RunRecord& record)
{
    std::vector<Site>& groups = scenario.deployment.clients;
    if (std::ranges::any_of(record.clients, [](const RecordedClient& client) { return !client.site.empty(); }))
        groups = groupsOfSites(record, groups);
    if (record.states(&RecordedTurn::samples) && !record.totals) {
        scenario.estimate.samplesPerClient =
            std::clamp(std::round(meanOfTurns(record, &RecordedTurn::samples)), 1.0, 1e12);
        for (Site& group : groups)
            group.samples = std::nullopt;
    }
    if (std::ranges::any_of(record.turns, &RecordedTurn::evaluation))
        scenario.deployment.accounting.clientEvaluation = ClientEvaluation::None;
}

void addRecordedWork(Trace& trace, const RunRecord& record, std::int64_t shift)
{
    const TurnWork workOf(record, trace.request.spec);
    std::map<std::int64_t, std::vector<Work>> trained;
    std::map<std::int64_t, std::vector<Work>> evaluated;
    for (const RecordedTurn& turn : record.turns) {
        const std::int64_t number = turn.round + shift;
        if (turn.evaluation) // What came before the first round is counted with it.
            evaluated[std::max<std::int64_t>(number, 1)].push_back(workOf(turn));
        else if (number > 0)
            trained[number].push_back(workOf(turn));
    }
    if (trained.empty())
        return;

    std::vector<Round> rounds;
    std::int64_t reached = 0;
    std::size_t size = 0;
    for (const Round& scored : trace.rounds) {
        for (const std::int64_t end = reached + scored.repeats; reached < end;) {
            const auto like = trained.upper_bound(reached);
            const auto tested = evaluated.upper_bound(reached);
            std::int64_t last = like == trained.end() ? end : std::min(end, like->first);
            if (tested != evaluated.end()) // A round with an evaluation stands alone.
                last = std::min(last, std::max(reached + 1, tested->first - 1));
            Round& round = rounds.emplace_back(last == end ? scored : Round{.seconds = scored.seconds});
            round.repeats = last - std::exchange(reached, last);
            round.work = like == trained.end() ? trained.rbegin()->second : like->second;
            round.idle = std::ranges::all_of(round.work, &Work::wasted);
            if (tested != evaluated.end() && tested->first == last)
                round.evaluations = tested->second;
            if (workOf.meanSeconds())
                round.seconds = workOf.meanSeconds();
            if (size += round.work.size(); size > mostRecordedWork)
                throw InputError(fill(Text::tr("The run has more than %1 turns of a client."), mostRecordedWork));
        }
    }
    trace.rounds = std::move(rounds);
    trace.data.clients = namedClientsOf(record);
    trace.stated = {.clients = !record.clients.empty(),
                    .samples = record.states(&RecordedTurn::samples),
                    .bytesDown = record.states(&RecordedTurn::bytesDown),
                    .bytesUp = record.states(&RecordedTurn::bytesUp),
                    .totals = record.totals};
}

void setMeteredPower(Scenario& scenario, const Curve& curve, const std::string& origin)
{
    const RunRecord& record = *curve.facts.record;
    const bool central = scenario.training.mode == Mode::Centralised;
    std::vector<Site*> sites;
    for (Site& group : scenario.deployment.clients)
        sites.push_back(&group);
    if (central)
        sites = {&scenario.deployment.server};
    std::vector<std::string> names;
    std::ranges::transform(sites, std::back_inserter(names), &Site::name);
    const NameMatches groups = matchByName(namedClientsOf(record), names);

    // The last entry is for all the clients together.
    std::vector<double> kwh(sites.size() + 1);
    std::vector<double> seconds(sites.size() + 1);
    const auto rounds = static_cast<double>(scenario.training.rounds);
    const double cohort = record.totals && !central ? static_cast<double>(scenario.training.clientsPerRound()) : 1;
    for (const RecordedTurn& turn : record.turns) {
        const double even = turn.evaluation ? 0 : curve.facts.seconds.value_or(0) / rounds * cohort;
        for (const auto group : {turn.client ? groups[*turn.client] : std::nullopt, std::optional(sites.size())}) {
            if (group && turn.kwh) {
                kwh[*group] += *turn.kwh;
                seconds[*group] += turn.seconds.value_or(even);
            }
        }
    }
    const bool bySite = std::ranges::any_of(groups, [](auto group) { return group.has_value(); });
    for (std::size_t group = 0; group < sites.size(); ++group) {
        const std::size_t meter = bySite ? group : sites.size();
        if (Site& site = *sites[group]; !site.powerW && kwh[meter] > 0 && seconds[meter] > 0) {
            site.powerW = std::max(1.0, std::round(kwh[meter] * joulesPerKwh / seconds[meter] * 1e6)) / 1e6;
            site.deviceSource = origin;
            site.measured = true;
        }
    }
}

} // namespace fedprint
