#include "models/datasets/download.h"
#include "models/datasets/store_actions.h"
#include "simulation/data/dataset.h"
#include "simulation/data/store.h"
#include "tests/support/file_server.h"

#include <QLockFile>
#include <QNetworkProxy>
#include <QTemporaryDir>
#include <QTest>

using namespace fedprint;
using namespace fedprint::fixtures;

class DatasetStoreTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<FileServer> m_server;
    const QByteArray m_big = countingBytes(300000);

    StoreItem bigItem(const QString& folder = "files")
    {
        return m_server->publish("big", {{"big.bin", m_big}}, folder);
    }

    bool holdsBig(const StoreItem& item) const
    {
        QFile file(item.storePath() + "/big.bin");
        return file.open(QIODevice::ReadOnly) && file.readAll() == m_big && statusOf(item).partialBytes == 0;
    }

    template <typename Work>
    static QString failureOf(const Work& work)
    {
        return QString::fromStdString(messageOf<std::runtime_error>(work));
    }

private Q_SLOTS:
    void init()
    {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        m_home = std::make_unique<QTemporaryDir>();
        m_server = std::make_unique<FileServer>();
        qputenv("XDG_DATA_HOME", m_home->path().toUtf8());
    }

    void aDownloadedDatasetIsFoundByItsName()
    {
        const StoreItem item = m_server->publish("mnist", smallMnist(), "moved");
        std::vector<double> fractions;
        downloadToStore(item, {}, [&](double fraction) { fractions.push_back(fraction); });
        QVERIFY(std::ranges::is_sorted(fractions));
        QCOMPARE(fractions.back(), 1.0);
        QCOMPARE(statusOf(item).state, StoreState::Stored);
        QCOMPARE(loadDataset({.dataset = "mnist"})->trainLabels.size(), 30U);
        removeFromStore(item);
        QVERIFY(!QFileInfo::exists(item.storePath()));
    }

    void aCancelledDownloadResumesThroughARedirect()
    {
        const StoreItem item = bigItem("moved");
        m_server->stallAfter = 1000;
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 downloadToStore(item, stop.get_token(), [&](double) { stop.request_stop(); }));
        QCOMPARE(statusOf(item).state, StoreState::Partial);
        QVERIFY(installedDataset("big").empty());

        m_server->stallAfter = -1;
        downloadToStore(item);
        QCOMPARE(m_server->offsets, (QList<qint64>{0, 1000}));
        QVERIFY(holdsBig(item));
    }

    void aDroppedConnectionIsPickedUp()
    {
        m_server->hangUpAfter = 120000;
        // How Qt reports a hang-up depends on a race between its threads.
        for (int attempt = 0; attempt < 100; ++attempt) {
            m_server->offsets.clear();
            downloadToStore(bigItem());
            QVERIFY(std::ranges::is_sorted(m_server->offsets));
            QVERIFY(m_server->offsets.last() >= 180000);
            QVERIFY(holdsBig(bigItem()));
        }
    }

    void aServerThatKeepsHangingUpIsNamedAndItsBytesAreKept()
    {
        m_server->hangUpAfter = 100;
        const StoreItem item = bigItem();
        QVERIFY(failureOf([&] { downloadToStore(item); }).contains("closed the connection early"));
        QCOMPARE(statusOf(item).state, StoreState::Partial);
    }

    void whateverWasLeftBehindTheFileEndsUpRight_data()
    {
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<bool>("ranges");
        QTest::addColumn<int>("requests");
        QTest::newRow("ranges ignored") << m_big.left(10) << false << 1;
        QTest::newRow("whole") << m_big << true << 0;
        QTest::newRow("faulty part") << QByteArray("wrong") << true << 2;
        QTest::newRow("too long") << QByteArray(m_big + "x") << true << 2;
    }

    void whateverWasLeftBehindTheFileEndsUpRight()
    {
        QFETCH(QByteArray, left);
        QFETCH(bool, ranges);
        const StoreItem item = bigItem();
        saveFile(item.partialFolder() + "/big.bin", left);
        m_server->honoursRanges = ranges;
        downloadToStore(item);
        QVERIFY(holdsBig(item));
        QTEST(static_cast<int>(m_server->offsets.size()), "requests");
    }

    void aFailureIsNamedAndLeavesTheStoreAsItWas()
    {
        const StoreItem item = bigItem();
        downloadToStore(item);
        const auto failure = [&] { return failureOf([&] { downloadToStore(item); }); };
        m_server->files["big.bin"] = "<html>Please sign in</html>";
        QVERIFY(failure().contains("big.bin could not be downloaded: its checksum"));
        m_server->files["big.bin"] = m_big.repeated(9);
        QVERIFY(failure().contains("far more"));
        for (const int status : {404, 429, 503}) {
            m_server->status = status;
            QVERIFY(failure().contains(QString("HTTP %1").arg(status)));
        }
        QVERIFY(holdsBig(item));
    }

    void aSilentServerTimesOut()
    {
        m_server->stallAfter = 0;
        const auto download = [&] {
            downloadFile(bigItem().files[0], m_home->filePath("f"), {.patience = std::chrono::milliseconds(200)});
        };
        QVERIFY(failureOf(download).contains("in time"));
    }

    void twoCopiesOfTheProgramDoNotShareADownload()
    {
        const StoreItem item = bigItem();
        QVERIFY(QDir().mkpath(item.partialFolder()));
        QLockFile other(item.partialFolder() + ".lock");
        QVERIFY(other.lock());
        QVERIFY(failureOf([&] { downloadToStore(item); }).contains("Another copy"));
    }

    void aMirrorServesTheSameNames()
    {
        StoreItem item = bigItem("moved");
        item.isWeights = true;
        for (const char* path : {"files", "files/", "files/big.bin"})
            QCOMPARE(fromMirror(item, m_server->url(path)).files[0].url, m_server->url("files/big.bin"));
        downloadToStore(fromMirror(item, m_server->url("files")));
        QCOMPARE(std::filesystem::file_size(weightsPath("imagenet")), 300000U);
    }

    void aLocalCopyIsCheckedBeforeItIsTaken()
    {
        const StoreItem item = findStoreItem("MNIST");
        const QString folder = saveFiles(m_home->filePath("mine"), smallMnist() + NamedFiles{{"diary.odt", "private"}});
        QVERIFY(copyToStore(item, folder + "/t10k-labels-idx1-ubyte.gz").contains("36 samples"));
        QCOMPARE(QDir(item.storePath()).entryList(QDir::Files).size(), 4);

        QVERIFY(refusalOf([&] { copyToStore(findStoreItem("trashnet"), folder); }).contains("is not TrashNet"));
        const QString cut = saveFile(m_home->filePath("cut.zip"), zipOf(smallMnist()).chopped(40));
        QVERIFY(refusalOf([&] { copyToStore(item, cut); }).contains("cut.zip"));
        QVERIFY(refusalOf([&] { copyToStore(item, "absent"); }).contains("absent"));
        copyToStore(item, item.storePath());
        QCOMPARE(loadDataset({.dataset = "mnist"})->testLabels.size(), 6U);
    }

    void localWeightsMustBeAWholeResNet()
    {
        const StoreItem item = findStoreItem("imagenet-weights");
        const QByteArray header = R"({"layer4.1.conv2.weight": {"shape": [512, 512, 3, 3], "data_offsets": [0, 4]}})";
        const QByteArray weights = littleEndian(header.size(), 8) + header + "1234";
        const auto copy = [&](const QByteArray& bytes) {
            return copyToStore(item, saveFile(m_home->filePath("w"), bytes));
        };
        QVERIFY(refusalOf([&] { copy("PK"); }).contains("not a safetensors"));
        QVERIFY(refusalOf([&] { copy(weights.chopped(1)); }).contains("cut short"));
        QVERIFY(copy(weights).contains("results will differ"));
        QCOMPARE(statusOf(item).state, StoreState::Stored);
    }
};

QTEST_GUILESS_MAIN(DatasetStoreTest)
#include "dataset_store_test.moc"
