#pragma once

#include "models/base/table.h"
#include "models/catalogue/catalogue.h"

// A catalogue entry as rows and fields, for the window and the command line alike.
namespace fedprint
{

struct EntryField {
    std::string key;
    std::string label; ///< With its unit.
    std::optional<Figure> figure;
};

/// The numeric fields of the named entry; without figures when the name is unknown.
std::vector<EntryField> entryFields(Lookup lookup, std::string_view name);

/// Texts by key: entryFields()'s numbers with a decimal point, `source`, `year`, `range_pct` and, for hardware, `kind`.
using OwnEntryFields = std::map<std::string, std::string, std::less<>>;

std::vector<std::string> ownEntryKeys(Lookup lookup);

/// An empty text leaves its figure out. Throws InputError, naming the key.
void saveOwnEntry(Lookup lookup, const std::string& name, const OwnEntryFields& fields);

/// The entries that hold every one of `words`, with their figures and the source of the first.
Table catalogueTable(Lookup lookup, const QString& words);

} // namespace fedprint
