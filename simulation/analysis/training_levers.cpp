#include "simulation/analysis/training_levers.h"

#include "simulation/analysis/fair_comparison.h"
#include "simulation/analysis/what_if.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/pricing.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/known_datasets.h"
#include "simulation/trace/model_facts.h"

#include <set>

namespace fedprint
{
namespace
{

using Changes = std::vector<Assignment>;

struct TrainingLever {
    /// What it changes in a scenario; nothing where it does not apply.
    Changes (*propose)(const Scenario&);
    std::string (*label)(const Scenario& before, const Scenario& after);
    /// The settings by which a run of the study is known as a variant of this change. The first must differ.
    std::vector<std::string> keys;
    std::string assumption; ///< Of a saving that is not measured.
};

Value numberValue(std::int64_t count)
{
    return static_cast<double>(count);
}

std::int64_t cohortSizeOf(const Scenario& scenario)
{
    const ScaleSpec& scale = scenario.deployment.scale;
    TrainingSpec spec = scenario.training;
    spec.clients = scale.clients.value_or(spec.clients);
    return scale.clientsPerRound.value_or(spec.clientsPerRound());
}

bool hasFixedRoundTime(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.deployment.clients,
                               [](const Site& site) { return site.roundSeconds.has_value(); });
}

Changes proposeCompression(const Scenario& scenario)
{
    if (scenario.training.mode != Mode::Federated || scenario.training.compression != Compression::None)
        return {};
    return {{"training.compression", std::string("int8")}, {"training.compress_download", true}};
}

Changes proposeFewerClients(const Scenario& scenario)
{
    const TrainingSpec& spec = scenario.training;
    if (spec.mode != Mode::Federated || spec.clientsPerRound() < 4)
        return {};
    Changes changes{{"training.participation", spec.participation / 2}};
    if (const std::optional<std::int64_t>& cohort = scenario.deployment.scale.clientsPerRound)
        changes.push_back({"scale.clients_per_round", numberValue((*cohort + 1) / 2)});
    return changes;
}

Changes proposeMoreEpochs(const Scenario& scenario)
{
    const TrainingSpec& spec = scenario.training;
    // A round of given or recorded length would seem to do twice the work for nothing. A simulation's deadline would
    // cut off clients that no projection knows of.
    if (spec.mode != Mode::Federated || spec.rounds < 4 || spec.localSteps || spec.localEpochs > 1000 ||
        spec.source == Source::Import || hasFixedRoundTime(scenario) ||
        (spec.source == Source::Simulate && spec.deadlineSeconds))
        return {};
    return {{"training.local_epochs", numberValue(2 * spec.localEpochs)},
            {"training.rounds", numberValue((spec.rounds + 1) / 2)}};
}

Changes proposeLora(const Scenario& scenario)
{
    const TrainingSpec& spec = scenario.training;
    const bool pretrained = spec.source == Source::Estimate || spec.weights != "none" || spec.model.ends_with(".pt2");
    if (spec.fineTune != FineTune::All || spec.source == Source::Import || !pretrained ||
        scenario.deployment.scale.parameters || scenario.estimate.exchangedParameters)
        return {};
    return {{"training.fine_tune", std::string("lora")}};
}

Changes proposeCleanClients(const Scenario& scenario)
{
    const TrainingSpec& spec = scenario.training;
    // Only an estimate says which clients would be drawn without being run.
    if (spec.mode != Mode::Federated || spec.source != Source::Estimate || spec.selection == Selection::CarbonAware ||
        scenario.deployment.clients.size() < 2)
        return {};
    return {{"training.selection", std::string("carbon_aware")}};
}

std::string compressionLabel(const Scenario&, const Scenario& after)
{
    const TrainingSpec& spec = after.training;
    if (spec.compression == Compression::None)
        return Text::tr("Do not compress");
    if (spec.compression == Compression::TopK)
        return fill(Text::tr("Send only the largest %1% of each update"), std::round(spec.topKShare * 1e4) / 100);
    return fill(spec.compressDownload ? Text::tr("Compress transfers to %1 bits")
                                      : Text::tr("Compress uploads to %1 bits"),
                spec.compression == Compression::Int8 ? 8 : 16);
}

std::vector<TrainingLever> trainingLevers()
{
    const std::string sameRounds = Text::tr("It assumes that no more rounds are needed.");
    return {{proposeCompression,
             compressionLabel,
             {"training.compression", "training.top_k_share", "training.compress_download"},
             sameRounds},
            {proposeFewerClients,
             [](const Scenario& before, const Scenario& after) {
                 return fill(Text::tr("Train %1 clients a round, not %2"), std::to_string(cohortSizeOf(after)),
                             std::to_string(cohortSizeOf(before)));
             },
             {"training.participation", "scale.clients_per_round"},
             sameRounds},
            {proposeMoreEpochs,
             [](const Scenario& before, const Scenario& after) {
                 return fill(Text::tr("Train %1 local epochs a round, not %2"), after.training.localEpochs,
                             before.training.localEpochs);
             },
             {"training.local_epochs", "training.rounds"},
             Text::tr("It assumes that half the rounds are then enough.")},
            {proposeLora,
             [](const Scenario&, const Scenario&) { return Text::tr("Fine-tune with LoRA"); },
             {},
             Text::tr("It needs a pretrained model, and assumes that no more rounds are needed.")},
            {proposeCleanClients,
             [](const Scenario&, const Scenario&) { return Text::tr("Favour low-carbon clients"); },
             {},
             Text::tr("The model sees less of the other clients' data.")}};
}

/// The run that a simulation's trace suggests for a changed scenario, if it learned as fast for each sample.
Result projectedResult(const Result& seed, Scenario changed)
{
    const TrainingSpec& old = seed.trace->request.spec;
    Trace trace = *seed.trace;
    TrainingSpec& spec = trace.request.spec;
    spec = effectiveTraining(changed);
    // The trace keeps its clients, and the cohort is scaled as in an extrapolation.
    changed.deployment.scale.clientsPerRound = cohortSizeOf(changed);
    spec.participation = changed.training.participation = old.participation;
    if (spec.fineTune != old.fineTune)
        trace.model = plannedModelOf(changed).facts;

    const Traffic before = meanRoundTraffic(old, seed.trace->model);
    const Traffic after = meanRoundTraffic(spec, trace.model);
    const double moreSetup = trace.model.frozenBytes - seed.trace->model.frozenBytes;
    const double moreEpochs = static_cast<double>(spec.localEpochs) / static_cast<double>(old.localEpochs);
    std::set<std::int64_t> seen;
    for (Round& round : trace.rounds) {
        for (Work& work : round.work) {
            work.samples *= moreEpochs;
            work.steps *= moreEpochs;
            if (before.up <= 0)
                continue;
            work.bytesUp *= after.up / before.up;
            work.bytesDown = std::max(0.0, work.bytesDown + after.down - before.down) +
                             (seen.insert(work.client).second ? moreSetup : 0);
        }
    }
    Result result = seed;
    result.rounds = static_cast<std::int64_t>(std::ceil(static_cast<double>(seed.rounds) / moreEpochs));
    result.footprint = account(trace, changed, result.rounds);
    return result;
}

/// The settings that make an estimate a simulation of a few minutes; none if it cannot be simulated.
Changes trialOf(const Scenario& scenario)
{
    constexpr std::int64_t mostClients = 40;
    constexpr double leastCohort = 10;
    constexpr std::int64_t mostRounds = 20;
    constexpr std::int64_t mostSamples = 12000;

    const TrainingSpec& spec = scenario.training;
    const KnownDataset* known = findKnownDataset(spec.dataset);
    if (spec.source != Source::Estimate || (known != nullptr && known->estimateOnly) || scenario.estimate.parameters ||
        !trainingObstacle(spec.model).empty())
        return {};
    const std::int64_t clients = std::min(spec.clients, mostClients);
    Changes trial{{"training.source", std::string("simulate")},
                  {"training.rounds", numberValue(std::min(spec.rounds, mostRounds))},
                  {"training.samples", numberValue(std::min(spec.samples.value_or(mostSamples), mostSamples))},
                  {"training.probing", std::string("never")},
                  {"accounting.stop_at", std::string("last")}};
    if (clients < spec.clients) {
        trial.push_back({"training.clients", numberValue(clients)});
        trial.push_back({"training.participation", std::max(spec.participation, leastCohort / mostClients)});
    }
    // These describe the full-sized deployment.
    for (const char* key : {"training.deadline_s", "scale.clients", "scale.clients_per_round"}) {
        if (valueOf(scenario, key) != Value())
            trial.push_back({key, {}});
    }
    if (std::ranges::any_of(scenario.deployment.clients, [](const Site& site) { return site.samples.has_value(); }))
        trial.push_back({"clients.samples", {}});
    return problemsOf(withChanges(scenario, trial)).empty() ? trial : Changes();
}

void forgetQuality(Saving& saving)
{
    saving.quality = QualityEvidence::Unknown;
    saving.accuracyChange = saving.scoreChange = std::nullopt;
}

class TrainingAdvice
{
public:
    TrainingAdvice(const Results& results, const Outcome& outcome)
        : m_results(results), m_seeds(seedsOf(results, outcome)), m_scenario(m_seeds.front()->scenario)
    {
    }

    std::vector<Saving> variantsOf(const TrainingLever& lever) const
    {
        std::vector<Saving> variants;
        const Changes proposed = lever.propose(m_scenario);
        std::vector<Changes> candidates = variantsInStudy(lever);
        if (!proposed.empty())
            candidates.push_back(proposed);
        for (const Changes& changes : candidates) {
            Saving saving{lever.label(m_scenario, withChanges(m_scenario, changes)), changes};
            const std::vector<Result> run = simulated() ? heldResults(changes) : std::vector<Result>();
            if (!run.empty()) {
                saving.quality = QualityEvidence::Measured;
                if (measureSaving(saving, m_seeds, run))
                    variants.push_back(std::move(saving));
            } else if (changes == proposed && predict(saving)) {
                saving.remark = lever.assumption;
                addExperiment(saving, lever);
                variants.push_back(std::move(saving));
            }
        }
        return variants;
    }

    /// Only where the roofline times the device, which a timing of one precision would not.
    std::vector<Saving> halfPrecision() const
    {
        const DeviceWork workload = deviceWorkOf(*m_seeds.front()->trace, m_scenario);
        const std::size_t server = m_scenario.deployment.clients.size();
        const bool pooled = m_scenario.training.mode == Mode::Centralised;
        Saving saving{Text::tr("Train in 16-bit precision")};
        for (std::size_t site = pooled ? server : 0; site < server + (pooled ? 1 : 0); ++site) {
            const Site& own = siteAt(m_scenario, site);
            const ResolvedSite resolved = resolveSiteAt(m_scenario, site);
            const Precision half = precisionOf({.precision = Precision::Bf16}, resolved, workload.model);
            if (bytesPerValue(half) < bytesPerValue(precisionOf(own, resolved, workload.model)) &&
                deviceTimeOf(own, resolved, workload).basis == TimeBasis::Model) {
                saving.changes.push_back({siteKey(pooled ? Access::ServerSite : static_cast<int>(site), "precision"),
                                          lowered(precisionName(half))});
            }
        }
        if (saving.changes.empty() || !predict(saving))
            return {};
        saving.remark = Text::tr("Simulations train in FP32, so check it in a real run.");
        return {saving};
    }

private:
    bool simulated() const { return m_scenario.training.source == Source::Simulate; }

    std::vector<Changes> variantsInStudy(const TrainingLever& lever) const
    {
        constexpr std::size_t mostVariants = 12;
        std::vector<Changes> variants;
        if (!simulated() || lever.keys.empty() || m_scenario.training.mode != Mode::Federated)
            return variants;
        const Setting& first = *findSetting(lever.keys.front()).setting;
        const Value own = first.access.get(m_scenario, 0);
        for (const Outcome& outcome : m_results.outcomes) {
            const Scenario& other = m_results.first(outcome).scenario;
            if (!outcome.grams || other.training.source != Source::Simulate || other.training.mode != Mode::Federated ||
                first.access.get(other, 0) == own)
                continue;
            Changes changes;
            for (const std::string& key : lever.keys) {
                if (Value value = valueOf(other, key); value != valueOf(m_scenario, key))
                    changes.push_back({key, std::move(value)});
            }
            if (std::ranges::find(variants, changes) == variants.end())
                variants.push_back(std::move(changes));
            if (variants.size() == mostVariants)
                break;
        }
        return variants;
    }

    /// Empty unless the study holds a run for every seed.
    std::vector<Result> heldResults(const Changes& changes) const
    {
        std::vector<Result> held;
        for (const Result* seed : m_seeds) {
            std::optional<Result> after = resultAmong(m_results, withChanges(seed->scenario, changes));
            if (!after)
                return {};
            held.push_back(std::move(*after));
        }
        return held;
    }

    /// The saving without a run to show its effect on quality. False if the change cannot be made.
    bool predict(Saving& saving) const
    {
        // A score that was typed in for the scenario as it is does not carry over.
        for (const char* key : {"estimate.accuracy", "estimate.score"}) {
            if (m_scenario.training.source == Source::Estimate && valueOf(m_scenario, key) != Value())
                saving.changes.push_back({key, {}});
        }
        std::vector<Result> after;
        for (const Result* seed : m_seeds) {
            const Scenario changed = withChanges(seed->scenario, saving.changes);
            if (std::optional<Result> result = resultOn(changed, seed->trace)) {
                after.push_back(std::move(*result));
                continue;
            }
            if (!simulated() || !problemsOf(changed).empty())
                return false;
            try {
                after.push_back(projectedResult(*seed, changed));
            } catch (const InputError&) {
                return false; // The model has nothing for LoRA to adapt.
            }
            saving.retrains = true;
        }
        const bool useful = measureSaving(saving, m_seeds, after) && !losesUpdates(after.front());
        forgetQuality(saving);
        return useful;
    }

    /// Whether a deadline cuts off clearly more of the clients than before, which saves only by training less.
    bool losesUpdates(const Result& after) const
    {
        const auto arriving = [](const Result& result) {
            return result.footprint.updates / static_cast<double>(result.rounds * cohortSizeOf(result.scenario));
        };
        return !simulated() && m_scenario.training.deadlineSeconds &&
               arriving(after) < 0.95 * arriving(*m_seeds.front());
    }

    void addExperiment(Saving& saving, const TrainingLever& lever) const
    {
        if (simulated()) {
            saving.experiment = Experiment{{}, saving.changes};
            return;
        }
        const Changes trial = trialOf(m_scenario);
        if (trial.empty()) {
            saving.remark += ' ' + Text::tr("It cannot be simulated here, so check it in a real run.");
            return;
        }
        const Scenario small = withChanges(m_scenario, trial);
        Changes changes = lever.propose(small);
        if (changes.empty())
            changes = lever.propose(m_scenario);
        const std::optional<Result> before = resultAmong(m_results, small);
        const std::optional<Result> after = resultAmong(m_results, withChanges(small, changes));
        Saving measured{.quality = QualityEvidence::Trial};
        if (!before || !after) {
            saving.experiment = Experiment{trial, changes};
        } else if (shortfallOf(*before) != Shortfall::None) {
            saving.remark += ' ' + Text::tr("The small trial learned nothing, so it does not tell.");
        } else {
            measureSaving(measured, {&*before}, {*after});
            saving.quality = measured.scoreChange ? QualityEvidence::Trial : QualityEvidence::Unknown;
            saving.accuracyChange = measured.accuracyChange;
            saving.scoreChange = measured.scoreChange;
        }
    }

    const Results& m_results;
    std::vector<const Result*> m_seeds;
    const Scenario& m_scenario;
};

} // namespace

bool measureSaving(Saving& saving, const std::vector<const Result*>& before, const std::vector<Result>& after)
{
    const auto meanChange = [&](const auto& figure) -> std::optional<double> {
        double sum = 0;
        for (std::size_t seed = 0; seed < before.size(); ++seed) {
            const std::optional<double> from = figure(*before[seed]);
            const std::optional<double> to = figure(after[seed]);
            if (!from || !to)
                return std::nullopt;
            sum += *to - *from;
        }
        return sum / static_cast<double>(before.size());
    };
    saving.grams = meanChange([](const Result& one) { return -one.footprint.total.totalGrams(); }).value_or(0);
    saving.cost = meanChange([](const Result& one) { return one.footprint.total.cost(); });
    if (saving.cost)
        saving.cost = 0 - *saving.cost;
    saving.accuracyChange = meanChange([](const Result& one) { return one.accuracy; });
    saving.scoreChange = meanChange([](const Result& one) { return one.score; });
    if (saving.quality == QualityEvidence::Unchanged)
        saving.accuracyChange = saving.scoreChange = 0;
    for (std::size_t seed = 0; seed < before.size(); ++seed) {
        if (shortfallOf(after[seed]) != Shortfall::None && shortfallOf(*before[seed]) == Shortfall::None)
            return false;
    }
    return true;
}

std::vector<std::vector<Saving>> trainingSavingsOf(const Results& results, const Outcome& outcome)
{
    if (results.first(outcome).scenario.training.source == Source::Published)
        return {};
    const TrainingAdvice advice(results, outcome);
    std::vector<std::vector<Saving>> savings{advice.halfPrecision()};
    for (const TrainingLever& lever : trainingLevers())
        savings.push_back(advice.variantsOf(lever));
    return savings;
}

} // namespace fedprint
