#pragma once

#include "simulation/analysis/study.h"

#include <QString>

#include <stop_token>

// The datasets, weights and other files that a study names.
namespace fedprint
{

/// The present hashes of the files that the study's traces were trained on, for Study::fileHashes. A file is read
/// again only when its size or time has changed. Throws only Cancelled.
FileHashes currentFileHashes(const Study& study, const std::stop_token& stop = {});

/// The folder that holds a file, or would hold it, with links resolved.
QString folderOf(const QString& path);

/// Whether some relative path of the study exists in its own folder and not in `other`.
bool needsItsFolder(const Study& study, const QString& other);

} // namespace fedprint
