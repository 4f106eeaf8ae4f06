#include "simulation/engine/cohort_training.h"

#include "simulation/data/shuffle.h"
#include "simulation/trace/memory.h"

#include <utility>

namespace fedprint
{
namespace
{

/// Deals a client's samples into batches, shuffled afresh for each epoch.
class BatchDealer
{
public:
    BatchDealer(std::vector<std::int32_t> rows, const Rng& rng, const Workload& workload)
        : m_rows(std::move(rows)), m_rng(rng), m_next(m_rows.size()),
          m_batchSize(static_cast<std::size_t>(workload.batchSize)),
          m_spare(static_cast<std::size_t>(mergedRemainder(workload.batchSize, workload.model.batchNorm)))
    {
    }

    std::span<const std::int32_t> next()
    {
        if (m_next == m_rows.size()) {
            portableShuffle(m_rows, m_rng);
            m_next = 0;
        }
        const std::size_t left = m_rows.size() - m_next;
        const auto batch = std::span(m_rows).subspan(m_next, left <= m_batchSize + m_spare ? left : m_batchSize);
        m_next += batch.size();
        return batch;
    }

private:
    std::vector<std::int32_t> m_rows;
    Rng m_rng;
    std::size_t m_next;
    std::size_t m_batchSize;
    std::size_t m_spare;
};

/// Long enough that moving the state in and out of a learner does not show, and never tied to the number of workers.
std::int64_t stepsPerSlice(const Workers& workers)
{
    const Workload& workload = workers.workload;
    const auto batch = static_cast<double>(workload.batchSize);
    if (workload.device == Device::Cuda)
        return static_cast<std::int64_t>(std::ceil(1e5 / batch));
    const double flops =
        std::max(1e9, 2e4 * static_cast<double>(workload.model.stateSize)) * (workers.factory().sharesSteps ? 10 : 1);
    return static_cast<std::int64_t>(std::ceil(std::min(flops / workload.model.trainingFlops, 1e5) / batch));
}

} // namespace

struct CohortTraining::Client {
    /// Held only while it trains.
    struct Progress {
        BatchDealer dealer;
        SharedValues start;
        std::vector<float> state;
        std::vector<float> moments;
        LocalObjective objective;
        std::vector<float> gradientSum;
    };

    std::size_t member = 0;
    std::int64_t stepsLeft = 0;
    double lossSum = 0;
    bool busy = false; ///< While it is set, the other fields belong to one worker.
    std::unique_ptr<Progress> progress;
    Upload upload;

    bool waiting() const { return !busy && stepsLeft > 0; }
    bool finished() const { return !busy && stepsLeft == 0; }
};

CohortTraining::CohortTraining(Workers& workers, const RoundRules& rules,
                               const std::vector<std::vector<std::int32_t>>& rows, const ServerState& before,
                               RoundPlan plan)
    : m_workers(workers), m_rules(rules), m_rows(rows), m_plan(std::move(plan)),
      m_sides(rules.spec.mode == Mode::Federated ? federatedRound(rules, before, m_plan, workers.stop)
                                                 : separateRound(rules, before, m_plan)),
      m_tasks(workers.share, workers.stop, Priority)
{
    for (const Member& member : m_plan.cohort)
        m_steps += member.steps;
    const std::lock_guard lock(m_mutex);
    admit();
}

CohortTraining::~CohortTraining() = default;

double CohortTraining::fractionDone() const
{
    return m_steps > 0 ? static_cast<double>(m_stepsDone) / static_cast<double>(m_steps) : 1;
}

RoundResult CohortTraining::finish(const std::function<void()>& tick)
{
    m_tasks.wait(tick);
    RoundResult result = m_sides.server->finish();
    if (m_steps > 0 && std::isfinite(m_lossSum))
        result.loss = m_lossSum / static_cast<double>(m_steps);
    return result;
}

void CohortTraining::admit()
{
    const int workers = m_workers.share.workers();
    const int together = m_workers.factory().workersPerClient;
    const std::int64_t limit =
        together > 1 ? (workers + together - 1) / together : openClientLimit(m_rules.model, workers);
    for (; m_nextMember < m_plan.cohort.size() && std::ssize(m_open) < limit; ++m_nextMember) {
        if (const std::int64_t steps = m_plan.cohort[m_nextMember].steps; steps > 0) {
            m_open.push_back(std::make_unique<Client>(Client{.member = m_nextMember, .stepsLeft = steps}));
            m_tasks.post([this](int slot) { takeTurn(slot); });
        }
    }
}

/// One turn is posted for each client that waits, but whose turn it is gets decided only when a worker is free.
void CohortTraining::takeTurn(int slot)
{
    std::unique_lock lock(m_mutex);
    Client& client = nextClient();
    client.busy = true;
    lock.unlock();
    trainSlice(client, m_workers.learner(slot));
    lock.lock();
    client.busy = false;
    if (client.waiting())
        m_tasks.post([this](int nextSlot) { takeTurn(nextSlot); });
    else
        addFinished(lock);
}

CohortTraining::Client& CohortTraining::nextClient()
{
    // While others queue for the window, the earliest goes first, to make room. After that the one with most left to
    // do, so that all end together.
    const bool levelling = m_nextMember == m_plan.cohort.size() && m_workers.share.workers() > 1;
    const auto urgency = [levelling](const std::unique_ptr<Client>& client) {
        return !client->waiting() ? 0 : levelling ? client->stepsLeft : 1;
    };
    return **std::ranges::max_element(m_open, {}, urgency);
}

void CohortTraining::trainSlice(Client& client, Learner& learner)
{
    const TrainingSpec& spec = m_rules.spec;
    const Workload& workload = m_workers.workload;
    const Member& member = m_plan.cohort[client.member];
    if (!client.progress) {
        const bool sliced = member.steps > stepsPerSlice(m_workers);
        const SharedValues start = m_sides.clients->start(client.member);
        client.progress = std::make_unique<Client::Progress>(Client::Progress{
            {m_rows[member.client], streamFor(spec.seed, Purpose::Batches, m_plan.round, member.client), workload},
            start,
            *start,
            std::vector<float>(static_cast<std::size_t>(sliced ? workload.momentCount() : 0)),
            m_sides.clients->objective(client.member)});
        client.progress->gradientSum.resize(client.progress->objective.correction.size());
    }
    Client::Progress& progress = *client.progress;

    const std::int64_t count = std::min(client.stepsLeft, stepsPerSlice(m_workers));
    std::vector<std::int32_t> rows;
    std::vector<std::int32_t> batchSizes;
    while (std::ssize(batchSizes) < count) {
        const std::span<const std::int32_t> batch = progress.dealer.next();
        rows.insert(rows.end(), batch.begin(), batch.end());
        batchSizes.push_back(static_cast<std::int32_t>(batch.size()));
    }
    const auto anchored = static_cast<std::size_t>(progress.objective.proximal ? workload.model.parameters : 0);
    std::int64_t counted = 0;
    client.lossSum += learner.train({.state = progress.state,
                                     .moments = progress.moments,
                                     .stepsBefore = member.steps - client.stepsLeft,
                                     .last = count == client.stepsLeft,
                                     .rows = rows,
                                     .batchSizes = batchSizes,
                                     .seed = streamFor(spec.seed, Purpose::RandomLayers, m_plan.round, member.client)(),
                                     .flipLabels = member.faulty && spec.fault == Fault::FlippedLabels,
                                     .rateShare = m_rules.rateShare(m_plan.round),
                                     .anchor = std::span(*progress.start).first(anchored),
                                     .proximal = progress.objective.proximal.value_or(0),
                                     .correction = progress.objective.correction,
                                     .gradientSum = progress.gradientSum,
                                     .onStep =
                                         [&] {
                                             ++counted;
                                             ++m_stepsDone;
                                         }},
                                    m_tasks.token());
    client.stepsLeft -= count;
    m_stepsDone += count - counted;
    if (!std::isfinite(client.lossSum)) {
        // No later step can bring it back, and its update must show as diverged whatever the weights look like.
        std::ranges::fill(progress.state, std::numeric_limits<float>::quiet_NaN());
        m_stepsDone += std::exchange(client.stepsLeft, 0);
    }
    if (client.stepsLeft == 0) {
        client.upload = m_sides.clients->upload(client.member, std::move(progress.state), progress.gradientSum);
        client.progress.reset();
    }
}

void CohortTraining::addFinished(std::unique_lock<std::mutex>& lock)
{
    if (std::exchange(m_adding, true))
        return;
    while (!m_open.empty() && m_open.front()->finished()) {
        const std::unique_ptr<Client> client = std::move(m_open.front());
        m_open.pop_front();
        m_lossSum += client->lossSum;
        admit();
        lock.unlock();
        m_sides.server->add(std::move(client->upload));
        lock.lock();
    }
    m_adding = false;
}

} // namespace fedprint
