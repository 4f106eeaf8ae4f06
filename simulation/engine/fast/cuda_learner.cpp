#include "simulation/engine/fast/cuda_learner.h"

#include "simulation/base/error.h"
#include "simulation/engine/torch/program.h"
#include "simulation/engine/torch/samples.h"

#include <ATen/Context.h>
#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <ATen/core/grad_mode.h>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/cuda/CUDAGraph.h>
#include <c10/core/AutogradState.h>
#include <c10/cuda/CUDAGuard.h>

#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>

namespace fedprint
{
namespace
{

using Graph = std::unique_ptr<at::cuda::CUDAGraph>;

/// LibTorch's bookkeeping allows one graph to be captured or destroyed at a time.
std::mutex captureMutex;

/// Records the work that `launch` gives the current stream, without running it.
template <typename Launch>
Graph captured(at::cuda::MempoolId_t pool, Launch launch)
{
    const std::scoped_lock lock(captureMutex);
    auto graph = std::make_unique<at::cuda::CUDAGraph>();
    graph->capture_begin(pool, cudaStreamCaptureModeThreadLocal);
    try {
        launch();
    } catch (...) {
        graph->capture_end(); // Or the stream stays unusable.
        throw;
    }
    graph->capture_end();
    return graph;
}

/// A stream, and the memory pool of its graphs. LibTorch caches memory by stream and by pool, so these are reused
/// from run to run, and a long sweep needs no more memory than its first runs.
struct GraphStream {
    c10::cuda::CUDAStream handle;
    Graph poolKeeper; ///< A pool lives as long as one of its graphs.
};

class GraphStreams
{
public:
    static GraphStreams& instance()
    {
        static auto* streams = new GraphStreams; // Never destroyed: CUDA shuts down first.
        return *streams;
    }

    std::shared_ptr<GraphStream> borrow()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty())
            m_idle.push_back(create());
        GraphStream* own = m_idle.back().release();
        m_idle.pop_back();
        return {own, [this](GraphStream* returned) {
                    const std::scoped_lock returning(m_mutex);
                    m_idle.emplace_back(returned);
                }};
    }

private:
    static std::unique_ptr<GraphStream> create()
    {
        // LibTorch's own pool hands one stream to several users, which would mix their captures.
        cudaStream_t stream = nullptr;
        C10_CUDA_CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
        auto own = std::make_unique<GraphStream>(
            GraphStream{c10::cuda::getStreamFromExternal(stream, c10::cuda::current_device())});
        const c10::cuda::CUDAStreamGuard guard(own->handle);
        const at::Tensor scalar = at::ones({1}, at::kCUDA);
        own->poolKeeper = captured({0, 0}, [&] { scalar.fill_(2); });
        return own;
    }

    std::mutex m_mutex;
    std::vector<std::unique_ptr<GraphStream>> m_idle;
};

/// Autograd's one thread for each device would make the clients take turns.
class BackwardOnThisThread
{
public:
    BackwardOnThisThread() { state().set_multithreading_enabled(false); }
    ~BackwardOnThisThread() { state().set_multithreading_enabled(m_before); }

private:
    static c10::AutogradState& state() { return c10::AutogradState::get_tls_state(); }

    bool m_before = state().get_multithreading_enabled();
};

/// A tensor over its values as they lie on the device: kernels are channels-last, as tensor cores read them.
at::Tensor shaped(const at::Tensor& values, const TensorSlot& slot)
{
    const std::vector<std::int64_t>& shape = slot.shape;
    if (shape.size() != 4)
        return values.view(shape);
    return values.view({shape[0], shape[2], shape[3], shape[1]}).permute({0, 3, 1, 2});
}

/// The inverse of shaped().
at::Tensor flattened(const at::Tensor& tensor)
{
    return (tensor.dim() == 4 ? tensor.permute({0, 2, 3, 1}) : tensor).reshape(-1);
}

/// Floats that a tensor takes on the device. cuDNN's batch norm faults on an address that is not aligned.
std::int64_t alignedSize(const TensorSlot& slot)
{
    constexpr std::int64_t Alignment = 32;
    return (slot.size + Alignment - 1) / Alignment * Alignment;
}

/// What one run keeps on the device for all its clients.
struct Resident {
    explicit Resident(const Workload& workload) : samples(workload), program(workload)
    {
        std::vector<at::Tensor> parts;
        for (const TensorSlot& slot : workload.model.tensors) {
            const at::Tensor own = at::arange(stateSize, stateSize + slot.size, at::device(at::kCUDA).dtype(at::kLong));
            parts.push_back(shaped(own, slot).reshape(-1));
            stateSize += alignedSize(slot);
            parameters += slot.offset < workload.model.parameters ? alignedSize(slot) : 0;
        }
        places = at::cat(parts);
        c10::cuda::getCurrentCUDAStream().synchronize();
    }

    TorchSamples samples;
    TorchProgram program;
    at::Tensor places; ///< For each value of the flat state, its place on the device.
    std::int64_t stateSize = 0;
    std::int64_t parameters = 0;
};

/// What makes one step's kernels differ from another's.
struct StepKind {
    std::int64_t size;
    bool flipLabels;
    float proximal;
    bool corrected;
    bool sumGradients;

    auto operator<=>(const StepKind&) const = default;
};

/// One copy of the model on the device. Its buffers never move, because its graphs hold their addresses.
class Replica
{
public:
    Replica(const Workload& workload, const Resident& resident)
        : m_workload(workload), m_resident(resident), m_stream(GraphStreams::instance().borrow())
    {
        const c10::cuda::CUDAStreamGuard guard(m_stream->handle);
        const Architecture& model = workload.model;
        m_staging = at::empty({model.stateSize}, at::TensorOptions().pinned_memory(true));
        m_state = at::zeros({resident.stateSize}, at::kCUDA);
        m_parameters = m_state.narrow(0, 0, resident.parameters);
        m_gradient = at::empty_like(m_parameters);
        for (std::int64_t count = 0; count < workload.momentCount(); count += model.parameters)
            m_moments.push_back(at::zeros_like(m_parameters));
        m_stepNumber = at::zeros({}, at::kCUDA);
        m_loss = at::zeros({}, at::device(at::kCUDA).dtype(at::kDouble));
        float* values = m_state.data_ptr<float>();
        for (const TensorSlot& slot : model.tensors) {
            // Not views, which would share one version counter with the optimiser's writes.
            at::Tensor tensor = shaped(at::from_blob(values, {slot.size}, m_state.options()), slot).detach();
            values += alignedSize(slot);
            if (slot.offset < model.parameters) {
                m_trained.push_back(tensor.requires_grad_());
                m_padding.push_back(at::zeros({alignedSize(slot) - slot.size}, at::kCUDA));
            }
            m_tensors.push_back(tensor);
        }
    }

    ~Replica()
    {
        cudaStreamSynchronize(m_stream->handle.stream());
        const std::scoped_lock lock(captureMutex);
        m_steps.clear();
    }

    double train(const LocalSteps& steps, const std::stop_token& stop)
    {
        const c10::cuda::CUDAStreamGuard guard(m_stream->handle);
        const BackwardOnThisThread backward;
        const std::int64_t count = m_workload.model.parameters;
        useRate(m_workload.learningRate * steps.rateShare);
        upload(steps.state, m_state);
        upload(steps.anchor, m_anchor);
        upload(steps.correction, m_correction);
        upload(steps.gradientSum, m_gradientSum);
        for (std::size_t i = 0; i < m_moments.size(); ++i) {
            if (steps.stepsBefore > 0)
                upload(steps.moments.subspan(i * count, count), m_moments[i]);
            else
                m_moments[i].zero_();
        }
        m_stepNumber.fill_(steps.stepsBefore);
        m_loss.zero_();

        const at::Tensor rows = onDevice(steps.rows);
        std::int64_t first = 0;
        for (const std::int64_t size : steps.batchSizes) {
            step({size, steps.flipLabels, steps.anchor.empty() ? 0 : steps.proximal, !steps.correction.empty(),
                  !steps.gradientSum.empty()},
                 rows.narrow(0, first, size));
            first += size;
            limitQueue(m_workload.model.trainingFlops * static_cast<double>(size), stop);
        }

        download(m_state, steps.state);
        download(m_gradientSum, steps.gradientSum);
        for (std::size_t i = 0; i < m_moments.size() && !steps.last; ++i)
            download(m_moments[i], steps.moments.subspan(i * count, count));
        return m_loss.item<double>();
    }

    void predict(std::span<const float> state, Split split, std::span<const std::int32_t> rows, std::span<float> logits,
                 const std::stop_token& stop)
    {
        const c10::cuda::CUDAStreamGuard guard(m_stream->handle);
        const at::NoGradGuard noGradients;
        const Architecture& model = m_workload.model;
        constexpr double ValuesPerBatch = 2e8;
        const auto batch = static_cast<std::int64_t>(std::clamp(ValuesPerBatch / model.activations, 1.0, 2048.0));
        upload(state, m_state);
        std::vector<at::Tensor> parts;
        for (const at::Tensor& part : onDevice(rows).split(batch)) {
            parts.push_back(m_resident.program.logits(m_resident.samples.inputs(split, part), {m_tensors}));
            limitQueue(model.forwardFlops * static_cast<double>(batch), stop);
        }
        at::from_blob(logits.data(), {std::ssize(rows), model.classes}).copy_(at::cat(parts));
    }

private:
    struct KnownStep {
        std::int64_t runs = 0;
        at::Tensor rows;
        Graph graph;
    };

    /// A graph holds the rate that it was captured with, so a decaying rate has its steps captured again each round.
    void useRate(float rate)
    {
        if (std::exchange(m_rate, rate) == rate)
            return;
        m_stream->handle.synchronize();
        const std::scoped_lock lock(captureMutex);
        m_steps.clear();
    }

    void step(const StepKind& kind, const at::Tensor& rows)
    {
        KnownStep& known = m_steps[kind];
        if (known.graph) {
            known.rows.copy_(rows);
            known.graph->replay();
            return;
        }
        // Running first lets cuDNN and cuBLAS set themselves up on this thread, which they may not do in a capture.
        launch(kind, rows);
        // A capture costs several steps, which the odd size of a last batch seldom repays.
        constexpr std::int64_t RunsOfOddSize = 16;
        if (kind.size == m_workload.batchSize || ++known.runs >= RunsOfOddSize) {
            known.rows = rows.clone();
            known.graph = captured(m_stream->poolKeeper->pool(), [&] { launch(kind, known.rows); });
        }
    }

    void launch(const StepKind& kind, const at::Tensor& rows)
    {
        const at::AutoGradMode withGradients(true);
        at::Tensor labels = m_resident.samples.labels(Split::Train, rows);
        if (kind.flipLabels)
            labels = (m_workload.model.classes - 1) - labels;
        const at::Tensor loss = at::cross_entropy_loss(
            m_resident.program.logits(m_resident.samples.inputs(Split::Train, rows), {m_tensors, true}), labels);
        const std::vector<at::Tensor> gradients = gradientsOf(loss, m_trained);

        const at::NoGradGuard noGradients;
        m_loss.add_(loss);
        std::vector<at::Tensor> parts;
        for (std::size_t i = 0; i < gradients.size(); ++i) {
            parts.push_back(flattened(gradients[i]));
            if (m_padding[i].numel() > 0)
                parts.push_back(m_padding[i]);
        }
        at::cat_out(m_gradient, parts);
        if (kind.sumGradients)
            m_gradientSum.add_(m_gradient);
        if (kind.proximal != 0)
            m_gradient.add_(m_parameters - m_anchor, kind.proximal);
        if (kind.corrected)
            m_gradient.add_(m_correction);
        if (m_workload.weightDecay != 0)
            m_gradient.add_(m_parameters, m_workload.weightDecay);

        const double rate = m_rate;
        if (m_workload.optimiser == Optimiser::Adam) {
            at::_fused_adam_({m_parameters}, {m_gradient}, {m_moments[0]}, {m_moments[1]}, {}, {m_stepNumber.add_(1)},
                             rate, 0.9, 0.999, 0, 1e-8, false, false);
        } else if (!m_moments.empty()) {
            m_parameters.add_(at::add_out(m_moments[0], m_gradient, m_moments[0], m_workload.momentum), -rate);
        } else {
            m_parameters.add_(m_gradient, -rate);
        }
    }

    /// Keeps the queue short, since work that has been launched cannot be cancelled.
    void limitQueue(double flops, const std::stop_token& stop)
    {
        constexpr double MostFlops = 5e11;
        constexpr double FlopsWorthOfLaunch = MostFlops / 128;
        m_queuedFlops += flops + FlopsWorthOfLaunch;
        if (m_queuedFlops > MostFlops) {
            m_stream->handle.synchronize();
            m_queuedFlops = 0;
        }
        if (stop.stop_requested())
            throw Cancelled();
    }

    static at::Tensor onDevice(std::span<const std::int32_t> rows)
    {
        return at::from_blob(const_cast<std::int32_t*>(rows.data()), {std::ssize(rows)}, at::kInt)
            .to(at::kCUDA, at::kLong);
    }

    void upload(std::span<const float> flat, at::Tensor& target)
    {
        const std::int64_t count = std::ssize(flat);
        if (count == 0)
            return;
        if (!target.defined())
            target = at::zeros_like(m_parameters);
        std::ranges::copy(flat, m_staging.data_ptr<float>());
        target.index_copy_(0, m_resident.places.narrow(0, 0, count), m_staging.narrow(0, 0, count).to(at::kCUDA));
    }

    void download(const at::Tensor& source, std::span<float> flat)
    {
        const std::int64_t count = std::ssize(flat);
        if (count == 0)
            return;
        m_staging.narrow(0, 0, count).copy_(source.index_select(0, m_resident.places.narrow(0, 0, count)));
        std::copy_n(m_staging.data_ptr<float>(), count, flat.begin());
    }

    const Workload& m_workload;
    const Resident& m_resident;
    std::shared_ptr<GraphStream> m_stream;
    at::Tensor m_staging, m_state, m_parameters, m_gradient, m_anchor, m_correction, m_gradientSum;
    at::Tensor m_stepNumber, m_loss;
    std::vector<at::Tensor> m_moments, m_tensors, m_trained, m_padding;
    std::map<StepKind, KnownStep> m_steps;
    float m_rate = 0;
    double m_queuedFlops = 0;
};

/// The replicas of one run. Their number follows the device's memory, not the number of workers.
class Replicas
{
public:
    explicit Replicas(Workload workload) : m_workload(std::move(workload)) {}

    /// Waits for a replica, which comes back when the result is dropped.
    std::shared_ptr<Replica> borrow(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        if (!m_resident)
            prepare();
        if (!m_changed.wait(lock, stop, [&] { return m_lent < m_most; }))
            throw Cancelled();
        if (m_idle.empty())
            m_idle.push_back(std::make_unique<Replica>(m_workload, *m_resident));
        ++m_lent;
        Replica* replica = m_idle.back().release();
        m_idle.pop_back();
        return {replica, [this](Replica* returned) {
                    const std::scoped_lock returning(m_mutex);
                    m_idle.emplace_back(returned);
                    --m_lent;
                    m_changed.notify_one();
                }};
    }

private:
    void prepare()
    {
        at::globalContext().setDeterministicCuDNN(true);
        m_resident.emplace(m_workload);
        // Each layer keeps about three tensors for the backward pass, once in a graph's pool and once outside it.
        const Architecture& model = m_workload.model;
        const double bytes = sizeof(float) * (6 * model.activations * static_cast<double>(m_workload.batchSize) +
                                              10 * static_cast<double>(model.stateSize));
        const double room = 0.5 * static_cast<double>(at::cuda::getCurrentDeviceProperties()->totalGlobalMem);
        // A large step nearly fills the device by itself; the others only cover its transfers.
        const double useful = model.trainingFlops * static_cast<double>(m_workload.batchSize) > 1e11 ? 4 : 8;
        m_most = static_cast<int>(std::clamp(room / bytes, 1.0, useful));
    }

    Workload m_workload;
    std::optional<Resident> m_resident;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<std::unique_ptr<Replica>> m_idle;
    int m_lent = 0;
    int m_most = 1;
};

class CudaLearner final : public Learner
{
public:
    explicit CudaLearner(std::shared_ptr<Replicas> replicas) : m_replicas(std::move(replicas)) {}

    double train(const LocalSteps& steps, const std::stop_token& stop) override
    {
        if (steps.batchSizes.empty())
            return 0;
        return withPlainErrors(stop, [&] { return m_replicas->borrow(stop)->train(steps, stop); });
    }

    void predict(std::span<const float> state, Split split, std::span<const std::int32_t> rows, std::span<float> logits,
                 const std::stop_token& stop) override
    {
        if (!rows.empty())
            withPlainErrors(stop, [&] { m_replicas->borrow(stop)->predict(state, split, rows, logits, stop); });
    }

private:
    std::shared_ptr<Replicas> m_replicas;
};

/// A captured step is replayed as it is, so it must draw nothing at random and never wait for the host.
bool isReplayable(const GraphNode& node)
{
    static const std::vector<std::string> plain =
        split("adaptive_avg_pool2d add avg_pool2d batch_norm cat conv2d flatten gelu hardsigmoid hardswish hardtanh "
              "linear max_pool2d mean mul relu reshape sigmoid silu sym_size",
              ' ');
    return node.family() == "dropout" ? node.get<double>("p") == 0.0 : std::ranges::count(plain, node.family()) > 0;
}

} // namespace

std::optional<LearnerFactory> cudaLearners(const Workload& workload)
{
    if (workload.device != Device::Cuda || !std::ranges::all_of(workload.model.graph->nodes, isReplayable))
        return std::nullopt;
    return LearnerFactory{"CUDA graphs 1", [replicas = std::make_shared<Replicas>(workload)] {
                              return std::make_unique<CudaLearner>(replicas);
                          }};
}

} // namespace fedprint
