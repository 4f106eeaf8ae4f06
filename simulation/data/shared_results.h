#pragma once

#include "simulation/base/error.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

namespace fedprint
{

/// Makes each value once, however many threads ask. A value lasts while it is in use or was the last asked for.
template <typename Value>
class SharedResults
{
public:
    using Pointer = std::shared_ptr<const Value>;

    /// If the thread that is making the value fails or is cancelled, one that waits for it takes over.
    Pointer get(const std::string& key, const std::stop_token& stop, const std::function<Pointer()>& make)
    {
        std::unique_lock lock(m_mutex);
        if (!m_changed.wait(lock, stop, [&] { return !m_beingMade.contains(key); }))
            throw Cancelled();
        if (Pointer value = m_values[key].lock())
            return m_last = value;
        std::erase_if(m_values, [](const auto& entry) { return entry.second.expired(); });
        m_last.reset();
        m_beingMade.insert(key);
        lock.unlock();

        Pointer value;
        std::exception_ptr failure;
        try {
            value = make();
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        m_beingMade.erase(key);
        m_changed.notify_all();
        if (failure)
            std::rethrow_exception(failure);
        m_values[key] = value;
        return m_last = value;
    }

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::map<std::string, std::weak_ptr<const Value>> m_values;
    std::set<std::string> m_beingMade;
    Pointer m_last;
};

} // namespace fedprint
