#include "simulation/base/error.h"
#include "simulation/engine/fast/fused_learner.h"
#include "tests/support/learner_comparison.h"
#include "tests/support/model_fixtures.h"

#include <QTest>

using namespace fedprint;
using testing::LearnerTrial;
using testing::relativeError;

/// The reference is the general learner: LibTorch's own operators and autograd.
class FusedLearnerTest : public QObject
{
    Q_OBJECT

    static std::unique_ptr<Learner> fused(const LearnerTrial& trial,
                                          kernels::InstructionSet set = kernels::bestInstructionSet())
    {
        return fusedLearners(trial.workload, set).value().make();
    }

    static Architecture smallLenet() { return fixtures::builtIn("lenet", {1, 20, 20}, 5); }

    static QByteArray described(kernels::InstructionSet set, const std::string& what, double error)
    {
        return QByteArray::fromStdString(std::string(kernels::nameOf(set)) + ": " + what + " is off by " +
                                         std::to_string(error));
    }

private Q_SLOTS:
    void matchesLibTorchForwardAndBackward_data()
    {
        QTest::addColumn<Architecture>("model");
        QTest::addColumn<int>("batch");
        QTest::newRow("lenet") << fixtures::builtIn("lenet", {1, 28, 28}, 10) << 32;
        QTest::newRow("lenet, colour") << fixtures::builtIn("lenet", {3, 32, 32}, 100) << 7;
        QTest::newRow("lenet, odd sides") << fixtures::builtIn("lenet", {3, 35, 35}, 2) << 5;
        QTest::newRow("lenet, smallest, one sample") << fixtures::builtIn("lenet", {1, 16, 16}, 62) << 1;
        QTest::newRow("cnn") << fixtures::builtIn("cnn", {1, 28, 28}, 10) << 6;
        QTest::newRow("cnn, colour, odd sides") << fixtures::builtIn("cnn", {3, 23, 23}, 17) << 3;
        QTest::newRow("mlp, colour") << fixtures::builtIn("mlp", {3, 9, 9}, 10) << 33;
        QTest::newRow("mlp, table") << fixtures::builtIn("mlp", {1, 1, 13}, 3) << 70;
        QTest::newRow("mlp, one feature") << fixtures::builtIn("mlp", {1, 1, 1}, 2) << 2;
        QTest::newRow("head") << headOf(fixtures::builtIn("resnet18", {3, 32, 32}, 6)) << 31;
    }

    void matchesLibTorchForwardAndBackward()
    {
        QFETCH(Architecture, model);
        QFETCH(int, batch);
        const LearnerTrial trial(model, batch + 3);
        const auto reference = generalLearners(trial.workload).make();
        const auto logits = trial.logits(*reference);
        const auto expected = trial.train(*reference, {{batch}});

        for (const auto set : kernels::availableInstructionSets()) {
            const auto learner = fused(trial, set);
            const double forward = relativeError(trial.logits(*learner), logits);
            QVERIFY2(forward < 1e-5, described(set, "the forward pass", forward));
            const auto actual = trial.train(*learner, {{batch}});
            QVERIFY(std::abs(actual.loss - expected.loss) < 1e-5);
            for (const TensorSlot& slot : model.tensors) {
                const double error = relativeError(std::span(actual.gradientSum).subspan(slot.offset, slot.size),
                                                   std::span(expected.gradientSum).subspan(slot.offset, slot.size));
                QVERIFY2(error < 1e-4, described(set, slot.name, error));
            }
        }
    }

    void stepsAsLibTorchDoes_data()
    {
        QTest::addColumn<bool>("adam");
        QTest::addColumn<float>("momentum");
        QTest::addColumn<bool>("corrected");
        for (const bool corrected : {false, true}) {
            const char* suffix = corrected ? ", corrected" : "";
            QTest::addRow("plain SGD%s", suffix) << false << 0.0F << corrected;
            QTest::addRow("momentum%s", suffix) << false << 0.9F << corrected;
            QTest::addRow("Adam%s", suffix) << true << 0.9F << corrected;
        }
    }

    void stepsAsLibTorchDoes()
    {
        QFETCH(bool, adam);
        QFETCH(float, momentum);
        QFETCH(bool, corrected);
        LearnerTrial trial(smallLenet(), 30);
        trial.workload.optimiser = adam ? Optimiser::Adam : Optimiser::Sgd;
        trial.workload.learningRate = adam ? 1e-3F : 1e-2F;
        trial.workload.momentum = momentum;
        trial.workload.weightDecay = corrected ? 0.3F : 0;
        const std::vector sizes{8, 8, 9, 3, 8};
        const auto expected = trial.train(*generalLearners(trial.workload).make(), {sizes, corrected});

        for (const auto set : kernels::availableInstructionSets()) {
            const auto actual = trial.train(*fused(trial, set), {sizes, corrected});
            const double error = relativeError(actual.change, expected.change);
            QVERIFY2(error < 2e-3, described(set, "the update", error));
            QVERIFY(relativeError(actual.gradientSum, expected.gradientSum) < 2e-3);

            const auto sliced = trial.train(*fused(trial, set), {sizes, corrected, 2});
            QVERIFY(sliced.change == actual.change);
            QVERIFY(sliced.gradientSum == actual.gradientSum);
        }
    }

    void remembersNothingBetweenCalls()
    {
        LearnerTrial trial(smallLenet(), 40);
        trial.workload.momentum = 0.9F;
        for (const auto set : kernels::availableInstructionSets()) {
            const auto expected = trial.train(*fused(trial, set), {{8, 5}});
            const auto logits = trial.logits(*fused(trial, set));

            const auto used = fused(trial, set);
            const std::vector<float> healthy = trial.state;
            std::ranges::fill(trial.state, NAN);
            QVERIFY(std::isnan(trial.train(*used, {{40, 40}, true}).loss));
            trial.state = healthy;
            QVERIFY(trial.train(*used, {{8, 5}}) == expected);
            QVERIFY(trial.logits(*used) == logits);
        }
    }

    void stopsWhenAsked()
    {
        std::stop_source source;
        source.request_stop();
        for (const char* model : {"mlp", "lenet"}) {
            const LearnerTrial trial(fixtures::builtIn(model, {1, 16, 16}, 3), 4);
            QVERIFY_THROWS_EXCEPTION(Cancelled, trial.train(*fused(trial), {{4}}, source.get_token()));
            QVERIFY_THROWS_EXCEPTION(Cancelled, trial.logits(*fused(trial), source.get_token()));
        }
    }

    void leavesOtherWorkToLibTorch()
    {
        QVERIFY(learnersFor({.model = smallLenet()}).name.starts_with("fused"));
        QVERIFY(!fusedLearners({.model = smallLenet(), .device = Device::Cuda}));
        QVERIFY(!fusedLearners({.model = fixtures::builtIn("lenet", {1, 20, 24}, 5)}));
        for (const char* model : {"convnet2", "resnet18"})
            QVERIFY(!fusedLearners({.model = fixtures::builtIn(model, {3, 32, 32}, 10)}));
    }
};

QTEST_APPLESS_MAIN(FusedLearnerTest)
#include "fused_learner_test.moc"
