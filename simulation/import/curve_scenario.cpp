#include "simulation/import/curve_scenario.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/imported_trace.h"
#include "simulation/import/record_work.h"

namespace fedprint
{
namespace
{

constexpr std::int64_t mostImportedRounds = 1'000'000'000;

std::vector<Round> roundsOfCurve(const Curve& curve, std::int64_t stepsPerRound)
{
    const std::int64_t shift = curve.zeroIsUntrained ? 0 : 1;
    const auto roundOf = [&](std::int64_t step) { return (step + shift + stepsPerRound - 1) / stepsPerRound; };
    // A closing test may be numbered after the last round, and the last rounds may have no evaluation.
    const std::int64_t last = curve.facts.rounds.value_or(curve.points.back().round);
    std::vector<Round> rounds;
    std::int64_t reached = 0;
    for (const CurvePoint& point : curve.points) {
        const std::int64_t number = roundOf(std::min(point.round, last));
        if (number > reached)
            rounds.push_back({.repeats = number - reached});
        if (number > 0) {
            rounds.back().accuracy = point.accuracy;
            rounds.back().loss = point.loss;
            rounds.back().otherScores = point.otherScores;
        }
        reached = number;
    }
    if (roundOf(last) > reached)
        rounds.push_back({.repeats = roundOf(last) - reached});
    reached = roundOf(last);
    if (reached == 0)
        throw InputError(fill(Text::tr("\"%1\" holds only the untrained model."), curve.name));
    if (reached > mostImportedRounds)
        throw InputError(fill(Text::tr("\"%1\" has more than %2 rounds."), curve.name, mostImportedRounds));

    if (curve.facts.seconds) {
        for (Round& round : rounds)
            round.seconds = *curve.facts.seconds / static_cast<double>(reached);
    }
    return rounds;
}

/// On a shared machine every client's meter counts the others too.
bool metersDevices(const RunFacts& facts)
{
    return facts.record && facts.record->states(&RecordedTurn::kwh) && facts.seconds && !facts.simulated;
}

void takeFacts(Scenario& scenario, const RunFacts& facts)
{
    AccountingSpec& accounting = scenario.deployment.accounting;
    scenario.estimate.recordedTimes = !facts.simulated;
    if (facts.clients && facts.clientsPerRound)
        scenario.training.participation =
            static_cast<double>(*facts.clientsPerRound) / static_cast<double>(*facts.clients);
    if (facts.localEpochs)
        scenario.training.localEpochs = *facts.localEpochs;
    if (facts.parameters)
        scenario.estimate.parameters = facts.parameters;
    if (facts.clients && facts.evaluators > 0) {
        accounting.clientEvaluation = ClientEvaluation::Separate;
        accounting.evaluationShare = std::min(1.0, facts.evaluators.value_or(0) / static_cast<double>(*facts.clients));
    }
    if (facts.record)
        describeRecordedFleet(scenario, *facts.record);
    if (metersDevices(facts)) {
        for (Site& group : scenario.deployment.clients)
            group.powerW = std::nullopt;
    }
}

} // namespace

Scenario scenarioFor(const Curve& curve, const Scenario& like)
{
    const TrainingSpec& known = like.training;
    Scenario scenario{.name = curve.name,
                      .training = {.source = Source::Import,
                                   .dataset = known.dataset,
                                   .model = known.model,
                                   .clients = curve.facts.clients.value_or(known.clients),
                                   .participation = known.participation},
                      .estimate = like.estimate,
                      .deployment = like.deployment,
                      .trust = like.trust,
                      .figures = like.figures};
    scenario.estimate.accuracy = scenario.estimate.score = std::nullopt;
    scenario.deployment.scale = {};
    AccountingSpec& accounting = scenario.deployment.accounting;
    accounting.stopAt = StopAt::Last;
    accounting.targetScore = std::nullopt;
    accounting.metric =
        curve.lead && curve.lead->id != "accuracy" && curve.lead->id != "loss" ? curve.lead->id : "auto";
    takeFacts(scenario, curve.facts);
    return scenario;
}

void attachCurve(Scenario& scenario, const Curve& curve, std::int64_t stepsPerRound, const std::string& origin)
{
    const RunFacts& facts = curve.facts;
    if (stepsPerRound < 1)
        throw InputError(Text::tr("A round has at least one step."));
    if (stepsPerRound > 1 && facts.record)
        throw InputError(Text::tr("The file lists the work of each round, so its rounds cannot be merged."));
    Trace bare{.rounds = roundsOfCurve(curve, stepsPerRound),
               .ending = facts.divergedAt ? Ending::Diverged : Ending::Complete,
               .origin = origin,
               .ownMetrics = curve.ownMetrics};
    if (curve.kind == CurveKind::LossOnly || curve.kind == CurveKind::WorkOnly)
        bare.notes.push_back(Text::tr("The imported file holds no accuracy."));
    else if (curve.kind == CurveKind::TrainingScore)
        bare.notes.push_back(Text::tr("The imported quality is on training data."));

    Scenario attached = scenario;
    attached.training.source = Source::Import;
    attached.training.rounds = bare.roundCount();
    // The stored trace is the run as it happened, even where the scenario already differs from it.
    Scenario happened = attached;
    happened.estimate.recordedTimes = true;
    happened.training.localEpochs = facts.localEpochs.value_or(attached.training.localEpochs);
    bare.request.spec = happened.training;
    if (facts.record) {
        bare.request.spec.clients = facts.clients.value_or(attached.training.clients);
        addRecordedWork(bare, *facts.record, curve.zeroIsUntrained ? 0 : 1);
        for (std::size_t client = 0; client < bare.data.clients.size() && !curve.ownTests.empty(); ++client) {
            const auto test = curve.ownTests.find(bare.data.clients[client].name);
            bare.measured.ownTests.push_back(test == curve.ownTests.end() ? OwnTest() : test->second);
        }
    }
    happened.recorded = std::make_shared<const Trace>(bare);
    Trace worked = importedTrace(happened);
    worked.notes = bare.notes;
    worked.stated.hardware = trainingHardwareOf(attached);
    attached.recorded = std::make_shared<const Trace>(std::move(worked));
    if (metersDevices(facts))
        setMeteredPower(attached, curve, origin);
    scenario = std::move(attached);
}

} // namespace fedprint
