#include "simulation/base/name_key.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/image_decoding.h"
#include "simulation/data/readers/image_tables.h"
#include "simulation/data/readers/reading_settings.h"
#include "simulation/data/readers/table_labels.h"
#include "simulation/scenario/settings.h"

#include <set>

namespace fedprint
{
namespace
{

using ClassSet = std::set<std::string>;

ClassSet classesIn(const std::vector<ListedImage>& images, SplitPart part)
{
    ClassSet classes;
    for (const ListedImage& image : images) {
        if (image.part == part && !image.label.empty())
            classes.insert(image.label);
    }
    return classes;
}

bool canBeClasses(const ClassSet& folders)
{
    return folders.size() > 1 && std::ranges::any_of(folders, [](const std::string& name) {
               return splitPartNamed(name) == SplitPart::None;
           });
}

/// Folders that can be classes give way only to a table of most training images that has more to say.
bool prefersTables(const std::vector<ImageTable>& tables, const SortedImages& sorted, const ClassSet& classes,
                   const TrainingSpec& spec)
{
    if (tables.empty() || !canBeClasses(classes))
        return !tables.empty();
    std::set<const ListedImage*> listed;
    for (const ImageTable& table : tables) {
        for (const ListedImage* image : table.imageOfRow) {
            if (image && image->part == SplitPart::Train)
                listed.insert(image);
        }
    }
    return 2 * std::ssize(listed) > std::ranges::count(sorted.images, SplitPart::Train, &ListedImage::part) &&
           (std::ranges::all_of(classes, namesAContainer) || std::ranges::all_of(classes, namesASite) ||
            contradictsFolders(tables.front(), spec));
}

/// Labels the images of a split that has no class folders, from a table's column of the training classes.
bool labelFromTable(const std::vector<ImageTable>& tables, const ClassSet& classes, SplitPart part,
                    std::vector<ListedImage>& images, Contents& contents)
{
    for (const ImageTable& found : tables) {
        const TextTable& table = found.table;
        for (std::size_t column = 0; column < table.header().size(); ++column) {
            std::vector<std::size_t> rows;
            for (std::size_t row = 0; row < table.rowCount(); ++row) {
                const ListedImage* image = found.imageOfRow[row];
                if (image && image->part == part && classes.contains(std::string(table.text(row, column))))
                    rows.push_back(row);
            }
            if (2 * std::ssize(rows) <= std::ranges::count(images, part, &ListedImage::part))
                continue;
            for (const std::size_t row : rows)
                images[static_cast<std::size_t>(found.imageOfRow[row] - images.data())].label = table.text(row, column);
            contents.remarks.push_back(fill(Text::tr("The test images' classes come from %1."), table.name()));
            return true;
        }
    }
    return false;
}

/// The test images, or else the validation images, if they have classes.
SplitPart chooseHeldOut(const std::vector<ImageTable>& tables, const ClassSet& classes,
                        std::vector<ListedImage>& images, FileReading& reading, Contents& contents)
{
    ClassSet keys;
    std::ranges::transform(classes, std::inserter(keys, keys.end()), nameKey);
    SplitPart heldOut = SplitPart::None;
    for (const SplitPart part : {SplitPart::Test, SplitPart::Validation}) {
        if (std::ranges::count(images, part, &ListedImage::part) == 0)
            continue;
        const ClassSet own = classesIn(images, part);
        bool labelled = own.size() > 1 || (own.size() == 1 && keys.contains(nameKey(*own.begin())));
        if (!labelled && heldOut == SplitPart::None) {
            for (ListedImage& image : images) {
                if (image.part == part)
                    image.label.clear();
            }
            labelled = labelFromTable(tables, classes, part, images, contents);
        }
        if (labelled && heldOut == SplitPart::None)
            heldOut = part;
        else
            reading.leftOut.push_back(part == SplitPart::Test
                                          ? Text::tr("The test images are not used, as they have no classes.")
                                          : Text::tr("The validation images are not used."));
    }
    if (heldOut == SplitPart::Validation)
        contents.remarks.push_back(Text::tr("The validation images serve as the test set."));
    return heldOut;
}

/// Returns each sample's entry.
std::vector<std::size_t> readClassFolders(const std::vector<ListedImage>& images, SplitPart heldOut, Contents& contents)
{
    std::vector<const ListedImage*> kept;
    std::map<std::string_view, std::int32_t> classes;
    for (const ListedImage& image : images) {
        if (!image.label.empty() && (image.part == SplitPart::Train || image.part == heldOut)) {
            kept.push_back(&image);
            classes.emplace(image.label, 0);
        }
    }
    for (auto& [name, label] : classes) {
        label = static_cast<std::int32_t>(contents.classNames.size());
        contents.classNames.emplace_back(name);
    }
    contents.namedClasses = true;
    std::vector<std::size_t> entries;
    std::vector<std::string_view> sites;
    for (const ListedImage* image : kept) {
        entries.push_back(image->entry);
        sites.emplace_back(image->site);
        contents.labels.push_back(classes[image->label]);
        contents.heldOut.push_back(image->part == heldOut);
    }
    setOwnersByName(sites, contents);
    return entries;
}

void noteSkippedFiles(const FileSet& files, const std::vector<std::size_t>& entries, FileReading& reading)
{
    std::vector<bool> used(files.entries().size());
    for (const std::size_t entry : entries)
        used[entry] = true;
    std::vector<std::string> empty;
    std::vector<std::string> others;
    for (std::size_t index = 0; index < used.size(); ++index) {
        const FileEntry& entry = files.entries()[index];
        if (!used[index])
            (entry.size == 0 && isImageName(entry.lowerName()) ? empty : others).push_back(shownFileName(entry.path));
    }
    if (!empty.empty())
        reading.leftOut.push_back(
            fill(Text::tr("Images skipped, as their files are empty: %1 (%2)."), empty.size(), someOf(empty)));
    if (!others.empty())
        reading.leftOut.push_back(fill(Text::tr("Files that are not used: %1 (%2)."), others.size(), someOf(others)));
}

void settleLayout(FolderLayout layout, bool guessed, const TrainingSpec& spec, FileReading& reading)
{
    reading.format = Text::tr("Images");
    FactReading fact{.key = "training.layout",
                     .value = layoutId(layout),
                     .certainty = guessed ? Certainty::Guessed : Certainty::Stated};
    const Setting& setting = *findSetting(fact.key).setting;
    fact.label = setting.label;
    for (const Choice& choice : setting.choices) {
        if (choice.id != layoutId(FolderLayout::Auto))
            fact.options.push_back({choice.id, choice.label});
    }
    reading.settle(std::move(fact), factCorrectionsOf(spec));
}

} // namespace

std::optional<Contents> readImages(const FileSet& files, const TrainingSpec& spec, FileReading& reading)
{
    std::vector<ListedImage> listed;
    for (std::size_t index = 0; index < files.entries().size(); ++index) {
        const FileEntry& entry = files.entries()[index];
        if (isImageName(entry.lowerName()) && !entry.isHidden() && entry.size > 0)
            listed.push_back({index, split(entry.path, '/')});
    }
    if (listed.size() < 2)
        return std::nullopt;
    SortedImages sorted = sortByFolders(std::move(listed), spec);
    const ClassSet classes = classesIn(sorted.images, SplitPart::Train);
    std::vector<ImageTable> tables = findImageTables(files, sorted.images, spec);
    const bool automatic = spec.layout == FolderLayout::Auto;
    const bool fromTables =
        automatic ? prefersTables(tables, sorted, classes, spec) : spec.layout == FolderLayout::Table;
    if (automatic && !fromTables && !canBeClasses(classes))
        return std::nullopt;

    settleLayout(fromTables ? FolderLayout::Table : sorted.layout,
                 fromTables ? canBeClasses(classes) : sorted.ambiguous, spec, reading);
    if (fromTables ? tables.empty() : classes.size() < 2)
        throw InputError(fill(fromTables
                                  ? Text::tr("training.layout: %1 holds no table with a column of its images' names.")
                                  : Text::tr("training.layout: the folders of %1 give no two classes in this layout."),
                              files.name()),
                         "training.layout");
    Contents contents;
    std::vector<std::size_t> entries;
    std::vector<std::size_t> used;
    if (fromTables) {
        for (const ImageTable& table : tables)
            used.push_back(table.file.entry);
        entries = readImageTables(files, std::move(tables), spec, reading, contents);
    } else {
        const SplitPart heldOut = chooseHeldOut(tables, classes, sorted.images, reading, contents);
        entries = readClassFolders(sorted.images, heldOut, contents);
    }
    used.insert(used.end(), entries.begin(), entries.end());
    noteSkippedFiles(files, used, reading);
    contents.readSamples = [&files, entries](SampleSink& sink) { decodeImages(files, entries, sink); };
    return contents;
}

} // namespace fedprint
