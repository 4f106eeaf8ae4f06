#include "models/base/table.h"

#include "models/base/files.h"
#include "simulation/base/user_text.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{
namespace
{

void appendCsvText(QByteArray& csv, std::string text)
{
    if (text.find_first_of("=+-@\t\r") == 0)
        text.insert(0, 1, '\'');
    QByteArray bytes = QByteArray::fromStdString(text);
    if (text.find_first_of(",;\"\t\r\n") != std::string::npos)
        bytes = '"' + bytes.replace('"', "\"\"") + '"';
    csv += bytes;
}

template <typename Cell>
void appendCsvRow(QByteArray& csv, const std::vector<Cell>& row)
{
    for (const Cell& entry : row) {
        if (&entry != row.data())
            csv += ',';
        const Value& value = entry;
        if (const auto* text = std::get_if<std::string>(&value))
            appendCsvText(csv, withoutControls(withoutIsolates(*text), "\t\r\n"));
        else if (const auto* number = std::get_if<double>(&value); !number || std::isfinite(*number))
            csv += valueText(value).c_str();
    }
    csv += '\n';
}

} // namespace

QByteArray csvOf(const Table& table)
{
    QByteArray csv;
    appendCsvRow(csv, table.columns);
    for (const auto& row : table.rows)
        appendCsvRow(csv, row);
    return csv;
}

void saveCsv(const Table& table, const QString& path)
{
    writeFile(path, csvOf(table));
}

} // namespace fedprint
