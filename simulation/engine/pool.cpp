#include "simulation/engine/pool.h"

#include "simulation/base/error.h"
#include "simulation/engine/learner/runtime.h"

#include <algorithm>
#include <mutex>
#include <thread>

namespace fedprint
{

/// One mutex guards the pool, its shares and its groups: tasks take milliseconds, so it is never contended.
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
        m_wanted.notify_one();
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
        int widest = 0;
        for (TaskGroup* group : m_groups) {
            widest = std::max(widest, group->m_share.workers());
            if (hasWork(*group) && !group->m_share.m_freeSlots.empty() && (!next || rank(group) < rank(next)))
                next = group;
        }
        return m_busy < widest ? next : nullptr;
    }

    [[noreturn]] void work()
    {
        prepareWorkerThread();
        std::unique_lock lock(m_mutex);
        for (;;) {
            if (TaskGroup* group = nextGroup())
                runOne(*group, lock);
            else
                m_wanted.wait(lock);
        }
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
        try {
            task(slot);
        } catch (...) {
            failure = std::current_exception();
        }
        task = nullptr;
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
    std::vector<TaskGroup*> m_groups;
    int m_threads = 0;
    int m_busy = 0;
    std::uint64_t m_turns = 0;
};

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
