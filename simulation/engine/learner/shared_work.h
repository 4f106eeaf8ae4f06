#pragma once

#include <cstddef>
#include <functional>

namespace fedprint
{

/// Calls `piece` for each number below `count`, in any order, and throws what the first to fail threw. Within a task of
/// the pool, the run's idle workers take some of the pieces. So that results do not depend on how many there are, the
/// pieces must be cut without regard to that, and must not write to the same place.
void shareWork(std::size_t count, const std::function<void(std::size_t)>& piece);

} // namespace fedprint
