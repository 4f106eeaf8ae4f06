#include "models/document/study_document.h"
#include "models/recovery/recovery_journal.h"
#include "models/recovery/run_cache.h"
#include "models/runs/run_queue.h"
#include "models/study/study_file.h"
#include "simulation/scenario/settings.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace fedprint;

/// Worth most under the asan and tsan presets, which repeat it 100 times.
class StartCancelTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 600000;

    QTemporaryDir m_folder;
    std::mt19937 m_rng{1};

    /// Two runs that will not end by themselves, in a way that differs from one start to the next.
    Study endlessStudy(int start) const
    {
        const std::vector<std::vector<std::pair<const char*, const char*>>> variants{
            {},
            {{"training.model", "lenet"}},
            {{"training.strategy", "scaffold"}, {"training.dropout", "0.3"}},
            {{"training.mode", "centralised"}},
            {{"training.mode", "local_only"}},
            {{"training.differential_privacy", "true"}, {"training.rounds", "2000"}},
            {{"training.secure_aggregation", "true"}, {"training.personalisation", "true"}},
            {{"training.strategy", "median"}, {"training.optimiser", "adam"}},
            {{"training.model", "lenet"}, {"training.fine_tune", "head"}},
            {{"training.model", "convnet2"}, {"training.image_size", "8"}},
        };
        Study study = newStudy();
        Scenario& scenario = study.scenarios[0];
        scenario.training.dataset = m_folder.filePath("images").toStdString();
        scenario.training.model = "mlp";
        scenario.training.rounds = 100000;
        scenario.training.clients = 6;
        for (const auto& [key, value] : variants[static_cast<std::size_t>(start) % variants.size()])
            setValue(scenario, key, parseValue(key, value));
        // Some seeds recur, and so go on from a checkpoint.
        scenario.sweep = {{"training.seed", {1.0, 2.0 + start}}};
        return study;
    }

    void startRuns(StudyDocument& document, int start, bool untilARoundEnds)
    {
        document.runs().setOptions({.workers = 3, .cacheFolder = m_folder.filePath("cache").toStdString()});
        document.reset(endlessStudy(start));
        document.setValue(0, "server.pue", 2.0);
        document.run();
        QCOMPARE(document.runs().size(), 2U);
        if (untilARoundEnds)
            QTRY_VERIFY_WITH_TIMEOUT(document.runs().size() < 2 || document.runs().runs().at(0).partial, patience);
        QTest::qWait(static_cast<int>(m_rng() % 40));
    }

    static int starts() { return std::max(10, qEnvironmentVariableIntValue("FEDPRINT_STARTS")); }

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
        qputenv("FEDPRINT_CHECKPOINT_SECONDS", "0.05");
        for (int image = 0; image < 120; ++image) {
            const QString folder = m_folder.filePath("images/" + QString::number(image % 2));
            QByteArray pixels(28 * 28, 0);
            std::ranges::generate(pixels, [&] { return static_cast<char>(m_rng() % 100 + image % 2 * 20); });
            QFile file(folder + '/' + QString::number(image) + ".pgm");
            QVERIFY(QDir().mkpath(folder) && file.open(QIODevice::WriteOnly));
            file.write("P5 28 28 255\n" + pixels);
        }
    }

    void startingAndCancellingLeavesNothingBehind()
    {
        StudyDocument document;
        const RecoveryJournal journal(document);
        keepCacheWithinLimit(document.runs());
        for (int start = 0; start < starts(); ++start) {
            startRuns(document, start, start % 3 != 2);
            if (start % 4 == 1 && !document.runs().isIdle()) {
                document.runs().cancel(document.runs().runs().at(0).id);
                document.run();
            }
            document.runs().cancelAll();
            QTRY_VERIFY_WITH_TIMEOUT(document.runs().isIdle(), patience);
            QVERIFY2(document.study().failures.empty(), document.results().cases[0].problem.c_str());
        }
        for (int variant : {0, 1}) {
            document.reset(endlessStudy(variant));
            document.setValue(0, "training.rounds", 2.0);
            document.run();
            QTRY_VERIFY_WITH_TIMEOUT(document.runs().isIdle(), patience);
            QCOMPARE(document.results().outcomes.at(0).status, Status::Ok);
        }
        qInfo("Started and cancelled %d times", starts());
    }

    void quittingMidRunLeavesNothingBehind()
    {
        for (int start = 0; start < std::max(2, starts() / 10); ++start) {
            StudyDocument document;
            const RecoveryJournal journal(document);
            keepCacheWithinLimit(document.runs());
            startRuns(document, start, start % 4 != 1);
            QVERIFY(!document.runs().isIdle());
        }
        QTest::qWait(50);
        QVERIFY(RecoveryJournal::abandoned().empty());
    }
};

QTEST_GUILESS_MAIN(StartCancelTest)
#include "start_cancel_test.moc"
