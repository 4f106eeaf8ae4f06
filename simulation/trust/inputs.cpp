#include "simulation/trust/inputs.h"

#include "simulation/analysis/results.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/pricing.h"
#include "simulation/carbon/resolve.h"
#include "simulation/scenario/settings.h"
#include "simulation/strategies/strategy.h"
#include "simulation/trace/scoring.h"
#include "simulation/trust/formulas.h"
#include "simulation/trust/safeguards.h"

#include <unordered_map>

namespace fedprint
{
namespace
{

constexpr double neuralNetworkGrade = 1;
/// Our judgement: with fewer clients a round, privacy noise drowns the updates, so it is not advised.
constexpr std::int64_t leastCohortForNoise = 100;

Reading unavailable(std::string reason, TrustGap gap = TrustGap::Unknown)
{
    return {.reason = std::move(reason), .gap = gap};
}

Reading untested(std::string reason)
{
    return unavailable(std::move(reason), TrustGap::Untested);
}

Reading readingOr(std::optional<double> value, const std::string& reason)
{
    return value ? Reading{.value = value} : unavailable(reason);
}

Reading flagReading(bool set)
{
    return {.value = set ? 1 : 0};
}

/// NEBULA's table, and FederatedTrust's rescaled so that the two agree on FedAvg.
std::optional<double> meritOf(Strategy strategy)
{
    switch (strategy) {
    case Strategy::FedAvg:
    case Strategy::FedAvgAll:
        return 0.9509;
    case Strategy::FedProx:
        return 0.9491;
    case Strategy::FedAdam:
        return 0.9508;
    case Strategy::Median:
        return 0.9461;
    case Strategy::TrimmedMean:
        return 0.9595;
    case Strategy::Krum:
        return 0.9535;
    default:
        return std::nullopt;
    }
}

std::string whyNoRun(const Result& result)
{
    if (!result.trace)
        return result.status == Status::Failed ? Text::tr("The option failed.") : Text::tr("It has not been run yet.");
    if (result.scenario.training.source == Source::Estimate)
        return Text::tr("An estimate trains no model; simulate it to measure this.");
    return {};
}

class InputReader
{
public:
    explicit InputReader(const Result& result) : m_result(result), m_scenario(result.scenario)
    {
        m_inputs.training = effectiveTraining(m_scenario);
        m_inputs.noRun = whyNoRun(result);
        m_rounds = result.trace ? result.rounds : training().rounds;
        m_clients = centralised() ? 1 : m_scenario.deployment.scale.clients.value_or(training().clients);
        // A safeguard must hold in the run and in the deployment that it is scaled to.
        m_cohort = std::min(
            {training().clientsPerRound(), m_clients, m_scenario.deployment.scale.clientsPerRound.value_or(m_clients)});
    }

    TrustInputs read()
    {
        readSettings();
        readPrivacy();
        readExposure();
        readAggregation();
        readSizes();
        readClasses();
        readSites();
        readSelection();
        readFinalModel();
        readQuality();
        readEmissions();
        return std::move(m_inputs);
    }

private:
    const TrainingSpec& training() const { return m_inputs.training; }
    bool centralised() const { return training().mode == Mode::Centralised; }
    bool federated() const { return training().mode == Mode::Federated; }
    bool alone() const { return training().mode == Mode::LocalOnly; }
    bool regression() const { return m_result.trace && m_result.trace->data.regression; }
    Reading& at(std::string_view metric) { return m_inputs.readings[metric]; }
    void set(std::string_view metric, Reading reading) { m_inputs.readings[metric] = std::move(reading); }

    static Reading noClients()
    {
        return unavailable(Text::tr("Centralised training has no clients."), TrustGap::NoClients);
    }
    static Reading noServer()
    {
        return unavailable(Text::tr("Sites that train alone have no server."), TrustGap::NoServer);
    }
    static Reading noClasses()
    {
        return unavailable(Text::tr("It needs classes, and regression has none."), TrustGap::NoClasses);
    }

    /// Notes the caution on the metric, and warns of it if the metric can move the score.
    void caution(std::string_view metric, const std::string& text)
    {
        at(metric).note = text;
        if (carriesWeight(trustNode(metric), m_scenario.trust) && std::ranges::count(m_inputs.warnings, text) == 0)
            m_inputs.warnings.push_back(text);
    }

    /// Visits the trace's entries up to the stopping round, with how many rounds of each count.
    template <typename Visit>
    void forEachRound(const Visit& visit) const
    {
        std::int64_t left = m_rounds;
        for (const Round& round : m_result.trace->rounds) {
            if (left <= 0)
                return;
            visit(round, static_cast<double>(std::min(left, round.repeats)));
            left -= round.repeats;
        }
    }

    void readSettings()
    {
        set("personalization", flagReading(training().personalisation));
        set("visualization", flagReading(m_scenario.trust.declared.visualization));
        set("monitoring", flagReading(m_scenario.trust.declared.monitoring));
        set("algorithmic_transparency", {.value = neuralNetworkGrade});
        set("scale", {.value = m_clients});
        set("client_count", {.value = m_clients});
        set("global_rounds", {.value = m_rounds});
        set("local_rounds", {.value = meanEpochs()});
        if (centralised()) {
            for (const char* metric : {"selection_rate", "client_selector"})
                set(metric, noClients());
            return;
        }
        const auto scaled = federated() ? m_scenario.deployment.scale.clientsPerRound : std::nullopt;
        const double configured = federated() ? training().participation : 1;
        const bool selects = scaled ? *scaled < m_clients : training().clientsPerRound() < training().clients;
        set("selection_rate",
            {.value = scaled ? static_cast<double>(*scaled) / static_cast<double>(m_clients) : configured});
        set("client_selector", {.value = selects ? 1 : 0.5});
        at("client_selector").blocked = alone();
    }

    void readAggregation()
    {
        const bool outvotes = federated() && outvotesFaults(training(), m_cohort);
        set("robust_aggregation", flagReading(alone() || outvotes));
        // The robust strategies need single updates, which both of these hide.
        const bool blocked = !federated() || training().secureAggregation || training().differentialPrivacy;
        at("robust_aggregation").blocked = blocked || m_cohort < 3 || training().strategy == Strategy::Median;
        if (!federated()) {
            set("aggregation_algorithm", centralised() ? noClients() : noServer());
            return;
        }
        std::optional<double> merit = meritOf(training().strategy);
        const bool empty = traitsOf(training().strategy).robust && !outvotes;
        if (empty)
            merit = std::min(merit, meritOf(Strategy::FedAvg));
        set("aggregation_algorithm", readingOr(merit, Text::tr("No merit is tabulated for this algorithm.")));
        at("aggregation_algorithm").blocked = blocked;
        if (empty)
            for (const char* metric : {"robust_aggregation", "aggregation_algorithm"})
                caution(metric, Text::tr("Robust aggregation earns nothing here: it outvotes too few of a round's "
                                         "sites."));
    }

    void readExposure()
    {
        set("data_on_site", flagReading(!centralised()));
        const bool hides = training().secureAggregation && m_cohort >= leastSecureCohort;
        set("secure_aggregation", flagReading(alone() || hides));
        at("secure_aggregation").blocked = !federated() || traitsOf(training().strategy).robust;
        if (training().secureAggregation && !hides)
            caution("secure_aggregation",
                    Text::tr("Secure aggregation earns nothing here: with fewer than three sites a round, the sum "
                             "gives each away."));
        if (alone())
            for (const char* metric : {"secure_aggregation", "privacy_guarantee"})
                at(metric).note = Text::tr("Nothing leaves a site that trains alone.");
    }

    /// Only an adaptive schedule and a cap on steps depart from the setting.
    double meanEpochs() const
    {
        const auto configured = static_cast<double>(training().localEpochs);
        if ((training().schedule != Schedule::Adaptive && !training().localSteps) || !m_result.trace)
            return configured;
        const auto& counts = m_result.trace->data.classCounts;
        double epochs = 0;
        double turns = 0;
        forEachRound([&](const Round& round, double repeats) {
            for (const Work& work : round.work) {
                if (work.client < 0 || work.client >= std::ssize(counts) || work.share <= 0 || work.samples <= 0)
                    continue;
                const auto& held = counts[static_cast<std::size_t>(work.client)];
                epochs += repeats * work.samples / work.share / std::accumulate(held.begin(), held.end(), 0.0);
                turns += repeats;
            }
        });
        return turns > 0 ? epochs / turns : configured;
    }

    void readPrivacy()
    {
        const auto clients = static_cast<double>(m_clients);
        double epsilon = training().epsilon;
        double strength = 0;
        if (training().differentialPrivacy) {
            if (m_result.trace)
                forEachRound([&epsilon](const Round& round, double) { epsilon = round.epsilon.value_or(epsilon); });
            m_inputs.epsilon = epsilon;
            strength = guaranteeStrength(epsilon, training().delta, clients);
            m_inputs.emptyGuarantee = strength <= 0;
        }
        set("differential_privacy", flagReading(strength > 0));
        set("global_privacy_risk", {.value = strength > 0 ? privacyRisk(epsilon, clients) : 1});
        set("privacy_guarantee", {.value = alone() ? 1 : strength});
        for (const char* metric : {"differential_privacy", "global_privacy_risk", "privacy_guarantee"}) {
            at(metric).blocked = m_cohort < leastCohortForNoise || traitsOf(training().strategy).robust || alone();
            if (m_inputs.emptyGuarantee)
                caution(metric, epsilon >= emptyEpsilon
                                    ? fill(Text::tr("Differential privacy earns nothing here: by our judgement, a "
                                                    "budget (ε) of %1 or more promises nothing."),
                                           emptyEpsilon)
                                    : Text::tr("Differential privacy earns nothing here: by our judgement, its chance "
                                               "of failing (δ) is too high for this many sites."));
        }
    }

    /// A known dataset gives the sizes before any run.
    Trace outlineTrace() const
    {
        Scenario outline = m_scenario;
        if (std::exchange(outline.training.source, Source::Estimate) != Source::Estimate)
            outline.estimate = {};
        try {
            return problemsOf(outline).empty() ? estimateTrace(outline) : Trace();
        } catch (const InputError&) {
            return {};
        }
    }

    void readSizes()
    {
        const Trace outline = m_result.trace ? Trace() : outlineTrace();
        const Trace& trace = m_result.trace ? *m_result.trace : outline;
        const auto known = [](double size) { return size > 0 ? std::optional(size) : std::nullopt; };

        double held = 0;
        for (const auto& counts : trace.data.classCounts)
            held += std::accumulate(counts.begin(), counts.end(), 0.0);
        const double holders = centralised() ? 1 : static_cast<double>(training().clients);
        const auto samples = known((held > 0 ? held : trace.data.trainSamples) / holders);

        const ScaleSpec& scale = m_scenario.deployment.scale;
        const std::string unknown = m_result.trace ? Text::tr("The run does not record it.") : m_inputs.noRun;
        set("dataset_size", readingOr(scale.samplesPerClient ? scale.samplesPerClient : samples, unknown));
        set("model_size", readingOr(scale.parameters ? scale.parameters : known(trace.model.parameters), unknown));
        set("parameter_count", at("model_size"));
        if (m_result.footprint.extrapolated && m_inputs.noRun.empty())
            m_inputs.warnings.push_back(Text::tr("Sizes are the scaled deployment's; measurements are the run's."));
    }

    void readClasses()
    {
        if (centralised()) {
            set("label_entropy", noClients());
            set("class_imbalance", noClients());
            return;
        }
        if (!m_result.trace || m_result.trace->data.classCounts.empty() || regression()) {
            const Reading missing = regression() ? noClasses()
                                    : !m_inputs.noRun.empty()
                                        ? untested(m_inputs.noRun)
                                        : unavailable(Text::tr("The run records no class counts."));
            set("label_entropy", missing);
            set("class_imbalance", missing);
            return;
        }
        double entropy = 0;
        double holders = 0;
        std::vector<double> totals;
        for (const auto& counts : m_result.trace->data.classCounts) {
            if (const auto mixed = labelEntropy(counts)) {
                entropy += *mixed;
                ++holders;
            }
            totals.resize(std::max(totals.size(), counts.size()));
            for (std::size_t label = 0; label < counts.size(); ++label)
                totals[label] += static_cast<double>(counts[label]);
        }
        set("label_entropy", holders > 0 ? Reading{.value = entropy / holders}
                                         : unavailable(Text::tr("It needs data of at least two classes.")));
        set("class_imbalance", readingOr(variationOf(totals), Text::tr("No client holds any data.")));
    }

    struct Population {
        const Site* site = nullptr;
        ResolvedSite figures;
        double members = 1;
    };

    void readPopulation(const std::vector<Population>& groups, std::string_view gridMetric,
                        std::string_view efficiencyMetric)
    {
        const auto mean = [&groups](std::optional<Input> ResolvedSite::*figure, std::string Site::*name,
                                    const std::string& missing) {
            double sum = 0;
            double members = 0;
            for (const Population& group : groups) {
                const std::optional<Input>& input = group.figures.*figure;
                if (!input)
                    return unavailable(fill(missing, group.site->*name));
                sum += group.members * input->value;
                members += group.members;
            }
            return Reading{.value = sum / members};
        };
        set(gridMetric, mean(&ResolvedSite::gridGPerKwh, &Site::location, Text::tr("The grid of “%1” is unknown.")));
        set(efficiencyMetric, mean(&ResolvedSite::efficiency, &Site::hardware,
                                   Text::tr("No benchmark mark is known for “%1”; enter its efficiency.")));

        const auto isGpu = [](const Population& group) { return group.figures.kind == HardwareKind::Gpu; };
        if (at(efficiencyMetric).value && std::ranges::any_of(groups, isGpu))
            caution(efficiencyMetric, Text::tr("A GPU is rated on a scale made for CPUs, so it scores low."));
    }

    void readSites()
    {
        const Deployment& deployment = m_scenario.deployment;
        const std::vector<Population> server{
            {&deployment.server, resolve(deployment.server, m_scenario.figures, Role::Server)}};
        std::vector<Population> clients;
        const GroupAssignment assignment = fleetOf(m_result.trace.get(), m_scenario);
        for (std::size_t group = 0; group < deployment.clients.size(); ++group) {
            const Site& site = deployment.clients[group];
            if (const std::int64_t members = assignment.counts()[group]; members > 0)
                clients.push_back({&site, resolve(site, m_scenario.figures), static_cast<double>(members)});
        }
        readPopulation(centralised() ? server : clients, "carbon_intensity_clients", "hardware_efficiency_clients");
        if (alone()) {
            set("carbon_intensity_server", noServer());
            set("hardware_efficiency_server", noServer());
        } else {
            readPopulation(server, "carbon_intensity_server", "hardware_efficiency_server");
        }
    }

    void readSelection()
    {
        if (centralised() || !m_inputs.noRun.empty()) {
            set("selection_variation", centralised() ? noClients() : untested(m_inputs.noRun));
            return;
        }
        std::unordered_map<std::int64_t, double> turns;
        bool named = true;
        forEachRound([&](const Round& round, double repeats) {
            for (const Work& work : round.work) {
                named = named && work.client >= 0;
                turns[work.client] += repeats;
            }
        });
        std::vector<double> counts;
        counts.reserve(turns.size());
        for (const auto& [client, count] : turns)
            counts.push_back(count);
        const auto clients = static_cast<double>(std::max<std::int64_t>(training().clients, std::ssize(counts)));
        set("selection_variation", named ? readingOr(variationOf(counts, clients), Text::tr("No client was selected."))
                                         : unavailable(Text::tr("The run does not say which clients took part.")));
    }

    std::string whyUnmeasured(std::string_view name) const
    {
        if (!m_inputs.noRun.empty())
            return m_inputs.noRun;
        const Trace& trace = *m_result.trace;
        if (const auto failure = trace.measured.failures.find(name); failure != trace.measured.failures.end())
            return failure->second;
        if (trace.ending == Ending::Diverged)
            return Text::tr("Training diverged, so there is no model to measure.");
        return training().source == Source::Simulate ? Text::tr("The run did not measure it.")
                                                     : Text::tr("Only a simulation has a model to measure.");
    }

    Reading measurement(std::string_view name) const
    {
        if (m_inputs.noRun.empty()) {
            const auto& values = m_result.trace->measured.values;
            if (const auto found = values.find(name); found != values.end())
                return {.value = found->second};
        }
        return untested(whyUnmeasured(name));
    }

    void markModelledClients()
    {
        const Measurements& measured = m_result.trace->measured;
        const auto& counts = m_result.trace->data.classCounts;
        auto modelled = std::ssize(measured.clientAccuracy);
        for (std::size_t client = 0; client < std::min(measured.ownTests.size(), counts.size()); ++client) {
            const bool holds = std::ranges::any_of(counts[client], [](std::int64_t count) { return count > 0; });
            modelled -= holds && measured.ownTests[client].samples > 0 ? 1 : 0;
        }
        if (modelled <= 0)
            return;
        for (const char* metric : {"accuracy_variation", "worst_client_accuracy"}) {
            at(metric).modelled = true;
            at(metric).note = fill(Text::tr("Modelled from the mix of classes for %1 of %2 clients, which have no test "
                                            "samples of their own."),
                                   modelled, measured.clientAccuracy.size());
        }
    }

    void readClientAccuracy()
    {
        if (m_inputs.noRun.empty() && !m_result.trace->measured.clientAccuracy.empty()) {
            const std::vector<double>& accuracies = m_result.trace->measured.clientAccuracy;
            const double sum = std::accumulate(accuracies.begin(), accuracies.end(), 0.0);
            set("accuracy", {.value = sum / static_cast<double>(accuracies.size())});
            set("accuracy_variation", readingOr(variationOf(accuracies), Text::tr("Every client's accuracy is 0.")));
            set("worst_client_accuracy", {.value = std::ranges::min(accuracies)});
            markModelledClients();
        } else {
            for (const char* metric : {"accuracy", "accuracy_variation", "worst_client_accuracy"})
                set(metric, untested(whyUnmeasured("client_accuracy")));
        }
        if (centralised()) {
            set("accuracy_variation", noClients());
            set("worst_client_accuracy", noClients());
        }
    }

    void readFinalModel()
    {
        readClientAccuracy();
        set("clever", measurement("clever"));
        set("feature_importance", measurement("importance_cv"));
        set("adversarial_accuracy", measurement("adversarial_accuracy"));
        set("membership_auc", measurement("membership_auc"));
        for (const char* metric :
             {"accuracy", "accuracy_variation", "worst_client_accuracy", "clever", "adversarial_accuracy"})
            if (regression() && !at(metric).value)
                set(metric, noClasses());
        if (!m_result.trace || m_result.trace->roundCount() == m_rounds)
            return;
        const std::string note =
            fill(Text::tr("The model was measured after round %1, but the result is read at round %2."),
                 m_result.trace->roundCount(), m_rounds);
        bool noted = false;
        for (const char* metric : {"accuracy", "accuracy_variation", "worst_client_accuracy", "clever",
                                   "feature_importance", "adversarial_accuracy", "membership_auc"}) {
            if (Reading& reading = at(metric); reading.value) {
                reading.note = reading.note.empty() ? note : reading.note + ' ' + note;
                noted = true;
            }
        }
        if (noted)
            m_inputs.warnings.push_back(Text::tr("The model was measured after its last round, but the result is "
                                                 "read at an earlier one."));
    }

    void readQuality()
    {
        if (!m_inputs.noRun.empty() || !m_result.score) {
            set("model_quality",
                untested(m_inputs.noRun.empty() ? Text::tr("The run records no score.") : m_inputs.noRun));
            return;
        }
        const Metric& metric = *m_result.metric;
        const std::optional<double> guess = guessedScore(*m_result.trace, metric);
        const bool rises = metric.better == Metric::Better::Higher;
        const double perfect = rises ? 1 : 0;
        if (!guess || *guess == perfect)
            set("model_quality", unavailable(Text::tr("The run does not record what guessing would score.")));
        else
            set("model_quality", {.value = (*m_result.score - *guess) / (perfect - *guess)});
    }

    void readEmissions()
    {
        set("footprint_size",
            m_result.trace ? Reading{.value = m_result.footprint.total.totalGrams()} : untested(m_inputs.noRun));
        const std::optional<double> cost = m_result.trace ? m_result.carbonCost() : std::nullopt;
        if (!cost) {
            set("grams_per_point",
                unavailable(m_result.trace ? Text::tr("It needs a score above 0, in a metric that rises from 0 to 1.")
                                           : m_inputs.noRun));
            return;
        }
        set("grams_per_point", {.value = *cost / 100});
        if (!m_inputs.noRun.empty()) {
            at("grams_per_point").note = Text::tr("The score was typed in, not measured.");
            at("grams_per_point").mix = Evidence{.declared = 1};
        }
    }

    const Result& m_result;
    const Scenario& m_scenario;
    TrustInputs m_inputs;
    std::int64_t m_rounds = 0;
    std::int64_t m_clients = 1;
    std::int64_t m_cohort = 1;
};

} // namespace

std::optional<double> guessedScore(const Trace& trace, const Metric& metric)
{
    if (const std::optional<double> recorded = trivialScore(trace, metric))
        return recorded;
    if (metric.id == "auc")
        return 0.5;
    const auto classes = static_cast<double>(trace.data.classNames.size());
    if (classes > 1 && (metric.id == "accuracy" || metric.id == "balanced_accuracy"))
        return 1 / classes;
    return std::nullopt;
}

TrustInputs trustInputsOf(const Result& result)
{
    return InputReader(result).read();
}

} // namespace fedprint
