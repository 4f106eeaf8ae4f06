// The readers of `.pt2` and `config.json`, and the interpreter that runs what they let through.
#include "simulation/engine/model_fit.h"
#include "simulation/engine/weights.h"
#include "tests/fuzz/fuzz_input.h"
#include "tests/support/dataset_files.h"

#include <algorithm>

namespace
{

using namespace fedprint;

/// Names and contents in turn, each ended by the byte 0xFF. The zip is made here so that its checksums hold.
QByteArray archiveOf(const QByteArray& parts)
{
    const QList<QByteArray> fields = parts.split('\xFF');
    fixtures::NamedFiles files;
    for (qsizetype field = 0; field + 1 < fields.size(); field += 2)
        files.emplace_back(QString::fromLatin1(fields[field]), fields[field + 1]);
    return fixtures::zipOf(files);
}

void takeAStep(const Architecture& model, const std::filesystem::path& file)
{
    const auto isLarge = [](const GraphValue& value) { return elementsOf(value.shape) > 1e4; };
    if (std::ranges::any_of(model.graph->values, isLarge))
        return;
    std::vector<float> state = initialValues(model, TensorSet::State, 1, file);
    const std::vector<float> frozen = initialValues(model, TensorSet::Frozen, 1, file);
    const std::vector<float> values(2 * static_cast<std::size_t>(elementsOf(model.graph->sampleShape())), 1);
    const std::vector<std::int32_t> zeros{0, 0};
    const std::vector<std::int32_t> batches{2};
    Workload workload{.model = model, .train = {.values = values, .labels = zeros}};
    workload.frozenValues = [&frozen]() -> std::span<const float> { return frozen; };
    workload.inExportedBatches = needsExportedBatches(workload, state, {});
    generalLearners(workload).make()->train({.state = state, .rows = zeros, .batchSizes = batches}, {});
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (size == 0)
        return 0;
    const int kind = data[0] % 3;
    const QByteArray input(reinterpret_cast<const char*>(data) + 1, static_cast<qsizetype>(size) - 1);
    const fuzz::Scratch folder;
    const std::filesystem::path file =
        folder.write(kind == 0 ? "config.json" : "net.pt2", (kind == 2 ? archiveOf(input) : input).toStdString());
    fuzz::mayRefuse([&] {
        const auto model = usualArchitectureOf({.model = file.string()});
        fuzz::promise(std::isfinite(model->trainingFlops) && model->trainingFlops >= model->forwardFlops);
        if (trainingObstacle(file.string()).empty())
            takeAStep(*model, file);
    });
    return 0;
}
