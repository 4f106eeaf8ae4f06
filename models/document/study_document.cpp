#include "models/document/study_document.h"

#include "models/base/files.h"
#include "models/base/latest_task.h"
#include "models/carbon/finding.h"
#include "models/carbon/mode_comparison.h"
#include "models/catalogue/catalogue.h"
#include "models/catalogue/model_catalogue.h"
#include "models/document/project.h"
#include "models/document/study_ranges.h"
#include "models/runs/run_queue.h"
#include "models/study/study_file.h"
#include "models/study/study_inputs.h"
#include "simulation/scenario/settings.h"

#include <QFileInfo>
#include <QThreadPool>
#include <QUndoStack>
#include <tuple>

namespace fedprint
{
namespace
{

/// Both must have their project.
bool sameContent(const Study& one, const Study& other)
{
    const auto settingsOf = [](const Scenario& shared) {
        return std::tie(shared.training, shared.estimate, shared.deployment, shared.trust);
    };
    return one.title == other.title && one.description == other.description && one.baseline == other.baseline &&
           one.scenarios == other.scenarios && settingsOf(*one.project) == settingsOf(*other.project);
}

/// What undo brings back. Traces are left out: undoing an edit must not throw training away.
Study undoablePart(const Study& study)
{
    return {.title = study.title,
            .description = study.description,
            .scenarios = study.scenarios,
            .baseline = study.baseline,
            .project = study.project};
}

/// The leading outcome; while only the baseline has a result, or nothing has, the first scenario to set against it.
std::size_t openingOutcome(const Results& results, std::optional<std::size_t> baseline)
{
    const auto isRival = [baseline](const Outcome& outcome) { return outcome.scenarioIndex != baseline; };
    const std::size_t leading = leadingOutcome(results);
    const auto rival = std::ranges::find_if(results.outcomes, isRival);
    if (rival == results.outcomes.end() || isRival(results.outcomes[leading]))
        return leading;
    return static_cast<std::size_t>(rival - results.outcomes.begin());
}

} // namespace

class StudyDocument::Edit : public QUndoCommand
{
public:
    Edit(StudyDocument& document, const QString& text, QString mergeKey, Study after)
        : QUndoCommand(text), m_document(document), m_mergeKey(std::move(mergeKey)),
          m_before(undoablePart(document.study())), m_after(std::move(after))
    {
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    void undo() override
    {
        m_undone = true;
        m_document.restore(m_before);
        Q_EMIT m_document.historyMoved();
    }

    void redo() override
    {
        m_document.restore(m_after);
        if (m_undone)
            Q_EMIT m_document.historyMoved();
    }

    bool mergeWith(const QUndoCommand* next) override
    {
        const auto& edit = static_cast<const Edit&>(*next);
        if (edit.m_mergeKey != m_mergeKey)
            return false;
        m_after = edit.m_after;
        setObsolete(sameContent(m_before, m_after));
        return true;
    }

private:
    StudyDocument& m_document;
    QString m_mergeKey;
    Study m_before;
    Study m_after;
    bool m_undone = false;
};

StudyDocument::StudyDocument(QObject* parent)
    : QObject(parent), m_study(newStudy()), m_results(std::make_shared<const Results>(evaluate(m_study))),
      m_undoStack(new QUndoStack(this)), m_runs(new RunQueue(this)), m_recomputeTimer(new QTimer(this)),
      m_fileCheck(new LatestTask(this))
{
    readProject();
    constexpr int undoSteps = 500;
    m_undoStack->setUndoLimit(undoSteps);
    connect(m_undoStack, &QUndoStack::cleanChanged, this, &StudyDocument::fileStateChanged);

    // A sweep can finish many runs a second; price them together.
    m_recomputeTimer->setSingleShot(true);
    connect(m_recomputeTimer, &QTimer::timeout, this, &StudyDocument::recompute);
    const auto recomputeSoon = [this] {
        constexpr std::size_t manyCases = 50;
        if (m_runs->isIdle() || m_results->cases.size() < manyCases)
            recompute();
        else if (!m_recomputeTimer->isActive())
            m_recomputeTimer->start(250);
    };
    connect(m_runs, &RunQueue::finished, this, [this, recomputeSoon](const std::shared_ptr<const Trace>& trace) {
        for (const auto& [file, hash] : fileHashesOf(*trace))
            m_study.fileHashes.insert_or_assign(file, hash);
        addTrace(trace);
        recomputeSoon();
    });
    connect(m_runs, &RunQueue::idle, this, &StudyDocument::checkFiles);
    connect(m_runs, &RunQueue::failed, this, [this, recomputeSoon](const Failure& failure) {
        m_study.failures.push_back(failure);
        recomputeSoon();
    });
}

const Result* StudyDocument::staleResult(std::size_t scenario) const
{
    const auto last = m_lastPriced.find(m_study.scenarios[scenario].id);
    const auto outcome = std::ranges::lower_bound(m_results->outcomes, scenario, {}, &Outcome::scenarioIndex);
    return last == m_lastPriced.end() || outcome->grams ? nullptr : &last->second;
}

StudyRanges& StudyDocument::ranges()
{
    if (m_ranges == nullptr)
        m_ranges = new StudyRanges(*this);
    return *m_ranges;
}

void StudyDocument::select(std::size_t scenario)
{
    const auto& outcomes = m_results->outcomes;
    if (scenario != selected())
        selectOutcome(static_cast<std::size_t>(std::ranges::find(outcomes, scenario, &Outcome::scenarioIndex) -
                                               outcomes.begin()));
}

void StudyDocument::selectOutcome(std::size_t outcome)
{
    if (outcome == m_selectedOutcome || outcome >= m_results->outcomes.size())
        return;
    m_selectedOutcome = outcome;
    Q_EMIT selectionChanged();
}

void StudyDocument::edit(const QString& text, const std::function<void(Study&)>& change, const QString& mergeKey)
{
    Study edited = m_study;
    change(edited);
    if (edited.scenarios.empty())
        return;
    adoptScenarios(edited);
    for (Scenario& scenario : edited.scenarios)
        completeFigures(scenario);
    if (edited.project == m_study.project && editsProject())
        edited.project = std::make_shared<const Scenario>(m_project->sharedAfter(m_study.scenarios, edited.scenarios));
    Scenario shared = Project(edited).shared();
    completeFigures(shared);
    keepModesInStep(m_study.scenarios, m_project->shared(), shared, edited.scenarios);
    edited.project = std::make_shared<const Scenario>(std::move(shared));
    const std::size_t known = m_study.traces.size();
    for (std::size_t added = known; added < edited.traces.size(); ++added)
        addTrace(edited.traces[added]);
    if (edited.traces.size() > known)
        checkFiles();
    if (!sameContent(edited, m_study))
        m_undoStack->push(new Edit(*this, text, mergeKey, undoablePart(edited)));
    else if (edited.traces.size() > known)
        recompute();
}

void StudyDocument::setValue(std::size_t scenario, const std::string& key, const Value& value)
{
    edit(
        tr("Change %1").arg(QString::fromStdString(findSetting(key).setting->label)),
        [&](Study& study) {
            fedprint::setValue(study.scenarios.at(scenario), key, value);
            study.project = std::make_shared<const Scenario>(m_project->shared()); // It is not meant to follow.
        },
        QStringLiteral("%1/%2").arg(scenario).arg(QString::fromStdString(key)));
}

void StudyDocument::setEditsProject(bool project)
{
    if (std::exchange(m_editsProject, project) != project)
        Q_EMIT scopeChanged();
}

const Scenario& StudyDocument::editedScenario() const
{
    return editsProject() ? m_project->shared() : selectedScenario();
}

void StudyDocument::enter(const std::string& key, const Value& value)
{
    const Setting& setting = *findSetting(key).setting;
    const bool isModel = setting.lookup == Lookup::Model;
    const bool everywhere = editsProject();
    const std::shared_ptr<const Project> project =
        everywhere && m_lastEntry.first == key ? m_lastEntry.second : m_project;
    QStringList notices;
    const auto enterInto = [&](Scenario& scenario) {
        if (isModel)
            return switchModel(scenario, valueText(value));
        fedprint::setValue(scenario, key, value);
        return QString();
    };
    const auto change = [&](Study& study) {
        if (!everywhere) {
            notices << enterInto(study.scenarios[selected()]);
            return;
        }
        Scenario shared = m_project->shared();
        enterInto(shared);
        study.project = std::make_shared<const Scenario>(std::move(shared));
        for (Scenario& option : study.scenarios) {
            if (project->differs(option, key))
                project->setIfFollowed(option, key, value);
            else
                notices << enterInto(option);
        }
    };
    const QString scope = everywhere ? QStringLiteral("project") : QString::number(selected());
    edit(tr("Change %1").arg(QString::fromStdString(setting.label)), change,
         isModel ? QString() : scope + u'/' + QString::fromStdString(key));
    if (everywhere)
        m_lastEntry = {key, project};
    notices.removeAll(QString());
    notices.removeDuplicates();
    if (isModel)
        Q_EMIT modelChosen(notices.join(u' '));
}

void StudyDocument::editShared(const QString& text, const std::function<void(Scenario&)>& change,
                               const std::function<bool(const Scenario&)>& reaches, const QString& mergeKey)
{
    const auto changeEach = [&](Study& study) {
        for (Scenario& option : study.scenarios)
            if (option.id == selectedScenario().id || (editsProject() && (!reaches || reaches(option))))
                change(option);
    };
    edit(text, changeEach, mergeKey);
}

void StudyDocument::resetToProject(const std::string& key)
{
    edit(tr("Reset to the project"),
         [&](Study& study) { copySetting(m_project->shared(), study.scenarios[selected()], key); });
}

void StudyDocument::applyToAll(const std::string& key)
{
    edit(tr("Apply to all options"), [&](Study& study) {
        for (Scenario& option : study.scenarios)
            if (meansTheSameIn(editedScenario(), option, key))
                copySetting(editedScenario(), option, key);
    });
}

void StudyDocument::add(Scenario scenario)
{
    edit(tr("Add option"), [&scenario](Study& study) { addScenario(study, std::move(scenario)); });
    select(m_study.scenarios.size() - 1);
}

void StudyDocument::duplicate(std::size_t scenario)
{
    add(m_study.scenarios.at(scenario));
}

void StudyDocument::remove(std::size_t scenario)
{
    edit(tr("Remove option"), [scenario](Study& study) {
        study.scenarios.erase(study.scenarios.begin() + static_cast<std::ptrdiff_t>(scenario));
        if (study.baseline == scenario)
            study.baseline.reset();
        else if (study.baseline > scenario)
            --*study.baseline;
    });
}

void StudyDocument::setBaseline(std::optional<std::size_t> scenario)
{
    edit(tr("Set baseline"), [scenario](Study& study) { study.baseline = scenario; });
}

void StudyDocument::run(std::optional<std::size_t> scenario)
{
    if (m_recomputeTimer->isActive())
        recompute();
    std::vector<PlannedRun> planned = plannedRuns(*m_results, scenario);
    const auto retried = [&planned](const Failure& failure) {
        return std::ranges::find(planned, failure.request, &PlannedRun::request) != planned.end();
    };
    if (std::erase_if(m_study.failures, retried) > 0)
        recompute();
    m_runs->enqueue(std::move(planned));
    for (std::size_t index = 0; index < m_study.scenarios.size(); ++index)
        if (scenario.value_or(index) == index)
            m_runAfterCheck.insert(m_study.scenarios[index].id);
    checkFiles();
}

void StudyDocument::trainAgain(std::size_t scenario)
{
    m_runs->enqueue(plannedRuns(*m_results, scenario, true));
}

void StudyDocument::checkFiles()
{
    const Study traces{.traces = m_study.traces, .folder = m_study.folder};
    m_fileCheck->start([this, traces](const std::stop_token& stop) -> std::function<void()> {
        return [this, found = currentFileHashes(traces, stop)] {
            const std::set<ScenarioId> toRun = std::exchange(m_runAfterCheck, {});
            FileHashes hashes = found;
            hashes.insert(m_study.fileHashes.begin(), m_study.fileHashes.end());
            const FileHashes before = std::exchange(m_study.fileHashes, hashes);
            // Pricing again makes every view redraw, so it needs a file that changed or that differs from a trace.
            const auto isNews = [&](const auto& trace) {
                return std::ranges::any_of(fileHashesOf(*trace), [&](const auto& used) {
                    const auto now = hashes.find(used.first);
                    const auto earlier = before.find(used.first);
                    return now != hashes.end() &&
                           now->second != (earlier == before.end() ? used.second : earlier->second);
                });
            };
            if (hashes == before || std::ranges::none_of(m_study.traces, isNews))
                return;
            recompute();
            for (std::size_t index = 0; index < m_study.scenarios.size(); ++index)
                if (toRun.contains(m_study.scenarios[index].id))
                    m_runs->enqueue(plannedRuns(*m_results, index));
        };
    });
}

bool StudyDocument::isModified() const
{
    return m_hasUnsavedWork || !m_undoStack->isClean();
}

bool StudyDocument::changedOnDisk() const
{
    return QFileInfo::exists(m_path) && fileDigest(m_path) != m_savedDigest;
}

void StudyDocument::reset(Study study)
{
    replace(std::move(study), {}, {});
}

void StudyDocument::recover(Study study, const QString& path, const QByteArray& savedDigest)
{
    replace(std::move(study), path, savedDigest, true);
}

void StudyDocument::open(const QString& path)
{
    // Taken first, so that a write in between counts as someone else's change.
    const QByteArray digest = fileDigest(path);
    replace(loadStudy(path), isExample(path) ? QString() : QFileInfo(path).absoluteFilePath(), digest);
}

void StudyDocument::save(const QString& path)
{
    // A change that is already on disk has been put to the user; one that arrives during the save has not.
    const bool unchanged = QFileInfo(path).absoluteFilePath() == m_path && !changedOnDisk();
    const QByteArray bytes = studyToBytes(m_study, path);
    if (!unchanged)
        writeFile(path, bytes);
    else if (!writeFileIfUnchanged(path, bytes, m_savedDigest))
        throw InputError(tr("%1: someone else has just changed it.").arg(path).toStdString());
    if (!needsItsFolder(m_study, folderOf(path))) {
        m_study.folder = folderOf(path).toStdString();
        adoptScenarios(m_study);
        readProject();
        m_runs->setStudyFolder(m_study.folder);
        checkFiles();
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_savedDigest = digestOf(bytes);
    m_hasUnsavedWork = false;
    m_undoStack->setClean();
    Q_EMIT fileStateChanged();
}

void StudyDocument::replace(Study study, const QString& path, const QByteArray& savedDigest, bool unsaved)
{
    if (study.scenarios.empty())
        study = newStudy();
    if (!path.isEmpty() && !needsItsFolder(study, folderOf(path)))
        study.folder = folderOf(path).toStdString();
    adoptScenarios(study);
    for (Scenario& scenario : study.scenarios)
        completeFigures(scenario);
    // Pricing may run out of memory, so the open study is let go only after it.
    auto results = std::make_shared<const Results>(evaluate(study));
    m_runs->cancelAll();
    m_runs->setStudyFolder(study.folder);
    m_recomputeTimer->stop();
    m_study = std::move(study);
    m_results = std::move(results);
    readProject();
    m_editsProject = true;
    m_lastEntry = {};
    m_runAfterCheck.clear();
    checkFiles();
    m_selectedOutcome = openingOutcome(*m_results, m_study.baseline);
    m_lastPriced.clear();
    m_path = path;
    m_savedDigest = savedDigest;
    m_hasUnsavedWork = unsaved;
    m_undoStack->clear();
    Q_EMIT replaced();
    Q_EMIT changed();
    Q_EMIT selectionChanged();
    Q_EMIT fileStateChanged();
}

void StudyDocument::readProject()
{
    m_project = std::make_shared<const Project>(m_study);
    m_study.project = {m_project, &m_project->shared()};
}

void StudyDocument::restore(const Study& state)
{
    m_study.title = state.title;
    m_study.description = state.description;
    m_study.scenarios = state.scenarios;
    m_study.baseline = state.baseline;
    m_study.project = state.project;
    readProject();
    m_lastEntry = {};
    recompute();
    if (m_runs->isIdle())
        return;
    std::set<ScenarioId> remaining;
    for (const Scenario& scenario : m_study.scenarios)
        remaining.insert(scenario.id);
    m_runs->keepOnly(plannedRuns(*m_results, std::nullopt, true), remaining);
}

void StudyDocument::addTrace(const std::shared_ptr<const Trace>& trace)
{
    std::erase_if(m_study.traces, [&trace](const auto& old) {
        return old->request == trace->request && old->roundCount() <= trace->roundCount();
    });
    m_study.traces.push_back(trace);
    m_hasUnsavedWork = true;
    Q_EMIT fileStateChanged();
}

void StudyDocument::recompute()
{
    m_recomputeTimer->stop();
    std::shared_ptr<const Results> before =
        std::exchange(m_results, std::make_shared<const Results>(evaluate(m_study)));

    std::map<ScenarioId, std::size_t> places;
    for (const Scenario& scenario : m_study.scenarios)
        places.emplace(scenario.id, places.size());
    for (const Outcome& outcome : before->outcomes)
        if (outcome.grams && outcome.swept.empty())
            m_lastPriced.insert_or_assign(before->first(outcome).scenario.id, before->first(outcome));
    std::erase_if(m_lastPriced, [&places](const auto& entry) { return !places.contains(entry.first); });

    // The selection follows its scenario and its point of the sweep, as far as they still exist.
    const Outcome& wasSelected = before->outcomes[m_selectedOutcome];
    const auto kept = places.find(before->first(wasSelected).scenario.id);
    const std::size_t scenario =
        kept != places.end() ? kept->second : std::min(wasSelected.scenarioIndex, places.size() - 1);
    const auto points = std::ranges::equal_range(m_results->outcomes, scenario, {}, &Outcome::scenarioIndex);
    const auto point = std::ranges::find(points, wasSelected.swept, &Outcome::swept);
    const auto outcome =
        static_cast<std::size_t>((point == points.end() ? points.begin() : point) - m_results->outcomes.begin());
    const bool selectionMoved = outcome != m_selectedOutcome || kept == places.end();
    m_selectedOutcome = outcome;
    Q_EMIT changed();
    if (selectionMoved)
        Q_EMIT selectionChanged();

    // Freeing thousands of cases takes a third as long as pricing them, so another core does it.
    constexpr std::size_t slowToFree = 1000;
    if (before->cases.size() >= slowToFree)
        QThreadPool::globalInstance()->start([before = std::move(before)]() mutable { before.reset(); });
}

} // namespace fedprint
