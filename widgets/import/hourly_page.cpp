#include "models/base/user_text.h"
#include "models/document/study_document.h"
#include "models/import/import_summary.h"
#include "models/import/study_import.h"
#include "widgets/charts/chart_view.h"
#include "widgets/import/import_page.h"
#include "widgets/style/theme.h"

#include "simulation/scenario/settings.h"
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>

namespace fedprint
{
namespace
{

class HourlyPage : public ImportPage
{
    Q_DECLARE_TR_FUNCTIONS(HourlyPage)

public:
    HourlyPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported)
        : ImportPage(document, imported), m_site(siteChooser(document.selectedScenario()))
    {
        m_series->setObjectName("series");
        for (const IntensitySeries& series : imported->intensities)
            m_series->addItem(QString::fromStdString(series.name));
        auto* form = new QFormLayout;
        form->addRow(tr("&Series"), m_series);
        form->addRow(tr("&Use for"), m_site);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(form);
        layout->addWidget(m_chart, 1);
        layout->addWidget(m_summary);
        connect(m_series, &QComboBox::currentIndexChanged, this, &ImportPage::choicesChanged);
    }

    QString preview() override
    {
        m_chart->setChart(dayChart(chosen().byHour));
        m_summary->setText(summaryOf(chosen()));
        return (chosen().byHour.empty() ? tr("“%1” will use the mean intensity.")
                                        : tr("“%1” will use the mean for each hour of the day."))
            .arg(shownName(document().selectedScenario().name));
    }

    void apply() override
    {
        const int site = m_site->currentData().toInt();
        const Deployment& shown = document().selectedScenario().deployment;
        const auto samePlace = [&](const Scenario& option) {
            return site == Access::ServerSite ? option.deployment.server.location == shown.server.location
                                              : std::ranges::equal(option.deployment.clients, shown.clients, {},
                                                                   &Site::location, &Site::location);
        };
        const auto useSeries = [&](Scenario& scenario) {
            setIntensity(scenario, site, chosen().mean, chosen().byHour, intensitySource(imported(), chosen()));
        };
        document().editShared(editText(), useSeries, samePlace);
    }

private:
    const IntensitySeries& chosen() const
    {
        return imported().intensities[static_cast<std::size_t>(m_series->currentIndex())];
    }

    QComboBox* m_series = new QComboBox;
    QComboBox* m_site;
    ChartView* m_chart = new ChartView;
    QLabel* m_summary = plainLabel({}, Tone::Muted);
};

} // namespace

ImportPage* hourlyPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported)
{
    return new HourlyPage(document, imported);
}

} // namespace fedprint
