#include "simulation/data/readers/image_tables.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/data/readers/column_roles.h"
#include "simulation/data/readers/table_labels.h"

#include "simulation/base/name_key.h"
#include <unordered_map>
#include <unordered_set>

namespace fedprint
{
namespace
{

constexpr std::size_t MostImageTables = 1000;

/// Finds an image by any end of its path that only it has, with or without its ending.
class ImageIndex
{
public:
    /// Of the images that are nearest to the table: those below its folder and of its split, where there are any.
    ImageIndex(const FileSet& files, const std::vector<ListedImage>& images, const std::string& tablePath)
    {
        std::vector<const ListedImage*> near;
        std::ranges::transform(images, std::back_inserter(near), [](const ListedImage& image) { return &image; });
        const auto narrow = [&](const std::function<bool(const std::string&)>& keeps) {
            const auto isKept = [&](const ListedImage* image) { return keeps(files.entries()[image->entry].path); };
            if (std::ranges::any_of(near, isKept))
                std::erase_if(near, std::not_fn(isKept));
        };
        const std::string folder = tablePath.substr(0, tablePath.rfind('/') + 1);
        narrow([&folder](const std::string& path) { return path.starts_with(folder); });
        if (const SplitPart part = splitPartOfPath(tablePath); part != SplitPart::None)
            narrow([part](const std::string& path) {
                return splitPartOfPath(path.substr(0, path.rfind('/') + 1)) == part;
            });

        m_size = near.size();
        for (const ListedImage* image : near) {
            checkStop(files.stop());
            const std::string path = '/' + lowered(shownFileName(files.entries()[image->entry].path));
            for (std::size_t slash = 0; slash != std::string::npos; slash = path.find('/', slash + 1)) {
                add(path.substr(slash + 1), image);
                add(path.substr(slash + 1, path.rfind('.') - slash - 1), image);
            }
        }
    }

    std::size_t size() const { return m_size; }

    const ListedImage* find(std::string_view cell) const
    {
        std::string path = lowered(cell);
        std::ranges::replace(path, '\\', '/');
        for (;; path.erase(0, path.find('/') + 1)) {
            if (const auto found = m_images.find(path); found != m_images.end())
                return found->second;
            if (path.find('/') == std::string::npos)
                return nullptr;
        }
    }

private:
    void add(std::string key, const ListedImage* image)
    {
        if (const auto [entry, added] = m_images.emplace(std::move(key), image); !added)
            entry->second = nullptr;
    }

    std::unordered_map<std::string, const ListedImage*> m_images;
    std::size_t m_size = 0;
};

/// Detection sets have a text file for each image, so a text file counts only if its name suggests labels.
bool mayListImages(const FileEntry& entry)
{
    const std::string name = entry.lowerName();
    const Words words(name);
    const bool labelText = name.ends_with(".txt") && name.find_first_of("0123456789") == std::string::npos &&
                           (words.contains({"label", "annotation"}) || splitPartNamed(name) != SplitPart::None);
    return !entry.isHidden() && !words.contains({"submission"}) &&
           (name.ends_with(".csv") || name.ends_with(".tsv") || name.ends_with(".csv.gz") || labelText);
}

/// Takes the column that names the most images. False if none names enough of them.
bool findFileColumn(ImageTable& found, const ImageIndex& index, const TrainingSpec& spec)
{
    constexpr std::size_t MostSearched = 50;
    const TextTable& table = found.table;
    const std::optional<std::size_t> chosen = ChosenRoles(table, spec).columnWith(imageFileRole);
    std::size_t most = 0;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        if (chosen ? column != *chosen : column >= MostSearched)
            continue;
        std::vector<const ListedImage*> images;
        for (std::size_t row = 0; row < table.rowCount(); ++row)
            images.push_back(index.find(table.text(row, column)));
        std::unordered_set<const ListedImage*> distinct(images.begin(), images.end());
        distinct.erase(nullptr);
        if (distinct.size() > most) {
            most = distinct.size();
            found.fileColumn = column;
            found.imageOfRow = std::move(images);
        }
    }
    // Two plots called 0.png and 1.png do not make a column of zeros and ones a list of files.
    const bool asFiles = most > 0 && !table.holdsNumbers(found.fileColumn);
    return table.header().size() > 1 && most >= (asFiles ? 2 : 4) &&
           2 * most >= std::min(table.rowCount(), index.size());
}

bool isFlagColumn(const TableSet& data, std::size_t column)
{
    return std::ranges::all_of(data.rows, [&](const TableSet::Row& at) {
        return data.isNumber(at, column) && (data.number(at, column) == 0 || data.number(at, column) == 1);
    });
}

void settleImageColumns(const TableSet& data, std::size_t fileColumn, const TrainingSpec& spec, FileReading& reading)
{
    const ChosenRoles chosen(data.first(), spec);
    std::optional<ProposedLabel> label = labelByHeading(data.first(), chosen, true);
    std::vector<std::size_t> free;
    std::vector<std::size_t> flags;
    for (std::size_t column = 0; column < data.columns(); ++column) {
        if (column != fileColumn && chosen.roleOf(column).empty() && !describesRows(data.heading(column)))
            free.push_back(column);
    }
    std::ranges::copy_if(free, std::back_inserter(flags),
                         [&](std::size_t column) { return isFlagColumn(data, column); });
    const bool flagsChosen = chosen.columnWith(classFlagRole).has_value();
    if (flagsChosen && !chosen.columnWith(labelRole))
        label.reset();
    if (label || (flags.size() < 2 && !flagsChosen) || data.first().headerLine() == 0)
        flags.clear();
    if (!label && flags.empty() && !flagsChosen && !free.empty())
        label = {free.front(), {labelRole, Certainty::Guessed, Text::tr("it is the first column that could be")}};

    reading.roles = datasetRoles(true);
    chosen.settle(
        [&](std::size_t column) -> ColumnReading {
            if (column == fileColumn)
                return {.role = imageFileRole};
            if (label && column == label->column)
                return label->reading;
            if (std::ranges::count(flags, column) > 0)
                return {classFlagRole, Certainty::Guessed, Text::tr("it holds only 0 and 1")};
            return proposeSiteOrSplit(data, column, spec).value_or(ColumnReading());
        },
        reading, data.first());
}

/// Keeps one row for each image that has exactly one label. `labelOf` is empty for a row with none or several.
void keepOneRowEach(TableSet& data, const std::vector<ImageTable>& tables, std::size_t fileColumn,
                    const std::function<std::optional<std::string>(const TableSet::Row&)>& labelOf,
                    FileReading& reading)
{
    const auto imageOf = [&tables](const TableSet::Row& at) { return tables[at.table].imageOfRow[at.row]; };
    std::unordered_map<const ListedImage*, std::optional<std::string>> labels;
    for (const TableSet::Row& at : data.rows) {
        if (const auto [known, added] = labels.emplace(imageOf(at), labelOf(at)); known->second != labelOf(at))
            known->second.reset();
    }
    const std::size_t images = labels.size();
    SkippedItems skipped;
    std::erase_if(data.rows, [&](const TableSet::Row& at) {
        const auto label = labels.extract(imageOf(at));
        if (label && !label.mapped())
            skipped.add(fill(Text::tr("%1: %2 has no class or several, and Fedprint trains on one class an image."),
                             data.place(at, fileColumn), data.text(at, fileColumn)));
        return !label || !label.mapped();
    });
    skipped.report(Text::tr("Images skipped"), images, reading, "training.label_column");
}

/// The folder that holds a site's images, where the table names no site.
std::string_view siteFolderOf(const ListedImage& image)
{
    return image.parts.size() > 1 && namesASite(image.parts.front()) ? std::string_view(image.parts.front()) : "";
}

} // namespace

std::vector<ImageTable> findImageTables(const FileSet& files, const std::vector<ListedImage>& images,
                                        const TrainingSpec& spec)
{
    std::map<std::size_t, ImageTable> found;
    std::vector<std::size_t> entries;
    std::size_t tried = 0;
    for (std::size_t entry = 0; entry < files.entries().size() && tried < MostImageTables; ++entry) {
        if (!mayListImages(files.entries()[entry]))
            continue;
        ++tried;
        ImageTable table;
        try {
            table.table = parseDatasetTable(files, entry, spec, table.reading);
        } catch (const InputError&) {
            // It is counted among the files that are skipped.
            continue;
        }
        if (findFileColumn(table, ImageIndex(files, images, files.entries()[entry].path), spec)) {
            found.emplace(entry, std::move(table));
            entries.push_back(entry);
        }
    }
    std::vector<ImageTable> tables;
    for (TableFile& file : tableFilesAt(files, entries))
        tables.emplace_back(std::move(found.at(file.entry))).file = std::move(file);
    return tables;
}

bool contradictsFolders(const ImageTable& table, const TrainingSpec& spec)
{
    const std::optional<ProposedLabel> label = labelByHeading(table.table, ChosenRoles(table.table, spec), true);
    std::map<std::string_view, std::string_view> labelOfFolder;
    for (std::size_t row = 0; label && row < table.imageOfRow.size(); ++row) {
        const std::string_view text = table.table.text(row, label->column);
        if (const ListedImage* image = table.imageOfRow[row];
            image && labelOfFolder.emplace(image->label, text).first->second != text)
            return true;
    }
    return false;
}

std::vector<std::size_t> readImageTables(const FileSet& files, std::vector<ImageTable> tables, const TrainingSpec& spec,
                                         FileReading& reading, Contents& contents)
{
    std::ranges::move(tables.front().reading.facts, std::back_inserter(reading.facts));
    TableSet data(files.stop());
    SkippedItems skipped;
    std::vector<ImageTable> used;
    for (ImageTable& table : tables) {
        if (used.empty() || data.lackedBy(table.table).empty()) {
            data.add(std::move(table.table), table.file, skipped);
            used.push_back(std::move(table));
        } else {
            reading.leftOut.push_back(
                fill(Text::tr("%1 is not used, as it lacks columns of %2."), table.table.name(), data.first().name()));
        }
    }
    const auto imageOf = [&used](const TableSet::Row& at) { return used[at.table].imageOfRow[at.row]; };
    const std::size_t fileColumn = used.front().fileColumn;
    std::vector<std::string> absent;
    std::erase_if(data.rows, [&](const TableSet::Row& at) {
        if (!imageOf(at))
            absent.emplace_back(data.text(at, fileColumn));
        return !imageOf(at);
    });
    settleImageColumns(data, fileColumn, spec, reading);
    skipped.report(Text::tr("Rows skipped"), data.rowsWritten(), reading, "training.dataset");
    if (!absent.empty())
        reading.leftOut.push_back(
            fill(Text::tr("Rows whose image is not there: %1 (%2)."), absent.size(), someOf(absent)));

    const std::vector<std::size_t> flags = reading.columnsWith(classFlagRole);
    const auto flagOf = [&](const TableSet::Row& at) {
        const auto isSet = [&](std::size_t column) {
            return data.isNumber(at, column) && data.number(at, column) == 1;
        };
        return std::ranges::count_if(flags, isSet) == 1 ? std::ranges::find_if(flags, isSet) - flags.begin() : -1;
    };
    if (const std::optional<std::size_t> label = reading.columnWith(labelRole)) {
        keepOneRowEach(
            data, used, fileColumn,
            [&](const TableSet::Row& at) {
                // Chest X-ray sets list several findings between bars.
                const std::string_view text = data.text(at, *label);
                return text.find('|') == std::string_view::npos ? std::optional(std::string(text)) : std::nullopt;
            },
            reading);
        readLabelColumn(data, *label, spec, reading, contents);
    } else if (!flags.empty()) {
        keepOneRowEach(
            data, used, fileColumn,
            [&](const TableSet::Row& at) {
                return flagOf(at) < 0 ? std::nullopt : std::optional(std::to_string(flagOf(at)));
            },
            reading);
        keepTrainingAndTestRows(data, reading, contents);
        for (const std::size_t column : flags)
            contents.classNames.push_back(data.heading(column));
        for (const TableSet::Row& at : data.rows)
            contents.labels.push_back(static_cast<std::int32_t>(flagOf(at)));
    } else {
        throw InputError(
            fill(Text::tr("training.label_column: no column of %1 is left to be the label."), data.first().name()),
            "training.label_column");
    }

    readSplitAndOwners(data, reading, contents);
    std::vector<std::size_t> entries;
    std::vector<std::string_view> sites;
    const bool splitByTables = std::ranges::count(contents.heldOut, true) > 0;
    for (const TableSet::Row& at : data.rows) {
        if (!splitByTables)
            contents.heldOut[entries.size()] =
                splitPartOfPath(files.entries()[imageOf(at)->entry].path) == SplitPart::Test;
        entries.push_back(imageOf(at)->entry);
        sites.push_back(siteFolderOf(*imageOf(at)));
    }
    if (contents.owners.empty() && spec.keepSites)
        setOwnersByName(sites, contents);
    return entries;
}

} // namespace fedprint
