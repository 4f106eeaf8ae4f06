#include "models/base/format.h"
#include "models/carbon/advice_text.h"
#include "models/carbon/carbon_charts.h"
#include "models/carbon/mode_comparison.h"
#include "models/catalogue/catalogue.h"
#include "models/papers/qiu.h"
#include "models/registry/chart_registry.h"
#include "models/registry/study_tables.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/analysis/fair_comparison.h"
#include "simulation/analysis/reporting.h"
#include "simulation/analysis/what_if.h"
#include "simulation/base/table_reader.h"
#include "simulation/carbon/ledger.h"
#include "tests/support/carbon_fixtures.h"
#include "tests/support/sample_trace.h"

#include <QFile>

#include <set>

using namespace fedprint;

class DecisionsTest : public QObject
{
    Q_OBJECT

    static Study studyOf(std::vector<Scenario> scenarios)
    {
        Study study{.baseline = 0};
        for (Scenario& scenario : scenarios)
            addScenario(study, std::move(scenario));
        return study;
    }

    static Results pairOf(const std::string& both, const std::string& second)
    {
        return evaluate(
            studyOf({plainEstimate("name=Base " + both), plainEstimate("name=New " + both + ' ' + second)}));
    }

    /// An estimate on the catalogue's figures.
    static Scenario listedEstimate(const std::string& settings, const char* clients = "NVIDIA Tesla T4")
    {
        Scenario scenario;
        scenario.deployment.clients[0].hardware = clients;
        scenario = withSettings(scenario, "training.source=estimate " + settings);
        completeFigures(scenario);
        return scenario;
    }

    static std::vector<Saving> savingsOfFirst(const Study& study)
    {
        const Results results = evaluate(study);
        return savingsOf(results, results.outcomes[0], savingOptions());
    }

    static std::optional<Saving> savingThatSets(const Study& study, const std::string& key)
    {
        for (const Saving& saving : savingsOfFirst(study)) {
            if (saving.changes.front().key.ends_with(key))
                return saving;
        }
        return std::nullopt;
    }

    /// Typed into the study as the table gives it, each break-even names the other winner. Returns their keys.
    static std::set<std::string> verifyBreakEvens(const Study& study, std::size_t subject)
    {
        const Results results = evaluate(study);
        const std::size_t base = study.baseline.value_or(0);
        const bool lower = meanGrams(results.outcomes[subject]) < meanGrams(results.outcomes[base]);
        std::set<std::string> keys;
        for (const BreakEven& lever :
             breakEvensOf(results, results.outcomes[subject], results.outcomes[base], savingOptions())) {
            if (!lever.flips())
                continue;
            const auto resultsAt = [&](const Value& value) {
                Study changed = study;
                for (const auto& [index, untouched] :
                     {std::pair(subject, Side::Baseline), std::pair(base, Side::Subject)}) {
                    if (lever.side != untouched)
                        setValue(changed.scenarios[index], lever.key, parseValue(lever.key, valueText(value)));
                    completeFigures(changed.scenarios[index]);
                }
                return evaluate(changed);
            };
            const QString sentence = breakEvenSentence(results, subject, lever);
            const Results typed = resultsAt(lever.toType);
            const double gap = meanGrams(typed.outcomes[subject]) - meanGrams(typed.outcomes[base]);
            bool comesTrue =
                canNameWinner(typed, typed.outcomes[subject], typed.outcomes[base]) && gap != 0 && (gap < 0) != lower;
            // Device time jumps at the size from which a model is taken for a language model.
            if (lever.flipsAt && !lever.whole && !nearlyEqual(*lever.flipsAt, 1e9, 0.01)) {
                const Results tied = resultsAt(*lever.flipsAt);
                comesTrue =
                    comesTrue && nearlyEqual(meanGrams(tied.outcomes[subject]), meanGrams(tied.outcomes[base]), 1e-5);
            }
            if (const auto* number = std::get_if<double>(&lever.toType); number && lever.key != "scale.parameters")
                comesTrue = comesTrue && sentence.contains(formatNumber(*number, 12));
            if (!comesTrue)
                QTest::qFail(qPrintable(sentence), __FILE__, __LINE__);
            keys.insert(lever.key);
        }
        return keys;
    }

private Q_SLOTS:
    void aRangeFollowsItsInputs()
    {
        const Results results = pairOf({}, "clients.power_range_pct=50");
        const Ranges ranges = rangesOf(results);
        QCOMPARE(ranges[0].value_or(OutcomeRange()).total,
                 (GramsRange{meanGrams(results.outcomes[0]), meanGrams(results.outcomes[0])}));
        const GramsRange range = ranges[1].value_or(OutcomeRange()).total;
        QVERIFY(nearlyEqual(range.low, 5 * std::pow(0.5, 0.9), 0.03));
        QVERIFY(nearlyEqual(range.high, 5 * std::pow(1.5, 0.9), 0.03));
        QCOMPARE(rangesOf(results)[1].value_or(OutcomeRange()).total, range);
    }

    void sharedInputsMoveTogether()
    {
        const std::string unsure = "clients.power_range_pct=80 estimate.accuracy=0.9 training.rounds=100";
        QCOMPARE(
            findingOf(pairOf(unsure, "training.rounds=95 estimate.accuracy=0.892"), 1).text().simplified(),
            QStringLiteral("New emits less than Base (over 99% sure): 475 g against 500 g CO₂e in one run, 5% less, "
                           "with accuracy 0.8 points lower (accuracy typed in)"));
        const Finding likely =
            findingOf(pairOf(unsure + " scale.runs_per_year=2", "training.rounds=150 clients.hardware=Other"), 1);
        QVERIFY2(likely.sentence.startsWith("Base probably emits less than New (") &&
                     likely.sentence.simplified().contains("1 kg against 1.5 kg CO₂e a year, 33% less"),
                 qPrintable(likely.sentence));
        QVERIFY(likely.leftOut.contains("the network") && likely.leftOut.contains("inference"));
        const std::string slightlyMore = "clients.grid_g_per_kwh=502";
        QVERIFY(findingOf(pairOf({}, slightlyMore), 1).text().contains("about the same"));
        QVERIFY(findingOf(pairOf(unsure, slightlyMore + " clients.hardware=Other"), 1).text().startsWith("Either"));
        QVERIFY(findingOf(pairOf({}, "training.rounds=2"), 1).text().contains("at the figures given"));
        QVERIFY(findingOf(pairOf(unsure, {}), 1).text().contains("the same CO₂e"));
    }

    void comparesOnlyLikeWithLike()
    {
        for (const char* change : {"accounting.boundary=operational", "training.dataset=cifar-10"}) {
            const Finding finding = findingOf(pairOf({}, change), 1);
            QVERIFY(!finding.verdict);
            QVERIFY(finding.text().contains("not compared"));
        }
    }

    void namesNoWinnerForAnotherJobOrNoModel()
    {
        const std::map<std::string, QString> reasons{{"training.model=mlp", "different models"},
                                                     {"scale.parameters=1e9", "different models"},
                                                     {"estimate.flops_per_sample=1e12", "different models"},
                                                     {"estimate.samples_per_client=50", "different data"},
                                                     {"scale.clients=100", "different data"},
                                                     {"training.deadline_s=5", "no update arrives"}};
        for (const auto& [change, reason] : reasons) {
            Study study =
                studyOf({plainEstimate("estimate.accuracy=0.9"), plainEstimate("estimate.accuracy=0.9 " + change)});
            for (const std::size_t subject : {1, 0}) {
                study.baseline = 1 - subject;
                const Advice advice = adviceFor(evaluate(study), subject);
                const QString text = advice.finding.text();
                QVERIFY2(text.startsWith("No winner") && text.contains(reason) && !text.contains("less"),
                         qPrintable(text));
                QVERIFY(!advice.finding.verdict && advice.breakEvens.empty());
            }
        }
        QVERIFY(savingsOfFirst(studyOf({plainEstimate("training.deadline_s=5 scale.runs_per_year=4")})).empty());
        QVERIFY(findingOf(pairOf("training.model=distilbert", "training.fine_tune=lora"), 1).verdict);
        QVERIFY(findingOf(pairOf({}, "training.clients=6"), 1).verdict);
    }

    void saysWhenOnlyOneNetworkMethodGivesTheVerdict()
    {
        // 1,000 GB of raw data emit 3.25 kg by the GB, and 11 g by the router's time.
        const auto finding = [](const std::string& rounds) {
            const std::string network = "network.model=per_gb network.raw_data_gb=1000 clients.link_mbps=1000 ";
            return findingOf(evaluate(studyOf({plainEstimate(network + "training.mode=centralised"),
                                               plainEstimate(network + "training.rounds=" + rounds)})),
                             1);
        };
        QVERIFY(finding("100").text().contains("reverses if the network is counted by power × time"));
        QVERIFY(!finding("1").text().contains("reverses") && !finding("10000").text().contains("reverses"));
    }

    void flagsAVerdictThatRestsOnFewDrawsOfSites()
    {
        const auto flagged = [](const QStringList& settings, std::size_t rounds) {
            Scenario scenario;
            for (const QString& setting : settings)
                applyAssignments(scenario, {setting.toStdString()});
            completeFigures(scenario);
            Study study = studyOf({scenario, scenario});
            study.traces = {sampleTrace(scenario, std::vector(rounds, 0.9))};
            return findingOf(evaluate(study), 1).text().contains("repeat the training");
        };
        QVERIFY(flagged({"clients.2.location=PL"}, 3));
        QVERIFY(!flagged({"clients.2.location=PL"}, 50));
        QVERIFY(!flagged({"clients.2.location=PL", "training.clients=2"}, 3));
        QVERIFY(!flagged({"clients.2.location=PL", "training.selection=round_robin"}, 3));
        QVERIFY(!flagged({}, 3));
    }

    void aTinyTotalIsAShareOfOneCharge()
    {
        QVERIFY(equivalentSentence(0.124).contains("1% of a smartphone charge"));
        QVERIFY(equivalentSentence(124).contains("10 smartphone charges"));
    }

    void routineNotesAreNoWarnings()
    {
        Result result = pairOf({}, {}).cases.front();
        const QStringList cautions = warningsOf(result);
        QVERIFY(cautions.contains("The network is left out."));
        Trace trace = *result.trace;
        trace.notes = {"The data was split 70/30 by class: 1769 samples for training and 758 for testing.",
                       "Updates lost to drop-outs or the deadline: 3 of 20.",
                       "Differential privacy used a noise multiplier of 1.2183."};
        result.trace = std::make_shared<const Trace>(trace);
        QCOMPARE(warningsOf(result), QStringList(QString::fromStdString(trace.notes[1])) + cautions);
        QVERIFY(warningsOf(Result()).isEmpty());
    }

    void findsTheBreakEvenPue()
    {
        // 45 g federated, against 20 g for each unit of the data centre's PUE.
        const Study study = studyOf({plainEstimate("training.mode=centralised"), plainEstimate("training.rounds=9")});
        const std::vector<BreakEven> levers = adviceFor(evaluate(study), 1).breakEvens;
        const auto pue = std::ranges::find(levers, "server.pue", &BreakEven::key);
        QVERIFY(pue != levers.end() && nearlyEqual(pue->flipsAt.value_or(0), 2.25, 1e-6) && pue->flipsAbove);
        QCOMPARE(pue->toType, Value(2.26));
    }

    void everyBreakEvenComesTrueWhenTyped()
    {
        std::set<std::string> keys;
        for (unsigned seed = 0; seed < 24; ++seed) {
            std::mt19937 rng(seed);
            const auto among = [&rng](std::vector<const char*> choices) { return choices[rng() % choices.size()]; };
            const std::string both =
                fill("training.model=%1 training.clients=%2 estimate.samples_per_client=%3 scale.runs_per_year=%4 "
                     "network.raw_data_gb=%5 network.model=%6 clients.location=%7 server.location=%8 "
                     "accounting.boundary=%9 ",
                     among({"resnet18", "resnet50"}), among({"8", "20"}), among({"5000", "50000"}),
                     among({"1", "12", "52"}), among({"20", "300", "3000"}), among({"per_gb", "per_gb", "link"}),
                     among({"FR", "DE", "PL"}), among({"DE", "aws:eu-central-1"}), among({"operational", "lifecycle"}));
            const std::string federated =
                fill("training.rounds=%1 training.deadline_s=%2", among({"10", "30", "90"}), among({"", "", "2000"}));
            keys.merge(verifyBreakEvens(studyOf({listedEstimate(both + "training.mode=centralised training.rounds=10"),
                                                 listedEstimate(both + federated)}),
                                        1));
        }
        for (const char* key : {"server.hardware", "clients.hardware", "server.power_w", "scale.runs_per_year",
                                "network.new_data_share", "scale.clients_per_round", "network.kwh_per_gb"})
            QVERIFY2(keys.contains(key), key);
    }

    void aBreakEvenStartsFromTheSitesThatDoTheWork()
    {
        // The second site has nine tenths of the samples, so the plain mean of the two rates is far too low.
        for (const std::string rate : {"grid_g_per_kwh", "power_w"}) {
            const std::string sites = fill("training.clients=2 clients.samples=100 clients.2.samples=900 "
                                           "clients.%1=100 clients.2.%1=700 clients.round_overhead_s=0 "
                                           "network.model=none accounting.boundary=compute ",
                                           rate);
            const Study study = studyOf({listedEstimate(sites + "training.mode=centralised"), listedEstimate(sites)});
            const Results results = evaluate(study);
            const std::vector<BreakEven> levers = adviceFor(results, 1).breakEvens;
            const auto lever = std::ranges::find(levers, "clients." + rate, &BreakEven::key);
            QVERIFY2(lever != levers.end() && nearlyEqual(lever->now, 640, 0.02), rate.c_str());

            const Results alike = evaluate(
                studyOf({withSettings(study.scenarios[1], fill("clients.%1=%2 clients.2.%1=%2", rate, lever->now))}));
            QVERIFY(nearlyEqual(meanGrams(alike.outcomes[0]), meanGrams(results.outcomes[1]), 1e-9));
        }
    }

    void makingTheGroupsAlikeIsNoBreakEven()
    {
        const std::string fleet =
            "training.clients=100 training.participation=0.1 clients.location=FR clients.2.location=PL ";
        const Results results = evaluate(studyOf(
            {listedEstimate(fleet), listedEstimate(fleet + "training.selection=carbon_aware training.rounds=11")}));
        QVERIFY(meanGrams(results.outcomes[1]) < meanGrams(results.outcomes[0]));
        QCOMPARE(std::ranges::count(adviceFor(results, 1).breakEvens, "clients.grid_g_per_kwh", &BreakEven::key), 0);
    }

    void theTornadoRanksByTheDifference()
    {
        // The clients' grid moves each total most, but nearly alike; only New has an uncertain power.
        const Results results =
            pairOf("clients.grid_range_pct=40 training.rounds=100", "training.rounds=95 clients.power_range_pct=10");
        const Advice advice = adviceFor(results, 1);
        QCOMPARE(swingsOf(results, results.outcomes[1]).front().id, "grid_g_per_kwh");
        QCOMPARE(advice.swings.front().id, "power_w");
        QCOMPARE_NEARLY(advice.swings.front().differenceAtHigh.value_or(0), 475 * 1.1 - 500);
        QCOMPARE_NEARLY(advice.swings.back().differenceAtLow.value_or(0), -25 * 0.6);
        QVERIFY(hingeSentence(advice.finding, advice.swings).contains("worth measuring"));
        const TextTable csv = TextTable::parse(csvOf(studyTable("findings").build(results)).toStdString(), "findings");
        QCOMPARE(csv.text(1, csv.column({"hinges_on"})), "power_w");

        const Results baselineUnsure =
            pairOf("clients.power_range_pct=10", "clients.power_range_pct= training.rounds=2");
        QCOMPARE(adviceFor(baselineUnsure, 1).swings.front().id, "power_w");
    }

    void theStakeIsGivenInCarbonAndMoney()
    {
        const auto stake = [](const std::string& both) {
            const Results results = pairOf("scale.runs_per_year=100 " + both, "training.rounds=3");
            return stakeSentence(results, 1, findingOf(results, 1)).simplified();
        };
        const QString small = stake("clients.price_per_kwh=0.5");
        QVERIFY2(small.contains("The gap is 1 kg") && small.contains("New costs 1.5 EUR a year") &&
                     small.contains("decide on privacy"),
                 qPrintable(small));
        QVERIFY(stake("clients.price_per_hour=10").contains("decide on cost"));
        QVERIFY(stake("clients.location=Nowhere").contains("unknown"));
        QVERIFY(!stake("clients.price_per_kwh=0.5 clients.power_w=10000").contains("decide on"));
    }

    void theTornadoRanksInputs()
    {
        const Results results =
            pairOf({}, "clients.power_range_pct=10 clients.grid_range_pct=40 server.power_range_pct=90");
        const std::vector<Swing> swings = swingsOf(results, results.outcomes[1]);
        QCOMPARE(swings.size(), 2U);
        QCOMPARE(swings[0].id, "grid_g_per_kwh");
        QCOMPARE_NEARLY(swings[0].gramsAtLow, 3.0);
        QCOMPARE_NEARLY(swings[1].gramsAtHigh, 5.5);
    }

    void findsTheBestStartTime()
    {
        Scenario scenario = plainEstimate("clients.location=FR");
        QVERIFY(!adviceFor(evaluate(studyOf({scenario})), 0).startTimes);
        scenario.deployment.clients[0].hourlyGPerKwh.assign(24, 500);
        scenario.deployment.clients[0].hourlyGPerKwh[13] = 100;
        QCOMPARE(adviceFor(evaluate(studyOf({scenario})), 0).startTimes.value_or(StartTimes()).best, 13U);
    }

    void reportsSciAndAModelCard()
    {
        const Results results =
            pairOf({}, "training.mode=centralised server.embodied_kg=876.6 server.lifetime_years=1 "
                       "scale.runs_per_year=12 accounting.sci_unit=patient accounting.sci_units_per_run=10");
        const Sci sci = sciOf(results.cases[1]);
        QCOMPARE_NEARLY(sci.energyKwh, 0.15);
        QCOMPARE_NEARLY(sci.gramsPerUnit(), (30 + 100) / 10.0);

        Result large = pairOf({}, "training.rounds=8220").cases[1];
        large.scenario.deployment.clients[0].hardware = "a \"b\"\nc: d";
        const std::vector<std::string> lines = split(modelCardBlock(large), '\n');
        QCOMPARE(lines[0], "co2_eq_emissions:");
        QCOMPARE_NEARLY(parseNumber(lines[1].substr(13)).value_or(0), 41100.0);
        QVERIFY(lines[5].find(R"(1 x a \"b\" c: d)") != std::string::npos);
        QVERIFY(modelCardBlock(pairOf({}, "clients.round_seconds=0.001").cases[1]).find("emissions: 0.00000138") !=
                std::string::npos);
    }

    void comparesModesOnce()
    {
        Study study = studyOf({plainEstimate(
            "training.clients=10 training.participation=0.5 training.rounds=20 training.local_epochs=2")});
        const std::vector<std::string> names = addModeComparison(study, 0);
        QCOMPARE(study.baseline, 1U);
        QCOMPARE(study.scenarios[1].training.rounds, 20);
        QCOMPARE(study.scenarios[2].training.mode, Mode::LocalOnly);
        QVERIFY(!readAtEqualQuality(study, names));
        QCOMPARE(addModeComparison(study, 0), names);
        QCOMPARE(study.scenarios.size(), 3U);
    }

    void eightHospitalsAgainstOneCloudRegion()
    {
        const Study study = loadStudy("example:hospitals");
        const Results results = evaluate(study);
        const Scenario& federated = study.scenarios[0];
        std::set<std::string> countries;
        for (const Site& site : federated.deployment.clients)
            countries.insert(site.location);
        QCOMPARE(federated.deployment.clients.size(), 8U);
        QCOMPARE(countries.size(), 5U);
        QCOMPARE(study.scenarios[1].deployment.accounting.targetAccuracy,
                 federated.deployment.accounting.targetAccuracy);
        QCOMPARE(results.outcomes[0].status, Status::Ok);
        QCOMPARE(results.outcomes[1].status, Status::Ok);

        const Advice advice = adviceFor(results, 0);
        QVERIFY(advice.finding.verdict);
        QVERIFY(advice.finding.text().contains("to reach") && advice.finding.text().contains("extrapolated"));
        const GramsRange range = advice.range.value_or(OutcomeRange()).total;
        QVERIFY(range.low < meanGrams(results.outcomes[0]) && meanGrams(results.outcomes[0]) < range.high);
        QVERIFY(std::ranges::count(advice.swings, "seed", &Swing::id) == 2); // Its own and the baseline's.
        QVERIFY(!verifyBreakEvens(study, 0).empty());
        QVERIFY(findingOf(results, 2).sentence.startsWith("Each hospital alone misses the"));
    }

    void aMillionPhonesRetrainedWeekly()
    {
        Study study = loadStudy("example:million-phones");
        const Result year = evaluate(study).cases[0];
        QCOMPARE(year.scenario.training.clients, 1'000'000);
        QVERIFY(!year.footprint.extrapolated && year.footprint.wastedGrams > 0);
        QVERIFY(year.footprint.durationSeconds < 7 * 24 * 3600);
        study.scenarios[0].deployment.scale.runsPerYear = 1;
        QCOMPARE_NEARLY(year.footprint.total.totalGrams(), 52 * evaluate(study).cases[0].footprint.total.totalGrams());
    }

    void everySavingIsWhatApplyingItGives()
    {
        for (const char* example : {"example:hospitals", "example:million-phones", "example:qiu-imagenet"}) {
            const Study study = loadStudy(example);
            const Results results = evaluate(study);
            for (const std::size_t outcome : {0, 1}) {
                const std::vector<Saving> savings = adviceFor(results, outcome).savings;
                QVERIFY(std::ranges::is_sorted(savings, std::greater(), &Saving::grams));
                for (const Saving& saving : savings) {
                    Study tried = study;
                    addScenario(tried, withSaving(study, results.outcomes[outcome], saving));
                    const Results after = evaluate(tried);
                    QCOMPARE(saving.retrains, !after.outcomes.back().grams);
                    QCOMPARE(saving.quality == QualityEvidence::Unknown, !saving.scoreChange);
                    QVERIFY(saving.label.find("wind") == std::string::npos &&
                            saving.label.find("Smartphone") == std::string::npos);
                    if (saving.retrains)
                        continue;
                    QCOMPARE_NEARLY(meanGrams(after.outcomes.back()) + saving.grams,
                                    meanGrams(results.outcomes[outcome]));
                    if (saving.cost)
                        QCOMPARE_NEARLY(meanCost(after, after.outcomes.back()).value_or(0) + *saving.cost,
                                        meanCost(results, results.outcomes[outcome]).value_or(0));
                }
            }
        }
    }

    void anEstimatesLeversLeaveItsQualityUnknown()
    {
        const Study study = studyOf({listedEstimate("training.model=vit_b_16 training.dataset=cifar-10 "
                                                    "training.rounds=40 estimate.accuracy=0.9")});
        for (const char* key : {"compression", "participation", "local_epochs", "precision", "fine_tune"}) {
            const std::optional<Saving> saving = savingThatSets(study, key);
            QVERIFY2(saving && saving->quality == QualityEvidence::Unknown && !saving->accuracyChange, key);
            Study tried = study;
            addScenario(tried, withSaving(study, evaluate(study).outcomes[0], *saving));
            QVERIFY2(!evaluate(tried).outcomes[1].score, key);
        }
        const Study masked = studyOf({listedEstimate("training.secure_aggregation=true")});
        QVERIFY(!savingThatSets(masked, "compression") && !savingThatSets(masked, "fine_tune"));
    }

    void aLeverIsMeasuredOnceTheStudyHoldsItsRun()
    {
        for (const char* source : {"simulate", "estimate"}) {
            Study study = studyOf({listedEstimate(std::string("training.source=") + source)});
            const bool simulated = study.scenarios[0].training.source == Source::Simulate;
            if (simulated)
                study.traces = {sampleTrace(study.scenarios[0], std::vector(10, 0.9))};
            const Saving unknown = savingThatSets(study, "participation").value_or(Saving());
            QVERIFY(unknown.experiment && unknown.retrains == simulated && !unknown.scoreChange);

            const Outcome outcome = evaluate(study).outcomes[0];
            const std::vector<std::size_t> added = addExperiment(study, outcome, unknown);
            QCOMPARE(addExperiment(study, outcome, unknown), added);
            if (!simulated)
                study.traces = {sampleTrace(study.scenarios[added.front()], std::vector(10, 0.9))};
            study.traces.push_back(sampleTrace(study.scenarios[added.back()], std::vector(5, 0.88)));
            const Saving known = savingThatSets(study, "participation").value_or(Saving());
            QCOMPARE(known.quality, simulated ? QualityEvidence::Measured : QualityEvidence::Trial);
            QCOMPARE_NEARLY(known.scoreChange.value_or(0), -0.02);
            QVERIFY(!known.experiment &&
                    savingSentence(evaluate(study), 0, known).simplified().contains("falls by 2 points"));
        }
    }

    void aPurchaseIsAdvisedOnlyIfItPaysBack()
    {
        const auto swap = [](const std::string& settings) {
            return savingThatSets(
                studyOf({listedEstimate("training.mode=centralised training.model=resnet50 "
                                        "training.dataset=imagenet server.location=PL server.hardware=V100 " +
                                        settings)}),
                "hardware");
        };
        QVERIFY(!swap("training.rounds=1"));
        const Saving bought = swap("training.rounds=90 scale.runs_per_year=12").value_or(Saving());
        const Purchase purchase = bought.purchase.value_or(Purchase());
        QVERIFY(purchase.grams > 0);
        QCOMPARE_NEARLY(purchase.paybackYears, purchase.grams / bought.grams);
        const std::optional<Saving> rented = swap("training.rounds=1 server.location=aws:us-east-1");
        QVERIFY(rented && !rented->purchase);
    }

    void nobodyIsToldToStopAtAUselessModel()
    {
        for (const auto& [accuracy, advised] :
             {std::pair(0.042, false), std::pair(0.55, false), std::pair(0.9, true)}) {
            Study study = studyOf({listedEstimate("training.source=simulate")});
            study.traces = {sampleTrace(study.scenarios[0], std::vector(10, accuracy))};
            QCOMPARE(savingThatSets(study, "stop_at").has_value(), advised);
        }
    }

    void theExportedLedgerAddsUp()
    {
        const Results results = evaluate(loadStudy("example:million-phones"));
        double total = 0;
        for (const Result& result : results.cases)
            total += result.footprint.total.totalGrams();
        for (const char* name : {"ledger", "bills"}) {
            const TextTable csv = TextTable::parse(csvOf(studyTable(name).build(results)).toStdString(), name);
            double sum = 0;
            for (std::size_t row = 0; row < csv.rowCount(); ++row)
                sum += csv.requiredNumber(row, csv.column({"co2e_g"}));
            QCOMPARE_NEARLY(sum, total);
        }
    }

    void tablesAndChartsTakeAnyResult()
    {
        const Results results =
            evaluate(studyOf({Scenario(), plainEstimate("clients.hardware=Zorg clients.power_w="),
                              plainEstimate("clients.grid_g_per_kwh=0"), plainEstimate("training.dropout=0.99")}));
        for (const StudyTable& kind : studyTables()) {
            const Table table = kind.build(results);
            for (const std::vector<Value>& row : table.rows)
                QCOMPARE(row.size(), table.columns.size());
            QVERIFY2(!csvOf(table).contains(",nan") && !csvOf(table).contains("-nan"), kind.name.c_str());
        }
        for (std::size_t outcome = 0; outcome < results.outcomes.size(); ++outcome) {
            QVERIFY(!findingOf(results, outcome).text().isEmpty());
            QCOMPARE(buildChart("sites", results, {.outcome = outcome}).isEmpty(), outcome < 2);
            for (const char* name : {"footprint", "tornado", "savings", "start-time"})
                QVERIFY(!buildChart(name, results, {.outcome = outcome}).title.contains("nan"));
        }
    }

    void reproducesQiu()
    {
        const TextTable table = TextTable::parse(csvOf(qiuReproduction()).toStdString(), "qiu");
        QCOMPARE(table.rowCount(), 127U);
        std::vector<double> misprints;
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            if (table.text(row, table.column({"agrees"})) == "false")
                misprints.push_back(table.requiredNumber(row, table.column({"published_g"})));
        }
        QCOMPARE(misprints, (std::vector<double>{2290, 1500, 70.3}));
    }

    void theNetworkTermOverturnsQiusConclusion()
    {
        Study study = loadStudy("example:qiu-cifar-10");
        const auto gramsOf = [&study](const char* name) {
            const Results results = evaluate(study);
            return results.cases
                .at(static_cast<std::size_t>(std::ranges::find(study.scenarios, name, &Scenario::name) -
                                             study.scenarios.begin()))
                .footprint.total.totalGrams();
        };
        QVERIFY(citesQiu(study) && !countsQiuNetwork(study));
        QVERIFY(nearlyEqual(gramsOf("IID, 1 epoch (China)"), 11.13, 0.001));
        QVERIFY(gramsOf("IID, 1 epoch (China)") < gramsOf("K80, PUE 1.67 (China)"));
        setQiuNetwork(study, true);
        QVERIFY(nearlyEqual(gramsOf("IID, 1 epoch (China)"), 17'000, 0.05));
        QVERIFY(gramsOf("IID, 1 epoch (China)") > 20 * gramsOf("K80, PUE 1.67 (China)"));
    }

    void shippedQiuStudiesAreThePapers()
    {
        for (const auto& [name, study] : qiuStudies()) {
            const Results made = evaluate(study);
            const Results shipped = evaluate(loadStudy("example:" + name));
            QCOMPARE(shipped.cases.size(), made.cases.size());
            for (std::size_t index = 0; index < made.cases.size(); ++index) {
                QCOMPARE(shipped.cases[index].scenario.training.source, Source::Published);
                QCOMPARE_NEARLY(shipped.cases[index].footprint.total.totalGrams(),
                                made.cases[index].footprint.total.totalGrams());
            }
        }
    }

    /// From the settings that scripts rely on, with nothing taken from the catalogue.
    void estimatesGiveQiusEquation()
    {
        QFile file(":/papers/qiu.csv");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const TextTable cells = TextTable::parse(file.readAll().toStdString(), "qiu.csv");
        for (std::size_t row = 0; row < cells.rowCount(); ++row) {
            const auto number = [&](const char* name) { return cells.number(row, cells.column({name})).value_or(1); };
            const bool centralised = number("pue") != 1;
            const double watts = centralised ? 253 : 10;
            const Scenario scenario = withSettings(
                {}, fill("training.source=estimate accounting.boundary=compute network.model=none training.mode=%1 "
                         "training.rounds=%2 training.participation=%3 %4.round_seconds=%5 %4.power_w=%6 %4.pue=%7 "
                         "%4.grid_g_per_kwh=547.1",
                         centralised ? "centralised" : "federated", number("rounds"), number("clients_per_round") / 10,
                         centralised ? "server" : "clients", number("round_seconds"), watts, number("pue")));
            QCOMPARE_NEARLY(meanGrams(evaluate(studyOf({scenario})).outcomes[0]),
                            number("rounds") * number("clients_per_round") * number("round_seconds") * watts *
                                number("pue") * 547.1 / 3.6e6);
        }
    }
};

QTEST_GUILESS_MAIN(DecisionsTest)
#include "decisions_test.moc"
