#include "simulation/base/name_key.h"
#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/data/readers/column_roles.h"
#include "simulation/data/readers/table_labels.h"

namespace fedprint
{
namespace
{

bool isTableName(std::string lowerName)
{
    if (lowerName.ends_with(".gz"))
        lowerName.resize(lowerName.size() - 3);
    constexpr std::array endings{".csv", ".tsv", ".data", ".dat", ".train", ".test"};
    return std::ranges::any_of(endings, [&](const char* ending) { return lowerName.ends_with(ending); });
}

/// Where some tables are named for training, one that is named for nothing is no part of the data.
std::vector<TableFile> tableFilesOf(const FileSet& files, FileReading& reading)
{
    if (files.entries().size() == 1)
        return {{.part = SplitPart::Train}};
    std::vector<std::size_t> entries;
    for (std::size_t index = 0; index < files.entries().size(); ++index) {
        if (isTableName(files.entries()[index].lowerName()) && !files.entries()[index].isHidden())
            entries.push_back(index);
    }
    const auto partOf = [&files](std::size_t entry) { return splitPartOfPath(files.entries()[entry].path); };
    const bool named = std::ranges::count(entries, SplitPart::Train, partOf) > 0;
    std::vector<std::string> others;
    std::erase_if(entries, [&](std::size_t entry) {
        const FileEntry& file = files.entries()[entry];
        const bool other =
            (named && partOf(entry) == SplitPart::None) || Words(file.lowerName()).contains({"submission"});
        if (other)
            others.push_back(shownFileName(file.path));
        return other;
    });
    if (!others.empty())
        reading.leftOut.push_back(fill(Text::tr("Tables that are not used: %1."), someOf(others)));
    return tableFilesAt(files, entries);
}

/// `lacked` holds the columns that the test table lacks: in a competition's files, the label alone.
ProposedLabel proposeLabel(const TextTable& table, const ChosenRoles& chosen, const std::vector<std::size_t>& lacked)
{
    const std::optional<ProposedLabel> named = labelByHeading(table, chosen, false);
    const bool withheld = lacked.size() == 1 && chosen.roleOf(lacked.front()).empty();
    if (named && (named->reading.certainty != Certainty::Guessed || !withheld))
        return *named;
    if (withheld)
        return {lacked.front(), {labelRole, Certainty::Guessed, Text::tr("the test table lacks it")}};
    std::size_t last = table.header().size() - 1;
    while (last > 0 && (!chosen.roleOf(last).empty() || describesRows(table.header()[last])))
        --last;
    return {last, {labelRole, Certainty::Guessed, Text::tr("it comes last")}};
}

/// Reads the tables into `data`, and gives each column its role.
void readTables(const FileSet& files, const std::vector<TableFile>& tableFiles, const TrainingSpec& spec,
                TableSet& data, FileReading& reading)
{
    SkippedItems skipped;
    data.add(parseDatasetTable(files, tableFiles.front().entry, spec, reading), tableFiles.front(), skipped);
    TrainingSpec alike = spec;
    if (data.first().headerLine() == 0)
        alike.headerRow = 0;
    std::vector<TextTable> others;
    for (std::size_t index = 1; index < tableFiles.size(); ++index) {
        FileReading own;
        others.push_back(parseDatasetTable(files, tableFiles[index].entry, alike, own));
    }

    const ChosenRoles chosen(data.first(), spec);
    const bool hasTest = !others.empty() && tableFiles.back().part == SplitPart::Test;
    const ProposedLabel label =
        proposeLabel(data.first(), chosen, hasTest ? data.lackedBy(others.back()) : std::vector<std::size_t>());
    for (std::size_t index = 1; index < tableFiles.size(); ++index) {
        TextTable& table = others[index - 1];
        std::vector<std::size_t> lacked = data.lackedBy(table);
        std::erase_if(lacked, [&](std::size_t column) { return chosen.roleOf(column) == ignoredRole; });
        const bool lacksLabel =
            std::ranges::count(lacked, label.column) > 0 || (table.headerLine() == 0 && lacked.size() == 1);
        if (lacksLabel && tableFiles[index].part != SplitPart::Train)
            reading.leftOut.push_back(fill(Text::tr("%1 is not used, as it has no labels."), table.name()));
        else if (lacked.empty() && (table.headerLine() > 0 || table.header().size() == data.columns()))
            data.add(std::move(table), tableFiles[index], skipped);
        else
            refuseDataset(fill(Text::tr("%1 holds several tables with different columns, such as %2 and %3. Choose the "
                                        "one that holds the features and the label."),
                               files.name(), data.first().name(), table.name()));
    }

    reading.roles = datasetRoles(false);
    chosen.settle(
        [&](std::size_t column) {
            if (column == label.column)
                return label.reading;
            const std::optional<ColumnReading> special = proposeSiteOrSplit(data, column, spec);
            return special && !chosen.columnWith(special->role) ? *special : proposeFeature(data, column);
        },
        reading, data.first());
    skipped.report(Text::tr("Rows skipped"), data.rowsWritten(), reading, "training.dataset");
}

/// NaN for a missing value, and for one that is no usable number, which goes to `odd`.
float featureAt(const TableSet& data, const TableSet::Row& at, std::size_t column, SkippedItems& odd)
{
    const bool isNumber = data.isNumber(at, column);
    if (const double number = isNumber ? data.number(at, column) : 0; isNumber && std::abs(number) <= 1e30)
        return static_cast<float>(number);
    if (!data.isMissing(at, column))
        odd.add(fill(isNumber ? Text::tr("%1: %2 is too large.") : Text::tr("%1: \"%2\" is not a number."),
                     data.place(at, column), data.text(at, column)));
    return std::nanf("");
}

void readFeatures(const TableSet& data, double storedBytes, SampleSink& sink)
{
    const std::vector<std::size_t> numeric = sink.reading().columnsWith(numberRole);
    std::vector<Categories> categorical;
    std::size_t width = numeric.size();
    for (const std::size_t column : sink.reading().columnsWith(categoryRole))
        width += categorical.emplace_back(data, column).names.size();

    sink.beginTable(static_cast<std::int64_t>(width), storedBytes / static_cast<double>(data.rows.size()));
    SkippedItems odd;
    for (std::size_t sample = 0; sample < data.rows.size(); ++sample) {
        if (!sink.wants(sample))
            continue;
        float* value = sink.rowFor(sample);
        for (const std::size_t column : numeric)
            *value++ = featureAt(data, data.rows[sample], column, odd);
        for (const Categories& values : categorical) {
            value[values.ofRow[sample]] = 1;
            value += values.names.size();
        }
    }
    odd.report(Text::tr("Cells taken as missing"), data.rows.size() * numeric.size(), sink.reading(),
               "training.dataset");
}

void requireLabelAndFeature(const TableSet& data, const FileReading& reading)
{
    const std::string& name = data.first().name();
    if (data.rows.empty())
        refuseDataset(fill(Text::tr("%1 has no rows."), name));
    if (!reading.columnWith(labelRole))
        throw InputError(fill(Text::tr("training.label_column: no column of %1 is left to be the label."), name),
                         "training.label_column");
    for (std::size_t column = 0; column < data.columns(); ++column) {
        const ColumnReading& read = reading.columns[column];
        if (read.certainty != Certainty::Chosen && isImageName(lowered(data.text(data.rows.front(), column))))
            refuseDataset(
                fill(Text::tr("%1 lists images. Give the folder that holds both it and them. To learn from its "
                              "other columns instead, put \"%2\" in training.ignore_columns."),
                     name, read.heading));
    }
    if (!reading.columnWith(numberRole) && !reading.columnWith(categoryRole))
        refuseDataset(fill(Text::tr("%1 has no column to learn from besides its label."), name));
}

} // namespace

std::optional<Contents> readCsv(const FileSet& files, const TrainingSpec& spec, FileReading& reading)
{
    const std::vector<TableFile> tableFiles = tableFilesOf(files, reading);
    if (tableFiles.empty())
        return std::nullopt;
    reading.format = Text::tr("A table");
    const auto data = std::make_shared<TableSet>(files.stop());
    readTables(files, tableFiles, spec, *data, reading);
    requireLabelAndFeature(*data, reading);

    Contents contents;
    readLabelColumn(*data, *reading.columnWith(labelRole), spec, reading, contents);
    readSplitAndOwners(*data, reading, contents);
    std::map<std::size_t, double> sizes;
    for (const TableSet::Row& at : data->rows)
        sizes[at.table] = static_cast<double>(files.entries()[data->fileOf(at).entry].size);
    double storedBytes = 0;
    for (const auto& [table, size] : sizes)
        storedBytes += size;
    contents.readSamples = [data, storedBytes](SampleSink& sink) { readFeatures(*data, storedBytes, sink); };
    return contents;
}

} // namespace fedprint
