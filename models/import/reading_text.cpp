#include "models/import/reading_text.h"

#include "simulation/base/text.h"
#include "simulation/base/user_text.h"

#include <array>

namespace fedprint
{
namespace
{

std::string usageOf(const FactReading& fact)
{
    std::vector<std::string> ids;
    std::ranges::transform(fact.options, std::back_inserter(ids), &FactOption::id);
    const std::string values = parseNumber(ids.front()) ? "N" : joined(ids, "|");
    return fact.key.find('.') == std::string::npos ? "--" + fact.key + ' ' + values : fact.key + '=' + values;
}

std::string inBrackets(const std::string& text)
{
    return text.empty() ? text : " (" + text + ')';
}

/// Columns that are read alike share a line, since a table can have hundreds.
void addColumnLines(const FileReading& reading, std::vector<std::string>& lines)
{
    constexpr std::size_t mostNamed = 12;
    std::vector<std::string> meanings;
    std::map<std::string, std::vector<std::string>> headings;
    for (std::size_t index = 0; index < reading.columns.size(); ++index) {
        const ColumnReading& column = reading.columns[index];
        const std::string meaning = column.role + (column.unit.empty() ? "" : ':' + column.unit) +
                                    inBrackets(basisOf(column.certainty, column.reason));
        std::vector<std::string>& alike = headings[meaning];
        if (alike.empty())
            meanings.push_back(meaning);
        alike.push_back(column.heading.empty() ? '#' + std::to_string(index + 1)
                                               : '"' + withoutControls(column.heading) + '"');
    }
    for (const std::string& meaning : meanings) {
        std::vector<std::string>& alike = headings[meaning];
        if (const std::size_t count = alike.size(); count > mostNamed) {
            alike.resize(mostNamed);
            alike.push_back(fill(Text::tr("and %1 more"), count - mostNamed));
        }
        lines.push_back("  " + joined(alike) + " = " + meaning);
    }
}

} // namespace

std::string basisOf(Certainty certainty, const std::string& reason)
{
    if (certainty == Certainty::Guessed)
        return reason.empty() ? Text::tr("guessed") : fill(Text::tr("guessed: %1"), reason);
    return certainty == Certainty::Chosen ? Text::tr("chosen") : reason;
}

std::vector<std::string> readingLines(const FileReading& reading, const std::string& columnUsage)
{
    std::vector<std::string> lines;
    lines.reserve(reading.facts.size());
    for (const FactReading& fact : reading.facts) {
        lines.push_back(
            fill("%1: %2%3 [%4]", fact.label, fact.valueLabel(), inBrackets(basisOf(fact.certainty)), usageOf(fact)));
    }
    if (!reading.columns.empty()) {
        std::vector<std::string> roles;
        std::ranges::transform(reading.roles, std::back_inserter(roles), &ColumnRole::id);
        lines.push_back(fill(Text::tr("Columns [%1; roles: %2]:"), columnUsage, joined(roles)));
        addColumnLines(reading, lines);
    }
    lines.insert(lines.end(), reading.leftOut.begin(), reading.leftOut.end());
    return lines;
}

Table readingTable(const FileReading& reading)
{
    const auto id = [](Certainty certainty) {
        return std::string(std::array{"stated", "guessed", "chosen"}.at(static_cast<std::size_t>(certainty)));
    };
    using namespace std::string_literals;
    Table table{.columns = {"item", "name", "value", "unit", "certainty", "reason"}};
    table.rows.push_back({"format"s, Value(), reading.format, Value(), Value(), Value()});
    for (const FactReading& fact : reading.facts)
        table.rows.push_back({"fact"s, fact.key, fact.value, Value(), id(fact.certainty), Value()});
    for (const ColumnReading& column : reading.columns)
        table.rows.push_back(
            {"column"s, column.heading, column.role, column.unit, id(column.certainty), column.reason});
    for (const std::string& sentence : reading.leftOut)
        table.rows.push_back({"left_out"s, Value(), Value(), Value(), Value(), sentence});
    return table;
}

} // namespace fedprint
