#pragma once

#include "simulation/graph/builder.h"
#include "simulation/graph/models/built_in.h"

// Graphs of the transformer families, for estimates: they have every weight and product, but no masks or rotations.
namespace fedprint
{

struct TransformerPlan {
    std::int64_t width = 0;
    std::int64_t layers = 0;
    std::int64_t heads = 0;
    std::int64_t hidden = 0; ///< The width inside each feed-forward block.
    std::int64_t vocabulary = 0;
    std::int64_t positions = 0;  ///< Rows of the learned position table; 0 where positions are rotations.
    std::int64_t tokenTypes = 0; ///< BERT's segment table.
    std::int64_t patch = 0;      ///< A vision transformer's, in pixels.
    std::int64_t keyHeads = 0;   ///< 0: as many as `heads`.
    std::int64_t headWidth = 0;  ///< 0: `width` ÷ `heads`.
    bool tiedOutput = true;

    bool rmsNorm = false;
    bool gated = false; ///< The feed-forward block has three matrices.
    bool fusedProjections = false;
    bool projectionBias = true; ///< Of the query, key and value.
    bool keyBias = true;
    bool otherBias = true;
    bool normalisedHeads = false; ///< Queries and keys are normalised head by head.
};

/// The layers in a row. With `memory`, each also attends to that.
ValueId transformerLayers(GraphBuilder& net, const std::string& name, ValueId values, const TransformerPlan& plan,
                          std::optional<ValueId> memory = std::nullopt);

/// Adds a learned table's first rows, and lengthens the table if the sequence is longer.
ValueId addPositions(GraphBuilder& net, const std::string& name, ValueId values, std::int64_t positions);

/// BERT's kind, with a classifier on the first token.
ModelGraph buildTextEncoder(const TransformerPlan& plan, const ModelSizes& sizes);
/// GPT-2's and Llama's kind. It predicts every next token, or, if `sizes` has classes, one of those.
ModelGraph buildTextDecoder(const TransformerPlan& plan, const ModelSizes& sizes);
ModelGraph buildVisionTransformer(const TransformerPlan& plan, const ModelSizes& sizes);

/// A plan with Llama's kind of layer.
TransformerPlan llamaLike(TransformerPlan plan);

} // namespace fedprint
