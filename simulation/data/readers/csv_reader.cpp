#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/targets.h"

#include <limits>
#include <map>

namespace fedprint
{
namespace
{

constexpr std::size_t MostCategories = 100;

/// One table, or a training and a test table with the same columns, as one list of rows.
struct LabelledRows {
    struct Row {
        std::size_t table = 0;
        std::size_t row = 0;
    };

    std::vector<TextTable> tables;
    std::vector<Row> rows;
    std::vector<std::size_t> features; ///< Columns.
    double storedBytes = 0;
    std::stop_token stop;

    const TextTable& first() const { return tables.front(); }
    std::string_view text(const Row& at, std::size_t column) const { return tables[at.table].text(at.row, column); }
};

bool isTableName(std::string lowerName)
{
    if (lowerName.ends_with(".gz"))
        lowerName.resize(lowerName.size() - 3);
    return lowerName.ends_with(".csv") || lowerName.ends_with(".tsv") || lowerName.ends_with(".data");
}

/// The one table, or the training table and then the test table.
std::vector<std::size_t> tableFilesOf(const FileSet& files)
{
    if (files.entries().size() == 1)
        return {0};
    std::vector<std::size_t> all;
    std::vector<std::size_t> train;
    std::vector<std::size_t> test;
    for (std::size_t index = 0; index < files.entries().size(); ++index) {
        const std::string name = files.entries()[index].lowerName();
        if (!isTableName(name) || files.entries()[index].isHidden())
            continue;
        all.push_back(index);
        if (name.find("train") != std::string::npos)
            train.push_back(index);
        else if (name.find("test") != std::string::npos)
            test.push_back(index);
    }
    if (train.size() == 1 && test.size() == 1)
        return {train.front(), test.front()};
    if (all.size() > 1)
        refuseDataset(fill(Text::tr("%1 holds several tables. Choose one of them."), files.name()));
    return all;
}

std::optional<std::size_t> usualLabelColumn(const TextTable& table)
{
    return table.findColumn({"label", "labels", "class", "target", "outcome", "species"});
}

TextTable parseLabelledTable(const FileSet& files, std::size_t index, const std::string& labelColumn)
{
    const std::string name = files.nameOf(index);
    const std::string bytes = gunzipped(files.readAll(index), name, files.stop());
    TableOptions options{.headerHints = {"label", "class", "target"}, .stop = files.stop()};
    if (!labelColumn.empty())
        options.headerHints = {labelColumn};
    if (parseNumber(labelColumn))
        options.headerHints.clear();
    TextTable table = TextTable::parse(bytes, name, options);
    // Numbered columns, as pandas writes them, are a header; other numbers are the first sample.
    const auto& header = table.header();
    const bool numbered = header.size() > 3 && parseNumber(header[1]).value_or(-9) + 1 == parseNumber(header[2]) &&
                          parseNumber(header[2]).value_or(-9) + 1 == parseNumber(header[3]) &&
                          parseNumber(header[1]).value_or(9) <= 1;
    options.noHeader = table.headerLooksLikeData() && !usualLabelColumn(table) && !numbered &&
                       (parseNumber(labelColumn) || !table.findColumn({labelColumn}));
    return options.noHeader ? TextTable::parse(bytes, name, options) : table;
}

std::size_t labelColumnOf(const TextTable& table, const std::string& asked, std::vector<std::string>& notes)
{
    if (!asked.empty()) {
        try {
            return table.column({asked});
        } catch (const InputError& error) {
            throw InputError(std::string("training.label_column: ") + error.what(), "training.label_column");
        }
    }
    if (const auto usual = usualLabelColumn(table))
        return *usual;
    notes.push_back(fill(Text::tr("The last column, \"%1\", was taken for the label. training.label_column chooses "
                                  "another."),
                         table.header().back()));
    return table.header().size() - 1;
}

/// The distinct values of a column and each row's. Numbers sort as numbers, and a word's letter case does not count.
struct Categories {
    std::vector<std::string> names;
    std::vector<std::int32_t> ofRow;

    Categories(const LabelledRows& data, std::size_t column)
    {
        using Key = std::pair<double, std::string>;
        std::map<Key, std::pair<std::string, std::int32_t>> distinct;
        std::vector<const std::int32_t*> indices;
        for (const LabelledRows::Row& at : data.rows) {
            checkStop(data.stop);
            const TextTable& table = data.tables[at.table];
            std::string name(table.text(at.row, column));
            Key key{std::numeric_limits<double>::infinity(), name.size() > 1 ? lowered(name) : name};
            if (table.isNumber(at.row, column)) {
                key = {table.requiredNumber(at.row, column), ""};
                name = numberText(key.first);
            }
            indices.push_back(&distinct.try_emplace(key, name, 0).first->second.second);
        }
        for (auto& [key, value] : distinct) {
            value.second = static_cast<std::int32_t>(names.size());
            names.push_back(value.first);
        }
        for (const std::int32_t* index : indices)
            ofRow.push_back(*index);
    }
};

/// By most of its first values, so that a stray word among numbers is refused by its place.
bool holdsNumbers(const LabelledRows& data, std::size_t column)
{
    std::size_t given = 0;
    std::size_t numbers = 0;
    for (auto at = data.rows.begin(); at != data.rows.end() && given < 200; ++at) {
        const TextTable& table = data.tables[at->table];
        given += table.isMissing(at->row, column) ? 0 : 1;
        numbers += table.isNumber(at->row, column) ? 1 : 0;
    }
    return 2 * numbers >= given;
}

void readFeatures(const LabelledRows& data, SampleSink& sink)
{
    std::vector<std::size_t> numeric;
    std::vector<Categories> categorical;
    std::size_t width = 0;
    for (const std::size_t column : data.features) {
        if (holdsNumbers(data, column)) {
            numeric.push_back(column);
            ++width;
        } else if (Categories values(data, column);
                   values.names.size() <= MostCategories && values.names.size() < data.rows.size()) {
            width += values.names.size();
            categorical.push_back(std::move(values));
        } else {
            sink.addNote(fill(Text::tr("The column \"%1\" is left out: it holds %2 different texts."),
                              data.first().header()[column], values.names.size()));
        }
    }
    if (width == 0)
        refuseDataset(fill(Text::tr("%1 has no column to learn from besides its label."), data.first().name()));

    sink.beginTable(static_cast<std::int64_t>(width), data.storedBytes / static_cast<double>(data.rows.size()));
    for (std::size_t sample = 0; sample < data.rows.size(); ++sample) {
        if (!sink.wants(sample))
            continue;
        float* value = sink.rowFor(sample);
        const auto [table, row] = data.rows[sample];
        for (const std::size_t column : numeric) {
            const double number = data.tables[table].number(row, column).value_or(std::nan(""));
            if (std::abs(number) > 1e30)
                refuseDataset(fill(Text::tr("%1: the number is too large."), data.tables[table].place(row, column)));
            *value++ = static_cast<float>(number);
        }
        for (const Categories& values : categorical) {
            value[values.ofRow[sample]] = 1;
            value += values.names.size();
        }
    }
}

void listLabelledRows(LabelledRows& data, std::size_t label, Contents& contents)
{
    std::size_t unlabelled = 0;
    for (std::size_t index = 0; index < data.tables.size(); ++index) {
        const TextTable& table = data.tables[index];
        if (lowered(joined(table.header())) != lowered(joined(data.first().header())))
            refuseDataset(fill(Text::tr("%1 and %2 have different columns."), data.first().name(), table.name()));
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            if (table.width(row) < table.header().size())
                refuseDamaged(table.name(), fill(Text::tr("row %1 has %2 of %3 cells"), table.line(row),
                                                 table.width(row), table.header().size()));
            if (table.text(row, label).empty())
                ++unlabelled;
            else
                data.rows.push_back({index, row});
        }
    }
    // Among class numbers, "NA" is no class; among country codes it is.
    if (holdsNumbers(data, label))
        unlabelled += std::erase_if(data.rows, [&](auto at) { return data.tables[at.table].isMissing(at.row, label); });
    if (unlabelled > 0)
        contents.notes.push_back(fill(Text::tr("Rows left out, as they have no label: %1."), unlabelled));
}

} // namespace

std::optional<Contents> readCsv(const FileSet& files, const TrainingSpec& spec)
{
    const std::string& labelColumn = spec.labelColumn;
    const auto data = std::make_shared<LabelledRows>();
    data->stop = files.stop();
    for (const std::size_t index : tableFilesOf(files)) {
        data->tables.push_back(parseLabelledTable(files, index, labelColumn));
        data->storedBytes += static_cast<double>(files.entries()[index].size);
    }
    if (data->tables.empty())
        return std::nullopt;

    Contents contents;
    const TextTable& table = data->first();
    const std::size_t label = labelColumnOf(table, labelColumn, contents.notes);
    listLabelledRows(*data, label, contents);
    Categories classes(*data, label);
    std::vector<double> numbers;
    for (const auto [index, row] : data->rows) {
        if (spec.task == LearningTask::Regression || data->tables[index].isNumber(row, label))
            numbers.push_back(data->tables[index].requiredNumber(row, label));
    }
    const std::string what = fill(Text::tr("\"%1\" in %2"), table.header()[label], table.name());
    const bool regression = numbers.size() == data->rows.size() && isRegressionOn(numbers, spec.task, what);
    if (!regression && classes.names.size() > 20 && 2 * classes.names.size() > data->rows.size())
        throw InputError(fill(Text::tr("training.label_column: \"%1\" in %2 has %3 different values in %4 rows, so it "
                                       "does not hold classes. Name the column that does."),
                              table.header()[label], table.name(), classes.names.size(), data->rows.size()),
                         "training.label_column");
    contents.classNames = std::move(classes.names);
    contents.labels = std::move(classes.ofRow);

    if (regression)
        setTargets(contents, numbers, what);

    const auto client =
        spec.clientColumn.empty() ? table.findColumn({"client", "client_id"}) : table.column({spec.clientColumn});
    if (client && *client != label) {
        Categories owners(*data, *client);
        contents.ownerNames = std::move(owners.names);
        contents.owners = std::move(owners.ofRow);
    }
    auto splitColumn = table.findColumn({"split"});
    const auto partOf = [&](const LabelledRows::Row& at) { return lowered(data->text(at, splitColumn.value_or(0))); };
    if (splitColumn &&
        !std::ranges::all_of(data->rows, [&](auto at) { return partOf(at) == "train" || partOf(at) == "test"; }))
        splitColumn.reset();
    for (const LabelledRows::Row& at : data->rows)
        contents.heldOut.push_back(splitColumn ? partOf(at) == "test" : at.table == 1);

    const auto rowNumbers = table.header().front().empty() ? 0 : table.findColumn({"id", "index", "Unnamed: 0"});
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        if (column == rowNumbers && column != label)
            contents.notes.push_back(fill(Text::tr("Column %1 is left out: it identifies the rows."), column + 1));
        else if (column != label && column != client && column != splitColumn)
            data->features.push_back(column);
    }
    contents.readSamples = [data](SampleSink& sink) { readFeatures(*data, sink); };
    return contents;
}

} // namespace fedprint
