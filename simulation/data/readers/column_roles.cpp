#include "simulation/data/readers/column_roles.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"

#include <unordered_set>

namespace fedprint
{
namespace
{

constexpr std::size_t MostCategories = 100;

/// Of up to a thousand rows from all over the tables.
struct ColumnProfile {
    std::size_t numbers = 0;
    std::size_t texts = 0;
    std::string_view firstText;

    ColumnProfile(const TableSet& data, std::size_t column)
    {
        checkStop(data.stop());
        const std::size_t sampled = std::min<std::size_t>(data.rows.size(), 1000);
        for (std::size_t index = 0; index < sampled; ++index) {
            const TableSet::Row& at = data.rows[index * data.rows.size() / sampled];
            if (data.isNumber(at, column))
                ++numbers;
            else if (!data.isMissing(at, column) && !isFailedSum(data.text(at, column)) && texts++ == 0)
                firstText = data.text(at, column);
        }
    }

    /// What programs and spreadsheets write for a result that is no number.
    static bool isFailedSum(std::string_view cell)
    {
        return Words(cell).is({"inf", "infinity", "nan"}) || (cell.starts_with('#') && cell.ends_with('!'));
    }

    bool isNumeric() const { return numbers >= 2 * texts && texts <= std::max<std::size_t>(1, numbers / 20); }
};

/// Stops counting beyond `most`.
std::size_t distinctTexts(const TableSet& data, std::size_t column, std::size_t most)
{
    std::unordered_set<std::string_view> seen;
    for (auto at = data.rows.begin(); at != data.rows.end() && seen.size() <= most; ++at)
        seen.insert(data.text(*at, column));
    return seen.size();
}

bool holdsWholeNumbers(const TableSet& data, std::size_t column)
{
    return std::ranges::all_of(data.rows, [&](const TableSet::Row& at) {
        return !data.isNumber(at, column) || std::fmod(data.number(at, column), 1) == 0;
    });
}

/// Whether whole numbers rise from each row of the first table to the next, for too long to be a measurement.
bool countsRows(const TableSet& data, std::size_t column)
{
    std::size_t rows = 0;
    double last = -1;
    for (const TableSet::Row& at : data.rows) {
        if (at.table > 0)
            break;
        const double number = data.isNumber(at, column) ? data.number(at, column) : -1;
        if (number <= last || number != std::floor(number))
            return false;
        last = number;
        ++rows;
    }
    return rows >= 100 || (rows >= 50 && last <= static_cast<double>(rows));
}

bool isRowNumberHeading(const std::string& heading)
{
    return heading.empty() || Words(heading).is({"id", "index", "idx", "unnamed0", "rownumber", "rownames"});
}

/// Why a column of numbers seems to identify the rows or their subjects; empty if it does not. In a sorted file such
/// a column gives the label away.
std::string whyIdentifier(const TableSet& data, std::size_t column)
{
    const Words words(data.heading(column));
    const bool named =
        words.has({"id", "uid", "uuid", "guid", "mrn", "identifier"}) ||
        words.is({"pid", "patientid", "subjectid", "userid", "customerid", "recordid", "caseid", "sampleid"});
    const bool hinted = words.has({"no", "nr", "nbr", "num", "number", "code", "key", "serial", "record", "row", "case",
                                   "patient", "subject", "participant", "sample"});
    const std::size_t rows = data.rows.size();
    const std::size_t few = std::min<std::size_t>(20, rows / 2);
    if (named && distinctTexts(data, column, few) > few && holdsWholeNumbers(data, column))
        return Text::tr("its heading names an identifier");
    if (hinted && rows > 20 && 100 * distinctTexts(data, column, rows) >= 98 * rows && holdsWholeNumbers(data, column))
        return Text::tr("each row has a number of its own");
    return data.columns() > 2 && countsRows(data, column) ? Text::tr("it counts up from row to row") : std::string();
}

bool isSiteHeading(const std::string& heading)
{
    const Words words(heading);
    const auto isFiller = [](const std::string& word) {
        return Words(word).is({"id", "name", "code", "no", "number"});
    };
    return words.is({"siteid", "hospitalid", "centerid", "centreid", "clinicid"}) ||
           (namesASite(heading) && std::ranges::all_of(words.list(), [&](const std::string& word) {
                return namesASite(word) || isFiller(word);
            }));
}

bool isSplitHeading(const std::string& heading)
{
    return Words(heading).is({"split", "set", "subset", "partition", "fold", "usage", "phase", "dataset", "datasplit"});
}

std::size_t columnNamed(const TextTable& table, const std::string& heading)
{
    const double position = heading.starts_with('#') ? parseNumber(heading.substr(1)).value_or(0) : 0;
    if (position >= 1 && position <= static_cast<double>(table.header().size()))
        return static_cast<std::size_t>(position) - 1;
    return table.column({composedText(heading)});
}

} // namespace

ChosenRoles::ChosenRoles(const TextTable& table, const TrainingSpec& spec)
{
    for (const auto& [key, correction] : columnSettingsOf(spec)) {
        try {
            const auto [chosen, added] = m_roles.emplace(columnNamed(table, correction.heading), correction.role);
            if (!added && chosen->second != correction.role)
                throw InputError(fill(Text::tr("\"%1\" already has the role %2."), correction.heading, chosen->second));
        } catch (const InputError& error) {
            m_fault.emplace(key + ": " + error.what(), key);
        }
    }
}

std::string ChosenRoles::roleOf(std::size_t column) const
{
    const auto found = m_roles.find(column);
    return found == m_roles.end() ? std::string() : found->second;
}

std::optional<std::size_t> ChosenRoles::columnWith(std::string_view role) const
{
    const auto found = std::ranges::find_if(m_roles, [role](const auto& entry) { return entry.second == role; });
    return found == m_roles.end() ? std::nullopt : std::optional(found->first);
}

void ChosenRoles::settle(const std::function<ColumnReading(std::size_t)>& propose, FileReading& reading,
                         const TextTable& table) const
{
    Corrections corrections{.key = "training.column_roles"};
    for (const auto& [column, role] : m_roles)
        corrections.columns.push_back({'#' + std::to_string(column + 1), role});
    reading.settle(table, corrections, [&](std::size_t column) {
        FileReading::Proposal proposal;
        if (!m_roles.contains(column))
            proposal.column = propose(column);
        proposal.rank = proposal.column.certainty == Certainty::Stated ? 1 : 0;
        return proposal;
    });
    if (m_fault)
        throw InputError(*m_fault);
}

std::vector<ColumnRole> datasetRoles(bool forImages)
{
    std::vector<ColumnRole> roles{{.id = labelRole, .label = Text::tr("Label to predict"), .single = true}};
    if (forImages) {
        roles.push_back({.id = classFlagRole, .label = Text::tr("A class, marked by 1")});
        roles.push_back({.id = imageFileRole, .label = Text::tr("Image file"), .single = true});
    } else {
        roles.push_back({.id = numberRole, .label = Text::tr("Feature: a number")});
        roles.push_back({.id = categoryRole, .label = Text::tr("Feature: a category")});
    }
    roles.push_back({.id = clientRole, .label = Text::tr("Site"), .single = true});
    roles.push_back({.id = splitRole, .label = Text::tr("Training or test"), .single = true});
    roles.push_back({.id = std::string(ignoredRole), .label = Text::tr("Left out")});
    return roles;
}

std::optional<ProposedLabel> labelByHeading(const TextTable& table, const ChosenRoles& chosen, bool forImages)
{
    if (const auto column = chosen.columnWith(labelRole))
        return ProposedLabel{*column, {.role = labelRole, .certainty = Certainty::Chosen}};
    std::vector<std::string_view> headings{"label", "labels", "class", "target", "outcome", "species"};
    if (forImages)
        headings.insert(headings.end(),
                        {"class_name", "class_id", "category", "diagnosis", "dx", "finding", "finding_labels"});
    for (const std::string_view heading : headings) {
        const auto column = table.findColumn({heading});
        if (!column || !chosen.roleOf(*column).empty())
            continue;
        // A passenger's class, or an earlier outcome, may well be a feature.
        if (heading.starts_with("label") || heading == "target")
            return ProposedLabel{*column, {.role = labelRole}};
        return ProposedLabel{*column, {labelRole, Certainty::Guessed, Text::tr("labels often have this heading")}};
    }
    return std::nullopt;
}

bool describesRows(const std::string& heading)
{
    return isSiteHeading(heading) || Words(heading).is({"clientid", "split"}) || isRowNumberHeading(heading);
}

std::optional<ColumnReading> proposeSiteOrSplit(const TableSet& data, std::size_t column, const TrainingSpec& spec)
{
    const std::string& heading = data.heading(column);
    if (Words(heading).is({"client", "clientid"}))
        return ColumnReading{.role = clientRole};
    if (spec.keepSites && isSiteHeading(heading) && holdsWholeNumbers(data, column)) {
        if (const std::size_t half = data.rows.size() / 2; distinctTexts(data, column, half) <= half)
            return ColumnReading{clientRole, Certainty::Guessed, Text::tr("its heading names a site")};
    }
    const auto namesAPart = [&](const TableSet::Row& at) {
        return splitPartNamed(data.text(at, column)) != SplitPart::None;
    };
    if (isSplitHeading(heading) && 10 * std::ranges::count_if(data.rows, namesAPart) >= 9 * std::ssize(data.rows))
        return ColumnReading{.role = splitRole};
    return std::nullopt;
}

ColumnReading proposeFeature(const TableSet& data, std::size_t column)
{
    const auto leftOut = [](std::string reason) {
        return ColumnReading{.certainty = Certainty::Guessed, .reason = std::move(reason)};
    };
    if (isRowNumberHeading(data.heading(column)) && (column == 0 || !data.heading(column).empty()))
        return leftOut(Text::tr("it identifies the rows"));
    const ColumnProfile profile(data, column);
    if (profile.isNumeric()) {
        std::string why = whyIdentifier(data, column);
        return why.empty() ? ColumnReading{.role = numberRole} : leftOut(std::move(why));
    }
    const std::size_t texts = Categories(data, column).names.size();
    if (texts > MostCategories || texts == data.rows.size() || (texts > 20 && 2 * texts > data.rows.size())) {
        return leftOut(profile.numbers > profile.texts
                           ? fill(Text::tr("it holds %1 different values, among them text such as \"%2\""), texts,
                                  profile.firstText)
                           : fill(Text::tr("it holds %1 different texts"), texts));
    }
    if (profile.numbers > profile.texts)
        return {categoryRole, Certainty::Guessed,
                fill(Text::tr("it holds text such as \"%1\" among its numbers"), profile.firstText)};
    return {.role = categoryRole};
}

bool holdsMostlyNumbers(const TableSet& data, std::size_t column)
{
    const ColumnProfile profile(data, column);
    return profile.numbers > 0 && profile.numbers >= profile.texts;
}

} // namespace fedprint
