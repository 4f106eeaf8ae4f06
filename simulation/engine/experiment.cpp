#include "simulation/engine/experiment.h"

#include "simulation/base/error.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"
#include "simulation/data/cache/cache_folder.h"
#include "simulation/data/cache/content_hashes.h"
#include "simulation/data/readers/content_hash.h"
#include "simulation/data/shared_results.h"
#include "simulation/data/store.h"
#include "simulation/engine/learner/inspector.h"
#include "simulation/engine/learner/runtime.h"
#include "simulation/engine/model_fit.h"
#include "simulation/engine/workers.h"
#include "simulation/quality/predictions.h"
#include "simulation/trace/trace_json.h"

#include <atomic>
#include <nlohmann/json.hpp>
#include <numeric>

namespace fedprint
{
namespace
{

/// The vector instructions that LibTorch, its BLAS and our own kernels choose among.
std::string instructionSet()
{
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx512f") ? "AVX-512" : __builtin_cpu_supports("avx2") ? "AVX2" : "x86-64";
#elif defined(__aarch64__)
    return "Arm64";
#else
    return "generic";
#endif
}

/// Changes with any change to the code that a trace depends on, between releases too.
const std::string& codeHash()
{
    static const std::string hash = [] {
        std::string hashes;
        for (const char* library : {"fedprint_core", "fedprint_data", "fedprint_engine"})
            if (const auto file = platform::ownLibrary(library); exists(file))
                hashes += fileHash(file);
        return hashes;
    }();
    return hash;
}

Workload workloadOf(const Dataset& data, const TrainingSpec& spec, Device device, bool pretrained)
{
    constexpr double LargestRate = std::numeric_limits<float>::max();
    Workload workload{.model = *architectureOf(spec, data.shape(), data.outputs()),
                      .train = {data.train.pixels, data.train.values, data.trainLabels},
                      .test = {data.test.pixels, data.test.values, data.testLabels},
                      .mean = data.mean,
                      .deviation = data.deviation,
                      .device = device,
                      .batchSize = spec.batchSize,
                      .optimiser = spec.optimiser,
                      .learningRate = static_cast<float>(std::min(spec.learningRate, LargestRate)),
                      .momentum = static_cast<float>(spec.momentum),
                      .weightDecay = static_cast<float>(spec.weightDecay),
                      .arithmetic = spec.arithmetic};
    requireFit(workload.model, data, spec);
    const TensorShape sample = workload.model.graph->sampleShape();
    const bool colour = !data.isTable() && sample.size() == 3 && sample.front() == 3;
    // The built-in models that are published with ImageNet's weights expect its statistics.
    const ModelDefinition* builtIn = findBuiltInModel(spec.model);
    if (colour && pretrained && builtIn && builtIn->usual == imagenetSizes) {
        workload.mean = {0.485F, 0.456F, 0.406F};
        workload.deviation = {0.229F, 0.224F, 0.225F};
    } else if (colour) {
        workload.mean.resize(3, data.mean.front());
        workload.deviation.resize(3, data.deviation.front());
    }
    return workload;
}

std::vector<std::int32_t> everyRow(std::size_t count)
{
    std::vector<std::int32_t> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace

TrainingExperiment::TrainingExperiment(TrainingRequest source, RunOptions runOptions, const std::stop_token& stop,
                                       const Progress& progress)
    : request(std::move(source)), options(std::move(runOptions)), contentHashes(contentHashesOf(request.spec, stop)),
      m_weights(weightsPath(request.spec.weights)), m_modelFile(modelPath(request.spec.model))
{
    const TrainingSpec& spec = request.spec;
    if (const std::string obstacle = trainingObstacle(spec.model); !obstacle.empty())
        throw InputError(
            fill(Text::tr("training.model: %1 can only be estimated, because %2. Set training.source to estimate."),
                 spec.model, obstacle),
            "training.model");
    const std::string stage = Text::tr("Reading the dataset");
    data = loadDataset(spec, stop, [&](double fraction) { progress(stage, fraction); });
    if (data->trainLabels.empty() || data->testLabels.empty())
        throw InputError(fill(Text::tr("training.dataset: %1 has too few samples to train and test on."), spec.dataset),
                         "training.dataset");
    split = spec.mode == Mode::Centralised ? poolSamples(*data, spec) : splitAmongClients(*data, spec, request.sizes);
    whole = workloadOf(*data, spec, options.device, !m_weights.empty());
    if (data->isRegression())
        standardiseTargets();
    whole.frozenValues = [this]() -> std::span<const float> {
        const std::lock_guard lock(m_frozenMutex);
        return m_frozen ? *m_frozen : m_frozen.emplace(startingValues(TensorSet::Frozen));
    };
    trained = whole;
    if (headOnly()) {
        trained.model = headOf(whole.model);
        trained.train = {.labels = data->trainLabels, .targets = whole.train.targets};
        trained.test = {.labels = data->testLabels, .targets = whole.test.targets};
        trained.mean.clear();
        trained.deviation.clear();
    }
}

void TrainingExperiment::standardiseTargets()
{
    const std::vector<float>& known = data->trainTargets;
    const auto count = static_cast<double>(known.size());
    whole.targetMean = std::accumulate(known.begin(), known.end(), 0.0) / count;
    double squares = 0;
    for (const float target : known)
        squares += std::pow(target - whole.targetMean, 2);
    whole.targetDeviation = squares > 0 ? std::sqrt(squares / count) : 1;
    for (const std::vector<float>* part : {&known, &data->testTargets})
        for (const float target : *part)
            m_targets.push_back(static_cast<float>((target - whole.targetMean) / whole.targetDeviation));
    whole.train.targets = std::span(m_targets).first(known.size());
    whole.test.targets = std::span(m_targets).subspan(known.size());
}

void TrainingExperiment::prepare(PoolShare& share, const std::stop_token& stop, const Progress& progress)
{
    if (whole.model.graph->fixedBatch) {
        TaskGroup trial(share, stop);
        trial.post([&](int) { whole.inExportedBatches = needsExportedBatches(whole, startingState(), trial.token()); });
        trial.wait({});
        trained.inExportedBatches = whole.inExportedBatches;
    }
    if (headOnly())
        extractFeatures(share, stop, progress);
}

void TrainingExperiment::extractFeatures(PoolShare& share, const std::stop_token& stop, const Progress& progress)
{
    const TrainingSpec& spec = request.spec;
    ContentHash key;
    key.add(fill("%1 %2 %3 %4", platformAndContent(), spec.model, m_weights.empty() ? spec.seed : -1,
                 learnersFor(whole).name));
    const auto file = cachePath(options.cacheFolder, key.hex(), CacheKind::Features);
    const auto fits = [this](const SharedValues& features, const SampleSet& set) {
        return features && std::ssize(*features) == std::ssize(set.labels) * whole.model.features;
    };
    static SharedResults<Features> inMemory;
    m_features = inMemory.get(key.hex(), stop, [&] {
        const auto stored = options.cacheFolder.empty() || !options.reuseCache ? std::nullopt : readCacheRecord(file);
        if (stored && stored->arrays.size() == 2 && fits(stored->arrays[0], whole.train) &&
            fits(stored->arrays[1], whole.test))
            return std::make_shared<const Features>(stored->arrays);
        auto features = std::make_shared<const Features>(computeFeatures(share, stop, progress));
        if (!options.cacheFolder.empty())
            writeCacheRecord(file, {.arrays = *features});
        return features;
    });
    trained.train.values = *m_features->front();
    trained.test.values = *m_features->back();
}

TrainingExperiment::Features TrainingExperiment::computeFeatures(PoolShare& share, const std::stop_token& stop,
                                                                 const Progress& progress) const
{
    const std::vector<float> state = startingState();
    const auto inspector = inspectorFor(whole, state);
    const auto width = static_cast<std::size_t>(whole.model.features);
    const auto total = static_cast<double>(whole.train.labels.size() + whole.test.labels.size());
    const std::string stage = Text::tr("Computing features");
    std::atomic<std::size_t> done = 0;
    Features features;
    for (const Split part : {Split::Train, Split::Test}) {
        const std::vector<std::int32_t> rows = everyRow(whole.samples(part).labels.size());
        std::vector<float> values(rows.size() * width);
        TaskGroup group(share, stop);
        postInPieces(group, rows.size(), rowsPerInference(whole), [&](int, std::size_t first, std::size_t count) {
            inspector->features(part, std::span(rows).subspan(first, count),
                                std::span(values).subspan(first * width, count * width), group.token());
            done += count;
        });
        group.wait([&] { progress(stage, static_cast<double>(done) / total); });
        features.push_back(shareValues(std::move(values)));
    }
    return features;
}

std::vector<float> TrainingExperiment::startingValues(TensorSet set) const
{
    std::vector<float> values = initialValues(whole.model, set, request.spec.seed, m_modelFile);
    if (!m_weights.empty())
        loadWeights(m_weights, whole.model, set, values);
    return values;
}

Trace TrainingExperiment::emptyTrace() const
{
    Trace trace{.request = request,
                .model = factsOf(whole.model, request.spec),
                .data = {.classNames = data->classNames,
                         .classCounts = split.classCounts,
                         .trainSamples = static_cast<double>(data->trainLabels.size()),
                         .testSamples = static_cast<double>(data->testLabels.size()),
                         .bytesPerSample = data->bytesPerSample,
                         .imageSize = data->side},
                .notes = data->notes(),
                .origin = fill("Fedprint %1, %2, %3", version(), torchVersion(),
                               options.device == Device::Cuda ? "CUDA" : "CPU (" + instructionSet() + ")"),
                .contentHashes = contentHashes};
    trace.data.regression = whole.regression();
    trace.data.trivialScores = trivialScoresOf(
        {.labels = whole.test.labels, .targets = whole.test.targets, .targetUnit = whole.targetDeviation});
    trace.data.clients = split.named;
    trace.notes.insert(trace.notes.end(), split.notes.begin(), split.notes.end());
    trace.notes.insert(trace.notes.end(), whole.model.graph->notes.begin(), whole.model.graph->notes.end());
    if (request.spec.fineTune == FineTune::Head && m_weights.empty() && m_modelFile.empty())
        trace.notes.push_back(
            Text::tr("Only the head was trained, on top of random layers: training.weights is none."));
    return trace;
}

std::string TrainingExperiment::cacheKey() const
{
    TrainingRequest anyLength = request;
    // Privacy's noise and the cosine depend on the number of rounds, so such a run never continues a shorter one.
    if (!request.spec.differentialPrivacy && request.spec.rateSchedule == RateSchedule::Constant)
        anyLength.spec.rounds = 1;
    ContentHash key;
    key.add(toJson(anyLength).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    key.add(platformAndContent() + learnersFor(trained).name);
    for (const std::vector<std::int32_t>& rows : split.samples)
        key.add(rows);
    return key.hex();
}

std::string TrainingExperiment::platformAndContent() const
{
    return fill("%1 %2 %3 %4 %5 %6 %7", codeHash(), torchVersion(), static_cast<int>(options.device), instructionSet(),
                data->hash, m_weights.empty() ? "" : fileHash(m_weights),
                m_modelFile.empty() ? "" : fileHash(m_modelFile));
}

} // namespace fedprint
