#include "simulation/trace/model_facts.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/strategies/strategy.h"

#include <bit>

namespace fedprint
{
namespace
{

constexpr double BytesPerValue = 4;

/// Follows a sample through the layers, noting each one's tensors and work.
class LayerWalk
{
    using Role = TensorSlot::Role;

public:
    explicit LayerWalk(InputShape input) : shape(input) { m_network.input = input; }

    InputShape shape; ///< Of the last layer's output.

    void convolve(const std::string& name, std::int64_t channels, std::int64_t kernel, std::int64_t stride,
                  std::int64_t padding, bool bias)
    {
        const std::int64_t fanIn = shape.channels * kernel * kernel;
        add(name + ".weight", Role::Weight, {channels, shape.channels, kernel, kernel}, fanIn);
        if (bias)
            add(name + ".bias", Role::Bias, {channels}, fanIn);
        pool(kernel, stride, padding);
        shape.channels = channels;
        count(fanIn);
    }

    void pool(std::int64_t kernel, std::int64_t stride, std::int64_t padding)
    {
        for (std::int64_t* side : {&shape.height, &shape.width})
            *side = (*side + 2 * padding - kernel) / stride + 1;
    }

    void normalise(const std::string& name)
    {
        add(name + ".weight", Role::NormScale, {shape.channels});
        add(name + ".bias", Role::NormShift, {shape.channels});
        add(name + ".running_mean", Role::RunningMean, {shape.channels});
        add(name + ".running_var", Role::RunningVariance, {shape.channels});
        add(name + ".num_batches_tracked", Role::BatchCounter, {});
    }

    void connect(const std::string& name, std::int64_t outputs)
    {
        const std::int64_t fanIn = shape.size();
        add(name + ".weight", Role::Weight, {outputs, fanIn}, fanIn);
        add(name + ".bias", Role::Bias, {outputs}, fanIn);
        shape = {1, 1, outputs};
        count(fanIn);
    }

    Architecture finish(std::optional<Model> model, const std::string& head, std::int64_t classes)
    {
        m_network.model = model;
        m_network.classes = classes;
        m_network.features = shape.size();
        connect(head, classes);

        const auto part = [](const TensorSlot& slot) {
            return slot.role == Role::BatchCounter ? 2 : slot.role >= Role::RunningMean ? 1 : 0;
        };
        std::ranges::stable_sort(m_network.tensors, {}, part);
        for (TensorSlot& slot : m_network.tensors) {
            slot.offset = m_network.stateSize;
            m_network.stateSize += slot.size;
            m_network.parameters += part(slot) == 0 ? slot.size : 0;
            m_network.counterOffset += part(slot) < 2 ? slot.size : 0;
        }
        m_network.headOffset = m_network.tensor(head + ".weight").offset;
        return m_network;
    }

private:
    void add(std::string name, Role role, std::vector<std::int64_t> sides, std::int64_t fanIn = 0)
    {
        std::int64_t size = 1;
        for (const std::int64_t side : sides)
            size *= side;
        m_network.tensors.push_back({std::move(name), role, std::move(sides), 0, size, fanIn});
    }

    void count(std::int64_t fanIn)
    {
        const double flops = 2.0 * static_cast<double>(fanIn) * static_cast<double>(shape.size());
        m_network.trainingFlops += (m_network.forwardFlops == 0 ? 2 : 3) * flops;
        m_network.forwardFlops += flops;
        m_network.activations += static_cast<double>(shape.size());
    }

    Architecture m_network;
};

struct ConvNetPlan {
    std::int64_t first = 0;
    std::int64_t second = 0;
    std::int64_t hidden = 0;
    bool normalised = false; ///< And padded.
};

void walkConvNet(LayerWalk& walk, const ConvNetPlan& plan)
{
    for (const auto& [number, channels] : {std::pair("1", plan.first), std::pair("2", plan.second)}) {
        walk.convolve(std::string("conv") + number, channels, 5, 1, plan.normalised ? 2 : 0, true);
        if (plan.normalised)
            walk.normalise(std::string("bn") + number);
        walk.pool(2, 2, 0);
    }
    walk.connect("fc1", plan.hidden);
}

void walkResNet(LayerWalk& walk)
{
    walk.shape.channels = 3;
    walk.convolve("conv1", 64, 7, 2, 3, false);
    walk.normalise("bn1");
    walk.pool(3, 2, 1);
    for (int layer = 1; layer <= 4; ++layer) {
        for (int block = 0; block < 2; ++block) {
            const std::string name = fill("layer%1.%2.", layer, block);
            const std::int64_t channels = std::int64_t{32} << layer;
            const bool halves = layer > 1 && block == 0;
            const InputShape before = walk.shape;
            walk.convolve(name + "conv1", channels, 3, halves ? 2 : 1, 1, false);
            walk.normalise(name + "bn1");
            walk.convolve(name + "conv2", channels, 3, 1, 1, false);
            walk.normalise(name + "bn2");
            if (halves) {
                walk.shape = before;
                walk.convolve(name + "downsample.0", channels, 1, 2, 0, false);
                walk.normalise(name + "downsample.1");
            }
        }
    }
    walk.shape = {1, 1, walk.shape.channels};
}

void requireReadable(Model model, InputShape input)
{
    if (model == Model::Mlp)
        return;
    if (input.height == 1)
        throw InputError(Text::tr("training.model: this network reads images, and the dataset is a table. Choose mlp."),
                         "training.model");
    const std::int64_t least = model == Model::Lenet || model == Model::Cnn ? 16 : 4;
    if (std::min(input.height, input.width) < least)
        throw InputError(fill(Text::tr("training.image_size: this network needs images of at least %1 pixels a side, "
                                       "and these have %2."),
                              least, std::min(input.height, input.width)),
                         "training.image_size");
}

/// Bits that a sum of `count` values needs beyond one value's.
std::int64_t carryBits(std::int64_t count)
{
    return std::bit_width(static_cast<std::uint64_t>(std::max<std::int64_t>(count, 1) - 1));
}

} // namespace

const TensorSlot& Architecture::tensor(std::string_view name) const
{
    const auto found = std::ranges::find(tensors, name, &TensorSlot::name);
    if (found == tensors.end())
        throw std::logic_error(fill("the network has no tensor %1", name));
    return *found;
}

Architecture architectureOf(Model model, InputShape input, std::int64_t classes)
{
    requireReadable(model, input);
    LayerWalk walk(input);
    switch (model) {
    case Model::Mlp:
        walk.connect("fc1", 200);
        break;
    case Model::Lenet:
        walkConvNet(walk, {6, 16, 120, false});
        break;
    case Model::Cnn:
        walkConvNet(walk, {32, 64, 512, false});
        break;
    case Model::Convnet2:
        walkConvNet(walk, {32, 64, 2048, true});
        break;
    case Model::Resnet18:
        walkResNet(walk);
        break;
    }
    return walk.finish(model, model == Model::Resnet18 ? "fc" : "fc2", classes);
}

Architecture headOf(const Architecture& network)
{
    return LayerWalk({1, 1, network.features}).finish(std::nullopt, "fc", network.classes);
}

ModelFacts factsOf(const Architecture& network, const TrainingSpec& spec)
{
    const auto head = static_cast<double>(network.headSize());
    if (spec.fineTune == FineTune::Head) {
        const double headGradient = 2.0 * static_cast<double>(network.features * network.classes);
        return {head, BytesPerValue * head, network.forwardFlops + headGradient, network.forwardFlops};
    }
    const double personal = spec.personalisation && spec.mode == Mode::Federated ? head : 0;
    return {static_cast<double>(network.parameters),
            BytesPerValue * (static_cast<double>(network.stateSize) - personal), network.trainingFlops,
            network.forwardFlops};
}

Traffic roundTraffic(const TrainingSpec& spec, const ModelFacts& model)
{
    if (spec.mode != Mode::Federated)
        return {};
    const double payload = (traitsOf(spec.strategy).reportsGradients ? 2 : 1) * model.bytes;
    if (!spec.secureAggregation)
        return {payload, payload};

    // Bonawitz et al. (2017), with 256-bit keys and shares. A client sends its two public keys, two shares for each
    // neighbour and one share back for each at unmasking; it receives each neighbour's two keys and two shares.
    constexpr double Secret = 32;
    const std::int64_t cohort = spec.clientsPerRound();
    const auto neighbours = static_cast<double>(maskNeighbours(cohort));
    const double widened = std::ceil(payload * static_cast<double>(32 + carryBits(cohort)) / 32);
    return {payload + 4 * neighbours * Secret, widened + (2 + 3 * neighbours) * Secret};
}

double setupBytes(const TrainingSpec& spec, const Architecture& network, double bytesPerSample)
{
    if (spec.mode != Mode::Federated)
        return 0;
    const std::int64_t frozen = spec.fineTune == FineTune::Head ? network.stateSize - network.headSize() : 0;
    return static_cast<double>(spec.publicSamples) * bytesPerSample + BytesPerValue * static_cast<double>(frozen);
}

std::int64_t maskNeighbours(std::int64_t cohort)
{
    // A logarithmic number suffices (Bell et al., 2020).
    return std::clamp<std::int64_t>(cohort - 1, 0, 4 * carryBits(cohort));
}

std::int64_t mergedRemainder(std::int64_t batchSize, bool batchNorm)
{
    return batchNorm ? std::clamp<std::int64_t>(batchSize / 2, 1, 7) : 0;
}

std::int64_t stepsPerEpoch(std::int64_t samples, std::int64_t batchSize, bool batchNorm)
{
    if (samples < (batchNorm ? 2 : 1))
        return 0;
    const bool extra = samples % batchSize > mergedRemainder(batchSize, batchNorm);
    return std::max<std::int64_t>(1, samples / batchSize + (extra ? 1 : 0));
}

} // namespace fedprint
