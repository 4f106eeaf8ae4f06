#include "widgets/views/overview_view.h"

#include "models/base/latest_task.h"
#include "models/document/study_document.h"
#include "models/document/study_ranges.h"
#include "models/report/overview.h"
#include "widgets/charts/chart_view.h"
#include "widgets/style/theme.h"
#include "widgets/views/option_table_view.h"
#include "widgets/views/tradeoff_view.h"

#include <QBoxLayout>
#include <QLabel>

namespace fedprint
{

OverviewView::OverviewView(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_recommendation(plainLabel({}, Tone::Good)), m_options(new OptionTableView(document)),
      m_tradeoff(new TradeoffView(document)), m_radar(new ChartView), m_footer(plainLabel({}, Tone::Muted)),
      m_task(new LatestTask(this))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_recommendation->setObjectName("recommendation");
    setHeading(m_recommendation, 1.1);
    QFont small = m_footer->font();
    small.setPointSizeF(0.85 * QFontInfo(small).pointSizeF());
    m_footer->setFont(small);
    m_radar->setObjectName("overviewRadar");
    m_radar->setExportName(QStringLiteral("radar"));
    m_radar->setCaption(tr("Trust"));
    m_radar->setFooterVisible(false);
    m_radar->setNotesVisible(false);
    connect(m_radar, &ChartView::itemClicked, this,
            [this](int id) { this->document().selectOutcome(static_cast<std::size_t>(id)); });

    auto* top = new QVBoxLayout;
    top->setContentsMargins(14, 10, 14, 4);
    top->setSpacing(2);
    top->addWidget(m_recommendation);
    top->addWidget(m_options);
    auto* charts = new QHBoxLayout;
    charts->addWidget(m_tradeoff, 11);
    charts->addWidget(m_radar, 9);
    for (QWidget* chart : std::initializer_list<QWidget*>{m_tradeoff, m_radar})
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_footer->setContentsMargins(14, 2, 14, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addLayout(charts, 1);
    layout->addWidget(m_footer);
}

ChartView* OverviewView::mainChart() const
{
    return m_radar->hasFocus() ? m_radar : m_tradeoff->visibleChart();
}

void OverviewView::refresh()
{
    const std::shared_ptr<const Results> results = document().sharedResults();
    const std::size_t outcome = document().selectedOutcome();
    m_footer->setText((m_options->refresh() + u' ' + footerOf(*results)).trimmed());
    m_radar->setChart(overviewRadar(*results, outcome));
    m_radar->setSelection({static_cast<int>(outcome)});
    m_task->start([this, results, outcome](const std::stop_token& stop) -> std::function<void()> {
        if (!waitForRest(*results, stop))
            return {};
        return [this, text = recommendationOf(*results, outcome)] {
            m_recommendation->setText(text);
            m_recommendation->setVisible(!text.isEmpty());
        };
    });
}

} // namespace fedprint
