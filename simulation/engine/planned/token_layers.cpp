#include "simulation/base/text.h"
#include "simulation/engine/planned/layers.h"

#include <cmath>

namespace fedprint::planned
{
namespace
{

class LayerNorm final : public PlannedLayer
{
public:
    LayerNorm(BufferId input, BufferId result, const PackedTensor* weight, const PackedTensor* bias, float epsilon)
        : m_weight(*weight), m_bias(bias), m_epsilon(epsilon)
    {
        inputs = kept = {input};
        output = result;
        tensors = {weight, bias};
    }

    void forward(BatchPass& pass) override
    {
        const Index pitch = pass.shape(output).pitch;
        const EvenCut cut = pass.lightCut(pass.rowsOf(output), pitch);
        pass.share(cut.parts, [&](Index part) {
            pass.kernels.rows.layerNorm(rowsOf(pass, cut[part]), valuesOf(m_bias),
                                        pass.values(output) + cut[part].first * pitch);
        });
    }

    void backward(BatchPass& pass) override
    {
        const Index pitch = pass.shape(output).pitch;
        const GradientTarget target = pass.claimGradient(inputs[0]);
        const float* sums =
            pass.sumOver(pass.lightCut(pass.rowsOf(output), pitch), 2 * pitch, [&](IndexRange rows, float* own) {
                pass.kernels.rows.layerNormBackward(rowsOf(pass, rows), pass.gradient(output) + rows.first * pitch, own,
                                                    own + pitch, shifted(target.values, rows.first * pitch),
                                                    target.add);
            });
        if (isLearning(pass, &m_weight))
            m_weight.step(pass, 0, sums, pitch);
        if (isLearning(pass, m_bias))
            m_bias->step(pass, 0, sums + pitch, pitch);
    }

private:
    kernels::NormalisedRows rowsOf(const BatchPass& pass, IndexRange rows) const
    {
        const BufferShape& shape = pass.shape(output);
        return {rows.count,        shape.channels, shape.pitch, pass.values(inputs[0]) + rows.first * shape.pitch,
                m_weight.values(), m_epsilon};
    }

    const PackedTensor& m_weight;
    const PackedTensor* m_bias;
    float m_epsilon;
};

/// It ends a model, where rows are few and short, so plain loops do.
class LogSoftmaxLayer final : public PlannedLayer
{
public:
    LogSoftmaxLayer(BufferId input, BufferId result)
    {
        inputs = {input};
        output = result;
        kept = {result};
    }

    void forward(BatchPass& pass) override
    {
        const BufferShape& shape = pass.shape(output);
        for (Index first = 0; first < pass.rowsOf(output) * shape.pitch; first += shape.pitch) {
            const std::span row(pass.values(inputs[0]) + first, static_cast<std::size_t>(shape.channels));
            const float total = logSumExp(row);
            std::ranges::transform(row, pass.values(output) + first, [total](float value) { return value - total; });
        }
    }

    void backward(BatchPass& pass) override
    {
        const BufferShape& shape = pass.shape(output);
        const GradientTarget target = pass.claimGradient(inputs[0]);
        const float* gradient = pass.gradient(output);
        for (Index first = 0; target.values && first < pass.rowsOf(output) * shape.pitch; first += shape.pitch) {
            float sum = 0;
            for (Index at = first; at < first + shape.channels; ++at)
                sum += gradient[at];
            for (Index at = first; at < first + shape.channels; ++at)
                target.values[at] =
                    (target.add ? target.values[at] : 0) + gradient[at] - std::exp(pass.values(output)[at]) * sum;
        }
    }
};

class EmbeddingLayer final : public PlannedLayer
{
public:
    EmbeddingLayer(BufferId tokens, BufferId result, const PackedTensor* table, Index paddingToken)
        : m_table(*table), m_paddingToken(paddingToken)
    {
        inputs = kept = {tokens};
        output = result;
        tensors = {table};
    }

    void forward(BatchPass& pass) override
    {
        const BufferShape& shape = pass.shape(output);
        for (Index row = 0; row < pass.rowsOf(output); ++row)
            std::copy_n(m_table.values() + tokenAt(pass, row) * shape.channels, shape.channels,
                        pass.values(output) + row * shape.pitch);
    }

    void backward(BatchPass& pass) override
    {
        if (!isLearning(pass, &m_table))
            return;
        const BufferShape& shape = pass.shape(output);
        // A part of the table at a time, so that its gradient stays in the cache. Parts start on whole vectors.
        const Index tokens = padded(piecesOf(32768, shape.channels));
        pass.share(piecesOf(m_table.columns, tokens * shape.channels), [&](Index part) {
            const Index first = part * tokens * shape.channels;
            const Index count = std::min(tokens * shape.channels, m_table.size() - first);
            float* sums = threadScratch(count);
            std::fill_n(sums, count, 0.0F);
            for (Index row = 0; row < pass.rowsOf(output); ++row) {
                const Index token = tokenAt(pass, row);
                const Index at = token * shape.channels - first;
                for (Index channel = 0; token != m_paddingToken && at >= 0 && at < count && channel < shape.channels;
                     ++channel)
                    sums[at + channel] += pass.gradient(output)[row * shape.pitch + channel];
            }
            m_table.step(pass, first, sums, count);
        });
    }

private:
    Index tokenAt(const BatchPass& pass, Index row) const
    {
        const float token =
            pass.values(inputs[0])[row / pass.samples + row % pass.samples * pass.shape(inputs[0]).pitch];
        if (const Index known = m_table.slot.shape.front(); !(token > -1 && token < static_cast<float>(known)))
            throw InputError(
                fill(Text::tr("training.model: the dataset holds the token %1, and %2 has rows for only %3 tokens."),
                     token, m_table.slot.name, known),
                "training.model");
        return static_cast<Index>(token);
    }

    const PackedTensor& m_table;
    Index m_paddingToken;
};

/// Each head of each sample is done whole, while its scores are in the cache.
class AttentionLayer final : public PlannedLayer
{
public:
    explicit AttentionLayer(const AttentionSpec& spec) : m_spec(spec)
    {
        inputs = kept = {spec.query, spec.key, spec.value};
        output = spec.output;
        notes = spec.shares;
    }

    void forward(BatchPass& pass) override
    {
        forHeads(pass, 2, [&](const Head& head) {
            head.scoreAgainst(pass.values(m_spec.query), pass.values(m_spec.key), head.shares);
            pass.kernels.rows.softmax(head.shares, head.queries, head.keys, padded(head.keys), m_spec.scale,
                                      m_spec.causal);
            head.mix(false, head.dropped(head.shares, head.spare), pass.values(m_spec.value), {pass.values(output)});
        });
    }

    void backward(BatchPass& pass) override
    {
        const GradientTarget value = pass.claimGradient(m_spec.value);
        const GradientTarget query = pass.claimGradient(m_spec.query);
        const GradientTarget key = pass.claimGradient(m_spec.key);
        forHeads(pass, 4, [&](const Head& head) {
            head.mix(true, head.dropped(head.shares, head.spare), pass.gradient(output), value);
            head.scoreAgainst(pass.gradient(output), pass.values(m_spec.value), head.spare);
            head.dropped(head.spare, head.spare);
            pass.kernels.rows.softmaxBackward(head.shares, head.spare, head.queries, head.keys, padded(head.keys),
                                              m_spec.scale);
            head.mix(false, head.spare, pass.values(m_spec.key), query);
            head.mix(true, head.spare, pass.values(m_spec.query), key);
        });
    }

private:
    struct Head {
        const BatchPass& pass;
        Index queries;
        Index keys;
        Index width;
        Index tokenStride;
        kernels::DropoutRule dropout;
        float* spare;     ///< As large as the shares.
        float* turned;    ///< Room for the keys, transposed.
        Index offset = 0; ///< Of its first token in a buffer.
        Index place = 0;  ///< Of its shares among all.
        float* shares = nullptr;

        /// scores = the queries' side × the keys' side, transposed.
        void scoreAgainst(const float* byQuery, const float* byKey, float* scores) const
        {
            pass.kernels.products.transpose(byKey + offset, tokenStride, keys, width, turned, padded(keys));
            const kernels::ProductTerm term{byQuery + offset, turned};
            pass.kernels.products.multiply({.rows = queries,
                                            .columns = padded(keys),
                                            .depth = width,
                                            .terms = &term,
                                            .termCount = 1,
                                            .leftRow = tokenStride,
                                            .leftDepth = 1,
                                            .rightDepth = padded(keys),
                                            .result = scores,
                                            .resultRow = padded(keys)});
        }

        /// target = scores × tokens, with the scores transposed if it has a row for each key.
        void mix(bool byKey, const float* scores, const float* tokens, GradientTarget target) const
        {
            const kernels::ProductTerm term{scores, tokens + offset};
            if (target.values)
                pass.kernels.products.multiply({.rows = byKey ? keys : queries,
                                                .columns = padded(width),
                                                .depth = byKey ? queries : keys,
                                                .terms = &term,
                                                .termCount = 1,
                                                .leftRow = byKey ? 1 : padded(keys),
                                                .leftDepth = byKey ? padded(keys) : 1,
                                                .rightDepth = tokenStride,
                                                .result = target.values + offset,
                                                .resultRow = tokenStride,
                                                .add = target.add});
        }

        const float* dropped(const float* scores, float* room) const
        {
            if (dropout.chance == 0)
                return scores;
            pass.kernels.rows.dropout(dropout, place, scores, queries * padded(keys), room, false);
            return room;
        }
    };

    template <typename Work>
    void forHeads(BatchPass& pass, Index products, const Work& work) const
    {
        const Index queries = pass.shape(m_spec.query).positions;
        const Index keys = pass.shape(m_spec.key).positions;
        const Index size = queries * padded(keys);
        const kernels::DropoutRule dropout = pass.dropoutRule(output, m_spec.dropout);
        const EvenCut cut(pass.samples * m_spec.heads, 16384 / size);
        pass.share(cut.parts, [&](Index part) {
            float* scratch = threadScratch(size + m_spec.width * padded(keys));
            Head head{pass,    queries, keys,          m_spec.width, pass.samples * pass.shape(output).pitch,
                      dropout, scratch, scratch + size};
            for (Index number = cut[part].first; number < cut[part].end(); ++number) {
                head.offset = number * padded(m_spec.width);
                head.place = number * size;
                head.shares = pass.values(notes) + head.place;
                work(head);
            }
        });
        pass.multiplyAdds += static_cast<double>(products * cut.total * queries * keys * m_spec.width);
    }

    AttentionSpec m_spec;
};

} // namespace

LayerPointer layerNorm(BufferId input, BufferId output, const PackedTensor* weight, const PackedTensor* bias,
                       float epsilon)
{
    return std::make_unique<LayerNorm>(input, output, weight, bias, epsilon);
}

LayerPointer logSoftmaxLayer(BufferId input, BufferId output)
{
    return std::make_unique<LogSoftmaxLayer>(input, output);
}

LayerPointer embeddingLayer(BufferId tokens, BufferId output, const PackedTensor* table, Index paddingToken)
{
    return std::make_unique<EmbeddingLayer>(tokens, output, table, paddingToken);
}

LayerPointer attentionLayer(const AttentionSpec& spec)
{
    return std::make_unique<AttentionLayer>(spec);
}

} // namespace fedprint::planned
