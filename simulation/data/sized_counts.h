#pragma once

#include <cstdint>
#include <vector>

namespace fedprint
{

/// How many samples of each class each client gets, by client and then class. Every client gets exactly its size, in
/// a mix as near to its `weights` as the classes' sizes allow. The clients' sizes must not exceed the classes' in sum.
std::vector<std::vector<std::int64_t>> countsOfSizes(std::vector<std::vector<double>> weights,
                                                     const std::vector<std::int64_t>& clientSizes,
                                                     std::vector<std::int64_t> classSizes);

} // namespace fedprint
