#pragma once

#include "simulation/data/readers/reader.h"

namespace fedprint
{

/// Gives the sink the image of each wanted sample; `entries` is by sample. One that cannot be decoded is dropped and
/// named in the reading, unless there are too many of them.
void decodeImages(const FileSet& files, const std::vector<std::size_t>& entries, SampleSink& sink);

} // namespace fedprint
