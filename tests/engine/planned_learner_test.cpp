#include "simulation/base/error.h"
#include "simulation/engine/learner/shared_work.h"
#include "simulation/engine/planned/planned_learner.h"
#include "simulation/engine/pool.h"
#include "tests/support/learner_comparison.h"
#include "tests/support/model_fixtures.h"

#include <QTest>
#include <latch>

using namespace fedprint;
using testing::LearnerTrial;
using testing::relativeError;

namespace
{

using Whole = std::int64_t;
using Body = std::function<ValueId(GraphBuilder&, ValueId)>;

/// `body` between a first convolution and a head. The first makes the body pass a gradient back.
Architecture imageModel(InputShape input, Whole channels, const Body& body)
{
    GraphBuilder net({input.channels, input.height, input.width});
    const ValueId values = body(net, net.convolve("first", net.input(), {.channels = channels, .bias = true}));
    return layOut(net.finish(net.linear("head", net.flatten(values), 5)), input);
}

Architecture convolutionModel(InputShape input, Whole channels, ConvolutionPlan plan)
{
    return imageModel(input, channels,
                      [&](GraphBuilder& net, ValueId values) { return net.convolve("tested", values, plan); });
}

ValueId transposed(GraphBuilder& net, ValueId values, Whole first, Whole second)
{
    TensorShape shape = net.shapeOf(values);
    std::swap(shape[first], shape[second]);
    return net.graph.addNode("transpose.int", {{"self", values}, {"dim0", first}, {"dim1", second}}, {shape});
}

/// A class token, positions and one block of attention, on a table's row cut into tokens.
Architecture tokenModel(Whole tokens, Whole heads, Whole headWidth, bool causal, double dropout = 0)
{
    const Whole width = heads * headWidth;
    GraphBuilder net({(tokens - 1) * 3});
    net.graph.fixedBatch = true;
    const Initialiser start{Initialiser::Kind::Uniform, 0.5F};
    ValueId values = net.linear("embed", net.reshape(net.input(), {1, tokens - 1, 3}), width);
    const ValueId first = net.graph.addNode(
        "expand", {{"self", net.parameter("class", {1, 1, width}, start)}, {"size", TensorShape{1, 1, width}}},
        {{1, 1, width}});
    values = net.apply("add.Tensor", net.concatenate({first, values}),
                       {{"other", net.parameter("positions", {tokens, width}, start)}});
    const ValueId normalised = net.normalise("layer_norm", "norm", values);
    net.graph.nodes.back().set({"normalized_shape", TensorShape{width}});
    const ValueId all = net.linear("qkv", normalised, 3 * width, false);
    const auto part = [&](Whole number) {
        const ValueId own = net.graph.addNode(
            "narrow", {{"self", all}, {"dim", Whole{2}}, {"start", number * width}, {"length", width}},
            {{1, tokens, width}});
        return transposed(net, net.reshape(own, {1, tokens, heads, headWidth}), 1, 2);
    };
    const ValueId mixed = net.graph.addNode(
        "scaled_dot_product_attention",
        {{"query", part(0)}, {"key", part(1)}, {"value", part(2)}, {"is_causal", causal}, {"dropout_p", dropout}},
        {{1, heads, tokens, headWidth}});
    values =
        net.apply("add.Tensor", values, {{"other", net.reshape(transposed(net, mixed, 1, 2), {1, tokens, width})}});
    values = net.graph.addNode("dropout", {{"input", values}, {"p", dropout}, {"train", true}}, {net.shapeOf(values)});
    values = net.graph.addNode("mean.dim", {{"self", values}, {"dim", TensorShape{1}}}, {{1, width}});
    values = net.apply("log_softmax.int", net.linear("head", values, 4), {{"dim", Whole{-1}}});
    return layOut(net.finish(values), {1, 1, (tokens - 1) * 3});
}

/// Winograd's, the direct and the depthwise convolution, with batch norm and a residual sum.
Architecture residualModel()
{
    return imageModel({3, 12, 12}, 32, [](GraphBuilder& net, ValueId input) {
        ValueId values =
            net.batchNorm("bn1", net.convolve("conv1", input, {.channels = 32, .kernel = 3, .padding = 1}));
        values = net.apply("silu", net.add(values, input));
        values = net.convolve("conv2", values, {.channels = 32, .kernel = 3, .stride = 12, .padding = 1, .groups = 32});
        return net.convolve("conv3", values, {.channels = 70, .kernel = 3, .padding = 1});
    });
}

std::span<const float> partOf(const std::vector<float>& values, const TensorSlot& slot)
{
    return std::span(values).subspan(slot.offset, slot.size);
}

QByteArray described(kernels::InstructionSet set, const std::string& what, double error)
{
    return QByteArray::fromStdString(std::string(kernels::nameOf(set)) + ": " + what + " is off by ") +
           QByteArray::number(error);
}

std::unique_ptr<Learner> planned(const LearnerTrial& trial, kernels::InstructionSet set = kernels::bestInstructionSet())
{
    return plannedLearners(trial.workload, set).value().make();
}

} // namespace

/// The reference is the general learner: LibTorch's own operators and autograd.
class PlannedLearnerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void matchesLibTorchForwardAndBackward_data()
    {
        QTest::addColumn<Architecture>("model");
        QTest::addColumn<int>("batch");
        QTest::newRow("1x1") << convolutionModel({3, 5, 7}, 23, {.channels = 81, .bias = true}) << 37;
        QTest::newRow("1x1, strided") << convolutionModel({5, 7, 6}, 70, {.channels = 17, .stride = 2}) << 5;
        QTest::newRow("3x3, strided") << convolutionModel({1, 9, 8}, 67,
                                                          {.channels = 130, .kernel = 3, .stride = 2, .padding = 1})
                                      << 7;
        QTest::newRow("5x5, unpadded") << convolutionModel({2, 14, 13}, 6, {.channels = 9, .kernel = 5, .bias = true})
                                       << 13;
        QTest::newRow("3x3 on 2x2, one sample")
            << convolutionModel({1, 2, 2}, 90, {.channels = 33, .kernel = 3, .padding = 1}) << 1;
        QTest::newRow("Winograd") << convolutionModel({3, 11, 15}, 75,
                                                      {.channels = 83, .kernel = 3, .padding = 1, .bias = true})
                                  << 19;
        QTest::newRow("Winograd, many samples")
            << convolutionModel({1, 8, 8}, 32, {.channels = 48, .kernel = 3, .padding = 1}) << 71;
        QTest::newRow("depthwise") << convolutionModel(
                                          {3, 9, 6}, 19,
                                          {.channels = 19, .kernel = 3, .padding = 1, .groups = 19, .bias = true})
                                   << 11;
        QTest::newRow("depthwise, 5x5, strided")
            << convolutionModel({3, 11, 12}, 40, {.channels = 40, .kernel = 5, .stride = 2, .padding = 2, .groups = 40})
            << 3;
        QTest::newRow("pools") << imageModel({3, 13, 10}, 21, [](GraphBuilder& net, ValueId values) {
            return net.concatenate({net.pool("max_pool2d", values, 3, 2, 1), net.pool("avg_pool2d", values, 3, 2, 1)});
        }) << 6;
        QTest::newRow("a pool that rounds up") << imageModel({3, 6, 7}, 5, [](GraphBuilder& net, ValueId values) {
            const ValueId pooled = net.pool("max_pool2d", values, 3, 2);
            net.graph.nodes.back().set({"ceil_mode", true});
            net.graph.values[indexOf(pooled)].shape[2] = 3;
            return pooled;
        }) << 2;
        QTest::newRow("squeeze and excitation") << imageModel({3, 5, 4}, 18, [](GraphBuilder& net, ValueId values) {
            const ValueId means = net.graph.addNode(
                "adaptive_avg_pool2d", {{"self", values}, {"output_size", TensorShape{1, 1}}}, {{1, 18, 1, 1}});
            const ValueId gate = net.apply("sigmoid", net.convolve("gate", means, {.channels = 18}));
            return net.apply("div.Tensor", net.apply("mul.Tensor", values, {{"other", gate}}), {{"other", 3.0}});
        }) << 4;
        for (const char* name : {"relu", "relu6", "hardtanh", "leaky_relu", "gelu", "gelu tanh", "silu", "sigmoid",
                                 "tanh", "hardswish", "hardsigmoid"}) {
            QTest::newRow(name) << imageModel({3, 4, 3}, 20, [&](GraphBuilder& net, ValueId input) {
                const auto apply = [&](ValueId values) {
                    return name == std::string("gelu tanh")
                               ? net.apply("gelu", values, {{"approximate", std::string("tanh")}})
                               : net.apply(name, values);
                };
                const ValueId values =
                    apply(net.batchNorm("bn1", apply(net.apply("mul.Tensor", input, {{"other", 3.0}}))));
                return apply(net.add(net.batchNorm("bn2", net.convolve("conv", values, {.channels = 20})), input));
            }) << 9;
        }
        QTest::newRow("batch norm of many rows") << imageModel({3, 21, 19}, 20, [](GraphBuilder& net, ValueId values) {
            values = net.batchNorm("bn1", net.convolve("conv1", values, {.channels = 70}));
            values = net.batchNorm("bn2", net.convolve("conv2", net.apply("tanh", values),
                                                       {.channels = 70, .kernel = 3, .padding = 1, .groups = 70}));
            return net.batchNorm("bn3", net.convolve("conv3", values, {.channels = 67, .kernel = 3, .padding = 1}));
        }) << 11;
        QTest::newRow("attention") << tokenModel(19, 3, 7, false) << 5;
        QTest::newRow("attention, causal, wide") << tokenModel(70, 2, 32, true) << 3;
        QTest::newRow("residual") << residualModel() << 8;
        QTest::newRow("convnet2") << fixtures::builtIn("convnet2", {1, 9, 9}, 10) << 10;
    }

    void matchesLibTorchForwardAndBackward()
    {
        QFETCH(Architecture, model);
        QFETCH(int, batch);
        const LearnerTrial trial(model, batch + 3);
        const auto reference = generalLearners(trial.workload).make();
        const auto logits = trial.logits(*reference);
        const auto expected = trial.train(*reference, {{batch}});
        const double scale = std::sqrt(std::inner_product(expected.gradientSum.begin(), expected.gradientSum.end(),
                                                          expected.gradientSum.begin(), 0.0));

        const std::span pixels = std::span(trial.state).first(std::min<std::size_t>(trial.state.size(), 64));
        std::vector<float> inputs(3 * model.input.size());
        for (std::size_t at = 0; at < inputs.size(); ++at)
            inputs[at] = std::abs(std::sin(static_cast<float>(at * at % 1009) + pixels[at % pixels.size()]));
        const std::vector<std::vector<float>> directions{{logits.begin(), logits.begin() + 3 * model.classes},
                                                         {logits.end() - 3 * model.classes, logits.end()}};
        const auto inspector = generalInspector(trial.workload, trial.state);
        const auto slopes = inspector->gradients(inputs, directions, {});
        const std::vector<std::int32_t> rows{2, 0};
        std::vector<float> features(2 * model.features);
        inspector->features(Split::Test, rows, features, {});

        for (const auto set : kernels::availableInstructionSets()) {
            const auto learner = planned(trial, set);
            const double forward = relativeError(trial.logits(*learner), logits);
            QVERIFY2(forward < 2e-5, described(set, "the forward pass", forward));
            const auto actual = trial.train(*learner, {{batch}});
            QVERIFY(std::abs(actual.loss - expected.loss) < 2e-5);
            for (const TensorSlot& slot : model.tensors) {
                const bool parameter = slot.offset < model.parameters;
                const auto wanted = partOf(parameter ? expected.gradientSum : expected.change, slot);
                // Before batch norm, a bias's gradient cancels out and leaves mostly rounding errors.
                const auto own = partOf(parameter ? actual.gradientSum : actual.change, slot);
                if (parameter && std::ranges::equal(own, wanted, [scale](float one, float other) {
                        return std::abs(one - other) < 1e-6 * scale;
                    }))
                    continue;
                const double error = relativeError(own, wanted);
                QVERIFY2(error < 1e-4, described(set, slot.name, error));
            }

            const auto own = plannedInspector(trial.workload, trial.state, set);
            QVERIFY(relativeError(own->logits(inputs, {}), inspector->logits(inputs, {})) < 2e-5);
            const auto ownSlopes = own->gradients(inputs, directions, {});
            for (const std::size_t index : {0, 1}) {
                const double error = relativeError(ownSlopes[index], slopes[index]);
                QVERIFY2(error < 1e-4, described(set, "the input's gradient", error));
            }
            std::vector<float> ownFeatures(features.size());
            own->features(Split::Test, rows, ownFeatures, {});
            QVERIFY(relativeError(ownFeatures, features) < 2e-5);
        }
    }

    /// Rounding flips a few of their many ReLUs, so the gradients agree less closely than those of single layers.
    void matchesLibTorchOnWholeNetworks_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"resnet18", "mobilenet_v2"})
            QTest::newRow(name) << name;
    }

    void matchesLibTorchOnWholeNetworks()
    {
        QFETCH(QString, name);
        ModelGraph graph = *fixtures::builtIn(name.toStdString(), {3, 45, 45}, 6).graph;
        for (GraphNode& node : graph.nodes)
            if (node.family() == "dropout")
                node.set({"p", 0.0});
        const LearnerTrial trial(layOut(graph, {3, 45, 45}), 6);
        QVERIFY(learnersFor(trial.workload).name.starts_with("planned"));
        const auto reference = generalLearners(trial.workload).make();
        QVERIFY(relativeError(trial.logits(*planned(trial)), trial.logits(*reference)) < 1e-4);
        const double error =
            relativeError(trial.train(*planned(trial), {{6}}).gradientSum, trial.train(*reference, {{6}}).gradientSum);
        QVERIFY2(error < 3e-2, QByteArray::number(error));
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
        LearnerTrial trial(residualModel(), 30);
        trial.workload.optimiser = adam ? Optimiser::Adam : Optimiser::Sgd;
        trial.workload.learningRate = adam ? 1e-3F : 1e-2F;
        trial.workload.momentum = momentum;
        trial.workload.weightDecay = corrected ? 0.3F : 0;
        const std::vector sizes{8, 8, 9, 3, 8};
        const auto expected = trial.train(*generalLearners(trial.workload).make(), {sizes, corrected});

        for (const auto set : kernels::availableInstructionSets()) {
            const auto actual = trial.train(*planned(trial, set), {sizes, corrected});
            const double error = relativeError(actual.change, expected.change);
            QVERIFY2(error < 2e-3, described(set, "the update", error));
            QVERIFY(relativeError(actual.gradientSum, expected.gradientSum) < 2e-3);

            const auto sliced = trial.train(*planned(trial, set), {sizes, corrected, 2});
            QVERIFY(sliced.change == actual.change);
            QVERIFY(sliced.gradientSum == actual.gradientSum);
        }
    }

    void regressesAsLibTorchDoes()
    {
        LearnerTrial trial(fixtures::builtIn("mlp", {1, 1, 13}, 1), 9);
        const std::vector<float> targets{1, -2, 0.5F, 0, 3, -1, 0.25F, 2, -0.5F};
        trial.workload.train.targets = targets;
        const auto expected = trial.train(*generalLearners(trial.workload).make(), {{5, 4}, true});
        const auto actual = trial.train(*planned(trial), {{5, 4}, true});
        QVERIFY(relativeError(actual.change, expected.change) < 1e-4);
        QVERIFY(std::abs(actual.loss - expected.loss) < 1e-5);
    }

    void bfloat16StaysNearSinglePrecision()
    {
        if (!kernels::hasBfloat16(kernels::bestInstructionSet()))
            QSKIP("This processor has no bfloat16.");
        for (const Architecture& model :
             {convolutionModel({3, 6, 7}, 21, {.channels = 150}), tokenModel(19, 3, 7, false),
              convolutionModel({3, 9, 8}, 203,
                               {.channels = 77, .kernel = 3, .stride = 2, .padding = 1, .bias = true})}) {
            LearnerTrial trial(model, 37);
            const auto expected = trial.train(*generalLearners(trial.workload).make(), {{37}});
            trial.workload.arithmetic = Arithmetic::Bf16;
            QVERIFY(plannedLearners(trial.workload)->bfloat16);
            QVERIFY(!plannedLearners(trial.workload, kernels::InstructionSet::Portable)->bfloat16);
            const auto actual = trial.train(*planned(trial), {{37}});
            for (const TensorSlot& slot : model.tensors) {
                if (slot.shape.size() > 1) {
                    const double error =
                        relativeError(partOf(actual.gradientSum, slot), partOf(expected.gradientSum, slot));
                    QVERIFY2(error > 1e-4 && error < 2e-2, described(kernels::bestInstructionSet(), slot.name, error));
                }
            }
        }
    }

    /// Our masks are not LibTorch's, so the gradient is checked against the change of the loss along it.
    void dropsTheSameValuesForwardAndBackward()
    {
        for (const auto set : kernels::availableInstructionSets()) {
            LearnerTrial trial(tokenModel(9, 2, 5, false, 0.4), 6);
            const auto learner = planned(trial, set);
            const LearnerTrial undropped(tokenModel(9, 2, 5, false), 6);
            QVERIFY(relativeError(trial.logits(*learner), undropped.logits(*planned(undropped, set))) < 1e-6);
            const auto first = trial.train(*learner, {{6}});
            QVERIFY(relativeError(first.gradientSum, undropped.train(*planned(undropped, set), {{6}}).gradientSum) >
                    0.05);
            const auto lossAfter = [&, start = trial.state](float distance) {
                for (std::size_t at = 0; at < start.size(); ++at)
                    trial.state[at] = start[at] + distance * first.gradientSum[at];
                return trial.train(*learner, {{6}}).loss;
            };
            const double squares =
                std::inner_product(first.gradientSum.begin(), first.gradientSum.end(), first.gradientSum.begin(), 0.0);
            QVERIFY(std::abs((lossAfter(0.01F) - lossAfter(-0.01F)) / 0.02 / squares - 1) < 2e-3);
        }
    }

    void remembersNothingBetweenCalls()
    {
        for (const Architecture& model :
             {residualModel(), tokenModel(19, 3, 7, true, 0.1), fixtures::builtIn("convnet2", {1, 5, 5}, 3)}) {
            LearnerTrial trial(model, 20);
            trial.workload.momentum = 0.9F;
            const auto expected = trial.train(*planned(trial), {{8, 5}});
            const auto logits = trial.logits(*planned(trial));

            const auto used = planned(trial);
            const std::vector<float> healthy = trial.state;
            std::ranges::fill(trial.state, NAN);
            QVERIFY(std::isnan(trial.train(*used, {{20, 20}, true}).loss));
            QVERIFY(std::isnan(trial.logits(*used).front()));
            trial.state = healthy;
            QVERIFY(trial.train(*used, {{8, 5}}) == expected);
            QVERIFY(trial.logits(*used) == logits);
        }
    }

    void givesTheSameBitsWithAnyNumberOfWorkers()
    {
        for (const Architecture& model : {residualModel(), tokenModel(70, 2, 32, false, 0.1)}) {
            const LearnerTrial trial(model, 40);
            const auto trainedBy = [&](int workers) {
                LearnerTrial::Trained trained;
                PoolShare share(workers);
                TaskGroup group(share, {});
                group.post([&](int) { trained = trial.train(*planned(trial), {{40, 33, 40}}); });
                group.wait();
                return trained;
            };
            const auto alone = trainedBy(1);
            QVERIFY(trainedBy(2) == alone);
            QVERIFY(trainedBy(5) == alone);
        }
    }

    void idleWorkersHelpAndPassOnFailures()
    {
        PoolShare share(3);
        TaskGroup group(share, {});
        group.post([](int) {
            // No piece can end until three threads hold one each.
            std::latch all(3);
            shareWork(3, [&all](std::size_t piece) {
                all.arrive_and_wait();
                if (piece == 2)
                    throw InputError("the last piece");
            });
        });
        QVERIFY_THROWS_EXCEPTION(InputError, group.wait());
    }

    void stopsWhenAsked()
    {
        std::stop_source source;
        source.request_stop();
        const LearnerTrial trial(residualModel(), 4);
        QVERIFY_THROWS_EXCEPTION(Cancelled, trial.train(*planned(trial), {{4}}, source.get_token()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, trial.logits(*planned(trial), source.get_token()));
    }

    void leavesOtherWorkToLibTorch_data()
    {
        QTest::addColumn<Architecture>("model");
        const InputShape input{3, 4, 4};
        QTest::newRow("an operation without a layer")
            << imageModel(input, 8, [](GraphBuilder& net, ValueId values) { return net.apply("mish", values); });
        QTest::newRow("groups") << convolutionModel(input, 8, {.channels = 8, .groups = 2});
        QTest::newRow("a tied weight") << imageModel(input, 8, [](GraphBuilder& net, ValueId values) {
            const ValueId weight = net.parameter("tied", {4, 4});
            return net.tiedLinear(net.tiedLinear(values, weight), weight);
        });
        QTest::newRow("a value read after a change in place")
            << imageModel(input, 8, [](GraphBuilder& net, ValueId values) {
                   return net.apply("add.Tensor", net.apply("relu_", values), {{"other", values}});
               });
        QTest::newRow("a shape that its node cannot give")
            << imageModel(input, 8, [](GraphBuilder& net, ValueId values) {
                   const ValueId pooled = net.pool("max_pool2d", values, 2, 2);
                   net.graph.values[indexOf(pooled)].shape[2] = 3;
                   return pooled;
               });
        GraphBuilder net({2});
        net.graph.batch = net.graph.values.front().shape.front() = 2;
        QTest::newRow("samples that read each other")
            << layOut(net.finish(net.linear("head", transposed(net, net.input(), 0, 1), 2)), {1, 1, 2});
    }

    void leavesOtherWorkToLibTorch()
    {
        QFETCH(Architecture, model);
        const LearnerTrial trial(model, 2);
        QVERIFY(!plannedLearners(trial.workload));
        QVERIFY(!plannedInspector(trial.workload, trial.state));
    }
};

QTEST_APPLESS_MAIN(PlannedLearnerTest)
#include "planned_learner_test.moc"
