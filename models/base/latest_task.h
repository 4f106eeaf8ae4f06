#pragma once

#include "models/base/application.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>
#include <utility>

namespace fedprint
{

/// Works off the GUI thread for a view that wants only the answer to its latest question.
class LatestTask : public QObject
{
public:
    /// Runs in the background and returns what to do with its result.
    using Work = std::function<std::function<void()>(const std::stop_token&)>;
    using OnFailure = std::function<void(const QString& problem)>;

    explicit LatestTask(QObject* parent = nullptr) : QObject(parent) { m_pool.setMaxThreadCount(1); }
    ~LatestTask() override
    {
        cancel();
        m_pool.waitForDone();
    }

    /// Supersedes earlier work. What `work` returns, or `onFailure` if it throws, is called on this object's thread,
    /// unless superseded by then. Without `onFailure`, the problem goes to standard error.
    void start(Work work, OnFailure onFailure = {})
    {
        cancel();
        m_pool.start([this, work = std::move(work), onFailure = std::move(onFailure), stop = m_stop.get_token()] {
            std::function<void()> result;
            try {
                result = work(stop);
            } catch (const std::exception& error) {
                result = [onFailure, problem = problemText(error)] {
                    onFailure ? onFailure(problem) : qWarning("%s", qUtf8Printable(problem));
                };
            }
            auto deliver = [stop, result = std::move(result)] {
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
