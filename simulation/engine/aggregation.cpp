#include "simulation/engine/aggregation.h"

#include "simulation/base/error.h"
#include "simulation/base/random.h"

#include <numeric>

namespace fedprint
{
namespace
{

using Updates = std::vector<std::vector<float>>;

bool allFinite(std::span<const float> values)
{
    int faults = 0;
    for (const float value : values)
        faults |= std::abs(value) <= std::numeric_limits<float>::max() ? 0 : 1;
    return faults == 0;
}

void addWeighted(std::span<double> sum, std::span<const float> values, double weight)
{
    for (std::size_t index = 0; index < values.size(); ++index)
        sum[index] += weight * values[index];
}

void scaleValues(std::span<float> values, double factor)
{
    for (float& value : values)
        value = static_cast<float>(factor * value);
}

void clipLength(std::span<float> update, double limit)
{
    double squares = 0;
    for (const double value : update)
        squares += value * value;
    // The bound on one client's influence must hold for a client that diverged, too.
    if (!std::isfinite(squares))
        std::ranges::fill(update, 0.0F);
    else if (squares > limit * limit)
        scaleValues(update, limit / std::sqrt(squares));
}

/// Sorts a value that is not a number as the most extreme there is.
template <typename Number>
Number sortable(Number value)
{
    return std::isnan(value) ? std::numeric_limits<Number>::infinity() : value;
}

/// For each coordinate, the mean without the `trimmed` lowest and highest.
std::vector<double> trimmedMean(const Updates& updates, std::size_t trimmed, const std::stop_token& stop)
{
    std::vector<double> mean(updates.front().size());
    std::vector<float> column(updates.size());
    const auto kept = std::span(column).subspan(trimmed, column.size() - 2 * trimmed);
    for (std::size_t index = 0; index < mean.size(); ++index) {
        checkStop(stop);
        std::ranges::transform(updates, column.begin(),
                               [index](const auto& update) { return sortable(update[index]); });
        std::ranges::sort(column);
        mean[index] = std::accumulate(kept.begin(), kept.end(), 0.0) / static_cast<double>(kept.size());
    }
    return mean;
}

/// The update nearest to its n - faulty - 2 nearest others (Blanchard et al., 2017), by their first `length` values.
std::vector<double> krum(const Updates& updates, std::size_t faulty, std::size_t length, const std::stop_token& stop)
{
    const std::size_t count = updates.size();
    std::vector<std::vector<double>> distances(count, std::vector<double>(count));
    for (std::size_t one = 0; one < count; ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            checkStop(stop);
            double squares = 0;
            for (std::size_t index = 0; index < length; ++index) {
                const double gap = static_cast<double>(updates[one][index]) - updates[other][index];
                squares += gap * gap;
            }
            distances[one][other] = distances[other][one] = sortable(squares);
        }
    }
    // The method needs more than 2 * faulty + 2 updates. A row's first distance is to itself.
    const std::size_t nearest = count < 3 ? count - 1 : count - std::min(faulty, (count - 3) / 2) - 2;
    std::vector<double> scores;
    for (std::vector<double>& row : distances) {
        std::ranges::sort(row);
        scores.push_back(std::accumulate(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(nearest) + 1, 0.0));
    }
    const std::vector<float>& best = updates[std::ranges::min_element(scores) - scores.begin()];
    return {best.begin(), best.end()};
}

std::vector<float> copyOrZeros(const SharedValues& values, std::int64_t size)
{
    return values ? *values : std::vector<float>(static_cast<std::size_t>(size));
}

SharedValues keptBy(const std::map<std::int64_t, SharedValues>& kept, std::int64_t client, const SharedValues& absent)
{
    const auto found = kept.find(client);
    return found == kept.end() ? absent : found->second;
}

} // namespace

Aggregator::Aggregator(const AggregationRules& rules, ServerState before, const RoundPlan& plan, std::stop_token stop)
    : m_rules(rules), m_plan(plan), m_stop(std::move(stop)), m_before(std::move(before)), m_after(m_before)
{
    const TrainingSpec& spec = rules.spec;
    const Architecture& network = rules.network;
    m_after.round = plan.round;
    for (const Member& member : plan.cohort)
        m_largestClient = std::max(m_largestClient, static_cast<double>(member.samples));
    const auto length =
        static_cast<std::size_t>(network.counterOffset + (rules.uses(Strategy::Scaffold) ? network.parameters : 0));
    if (spec.mode == Mode::Federated && spec.secureAggregation)
        m_secure.emplace(spec.seed, plan.round, plan.cohort.size(), length);
    else if (spec.mode == Mode::Federated && !isRobust(spec.strategy))
        m_sum.resize(length);
    if (rules.personalHeads())
        m_headSum.resize(static_cast<std::size_t>(network.headSize()));
}

SharedValues Aggregator::start(std::size_t member) const
{
    const std::int64_t client = m_plan.cohort[member].client;
    if (!m_rules.personalHeads())
        return keptBy(m_before.personal, client, m_before.model);
    std::vector<float> state = *m_before.model;
    std::ranges::copy(*keptBy(m_before.personal, client, m_before.firstHead),
                      state.begin() + m_rules.network.headOffset);
    return shareValues(std::move(state));
}

std::vector<float> Aggregator::correction(std::size_t member) const
{
    if (!m_rules.uses(Strategy::Scaffold))
        return {};
    std::vector<float> correction = copyOrZeros(m_before.control, m_rules.network.parameters);
    if (const SharedValues own = keptBy(m_before.clientControls, m_plan.cohort[member].client, nullptr))
        std::ranges::transform(correction, *own, correction.begin(), std::minus());
    return correction;
}

Upload Aggregator::upload(std::size_t member, std::vector<float> trained, std::span<const float> gradientSum) const
{
    const TrainingSpec& spec = m_rules.spec;
    const Member& sender = m_plan.cohort[member];
    Upload upload{.member = member};
    if (spec.mode != Mode::Federated) {
        for (float& counter : std::span(trained).subspan(static_cast<std::size_t>(m_rules.network.counterOffset)))
            counter += static_cast<float>(sender.steps);
        upload.finite = allFinite(trained);
        upload.personal = shareValues(std::move(trained));
        return upload;
    }

    if (spec.personalisation)
        keepHead(upload, trained);
    trained.resize(static_cast<std::size_t>(m_rules.network.counterOffset));
    std::transform(trained.begin(), trained.end(), m_before.model->begin(), trained.begin(), std::minus());
    upload.update = std::move(trained);
    if (sender.faulty && spec.fault == Fault::ScaledUpdate)
        scaleValues(upload.update, spec.faultScale);
    if (spec.strategy == Strategy::Scaffold)
        updateControl(upload, gradientSum);
    if (spec.differentialPrivacy)
        clipLength(upload.update, spec.clipNorm);
    if (m_secure) {
        // Fixed-point numbers would hide it.
        upload.finite = allFinite(upload.update);
        if (upload.finite)
            upload.masked = m_secure->masked(member, upload.update, weightOf(sender), m_stop);
        upload.update = std::vector<float>();
    }
    return upload;
}

void Aggregator::add(Upload upload)
{
    const Member& sender = m_plan.cohort[upload.member];
    const double weight = weightOf(sender);
    m_weight += weight;
    m_weightedSteps += weight * static_cast<double>(sender.steps);
    m_finite = m_finite && upload.finite;
    if (upload.control)
        m_after.clientControls[sender.client] = upload.control;
    if (m_rules.spec.mode == Mode::Centralised)
        m_after.model = upload.personal;
    else if (upload.personal)
        m_after.personal[sender.client] = upload.personal;
    if (m_rules.spec.mode != Mode::Federated || !m_finite)
        return;

    if (upload.personal)
        addWeighted(m_headSum, *upload.personal, weight);
    if (m_secure)
        m_secure->add(upload.member, upload.masked);
    else if (isRobust(m_rules.spec.strategy))
        m_held.push_back(std::move(upload.update));
    else
        addWeighted(m_sum, upload.update, weight);
}

Aggregator::Outcome Aggregator::finish()
{
    const TrainingSpec& spec = m_rules.spec;
    const Architecture& network = m_rules.network;
    // A private round adds its noise whoever came, or the model would show that nobody did.
    const bool idle = m_weight == 0 && !(spec.mode == Mode::Federated && spec.differentialPrivacy);
    if (idle || spec.mode != Mode::Federated || !m_finite)
        return {std::move(m_after), idle, m_finite};

    std::vector<double> update = meanUpdate();
    if (spec.strategy == Strategy::FedAdam)
        stepAdam(std::span(update).first(static_cast<std::size_t>(network.parameters)));
    std::vector<float> model = *m_before.model;
    for (std::int64_t index = 0; index < network.counterOffset; ++index)
        model[index] = static_cast<float>(model[index] + update[index]);
    // No server sees this mean of the heads. It is what the common test set is scored with.
    for (std::size_t index = 0; index < m_headSum.size(); ++index) {
        const std::size_t place = static_cast<std::size_t>(network.headOffset) + index;
        model[place] = m_weight > 0 ? static_cast<float>(m_headSum[index] / m_weight) : (*m_before.model)[place];
    }
    const bool finite = allFinite(model);
    settleBuffers(model);
    m_after.model = shareValues(std::move(model));
    return {std::move(m_after), false, finite};
}

double Aggregator::weightOf(const Member& member) const
{
    if (m_rules.spec.differentialPrivacy)
        return 1;
    // Near 1, where fixed-point numbers lose least.
    return static_cast<double>(member.samples) / m_largestClient;
}

void Aggregator::keepHead(Upload& upload, std::vector<float>& trained) const
{
    const Architecture& network = m_rules.network;
    const auto head = trained.begin() + network.headOffset;
    upload.personal = shareValues({head, head + network.headSize()});
    std::copy_n(m_before.model->begin() + network.headOffset, network.headSize(), head);
}

void Aggregator::updateControl(Upload& upload, std::span<const float> gradientSum) const
{
    // Under plain SGD the mean raw gradient is SCAFFOLD's usual update; unlike it, it holds for any optimiser.
    const Architecture& network = m_rules.network;
    const Member& sender = m_plan.cohort[upload.member];
    std::vector<float> control =
        copyOrZeros(keptBy(m_before.clientControls, sender.client, nullptr), network.parameters);
    const std::int64_t shared = m_rules.personalHeads() ? network.headOffset : network.parameters;
    upload.update.resize(static_cast<std::size_t>(network.counterOffset + network.parameters));
    for (std::int64_t index = 0; index < shared; ++index) {
        const float mean = gradientSum[index] / static_cast<float>(sender.steps);
        upload.update[network.counterOffset + index] = mean - control[index];
        control[index] = mean;
    }
    upload.control = shareValues(std::move(control));
}

std::vector<double> Aggregator::meanUpdate()
{
    const TrainingSpec& spec = m_rules.spec;
    const auto suspects = static_cast<std::size_t>(spec.trimShare * static_cast<double>(m_held.size()) + 1e-9);
    if (spec.strategy == Strategy::Krum)
        return krum(m_held, suspects, static_cast<std::size_t>(m_rules.network.parameters), m_stop);
    if (isRobust(spec.strategy))
        return trimmedMean(m_held, spec.strategy == Strategy::Median ? (m_held.size() - 1) / 2 : suspects, m_stop);

    std::vector<double> sum = m_secure ? m_secure->reveal(m_stop) : std::move(m_sum);
    if (spec.strategy == Strategy::Scaffold)
        stepControl(std::span(sum).subspan(static_cast<std::size_t>(m_rules.network.counterOffset)));
    const double divisor = countedWeight();
    for (double& value : sum)
        value /= divisor;
    if (spec.differentialPrivacy) {
        Rng rng = streamFor(spec.seed, Purpose::Noise, m_plan.round);
        std::normal_distribution<double> normal;
        const double deviation = noiseOnMean();
        for (double& value : sum)
            value += deviation * normal(rng);
    }
    return sum;
}

double Aggregator::countedWeight() const
{
    const TrainingSpec& spec = m_rules.spec;
    const bool everyone = spec.strategy == Strategy::FedAvgAll;
    // A private mean must not depend on how many updates arrived.
    if (spec.differentialPrivacy)
        return static_cast<double>(everyone ? spec.clients : spec.clientsPerRound());
    return everyone ? static_cast<double>(m_rules.totalSamples) / m_largestClient : m_weight;
}

double Aggregator::noiseOnMean() const
{
    // Replacing one client moves the sum by up to twice the clipping norm.
    const TrainingSpec& spec = m_rules.spec;
    return spec.differentialPrivacy ? m_rules.noiseMultiplier * 2 * spec.clipNorm / countedWeight() : 0;
}

void Aggregator::stepAdam(std::span<double> update)
{
    // Reddi et al. (2021), Algorithm 2, with their constants.
    std::vector<float> moments = copyOrZeros(m_before.moments, 2 * m_rules.network.parameters);
    for (std::size_t index = 0; index < update.size(); ++index) {
        const double first = 0.9 * moments[index] + 0.1 * update[index];
        const double second = 0.99 * moments[update.size() + index] + 0.01 * update[index] * update[index];
        moments[index] = static_cast<float>(first);
        moments[update.size() + index] = static_cast<float>(second);
        update[index] = m_rules.spec.serverLearningRate * first / (std::sqrt(second) + 1e-3);
    }
    m_after.moments = shareValues(std::move(moments));
}

void Aggregator::stepControl(std::span<const double> sum)
{
    // It stays the mean of every client's control, weighted as the updates are.
    std::vector<float> control = copyOrZeros(m_before.control, m_rules.network.parameters);
    const double share = m_largestClient / static_cast<double>(m_rules.totalSamples);
    for (std::size_t index = 0; index < control.size(); ++index)
        control[index] = static_cast<float>(control[index] + share * sum[index]);
    m_after.control = shareValues(std::move(control));
}

void Aggregator::settleBuffers(std::vector<float>& model) const
{
    // Noise, or a faulty client, can take a variance below zero; and one below the noise says nothing.
    const auto leastVariance = static_cast<float>(noiseOnMean());
    // Counters would give away the clients' sizes.
    const bool counts = !m_rules.spec.differentialPrivacy;
    const auto steps = static_cast<float>(counts ? std::round(m_weightedSteps / countedWeight()) : 0);
    for (const TensorSlot& slot : m_rules.network.tensors) {
        if (slot.role == TensorSlot::Role::BatchCounter)
            model[slot.offset] += steps;
        if (slot.role == TensorSlot::Role::RunningVariance)
            for (std::int64_t index = slot.offset; index < slot.offset + slot.size; ++index)
                model[index] = std::max(model[index], leastVariance);
    }
}

} // namespace fedprint
