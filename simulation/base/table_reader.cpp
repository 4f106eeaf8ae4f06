#include "simulation/base/table_reader.h"

#include "simulation/base/error.h"
#include "simulation/base/file_kind.h"
#include "simulation/base/text.h"

#include <algorithm>
#include <array>
#include <set>

namespace fedprint
{
namespace
{

constexpr std::size_t RowsSampled = 200;
constexpr std::size_t LargestTableBytes = std::size_t{1} << 30;
constexpr std::string_view NoBreakSpace = "\xC2\xA0";

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

std::string_view withoutPadding(std::string_view cell)
{
    for (cell = trimmed(cell); cell.starts_with(NoBreakSpace);)
        cell = trimmed(cell.substr(NoBreakSpace.size()));
    while (cell.ends_with(NoBreakSpace))
        cell = trimmed(cell.substr(0, cell.size() - NoBreakSpace.size()));
    return cell;
}

void replaceEvery(std::string& text, std::string_view from, std::string_view to)
{
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

std::string columnKey(std::string_view name)
{
    std::string key = lowered(name);
    replaceEvery(key, NoBreakSpace, "");
    replaceEvery(key, "₂", "2");
    std::erase_if(key,
                  [](char c) { return static_cast<unsigned char>(c) < 0x80 && !isDigit(c) && (c < 'a' || c > 'z'); });
    return key;
}

bool isMissingMark(std::string_view cell)
{
    constexpr std::array<std::string_view, 13> marks{"",     "na", "n/a", "#n/a", "n.a.", "nan", "null",
                                                     "none", "-",  "--",  "–",    "—",    "?"};
    return cell.size() <= 4 && std::ranges::find(marks, lowered(cell)) != marks.end();
}

/// A cell read with each decimal mark. Both succeed, and differ, for `1,234`.
struct Readings {
    std::optional<double> withPoint;
    std::optional<double> withComma;

    bool any() const { return withPoint || withComma; }
};

std::optional<double> readWithMark(std::string text, char decimalMark)
{
    const std::string groupMarks = decimalMark == '.' ? ", '" : ". '";
    const std::size_t start = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::size_t wholeEnd = std::min(text.find(decimalMark), text.size());
    if (const std::size_t first = text.find_first_of(groupMarks); first != std::string::npos) {
        if (first >= wholeEnd || first == start || first > start + 3 || text[start] == '0' ||
            (wholeEnd - first) % 4 != 0 || text.find_first_of(groupMarks, wholeEnd) != std::string::npos)
            return std::nullopt;
        const char groupMark = text[first];
        for (std::size_t at = first; at < wholeEnd; ++at) {
            if ((at - first) % 4 == 0 ? text[at] != groupMark : !isDigit(text[at]))
                return std::nullopt;
        }
        std::erase(text, groupMark);
    }
    std::ranges::replace(text, decimalMark, '.');
    return parseNumber(text);
}

Readings readingsOf(std::string_view cell)
{
    if (cell.empty() || cell.size() > 400)
        return {};
    if (std::ranges::all_of(cell, isDigit)) {
        const auto whole = parseNumber(cell);
        return {whole, whole};
    }
    std::string text(cell);
    if (std::ranges::any_of(cell, [](char c) { return static_cast<unsigned char>(c) >= 0x80; })) {
        for (const std::string_view space : {NoBreakSpace, std::string_view("\u202F"), std::string_view("\u2009")})
            replaceEvery(text, space, " ");
        replaceEvery(text, "−", "-");
        replaceEvery(text, "’", "'");
    }
    if (!text.ends_with('%'))
        return {readWithMark(text, '.'), readWithMark(text, ',')};

    // Moving the exponent, not dividing, makes 85.3% the very same number as 0.853.
    text = std::string(trimmed(std::string_view(text).substr(0, text.size() - 1)));
    const auto fraction = [&](char mark) -> std::optional<double> {
        const auto percent = readWithMark(text, mark);
        return percent ? parseNumber(numberText(*percent) + "e-2").value_or(*percent / 100) : percent;
    };
    return {fraction('.'), fraction(',')};
}

struct Record {
    std::vector<std::string> cells;
    std::size_t line = 0;
    bool afterBlank = false;

    std::size_t filled() const { return cells.size() - std::ranges::count(cells, std::string()); }
    std::size_t numbers() const
    {
        return std::ranges::count_if(cells, [](const std::string& cell) { return readingsOf(cell).any(); });
    }
    std::size_t extent() const
    {
        std::size_t end = cells.size();
        while (end > 0 && cells[end - 1].empty())
            --end;
        return end;
    }
};

/// Hands out the rows that are not blank.
class RecordScanner
{
public:
    RecordScanner(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    bool next(Record& record)
    {
        record.afterBlank = false;
        while (m_at < m_text.size()) {
            record.cells.clear();
            record.line = m_line;
            do
                record.cells.push_back(nextCell());
            while (m_at < m_text.size() && m_text[m_at++] == m_separator);
            ++m_line;
            // Text pasted from a chat or a wiki comes between Markdown's fences.
            if (record.extent() > 1 || (record.extent() == 1 && !record.cells.front().starts_with("```")))
                return true;
            record.afterBlank = true;
        }
        return false;
    }

    std::vector<Record> sample(std::size_t firstLine = 0)
    {
        std::vector<Record> records;
        for (Record record; records.size() < RowsSampled && next(record);) {
            if (record.line >= firstLine)
                records.push_back(record);
        }
        return records;
    }

    /// The line on which a quotation opens that never closes; 0 if none does.
    std::size_t unclosedLine() const { return m_unclosedLine; }

private:
    std::string nextCell()
    {
        while (m_at < m_text.size() && m_text[m_at] == ' ')
            ++m_at;
        std::string quoted;
        if (m_at < m_text.size() && m_text[m_at] == '"')
            quoted = quotedPart();
        const std::size_t start = m_at;
        while (m_at < m_text.size() && m_text[m_at] != m_separator && m_text[m_at] != '\n')
            ++m_at;
        const std::string_view rest = m_text.substr(start, m_at - start);
        // Spaces at the end of a line separate nothing.
        if (const std::size_t next = m_separator == ' ' ? m_text.find_first_not_of(' ', m_at) : m_at;
            next >= m_text.size() || m_text[next] == '\n')
            m_at = std::min(next, m_text.size());
        return std::string(quoted.empty() ? withoutPadding(rest) : withoutPadding(quoted.append(rest)));
    }

    std::string quotedPart()
    {
        const std::size_t opened = m_line;
        std::string cell;
        for (++m_at; m_at < m_text.size(); ++m_at) {
            if (m_text[m_at] == '"' && (++m_at == m_text.size() || m_text[m_at] != '"'))
                return cell;
            m_line += m_text[m_at] == '\n' ? 1 : 0;
            cell += m_text[m_at];
        }
        m_unclosedLine = opened;
        return cell;
    }

    std::string_view m_text;
    char m_separator;
    std::size_t m_at = 0;
    std::size_t m_line = 1;
    std::size_t m_unclosedLine = 0;
};

/// Whether the row on `line` continues a table of the same width that began above it.
bool continuesTable(const std::vector<Record>& records, std::size_t line)
{
    const auto row = std::ranges::find(records, line, &Record::line);
    return row != records.end() && row != records.begin() && row->cells.size() > 1 && !row->afterBlank &&
           row->cells.size() == (row - 1)->cells.size();
}

/// Whether runs of spaces set the columns apart: most lines then split alike, and much of them into numbers.
bool isSpaceSeparated(std::string_view text)
{
    const std::vector<Record> records = RecordScanner(text, ' ').sample();
    const auto isRow = [&records](const Record& record) {
        const std::size_t width = record.cells.size();
        return width > 1 && width == records.back().cells.size() && record.numbers() >= 2 &&
               std::ranges::none_of(record.cells, [](const std::string& cell) {
                   return cell.find(',') != std::string::npos && (cell.ends_with(',') || !readingsOf(cell).any());
               });
    };
    const auto rows = std::ranges::count_if(records, isRow);
    return rows > 1 && 2 * rows > std::ssize(records);
}

/// Commas come last: they also occur in numbers and names. A single column's separator is NUL, which cannot occur.
char separatorOf(std::string_view text)
{
    constexpr std::string_view separators = "\t;|,";
    const std::string_view head = text.substr(0, std::size_t{1} << 22);
    std::array<std::vector<Record>, separators.size()> samples;
    for (std::size_t index = 0; index < samples.size(); ++index)
        samples[index] = RecordScanner(head, separators[index]).sample();

    const auto isSplit = [](const Record& record) { return record.cells.size() > 1; };
    for (std::size_t index = 0; index + 1 < samples.size(); ++index) {
        const auto first = std::ranges::find_if(samples[index], isSplit);
        const auto end = samples[index].end();
        if (first != end && 2 * std::count_if(first, end, isSplit) > end - first &&
            std::none_of(samples.begin() + index + 1, samples.end(),
                         [&](const auto& other) { return continuesTable(other, first->line); }))
            return separators[index];
    }

    // One named column of numbers with decimal commas looks like two columns under a title.
    const std::vector<Record> lines = RecordScanner(head, '\0').sample();
    const auto isOneNumber = [](const Record& record) { return record.numbers() == 1; };
    if (lines.size() > 1 && !samples.back().empty() && !isSplit(samples.back().front()) &&
        std::all_of(lines.begin() + 1, lines.end(), isOneNumber))
        return '\0';
    return isSpaceSeparated(head) ? ' ' : ',';
}

std::size_t headerIndex(const std::vector<Record>& records, const std::vector<std::string>& hints)
{
    std::vector<std::size_t> extents;
    std::size_t margin = records.front().cells.size();
    for (const Record& record : records) {
        extents.push_back(record.extent());
        const auto first = std::ranges::find_if(record.cells, [](const std::string& cell) { return !cell.empty(); });
        margin = std::min<std::size_t>(margin, first - record.cells.begin());
    }
    std::ranges::sort(extents);
    // Titles can outnumber the rows of a short table, whose last row then shows its width.
    const std::size_t typical = std::max(extents[extents.size() / 2], std::min(records.back().extent(), margin + 2));
    const auto isWide = [&](const Record& record) { return 2 * record.filled() > typical - margin; };

    for (std::size_t index = 0; index < records.size() && !hints.empty(); ++index) {
        const Record& record = records[index];
        const auto isHinted = [&](const std::string& cell) {
            return std::ranges::any_of(hints, [&](const auto& hint) { return columnKey(hint) == columnKey(cell); });
        };
        if (isWide(record) && std::ranges::any_of(record.cells, isHinted))
            return index;
        if (isWide(record) && record.numbers() > 0 && record.extent() >= typical && index > 8)
            break;
    }

    for (std::size_t index = 0; index < records.size(); ++index) {
        const Record& record = records[index];
        const bool hasIndexColumn = record.cells.size() == 2 && record.cells.front().empty();
        if (record.extent() < typical || !(isWide(record) || hasIndexColumn))
            continue;
        if (index + 2 >= records.size())
            return index;
        // A title as wide as the table gives itself away by what follows: another row of names, then numbers.
        const Record& next = records[index + 1];
        const bool setApart =
            next.afterBlank || record.cells[margin].starts_with('#') || record.cells[margin].ends_with(':');
        if (!setApart || next.numbers() > 0 || next.filled() < record.filled() || records.back().numbers() == 0)
            return index;
    }
    return 0;
}

} // namespace

class TextTableParser
{
public:
    TextTableParser(TextTable& table, const TableOptions& options) : m_table(table), m_options(options) {}

    void parse(std::string text)
    {
        if (text.find('\0') != std::string::npos)
            throw InputError(fill(Text::tr("%1 is not a text table. Save it as CSV."), m_table.m_name));
        // Excel's way to name the separator. Its line is blanked, so that the others keep their numbers.
        const bool named = text.size() > 5 && lowered(text.substr(0, 4)) == "sep=" && text[5] == '\n';
        const char separator = named ? text[4] : separatorOf(text);
        if (named)
            text.erase(0, 5);

        RecordScanner scanner(text, separator);
        const bool placed = m_options.headerLine > 0;
        const std::vector<Record> sample = scanner.sample(m_options.headerLine);
        if (placed && (sample.empty() || sample.front().line != m_options.headerLine))
            throw InputError(fill(Text::tr("%1 has no headings in row %2."), m_table.m_name, m_options.headerLine));
        if (sample.empty())
            throw InputError(fill(Text::tr("%1 is empty."), m_table.m_name));
        const std::size_t header = placed ? 0 : headerIndex(sample, m_options.headerHints);
        readHeader(sample, header);
        for (std::size_t index = header + (m_options.noHeader ? 0 : 1); index < sample.size(); ++index)
            addRow(sample[index]);
        for (Record record; scanner.next(record);)
            addRow(record);
        if (scanner.unclosedLine() > 0)
            throw InputError(fill(Text::tr("%1, row %2: a quotation mark is never closed. The file may be cut short."),
                                  m_table.m_name, scanner.unclosedLine()));
        trimMargins();
        findDecimalMarks(separator);
    }

private:
    void readHeader(const std::vector<Record>& sample, std::size_t header)
    {
        m_table.m_header = sample[header].cells;
        m_table.m_headerLine = m_options.noHeader ? 0 : sample[header].line;
        m_table.m_cellEnds = {0};
        m_used.assign(m_table.m_header.size(), false);
        for (std::size_t column = 0; column < m_used.size(); ++column) {
            m_used[column] = !m_table.m_header[column].empty();
            if (m_options.noHeader)
                m_table.m_header[column] = numberText(static_cast<double>(column + 1));
        }
    }

    void addRow(const Record& record)
    {
        checkStop(m_options.stop);
        // Files joined end to end repeat their header.
        if (record.cells == m_table.m_header && !m_options.noHeader && record.numbers() == 0)
            return;
        const std::size_t columns = m_table.m_header.size();
        if (record.extent() > columns && !m_options.keepRaggedRows)
            throw InputError(fill(Text::tr("%1, row %2 has %3 cells, but the header has %4. A cell that holds the "
                                           "separator, such as a decimal comma, must be in quotation marks."),
                                  m_table.m_name, record.line, record.extent(), columns));
        const std::size_t width = std::max(record.extent(), std::min(record.cells.size(), columns));
        m_table.m_rows.push_back({m_table.m_cellEnds.size() - 1, width, record.line});
        for (std::size_t column = 0; column < width; ++column) {
            m_table.m_cellText += record.cells[column];
            m_table.m_cellEnds.push_back(static_cast<std::uint32_t>(m_table.m_cellText.size()));
            if (column < columns && !record.cells[column].empty())
                m_used[column] = true;
        }
    }

    void trimMargins()
    {
        const std::size_t written = m_used.size();
        std::size_t left = 0;
        std::size_t right = written;
        while (!m_used[left])
            ++left;
        while (!m_used[right - 1])
            --right;
        m_table.m_header.resize(right);
        m_table.m_header.erase(m_table.m_header.begin(), m_table.m_header.begin() + left);
        for (TextTable::Row& row : m_table.m_rows) {
            row.firstCell += left;
            row.width = (row.width > written ? row.width : std::min(row.width, right)) - std::min(left, row.width);
        }
    }

    /// A column's own numbers show its decimal mark; failing that, the rest of the table does.
    void findDecimalMarks(char separator)
    {
        constexpr int Point = 1;
        constexpr int Comma = 2;
        std::vector<int> seen(m_table.m_header.size());
        int anywhere = 0;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            checkStop(m_options.stop);
            for (std::size_t column = 0; column < std::min(seen.size(), m_table.width(row)); ++column) {
                const std::string_view cell = m_table.text(row, column);
                if (std::ranges::none_of(cell, [](char c) { return c == '.' || c == ','; }) ||
                    (seen[column] == Point && cell.find(',') == std::string_view::npos))
                    continue;
                const Readings readings = readingsOf(cell);
                if (readings.withPoint.has_value() != readings.withComma.has_value())
                    anywhere |= seen[column] |= readings.withPoint ? Point : Comma;
            }
        }
        for (const int own : seen) {
            const int marks = own != 0 ? own : anywhere;
            m_table.m_decimalMarks += marks == Point                   ? '.'
                                      : marks == Comma                 ? ','
                                      : marks == 0 && separator != ';' ? 'p'
                                                                       : '?';
        }
    }

    TextTable& m_table;
    const TableOptions& m_options;
    std::vector<bool> m_used;
};

TextTable TextTable::parse(std::string_view bytes, std::string name, const TableOptions& options)
{
    if (bytes.size() > LargestTableBytes)
        throw InputError(fill(Text::tr("%1 is larger than the limit of %2 MB."), name, LargestTableBytes / 1000000));
    refuseOtherKindOfFile(bytes, name);
    TextTable table;
    table.m_name = std::move(name);
    TextTableParser(table, options).parse(composedText(decodedText(bytes)));
    return table;
}

TextTable TextTable::read(const std::filesystem::path& file, const TableOptions& options)
{
    return parse(fileBytes(file, LargestTableBytes), file.string(), options);
}

bool TextTable::headerLooksLikeData() const
{
    if (m_rows.empty())
        return 2 * Record{m_header}.numbers() > m_header.size();
    std::size_t likeData = 0;
    std::size_t likeHeading = 0;
    for (std::size_t column = 0; column < m_header.size(); ++column) {
        const std::string& cell = m_header[column];
        std::set<std::string_view> values;
        std::size_t numbers = 0;
        std::size_t given = 0;
        for (std::size_t row = 0; row < std::min(rowCount(), RowsSampled); ++row) {
            values.insert(text(row, column));
            numbers += isNumber(row, column) ? 1 : 0;
            given += isMissing(row, column) ? 0 : 1;
        }
        if (isMissingMark(cell) || given == 0)
            continue;
        if (values.contains(cell) || (numbers > 0 && readingsOf(cell).any()))
            ++likeData;
        else if (numbers == given)
            return false; // A word above nothing but numbers.
        else if (4 * values.size() <= given || 2 * numbers > given)
            ++likeHeading;
    }
    return likeData > likeHeading;
}

bool TextTable::holdsNumbers(std::size_t column) const
{
    std::size_t given = 0;
    std::size_t numbers = 0;
    for (std::size_t row = 0; row < rowCount() && given < RowsSampled; ++row) {
        given += isMissing(row, column) ? 0 : 1;
        numbers += isNumber(row, column) ? 1 : 0;
    }
    return numbers > 0 && 2 * numbers >= given;
}

std::optional<std::size_t> TextTable::findColumn(std::initializer_list<std::string_view> names) const
{
    for (const std::string_view name : names) {
        if (const auto exact = std::ranges::find(m_header, name); exact != m_header.end())
            return exact - m_header.begin();
        const std::string key = columnKey(name);
        if (const auto alike = std::ranges::find(m_header, key, columnKey); alike != m_header.end() && !key.empty())
            return alike - m_header.begin();
    }
    return std::nullopt;
}

std::size_t TextTable::column(std::initializer_list<std::string_view> names) const
{
    if (const auto found = findColumn(names))
        return *found;
    std::vector<std::string> shown(m_header.begin(), m_header.begin() + std::min<std::size_t>(m_header.size(), 20));
    if (shown.size() < m_header.size())
        shown.emplace_back("…");
    throw InputError(
        fill(Text::tr("%1 has no column \"%2\". Its columns are: %3."), m_name, *names.begin(), joined(shown)));
}

std::string_view TextTable::text(std::size_t row, std::size_t column) const
{
    const Row& cells = m_rows.at(row);
    if (column >= cells.width)
        return {};
    const std::size_t start = m_cellEnds[cells.firstCell + column];
    return std::string_view(m_cellText).substr(start, m_cellEnds[cells.firstCell + column + 1] - start);
}

std::optional<double> TextTable::number(std::size_t row, std::size_t column) const
{
    const std::string_view cell = text(row, column);
    const char mark = column < m_decimalMarks.size() ? m_decimalMarks[column] : '?';
    if (mark == '.' || mark == 'p') {
        if (const auto plain = parseNumber(cell))
            return plain;
    }
    const auto [withPoint, withComma] = readingsOf(cell);
    if (!withPoint && !withComma) {
        if (isMissingMark(cell))
            return std::nullopt;
        throw InputError(fill(Text::tr("%1: \"%2\" is not a number."), place(row, column), cell));
    }
    if (!withPoint || !withComma || *withPoint == *withComma)
        return withPoint ? withPoint : withComma;
    if (mark == '.' || (mark == 'p' && cell.find(',') == std::string_view::npos))
        return withPoint;
    if (mark == ',')
        return withComma;
    throw InputError(fill(Text::tr("%1: \"%2\" could mean %3 or %4. Write it without a thousands separator, or with "
                                   "one more decimal place."),
                          place(row, column), cell, *withPoint, *withComma));
}

double TextTable::requiredNumber(std::size_t row, std::size_t column) const
{
    if (const auto value = number(row, column))
        return *value;
    throw InputError(fill(Text::tr("%1: a number is missing."), place(row, column)));
}

bool TextTable::isNumber(std::size_t row, std::size_t column) const
{
    const std::string_view cell = text(row, column);
    return parseNumber(cell) || readingsOf(cell).any();
}

bool TextTable::isMissing(std::size_t row, std::size_t column) const
{
    return isMissingMark(text(row, column));
}

std::string TextTable::place(std::size_t row, std::size_t column) const
{
    if (column < m_header.size() && !m_header[column].empty())
        return fill(Text::tr("%1, row %2, column \"%3\""), m_name, line(row), m_header[column]);
    return fill(Text::tr("%1, row %2, column %3"), m_name, line(row), column + 1);
}

} // namespace fedprint
