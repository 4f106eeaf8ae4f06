#include "simulation/import/table_rows.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"

namespace fedprint::importing
{
namespace
{

std::string_view leadingCell(const TextTable& table, std::size_t row)
{
    std::size_t column = 0;
    while (column < table.width(row) && table.text(row, column).empty())
        ++column;
    return table.text(row, column);
}

/// A row that sums up others. A name such as "Mean" that leads several rows is a run like any other.
bool isSummaryRow(const TextTable& table, std::size_t row, const std::map<std::string_view, int>& timesLeading)
{
    const Words words(leadingCell(table, row));
    if (words.is({"totals", "sum", "summe", "gesamt", "gesamtergebnis", "subtotal", "somme"}) ||
        (!words.list().empty() && words.list().back() == "total"))
        return true;
    return words.is({"mean", "average", "avg", "median", "overall", "mittelwert", "moyenne", "best", "final", "std",
                     "max", "min"}) &&
           timesLeading.at(leadingCell(table, row)) == 1;
}

} // namespace

void readRows(const TextTable& table, Imported& into, const std::function<void(std::size_t row)>& read)
{
    std::map<std::string_view, int> timesLeading;
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        ++timesLeading[leadingCell(table, row)];
    SkippedItems skipped;
    std::vector<std::string> summaries;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        try {
            if (isSummaryRow(table, row, timesLeading)) {
                summaries.push_back(std::to_string(table.line(row)));
            } else if (table.width(row) > table.header().size()) {
                throw BadItem(fill(Text::tr("%1, row %2 has %3 cells, but the header has %4. A cell that holds the "
                                            "separator, such as a decimal comma, must be in quotation marks."),
                                   table.name(), table.line(row), table.width(row), table.header().size()));
            } else {
                read(row);
            }
        } catch (const BadItem& fault) {
            skipped.add(fault.what());
        }
    }
    into.skippedRows += skipped.count() + summaries.size();
    skipped.report(Text::tr("Rows skipped"), table.rowCount(), into.reading);
    if (const std::size_t count = summaries.size(); count > 0) {
        summaries.resize(std::min<std::size_t>(count, 8));
        into.reading.leftOut.push_back(
            fill(Text::tr("Totals and other summary rows left out: %1 (rows %2)."), count, joined(summaries)));
    }
}

std::optional<double> numberInCell(const TextTable& table, std::size_t row, std::size_t column)
{
    if (!table.isNumber(row, column) && !table.isMissing(row, column))
        refuseCell(table, row, column, Text::tr("a number"));
    return table.number(row, column);
}

void refuseCell(const TextTable& table, std::size_t row, std::size_t column, const std::string& wanted)
{
    throw BadItem(fill(Text::tr("%1: \"%2\" is not %3."), table.place(row, column), table.text(row, column), wanted));
}

} // namespace fedprint::importing
