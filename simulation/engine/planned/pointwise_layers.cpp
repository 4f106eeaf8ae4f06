#include "simulation/engine/planned/layers.h"

#include <cmath>

namespace fedprint::planned
{
namespace
{

/// Calls `piece(first value, count)` on parts of a buffer.
template <typename Piece>
void shareValuesOf(const BatchPass& pass, BufferId buffer, const Piece& piece)
{
    const Index pitch = pass.shape(buffer).pitch;
    const EvenCut cut = pass.lightCut(pass.rowsOf(buffer), pitch);
    pass.share(cut.parts, [&](Index part) { piece(cut[part].first * pitch, cut[part].count * pitch); });
}

class PointwiseLayer final : public PlannedLayer, public BlockFinisher
{
public:
    explicit PointwiseLayer(const PointwiseSpec& spec) : m_spec(spec)
    {
        inputs = {spec.input};
        output = spec.output;
        backwardInPlace = true;
        if (spec.residual != NoBuffer)
            inputs.push_back(spec.residual);
        if (spec.norm)
            tensors = {spec.norm->weight, spec.norm->bias};
        // The next layer usually keeps the output anyway. A norm without a residual reads its input in any case.
        m_gatedByOutput = spec.activation && spec.activation->curve == kernels::Curve::Clamp &&
                          (!spec.norm || spec.residual != NoBuffer);
        if (m_gatedByOutput)
            kept = {output};
        else if (spec.activation)
            kept = inputs;
        if (spec.norm)
            kept.push_back(spec.input);
    }

    void expectBlocks(BatchPass& pass, Index parts) override
    {
        if (pass.kind == PassKind::Predict)
            prepare(pass);
        const Index pitch = pass.shape(output).pitch;
        // A small buffer is still in the cache afterwards, and needs the better centre that measureBatch() then has.
        const bool summed = usesBatch(pass) && pass.rowsOf(output) >= 4096;
        m_partSums.assign(static_cast<std::size_t>(summed ? parts * 2 * pitch : 0), 0);
    }

    void takeBlock(const BatchPass& pass, Index part, IndexRange rows, IndexRange columns) override
    {
        if (pass.kind == PassKind::Predict)
            apply(pass, rows, columns);
        if (m_partSums.empty())
            return;
        const Index pitch = pass.shape(output).pitch;
        float* sums = &m_partSums[part * 2 * pitch + columns.first];
        pass.kernels.rows.sumColumns(pass.values(m_spec.input) + rows.first * pitch + columns.first, rows.count,
                                     columns.count, pitch, m_spec.norm->runningMean->values() + columns.first, sums,
                                     sums + pitch);
    }

    void forward(BatchPass& pass) override
    {
        prepare(pass);
        const EvenCut cut = cutOf(pass);
        pass.share(cut.parts, [&](Index part) { apply(pass, cut[part], {0, pass.shape(output).pitch}); });
    }

    void backward(BatchPass& pass) override
    {
        const Index pitch = pass.shape(output).pitch;
        const EvenCut cut = cutOf(pass);
        const auto run = [&](IndexRange range, kernels::PointwiseGradients to) {
            kernels::PointwiseRows rows = rowsOf(pass, range, {0, pitch});
            if (!m_spec.activation || m_gatedByOutput)
                rows.residual = nullptr;
            if (!m_spec.activation && !m_spec.norm)
                rows.input = nullptr;
            const Index first = range.first * pitch;
            to.output = m_gatedByOutput ? pass.values(output) + first : nullptr;
            to.outputGradient = pass.gradient(output) + first;
            to.centre = m_spec.norm ? m_mean.data() : nullptr;
            to.residual = shifted(to.residual, first);
            to.input = shifted(to.input, first);
            pass.kernels.rows.pointwiseBackward(rows, to);
        };
        if (m_spec.norm &&
            (usesBatch(pass) || isLearning(pass, m_spec.norm->weight) || isLearning(pass, m_spec.norm->bias)))
            learnNorm(pass, pass.sumOver(cut, 2 * pitch, [&](IndexRange range, float* sums) {
                run(range, {.sums = sums, .products = sums + pitch});
            }));
        const GradientTarget residual = pass.claimGradient(m_spec.residual);
        const GradientTarget input = pass.claimGradient(m_spec.input);
        pass.share(residual.values || input.values ? cut.parts : 0, [&](Index part) {
            // From the end, which the sums have just left in the cache.
            run(cut[cut.parts - 1 - part], {.residual = residual.values,
                                            .addToResidual = residual.add,
                                            .input = input.values,
                                            .addToInput = input.add,
                                            .slope = usesBatch(pass) ? m_slope.data() : nullptr,
                                            .offset = m_offset.data()});
        });
    }

private:
    bool usesBatch(const BatchPass& pass) const
    {
        return pass.training() && m_spec.norm && m_spec.norm->learnsStatistics;
    }
    EvenCut cutOf(const BatchPass& pass) const { return pass.lightCut(pass.rowsOf(output), pass.shape(output).pitch); }

    kernels::PointwiseRows rowsOf(const BatchPass& pass, IndexRange rows, IndexRange columns) const
    {
        const Index pitch = pass.shape(output).pitch;
        const Index first = rows.first * pitch + columns.first;
        const bool scaled = m_spec.norm || m_spec.factor != 1 || m_spec.addend != 0;
        return {rows.count,
                columns.count,
                pitch,
                pass.values(m_spec.input) + first,
                scaled ? &m_scale[columns.first] : nullptr,
                &m_shift[columns.first],
                shifted(pass.values(m_spec.residual), first),
                m_spec.activation.value_or(kernels::ActivationRule())};
    }

    void prepare(BatchPass& pass)
    {
        const BufferShape& shape = pass.shape(output);
        for (std::vector<float>* values : {&m_scale, &m_shift, &m_mean, &m_inverseDeviation, &m_slope, &m_offset})
            values->resize(static_cast<std::size_t>(shape.pitch));
        if (!m_spec.norm) {
            std::ranges::fill(m_scale, m_spec.factor);
            std::ranges::fill(m_shift, m_spec.addend);
            return;
        }
        const BatchNormSpec& norm = *m_spec.norm;
        if (usesBatch(pass)) {
            measureBatch(pass);
        } else {
            for (Index channel = 0; channel < shape.channels; ++channel) {
                m_mean[channel] = norm.runningMean->values()[channel];
                m_inverseDeviation[channel] = 1 / std::sqrt(norm.runningVariance->values()[channel] + norm.epsilon);
            }
        }
        for (Index channel = 0; channel < shape.channels; ++channel) {
            m_scale[channel] = m_inverseDeviation[channel] * (norm.weight ? norm.weight->values()[channel] : 1);
            m_shift[channel] = (norm.bias ? norm.bias->values()[channel] : 0) - m_mean[channel] * m_scale[channel];
        }
    }

    void apply(const BatchPass& pass, IndexRange rows, IndexRange columns) const
    {
        pass.kernels.rows.pointwise(rowsOf(pass, rows, columns),
                                    pass.values(output) + rows.first * pass.shape(output).pitch + columns.first);
    }

    void measureBatch(BatchPass& pass)
    {
        const BatchNormSpec& norm = *m_spec.norm;
        const BufferShape& shape = pass.shape(output);
        const auto count = static_cast<double>(pass.rowsOf(output));
        // Squares about a value near the mean lose nothing when the mean's is taken off. The middle avoids the borders.
        const float* input = pass.values(m_spec.input);
        const float* centre =
            m_partSums.empty() ? input + pass.rowsOf(output) * 5 / 9 * shape.pitch : norm.runningMean->values();
        std::vector<double> sums(static_cast<std::size_t>(2 * shape.pitch));
        if (m_partSums.empty()) {
            const float* whole = pass.sumOver(cutOf(pass), 2 * shape.pitch, [&](IndexRange rows, float* own) {
                pass.kernels.rows.sumColumns(input + rows.first * shape.pitch, rows.count, shape.pitch, shape.pitch,
                                             centre, own, own + shape.pitch);
            });
            std::copy_n(whole, sums.size(), sums.begin());
        }
        for (auto part = m_partSums.begin(); part != m_partSums.end(); part += 2 * shape.pitch)
            std::transform(sums.begin(), sums.end(), part, sums.begin(), std::plus());
        for (Index channel = 0; channel < shape.channels; ++channel) {
            const double distance = sums[channel] / count;
            const double variance = std::max(sums[shape.pitch + channel] / count - distance * distance, 0.0);
            m_mean[channel] = static_cast<float>(centre[channel] + distance);
            m_inverseDeviation[channel] = 1 / std::sqrt(static_cast<float>(variance) + norm.epsilon);
            float& mean = norm.runningMean->values()[channel];
            float& spread = norm.runningVariance->values()[channel];
            mean += norm.momentum * (m_mean[channel] - mean);
            spread += norm.momentum * (static_cast<float>(variance * count / (count - 1)) - spread);
        }
    }

    void learnNorm(const BatchPass& pass, float* sums)
    {
        const Index pitch = pass.shape(output).pitch;
        const float share = 1 / static_cast<float>(pass.rowsOf(output));
        float* products = sums + pitch;
        for (Index channel = 0; channel < pitch; ++channel) {
            products[channel] *= m_inverseDeviation[channel];
            m_slope[channel] = -m_scale[channel] * products[channel] * m_inverseDeviation[channel] * share;
            m_offset[channel] = -m_scale[channel] * sums[channel] * share;
        }
        if (isLearning(pass, m_spec.norm->weight))
            m_spec.norm->weight->step(pass, 0, products, pitch);
        if (isLearning(pass, m_spec.norm->bias))
            m_spec.norm->bias->step(pass, 0, sums, pitch);
    }

    PointwiseSpec m_spec;
    bool m_gatedByOutput;
    std::vector<float> m_partSums; ///< From the layer before: each part's sums, and then its squares.
    // By channel, for the batch under way.
    std::vector<float> m_scale, m_shift, m_mean, m_inverseDeviation, m_slope, m_offset;
};

class ProductLayer final : public PlannedLayer
{
public:
    ProductLayer(BufferId left, BufferId right, BufferId result)
    {
        inputs = kept = {left, right};
        output = result;
    }

    void forward(BatchPass& pass) override
    {
        multiply(pass, pass.values(inputs[0]), pass.values(inputs[1]), {pass.values(output)});
    }

    void backward(BatchPass& pass) override
    {
        for (const std::size_t side : {0, 1})
            if (const GradientTarget target = pass.claimGradient(inputs[side]); target.values)
                multiply(pass, pass.gradient(output), pass.values(inputs[1 - side]), target);
    }

private:
    void multiply(const BatchPass& pass, const float* left, const float* right, GradientTarget target) const
    {
        shareValuesOf(pass, output, [&](Index first, Index count) {
            pass.kernels.rows.multiplyEach(left + first, right + first, count, target.values + first, target.add);
        });
    }
};

class DropoutLayer final : public PlannedLayer
{
public:
    DropoutLayer(BufferId input, BufferId result, float chance) : m_chance(chance)
    {
        inputs = {input};
        output = result;
        backwardInPlace = true;
    }

    void forward(BatchPass& pass) override { drop(pass, pass.values(inputs[0]), {pass.values(output)}); }

    void backward(BatchPass& pass) override
    {
        if (const GradientTarget target = pass.claimGradient(inputs[0]); target.values)
            drop(pass, pass.gradient(output), target);
    }

private:
    void drop(const BatchPass& pass, const float* values, GradientTarget target) const
    {
        const kernels::DropoutRule rule = pass.dropoutRule(output, m_chance);
        shareValuesOf(pass, output, [&](Index first, Index count) {
            pass.kernels.rows.dropout(rule, first, values + first, count, target.values + first, target.add);
        });
    }

    float m_chance;
};

} // namespace

LayerPointer pointwiseLayer(const PointwiseSpec& spec)
{
    return std::make_unique<PointwiseLayer>(spec);
}

LayerPointer productLayer(BufferId left, BufferId right, BufferId output)
{
    return std::make_unique<ProductLayer>(left, right, output);
}

LayerPointer dropoutLayer(BufferId input, BufferId output, float chance)
{
    return std::make_unique<DropoutLayer>(input, output, chance);
}

} // namespace fedprint::planned
