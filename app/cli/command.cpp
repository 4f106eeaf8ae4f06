#include "app/cli/command.h"

#include "models/base/table.h"
#include "simulation/base/error.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"

#include <cstdio>

namespace fedprint
{

void print(const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) == size && std::fflush(stdout) == 0)
        return;
    platform::endIfReaderLeft();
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

std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name)
{
    if (!parser.isSet(name))
        return std::nullopt;
    const std::string text = parser.value(name).toStdString();
    if (const std::optional<double> number = parseNumber(text))
        return number;
    throw InputError(fill(Text::tr("--%1: must be a number, not \"%2\"."), name.toStdString(), text));
}

int choiceOption(const QCommandLineParser& parser, const QString& name, const QStringList& choices)
{
    if (const qsizetype index = choices.indexOf(parser.value(name).toLower()); index >= 0)
        return static_cast<int>(index);
    throw InputError(fill(Text::tr("--%1: must be one of %2, not \"%3\"."), name.toStdString(),
                          choices.join(", ").toStdString(), parser.value(name).toStdString()));
}

std::vector<std::string> optionValues(const QCommandLineParser& parser, const QString& name)
{
    std::vector<std::string> values;
    for (const QString& value : parser.values(name))
        values.push_back(value.toStdString());
    return values;
}

} // namespace fedprint
