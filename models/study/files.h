#pragma once

#include <QByteArray>
#include <QString>

namespace fedprint
{

/// The whole file. Throws InputError, naming it, when it is missing, unreadable or larger than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

/// Replaces the file in one step, or leaves it as it was and throws InputError, naming it.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace fedprint
