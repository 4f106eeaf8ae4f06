#pragma once

#include "simulation/data/readers/image_folders.h"
#include "simulation/data/readers/table_set.h"

// Tables that lie beside images and say what each shows.
namespace fedprint
{

struct ImageTable {
    TextTable table;
    TableFile file;
    FileReading reading; ///< Of its header.
    std::size_t fileColumn = 0;
    std::vector<const ListedImage*> imageOfRow; ///< Null where the image is not there.
};

/// The tables with a column that names these images, those for training first. They point into `images`.
std::vector<ImageTable> findImageTables(const FileSet& files, const std::vector<ListedImage>& images,
                                        const TrainingSpec& spec);

/// Whether the table has a label's usual heading, and gives images of one folder different labels under it.
bool contradictsFolders(const ImageTable& table, const TrainingSpec& spec);

/// Reads the labels, and returns each sample's entry.
std::vector<std::size_t> readImageTables(const FileSet& files, std::vector<ImageTable> tables, const TrainingSpec& spec,
                                         FileReading& reading, Contents& contents);

} // namespace fedprint
