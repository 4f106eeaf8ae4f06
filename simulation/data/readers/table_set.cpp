#include "simulation/data/readers/table_set.h"

#include "simulation/base/name_key.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/reading_settings.h"

#include <limits>
#include <map>
#include <numeric>
#include <unordered_map>

namespace fedprint
{
namespace
{

/// pandas heads a table without names 0, 1, 2 and so on, after an index column or not.
bool hasNumberedHeader(const TextTable& table)
{
    const std::vector<std::string>& header = table.header();
    const auto numberAt = [&header](std::size_t column) { return parseNumber(header[column]).value_or(-9); };
    return header.size() > 3 && numberAt(1) >= 0 && numberAt(1) <= 1 && numberAt(1) + 1 == numberAt(2) &&
           numberAt(2) + 1 == numberAt(3);
}

/// A single letter keeps its case, since "A" and "a" are two classes of handwriting.
std::string spellingKey(std::string_view text)
{
    if (text.size() > 1 && text.ends_with('.'))
        text.remove_suffix(1);
    return text.size() > 1 ? caseFolded(text) : std::string(text);
}

} // namespace

std::vector<TableFile> tableFilesAt(const FileSet& files, const std::vector<std::size_t>& entries)
{
    std::vector<std::string> paths;
    std::ranges::transform(entries, std::back_inserter(paths),
                           [&](std::size_t entry) { return files.entries()[entry].path; });
    const std::vector<std::string> sites = distinctiveNames(paths);
    std::vector<TableFile> tables;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const SplitPart part = splitPartOfPath(paths[index]);
        tables.push_back({entries[index], part == SplitPart::None ? SplitPart::Train : part, sites[index]});
    }
    std::ranges::sort(tables, {},
                      [&](const TableFile& file) { return std::tie(file.part, files.entries()[file.entry].path); });
    return tables;
}

TextTable parseDatasetTable(const FileSet& files, std::size_t entry, const TrainingSpec& spec, FileReading& reading)
{
    const std::string name = files.nameOf(entry);
    const bool named = !spec.labelColumn.empty() && !parseNumber(spec.labelColumn) && spec.labelColumn[0] != '#';
    HeaderOptions options{.key = "training.header_row", .stop = files.stop()};
    if (named)
        options.hints = {spec.labelColumn};
    else if (spec.labelColumn.empty())
        options.hints = {"label", "class", "target"};
    options.looksLikeData = [](const TextTable& table) {
        return std::ranges::any_of(table.header(), [](const std::string& cell) { return isImageName(lowered(cell)); });
    };
    options.isHeader = [&](const TextTable& table) {
        return hasNumberedHeader(table) || table.findColumn({"label", "labels", "class", "target"}) ||
               (named && table.findColumn({spec.labelColumn}));
    };
    return settleTable(gunzipped(files.readAll(entry), name, files.stop()), name, options, factCorrectionsOf(spec),
                       reading);
}

std::vector<std::size_t> TableSet::columnsIn(const TextTable& table) const
{
    const std::vector<std::string>& header = table.header();
    std::vector<std::size_t> own(m_parts.empty() ? header.size() : columns());
    std::iota(own.begin(), own.end(), 0);
    if (m_parts.empty() || header == first().header() || table.headerLine() == 0 || first().headerLine() == 0)
        return own;
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t column = 0; column < header.size(); ++column) {
        places.emplace(nameKey(header[column]), column);
        places[header[column]] = column;
    }
    for (std::size_t& column : own) {
        auto found = places.find(heading(column));
        if (found == places.end())
            found = places.find(nameKey(heading(column)));
        column = found == places.end() ? header.size() : found->second;
    }
    return own;
}

std::vector<std::size_t> TableSet::lackedBy(const TextTable& table) const
{
    const std::vector<std::size_t> own = columnsIn(table);
    std::vector<std::size_t> lacked;
    for (std::size_t column = 0; column < own.size(); ++column) {
        if (own[column] >= table.header().size())
            lacked.push_back(column);
    }
    return lacked;
}

void TableSet::add(TextTable table, TableFile file, SkippedItems& skipped)
{
    const std::size_t width = table.header().size();
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (table.width(row) == width) {
            rows.push_back({m_parts.size(), row});
            continue;
        }
        skipped.add(fill(table.width(row) < width
                             ? Text::tr("%1, row %2 has %3 of %4 cells.")
                             : Text::tr("%1, row %2 has %3 cells for %4 columns: a cell that holds the separator must "
                                        "be in quotation marks."),
                         table.name(), table.line(row), table.width(row), width));
    }
    m_rowsWritten += table.rowCount();
    std::vector<std::size_t> own = columnsIn(table);
    m_parts.push_back({std::move(table), std::move(file), std::move(own)});
}

Categories::Categories(const TableSet& data, std::size_t column)
{
    struct Category {
        std::string name;
        std::string_view written;
        std::int32_t index = 0;
    };
    std::map<std::pair<double, std::string>, Category> distinct;
    // By table, since each has its own decimal mark.
    std::map<std::size_t, std::unordered_map<std::string_view, const Category*>> seen;
    std::vector<const Category*> categories;
    for (const TableSet::Row& at : data.rows) {
        checkStop(data.stop());
        const std::string_view text = data.text(at, column);
        const Category*& known = seen[at.table][text];
        if (known == nullptr && data.isNumber(at, column)) {
            const double number = data.number(at, column);
            known = &distinct.try_emplace({number, ""}, Category{numberText(number), text}).first->second;
        } else if (known == nullptr) {
            const std::pair key(std::numeric_limits<double>::infinity(), spellingKey(text));
            known = &distinct.try_emplace(key, Category{std::string(text), text}).first->second;
        }
        categories.push_back(known);
    }
    for (auto& [key, category] : distinct) {
        category.index = static_cast<std::int32_t>(names.size());
        names.push_back(category.name);
        written.emplace_back(category.written);
    }
    for (const Category* category : categories)
        ofRow.push_back(category->index);
}

} // namespace fedprint
