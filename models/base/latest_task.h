#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace fedprint
{

/// Works off the GUI thread for a view that wants only the answer to its latest question.
class LatestTask : public QObject
{
public:
    /// Runs in the background and returns what to do with its result. It must not throw.
    using Work = std::function<std::function<void()>(const std::stop_token&)>;

    explicit LatestTask(QObject* parent = nullptr) : QObject(parent) { m_pool.setMaxThreadCount(1); }
    ~LatestTask() override
    {
        cancel();
        m_pool.waitForDone();
    }

    /// Supersedes earlier work. What `work` returns is called on this object's thread, unless superseded by then.
    void start(Work work)
    {
        cancel();
        m_pool.start([this, work = std::move(work), stop = m_stop.get_token()] {
            auto deliver = [stop, result = work(stop)] {
                if (result && !stop.stop_requested())
                    result();
            };
            QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
        });
    }

    void cancel()
    {
        m_pool.clear();
        std::exchange(m_stop, {}).request_stop();
    }

private:
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace fedprint
