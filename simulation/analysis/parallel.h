#pragma once

#include "simulation/trace/memory.h"

#include <future>
#include <vector>

namespace fedprint
{

/// Appends `make(0)` to `make(count - 1)`. Many are shared among the cores, so that a large sweep
/// keeps up with a slider.
template <typename Item, typename Make>
void appendInParallel(std::vector<Item>& items, std::size_t count, const Make& make)
{
    constexpr std::size_t fewestForAThread = 500;
    std::size_t parts = count / fewestForAThread;
    parts = parts < 2 ? 1 : std::min(parts, static_cast<std::size_t>(workerCount(0)));
    const auto makePart = [&](std::size_t part, std::vector<Item>& into) {
        for (std::size_t number = count * part / parts; number < count * (part + 1) / parts; ++number)
            into.push_back(make(number));
    };
    std::vector<std::future<std::vector<Item>>> others;
    for (std::size_t part = 1; part < parts; ++part)
        others.push_back(std::async(std::launch::async, [&, part] {
            std::vector<Item> made;
            made.reserve(count / parts + 1);
            makePart(part, made);
            return made;
        }));
    makePart(0, items);
    for (auto& other : others)
        std::ranges::move(other.get(), std::back_inserter(items));
}

} // namespace fedprint
