#include "models/document/scenario_list_model.h"

#include "models/base/format.h"
#include "models/base/palette.h"
#include "models/charts/period_text.h"
#include "models/charts/score_text.h"
#include "models/document/project.h"
#include "models/document/project_text.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"

#include <QIcon>

namespace fedprint
{

ScenarioListModel::ScenarioListModel(StudyDocument& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document)
{
    connect(&document, &StudyDocument::changed, this, &ScenarioListModel::update);
    connect(&document.runs(), &RunQueue::changed, this, &ScenarioListModel::update);
    update();
}

ScenarioListModel::Row ScenarioListModel::describe(std::size_t scenario) const
{
    const Scenario& settings = m_document.study().scenarios[scenario];
    Row row{.name = QString::fromStdString(settings.name),
            .colour = settings.colour,
            .baseline = m_document.study().baseline == scenario};
    for (const std::string& key : m_document.project().differences(settings))
        row.differences << differenceText(settings, key);
    const Results& results = m_document.results();
    const auto cases = std::ranges::equal_range(results.cases, scenario, {}, &Result::scenarioIndex);
    const auto outcomes = std::ranges::equal_range(results.outcomes, scenario, {}, &Outcome::scenarioIndex);
    const auto priced = std::ranges::count_if(cases, [](const Result& result) { return result.trace != nullptr; });
    const Outcome& outcome = outcomes.front();

    if (const auto failed = std::ranges::find(cases, Status::Failed, &Result::status); failed != cases.end()) {
        row.standing = Standing::Failed;
        row.summary = cases.size() == 1 ? tr("Needs attention") : tr("Some cases need attention");
        row.problem = QString::fromStdString(failed->problem);
    } else if (priced < std::ssize(cases) && cases.size() > 1) {
        row.summary = tr("%1 of %2 cases done").arg(formatCount(priced), formatCount(std::ssize(cases)));
    } else if (priced == 0) {
        if (const QueuedRun* run = m_document.runs().find(requestOf(cases.front().scenario)))
            row.summary = run->running ? tr("Training, %1").arg(formatPercent(std::floor(run->fraction * 100) / 100))
                                       : tr("Waiting");
        else
            row.summary = m_document.staleResult(scenario) || !cases.front().changedFile.empty()
                              ? tr("Out of date: run again")
                              : tr("Not run yet");
    } else if (outcomes.size() > 1) {
        row.standing = Standing::Priced;
        row.summary = tr("Sweep of %1 cases").arg(formatCount(std::ssize(cases)));
    } else {
        row.standing = outcome.status == Status::Ok && !outcome.trivial ? Standing::Priced : Standing::Doubtful;
        row.summary = tr("%1 CO₂e %2").arg(formatMass(outcome.grams->mean), studyPeriodText(results));
        if (outcome.status != Status::Ok)
            row.summary.prepend((outcome.status == Status::Diverged ? tr("Diverged") : tr("Target missed")) + " · ");
        else if (outcome.trivial)
            row.summary.prepend(tr("Only guesses") + " · ");
        else if (outcome.score)
            row.summary += " · " + shortScorePhrase(*outcome.metric, outcome.score->mean);
    }
    return row;
}

void ScenarioListModel::update()
{
    std::vector<Row> rows;
    for (std::size_t scenario = 0; scenario < m_document.study().scenarios.size(); ++scenario)
        rows.push_back(describe(scenario));
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
        return;
    }
    m_rows = std::move(rows);
    Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

int ScenarioListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ScenarioListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return row.name;
    case Qt::DecorationRole:
        return markerIcon(scenarioStyle(row.colour, row.baseline));
    case Qt::ToolTipRole:
        return plainToolTip(
            (QStringList{row.name, row.problem.isEmpty() ? row.summary : row.problem} + row.differences).join(u'\n'));
    case Qt::AccessibleDescriptionRole:
    case SummaryRole:
        return row.summary;
    case StandingRole:
        return static_cast<int>(row.standing);
    case DifferencesRole:
        return row.differences;
    case BaselineRole:
        return row.baseline;
    default:
        return {};
    }
}

bool ScenarioListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const QString name = value.toString().trimmed();
    if (!index.isValid() || role != Qt::EditRole || name.isEmpty())
        return false;
    m_document.setValue(static_cast<std::size_t>(index.row()), "name", name.toStdString());
    return true;
}

Qt::ItemFlags ScenarioListModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace fedprint
