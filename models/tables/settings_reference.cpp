#include "models/tables/settings_reference.h"

#include "simulation/base/text.h"

namespace fedprint
{
namespace
{

std::string referenceKey(const Setting& setting)
{
    return setting.perSite ? siteKey(SettingRef::EveryGroup, setting.key) : setting.key;
}

std::string referenceDefault(const Setting& setting)
{
    const Scenario initial;
    std::string text = valueText(valueOf(initial, referenceKey(setting)));
    if (!setting.perSite)
        return text;
    const std::string server = valueText(valueOf(initial, siteKey(Access::ServerSite, setting.key)));
    return server == text ? text : fill(Text::tr("%1 (server: %2)"), text, server);
}

} // namespace

QString sectionTitle(Section section)
{
    const std::array titles{
        Text::tr("General"),    Text::tr("Federation"),  Text::tr("Hardware"),
        Text::tr("Location"),   Text::tr("Data centre"), Text::tr("Network"),
        Text::tr("Accounting"), Text::tr("Trust"),       Text::tr("Trust fact sheet, weights and bounds")};
    return QString::fromStdString(titles.at(static_cast<std::size_t>(section)));
}

Table settingsTable()
{
    Table table{.columns = {"key", "label", "values", "unit", "default", "optional", "retrains", "help"}};
    for (const Setting& setting : settings())
        table.rows.push_back({referenceKey(setting), setting.label, allowedValues(setting), setting.unit,
                              referenceDefault(setting), setting.access.optional, setting.stage == Stage::Training,
                              setting.help});
    return table;
}

QByteArray settingsMarkdown()
{
    std::string page =
        "# Settings\n\n"
        "`fedprint-cli settings --markdown` generates this page. The keys serve `--set`, `--sweep` and "
        "the study file.\n\n"
        "- `clients.X` sets every group of the fleet, `clients.2.X` the second, and `server.X` the server.\n"
        "- An empty value (`--set KEY=`) unsets a setting that has no default.\n"
        "- Changing a `training.` key needs a new run. Any other change shows at once.\n";
    for (int index = 0; index <= static_cast<int>(Section::Weights); ++index) {
        const auto section = static_cast<Section>(index);
        page += fill("\n## %1\n\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n",
                     sectionTitle(section).toStdString());
        for (const Setting& setting : settings())
            if (setting.section == section)
                page += fill("| `%1` | %2%3 | %4 | %5 |\n", referenceKey(setting), allowedValues(setting),
                             setting.unit.empty() ? "" : " (" + setting.unit + ')', referenceDefault(setting),
                             setting.help);
    }
    return QByteArray::fromStdString(page);
}

} // namespace fedprint
