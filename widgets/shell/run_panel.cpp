#include "widgets/shell/run_panel.h"

#include "models/base/format.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace fedprint
{
namespace
{

constexpr int runRows = 4;
constexpr int progressSteps = 1000;

QLabel* oneLineLabel(Tone tone)
{
    QLabel* label = plainLabel({}, tone);
    label->setWordWrap(false);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

void setElided(QLabel* label, const QString& text)
{
    label->setText(label->fontMetrics().elidedText(text, Qt::ElideMiddle, label->width()));
}

} // namespace

RunPanel::RunPanel(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_status(new QHBoxLayout), m_summary(oneLineLabel(Tone::Muted)),
      m_run(new QPushButton(tr("Run All"))), m_cancelAll(new QPushButton(tr("Cancel All")))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 10, 6);
    grid->setVerticalSpacing(3);
    m_rows.reserve(runRows);
    for (int line = 0; line < runRows; ++line) {
        Row& row = m_rows.emplace_back(Row{oneLineLabel(Tone::Normal), new QProgressBar, oneLineLabel(Tone::Muted),
                                           new QPushButton(tr("Cancel"))});
        row.progress->setRange(0, progressSteps);
        row.progress->setTextVisible(false);
        row.cancel->setObjectName("cancelRun");
        connect(row.cancel, &QPushButton::clicked, this, [&document, &row] { document.runs().cancel(row.id); });
        grid->addWidget(row.label, line, 0);
        grid->addWidget(row.progress, line, 1);
        grid->addWidget(row.state, line, 2);
        grid->addWidget(row.cancel, line, 4);
    }
    m_summary->setObjectName("runSummary");
    m_run->setObjectName("runAll");
    setPrimary(m_run);
    m_status->addWidget(m_summary, 1);
    grid->addLayout(m_status, runRows, 0, 1, 3);
    grid->addWidget(m_run, runRows, 3);
    grid->addWidget(m_cancelAll, runRows, 4);
    grid->setRowMinimumHeight(runRows, m_run->sizeHint().height());
    for (int column = 0; column < 3; ++column)
        grid->setColumnStretch(column, 1);

    connect(m_run, &QPushButton::clicked, this, [this, &document] { startRuns(this, document); });
    connect(m_cancelAll, &QPushButton::clicked, &document.runs(), &RunQueue::cancelAll);
    connect(&document.runs(), &RunQueue::changed, this, &View::requestRefresh);
}

void RunPanel::refresh()
{
    refreshSummary();
    refreshRows();
}

void RunPanel::refreshSummary()
{
    const RunQueue& queue = document().runs();
    m_cancelAll->setVisible(!queue.isIdle());
    if (!queue.isIdle()) {
        m_run->hide();
        const auto ended = static_cast<qint64>(queue.ended());
        m_summary->setText(tr("Training in the background: %1 of %2 runs done.")
                               .arg(formatCount(ended), formatCount(ended + static_cast<qint64>(queue.size()))));
        return;
    }
    if (const auto results = document().sharedResults(); m_plannedFor.lock() != results) {
        m_plannedFor = results;
        const std::vector<PlannedRun> planned = plannedRuns(*results);
        m_needed = planned.size();
        m_neededSeconds = queue.expectedSeconds(planned);
    }
    QString summary = tr("Nothing to train. Changes to hardware or location show at once.");
    if (m_needed > 0)
        summary = m_needed == 1 ? tr("One run is needed.")
                                : tr("%1 runs are needed.").arg(formatCount(static_cast<qint64>(m_needed)));
    if (m_needed > 0 && m_neededSeconds)
        summary += ' ' + tr("That takes about %1 here.").arg(formatDuration(std::ceil(*m_neededSeconds)));
    m_summary->setText(summary);
    m_run->setVisible(m_needed > 0);
}

void RunPanel::refreshRows()
{
    std::vector<QueuedRun> runs = document().runs().runs(runRows);
    std::erase_if(runs, [](const QueuedRun& run) { return !run.running; });
    for (std::size_t line = 0; line < m_rows.size(); ++line) {
        Row& row = m_rows[line];
        for (QWidget* part : std::initializer_list<QWidget*>{row.label, row.progress, row.state, row.cancel})
            part->setVisible(line < runs.size());
        if (line >= runs.size())
            continue;
        const QueuedRun& run = runs[line];
        row.id = run.id;
        QString state = run.cancelling ? tr("Cancelling") : run.stage;
        if (run.secondsLeft && !run.cancelling)
            state = tr("%1, about %2 left").arg(state, formatDuration(std::max(1.0, std::ceil(*run.secondsLeft))));
        setElided(row.label, run.label);
        setElided(row.state, state);
        row.progress->setValue(qRound(run.fraction * progressSteps));
        row.progress->setAccessibleName(run.label);
        row.cancel->setEnabled(!run.cancelling);
    }
}

} // namespace fedprint
