#include "app/cli/command.h"

#include "models/tables/table.h"
#include "simulation/base/error.h"

#include <cstdio>

namespace fedprint
{

void print(const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw std::runtime_error(Cli::tr("Standard output cannot be written.").toStdString());
}

void print(const Table& table)
{
    print(csvOf(table));
}

void tell(const std::string& message)
{
    std::fprintf(stderr, "%s\n", message.c_str());
}

int wholeOption(const QCommandLineParser& parser, const QString& name, int least, int most)
{
    bool whole = false;
    const int value = parser.value(name).toInt(&whole);
    if (!whole || value < least || value > most)
        throw InputError(Cli::tr("--%1: must be a whole number from %2 to %3, not \"%4\".")
                             .arg(name, QString::number(least), QString::number(most), parser.value(name))
                             .toStdString());
    return value;
}

} // namespace fedprint
