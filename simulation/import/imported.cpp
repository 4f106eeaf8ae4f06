#include "simulation/import/imported.h"

#include "simulation/base/error.h"
#include "simulation/base/file_kind.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/readers.h"
#include "simulation/import/time_text.h"

#include <algorithm>

namespace fedprint
{
namespace
{

constexpr std::size_t largestImportBytes = std::size_t{256} << 20;

TextTable importedTable(std::string_view bytes, const ImportOptions& options, Imported& into)
{
    const HeaderOptions header{.key = "header-row",
                               .hints = {"energy_consumed", "Wall time", "Step", "Round", "Epoch", "Accuracy",
                                         "Datetime (UTC)", "Datetime", "Country", "Hardware", "PUE"},
                               .looksLikeData = [](const TextTable& table) {
                                   return std::ranges::any_of(table.header(), [](const std::string& cell) {
                                       const auto time = importing::parseTimeOfDay(cell);
                                       return time && (time->hasClock || cell.find_first_of("0123456789") == 0);
                                   });
                               }};
    return settleTable(bytes, into.file, header, options.corrections, into.reading);
}

/// Whether the text is lines of prose, which no separator cuts into rows of one width.
bool isProse(std::string_view text)
{
    std::vector<std::string> lines = split(text.substr(0, 1 << 16), '\n');
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    for (const char separator : {',', ';', '\t', '|'}) {
        std::map<std::ptrdiff_t, std::size_t> linesByCount;
        for (const std::string& line : lines) {
            const std::ptrdiff_t count = std::ranges::count(line, separator);
            if (count > 0 && 3 * ++linesByCount[count] > 2 * lines.size())
                return false;
        }
    }
    return 2 * std::ranges::count_if(lines,
                                     [](const std::string& line) {
                                         return std::ranges::count(line, ' ') > 2 && Words(line).list().size() > 3;
                                     }) >
           std::ssize(lines);
}

/// The kind of file whose roles the corrections name, where only one kind has such a role.
std::optional<ImportKind> kindOfCorrections(const Corrections& corrections)
{
    for (const ColumnCorrection& column : corrections.columns) {
        const Words role(column.role);
        if (role.is({"accuracy", "loss", "higher", "lower", "round", "epoch", "step", "client"}))
            return ImportKind::Curves;
        if (role.is({"emissions"}))
            return ImportKind::CodeCarbon;
        if (role.is({"hardware", "location"}))
            return ImportKind::Sites;
        if (role.is({"time"}))
            return ImportKind::Hourly;
    }
    return std::nullopt;
}

ImportKind kindOfTable(const TextTable& table, const ImportOptions& options)
{
    using namespace importing;
    if (const std::optional<ImportKind> implied = kindOfCorrections(options.corrections))
        return *implied;
    if (isCodeCarbon(table))
        return ImportKind::CodeCarbon;
    if (namesCurve(table) || !options.accuracyMetric.empty())
        return ImportKind::Curves;
    if (namesMeteredRuns(table))
        return ImportKind::CodeCarbon;
    if (namesIntensity(table) && hasTimeColumn(table) && !namesDevices(table))
        return ImportKind::Hourly;
    if (hasRoundColumn(table))
        return ImportKind::Curves;
    if (isSiteList(table) && (namesDevices(table) || !hasTimeColumn(table)))
        return ImportKind::Sites;
    if (hasTimeColumn(table))
        return ImportKind::Hourly;
    if (table.header() ==
        std::vector<std::string>{"1", "2"}) // Two bare columns without times can only be rounds and values.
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
             table.name(), joined(shown)),
        "as");
}

void readTable(const TextTable& table, const ImportOptions& options, Imported& into)
{
    if (table.rowCount() == 0 && table.header().size() > 1)
        throw InputError(fill(Text::tr("%1 has a row of headings, but no rows below it."), table.name()));
    switch (options.kind ? *options.kind : kindOfTable(table, options)) {
    case ImportKind::Curves:
        return importing::readCurveTable(table, options, into);
    case ImportKind::CodeCarbon:
        return importing::readMeteredRuns(table, options, into);
    case ImportKind::Sites:
        return importing::readSiteList(table, options, into);
    case ImportKind::Hourly:
        return importing::readHourly(table, options, into);
    }
}

void readAnyFormat(std::string_view bytes, const ImportOptions& options, Imported& into)
{
    const std::string text = decodedText(bytes);
    const bool mayBeLog = options.kind.value_or(ImportKind::Curves) == ImportKind::Curves;
    if (mayBeLog && importing::isFlowerLog(text))
        return importing::readFlowerLog(text, options, into);
    if (mayBeLog && importing::isFederatedScopeLog(text))
        return importing::readFederatedScopeLog(text, options, into);
    refuseOtherKindOfFile(bytes, into.file);
    try {
        readTable(importedTable(bytes, options, into), options, into);
    } catch (const InputError&) {
        if (into.reading.columnWith("accuracy") || into.reading.columnWith("loss") || options.kind || !isProse(text))
            throw;
        into.reading = {};
        throw InputError(fill(Text::tr("%1 is plain text, but neither a table nor a log of Flower or FederatedScope. "
                                       "Write its rounds and metrics as CSV, and import that."),
                              into.file));
    }
    into.reading.requireCorrectionsMet(options.corrections, into.file);
}

} // namespace

std::optional<double> CurvePoint::score(const Metric& metric) const
{
    const auto found = otherScores.find(metric.id);
    return found != otherScores.end() ? found->second
           : metric.id == "accuracy"  ? accuracy
           : metric.id == "loss"      ? loss
                                      : std::nullopt;
}

Imported parseImport(std::string_view bytes, const std::string& name, const ImportOptions& options)
{
    Imported imported{.file = name};
    try {
        readAnyFormat(bytes, options, imported);
    } catch (const InputError& error) {
        throw MisreadError(error, std::move(imported.reading));
    }
    return imported;
}

Imported readImport(const std::filesystem::path& file, const ImportOptions& options)
{
    return parseImport(fileBytes(file, largestImportBytes), file.filename().string(), options);
}

} // namespace fedprint
