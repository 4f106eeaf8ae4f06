#include "models/catalogue/catalogue_editing.h"

#include "models/catalogue/device_figures.h"
#include "models/catalogue/entry.h"
#include "models/catalogue/user_catalogue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/figures_json.h"
#include "simulation/scenario/hardware_fields.h"

namespace fedprint
{
namespace
{

std::vector<HardwareField> enteredFields()
{
    std::vector<HardwareField> fields;
    std::ranges::copy_if(hardwareFields(), std::back_inserter(fields), &HardwareField::entered);
    return fields;
}

class OwnFieldReader
{
public:
    explicit OwnFieldReader(const OwnEntryFields& fields) : m_fields(fields) {}

    std::string text(std::string_view key) const
    {
        const auto found = m_fields.find(key);
        return found == m_fields.end() ? std::string() : std::string(trimmed(found->second));
    }

    std::optional<double> number(const char* key, double least, double most) const
    {
        if (text(key).empty())
            return std::nullopt;
        const std::optional<double> value = parseNumber(text(key));
        if (!value || *value < least || *value > most)
            throw InputError(fill(Text::tr("%1: \"%2\" is not a number from %3 to %4."), key, text(key), least, most),
                             key);
        return value;
    }

    std::optional<Figure> figure(const char* key, double least, double most = 1e9) const
    {
        const std::optional<double> value = number(key, least, most);
        if (!value)
            return std::nullopt;
        const double spread = number("range_pct", 0, 99).value_or(0) / 100;
        return Figure{*value,
                      std::max(least, *value * (1 - spread)),
                      *value * (1 + spread),
                      Provenance::Entered,
                      text("source").empty() ? "Your catalogue" : text("source"),
                      static_cast<int>(number("year", 1900, 2999).value_or(0))};
    }

private:
    const OwnEntryFields& m_fields;
};

} // namespace

std::vector<EntryField> entryFields(Lookup lookup, std::string_view name)
{
    if (lookup == Lookup::Location) {
        const auto place = findLocation(name);
        return {{"grid_g_per_kwh", Text::tr("Grid intensity (g/kWh)"),
                 place ? std::optional(place->gridGPerKwh) : std::nullopt},
                {"pue", Text::tr("PUE"), place ? place->pue : std::nullopt}};
    }
    const auto device = findHardware(name);
    std::vector<EntryField> fields;
    for (const HardwareField& field : enteredFields())
        fields.push_back(
            {field.key, fill("%1 (%2)", field.label, field.unit), device ? (*device).*field.member : std::nullopt});
    return fields;
}

std::vector<std::string> ownEntryKeys(Lookup lookup)
{
    std::vector<std::string> keys{"grid_g_per_kwh", "pue"};
    if (lookup == Lookup::Hardware) {
        keys = {"kind"};
        for (const HardwareField& field : enteredFields())
            keys.emplace_back(field.key);
    }
    keys.insert(keys.end(), {"range_pct", "source", "year"});
    return keys;
}

void saveOwnEntry(Lookup lookup, const std::string& name, const OwnEntryFields& fields)
{
    const std::vector<std::string> keys = ownEntryKeys(lookup);
    for (const auto& field : fields) {
        if (std::ranges::find(keys, field.first) == keys.end())
            throw InputError(fill(Text::tr("%1: an entry has no such figure. It has: %2."), field.first, joined(keys)),
                             field.first);
    }
    const OwnFieldReader reader(fields);
    if (lookup == Lookup::Location) {
        const std::optional<Figure> grid = reader.figure("grid_g_per_kwh", 0, 10'000);
        if (!grid)
            throw InputError(Text::tr("grid_g_per_kwh: a location needs a grid intensity."), "grid_g_per_kwh");
        return saveUserEntry(LocationFigures{std::string(trimmed(name)), *grid, reader.figure("pue", 1, 100)});
    }
    const std::optional<HardwareKind> kind =
        hardwareKindFromId(reader.text("kind").empty() ? "cpu" : reader.text("kind"));
    if (!kind)
        throw InputError(Text::tr("kind: must be phone, board, laptop, cpu or gpu."), "kind");
    HardwareFigures device{.name = std::string(trimmed(name)), .kind = *kind};
    for (const HardwareField& field : enteredFields())
        device.*field.member = reader.figure(field.key, field.least);
    if (device.bandwidthGbS)
        addFittedTerms(device);
    saveUserEntry(device);
}

Table catalogueTable(Lookup lookup, const QString& words)
{
    Table table{.columns = {"value", "name"}};
    for (const EntryField& field : entryFields(lookup, {}))
        table.columns.push_back(field.key);
    table.columns.insert(table.columns.end(), {"provenance", "reference", "year"});
    for (const CatalogueEntry& entry : matchingEntries(lookup, words)) {
        const std::vector<EntryField> fields = entryFields(lookup, entry.text.toStdString());
        std::vector<Value> row{entry.text.toStdString(), entry.name.toStdString()};
        for (const EntryField& field : fields)
            row.push_back(field.figure ? Value(field.figure->value) : Value());
        const Figure first = fields.front().figure.value_or(Figure());
        row.insert(row.end(), {std::string(provenanceId(first.provenance)), first.source,
                               first.year == 0 ? Value() : Value(std::to_string(first.year))});
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace fedprint
