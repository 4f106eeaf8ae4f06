#include "models/base/files.h"

#include "simulation/base/platform.h"
#include "simulation/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace fedprint
{
namespace
{

constexpr auto digestAlgorithm = QCryptographicHash::Md5;

std::string cannotWrite(const QString& path, const QString& reason)
{
    return fill(Text::tr("%1: cannot be written: %2."), path.toStdString(), reason.toStdString());
}

/// A pipe or a device, such as /dev/stdout, which must be written to and never replaced.
bool isDevice(const QString& path)
{
    std::error_code unreachable;
    return std::filesystem::is_other(QFile::encodeName(path).toStdString(), unreachable);
}

void openForWriting(QFileDevice& file)
{
    const QString path = file.fileName();
    if (!QFileInfo(path).dir().exists())
        throw InputError(fill(Text::tr("%1: cannot be written: its folder does not exist."), path.toStdString()));
    if (!file.open(QIODevice::WriteOnly))
        throw InputError(cannotWrite(path, file.errorString()));
}

} // namespace

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    const std::string name = path.toStdString();
    if (QFileInfo(path).isDir())
        throw InputError(fill(Text::tr("%1: this is a folder, not a file."), name));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(fill(Text::tr("%1: cannot be read: %2."), name, file.errorString().toStdString()));
    // A pipe has no size to ask for, so count what arrives as well.
    QByteArray bytes;
    constexpr qint64 piece = 1 << 22;
    for (bool more = true; more;) {
        if (std::max<qint64>(file.size(), bytes.size()) > mostBytes)
            throw InputError(fill(Text::tr("%1: is larger than the limit of %2 MB."), name, mostBytes / 1000000));
        const QByteArray next = file.read(piece);
        bytes += next;
        more = !next.isEmpty();
    }
    if (file.error() != QFileDevice::NoError)
        throw InputError(fill(Text::tr("%1: cannot be read: %2."), name, file.errorString().toStdString()));
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    if (isDevice(path)) {
        QFile device(path);
        openForWriting(device);
        if (device.write(bytes) != bytes.size() || !device.flush())
            throw DiskError(cannotWrite(path, device.errorString()));
        return;
    }
    QSaveFile file(path);
    openForWriting(file);
    if (file.write(bytes) != bytes.size() || !file.flush())
        throw DiskError(cannotWrite(path, file.errorString()));
    // A network file system may report a full disk only now, and commit() would ignore it.
    if (const std::error_code error = platform::syncToDisk(file.handle()))
        throw DiskError(cannotWrite(path, qt_error_string(error.value())));
    if (!file.commit())
        throw DiskError(cannotWrite(path, file.errorString()));
}

bool writeFileIfUnchanged(const QString& path, const QByteArray& bytes, const QByteArray& digest)
{
    bool unchanged = false;
    // The lock is on the folder because a save replaces the file.
    platform::whileFolderIsLocked(QFile::encodeName(QFileInfo(path).canonicalPath()).toStdString(), [&] {
        unchanged = !QFile::exists(path) || fileDigest(path) == digest;
        if (unchanged)
            writeFile(path, bytes);
    });
    return unchanged;
}

void requireWritable(const QString& path)
{
    if (QSaveFile trial(path); !isDevice(path))
        openForWriting(trial);
}

void ensureFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw InputError(fill(Text::tr("%1: the folder cannot be created: %2."), path.toStdString(),
                              qt_error_string().toStdString()));
}

QByteArray fileDigest(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(digestAlgorithm);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return {};
    return hash.result().toHex();
}

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, digestAlgorithm).toHex();
}

} // namespace fedprint
