#pragma once

#include "simulation/base/table_reader.h"

#include <QFile>

namespace fedprint
{

/// One of the tables in a folder of `resources`.
inline TextTable bundledTable(const char* name, const char* folder = "catalogues")
{
    QFile file(QStringLiteral(":/%1/%2").arg(QLatin1String(folder), QLatin1String(name)));
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error(std::string("the program lacks its table ") + name);
    return TextTable::parse(file.readAll().toStdString(), name);
}

/// A row whose cells are read by their column's exact name.
struct BundledRow {
    const TextTable& table;
    std::size_t row = 0;

    std::size_t column(std::string_view name) const
    {
        return static_cast<std::size_t>(std::ranges::find(table.header(), name) - table.header().begin());
    }
    std::string text(std::string_view name) const { return std::string(table.text(row, column(name))); }
    std::optional<double> number(std::string_view name) const { return table.number(row, column(name)); }
    double value(std::string_view name) const { return table.requiredNumber(row, column(name)); }
    int year() const { return static_cast<int>(number("year").value_or(0)); }
};

} // namespace fedprint
