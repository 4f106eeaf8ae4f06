#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace fedprint
{

/// Text saved as UTF-8 or UTF-16, with or without a byte order mark, or as Windows-1252, as UTF-8 with "\n" line ends.
std::string decodedText(std::string_view bytes);

/// UTF-8 text in Unicode's composed form, so that a name has one spelling whichever system wrote it.
std::string composedText(std::string_view text);

/// A whole file. Throws InputError when it cannot be read or is larger than `limit` bytes.
std::string fileBytes(const std::filesystem::path& file, std::size_t limit = std::size_t{1} << 30);

struct TableOptions {
    /// Names of which the header holds at least one, if known: it tells the header from titles above it.
    std::vector<std::string> headerHints;
    bool keepRaggedRows =
        false;                  ///< Rows of the wrong width are the caller's to judge, by width(); else long ones fail.
    bool noHeader = false;      ///< The first row is data, and the columns are named 1, 2, 3 and so on.
    std::size_t headerLine = 0; ///< The header's line, from 1; 0 to find it.
    std::stop_token stop;
};

/// A CSV file or pasted cells, as people save them: any of decodedText()'s encodings; commas, semicolons, tabs, bars
/// or spaces; decimal points or commas; title rows, blank rows and empty margins. Cells stay text until asked for as
/// numbers. Every failure is an InputError that names the file, and the row and column if there is one.
class TextTable
{
public:
    /// `name` stands for the table in messages.
    static TextTable parse(std::string_view bytes, std::string name, const TableOptions& options = {});
    static TextTable read(const std::filesystem::path& file, const TableOptions& options = {});

    const std::string& name() const { return m_name; }
    const std::vector<std::string>& header() const { return m_header; }
    std::size_t rowCount() const { return m_rows.size(); }
    /// From 1; 0 without a header.
    std::size_t headerLine() const { return m_headerLine; }
    /// Whether the header is like the rows below it, which suggests that the table has none.
    bool headerLooksLikeData() const;

    /// The column with the first of these names that any has. Letter case, spaces and punctuation do not count.
    std::optional<std::size_t> findColumn(std::initializer_list<std::string_view> names) const;
    /// The same, but it must exist.
    std::size_t column(std::initializer_list<std::string_view> names) const;

    /// Trimmed; empty beyond the end of a short row.
    std::string_view text(std::size_t row, std::size_t column) const;
    /// How many cells the row was written with.
    std::size_t width(std::size_t row) const { return m_rows.at(row).width; }
    /// The row's line in the file, from 1.
    std::size_t line(std::size_t row) const { return m_rows.at(row).line; }

    /// Empty for a blank cell or a mark such as `NA`, `n/a`, `NaN` or `-`; `85%` is 0.85. Throws for other text, and
    /// for a number such as `1,234` when nothing else in the table shows what its comma means.
    std::optional<double> number(std::size_t row, std::size_t column) const;
    /// The same, but it must be there.
    double requiredNumber(std::size_t row, std::size_t column) const;
    /// Whether the cell is written as a number.
    bool isNumber(std::size_t row, std::size_t column) const;
    /// Whether the cell is blank or a mark for a missing number.
    bool isMissing(std::size_t row, std::size_t column) const;

    /// Whether most of a column's first values are numbers.
    bool holdsNumbers(std::size_t column) const;

    /// For messages: `sites.csv, row 7, column "PUE"`.
    std::string place(std::size_t row, std::size_t column) const;

private:
    struct Row {
        std::size_t firstCell = 0;
        std::size_t width = 0;
        std::size_t line = 0;
    };
    friend class TextTableParser;

    std::string m_name;
    std::vector<std::string> m_header;
    std::size_t m_headerLine = 0;
    std::string m_cellText;                ///< Every cell, end to end.
    std::vector<std::uint32_t> m_cellEnds; ///< After a leading 0.
    std::vector<Row> m_rows;
    std::string m_decimalMarks; ///< By column: '.', ',', 'p' for a point unless a comma is met, or '?'.
};

} // namespace fedprint
