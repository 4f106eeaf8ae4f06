#include "models/study/files.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace fedprint
{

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
    QSaveFile file(path);
    // Flushing first shows a full disk before the old file is replaced.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw InputError(
            fill(Text::tr("%1: cannot be written: %2."), path.toStdString(), file.errorString().toStdString()));
}

} // namespace fedprint
