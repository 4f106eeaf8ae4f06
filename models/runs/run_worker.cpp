#include "models/runs/run_worker.h"

#include "models/base/application.h"
#include "simulation/base/error.h"

namespace fedprint
{
namespace
{

double secondsSince(std::chrono::steady_clock::time_point start)
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

RunWorker::RunWorker(PlannedRun plan, std::optional<SearchSpace> search, RunOptions options, std::string studyFolder,
                     std::function<void()> done)
    : m_plan(std::move(plan)), m_studyFolder(std::move(studyFolder)),
      m_thread([this, search = std::move(search), options = std::move(options),
                done = std::move(done)](const std::stop_token& stop) {
          work(search, options, stop);
          done();
      })
{
}

RunWorker::State RunWorker::state() const
{
    const std::lock_guard lock(m_mutex);
    return m_state;
}

void RunWorker::work(const std::optional<SearchSpace>& search, RunOptions options, const std::stop_token& stop)
{
    options.reuseCache = options.reuseCache && !m_plan.fromStart;
    options.modelFile = m_plan.modelFile;
    const auto share = [this](auto& member, auto value) {
        const std::lock_guard lock(m_mutex);
        member = std::move(value);
    };
    try {
        if (search) {
            runSearch(m_plan.cases.front(), *search, *this, options, stop,
                      [&](const Search& soFar) { share(m_state.search, std::make_shared<const Search>(soFar)); });
        } else {
            const RunObserver observer{.round = [this](const Trace& trace) { return onRound(trace); }};
            share(m_state.trace, std::make_shared<const Trace>(train(m_plan.request, options, stop, observer)));
        }
    } catch (const Cancelled&) {
        // The queue asked for this, and expects no result.
    } catch (const std::exception& error) {
        share(m_state.failure, Failure{m_plan.request, problemText(error).toStdString(),
                                       dynamic_cast<const InputError*>(&error) != nullptr});
    }
}

Trace RunWorker::train(const TrainingRequest& request, const RunOptions& options, std::stop_token stop,
                       const RunObserver& observer)
{
    const auto onWarning = [this](const std::string& message) {
        const std::lock_guard lock(m_mutex);
        if (std::ranges::find(m_state.warnings, message) == m_state.warnings.end())
            m_state.warnings.push_back(message);
    };
    TrainingRequest located = request;
    located.spec = withFilesLocated(request.spec, m_studyFolder);
    Trace trace =
        trainer().train(located, options, std::move(stop),
                        {.progress = [this](const std::string& stage, double fraction) { onProgress(stage, fraction); },
                         .round = observer.round,
                         .warning = onWarning});
    trace.request = request;
    return trace;
}

void RunWorker::onProgress(const std::string& stage, double fraction)
{
    const std::lock_guard lock(m_mutex);
    m_state.stage = stage;
    m_state.fraction = fraction;
    m_state.secondsLeft = m_timeLeft.update(stage, fraction, secondsSince(m_start));
}

bool RunWorker::onRound(const Trace& trace)
{
    // Copying the trace after each of thousands of quick rounds would take longer than training them.
    if (!m_firstRound || Clock::now() - m_lastShared >= shareInterval) {
        m_lastShared = Clock::now();
        auto partial = std::make_shared<Trace>(trace);
        partial->request = m_plan.request;
        const double flops = trainingFlops(trace);
        if (!m_firstRound)
            m_firstRound = {m_lastShared, flops};
        const std::lock_guard lock(m_mutex);
        m_state.partial = std::move(partial);
        if (flops > m_firstRound->second)
            m_state.flopsPerSecond = (flops - m_firstRound->second) / secondsSince(m_firstRound->first);
    }
    return !std::ranges::all_of(m_plan.cases, [&trace](const Scenario& one) { return spendsBudget(trace, one); });
}

} // namespace fedprint
