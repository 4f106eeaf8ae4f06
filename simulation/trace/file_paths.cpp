#include "simulation/trace/file_paths.h"

#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/known_datasets.h"

#include <filesystem>

namespace fedprint
{
namespace
{

/// The one list of what can name a file. Locating, hashing and staleness all follow from it.
} // namespace

bool NamedFile::isPath() const
{
    const Setting& setting = *findSetting(key).setting;
    const std::string name = lowered(text);
    if (setting.lookup == Lookup::Dataset)
        return !name.empty() && findKnownDataset(text) == nullptr;
    if (setting.lookup == Lookup::Weights)
        return !name.empty() && name != "none" && name != "imagenet";
    return !name.empty() && std::ranges::find(setting.choices, name, &Choice::id) == setting.choices.end();
}

bool NamedFile::isRelativePath() const
{
    return isPath() && !text.starts_with('/') && !text.starts_with("~/");
}

bool NamedFile::isIn(const std::string& folder) const
{
    std::error_code error;
    return !folder.empty() && isRelativePath() && std::filesystem::exists(std::filesystem::path(folder) / text, error);
}

std::vector<NamedFile> namedFiles(const TrainingSpec& spec)
{
    return namedFiles(Scenario{.training = spec});
}

std::vector<NamedFile> namedFiles(const Scenario& scenario)
{
    static const std::vector<const Setting*> fileSettings = [] {
        std::vector<const Setting*> found;
        for (const Setting& setting : settings())
            if (canNameFile(setting.lookup))
                found.push_back(&setting);
        return found;
    }();
    std::vector<NamedFile> files;
    files.reserve(fileSettings.size());
    for (const Setting* setting : fileSettings)
        files.push_back({setting->key, valueText(setting->access.get(scenario, 0))});
    for (const SweepAxis& axis : scenario.sweep)
        if (canNameFile(findSetting(axis.key).setting->lookup))
            for (const Value& value : axis.values)
                files.push_back({axis.key, valueText(value)});
    return files;
}

TrainingSpec withFilesLocated(const TrainingSpec& spec, const std::string& folder)
{
    Scenario located{.training = spec};
    for (const NamedFile& file : namedFiles(located)) {
        if (file.isIn(folder))
            setValue(located, file.key, (std::filesystem::path(folder) / file.text).string());
    }
    return located.training;
}

} // namespace fedprint
