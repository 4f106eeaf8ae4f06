#include "simulation/engine/evaluation.h"
#include "simulation/engine/learner/runtime.h"
#include "simulation/engine/measurements.h"
#include "simulation/engine/probes.h"
#include "simulation/engine/weights.h"
#include "tests/support/dataset_files.h"
#include "tests/support/model_fixtures.h"

#include <QTemporaryDir>
#include <QTest>
#include <dlfcn.h>
#include <numeric>

using namespace fedprint;

/// The general learner, the weights that it starts from, and what is measured on it.
class GeneralLearnerTest : public QObject
{
    Q_OBJECT

    using Values = std::vector<float>;

    /// Random images, as both splits.
    struct Pictures {
        std::vector<std::uint8_t> pixels;
        std::vector<std::int32_t> labels;
        std::vector<std::int32_t> rows;
        Workload workload;

        Pictures(const Architecture& model, std::int32_t count) : pixels(count * model.input.size())
        {
            Rng rng = streamFor(3, Purpose::Split);
            std::ranges::generate(pixels, [&] { return static_cast<std::uint8_t>(rng()); });
            for (std::int32_t row = 0; row < count; ++row) {
                rows.push_back(row);
                labels.push_back(static_cast<std::int32_t>(row % model.classes));
            }
            const SampleSet set{.pixels = pixels, .labels = labels};
            const std::size_t channels =
                model.graph->sampleShape().size() == 3 ? model.graph->sampleShape()[0] : model.input.channels;
            workload = {model, set, set, Values(channels, 0.4F), Values(channels, 0.25F)};
        }

        Values logits(const Values& state) const
        {
            Values all(rows.size() * workload.model.classes);
            generalLearners(workload).make()->predict(state, Split::Test, rows, all, {});
            return all;
        }
    };

    /// The first weight of a two-class linear model that starts at zero, after steps on the one sample x = 2 of class
    /// 0. The first gradient is -1 there, and 1 and ∓0.5 elsewhere.
    static float weightAfter(int count, Workload workload, LocalSteps steps = {})
    {
        const Values values{2};
        const std::vector<std::int32_t> zero{0};
        const std::vector<std::int32_t> one{1};
        workload.model = fixtures::linearModel(1, 2);
        workload.train = workload.test = {.values = values, .labels = zero};
        workload.learningRate = 0.1F;
        Values state(4);
        Values moments(workload.momentCount(), 99);
        steps.state = state;
        steps.moments = moments;
        steps.rows = zero;
        steps.batchSizes = one;
        for (; steps.stepsBefore < count; ++steps.stepsBefore) {
            steps.last = steps.stepsBefore + 1 == count;
            generalLearners(workload).make()->train(steps, {});
        }
        return state[0];
    }

    static QByteArray safetensorsOf(const QByteArray& header, const QByteArray& data)
    {
        return fixtures::littleEndian(header.size(), 8) + header + data;
    }

private Q_SLOTS:
    /// First, because OpenBLAS's OpenMP build also takes the number of threads from its caller on every product.
    void workersKeepOpenBlasOnOneThread()
    {
        const auto threads = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "openblas_get_num_threads"));
        if (!threads)
            QSKIP("This LibTorch does not use OpenBLAS.");
        prepareWorkerThread();
        QCOMPARE(threads(), 1);
    }

    void takesHandComputedSteps()
    {
        // After the first step the logits are ±0.25.
        const float second = -2 / (1 + std::exp(0.5F));
        QCOMPARE(weightAfter(1, {}), 0.1F);
        QCOMPARE(weightAfter(1, {}, {.flipLabels = true}), -0.1F);
        QCOMPARE(weightAfter(2, {.momentum = 0.9F}), 0.1F - 0.1F * (second - 0.9F));
        QCOMPARE(weightAfter(1, {}, {.rateShare = 0.25F}), 0.025F);
        QCOMPARE(weightAfter(2, {.momentum = 0.9F, .weightDecay = 3}), 0.1F - 0.1F * (second + 3 * 0.1F - 0.9F));
        const Values zeros(4);
        QCOMPARE(weightAfter(2, {}, {.anchor = zeros, .proximal = 3}), 0.1F - 0.1F * (second + 3 * 0.1F));
        const Values correction{4, 0, 0, 0};
        Values gradientSum(4);
        QCOMPARE(weightAfter(1, {}, {.correction = correction, .gradientSum = gradientSum}), -0.3F);
        QCOMPARE(gradientSum, (Values{-1, 1, -0.5, 0.5}));

        // Adam's first step moves everything by the rate, to logits of ±0.3.
        const float adam = -2 / (1 + std::exp(0.6F));
        const float mean = (-0.09F + 0.1F * adam) / 0.19F;
        const float square = (0.000999F + 0.001F * adam * adam) / 0.001999F;
        QCOMPARE(weightAfter(2, {.optimiser = Optimiser::Adam}), 0.1F - 0.1F * mean / std::sqrt(square));
    }

    void batchNormUpdatesItsBuffersInTheState()
    {
        const Pictures pictures(fixtures::builtIn("convnet2", {1, 4, 4}, 3), 6);
        const Architecture& model = pictures.workload.model;
        // With no weights, the first convolution puts out its bias.
        Values state = initialValues(model, TensorSet::State, 1);
        std::fill_n(state.begin(), model.tensor("conv1.weight").size, 0);
        state[model.tensor("conv1.bias").offset] = 5;
        const std::vector<std::int32_t> batches{6};
        generalLearners(pictures.workload)
            .make()
            ->train({.state = state, .rows = pictures.rows, .batchSizes = batches}, {});
        QCOMPARE(state[model.tensor("bn1.running_mean").offset], 0.5F);
        QCOMPARE(state[model.tensor("bn1.running_var").offset], 0.9F);
    }

    void startsAsPyTorchDoes()
    {
        const Architecture model = fixtures::builtIn("cnn", {1, 28, 28}, 10);
        const Values state = initialValues(model, TensorSet::State, 0);
        const TensorSlot& hidden = model.tensor("fc1.weight");
        const auto [low, high] = std::ranges::minmax(std::span(state).subspan(hidden.offset, hidden.size));
        QVERIFY(std::abs(low + 1 / 32.0) < 1e-4 && std::abs(high - 1 / 32.0) < 1e-4);
        QVERIFY(std::ranges::equal(initialValues(headOf(model), TensorSet::State, 0),
                                   std::span(state).subspan(model.headOffset)));
        QVERIFY(state != initialValues(model, TensorSet::State, 1));
    }

    void aHeadOnFeaturesIsTheWholeModel()
    {
        const Pictures pictures(fixtures::builtIn("resnet18", {1, 32, 32}, 3), 5);
        const Architecture& model = pictures.workload.model;
        const Values state = initialValues(model, TensorSet::State, 1);
        Values features(5 * model.features);
        generalInspector(pictures.workload, state)->features(Split::Test, pictures.rows, features, {});
        const Workload head{.model = headOf(model), .test = {.values = features, .labels = pictures.labels}};
        Values logits(15);
        learnersFor(head).make()->predict(std::span(state).subspan(model.headOffset, model.headSize()), Split::Test,
                                          pictures.rows, logits, {});
        QVERIFY(std::ranges::equal(logits, pictures.logits(state),
                                   [](float one, float other) { return std::abs(one - other) < 1e-4; }));
    }

    void readsSafetensorsAndRefusesDamagedOnes()
    {
        const QTemporaryDir folder;
        const Architecture model = fixtures::builtIn("mlp", {1, 1, 1}, 2);
        Values state(model.stateSize, 7);
        const auto load = [&](const QByteArray& bytes) {
            const QString file = fixtures::saveFile(folder.filePath("weights.safetensors"), bytes);
            return fixtures::refusalOf([&] { loadWeights(file.toStdString(), model, TensorSet::State, state); });
        };
        // The head is for three classes, and so is left out.
        const QByteArray header = R"({"__metadata__":{"format":"pt"},
            "fc1.weight":{"dtype":"F16","shape":[200,1],"data_offsets":[0,400]},
            "fc1.bias":{"dtype":"BF16","shape":[200],"data_offsets":[400,800]},
            "fc2.bias":{"dtype":"F32","shape":[3],"data_offsets":[800,812]}}   )";
        const QByteArray data = QByteArray::fromHex("00be").repeated(200) + QByteArray::fromHex("2040").repeated(206);
        const QByteArray whole = safetensorsOf(header, data);
        QCOMPARE(load(whole), "");
        QCOMPARE((Values{state[0], state[399], state.back()}), (Values{-1.5, 2.5, 7}));

        const auto edited = [&](const char* from, const char* to) {
            return safetensorsOf(QByteArray(header).replace(from, to), data);
        };
        for (const QByteArray& damaged :
             {QByteArray(), whole.left(40), whole.chopped(100), QByteArray(64, '\xff'), edited("[200,1]", "[100,2]"),
              edited("F16", "U8"), edited("[0,400]", "[400,0]"), edited("[0,400]", "[-400,0]"),
              edited("\"shape\"", "\"size\""), safetensorsOf(header, QByteArray(812, '\xff'))})
            QVERIFY(load(damaged).contains("weights.safetensors"));
    }

    void matchesTimm()
    {
        QFile reference(qEnvironmentVariable("FEDPRINT_TIMM_LOGITS"));
        if (reference.fileName().isEmpty())
            QSKIP("Needs ImageNet weights and timm's logits: see timm_logits.py.");
        QVERIFY(reference.open(QIODevice::ReadOnly));
        Pictures pictures(fixtures::builtIn("resnet18", {3, 224, 224}, 1000), 2);
        for (std::size_t place = 0; place < pictures.pixels.size(); ++place)
            pictures.pixels[place] = static_cast<std::uint8_t>(place * place / 9973 + place % 3 * 40);
        pictures.workload.mean = {0.485F, 0.456F, 0.406F};
        pictures.workload.deviation = {0.229F, 0.224F, 0.225F};
        Values state(pictures.workload.model.stateSize);
        loadWeights(qgetenv("FEDPRINT_TIMM_WEIGHTS").toStdString(), pictures.workload.model, TensorSet::State, state);
        double worst = 0;
        for (const float logit : pictures.logits(state))
            worst = std::max(worst, std::abs(logit - reference.readLine().trimmed().toDouble()));
        qInfo("largest difference: %.2g", worst);
        QVERIFY(worst < 1e-4);
    }

    void cleverIsExactForALinearModel()
    {
        Pictures pictures(fixtures::linearModel(9, 4), 40);
        pictures.workload.model.input = {1, 3, 3};
        const Values state = initialValues(pictures.workload.model, TensorSet::State, 5);
        const Values logits = pictures.logits(state);
        const auto inspector = generalInspector(pictures.workload, state);
        const Probes probes(pictures.workload, *inspector);
        int right = 0;
        for (const std::int32_t row : pictures.rows) {
            const std::int32_t label = pictures.labels[row];
            double expected = Probes::Radius;
            for (int rival = 0; rival < 4; ++rival) {
                double squares = 0;
                // By the pixels, which are standardised with a deviation of 0.25.
                for (int index = 0; index < 9; ++index)
                    squares += std::pow((state[label * 9 + index] - state[rival * 9 + index]) / 0.25, 2);
                if (rival != label)
                    expected =
                        std::min(expected, (logits[row * 4 + label] - logits[row * 4 + rival]) / std::sqrt(squares));
            }
            right += expected > 0 ? 1 : 0;
            QVERIFY(std::abs(probes.clever(row, streamFor(1, Purpose::Probes)) - std::max(expected, 0.0)) < 1e-5);
        }
        QVERIFY(right > 3 && right < 40);
    }

    void integratedGradientsSumToTheChangeInTheLogit()
    {
        for (const char* model : {"mlp", "lenet", "convnet2"}) {
            const Pictures pictures(fixtures::builtIn(model, {3, 16, 16}, 4), 8);
            const Values state = initialValues(pictures.workload.model, TensorSet::State, 2);
            const auto inspector = generalInspector(pictures.workload, state);
            const Probes probes(pictures.workload, *inspector);
            const Values atBaseline = inspector->logits(probes.baseline(), {});
            const Values logits = pictures.logits(state);
            double error = 0;
            double size = 0;
            for (const std::int32_t row : pictures.rows) {
                const std::int32_t predicted = predictedClass(std::span(logits).subspan(row * 4, 4));
                const double change = logits[row * 4 + predicted] - atBaseline[predicted];
                const std::vector<double> shares = probes.attributions(row);
                error += std::abs(std::reduce(shares.begin(), shares.end()) - change);
                size += std::abs(change);
            }
            QVERIFY2(error < 0.03 * size, qPrintable(QString::number(error / size)));
        }
    }

    void theAttackFlipsOnlyWhatIsNearTheBoundary()
    {
        // A table's one column runs from -10 to 10, so the attack moves it by 0.63. Class 0 is the positive side.
        const Values values{10, 0.7F, 0.6F, -0.6F, -0.7F, -10, 5};
        const std::vector<std::int32_t> labels{0, 0, 0, 1, 1, 1, 1};
        const Workload workload{.model = fixtures::linearModel(1, 2), .test = {.values = values, .labels = labels}};
        const Values state{100, -100, 0, 0};
        const auto inspector = generalInspector(workload, state);
        const Probes probes(workload, *inspector);
        QCOMPARE(probes.survivors(std::vector<std::int32_t>{0, 1, 2, 3, 4, 5, 6}), 4);
        QVERIFY(std::abs(probes.clever(0, streamFor(1, Purpose::Probes)) - 0.5) < 1e-6);
    }

    void membershipIsRankedByLoss()
    {
        QCOMPARE(membershipAuc({0.1, 0.2}, {1, 2}), 1);
        QCOMPARE(membershipAuc({1, 1}, {1, 1}), 0.5);
        QCOMPARE(membershipAuc({1, 3}, {3, 2}), 0.625);
    }
};

QTEST_APPLESS_MAIN(GeneralLearnerTest)
#include "general_learner_test.moc"
