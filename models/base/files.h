#pragma once

#include "simulation/base/error.h"

#include <QByteArray>
#include <QString>

namespace fedprint
{

/// The disk failed or filled up, though the path was good.
class DiskError : public InputError
{
public:
    using InputError::InputError;
};

/// The whole file. Throws InputError, naming it, when it is missing, unreadable or larger than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

/// Replaces the file in one step, or leaves it as it was and throws InputError, naming it.
void writeFile(const QString& path, const QByteArray& bytes);

/// Like writeFile(), unless the file exists and no longer has that fileDigest(): then it returns false. No other
/// program that calls this can write between the check and the write.
bool writeFileIfUnchanged(const QString& path, const QByteArray& bytes, const QByteArray& digest);

/// Throws what writeFile() would for a missing or read-only folder, so that long work is not done in vain.
void requireWritable(const QString& path);

/// Creates a folder and its parents. Throws InputError, naming it.
void ensureFolder(const QString& path);

/// A digest of a file's content, which tells a change from a mere touch. Empty when there is no such file.
QByteArray fileDigest(const QString& path);
QByteArray digestOf(const QByteArray& bytes);

} // namespace fedprint
