#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the names of files, folders and columns say about the samples in them.
namespace fedprint
{

enum class SplitPart { Train, Validation, Test, None };

SplitPart splitPartNamed(std::string_view name);
/// That of the innermost file or folder that names one.
SplitPart splitPartOfPath(const std::string& path);

/// Whether a name has a word such as "hospital" or "client".
bool namesASite(std::string_view name);
/// Whether a folder's name says only that it holds pictures, or a part of them.
bool namesAContainer(std::string_view name);

/// For each path, what sets it apart from the others beside its ending and its split. It may be empty.
std::vector<std::string> distinctiveNames(const std::vector<std::string>& paths);

/// A file's or folder's name as UTF-8, in the one spelling that tables have too.
std::string shownFileName(std::string_view name);

} // namespace fedprint
