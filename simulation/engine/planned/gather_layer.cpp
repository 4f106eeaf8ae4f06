#include "simulation/engine/planned/layers.h"

namespace fedprint::planned
{
namespace
{

/// Whatever views, broadcasts and concatenations come to when the next layer cannot read the values where they lie.
class GatherLayer final : public PlannedLayer
{
public:
    GatherLayer(std::vector<CopiedRun> runs, BufferId result) : m_runs(std::move(runs))
    {
        output = result;
        for (const CopiedRun& run : m_runs) {
            if (run.tensor && std::ranges::count(tensors, run.tensor) == 0)
                tensors.push_back(run.tensor);
            if (!run.tensor && std::ranges::count(inputs, run.buffer) == 0)
                inputs.push_back(run.buffer);
        }
    }

    void forward(BatchPass& pass) override
    {
        const Index pitch = pass.shape(output).pitch;
        const EvenCut cut = cutOf(pass);
        pass.share(cut.parts, [&](Index part) {
            const IndexRange samples = cut[part];
            for (const CopiedRun& run : m_runs) {
                const Index fromPitch = run.tensor ? 0 : pass.shape(run.buffer).pitch;
                const float* from = (run.tensor ? run.tensor->values() : pass.values(run.buffer)) +
                                    (run.fromPosition * pass.samples + samples.first) * fromPitch + run.fromChannel;
                float* to =
                    pass.values(output) + (run.toPosition * pass.samples + samples.first) * pitch + run.toChannel;
                moveRows(pass, from, fromPitch, to, pitch, samples.count, run.length, false);
            }
        });
    }

    void backward(BatchPass& pass) override
    {
        for (const BufferId input : inputs)
            if (const GradientTarget target = pass.claimGradient(input); target.values && !target.add)
                std::fill_n(target.values, pass.rowsOf(input) * padded(pass.shape(input).channels), 0.0F);
        const EvenCut cut = cutOf(pass);
        pass.share(cut.parts, [&](Index part) {
            for (const CopiedRun& run : m_runs)
                if (!run.tensor && pass.gradient(run.buffer))
                    addBack(pass, run, cut[part], pass.gradient(run.buffer), padded(pass.shape(run.buffer).channels));
        });
        for (const PackedTensor* tensor : tensors) {
            if (!isLearning(pass, tensor))
                continue;
            float* sums = pass.scratch.reserve(tensor->size());
            std::fill_n(sums, tensor->size(), 0.0F);
            for (const CopiedRun& run : m_runs)
                if (run.tensor == tensor)
                    addBack(pass, run, {0, pass.samples}, sums, 0);
            tensor->step(pass, 0, sums, tensor->size());
        }
    }

private:
    /// By sample, since several runs may add to one gradient.
    EvenCut cutOf(const BatchPass& pass) const
    {
        const BufferShape& shape = pass.shape(output);
        return {pass.samples, std::max<Index>(8, 32768 / (shape.positions * shape.pitch))};
    }

    void addBack(const BatchPass& pass, const CopiedRun& run, IndexRange samples, float* gradient, Index toPitch) const
    {
        const Index pitch = pass.shape(output).pitch;
        moveRows(pass, pass.gradient(output) + (run.toPosition * pass.samples + samples.first) * pitch + run.toChannel,
                 pitch, gradient + (run.fromPosition * pass.samples + samples.first) * toPitch + run.fromChannel,
                 toPitch, samples.count, run.length, true);
    }

    static void moveRows(const BatchPass& pass, const float* from, Index fromPitch, float* to, Index toPitch,
                         Index rows, Index length, bool add)
    {
        const Index whole = length - length % kernels::WidestLanes;
        for (Index row = 0; whole > 0 && row < rows; ++row)
            pass.kernels.rows.multiplyEach(from + row * fromPitch, nullptr, whole, to + row * toPitch, add);
        for (Index at = whole; at < length; ++at)
            for (Index row = 0; row < rows; ++row)
                to[row * toPitch + at] = from[row * fromPitch + at] + (add ? to[row * toPitch + at] : 0);
    }

    std::vector<CopiedRun> m_runs;
};

} // namespace

LayerPointer gatherLayer(std::vector<CopiedRun> runs, BufferId output)
{
    return std::make_unique<GatherLayer>(std::move(runs), output);
}

} // namespace fedprint::planned
