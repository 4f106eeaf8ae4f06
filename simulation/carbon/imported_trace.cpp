#include "simulation/carbon/imported_trace.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

/// The recorded work under today's settings. What the file did not state is that of a `typical` client.
class RestatedWork
{
public:
    RestatedWork(const Trace& recorded, const TrainingSpec& spec, const std::vector<Work>& estimated)
        : m_stated(recorded.stated), m_spec(spec), m_typical(estimated.front()),
          m_epochsRatio(static_cast<double>(spec.localEpochs) / static_cast<double>(recorded.request.spec.localEpochs))
    {
    }

    Work operator()(Work work, bool evaluation) const
    {
        if (work.client == Work::Anyone) {
            const auto cohort = static_cast<double>(m_spec.clientsPerRound());
            for (double* amount : {&work.samples, &work.bytesDown, &work.bytesUp})
                *amount *= m_stated.totals ? work.clients / cohort : 1;
            work.clients = cohort;
        }
        if (!evaluation) {
            work.samples = m_stated.samples ? work.samples * m_epochsRatio : m_typical.samples;
            work.bytesDown = m_stated.bytesDown ? work.bytesDown : m_typical.bytesDown;
            work.bytesUp = m_stated.bytesUp ? work.bytesUp : work.wasted ? 0 : m_typical.bytesUp;
        }
        const double epochs = evaluation ? 1 : static_cast<double>(m_spec.localEpochs);
        work.steps = std::ceil(work.samples / epochs / static_cast<double>(m_spec.batchSize)) * epochs;
        return work;
    }

private:
    const StatedWork& m_stated;
    const TrainingSpec& m_spec;
    Work m_typical;
    double m_epochsRatio;
};

void dropTimes(Round& round)
{
    round.seconds = std::nullopt;
    for (std::vector<Work>* phase : {&round.work, &round.evaluations}) {
        for (Work& work : *phase)
            work.seconds = std::nullopt;
    }
}

/// Recorded times and metered power do not follow the settings, so a change to these would seem to cost nothing.
void noteStaleMeasurements(const Scenario& scenario, Trace& trace)
{
    const Trace& recorded = *scenario.recorded;
    const bool timed = trace.rounds.front().seconds.has_value();
    const std::vector<std::string>& named = recorded.stated.hardware;
    const bool otherHardware = !named.empty() && named != trainingHardwareOf(scenario);
    if (timed && otherHardware) {
        trace.notes.push_back(fill(Text::tr("The times were imported for %1, and do not follow the hardware. To model "
                                            "other devices, turn off estimate.recorded_times."),
                                   named.size() > 3 ? named.front() + ", …" : joined(named)));
    }
    const auto metered = [&](const Site& site) { return site.powerW && site.deviceSource == recorded.origin; };
    if (otherHardware &&
        (std::ranges::any_of(scenario.deployment.clients, metered) || metered(scenario.deployment.server)))
        trace.notes.push_back(
            Text::tr("The power is still the imported run's. To model other devices, clear power_w."));
    const TrainingSpec& then = recorded.request.spec;
    if (timed && then.mode == trace.request.spec.mode && then.localEpochs != trace.request.spec.localEpochs) {
        trace.notes.push_back(fill(Text::tr("The times were imported with training.local_epochs=%1, and do not follow "
                                            "it. To model other epochs, turn off estimate.recorded_times."),
                                   then.localEpochs));
    }
}

void noteSettingsWithoutEffect(const Trace& recorded, Trace& trace)
{
    const TrainingSpec& then = recorded.request.spec;
    const TrainingSpec& now = trace.request.spec;
    std::vector<std::string> keys;
    if (trace.stated.clients && now.participation != then.participation)
        keys.emplace_back("training.participation");
    if (now.dropout != then.dropout)
        keys.emplace_back("training.dropout");
    if (trace.stated.bytesUp && now.compression != then.compression)
        keys.emplace_back("training.compression");
    if (trace.stated.samples && trace.data.trainSamples != recorded.data.trainSamples && !trace.stated.totals)
        keys.emplace_back("estimate.samples_per_client");
    if (!keys.empty())
        trace.notes.push_back(
            fill(Text::tr("The work is as the file lists it, and does not follow %1."), joined(keys)));
}

/// Modelled times rest on the chosen model, which the recorded uploads can show to be another.
void noteOtherModel(Trace& trace, double plannedUpload)
{
    const std::vector<Work>& first = trace.rounds.front().work;
    const auto sent = std::ranges::find(first, false, &Work::wasted);
    if (!trace.stated.bytesUp || trace.rounds.front().seconds || sent == first.end() ||
        (sent->bytesUp < 1.5 * plannedUpload && plannedUpload < 1.5 * sent->bytesUp))
        return;
    trace.notes.push_back(fill(Text::tr("A client uploaded %1 bytes, but the chosen model has %2. The times are "
                                        "modelled for the chosen one: set training.model to the one that was trained."),
                               std::round(sent->bytesUp), std::round(plannedUpload)));
}

} // namespace

std::vector<std::string> trainingHardwareOf(const Scenario& scenario)
{
    if (scenario.training.mode == Mode::Centralised)
        return {scenario.deployment.server.hardware};
    std::vector<std::string> names;
    std::ranges::transform(scenario.deployment.clients, std::back_inserter(names), &Site::hardware);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

Trace importedTrace(const Scenario& scenario)
{
    const Trace& recorded = *scenario.recorded;
    if (recorded.request.spec.source == Source::Published)
        return recorded;
    if (scenario.training.rounds > recorded.roundCount()) {
        throw InputError(fill(Text::tr("training.rounds: the imported run has only %1."), recorded.roundCount()),
                         "training.rounds");
    }
    const StatedWork& stated = recorded.stated;
    const bool listed = scenario.training.mode == Mode::Federated &&
                        (stated.clients || stated.samples || stated.bytesDown || stated.bytesUp);
    if (listed && stated.clients && scenario.training.clients != recorded.request.spec.clients) {
        throw InputError(fill(Text::tr("training.clients: the imported run lists %1 clients. For a larger fleet, set "
                                       "scale.clients."),
                              recorded.request.spec.clients),
                         "training.clients");
    }
    Trace trace = estimateTrace(scenario);
    trace.request.spec.source = Source::Import;
    trace.origin = recorded.origin;
    trace.ownMetrics = recorded.ownMetrics;
    if (scenario.training.rounds == recorded.roundCount())
        trace.ending = recorded.ending;
    trace.notes.insert(trace.notes.begin(), recorded.notes.begin(), recorded.notes.end());
    if (listed) {
        trace.stated = stated;
        noteSettingsWithoutEffect(recorded, trace);
        trace.data.clients = recorded.data.clients;
        if (scenario.training.rounds == recorded.roundCount())
            trace.measured.ownTests = recorded.measured.ownTests;
    }

    const std::vector<Work> estimated = std::move(trace.rounds.front().work);
    const RestatedWork restated(recorded, trace.request.spec, estimated);
    trace.rounds.clear();
    std::int64_t left = scenario.training.rounds;
    for (auto next = recorded.rounds.begin(); left > 0; left -= next++->repeats) {
        Round& round = trace.rounds.emplace_back(*next);
        if (round.repeats > left) {
            round.repeats = left;
            round.setScores({});
        }
        if (!listed) {
            round.work = estimated;
            round.evaluations.clear();
        } else {
            std::ranges::for_each(round.work, [&](Work& work) { work = restated(work, false); });
            std::ranges::for_each(round.evaluations, [&](Work& work) { work = restated(work, true); });
        }
        if (!scenario.estimate.recordedTimes)
            dropTimes(round);
    }
    noteStaleMeasurements(scenario, trace);
    noteOtherModel(trace, estimated.front().bytesUp);
    return trace;
}

} // namespace fedprint
