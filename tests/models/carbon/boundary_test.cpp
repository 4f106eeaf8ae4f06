#include "models/carbon/cost.h"
#include "models/carbon/finding.h"
#include "models/carbon/mode_comparison.h"
#include "models/catalogue/catalogue.h"
#include "models/recovery/figure_changes.h"
#include "models/registry/chart_registry.h"
#include "models/registry/study_tables.h"
#include "models/study/study_file.h"
#include "simulation/analysis/fair_comparison.h"
#include "simulation/carbon/ledger.h"
#include "simulation/trace/model_facts.h"
#include "tests/support/carbon_fixtures.h"

#include <QTemporaryDir>
#include <set>

using namespace fedprint;

class BoundaryTest : public QObject
{
    Q_OBJECT

    static Study studyOf(const std::string& assignments)
    {
        Study study;
        addScenario(study, withSettings({}, "training.source=estimate " + assignments));
        completeFigures(study.scenarios[0]);
        return study;
    }

    static Footprint footprintOf(const std::string& assignments)
    {
        return evaluate(studyOf(assignments)).cases[0].footprint;
    }

    /// 100 GB from one site at 8 Mbit/s and 0.01 kWh/GB, then an hour of training.
    static Footprint pooled(const std::string& assignments)
    {
        return footprintOfEstimate(plainEstimate("training.mode=centralised network.model=per_gb "
                                                 "network.kwh_per_gb=0.01 network.raw_data_gb=100 " +
                                                 assignments));
    }

    static double spent(const Footprint& footprint, Expense expense)
    {
        return footprint.total.spent[static_cast<std::size_t>(expense)];
    }

private Q_SLOTS:
    void theSameWorkOnTheSameHardwareAndGridTies()
    {
        const std::array devices{"T4", "A100", "H100", "V100", "L4"};
        const std::array places{"DE", "FR", "PL", "aws:eu-north-1"};
        const std::array models{"lenet", "cnn", "resnet18"};
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 rng(seed);
            const auto pick = [&rng](const auto& from) { return from[rng() % from.size()]; };
            const int clients = pick(std::array{2, 5, 10, 20});
            const std::string device = pick(devices);
            const std::string place = pick(places);
            const std::string boundary = pick(std::array{"compute", "operational", "lifecycle"});
            // What only a federation does is set to nothing, which leaves the same work.
            Study study = studyOf(
                fill("clients.hardware=%1 server.hardware=%1 clients.location=%2 server.location=%2 ", device, place) +
                fill("training.clients=%1 training.participation=%2 training.rounds=%3 training.model=%4 ", clients,
                     1.0 / clients, clients * pick(std::array{1, 3, 7}), pick(models)) +
                "training.batch_size=50 network.model=none clients.link_mbps=1e7 clients.round_overhead_s=0 "
                "accounting.boundary=" +
                boundary);
            addModeComparison(study, 0, true);
            const Results results = evaluate(study);
            const Footprint& federated = results.cases[0].footprint;
            for (const Result& other : std::span(results.cases).subspan(1)) {
                const Bill& total = other.footprint.total;
                const double sites = federated.total.totalGrams() - federated.server.totalGrams();
                QVERIFY2(total.totalGrams() > 0 && nearlyEqual(sites, total.totalGrams(), 1e-3), other.problem.c_str());
                QVERIFY(nearlyEqual(federated.groups[0].knownCost(), total.knownCost(), 1e-3));
            }
        }
    }

    void pooledTrainingIsTestedAtTheFederationsInterval()
    {
        for (const auto& [settings, interval] :
             {std::pair("training.participation=0.1", 0.1), std::pair("training.participation=1", 1.0),
              std::pair("training.participation=0.5 training.local_epochs=5", 2.5),
              std::pair("training.participation=0.2 training.eval_every=2", 0.4)}) {
            Study study = studyOf(std::string("training.source=simulate training.rounds=20 ") + settings);
            addModeComparison(study, 0);
            const TrainingSpec spec = effectiveTraining(study.scenarios[1]);
            const double samples = localWork(spec, 60000, 1875, 1).samples * static_cast<double>(spec.evalEvery);
            QVERIFY2(nearlyEqual(samples, 60000 * interval, 0.005), settings);
        }
    }

    void anEstimateStatesTheExtraPassesAndThePooledMachine()
    {
        Study study = studyOf("training.model=resnet50 clients.hardware=A100 training.rounds=20");
        addModeComparison(study, 0);
        const Scenario& central = study.scenarios[1];
        QCOMPARE(central.deployment.server.hardware, "A100");
        QCOMPARE(central.training.batchSize, 5 * 32);
        QCOMPARE(central.estimate.extraPasses, 5);
        const auto training = [](const Scenario& one) {
            return footprintOfEstimate(one).total.gramsOf(Term::Training);
        };
        QCOMPARE_NEARLY(training(withSettings(central, "estimate.extra_passes=")), 5 * training(central));
        const Table table = studyTable("results").build(evaluate(study));
        QCOMPARE(table.columns.back(), "pooled_passes");
        QCOMPARE(table.rows[0].back(), Value());
        QCOMPARE(table.rows[1].back(), Value(20 * 0.5 / 5)); // Half the clients train in a round.

        Study chosen = studyOf("clients.hardware=A100");
        addModeComparison(chosen, 0, true);
        QCOMPARE(chosen.scenarios[1].deployment.server.hardware, Deployment().server.hardware);
    }

    void aSimulationIsTimedInLargerBatchesOnlyAsFarAsItsDataGrows()
    {
        for (const auto& [samples, batch] : {std::pair("", 32), std::pair("12000", 64), std::pair("1e6", 160)}) {
            Study study = studyOf(std::string("training.source=simulate scale.samples_per_client=") + samples);
            addModeComparison(study, 0, true);
            const Scenario& central = study.scenarios[1];
            QCOMPARE(central.training.batchSize, 32);
            QCOMPARE(central.deployment.scale.batchSize.value_or(32), batch);

            // It then takes as long as an estimate with that batch.
            const Scenario estimate = withSettings(central, "training.source=estimate");
            Trace trace = estimateTrace(estimate);
            trace.request.spec.source = Source::Simulate;
            QVERIFY(nearlyEqual(account(trace, central, central.training.rounds).total.gramsOf(Term::Training),
                                footprintOfEstimate(withSettings(estimate, fill("training.batch_size=%1", batch)))
                                    .total.gramsOf(Term::Training),
                                0.01));
        }
    }

    void whatIsPooledIsTheSamplesThatTrainingReads()
    {
        // Ten sites of 1,000 samples of 50 kB are 0.5 GB.
        const std::string sites = "training.mode=centralised clients.samples=1000 network.sample_kb=50 ";
        const Footprint all = footprintOf(sites);
        for (const auto& [more, share] :
             {std::pair("", 1.0), std::pair("clients.samples=3000", 3.0), std::pair("training.clients=20", 2.0),
              std::pair("scale.clients=40", 4.0), std::pair("estimate.extra_passes=5", 1.0),
              std::pair("estimate.extra_passes=40", 0.25),
              std::pair("training.rounds=1 training.round_share=0.6 estimate.extra_passes=5", 0.12),
              std::pair("estimate.extra_passes=40 network.raw_data_gb=0.5", 1.0)}) {
            const Footprint part = footprintOf(sites + more);
            QCOMPARE_NEARLY(part.uploadBytes, share * 0.5e9);
            QCOMPARE_NEARLY(part.total.gramsOf(Term::Server), share * all.total.gramsOf(Term::Server));
        }
    }

    void onlyAnotherSizeIsAnExtrapolation()
    {
        QVERIFY(!footprintOf("scale.runs_per_year=52 scale.tuning_runs=3").extrapolated);
        for (const char* size :
             {"clients=99", "clients_per_round=2", "samples_per_client=7", "parameters=1e9", "flops_per_sample=1e9"})
            QVERIFY2(footprintOf(std::string("scale.") + size).extrapolated, size);
    }

    void compressionThatSavesNothingSaysWhy()
    {
        const auto flagged = [](const std::string& model) {
            const Results results =
                evaluate(studyOf("training.compression=int8 clients.hardware=L4 training.model=resnet18 " + model));
            return !findingOf(results, 0).flags.filter("compression saves next to nothing").isEmpty();
        };
        QVERIFY(flagged("training.fine_tune=head estimate.samples_per_client=1e7"));
        QVERIFY(!flagged("estimate.samples_per_client=100"));
    }

    void rawDataIsUploadedOnceAndThenOnlyItsNewShare()
    {
        const auto network = [](const char* assignments) { return pooled(assignments).total.gramsOf(Term::Network); };
        QCOMPARE_NEARLY(network(""), 500.0);
        QCOMPARE_NEARLY(network("scale.runs_per_year=52 scale.tuning_runs=9"), 500.0);
        QCOMPARE_NEARLY(network("scale.runs_per_year=11 network.new_data_share=0.2"), 1500.0);
        QCOMPARE_NEARLY(network("scale.runs_per_year=0.5 network.new_data_share=0.2"), 250.0);
        QCOMPARE_NEARLY(pooled("scale.runs_per_year=2 scale.tuning_runs=3").total.gramsOf(Term::Training), 5 * 30.0);
    }

    void theUploadTakesTimeAndItsDataIsStoredAllYear()
    {
        const Footprint once = pooled("accounting.boundary=operational");
        QCOMPARE_NEARLY(once.durationSeconds, 3600 + 100'000.0);
        QCOMPARE_NEARLY(once.total.gramsOf(Term::Idle), 100'000 * 2 / 3.6e6 * 500);
        const double storage = 0.1 * 1.95 * 8766 / 1000 * 1.5 * 200;
        QCOMPARE_NEARLY(once.total.gramsOf(Term::Server), storage);
        QCOMPARE_NEARLY(pooled("accounting.boundary=operational scale.runs_per_year=52").total.gramsOf(Term::Server),
                        storage);
        QCOMPARE(pooled("").total.gramsOf(Term::Server), 0);
    }

    void theFinalModelCostsTheSameHoweverItWasTrained()
    {
        for (const char* fleet : {"training.clients=1000", "scale.clients=50000 scale.samples_per_client=90"}) {
            const auto added = [fleet](const std::string& mode) {
                const std::string plan = fleet + (" scale.runs_per_year=4 scale.tuning_runs=2 training.mode=" + mode);
                return footprintOf(plan + " accounting.final_broadcast=true").total.totalGrams() -
                       footprintOf(plan).total.totalGrams();
            };
            QVERIFY(added("federated") > 0 && nearlyEqual(added("federated"), added("centralised"), 1e-6));
        }
    }

    void aSmallServerCoordinatesInPlaceOfAGpu()
    {
        const auto server = [](const char* assignments) { return footprintOf(assignments).server.totalGrams(); };
        QCOMPARE_NEARLY(server("server.hardware=H100 server.accelerators=8"), server("server.hardware=T4"));
        QVERIFY(server("server.hardware=H100 accounting.small_coordinator=false") > 5 * server("server.hardware=H100"));
        QVERIFY(server("server.hardware=H100 server.power_w=900") > 5 * server("server.hardware=H100"));
    }

    void eachLinkHasItsEnergyAndTheRangeCoversTheMethod()
    {
        const auto network = [](const char* assignments) {
            return footprintOf(assignments).total.gramsOf(Term::Network);
        };
        QCOMPARE_NEARLY(network("clients.link=mobile"), network("") * 0.1 / 0.0065);
        QCOMPARE_NEARLY(network("clients.link=data_centre"), network("") * 0.001 / 0.0065);
        QCOMPARE_NEARLY(network("clients.link=mobile network.kwh_per_gb=0.0065"), network(""));

        std::vector<double> totals;
        std::vector<GramsRange> ranges;
        for (const char* method : {"", "network.model=link", "network.kwh_per_gb=0.059"}) {
            Study phones = loadStudy("example:million-phones");
            phones.scenarios = {withSettings(phones.scenarios[0], method)};
            const Results results = evaluate(phones);
            totals.push_back(meanGrams(results.outcomes[0]));
            ranges.push_back(rangeOf(results, results.outcomes[0]).value_or(OutcomeRange()).total);
        }
        QVERIFY(ranges[0].low < totals[1] && totals[2] < ranges[0].high && totals[0] < ranges[1].high);
    }

    void carbonAwareSelectionNeverEmitsMoreThanRandom()
    {
        int worseByTrainingAlone = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 rng(seed);
            std::string fleet = "training.clients=3000 training.participation=0.05 training.model=convnet2 "
                                "estimate.samples_per_client=100 accounting.client_evaluation=none ";
            for (int group = 1; group <= 3; ++group) {
                fleet += fill("clients.%1.power_w=%2 clients.%1.grid_g_per_kwh=%3 clients.%1.link=%4 ", group,
                              1 + rng() % 30, 30 + rng() % 800, rng() % 2 == 0 ? "fixed" : "mobile");
            }
            const auto grams = [&fleet](const char* more) { return footprintOf(fleet + more).total.totalGrams(); };
            QVERIFY(grams("training.selection=carbon_aware") <= grams("") * (1 + 1e-6));
            worseByTrainingAlone +=
                grams("training.selection=carbon_aware accounting.selection_weighs=training") > grams("") ? 1 : 0;
        }
        QVERIFY(worseByTrainingAlone > 0);
    }

    void pricesAreLookedUpConvertedAndOverridden()
    {
        const std::string hour = "training.mode=centralised training.rounds=1 server.round_seconds=3600 "
                                 "network.model=none network.upload_takes_time=false server.power_w=1000 server.pue=1 ";
        QCOMPARE_NEARLY(footprintOf(hour).total.cost().value_or(0), 0.2359);
        QCOMPARE_NEARLY(footprintOf(hour + "server.price_per_kwh=0.5").total.cost().value_or(0), 0.5);
        QCOMPARE_NEARLY(footprintOf(hour + "accounting.currency=GBP accounting.per_eur=2").total.knownCost(), 0.4718);
        const std::string cloud = hour + "server.location=aws:us-east-1 ";
        QCOMPARE_NEARLY(footprintOf(cloud + "accounting.currency=USD server.accelerators=2").total.knownCost(), 1.052);
        QCOMPARE_NEARLY(footprintOf(cloud).total.knownCost(), 0.526 / 1.0939);
        QCOMPARE_NEARLY(footprintOf(hour + "server.price_per_hour=3").total.knownCost(), 3.0);
        QCOMPARE_NEARLY(spent(footprintOf(cloud + "accounting.currency=USD network.raw_data_gb=100"), Expense::Storage),
                        100 * 12 * 0.023);

        // 20,000 GB a month: half at each of the first two tiers.
        const Footprint sent = footprintOf("server.location=aws:us-east-1 accounting.currency=USD training.rounds=12 "
                                           "estimate.parameters=1e9 training.clients=5000 training.participation=1");
        QCOMPARE_NEARLY(spent(sent, Expense::Egress), 240'000 * 0.0875);
    }

    void anUnknownPriceIsNotZero()
    {
        const Results results = evaluate(studyOf("clients.location=IN"));
        const Bill& total = results.cases[0].footprint.total;
        QVERIFY(!total.cost() && total.knownCost() > 0 && !meanCost(results, results.outcomes[0]));
        QVERIFY(costText(total, Currency::Eur).startsWith("at least"));
        QVERIFY(costWorkingOf(results.cases[0]).parts[0].parts[0].detail.contains("clients.1.price_per_kwh"));
        QVERIFY(buildChart("tradeoff-cost", results, {}).isEmpty());
        QVERIFY(footprintOf("clients.location=IN clients.price_per_kwh=0").total.cost());
        QVERIFY(
            !footprintOf("training.mode=centralised server.location=gcp:us-east4 server.hardware=V100").total.cost());
    }

    void aSpreadsheetRebuildsCarbonAndMoneyFromTheLedger()
    {
        const std::array places{"DE", "US-CA", "aws:eu-central-1", "azure:ukwest"};
        std::set<std::string> expenses;
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 rng(seed);
            const auto pick = [&rng](const auto& from) { return from[rng() % from.size()]; };
            const Results results = evaluate(studyOf(
                fill("clients.hardware=T4 clients.1.location=%1 clients.2.location=%2 server.location=%3 ",
                     pick(places), pick(places), pick(places)) +
                fill("training.mode=%1 accounting.boundary=%2 network.model=%3 accounting.currency=%4 ",
                     pick(std::array{"federated", "centralised", "local_only"}),
                     pick(std::array{"compute", "operational", "lifecycle"}),
                     pick(std::array{"none", "per_gb", "link"}), pick(std::array{"EUR", "USD", "JPY"})) +
                fill("scale.runs_per_year=%1 scale.tuning_runs=%2 network.new_data_share=0.3 accounting.start_hour=%3 "
                     "accounting.final_broadcast=true",
                     1 + rng() % 52, rng() % 9, rng() % 24)));
            const Table ledger = studyTable("ledger").build(results);
            double grams = 0;
            double cost = 0;
            for (const std::vector<Value>& row : ledger.rows) {
                const auto at = [&](const char* column) -> const Value& {
                    return row.at(
                        static_cast<std::size_t>(std::ranges::find(ledger.columns, column) - ledger.columns.begin()));
                };
                const auto number = [&](const char* column, double blank = 0) {
                    const auto* value = std::get_if<double>(&at(column));
                    return value != nullptr ? *value : blank;
                };
                grams += number("quantity") * number("rate") * number("pue") * number("runs") *
                         number("grid_g_per_kwh", 1) / (valueText(at("rate_unit")) == "W" ? 3.6e6 : 1);
                const double line =
                    number("cost_quantity") * number("price") * number("exchange_rate") * number("runs");
                QCOMPARE_NEARLY(line, number("cost", -1));
                cost += line;
                expenses.insert(valueText(at("expense")));
            }
            const Bill& total = results.cases[0].footprint.total;
            QVERIFY2(grams > 0, results.cases[0].problem.c_str());
            QCOMPARE_NEARLY(grams, total.totalGrams());
            QCOMPARE_NEARLY(cost, total.cost().value_or(-1));
        }
        QCOMPARE(expenses, (std::set<std::string>{"", "egress", "electricity", "rental", "storage"}));
    }

    void frozenWeightsReachEachClientOnceAYear()
    {
        const auto frozenCopies = [](const std::string& assignments) {
            const Result result = evaluate(studyOf("training.model=resnet18 training.fine_tune=head training.rounds=4 "
                                                   "scale.runs_per_year=12 " +
                                                   assignments))
                                      .cases[0];
            const Footprint& moved = result.footprint;
            const bool pooled = result.scenario.training.mode == Mode::Centralised;
            const double updates = pooled ? 12 * 10 * result.trace->model.bytes : moved.uploadBytes;
            return (moved.downloadBytes - updates) / result.trace->model.frozenBytes;
        };
        QCOMPARE_NEARLY(frozenCopies("training.participation=1"), 10);
        QCOMPARE_NEARLY(frozenCopies("training.participation=1 scale.tuning_runs=7"), 10);
        QCOMPARE_NEARLY(frozenCopies("training.participation=1 network.keeps_frozen=false"), 120);
        QCOMPARE_NEARLY(frozenCopies("training.clients=100 training.participation=0.01"),
                        100 * (1 - std::pow(0.99, 48)));
        QCOMPARE_NEARLY(frozenCopies("training.clients=100 training.participation=0.01 training.selection=round_robin"),
                        48);
        QCOMPARE_NEARLY(frozenCopies("training.mode=centralised accounting.final_broadcast=true"), 10);
    }

    void aPooledMachineOfOnesOwnIsNamedAsNotCounted()
    {
        const auto leftOutAt = [](const std::string& place) {
            return findingOf(evaluate(studyOf("training.mode=centralised server.location=" + place)), 0).leftOut;
        };
        QVERIFY(leftOutAt("FR").contains("buying the data centre's machine"));
        QVERIFY(!leftOutAt("aws:eu-central-1").contains("buying"));
    }

    void anotherInputSizeIsAnotherJobHoweverItIsTuned()
    {
        const auto resultOf = [](const std::string& assignments) {
            return evaluate(studyOf("training.model=resnet18 " + assignments)).cases[0];
        };
        const Result whole = resultOf("training.image_size=224");
        for (const std::string tuning : {" training.fine_tune=all", " training.fine_tune=head"}) {
            QCOMPARE(mismatchOf(whole, resultOf("training.image_size=224" + tuning)), Mismatch::None);
            QCOMPARE(mismatchOf(whole, resultOf("training.image_size=64" + tuning)), Mismatch::Model);
        }
    }

    void theScatterPlotShowsCost()
    {
        const Results results = evaluate(loadStudy("example:hospitals"));
        const auto plot = std::get<ScatterPlot>(buildChart("tradeoff-cost", results, {}).plot);
        QCOMPARE(plot.x.column, "cost_eur");
        QCOMPARE(plot.points.size(), results.outcomes.size());
        for (const ScatterPoint& point : plot.points)
            QCOMPARE(point.x, meanCost(results, results.outcomes[static_cast<std::size_t>(point.id)]).value_or(-1));
    }

    void anOldStudyKeepsItsMethodUntilItIsUpdated()
    {
        Study old = loadStudy("tests/robustness/formats/version-1.fedprint");
        old.scenarios = {withSettings(old.scenarios[0], "training.source=estimate training.mode=centralised "
                                                        "network.model=per_gb accounting.boundary=operational "
                                                        "scale.runs_per_year=52 network.storage_months=0")};
        old.scenarios[0].sweep.clear();
        old.baseline.reset();
        const QTemporaryDir folder;
        saveStudy(old, folder.filePath("kept.fedprint"));
        Study study = loadStudy(folder.filePath("kept.fedprint"));
        const Footprint before = evaluate(study).cases[0].footprint;
        QCOMPARE(before.total.gramsOf(Term::Server) + before.total.gramsOf(Term::Idle), 0);
        QCOMPARE(std::ranges::count(figureChanges(study), "network.new_data_share", &FigureChange::id), 1);

        setValue(study.scenarios[0], "network.range_factor", 2.0);
        updateFigures(study);
        QCOMPARE_NEARLY(52 * evaluate(study).cases[0].footprint.uploadBytes, before.uploadBytes);
        QCOMPARE(study.scenarios[0].deployment.network.rangeFactor, 2);
    }
};

QTEST_GUILESS_MAIN(BoundaryTest)
#include "boundary_test.moc"
