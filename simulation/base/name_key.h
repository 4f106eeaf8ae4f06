#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fedprint
{

/// UTF-8 text without its letter case, in any script, and with one form for each letter.
std::string caseFolded(std::string_view text);

/// The same for all spellings of a name that differ only in letter case, spaces and punctuation.
std::string nameKey(std::string_view name);

/// The first few names, and "…" if there are more.
std::string someOf(const std::vector<std::string>& names, std::size_t most = 3);

} // namespace fedprint
