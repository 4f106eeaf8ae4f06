#include "simulation/analysis/client_results.h"
#include "simulation/base/error.h"
#include "simulation/carbon/ledger.h"
#include "tests/support/carbon_fixtures.h"

#include <set>

using namespace fedprint;

class AccountingTest : public QObject
{
    Q_OBJECT

    static constexpr unsigned cases = 300;

    static bool cautions(const Scenario& scenario, const char* about)
    {
        return joined(cautionsOf(estimateTrace(scenario), scenario)).find(about) != std::string::npos;
    }

private Q_SLOTS:
    void keepsUnitsApart()
    {
        const Footprint hour = footprintOfEstimate(plainEstimate());
        QCOMPARE_NEARLY(hour.total.totalKwh(), 0.01);
        QCOMPARE_NEARLY(hour.total.totalGrams(), 5.0);
        QCOMPARE_NEARLY(hour.durationSeconds, 3600.0);

        // 10 MB each way at 8 Mbit/s.
        const Footprint linked = footprintOfEstimate(
            plainEstimate("estimate.parameters=2.5e6 network.model=link network.router_w=36 network.direction=upload"));
        QCOMPARE_NEARLY(linked.durationSeconds, 3620.0);
        QCOMPARE_NEARLY(linked.total.gramsOf(Term::Network), 10 * 36 / 3.6e6 * 500);
    }

    void countsCompressedBytesByHand()
    {
        const auto moved = [](const std::string& settings) {
            const Footprint footprint =
                footprintOfEstimate(plainEstimate("estimate.parameters=2560000 training.rounds=10 " + settings));
            return std::pair(std::llround(footprint.uploadBytes), std::llround(footprint.downloadBytes));
        };
        constexpr long long Values = 25'600'000;
        QCOMPARE(moved(""), std::pair(4 * Values, 4 * Values));
        QCOMPARE(moved("training.compression=fp16"), std::pair(2 * Values, 4 * Values));
        const long long scaled = Values + 4 * Values / 256;
        QCOMPARE(moved("training.compression=int8 training.compress_download=true"), std::pair(scaled, scaled));
        QCOMPARE(moved("training.compression=fp16 training.strategy=scaffold"), std::pair(6 * Values, 8 * Values));
        // The first of the ten downloads is the whole model.
        const long long sparse = 8 * Values / 10;
        QCOMPARE(moved("training.compression=top_k training.compress_download=true"),
                 std::pair(sparse, (4 * Values + 9 * sparse) / 10));
        QCOMPARE(moved("training.compression=top_k training.top_k_share=0.9"), moved(""));
        QCOMPARE(moved("network.direction=upload scale.runs_per_year=2"), std::pair(8 * Values, 8 * Values));
        QCOMPARE(moved("training.mode=centralised network.raw_data_gb=2"), std::pair(2'000'000'000LL, 0LL));
    }

    void batchNormStatisticsAreNotCompressed()
    {
        // ResNet-18 has 4,800 normalised channels in 20 layers.
        const Scenario resnet = plainEstimate("training.model=resnet18 training.compression=fp16");
        QCOMPARE_NEARLY(footprintOfEstimate(resnet).uploadBytes, 2 * 11'181'642 + 4 * (2 * 4800 + 20.0));
    }

    void anEstimateDoesNotAssumeThatCompressionIsFree()
    {
        const auto accuracy = [](const std::string& settings) {
            return estimateTrace(plainEstimate("estimate.accuracy=0.9 " + settings)).rounds.back().accuracy;
        };
        QVERIFY(!accuracy("training.compression=int8"));
        QVERIFY(accuracy("training.compression=int8 estimate.compressed_accuracy=0.88") == 0.88);
        QVERIFY(accuracy("estimate.compressed_accuracy=0.88") == 0.9);
        QVERIFY(accuracy("training.compression=int8 training.mode=centralised") == 0.9);
    }

    void refusesByNameWhatCannotBeCompressed()
    {
        const auto problems = [](const std::string& settings) {
            std::string messages;
            for (const Problem& problem :
                 problemsOf(plainEstimate("training.clients=5 training.compression=" + settings)))
                messages += problem.message;
            return QString::fromStdString(messages);
        };
        QVERIFY(problems("fp16 training.secure_aggregation=true").contains("training.secure_aggregation"));
        QVERIFY(problems("top_k training.differential_privacy=true").contains("training.differential_privacy"));
        QVERIFY(problems("top_k training.strategy=median").contains("training.strategy"));
        QCOMPARE(problems("int8 training.differential_privacy=true"), "");
        QCOMPARE(problems("int8 training.strategy=median"), "");
    }

    void aCapOnStepsHoldsInEstimatesAndTheirExtrapolations()
    {
        const auto seconds = [](const std::string& settings) {
            return footprintOfEstimate(
                       plainEstimate(
                           "clients.round_seconds= clients.seconds_per_sample=1 estimate.samples_per_client=100 "
                           "training.batch_size=10 training.local_epochs=2 " +
                           settings))
                       .equipmentKwh *
                   3.6e6 / 10;
        };
        QCOMPARE_NEARLY(seconds("training.local_steps=13"), 130.0);
        QCOMPARE_NEARLY(seconds("training.local_steps=50"), 200.0);
        QCOMPARE_NEARLY(seconds("training.local_steps=13 scale.samples_per_client=9000"), 130.0);
        QCOMPARE_NEARLY(seconds("training.local_steps=50 scale.samples_per_client=9000"), 500.0);
    }

    void countsPueOnce()
    {
        const Footprint centre = footprintOfEstimate(
            plainEstimate("training.mode=centralised training.rounds=10 accounting.boundary=operational"));
        QCOMPARE_NEARLY(centre.equipmentKwh, 1.0);
        QCOMPARE_NEARLY(centre.total.totalKwh(), 1.5);
        QCOMPARE_NEARLY(centre.total.gramsOf(Term::Training), 300.0);
        QVERIFY_THROWS_EXCEPTION(InputError, plainEstimate("server.pue=0.9"));
    }

    void pricesEveryTermByHand()
    {
        // Two clients of 100 s and 300 s, each moving 10 MB each way in 20 s, for 3 rounds of 320 s.
        const Footprint footprint = footprintOfEstimate(plainEstimate(
            "training.clients=2 training.rounds=3 accounting.boundary=lifecycle network.model=per_gb "
            "network.kwh_per_gb=0.1 "
            "estimate.parameters=2.5e6 clients.round_seconds=100 clients.2.round_seconds=300 clients.power_w=10 "
            "clients.idle_power_w=2 clients.grid_g_per_kwh=500 clients.link_mbps=8 clients.embodied_kg=100 "
            "clients.lifetime_years=2 server.embodied_kg=1000 server.lifetime_years=4"));
        const Bill& total = footprint.total;
        QCOMPARE_NEARLY(footprint.durationSeconds, 960.0);
        QCOMPARE_NEARLY(total.gramsOf(Term::Training), 3 * 400 * 10 / 3.6e6 * 500);
        QCOMPARE_NEARLY(total.gramsOf(Term::Idle), 3 * (220 + 20) * 2 / 3.6e6 * 500);
        QCOMPARE_NEARLY(total.gramsOf(Term::Network), 3 * 2 * 0.02 * 0.1 * 500);
        const double aggregation = 6 * 2 * 2.5e6 / 50e9;
        QCOMPARE_NEARLY(total.gramsOf(Term::Server), (960 * 20 + aggregation * 100) * 1.5 / 3.6e6 * 200);
        QCOMPARE_NEARLY(total.gramsOf(Term::Embodied), 960 * (2 * 100e3 / 2 + 1000e3 / 4) / secondsPerYear);
    }

    void centralisedUploadsOnceAndLocalOnlyNever()
    {
        const std::string networked =
            "network.model=per_gb network.kwh_per_gb=1 accounting.boundary=operational training.rounds=7 ";
        const Footprint centre = footprintOfEstimate(plainEstimate(networked + "training.mode=centralised"));
        QCOMPARE_NEARLY(centre.total.gramsOf(Term::Network), 60000 * 784 / 1e9 * 500);
        const Footprint alone =
            footprintOfEstimate(plainEstimate(networked + "training.mode=local_only training.clients=3"));
        QCOMPARE_NEARLY(alone.total.totalGrams(), 3 * 7 * 5.0);
    }

    void wastedWorkStillCounts()
    {
        const Footprint dropped = footprintOfEstimate(plainEstimate("training.clients=100 training.dropout=0.2"));
        QCOMPARE_NEARLY(dropped.total.totalGrams(), 80 * 5 + 20 * 2.5);
        QCOMPARE_NEARLY(dropped.wastedGrams, 20 * 2.5);

        const Footprint late =
            footprintOfEstimate(plainEstimate("training.clients=2 training.deadline_s=1800 clients.2.round_seconds=900 "
                                              "clients.power_w=10 clients.grid_g_per_kwh=500"));
        QCOMPARE_NEARLY(late.durationSeconds, 1800.0);
        QCOMPARE_NEARLY(late.total.totalGrams(), 2.5 + 1.25);
        QCOMPARE_NEARLY(late.wastedGrams, 2.5);
    }

    void aMillionClientsNeedNoRowEach()
    {
        const Scenario scenario =
            plainEstimate("training.clients=1000000 training.rounds=10000 scale.runs_per_year=52");
        const Trace trace = estimateTrace(scenario);
        QCOMPARE(trace.rounds.size() * trace.rounds.front().work.size(), 1U);
        QCOMPARE_NEARLY(account(trace, scenario, 10000).total.totalGrams(), 5e10 * 52);
    }

    void extrapolationMatchesAnEstimateOfThatSize()
    {
        const std::string common = "clients.round_seconds= clients.seconds_per_sample=0.01 network.model=per_gb "
                                   "accounting.boundary=lifecycle training.participation=0.5 training.rounds=4 ";
        for (const std::string mode : {"federated ", "local_only ", "centralised "}) {
            const std::string small =
                common + "server.round_seconds= server.seconds_per_sample=0.001 training.mode=" + mode;
            const Footprint scaled = footprintOfEstimate(
                plainEstimate(small + "training.clients=10 estimate.parameters=1e5 estimate.samples_per_client=64 "
                                      "scale.clients=5000 scale.parameters=3e7 scale.samples_per_client=640"));
            const Footprint large = footprintOfEstimate(
                plainEstimate(small + "training.clients=5000 estimate.parameters=3e7 estimate.samples_per_client=640"));
            QVERIFY(scaled.extrapolated && !large.extrapolated);
            QCOMPARE_NEARLY(scaled.total.totalGrams(), large.total.totalGrams());
        }
    }

    void carbonAwareEstimatesFavourCleanGroups()
    {
        const Scenario random = plainEstimate("training.clients=1000 training.participation=0.1 clients.2.power_w=10 "
                                              "clients.round_seconds=3600 clients.2.grid_g_per_kwh=50");
        const Footprint aware = footprintOfEstimate(withSettings(random, "training.selection=carbon_aware"));
        QCOMPARE_NEARLY(aware.total.totalKwh(), footprintOfEstimate(random).total.totalKwh());
        const double cleanOverDirty = aware.groups[1].totalKwh() / aware.groups[0].totalKwh();
        QVERIFY(cleanOverDirty > 8 && cleanOverDirty < 10);
    }

    void aRoundWaitsOnlyForThoseInIt()
    {
        // Three clients of 100 s, two of 200 s and one of 1000 s: the mean over every cohort that can be drawn.
        const Scenario fleet = plainEstimate(
            "training.clients=6 accounting.boundary=operational clients.1.share=3 clients.2.share=1 clients.3.share=2 "
            "clients.1.round_seconds=100 clients.2.round_seconds=1000 clients.3.round_seconds=200 clients.power_w=10 "
            "clients.idle_power_w=2 clients.grid_g_per_kwh=500 estimate.parameters=0");
        for (int cohort = 1; cohort <= 6; ++cohort) {
            Scenario scenario = fleet;
            scenario.training.participation = cohort / 6.0;
            const Footprint expected = footprintOfEstimate(scenario);

            Trace drawn = estimateTrace(scenario);
            Work work = drawn.rounds.front().work.front();
            work.clients = 1;
            drawn.rounds.clear();
            for (unsigned members = 1; members < 64; ++members) {
                Round round;
                for (work.client = 0; work.client < 6; ++work.client) {
                    if (((members >> work.client) & 1U) != 0)
                        round.work.push_back(work);
                }
                if (std::ssize(round.work) == cohort)
                    drawn.rounds.push_back(round);
            }
            const Footprint all = account(drawn, scenario, drawn.roundCount());
            const auto cohorts = static_cast<double>(drawn.roundCount());
            QCOMPARE_NEARLY(expected.durationSeconds, all.durationSeconds / cohorts);
            QCOMPARE_NEARLY(expected.total.totalGrams(), all.total.totalGrams() / cohorts);
            for (std::size_t group = 0; group < 3; ++group)
                QCOMPARE_NEARLY(expected.groups[group].totalGrams(), all.groups[group].totalGrams() / cohorts);
        }

        // In a vast fleet the draws are independent: 100 of them miss the slow 1% with chance 0.99 to the 100th.
        const Footprint vast = footprintOfEstimate(
            withSettings(fleet, "scale.clients=1e9 scale.clients_per_round=100 clients.1.share=99 clients.3.share=0"));
        QVERIFY(nearlyEqual(vast.durationSeconds, 1000 - 900 * std::pow(0.99, 100), 1e-6));
    }

    void followsTheHourlyProfile()
    {
        Scenario scenario = plainEstimate("clients.grid_g_per_kwh= training.rounds=2");
        setValue(scenario, "clients.hourly_g_per_kwh",
                 std::string("100,0 300,0 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 "
                             "500 500 1100"));
        QCOMPARE_NEARLY(footprintOfEstimate(scenario).total.totalGrams(), 10.0);
        QCOMPARE_NEARLY(footprintOfEstimate(withSettings(scenario, "accounting.start_hour=0")).total.totalGrams(), 4.0);
        QCOMPARE_NEARLY(footprintOfEstimate(withSettings(scenario, "accounting.start_hour=23")).total.totalGrams(),
                        12.0);
        QVERIFY_THROWS_EXCEPTION(InputError, setValue(scenario, "clients.hourly_g_per_kwh", std::string("1 2 3")));
    }

    void saysWhatItAssumes()
    {
        QVERIFY(!cautions(plainEstimate(), "round_seconds"));
        QVERIFY(cautions(plainEstimate("training.local_epochs=5"), "round_seconds"));
        QVERIFY(cautions(plainEstimate("clients.round_seconds="), "speed of"));
        QVERIFY(cautions(plainEstimate("accounting.boundary=lifecycle"), "unknown and left out"));
        QVERIFY(cautions(plainEstimate("scale.clients=50"), "extrapolation"));
        QVERIFY_THROWS_EXCEPTION(InputError, estimateTrace(plainEstimate("training.dataset=/no/such")));
    }

    void onlyWhatSteersMakesATraceStale()
    {
        const Scenario free = plainEstimate("training.source=simulate clients.2.power_w=5 clients.2.grid_g_per_kwh=9");
        QVERIFY(steeringOf(free).empty());
        const Scenario timed = withSettings(free, "training.deadline_s=60 network.model=per_gb");
        QVERIFY(
            steeringOf(timed) ==
            steeringOf(withSettings(timed, "clients.power_w=99 clients.pue=2 clients.grid_g_per_kwh=1 server.pue=3")));
        QVERIFY(steeringOf(timed) != steeringOf(withSettings(timed, "clients.link_mbps=1")));
        const Scenario aware = withSettings(free, "training.selection=carbon_aware");
        QVERIFY(steeringOf(aware) == steeringOf(withSettings(aware, "clients.link_mbps=1 server.pue=3")));
        QVERIFY(steeringOf(aware) != steeringOf(withSettings(aware, "accounting.boundary=lifecycle")));
        QVERIFY(steeringOf(aware) != steeringOf(withSettings(aware, "network.model=per_gb")));
        QVERIFY(steeringOf(aware) != steeringOf(withSettings(aware, "clients.2.grid_g_per_kwh=1")));
    }

    void groupsFollowTheLargestRemainder()
    {
        QCOMPARE(GroupAssignment({0.47, 0.16, 0.37}, 10, 1).counts(), (std::vector<std::int64_t>{5, 1, 4}));
        QCOMPARE(GroupAssignment({3, 0, 5}, 8, 7).counts(), (std::vector<std::int64_t>{3, 0, 5}));
        std::set<std::vector<std::int64_t>> ties;
        for (std::int64_t seed = 0; seed < 50; ++seed) {
            const GroupAssignment fleet({1, 1, 1}, 10 + 3 * seed, seed);
            std::vector<std::int64_t> members(3);
            for (std::int64_t client = 0; client < 10 + 3 * seed; ++client)
                ++members[fleet.groupOf(client)];
            QCOMPARE(members, fleet.counts());
            ties.insert(GroupAssignment({1, 1, 1}, 10, seed).counts());
        }
        QCOMPARE(ties.size(), 3U);
    }

    void partsSumToTheTotal()
    {
        for (unsigned seed = 0; seed < cases; ++seed) {
            const auto [scenario, trace] = randomPricingCase(seed);
            const std::int64_t rounds = trace.roundCount();
            const Footprint footprint = account(trace, scenario, rounds);
            const double total = footprint.total.totalGrams();
            QVERIFY(std::isfinite(total) && footprint.wastedGrams <= total);
            QVERIFY(total > 0 || scenario.training.deadlineSeconds); // It can pass before any training starts.

            for (std::size_t term = 0; term < termCount; ++term) {
                double sites = footprint.server.grams[term];
                for (const Bill& group : footprint.groups)
                    sites += group.grams[term];
                QCOMPARE_NEARLY(sites, footprint.total.grams[term]);
            }
            const std::vector<double> clients = gramsByClient(trace, scenario, rounds);
            QCOMPARE(std::ssize(clients), scenario.training.clients);
            QCOMPARE_NEARLY(std::accumulate(clients.begin(), clients.end(), footprint.server.totalGrams()), total);

            const std::vector<double> cumulative = cumulativeGrams(trace, scenario);
            QCOMPARE_NEARLY(cumulative.back(), total);
            QCOMPARE_NEARLY(cumulative.front(),
                            account(trace, scenario, trace.rounds.front().repeats).total.totalGrams());

            double ledger = 0;
            for (const LedgerLine& line : ledgerOf(trace, scenario, rounds)) {
                const double product = line.charge.quantity * line.charge.rate * line.charge.pue * line.runs;
                ledger += product * line.gridGPerKwh.value_or(1) / (line.rateUnit == "W" ? joulesPerKwh : 1);
            }
            QCOMPARE_NEARLY(ledger, total);
        }
    }

    void roundsPricedAloneSumToTheTotal()
    {
        for (unsigned seed = 0; seed < cases; ++seed) {
            auto [scenario, trace] = randomPricingCase(seed);
            scenario =
                withSettings(scenario, "accounting.start_hour= accounting.final_broadcast=false network.raw_data_gb=0");
            trace.request.spec.selection = Selection::Random;
            double sum = 0;
            for (Trace alone = trace; const Round& round : trace.rounds) {
                alone.rounds = {round};
                sum += account(alone, scenario, 1).total.totalGrams() * static_cast<double>(round.repeats);
            }
            QCOMPARE_NEARLY(sum, account(trace, scenario, trace.roundCount()).total.totalGrams());
        }
    }

    void morePowerPueOrIntensityNeverLowersIt()
    {
        for (unsigned seed = 0; seed < cases; ++seed) {
            auto [scenario, trace] = randomPricingCase(seed);
            trace.request.spec.selection = Selection::Random; // Carbon-aware selection answers by choosing others.
            const double before = account(trace, scenario, trace.roundCount()).total.totalGrams();
            for (const auto member : {&Site::powerW, &Site::pue, &Site::gridGPerKwh}) {
                for (std::size_t site = 0; site <= scenario.deployment.clients.size(); ++site) {
                    Scenario raised = scenario;
                    Deployment& fleet = raised.deployment;
                    std::optional<double>& figure =
                        (site < fleet.clients.size() ? fleet.clients[site] : fleet.server).*member;
                    figure = figure.value_or(0) * 1.3;
                    QVERIFY(account(trace, raised, trace.roundCount()).total.totalGrams() >= before);
                }
            }
        }
    }

    void theServersPueChangesOnlyItsPart()
    {
        for (unsigned seed = 0; seed < cases; ++seed) {
            const auto [scenario, trace] = randomPricingCase(seed);
            const Footprint before = account(trace, scenario, trace.roundCount());
            Scenario raised = scenario;
            raised.deployment.server.pue = scenario.deployment.server.pue.value_or(0) * 2;
            const Footprint after = account(trace, raised, trace.roundCount());
            for (std::size_t group = 0; group < before.groups.size(); ++group)
                QCOMPARE(after.groups[group].grams, before.groups[group].grams);
            QCOMPARE_NEARLY(after.server.totalKwh(), 2 * before.server.totalKwh());
            QCOMPARE_NEARLY(after.equipmentKwh, before.equipmentKwh);
            QCOMPARE(after.server.gramsOf(Term::Embodied), before.server.gramsOf(Term::Embodied));
        }
    }

    void theLargestSiteSetsTheRoundsLength()
    {
        // At a second a sample, 10 W busy and 2 W idle: 3,600 s and 900 s of training, and 2,700 s of waiting.
        const Scenario two = withSettings(
            plainEstimate(
                "training.clients=2 clients.2.share=1 clients.round_seconds= accounting.boundary=operational"),
            "clients.power_w=10 clients.idle_power_w=2 clients.grid_g_per_kwh=500 clients.seconds_per_sample=1 "
            "clients.link_mbps=1e7 "
            "clients.1.samples=3600 clients.2.samples=900 training.dataset=ours.csv training.model=mlp "
            "estimate.parameters=1 estimate.flops_per_sample=1");
        const auto near = [](double one, double other) { return nearlyEqual(one, other, 1e-6); };
        const Footprint footprint = footprintOfEstimate(two);
        QVERIFY(near(footprint.durationSeconds, 3600));
        QVERIFY(near(footprint.groups[0].totalGrams(), 5));
        QVERIFY(near(footprint.groups[1].totalGrams(), 1.25 + 0.75));
        QCOMPARE(estimateTrace(withSettings(two, "training.mode=centralised")).rounds.front().work.front().samples,
                 4500);
        QVERIFY(
            near(footprintOfEstimate(withSettings(two, "training.local_steps=10")).groups[0].gramsOf(Term::Training),
                 320 / 720.0));
        QVERIFY(near(footprintOfEstimate(withSettings(two, "scale.clients=20")).groups[1].totalGrams(), 20));
        QVERIFY(near(footprintOfEstimate(withSettings(two, "clients.2.samples= estimate.samples_per_client=1800"))
                         .groups[1]
                         .gramsOf(Term::Training),
                     2.5));

        const Footprint pooled = footprintOfEstimate(
            withSettings(two, "training.mode=centralised network.model=per_gb network.raw_data_gb=1"));
        QCOMPARE_NEARLY(pooled.groups[0].totalGrams(), 4 * pooled.groups[1].totalGrams());
        const Result result = evaluate(two, std::make_shared<const Trace>(estimateTrace(two)));
        for (const ClientResult& client : clientResultsOf(result))
            QVERIFY(client.group == 0U ? client.samples == 3600 && near(client.grams, 5)
                                       : client.samples == 900 && near(client.grams, 2));
    }

    void sizesChangeWhatIsTrained()
    {
        const Scenario sized =
            withSettings({}, "training.clients=4 clients.2.share=3 clients.1.samples=700 clients.2.samples=100");
        QCOMPARE(requestOf(sized).sizes, (std::vector<GroupSize>{{1, 700}, {3, 100}}));
        QCOMPARE(requestOf(withSettings(sized, "training.mode=centralised")).spec.samples, 1000);
        QVERIFY(requestOf(withSettings(sized, "clients.2.samples=")) != requestOf(sized));
        QVERIFY(requestOf(withSettings(sized, "clients.1.name=North clients.pue=2")) == requestOf(sized));
        QVERIFY(requestOf(withSettings(sized, "training.partition=natural")).sizes.empty());
    }

    void aSiteIsBilledToTheGroupOfItsName()
    {
        for (int seed = 0; seed < 8; ++seed) {
            Scenario scenario = withSettings(plainEstimate("training.clients=3 clients.2.share=1 clients.3.share=1"),
                                             "clients.round_seconds= clients.seconds_per_sample=1 clients.power_w=3600 "
                                             "clients.1.name=south clients.1.grid_g_per_kwh=1 "
                                             "clients.2.name=ST._MARY clients.2.grid_g_per_kwh=10 "
                                             "clients.3.name=ZÜRICH clients.3.grid_g_per_kwh=100");
            scenario.training.seed = seed;
            Trace trace = estimateTrace(scenario);
            trace.data.clients = {{"Zürich"}, {"ward 1", "South"}, {"St Mary"}};
            trace.rounds.front().work = {
                {.client = 0, .samples = 1000}, {.client = 1, .samples = 2000}, {.client = 2, .samples = 3000}};
            QCOMPARE_NEARLY(account(trace, scenario, 1).total.totalGrams(), 100 + 2 + 30);
            QVERIFY(nameCautionsOf(trace, scenario).empty());

            scenario.deployment.clients[2].name = "Zurik";
            QCOMPARE_NEARLY(account(trace, scenario, 1).total.totalGrams(), 100 + 2 + 30);
            const std::vector<std::string> cautions = nameCautionsOf(trace, scenario);
            QVERIFY(cautions.size() == 2 && cautions[0].ends_with("Zürich.") && cautions[1].ends_with("Zurik."));
        }
    }
};

QTEST_APPLESS_MAIN(AccountingTest)
#include "accounting_test.moc"
