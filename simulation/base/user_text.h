#pragma once

#include <string>
#include <string_view>

// Makes names and other UTF-8 text that users supply safe to show and to export.
namespace fedprint
{

/// Prepares a name for a sentence. A name with right-to-left text is put between Unicode's invisible isolate
/// characters, so that it cannot reorder the words around it; any other is returned as it is. The result is for
/// display only: never store it or look anything up by it.
std::string isolated(std::string_view name);

/// Removes the isolate characters from text that a program will read.
std::string withoutIsolates(std::string_view text);

/// Puts a space in place of each line break, control character or other code point that XML or YAML forbids, apart from
/// the ASCII characters in `kept`.
std::string withoutControls(std::string_view text, std::string_view kept = {});

} // namespace fedprint
