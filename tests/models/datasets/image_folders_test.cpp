#include "simulation/base/text.h"
#include "simulation/data/dataset.h"
#include "simulation/data/readers/image.h"
#include "tests/support/dataset_files.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

#include <bit>

using namespace fedprint;
using namespace fedprint::fixtures;

/// Among the models' tests because Qt's own image writers make its files.
class ImageFoldersTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_scratch;
    int m_folders = 0;

    QString saved(const NamedFiles& files)
    {
        return saveFiles(m_scratch.filePath(QString::number(++m_folders)), files);
    }

    static QByteArray encoded(const QImage& image, const char* format)
    {
        QBuffer buffer;
        image.save(&buffer, format, 100);
        return buffer.data();
    }

    static QImage plain(int width, int height, const QColor& colour)
    {
        QImage image(width, height, colour.alpha() < 255 ? QImage::Format_ARGB32 : QImage::Format_RGB32);
        image.fill(colour);
        return image;
    }

    /// Wider than high, with a different colour in each quarter.
    static QImage quarters()
    {
        const std::array<QRgb, 4> colours{0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00};
        QImage image(48, 32, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 48 * 32; ++pixel)
            image.setPixel(pixel % 48, pixel / 48, colours[pixel % 48 / 24 + pixel / 48 / 16 * 2]);
        return image;
    }

    static QByteArray tiffOf(const QImage& image)
    {
        const QList<std::pair<int, int>> tags{{256, image.width()},
                                              {257, image.height()},
                                              {258, 8},
                                              {262, 2},
                                              {273, 98},
                                              {277, 3},
                                              {279, image.width() * image.height() * 3}};
        QByteArray bytes = QByteArray::fromHex("49492a00080000000700");
        for (const auto& [tag, value] : tags)
            bytes += littleEndian(tag, 2) + littleEndian(3, 2) + littleEndian(1, 4) + littleEndian(value, 4);
        const QImage rgb = image.convertToFormat(QImage::Format_RGB888);
        return bytes + littleEndian(0, 4) + QByteArray(reinterpret_cast<const char*>(rgb.bits()), rgb.sizeInBytes());
    }

    static DecodedImage decoded(const QByteArray& bytes)
    {
        return decodeImage(bytes.toStdString(), "photo.x", 999, {});
    }

    static bool looksLike(const DecodedImage& image, const QImage& expected)
    {
        const QImage ours(image.pixels.data(), image.width, image.height, image.width * 3, QImage::Format_RGB888);
        const auto sameAt = [&](int x, int y) {
            const QRgb one = ours.pixel(x * (ours.width() - 1), y * (ours.height() - 1));
            const QRgb other = expected.pixel(x * (ours.width() - 1), y * (ours.height() - 1));
            return std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                       std::abs(qBlue(one) - qBlue(other)) <
                   9;
        };
        return ours.size() == expected.size() && sameAt(0, 0) && sameAt(0, 1) && sameAt(1, 0) && sameAt(1, 1);
    }

    static NamedFiles classFolders(const QString& prefix, int each = 10, int side = 8)
    {
        NamedFiles files;
        for (const QString name : {"zinc", "10", "Öl", "2", "Zoo"}) {
            for (int index = 0; index < each; ++index)
                files.emplace_back(prefix + name + QString(index % 2 != 0 ? "/more/%1.PNG" : "/%1.png").arg(index),
                                   encoded(plain(side, side, QColor(index, name[0].cell(), 0)), "PNG"));
        }
        return files;
    }

    static std::shared_ptr<const Dataset> load(const QString& path, const char* model = "lenet")
    {
        return loadDataset({.dataset = path.toStdString(), .model = model});
    }

    /// Images named `pattern` with the numbers from `first` on, all of one grey.
    static NamedFiles greys(const QString& pattern, int count, int grey, int first = 0)
    {
        NamedFiles files;
        for (int index = first; index < first + count; ++index)
            files.emplace_back(pattern.arg(index), encoded(plain(4, 4, QColor(grey, grey, grey)), "PNG"));
        return files;
    }

    /// Two classes below `pattern`'s `%2`: dark "ill" images and light "well" ones.
    static NamedFiles illAndWell(const QString& pattern, int each)
    {
        return greys(QString(pattern).replace("%2", "ill"), each, 10) +
               greys(QString(pattern).replace("%2", "well"), each, 200, each);
    }

    static QByteArray listOf(const QString& row, int count, int first = 0)
    {
        QByteArray rows;
        for (int index = first; index < first + count; ++index)
            rows += row.arg(index).toUtf8() + '\n';
        return rows;
    }

    static QString notesOf(const Dataset& data) { return QString::fromStdString(joined(data.notes())); }

    /// Whether the dark images, and no others, are of the first of two classes.
    static bool labelsFitPixels(const Dataset& data)
    {
        const auto fit = [&data](const std::vector<std::int32_t>& labels, const Samples& samples) {
            for (std::size_t index = 0; index < labels.size(); ++index) {
                if ((samples.pixels.at(index * data.valuesPerSample()) < 128) != (labels[index] == 0))
                    return false;
            }
            return std::ssize(samples.pixels) == std::ssize(labels) * data.valuesPerSample();
        };
        return data.classNames.size() == 2 && fit(data.trainLabels, data.train) && fit(data.testLabels, data.test);
    }

    /// 4 × 4 grey pixels, in one strip or in a tile of 16 × 16.
    static QByteArray deepTiffOf(const QByteArray& pixel, int sampleFormat, bool tiled)
    {
        const QByteArray pixels = pixel.repeated(tiled ? 256 : 16);
        QList<std::pair<int, qsizetype>> tags{{256, 4}, {257, 4}, {258, 8 * pixel.size()}, {262, 1}};
        tags += tiled ? decltype(tags){{322, 16}, {323, 16}, {324, 8}, {325, pixels.size()}}
                      : decltype(tags){{273, 8}, {279, pixels.size()}};
        tags.emplace_back(339, sampleFormat);
        QByteArray bytes = QByteArray::fromHex("49492a00") + littleEndian(8 + pixels.size(), 4) + pixels +
                           littleEndian(tags.size(), 2);
        for (const auto& [tag, value] : tags)
            bytes += littleEndian(tag, 2) + littleEndian(3, 2) + littleEndian(1, 4) + littleEndian(value, 4);
        return bytes + littleEndian(0, 4);
    }

private Q_SLOTS:
    void everyFormatIsDecodedAndRefusedWhenCut_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char* format : {"PNG", "JPEG", "BMP", "PPM"})
            QTest::newRow(format) << encoded(quarters(), format);
        QTest::newRow("palette") << encoded(quarters().convertToFormat(QImage::Format_Indexed8), "PNG");
        QTest::newRow("16 bits") << encoded(quarters().convertToFormat(QImage::Format_RGBA64), "PNG");
        QTest::newRow("TIFF") << tiffOf(quarters());
    }

    void everyFormatIsDecodedAndRefusedWhenCut()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(looksLike(decoded(bytes), quarters()));
        for (qsizetype size = 0; size < bytes.size() - 30; size += 13)
            QVERIFY2(refusalOf([&] { decoded(bytes.left(size)); }).contains("photo.x"), QByteArray::number(size));
    }

    void greyAndTransparentImagesBecomeColour()
    {
        const QImage grey = plain(5, 3, QColor(90, 90, 90));
        for (const char* format : {"PNG", "JPEG", "PGM"})
            QVERIFY(looksLike(decoded(encoded(grey.convertToFormat(QImage::Format_Grayscale8), format)), grey));
        QVERIFY(looksLike(decoded(encoded(plain(2, 2, QColor(255, 0, 0, 128)), "PNG")), plain(2, 2, {255, 127, 127})));
        const auto transparentWebp = QByteArray::fromBase64("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==");
        QVERIFY(looksLike(decoded(transparentWebp), plain(1, 1, Qt::white)));
    }

    void everyExifOrientationAgreesWithQt()
    {
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif = QByteArray::fromHex("ffe1002245786966000049492a000800000001001201030001000000") +
                                    littleEndian(orientation, 8);
            QByteArray bytes = encoded(quarters(), "JPEG").insert(2, exif);
            QBuffer buffer(&bytes);
            QImageReader reader(&buffer);
            reader.setAutoTransform(true);
            const QImage expected = reader.read();
            QCOMPARE(expected.width(), orientation < 5 ? 48 : 32);
            QVERIFY2(looksLike(decoded(bytes), expected), QByteArray::number(orientation));
        }
    }

    void anEnormousImageIsRefusedFromItsHeader()
    {
        QVERIFY(refusalOf([] { decoded("P5 20000 20000 255 x"); }).contains("megapixels"));
    }

    void resizingKeepsTheCentreAndAverages()
    {
        std::vector<std::uint8_t> pixels(96 * 32);
        for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel)
            pixels[pixel] = pixel % 96 / 32 == 1 ? pixel % 2 * 200 : 255;
        std::array<std::uint8_t, 64> square{};
        fitToSquare({pixels.data(), 96, 32, 1}, 8, square.data());
        QVERIFY(std::ranges::all_of(square, [](int value) { return std::abs(value - 100) < 20; }));
    }

    void foldersAreClassesAndStrayFilesAreCounted()
    {
        const NamedFiles strays{{"set/zinc/Thumbs.db", "x"},      {"set/zinc/._1.png", "x"},
                                {"__MACOSX/set/zinc/1.png", "x"}, {"set/.ipynb_checkpoints/1.png", "x"},
                                {"set/notes.json", "{}"},         {"cover.jpg", "x"}};
        NamedFiles files = classFolders("set/") + strays;
        const auto data = load(saved(files));
        QCOMPARE(data->classNames, (std::vector<std::string>{"10", "2", "Zoo", "zinc", "Öl"}));
        for (int label = 0; label < 5; ++label) {
            QCOMPARE(std::ranges::count(data->trainLabels, label), 7);
            QCOMPARE(std::ranges::count(data->testLabels, label), 3);
        }
        QCOMPARE(data->test.pixels.at(3 * 192 + 1), '2');
        QVERIFY(QString::fromStdString(joined(data->notes())).contains("Files that are not used: 6"));

        std::ranges::reverse(files);
        QCOMPARE(load(saved({{"set.zip", zipOf(files)}}) + "/set.zip")->hash, data->hash);
        QCOMPARE(load(saved({{"set.tar", tarOf(files)}}) + "/set.tar")->hash, data->hash);
    }

    void foldersThatComeSplitStaySplit()
    {
        for (const NamedFiles& heldOut :
             {classFolders("Test/", 1), classFolders("val/", 1), classFolders("seg_test/seg_test/", 1),
              NamedFiles(classFolders("test/", 1) + classFolders("valid/", 2))}) {
            const auto data = load(saved(classFolders("train/", 4) + heldOut));
            QCOMPARE(data->trainLabels.size(), 20U);
            QCOMPARE(data->testLabels, (std::vector{0, 1, 2, 3, 4}));
        }
    }

    void aClassMayBeCalledTrain()
    {
        const QByteArray image = encoded(plain(4, 4, Qt::darkGray), "PNG");
        const auto data =
            load(saved({{"train/1.png", image}, {"train/2.png", image}, {"bus/1.png", image}, {"bus/2.png", image}}));
        QCOMPARE(data->classNames, (std::vector<std::string>{"bus", "train"}));
        QCOMPARE(data->channels, 1);
    }

    void largeImagesOfMixedSizesSuitTheNetwork()
    {
        const QString folder =
            saved(classFolders("", 2, 100) + NamedFiles{{"2/wide.jpg", encoded(quarters(), "JPEG")}});
        QCOMPARE(load(folder)->side, 32);
        QCOMPARE(load(folder, "resnet18")->side, 224);
    }

    void aBadImageIsSkippedAndNamedUnlessManyAre()
    {
        const QByteArray cut = encoded(quarters(), "JPEG").left(700);
        const NamedFiles good = illAndWell("%2/%1.png", 10);
        const auto data =
            load(saved(good + NamedFiles{{"ill/0cut.jpg", cut}, {"ill/empty.jpg", ""}, {"well/text.png", "404"}}));
        QCOMPARE(data->trainLabels.size() + data->testLabels.size(), 20U);
        QVERIFY(labelsFitPixels(*data));
        for (const char* named : {"ill/0cut.jpg is damaged", "ill/empty.jpg", "well/text.png"})
            QVERIFY2(notesOf(*data).contains(named), named);

        NamedFiles mostlyBad = good;
        for (int index = 0; index < 10; ++index)
            mostlyBad.emplace_back(QString("ill/cut%1.jpg").arg(index), cut);
        QVERIFY(refusalOf([&] { load(saved(mostlyBad)); }).contains("too many to skip: 10 of 30"));
    }

    void deepImagesKeepTheirContrast_data()
    {
        QTest::addColumn<QByteArray>("cold");
        QTest::addColumn<QByteArray>("warm");
        const auto png = [](quint16 value) {
            QImage image(4, 4, QImage::Format_Grayscale16);
            image.fill(value);
            return encoded(image, "PNG");
        };
        const auto single = [](float value) { return littleEndian(std::bit_cast<quint32>(value), 4); };
        QTest::newRow("PNG") << png(20) << png(200);
        QTest::newRow("TIFF") << deepTiffOf(littleEndian(20, 2), 1, false)
                              << deepTiffOf(littleEndian(200, 2), 1, false);
        QTest::newRow("a narrow band, tiled")
            << deepTiffOf(littleEndian(30000, 2), 1, true) << deepTiffOf(littleEndian(30100, 2), 1, true);
        QTest::newRow("signed") << deepTiffOf(littleEndian(-1000, 2), 2, false)
                                << deepTiffOf(littleEndian(400, 2), 2, false);
        QTest::newRow("floats") << deepTiffOf(single(0.25), 3, false) << deepTiffOf(single(0.5), 3, false);
    }

    void deepImagesKeepTheirContrast()
    {
        QFETCH(QByteArray, cold);
        QFETCH(QByteArray, warm);
        const auto data =
            load(saved({{"cold/1.tif", cold}, {"cold/2.tif", cold}, {"warm/1.tif", warm}, {"warm/2.tif", warm}}));
        QCOMPARE((std::pair<int, int>(data->train.pixels.front(), data->train.pixels.back())), std::pair(0, 255));
        QVERIFY(notesOf(*data).contains("more than 8 bits"));
    }

    void everyLayoutGivesTheRightClassesAndSites_data()
    {
        QTest::addColumn<NamedFiles>("files");
        QTest::addColumn<QString>("found");
        const auto add = [](const char* name, const NamedFiles& files, const char* found) {
            QTest::newRow(name) << files << found;
        };
        const auto atSites = [](const QString& pattern, int each) {
            return illAndWell(QString(pattern).replace("%3", "a"), each) +
                   illAndWell(QString(pattern).replace("%3", "b"), each);
        };
        const auto table = [](const char* name, const QByteArray& bytes) { return NamedFiles{{name, bytes}}; };
        add("site, class", atSites("%3/%2/%1.png", 5), "14 + 6: a, b");
        add("class, site", atSites("%2/site %3/%1.png", 5), "14 + 6: site a, site b");
        add("site, split, class", atSites("%3/train/%2/%1.png", 3) + atSites("%3/test/%2/%1.png", 1), "12 + 4: a, b");
        add("split, site, class", atSites("train/%3/%2/%1.png", 3) + atSites("val/%3/%2/%1.png", 1), "12 + 4: a, b");
        add("a shared test set", atSites("%3/%2/%1.png", 3) + illAndWell("test/%2/%1.png", 1), "12 + 2: a, b");
        add("class, split", illAndWell("%2/train/%1.png", 3) + illAndWell("%2/test/%1.png", 1), "6 + 2: ");
        add("class, images", illAndWell("%2/images/%1.png", 5) + illAndWell("%2/masks/%1.png", 5), "14 + 6: ");
        add("test classes in capitals",
            illAndWell("train/%2/%1.png", 3) + greys("test/ILL/%1.png", 1, 10) + greys("test/Well/%1.png", 1, 200),
            "6 + 2: ");
        add("a test set without classes", illAndWell("train/%2/%1.png", 10) + illAndWell("test/%1.png", 2), "14 + 6: ");
        add("Tiny ImageNet",
            illAndWell("train/%2/images/%1.png", 4) + illAndWell("test/images/%1.png", 3) +
                illAndWell("val/images/%1.png", 2) +
                table("val/val_annotations.txt", listOf("%1.png\till\t0\t7", 2) + listOf("%1.png\twell\t0\t7", 2, 2)),
            "8 + 4: ");
        const auto flags = [](int each) {
            return "filename, ill, well\n" + listOf("%1.png, 1, 0", each) + listOf("%1.png, 0, 1", each, each);
        };
        add("Roboflow",
            illAndWell("train/%1.png", 4) + table("train/_classes.csv", flags(4)) + illAndWell("valid/%1.png", 2) +
                table("valid/_classes.csv", flags(2)) + illAndWell("test/%1.png", 1) +
                table("test/_classes.csv", flags(1)),
            "8 + 2: ");
        add("Kaggle",
            illAndWell("train_images/%1.png", 10) + illAndWell("test_images/%1.png", 2) +
                table("test.csv", "id\n0\n1\n2\n3\n") +
                table("train.csv", "id,has_cancer\n" + listOf("%1,0", 10) + listOf("%1,1", 10, 10)) +
                table("sample_submission.csv", "id,has_cancer\n" + listOf("%1,0", 4)),
            "14 + 6: ");
        add("in parts, with sites",
            greys("images_001/x%1.png", 10, 10) + greys("images_002/x%1.png", 10, 200, 10) +
                table("entries.csv", "Image Index,Finding Labels,Hospital\n" + listOf("x%1.png,ill,a", 10) +
                                         listOf("x%1.png,well,b", 15, 10)),
            "14 + 6: a, b");
        add("paths from another computer",
            illAndWell("all/%1.png", 10) + table("labels.csv", listOf("C:\\scans\\all\\%1.png,ill", 10) +
                                                                   listOf("C:\\scans\\all\\%1.png,well", 10, 10)),
            "14 + 6: ");
        add("a table that says nothing new",
            illAndWell("%2/%1.png", 10) + table("meta.csv", "file,width\n" + listOf("%1.png,4", 20)), "14 + 6: ");
    }

    void everyLayoutGivesTheRightClassesAndSites()
    {
        QFETCH(NamedFiles, files);
        QFETCH(QString, found);
        const auto data = load(saved(files));
        QCOMPARE(
            fill("%1 + %2: %3", data->trainLabels.size(), data->testLabels.size(), joined(data->ownerNames)).c_str(),
            found);
        QVERIFY(labelsFitPixels(*data));
        std::ranges::reverse(files);
        QCOMPARE(load(saved({{"set.zip", zipOf(files)}}))->hash, data->hash);
    }

    void aLayoutIsAnnouncedAndCanBeOverruled()
    {
        const std::string folder = saved(illAndWell("a/%2/%1.png", 5) + illAndWell("b/%2/%1.png", 5)).toStdString();
        QVERIFY(notesOf(*loadDataset({.dataset = folder})).contains("training.layout"));
        const std::vector<std::string> top{"a", "b"};
        QCOMPARE(loadDataset({.dataset = folder, .layout = FolderLayout::Classes})->classNames, top);
        QCOMPARE(loadDataset({.dataset = folder, .keepSites = false})->classNames, top);
        QVERIFY(refusalOf([&] {
                    loadDataset({.dataset = folder, .layout = FolderLayout::Table});
                }).startsWith("training.layout"));
    }

    void labelsThatCannotBeTrainedOnAreExplained()
    {
        const NamedFiles images = illAndWell("train/%1.png", 5) + illAndWell("test/%1.png", 2);
        QVERIFY(refusalOf([&] { load(saved(images)); }).contains("not their classes"));
        const QString folder =
            saved(images + NamedFiles{{"train/_classes.csv", "filename,cat,dog\n" + listOf("%1.png,1,1", 10)}});
        QVERIFY(refusalOf([&] { load(folder); }).contains("one class an image"));
        QVERIFY(refusalOf([&] { load(folder + "/train/_classes.csv"); }).contains("Give the folder"));
        QVERIFY(refusalOf([&] {
                    load(saved(illAndWell("train/%2/%1.png", 2) + illAndWell("test/not %2/%1.png", 2)));
                }).contains("never has"));
    }

    void aLinkToAFolderAboveIsNotFollowed()
    {
        const QString folder = saved(classFolders(""));
        QVERIFY(QFile::link(folder, folder + "/Zoo/again"));
        QCOMPARE(load(folder)->trainLabels.size(), 35U);
    }

    void imagesWithoutClassFoldersAreExplained()
    {
        const QByteArray image = encoded(quarters(), "PNG");
        QVERIFY(refusalOf([&] { load(saved({{"1.png", image}, {"2.png", image}})); }).contains("two or more classes"));
    }
};

QTEST_GUILESS_MAIN(ImageFoldersTest)
#include "image_folders_test.moc"
