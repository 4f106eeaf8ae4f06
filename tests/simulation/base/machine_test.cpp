#include "simulation/base/machine.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <fstream>

using namespace fedprint;

/// Each case lays out its own /proc and /sys for a computer with 1,024,000 bytes, half of them available.
class MachineTest : public QObject
{
    Q_OBJECT

    using Files = QMap<QString, QString>;

private Q_SLOTS:
    void theTightestLimitCounts_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<double>("limit");
        QTest::addColumn<double>("available");
        const auto row = [](const char* name, const QString& mounts, const QString& groups, Files files, double limit,
                            double available) {
            files["/proc/meminfo"] = "MemTotal: 1000 kB\nMemFree: 1 kB\nMemAvailable: 500 kB\n";
            files["/proc/self/mountinfo"] = "22 1 8:1 / / rw shared:1 - ext4 /dev/sda1 rw\n" + mounts;
            files["/proc/self/cgroup"] = groups;
            QTest::newRow(name) << files << limit << available;
        };
        const QString version2 = "30 22 0:26 / /cg rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n";
        const QString version1 = "31 22 0:27 / /cg/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
                                 "32 22 0:28 %1 /cg/memory rw - cgroup cgroup rw,memory\n"
                                 "33 22 0:29 / /cg/unified rw - cgroup2 cgroup2 rw\n";
        row("no control groups", "", "", {}, 1024000, 512000);
        row("no limit", version2, "0::/a\n", {{"/cg/a/memory.max", "max"}, {"/cg/b/memory.max", "5"}}, 1024000, 512000);
        row("container", version2, "0::/\n", {{"/cg/memory.max", "900"}, {"/cg/memory.stat", "anon 100\nfile 700"}},
            900, 800);
        row("Slurm limits the job above the task", version2, "0::/slurm/job_7/step_batch/task_0\n",
            {{"/cg/slurm/job_7/memory.max", "4000"},
             {"/cg/slurm/job_7/memory.stat", "anon 1000\nshmem 500"},
             {"/cg/slurm/job_7/step_batch/task_0/memory.max", "max"}},
            4000, 2500);
        row("systemd's slice is fuller than the scope", version2, "0::/user.slice/a:b.scope\n",
            {{"/cg/user.slice/memory.max", "9000"},
             {"/cg/user.slice/memory.stat", "anon 8000"},
             {"/cg/user.slice/a:b.scope/memory.high", "3000"}},
            3000, 1000);
        row("over the limit", version2, "0::/a\n", {{"/cg/a/memory.high", "10"}, {"/cg/a/memory.stat", "anon 20"}}, 10,
            0);
        row("version 1", version1.arg("/"), "5:cpu,cpuacct:/other\n4:memory:/slurm/job_7\n0::/other\n",
            {{"/cg/memory/memory.stat", "hierarchical_memory_limit 9223372036854771712\ntotal_rss 90000"},
             {"/cg/memory/other/memory.stat", "hierarchical_memory_limit 5"},
             {"/cg/memory/slurm/job_7/memory.stat", "rss 1\nhierarchical_memory_limit 4000\ntotal_rss 1000"}},
            4000, 3000);
        row("version 1 in a container", version1.arg("/docker/a"), "4:memory:/docker/a/inner\n",
            {{"/cg/memory/memory.stat", "hierarchical_memory_limit 4000"},
             {"/cg/memory/inner/memory.stat", "hierarchical_memory_limit 2000"}},
            2000, 2000);
    }

    void theTightestLimitCounts()
    {
        QFETCH(Files, files);
        const QTemporaryDir root;
        for (const auto& [name, content] : files.asKeyValueRange()) {
            const std::filesystem::path file = (root.path() + name).toStdString();
            std::filesystem::create_directories(file.parent_path());
            std::ofstream(file) << content.toStdString();
        }
        QTEST(memoryLimit(root.path().toStdString()), "limit");
        QTEST(availableMemory(root.path().toStdString()), "available");
    }

    void unknownMemoryIsNoLimit() { QVERIFY(std::isinf(availableMemory(QTemporaryDir().path().toStdString()))); }
};

QTEST_APPLESS_MAIN(MachineTest)
#include "machine_test.moc"
