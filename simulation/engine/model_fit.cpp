#include "simulation/engine/model_fit.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/graph/fixed_batch.h"

namespace fedprint
{
namespace
{

[[noreturn]] void refuseFit(const std::string& reason)
{
    throw InputError("training.model: " + reason, "training.model");
}

bool readsSamples(const ModelGraph& graph, const Dataset& data)
{
    const TensorShape wanted = graph.sampleShape();
    if (data.isTable())
        return elementsOf(wanted) == static_cast<double>(data.channels);
    if (graph.readsTokens())
        return false;
    // A grey image is repeated for a model that takes colour. A flat model reads the pixels in a row.
    if (wanted.size() >= 3)
        return wanted == TensorShape{data.channels, data.side, data.side} ||
               wanted == TensorShape{3, data.side, data.side};
    return elementsOf(wanted) == static_cast<double>(data.valuesPerSample());
}

} // namespace

void requireFit(const Architecture& model, const Dataset& data, const TrainingSpec& spec)
{
    const ModelGraph& graph = *model.graph;
    if (!readsSamples(graph, data))
        refuseFit(fill(
            graph.readsTokens() && !data.isTable()
                ? Text::tr(
                      "%1 reads %2 tokens a sample, and the dataset holds images of %3. Choose a dataset of tokens.")
                : Text::tr("%1 reads samples of the shape %2, and the dataset's have the shape %3. Export it "
                           "with a batch of the dataset's shape."),
            spec.model, shapeText(graph.sampleShape()),
            shapeText(data.isTable() ? TensorShape{data.channels} : TensorShape{data.channels, data.side, data.side})));
    if (data.isRegression() && model.classes != 1)
        refuseFit(fill(
            Text::tr("the last layer of %1 has %2 outputs, and regression needs one. Change it, and export it again."),
            spec.model, model.classes));
    if (model.classes != data.outputs())
        refuseFit(
            fill(Text::tr("the last layer of %1 has %2 outputs, and the dataset has %3 classes. Give it one output "
                          "for each class, and export it again."),
                 spec.model, model.classes, data.classNames.size()));
    if (model.batchNorm && spec.batchSize < 2)
        throw InputError("training.batch_size: " +
                             Text::tr("this model has batch normalisation, which needs at least 2 samples a batch."),
                         "training.batch_size");
    if (spec.personalisation && spec.mode == Mode::Federated && model.headOffset == 0)
        throw InputError(
            Text::tr(
                "training.personalisation: each client would keep the only layer that is trained, and share nothing."),
            "training.personalisation");
}

bool needsExportedBatches(const Workload& workload, std::span<const float> state, const std::stop_token& stop)
{
    const ModelGraph& graph = *workload.model.graph;
    if (!graph.fixedBatch)
        return false;
    // A size that shares no factor with the usual ones, so that a wrong guess seldom fits by chance.
    std::vector<std::int32_t> rows(graph.batch == 5 ? 7 : 5);
    for (std::size_t index = 0; index < rows.size(); ++index)
        rows[index] = static_cast<std::int32_t>(index * workload.train.labels.size() / rows.size());
    const auto logitsWith = [&](bool exportedBatches) {
        Workload trial = workload;
        trial.inExportedBatches = exportedBatches;
        std::vector<float> logits(rows.size() * static_cast<std::size_t>(workload.model.classes));
        generalLearners(trial).make()->predict(state, Split::Train, rows, logits, stop);
        return logits;
    };
    std::vector<float> guessed;
    try {
        guessed = logitsWith(false);
        if (std::ranges::all_of(graph.nodes, [](const GraphNode& node) { return sizesArgumentOf(node).empty(); }))
            return false;
    } catch (const InputError&) {
        // If the exported size fails too, that says which node is at fault.
    }
    const std::vector<float> exact = logitsWith(true);
    const auto [lowest, highest] = std::ranges::minmax(exact);
    const float tolerance = 1e-4F * std::max(std::abs(lowest), std::abs(highest));
    if (std::ranges::equal(guessed, exact,
                           [tolerance](float one, float other) { return std::abs(one - other) <= tolerance; }))
        return false;
    if (workload.model.batchNorm)
        refuseFit(
            fill(Text::tr("it runs only on batches of %1, as it was exported. Export it again from a batch of two "
                          "or more, with %2."),
                 graph.batch, dynamicBatchArgument));
    return true;
}

} // namespace fedprint
