#include "simulation/engine/training_run.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/engine/measurements.h"
#include "simulation/engine/model_fit.h"
#include "simulation/engine/saved_model.h"
#include "simulation/trace/memory.h"

#include <cstdlib>
#include <utility>

namespace fedprint
{
namespace
{

constexpr std::chrono::seconds WorthSavingOnCancel{2};

std::chrono::duration<double> checkpointInterval()
{
    const char* seconds = std::getenv("FEDPRINT_CHECKPOINT_SECONDS");
    return std::chrono::duration<double>(parseNumber(seconds ? seconds : "").value_or(30));
}

RoundPlanner plannerFor(const TrainingExperiment& experiment, const ModelFacts& model)
{
    std::vector<std::int64_t> held;
    for (const std::vector<std::int32_t>& rows : experiment.split.samples)
        held.push_back(std::ssize(rows));
    TrainingSpec asSplit = experiment.request.spec;
    asSplit.publicSamples = experiment.split.publicSamples;
    return {experiment.request,
            std::move(held),
            model,
            experiment.trained.model.batchNorm,
            setupBytes(asSplit, model, experiment.data->bytesPerSample),
            experiment.split.named};
}

WorkTally tallyFor(const TrainingExperiment& experiment, std::int64_t roundsBefore)
{
    const TrainingSpec& spec = experiment.request.spec;
    const Workload& workload = experiment.trained;
    double held = 0;
    double holders = 0;
    for (const std::vector<std::int32_t>& rows : experiment.split.samples) {
        held += static_cast<double>(rows.size());
        holders += rows.empty() ? 0 : 1;
    }
    const double tested =
        static_cast<double>(workload.test.labels.size()) * (spec.mode == Mode::LocalOnly ? holders : 1);
    return {spec,
            {workload.model.trainingFlops, tested * workload.model.forwardFlops, measurementFlops(experiment)},
            roundsBefore,
            held / static_cast<double>(experiment.split.samples.size())};
}

void noteRounds(Trace& trace)
{
    std::int64_t chosen = 0;
    std::int64_t wasted = 0;
    for (const Round& round : trace.rounds) {
        chosen += std::ssize(round.work);
        wasted += std::ranges::count_if(round.work, &Work::wasted);
    }
    if (wasted > 0)
        trace.notes.push_back(fill(Text::tr("Updates lost to drop-outs or the deadline: %1 of %2."), wasted, chosen));
    if (const auto idle = std::ranges::count_if(trace.rounds, &Round::idle); idle > 0)
        trace.notes.push_back(fill(Text::tr("Rounds in which no update arrived, so that the model stayed as it was: "
                                            "%1 of %2."),
                                   idle, trace.rounds.size()));
    if (trace.ending == Ending::Diverged)
        trace.notes.push_back(fill(Text::tr("Training diverged in round %1: the loss stopped being a finite number. "
                                            "A lower learning rate may help."),
                                   trace.rounds.size()));
}

} // namespace

TrainingRun::TrainingRun(const TrainingRequest& request, const RunOptions& options, std::stop_token stop,
                         const RunObserver& observer)
    : m_stop(std::move(stop)), m_observer(observer),
      m_progress(observer.progress ? observer.progress : [](const std::string&, double) {}),
      m_experiment(request, options, m_stop, m_progress), m_spec(m_experiment.request.spec),
      m_share(workerCount(options.workers)), m_cache(options.cacheFolder, m_experiment.cacheKey()),
      m_trace(m_experiment.emptyTrace()),
      m_planner(plannerFor(m_experiment, m_trace.model)), m_rules{m_spec, m_experiment.trained.model,
                                                                  m_planner.totalSamples()},
      m_lastRound(m_spec.rounds)
{
    if (const std::int64_t lone = m_planner.loneClients(); lone > 0)
        m_trace.notes.push_back(fill(Text::tr("Samples left out because each is its client's only one, and batch "
                                              "normalisation needs two: %1."),
                                     lone));
}

Trace TrainingRun::execute()
{
    if (!m_experiment.options.reuseCache)
        m_cache.clear();
    else if (std::optional<Trace> cached = recall())
        return delivered(std::move(*cached));
    prepare();
    try {
        trainRounds();
        return delivered(conclude());
    } catch (const Cancelled&) {
        // A round that was reported has had its evaluation.
        const bool settled = m_reportedRounds >= m_trace.rounds.size() && m_trace.ending != Ending::Diverged;
        if (settled && Clock::now() - m_checkpointTime > WorthSavingOnCancel)
            saveCheckpoint();
        throw;
    }
}

std::optional<Trace> TrainingRun::recall()
{
    std::optional<RunCache::Entry> known = m_cache.longest();
    if (!known)
        return std::nullopt;
    std::vector<Round> rounds = known->trace.rounds;
    const bool diverged = known->trace.ending == Ending::Diverged;
    if (diverged)
        rounds.pop_back();
    // A run's last round is evaluated out of turn.
    for (std::size_t index = 0; index < rounds.size(); ++index)
        if (static_cast<std::int64_t>(index + 1) % m_spec.evalEvery != 0)
            rounds[index].setScores({});
    replay(rounds);

    const std::int64_t length = std::ssize(known->trace.rounds);
    // Only such an evaluation may have shown the divergence, and a longer run would not make it.
    if (diverged && length < m_lastRound && length < known->trace.request.spec.rounds)
        return std::move(known->trace);
    if (length != m_lastRound)
        known = m_cache.entry(m_lastRound);
    // A trace does not hold the model, so one that is to be saved comes from the last checkpoint.
    if (known && known->finished && (m_experiment.options.modelFile.empty() || known->trace.ending == Ending::Diverged))
        return std::move(known->trace);
    resume(std::move(rounds));
    return std::nullopt;
}

void TrainingRun::replay(const std::vector<Round>& rounds)
{
    for (const Round& round : rounds) {
        if (std::ssize(m_trace.rounds) + 1 >= m_lastRound)
            break;
        m_trace.rounds.push_back(round);
        report();
    }
    m_trace.rounds.clear();
}

void TrainingRun::resume(std::vector<Round> known)
{
    std::optional<ServerState> checkpoint = m_cache.checkpoint(std::min(m_lastRound, std::ssize(known)));
    if (!checkpoint)
        return;
    m_state = std::move(*checkpoint);
    m_checkpointRound = m_state.round;
    known.resize(static_cast<std::size_t>(m_state.round));
    m_trace.rounds = std::move(known);
    for (const Round& round : m_trace.rounds)
        m_planner.record(round.work);
}

void TrainingRun::prepare()
{
    m_experiment.prepare(m_share, m_stop, m_progress);
    const Workload& workload = m_experiment.trained;
    m_workers.emplace(workload, learnersFor(workload), m_share, m_stop);
    // Planned layers take batches of any size.
    if (workload.inExportedBatches && !m_workers->factory().sharesSteps)
        m_trace.notes.push_back(fill(Text::tr("The model ran in batches of %1, as it was exported. The result is the "
                                              "same, but it is quicker if exported with %2."),
                                     workload.model.graph->batch, dynamicBatchArgument));
    if (m_spec.arithmetic == Arithmetic::Bf16 && !m_workers->factory().bfloat16)
        m_trace.notes.push_back(
            Text::tr("Training used single precision, since bfloat16 is not available for this model on this device."));
    if (m_spec.mode == Mode::Federated && m_spec.differentialPrivacy) {
        m_rules.noiseMultiplier = m_accountant.emplace(PrivacyAccountant::calibrated(m_spec)).noiseMultiplier();
        m_trace.notes.push_back(fill(Text::tr("Differential privacy used a noise multiplier of %1."),
                                     std::round(m_rules.noiseMultiplier * 1e4) / 1e4));
    }
    m_tally.emplace(tallyFor(m_experiment, m_state.round));
    if (m_state.model)
        return;
    m_state.schedule = m_planner.firstSchedule();
    m_state.model = shareValues(m_experiment.startingState());
    if (m_rules.personalHeads()) {
        const auto head = m_state.model->begin() + workload.model.headOffset;
        m_state.firstHead = shareValues({head, head + workload.model.headSize()});
    }
}

/// A round's evaluation, report and checkpoint all happen while the next round trains.
void TrainingRun::trainRounds()
{
    while (!hasEnded()) {
        beginRound();
        settleRound();
        if (!hasEnded())
            closeRound();
    }
    m_training.reset();
}

void TrainingRun::beginRound()
{
    showProgress();
    m_training.emplace(*m_workers, m_rules, m_experiment.split.samples, m_state,
                       m_planner.plan(m_state.round + 1, m_state.schedule));
    m_tally->beginRound(m_training->plan());
}

void TrainingRun::closeRound()
{
    RoundResult result = m_training->finish([this] { showProgress(); });
    m_state = std::move(result.state);
    m_state.schedule = m_planner.nextSchedule(m_state.schedule, result.loss);
    m_evaluated.reset();
    Round& round = m_trace.rounds.emplace_back(Round{.work = m_training->plan().work, .idle = result.idle});
    m_training.reset();
    m_planner.record(round.work);
    if (m_accountant)
        round.epsilon = m_accountant->epsilon(m_state.round, m_spec.delta);
    if (!result.finite)
        m_trace.ending = Ending::Diverged;
    else if (m_state.round % m_spec.evalEvery == 0)
        beginEvaluation();
}

void TrainingRun::beginEvaluation()
{
    // Ahead of the next round, for a prompt answer, unless that round leaves workers idle anyway.
    const int priority = CohortTraining::Priority + (m_state.schedule.cohort < m_share.workers() ? -1 : 1);
    m_evaluation.emplace(*m_workers, testedModels(m_experiment, m_state), priority);
}

void TrainingRun::awaitEvaluation()
{
    m_evaluated = m_evaluation->finish([this] { showProgress(); });
    m_evaluation.reset();
    m_tally->endEvaluation();
    if (std::isfinite(m_evaluated->loss))
        m_trace.rounds.back().setScores(m_evaluated->mean);
    else
        m_trace.ending = Ending::Diverged;
}

void TrainingRun::settleRound()
{
    if (m_evaluation)
        awaitEvaluation();
    if (m_trace.ending == Ending::Diverged)
        return;
    report();
    if (!hasEnded() && Clock::now() - m_checkpointTime > checkpointInterval())
        saveCheckpoint();
}

void TrainingRun::saveCheckpoint()
{
    if (m_state.round <= m_checkpointRound)
        return;
    if (store(false))
        m_cache.dropUnfinished(std::exchange(m_checkpointRound, m_state.round));
    m_checkpointTime = Clock::now();
}

bool TrainingRun::store(bool finished)
{
    const std::error_code error = m_cache.store(m_trace, m_state, finished);
    if (error && m_observer.warning && !std::exchange(m_warnedOfCache, true))
        m_observer.warning(fill(
            Text::tr("The cache in %1 cannot be written (%2). Training goes on, but would start again after a crash."),
            m_experiment.options.cacheFolder, error.message()));
    return !error;
}

Trace TrainingRun::conclude()
{
    if (m_trace.ending != Ending::Diverged && !m_evaluated) {
        if (!m_evaluation)
            beginEvaluation();
        awaitEvaluation();
    }
    report();
    const Progress measuring = [this](const std::string& stage, double fraction) {
        m_progress(stage, m_tally->fraction(1, 0, fraction));
    };
    m_trace.measured = m_trace.ending == Ending::Diverged
                           ? unmeasured(Text::tr("Training diverged, so there is no model to measure."))
                           : measureModel(m_experiment, *m_workers, m_state, *m_evaluated, m_trace.rounds, measuring);
    noteRounds(m_trace);
    m_trace.request.spec.rounds = m_lastRound;
    if (store(true))
        m_cache.dropUnfinished(m_checkpointRound);
    if (const std::string& file = m_experiment.options.modelFile; !file.empty() && m_trace.ending != Ending::Diverged)
        saveModel(file, m_experiment.whole, *m_state.model, m_trace.data.classNames);
    return std::move(m_trace);
}

void TrainingRun::report()
{
    checkStop(m_stop);
    if (m_trace.rounds.size() <= m_reportedRounds)
        return;
    m_reportedRounds = m_trace.rounds.size();
    if (m_observer.round && !m_observer.round(m_trace))
        m_lastRound = std::ssize(m_trace.rounds);
}

void TrainingRun::showProgress()
{
    m_progress(Text::tr("Training"), m_tally->fraction(m_training ? m_training->fractionDone() : 1,
                                                       m_evaluation ? m_evaluation->fractionDone() : 0));
}

Trace TrainingRun::delivered(Trace trace)
{
    m_trace = std::move(trace);
    m_trace.request = m_experiment.request;
    m_trace.contentHashes = m_experiment.contentHashes;
    if (m_trace.ending != Ending::Diverged)
        m_trace.ending = std::ssize(m_trace.rounds) < m_spec.rounds ? Ending::Stopped : Ending::Complete;
    report();
    return std::move(m_trace);
}

} // namespace fedprint
