#pragma once

#include "simulation/scenario/scenario.h"

#include <QByteArray>
#include <QString>

namespace fedprint
{

/// Rows for the screen and for CSV. A column's name is an interface: snake_case, untranslated, with its unit.
struct Table {
    std::vector<std::string> columns;
    std::vector<std::vector<Value>> rows; ///< An unset value is an empty cell.
};

template <typename Number>
Value cell(const std::optional<Number>& number)
{
    return number ? Value(static_cast<double>(*number)) : Value();
}

/// UTF-8, full precision, decimal points. A text that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray csvOf(const Table& table);

/// Atomic. Throws InputError, naming the file.
void saveCsv(const Table& table, const QString& path);

} // namespace fedprint
