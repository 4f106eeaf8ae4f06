#include "widgets/views/chart_panel.h"

#include "models/charts/chart_text.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "widgets/charts/chart_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QToolButton>

namespace fedprint
{
namespace
{

std::vector<std::shared_ptr<const Trace>> partialTracesOf(const RunQueue& queue)
{
    constexpr std::size_t mostRunning = 16;
    std::vector<std::shared_ptr<const Trace>> traces;
    for (const QueuedRun& run : queue.runs(mostRunning))
        if (run.partial)
            traces.push_back(run.partial);
    return traces;
}

} // namespace

ChartPanel::ChartPanel(StudyDocument& document, const QString& exportName, QWidget* parent)
    : View(document, parent), m_chart(new ChartView), m_rows(new QVBoxLayout), m_controls(new QHBoxLayout)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_chart->setExportName(exportName);
    connect(&document, &StudyDocument::replaced, m_chart, [this] { m_chart->setChart({}); });

    connect(&document.runs(), &RunQueue::changed, this, [this] {
        // This signal comes ten times a second during training, which is too often to rebuild a large sweep's chart.
        const RunQueue& runs = this->document().runs();
        if (m_waitsForRuns && m_wasIdle != runs.isIdle())
            requestRefresh();
        if (m_followed && *m_followed != partialTracesOf(runs)) {
            m_followed.reset();
            requestRefresh();
        }
    });

    auto* bar = new QHBoxLayout;
    bar->addLayout(m_controls);
    bar->addStretch();
    for (QAction* action : {m_chart->copyAction(), m_chart->exportAction()}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
        m_buttons.push_back(button);
    }
    m_controls->setSpacing(8);
    m_rows->setSpacing(6);
    m_rows->setContentsMargins(14, 8, 8, 0);
    m_rows->addLayout(bar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_rows);
    layout->addWidget(m_chart, 1);
}

QComboBox* ChartPanel::addChoice(const QString& objectName, const QString& accessibleName, const QStringList& items)
{
    auto* choice = new QComboBox;
    choice->setObjectName(objectName);
    choice->setAccessibleName(accessibleName);
    choice->addItems(items);
    connect(choice, &QComboBox::currentIndexChanged, this, &View::requestRefresh);
    addControl(choice);
    return choice;
}

QCheckBox* ChartPanel::addSwitch(const QString& objectName, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    connect(box, &QCheckBox::clicked, this, &View::requestRefresh);
    addControl(box);
    return box;
}

void ChartPanel::addControl(QWidget* control)
{
    m_controls->addWidget(control);
    // Tab goes through the controls before the buttons and the chart.
    setTabOrder(m_buttons.front()->previousInFocusChain(), control);
}

void ChartPanel::addRow(QWidget* row)
{
    m_rows->addWidget(row);
}

void ChartPanel::makeCompact()
{
    layout()->removeWidget(m_chart);
    qobject_cast<QBoxLayout*>(layout())->insertWidget(0, m_chart, 1);
    m_rows->setContentsMargins(14, 0, 8, 0);
    for (QToolButton* button : m_buttons)
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void ChartPanel::showOutcomes(Chart chart)
{
    auto* empty = std::get_if<EmptyState>(&chart.plot);
    m_waitsForRuns = empty && empty->action == nothingRunState(document().results()).action;
    m_wasIdle = document().runs().isIdle();
    if (m_waitsForRuns && !m_wasIdle)
        *empty = {tr("Training… The chart appears with the first result.")};
    m_chart->setChart(std::move(chart));
    m_chart->setSelection({static_cast<int>(document().selectedOutcome())});
}

std::vector<std::shared_ptr<const Trace>> ChartPanel::followTraining()
{
    return m_followed.emplace(partialTracesOf(document().runs()));
}

void ChartPanel::selectOnClick()
{
    connect(m_chart, &ChartView::itemClicked, this,
            [this](int id) { document().selectOutcome(static_cast<std::size_t>(id)); });
}

} // namespace fedprint
