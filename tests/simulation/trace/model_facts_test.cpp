#include "simulation/scenario/access.h"
#include "simulation/trace/memory.h"
#include "tests/support/dataset_files.h"
#include "tests/support/model_fixtures.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fedprint;

class ModelFactsTest : public QObject
{
    Q_OBJECT

    static QString refusedKey(const TrainingSpec& spec)
    {
        std::vector<Problem> problems;
        detail::checkTraining({.training = spec}, problems);
        if (problems.empty() || !problems.front().message.starts_with(problems.front().key))
            return {};
        return QString::fromStdString(problems.front().key);
    }

private Q_SLOTS:
    void countsParametersAsPublished()
    {
        QCOMPARE(fixtures::builtIn("mlp", {1, 28, 28}, 10).parameters, 159010);
        QCOMPARE(fixtures::builtIn("lenet", {1, 28, 28}, 10).parameters, 156 + 2416 + 30840 + 1210);
        QCOMPARE(fixtures::builtIn("cnn", {1, 28, 28}, 10).parameters, 582026);
        QCOMPARE(fixtures::builtIn("convnet2", {1, 28, 28}, 62).parameters, 6603902);
        const Architecture resnet = fixtures::builtIn("resnet18", {3, 224, 224}, 1000);
        QCOMPARE(resnet.parameters, 11689512);
        QCOMPARE(resnet.tensors.size(), 122);
        QCOMPARE(resnet.stateSize - resnet.counterOffset, 20);
        QCOMPARE(std::round(resnet.forwardFlops / 2e6), 1814); // torchvision lists 1.814 G multiply-adds.
        QCOMPARE(headOf(resnet).parameters, resnet.headSize());
    }

    /// The figures are torchvision's, timm's and transformers' own, and the multiply-adds counted by PyTorch.
    void countsNamedModelsAsPyTorchDoes_data()
    {
        QTest::addColumn<int>("tokens");
        QTest::addColumn<double>("parameters");
        QTest::addColumn<double>("multiplyAdds");
        QTest::newRow("resnet50") << 0 << 25557032.0 << 4.089e9;
        QTest::newRow("densenet121") << 0 << 7978856.0 << 2.834e9;
        QTest::newRow("mobilenet_v2") << 0 << 3504872.0 << 0.3008e9;
        QTest::newRow("vit_b_16") << 0 << 86567656.0 << 17.56e9;
        QTest::newRow("unet3d") << 0 << 31190243.0 << 477.3e9;
        QTest::newRow("distilbert") << 512 << 66955010.0 << 24.16e9;
        QTest::newRow("bert_base") << 128 << 109483778.0 << 11.17e9;
        QTest::newRow("gpt2") << 1024 << 124439808.0 << 145.8e9;
        QTest::newRow("whisper_tiny") << 128 << 37760640.0 << 24.48e9;
        QTest::newRow("llama_1b") << 2048 << 1235814400.0 << 2806e9;
        QTest::newRow("llama_8b") << 512 << 8030261248.0 << 3911e9;
    }

    void countsNamedModelsAsPyTorchDoes()
    {
        QFETCH(const int, tokens);
        QFETCH(const double, parameters);
        QFETCH(const double, multiplyAdds);
        TrainingSpec spec{.model = QTest::currentDataTag()};
        if (tokens > 0)
            spec.sequenceLength = tokens;
        const auto model = usualArchitectureOf(spec);
        QCOMPARE(static_cast<double>(model->totalParameters), parameters);
        QVERIFY(std::abs(model->forwardFlops / (2 * multiplyAdds) - 1) < 1e-3);
    }

    void loraExchangesOnlyItsAdapters()
    {
        const TrainingSpec spec{.model = "llama_8b", .fineTune = FineTune::Lora};
        const ModelFacts facts = factsOf(*usualArchitectureOf(spec), spec);
        // In each of 32 layers, the query is 4096 wide and the value 1024.
        QCOMPARE(facts.parameters, 32 * 8 * (4096 + 4096 + 4096 + 1024));
        QCOMPARE(roundTraffic(spec, facts).up, 4 * facts.parameters);
        QCOMPARE(setupBytes(spec, facts, 0), 2 * 8030261248.0);
        const double passes = facts.flopsPerSample / facts.forwardFlopsPerSample;
        QVERIFY(passes > 1.95 && passes < 2.05);
    }

    void aHeadCostsAboutAForwardPassOnEveryModel()
    {
        for (const ModelDefinition& definition : builtInModels()) {
            const auto all = usualArchitectureOf({.model = definition.id});
            if (definition.task != ModelTask::ImageClassification)
                continue;
            const auto head = usualArchitectureOf({.model = definition.id, .fineTune = FineTune::Head});
            QVERIFY2(head->trainingFlops < 1.02 * all->forwardFlops, definition.id.c_str());
            QCOMPARE(head->totalParameters, all->totalParameters);
        }
    }

    void readsAConfigHoweverItIsSaved()
    {
        const QTemporaryDir folder;
        int saved = 0;
        const auto parametersOf = [&](const QByteArray& text) {
            const QString home = folder.filePath(QString::number(++saved));
            fixtures::saveFile(home + "/config.json", text);
            return usualArchitectureOf({.model = home.toStdString()})->totalParameters;
        };
        // The sizes and counts of Mistral 7B and Qwen2.5 0.5B, as transformers counts them.
        const QByteArray mistral = R"({"model_type": "mistral", "hidden_size": 4096, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 8, "intermediate_size": 14336, "vocab_size": 32000})";
        QCOMPARE(parametersOf(mistral), 7241732096);
        QCOMPARE(parametersOf("\xEF\xBB\xBF" + QByteArray(mistral).replace("\n", "\r\n")), 7241732096);
        QCOMPARE(parametersOf(R"({"model_type": "qwen2", "hidden_size": 896, "num_hidden_layers": 24,
            "num_attention_heads": 14, "num_key_value_heads": 2, "intermediate_size": 4864, "vocab_size": 151936,
            "tie_word_embeddings": true})"),
                 494032768);
        for (const auto& [from, to, cause] : {std::tuple("mistral", "mixtral", "mixtral"),
                                              {"4096", "-1", "hidden_size"},
                                              {"vocab_size", "words", "vocab_size"},
                                              {"}", "", "JSON"}}) {
            const QByteArray edited = QByteArray(mistral).replace(from, to);
            QVERIFY(fixtures::refusalOf([&] { parametersOf(edited); }).contains(cause));
        }
    }

    void typedSizesTakeSuffixes()
    {
        Scenario scenario;
        for (const auto& [text, size] : {std::pair("25.6M", 25.6e6), {"7B", 7e9}, {"7 b", 7e9}, {"350k", 350e3}}) {
            setValue(scenario, "estimate.parameters", parseValue("estimate.parameters", text));
            QCOMPARE(scenario.estimate.parameters, size);
        }
    }

    void refusesInputsThatAModelCannotRead()
    {
        QVERIFY(fixtures::refusalOf([] { fixtures::builtIn("cnn", {1, 1, 40}, 2); }).contains("training.model"));
        QVERIFY(fixtures::refusalOf([] {
                    fixtures::builtIn("lenet", {1, 15, 15}, 2);
                }).contains("training.image_size"));
        QCOMPARE(fixtures::builtIn("lenet", {1, 16, 16}, 2).tensor("fc1.weight").shape[1], 16);
    }

    void batchNormNeverEndsAnEpochOnATinyBatch()
    {
        QCOMPARE(stepsPerEpoch(33, 32, false), 2);
        for (const auto& [samples, steps] : {std::pair(0, 0), {1, 0}, {2, 1}, {39, 1}, {40, 2}, {64, 2}})
            QCOMPARE(stepsPerEpoch(samples, 32, true), steps);
        QCOMPARE(stepsPerEpoch(5, 2, true), 2);
    }

    void countsWhatIsExchanged()
    {
        const Architecture resnet = fixtures::builtIn("resnet18", {3, 224, 224}, 6);
        const ModelFacts all = factsOf(resnet, {});
        const TrainingSpec headOnly{.model = "resnet18", .fineTune = FineTune::Head, .publicSamples = 10};
        const ModelFacts head = factsOf(*architectureOf(headOnly, {3, 224, 224}, 6), headOnly);
        QCOMPARE(head.bytes, 4 * 3078);
        QVERIFY(head.flopsPerSample > resnet.forwardFlops && head.flopsPerSample < 1.001 * resnet.forwardFlops);
        QCOMPARE(setupBytes(headOnly, head, 500), 5000 + all.bytes - head.bytes);
        QCOMPARE(factsOf(resnet, {.personalisation = true}).bytes, all.bytes - head.bytes);

        const ModelFacts model{.bytes = 3200};
        QCOMPARE(roundTraffic({}, model).up, 3200);
        QCOMPARE(roundTraffic({.strategy = Strategy::Scaffold}, model).down, 6400);
        QCOMPARE(roundTraffic({.mode = Mode::LocalOnly}, model).down, 0);
        // Five clients: three carry bits and four neighbours.
        QCOMPARE(roundTraffic({.secureAggregation = true}, model).up, 3500 + 14 * 32);
        QCOMPARE(roundTraffic({.secureAggregation = true}, model).down, 3200 + 16 * 32);
    }

    void warnsOfARunTooLargeForMemory()
    {
        constexpr double Available = 16e9;
        TrainingSpec spec{.model = "convnet2", .clients = 1000, .participation = 0.1, .rounds = 100};
        QCOMPARE(memoryWarning(spec, 2, Available), "");
        spec.strategy = Strategy::Scaffold;
        QVERIFY(QString::fromStdString(memoryWarning(spec, 2, Available)).contains("training.clients"));
        spec.source = Source::Estimate;
        QCOMPARE(memoryWarning(spec, 2, Available), "");
        QVERIFY(
            QString::fromStdString(memoryWarning({.imageSize = 1024}, 2, Available)).contains("training.image_size"));
        QVERIFY(availableMemory() > 0);
    }

    void refusesWhatCannotBeCombined()
    {
        for (const Strategy robust : {Strategy::Median, Strategy::TrimmedMean, Strategy::Krum}) {
            QCOMPARE(refusedKey({.strategy = robust, .faultyShare = 0.2}), "");
            QCOMPARE(refusedKey({.strategy = robust, .differentialPrivacy = true}), "training.strategy");
            QCOMPARE(refusedKey({.strategy = robust, .secureAggregation = true}), "training.strategy");
            QCOMPARE(refusedKey({.mode = Mode::Centralised, .strategy = robust, .secureAggregation = true}), "");
        }
        QCOMPARE(refusedKey({.differentialPrivacy = true, .secureAggregation = true, .personalisation = true}), "");
        QCOMPARE(refusedKey({.differentialPrivacy = true, .faultyShare = 0.1}), "training.faulty_share");
        QCOMPARE(refusedKey({.strategy = Strategy::Scaffold, .differentialPrivacy = true}), "training.strategy");
        QCOMPARE(refusedKey({.schedule = Schedule::Adaptive, .differentialPrivacy = true}), "training.schedule");
        QCOMPARE(refusedKey({.participation = 0.1, .secureAggregation = true}), "training.secure_aggregation");
        QCOMPARE(refusedKey({.participation = 0.2, .strategy = Strategy::Krum}), "training.strategy");
        QCOMPARE(refusedKey({.fineTune = FineTune::Head, .personalisation = true}), "training.personalisation");
        QCOMPARE(refusedKey({.weights = "imagenet"}), "training.weights");
        QCOMPARE(refusedKey({.model = "convnet2", .batchSize = 1}), "training.batch_size");
    }
};

QTEST_APPLESS_MAIN(ModelFactsTest)
#include "model_facts_test.moc"
