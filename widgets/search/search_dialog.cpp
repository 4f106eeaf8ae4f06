#include "widgets/search/search_dialog.h"

#include "models/base/user_text.h"
#include "models/charts/score_text.h"
#include "models/document/study_document.h"
#include "models/report/search_report.h"
#include "models/runs/run_queue.h"
#include "models/tables/table_model.h"
#include "simulation/base/error.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/scoring.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>

namespace fedprint
{
namespace
{

constexpr int ShownSearchColumns = 7;
constexpr int SearchStatusColumn = 3;

/// The search's table with its statuses in words, and the best row in bold.
class TrialModel : public TableModel
{
public:
    TrialModel(const std::optional<Search>& search, QObject* parent) : TableModel(parent), m_search(search) {}

    int columnCount(const QModelIndex& parent) const override
    {
        return std::min(ShownSearchColumns, TableModel::columnCount(parent));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (section == 0 && orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return SearchDialog::tr("Clients per round");
        if (section == SearchStatusColumn && role == Qt::ToolTipRole)
            return SearchDialog::tr("A dropped candidate shows what it had reached and emitted by then.");
        return TableModel::headerData(section, orientation, role);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || !m_search)
            return {};
        const Trial& trial = m_search->trials.at(sourceRow(index.row()));
        if (role == Qt::DisplayRole && index.column() == SearchStatusColumn)
            return trialStateText(trial.state);
        if (role == Qt::ToolTipRole && !trial.problem.empty())
            return plainToolTip(QString::fromStdString(trial.problem));
        if (role == Qt::FontRole && trial.state == Trial::State::Best) {
            QFont bold;
            bold.setBold(true);
            return bold;
        }
        return TableModel::data(index, role);
    }

private:
    const std::optional<Search>& m_search;
};

Table shownTrials(const Search& search)
{
    Table table = searchTable(search);
    if (search.metric->id != "accuracy") {
        // The score takes the place of the accuracy among the columns that are shown.
        const auto shown = std::ranges::find(table.columns, "accuracy") - table.columns.begin();
        std::swap(table.columns[shown], table.columns.back());
        for (std::vector<Value>& row : table.rows)
            std::swap(row[shown], row.back());
    }
    return table;
}

QString listText(const std::vector<std::int64_t>& numbers)
{
    QStringList parts;
    for (const std::int64_t number : numbers)
        parts << QString::number(number);
    return parts.join(", ");
}

} // namespace

SearchDialog::SearchDialog(StudyDocument& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_subject(plainLabel({}, Tone::Muted)),
      m_model(new TrialModel(m_search, this)), m_table(new QTableView), m_progress(new QProgressBar),
      m_finding(plainLabel({})), m_cost(plainLabel({}, Tone::Muted)), m_start(new QPushButton),
      m_export(new QPushButton(tr("&Export CSV…"))), m_add(new QPushButton(tr("&Add as Option")))
{
    setWindowTitle(tr("Find the Lowest-Carbon Setting"));
    m_model->setTable(searchTable({}));
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("Candidates"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setMinimumSectionSize(m_table->fontMetrics().averageCharWidth() * 13);
    m_table->horizontalHeader()->setSectionResizeMode(SearchStatusColumn, QHeaderView::Stretch);
    m_progress->setFormat(tr("%v of %m candidates"));
    m_finding->setObjectName("searchFinding");
    m_finding->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setHeading(m_finding);

    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_start);
    buttons->addWidget(m_progress, 1);
    buttons->addStretch();
    for (QPushButton* button : {m_export, m_add, close})
        buttons->addWidget(button);
    m_start->setDefault(true);
    setPrimary(m_start);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_subject);
    layout->addWidget(createForm());
    layout->addWidget(m_table, 1);
    layout->addWidget(m_finding);
    layout->addWidget(m_cost);
    layout->addLayout(buttons);
    resize(820, 640);

    connect(m_start, &QPushButton::clicked, this, [this] { m_running ? stop() : start(); });
    connect(m_export, &QPushButton::clicked, this,
            [this] { exportTable(this, searchTable(m_search.value_or(Search())), "search"); });
    connect(m_add, &QPushButton::clicked, this, &SearchDialog::addWinner);
    connect(close, &QPushButton::clicked, this, &SearchDialog::reject);
    connect(&document, &StudyDocument::selectionChanged, this, &SearchDialog::followSelection);
    connect(&document, &StudyDocument::changed, this, &SearchDialog::followSelection);
    connect(&document.runs(), &RunQueue::searchChanged, this, [this](const Search& search, bool finished) {
        if (finished)
            setRunning(false);
        showSearch(search);
    });
    connect(&document.runs(), &RunQueue::searchFailed, this, [this](const Failure& failure) {
        stop();
        showFailure(QString::fromStdString(failure.message));
    });
    // The search can also be cancelled from the main window.
    connect(&document.runs(), &RunQueue::changed, this, [this] {
        if (!m_document.runs().isSearching())
            stop();
    });
    m_cost->setText(tr("Candidates are trained cheapest first, and dropped as soon as they cannot win."));
    setRunning(false);
}

SearchDialog::~SearchDialog()
{
    if (std::exchange(m_running, false))
        m_document.runs().cancel(m_job);
}

void SearchDialog::reject()
{
    stop();
    QDialog::reject();
}

QWidget* SearchDialog::createForm()
{
    m_target = new QDoubleSpinBox;
    m_target->setObjectName("searchTarget");
    m_targetLabel = new QLabel;
    m_targetLabel->setBuddy(m_target);
    m_rounds = new QSpinBox;
    m_rounds->setObjectName("searchRounds");
    m_rounds->setRange(1, 1000000);
    m_target->setMinimumWidth(m_rounds->sizeHint().width());
    m_cohorts = new QLineEdit;
    m_cohorts->setObjectName("searchCohorts");
    m_epochs = new QLineEdit;
    m_epochs->setObjectName("searchEpochs");
    for (QLineEdit* list : {m_cohorts, m_epochs})
        list->setPlaceholderText(tr("1, 2, 5 or 1-10"));
    auto* strategies = new QGridLayout;
    for (const Choice& choice : findSetting("training.strategy").setting->choices) {
        const auto place = static_cast<int>(m_strategies.size());
        strategies->addWidget(m_strategies.emplace_back(new QCheckBox(QString::fromStdString(choice.label))), place / 4,
                              place % 4);
    }

    m_form = new QWidget;
    auto* form = new QFormLayout(m_form);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    form->addRow(m_targetLabel, m_target);
    form->addRow(tr("Most &rounds"), m_rounds);
    form->addRow(tr("&Clients per round"), m_cohorts);
    form->addRow(tr("&Local epochs"), m_epochs);
    form->addRow(tr("Strategies"), strategies);
    return m_form;
}

void SearchDialog::followSelection()
{
    if (m_running)
        return;
    const Scenario& scenario = m_document.selectedScenario();
    m_subject->setText(tr("Every other setting is that of the selected option, “%1”.").arg(shownName(scenario.name)));
    const TrainingSpec& spec = scenario.training;
    offerTarget();
    if (m_offeredFor && m_offeredFor->clients == spec.clients && m_offeredFor->dataset == spec.dataset)
        return;
    m_offeredFor = spec;
    constexpr std::int64_t RoomToConverge = 50;
    const SearchSpace space = usualSearchSpace(scenario);
    m_metric = nullptr;
    offerTarget();
    // A private run's noise grows with its rounds.
    m_rounds->setValue(
        static_cast<int>(spec.differentialPrivacy ? spec.rounds : std::max(spec.rounds, RoomToConverge)));
    m_cohorts->setText(listText(space.cohorts));
    m_epochs->setText(listText(space.epochs));
    for (std::size_t index = 0; index < m_strategies.size(); ++index)
        m_strategies[index]->setChecked(std::ranges::count(space.strategies, static_cast<Strategy>(index)) > 0);
}

void SearchDialog::offerTarget()
{
    const Outcome& outcome = m_document.results().outcomes[m_document.selectedOutcome()];
    // Only a simulation can be searched, and it has only known metrics.
    const Metric* known = findMetric(outcome.metric->id);
    const Metric& metric = known ? *known : knownMetrics().front();
    if (std::exchange(m_metric, &metric) == &metric)
        return;
    if (!m_search)
        m_model->setTable(shownTrials({.metric = &metric}));
    const bool percent = metric.scale == Metric::Scale::Percent;
    m_targetLabel->setText(tr("&Target %1").arg(metricNoun(metric)));
    m_target->setDecimals(percent ? 1 : metric.bounded() ? 3 : 4);
    m_target->setSingleStep(metric.scale == Metric::Scale::Fraction ? 0.01 : 1);
    m_target->setRange(percent ? 0.1 : 0, percent ? 100 : metric.bounded() ? 1 : 1e12);
    m_target->setSuffix(percent ? tr("%") : QString());
    const AccountingSpec& accounting = m_document.selectedScenario().deployment.accounting;
    const bool fromScore = !metric.bounded() && !accounting.targetScore && outcome.score;
    m_target->setValue((percent ? 100 : 1) *
                       (fromScore ? attainableTarget(metric, outcome.score->mean) : accounting.target()));
}

void SearchDialog::start()
{
    Scenario scenario = m_document.selectedScenario();
    scenario.training.rounds = m_rounds->value();
    setTarget(scenario.deployment.accounting, *m_metric,
              m_metric->scale == Metric::Scale::Percent ? std::round(10 * m_target->value()) / 1000
                                                        : m_target->value());
    const RunOptions options = m_document.runs().options();
    SearchSpace space;
    Search planned;
    try {
        space.cohorts = parseWholeNumbers(m_cohorts->text(), tr("Clients per round"));
        space.epochs = parseWholeNumbers(m_epochs->text(), tr("Local epochs"));
        for (std::size_t index = 0; index < m_strategies.size(); ++index)
            if (m_strategies[index]->isChecked())
                space.strategies.push_back(static_cast<Strategy>(index));
        planned = planSearch(scenario, space);
    } catch (const InputError& error) {
        showFailure(QString::fromUtf8(error.what()));
        return;
    }
    if (const std::string warning = searchMemoryWarning(planned, options); !warning.empty())
        if (showMessage(this, QMessageBox::Warning, tr("A candidate may not fit in memory. Search anyway?"),
                        QString::fromStdString(warning), QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
            return;

    setRunning(true);
    showSearch(std::move(planned));
    m_job = m_document.runs().startSearch(scenario, space);
}

void SearchDialog::stop()
{
    if (!m_running || !m_search)
        return;
    setRunning(false);
    m_document.runs().cancel(m_job);
    Search search = *m_search;
    for (Trial& trial : search.trials)
        if (trial.state == Trial::State::Training)
            trial.state = Trial::State::Waiting;
    showSearch(search);
    m_finding->setText(search.best() ? tr("Stopped. The best so far is %1").arg(searchFinding(search))
                                     : tr("Stopped."));
}

void SearchDialog::showSearch(Search search)
{
    const int scrolled = m_table->verticalScrollBar()->value();
    const auto decided = [](const Trial& trial) { return trial.state > Trial::State::Training; };
    m_progress->setRange(0, static_cast<int>(search.trials.size()));
    m_progress->setValue(static_cast<int>(std::ranges::count_if(search.trials, decided)));
    setTone(m_finding, m_running || search.best() ? Tone::Normal : Tone::Warning);
    m_finding->setText(!m_running      ? searchFinding(search)
                       : search.best() ? tr("The best so far is %1").arg(searchFinding(search))
                                       : tr("Searching…"));
    m_cost->setText(searchCost(search));
    m_add->setEnabled(!m_running && search.best());
    m_export->setEnabled(!m_running);
    Table table = shownTrials(search);
    m_search = std::move(search);
    m_model->setTable(std::move(table));
    m_table->horizontalHeader()->setSectionResizeMode(SearchStatusColumn, QHeaderView::Stretch);
    m_table->verticalScrollBar()->setValue(scrolled);
}

void SearchDialog::showFailure(const QString& message)
{
    setTone(m_finding, Tone::Error);
    m_finding->setText(message);
}

void SearchDialog::setRunning(bool running)
{
    m_running = running;
    m_form->setEnabled(!running);
    m_progress->setVisible(running);
    m_start->setText(running ? tr("&Stop") : tr("&Search"));
    m_add->setEnabled(false);
    m_export->setEnabled(false);
    followSelection();
}

void SearchDialog::addWinner()
{
    if (!m_search || !m_search->best())
        return;
    m_document.add(m_search->scenarioOf(*m_search->best()));
    m_document.run(m_document.selected());
    accept();
}

void addSearchAction(const FeatureHost& host)
{
    QAction* action = host.scenario->addAction(SearchDialog::tr("Find the &Lowest-Carbon Setting…"));
    action->setObjectName("search");
    QObject::connect(action, &QAction::triggered, host.window, [&host, dialog = QPointer<SearchDialog>()]() mutable {
        if (!dialog) {
            dialog = new SearchDialog(host.document, host.window);
        }
        dialog->show();
        dialog->raise();
        dialog->activateWindow();
    });
}

} // namespace fedprint
