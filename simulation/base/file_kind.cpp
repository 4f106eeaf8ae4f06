#include "simulation/base/file_kind.h"

#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace fedprint
{
namespace
{

using namespace std::string_view_literals;

/// One JSON document, or one on each line. A table's first heading may begin with a bracket too.
bool isJsonText(std::string_view text)
{
    if (!text.starts_with('{') && !text.starts_with('['))
        return false;
    const std::string_view next = trimmed(text.substr(1, 200));
    if (text.starts_with('{') ? next.starts_with('"') : next.starts_with('{') || next.starts_with('['))
        return true;
    return nlohmann::json::accept(text);
}

/// A message about the file `%1`; empty for what may be a table.
std::string otherKindOf(std::string_view bytes)
{
    const std::string_view head = bytes.substr(0, 1 << 12);
    const auto starts = [head](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [head](std::string_view mark) { return head.starts_with(mark); });
    };
    const auto holds = [](std::string_view text, std::string_view mark) { return text.find(mark) != text.npos; };
    const bool zip = starts({"PK\x03\x04"});
    if (starts({"\xD0\xCF\x11\xE0"}) ||
        (zip && (holds(bytes, "xl/workbook.") || holds(head, "opendocument.spreadsheet") || holds(head, "Index/"))))
        return Text::tr("%1 is a spreadsheet workbook or another office file. Save its sheet as CSV.");
    if (holds(head.substr(0, 100), "brain.Event")) {
        return Text::tr("%1 is TensorBoard's own event file. In TensorBoard, download the accuracy chart's data as "
                        "CSV, and import that.");
    }
    if (starts({"\x80\x02", "\x80\x03", "\x80\x04", "\x80\x05"}) || (zip && holds(head, "data.pkl")))
        return Text::tr("%1 is a Python pickle, which is never opened. Load it in Python and save its table as CSV.");
    if (zip || starts({"\x1F\x8B", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF", "Rar!\x1A", "BZh91AY"}))
        return Text::tr("%1 is an archive or a compressed file. Unpack it, and choose the file inside.");
    if (starts({"PAR1\x15", "ARROW1\0"sv, "\x89HDF", "SQLite format 3", "\x93NUMPY", "MATLAB 5", ":W&B"}))
        return Text::tr("%1 is a binary data file, such as Parquet, HDF5, NumPy or SQLite. Export its table as CSV.");
    if (starts({"%PDF-", "\x89PNG", "\xFF\xD8\xFF", "GIF89a"}))
        return Text::tr("%1 is a PDF or a picture. Export the figures behind it as CSV.");

    const std::string decoded = decodedText(head);
    const std::string_view text = trimmed(decoded);
    if (isJsonText(text))
        return Text::tr("%1 is JSON. Save its records as CSV, for example with pandas.json_normalize and to_csv.");
    const std::string opening = lowered(text.substr(0, 20));
    if (opening.starts_with("<!doctype") || opening.starts_with("<html") || opening.starts_with("<?xml"))
        return Text::tr("%1 is a web page or XML. Download its data as CSV.");
    if (text.starts_with("version https://git-lfs"))
        return Text::tr("%1 is a Git LFS pointer, not the data. Fetch the file with git lfs pull.");
    return {};
}

} // namespace

void refuseOtherKindOfFile(std::string_view bytes, const std::string& name)
{
    if (const std::string message = otherKindOf(bytes); !message.empty())
        throw InputError(fill(message, name));
}

} // namespace fedprint
