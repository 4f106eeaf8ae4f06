#include "simulation/data/open_dataset.h"

#include "simulation/base/file_kind.h"
#include "simulation/base/text.h"
#include "simulation/trace/known_datasets.h"

namespace fedprint
{
namespace
{

/// Empty if `all` is.
template <typename Item>
std::vector<Item> chosenOf(const std::vector<Item>& all, const std::vector<std::size_t>& samples)
{
    std::vector<Item> chosen;
    if (!all.empty())
        std::ranges::transform(samples, std::back_inserter(chosen), [&all](std::size_t sample) { return all[sample]; });
    return chosen;
}

/// The path if it is an archive, or the one archive in a folder that holds nothing else but its notes.
std::optional<std::filesystem::path> loneArchive(const std::filesystem::path& path, const FileSet& files)
{
    if (std::error_code error; !std::filesystem::is_directory(path, error))
        return FileSet::isArchive(path) ? std::optional(path) : std::nullopt;
    std::optional<std::filesystem::path> only;
    for (const FileEntry& entry : files.entries()) {
        const std::string file = entry.lowerName();
        if (entry.isHidden() || file.starts_with("readme") || file.starts_with("licen"))
            continue;
        if (only || !FileSet::isArchive(path / entry.path))
            return std::nullopt;
        only = path / entry.path;
    }
    return only;
}

/// Says what the files are instead, where that can be told from the largest.
[[noreturn]] void refuseAsNoDataset(const FileSet& files)
{
    const std::vector<FileEntry>& entries = files.entries();
    const auto isImage = [](const FileEntry& entry) { return isImageName(entry.lowerName()); };
    if (const auto images = std::ranges::count_if(entries, isImage); 2 * images > std::ssize(entries))
        refuseDataset(
            fill(Text::tr("%1 holds images, but not their classes. Put them in a folder for each of two or more "
                          "classes, or put a CSV table of file names and labels beside them."),
                 files.name()));
    if (const auto largest = std::ranges::max_element(entries, {}, &FileEntry::size); largest != entries.end()) {
        const std::string name = largest->lowerName();
        const auto index = static_cast<std::size_t>(largest - entries.begin());
        if (name.ends_with(".dcm") || name.ends_with(".nii") || name.ends_with(".nii.gz"))
            refuseDataset(fill(
                Text::tr("%1 is a DICOM or NIfTI scan. Convert the scans to PNG or TIFF, in a folder for each class."),
                files.nameOf(index)));
        if (name.ends_with(".npy"))
            refuseDataset(fill(Text::tr("%1 is a NumPy array. Save the arrays together, with numpy.savez(file, "
                                        "x_train=…, y_train=…, x_test=…, y_test=…)."),
                               files.nameOf(index)));
        files.visit({index}, [](std::size_t, FileStream& stream) {
            std::string head(std::min<std::size_t>(stream.size(), 1 << 24), '\0');
            head.resize(stream.read(head.data(), head.size()));
            refuseOtherKindOfFile(head, stream.name());
        });
    }
    refuseDataset(fill(Text::tr("%1 holds no dataset. Fedprint reads a folder of images for each of two or "
                                "more classes, IDX, CIFAR binary, LEAF JSON, MedMNIST .npz and CSV tables."),
                       files.name()));
}

/// A class of one is most often a misspelt label or a misplaced file.
void noteLoneSamples(Contents& contents)
{
    std::vector<std::size_t> counts(contents.classNames.size());
    for (const std::int32_t label : contents.labels)
        ++counts[label];
    if (const auto first = std::ranges::find(counts, 1U); first != counts.end() && contents.targets.empty())
        contents.remarks.push_back(fill(Text::tr("Classes with only one sample: %1, such as \"%2\"."),
                                        std::ranges::count(counts, 1U), contents.classNames[first - counts.begin()]));
}

} // namespace

OpenDataset::OpenDataset(const std::filesystem::path& path, FileSet files, const TrainingSpec& spec,
                         DatasetLabels& labels)
    : m_files(std::move(files))
{
    m_contents = readContents(path, spec, labels.reading);
    const KnownDataset* known = findKnownDataset(spec.dataset);
    if (known && known->classNames.size() == m_contents.classNames.size() && m_contents.classNames.front() == "0")
        m_contents.classNames = known->classNames;
    checkLabels(spec);
    matchTestClasses(m_contents, name());
    noteLoneSamples(m_contents);
    m_samples = separateTestSet(m_contents, spec, name());
    labels.classNames = m_contents.classNames;
    labels.ownerNames = m_contents.ownerNames;
    labels.remarks = m_contents.remarks;
    describe(m_samples, labels);
}

void OpenDataset::describe(const TestSplit& chosen, DatasetLabels& labels) const
{
    labels.trainLabels = chosenOf(m_contents.labels, chosen.train);
    labels.testLabels = chosenOf(m_contents.labels, chosen.test);
    labels.trainTargets = chosenOf(m_contents.targets, chosen.train);
    labels.testTargets = chosenOf(m_contents.targets, chosen.test);
    labels.trainOwners = chosenOf(m_contents.owners, chosen.train);
    labels.testOwners = chosenOf(m_contents.owners, chosen.test);
}

Contents OpenDataset::readContents(const std::filesystem::path& path, const TrainingSpec& spec, FileReading& reading)
{
    const std::string chosen = lowered(path.filename().string());
    if (auto archive = loneArchive(path, m_files))
        m_files = FileSet::ofArchive(*archive, m_files.stop());
    const std::string lone = m_files.entries().size() == 1 ? m_files.entries().front().lowerName() : "";
    const bool noTable = isImageName(lone) || lone.ends_with(".json") || lone.ends_with(".npy") ||
                         lone.ends_with(".dcm") || lone.ends_with(".nii") || lone.ends_with(".nii.gz");
    using Reader = std::function<std::optional<Contents>()>;
    for (const auto& [format, read] : std::initializer_list<std::pair<const char*, Reader>>{
             {"IDX", [&] { return isCifarName(chosen) ? std::nullopt : readIdx(m_files, chosen); }},
             {"", [&] { return readNpz(m_files, spec, reading); }},
             {"CIFAR", [&] { return readCifar(m_files); }},
             {"", [&] { return readImages(m_files, spec, reading); }},
             {"LEAF", [&] { return readLeaf(m_files); }},
             {"", [&] { return noTable ? std::nullopt : readCsv(m_files, spec, reading); }}}) {
        if (std::optional<Contents> contents = read()) {
            if (reading.format.empty())
                reading.format = format;
            return std::move(*contents);
        }
    }
    refuseAsNoDataset(m_files);
}

void OpenDataset::checkLabels(const TrainingSpec& spec) const
{
    if (!m_contents.targets.empty())
        return;
    if (m_contents.classNames.size() > MostClasses)
        refuseDataset(fill(Text::tr("%1 has more than the limit of %2 classes."), name(), MostClasses));
    if (spec.task == LearningTask::Regression)
        throw InputError(fill(Text::tr("training.task: the labels of %1 are classes, not numbers to predict."), name()),
                         "training.task");
    if (std::ranges::adjacent_find(m_contents.labels, std::not_equal_to()) == m_contents.labels.end())
        refuseDataset(fill(Text::tr("%1 needs samples of at least two classes."), name()));
}

} // namespace fedprint
