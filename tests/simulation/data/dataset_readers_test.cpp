#include "simulation/base/text.h"
#include "simulation/data/dataset.h"
#include "simulation/data/readers/image.h"
#include "simulation/data/readers/reading_settings.h"
#include "simulation/data/store.h"
#include "simulation/graph/files/stored_numbers.h"
#include "simulation/trace/known_datasets.h"
#include "tests/support/dataset_files.h"
#include "tests/support/hospital_table.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <future>
#include <numeric>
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

    static QString notesOf(const Dataset& data) { return QString::fromStdString(joined(data.notes())); }

    /// `%1` in `row` is the row's number, `%2` alternates between 0 and 1, and `%3` wanders from 0 to 6.
    static QByteArray tableOf(const QByteArray& header, const QByteArray& row, int rows, int first = 0)
    {
        QByteArray table = header.isEmpty() ? header : header + '\n';
        for (int number = first; number < first + rows; ++number)
            table += QByteArray(row)
                         .replace("%1", QByteArray::number(number))
                         .replace("%2", QByteArray::number(number % 2))
                         .replace("%3", QByteArray::number(number * 5 % 7)) +
                     '\n';
        return table;
    }

    /// Each column's role, with a question mark after a guess.
    static QString rolesOf(const FileReading& reading)
    {
        QStringList roles;
        for (const ColumnReading& column : reading.columns)
            roles << QString::fromStdString(column.role) + (column.certainty == Certainty::Guessed ? "?" : "");
        return roles.join(' ');
    }

    static std::pair<int, int> sizesOf(const Dataset& data)
    {
        return {data.trainLabels.size(), data.testLabels.size()};
    }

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
    /// The checksums are of what stb_image_resize 0.97 gives.
    void resizingGivesThePixelsOfTheFirstRelease()
    {
        const std::vector<std::array<std::uint32_t, 4>> cases{{28, 32, 1, 3199216180U},  {32, 224, 3, 445474178U},
                                                              {64, 32, 3, 1192654700U},  {128, 28, 1, 106756645U},
                                                              {384, 64, 3, 1120773749U}, {2, 4, 3, 279299382U}};
        for (const auto& [from, to, channels, checksum] : cases) {
            std::vector<std::uint8_t> pixels(from * from * channels);
            for (std::uint32_t at = 0; at < pixels.size(); ++at)
                pixels[at] = at * at * 2654435761U >> 24;
            std::vector<std::uint8_t> square(to * to * channels);
            fitToSquare({pixels.data(), from, from, channels}, to, square.data());
            QCOMPARE(std::accumulate(square.begin(), square.end(), 0U,
                                     [](auto sum, auto level) { return sum * 31 + level; }),
                     checksum);
        }
    }

    void halfFloatsAreWidenedExactly()
    {
        const std::map<std::uint16_t, float> values{
            {0, 0},       {1, 0x1p-24F},   {0x83FF, -0x3FFp-24F}, {0x0400, 0x1p-14F}, {0x3C01, 1.0009765625F},
            {0xC000, -2}, {0x7BFF, 65504}, {0xFC00, -INFINITY}};
        for (const auto& [bits, value] : values)
            QVERIFY2(HalfFloat{bits} == value, QByteArray::number(bits, 16));
        QVERIFY(std::isnan(static_cast<float>(HalfFloat{0x7E00})));
    }

    void uncompressedImagesAreDecoded_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("pixels");
        // Each BMP is one pixel wide and two high. `tail` is its bits a pixel, its compression, and any masks or
        // palette.
        const auto bmp = [](const char* name, int header, int height, const char* tail, const char* rows,
                            const char* pixels) {
            const int size = header == 12 ? 2 : 4;
            const QByteArray info = littleEndian(header, 4) + littleEndian(1, size) + littleEndian(height, size) +
                                    littleEndian(1, 2) + QByteArray::fromHex(tail).insert(6, header == 12 ? 0 : 20, 0);
            const QByteArray head = "BM" + QByteArray(8, 0) + littleEndian(14 + info.size(), 4);
            QTest::newRow(name) << head + info + QByteArray::fromHex(rows) << QByteArray(pixels);
        };
        bmp("24 bits", 40, 2, "1800 00000000", "010203 00 040506", "060504030201");
        bmp("top down", 40, -2, "1800 00000000", "010203 00 040506", "030201060504");
        bmp("1 bit", 40, 2, "0100 00000000 01020300 04050600", "80000000 7f", "030201060504");
        bmp("4 bits, OS/2", 12, 2, "0400 010203 040506", "10000000 0f", "030201060504");
        bmp("555", 40, 2, "1000 00000000", "007c 0000 1000", "000084ff0000");
        bmp("565", 40, 2, "1000 03000000 00f80000 e0070000 1f000000", "e007 0000 0080", "84000000ff00");
        bmp("unused alpha", 40, 2, "2000 00000000", "01020300 04050600", "060504030201");
        bmp("alpha", 56, 2, "2000 03000000 0000ff00 00ff0000 ff000000 000000ff", "010203ff 04050600", "ffffff030201");
        QTest::newRow("PGM") << QByteArray("P5\n# 9 9\n2\t1 255\n\n#") << QByteArray("0a0a0a232323");
        QTest::newRow("PPM") << QByteArray("P6 1 1 255 abc") << QByteArray("616263");
    }

    void uncompressedImagesAreDecoded()
    {
        QFETCH(QByteArray, file);
        const std::vector<std::uint8_t> pixels = decodeImage(file.toStdString(), "photo", 8, {}).pixels;
        QTEST(QByteArray(reinterpret_cast<const char*>(pixels.data()), std::ssize(pixels)).toHex(), "pixels");
        for (qsizetype size = 0; size < file.size(); ++size)
            QVERIFY(refusalOf([&] { decodeImage(file.left(size).toStdString(), "photo", 8, {}); }).contains("photo"));
    }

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
        QVERIFY(with(0, npyOf("|u1", "3, 2, 2, 3", countingBytes(36))).contains("3 samples for 4 labels"));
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
        const auto data = load(saved("t.csv", "x,label\n1,glas\n" + QByteArray("1,glass\n2,Metal\n").repeated(3)));
        QVERIFY(notesOf(*data).contains("only one sample: 1, such as \"glas\""));
    }

    void eachColumnGetsItsRole_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("roles");
        const auto add = [](const char* name, const QByteArray& table, const char* roles) {
            QTest::newRow(name) << table << roles;
        };
        add("a patient's number", tableOf("patient_id,x,label", "%1,%3,%2", 30), "ignore? number label");
        add("one for several visits", tableOf("PatientID,x,label", "9%1,%3,%2", 30) + tableOf("", "9%1,%3,%2", 30),
            "ignore? number label");
        add("a record number", tableOf("Record no,x,label", "7%3%1,%3,%2", 40, 10), "ignore? number label");
        add("a counter without a name", tableOf("", "%1,%3.5,c%2", 60, 1), "ignore? number label?");
        add("a short rising measurement", tableOf("age,x,label", "%1,%3,%2", 40, 30), "number number label");
        add("a word that ends in id", tableOf("uric_acid,type_id,label", "%3%1,%3,%2", 40), "number number label");
        add("a hospital", tableOf("x,Hospital,label", "%1,H%3,%2", 30), "number client? label");
        add("a site's number, last", tableOf("x,sick,site_id", "%1,%2,%3", 30), "number label? client?");
        add("days in hospital", tableOf("days_in_hospital,x,label", "%3,%1,%2", 30), "number number label");
        add("a class of travel", tableOf("Class,x,satisfaction", "c%3,%1,s%2", 30), "label? number category");
        add("tickets", tableOf("x,ticket,label", "%3,3%1,%2", 22) + tableOf("", "%3,PC %1,%2", 8),
            "number ignore? label");
        add("numbers among words", tableOf("x,stage,label", "%1,%3,%2", 22) + tableOf("", "%1,IV,%2", 8),
            "number category? label");
        add("a split", tableOf("x,Set,label", "%1,Train,%2", 9) + tableOf("", "%1,valid,%2", 4), "number split label");
        add("no header, with words", tableOf("", "%1, job%3, %3, c%2", 20, 25), "number category number label?");
        add("spaces", tableOf("", "0.%1  1.%3  c%2", 20), "number number label?");
    }

    void eachColumnGetsItsRole()
    {
        QFETCH(QByteArray, table);
        QFETCH(QString, roles);
        const auto data = load(saved("t.csv", table));
        QCOMPARE(rolesOf(data->reading), roles);
        const bool headed = data->reading.facts.front().value != "0";
        QCOMPARE(std::ssize(data->trainLabels) + std::ssize(data->testLabels), table.count('\n') - (headed ? 1 : 0));
        for (const ColumnReading& column : data->reading.columns)
            QVERIFY(column.certainty != Certainty::Guessed ||
                    notesOf(*data).contains(('"' + column.heading + '"').c_str()));
    }

    void everyGuessCanBeOverruled()
    {
        const QString file = saved("t.csv", hospitalTable());
        QCOMPARE(rolesOf(load(file)->reading), "ignore? client? number number label?");
        TrainingSpec spec;
        for (const ColumnCorrection& correction : std::initializer_list<ColumnCorrection>{{"age", "label"},
                                                                                          {"#1", "number"},
                                                                                          {"marker", "ignore"},
                                                                                          {"hospital", "label"},
                                                                                          {"outcome", "client"}})
            setColumnRole(spec, correction);
        QCOMPARE(joined({spec.labelColumn, spec.clientColumn, spec.ignoreColumns, spec.columnRoles}),
                 "hospital, outcome, marker, #1=number");
        QCOMPARE(rolesOf(load(file, spec)->reading), "number label number ignore client");
        QCOMPARE(load(file, {.ignoreColumns = "AGE; hospital"})->channels, 1);
        QCOMPARE(load(file, {.columnRoles = "hospital=category"})->channels, 6);
        QCOMPARE(load(file, {.keepSites = false})->channels, 6);
        QCOMPARE(sizesOf(*load(saved("t.csv", tableOf("", "%1,%3,%2", 21)), {.headerRow = 1})), std::pair(14, 6));

        for (const auto& [wrong, key] : std::initializer_list<std::pair<TrainingSpec, const char*>>{
                 {{.clientColumn = "ward"}, "training.client_column"},
                 {{.ignoreColumns = "age; ward"}, "training.ignore_columns"},
                 {{.labelColumn = "age", .ignoreColumns = "age"}, "training.ignore_columns"},
                 {{.columnRoles = "age=colour"}, "training.column_roles"},
                 {{.labelColumn = "marker", .task = LearningTask::Classification}, "training.task"},
                 {{.task = LearningTask::Regression}, "training.task"}}) {
            try {
                load(file, wrong);
                QFAIL(key);
            } catch (const MisreadError& error) {
                QCOMPARE(error.key(), key);
                QVERIFY(QString(error.what()).startsWith(key));
                QCOMPARE(error.reading().columns.size(), 5U);
            }
        }
    }

    void eachSiteKeepsThreeInTenForTesting()
    {
        const auto data = load(saved("t.csv", hospitalTable()));
        QCOMPARE(data->ownerNames, (std::vector<std::string>{"Alpha", "Beta", "Delta", "Gamma"}));
        for (const auto& [owner, rows] : {std::pair(0, 400), {1, 200}, {2, 100}, {3, 100}}) {
            QCOMPARE(std::ranges::count(data->trainOwners, owner), rows * 7 / 10);
            QCOMPARE(std::ranges::count(data->testOwners, owner), rows * 3 / 10);
        }
        const QByteArray spellings = tableOf("client,x,label", "Zürich,%1,%2", 4) +
                                     tableOf("", "Zu\xCC\x88rich,%1,%2", 4) + tableOf("", "ZÜRICH,%1,%2", 4) +
                                     tableOf("", "007,%1,%2", 8);
        QCOMPARE(load(saved("t.csv", spellings))->ownerNames, (std::vector<std::string>{"007", "Zürich"}));
    }

    void aTableForEachSiteGivesItsClients()
    {
        const QByteArray table = tableOf("x,label", "%1,%2", 10);
        const QByteArray turned = tableOf("Label,x", "%2,%1", 4);
        const std::vector<std::string> sites{"north", "south"};
        const auto flat = load(saved({{"data/south.csv", table}, {"data/north.csv", table}}));
        QCOMPARE(flat->ownerNames, sites);
        const auto own =
            load(saved({{"north/train.csv", table}, {"north/test.csv", turned}, {"south/train.csv", table}}));
        QCOMPARE(own->ownerNames, sites);
        QCOMPARE(own->testOwners, (std::vector{0, 0, 0, 0}));
        QCOMPARE(own->testLabels, (std::vector{0, 1, 0, 1}));
        const auto shared = load(saved({{"north_train.csv", table}, {"south_train.csv", table}, {"test.csv", turned}}));
        QCOMPARE(shared->ownerNames, sites);
        QCOMPARE(shared->testOwners, (std::vector{-1, -1, -1, -1}));
        QVERIFY(refusal(saved({{"a.csv", table}, {"b.csv", "p,q\n1,2\n"}})).contains("different columns"));
    }

    void trainingAndTestTablesAreCheckedAgainstEachOther()
    {
        const QByteArray train = tableOf("", "%1, job%2, <=50K", 10) + tableOf("", "%1, job%2, >50K", 10);
        const auto census =
            load(saved({{"adult.data", train}, {"adult.test", QByteArray(train).replace("K\n", "K.\n")}}));
        QCOMPARE(census->classNames, (std::vector<std::string>{"<=50K", ">50K"}));
        QCOMPARE(census->testLabels, census->trainLabels);
        const auto spaced =
            load(saved({{"train.csv", train}, {"test.csv", QByteArray(train).replace("50K", " 50 K")}}));
        QCOMPARE(spaced->testLabels, spaced->trainLabels);
        QVERIFY(notesOf(*spaced).contains("\"<= 50 K\" as \"<=50K\""));
        QVERIFY(refusal(saved({{"train.csv", train}, {"test.csv", QByteArray(train).replace(">50K", "rich")}}))
                    .contains("never has (\"rich\")"));
        QVERIFY(
            notesOf(*load(saved({{"train.csv", train}, {"test.csv", train + "3, job1, none\n"}}))).contains("1 of 21"));

        const auto contest = load(saved({{"train.csv", tableOf("Survived,x,port", "%2,%1,p%3", 20)},
                                         {"test.csv", tableOf("x,port", "%1,p%3", 5)},
                                         {"gender_submission.csv", "Survived\n0\n"}}));
        QCOMPARE(rolesOf(contest->reading), "label? number category");
        QCOMPARE(sizesOf(*contest), std::pair(14, 6));
        QVERIFY(notesOf(*contest).contains("test.csv is not used"));
    }

    void oneOddCellOrRowIsSkippedAndNamed()
    {
        const QByteArray table = tableOf("a,b,label", "%1,%3,%2", 40);
        for (const QByteArray cell : {"Infinity", "-inf", "#DIV/0!", "heavy", "1e99"}) {
            const auto data = load(saved("t.csv", table + "5," + cell + ",1\n"));
            QCOMPARE(rolesOf(data->reading), "number number label");
            QVERIFY2(notesOf(*data).contains("row 42, column \"b\"") && notesOf(*data).contains("mean: 1"), cell);
        }
        for (const QByteArray row : {"5,1\n", "5,1,2,1\n"}) {
            const auto data = load(saved("t.csv", table + row));
            QCOMPARE(data->hash, load(saved("t.csv", table))->hash);
            QVERIFY(notesOf(*data).contains("row 42"));
            QVERIFY(refusal(saved("t.csv", table + row.repeated(15))).contains("too many to skip"));
        }
    }

    void aMeasurementIsPredictedAsANumber()
    {
        const auto prices =
            load(saved("t.csv", tableOf("x,price", "%3,%1.5", 40) + tableOf("", "%3,%1.5", 40) + "3,on request\n"));
        QCOMPARE(prices->outputs(), 1);
        QCOMPARE(sizesOf(*prices), std::pair(56, 24));
        QCOMPARE(std::accumulate(prices->trainTargets.begin(), prices->trainTargets.end(), 0.0) +
                     std::accumulate(prices->testTargets.begin(), prices->testTargets.end(), 0.0),
                 1600.0);
        QVERIFY(notesOf(*prices).contains("training.task") && notesOf(*prices).contains("on request"));

        const QString ages = saved("t.csv", "x,age\n" + tableOf("", "%3,%1", 30, 18).repeated(4));
        QVERIFY(load(ages)->isRegression());
        QCOMPARE(load(ages, {.task = LearningTask::Classification})->outputs(), 30);
        const QString numbered = saved("t.csv", "x,y\n" + tableOf("", "%3,%1", 30).repeated(4));
        QCOMPARE(load(numbered)->outputs(), 30);
        QVERIFY(load(numbered, {.task = LearningTask::Regression})->isRegression());

        const std::array targets{0.25F, -1.5F, 7.0F, 3.5F};
        const auto arrays = load(saved(
            "a.npz",
            zipOf({{"x_train.npy", npyOf("|u1", "4, 2", countingBytes(8))},
                   {"y_train.npy", npyOf("<f4", "4,", QByteArray(reinterpret_cast<const char*>(targets.data()), 16))},
                   {"x_test.npy", npyOf("|u1", "1, 2", countingBytes(2))},
                   {"y_test.npy", npyOf("|u1", "1,", "\x02")}})));
        QCOMPARE(arrays->trainTargets, std::vector(targets.begin(), targets.end()));
        QCOMPARE(arrays->testTargets, std::vector{2.0F});
    }

    void anotherKindOfFileIsRefusedAsWhatItIs()
    {
        for (const auto& [name, bytes, kind] : std::initializer_list<std::tuple<QString, QByteArray, const char*>>{
                 {"a.xlsx", zipOf({{"xl/workbook.xml", "<x/>"}}), "workbook"},
                 {"a.json", R"([{"x": 1, "label": 0}])", "is JSON"},
                 {"a.parquet", "PAR1\x15\x04", "Parquet"},
                 {"a.npy", npyOf("|u1", "2,", "ab"), "numpy.savez"},
                 {"a.dcm", QByteArray(128, '\0') + "DICM", "DICOM"}}) {
            QVERIFY2(refusal(saved(name, bytes)).contains(kind), kind);
            QVERIFY2(refusal(saved({{name, bytes}, {"README", "x"}})).contains(kind), kind);
        }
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
