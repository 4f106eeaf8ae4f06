#include "simulation/engine/federation/compression.h"
#include "simulation/engine/federation/round.h"

#include <QTest>
#include <numeric>
#include <set>

using namespace fedprint;

/// Hand-computed steps, on a model of one weight, a head of one bias, a running mean and variance, and a counter.
class StrategiesTest : public QObject
{
    Q_OBJECT

    using Values = std::vector<float>;

    struct Sent {
        Member member;
        Values trained;
        Values gradientSum;
    };

    static RoundRules rulesFor(const TrainingSpec& spec, std::int64_t totalSamples = 8)
    {
        using Role = TensorSlot::Role;
        const Architecture model{.tensors = {{"weight", Role::Parameter, {1}, 0, 1},
                                             {"head", Role::Parameter, {1}, 1, 1},
                                             {"mean", Role::RunningMean, {1}, 2, 1},
                                             {"variance", Role::RunningVariance, {1}, 3, 1},
                                             {"counter", Role::BatchCounter, {}, 4, 1}},
                                 .headOffset = 1,
                                 .parameters = 2,
                                 .counterOffset = 4,
                                 .stateSize = 5};
        return {spec, model, totalSamples};
    }

    static ServerState firstState() { return {.model = shareValues({1, 1, 0, 1, 0}), .firstHead = shareValues({1})}; }

    static RoundResult step(const RoundRules& rules, const ServerState& before, const std::vector<Sent>& sent)
    {
        RoundPlan plan{.round = before.round + 1};
        for (const Sent& one : sent)
            plan.cohort.push_back(one.member);
        const auto [clients, server] = federatedRound(rules, before, plan);
        for (std::size_t member = 0; member < sent.size(); ++member)
            if (sent[member].member.steps > 0)
                server->add(clients->upload(member, sent[member].trained, sent[member].gradientSum));
        return server->finish();
    }

    /// Clients of 1 and 3 samples, which took 1 and 2 steps.
    static std::vector<Sent> twoClients()
    {
        return {{{0, 1, 1}, {5, 3, 0, 1, 0}, {2, 0}}, {{1, 3, 2}, {-3, 1, 4, 3, 0}, {8, -4}}};
    }

    static float robustWeight(const TrainingSpec& spec, const Values& weights)
    {
        std::vector<Sent> sent;
        for (const float weight : weights)
            sent.push_back({{std::ssize(sent), 1 + 10 * std::ssize(sent), 1}, {weight, 1, 0, 1, 0}});
        return step(rulesFor(spec), firstState(), sent).state.model->front();
    }

    static bool near(const Values& actual, const Values& expected)
    {
        return std::ranges::equal(actual, expected,
                                  [](float one, float other) { return std::abs(one - other) < 2e-6; });
    }

    static RoundPlanner plannerOf(const TrainingRequest& request, double setupBytes = 0)
    {
        return {request, std::vector<std::int64_t>(request.spec.clients, 64), {.bytes = 1000}, false, setupBytes};
    }

    static std::vector<int> timesChosen(const TrainingRequest& request, int rounds)
    {
        const RoundPlanner planner = plannerOf(request);
        std::vector<int> times(request.spec.clients);
        ScheduleState schedule = planner.firstSchedule();
        for (int round = 1; round <= rounds; ++round, schedule = planner.nextSchedule(schedule, 1)) {
            std::set<std::int64_t> distinct;
            for (const Member& member : planner.plan(round, schedule).cohort)
                distinct.insert(member.client);
            for (const std::int64_t client : distinct)
                ++times[client];
        }
        return times;
    }

private Q_SLOTS:
    void fedAvgWeighsWeightsAndBuffersBySamples()
    {
        // The counters' mean is 1.75, and stays a whole number.
        QVERIFY(near(*step(rulesFor({}), firstState(), twoClients()).state.model, {-1, 1.5, 3, 2.5, 2}));
    }

    void fedAvgAllCountsAbsentClientsAtTheOldWeights()
    {
        const auto result = step(rulesFor({.strategy = Strategy::FedAvgAll}), firstState(), twoClients());
        QVERIFY(near(*result.state.model, {0, 1.25, 1.5, 1.75, 1}));
    }

    void fedAdamTakesAdamsStepOnTheMeanUpdate()
    {
        const RoundRules rules = rulesFor({.strategy = Strategy::FedAdam, .serverLearningRate = 0.1});
        // Updates of -2 and 0.5 give first moments of -0.2 and 0.05, and second moments of 0.04 and 0.0025.
        const ServerState first = step(rules, firstState(), twoClients()).state;
        const Values after{1 - 0.02F / 0.201F, 1 + 0.005F / 0.051F, 3, 2.5, 2};
        QVERIFY(near(*first.model, after));
        const ServerState second = step(rules, first, {{{0, 1, 1}, after}}).state;
        QVERIFY(near({second.model->front()}, {after[0] - 0.018F / (std::sqrt(0.0396F) + 0.001F)}));
    }

    void scaffoldKeepsMeanGradientsAsControls()
    {
        const RoundRules rules = rulesFor({.strategy = Strategy::Scaffold});
        const ServerState first = step(rules, firstState(), twoClients()).state;
        QVERIFY(near(*first.model, {-1, 1.5, 3, 2.5, 2}));
        QVERIFY(near(*first.clientMemories.at(1), {4, -2}));
        QVERIFY(near(*first.strategyMemory, {14.0F / 8, -6.0F / 8}));

        const RoundPlan next{.round = 2, .cohort = {{1, 3, 2}, {2, 4, 1}}};
        QVERIFY(near(federatedRound(rules, first, next).clients->objective(0).correction, {1.75 - 4, -0.75 + 2}));
        QVERIFY(near(federatedRound(rules, first, next).clients->objective(1).correction, {1.75, -0.75}));
        QVERIFY(near(*step(rules, first, {{{1, 3, 2}, *first.model, {0, 0}}}).state.strategyMemory, {0.25, 0}));
    }

    void robustStrategiesIgnoreOutliers()
    {
        const float diverged = std::numeric_limits<float>::quiet_NaN();
        QCOMPARE(robustWeight({.strategy = Strategy::Median}, {2, 900, 3, diverged, -50}), 3);
        QCOMPARE(robustWeight({.strategy = Strategy::Median}, {2, 900, 4, -50}), 3);
        QCOMPARE(robustWeight({.strategy = Strategy::TrimmedMean}, {2, 900, 3, 7, -50}), 4);
        QCOMPARE(robustWeight({.strategy = Strategy::TrimmedMean, .trimShare = 0}, {2, 4, 12}), 6);
        // The sums of squares to the two nearest are 10, 5, 13 and far more.
        QCOMPARE(robustWeight({.strategy = Strategy::Krum}, {diverged, 2, 3, 5, 900}), 3);
        QCOMPARE(robustWeight({.strategy = Strategy::Krum}, {7}), 7);
    }

    void aFaultyClientScalesItsUpdate()
    {
        const auto result =
            step(rulesFor({.fault = Fault::ScaledUpdate}), firstState(), {{{0, 1, 1, true}, {2, 1, 0, 2, 0}}});
        QVERIFY(near(*result.state.model, {-9, 1, 0, 0, 1}));
    }

    void aRoundWithoutUpdatesLeavesTheModel()
    {
        for (int strategy = 0; strategy < std::ssize(strategies()); ++strategy) {
            const auto result =
                step(rulesFor({.strategy = static_cast<Strategy>(strategy)}), firstState(), {{{0, 0, 0}}, {{1, 5, 0}}});
            QVERIFY(result.idle && result.finite);
            QCOMPARE(*result.state.model, *firstState().model);
        }
    }

    void secureAggregationGivesTheSameMean()
    {
        std::vector<Sent> sent = twoClients();
        sent.push_back({{2, 4, 0}});
        for (const Strategy strategy : {Strategy::FedAvg, Strategy::FedAvgAll, Strategy::Scaffold})
            QVERIFY(
                near(*step(rulesFor({.strategy = strategy, .secureAggregation = true}), firstState(), sent).state.model,
                     *step(rulesFor({.strategy = strategy}), firstState(), sent).state.model));
        sent[0].trained[0] = std::numeric_limits<float>::infinity();
        QVERIFY(!step(rulesFor({.secureAggregation = true}), firstState(), sent).finite);
    }

    void privacyClipsAndWeighsEqually()
    {
        // Updates of length 5 and 0.5, and two drop-outs that still count in the divisor.
        const RoundRules rules = rulesFor({.clients = 8, .differentialPrivacy = true});
        const auto result =
            step(rules, firstState(),
                 {{{0, 1, 1}, {4, 5, 0, 1, 0}}, {{1, 99, 1}, {1.5, 1, 0, 1, 0}}, {{2, 9, 0}}, {{3, 9, 0}}});
        QVERIFY(near(*result.state.model, {1 + 1.1F / 4, 1 + 0.8F / 4, 0, 1, 0}));
    }

    void privacyAddsNoiseForTwiceTheClippingNorm()
    {
        RoundRules rules = rulesFor({.clients = 8, .differentialPrivacy = true, .clipNorm = 3});
        rules.noiseMultiplier = 2;
        ServerState before = firstState();
        double squares = 0;
        for (; before.round < 4000; ++before.round) {
            const Values model = *step(rules, before, {{{0, 0, 0}}}).state.model;
            squares += std::pow(model[0] - 1, 2);
            QVERIFY(model[3] > 0);
        }
        QVERIFY(std::abs(std::sqrt(squares / 4000) - 2 * 2 * 3.0 / 4) < 0.1);
    }

    void personalHeadsStayWithTheirClients()
    {
        const RoundRules rules = rulesFor({.personalisation = true});
        const ServerState first = step(rules, firstState(), twoClients()).state;
        const RoundPlan next{.round = 2, .cohort = {{0, 1, 1}, {2, 4, 1}}};
        const auto clients = federatedRound(rules, first, next).clients;
        QVERIFY(near(*clients->start(0), {-1, 3, 3, 2.5, 2}));
        QVERIFY(near(*clients->start(1), {-1, 1, 3, 2.5, 2}));
        QCOMPARE(clients->upload(0, {0, 77, 0, 0, 0}, {}).update[1], 0);
    }

    void sixteenBitsRoundAsHalfPrecisionDoes()
    {
        // Steps are 2 above 2048, where a tie goes to the even neighbour, and 2^-24 near zero.
        Values values{0.1F, -2049, 2051, 1e-7F, 2e-8F, -1e9};
        compressValues({.compression = Compression::Fp16}, values);
        QVERIFY(values == (Values{1638.0F / 16384, -2048, 2052, 0x1p-23F, 0, -65504}));
    }

    void eightBitsScaleEachBlockByItsLargestValue()
    {
        Values values(514);
        std::ranges::copy(Values{-254, 2.9F, 3.1F, 0.9F}, values.begin());
        values[512] = 127.0F / 1024;
        values[513] = 1.4F / 1024;
        Values expected = values;
        std::ranges::copy(Values{-254, 2, 4, 0}, expected.begin());
        expected[513] = 1.0F / 1024;
        compressValues({.compression = Compression::Int8}, values);
        QVERIFY(values == expected);
    }

    void topKSendsJustItsShareWhateverTies()
    {
        Values values{1, -1, 0, -3, 1};
        const SharedValues unsent = compressValues({.compression = Compression::TopK, .topKShare = 0.6}, values);
        QCOMPARE(values, (Values{1, -1, 0, -3, 0}));
        QCOMPARE(*unsent, (Values{0, 0, 0, 0, 1}));
    }

    void topKFeedsItsErrorIntoTheClientsNextUpdate()
    {
        const RoundRules rules = rulesFor({.compression = Compression::TopK, .topKShare = 0.5});
        // Of the updates (4, 2) and (-4, 0) only the weight's is sent. Batch norm's statistics travel whole.
        const ServerState first = step(rules, firstState(), twoClients()).state;
        QVERIFY(near(*first.model, {-1, 1, 3, 2.5, 2}));
        const ServerState without = step(rules, first, {{{1, 3, 1}, *first.model}}).state;
        // The update (1.5, 0.25) and the 2 held back make the head's the larger.
        const ServerState third = step(rules, without, {{{0, 1, 1}, {0.5, 1.25, 3, 2.5, 0}}}).state;
        QVERIFY(near(*third.model, {-1, 3.25, 3, 2.5, 4}));
        QCOMPARE(*third.clientsUnsent.at(0), (Values{1.5, 0}));
    }

    void aTopKServerTakesOnlyTheStepThatItSends()
    {
        const RoundRules rules =
            rulesFor({.compression = Compression::TopK, .topKShare = 0.5, .compressDownload = true});
        // The mean of (4, 0) and (0, 2) is (2, 1).
        const ServerState first =
            step(rules, firstState(), {{{0, 1, 1}, {5, 1, 0, 1, 0}}, {{1, 1, 1}, {1, 3, 0, 1, 0}}}).state;
        QVERIFY(near(*first.model, {3, 1, 0, 1, 1}));
        const ServerState second = step(rules, first, {{{0, 1, 1}, {3.5, 1, 0, 1, 0}}}).state;
        QVERIFY(near(*second.model, {3, 2, 0, 1, 2}));
        QCOMPARE(*second.serverUnsent, (Values{0.5, 0}));
    }

    void aRoundedDownloadLeavesTheServersModelExact()
    {
        const RoundRules rules = rulesFor({.compression = Compression::Int8, .compressDownload = true});
        const ServerState before{.model = shareValues({127, 1.25, 0.25, 1, 0})};
        const RoundPlan plan{.round = 1, .cohort = {{0, 1, 1}}};
        QCOMPARE(*federatedRound(rules, before, plan).clients->start(0), (Values{127, 1, 0.25, 1, 0}));
        // From there the update is (-127, 2.25), which is sent as (-127, 2).
        QVERIFY(near(*step(rules, before, {{{0, 1, 1}, {0, 3.25, 0.25, 1, 0}}}).state.model, {0, 3.25, 0.25, 1, 1}));
    }

    void compressionHidesNoDivergenceAndBreaksNoClipping()
    {
        for (const Compression kind : {Compression::Fp16, Compression::Int8, Compression::TopK})
            for (const float diverged : {NAN, INFINITY})
                QVERIFY(
                    !step(rulesFor({.compression = kind}), firstState(), {{{0, 1, 1}, {9, diverged, 0, 1, 0}}}).finite);
        // (127, 0.6) is rounded to the longer (127, 1).
        const RoundRules rules =
            rulesFor({.clients = 1, .compression = Compression::Int8, .differentialPrivacy = true});
        const Values model = *step(rules, firstState(), {{{0, 1, 1}, {128, 1.6F, 0, 1, 0}}}).state.model;
        QVERIFY(near({std::hypot(model[0] - 1, model[1] - 1)}, {1}));
    }

    void aTopKDownloadHoldsEveryChangeThatWasMissed()
    {
        // One change is 25 of the 250 values, at 8 bytes each.
        const auto downloads = [](std::int64_t clients) {
            RoundPlanner planner = plannerOf({{.clients = clients,
                                               .participation = 1e-9,
                                               .selection = Selection::RoundRobin,
                                               .compression = Compression::TopK,
                                               .compressDownload = true}});
            ScheduleState schedule = planner.firstSchedule();
            std::vector<double> bytes;
            for (int round = 1; round <= 7; ++round, schedule = planner.nextSchedule(schedule, 1)) {
                const RoundPlan plan = planner.plan(round, schedule);
                planner.record(plan.work);
                bytes.push_back(plan.work.front().bytesDown);
            }
            return bytes;
        };
        QCOMPARE(downloads(1), (std::vector<double>{1000, 200, 200, 200, 200, 200, 200}));
        QCOMPARE(downloads(3), (std::vector<double>{1000, 1000, 1000, 600, 600, 600, 600}));
        QCOMPARE(downloads(6), std::vector<double>(7, 1000));
    }

    void anEstimateExpectsTheDownloadsThatArePlanned()
    {
        for (const Selection selection : {Selection::Random, Selection::RoundRobin}) {
            const TrainingSpec spec{.clients = 500,
                                    .participation = 0.3,
                                    .rounds = 20,
                                    .selection = selection,
                                    .compression = Compression::TopK,
                                    .topKShare = 0.06,
                                    .compressDownload = true};
            RoundPlanner planner = plannerOf({spec});
            ScheduleState schedule = planner.firstSchedule();
            double bytes = 0;
            for (int round = 1; round <= spec.rounds; ++round, schedule = planner.nextSchedule(schedule, 1)) {
                const RoundPlan plan = planner.plan(round, schedule);
                planner.record(plan.work);
                for (const Work& work : plan.work)
                    bytes += work.bytesDown;
            }
            QVERIFY(std::abs(bytes / (150 * 20) / meanRoundTraffic(spec, {.bytes = 1000}).down - 1) < 0.02);
        }
    }

    void aCapOnStepsCountsOnlyTheSamplesSeen()
    {
        // An epoch of 64 samples is batches of 24, 24 and 16.
        for (const auto& [cap, steps, samples] : {std::tuple(2, 2, 48), {3, 3, 64}, {4, 4, 88}, {99, 6, 128}}) {
            const RoundPlanner planner = plannerOf({{.localEpochs = 2, .localSteps = cap, .batchSize = 24}});
            const RoundPlan plan = planner.plan(1, planner.firstSchedule());
            QCOMPARE(plan.cohort[0].steps, steps);
            QCOMPARE(plan.work[0].steps, steps);
            QCOMPARE(plan.work[0].samples, samples);
        }
    }

    void theCosineFallsFromTheFullRate()
    {
        const RoundRules rules = rulesFor({.rounds = 6, .rateSchedule = RateSchedule::Cosine});
        QVERIFY(near({rules.rateShare(1), rules.rateShare(3), rules.rateShare(4), rules.rateShare(5)},
                     {1, 0.75, 0.5, 0.25}));
        QCOMPARE(rulesFor({}).rateShare(7), 1);
    }

    void selectionsChooseWholeCohorts()
    {
        const std::vector<int> random = timesChosen({{.participation = 0.3}}, 1000);
        QCOMPARE(std::reduce(random.begin(), random.end()), 3000);
        QVERIFY(std::ranges::min(random) > 250 && std::ranges::max(random) < 350);
        QCOMPARE(timesChosen({{.participation = 0.3, .selection = Selection::RoundRobin}}, 10),
                 std::vector<int>(10, 3));

        const std::vector<GroupSteering> fleet{{.speed = {1}, .gramsPerSecond = 1},
                                               {.speed = {3}, .gramsPerSecond = 3}};
        const std::vector<int> aware =
            timesChosen({{.participation = 0.1, .selection = Selection::CarbonAware}, fleet}, 2000);
        const GroupAssignment groups({1, 1}, 10, 1);
        int dirty = 0;
        for (int client = 0; client < 10; ++client)
            dirty += groups.groupOf(client) == 1 ? aware[client] : 0;
        QVERIFY(dirty > 150 && dirty < 250);
    }

    void aDeadlineCutsWorkShort()
    {
        // One second down, four to train, one up.
        const auto workBy = [](double deadline) {
            const RoundPlanner planner =
                plannerOf({{.deadlineSeconds = deadline}, {{.speed = {4}, .secondsPerByte = 1e-3}}});
            Work work = planner.plan(1, planner.firstSchedule()).work.front();
            work.client = 0;
            return work;
        };
        QCOMPARE(workBy(6), (Work{0, 1, 64, 2, 1000, 1000, 1, false}));
        QCOMPARE(workBy(5.5), (Work{0, 1, 64, 2, 1000, 500, 1, true}));
        QCOMPARE(workBy(2), (Work{0, 1, 16, 1, 1000, 0, 0.25, true}));
        QCOMPARE(workBy(0.5), (Work{0, 1, 0, 0, 500, 0, 0, true}));
    }

    void dropOutsWasteHalfTheirWork()
    {
        const RoundPlanner planner = plannerOf({{.clients = 4000, .participation = 1, .dropout = 0.25}});
        const RoundPlan plan = planner.plan(1, planner.firstSchedule());
        double lost = 0;
        double samples = 0;
        for (std::size_t member = 0; member < plan.work.size(); ++member) {
            const Work& work = plan.work[member];
            QCOMPARE(work.wasted, plan.cohort[member].steps == 0);
            QCOMPARE(work.bytesUp, work.wasted ? 0 : 1000);
            lost += work.wasted ? 1 : 0;
            samples += work.wasted ? work.samples : 0;
        }
        QVERIFY(std::abs(lost - 1000) < 100 && std::abs(samples / lost - 32) < 2);
    }

    void setUpIsDownloadedOnce()
    {
        RoundPlanner planner = plannerOf({{.participation = 1}}, 50);
        const RoundPlan first = planner.plan(1, planner.firstSchedule());
        planner.record(first.work);
        QCOMPARE(first.work[3].bytesDown, 1050);
        QCOMPARE(planner.plan(2, planner.firstSchedule()).work[3].bytesDown, 1000);
    }

    void theAdaptiveScheduleGrowsWhenTheLossStalls()
    {
        const RoundPlanner planner = plannerOf({{.clients = 8, .localEpochs = 5, .schedule = Schedule::Adaptive}});
        ScheduleState schedule = planner.firstSchedule();
        QString schedules;
        for (const double loss : {1.0, 0.5, 0.495, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6}) {
            schedule = planner.nextSchedule(schedule, loss);
            schedules += QString("%1x%2 ").arg(schedule.cohort).arg(schedule.epochs);
        }
        QCOMPARE(schedules, "1x5 1x5 2x3 2x3 3x2 3x2 4x1 4x1 4x1 ");
    }
};

QTEST_APPLESS_MAIN(StrategiesTest)
#include "strategies_test.moc"
