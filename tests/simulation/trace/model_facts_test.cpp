#include "simulation/scenario/access.h"
#include "simulation/trace/memory.h"
#include "tests/support/dataset_files.h"
#include "tests/support/model_fixtures.h"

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
