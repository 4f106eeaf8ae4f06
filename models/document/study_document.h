#pragma once

#include "simulation/analysis/results.h"

#include <QObject>
#include <QString>

#include <functional>
#include <set>

class QTimer;
class QUndoStack;

namespace fedprint
{

class LatestTask;
class Project;
class RunQueue;
class StudyRanges;

/// The open study: its undoable edits, its results, its runs and the one selection that all views share.
/// There is always at least one scenario, and one is selected.
class StudyDocument : public QObject
{
    Q_OBJECT

public:
    /// Starts with one default scenario.
    explicit StudyDocument(QObject* parent = nullptr);

    const Study& study() const { return m_study; }
    const Results& results() const { return *m_results; }
    /// The same, for another thread to keep.
    std::shared_ptr<const Results> sharedResults() const { return m_results; }
    /// What a scenario last came to, while an edit has left it without a result; else null.
    const Result* staleResult(std::size_t scenario) const;

    /// The likely ranges of the results. None are worked out until this is first called.
    StudyRanges& ranges();

    std::size_t selected() const { return m_results->outcomes[m_selectedOutcome].scenarioIndex; }
    const Scenario& selectedScenario() const { return m_study.scenarios[selected()]; }
    /// An index into results().outcomes: one point of the selected scenario's sweep.
    std::size_t selectedOutcome() const { return m_selectedOutcome; }
    void select(std::size_t scenario);
    void selectOutcome(std::size_t outcome);

    /// An undoable change to scenarios, baseline, title or description; it may also add traces. Catalogue figures are
    /// looked up afterwards. While the project is edited, it follows a change to all the options that shared a value,
    /// and the other modes are planned again. If `change` throws, nothing changes. Successive edits with one `mergeKey`
    /// undo as one.
    void edit(const QString& text, const std::function<void(Study&)>& change, const QString& mergeKey = {});
    /// Changes that option alone. Throws InputError for a bad value.
    void setValue(std::size_t scenario, const std::string& key, const Value& value);

    /// What the options share. It is replaced by every edit.
    const Project& project() const { return *m_project; }
    /// Whether the editors change the project, as they do at first, or the selected option alone.
    bool editsProject() const { return m_editsProject || m_study.scenarios.size() == 1; }
    void setEditsProject(bool project);
    /// What the editors show: the project's values or the selected option's.
    const Scenario& editedScenario() const;
    /// Sets a value of editedScenario(). In the project, it reaches every option that has none of its own. A model
    /// that cannot be trained turns a simulation into an estimate. Throws InputError.
    void enter(const std::string& key, const Value& value);
    /// Changes the selected option and, while the project is edited, every other that `reaches` accepts.
    void editShared(const QString& text, const std::function<void(Scenario&)>& change,
                    const std::function<bool(const Scenario&)>& reaches = {}, const QString& mergeKey = {});
    /// Gives the selected option the project's value again. Takes a key of Project::differences().
    void resetToProject(const std::string& key);
    /// Gives every option the value that editedScenario() has.
    void applyToAll(const std::string& key);

    /// Adds and selects it.
    void add(Scenario scenario);
    void duplicate(std::size_t scenario);
    /// The last scenario stays.
    void remove(std::size_t scenario);
    void setBaseline(std::optional<std::size_t> scenario);
    QUndoStack& undoStack() { return *m_undoStack; }

    RunQueue& runs() const { return *m_runs; }
    /// Queues the training that one scenario, or every one, still needs.
    void run(std::optional<std::size_t> scenario = std::nullopt);
    /// Trains a scenario from the start, without the cache. Its results stay until new ones replace them.
    void trainAgain(std::size_t scenario);
    /// Looks in the background for datasets and weights that have changed since they were trained on. Opening and
    /// running do so by themselves.
    void checkFiles();

    /// Empty until the study has a file of its own.
    QString path() const { return m_path; }
    bool isModified() const;
    /// Whether someone else has written the file since it was opened or saved here.
    bool changedOnDisk() const;
    /// fileDigest() of the file as it was then.
    QByteArray savedDigest() const { return m_savedDigest; }
    void reset(Study study);
    /// Takes up unsaved work on the file at `path`, which had `savedDigest` when that work began.
    void recover(Study study, const QString& path, const QByteArray& savedDigest);
    /// Both throw InputError and then change nothing.
    void open(const QString& path);
    void save(const QString& path);

Q_SIGNALS:
    /// The study or its results changed. Indices into the old ones are void.
    void changed();
    void selectionChanged();
    /// setEditsProject() switched between the project and the option.
    void scopeChanged();
    /// An edit was undone or redone.
    void historyMoved();
    /// Another study took this one's place; comes before changed().
    void replaced();
    /// `notice` says why the scenario became an estimate; it is empty if that did not happen.
    void modelChosen(const QString& notice);
    /// path() or isModified() changed.
    void fileStateChanged();

private:
    class Edit;

    void replace(Study study, const QString& path, const QByteArray& savedDigest, bool unsaved = false);
    void readProject();
    void restore(const Study& state);
    void addTrace(const std::shared_ptr<const Trace>& trace);
    void recompute();

    Study m_study;
    std::shared_ptr<const Results> m_results;
    std::shared_ptr<const Project> m_project;
    bool m_editsProject = true;
    /// The key entered last and the project before that, so that a slider does not collect the options whose own
    /// values it passes.
    std::pair<std::string, std::shared_ptr<const Project>> m_lastEntry;
    std::map<ScenarioId, Result> m_lastPriced;
    std::size_t m_selectedOutcome = 0;
    QUndoStack* m_undoStack;
    RunQueue* m_runs;
    StudyRanges* m_ranges = nullptr;
    QTimer* m_recomputeTimer;
    LatestTask* m_fileCheck;
    std::set<ScenarioId> m_runAfterCheck; ///< Asked to run while a changed file may not have been noticed yet.
    QString m_path;
    QByteArray m_savedDigest;
    bool m_hasUnsavedWork = false; ///< Beyond what undo knows of: new traces, or recovered edits.
};

} // namespace fedprint
