#include "widgets/views/data_view.h"

#include "models/base/latest_task.h"
#include "models/charts/data_chart.h"
#include "models/document/study_document.h"
#include "widgets/charts/chart_view.h"
#include "widgets/window/feature_host.h"

#include <QAction>
#include <QTimer>

namespace fedprint
{

DataView::DataView(const FeatureHost& host, QWidget* parent)
    : ChartPanel(host.document, QStringLiteral("data"), parent), m_task(new LatestTask(this)),
      m_slowTimer(new QTimer(this))
{
    using namespace std::chrono_literals;
    m_slowTimer->setSingleShot(true);
    m_slowTimer->setInterval(400ms);
    connect(m_slowTimer, &QTimer::timeout, this, &DataView::showReading);
    connect(&chartView(), &ChartView::emptyActionTriggered, this, [this, &host] {
        host.showDatasets->trigger();
        requestRefresh();
    });
    showReading();
}

void DataView::showReading()
{
    chartView().setChart({.plot = EmptyState{tr("Reading the dataset's labels…")}});
}

void DataView::refresh()
{
    const std::size_t outcome = document().selectedOutcome();
    const std::shared_ptr<const Results> results = document().sharedResults();
    const std::string& dataset = results->first(results->outcomes[outcome]).scenario.training.dataset;
    // Work on the same dataset is left to finish. Otherwise a fast slider would cancel every chart before it showed.
    m_outdated = m_working && dataset == m_dataset;
    if (m_outdated)
        return;
    m_dataset = dataset;
    m_working = true;
    m_slowTimer->start();
    m_task->start([this, results, outcome](const std::stop_token& stop) -> std::function<void()> {
        return [this, chart = std::make_shared<Chart>(dataChart(*results, outcome, stop))] {
            m_working = false;
            m_slowTimer->stop();
            chartView().setChart(std::move(*chart));
            if (m_outdated)
                requestRefresh();
        };
    });
}

} // namespace fedprint
