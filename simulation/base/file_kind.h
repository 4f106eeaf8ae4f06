#pragma once

#include <string>
#include <string_view>

namespace fedprint
{

/// Throws InputError if the bytes are a kind of file that is no text table, such as a workbook or JSON. The message
/// says what the file is, and how to get a table out of it.
void refuseOtherKindOfFile(std::string_view bytes, const std::string& name);

} // namespace fedprint
