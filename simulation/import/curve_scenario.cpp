#include "simulation/import/curve_scenario.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/footprint.h"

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

    if (curve.facts.seconds && !curve.facts.simulated) {
        for (Round& round : rounds)
            round.seconds = *curve.facts.seconds / static_cast<double>(reached);
    }
    return rounds;
}

} // namespace

Scenario scenarioFor(const Curve& curve, const Scenario& like)
{
    const TrainingSpec& known = like.training;
    const RunFacts& facts = curve.facts;
    Scenario scenario{.name = curve.name,
                      .training = {.source = Source::Import,
                                   .dataset = known.dataset,
                                   .model = known.model,
                                   .clients = facts.clients.value_or(known.clients),
                                   .participation = known.participation},
                      .estimate = like.estimate,
                      .deployment = like.deployment,
                      .trust = like.trust,
                      .figures = like.figures};
    scenario.estimate.accuracy = std::nullopt;
    scenario.deployment.scale = {};
    scenario.deployment.accounting.stopAt = StopAt::Last;
    if (facts.clients && facts.clientsPerRound)
        scenario.training.participation =
            static_cast<double>(*facts.clientsPerRound) / static_cast<double>(*facts.clients);
    if (facts.parameters)
        scenario.estimate.parameters = facts.parameters;
    return scenario;
}

void attachCurve(Scenario& scenario, const Curve& curve, std::int64_t stepsPerRound, const std::string& origin)
{
    if (stepsPerRound < 1)
        throw InputError(Text::tr("A round has at least one step."));
    Trace bare{.rounds = roundsOfCurve(curve, stepsPerRound),
               .ending = curve.facts.divergedAt ? Ending::Diverged : Ending::Complete,
               .origin = origin};
    if (curve.kind == CurveKind::LossOnly)
        bare.notes.push_back(Text::tr("The imported file holds no accuracy."));
    else if (curve.kind == CurveKind::TrainingAccuracy)
        bare.notes.push_back(Text::tr("The imported accuracy is on training data."));

    Scenario attached = scenario;
    attached.training.source = Source::Import;
    attached.training.rounds = bare.roundCount();
    attached.recorded = std::make_shared<const Trace>(bare);
    Trace worked = importedTrace(attached);
    worked.notes = bare.notes;
    attached.recorded = std::make_shared<const Trace>(std::move(worked));
    scenario = std::move(attached);
}

} // namespace fedprint
