#include "simulation/engine/measurements.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/data/shuffle.h"
#include "simulation/engine/own_tests.h"
#include "simulation/engine/probes.h"
#include "simulation/trust/formulas.h"

#include <atomic>
#include <numeric>
#include <set>

namespace fedprint
{
namespace
{

constexpr const char* CleverName = "clever";
constexpr const char* ImportanceName = "importance_cv";
constexpr const char* AdversarialName = "adversarial_accuracy";
constexpr const char* MembershipName = "membership_auc";
constexpr const char* ClientAccuracyName = "client_accuracy";

constexpr std::size_t ProbedSamples = 20;
constexpr std::size_t AttackedSamples = 256;
constexpr std::size_t MembershipSamples = 1000;
constexpr std::size_t PersonalSamplesPerClass = 200;

/// Which of Purpose::Probes' streams a draw takes.
enum class Draw { TestRows, Ball, Members };

std::vector<std::int32_t> shuffledRows(std::vector<std::int32_t> rows, Rng rng)
{
    portableShuffle(rows, rng);
    return rows;
}

/// The accuracy on test data whose class mix is the client's. Classes that the test set lacks are left out.
std::optional<double> accuracyOnMix(const std::vector<std::int64_t>& held, const std::vector<std::int64_t>& correct,
                                    const std::vector<std::int64_t>& tested)
{
    double weight = 0;
    double sum = 0;
    for (std::size_t label = 0; label < held.size(); ++label) {
        if (tested[label] > 0) {
            weight += static_cast<double>(held[label]);
            sum += static_cast<double>(held[label] * correct[label]) / static_cast<double>(tested[label]);
        }
    }
    return weight > 0 ? std::optional(sum / weight) : std::nullopt;
}

/// In thousandths of the largest value, and in blocks of pixels where a full map would swell the study.
void drawImportance(Measurements& measured, const std::vector<double>& importance, InputShape shape)
{
    constexpr std::int64_t WidestMap = 64;
    const std::int64_t block = shape.height == 1 ? 1 : (shape.width + WidestMap - 1) / WidestMap;
    const auto cells = [block](std::int64_t side) { return (side + block - 1) / block; };
    measured.importanceWidth = cells(shape.width);
    std::vector<double> sums(static_cast<std::size_t>(cells(shape.height) * cells(shape.width)));
    std::vector<double> pixels(sums.size());
    for (std::int64_t pixel = 0; pixel < shape.height * shape.width; ++pixel) {
        const std::int64_t cell = pixel / shape.width / block * measured.importanceWidth + pixel % shape.width / block;
        const auto first = importance.begin() + pixel * shape.channels;
        sums[cell] += std::accumulate(first, first + shape.channels, 0.0);
        ++pixels[cell];
    }
    std::ranges::transform(sums, pixels, sums.begin(), std::divides());
    const double largest = std::ranges::max(sums);
    for (const double mean : sums)
        measured.importance.push_back(largest > 0 ? static_cast<float>(std::round(1000 * mean / largest)) : 0);
}

std::string needsClasses()
{
    return Text::tr("It needs classes, and regression has none.");
}

double probingFlops(const Architecture& model)
{
    const auto rivals = std::min(static_cast<std::size_t>(model.classes) - 1, Probes::MostRivals);
    return static_cast<double>(ProbedSamples * Probes::Points * (rivals + 3) + 4 * AttackedSamples) *
           model.forwardFlops;
}

bool isTooSlowToProbe(const TrainingExperiment& experiment)
{
    // A head trains in a moment, so far less is in proportion there.
    return experiment.request.spec.probing == Probing::Auto &&
           probingFlops(experiment.whole.model) > (experiment.headOnly() ? 2e10 : 2e12);
}

class Examiner
{
public:
    Examiner(const TrainingExperiment& experiment, Workers& workers, const ServerState& state, const Progress& progress)
        : m_experiment(experiment), m_spec(experiment.request.spec), m_workers(workers), m_state(state),
          m_progress(progress), m_model(state.model), m_testRows(experiment.whole.test.labels.size())
    {
        std::iota(m_testRows.begin(), m_testRows.end(), 0);
        m_testRows = shuffledRows(std::move(m_testRows), stream(Draw::TestRows));
        if (m_spec.mode == Mode::LocalOnly) {
            const auto& held = experiment.split.samples;
            m_largest = std::ranges::max_element(held, {}, [](const auto& rows) { return rows.size(); }) - held.begin();
            if (const auto own = state.personal.find(m_largest); own != state.personal.end())
                m_model = own->second;
        }
    }

    Measurements measure(const Evaluated& evaluated, const std::vector<Round>& rounds)
    {
        attempt({ClientAccuracyName}, [&] { scoreClients(evaluated); });
        attempt({MembershipName}, [&] { attackMembership(rounds); });
        attempt({CleverName, ImportanceName, AdversarialName}, [&] { probe(); });
        return std::move(m_measured);
    }

private:
    Rng stream(Draw draw, std::size_t index = 0) const
    {
        return streamFor(m_spec.seed, Purpose::Probes, static_cast<std::int64_t>(draw),
                         static_cast<std::int64_t>(index));
    }

    void attempt(std::initializer_list<const char*> names, const std::function<void()>& measurement)
    {
        try {
            measurement();
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            for (const char* name : names)
                m_measured.failures[name] = error.what();
        }
    }

    void record(const char* name, double value)
    {
        if (std::isfinite(value))
            m_measured.values[name] = value;
        else
            m_measured.failures[name] = Text::tr("The model's outputs or gradients were not finite numbers.");
    }

    void await(TaskGroup& group) const
    {
        group.wait(
            [this] { m_progress(Text::tr("Measuring the model"), std::min(1.0, m_probed / (2.0 * ProbedSamples))); });
    }

    void scoreClients(const Evaluated& evaluated)
    {
        m_measured.ownTests = testOnOwnSamples(m_experiment, m_workers, m_state,
                                               [this] { m_progress(Text::tr("Measuring the model"), 0); });
        if (m_workers.workload.regression())
            throw std::runtime_error(needsClasses());
        if (m_spec.mode == Mode::Centralised) {
            m_measured.clientAccuracy = {evaluated.accuracy};
            return;
        }
        const ClientSplit& split = m_experiment.split;
        std::vector<std::int64_t> tested(m_experiment.data->classNames.size());
        for (const std::int32_t label : m_experiment.data->testLabels)
            ++tested[label];
        const std::map<std::int64_t, std::optional<double>> personal = scorePersonalHeads();
        std::vector<double> accuracies;
        for (std::int64_t client = 0; client < std::ssize(split.samples); ++client) {
            if (split.samples[client].empty())
                continue;
            const TestScore& score = evaluated.scores[m_spec.mode == Mode::LocalOnly ? accuracies.size() : 0];
            const std::optional<double> accuracy =
                hasOwnTest(client)          ? m_measured.ownTests[client].scores.at("accuracy")
                : personal.contains(client) ? personal.at(client)
                                            : accuracyOnMix(split.classCounts[client], score.correct, tested);
            accuracies.push_back(accuracy.value_or(evaluated.accuracy));
        }
        m_measured.clientAccuracy = std::move(accuracies);
    }

    bool hasOwnTest(std::int64_t client) const
    {
        return client < std::ssize(m_measured.ownTests) && m_measured.ownTests[client].scores.contains("accuracy");
    }

    /// On a few test samples of each class.
    std::map<std::int64_t, std::optional<double>> scorePersonalHeads()
    {
        if (m_spec.mode != Mode::Federated ||
            std::ranges::all_of(m_state.personal, [this](const auto& own) { return hasOwnTest(own.first); }))
            return {};
        const Workload& workload = m_workers.workload;
        std::vector<std::int64_t> tested(static_cast<std::size_t>(workload.model.classes));
        std::vector<std::int32_t> rows;
        for (const std::int32_t row : m_testRows) {
            if (std::int64_t& count = tested[workload.test.labels[row]];
                count < std::int64_t{PersonalSamplesPerClass}) {
                rows.push_back(row);
                ++count;
            }
        }
        const std::vector<TestScore> scores =
            workload.model.features > 0 ? scoreHeadsOnFeatures(rows) : scoreWholeModels(rows);
        std::map<std::int64_t, std::optional<double>> accuracies;
        auto score = scores.begin();
        for (const auto& [client, head] : m_state.personal)
            accuracies[client] = accuracyOnMix(m_experiment.split.classCounts[client], (score++)->correct, tested);
        return accuracies;
    }

    /// The shared layers run once; then each client's own head reads what they put out.
    std::vector<TestScore> scoreHeadsOnFeatures(const std::vector<std::int32_t>& rows)
    {
        const Workload& workload = m_workers.workload;
        const auto width = static_cast<std::size_t>(workload.model.features);
        std::vector<float> features(rows.size() * width);
        std::vector<std::int32_t> labels;
        std::ranges::transform(rows, std::back_inserter(labels), [&](auto row) { return workload.test.labels[row]; });
        const auto inspector = inspectorFor(workload, *m_model);
        TaskGroup extraction(m_workers.share, m_workers.stop);
        postInPieces(
            extraction, rows.size(), rowsPerInference(workload), [&](int, std::size_t first, std::size_t count) {
                inspector->features(Split::Test, std::span(rows).subspan(first, count),
                                    std::span(features).subspan(first * width, count * width), extraction.token());
            });
        await(extraction);

        const Workload heads{.model = headOf(workload.model),
                             .test = {.values = features, .labels = labels},
                             .inExportedBatches = workload.inExportedBatches,
                             .device = workload.device};
        std::vector<SharedValues> models;
        for (const auto& [client, head] : m_state.personal)
            models.push_back(head);
        Workers workers(heads, generalLearners(heads), m_workers.share, m_workers.stop);
        return Evaluation(workers, models, 0).finish({}).scores;
    }

    /// For a model whose head cannot be run on its own.
    std::vector<TestScore> scoreWholeModels(const std::vector<std::int32_t>& rows)
    {
        const Workload& workload = m_workers.workload;
        const auto classes = static_cast<std::size_t>(workload.model.classes);
        std::vector<TestScore> scores(m_state.personal.size(), {std::vector<std::int64_t>(classes)});
        TaskGroup group(m_workers.share, m_workers.stop);
        auto next = scores.begin();
        for (const auto& personal : m_state.personal) {
            group.post([&, head = personal.second, score = next++](int slot) {
                std::vector<float> state = *m_model;
                std::ranges::copy(*head, state.begin() + workload.model.headOffset);
                std::vector<float> logits(rows.size() * classes);
                m_workers.learner(slot).predict(state, Split::Test, rows, logits, group.token());
                for (std::size_t index = 0; index < rows.size(); ++index)
                    if (const std::int32_t label = workload.test.labels[rows[index]];
                        predictedClass(std::span(logits).subspan(index * classes, classes)) == label)
                        ++score->correct[label];
            });
        }
        await(group);
        return scores;
    }

    /// The samples that the measured model was trained on.
    std::vector<std::int32_t> memberRows(const std::vector<Round>& rounds) const
    {
        std::set<std::int64_t> contributors;
        for (const Round& round : rounds)
            for (const Work& work : round.work)
                if (!work.wasted && work.steps > 0)
                    contributors.insert(m_spec.mode == Mode::Federated ? work.client : m_largest);
        std::vector<bool> member(m_experiment.whole.train.labels.size());
        for (const std::int64_t client : contributors)
            for (const std::int32_t row : m_experiment.split.samples[client])
                member[row] = true;
        std::vector<std::int32_t> rows;
        for (std::int32_t row = 0; row < std::ssize(member); ++row)
            if (member[row])
                rows.push_back(row);
        return rows;
    }

    /// Pairs each member with a test sample of its class, or the attack would only be telling two class mixes apart.
    void attackMembership(const std::vector<Round>& rounds)
    {
        requireWanted();
        const Workload& workload = m_workers.workload;
        std::vector<std::vector<std::int32_t>> unpaired(m_experiment.data->classNames.size());
        for (const std::int32_t row : m_testRows)
            unpaired[workload.test.labels[row]].push_back(row);
        std::vector<std::int32_t> members;
        std::vector<std::int32_t> strangers;
        for (const std::int32_t row : shuffledRows(memberRows(rounds), stream(Draw::Members))) {
            std::vector<std::int32_t>& candidates = unpaired[workload.train.labels[row]];
            if (members.size() < MembershipSamples && !candidates.empty()) {
                members.push_back(row);
                strangers.push_back(candidates.back());
                candidates.pop_back();
            }
        }
        if (members.empty())
            throw std::runtime_error(Text::tr("No training sample reached the model."));
        record(MembershipName, membershipAuc(lossesOf(Split::Train, members), lossesOf(Split::Test, strangers)));
    }

    std::vector<double> lossesOf(Split split, const std::vector<std::int32_t>& rows)
    {
        const Workload& workload = m_workers.workload;
        const auto classes = static_cast<std::size_t>(workload.model.classes);
        const std::size_t piece = std::min(m_workers.rowsPerPrediction(), MembershipSamples / 4);
        std::vector<double> losses(rows.size());
        TaskGroup group(m_workers.share, m_workers.stop);
        postInPieces(group, rows.size(), piece, [&](int slot, std::size_t first, std::size_t count) {
            std::vector<float> logits(count * classes);
            m_workers.learner(slot).predict(*m_model, split, std::span(rows).subspan(first, count), logits,
                                            group.token());
            for (std::size_t index = 0; index < count; ++index)
                losses[first + index] = lossOfRow(predictionsFrom(workload, split, rows[first + index],
                                                                  std::span(logits).subspan(index * classes, classes)),
                                                  0);
        });
        await(group);
        return losses;
    }

    void requireWanted() const
    {
        if (m_spec.probing == Probing::Never)
            throw std::runtime_error(Text::tr("Not measured: training.probing is set to never."));
    }

    void requireAffordable() const
    {
        const double flops = probingFlops(m_experiment.whole.model);
        if (isTooSlowToProbe(m_experiment))
            throw std::runtime_error(fill(Text::tr("Not measured, as it would take %1 GFLOP with this model. Set "
                                                   "training.probing to always to measure it."),
                                          std::round(flops / 1e9)));
    }

    void probe()
    {
        requireWanted();
        if (m_experiment.whole.model.graph->readsTokens())
            throw std::runtime_error(
                Text::tr("Not measured: it needs small changes to the inputs, and tokens have none."));
        requireAffordable();
        const Workload& workload = m_experiment.whole;
        const auto inspector = inspectorFor(workload, *m_model);
        const Probes probes(workload, *inspector);
        const std::size_t probed = std::min(ProbedSamples, m_testRows.size());
        const bool hasClasses = !workload.regression();
        const std::size_t attacked = !hasClasses ? 0 : std::min(AttackedSamples, m_testRows.size());
        std::vector<double> clever(probed);
        std::vector<std::vector<double>> attributions(probed);
        std::atomic<std::int64_t> survivors = 0;
        TaskGroup group(m_workers.share, m_workers.stop);
        postInPieces(group, probed, 1, [&](int, std::size_t index, std::size_t) {
            if (hasClasses)
                clever[index] = probes.clever(m_testRows[index], stream(Draw::Ball, index), group.token());
            ++m_probed;
            attributions[index] = probes.attributions(m_testRows[index], group.token());
            ++m_probed;
        });
        postInPieces(group, attacked, Probes::Points, [&](int, std::size_t first, std::size_t count) {
            survivors += probes.survivors(std::span(m_testRows).subspan(first, count), group.token());
        });
        await(group);

        if (hasClasses) {
            record(CleverName, std::accumulate(clever.begin(), clever.end(), 0.0) / static_cast<double>(probed));
            record(AdversarialName, static_cast<double>(survivors) / static_cast<double>(attacked));
        } else {
            m_measured.failures[CleverName] = m_measured.failures[AdversarialName] = needsClasses();
        }
        std::vector<double> importance(attributions.front().size());
        for (const std::vector<double>& shares : attributions)
            for (std::size_t index = 0; index < shares.size(); ++index)
                importance[index] += std::abs(shares[index]) / static_cast<double>(probed);
        record(ImportanceName, variationOf(importance).value_or(0));
        if (m_measured.values.contains(ImportanceName))
            drawImportance(m_measured, importance, workload.model.input);
    }

    const TrainingExperiment& m_experiment;
    const TrainingSpec& m_spec;
    Workers& m_workers;
    const ServerState& m_state;
    const Progress& m_progress;
    SharedValues m_model;                 ///< The global one; when clients train alone, the largest client's.
    std::int64_t m_largest = 0;           ///< That client, or the server.
    std::vector<std::int32_t> m_testRows; ///< All of them, in the seed's order.
    std::atomic<int> m_probed = 0;
    Measurements m_measured;
};

} // namespace

std::vector<SharedValues> testedModels(const TrainingExperiment& experiment, const ServerState& state)
{
    if (experiment.request.spec.mode != Mode::LocalOnly)
        return {state.model};
    std::vector<SharedValues> models;
    for (std::int64_t client = 0; client < std::ssize(experiment.split.samples); ++client)
        if (!experiment.split.samples[client].empty())
            models.push_back(state.personal.contains(client) ? state.personal.at(client) : state.model);
    return models;
}

Measurements measureModel(const TrainingExperiment& experiment, Workers& workers, const ServerState& state,
                          const Evaluated& evaluated, const std::vector<Round>& rounds, const Progress& progress)
{
    return Examiner(experiment, workers, state, progress).measure(evaluated, rounds);
}

double measurementFlops(const TrainingExperiment& experiment)
{
    if (experiment.request.spec.probing == Probing::Never)
        return 0;
    const Workload& whole = experiment.whole;
    const std::size_t members = std::min({MembershipSamples, whole.train.labels.size(), whole.test.labels.size()});
    const bool probed = !whole.model.graph->readsTokens() && !isTooSlowToProbe(experiment);
    return 2 * static_cast<double>(members) * experiment.trained.model.forwardFlops +
           (probed ? probingFlops(whole.model) : 0);
}

Measurements unmeasured(const std::string& reason)
{
    Measurements measured;
    for (const char* name : {CleverName, ImportanceName, AdversarialName, MembershipName, ClientAccuracyName})
        measured.failures[name] = reason;
    return measured;
}

double membershipAuc(const std::vector<double>& memberLosses, std::vector<double> strangerLosses)
{
    const auto isNumber = [](double loss) { return !std::isnan(loss); };
    if (!std::ranges::all_of(memberLosses, isNumber) || !std::ranges::all_of(strangerLosses, isNumber))
        return std::numeric_limits<double>::quiet_NaN();
    std::ranges::sort(strangerLosses);
    double wins = 0;
    for (const double loss : memberLosses) {
        const auto [tied, higher] = std::equal_range(strangerLosses.begin(), strangerLosses.end(), loss);
        wins += static_cast<double>(strangerLosses.end() - higher) + static_cast<double>(higher - tied) / 2;
    }
    return wins / static_cast<double>(memberLosses.size() * strangerLosses.size());
}

} // namespace fedprint
