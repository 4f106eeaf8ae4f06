#include "widgets/sites/sites_view.h"

#include "models/carbon/mode_comparison.h"
#include "models/document/study_document.h"
#include "models/sites/site_scores.h"
#include "widgets/charts/chart_view.h"
#include "widgets/trust/text_grid_view.h"
#include "widgets/window/feature_host.h"

#include <QAction>
#include <QHeaderView>
#include <QLayout>
#include <QPushButton>

namespace fedprint
{

SitesView::SitesView(const FeatureHost& host, QWidget* parent)
    : ChartPanel(host.document, QStringLiteral("site-scores"), parent),
      m_grid(new TextGridView("siteGrid", tr("Sites"))), m_alone(new QPushButton(tr("Compare with Training Alone")))
{
    auto* fleet = new QPushButton(tr("Edit Fleet…"));
    fleet->setObjectName("editSites");
    m_alone->setObjectName("trainAlone");
    addControl(fleet);
    addControl(m_alone);
    layout()->addWidget(m_grid);
    connect(fleet, &QPushButton::clicked, this, [&host] { host.editFleet->trigger(); });
    connect(m_alone, &QPushButton::clicked, this, &SitesView::trainAlone);
    connect(&chartView(), &ChartView::emptyActionTriggered, this, [this] { document().run(); });
    connect(&chartView(), &ChartView::itemClicked, this,
            [this](int client) { m_grid->setCurrentIndex(m_grid->model()->index(client, 0)); });
}

void SitesView::refresh()
{
    constexpr int mostRowsShown = 6;
    const Results& results = document().results();
    const std::size_t outcome = document().selectedOutcome();
    showOutcomes(siteScoresChart(results, outcome));
    // The bars are clients, not outcomes.
    chartView().setSelection({});
    m_alone->setVisible(lacksSitesAlone(results, outcome));

    m_grid->setGrid(siteGrid(results, outcome));
    const int rows = m_grid->model()->rowCount();
    m_grid->setVisible(rows > 0);
    m_grid->setFixedHeight(m_grid->header()->sizeHint().height() +
                           std::min(rows, mostRowsShown) * m_grid->sizeHintForRow(0) + 2 * m_grid->frameWidth() + 2);
}

void SitesView::trainAlone()
{
    const std::size_t scenario = document().selected();
    std::size_t alone = 0;
    document().edit(tr("Compare with training alone"), [&](Study& study) { alone = addSitesAlone(study, scenario); });
    document().run(scenario);
    document().run(alone);
}

} // namespace fedprint
