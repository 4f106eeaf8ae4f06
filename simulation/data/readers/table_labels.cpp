#include "simulation/data/readers/table_labels.h"

#include "simulation/base/text.h"
#include "simulation/data/readers/column_roles.h"
#include "simulation/data/readers/targets.h"

#include <set>

namespace fedprint
{
namespace
{

SplitPart partOfRow(const TableSet& data, const TableSet::Row& at, std::optional<std::size_t> splitColumn)
{
    return splitColumn ? splitPartNamed(data.text(at, *splitColumn)) : data.fileOf(at).part;
}

/// Removes the rows that fail `keep`, which are to be few. `fault` is a sentence about a cell's place and text.
void keepRows(TableSet& data, std::size_t column, const std::function<bool(const TableSet::Row&)>& keep,
              const std::string& fault, const std::string& key, FileReading& reading)
{
    SkippedItems skipped;
    const std::size_t total = data.rows.size();
    std::erase_if(data.rows, [&](const TableSet::Row& at) {
        const bool bad = !keep(at);
        if (bad)
            skipped.add(fill(fault, data.place(at, column), data.text(at, column)));
        return bad;
    });
    skipped.report(Text::tr("Rows skipped"), total, reading, key);
}

std::string unnamedSite()
{
    return Text::tr("(no site)");
}

} // namespace

void keepTrainingAndTestRows(TableSet& data, FileReading& reading, Contents& contents)
{
    const std::optional<std::size_t> column = reading.columnWith(splitRole);
    const auto isIn = [&](SplitPart part) {
        return [&data, column, part](const TableSet::Row& at) { return partOfRow(data, at, column) == part; };
    };
    if (column)
        keepRows(data, *column, std::not_fn(isIn(SplitPart::None)),
                 Text::tr("%1: \"%2\" is not train, validation or test."), "training.column_roles", reading);
    if (std::ranges::none_of(data.rows, isIn(SplitPart::Validation)))
        return;
    if (std::ranges::any_of(data.rows, isIn(SplitPart::Test)))
        reading.leftOut.push_back(fill(Text::tr("Validation rows, which are not used: %1."),
                                       std::erase_if(data.rows, isIn(SplitPart::Validation))));
    else
        contents.remarks.push_back(Text::tr("The validation rows serve as the test set."));
}

void readLabelColumn(TableSet& data, std::size_t column, const TrainingSpec& spec, FileReading& reading,
                     Contents& contents)
{
    // Among numbers, "NA" is no label; among country codes it is.
    const bool numeric = holdsMostlyNumbers(data, column);
    const std::size_t unlabelled = std::erase_if(data.rows, [&](const TableSet::Row& at) {
        return numeric ? data.isMissing(at, column) : data.text(at, column).empty();
    });
    if (unlabelled > 0)
        reading.leftOut.push_back(fill(Text::tr("Rows left out, as they have no label: %1."), unlabelled));
    keepTrainingAndTestRows(data, reading, contents);

    const std::string what = fill(Text::tr("\"%1\" in %2"), data.heading(column), data.first().name());
    const auto isNumber = [&](const TableSet::Row& at) { return data.isNumber(at, column); };
    std::vector<double> numbers;
    for (const TableSet::Row& at : data.rows) {
        if (numeric && isNumber(at))
            numbers.push_back(data.number(at, column));
    }
    if (numeric && settleRegression(numbers, spec, what, reading)) {
        keepRows(data, column, isNumber, Text::tr("%1: \"%2\" is not a number."), "training.label_column", reading);
        setTargets(contents, numbers, what);
        return;
    }

    Categories classes(data, column);
    if (classes.names.size() > 20 && 2 * classes.names.size() > data.rows.size())
        throw InputError(fill(Text::tr("training.label_column: %1 has %2 different values in %3 rows, so it does not "
                                       "hold classes. Name the column that does."),
                              what, classes.names.size(), data.rows.size()),
                         "training.label_column");
    if (classes.names.size() < 2)
        throw InputError(
            fill(Text::tr(
                     "training.label_column: %1 is empty or never changes, and there must be at least two classes."),
                 what),
            "training.label_column");
    contents.classNames = std::move(classes.names);
    contents.labels = std::move(classes.ofRow);
    contents.namedClasses = true;
}

void readSplitAndOwners(const TableSet& data, const FileReading& reading, Contents& contents)
{
    const std::optional<std::size_t> splitColumn = reading.columnWith(splitRole);
    for (const TableSet::Row& at : data.rows)
        contents.heldOut.push_back(partOfRow(data, at, splitColumn) != SplitPart::Train);

    if (const std::optional<std::size_t> column = reading.columnWith(clientRole)) {
        Categories owners(data, *column);
        contents.ownerNames = std::move(owners.written);
        std::ranges::replace(contents.ownerNames, std::string(), unnamedSite());
        contents.owners = std::move(owners.ofRow);
        return;
    }
    std::vector<std::string_view> sites;
    for (const TableSet::Row& at : data.rows)
        sites.emplace_back(data.fileOf(at).site);
    setOwnersByName(sites, contents);
    if (!contents.ownerNames.empty())
        contents.remarks.push_back(Text::tr("Each table was taken for a site, named after its file or folder."));
}

void setOwnersByName(const std::vector<std::string_view>& sites, Contents& contents)
{
    std::set<std::string_view> training;
    std::map<std::string_view, std::int32_t> owners;
    for (std::size_t sample = 0; sample < sites.size(); ++sample) {
        if (!contents.heldOut[sample])
            training.insert(sites[sample]);
        if (!contents.heldOut[sample] || !sites[sample].empty())
            owners.emplace(sites[sample], 0);
    }
    if (training.size() < 2)
        return;
    for (auto& [name, owner] : owners) {
        owner = static_cast<std::int32_t>(contents.ownerNames.size());
        contents.ownerNames.push_back(name.empty() ? unnamedSite() : std::string(name));
    }
    for (const std::string_view site : sites)
        contents.owners.push_back(owners.contains(site) ? owners[site] : NoOwner);
}

} // namespace fedprint
