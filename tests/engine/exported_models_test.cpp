#include "simulation/engine/model_fit.h"
#include "simulation/engine/planned/planned_learner.h"
#include "simulation/engine/saved_model.h"
#include "simulation/engine/weights.h"
#include "tests/support/dataset_files.h"
#include "tests/support/model_fixtures.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

using namespace fedprint;

/// Compares Fedprint with PyTorch, on the models that export_models.py exports and runs.
class ExportedModelsTest : public QObject
{
    Q_OBJECT

    using Values = std::vector<float>;

    static constexpr int Classes = 3;

    QTemporaryDir m_temporary;
    QDir m_folder{qEnvironmentVariable("FEDPRINT_EXPORTS", m_temporary.path())}; ///< Set it to keep the exports.
    QStringList m_saved;

    /// A model with the script's samples, each labelled with its number modulo the classes.
    struct Recorded {
        Values samples;
        Values logits;
        std::vector<std::int32_t> rows;
        std::vector<std::int32_t> labels;
        Values state;
        Values frozen;
        Workload workload;

        Recorded(const std::string& stem, const Architecture& model, const std::string& exported)
            : state(initialValues(model, TensorSet::State, 1, exported)),
              frozen(initialValues(model, TensorSet::Frozen, 1, exported))
        {
            QFile file(QString::fromStdString(stem + ".json"));
            const auto json = nlohmann::json::parse(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
            samples = json.at("samples").get<Values>();
            logits = json.at("logits").get<Values>();
            for (std::int32_t row = 0; row < std::ssize(logits) / Classes; ++row) {
                rows.push_back(row);
                labels.push_back(row % Classes);
            }
            const SampleSet set{.values = samples, .labels = labels};
            workload = {.model = model, .train = set, .test = set};
            workload.frozenValues = [this]() -> std::span<const float> { return frozen; };
        }

        Values predicted(const LearnerFactory& learners) const
        {
            Values all(logits.size());
            learners.make()->predict(state, Split::Test, rows, all, {});
            return all;
        }
    };

    /// The length of the difference, as a share of the distance from `origin` to what is expected.
    static double relativeError(const Values& got, const Values& expected, const Values& origin = {})
    {
        double error = 0;
        double size = 0;
        for (std::size_t index = 0; index < got.size(); ++index) {
            error += std::pow(got[index] - expected[index], 2);
            size += std::pow(expected[index] - (origin.empty() ? 0 : origin[index]), 2);
        }
        return std::sqrt(error / size);
    }

    QByteArray runScript(const QString& action) const
    {
        QProcess script;
        script.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        script.start(qEnvironmentVariable("FEDPRINT_PYTHON"),
                     {"-W", "ignore", QFINDTESTDATA("export_models.py"), action, m_folder.path()});
        return script.waitForFinished(-1) && script.exitCode() == 0 ? script.readAllStandardOutput() : "failed";
    }

    std::string stemOf(const QString& name) const { return m_folder.filePath(name).toStdString(); }

    /// The script's two clients, in LEAF's layout.
    std::string saveClients(const Recorded& recorded) const
    {
        const std::size_t width = recorded.samples.size() / recorded.rows.size();
        nlohmann::json users;
        for (const std::int32_t row : recorded.rows) {
            nlohmann::json& user = users[row < 5 ? "a" : "b"];
            user["x"].push_back(std::span(recorded.samples).subspan(row * width, width));
            user["y"].push_back(recorded.labels[row]);
        }
        const auto bytes = QByteArray::fromStdString(nlohmann::json{{"user_data", users}}.dump());
        return fixtures::saveFiles(m_temporary.filePath(QTest::currentDataTag()),
                                   {{"train/all.json", bytes}, {"test/all.json", bytes}})
            .toStdString();
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("FEDPRINT_PYTHON"))
            QSKIP("Needs FEDPRINT_PYTHON: a Python with the packages of .ci/requirements.txt.");
        if (m_folder.isEmpty())
            QCOMPARE(runScript("record"), "");
        QVERIFY(m_folder.entryList({"*.pt2"}).size() >= 7);
    }

    void computesWhatPyTorchDoes_data()
    {
        QTest::addColumn<QString>("name");
        for (const QFileInfo& file : m_folder.entryInfoList({"*.pt2"}))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }

    void computesWhatPyTorchDoes()
    {
        QFETCH(const QString, name);
        const std::string stem = stemOf(name);
        TrainingSpec spec{.model = stem + ".pt2", .partition = Partition::Natural, .clients = 2, .participation = 1};
        QCOMPARE(trainingObstacle(spec.model), "");
        const auto model = usualArchitectureOf(spec);
        Recorded recorded(stem, *model, spec.model);
        recorded.workload.inExportedBatches = needsExportedBatches(recorded.workload, recorded.state, {});
        Values expected(model->stateSize);
        Architecture withGradients = *model;
        std::erase_if(withGradients.tensors, [&](const TensorSlot& slot) { return slot.offset >= model->parameters; });
        loadWeights(stem + ".gradients.safetensors", withGradients, TensorSet::State, expected);
        const std::optional<LearnerFactory> planned = plannedLearners(recorded.workload);
        QVERIFY(planned ||
                !QStringList({"quickstart", "table", "vit", "resnet18", "mobilenet_v3", "squeezenet", "timm_vit"})
                     .contains(name));
        double logitError = 0;
        double gradientError = 0;
        Values stepped;
        for (const LearnerFactory& learners : {generalLearners(recorded.workload), learnersFor(recorded.workload)}) {
            stepped = recorded.state;
            Values gradient(model->parameters);
            const std::vector<std::int32_t> batch{static_cast<std::int32_t>(recorded.rows.size())};
            learners.make()->train(
                {.state = stepped, .rows = recorded.rows, .batchSizes = batch, .gradientSum = gradient}, {});
            logitError += relativeError(recorded.predicted(learners), recorded.logits);
            gradientError += relativeError(gradient, expected);
        }

        spec.dataset = saveClients(recorded);
        spec.rounds = 1;
        spec.localEpochs = 2;
        spec.probing = Probing::Never;
        trainer().train({spec}, {.workers = 2, .modelFile = stem + ".saved.safetensors"}, {}, {});
        m_saved << name;
        loadWeights(stem + ".saved.safetensors", *model, TensorSet::State, stepped);
        loadWeights(stem + ".round.safetensors", *model, TensorSet::State, expected);
        const auto part = [](const Values& state, std::int64_t from, std::int64_t to) {
            return Values(state.begin() + from, state.begin() + to);
        };
        const double roundError = relativeError(part(stepped, 0, model->parameters), expected, recorded.state);

        qInfo("%s: errors: logits %.1e, gradients %.1e, round %.1e%s", planned ? "planned" : "LibTorch", logitError,
              gradientError, roundError,
              recorded.workload.inExportedBatches ? " (in batches of the exported size)" : "");
        QVERIFY(logitError < 1e-4);
        // Rounding can put a value on the other side of a ReLU, and batch norm on a few samples magnifies that. With
        // its input changed by a millionth, PyTorch's round of ResNet-18 differs from itself by up to 2.4%.
        const double tolerance = model->batchNorm ? 5e-2 : 5e-3;
        QVERIFY(gradientError < tolerance);
        QVERIFY(roundError < tolerance);
        if (model->batchNorm)
            QVERIFY(relativeError(part(stepped, model->parameters, model->stateSize),
                                  part(expected, model->parameters, model->stateSize)) < 1e-3);
    }

    void builtInModelsLoadTorchvisionsWeights_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"resnet50", "densenet121", "mobilenet_v2"})
            QTest::newRow(name) << name;
    }

    void builtInModelsLoadTorchvisionsWeights()
    {
        QFETCH(const QString, name);
        if (!m_folder.exists(name + ".safetensors"))
            QSKIP("Needs torchvision.");
        Recorded recorded(stemOf(name), fixtures::builtIn(name.toStdString(), {3, 64, 64}, Classes), {});
        loadWeights(stemOf(name) + ".safetensors", recorded.workload.model, TensorSet::State, recorded.state);
        const double error = relativeError(recorded.predicted(learnersFor(recorded.workload)), recorded.logits);
        qInfo("error of the logits: %.1e", error);
        QVERIFY(error < 1e-3);
        saveModel(stemOf(name) + ".saved.safetensors", recorded.workload, recorded.state, {});
        m_saved << name;
    }

    void pyTorchLoadsTheSavedModels()
    {
        QStringList loaded = QString(runScript("load")).split('\n', Qt::SkipEmptyParts);
        loaded.sort();
        m_saved.sort();
        QCOMPARE(loaded, m_saved);
    }
};

QTEST_GUILESS_MAIN(ExportedModelsTest)
#include "exported_models_test.moc"
