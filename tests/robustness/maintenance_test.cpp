#include "models/base/application.h"
#include "models/base/bounded_json.h"
#include "models/document/study_document.h"
#include "models/recovery/figure_changes.h"
#include "models/recovery/recovery_journal.h"
#include "models/recovery/run_cache.h"
#include "models/runs/run_queue.h"
#include "models/study/migrations.h"
#include "models/study/study_inputs.h"
#include "simulation/data/cache/content_hashes.h"
#include "simulation/scenario/settings.h"
#include "tests/robustness/small_study.h"
#include "tests/support/sample_trace.h"
#include "tests/support/window_driver.h"
#include "widgets/recovery/maintenance_dialogs.h"
#include "widgets/shell/main_window.h"

#include <QLabel>
#include <QScopeGuard>
#include <QThread>
#include <QTreeWidget>
#include <QUndoStack>
#include <nlohmann/json.hpp>

using namespace fedprint;

class MaintenanceTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;

    /// A study saved when Germany's grid was thought twice as dirty.
    QString studyWithOldFigure() const
    {
        Study study = m_home->study({"training.source=estimate", "training.dataset=fashion-mnist"});
        auto& stored = study.scenarios[0].figures.locations.at("DE");
        LocationFigures old = *stored;
        old.gridGPerKwh.value *= 2;
        old.gridGPerKwh.high *= 2;
        stored = std::make_shared<const LocationFigures>(old);
        return m_home->saved("old.fedprint", study);
    }

    void putInCache(const QString& name, int bytes, int minutesOld) const
    {
        const QString path = m_home->cache() + '/' + name;
        ensureFolder(QFileInfo(path).path());
        writeFile(path, QByteArray(bytes, 'x'));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        file.setFileTime(QDateTime::currentDateTime().addSecs(-60 * minutesOld), QFile::FileModificationTime);
    }

    bool isCached(const QString& name) const { return QFile::exists(m_home->cache() + '/' + name); }

    static QString complaintOf(const std::function<void()>& work)
    {
        return QString::fromStdString(messageOf<InputError>(work));
    }

    /// Other content of the same size.
    void swapLabels(const QString& name) const
    {
        const QString path = m_home->filePath(name);
        writeFile(path, contentOf(path).replace(",0\n", ",x\n").replace(",1\n", ",0\n").replace(",x\n", ",1\n"));
    }

    static bool trained(StudyDocument& document)
    {
        const auto done = [&document] { return document.runs().isIdle() && plannedRuns(document.results()).empty(); };
        return QTest::qWaitFor(done, childPatience);
    }

private Q_SLOTS:
    void initTestCase() { setUpApplication(); }
    void init() { m_home = std::make_unique<TestHome>(); }

    void everyFormatVersionKeepsItsNumbers()
    {
        for (int version = 1; version <= studyFormatVersion; ++version) {
            const QString stem = QStringLiteral("tests/robustness/formats/version-%1").arg(version);
            const auto expected = CliRun{.out = contentOf(stem + ".csv")}.rows();
            const QString again = m_home->saved("again.fedprint", loadStudy(stem + ".fedprint"));
            // merge never trains, so these numbers come from the file.
            for (const QString& path : {stem + ".fedprint", again}) {
                const auto rows = runCli("merge " + path).rows();
                QVERIFY(rows.size() == expected.size() && rows.size() > 4);
                for (qsizetype row = 0; row < rows.size(); ++row) {
                    for (const QString& column : expected[row].keys()) {
                        const QString was = expected[row][column];
                        const QString is = rows[row][column];
                        QVERIFY2(was == is || std::abs(is.toDouble() / was.toDouble() - 1) < 1e-9,
                                 qPrintable(rows[row]["scenario"] + ": " + column + " was " + was + ", is " + is));
                    }
                }
            }
        }
    }

    void aJobOfVersion1IsCollected()
    {
        const QString job = "tests/robustness/formats/version-1-job";
        const QString saved = m_home->filePath("collected.fedprint");
        const CliRun run = runCli("job collect " + job + " --save " + saved);
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const auto expected = CliRun{.out = contentOf(job + ".csv")}.rows();
        QCOMPARE(run.rows().size(), 2);
        for (qsizetype row = 0; row < expected.size(); ++row) {
            QCOMPARE(run.rows()[row]["accuracy"], expected[row]["accuracy"]);
            QCOMPARE(run.rows()[row]["co2e_g"].toDouble(), expected[row]["co2e_g"].toDouble());
        }
        QCOMPARE(loadStudy(saved).traces.size(), 2);
    }

    void aRecoveryCopyOfVersion1IsRestored()
    {
        const QString old = "tests/robustness/formats/version-1.fedprint";
        ensureFolder(m_home->filePath("data/fedprint/recovery"));
        writeFile(m_home->filePath("data/fedprint/recovery/old.fedprint"), contentOf(old));
        StudyDocument document;
        RecoveryJournal journal(document);
        journal.restore(RecoveryJournal::abandoned().at(0));
        StudyDocument opened;
        opened.open(old);
        QCOMPARE(studyToBytes(document.study()), studyToBytes(opened.study()));
    }

    void anOldPrivateRunSaysWhenItHadNeedlessNoise()
    {
        const auto noted = [](double participation) {
            auto study =
                nlohmann::ordered_json::parse(contentOf("tests/robustness/formats/version-1.fedprint").toStdString());
            auto& trace = study["traces"][0];
            const auto rounds = trace["rounds"];
            trace["request"]["settings"] = {{"training.differential_privacy", true},
                                            {"training.epsilon", 1},
                                            {"training.participation", participation}};
            migrateStudy(study);
            return study["traces"][0]["rounds"] == rounds &&
                   study["traces"][0]["notes"].dump().find("more noise") != std::string::npos;
        };
        QVERIFY(noted(0.9));
        QVERIFY(!noted(0.2) && !noted(1));
    }

    void aScenarioKeepsAnIdentityOfItsOwn()
    {
        StudyDocument document;
        document.duplicate(0);
        document.duplicate(0);
        document.edit("Recolour", [](Study& study) { study.scenarios[2].colour = study.scenarios[1].colour; });
        const ScenarioId last = document.selectedScenario().id;
        document.remove(0);
        QVERIFY(document.selected() == 1 && document.selectedScenario().id == last);
        QByteArray bytes = studyToBytes(document.study());
        QVERIFY(studyFromBytes(bytes).scenarios == document.study().scenarios);
        const Study repeated = studyFromBytes(bytes.replace("\"id\": 3", "\"id\": 2"));
        QVERIFY(repeated.scenarios[0].id != repeated.scenarios[1].id);
    }

    void everyTrainingSettingEntersTheRequestsHash()
    {
        const Scenario plain;
        for (const Setting& setting : settings()) {
            if (setting.stage != Stage::Training)
                continue;
            std::vector<Value> values{true, false, 0.37, 7.0, std::string("other")};
            for (const Choice& choice : setting.choices)
                values.emplace_back(choice.id);
            const auto changesHash = [&](const Value& value) {
                Scenario changed;
                return messageOf<InputError>([&] { setValue(changed, setting.key, value); }).empty() &&
                       RequestHash()(changed.training) != RequestHash()(plain.training);
            };
            QVERIFY2(std::ranges::any_of(values, changesHash), setting.key.c_str());
        }
    }

    void aChangeToAnyNamedFilePutsItsRunsOutOfDate()
    {
        for (const NamedFile& named : namedFiles(Scenario())) {
            Study study = m_home->study();
            const QString path = m_home->filePath("input");
            writeFile(path, "before");
            if (!messageOf<InputError>([&] { setValue(study.scenarios[0], named.key, path.toStdString()); }).empty())
                continue;
            Trace trace{.request = {study.scenarios[0].training}};
            trace.contentHashes = contentHashesOf(trace.request.spec);
            study.traces = {std::make_shared<const Trace>(trace)};
            QVERIFY2(trace.contentHashes.contains(named.key), named.key.c_str());
            QVERIFY(currentFileHashes(study) == fileHashesOf(trace));
            writeFile(path, "changed");
            QVERIFY(currentFileHashes(study).at({named.key, path.toStdString()}) != trace.contentHashes[named.key]);
        }
    }

    void changedDataIsTrainedAgainAndNeverAveragedWithTheOld()
    {
        const QString path = m_home->saved("study.fedprint", m_home->study());
        QCOMPARE(runCli("run " + path + " --save " + path).status, 0);
        const Study old = loadStudy(path);
        swapLabels("table.csv");
        const CliRun untrained = runCli("merge " + path);
        QVERIFY(untrained.status == 1 && untrained.err.contains("table.csv has changed"));

        const CliRun seeds = runCli("run " + path + " --sweep training.seed=1,2 --save " + path);
        QVERIFY(seeds.status == 0 && seeds.err.contains("table.csv has changed"));
        QCOMPARE(seeds.out, runCli("run --no-cache " + path).out);
        const CliRun again = runCli("run --train-again " + path);
        QVERIFY(again.out == seeds.out && again.err.contains("Simulating emitted"));

        // Without the file the results stay, but runs on different content still do not mix.
        QVERIFY(QFile::remove(m_home->filePath("table.csv")));
        QCOMPARE(runCli("run " + path).out, seeds.out);
        Study mixed = loadStudy(path);
        mixed.traces.at(0) = old.traces.at(0);
        const Results results = evaluate(studyFromBytes(studyToBytes(mixed)));
        QVERIFY(!results.cases[0].trace && results.cases[1].trace);
    }

    void theWindowNoticesChangedDataAndTrainsAgain()
    {
        StudyDocument document;
        MainWindow window(document);
        window.show();
        const QString path = m_home->saved("study.fedprint", m_home->study({"training.dataset=table.csv"}));
        window.open(path);
        document.run();
        QVERIFY(trained(document) && document.results().cases[0].status == Status::Ok);
        document.save(path);
        const auto trace = [&document] { return document.results().cases[0].trace; };
        const auto first = trace();

        swapLabels("table.csv");
        window.open(path);
        const auto* notice = window.findChild<QWidget*>("changedFile");
        QTRY_VERIFY(notice->isVisible() && !trace());
        clickButton(window, "Train Again");
        QVERIFY(trained(document) && !notice->isVisible() && trace()->contentHashes != first->contentHashes);

        // Run All looks at the files by itself.
        swapLabels("table.csv");
        document.run();
        QTRY_VERIFY_WITH_TIMEOUT(trace() && trace()->contentHashes == first->contentHashes, childPatience);
        const auto cached = trace();
        window.findChild<QAction*>("trainAgain")->trigger();
        QVERIFY(trace() == cached && trained(document) && trace() != cached && trace()->rounds == first->rounds);
    }

    void relativePathsStartAtTheStudyAndThenAtTheWorkingFolder()
    {
        const QString path = m_home->saved("study.fedprint", m_home->study({"training.dataset=table.csv"}));
        ensureFolder(m_home->filePath("other"));
        const QString other = m_home->filePath("other/copy.fedprint");
        const CliRun run = runCli("run " + path + " --save " + other);
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(runCli("run --no-cache " + other).out, run.out);
        QCOMPARE(loadStudy(other).traces.at(0)->request.spec.dataset, "table.csv");

        m_home->saved("other/copy.fedprint", m_home->study({"training.dataset=table.csv"}));
        QCOMPARE(runCli("run " + other).status, 2);
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(m_home->path());
        QCOMPARE(runCli("run " + other).out, run.out);
    }

    void aDeletedScenarioStopsTrainingUnlessAnotherNeedsItsRun()
    {
        StudyDocument document;
        document.reset(m_home->study({"training.rounds=1000000"}));
        document.duplicate(0);
        document.run();
        document.add(Scenario());
        document.remove(0);
        QVERIFY(!document.runs().runs().at(0).cancelling);
        document.remove(0);
        QTRY_VERIFY_WITH_TIMEOUT(document.runs().isIdle(), childPatience);
        QVERIFY(document.study().traces.empty());
    }

    void aRunThatEndsAsItsStudyClosesStaysOutOfTheNext()
    {
        StudyDocument document;
        document.reset(m_home->study());
        document.run();
        // The run ends while no event is handled, so the queue hears of it only after the reset.
        const QDeadlineTimer deadline(childPatience);
        while (cacheEntries(m_home->cache()).empty() && !deadline.hasExpired())
            QThread::msleep(10);
        QThread::msleep(200);
        document.reset(m_home->study());
        QTRY_VERIFY_WITH_TIMEOUT(document.runs().isIdle(), childPatience);
        QVERIFY(document.study().traces.empty() && !document.isModified());
    }

    void aSearchKeepsTheCacheWithinItsLimit()
    {
        const QString search =
            "search --clients-per-round 1,2 --local-epochs 1 " + m_home->saved("s.fedprint", m_home->study());
        QCOMPARE(runCli(search).status, 0);
        QVERIFY(cacheBytes(m_home->cache()) > 1000);
        setCacheLimit(1000);
        QCOMPARE(runCli(search).status, 0);
        QVERIFY(cacheBytes(m_home->cache()) <= 1000);
    }

    void aNewerFormatIsRefusedByName()
    {
        const QByteArray newer = QByteArray::number(studyFormatVersion + 1);
        const QString path = m_home->filePath("future.fedprint");
        writeFile(path, R"({"format": "fedprint-study", "novelty": 1, "version": )" + newer + '}');
        const CliRun run = runCli("run " + path + " --save " + path);
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains(path) && run.err.contains("version is " + newer));
        QVERIFY(contentOf(path).contains("novelty"));
    }

    void limitsAreRefusedByNameJustPastThem()
    {
        const QByteArray good = studyToBytes(newStudy());
        const auto nested = [&good](qsizetype depth) {
            const QByteArray deep = QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']');
            return complaintOf([&] { studyFromBytes("{\"deep\":" + deep + ',' + good.mid(1)); });
        };
        QVERIFY(nested(mostJsonDepth).contains("no such field"));
        QVERIFY(nested(mostJsonDepth + 1).contains("limit of 64 levels"));
        QVERIFY(nested(1000000).contains("limit of 64 levels"));
        QVERIFY(
            complaintOf([&] { studyFromBytes("{\"title\":\"\"," + good.mid(1)); }).contains("title: is given twice"));

        QFile sparse(m_home->filePath("huge.fedprint"));
        QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize(mostStudyBytes + 1));
        QVERIFY(complaintOf([&] { loadStudy(sparse.fileName()); }).contains("limit of 1000 MB"));

        for (const std::string key : {"training.clients", "training.rounds"}) {
            QVERIFY(problemsOf(m_home->study({key + "=1000000"}).scenarios[0]).empty());
            QCOMPARE(problemsOf(m_home->study({key + "=1000001"}).scenarios[0]).at(0).key, key);
        }

        Study study = newStudy();
        study.scenarios[0].sweep = {{"training.seed", std::vector<Value>(mostCases, 1.0)}};
        study.scenarios.resize(mostStudyCases / mostCases, study.scenarios[0]);
        QCOMPARE(complaintOf([&] { requireCasesFit(study); }), "");
        study.scenarios.push_back(newStudy().scenarios[0]);
        QVERIFY(complaintOf([&] { studyToBytes(study); }).contains("limit for a study"));

        QString sweep = "run";
        for (const char* key : {"seed", "rounds", "clients", "local_epochs", "batch_size"})
            sweep += QStringLiteral(" --sweep training.%1=1,2,3,4,5,6,7,8,9,10,11").arg(key);
        const CliRun run = runCli(sweep);
        QVERIFY2(run.status == 2 && run.err.contains("sweep has 161051 cases"), qPrintable(run.err));
    }

    void anImageTooLargeToDecodeIsRefusedByName()
    {
        for (const char* name : {"a/1.pgm", "a/2.pgm", "b/1.pgm", "b/2.pgm"}) {
            const QString path = m_home->filePath("images/") + name;
            ensureFolder(QFileInfo(path).path());
            writeFile(path, "P5 16000 16000 255\n" + QByteArray(100, 'x'));
        }
        const CliRun run = runCli("run --set training.clients=1 --set training.dataset=" + m_home->filePath("images"));
        QVERIFY2(run.status == 2 && run.err.contains(".pgm") && run.err.contains("megapixels"), qPrintable(run.err));
    }

    void aChangeOnDiskIsToldFromATouch()
    {
        const QString path = m_home->saved("study.fedprint", newStudy());
        StudyDocument document;
        document.open(path);
        QFile file(path);
        const QDateTime opened = QFileInfo(path).lastModified();
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        file.setFileTime(opened.addDays(1), QFile::FileModificationTime);
        QVERIFY(!document.changedOnDisk());
        file.write(contentOf(path).replace("\"Scenario\"", "\"Scenarii\""));
        file.setFileTime(opened, QFile::FileModificationTime);
        QVERIFY(document.changedOnDisk());
    }

    void unsavedWorkIsOfferedOnceAndOnlyAfterACrash()
    {
        const QString path = m_home->saved("study.fedprint", newStudy());
        const QString folder = m_home->filePath("data/fedprint/recovery");
        {
            StudyDocument document;
            MainWindow window(document);
            window.open(path);
            document.setValue(0, "server.pue", 2.0);
            QTRY_VERIFY(!QDir(folder).entryList({"*.fedprint"}).isEmpty());
            QVERIFY(RecoveryJournal::abandoned().empty());
            // What a crash would leave.
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.fedprint", "*.json"}))
                QVERIFY(QFile::copy(file.filePath(), folder + "/crashed." + file.suffix()));
            document.undoStack().undo();
            QTRY_COMPARE(QDir(folder).entryList({"*.fedprint"}), QStringList{"crashed.fedprint"});
        }
        StudyDocument document;
        MainWindow window(document);
        window.show();
        QVERIFY(shownChild(window, "unsavedWork")->findChild<QLabel*>()->accessibleName().contains("study.fedprint"));
        clickButton(window, "Later");
        window.findChild<QAction*>("recover")->trigger();
        clickButton(window, "Restore");
        QVERIFY(document.selectedScenario().deployment.server.pue == 2.0);
        QVERIFY(document.isModified() && !document.changedOnDisk() && RecoveryJournal::abandoned().empty());
        window.findChild<QAction*>("save")->trigger();
        QVERIFY(loadStudy(path).scenarios[0].deployment.server.pue == 2.0);
        QTRY_VERIFY(QDir(folder).entryList({"*.fedprint"}).isEmpty());
    }

    void aChangedFigureIsOfferedWithItsEffect()
    {
        StudyDocument document;
        MainWindow window(document);
        window.show();
        window.open(studyWithOldFigure());
        const auto grams = [&document] { return document.results().outcomes[0].grams->mean; };
        const double before = grams();
        QTRY_VERIFY(window.findChild<QWidget*>("figuresNotice")->isVisible());
        whenDialogOpens<FiguresDialog>([](FiguresDialog& dialog) {
            const auto update = qScopeGuard([&dialog] { clickButton(dialog, "Update the Study"); });
            const auto* figures = shownChild<QTreeWidget>(dialog, "changedFigures");
            QCOMPARE(figures->topLevelItemCount(), 1);
            QCOMPARE(figures->topLevelItem(0)->text(0), "Germany");
            QVERIFY(shownChild<QTreeWidget>(dialog, "figureEffects")->topLevelItem(0)->text(3).endsWith("50%"));
        });
        clickButton(window, "Show the Difference…");
        QCOMPARE(grams(), before / 2);
        QVERIFY(figureChanges(document.study()).empty());
        document.undoStack().undo();
        QCOMPARE(grams(), before);
    }

    void theCommandLineShowsAndTakesChangedFigures()
    {
        const QString path = studyWithOldFigure();
        const CliRun before = runCli("run " + path);
        QVERIFY(before.err.contains("fedprint-cli figures"));
        QVERIFY(runCli("figures " + path).out.contains("\nGermany,grid_g_per_kwh,"));
        const auto effect = runCli("figures --table effect " + path + " --save " + path).rows().at(0);
        const CliRun after = runCli("run " + path);
        QVERIFY(!after.err.contains("fedprint-cli figures"));
        QCOMPARE(effect["stored_co2e_g"], before.rows().at(0)["co2e_g"]);
        QCOMPARE(effect["current_co2e_g"], after.rows().at(0)["co2e_g"]);
    }

    void trimmingTakesOldCheckpointsBeforeResultsAndNothingForeign()
    {
        putInCache("runs/aa/5.trace", 10, 900);
        putInCache("runs/aa/5.state", 100, 50);
        putInCache("runs/bb/5.state", 100, 10);
        putInCache("runs/bb/6.state.1.draft", 1, 100);
        putInCache("features/cc", 100, 30);
        putInCache("runs/aa/notes.txt", 1000, 999);
        putInCache("thesis.pdf", 1000, 999);
        QCOMPARE(trimCache(m_home->cache(), 1000), 310);
        QCOMPARE(trimCache(m_home->cache(), 309), 210);
        QVERIFY(!isCached("runs/aa/5.state"));
        QCOMPARE(trimCache(m_home->cache(), 110), 110);
        QVERIFY(isCached("runs/bb/5.state") && isCached("runs/aa/5.trace"));
        QCOMPARE(trimCache(m_home->cache(), 0), 0);
        QVERIFY(!isCached("runs/bb") && isCached("runs/aa/notes.txt") && isCached("thesis.pdf"));

        QCOMPARE(parseCacheLimit("2.5 gb"), 2500000000);
        QCOMPARE(parseCacheLimit("0"), 0);
        for (const char* text : {"5", "-1GB", "1,5GB", "lots", "1001TB", ""})
            QVERIFY(complaintOf([text] { parseCacheLimit(text); }).startsWith("--limit"));
    }

    void runsKeepTheCacheWithinItsLimit()
    {
        QCOMPARE(runCli("cache --limit 20KB").status, 0);
        putInCache("runs/aa/5.state", 50000, 50);
        QCOMPARE(runCli("run " + m_home->saved("study.fedprint", m_home->study())).status, 0);
        QVERIFY(cacheBytes(m_home->cache()) <= 20000 && !isCached("runs/aa"));
        const CliRun listed = runCli("cache");
        QVERIFY2(listed.out.contains("mlp on ") && listed.out.contains("4 clients"), listed.out);
        QVERIFY(runCli("cache clear").rows().isEmpty());
        QCOMPARE(cacheBytes(m_home->cache()), 0);
    }

    void theCacheIsLimitedAndClearedFromTheWindow()
    {
        putInCache("runs/aa/5.trace", 10, 5);
        putInCache("features/cc", 100, 30);
        CacheDialog dialog(m_home->cache(), nullptr);
        dialog.show();
        QTRY_COMPARE(shownChild<QTreeWidget>(dialog, "cacheEntries")->topLevelItemCount(), 2);
        typeInto(*shownChild(dialog, "cacheLimit"), {}, "3");
        QCOMPARE(cacheLimit(), 3000000000);
        QTRY_VERIFY(shownChild<QLabel>(dialog, "cacheSummary")->text().contains("110"));
        answerMessage(QMessageBox::Yes);
        clickButton(dialog, "Clear Cache");
        QTRY_VERIFY(shownChild<QLabel>(dialog, "cacheSummary")->text().contains("empty"));
        QVERIFY(!isCached("features/cc"));
    }
};

QTEST_MAIN(MaintenanceTest)
#include "maintenance_test.moc"
