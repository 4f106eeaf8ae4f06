#include "widgets/views/table_view.h"

#include "models/charts/period_text.h"
#include "models/document/study_document.h"
#include "models/registry/study_tables.h"
#include "models/tables/table_model.h"
#include "simulation/scenario/settings.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

namespace fedprint
{
namespace
{

/// Files keep the metric and its score after the released columns. On screen they come before the accuracy, unless
/// they only repeat it.
void showScoreBeforeAccuracy(Table& table)
{
    const auto placeOf = [&table](const char* name) {
        return std::ranges::find(table.columns, name) - table.columns.begin();
    };
    const auto accuracy = placeOf("accuracy");
    const auto metric = placeOf("metric");
    const auto score = placeOf("score");
    const auto isOther = [metric](const std::vector<Value>& row) { return valueText(row[metric]) != "accuracy"; };
    if (accuracy > metric || score != metric + 1 || score == std::ssize(table.columns) ||
        std::ranges::none_of(table.rows, isOther))
        return;
    const auto bringForward = [=](auto& cells) {
        std::rotate(cells.begin() + accuracy, cells.begin() + metric, cells.begin() + score + 1);
    };
    bringForward(table.columns);
    std::ranges::for_each(table.rows, bringForward);
}

} // namespace

TableView::TableView(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_choice(new QComboBox), m_status(plainLabel(tr("Making the table…"), Tone::Muted)),
      m_grid(new QTableView), m_model(new TableModel(this))
{
    for (const StudyTable& table : studyTables())
        m_choice->addItem(QString::fromStdString(table.title), QString::fromStdString(table.name));
    m_choice->setAccessibleName(tr("Table"));
    m_choice->setMaxVisibleItems(m_choice->count());
    connect(m_choice, &QComboBox::currentIndexChanged, this, &View::requestRefresh);

    auto* exportButton = new QPushButton(tr("Export CSV…"));
    connect(exportButton, &QPushButton::clicked, this, [this] {
        if (const auto shown = table())
            exportTable(this, *shown, m_choice->currentData().toString());
    });

    m_grid->setModel(m_model);
    m_grid->setAccessibleName(tr("Table"));
    m_grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_grid->setAlternatingRowColors(true);
    m_grid->setFrameShape(QFrame::NoFrame);
    m_grid->setShowGrid(false);
    m_grid->setWordWrap(false);
    m_grid->setTabKeyNavigation(false);
    m_grid->verticalHeader()->hide();
    m_grid->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_grid->horizontalHeader()->setResizeContentsPrecision(100);
    m_grid->horizontalHeader()->setHighlightSections(false);
    m_grid->setSortingEnabled(true);
    connect(m_grid, &QTableView::clicked, this, &TableView::selectScenarioOf);
    connect(m_grid, &QTableView::activated, this, &TableView::selectScenarioOf);

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_choice);
    controls->addWidget(m_status, 1);
    controls->addWidget(exportButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->addLayout(controls);
    layout->addWidget(m_grid, 1);
}

std::optional<Table> TableView::table() const
{
    // Built afresh, since what is shown may lag behind an edit.
    std::optional<Table> built;
    attempt(window(), tr("The table cannot be made."), [&] {
        built = studyTables()[static_cast<std::size_t>(m_choice->currentIndex())].build(document().results());
    });
    return built;
}

void TableView::refresh()
{
    const auto results = document().sharedResults();
    if (m_shownResults.lock() == results && m_shownChoice == m_choice->currentIndex())
        return;
    m_shownResults = results;
    m_shownChoice = m_choice->currentIndex();
    const auto build = studyTables()[static_cast<std::size_t>(m_shownChoice)].build;
    m_task.start([this, results, build](const std::stop_token&) -> std::function<void()> {
        try {
            return [this, table = std::make_shared<Table>(build(*results))] { showTable(std::move(*table), {}); };
        } catch (const std::exception& error) {
            return [this, problem = QString::fromUtf8(error.what())] { showTable({}, problem); };
        }
    });
}

void TableView::showTable(Table table, const QString& problem)
{
    showScoreBeforeAccuracy(table);
    const bool sameColumns = table.columns == m_model->table().columns;
    const int top = m_grid->verticalScrollBar()->value();
    const auto rows = static_cast<qint64>(table.rows.size());
    m_model->setTable(std::move(table), studyPeriodText(document().results()));
    if (sameColumns)
        m_grid->verticalScrollBar()->setValue(top);
    else
        m_grid->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    const Table& shown = m_model->table();
    for (std::size_t column = 0; column < shown.columns.size(); ++column) {
        const auto isBlank = [column](const std::vector<Value>& row) { return row[column] == Value(); };
        m_grid->setColumnHidden(static_cast<int>(column), rows > 0 && std::ranges::all_of(shown.rows, isBlank));
    }
    m_grid->resizeColumnsToContents();
    setTone(m_status, problem.isEmpty() ? Tone::Muted : Tone::Error);
    if (!problem.isEmpty())
        m_status->setText(problem);
    else
        m_status->setText(rows == 0 ? tr("Nothing here yet: run an option.") : tr("Rows: %1").arg(formatCount(rows)));
}

void TableView::selectScenarioOf(const QModelIndex& index)
{
    const Value& name = m_model->table().rows[m_model->sourceRow(index.row())].front();
    const Results& results = document().results();
    for (std::size_t outcome = 0; outcome < results.outcomes.size(); ++outcome) {
        const Outcome& point = results.outcomes[outcome];
        if (name == Value(labelOf(results, point)))
            return document().selectOutcome(outcome);
        if (name == Value(results.first(point).scenario.name))
            return document().select(point.scenarioIndex);
    }
}

} // namespace fedprint
