#include "simulation/base/text.h"
#include "simulation/data/dataset.h"
#include "simulation/data/readers/image.h"
#include "tests/support/dataset_files.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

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
        QVERIFY(QString::fromStdString(joined(data->notes)).contains("not images of a class: 6"));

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

    void aDamagedImageIsRefusedByNameButThePreviewStillWorks()
    {
        const QString folder =
            saved(classFolders("") + NamedFiles{{"Zoo/cut.jpg", encoded(quarters(), "JPEG").left(700)}});
        QVERIFY(refusalOf([&] { load(folder); }).contains("Zoo/cut.jpg is damaged"));
        QCOMPARE(loadLabels({.dataset = folder.toStdString()})->classNames.size(), 5U);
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
