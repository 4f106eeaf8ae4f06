#include "models/base/application.h"
#include "models/cluster/cluster_monitor.h"
#include "models/cluster/slurm.h"
#include "models/document/study_document.h"
#include "tests/robustness/small_study.h"
#include "tests/support/sample_trace.h"
#include "tests/support/window_driver.h"
#include "widgets/cluster/jobs_dialog.h"
#include "widgets/cluster/submit_dialog.h"
#include "widgets/shell/main_window.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QScopeGuard>
#include <QTreeWidget>

#include <unistd.h>

using namespace fedprint;

/// Most cases use stand-ins for Slurm's commands. Those named real… need with_slurm.sh.
class ClusterTest : public QObject
{
    Q_OBJECT

    const QByteArray m_path = qgetenv("PATH");
    std::unique_ptr<TestHome> m_home;

    void standIn(const QString& program, const QByteArray& script)
    {
        const QString path = m_home->filePath("bin/" + program);
        ensureFolder(m_home->filePath("bin"));
        writeFile(path, "#!/bin/sh\necho \"$@\" >\"$0.asked\"\n" + script + '\n');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("PATH", m_home->filePath("bin").toUtf8() + ':' + m_path);
    }

    void standInForSlurm()
    {
        standIn("sbatch", "echo '41;cluster'");
        standIn("squeue", "");
        standIn("scancel", "");
    }

    QString asked(const QString& program) const { return contentOf(m_home->filePath("bin/" + program + ".asked")); }

    /// Stands in for a task that has trained its runs.
    static void finishTask(const ClusterJob& job, int task)
    {
        Study study = loadStudy(job.snapshotPath());
        const int shards = job.tasks().back();
        for (const Result& result : shardOf(evaluate(study), {task, shards}).cases)
            study.traces.push_back(sampleTrace(result.scenario, {0.3, 0.4, 0.5}));
        saveStudy(study, job.resultPath(task));
        writeFile(job.folder() + QStringLiteral("/progress/%1.json").arg(task), R"({"state": "done", "fraction": 1})");
    }

    /// Stands in for a task that was last heard of this many seconds ago.
    static void reportProgress(const ClusterJob& job, int task, const QByteArray& state, int secondsAgo)
    {
        QFile file(job.folder() + QStringLiteral("/progress/%1.json").arg(task));
        writeFile(file.fileName(), R"({"state": ")" + state + R"("})");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-secondsAgo), QFile::FileModificationTime));
    }

    /// The job with these fields in place of each task's cluster and sender.
    static ClusterJob withTaskFields(const ClusterJob& job, QJsonObject fields)
    {
        const QString path = job.folder() + "/job.json";
        QJsonObject json = QJsonDocument::fromJson(contentOf(path)).object();
        QJsonArray tasks;
        fields["runs"] = 1;
        for (const int task : job.tasks()) {
            fields["task"] = task;
            tasks << fields;
        }
        json["tasks"] = tasks;
        writeFile(path, QJsonDocument(json).toJson());
        return ClusterJob(job.folder());
    }

    static QString states(const ClusterJob& job)
    {
        QStringList words;
        for (const TaskStatus& task : job.status().tasks)
            words << taskStateText(task.state);
        return words.join(' ');
    }

    /// A name that the shell, Slurm's patterns and QString::arg() could each trip over.
    QString sharedFolder() const { return m_home->filePath("it's $HOME; %j %1 é"); }

    static void sendFromWindow(MainWindow& window, const QString& folder)
    {
        whenDialogOpens<SubmitDialog>([folder](SubmitDialog& dialog) {
            shownChild<QLineEdit>(dialog, "folder")->setText(folder);
            clickButton(dialog, "Send");
        });
        window.findChild<QAction*>("sendToCluster")->trigger();
    }

private Q_SLOTS:
    void initTestCase() { setUpApplication(); }
    void init()
    {
        m_home = std::make_unique<TestHome>();
        qputenv("PATH", m_path);
    }

    void everyCaseIsInOneShardWhateverIsTrained()
    {
        Study study = newStudy();
        applyAssignments(study.scenarios[0], {},
                         {"training.seed=1,2,3", "training.rounds=2,4", "clients.location=FR,PL",
                          "training.source=simulate,estimate", "training.model=mlp,cnn"});
        const Results results = evaluate(study);
        QCOMPARE(usefulShards(results), 6);
        study.traces.push_back(sampleTrace(results.cases[0].scenario, {0.1, 0.2}));
        for (const int count : {1, 2, 3, 6, 50}) {
            const std::vector<int> shards = shardsOfCases(results, count);
            QCOMPARE(shardsOfCases(evaluate(study), count), shards);
            std::size_t cases = 0;
            std::size_t runs = 0;
            for (int number = 1; number <= count; ++number) {
                const Results part = shardOf(results, {number, count});
                cases += part.cases.size();
                runs += plannedRuns(part).size();
                const auto slow = std::ranges::count_if(
                    plannedRuns(part), [](const PlannedRun& run) { return run.request.spec.model == "cnn"; });
                QVERIFY(count != 3 || slow == 2);
            }
            QCOMPARE(cases, results.cases.size());
            QCOMPARE(runs, plannedRuns(results).size());
        }
    }

    void badArgumentsAreRefusedByName()
    {
        for (const char* shard : {"0/2", "3/2", "1", "1/2/3", "a/b", "-1/2", "1/100001", ""})
            QVERIFY(messageOf<InputError>([shard] { parseShard(shard); }).starts_with("--shard"));
        QCOMPARE(parseShard("100000/100000").number, 100000);
        standInForSlurm();
        const QString one = m_home->saved("one.fedprint", m_home->study());
        const QString other = m_home->saved("other.fedprint", m_home->study({"training.seed=9"}));
        const QString submit = "submit --folder " + m_home->filePath("shared");
        for (const auto& [arguments, named] :
             QList<std::pair<QString, QString>>{{"run --shard 0/2", "--shard"},
                                                {"merge " + one + ' ' + other, other},
                                                {"job status " + m_home->path(), "job.json"},
                                                {"job walk", "walk"},
                                                {submit + " --sbatch=qos", "qos"},
                                                {submit + " --set training.source=estimate", "nothing to train"}}) {
            const CliRun run = runCli(arguments);
            QVERIFY2(run.status == 2 && run.err.contains(named), qPrintable(arguments + ": " + run.err));
        }
    }

    void mergedShardsEqualALocalRun()
    {
        const QString study =
            m_home->saved("study.fedprint", m_home->study({}, {"training.seed=1,2", "clients.location=FR,PL"}));
        const CliRun local = runCli("run --no-cache " + study);
        QStringList parts;
        for (int shard = 1; shard <= 3; ++shard) {
            parts << m_home->filePath(QString::number(shard));
            const CliRun run =
                runCli(QStringLiteral("run %1 --shard %2/3 --save %3").arg(study).arg(shard).arg(parts.last()));
            QCOMPARE(run.status, 0);
            QCOMPARE(run.rows().size(), shard < 3 ? 2 : 0);
            QCOMPARE(run.out.split('\n')[0], local.out.split('\n')[0]);
        }
        const CliRun incomplete = runCli("merge " + parts[0] + ' ' + parts[2]);
        QCOMPARE(incomplete.status, 1);
        QVERIFY(incomplete.err.contains("missing: 1 of 2") && incomplete.out.contains("not_run"));
        const QString merged = m_home->filePath("merged.fedprint");
        const CliRun whole = runCli("merge " + parts[1] + ' ' + parts.join(' ') + " -o " + merged);
        QCOMPARE(whole.status, 0);
        QCOMPARE(whole.out, local.out);
        QCOMPARE(loadStudy(merged).traces.size(), 2U);
    }

    void aTaskScriptTrainsItsShardIntoTheEditedStudy()
    {
        standInForSlurm();
        const QString study = m_home->saved("study.fedprint", m_home->study({}, {"training.seed=1,2"}));
        const CliRun sent =
            runCli("submit " + study + " --tasks 1 --at-once 3 --workers 2 --time 5 --sbatch=--qos=long " +
                   "--setup \"echo %2 ready\" --folder \"" + sharedFolder() + '"');
        QVERIFY2(sent.status == 0, qPrintable(sent.err));
        const QString folder = QString::fromUtf8(sent.out).trimmed();
        QVERIFY(asked("sbatch").startsWith("--cpus-per-task=2 --time=5 --qos=long") &&
                asked("sbatch").contains("=1%3"));
        QProcess task;
        task.start("env", {"SLURM_ARRAY_TASK_ID=1", "bash", folder + "/task.sh"});
        QVERIFY(task.waitForFinished(childPatience));
        QCOMPARE(task.readAllStandardOutput(), "%2 ready\n");
        QCOMPARE(runCli("job status \"" + folder + '"').rows().at(0)["state"], "done");
        QCOMPARE(runCli("job list").rows().at(0)["slurm_ids"], "41");

        m_home->saved("study.fedprint", m_home->study({"server.pue=3"}, {"training.seed=1,2"}));
        QCOMPARE(runCli("job collect \"" + folder + "\" --save " + study).status, 0);
        QCOMPARE(loadStudy(study).traces.size(), 2U);
        QVERIFY(loadStudy(study).scenarios[0].deployment.server.pue == 3.0);
    }

    void onlyTasksThatEndedWithoutResultsAreSentAgain()
    {
        standInForSlurm();
        ClusterJob job = ClusterJob::submit(m_home->study({}, {"training.seed=1,2,3,4,5,6"}), {}, {sharedFolder()});
        QVERIFY(asked("sbatch").contains("--array=1-6 "));
        QVERIFY(asked("sbatch").contains("%%j %%1 é/"));
        finishTask(job, 1);
        finishTask(job, 6);
        standIn("squeue", "printf '41|2|RUNNING|None\\n40|2|FAILED|x\\n41|3|PENDING|Priority\\n41|4|TIMEOUT|x\\n'");
        QCOMPARE(states(job), "Done Running Waiting Failed Failed Done");
        QVERIFY(job.status().tasks[3].detail.contains("time limit"));
        QVERIFY(job.status().tasks[4].detail.contains("no log"));
        writeFile(job.resultPath(6), "{");
        QCOMPARE(job.resubmit({"--time=9"}), 3);
        QVERIFY(asked("sbatch").contains("--array=4-6 ") && asked("sbatch").contains("--time=9"));

        standIn("squeue", "echo 'Unable to contact slurm controller' >&2; exit 1");
        QCOMPARE(states(job), "Done Unknown Unknown Unknown Unknown Unknown");
        QVERIFY(QString::fromStdString(messageOf<std::runtime_error>([&] { job.resubmit(); })).contains("controller"));
        standIn("squeue", "");
        job.cancel();
        QVERIFY(asked("scancel").startsWith("--name=" + QFileInfo(job.folder()).fileName()));
        QCOMPARE(job.status().count(TaskState::Cancelled), 5);
        QCOMPARE(slurm::arraySpec({1, 3, 4, 5, 9}), "1,3-5,9");
    }

    void aTaskIsLookedForOnTheClusterThatTookIt()
    {
        standInForSlurm();
        standIn("sbatch", "echo '41;north'");
        standIn("squeue",
                "case $* in *--clusters=north) printf 'CLUSTER: north\\n41|1|PENDING|x\\n41|2|FAILED|x\\n';;\n"
                "*--clusters=south) echo '7|2|RUNNING|None';; esac");
        standIn("scancel", "echo \"$2\" >>\"$0.clusters\"");
        const QString folder =
            ClusterJob::submit(m_home->study({}, {"training.seed=1,2"}), {}, {sharedFolder()}).folder();
        QCOMPARE(states(ClusterJob(folder)), "Waiting Failed");
        standIn("sbatch", "echo '7;south'");
        QCOMPARE(ClusterJob(folder).resubmit(), 1);
        QCOMPARE(states(ClusterJob(folder)), "Waiting Running");
        QCOMPARE(ClusterJob(folder).resubmit(), 0);
        ClusterJob(folder).cancel();
        QCOMPARE(contentOf(m_home->filePath("bin/scancel.clusters")), "--clusters=north\n--clusters=south\n");
    }

    void anUnlistedTaskThatShowsLifeIsNotSentAgain()
    {
        standInForSlurm();
        // Version 1.0 recorded neither the cluster nor the sender.
        ClusterJob job =
            withTaskFields(ClusterJob::submit(m_home->study({}, {"training.seed=1,2,3,4"}), {}, {sharedFolder()}), {});
        reportProgress(job, 1, "running", 60);
        reportProgress(job, 2, "running", 3600);
        reportProgress(job, 3, "failed", 0);
        reportProgress(job, 4, "running", 0);
        standIn("squeue", "echo '41|4|TIMEOUT|x'");
        QCOMPARE(states(job), "Running Failed Failed Failed");
        QVERIFY(!asked("squeue").contains("--clusters"));
        QCOMPARE(job.resubmit(), 3);
        QVERIFY(asked("sbatch").contains("--array=2-4 "));
    }

    void aTaskShowsLifeWhileItsProgramIsSilent()
    {
        standInForSlurm();
        standIn("sleep", "exec /bin/sleep 0.05");
        standIn("silent", "exec /bin/sleep 600");
        const ClusterJob job =
            ClusterJob::submit(m_home->study(), {}, {sharedFolder(), m_home->filePath("bin/silent")});
        reportProgress(job, 1, "running", 3600);
        QProcess task;
        task.start("env", {"SLURM_ARRAY_TASK_ID=1", "bash", job.folder() + "/task.sh"});
        QTRY_COMPARE_WITH_TIMEOUT(states(job), "Running", childPatience);
        task.kill();
        QVERIFY(task.waitForFinished(childPatience));
    }

    void aColleaguesHiddenTasksAreNotSentAgain()
    {
        standInForSlurm();
        ClusterJob job =
            withTaskFields(ClusterJob::submit(m_home->study({}, {"training.seed=1,2,3"}), {}, {sharedFolder()}),
                           {{"sender", qint64{getuid()} + 1}});
        standIn("scontrol", "echo 'PrivateData             = usage'");
        QCOMPARE(states(job), "Failed Failed Failed");
        standIn("scontrol", "printf 'PriorityType = x\\nPrivateData             = accounts,jobs,usage\\n'");
        QCOMPARE(states(job), "Unknown Unknown Unknown");
        QVERIFY(messageOf<std::runtime_error>([&] { job.resubmit(); }).find("PrivateData") != std::string::npos);
        QVERIFY(messageOf<std::runtime_error>([&] { job.cancel(); }).find("PrivateData") != std::string::npos);
        reportProgress(job, 1, "running", 0);
        reportProgress(job, 2, "failed", 0);
        QCOMPARE(states(job), "Running Failed Unknown");
        QCOMPARE(job.resubmit(), 1);
        QVERIFY(asked("sbatch").contains("--array=2 "));
    }

    void onlyARequestForGpusReplacesOurs()
    {
        for (const QString option :
             {"--gres=gpu", "--gres=gpu:10", "--gres=tmp:9G,gpu:a100:2", "--gres=shard:1", "--gres=mps:50", "--gpus=1",
              "-G2", "-Gv100:1", "--gpus-per-node=1", "--gpus-per-task=a100:1", "--tres-per-task=cpu=2,gres/gpu=1"})
            QCOMPARE(slurm::withGpuRequest({option}), QStringList{option});
        for (const QString option :
             {"--gres-flags=enforce-binding", "--gpu-bind=closest", "--mem-per-gpu=8G", "--comment=--gres=gpu",
              "--gres=none", "--gres=gpu:0", "--gres=gpu:a100:0", "--tres-per-task=cpu=2"})
            QCOMPARE(slurm::withGpuRequest({option}), QStringList({option, "--gres=gpu:1"}));

        standInForSlurm();
        const ClusterOptions options{
            .sharedFolder = sharedFolder(), .device = Device::Cuda, .sbatchOptions = {"--gres=gpu_mem:8G"}};
        ClusterJob job = ClusterJob::submit(m_home->study(), {}, options);
        QVERIFY(asked("sbatch").contains("--gres=gpu_mem:8G,gpu:1 --parsable"));
        job.resubmit({"--gres=tmp:9G"});
        QVERIFY(asked("sbatch").contains("--gres=tmp:9G,gpu:1 --parsable"));
    }

    void aRefusedJobLeavesNothingAndAnUnansweredOneIsKept()
    {
        standInForSlurm();
        const auto complaint = [this] {
            return QString::fromStdString(
                messageOf<std::exception>([this] { ClusterJob::submit(m_home->study(), {}, {sharedFolder()}); }));
        };
        standIn("sbatch", "echo 'invalid partition' >&2; exit 1");
        QVERIFY(complaint().contains("invalid partition"));
        QVERIFY(ClusterJob::known().isEmpty() && QDir(sharedFolder()).isEmpty());
        standIn("sbatch", "echo 'Socket timed out' >&2; exit 1");
        QVERIFY(complaint().contains("may have started"));
        QCOMPARE(ClusterJob::known().size(), 1);
        qputenv("PATH", m_home->path().toUtf8());
        QVERIFY(complaint().contains("sbatch was not found"));
    }

    void aJobOutlivesTheWindowThatSentIt()
    {
        standInForSlurm();
        const QString path = m_home->saved("study.fedprint", m_home->study({}, {"training.seed=1,2"}));
        {
            StudyDocument document;
            MainWindow window(document);
            window.open(path);
            window.show();
            sendFromWindow(window, sharedFolder());
        }
        const ClusterJob job(ClusterJob::known().value(0));
        finishTask(job, 1);

        StudyDocument document;
        MainWindow window(document);
        window.open(path);
        window.show();
        QTRY_COMPARE(document.study().traces.size(), 1U);
        QVERIFY(document.isModified());
        QVERIFY(shownChild(window, "clusterNotice")->findChild<QLabel*>()->accessibleName().contains("1 failed"));
        whenDialogOpens<JobsDialog>([&](JobsDialog& dialog) {
            const auto close = qScopeGuard([&dialog] { dialog.reject(); });
            QTRY_VERIFY(!window.findChild<ClusterMonitor*>()->isBusy());
            QCOMPARE(shownChild<QTreeWidget>(dialog, "tasks")->topLevelItem(1)->text(3), "Failed");
            clickButton(dialog, "Resubmit Unfinished");
            QTRY_VERIFY(!window.findChild<ClusterMonitor*>()->isBusy());
            QVERIFY(asked("sbatch").contains("--array=2 "));
            finishTask(job, 2);
            clickButton(dialog, "Refresh");
            QTRY_COMPARE(document.study().traces.size(), 2U);
        });
        clickButton(window, "Show Jobs…");
        QVERIFY(!window.findChild<QWidget*>("clusterNotice")->isVisible());
    }

    void realSlurmEqualsALocalRunAfterATaskIsKilled()
    {
        if (!qEnvironmentVariableIsSet("FEDPRINT_TEST_SLURM"))
            QSKIP("Needs a real Slurm: run it through tests/robustness/with_slurm.sh.");
        const QString study =
            m_home->saved("study.fedprint",
                          m_home->study({"training.rounds=1500"}, {"training.seed=1,2,3", "clients.location=FR,PL"}));
        const CliRun refused = runCli("submit " + study + " --partition nowhere --folder " + m_home->path());
        QVERIFY2(refused.status == 2 && refused.err.contains("partition"), qPrintable(refused.err));
        const CliRun sent =
            runCli("submit " + study + " --setup \"export FEDPRINT_CHECKPOINT_SECONDS=0.1\" --folder \"" +
                   sharedFolder() + '"');
        QVERIFY2(sent.status == 0, qPrintable(sent.err));
        const ClusterJob job(QString::fromUtf8(sent.out).trimmed());
        const QString folder = " \"" + job.folder() + '"';
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(m_home->cache() + "/runs").isEmpty() && states(job) == "Running Running Waiting",
                                 childPatience);
        QCOMPARE(QProcess::execute("scancel", {"--signal=KILL", "--full", job.slurmIds()[0] + "_2"}), 0);
        QCOMPARE(runCli("job status --wait" + folder).status, 1);
        QCOMPARE(states(job), "Done Failed Done");
        QVERIFY(QFile::exists(job.logPath(2)));
        QCOMPARE(runCli("job collect --save " + study + folder).status, 1);
        QCOMPARE(loadStudy(study).traces.size(), 2U);

        QVERIFY(runCli("job resubmit" + folder).err.contains("again: 1"));
        const CliRun collected = runCli("job collect --wait --table rounds --save " + study + folder);
        QVERIFY2(collected.status == 0, qPrintable(collected.err));
        const QString local = m_home->filePath("local.fedprint");
        QCOMPARE(collected.out, runCli("run --no-cache --table rounds " + study + " --save " + local).out);
        QVERIFY(contentOf(study) == contentOf(local));
    }

    void realSlurmServesTheWindow()
    {
        if (!qEnvironmentVariableIsSet("FEDPRINT_TEST_SLURM"))
            QSKIP("Needs a real Slurm: run it through tests/robustness/with_slurm.sh.");
        const QString path = m_home->saved("study.fedprint", m_home->study({}, {"training.seed=1,2,3"}));
        QSettings().setValue("cluster/program", builtProgram("fedprint-cli"));
        QSettings().setValue("cluster/sbatch", "--hold");
        {
            StudyDocument document;
            MainWindow window(document);
            window.open(path);
            window.show();
            sendFromWindow(window, sharedFolder());
        }
        const ClusterJob job(ClusterJob::known().value(0));
        QCOMPARE(states(job), "Waiting Waiting Waiting");

        StudyDocument document;
        MainWindow window(document);
        window.open(path);
        auto* monitor = window.findChild<ClusterMonitor*>();
        monitor->setInterval(std::chrono::milliseconds(500));
        monitor->cancel(job.folder());
        QTRY_COMPARE_WITH_TIMEOUT(states(job), "Cancelled Cancelled Cancelled", childPatience);
        monitor->resubmit(job.folder());
        QTRY_VERIFY_WITH_TIMEOUT(!monitor->isBusy(), childPatience);
        QCOMPARE(QProcess::execute("scontrol", {"release", ClusterJob(job.folder()).slurmIds().last()}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(document.study().traces.size(), 3U, childPatience);
        QCOMPARE(runCli("run --no-cache " + path + " --save " + path).status, 0);
        QVERIFY(studyToBytes(document.study()) == contentOf(path));
    }
};

QTEST_MAIN(ClusterTest)
#include "cluster_test.moc"
