#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QProcess>

namespace fedprint
{

inline QString builtProgram(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../bin/" + name;
}

struct CliRun {
    int status = -1;
    QByteArray out;
    QString err;

    /// Standard output as CSV without quoted fields, each row by column name.
    QList<QMap<QString, QString>> rows() const
    {
        const QStringList lines = QString::fromUtf8(out).split('\n', Qt::SkipEmptyParts);
        const QStringList columns = lines.value(0).split(',');
        QList<QMap<QString, QString>> table;
        for (const QString& line : lines.mid(1)) {
            const QStringList cells = line.split(',');
            QMap<QString, QString>& row = table.emplace_back();
            for (qsizetype column = 0; column < columns.size(); ++column)
                row[columns[column]] = cells.value(column);
        }
        return table;
    }
};

/// Runs fedprint-cli without a display. The arguments are split as a shell would, with double quotes.
inline CliRun runCli(const QString& arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    process.setProcessEnvironment(environment);
    process.start(builtProgram("fedprint-cli"), QProcess::splitCommand(arguments));
    const bool exited = process.waitForFinished(500000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace fedprint
