#pragma once

#include <cstdint>
#include <string>

namespace fedprint
{

/// A running 64-bit hash (XXH3), for cache keys.
class ContentHash
{
public:
    void add(const void* bytes, std::size_t size);

    template <typename Contiguous>
    void add(const Contiguous& items)
    {
        add(items.data(), items.size() * sizeof(*items.data()));
    }

    std::string hex() const;

private:
    std::uint64_t m_state = 0;
};

} // namespace fedprint
