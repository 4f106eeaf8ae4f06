#include "simulation/engine/pool.h"

#include "simulation/base/error.h"
#include "simulation/engine/learner/runtime.h"
#include "simulation/engine/learner/shared_work.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace fedprint
{

namespace
{

/// The share of the task that this thread runs.
thread_local PoolShare* currentShare = nullptr;

/// One call of shareWork(). It lasts some microseconds, so those who wait for it or for the next do not sleep at once.
struct SharedPieces {
    const std::size_t count;
    const std::function<void(std::size_t)>& piece;
    PoolShare& share;
    /// Pieces taken from the front, and in the upper half from the back. The owner takes from the front and helpers
    /// from the back, so that each tends to meet the same values in its cache from one layer to the next.
    std::atomic<std::uint64_t> taken = 0;
    std::atomic<int> helpers = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;

    bool isOpen(std::uint64_t both) const { return (both >> 32) + (both & 0xFFFFFFFF) < count && !failed; }

    void takePieces(bool fromBack)
    {
        try {
            for (std::uint64_t before = 0; isOpen(before = taken.fetch_add(std::uint64_t{1} << (fromBack ? 32 : 0)));)
                piece(fromBack ? count - 1 - (before >> 32) : before & 0xFFFFFFFF);
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
    }
};

/// Whether the condition came true within about the time that it takes to sleep and be woken.
template <typename Condition>
bool holdsSoon(const Condition& condition)
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
    while (!condition())
        if (std::chrono::steady_clock::now() > deadline)
            return false;
    return true;
}

void lockEagerly(std::unique_lock<std::mutex>& lock)
{
    if (!holdsSoon([&lock] { return lock.try_lock(); }))
        lock.lock();
}

} // namespace

/// One mutex guards the pool, its shares and its groups. It is never held for long.
class Pool
{
public:
    static Pool& shared()
    {
        // Never destroyed: at exit its idle threads must not run LibTorch's thread-local destructors.
        static Pool* const pool = new Pool;
        return *pool;
    }

    void enter(TaskGroup& group)
    {
        const std::lock_guard lock(m_mutex);
        for (; m_threads < group.m_share.workers(); ++m_threads)
            std::thread([this] { work(); }).detach();
        m_groups.push_back(&group);
    }

    void leave(TaskGroup& group)
    {
        std::unique_lock lock(m_mutex);
        group.m_settled.wait(lock, [&group] { return group.m_running == 0; });
        std::erase(m_groups, &group);
    }

    void post(TaskGroup& group, TaskGroup::Task task)
    {
        const std::lock_guard lock(m_mutex);
        group.m_waiting.push_back(std::move(task));
        ++m_offers;
        m_wanted.notify_one();
    }

    void shareOut(SharedPieces& pieces)
    {
        std::unique_lock lock(m_mutex, std::defer_lock);
        lockEagerly(lock);
        m_pieces.push_back(&pieces);
        const bool wanted = nextPieces() != nullptr;
        lock.unlock();
        ++m_offers;
        if (wanted)
            m_wanted.notify_all();
        pieces.takePieces(false);
        const auto isDone = [&pieces] { return pieces.helpers == 0; };
        holdsSoon(isDone);
        lockEagerly(lock);
        std::erase(m_pieces, &pieces);
        m_helped.wait(lock, isDone);
    }

    bool settles(TaskGroup& group, std::chrono::milliseconds patience)
    {
        std::unique_lock lock(m_mutex);
        return group.m_settled.wait_for(lock, patience, [&group] { return isSettled(group); });
    }

private:
    static bool hasWork(const TaskGroup& group) { return !group.m_waiting.empty() && !group.m_token.stop_requested(); }
    static bool isSettled(const TaskGroup& group) { return group.m_running == 0 && !hasWork(group); }

    TaskGroup* nextGroup() const
    {
        const auto rank = [](const TaskGroup* group) {
            return std::pair(group->m_share.m_lastTurn, -group->m_priority);
        };
        TaskGroup* next = nullptr;
        for (TaskGroup* group : m_groups) {
            if (hasWork(*group) && !group->m_share.m_freeSlots.empty() && (!next || rank(group) < rank(next)))
                next = group;
        }
        return hasRoom() ? next : nullptr;
    }

    bool hasRoom() const
    {
        return std::ranges::any_of(m_groups,
                                   [this](const TaskGroup* group) { return m_busy < group->m_share.workers(); });
    }

    SharedPieces* nextPieces() const
    {
        for (SharedPieces* pieces : m_pieces)
            if (pieces->isOpen(pieces->taken) && !pieces->share.m_freeSlots.empty() && hasRoom())
                return pieces;
        return nullptr;
    }

    [[noreturn]] void work()
    {
        prepareWorkerThread();
        std::unique_lock lock(m_mutex);
        for (bool helping = false;;) {
            if (TaskGroup* group = nextGroup()) {
                runOne(*group, lock);
            } else if (SharedPieces* pieces = nextPieces()) {
                help(*pieces, lock);
                helping = true;
            } else if (helping) {
                const std::uint64_t seen = m_offers;
                lock.unlock();
                helping = holdsSoon([&] { return m_offers != seen; });
                lockEagerly(lock);
            } else {
                m_wanted.wait(lock);
                helping = !m_pieces.empty();
            }
        }
    }

    /// A helper counts as one of the run's workers.
    void help(SharedPieces& pieces, std::unique_lock<std::mutex>& lock)
    {
        std::vector<int>& slots = pieces.share.m_freeSlots;
        const int slot = slots.back();
        slots.pop_back();
        ++pieces.helpers;
        ++m_busy;
        lock.unlock();
        pieces.takePieces(true);
        lockEagerly(lock);
        slots.push_back(slot);
        --m_busy;
        --pieces.helpers;
        m_helped.notify_all();
    }

    void runOne(TaskGroup& group, std::unique_lock<std::mutex>& lock)
    {
        PoolShare& share = group.m_share;
        TaskGroup::Task task = std::move(group.m_waiting.front());
        group.m_waiting.pop_front();
        const int slot = share.m_freeSlots.back();
        share.m_freeSlots.pop_back();
        share.m_lastTurn = ++m_turns;
        ++group.m_running;
        ++m_busy;
        if (nextGroup())
            m_wanted.notify_one();

        lock.unlock();
        std::exception_ptr failure;
        currentShare = &share;
        try {
            task(slot);
        } catch (...) {
            failure = std::current_exception();
        }
        task = nullptr;
        currentShare = nullptr;
        lock.lock();

        if (failure && !group.m_failure) {
            group.m_failure = std::move(failure);
            group.m_source.request_stop();
        }
        share.m_freeSlots.push_back(slot);
        --m_busy;
        --group.m_running;
        if (isSettled(group))
            group.m_settled.notify_all();
    }

    std::mutex m_mutex;
    std::condition_variable m_wanted;
    std::condition_variable m_helped;
    std::vector<TaskGroup*> m_groups;
    std::vector<SharedPieces*> m_pieces;
    std::atomic<std::uint64_t> m_offers = 0; ///< Counts new work, for a helper that watches without the mutex.
    int m_threads = 0;
    int m_busy = 0;
    std::uint64_t m_turns = 0;
};

void shareWork(std::size_t count, const std::function<void(std::size_t)>& piece)
{
    if (count < 2 || !currentShare || currentShare->workers() < 2) {
        for (std::size_t number = 0; number < count; ++number)
            piece(number);
        return;
    }
    SharedPieces pieces{count, piece, *currentShare};
    Pool::shared().shareOut(pieces);
    if (pieces.failure)
        std::rethrow_exception(pieces.failure);
}

PoolShare::PoolShare(int workers) : m_workers(workers)
{
    for (int slot = workers - 1; slot >= 0; --slot)
        m_freeSlots.push_back(slot);
}

TaskGroup::TaskGroup(PoolShare& share, const std::stop_token& stop, int priority)
    : m_share(share), m_priority(priority), m_forwardStop(stop, [this] { m_source.request_stop(); })
{
    Pool::shared().enter(*this);
}

TaskGroup::~TaskGroup()
{
    m_source.request_stop();
    Pool::shared().leave(*this);
}

void TaskGroup::post(Task task)
{
    Pool::shared().post(*this, std::move(task));
}

void TaskGroup::wait(const std::function<void()>& tick)
{
    while (!Pool::shared().settles(*this, std::chrono::milliseconds(100)))
        if (tick)
            tick();
    if (m_failure)
        std::rethrow_exception(m_failure);
    checkStop(m_token);
}

} // namespace fedprint
