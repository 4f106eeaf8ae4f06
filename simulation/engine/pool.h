#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <stop_token>
#include <vector>

// The process has one pool of threads. As many work at once as the widest share asks for, however many runs there are,
// and the runs take turns.
namespace fedprint
{

class Pool;

/// One run's share of the pool: it never has more than `workers` tasks under way.
class PoolShare
{
public:
    explicit PoolShare(int workers);
    PoolShare(const PoolShare&) = delete;
    PoolShare& operator=(const PoolShare&) = delete;

    int workers() const { return m_workers; }

private:
    friend class Pool;

    int m_workers;
    std::vector<int> m_freeSlots;
    std::uint64_t m_lastTurn = 0;
};

/// Tasks that are waited for together. The first to throw stops the rest.
class TaskGroup
{
public:
    /// `slot` is below the share's worker count, and no other task of the share has it at the same time.
    using Task = std::function<void(int slot)>;

    /// Within a share, tasks of a higher priority start first.
    TaskGroup(PoolShare& share, const std::stop_token& stop, int priority = 0);
    TaskGroup(const TaskGroup&) = delete;
    TaskGroup& operator=(const TaskGroup&) = delete;
    /// Stops the tasks and waits for those under way, so declare it after whatever they use.
    ~TaskGroup();

    /// Tasks may post further ones.
    void post(Task task);

    /// Calls `tick` ten times a second until all are done. Throws what a task threw, or Cancelled.
    void wait(const std::function<void()>& tick = {});

    const std::stop_token& token() const { return m_token; }

private:
    friend class Pool;

    PoolShare& m_share;
    int m_priority;
    std::deque<Task> m_waiting;
    int m_running = 0;
    std::exception_ptr m_failure;
    std::condition_variable m_settled;
    std::stop_source m_source;
    std::stop_token m_token = m_source.get_token();
    std::stop_callback<std::function<void()>> m_forwardStop;
};

} // namespace fedprint
