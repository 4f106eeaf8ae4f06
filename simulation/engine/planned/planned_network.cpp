#include "simulation/engine/planned/planned_network.h"

#include "simulation/engine/planned/lowering.h"

#include <cmath>

namespace fedprint::planned
{
namespace
{

constexpr TensorArray MomentArrays[] = {TensorArray::FirstMoment, TensorArray::SecondMoment};

} // namespace

bool usesBfloat16(const Workload& workload, kernels::InstructionSet set)
{
    return workload.arithmetic == Arithmetic::Bf16 && kernels::hasBfloat16(set);
}

PlannedNetwork::PlannedNetwork(const Workload& workload, kernels::InstructionSet set, bool toFeatures)
    : m_workload(workload), m_kernels(set, usesBfloat16(workload, set)),
      m_list(lowerGraph(workload, m_kernels.products.panel, usesBfloat16(workload, set), toFeatures)),
      m_plans{planBuffers(m_list, PassKind::Predict), planBuffers(m_list, PassKind::Train),
              planBuffers(m_list, PassKind::Explain)},
      m_pass{m_kernels}
{
}

void PlannedNetwork::load(std::span<const float> state, const std::stop_token& stop)
{
    m_pass.stop = stop;
    for (PackedTensor& tensor : m_list.tensors)
        if (tensor.slot.trained || !m_hasFrozen)
            tensor.load(m_pass, TensorArray::Values, tensor.slot.trained ? state : m_workload.frozenValues());
    m_hasFrozen = true;
}

void PlannedNetwork::begin(PassKind kind, Index samples)
{
    const BufferPlan& plan = m_plans[static_cast<std::size_t>(kind)];
    // With room for the sample that an epoch's last batch may have more, since growing would fault in every page again.
    float* memory =
        plan.size * samples > m_memory.capacity() ? m_memory.reserve(plan.size * (samples + 1)) : m_memory.data();
    const auto at = [&](Index offset) { return offset == BufferPlan::Nowhere ? nullptr : memory + offset * samples; };
    m_pass.kind = kind;
    m_pass.samples = samples;
    m_pass.places.clear();
    for (std::size_t id = 0; id < m_list.buffers.size(); ++id)
        m_pass.places.push_back({m_list.buffers[id], at(plan.values[id]), {at(plan.gradients[id])}});
}

/// `sample(number)` points at a sample's values, or at its pixels, for which `pixelUnit` stands for 1.
template <typename Value, typename Sample>
void PlannedNetwork::writeInputs(float pixelUnit, const Sample& sample)
{
    const BufferShape& shape = m_list.buffers.front();
    const Index samples = m_pass.samples;
    if (m_workload.mean.empty()) {
        for (Index number = 0; number < samples; ++number)
            std::copy_n(sample(number), shape.channels, m_pass.values(0) + number * shape.pitch);
        return;
    }
    const Index held = m_workload.model.input.channels;
    const EvenCut cut(shape.positions, 8192 / samples);
    m_pass.share(cut.parts, [&](Index part) {
        const IndexRange range = cut[part];
        for (Index channel = 0; channel < shape.channels; ++channel) {
            const float scale = 1 / (pixelUnit * m_workload.deviation[channel]);
            const float shift = -m_workload.mean[channel] / m_workload.deviation[channel];
            for (Index number = 0; number < samples; ++number) {
                // A grey image is repeated for a model that takes colour.
                const Value* pixels = sample(number) + channel % held;
                float* to = m_pass.values(0) + number * shape.pitch + channel;
                for (Index position = range.first; position < range.end(); ++position)
                    to[position * samples * shape.pitch] = static_cast<float>(pixels[position * held]) * scale + shift;
            }
        }
    });
}

void PlannedNetwork::writeRows(Split split, std::span<const std::int32_t> rows)
{
    const SampleSet& set = m_workload.samples(split);
    const Index size = m_workload.model.input.size();
    if (set.pixels.empty())
        writeInputs<float>(1, [&](Index number) { return &set.values[rows[number] * size]; });
    else
        writeInputs<std::uint8_t>(255, [&](Index number) { return &set.pixels[rows[number] * size]; });
}

void PlannedNetwork::writeGiven(std::span<const float> inputs)
{
    writeInputs<float>(1, [&](Index number) { return &inputs[number * m_workload.model.input.size()]; });
}

void PlannedNetwork::forward()
{
    for (auto layer = m_list.layers.begin(); layer != m_list.layers.end(); ++layer) {
        checkStop(m_pass.stop);

        (*layer)->forward(m_pass);
        layer += m_pass.kind == PassKind::Predict && (*layer)->finisher ? 1 : 0;
    }
}

void PlannedNetwork::backward()
{
    for (BatchPass::Place& place : m_pass.places)
        place.gradient.add = false;
    for (auto layer = m_list.layers.rbegin(); layer != m_list.layers.rend(); ++layer)
        if (m_pass.gradient((*layer)->output))
            (*layer)->backward(m_pass);
}

void PlannedNetwork::readOutputs(float* outputs) const
{
    const BufferShape& shape = m_list.buffers[m_list.output];
    for (Index sample = 0; sample < m_pass.samples; ++sample)
        std::copy_n(m_pass.values(m_list.output) + sample * shape.pitch, shape.channels,
                    outputs + sample * shape.channels);
}

/// As many samples as keep the buffers near the processor, but enough that each weight is fetched for several.
Index PlannedNetwork::inferenceBatch(Index samples) const
{
    const Index fitting = std::max<Index>(1 << 19, m_workload.model.stateSize / 4) / floatsFor(PassKind::Predict);
    const Index batch = std::clamp<Index>(fitting / 12 * 12, 12, 96);
    return 2 * samples <= 3 * batch ? samples : batch;
}

void PlannedNetwork::predict(Split split, std::span<const std::int32_t> rows, std::span<float> outputs,
                             const std::stop_token& stop)
{
    m_pass.stop = stop;
    const Index batch = inferenceBatch(std::ssize(rows));
    for (Index first = 0; first < std::ssize(rows); first += batch) {
        begin(PassKind::Predict, std::min(batch, std::ssize(rows) - first));
        writeRows(split, rows.subspan(first));
        forward();
        readOutputs(&outputs[first * m_list.buffers[m_list.output].channels]);
    }
}

std::vector<float> PlannedNetwork::logits(std::span<const float> inputs, const std::stop_token& stop)
{
    m_pass.stop = stop;
    const Index size = m_workload.model.input.size();
    const Index count = std::ssize(inputs) / size;
    const Index batch = inferenceBatch(count);
    std::vector<float> outputs(static_cast<std::size_t>(count * m_workload.model.classes));
    for (Index first = 0; first < count; first += batch) {
        begin(PassKind::Predict, std::min(batch, count - first));
        writeGiven(inputs.subspan(first * size));
        forward();
        readOutputs(&outputs[first * m_workload.model.classes]);
    }
    return outputs;
}

void PlannedNetwork::readInputGradient(float* gradient) const
{
    const BufferShape& shape = m_list.buffers.front();
    const Index held = m_workload.model.input.size() / shape.positions;
    for (Index sample = 0; sample < m_pass.samples; ++sample) {
        for (Index position = 0; position < shape.positions; ++position, gradient += held) {
            const float* row = m_pass.gradient(0) + (position * m_pass.samples + sample) * padded(shape.channels);
            for (Index channel = 0; channel < shape.channels; ++channel)
                gradient[channel % held] +=
                    row[channel] / (m_workload.mean.empty() ? 1 : m_workload.deviation[channel]);
        }
    }
}

std::vector<std::vector<float>> PlannedNetwork::gradients(std::span<const float> inputs,
                                                          const std::vector<std::vector<float>>& directions,
                                                          const std::stop_token& stop)
{
    m_pass.stop = stop;
    const Index size = m_workload.model.input.size();
    const BufferShape& shape = m_list.buffers[m_list.output];
    std::vector<std::vector<float>> result(directions.size(), std::vector<float>(inputs.size()));
    const EvenCut cut(std::ssize(inputs) / size, std::clamp<Index>((1 << 26) / floatsFor(PassKind::Explain), 6, 64));
    for (Index part = 0; part < cut.parts; ++part) {
        const IndexRange samples = cut[part];
        begin(PassKind::Explain, samples.count);
        writeGiven(inputs.subspan(samples.first * size));
        forward();
        for (std::size_t index = 0; index < directions.size() && m_pass.gradient(m_list.output); ++index) {
            for (Index sample = 0; sample < samples.count; ++sample)
                std::copy_n(&directions[index][(samples.first + sample) * shape.channels], shape.channels,
                            m_pass.gradient(m_list.output) + sample * shape.pitch);
            backward();
            readInputGradient(&result[index][samples.first * size]);
        }
    }
    return result;
}

void PlannedNetwork::loadOptimiser(const LocalSteps& steps)
{
    const Index parameters = m_workload.model.parameters;
    const std::pair<TensorArray, std::span<const float>> extras[] = {{TensorArray::Anchor, steps.anchor},
                                                                     {TensorArray::Correction, steps.correction},
                                                                     {TensorArray::GradientSum, steps.gradientSum}};
    for (PackedTensor& tensor : m_list.tensors) {
        if (!tensor.isOptimised())
            continue;
        for (Index kind = 0; kind * parameters < m_workload.momentCount(); ++kind) {
            tensor.use(MomentArrays[kind], true);
            if (steps.stepsBefore > 0)
                tensor.loadUnordered(m_pass, MomentArrays[kind], steps.moments.subspan(kind * parameters));
        }
        for (const auto& [which, flat] : extras) {
            tensor.use(which, !flat.empty());
            if (!flat.empty())
                tensor.load(m_pass, which, flat);
        }
    }
}

void PlannedNetwork::storeTrained(const LocalSteps& steps)
{
    const Index parameters = m_workload.model.parameters;
    for (const PackedTensor& tensor : m_list.tensors) {
        if (tensor.slot.trained)
            tensor.store(m_pass, TensorArray::Values, steps.state);
        if (!tensor.isOptimised())
            continue;
        for (Index kind = 0; !steps.last && kind * parameters < m_workload.momentCount(); ++kind)
            tensor.storeUnordered(m_pass, MomentArrays[kind], steps.moments.subspan(kind * parameters));
        if (!steps.gradientSum.empty())
            tensor.store(m_pass, TensorArray::GradientSum, steps.gradientSum);
    }
}

/// Returns the batch's mean loss.
double PlannedNetwork::writeLossGradient(std::span<const std::int32_t> rows, bool flipLabels)
{
    const BufferShape& shape = m_list.buffers[m_list.output];
    const float share = 1 / static_cast<float>(m_pass.samples);
    double sum = 0;
    for (Index sample = 0; sample < m_pass.samples; ++sample) {
        const std::span<const float> outputs(m_pass.values(m_list.output) + sample * shape.pitch,
                                             static_cast<std::size_t>(shape.channels));
        float* gradient = m_pass.gradient(m_list.output) + sample * shape.pitch;
        if (m_workload.regression()) {
            const float error = outputs[0] - m_workload.train.targets[rows[sample]] * (flipLabels ? -1.0F : 1.0F);
            sum += error * error;
            gradient[0] = 2 * error * share;
            continue;
        }
        const Index given = m_workload.train.labels[rows[sample]];
        const Index label = flipLabels ? shape.channels - 1 - given : given;
        const float total = logSumExp(outputs);
        sum += total - outputs[label];
        for (Index channel = 0; channel < shape.channels; ++channel)
            gradient[channel] = (std::exp(outputs[channel] - total) - (channel == label ? 1.0F : 0.0F)) * share;
    }
    return sum / static_cast<double>(m_pass.samples);
}

double PlannedNetwork::train(const LocalSteps& steps, const std::stop_token& stop)
{
    load(steps.state, stop);
    loadOptimiser(steps);
    double loss = 0;
    std::span<const std::int32_t> rows = steps.rows;
    std::int64_t taken = steps.stepsBefore;
    for (const std::int32_t size : steps.batchSizes) {
        m_pass.seed = steps.seed + static_cast<std::uint64_t>(taken);
        const auto number = static_cast<double>(++taken);
        const double warmUp = m_workload.optimiser == Optimiser::Adam ? 1 - std::pow(kernels::AdamBeta1, number) : 1;
        m_pass.step = {.fresh = taken == 1,
                       .rate = m_workload.learningRate * steps.rateShare / static_cast<float>(warmUp),
                       .momentum = m_workload.momentum,
                       .proximal = steps.proximal,
                       .decay = m_workload.weightDecay,
                       .rootBias = static_cast<float>(1 / std::sqrt(1 - std::pow(kernels::AdamBeta2, number)))};
        begin(PassKind::Train, size);
        writeRows(Split::Train, rows);
        forward();
        loss += writeLossGradient(rows, steps.flipLabels);
        backward();
        rows = rows.subspan(static_cast<std::size_t>(size));
        if (steps.onStep)
            steps.onStep();
    }
    storeTrained(steps);
    return loss;
}

} // namespace fedprint::planned
