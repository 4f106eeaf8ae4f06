#pragma once

#include <QDebug>
#include <QFile>
#include <QImage>
#include <QProcess>
#include <QXmlStreamReader>

// Reads exported files back as another program would. The PDF functions need poppler-utils.
namespace fedprint
{

inline QByteArray bytesIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// All the text in an SVG file; empty unless it is well formed.
inline QString svgTextIn(const QString& path)
{
    QXmlStreamReader xml(bytesIn(path));
    QString text;
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::Characters && !xml.isWhitespace())
            text += xml.text();
    return xml.hasError() ? QString() : text;
}

/// What a Poppler tool prints; empty if it fails or finds the file malformed.
inline QByteArray popplerOutput(const QString& tool, const QStringList& arguments)
{
    QProcess process;
    process.start(tool, arguments);
    const bool finished = process.waitForFinished(120000) && process.exitCode() == 0;
    const QByteArray complaints = process.readAllStandardError();
    if (finished && !complaints.contains("Syntax"))
        return process.readAllStandardOutput();
    qWarning() << tool << "of poppler-utils failed:" << (finished ? QString(complaints) : process.errorString());
    return {};
}

/// All the text in a PDF file, in the order in which it was drawn.
inline QString pdfTextIn(const QString& path)
{
    return QString::fromUtf8(popplerOutput("pdftotext", {"-raw", path, "-"})).simplified();
}

/// The first page of a PDF file, with a longer side of that many pixels.
inline QImage pdfPageIn(const QString& path, int side)
{
    return QImage::fromData(popplerOutput("pdftoppm", {"-singlefile", "-scale-to", QString::number(side), path}))
        .convertToFormat(QImage::Format_RGB32);
}

inline int pixelsOf(const QImage& image, const QColor& colour)
{
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    return static_cast<int>(std::count(first, first + image.width() * image.height(), colour.rgb()));
}

/// How much of the ink in two pictures on white is in different places, from 0 to 1. They are scaled down first, so
/// that the way in which edges are smoothed does not count.
inline double pictureDifference(const QImage& one, const QImage& other)
{
    const QImage first = one.scaled(64, 36, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage second = other.scaled(first.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    double different = 0;
    double ink = 0;
    for (int y = 0; y < second.height(); ++y) {
        for (int x = 0; x < second.width(); ++x) {
            different += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y)));
            ink += 255 - std::min(qGray(first.pixel(x, y)), qGray(second.pixel(x, y)));
        }
    }
    return ink > 0 ? different / ink : 1;
}

} // namespace fedprint
