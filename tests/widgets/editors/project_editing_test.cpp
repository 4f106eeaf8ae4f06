#include "models/base/application.h"
#include "models/carbon/finding.h"
#include "models/carbon/mode_comparison.h"
#include "models/catalogue/entry.h"
#include "models/document/fleet_model.h"
#include "models/document/project.h"
#include "models/document/study_document.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/analysis/decisions.h"
#include "simulation/analysis/study.h"
#include "tests/support/carbon_fixtures.h"
#include "tests/support/window_driver.h"
#include "widgets/carbon/fleet_dialog.h"
#include "widgets/editors/setting_field.h"
#include "widgets/presentation/presentation.h"
#include "widgets/shell/main_window.h"

#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPointer>
#include <QSettings>
#include <QSignalSpy>
#include <QTableView>
#include <QTemporaryDir>
#include <QUndoStack>

#include <algorithm>
#include <array>
#include <memory>
#include <random>
#include <tuple>

using namespace fedprint;

class ProjectEditingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;

    const std::vector<Scenario>& options() const { return m_document->study().scenarios; }
    std::vector<std::string> differences(std::size_t option) const
    {
        return m_document->project().differences(options()[option]);
    }
    double grams(std::size_t option) const { return m_document->results().outcomes[option].grams.value().mean; }

    QStringList values(const std::string& key) const
    {
        QStringList all;
        for (const Scenario& option : options())
            all << QString::fromStdString(valueText(valueOf(option, key)));
        return all;
    }

    void showWindow()
    {
        m_window = std::make_unique<MainWindow>(*m_document);
        m_window->resize(1366, 740);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void clickOption(int row)
    {
        auto* list = shownChild<QListView>(*m_window, "scenarios");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    QLabel* labelOf(const QString& key, const QString& name) const
    {
        return shownChild<QLabel>(*shownChild(*m_window, key)->parentWidget(), name);
    }

    void follow(const QString& key, const QString& link)
    {
        QLabel* remark = labelOf(key, "remark");
        QVERIFY(remark->text().contains("href='" + link));
        Q_EMIT remark->linkActivated(link);
        QCoreApplication::processEvents();
    }

    Presentation* present()
    {
        auto* slides = new Presentation(*m_document);
        slides->setAttribute(Qt::WA_DeleteOnClose);
        slides->resize(1366, 768);
        slides->show();
        if (!QTest::qWaitForWindowActive(slides))
            qFatal("The slides did not open");
        return slides;
    }

private Q_SLOTS:
    void initTestCase() { setUpApplication(); }

    /// Federated, pooled (the baseline) and each site alone.
    void init()
    {
        QSettings().clear();
        QLocale::setDefault(QLocale("en_GB"));
        Scenario scenario;
        applyAssignments(scenario,
                         {"training.source=estimate", "training.model=resnet50", "estimate.samples_per_client=20000",
                          "clients.1.hardware=NVIDIA Tesla T4", "clients.2.location=PL"},
                         {});
        completeFigures(scenario);
        Study study;
        addScenario(study, scenario);
        addModeComparison(study, 0);
        m_document = std::make_unique<StudyDocument>();
        m_document->reset(study);
        m_document->select(0);
    }

    void cleanup()
    {
        m_window.reset();
        m_document.reset();
    }

    void aSharedEditReachesEveryOptionAndUndoesAsOne()
    {
        showWindow();
        const std::vector<Scenario> before = options();
        typeInto(*m_window, "training.model", "BERT");
        QCOMPARE(values("training.model").count(values("training.model").front()), 3);
        QVERIFY(options()[1].training.model != "resnet50");
        m_document->undoStack().undo();
        QVERIFY(options() == before);
        typeInto(*m_window, "scale.runs_per_year", "12");
        typeInto(*m_window, "training.clients", "12");
        QCOMPARE(values("scale.runs_per_year") + values("training.clients"), QStringList(6, "12"));
    }

    void aDifferenceIsShownKeptResetAndAppliedToAll()
    {
        showWindow();
        clickOption(0);
        QVERIFY(shownChild(*m_window, "differences")->findChildren<SettingField*>().isEmpty());
        clickButton(*m_window, "Location");
        typeInto(*m_window, "server.location", "Sweden");
        QCOMPARE(differences(0), std::vector<std::string>{"server.location"});

        QTest::mouseClick(shownChild(*m_window, "project"), Qt::LeftButton);
        typeInto(*m_window, "server.location", "France");
        QCOMPARE(values("server.location"), QStringList({"SE", "FR", "FR"}));
        QVERIFY(labelOf("server.location", "remark")->text().contains("Sweden"));

        clickOption(0);
        follow("server.location", "all");
        QCOMPARE(values("server.location"), QStringList(3, "SE"));
        m_document->undoStack().undo();
        follow("server.location", "reset");
        QCOMPARE(values("server.location"), QStringList(3, "FR"));
        QVERIFY(differences(0).empty());
    }

    void editingOneOfTwoOptionsNeverMovesTheProject()
    {
        m_document->remove(2);
        for (const std::size_t own : {0U, 1U}) {
            m_document->select(own);
            m_document->setEditsProject(false);
            m_document->enter("server.pue", 1.5);
            m_document->applyToAll("server.pue");
            m_document->undoStack().undo();
            QVERIFY(m_document->project().differs(options()[own], "server.pue"));
            m_document->setEditsProject(true);
            for (const double dragged : {1.4, 1.5, 1.6})
                m_document->enter("server.pue", dragged);
            QCOMPARE(options()[own].deployment.server.pue, 1.5);
            QCOMPARE(options()[1 - own].deployment.server.pue, 1.6);
            m_document->resetToProject("server.pue");
            QCOMPARE(values("server.pue"), QStringList(2, "1.6"));
        }
    }

    void otherModesKeepMakingAsManyPasses()
    {
        QCOMPARE(values("training.rounds"), QStringList({"10", "5", "5"}));
        m_document->enter("training.participation", 1.0);
        QCOMPARE(values("training.rounds"), QStringList(3, "10"));
        m_document->enter("training.local_epochs", 2.0);
        m_document->enter("training.rounds", 30.0);
        QCOMPARE(values("training.rounds"), QStringList({"30", "60", "30"}));
        m_document->setValue(1, "training.rounds", 7.0);
        m_document->enter("training.rounds", 40.0);
        QCOMPARE(values("training.rounds"), QStringList({"40", "7", "40"}));
        QVERIFY(differences(0).empty());
    }

    void simulatedAndCappedOptionsAreAsIfComparedAfresh_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("simulated") << "training.source=simulate training.model=lenet scale.samples_per_client=30000";
        QTest::newRow("capped") << "training.local_steps=100";
        QTest::newRow("a small cohort") << "training.clients=100000 training.participation=0.001";
    }

    void simulatedAndCappedOptionsAreAsIfComparedAfresh()
    {
        QFETCH(QString, start);
        const auto compared = [](const Scenario& federation) {
            Study study;
            addModeComparison(study, addScenario(study, federation), true);
            return study;
        };
        m_document->reset(compared(withSettings(options()[0], start.toStdString())));
        for (const char* edit : {"training.rounds=30", "training.participation=0.2", "training.eval_every=2",
                                 "training.batch_size=8", "training.clients=20", "training.local_steps=50"}) {
            const auto [key, value] = parseAssignment(edit);
            if (key == "training.local_steps" && !options()[0].training.localSteps)
                continue;
            m_document->enter(key, value);
            const Study afresh = compared(options()[0]);
            QVERIFY2(effectiveTraining(options()[1]) == effectiveTraining(afresh.scenarios[1]), edit);
            QVERIFY2(options()[1].deployment.scale == afresh.scenarios[1].deployment.scale, edit);
            QVERIFY2(std::abs(plannedPasses(options()[2]) - plannedPasses(options()[0])) < 1, edit);
        }
    }

    void aComparisonAtUnequalWorkSaysSo()
    {
        const auto flags = [this] { return findingOf(m_document->results(), 0).flags.filter("unequal work"); };
        QVERIFY(flags().isEmpty());
        m_document->setEditsProject(false);
        m_document->enter("training.rounds", 40.0);
        QCOMPARE(differences(0), std::vector<std::string>{"training.rounds"});
        QVERIFY(flags().value(0).contains("20 passes"));
    }

    void aNewModelClearsTheSizesTypedForTheLast()
    {
        m_document->enter("training.model", "resnet18");
        const double plain = grams(0);
        for (const char* key : {"estimate.parameters", "estimate.flops_per_sample", "estimate.activations",
                                "estimate.exchanged_parameters", "scale.parameters", "scale.flops_per_sample"}) {
            m_document->enter("training.model", "resnet50");
            m_document->enter(key, 9e7);
            const QSignalSpy notices(m_document.get(), &StudyDocument::modelChosen);
            m_document->enter("training.model", "resnet18");
            QCOMPARE(grams(0), plain);
            QCOMPARE(values(key), QStringList(3, ""));
            QVERIFY(notices.at(0).at(0).toString().contains("cleared"));
        }
    }

    /// Random edits of the project and of its options, in studies of one to three of them.
    void reopeningAndUndoingKeepWhatIsSharedAndWhatDiffers()
    {
        const auto sharing = [](const StudyDocument& document) {
            const Scenario& shared = document.project().shared();
            std::vector<std::vector<std::string>> keys;
            for (const Scenario& option : document.study().scenarios)
                keys.push_back(document.project().differences(option));
            return std::tuple(shared.training, shared.deployment, keys);
        };
        const std::array edits{"server.pue=1.2",        "server.pue=1.5",          "server.pue=",
                               "training.rounds=5",     "training.rounds=20",      "training.compression=int8",
                               "clients.2.location=FR", "clients.location=SE",     "training.clients=12",
                               "clients.3.location=IT", "training.participation=1"};
        const Study start = m_document->study();
        const QTemporaryDir folder;
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            m_document->reset(start);
            while (options().size() > 1 + seed % 3)
                m_document->remove(options().size() - 1);
            for (int step = 0; step < 8; ++step) {
                m_document->select(random() % options().size());
                m_document->setEditsProject(random() % 2 == 0);
                const auto [key, value] = parseAssignment(edits.at(random() % edits.size()));
                m_document->save(folder.filePath("study.fedprint")); // Edits do not merge across a save.
                const auto before = sharing(*m_document);
                StudyDocument reopened;
                reopened.open(m_document->path());
                QVERIFY(sharing(reopened) == before);
                m_document->enter(key, value);
                QCOMPARE(valueOf(m_document->editedScenario(), key), value);
                const auto after = sharing(*m_document);
                if (!m_document->undoStack().isClean()) {
                    m_document->undoStack().undo();
                    QVERIFY(sharing(*m_document) == before);
                    m_document->undoStack().redo();
                    QVERIFY(sharing(*m_document) == after);
                }
            }
        }
    }

    void anOptionsOwnEditIsItsDifferenceEvenIfItAloneIsFederated()
    {
        m_document->remove(2);
        m_document->setEditsProject(false);
        m_document->enter("training.compression", "int8");
        m_document->enter("server.pue", 1.5);
        m_document->reset(studyFromBytes(studyToBytes(m_document->study())));
        QCOMPARE(differences(0), (std::vector<std::string>{"training.compression", "server.pue"}));
        m_document->remove(1);
        QVERIFY(differences(0).empty());
        QCOMPARE(m_document->editedScenario().deployment.server.pue, 1.5);
    }

    void theFleetsTableTakesAPickOnTabAndNamesANewLinkSpeed()
    {
        FleetDialog dialog(*m_document);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        auto* table = shownChild<QTableView>(dialog);
        for (const auto& [column, typed] :
             {std::pair(FleetModel::Location, "Swed"), std::pair(FleetModel::Hardware, "Intel Core i7-8650U")}) {
            table->setCurrentIndex(table->model()->index(0, column));
            table->edit(table->currentIndex());
            auto* picker = shownChild<QLineEdit>(*table);
            picker->selectAll();
            picker->insert(typed);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        }
        QCOMPARE(values("clients.1.location"), QStringList(3, "SE"));
        QVERIFY(shownChild<QLabel>(dialog, "fleetStatus")->text().contains("from 1,000 to 50 Mbit/s"));
    }

    void theFleetsTableEditsEveryOption()
    {
        FleetModel fleet(*m_document);
        const int row = fleet.addGroup(0);
        QVERIFY(fleet.setData(fleet.index(row, FleetModel::Location), "FR", Qt::EditRole));
        QVERIFY(fleet.setData(fleet.index(row, FleetModel::Clients), "7", Qt::EditRole));
        for (const Scenario& option : options())
            QVERIFY(option.deployment.clients == options()[0].deployment.clients &&
                    option.training.clients == options()[0].training.clients);
        QCOMPARE(options()[1].deployment.clients.at(2).location, "FR");
    }

    void resettingEveryDifferenceLeavesNoneInAnyExample()
    {
        for (const Example& example : examples()) {
            Study study = loadStudy(example.path);
            adoptScenarios(study);
            const Project project(study);
            for (Scenario option : study.scenarios) {
                for (const std::string& key : project.differences(option))
                    copySetting(project.shared(), option, key);
                QVERIFY2(option.deployment.clients.size() == project.shared().deployment.clients.size(),
                         qPrintable(example.path));
                for (const std::string& key : project.differences(option))
                    QVERIFY2(key == Project::fleetKey || valueOf(option, key) == valueOf(project.shared(), key),
                             key.c_str());
            }
        }
    }

    void whatAFieldShowsIsWhatIsComputed_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("stored");
        QTest::newRow("location") << "server.location"
                                  << "Sweden"
                                  << "Sweden"
                                  << "SE";
        QTest::newRow("part of one") << "clients.1.location"
                                     << "Swed"
                                     << "Sweden"
                                     << "SE";
        QTest::newRow("foreign name") << "server.location"
                                      << "Polen"
                                      << "Poland"
                                      << "PL";
        QTest::newRow("alias") << "server.location"
                               << "USA"
                               << "United States"
                               << "US";
        QTest::newRow("hardware") << "clients.1.hardware"
                                  << "NVIDIA L4"
                                  << "NVIDIA L4"
                                  << "NVIDIA L4";
        QTest::newRow("model") << "training.model"
                               << "ResNet-18"
                               << "ResNet-18"
                               << "resnet18";
        QTest::newRow("dataset") << "training.dataset"
                                 << "CIFAR-10"
                                 << "CIFAR-10"
                                 << "cifar-10";
        QTest::newRow("count") << "training.rounds"
                               << "25"
                               << "25"
                               << "25";
        QTest::newRow("fraction") << "training.participation"
                                  << "25%"
                                  << "0.25"
                                  << "0.25";
        QTest::newRow("size") << "estimate.parameters"
                              << "25.6M"
                              << "25,600,000"
                              << "25.6M";
    }

    void whatAFieldShowsIsWhatIsComputed()
    {
        QFETCH(QString, key);
        QFETCH(QString, typed);
        QFETCH(QString, shown);
        QFETCH(QString, stored);
        showWindow();
        const auto receiver = [](QWidget* field) {
            return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : field;
        };
        for (const QString way : {"Tab", "Enter", "click", "focus"}) {
            auto* field = shownChild<QLineEdit>(*m_window, key);
            field->setFocus();
            field->selectAll();
            field->insert(typed);
            if (way == "click") {
                // An open list gets the click that is meant for something else.
                QWidget* label = shownChild(*m_window, "scope");
                QWidget* target = receiver(label);
                QTest::mouseClick(target, Qt::LeftButton, {}, target->mapFromGlobal(label->mapToGlobal(QPoint(2, 2))));
            } else if (way == "focus" && !QApplication::activePopupWidget()) {
                shownChild(*m_window, "findSetting")->setFocus();
            } else {
                QTest::keyClick(receiver(field), way == "Enter" ? Qt::Key_Return : Qt::Key_Tab);
            }
            QCoreApplication::processEvents();
            QVERIFY2(valueOf(options()[0], key.toStdString()) == parseValue(key.toStdString(), stored.toStdString()),
                     qPrintable(way));
            QCOMPARE(field->text(), shown);
            m_document->undoStack().undo();
            QVERIFY(!m_document->undoStack().canUndo());
        }
    }

    void listsAndBoxesTakeEffectAtOnce()
    {
        showWindow();
        QTest::keyClick(shownChild(*m_window, "accounting.currency"), Qt::Key_Down);
        QCOMPARE(values("accounting.currency"), QStringList(3, "USD"));
        clickButton(*m_window, "Trust");
        QTest::keyClick(shownChild(*m_window, "training.personalisation"), Qt::Key_Space);
        QCOMPARE(values("training.personalisation"), QStringList(3, "true"));
    }

    void aRefusedEntryOutlastsTheNextEdit()
    {
        showWindow();
        typeInto(*m_window, "training.rounds", "many");
        typeInto(*m_window, "scale.runs_per_year", "12");
        QCOMPARE(shownChild<QLineEdit>(*m_window, "training.rounds")->text(), "many");
        QVERIFY(labelOf("training.rounds", "note")->text().endsWith("The results still use: 10."));
    }

    void hardwareThatChangesTheLinkSaysSo()
    {
        showWindow();
        auto* hardware = shownChild<QLineEdit>(*m_window, "clients.1.hardware");
        hardware->selectAll();
        hardware->insert("Intel Core i7-8650U");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QVERIFY(labelOf("clients.1.hardware", "remark")->text().contains("from 1,000 to 50 Mbit/s"));
        follow("clients.1.hardware", "keep");
        QCOMPARE(values("clients.1.link_mbps"), QStringList(3, "1000"));
    }

    void aModelsSizeHasOneField()
    {
        showWindow();
        QVERIFY(shownChild(*m_window, "estimate.parameters"));
        QVERIFY(!m_window->findChild<QLineEdit*>("scale.parameters")->isVisible());
    }

    void countriesAreNamedInTheWindowsLanguage()
    {
        QLocale::setDefault(QLocale("de_DE"));
        for (const QString name : {"Polen", "Pologne", "Polska", "Poland"}) {
            QCOMPARE(matchingEntries(Lookup::Location, name).at(0).name, "Polen");
            QCOMPARE(findLocation(name.toStdString())->name, "Poland");
        }
        QCOMPARE(fieldText(25.6e6), "25.600.000");
        QCOMPARE(parseTyped("estimate.parameters", "25.600.000"), Value(25.6e6));
    }

    void aBreakEvenTypedInPresentComesTrue()
    {
        m_document->enter("network.raw_data_gb", 40.0);
        const auto results = m_document->sharedResults();
        const bool federatedWins = grams(0) < grams(1);
        Presentation* slides = present();
        int tried = 0;
        for (const BreakEven& lever : breakEvensOf(*results, results->outcomes[0], results->outcomes[1], {})) {
            const QString key = QString::fromStdString(lever.key);
            if (!lever.flips() || !slides->findChild<QLineEdit*>(key))
                continue;
            m_document->select(lever.side == Side::Baseline ? 1 : 0);
            if (m_document->editsProject() != (lever.side == Side::Both))
                QTest::keyClick(shownChild(*slides, "thisOptionOnly"), Qt::Key_Space);
            typeInto(*slides, key, typedText(lever.toType));
            QVERIFY2((grams(0) < grams(1)) != federatedWins, lever.key.c_str());
            clickButton(*slides, "Restore");
            tried += lever.side == Side::Both ? 1 : 0;
        }
        QVERIFY(tried > 0);
        delete slides;
    }

    void presentChangesOneSiteTurnsOnAndAsksBeforeKeeping()
    {
        for (const auto answer : {QMessageBox::Discard, QMessageBox::Apply}) {
            const QPointer<Presentation> slides = present();
            QTest::keyClick(shownChild(*slides, "shownSite"), Qt::Key_End);
            typeInto(*slides, "clients.2.location", "France");
            QCOMPARE(values("clients.1.location") + values("clients.2.location"),
                     QStringList(3, "DE") + QStringList(3, "FR"));
            // The offscreen platform does not hand the activation back when a list closes.
            slides->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(slides));
            typeInto(*slides, "server.pue", "1.5");
            QTest::keyClick(slides->focusWidget(), Qt::Key_Right);
            // These estimates have no score, so there is no slide of the trade-off.
            const auto* tabs = shownChild<QTabBar>(*slides);
            QCOMPARE(tabs->tabText(tabs->currentIndex()), "Footprint");
            answerMessage(QMessageBox::Cancel);
            QVERIFY(!slides->close());
            answerMessage(answer);
            QVERIFY(slides->close());
            QTRY_VERIFY(!slides);
            QCOMPARE(values("clients.2.location"), QStringList(3, answer == QMessageBox::Apply ? "FR" : "PL"));
            QCOMPARE(m_document->isModified(), answer == QMessageBox::Apply);
        }
    }
};

QTEST_MAIN(ProjectEditingTest)
#include "project_editing_test.moc"
