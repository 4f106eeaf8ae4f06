#include "widgets/import/import_page.h"

#include "models/base/user_text.h"
#include "models/charts/chart_data.h"
#include "models/document/study_document.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"

#include <QComboBox>

namespace fedprint
{

ImportPage::ImportPage(StudyDocument& document, std::shared_ptr<const Imported> imported)
    : m_document(document), m_imported(std::move(imported))
{
}

QString ImportPage::editText() const
{
    return tr("Import %1").arg(shownName(m_imported->file));
}

QComboBox* siteChooser(const Scenario& scenario)
{
    auto* chooser = new QComboBox;
    chooser->setObjectName("site");
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->addItem(ImportPage::tr("All clients"), SettingRef::EveryGroup);
    const std::size_t groups = scenario.deployment.clients.size();
    for (std::size_t group = 0; groups > 1 && group < groups; ++group)
        chooser->addItem(shownName(siteName(scenario, group)), static_cast<int>(group));
    chooser->addItem(ImportPage::tr("The server"), Access::ServerSite);
    if (scenario.training.mode == Mode::Centralised)
        chooser->setCurrentIndex(chooser->count() - 1);
    return chooser;
}

Chart dayChart(const std::vector<double>& byHour)
{
    if (byHour.empty())
        return {.plot = EmptyState{ImportPage::tr("There is not a reading for every hour of the day.")}};
    Line line{.name = ImportPage::tr("Mean"), .style = scenarioStyle(0, false), .markers = true};
    for (std::size_t hour = 0; hour < byHour.size(); ++hour)
        line.points.push_back({static_cast<double>(hour), byHour[hour]});
    return {.plot = LinePlot{.x = {.title = ImportPage::tr("Hour (UTC)"),
                                   .column = "hour_utc",
                                   .quantity = Quantity::Count,
                                   .min = 0,
                                   .max = 23,
                                   .ticks = {0, 6, 12, 18, 23}},
                             .y = {.title = ImportPage::tr("Intensity (g/kWh)"), .column = "grid_g_per_kwh", .min = 0},
                             .lines = {line}}};
}

void editSelected(StudyDocument& document, const QString& text, const std::function<void(Scenario&)>& change)
{
    document.edit(text, [&, index = document.selected()](Study& study) { change(study.scenarios[index]); });
}

} // namespace fedprint
