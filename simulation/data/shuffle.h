#pragma once

#include "simulation/base/random.h"

#include <vector>

namespace fedprint
{

/// Unlike std::shuffle, it gives the same order with every standard library.
template <typename Item>
void portableShuffle(std::vector<Item>& items, Rng& rng)
{
    for (std::size_t left = items.size(); left > 1; --left)
        std::swap(items[left - 1], items[rng() % left]);
}

} // namespace fedprint
