#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace fedprint
{

/// A device's name without what varies between spellings of it.
struct HardwareKey {
    std::string vendor; ///< `intel`, `amd` or `nvidia`, if the name says so.
    std::string model;
    std::string number; ///< The word with the most digits, such as `a100` or `1335u`; never a memory size.

    explicit HardwareKey(std::string_view name);
};

/// Finds a device by any spelling of its name, and never by a name that is merely close.
class HardwareIndex
{
public:
    /// The first to be added under a key keeps it.
    void add(std::string_view name, std::size_t entry);
    std::optional<std::size_t> find(std::string_view name) const;

private:
    std::unordered_map<std::string, std::vector<std::pair<std::string, std::size_t>>> m_byModel;
};

/// Up to `most` of `names` that `name` could be a slip for, or a part of. Those with its model number come first.
std::vector<std::string> nearHardwareNames(std::string_view name, const std::vector<std::string>& names,
                                           std::size_t most);

} // namespace fedprint
