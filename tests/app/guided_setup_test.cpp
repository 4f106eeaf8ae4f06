#include "models/base/application.h"
#include "models/base/files.h"
#include "models/base/format.h"
#include "models/carbon/finding.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "tests/support/exported_files.h"
#include "tests/support/window_driver.h"
#include "widgets/shell/main_window.h"
#include "widgets/start/guided_setup.h"
#include "widgets/start/start_page.h"
#include "widgets/style/theme.h"

#include <QClipboard>
#include <QLabel>
#include <QListView>
#include <QSettings>
#include <QTemporaryDir>
#include <QToolBar>
#include <array>

#include <cmath>
#include <functional>
#include <memory>

using namespace fedprint;

class GuidedSetupTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 200000;
    static constexpr int mostActions = 25;

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;
    int m_actions = 0; ///< The user's clicks and entries since the launch.

    void launch()
    {
        m_window.reset();
        m_document = std::make_unique<StudyDocument>();
        m_window = std::make_unique<MainWindow>(*m_document);
        QVERIFY(m_window->open(studyToResume()));
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1366, 740);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        m_actions = 0;
    }

    void click(const QWidget& dialog, const QString& button)
    {
        ++m_actions;
        clickButton(dialog, button);
    }

    void enter(const QWidget& dialog, const QString& key, const QString& text)
    {
        ++m_actions;
        typeInto(dialog, key, text);
    }

    void clickRow(const QWidget& window, const QString& name, int row)
    {
        ++m_actions;
        auto* list = shownChild<QListView>(window, name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    void clickTool(const QString& name)
    {
        ++m_actions;
        auto* action = m_window->findChild<QAction*>(name);
        for (const QToolBar* bar : m_window->findChildren<QToolBar*>())
            if (QWidget* button = bar->widgetForAction(action); button && button->isVisible())
                return QTest::mouseClick(button, Qt::LeftButton);
        QFAIL(qPrintable(name + " is not on the tool bar"));
    }

    void setUp(const std::function<void(GuidedSetup&)>& answer)
    {
        whenDialogOpens<GuidedSetup>([&answer](GuidedSetup& setup) {
            if (QTest::qWaitForWindowActive(&setup))
                answer(setup);
            if (setup.isVisible() && !QTest::currentTestFailed())
                QTest::qFail(qPrintable(shownChild<QLabel>(setup, "estimate")->text()), __FILE__, __LINE__);
            if (setup.isVisible())
                setup.reject();
        });
        clickTool("guidedSetup");
    }

    void finish(GuidedSetup& setup)
    {
        for (int step = shownChild<QTabBar>(setup, "steps")->currentIndex(); step < 4; ++step)
            click(setup, "Next");
        click(setup, "Show the Answer");
    }

    /// Checks both totals, in kg, against those worked out by hand, and that the PDF states them with the workload.
    void exportWithinTheActions(double federatedKg, double pooledKg, const QStringList& workload)
    {
        const QString path = m_folder->filePath("board.pdf");
        answerFileDialog(path);
        m_actions += 2; // The name, and Save.
        clickTool("exportReport");
        QVERIFY(!QTest::currentTestFailed());
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(path), patience);
        const double federatedGrams = federated().footprint.total.totalGrams();
        const double pooledGrams = pooled().footprint.total.totalGrams();
        QVERIFY2(near(federatedGrams, 1000 * federatedKg), qPrintable(formatMass(federatedGrams)));
        QVERIFY2(near(pooledGrams, 1000 * pooledKg), qPrintable(formatMass(pooledGrams)));
        const QString text = pdfTextIn(path);
        const QString totals =
            QString("%1 against %2 CO₂e a year").arg(formatMass(pooledGrams), formatMass(federatedGrams)).simplified();
        for (const QString& expected : workload + QStringList{"Pooled emits less than Federated", totals})
            QVERIFY2(text.contains(expected), qPrintable(expected));
        QVERIFY(!text.contains("extrapolated") && !text.contains("unequal work"));
        const Finding finding = findingOf(m_document->results(), m_document->selectedOutcome());
        qInfo("%d clicks and entries: %s", m_actions, qUtf8Printable(finding.text()));
        QVERIFY(m_actions <= mostActions);
        QVERIFY(finding.verdict);
        QVERIFY(m_document->runs().runs().empty());
    }

    const Result& federated() const { return m_document->results().cases.at(0); }
    const Result& pooled() const { return m_document->results().cases.at(1); }

    static double kwh(double watts, double seconds) { return watts * seconds / 3.6e6; }
    static bool near(double value, double expected) { return std::abs(value / expected - 1) < 0.01; }

private Q_SLOTS:
    void initTestCase()
    {
        setUpApplication();
        applyTheme(Theme::Light);
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    }

    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>();
        qputenv("XDG_CACHE_HOME", m_folder->filePath("cache").toUtf8());
        launch();
    }

    void cleanup()
    {
        m_window.reset();
        m_document.reset();
    }

    void twelveHospitalsReachAPdf()
    {
        QString table = "Hospital\tCountry\tScans\n";
        const QStringList countries{"Germany", "France", "Poland", "Sweden"};
        for (int site = 0; site < 12; ++site)
            table += QString("Hospital %1\t%2\t%3\n").arg(site + 1).arg(countries[site % 4]).arg(5000 * (site + 1));
        QGuiApplication::clipboard()->setText(table);
        ++m_actions; // Copying it.
        setUp([this](GuidedSetup& setup) {
            enter(setup, "training.model", "ResNet-50");
            enter(setup, "network.sample_kb", "1000");
            click(setup, "Next");
            click(setup, "Paste a Table");
            click(setup, "Next");
            enter(setup, "server.location", "Germany");
            click(setup, "Next");
            enter(setup, "scale.runs_per_year", "12");
            enter(setup, "network.new_data_share", "5");
            finish(setup);
        });
        QCOMPARE(m_document->results().cases.size(), 2U);
        const std::vector<Site>& sites = federated().scenario.deployment.clients;
        QCOMPARE(sites.size(), 12U);
        QCOMPARE(federated().scenario.figures.locations.at(sites[11].location)->name, "Sweden");
        QCOMPARE(sites[11].samples, 60000);
        QCOMPARE(federated().trace->data.trainSamples, 390000.0);
        // Twelve runs of 50 rounds, in which each hospital uploads 25.6 million parameters of 4 bytes.
        QVERIFY(near(federated().footprint.uploadBytes, 12 * 50 * 12 * 25.6e6 * 4));
        // 390,000 scans of 1 MB once, and a twentieth of them for each later run.
        QVERIFY(near(pooled().footprint.uploadBytes, 390e9 * (1 + 11 * 0.05)));

        // An L4 machine trains on 161 scans a second at 131 W and tests for a twelfth as long again. It waits at 36.3 W
        // for the largest site, whose round takes 408.5 s. The coordinator draws 9.2 W.
        const double run = 50 * 408.5;
        double federatedKg = 12 * kwh(9.2, run) * 1.56 * 0.330;
        // An A100 machine makes ten passes at 960 scans a second and 537 W. Storage draws 1.95 W a TB all year.
        double pooledKg = (12 * kwh(537, 10 * 390000 / 960.0) + kwh(0.39 * 1.95, 8766 * 3600)) * 1.56 * 0.330;
        const std::array kgPerKwh{0.330, 0.0414, 0.589, 0.0353};
        for (std::size_t site = 0; site < 12; ++site) {
            const double scans = 5000.0 * static_cast<double>(site + 1);
            const double busy = 50 * scans / 161 * 13 / 12;
            const double machine = (kwh(131, busy) + kwh(36.3, run - busy)) * 1.56;
            federatedKg += 12 * (machine + 50 * 2 * 0.1024 * 0.0065) * kgPerKwh.at(site % 4);
            pooledKg += scans / 1000 * 1.55 * 0.0065 * kgPerKwh.at(site % 4);
        }
        exportWithinTheActions(
            federatedKg, pooledKg,
            {"ResNet-50, 25.6 million parameters", "390,000 samples", "Runs a year 12", "Rounds a run 50"});
    }

    void loraOnEightBillionReachesAPdf()
    {
        setUp([this](GuidedSetup& setup) {
            clickRow(setup, "kinds", 1);
            enter(setup, "training.sequence_length", "1024");
            click(setup, "Next");
            enter(setup, "clients.1.share", "3");
            enter(setup, "clients.1.samples", "40,000");
            click(setup, "Add a Row");
            enter(setup, "clients.2.location", "France");
            enter(setup, "clients.2.share", "2");
            enter(setup, "clients.2.samples", "15000");
            click(setup, "Next");
            click(setup, "Next");
            enter(setup, "scale.runs_per_year", "4");
            click(setup, "Next");
            QVERIFY(!shownChild(setup, "simulate")->isEnabled());
            finish(setup);
        });
        QCOMPARE(m_document->results().cases.size(), 2U);
        QVERIFY(near(federated().trace->model.totalParameters, 8.03e9));
        QCOMPARE(federated().trace->data.trainSamples, 150000.0);
        // Rank 8 on the query and value projections of 32 layers.
        const double adapters = 32 * 8 * (4096 + 4096 + 4096 + 1024) * 4.0;
        QVERIFY(near(federated().footprint.uploadBytes, 4 * 10 * 5 * adapters));
        // On like GPUs, the fivefold passes decide the energy of training.
        const auto training = [](const Result& one) { return one.footprint.total.kwh[0]; };
        QVERIFY(training(federated()) > 5 * training(pooled()) && training(federated()) < 8 * training(pooled()));

        // An A100 machine trains on 6.61 texts a second at 537 W, tests for 12.3% as long again, and waits at 148 W.
        // The four runs share one download of 16.1 GB of frozen weights, and each moves 0.27 GB of adapters.
        const auto busy = [](double texts) { return 10 * texts / 6.61 * 1.123; };
        const auto siteKwh = [&](double texts) {
            return (kwh(537, busy(texts)) + kwh(148, busy(40000) - busy(texts))) * 1.56 + (16.1 / 4 + 0.27) * 0.0065;
        };
        const double coordinatorKg = kwh(9.2, busy(40000)) * 1.135 * 0.342;
        exportWithinTheActions(4 * (3 * siteKwh(40000) * 0.330 + 2 * siteKwh(15000) * 0.0414 + coordinatorKg),
                               4 * kwh(537, 2 * 150000 / 6.61) * 1.135 * 0.342,
                               {"8.03 billion parameters", "150,000 samples of 1,024 tokens", "Runs a year 4",
                                "with LoRA", "3 × 40,000 samples in Germany; 2 × 15,000 samples in France",
                                "16.1 GB of frozen weights", "2 passes over the data: 10, divided by a guess of 5",
                                "guessed to need 5 times", "What would save most in Pooled", "(Egress)"});
    }

    void fiveMillionPhonesReachAPdf()
    {
        setUp([this](GuidedSetup& setup) {
            clickRow(setup, "kinds", 2);
            click(setup, "Next");
            enter(setup, "clients.1.location", "India");
            enter(setup, "clients.1.share", "5M");
            enter(setup, "scale.clients_per_round", "1000");
            click(setup, "Next");
            click(setup, "Next");
            enter(setup, "scale.runs_per_year", "52");
            finish(setup);
        });
        QCOMPARE(m_document->results().cases.size(), 2U);
        QCOMPARE(federated().scenario.training.clients, 5000000);
        QCOMPARE(federated().scenario.training.clientsPerRound(), 1000);
        QVERIFY(near(federated().footprint.uploadBytes, 52 * 3000 * 1000 * 1.412e6 * 4));
        // The phones make 0.6 passes and pooled training a fifth of that, so it needs 12% of the 400 sentences of 80
        // bytes on each phone, and a tenth of those for each later run.
        const double pooledGb = 0.12 * 5e6 * 400 * 80 * (1 + 51 * 0.1) / 1e9;
        QVERIFY(near(pooled().footprint.uploadBytes, pooledGb * 1e9));

        // A phone trains and tests for 17.2 s at 3 W, waits 5.5 s at 0.6 W, and moves 5.65 MB each way.
        const double visitKwh = kwh(3, 17.2) + kwh(0.6, 5.5) + 2 * 0.00565 * 0.0065;
        // The A100 machine is held back by its host, and reads 5,070 sentences a second at 215 W.
        const double centreKwh = (52 * kwh(215, 0.12 * 2e9 / 5070) + kwh(0.0192 * 1.95, 8766 * 3600)) * 1.135;
        exportWithinTheActions(52 * 3000 * 1000 * visitKwh * 0.670, centreKwh * 0.342 + pooledGb * 0.0065 * 0.670,
                               {"Keyboard LSTM, 1.41 million parameters", "5,000,000", "Runs a year 52",
                                "reads 12% of the data", "3,000, with 1,000 clients in each"});

        // The rounds of the phones are not the data centre's passes.
        const double pooledGrams = pooled().footprint.total.totalGrams();
        m_document->applyToAll("training.rounds");
        QCOMPARE(pooled().footprint.total.totalGrams(), pooledGrams);
    }

    void sitesComeFromAFileAndStayEditable()
    {
        const QString path = m_folder->filePath("sites.csv");
        writeFile(path,
                  "Site;Country;Samples;Hardware\r\nNorth;Sweden;3000;NVIDIA L4\r\nSouth;Spain;1000;Tesla T4\r\n");
        setUp([&](GuidedSetup& setup) {
            click(setup, "Next");
            answerFileDialog(path);
            click(setup, "Import a File…");
            QCOMPARE(shownChild<QLineEdit>(setup, "clients.2.location")->text(), "Spain");
            QCOMPARE(shownChild<QLineEdit>(setup, "clients.2.hardware")->text(), "NVIDIA Tesla T4");
            finish(setup);
        });
        // Samples of 500 kB once, and a tenth of them for each of eleven later runs.
        QVERIFY(near(pooled().footprint.uploadBytes, 4000 * 500e3 * 2.1));
        QVERIFY(!m_window->findChild<QLineEdit*>("estimate.samples_per_client")->isVisible());
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        typeInto(*m_window, "clients.1.samples", "7000");
        QVERIFY(near(pooled().footprint.uploadBytes, 8000 * 500e3 * 2.1));
    }

    void whatDecidesTheAnswerShowsItsDefaultAndReachesBothOptions()
    {
        setUp([this](GuidedSetup& setup) {
            const auto usual = [&setup](const char* key) {
                return shownChild<QLineEdit>(setup, key)->placeholderText();
            };
            clickRow(setup, "kinds", 1);
            QCOMPARE(shownChild<QLineEdit>(setup, "training.lora_rank")->text(), "8");
            enter(setup, "training.lora_rank", "16");
            click(setup, "Next");
            click(setup, "Next");
            QCOMPARE(usual("clients.link_mbps"), "1,000");
            QCOMPARE(usual("network.kwh_per_gb"), "0.0065");
            QTest::keyClick(shownChild(setup, "clients.link"), Qt::Key_Down);
            QCOMPARE(usual("network.kwh_per_gb"), "0.1");
            enter(setup, "clients.link_mbps", "100");
            click(setup, "Next");
            QWidget* precision = shownChild(setup, "clients.precision");
            QVERIFY(precision->accessibleDescription().contains("BF16 at the sites"));
            QTest::keyClick(precision, Qt::Key_Down);
            QVERIFY(precision->accessibleDescription().contains("FP32 in the data centre"));
            finish(setup);
        });
        for (const Result* option : {&federated(), &pooled()}) {
            const Site& site = option->scenario.deployment.clients.at(0);
            QCOMPARE(option->scenario.training.loraRank, 16);
            QVERIFY(site.link == Link::Mobile && site.linkMbps == 100 && site.precision == Precision::Fp32);
            QCOMPARE(option->scenario.deployment.server.precision, Precision::Fp32);
        }
    }

    void aWrongAnswerHoldsTheStepAndHidesTheEstimate()
    {
        setUp([this](GuidedSetup& setup) {
            const QString before = shownChild<QLabel>(setup, "estimate")->text();
            click(setup, "Next");
            for (const auto& [key, wrong, right] : {std::array<QString, 3>{"clients.1.location", "Atlantis", "Poland"},
                                                    {"clients.1.share", "2.5", "3"},
                                                    {"clients.1.samples", "many", "100"},
                                                    {"scale.clients_per_round", "4", "2"}}) {
                enter(setup, key, wrong);
                enter(setup, "clients.1.name", "Kept");
                click(setup, "Next");
                QCOMPARE(shownChild<QLineEdit>(setup, key)->text(), wrong);
                QVERIFY(shownChild<QLabel>(setup, "estimate")->text().startsWith("Step 2"));
                enter(setup, key, right);
            }
            QVERIFY(shownChild<QLabel>(setup, "estimate")->text() != before);
            finish(setup);
        });
        QCOMPARE(federated().scenario.training.clientsPerRound(), 2);
    }

    void cancellingTheSaveQuestionKeepsTheAnswers()
    {
        m_document->setValue(0, "server.pue", 1.9);
        setUp([this](GuidedSetup& setup) {
            enter(setup, "training.batch_size", "48");
            whenDialogOpens<QMessageBox>([](QMessageBox& box) {
                whenDialogOpens<GuidedSetup>([](GuidedSetup& again) {
                    answerMessage(QMessageBox::Discard);
                    clickButton(again, "Show the Answer");
                });
                QTest::mouseClick(box.button(QMessageBox::Cancel), Qt::LeftButton);
            });
            finish(setup);
        });
        QCOMPARE(federated().scenario.training.batchSize, 48);

        setUp([](GuidedSetup& again) {
            QCOMPARE(again.study().scenarios.front().training.batchSize, 48);
            clickButton(again, "Cancel");
        });
    }

    void aSimulationIsSmallAndPricedAtFullSize()
    {
        setUp([this](GuidedSetup& setup) {
            enter(setup, "training.model", "lenet");
            enter(setup, "training.image_size", "28");
            for (int step = 0; step < 3; ++step)
                click(setup, "Next");
            enter(setup, "training.rounds", "2");
            click(setup, "Next");
            shownChild<QAbstractButton>(setup, "simulate")->click();
            enter(setup, "training.samples", "800");
            finish(setup);
        });
        QCOMPARE(m_document->results().cases.size(), 3U);
        QTRY_VERIFY_WITH_TIMEOUT(m_document->runs().isIdle() && federated().trace && pooled().trace, patience);
        QCOMPARE(federated().trace->data.trainSamples, 800.0);
        QCOMPARE(federated().scenario.deployment.scale.samplesPerClient, 20000.0);
        QVERIFY(federated().score && pooled().score);
    }

    void theFirstStartShowsAFindingAndLaterOnesTheUsersWork()
    {
        const Results& results = m_document->results();
        QVERIFY(findingOf(results, leadingOutcome(results)).verdict);
        QVERIFY(warningsOf(federated()).filter("Files").isEmpty());
        const QString path = m_folder->filePath("mine.fedprint");
        answerFileDialog(path);
        m_window->findChild<QAction*>("save")->trigger();
        launch();
        QCOMPARE(m_document->path(), path);

        QVERIFY(m_window->open("example:language-model"));
        m_window->findChild<QAction*>("startPage")->trigger();
        clickRow(*m_window, "recentStudies", 0);
        QCOMPARE(m_document->path(), path);
        QVERIFY(QFile::remove(path));
        QCOMPARE(studyToResume(), QString(openingExample));
    }
};

QTEST_MAIN(GuidedSetupTest)
#include "guided_setup_test.moc"
