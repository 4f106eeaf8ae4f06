#pragma once

#include "simulation/data/readers/path_names.h"
#include "simulation/data/readers/reader.h"

namespace fedprint
{

struct ListedImage {
    std::size_t entry = 0;
    std::vector<std::string> parts; ///< Its folders, then its own name.
    SplitPart part = SplitPart::Train;
    std::string label = {}; ///< Empty if it is in no class's folder.
    std::string site = {};
};

/// What the folders say about each image.
struct SortedImages {
    std::vector<ListedImage> images; ///< In the same order from a folder and from any archive of it.
    FolderLayout layout = FolderLayout::Classes;
    bool ambiguous = false; ///< The folders are deep enough for another layout.
};

/// Follows `training.layout` where that names a layout of folders, and otherwise guesses.
SortedImages sortByFolders(std::vector<ListedImage> images, const TrainingSpec& spec);

} // namespace fedprint
