#include "models/catalogue/bundled_table.h"
#include "models/catalogue/catalogue.h"
#include "models/recovery/figure_changes.h"
#include "models/study/study_file.h"
#include "simulation/analysis/uncertainty.h"
#include "simulation/carbon/ledger.h"
#include "tests/support/carbon_fixtures.h"

using namespace fedprint;

class DeviceModelTest : public QObject
{
    Q_OBJECT

    /// One client for one round, with catalogue figures and no network.
    static Result resultOn(const std::string& hardware, const std::string& assignments)
    {
        Scenario scenario = withSettings({}, "training.source=estimate training.clients=1 training.participation=1 "
                                             "training.rounds=1 network.model=none server.pue=1 " +
                                                 assignments);
        scenario.deployment.clients[0].hardware = scenario.deployment.server.hardware = hardware;
        completeFigures(scenario);
        auto trace = std::make_shared<const Trace>(estimateTrace(scenario));
        return evaluate(std::move(scenario), std::move(trace));
    }

    static LedgerLine lineOf(const Result& result, Activity activity)
    {
        for (const LedgerLine& line : ledgerOf(*result.trace, result.scenario, result.rounds)) {
            if (line.charge.activity == activity)
                return line;
        }
        return {};
    }

    static double samplesPerSecond(const std::string& hardware, const std::string& assignments)
    {
        const Result result = resultOn(hardware, "estimate.samples_per_client=2560 " + assignments);
        return 2560 / lineOf(result, Activity::Training).charge.quantity;
    }

    static std::string cautionsOn(const std::string& hardware, const std::string& assignments)
    {
        return joined(cautionsOf(resultOn(hardware, assignments)), "\n");
    }

    static bool within(double factor, double one, double other) { return one < other * factor && other < one * factor; }

    const std::string m_resnet = "training.model=resnet50 training.dataset=imagenet training.batch_size=256 ";
    const std::string m_llama = "training.model=llama_8b training.sequence_length=2048 training.batch_size=2 ";

private Q_SLOTS:
    void givesTheFittingScriptsPredictions()
    {
        const TextTable measured = TextTable::read("tests/measurements/training.csv");
        const TextTable predicted = TextTable::read("tests/measurements/predictions.csv");
        QVERIFY(measured.rowCount() > 600 && measured.rowCount() == predicted.rowCount());
        for (std::size_t index = 0; index < measured.rowCount(); ++index) {
            const BundledRow row{measured, index};
            const Result result = resultOn(
                row.text("device"),
                fill("estimate.parameters=%1e6 estimate.flops_per_sample=%2e9 estimate.activations=%3e6 "
                     "estimate.layers=%4 training.batch_size=%5 estimate.samples_per_client=%5 clients.precision=%6 "
                     "clients.accelerators=%7 clients.data_loading=%8 training.sequence_length=%9 clients.host_w=0",
                     row.value("parameters_m"), row.value("training_gflop"), row.value("activations_m"),
                     row.text("layers"), row.text("batch"), row.text("precision"), row.text("units"),
                     row.text("loads_data"), row.text("language") == "1" ? "512" : ""));
            const Charge training = lineOf(result, Activity::Training).charge;
            const std::string name = row.text("device") + ", " + row.text("model");
            QVERIFY2(nearlyEqual(training.quantity / row.value("batch"), predicted.requiredNumber(index, 0), 1e-5),
                     name.c_str());
            QVERIFY2(nearlyEqual(training.rate / row.value("units"), predicted.requiredNumber(index, 1), 1e-5),
                     name.c_str());
        }
    }

    void agreesWithPublishedThroughputs()
    {
        const std::string a100 = "NVIDIA A100 SXM4 80 GB";
        QVERIFY(within(1.2, samplesPerSecond(a100, m_resnet), 938));
        QVERIFY(within(1.4, samplesPerSecond(a100, m_resnet + "clients.precision=fp16"), 2470));
        QVERIFY(within(1.3, 2048 * samplesPerSecond("RTX 4090", m_llama + "training.fine_tune=lora"), 3083));
        const auto onPi = [](const std::string& model) {
            return samplesPerSecond("Raspberry Pi 4",
                                    "training.dataset=imagenet training.batch_size=16 training.model=" + model);
        };
        QVERIFY(within(1.3, onPi("resnet18") / onPi("mobilenet_v2"), 1.4));
    }

    void theLedgerNamesTheBound()
    {
        const auto bound = [](const std::string& assignments) {
            const std::vector<LedgerInput> inputs = lineOf(resultOn("A100", assignments), Activity::Training).inputs;
            return std::ranges::find(inputs, "step_seconds", &LedgerInput::id)->figure.source;
        };
        QCOMPARE(bound(""), "Bound by the host");
        QCOMPARE(bound(m_resnet), "Bound by memory");
        QCOMPARE(bound(m_llama), "Bound by arithmetic");
    }

    void precisionFallsBackWithACaution()
    {
        QCOMPARE(samplesPerSecond("A100", m_resnet), samplesPerSecond("A100", m_resnet + "clients.precision=tf32"));
        QCOMPARE(samplesPerSecond("A100", m_llama), samplesPerSecond("A100", m_llama + "clients.precision=bf16"));
        QCOMPARE(samplesPerSecond("T4", m_llama), samplesPerSecond("T4", m_llama + "clients.precision=fp16"));
        QVERIFY(cautionsOn("GTX 1080", "clients.precision=bf16").find("timed in FP32") != std::string::npos);
        QVERIFY(cautionsOn("GTX 1080", "").find("timed in") == std::string::npos);
    }

    void powerFollowsLoadAndCountsTheHost()
    {
        const auto watts = [](const std::string& assignments, Activity activity = Activity::Training) {
            return lineOf(resultOn("A100", assignments), activity).charge.rate;
        };
        const double card = watts(m_resnet + "clients.host_w=0");
        QVERIFY(card > 340 && card < 400 && watts("clients.host_w=0") < 120);
        QCOMPARE_NEARLY(watts(m_resnet), card + 150);
        QCOMPARE_NEARLY(watts("clients.host_w=70", Activity::Overhead), 0.12 * 400 + 70);
        QCOMPARE_NEARLY(watts("clients.accelerators=4", Activity::Overhead), 4 * watts("", Activity::Overhead));
        QCOMPARE(watts("clients.power_w=333 clients.host_w=70 clients.accelerators=4"), 333);
        QCOMPARE(watts("clients.idle_power_w=44", Activity::Overhead), 44);
        QVERIFY(within(1.01, samplesPerSecond("A100", m_llama + "clients.accelerators=2"),
                       1.8 * samplesPerSecond("A100", m_llama)));

        const auto made = [&](const std::string& more) {
            return watts("accounting.boundary=lifecycle " + more, Activity::Manufacture);
        };
        QCOMPARE_NEARLY(made("clients.accelerators=4"), 4 * made(""));
        QVERIFY(made("clients.host_w=0") < made("") / 4);
    }

    void aServersHostSuitsItsCardAndRestsWhileItWaits()
    {
        const auto waiting = [](const char* card) {
            return lineOf(resultOn(card, ""), Activity::Overhead).charge.rate;
        };
        // Twelve idle vCPUs of 0.74 W, and memory at 0.392 W a GB.
        QCOMPARE_NEARLY(waiting("L4"), 0.12 * 72 + 12 * 0.74 + 48 * 0.392);
        QCOMPARE_NEARLY(waiting("A100"), 0.12 * 400 + 150 * (12 * 0.74 + 144 * 0.392) / (12 * 3.5 + 144 * 0.392));
    }

    void aPhoneTrainsAnLstmAboutAsFastAsWasMeasured()
    {
        // FLASH's mid-range phone takes 13.6 s for 100 × 80 characters in LEAF's LSTM of 0.8 million weights.
        const double measured = 100 * 80 * 6 * 0.8e6 / 13.6;
        const std::string keyboard = "training.model=keyboard_lstm";
        const char* phone = "Smartphone (mid-range)";
        QVERIFY(within(2, samplesPerSecond(phone, keyboard) * resultOn(phone, keyboard).trace->model.flopsPerSample,
                       measured));
    }

    void aRoundIsMoreThanTraining()
    {
        // Ten clients of 1,000 samples, half of whom train for 100 s; the model is 1 MB on a link of 1 MB/s.
        const std::string run =
            "training.clients=10 training.participation=0.5 training.rounds=3 estimate.samples_per_client=1000 "
            "estimate.parameters=250e3 estimate.flops_per_sample=3e6 clients.seconds_per_sample=0.1 "
            "clients.link_mbps=8 network.model=per_gb ";
        const Result own = resultOn("Raspberry Pi 5", run);
        QCOMPARE_NEARLY(own.footprint.durationSeconds, 3 * 102.0);

        const Result flower =
            resultOn("Raspberry Pi 5", run + "clients.round_overhead_s=20 accounting.client_evaluation=separate");
        const double testing = 250 * 0.1 / 3;
        QCOMPARE_NEARLY(flower.footprint.durationSeconds, 3 * (102 + 20 + 1 + testing));
        QCOMPARE_NEARLY(lineOf(flower, Activity::Transfer).charge.quantity,
                        2 * lineOf(own, Activity::Transfer).charge.quantity);
        QCOMPARE_NEARLY(lineOf(flower, Activity::Evaluation).charge.quantity, 3 * 10 * testing);
        QCOMPARE_NEARLY(lineOf(flower, Activity::Overhead).charge.quantity, 3 * 5 * 20.0);
        QCOMPARE_NEARLY(lineOf(flower, Activity::Waiting).charge.quantity, 3 * (5 * 2 + 10 * 1.0));
        QCOMPARE(flower.trace->request, own.trace->request);

        const auto kwh = [](const char* plan) {
            return resultOn("Jetson AGX Xavier", plan).footprint.total.totalKwh();
        };
        QVERIFY(kwh("training.rounds=10 training.local_epochs=5") < kwh("training.rounds=50"));
        QVERIFY(lineOf(resultOn("Raspberry Pi 5", ""), Activity::Evaluation).charge.quantity > 0);
    }

    void plansThatCannotRunAreFlagged()
    {
        const std::string full = cautionsOn("RTX 4090", m_llama + "estimate.samples_per_client=10");
        QVERIFY2(full.starts_with("The model does not fit in memory") &&
                     full.find("LoRA; 3 accelerators") != std::string::npos,
                 full.c_str());
        for (const char* fix : {"training.fine_tune=lora", "clients.accelerators=3", "clients.memory_gb=62"})
            QVERIFY2(cautionsOn("RTX 4090", m_llama + "estimate.samples_per_client=10 " + fix).find("not fit") ==
                         std::string::npos,
                     fix);

        const std::string batch = cautionsOn("T4", m_resnet);
        const int fits = std::stoi(batch.substr(batch.find("a batch size of ") + 16));
        QVERIFY(cautionsOn("T4", m_resnet + fill("training.batch_size=%1", fits)).find("not fit") == std::string::npos);
        QVERIFY(cautionsOn("T4", m_resnet + fill("training.batch_size=%1", fits + 1)).find("not fit") !=
                std::string::npos);

        const std::string tenDays = "clients.round_seconds=864000 scale.runs_per_year=";
        QVERIFY(cautionsOn("T4", tenDays + "52").find("At most 36 fit") != std::string::npos);
        QVERIFY(cautionsOn("T4", tenDays + "36").find("not fit") == std::string::npos);
    }

    void provincesWarnOfTheirBasis()
    {
        QVERIFY(cautionsOn("T4", "clients.location=Quebec").find("own power stations") != std::string::npos);
        QVERIFY(cautionsOn("T4", "clients.location=zone:CA-QC").find("own power stations") == std::string::npos);
    }

    void anOldStudyIsOfferedTheNewMethod()
    {
        Study study = loadStudy("tests/robustness/formats/version-1.fedprint");
        const std::vector<FigureChange> changes = figureChanges(study);
        for (const char* figure : {"bandwidth_gb_s", "host_w", "round_overhead_s"})
            QVERIFY2(std::ranges::count(changes, figure, &FigureChange::id) > 0, figure);
        const FigureEffect effect = figureEffects(study).front();
        QVERIFY(effect.storedGrams && effect.currentGrams && effect.storedGrams != effect.currentGrams);
        updateFigures(study);
        QVERIFY(figureChanges(study).empty());
    }

    void thePapersPresetsKeepTheirTotalsWhenUpdated()
    {
        for (const char* name : {"cifar-10", "fashion-mnist", "imagenet", "figure-1"}) {
            const Study study = loadStudy(QStringLiteral("resources/examples/qiu-%1.fedprint").arg(name));
            const std::vector<FigureEffect> effects = figureEffects(study);
            QVERIFY(!effects.empty());
            for (const FigureEffect& effect : effects)
                QCOMPARE_NEARLY(effect.currentGrams.value_or(-1), effect.storedGrams.value_or(-2));
        }
    }

    void ownTimingAndPowerGetNothingAdded()
    {
        const Result result = resultOn("A100", "estimate.samples_per_client=1000 clients.seconds_per_sample=0.01 "
                                               "clients.power_w=360 clients.idle_power_w=0 clients.pue=1 "
                                               "server.idle_power_w=0 clients.precision=fp16");
        QVERIFY(within(1.0001, result.footprint.total.totalKwh(), 10 * 360 / 3.6e6));
    }
};

QTEST_GUILESS_MAIN(DeviceModelTest)
#include "device_model_test.moc"
