#include "widgets/carbon/footprint_view.h"

#include "models/base/files.h"
#include "models/carbon/advice_text.h"
#include "models/carbon/carbon_charts.h"
#include "models/carbon/carbon_tables.h"
#include "models/carbon/cost.h"
#include "models/carbon/working.h"
#include "models/charts/chart_text.h"
#include "models/charts/period_text.h"
#include "models/document/study_document.h"
#include "models/document/study_ranges.h"
#include "models/registry/study_tables.h"
#include "simulation/analysis/reporting.h"
#include "simulation/carbon/ledger.h"
#include "widgets/charts/chart_view.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace fedprint
{
namespace
{

constexpr int workingIdRole = Qt::UserRole;
constexpr int mostWorkingParts = 200;
constexpr QChar columnGap = u'\u2003'; ///< Separates text from a right-aligned column before it.

Breakdown breakdownIn(const QComboBox& box)
{
    return static_cast<Breakdown>(box.currentIndex());
}

/// Changes the items in place, so that expanded rows stay expanded while a slider is dragged.
void showWorking(const Working& working, QTreeWidgetItem& item)
{
    item.setData(0, workingIdRole, working.id);
    const QStringList texts{working.label, working.value, columnGap + working.range, columnGap + working.detail};
    for (int column = 0; column < texts.size(); ++column)
        item.setText(column, texts[column]);
    for (const int column : {0, 3})
        item.setToolTip(column, plainToolTip(texts[column].trimmed()));
    for (const int column : {1, 2})
        item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);

    const int count = std::min(static_cast<int>(working.parts.size()), mostWorkingParts);
    for (int row = 0; row < count; ++row)
        showWorking(working.parts[static_cast<std::size_t>(row)],
                    row < item.childCount() ? *item.child(row) : *new QTreeWidgetItem(&item));
    while (item.childCount() > count)
        delete item.child(count);
    if (count < std::ssize(working.parts))
        new QTreeWidgetItem(&item,
                            {QStringLiteral("…"), {}, {}, FootprintView::tr("The rest are in the exported ledger.")});
}

} // namespace

FootprintView::FootprintView(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_breakdown(new QComboBox), m_chart(new ChartView), m_summary(plainLabel({})),
      m_working(new QTreeWidget)
{
    m_breakdown->setObjectName("breakdown");
    m_breakdown->setAccessibleName(tr("Breakdown"));
    m_breakdown->addItems({tr("By option"), tr("By site"), tr("Cost")});
    connect(m_breakdown, &QComboBox::currentIndexChanged, this, &View::requestRefresh);
    connect(&document.ranges(), &StudyRanges::changed, this, &View::requestRefresh);

    auto* exports = new QPushButton(tr("Export"));
    exports->setObjectName("footprintExports");
    exports->setMenu(createExportMenu());

    m_chart->setExportName("footprint");
    m_chart->setTitleVisible(false);
    m_chart->setFooterVisible(false);
    connect(m_chart, &ChartView::itemClicked, this, &FootprintView::openWorking);
    connect(m_chart, &ChartView::emptyActionTriggered, this, [this] { startRuns(window(), this->document()); });

    m_summary->setObjectName("footprintSummary");
    m_working->setObjectName("working");
    m_working->setAccessibleName(tr("Working"));
    m_working->setHeaderLabels({tr("Working"), tr("Amount"), tr("Range"), columnGap + tr("Sum or source")});
    for (const int column : {1, 2}) {
        m_working->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        m_working->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    m_working->setColumnWidth(0, fontMetrics().averageCharWidth() * 26);
    m_working->setIndentation(fontMetrics().height());
    m_working->setUniformRowHeights(true);
    m_working->setFrameShape(QFrame::NoFrame);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(m_working);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({5600, 4400});
    auto* controls = new QHBoxLayout;
    controls->setSpacing(12);
    controls->addWidget(m_breakdown);
    controls->addWidget(m_summary, 1);
    controls->addWidget(exports);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->addLayout(controls);
    layout->addWidget(splitter, 1);
}

QMenu* FootprintView::createExportMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(m_chart->exportAction());
    menu->addAction(m_chart->copyAction());
    menu->addSeparator();
    QList<QAction*> ofResult;
    for (const char* name : {"ledger", "inputs", "bills", "sci", "equivalents"}) {
        ofResult << menu->addAction(
            tr("%1 (CSV)…").arg(QString::fromStdString(studyTable(name).title)), this, [this, name] {
                const auto build = [&] { return studyTable(name).build(onlyCase(selectedResult())); };
                exportBuiltTable(this, build, QLatin1String(name));
            });
        ofResult.back()->setObjectName(QLatin1String(name));
    }
    menu->addSeparator();
    ofResult << menu->addAction(tr("Copy Hugging Face Block"), this, [this] {
        QApplication::clipboard()->setText(QString::fromStdString(modelCardBlock(selectedResult())));
    });
    ofResult.back()->setObjectName("copyCard");
    ofResult << menu->addAction(tr("Save Hugging Face Block…"), this, [this] {
        const QByteArray block = QByteArray::fromStdString(modelCardBlock(selectedResult()));
        const QString path =
            askSavePath(this, tr("Save Hugging Face Block"), tr("YAML (*.yaml)"), "co2_eq_emissions.yaml");
        if (!path.isEmpty())
            attempt(this, tr("The block was not saved."), [&] { writeFile(path, block); });
    });
    const auto enable = [this, ofResult] {
        for (QAction* action : ofResult)
            action->setEnabled(selectedResult().trace != nullptr);
    };
    connect(&document(), &StudyDocument::changed, menu, enable);
    connect(menu, &QMenu::aboutToShow, menu, enable);
    return menu;
}

const Result& FootprintView::selectedResult() const
{
    const Results& results = document().results();
    const Outcome& outcome = results.outcomes[document().selectedOutcome()];
    // With several seeds, the current row of the working chooses the seed.
    for (QTreeWidgetItem* item = m_working->currentItem(); item != nullptr && item->parent() != nullptr;
         item = item->parent()) {
        const auto seed = static_cast<std::size_t>(item->parent()->indexOfChild(item));
        if (item->data(0, workingIdRole) == QStringLiteral("total") && seed < outcome.results.size())
            return results.cases[outcome.results[seed]];
    }
    return results.first(outcome);
}

bool FootprintView::bySite() const
{
    return breakdownIn(*m_breakdown) == Breakdown::BySite;
}

std::optional<Table> FootprintView::table() const
{
    return studyTable("ledger").build(onlyCase(selectedResult()));
}

void FootprintView::resizeEvent(QResizeEvent* event)
{
    View::resizeEvent(event);
    requestRefresh();
}

void FootprintView::refresh()
{
    const std::size_t outcome = document().selectedOutcome();
    const Ranges& ranges = document().ranges().byOutcome();
    if (bySite()) {
        m_chart->setChart(sitesChart(document().results(), outcome, ranges[outcome]));
        m_chart->setSelection({});
    } else {
        const auto fitting = static_cast<std::size_t>(std::max(8, (height() / 2 - 90) / fontMetrics().height()));
        m_chart->setChart(breakdownIn(*m_breakdown) == Breakdown::ByExpense
                              ? costChart(document().results(), outcome, fitting)
                              : footprintChart(document().results(), ranges, outcome, fitting));
        m_chart->setSelection({static_cast<int>(outcome)});
    }
    refreshWorking();
}

void FootprintView::refreshWorking()
{
    const Results& results = document().results();
    const Outcome& outcome = results.outcomes[document().selectedOutcome()];
    const Result& result = results.first(outcome);
    m_working->setVisible(result.trace != nullptr);
    if (!result.trace) {
        m_summary->setText(result.status == Status::Failed
                               ? QString::fromStdString(result.problem)
                               : tr("%1 has not been run yet.").arg(outcomeLabel(results, outcome)));
        return;
    }

    const QString period = periodText(results, outcome);
    const auto mean = [&](double Footprint::*figure) {
        return meanOverSeeds(results, outcome, [figure](const Result& seed) { return seed.footprint.*figure; });
    };
    const QString total =
        tr("%1 CO₂e %2. %3").arg(formatMass(meanGrams(outcome)), period, equivalentSentence(meanGrams(outcome)));
    QStringList summary{tr("A run takes %1.").arg(formatDuration(mean(&Footprint::durationSeconds)))};
    summary << tr("Cost %1: %2.")
                   .arg(period,
                        costText(meanSpending(results, outcome), result.scenario.deployment.accounting.currency));
    if (const double wasted = mean(&Footprint::wastedGrams); wasted > 0)
        summary << tr("%1 is wasted work.").arg(formatMass(wasted));
    m_working->headerItem()->setText(0, tr("Working, %1", "a period such as 'a year'").arg(period));
    m_summary->setText(total + u'\n' + summary.join(u' '));

    const Working working = workingOf(results, outcome, breakdownIn(*m_breakdown),
                                      document().ranges().byOutcome()[document().selectedOutcome()]);
    QTreeWidgetItem* root =
        m_working->topLevelItemCount() == 0 ? new QTreeWidgetItem(m_working) : m_working->topLevelItem(0);
    const bool reshaped = root->data(0, workingIdRole) != working.id;
    showWorking(working, *root);
    m_working->viewport()->update(); // Rows that changed in place were seen to keep their old text.
    if (reshaped) {
        m_working->collapseAll();
        root->setExpanded(true);
        if (working.id == QStringLiteral("mean") && root->childCount() > 0)
            root->child(0)->setExpanded(true);
    }
}

void FootprintView::openWorking(int id, int term)
{
    if (!bySite())
        document().selectOutcome(static_cast<std::size_t>(id));
    refreshWorking();
    QTreeWidgetItem* total = m_working->topLevelItem(0);
    if (total == nullptr)
        return;
    m_working->collapseAll();
    total->setExpanded(true);
    if (total->data(0, workingIdRole) == QStringLiteral("mean")) {
        total = total->child(0);
        total->setExpanded(true);
    }
    for (int row = 0; row < total->childCount(); ++row) {
        QTreeWidgetItem* part = total->child(row);
        if (part->data(0, workingIdRole) != QString::number(bySite() ? id : term))
            continue;
        part->setExpanded(true);
        if (part->childCount() == 1)
            part->child(0)->setExpanded(true);
        m_working->setCurrentItem(part);
        m_working->scrollToItem(part, QAbstractItemView::PositionAtTop);
    }
}

} // namespace fedprint
