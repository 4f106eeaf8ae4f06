#include "models/base/application.h"
#include "models/base/latest_task.h"
#include "models/document/study_document.h"
#include "models/recovery/recovery_journal.h"
#include "models/recovery/run_cache.h"
#include "models/runs/run_queue.h"
#include "tests/robustness/failing_disk.h"
#include "tests/robustness/small_study.h"
#include "tests/support/sample_trace.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QDirIterator>
#include <QScopeGuard>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace fedprint;

namespace
{

/// The window that gets killed: it trains, edits and saves without pause. Its description holds the last edit's time.
int editUntilKilled(const QString& path, int saveEvery)
{
    // It must not outlive a test that crashes.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    StudyDocument document;
    MainWindow window(document);
    window.open(path);
    window.show();
    document.run();
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&, edits = 0]() mutable {
        document.edit("Edit",
                      [](Study& study) { study.description = std::to_string(QDateTime::currentMSecsSinceEpoch()); });
        if (++edits % saveEvery == 0)
            document.save(path);
    });
    timer.start(10);
    return QApplication::exec();
}

QStringList filesUnder(const QString& folder)
{
    QStringList files;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();)
        files << file.next();
    return files;
}

} // namespace

class FaultTest : public QObject
{
    Q_OBJECT

    using Fault = FailingDisk::Fault;

    std::unique_ptr<TestHome> m_home;
    std::mt19937 m_rng{static_cast<unsigned>(qEnvironmentVariableIntValue("FEDPRINT_KILL_SEED"))};
    /// Of each of the three kinds.
    const int m_kills = std::max(1, (qEnvironmentVariableIntValue("FEDPRINT_KILLS") + 2) / 3);

    Trace train(const Study& study, const QString& cache, const RunObserver& observer = {}) const
    {
        return trainer().train(requestOf(study.scenarios[0]), {.cacheFolder = cache.toStdString()}, {}, observer);
    }

    qint64 cachedRounds() const
    {
        qint64 rounds = 0;
        for (const CacheEntry& entry : cacheEntries(m_home->cache()))
            rounds += entry.rounds;
        return rounds;
    }

    /// Kills it at a random moment after it is under way, or now and then while it starts. False if it ended first.
    bool killAtRandom(QProcess& process, const std::function<bool()>& underWay, unsigned withinMilliseconds)
    {
        process.waitForStarted();
        const bool early = m_kills > 1 && m_rng() % 8 == 0;
        const QDeadlineTimer deadline(childPatience);
        while (!early && !underWay() && !deadline.hasExpired() && process.state() == QProcess::Running)
            process.waitForFinished(5);
        process.waitForFinished(static_cast<int>(m_rng() % withinMilliseconds));
        process.kill();
        process.waitForFinished();
        return process.exitStatus() == QProcess::CrashExit && process.exitCode() == SIGKILL;
    }

private Q_SLOTS:
    void init()
    {
        m_home = std::make_unique<TestHome>();
        qputenv("FEDPRINT_CHECKPOINT_SECONDS", "0");
    }

    void aKillAtEveryWriteOfASaveLeavesTheOldStudyOrTheNew()
    {
        const QByteArray before = studyToBytes(m_home->study());
        const QByteArray after = studyToBytes(m_home->study({"server.pue=2"}));
        const QString path = m_home->filePath("study.fedprint");
        int nth = 0;
        for (int status = 1; status != 0;) {
            writeFile(path, before);
            ++nth;
            const pid_t child = fork();
            if (child == 0) {
                const FailingDisk disk(m_home->path().toStdString(), nth, Fault::Kill);
                writeFile(path, after);
                _exit(0);
            }
            QCOMPARE(waitpid(child, &status, 0), child);
            QVERIFY(status == 0 || WTERMSIG(status) == SIGKILL);
            QVERIFY(contentOf(path) == (status == 0 ? after : before));
        }
        QVERIFY(nth > 3);
    }

    void everyFailedWriteOfASaveIsReportedAndHarmless()
    {
        const QString path = m_home->filePath("study.fedprint");
        for (const Fault fault : {Fault::Once, Fault::Full}) {
            int refused = 0;
            for (int nth = 1; nth == 1 || FailingDisk::struck(); ++nth) {
                StudyDocument document;
                document.save(path);
                const QByteArray before = contentOf(path);
                const QStringList files = filesUnder(m_home->path());
                document.setValue(0, "server.pue", 2.0);
                const FailingDisk disk(m_home->path().toStdString(), nth, fault);
                const std::string complaint = messageOf<DiskError>([&] { document.save(path); });
                refused += !complaint.empty();
                QVERIFY(complaint.empty() || complaint.starts_with(path.toStdString()));
                QVERIFY(contentOf(path) == (complaint.empty() ? studyToBytes(document.study()) : before));
                QCOMPARE(document.isModified(), !complaint.empty());
                QVERIFY(!document.changedOnDisk());
                QCOMPARE(filesUnder(m_home->path()).size(), files.size());
            }
            QVERIFY(refused >= 3);
        }
    }

    void everyFailedWriteOfARecoveryCopyIsReportedAndPassing()
    {
        const QString folder = m_home->filePath("data");
        int refused = 0;
        for (const Fault fault : {Fault::Once, Fault::Full}) {
            for (int nth = 1; nth == 1 || FailingDisk::struck(); ++nth) {
                StudyDocument document;
                RecoveryJournal journal(document);
                const auto copiedPue = [&folder] {
                    const QString copy = filesUnder(folder).filter(".fedprint").value(0);
                    return copy.isEmpty() ? std::nullopt : loadStudy(copy).scenarios[0].deployment.server.pue;
                };
                document.setValue(0, "server.pue", 2.0);
                {
                    const FailingDisk disk(folder.toStdString(), nth, fault);
                    const bool failed = !journal.flush().isEmpty();
                    refused += failed;
                    QVERIFY(copiedPue() == (failed ? std::nullopt : std::optional(2.0)));
                }
                QCOMPARE(journal.flush(), "");
                QVERIFY(copiedPue() == 2.0);
            }
        }
        QVERIFY(refused >= 10);
    }

    void everyFailedWriteOfTheCacheCostsOnlyTime()
    {
        const Study study = m_home->study({"training.rounds=2", "training.strategy=scaffold"});
        const Trace expected = train(study, {});
        for (const Fault fault : {Fault::Once, Fault::Full}) {
            int nth = 1;
            for (; nth == 1 || FailingDisk::struck(); ++nth) {
                QDir(m_home->cache()).removeRecursively();
                {
                    const FailingDisk disk(m_home->cache().toStdString(), nth, fault);
                    QVERIFY(train(study, m_home->cache()) == expected);
                }
                QVERIFY(train(study, m_home->cache()) == expected);
            }
            QVERIFY(nth > 8);
        }
    }

    void damagedCacheEntriesAreTrainedAgain()
    {
        const Study shorter = m_home->study({"training.strategy=fedadam"});
        const Study longer = m_home->study({"training.strategy=fedadam", "training.rounds=4"});
        const Trace expectedShorter = train(shorter, {});
        const Trace expectedLonger = train(longer, {});
        for (int trial = 0; trial < 16; ++trial) {
            QCOMPARE(trimCache(m_home->cache(), 0), 0);
            train(shorter, m_home->cache());
            const QString file = filesUnder(m_home->cache()).filter(trial % 2 == 0 ? ".trace" : ".state").at(0);
            QByteArray bytes = contentOf(file);
            const auto at = static_cast<qsizetype>(m_rng() % static_cast<unsigned>(bytes.size()));
            const QList<QByteArray> damages{{},
                                            bytes.left(at),
                                            QByteArray(bytes).replace(at, 1, QByteArray(1, char(bytes[at] ^ 1))),
                                            QByteArray(bytes.size(), '\xff')};
            writeFile(file, damages[trial / 2 % damages.size()]);
            QCOMPARE(cacheEntries(m_home->cache()).size(), 1U);
            QVERIFY(train(longer, m_home->cache()) == expectedLonger);
            QVERIFY(train(shorter, m_home->cache()) == expectedShorter);
        }
    }

    void aReadOnlyFolderIsNamedAndAReadOnlyCacheIsIgnored()
    {
        const Study study = m_home->study();
        const Trace expected = train(study, {});
        const QString folder = m_home->filePath("locked");
        ensureFolder(folder);
        const QString path = m_home->saved("locked/study.fedprint", study);
        const QByteArray before = contentOf(path);
        const auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                              QFile::ReadOther | QFile::ExeOther;
        for (const QString& each : {m_home->path(), folder})
            QFile::setPermissions(each, readable);
        // Permissions do not bind root.
        const uid_t user = geteuid();
        const auto unlock = qScopeGuard([&] {
            QVERIFY(seteuid(user) == 0);
            for (const QString& each : {m_home->path(), folder})
                QFile::setPermissions(each, readable | QFile::WriteOwner);
        });
        constexpr uid_t nobody = 65534;
        if (user == 0 && seteuid(nobody) != 0)
            QSKIP("Running as root, with no other user to become.");
        QVERIFY(messageOf<InputError>([&] { requireWritable(path); }).starts_with(path.toStdString()));
        QVERIFY(messageOf<InputError>([&] { saveStudy(newStudy(), path); }).starts_with(path.toStdString()));
        QCOMPARE(contentOf(path), before);
        StudyDocument document;
        RecoveryJournal journal(document);
        document.setValue(0, "server.pue", 2.0);
        QVERIFY(journal.flush().contains("recovery"));
        QVERIFY(train(study, folder) == expected);
    }

    void aFullDiskStillPrintsTheResults()
    {
        const CliRun run = runCli("run --set training.source=estimate --save /dev/full");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("/dev/full: cannot be written"), qPrintable(run.err));
        QCOMPARE(run.rows().size(), 1);
    }

    void twoProgramsShareACacheThatAThirdKeepsClearing()
    {
        const Study study = m_home->study({}, {"training.seed=1,2,3", "training.rounds=10,20"});
        const QString path = m_home->saved("study.fedprint", study);
        const std::array copies{startCli("run --table rounds " + path), startCli("run --table rounds " + path)};
        int clearings = 0;
        for (const auto& copy : copies)
            while (!copy->waitForFinished(40) && copy->state() != QProcess::NotRunning)
                if (cachedRounds() > 15 && clearings++ < 3)
                    trimCache(m_home->cache(), 0);
        QVERIFY(clearings > 0);
        const CliRun alone = runCli("run --no-cache --table rounds " + path);
        QCOMPARE(alone.rows().size(), 90);
        for (const auto& copy : copies) {
            QCOMPARE(copy->exitCode(), 0);
            QCOMPARE(copy->readAllStandardOutput(), alone.out);
        }
    }

    void commandsThatSaveOneStudyTogetherLoseNoEdit()
    {
        for (int attempt = 0; attempt < 8; ++attempt) {
            const QString folder = m_home->filePath(QString::number(attempt));
            const QString path = folder + "/study.fedprint";
            ensureFolder(folder);
            saveStudy(m_home->study({"training.source=estimate", "training.dataset=mnist"}), path);
            std::map<std::string, std::unique_ptr<QProcess>> commands;
            for (const char* name : {"A", "B", "C"})
                commands[name] = startCli(QStringLiteral("run %1 --add %2 --save %1").arg(path, name));
            for (const auto& [name, command] : commands)
                QVERIFY(command->waitForFinished(childPatience));
            for (const auto& [name, command] : commands) {
                const auto holdsEdit = [&wanted = name](const QString& file) {
                    return std::ranges::count(loadStudy(file).scenarios, wanted, &Scenario::name) == 1;
                };
                QCOMPARE(holdsEdit(path), command->exitCode() == 0);
                QVERIFY(std::ranges::any_of(filesUnder(folder), holdsEdit));
            }
        }
    }

    void aClosedStandardErrorCostsNeitherTheRunNorTheSave()
    {
        for (const bool brokenPipe : {true, false}) {
            const QString path = m_home->saved("study.fedprint", m_home->study({}, {"training.seed=1,2"}));
            QProcess run;
            run.setChildProcessModifier([brokenPipe] {
                std::signal(SIGPIPE, SIG_DFL);
                std::array<int, 2> ends{};
                if (brokenPipe && ::pipe(ends.data()) == 0)
                    ::dup2(ends[1], STDERR_FILENO);
                ::close(brokenPipe ? ends[0] : STDERR_FILENO);
            });
            run.start(builtProgram("fedprint-cli"), {"run", path, "--save", path});
            QVERIFY(run.waitForFinished(childPatience) && run.exitStatus() == QProcess::NormalExit);
            QCOMPARE(run.exitCode(), 0);
            QCOMPARE(loadStudy(path).traces.size(), 2);
        }
    }

    void anUnwritableDestinationIsFoundBeforeTraining()
    {
        const QString path = m_home->saved("study.fedprint", m_home->study());
        // A folder in the file's place cannot be written to, even by root.
        ensureFolder(m_home->filePath("taken/report.pdf"));
        for (const char* command : {"report %1 -o %2/report.pdf", "report %1 --everything %2", "run %1 --save %2",
                                    "export %1 --chart tradeoff -o %2/report.pdf", "search %1 --save %2"}) {
            const CliRun run = runCli(QString(command).arg(path, m_home->filePath("taken")));
            QVERIFY2(run.status == 2 && run.err.contains("cannot be written"), qPrintable(command + run.err));
            QCOMPARE(cachedRounds(), 0);
        }
    }

    void aCacheThatCannotBeWrittenIsReported()
    {
        ensureFolder(m_home->filePath("cache"));
        writeFile(m_home->cache(), "a file in the folder's place");
        const QString path = m_home->saved("study.fedprint", m_home->study({}, {"training.seed=1,2"}));
        for (const char* command : {"run ", "search --clients-per-round 1 --local-epochs 1 "}) {
            const CliRun run = runCli(command + path);
            QVERIFY2(run.status == 0 && run.err.count("cannot be written") == 1, qPrintable(run.err));
        }
        StudyDocument document;
        MainWindow window(document);
        window.show();
        window.open(path);
        document.run();
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QWidget*>("trainingWarning")->isVisible(), childPatience);
    }

    void aStudyTooLargeForTheMemoryEndsWithAdvice()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The address sanitiser cannot start under a memory cap.");
#endif
        Study study = m_home->study({"training.source=estimate", "training.dataset=mnist"});
        study.scenarios[0].sweep = {{"training.seed", std::vector<Value>(1000, 1.0)},
                                    {"training.rounds", std::vector<Value>(100, 1.0)}};
        study.scenarios.resize(mostStudyCases / mostCases, study.scenarios[0]);
        QProcess run;
        run.setChildProcessModifier([] {
            const rlimit cap{1000000000, 1000000000};
            setrlimit(RLIMIT_AS, &cap);
        });
        run.start(builtProgram("fedprint-cli"), {"run", m_home->saved("large.fedprint", study)});
        QVERIFY(run.waitForFinished(childPatience) && run.exitStatus() == QProcess::NormalExit);
        QCOMPARE(run.exitCode(), 1);
        QVERIFY(run.readAllStandardError().contains("Use fewer cases"));
    }

    void anExceptionInBackgroundWorkReachesItsCaller()
    {
        LatestTask task;
        QString told;
        const auto onFailure = [&told](const QString& problem) { told = problem; };
        task.start([](const std::stop_token&) -> std::function<void()> { throw InputError("bad row"); }, onFailure);
        QTRY_COMPARE(told, "bad row");
        task.start([](const std::stop_token&) -> std::function<void()> { throw std::bad_alloc(); }, onFailure);
        QTRY_VERIFY(told.contains("not enough memory"));
    }

    void aStudyChangedDuringARunIsNotOverwritten()
    {
        const QString path = m_home->saved("study.fedprint", m_home->study({"training.rounds=150"}));
        const auto run = startCli("run " + path + " --save " + path);
        QTRY_VERIFY_WITH_TIMEOUT(cachedRounds() > 0, childPatience);
        m_home->saved("study.fedprint", m_home->study({"training.rounds=150", "server.pue=3"}));
        const QByteArray theirs = contentOf(path);
        QVERIFY(run->waitForFinished(childPatience));
        QCOMPARE(run->exitCode(), 1);
        QCOMPARE(contentOf(path), theirs);
        const QString mine = filesUnder(m_home->path()).filter("conflict").value(0);
        QVERIFY(run->readAllStandardError().contains(mine.toUtf8()));
        QCOMPARE(runCli("merge " + path + ' ' + mine + " --save " + path).rows().at(0)["status"], "ok");
        QVERIFY(loadStudy(path).scenarios[0].deployment.server.pue == 3.0);
    }

    void aStudyChangedDuringAnImportIsNotOverwritten()
    {
        const QString path = m_home->saved("study.fedprint", m_home->study());
        const QString sites = m_home->filePath("sites.csv");
        QCOMPARE(mkfifo(qPrintable(sites), 0600), 0);
        const auto run = startCli("import " + sites + " --into " + path);
        // The pipe opens once the command reads from it, which it does after reading the study.
        int feed = -1;
        const auto opened = [&] { return feed >= 0 || (feed = ::open(qPrintable(sites), O_WRONLY | O_NONBLOCK)) >= 0; };
        QTRY_VERIFY_WITH_TIMEOUT(opened(), childPatience);
        m_home->saved("study.fedprint", m_home->study({"server.pue=3"}));
        const QByteArray theirs = contentOf(path);
        const QByteArray list = contentOf("tests/fixtures/import/sites.csv");
        QVERIFY(::write(feed, list.constData(), static_cast<std::size_t>(list.size())) == list.size());
        ::close(feed);
        QVERIFY(run->waitForFinished(childPatience));
        QCOMPARE(run->exitCode(), 1);
        QCOMPARE(contentOf(path), theirs);
        const QString mine = filesUnder(m_home->path()).filter("conflict").value(0);
        QVERIFY(!mine.isEmpty() && loadStudy(mine).scenarios[0].deployment.clients.size() > 1);
    }

    void aKilledRunResumesToTheSameResult()
    {
        constexpr int rounds = 300;
        const Study study =
            m_home->study({"training.rounds=300", "training.strategy=scaffold", "training.dropout=0.2"});
        const QString path = m_home->saved("study.fedprint", study);
        const Trace expected = train(study, {});
        int resumed = 0;
        for (int kills = 0, tries = 0; kills < m_kills; ++tries) {
            QVERIFY(tries < 20 * m_kills);
            trimCache(m_home->cache(), 0);
            // Some runs are killed several times over.
            for (auto lives = 1 + m_rng() % 3; lives > 0 && kills < m_kills; --lives) {
                const qint64 before = cachedRounds();
                kills += killAtRandom(
                    *startCli("run " + path), [&] { return cachedRounds() > before + 1; }, 250);
                QVERIFY(cachedRounds() >= before);
            }
            const qint64 kept = cachedRounds();
            double earliest = 1;
            const auto watch = [&earliest](const std::string& stage, double fraction) {
                if (stage == "Training")
                    earliest = std::min(earliest, fraction);
            };
            QVERIFY(train(study, m_home->cache(), {.progress = watch}) == expected);
            QVERIFY(std::llround(earliest * rounds) >= kept);
            resumed += kept > 0 && kept < rounds;
        }
        qInfo("%d kills of a run; %d runs went on from a checkpoint", m_kills, resumed);
    }

    void aKilledSweepKeepsItsFinishedRuns()
    {
        const Study study = m_home->study({"training.rounds=15"}, {"training.seed=1,2,3,4,5,6,7,8,9,10,11,12"});
        const QString path = m_home->saved("study.fedprint", study);
        const QString command = "run --table rounds " + path + " --save " + path;
        const QByteArray expected = runCli(command).out;
        for (int kills = 0, tries = 0; kills < m_kills; ++tries) {
            QVERIFY(tries < 20 * m_kills);
            saveStudy(study, path);
            trimCache(m_home->cache(), 0);
            std::size_t seen = 0;
            kills += killAtRandom(
                *startCli(command), [&] { return (seen = loadStudy(path).traces.size()) > 0; }, 300);
            QVERIFY(loadStudy(path).traces.size() >= seen);
            QCOMPARE(runCli(command).out, expected);
        }
        qInfo("%d kills of a sweep", m_kills);
    }

    void anInterruptedSweepSavesWhatItHas()
    {
        const QString path = m_home->saved("study.fedprint", m_home->study({}, {"training.rounds=2,100000"}));
        const auto run = startCli("run " + path + " --save " + m_home->filePath("out.fedprint"));
        QTRY_VERIFY_WITH_TIMEOUT(cachedRounds() > 5, childPatience);
        run->terminate();
        QVERIFY(run->waitForFinished(childPatience));
        QCOMPARE(run->exitCode(), SIGTERM);
        QVERIFY(run->readAllStandardError().contains("Interrupted"));
        QCOMPARE(loadStudy(m_home->filePath("out.fedprint")).traces.size(), 1U);
    }

    void anInterruptedSweepNamesTheFileItSavedInstead()
    {
        const auto sweep = [this](const char* pue) { return m_home->study({pue}, {"training.rounds=150,100000"}); };
        const QString path = m_home->saved("study.fedprint", sweep("server.pue=2"));
        const auto run = startCli("run " + path + " --save " + path);
        QTRY_VERIFY_WITH_TIMEOUT(cachedRounds() > 0, childPatience);
        m_home->saved("study.fedprint", sweep("server.pue=3"));
        const auto conflicts = [this] {
            return filesUnder(m_home->path()).filter(QRegularExpression("conflict.*\\.fedprint$"));
        };
        QTRY_VERIFY_WITH_TIMEOUT(!conflicts().isEmpty(), childPatience);
        run->terminate();
        QVERIFY(run->waitForFinished(childPatience));
        QVERIFY(run->readAllStandardError().contains(conflicts().value(0).toUtf8()));
        QVERIFY(loadStudy(path).scenarios[0].deployment.server.pue == 3.0);
    }

    void aKilledWindowOffersItsWorkBack()
    {
        Study study = m_home->study({"training.rounds=15"}, {"training.seed=1,2,3,4,5,6,7,8"});
        study.description = "0";
        const QString path = m_home->filePath("study.fedprint");
        qint64 mostLost = 0;
        for (int kill = 0; kill < m_kills; ++kill) {
            saveStudy(study, path);
            trimCache(m_home->cache(), 0);
            const int saveEvery = std::array{1000000, 1, 70}.at(static_cast<std::size_t>(kill) % 3);
            QProcess window;
            window.start(QCoreApplication::applicationFilePath(), {"--edit", path, QString::number(saveEvery)});
            Study seen = study;
            const auto hasKeptWork = [&] {
                const QStringList copies = filesUnder(m_home->filePath("data")).filter(QRegularExpression("fedprint$"));
                messageOf<InputError>([&] { seen = loadStudy(copies.value(0, path)); });
                return !seen.traces.empty();
            };
            QVERIFY(killAtRandom(window, hasKeptWork, 1500));
            const qint64 killedAt = QDateTime::currentMSecsSinceEpoch();

            StudyDocument document;
            RecoveryJournal journal(document);
            document.open(path);
            const qint64 savedAt = std::stoll(document.study().description);
            const std::vector<UnsavedWork> offered = RecoveryJournal::abandoned();
            QVERIFY(offered.size() <= 1);
            if (!offered.empty()) {
                journal.restore(offered[0]);
                QVERIFY(document.isModified() && document.path() == path);
                QVERIFY(RecoveryJournal::abandoned().empty());
            }
            const qint64 restoredAt = std::stoll(document.study().description);
            // A copy older than the file must not replace it unasked.
            QVERIFY(restoredAt >= savedAt || document.changedOnDisk());
            QVERIFY(std::max(restoredAt, savedAt) >= std::stoll(seen.description));
            QVERIFY(std::max(document.study().traces.size(), loadStudy(path).traces.size()) >= seen.traces.size());
            if (!seen.traces.empty())
                mostLost = std::max(mostLost, killedAt - std::max(restoredAt, savedAt));
        }
        qInfo("%d kills of the window; at most the last %lld ms of edits were lost", m_kills, mostLost);
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    setUpApplication();
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--edit")
        return editUntilKilled(arguments.value(2), arguments.value(3).toInt());
    FaultTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "fault_test.moc"
