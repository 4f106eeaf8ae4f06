#include "simulation/data/readers/image_folders.h"

#include "simulation/base/name_key.h"

#include <map>
#include <set>

namespace fedprint
{
namespace
{

/// Removes the folders that all images share, such as the one an archive unpacks to, with any loose image beside them.
void dropWrappers(std::vector<ListedImage>& images)
{
    for (;;) {
        std::set<std::string> folders;
        bool deeper = false;
        for (const ListedImage& image : images) {
            if (image.parts.size() > 1)
                folders.insert(image.parts.front());
            deeper |= image.parts.size() > 2;
        }
        if (folders.size() != 1 || !deeper)
            return;
        std::erase_if(images, [](const ListedImage& image) { return image.parts.size() == 1; });
        for (ListedImage& image : images)
            image.parts.erase(image.parts.begin());
    }
}

/// "train" may also be a class, but then it holds images rather than folders.
SplitPart topSplitOf(const ListedImage& image)
{
    return image.parts.size() > 2 ? splitPartNamed(image.parts.front()) : SplitPart::None;
}

/// Whether a test folder stands beside the folders of classes or sites, and holds folders that are named like theirs.
bool hasTestFolderBeside(const std::vector<ListedImage>& images)
{
    std::set<std::string> inside;
    std::set<std::string> outside;
    for (const ListedImage& image : images) {
        if (topSplitOf(image) != SplitPart::None)
            inside.insert(image.parts[1]);
        else if (image.parts.size() > 1)
            outside.insert(image.parts[image.parts.size() - 2]);
    }
    return std::ranges::count_if(inside, [&](const std::string& name) { return outside.contains(name); }) > 1;
}

/// Where the folders at the top or just below it are the splits, notes each image's and removes that folder.
void takeSplitFolders(std::vector<ListedImage>& images)
{
    const auto secondSplitOf = [](const ListedImage& image) {
        return image.parts.size() > 2 ? splitPartNamed(image.parts[1]) : SplitPart::None;
    };
    const bool trainAtTop = std::ranges::count(images, SplitPart::Train, topSplitOf) > 0;
    const bool atTop = trainAtTop || hasTestFolderBeside(images);
    // "train" may be one class among a site's many.
    if (!atTop && (std::ranges::count(images, SplitPart::Train, secondSplitOf) == 0 ||
                   4 * std::ranges::count(images, SplitPart::None, secondSplitOf) > std::ssize(images)))
        return;

    const std::size_t level = atTop ? 0 : 1;
    std::map<SplitPart, std::vector<ListedImage>> byPart;
    for (ListedImage& image : images) {
        const SplitPart part = image.parts.size() > level + 1 ? splitPartNamed(image.parts[level]) : SplitPart::None;
        if (part != SplitPart::None) {
            image.part = part;
            image.parts.erase(image.parts.begin() + static_cast<std::ptrdiff_t>(level));
        }
        if (part != SplitPart::None || !trainAtTop)
            byPart[image.part].push_back(std::move(image));
    }
    images.clear();
    for (auto& [part, members] : byPart) {
        if (atTop)
            dropWrappers(members);
        std::ranges::move(members, std::back_inserter(images));
    }
}

/// Two levels of folders are sites and classes when the same names recur below different top folders.
void guessLayout(SortedImages& sorted)
{
    std::map<std::string, std::set<std::string>> topsOfSecond;
    std::set<std::string> tops;
    std::size_t training = 0;
    std::size_t deep = 0;
    for (const ListedImage& image : sorted.images) {
        if (image.part != SplitPart::Train || image.parts.size() < 2)
            continue;
        ++training;
        tops.insert(image.parts[0]);
        if (image.parts.size() > 2) {
            ++deep;
            topsOfSecond[caseFolded(image.parts[1])].insert(image.parts[0]);
        }
    }
    sorted.ambiguous = 10 * deep >= 9 * training && topsOfSecond.size() > 1;
    std::size_t recurring = 0;
    std::size_t sitesBelow = 0;
    std::size_t containers = 0;
    for (const auto& [name, above] : topsOfSecond) {
        recurring += above.size() > 1 ? 1 : 0;
        sitesBelow += namesASite(name) ? 1 : 0;
        containers += namesAContainer(name) ? 1 : 0;
    }
    const bool sitesOnTop = std::ranges::all_of(tops, namesASite);
    if (!sorted.ambiguous || containers > 0)
        return;
    if (!sitesOnTop && sitesBelow == topsOfSecond.size())
        sorted.layout = FolderLayout::ClassesThenSites;
    else if (sitesOnTop || 2 * recurring > topsOfSecond.size())
        sorted.layout = FolderLayout::Sites;
}

/// A test image with one folder above it is in a test set that the sites share.
void nameByFolders(ListedImage& image, FolderLayout layout)
{
    const bool twoLevels = layout != FolderLayout::Classes && image.parts.size() > 2;
    const bool classFirst = layout != FolderLayout::Sites;
    if (twoLevels) {
        image.label = shownFileName(image.parts[classFirst ? 0 : 1]);
        image.site = shownFileName(image.parts[classFirst ? 1 : 0]);
    } else if (image.parts.size() > 1 && (classFirst || image.part != SplitPart::Train)) {
        image.label = shownFileName(image.parts[0]);
    }
}

} // namespace

SortedImages sortByFolders(std::vector<ListedImage> images, const TrainingSpec& spec)
{
    dropWrappers(images);
    takeSplitFolders(images);
    std::ranges::sort(images, {}, [](const ListedImage& image) { return std::tie(image.part, image.parts); });
    SortedImages sorted{std::move(images)};
    if (spec.layout != FolderLayout::Auto && spec.layout != FolderLayout::Table)
        sorted.layout = spec.layout;
    else if (spec.keepSites)
        guessLayout(sorted);

    // Each site names its own folders, so that one's "Normal" is another's "normal".
    std::map<std::string, std::string> spellings;
    for (ListedImage& image : sorted.images) {
        nameByFolders(image, sorted.layout);
        if (sorted.layout == FolderLayout::Sites && image.label.size() > 1)
            image.label = spellings.emplace(caseFolded(image.label), image.label).first->second;
    }
    return sorted;
}

} // namespace fedprint
