#include "simulation/import/imported.h"

#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/import/names.h"
#include "simulation/import/readers.h"
#include "simulation/import/time_text.h"

#include <algorithm>

namespace fedprint
{
namespace
{

constexpr std::size_t largestImportBytes = std::size_t{256} << 20;

TextTable importedTable(std::string_view bytes, const std::string& name)
{
    TableOptions options{.headerHints = {"energy_consumed", "Wall time", "Step", "Round", "Epoch", "Accuracy",
                                         "Datetime (UTC)", "Datetime", "Country", "Hardware", "PUE"},
                         .keepRaggedRows = true};
    TextTable table = TextTable::parse(bytes, name, options);
    // Two bare columns can only be rounds and accuracies, or times and intensities.
    const std::vector<std::string>& first = table.header();
    if (first.size() == 2 && (table.headerIsNumeric() || importing::parseTimeOfDay(first.front()))) {
        options.noHeader = true;
        table = TextTable::parse(bytes, name, options);
    }
    return table;
}

ImportKind kindOfTable(const TextTable& table, const ImportOptions& options)
{
    using namespace importing;
    if (isCodeCarbon(table))
        return ImportKind::CodeCarbon;
    if (namesCurve(table) || !options.accuracyMetric.empty())
        return ImportKind::Curves;
    if (namesIntensity(table) && hasTimeColumn(table) && !namesDevices(table))
        return ImportKind::Hourly;
    if (hasRoundColumn(table))
        return ImportKind::Curves;
    if (isSiteList(table) && (namesDevices(table) || !hasTimeColumn(table)))
        return ImportKind::Sites;
    if (hasTimeColumn(table))
        return ImportKind::Hourly;
    if (table.header() == std::vector<std::string>{"1", "2"})
        return ImportKind::Curves;

    std::vector<std::string> shown;
    for (const std::string& heading : table.header()) {
        constexpr std::size_t longest = 60;
        if (shown.size() < 8)
            shown.push_back(heading.size() > longest ? "…" : heading);
    }
    throw InputError(
        fill(Text::tr("%1 is not a file that Fedprint can import. It reads Flower and FederatedScope logs, "
                      "CodeCarbon's emissions.csv, and tables whose headings name a round and an "
                      "accuracy, a country or hardware, or a time and an intensity. Its headings are: "
                      "%2."),
             table.name(), joined(shown)));
}

void readTable(const TextTable& table, const ImportOptions& options, Imported& into)
{
    if (table.rowCount() == 0 && table.header().size() > 1)
        throw InputError(fill(Text::tr("%1 has a row of headings, but no rows below it."), table.name()));
    switch (options.kind ? *options.kind : kindOfTable(table, options)) {
    case ImportKind::Curves:
        return importing::readCurveTable(table, options, into);
    case ImportKind::CodeCarbon:
        return importing::readCodeCarbon(table, into);
    case ImportKind::Sites:
        return importing::readSiteList(table, into);
    case ImportKind::Hourly:
        return importing::readHourly(table, options, into);
    }
}

} // namespace

bool importing::isSummaryRow(const TextTable& table, std::size_t row)
{
    std::size_t column = 0;
    while (column < table.width(row) && table.text(row, column).empty())
        ++column;
    return Words(table.text(row, column)).is({"total", "totals", "grandtotal", "sum", "summe", "mean", "average"});
}

void importing::refuseLongRows(const TextTable& table)
{
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (table.width(row) > table.header().size()) {
            throw InputError(fill(Text::tr("%1, row %2 has %3 cells, but the header has %4. A cell that holds the "
                                           "separator, such as a decimal comma, must be in quotation marks."),
                                  table.name(), table.line(row), table.width(row), table.header().size()));
        }
    }
}

Imported parseImport(std::string_view bytes, const std::string& name, const ImportOptions& options)
{
    if (bytes.substr(0, 100).find("brain.Event") != std::string_view::npos) {
        throw InputError(fill(Text::tr("%1 is TensorBoard's own event file. In TensorBoard, download the accuracy "
                                       "chart's data as CSV, and import that."),
                              name));
    }
    Imported imported{.file = name};
    const std::string text = decodedText(bytes);
    const bool mayBeLog = options.kind.value_or(ImportKind::Curves) == ImportKind::Curves;
    if (mayBeLog && importing::isFlowerLog(text))
        importing::readFlowerLog(text, options, imported);
    else if (mayBeLog && importing::isFederatedScopeLog(text))
        importing::readFederatedScopeLog(text, options, imported);
    else
        readTable(importedTable(bytes, name), options, imported);
    return imported;
}

Imported readImport(const std::filesystem::path& file, const ImportOptions& options)
{
    return parseImport(fileBytes(file, largestImportBytes), file.filename().string(), options);
}

} // namespace fedprint
