#include "simulation/engine/federation/planning.h"

#include "simulation/base/draws.h"
#include "simulation/base/random.h"

#include <numeric>
#include <set>

namespace fedprint
{
namespace
{

/// Floyd's algorithm: its time follows the count, not the population.
std::vector<std::int64_t> drawDistinct(Rng rng, std::int64_t population, std::int64_t count)
{
    std::set<std::int64_t> drawn;
    for (std::int64_t top = population - count; top < population; ++top)
        if (!drawn.insert(static_cast<std::int64_t>(drawBelow(rng, top + 1))).second)
            drawn.insert(top);
    return {drawn.begin(), drawn.end()};
}

GroupAssignment steeredGroups(const TrainingRequest& request, std::span<const NamedClient> named)
{
    std::vector<double> shares;
    std::vector<std::string> names;
    for (const GroupSteering& group : request.steering) {
        shares.push_back(group.share);
        names.push_back(group.name);
    }
    if (shares.empty())
        shares.push_back(1);
    return {shares, request.spec.clients, request.spec.seed, matchByName(named, names)};
}

} // namespace

RoundPlanner::RoundPlanner(TrainingRequest request, std::vector<std::int64_t> held, const ModelFacts& model,
                           bool batchNorm, double setupBytes, std::span<const NamedClient> named)
    : m_request(std::move(request)), m_held(std::move(held)), m_model(model), m_batchNorm(batchNorm),
      m_setupBytes(setupBytes), m_groups(steeredGroups(m_request, named)), m_faulty(m_held.size()),
      m_setUp(m_held.size()), m_changesKnown(m_held.size())
{
    const TrainingSpec& spec = m_request.spec;
    if (spec.mode != Mode::Federated)
        return;
    const std::int64_t faulty = std::llround(spec.faultyShare * static_cast<double>(spec.clients));
    for (const std::int64_t client : drawDistinct(streamFor(spec.seed, Purpose::Faults), spec.clients, faulty))
        m_faulty[client] = true;
}

ScheduleState RoundPlanner::firstSchedule() const
{
    const TrainingSpec& spec = m_request.spec;
    const std::int64_t most = spec.clientsPerRound();
    const bool adaptive = spec.mode == Mode::Federated && spec.schedule == Schedule::Adaptive;
    return {.cohort = adaptive ? (most + 9) / 10 : most,
            .epochs = spec.mode == Mode::Centralised ? 1 : spec.localEpochs};
}

ScheduleState RoundPlanner::nextSchedule(ScheduleState schedule, std::optional<double> loss) const
{
    const TrainingSpec& spec = m_request.spec;
    schedule.nextInTurn = (schedule.nextInTurn + schedule.cohort) % spec.clients;
    if (spec.mode != Mode::Federated || spec.schedule != Schedule::Adaptive || !loss)
        return schedule;
    // While the loss falls, a few clients are enough. Once it stalls, their noise and drift are what holds it up.
    constexpr double Stalled = 0.98;
    if (schedule.bestLoss && *loss > Stalled * *schedule.bestLoss) {
        schedule.cohort = std::min(spec.clientsPerRound(), schedule.cohort + (schedule.cohort + 1) / 2);
        schedule.epochs = (schedule.epochs + 1) / 2;
        // Fewer epochs raise the mean loss by themselves, so the next round starts a new record.
        schedule.bestLoss.reset();
    } else {
        schedule.bestLoss = loss;
    }
    return schedule;
}

void RoundPlanner::record(const std::vector<Work>& work)
{
    for (const Work& done : work) {
        if (done.client < 0)
            continue;
        m_setUp.at(done.client) = true;
        // A client that never began to train was cut off while it downloaded.
        if (done.share > 0)
            m_changesKnown.at(done.client) = m_changes;
    }
    if (std::ranges::any_of(work, [](const Work& done) { return done.steps > 0 && !done.wasted; }))
        ++m_changes;
}

double RoundPlanner::bytesDownFor(std::int64_t client) const
{
    std::optional<double> missed;
    if (const std::optional<std::int64_t>& known = m_changesKnown[client])
        missed = static_cast<double>(m_changes - *known);
    return roundTraffic(m_request.spec, m_model, missed).down + (m_setUp[client] ? 0 : m_setupBytes);
}

RoundPlan RoundPlanner::plan(std::int64_t round, const ScheduleState& schedule) const
{
    const TrainingSpec& spec = m_request.spec;
    const double bytesUp = roundTraffic(spec, m_model).up;
    RoundPlan plan{.round = round};
    for (const std::int64_t client : select(round, schedule)) {
        const std::int64_t samples = usable(m_held[client]);
        const LocalWork local = localWork(spec, static_cast<double>(samples),
                                          static_cast<double>(stepsPerEpoch(samples, spec.batchSize, m_batchNorm)),
                                          static_cast<double>(schedule.epochs));
        Work work{.client = spec.mode == Mode::Centralised ? Work::Server : client,
                  .samples = local.samples,
                  .steps = local.steps,
                  .bytesDown = bytesDownFor(client),
                  .bytesUp = samples > 0 ? bytesUp : 0};
        if (spec.mode == Mode::Federated && samples > 0)
            cutShort(work, round);
        plan.cohort.push_back(
            {client, samples, work.wasted ? 0 : static_cast<std::int64_t>(local.steps), m_faulty[client]});
        plan.work.push_back(work);
    }
    return plan;
}

std::int64_t RoundPlanner::totalSamples() const
{
    return std::transform_reduce(m_held.begin(), m_held.end(), std::int64_t{0}, std::plus(),
                                 [this](std::int64_t held) { return usable(held); });
}

std::int64_t RoundPlanner::loneClients() const
{
    return std::ranges::count_if(m_held, [this](std::int64_t held) { return usable(held) != held; });
}

const GroupSteering& RoundPlanner::steeringOf(std::int64_t client) const
{
    static const GroupSteering instant;
    return m_request.steering.empty() ? instant : m_request.steering[m_groups.groupOf(client)];
}

std::vector<std::int64_t> RoundPlanner::select(std::int64_t round, const ScheduleState& schedule) const
{
    const TrainingSpec& spec = m_request.spec;
    const auto clients = static_cast<std::int64_t>(m_held.size());
    if (schedule.cohort < clients && spec.selection == Selection::Random)
        return drawDistinct(streamFor(spec.seed, Purpose::Selection, round), clients, schedule.cohort);
    std::vector<std::int64_t> chosen;
    if (schedule.cohort < clients && spec.selection == Selection::CarbonAware)
        chosen = selectByCarbon(round, schedule);
    else
        for (std::int64_t place = 0; place < schedule.cohort; ++place)
            chosen.push_back((schedule.nextInTurn + place) % clients);
    std::ranges::sort(chosen);
    return chosen;
}

std::vector<std::int64_t> RoundPlanner::selectByCarbon(std::int64_t round, const ScheduleState& schedule) const
{
    // A race of exponential clocks draws without replacement, here with weight 1 / grams. Every client is priced for
    // the same amount of data, or those with the least would always win.
    const TrainingSpec& spec = m_request.spec;
    const double uncapped = static_cast<double>(schedule.epochs * totalSamples()) / static_cast<double>(spec.clients);
    const LocalWork work = localWork(spec, uncapped, std::ceil(uncapped / static_cast<double>(spec.batchSize)), 1);
    const auto trainingSeconds = [&](const GroupSteering& group) {
        return group.speed.seconds(work.samples, work.steps, m_model.flopsPerSample, m_model.activations);
    };
    const Traffic traffic = meanRoundTraffic(spec, m_model);
    double longest = 0;
    for (std::int64_t client = 0; client < spec.clients; ++client) {
        const GroupSteering& group = steeringOf(client);
        longest = std::max(longest, group.secondsInRound(trainingSeconds(group), traffic.down + traffic.up));
    }
    longest = std::min(longest, spec.deadlineSeconds.value_or(longest));
    Rng rng = streamFor(spec.seed, Purpose::Selection, round);
    std::vector<std::pair<double, std::int64_t>> finishes;
    for (std::int64_t client = 0; client < spec.clients; ++client) {
        const GroupSteering& group = steeringOf(client);
        const double grams = group.gramsInRound(trainingSeconds(group), traffic.down, traffic.up, longest);
        finishes.emplace_back(drawExponential(rng) * std::max(grams, 1e-100), client);
    }
    std::ranges::nth_element(finishes, finishes.begin() + schedule.cohort);
    std::vector<std::int64_t> chosen;
    for (std::int64_t place = 0; place < schedule.cohort; ++place)
        chosen.push_back(finishes[place].second);
    return chosen;
}

void RoundPlanner::cutShort(Work& work, std::int64_t round) const
{
    const TrainingSpec& spec = m_request.spec;
    if (spec.deadlineSeconds) {
        const GroupSteering& group = steeringOf(work.client);
        const auto within = [](double left, double needed) {
            return left >= needed ? 1 : left <= 0 ? 0 : left / needed;
        };
        const double download = work.bytesDown * group.secondsPerByte;
        const double training =
            group.speed.seconds(work.samples, work.steps, m_model.flopsPerSample, m_model.activations);
        const double sent = within(*spec.deadlineSeconds - download - training, work.bytesUp * group.secondsPerByte);
        work.share = within(*spec.deadlineSeconds - download, training);
        work.bytesDown *= within(*spec.deadlineSeconds, download);
        work.bytesUp *= sent;
        work.wasted = sent < 1;
    }
    if (spec.dropout > 0) {
        Rng rng = streamFor(spec.seed, Purpose::Dropout, round, work.client);
        if (drawUnit(rng) < spec.dropout) {
            work.share = std::min(work.share, drawUnit(rng));
            work.bytesUp = 0;
            work.wasted = true;
        }
    }
    work.samples = std::round(work.share * work.samples);
    work.steps = std::ceil(work.share * work.steps);
}

} // namespace fedprint
