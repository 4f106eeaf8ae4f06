#pragma once

#include "simulation/base/error.h"
#include "tests/support/message_of.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QList>
#include <QtEndian>

/// Writers of small dataset files, made from the formats' descriptions and sharing no code with the readers.
namespace fedprint::fixtures
{

using NamedFiles = QList<std::pair<QString, QByteArray>>;

inline QString saveFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

inline QString saveFiles(const QString& folder, const NamedFiles& files)
{
    for (const auto& [name, bytes] : files)
        saveFile(folder + '/' + name, bytes);
    return folder;
}

/// The message of the InputError that `work` throws; empty if it throws none.
template <typename Work>
QString refusalOf(const Work& work)
{
    return QString::fromStdString(messageOf<InputError>(work));
}

inline QByteArray littleEndian(quint64 value, int bytes)
{
    value = qToLittleEndian(value);
    return {reinterpret_cast<const char*>(&value), bytes};
}

inline quint32 crcOf(const QByteArray& bytes)
{
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320U : 0);
    }
    return ~crc;
}

inline QByteArray deflated(const QByteArray& bytes)
{
    return qCompress(bytes).mid(6).chopped(4);
}

inline QByteArray gzipped(const QByteArray& bytes)
{
    return QByteArray::fromHex("1f8b0800000000000003") + deflated(bytes) + littleEndian(crcOf(bytes), 4) +
           littleEndian(bytes.size(), 4);
}

inline QByteArray zipOf(const NamedFiles& files)
{
    QByteArray entries;
    QByteArray directory;
    for (const auto& [path, bytes] : files) {
        const QByteArray name = path.toUtf8();
        const QByteArray packed = deflated(bytes);
        const QByteArray shared = QByteArray::fromHex("14000008080000002100") + littleEndian(crcOf(bytes), 4) +
                                  littleEndian(packed.size(), 4) + littleEndian(bytes.size(), 4) +
                                  littleEndian(name.size(), 4);
        directory += QByteArray::fromHex("504b01021400") + shared + QByteArray(10, '\0') +
                     littleEndian(entries.size(), 4) + name;
        entries += QByteArray::fromHex("504b0304") + shared + name + packed;
    }
    return entries + directory + QByteArray::fromHex("504b050600000000") + littleEndian(files.size(), 2).repeated(2) +
           littleEndian(directory.size(), 4) + littleEndian(entries.size(), 4) + QByteArray(2, '\0');
}

inline QByteArray tarOf(const NamedFiles& files)
{
    const auto octal = [](qint64 value, int width) {
        return QByteArray::number(value, 8).rightJustified(width - 1, '0') + '\0';
    };
    QByteArray archive;
    for (const auto& [path, bytes] : files) {
        QByteArray header = path.toUtf8().leftJustified(100, '\0') + octal(0644, 8) + octal(0, 8) + octal(0, 8) +
                            octal(bytes.size(), 12) + octal(0, 12) + QByteArray(8, ' ') + '0';
        header = (header.leftJustified(257, '\0') + QByteArray::fromHex("7573746172003030")).leftJustified(512, '\0');
        qint64 sum = 0;
        for (const char byte : header)
            sum += static_cast<quint8>(byte);
        archive += header.replace(148, 7, octal(sum, 7)) + bytes.leftJustified((bytes.size() + 511) / 512 * 512, '\0');
    }
    return archive + QByteArray(1024, '\0');
}

inline QByteArray idxOf(const QList<int>& shape, const QByteArray& values)
{
    QByteArray bytes = QByteArray::fromHex("000008") + static_cast<char>(shape.size());
    for (const int length : shape)
        bytes += littleEndian(qbswap<quint32>(length), 4);
    return bytes + values;
}

/// The bytes 0, 1, 2 and so on, starting again at `period`.
inline QByteArray countingBytes(int size, int period = 251)
{
    QByteArray bytes(size, '\0');
    for (int index = 0; index < size; ++index)
        bytes[index] = static_cast<char>(index % period);
    return bytes;
}

/// MNIST's four files: 30 training and 6 test images of 4 × 4 pixels, in three classes.
inline NamedFiles idxFiles(const QString& prefix = {})
{
    return {{prefix + "train-images-idx3-ubyte", idxOf({30, 4, 4}, countingBytes(480))},
            {prefix + "train-labels-idx1-ubyte", idxOf({30}, countingBytes(30, 3))},
            {prefix + "t10k-images-idx3-ubyte", idxOf({6, 4, 4}, countingBytes(96))},
            {prefix + "t10k-labels-idx1-ubyte", idxOf({6}, countingBytes(6, 3))}};
}

inline NamedFiles eachGzipped(NamedFiles files)
{
    for (auto& [name, bytes] : files) {
        name += ".gz";
        bytes = gzipped(bytes);
    }
    return files;
}

} // namespace fedprint::fixtures
