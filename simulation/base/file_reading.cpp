#include "simulation/base/file_reading.h"

#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

template <typename Item>
std::string idsOf(const std::vector<Item>& items)
{
    std::vector<std::string> ids;
    std::ranges::transform(items, std::back_inserter(ids), &Item::id);
    return joined(ids);
}

/// "--column" for a flag; a setting's key stands as it is.
std::string asTyped(const std::string& key)
{
    return key.find('.') == std::string::npos ? "--" + key : key;
}

[[noreturn]] void refuseCorrection(const std::string& key, const std::string& why)
{
    throw InputError(asTyped(key) + ": " + why, key);
}

std::string shortened(std::string_view text, std::size_t longest)
{
    if (text.size() <= longest)
        return std::string(text);
    while (longest > 0 && (static_cast<unsigned char>(text[longest]) & 0xC0) == 0x80)
        --longest;
    return std::string(text.substr(0, longest)) + "…";
}

/// Leaves a single role with one of the columns that claim it.
void resolveRivals(FileReading& reading, const ColumnRole& role, const std::vector<int>& ranks)
{
    const std::vector<std::size_t> rivals = reading.columnsWith(role.id);
    if (rivals.size() < 2)
        return;
    const std::size_t winner = *std::ranges::max_element(rivals, {}, [&](std::size_t column) {
        return std::pair(reading.columns[column].certainty == Certainty::Chosen, ranks[column]);
    });
    ColumnReading& kept = reading.columns[winner];
    if (kept.certainty == Certainty::Stated) {
        kept.certainty = Certainty::Guessed;
        kept.reason = fill(Text::tr("%1 columns could be this"), rivals.size());
    }
    for (const std::size_t rival : rivals) {
        ColumnReading& column = reading.columns[rival];
        if (rival == winner)
            continue;
        column = {.reason = fill(Text::tr("\"%1\" is used instead"), kept.heading),
                  .heading = column.heading,
                  .examples = column.examples};
    }
}

} // namespace

std::string FactReading::valueLabel() const
{
    const auto found = std::ranges::find(options, value, &FactOption::id);
    return found == options.end() ? value : found->label;
}

void Corrections::addColumn(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos)
        refuseCorrection(key, fill(Text::tr("\"%1\" is not HEADING=ROLE or HEADING=ROLE:UNIT."), trimmed(text)));
    const std::string_view role = text.substr(equals + 1);
    const std::size_t colon = std::min(role.find(':'), role.size());
    setColumn({composedText(trimmed(text.substr(0, equals))), lowered(trimmed(role.substr(0, colon))),
               std::string(trimmed(role.substr(std::min(colon + 1, role.size()))))});
}

void Corrections::setColumn(ColumnCorrection correction)
{
    std::erase_if(columns, [&](const ColumnCorrection& earlier) { return earlier.heading == correction.heading; });
    columns.push_back(std::move(correction));
}

const ColumnCorrection* Corrections::find(std::string_view heading, std::optional<std::size_t> position) const
{
    for (auto latest = columns.rbegin(); latest != columns.rend(); ++latest) {
        if (lowered(latest->heading) == lowered(heading) ||
            (position && latest->heading == '#' + std::to_string(*position + 1)))
            return &*latest;
    }
    return nullptr;
}

const ColumnRole* FileReading::findRole(std::string_view id) const
{
    const auto found = std::ranges::find(roles, id, &ColumnRole::id);
    return found == roles.end() ? nullptr : &*found;
}

double FileReading::factorOf(const ColumnReading& column) const
{
    const ColumnRole* role = findRole(column.role);
    if (role == nullptr)
        return 1;
    const auto unit = std::ranges::find(role->units, column.unit, &ColumnUnit::id);
    return unit == role->units.end() ? 1 : unit->factor;
}

std::vector<std::size_t> FileReading::columnsWith(std::string_view role) const
{
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].role == role)
            found.push_back(column);
    }
    return found;
}

std::optional<std::size_t> FileReading::columnWith(std::string_view role) const
{
    const auto found = std::ranges::find(columns, role, &ColumnReading::role);
    return found == columns.end() ? std::nullopt : std::optional<std::size_t>(found - columns.begin());
}

std::string FileReading::settle(FactReading fact, const Corrections& corrections)
{
    if (const auto chosen = corrections.facts.find(fact.key); chosen != corrections.facts.end()) {
        if (std::ranges::count(fact.options, chosen->second, &FactOption::id) == 0)
            refuseCorrection(fact.key, fill(Text::tr("\"%1\" is not one of %2."), chosen->second, idsOf(fact.options)));
        fact.value = chosen->second;
        fact.certainty = Certainty::Chosen;
    }
    return facts.emplace_back(std::move(fact)).value;
}

ColumnReading& FileReading::settle(ColumnReading column, const Corrections& corrections,
                                   const ColumnCorrection* correction, const UsualUnit& usualUnit)
{
    ColumnReading& added = columns.emplace_back(std::move(column));
    if (correction == nullptr)
        return added;
    const ColumnRole* role = findRole(correction->role);
    if (role == nullptr)
        refuseCorrection(corrections.key, fill(Text::tr("\"%1\" is not one of %2."), correction->role, idsOf(roles)));
    const auto unit = std::ranges::find(role->units, lowered(correction->unit),
                                        [](const ColumnUnit& known) { return lowered(known.id); });
    if (!correction->unit.empty() && unit == role->units.end()) {
        refuseCorrection(corrections.key, role->units.empty()
                                              ? fill(Text::tr("the role %1 has no unit."), role->id)
                                              : fill(Text::tr("\"%1\" is not a unit of %2, which can be in %3."),
                                                     correction->unit, role->id, idsOf(role->units)));
    }
    added.role = role->id;
    added.certainty = Certainty::Chosen;
    added.reason.clear();
    added.unit.clear();
    if (unit != role->units.end())
        added.unit = unit->id;
    else if (!role->units.empty())
        added.unit = usualUnit ? usualUnit(*role) : role->units.front().id;
    return added;
}

void FileReading::settle(const TextTable& table, const Corrections& corrections,
                         const std::function<Proposal(std::size_t column)>& propose)
{
    std::vector<int> ranks;
    // A faulty correction is reported once every column is listed, so that the preview still shows them all.
    std::exception_ptr fault;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        Proposal proposal = propose(column);
        proposal.column.heading = table.header()[column];
        proposal.column.examples = examplesOf(table, column);
        ranks.push_back(proposal.rank);
        const ColumnCorrection* correction = corrections.find(table.header()[column], column);
        try {
            settle(std::move(proposal.column), corrections, correction, proposal.usualUnit);
        } catch (const InputError&) {
            fault = std::current_exception();
        }
    }
    for (const ColumnRole& role : roles) {
        if (role.single)
            resolveRivals(*this, role, ranks);
    }
    if (fault)
        std::rethrow_exception(fault);
}

void FileReading::requireCorrectionsMet(const Corrections& corrections, const std::string& file) const
{
    constexpr std::size_t mostListed = 20;
    for (const ColumnCorrection& correction : corrections.columns) {
        const Corrections alone{.columns = {correction}};
        std::vector<std::string> headings;
        bool met = false;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            met = met || alone.find(columns[column].heading, column) != nullptr;
            if (column <= mostListed)
                headings.push_back(column < mostListed ? columns[column].heading : "…");
        }
        if (!met) {
            refuseCorrection(corrections.key, fill(Text::tr("%1 has no column \"%2\". Its columns are: %3."), file,
                                                   correction.heading, joined(headings)));
        }
    }
}

std::string examplesOf(const TextTable& table, std::size_t column)
{
    std::vector<std::string> examples;
    for (std::size_t row = 0; row < std::min<std::size_t>(table.rowCount(), 50) && examples.size() < 3; ++row) {
        const std::string cell = shortened(table.text(row, column), 30);
        if (!cell.empty() && std::ranges::count(examples, cell) == 0)
            examples.push_back(cell);
    }
    return joined(examples, "; ");
}

void SkippedItems::add(const std::string& why)
{
    constexpr std::size_t mostNamed = 3;
    if (m_count++ < mostNamed)
        m_first.push_back(shortened(why, 600));
}

void SkippedItems::report(const std::string& heading, std::size_t total, FileReading& into,
                          const std::string& key) const
{
    if (m_count == 0)
        return;
    if (4 * m_count > total) {
        throw InputError(m_count == 1 ? m_first.front()
                                      : fill(Text::tr("%1 Such faults are too many to skip: %2 of %3."),
                                             m_first.front(), m_count, total),
                         key);
    }
    into.leftOut.push_back(fill(Text::tr("%1: %2 of %3. %4"), heading, m_count, total, joined(m_first, " ")) +
                           (m_count > m_first.size() ? " …" : ""));
}

TextTable settleTable(std::string_view bytes, const std::string& name, const HeaderOptions& options,
                      const Corrections& corrections, FileReading& into)
{
    constexpr std::size_t rowsOffered = 10;
    TableOptions parsing{.headerHints = options.hints, .keepRaggedRows = true, .stop = options.stop};
    FactReading fact{.key = options.key, .label = Text::tr("Header"), .options = {{"0", Text::tr("None")}}};
    const auto offer = [&fact](std::size_t line) {
        fact.options.push_back({std::to_string(line), fill(Text::tr("Row %1"), line)});
    };
    for (std::size_t line = 1; line <= rowsOffered; ++line)
        offer(line);

    const auto chosen = corrections.facts.find(options.key);
    if (chosen != corrections.facts.end()) {
        const double line = parseNumber(chosen->second).value_or(-1);
        if (line < 0 || line > 1e9 || line != std::floor(line))
            refuseCorrection(options.key, fill(Text::tr("\"%1\" is not a row's number, or 0."), chosen->second));
        parsing.noHeader = line == 0;
        parsing.headerLine = static_cast<std::size_t>(line);
    }
    TextTable table = TextTable::parse(bytes, name, parsing);
    if (chosen != corrections.facts.end()) {
        fact.certainty = Certainty::Chosen;
    } else if (table.headerLooksLikeData() || (options.looksLikeData && options.looksLikeData(table))) {
        fact.certainty = Certainty::Guessed;
        parsing.noHeader = !options.isHeader || !options.isHeader(table);
        if (parsing.noHeader)
            table = TextTable::parse(bytes, name, parsing);
    }
    if (table.headerLine() > rowsOffered)
        offer(table.headerLine());
    fact.value = std::to_string(table.headerLine());
    into.facts.push_back(std::move(fact));
    return table;
}

} // namespace fedprint
