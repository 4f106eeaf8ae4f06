#pragma once

#include "simulation/base/table_reader.h"
#include "simulation/data/readers/path_names.h"
#include "simulation/data/readers/reader.h"

namespace fedprint
{

struct TableFile {
    std::size_t entry = 0;
    SplitPart part = SplitPart::None;
    std::string site; ///< What its path has that the others' do not.
};

/// These entries with what their paths say, the training tables first.
std::vector<TableFile> tableFilesAt(const FileSet& files, const std::vector<std::size_t>& entries);

/// Parses a dataset's table, and records which row is its header.
TextTable parseDatasetTable(const FileSet& files, std::size_t entry, const TrainingSpec& spec, FileReading& reading);

/// Tables with the same columns, as one list of rows. Columns are numbered as in the first table.
class TableSet
{
public:
    struct Row {
        std::size_t table = 0;
        std::size_t row = 0;
    };

    explicit TableSet(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// The first table's columns that `table` lacks.
    std::vector<std::size_t> lackedBy(const TextTable& table) const;
    /// Adds its rows, but for those of the wrong width, which go to `skipped`.
    void add(TextTable table, TableFile file, SkippedItems& skipped);

    const TextTable& first() const { return m_parts.front().table; }
    const std::string& heading(std::size_t column) const { return first().header()[column]; }
    std::size_t columns() const { return first().header().size(); }
    std::size_t rowsWritten() const { return m_rowsWritten; }
    const TableFile& fileOf(const Row& at) const { return m_parts[at.table].file; }
    const std::stop_token& stop() const { return m_stop; }

    std::string_view text(const Row& at, std::size_t column) const { return ask(&TextTable::text, at, column); }
    bool isNumber(const Row& at, std::size_t column) const { return ask(&TextTable::isNumber, at, column); }
    bool isMissing(const Row& at, std::size_t column) const { return ask(&TextTable::isMissing, at, column); }
    double number(const Row& at, std::size_t column) const { return ask(&TextTable::requiredNumber, at, column); }
    std::string place(const Row& at, std::size_t column) const { return ask(&TextTable::place, at, column); }

    std::vector<Row> rows;

private:
    struct Part {
        TextTable table;
        TableFile file;
        std::vector<std::size_t> columns; ///< Its own number for each of the first table's; beyond its last if absent.
    };

    std::vector<std::size_t> columnsIn(const TextTable& table) const;

    template <typename Answer>
    Answer ask(Answer (TextTable::*question)(std::size_t, std::size_t) const, const Row& at, std::size_t column) const
    {
        return (m_parts[at.table].table.*question)(at.row, m_parts[at.table].columns[column]);
    }

    std::vector<Part> m_parts;
    std::size_t m_rowsWritten = 0;
    std::stop_token m_stop;
};

/// The distinct values of a column, and each row's. Numbers sort as numbers, and a word's letter case and final full
/// stop do not count.
struct Categories {
    std::vector<std::string> names;
    std::vector<std::string> written; ///< As each first stands in the file: "007" where its name is "7".
    std::vector<std::int32_t> ofRow;

    Categories(const TableSet& data, std::size_t column);
};

} // namespace fedprint
