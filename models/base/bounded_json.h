#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace fedprint
{

inline constexpr std::size_t mostJsonDepth = 64;

/// Parses JSON from outside, in time that follows its length. Throws InputError when it is damaged, is nested deeper
/// than the limit or gives a field twice.
nlohmann::ordered_json parseBoundedJson(std::string_view text);

} // namespace fedprint
