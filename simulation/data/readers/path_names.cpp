#include "simulation/data/readers/path_names.h"

#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/base/words.h"

#include <algorithm>

namespace fedprint
{
namespace
{

/// "north_train" becomes "north".
std::string withoutSplitWords(const std::string& name)
{
    constexpr std::string_view separators = "_-. ";
    std::string kept;
    for (std::size_t start = 0; start < name.size();) {
        const std::size_t end = std::min(name.find_first_of(separators, start + 1), name.size());
        if (const std::string word = name.substr(start, end - start); splitPartNamed(word) == SplitPart::None)
            kept += word;
        start = end;
    }
    return kept.erase(0, kept.find_first_not_of(separators));
}

} // namespace

SplitPart splitPartNamed(std::string_view name)
{
    const Words words(name);
    if (words.has({"train", "training", "trainset", "traindata"}))
        return SplitPart::Train;
    if (words.has({"test", "testing", "testset", "testdata"}))
        return SplitPart::Test;
    return words.has({"val", "valid", "validation", "valset"}) ? SplitPart::Validation : SplitPart::None;
}

SplitPart splitPartOfPath(const std::string& path)
{
    const std::vector<std::string> names = split(path, '/');
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
        if (const SplitPart part = splitPartNamed(*name); part != SplitPart::None)
            return part;
    }
    return SplitPart::None;
}

bool namesASite(std::string_view name)
{
    return Words(name).has({"client", "site", "hospital", "clinic", "centre", "center", "institution", "silo"});
}

bool namesAContainer(std::string_view name)
{
    return Words(name).has(
        {"image", "images", "img", "imgs", "mask", "masks", "annotations", "part", "batch", "shard"});
}

std::vector<std::string> distinctiveNames(const std::vector<std::string>& paths)
{
    std::vector<std::vector<std::string>> all;
    for (std::string path : paths) {
        if (lowered(path).ends_with(".gz"))
            path.resize(path.size() - 3);
        std::vector<std::string>& parts = all.emplace_back(split(path.substr(0, path.rfind('.')), '/'));
        std::ranges::transform(parts, parts.begin(), withoutSplitWords);
        std::erase(parts, "");
    }
    std::vector<std::string> shared = all.empty() ? std::vector<std::string>() : all.front();
    for (const auto& parts : all)
        std::erase_if(shared,
                      [&](const std::string& part) { return !parts.empty() && std::ranges::count(parts, part) == 0; });
    std::vector<std::string> names;
    for (auto& parts : all) {
        std::erase_if(parts, [&](const std::string& part) { return std::ranges::count(shared, part) > 0; });
        names.push_back(shownFileName(joined(parts, "/")));
    }
    return names;
}

std::string shownFileName(std::string_view name)
{
    return composedText(decodedText(name));
}

} // namespace fedprint
