#include "simulation/base/text.h"
#include "simulation/data/dataset.h"
#include "simulation/data/store.h"
#include "simulation/trace/known_datasets.h"
#include "tests/support/dataset_files.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <future>
#include <random>

using namespace fedprint;
using namespace fedprint::fixtures;

class DatasetReadersTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_scratch;
    int m_folders = 0;

    QString saved(const NamedFiles& files)
    {
        return saveFiles(m_scratch.filePath(QString::number(++m_folders)), files);
    }
    QString saved(const QString& name, const QByteArray& bytes) { return saved({{name, bytes}}) + '/' + name; }

    static std::shared_ptr<const Dataset> load(const QString& path, TrainingSpec spec = {})
    {
        spec.dataset = path.toStdString();
        return loadDataset(spec);
    }

    static QString refusal(const QString& path, const TrainingSpec& spec = {})
    {
        return refusalOf([&] { load(path, spec); });
    }

    static QString notesOf(const Dataset& data) { return QString::fromStdString(joined(data.notes)); }

    static QByteArray npyOf(const QByteArray& type, const QByteArray& shape, const QByteArray& values)
    {
        const QByteArray header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }\n";
        return QByteArray::fromHex("934e554d50590100") + littleEndian(header.size(), 2) + header + values;
    }

    static NamedFiles npzFiles()
    {
        return {{"train_images.npy", npyOf("|u1", "4, 2, 2, 3", countingBytes(48))},
                {"train_labels.npy", npyOf("|u1", "4, 1", countingBytes(4, 2))},
                {"test_images.npy", npyOf("|u1", "2, 2, 2, 3", countingBytes(24))},
                {"test_labels.npy", npyOf("<i8", "2,", littleEndian(2, 8) + littleEndian(0, 8))}};
    }

    static QByteArray cifarRecord(const QByteArray& labels)
    {
        return labels + QByteArray(1024, 10) + QByteArray(1024, 20) + countingBytes(1024);
    }

    static NamedFiles cifarFiles()
    {
        return {{"data_batch_2.bin", cifarRecord("\x02")},
                {"test_batch.bin", cifarRecord("\x09")},
                {"data_batch_1.bin", cifarRecord("\x01").repeated(2)}};
    }

    static QByteArray leafOf(const QByteArray& x, const QByteArray& labels)
    {
        const QByteArray user = R"({"y": )" + labels + R"(, "x": [)" + x + ',' + x + "]}";
        return R"({"users": ["zoe", "al"], "num_samples": [2, 2], "user_data": {"al": )" + user + R"(, "zoe": )" +
               user + "}}";
    }

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_scratch.filePath("home").toUtf8()); }

    void fashionMnistMatchesItsPublishedFigures()
    {
        if (installedDataset("fashion-mnist").empty())
            QSKIP("dataset-fashion-mnist is not installed");
        const auto data = loadDataset({});
        const KnownDataset& known = *findKnownDataset("Fashion_MNIST");
        QCOMPARE(std::ssize(data->trainLabels), known.trainSamples);
        QCOMPARE(std::ssize(data->testLabels), known.testSamples);
        QCOMPARE(data->classNames.at(data->trainLabels[0]), "Ankle boot");
        QVERIFY(std::abs(data->mean[0] - 0.2860) < 1e-4 && std::abs(data->deviation[0] - 0.3530) < 1e-4);
    }

    void idxIsReadHoweverItIsPacked()
    {
        const auto data = load(saved(idxFiles()));
        QCOMPARE(data->side, 4);
        QCOMPARE(data->train.pixels.at(17), 17);
        QCOMPARE(data->testLabels, (std::vector{0, 1, 2, 0, 1, 2}));
        QCOMPARE(data->bytesPerSample, 16.0);
        for (const QString& path :
             {saved(eachGzipped(idxFiles())), saved(idxFiles("raw/") + eachGzipped(idxFiles("raw/"))),
              saved(idxFiles()) + "/train-images-idx3-ubyte", saved("a.zip", zipOf(idxFiles())),
              saved("a.tar.gz", gzipped(tarOf(idxFiles("./é/")))), saved({{"a.tar", tarOf(idxFiles())}})})
            QCOMPARE(load(path)->hash, data->hash);
    }

    void emnistIsTurnedUprightAndItsLettersCountFromZero()
    {
        NamedFiles letters = idxFiles("emnist-letters-");
        letters[1].second = idxOf({30}, QByteArray("\x01\x02\x03").repeated(10));
        letters[3].second = idxOf({6}, QByteArray("\x01\x02\x03").repeated(2));
        const QString folder = saved(letters + idxFiles("emnist-digits-"));
        QVERIFY(refusal(folder).contains("several"));
        const auto data = load(folder + '/' + letters[0].first);
        QCOMPARE(data->train.pixels.at(1), 4);
        QCOMPARE(data->classNames, (std::vector<std::string>{"A", "B", "C"}));
    }

    void cifarPlanesAreInterleaved()
    {
        const auto data = load(saved(cifarFiles()));
        QCOMPARE(data->trainLabels, (std::vector{1, 1, 2}));
        QCOMPARE(data->testLabels, std::vector{9});
        QCOMPARE(std::vector<int>(&data->train.pixels[3], &data->train.pixels[6]), (std::vector{10, 20, 1}));
        QCOMPARE(data->mean.at(1), 20.0F / 255);
        QCOMPARE(data->deviation.at(1), 1.0F);
        QCOMPARE(load(saved("c.tgz", gzipped(tarOf(cifarFiles()))))->hash, data->hash);

        const auto hundred =
            load(saved({{"train.bin", cifarRecord("\x03\x63")}, {"test.bin", cifarRecord("\x03\x07")}}));
        QCOMPARE(hundred->classNames.size(), 100U);
        QCOMPARE(hundred->trainLabels, std::vector{99});
    }

    void medMnistIsReadAndWhatCannotBeTrainedIsExplained()
    {
        const auto data = load(saved("pathmnist.npz", zipOf(npzFiles())));
        QCOMPARE(data->channels, 3);
        QCOMPARE(data->train.pixels.at(47), 47);
        QCOMPARE(data->testLabels, (std::vector{2, 0}));
        const auto with = [&](int index, const QByteArray& array) {
            NamedFiles files = npzFiles();
            files[index].second = array;
            return refusal(saved("other.npz", zipOf(files)));
        };
        QVERIFY(with(1, npyOf("|u1", "4, 14", countingBytes(56, 2))).contains("14 labels"));
        QVERIFY(with(0, npyOf("|u1", "4, 2, 2, 2", countingBytes(32))).contains("3D"));
        QVERIFY(with(0, npyOf("<f4", "4, 2, 2", countingBytes(64))).contains("<f4"));
        QVERIFY(with(0, npyOf("|u1", "3, 2, 2, 3", countingBytes(36))).contains("3 images for 4 labels"));
        QVERIFY(with(1, npyOf("|i1", "4,", QByteArray(4, -1))).contains("negative"));
    }

    void leafKeepsItsWriters()
    {
        const QByteArray image = "[" + QByteArray("1.0,").repeated(783) + "0.2]";
        const auto data = load(saved({{"train/a.json", leafOf(image, "[3, 40]")},
                                      {"test/a.json", leafOf(image, "[1, 1]")},
                                      {"all_data/a.json", leafOf(image, "[5, 5]")}}));
        QCOMPARE(data->ownerNames, (std::vector<std::string>{"zoe", "al"}));
        QCOMPARE(data->trainOwners, (std::vector{0, 0, 1, 1}));
        QCOMPARE(data->trainLabels, (std::vector{3, 40, 3, 40}));
        QCOMPARE(data->classNames.size(), 62U);
        QCOMPARE(data->train.pixels.at(783), 51);

        QVERIFY(load(saved("synthetic.json", leafOf("[-1.5, 2, 7]", "[0.0, 1.0]")))->isTable());
        QVERIFY(refusal(saved("plays.json", leafOf("\"To be\"", "[0, 1]"))).contains("text"));
        QVERIFY(refusal(saved("short.json", leafOf("[1]", "[0]"))).contains("2 samples and 1 labels"));
    }

    void aTableIsEncodedAndStandardisedByItsTrainingRows()
    {
        const QByteArray table = "ID;Client;Weight;Colour;Label;Split\n1;b;1,5;red;NA;train\n2;a;;Blue;DE;train\n"
                                 "3;b;3,5;RED;NA;train\n4;a;9;red;;train\n5;a;4,5;blue;DE;test\n";
        const auto data = load(saved("t.csv", table));
        QCOMPARE(data->classNames, (std::vector<std::string>{"DE", "NA"}));
        QCOMPARE(data->trainOwners, (std::vector{1, 0, 1}));
        QCOMPARE(data->channels, 3);
        QCOMPARE((std::vector{data->train.values[0], data->train.values[3], data->test.values[0]}),
                 (std::vector{-1.0F, 0.0F, 2.0F}));
        QVERIFY(notesOf(*data).contains("no label: 1") && notesOf(*data).contains("mean: 1"));
        QCOMPARE(load(saved("t.csv", table), {.labelColumn = "colour"})->classNames.size(), 2U);
        QVERIFY(refusal(saved("t.csv", table), {.labelColumn = "kind"}).contains("training.label_column"));
        QVERIFY(
            refusal(saved("t.csv", QByteArray(table).replace("3,5", "heavy"))).contains("row 4, column \"Weight\""));
    }

    void aTableWithoutAHeaderLosesNoRow()
    {
        const auto data = load(saved("iris.data", QByteArray("5.1,3.5,10\n4.9,3.0,2\n").repeated(10)));
        QCOMPARE(data->classNames, (std::vector<std::string>{"2", "10"}));
        QCOMPARE(data->trainLabels.size(), 14U);
        QCOMPARE(data->testLabels.size(), 6U);
    }

    void aMisspeltLabelIsPointedOut()
    {
        const auto data = load(saved("t.csv", "x,label\n1,glass.\n" + QByteArray("1,glass\n2,Metal\n").repeated(3)));
        QVERIFY(notesOf(*data).contains("only one sample: 1, such as \"glass.\""));
    }

    void aMeasurementIsNotTakenForALabel()
    {
        QByteArray table = "size,price\n";
        for (int row = 0; row < 50; ++row)
            table += "1," + QByteArray::number(row * 1.5) + '\n';
        QVERIFY(refusal(saved("houses.csv", table)).contains("does not hold classes"));
    }

    void everyCutFileIsRefusedByName_data()
    {
        QTest::addColumn<NamedFiles>("files");
        QTest::newRow("IDX") << idxFiles();
        QTest::newRow("gzip") << eachGzipped(idxFiles());
        QTest::newRow("CIFAR") << cifarFiles();
        QTest::newRow("npz") << NamedFiles{{"cut.npz", zipOf(npzFiles())}};
        QTest::newRow("zip") << NamedFiles{{"cut.zip", zipOf(idxFiles())}};
        QTest::newRow("tar") << NamedFiles{{"cut.tar", tarOf(idxFiles()).chopped(512)}};
        QTest::newRow("tar.gz") << NamedFiles{{"cut.tar.gz", gzipped(tarOf(idxFiles()))}};
        QTest::newRow("LEAF") << NamedFiles{{"cut.json", leafOf("[1, 2]", "[0, 1]")}};
    }

    void everyCutFileIsRefusedByName()
    {
        QFETCH(NamedFiles, files);
        const QString folder = saved(files);
        QCOMPARE(refusal(folder), "");
        const auto [name, whole] = files.front();
        for (qsizetype size = 0; size<whole.size(); size += whole.size()> 1500 ? 64 : 3) {
            saveFile(folder + '/' + name, whole.left(size));
            QVERIFY2(refusal(folder).contains(name), qPrintable(QString::number(size) + refusal(folder)));
        }
    }

    void damagedBytesAreReadOrRefusedAndNothingElse_data() { everyCutFileIsRefusedByName_data(); }

    void damagedBytesAreReadOrRefusedAndNothingElse()
    {
        QFETCH(NamedFiles, files);
        const std::string intact = load(saved(files))->hash;
        const bool checksummed = QRegularExpression("\\.(gz|zip|npz)$").match(files.front().first).hasMatch();
        std::mt19937 draw(1);
        for (int trial = 0; trial < 60; ++trial) {
            NamedFiles damaged = files;
            QByteArray& bytes = damaged.front().second;
            bytes[static_cast<qsizetype>(draw() % bytes.size())] ^= 0x10;
            const QString folder = saved(damaged);
            // Damage to a name in a zip file can hide the test files, which leaves a smaller dataset that says so.
            if (refusal(folder).isEmpty() && checksummed && !notesOf(*load(folder)).contains("70/30"))
                QCOMPARE(load(folder)->hash, intact);
        }
    }

    void aMissingPartIsNamed()
    {
        QVERIFY(refusal(saved(idxFiles().mid(0, 3))).contains("t10k-images-idx3-ubyte has no file of labels"));
        QVERIFY(refusal(saved(cifarFiles().mid(0, 2))).contains("data_batch_1.bin is missing"));
        QVERIFY(refusal(saved("a.npz", zipOf(npzFiles().mid(1)))).contains("train_images is missing"));
        QVERIFY(refusal(saved("t.csv", "a,b,label\n1,2,x\n1,2,y\n3,")).contains("row 4"));
        QVERIFY(refusal("nowhere/at-all").contains("nowhere/at-all"));
        QVERIFY(refusal("femnist").contains("datasets get femnist"));
        QVERIFY(refusalOf([] { weightsPath("imagenet"); }).contains("training.weights"));
    }

    void theCapKeepsTheClassMixWhateverTheSeed()
    {
        const QString folder = saved(idxFiles());
        const auto data = load(folder, {.samples = 12, .seed = 1});
        for (int label = 0; label < 3; ++label)
            QCOMPARE(std::ranges::count(data->trainLabels, label), 4);
        QCOMPARE(data->train.pixels.size(), 12U * 16);
        QCOMPARE(data->testLabels.size(), 6U);
        QCOMPARE(load(folder, {.samples = 12, .seed = 2}), data);
        QCOMPARE(loadLabels({.dataset = folder.toStdString(), .samples = 12})->trainLabels, data->trainLabels);
        QCOMPARE(load(folder, {.samples = 1000})->trainLabels.size(), 30U);
    }

    void aSizePastTheLimitIsRefusedBeforeItIsAllocated()
    {
        const QString folder = saved(idxFiles());
        QVERIFY(refusal(folder, {.imageSize = 100000}).contains("GB of memory"));
        QCOMPARE(load(folder, {.imageSize = 9})->test.pixels.size(), 6U * 81);
    }

    void runsShareOneCopyUntilTheFilesChange()
    {
        const QString folder = saved(idxFiles());
        auto other = std::async(std::launch::async, [&] { return load(folder); });
        const auto data = load(folder);
        QCOMPARE(other.get(), data);
        QTest::qSleep(20);
        saveFile(folder + "/train-images-idx3-ubyte", idxOf({30, 4, 4}, countingBytes(480, 7)));
        QVERIFY(load(folder)->hash != data->hash);
    }

    void loadingStopsWhenCancelledAndCanStartAgain()
    {
        const TrainingSpec spec{.dataset = saved(idxFiles()).toStdString()};
        std::stop_source stop;
        int reports = 0;
        const auto cancel = [&](double) {
            ++reports;
            stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadDataset(spec, stop.get_token(), cancel));
        QCOMPARE(reports, 1);
        QCOMPARE(loadDataset(spec)->trainLabels.size(), 30U);
    }
};

QTEST_APPLESS_MAIN(DatasetReadersTest)
#include "dataset_readers_test.moc"
