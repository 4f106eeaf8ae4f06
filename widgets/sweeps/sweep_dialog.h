#pragma once

#include "simulation/scenario/scenario.h"

#include <QDialog>

class QLabel;
class QSpinBox;
class QVBoxLayout;

namespace fedprint
{

class AxisRow;
class LatestTask;
class StudyDocument;
struct FeatureHost;
struct PlannedRun;
struct Results;

/// Edits the selected scenario's sweep, and says what running it would take.
class SweepDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SweepDialog(StudyDocument& document, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The dialog was accepted with at least one setting to sweep.
    void sweepApplied();

private:
    void addAxis(const SweepAxis& axis);
    void addUnusedAxis();
    /// The scenario with the sweep as typed; absent while any row is at fault.
    std::optional<Scenario> edited();
    void review();
    void showPlan(const Results& results, const std::vector<PlannedRun>& planned);
    void apply(bool run);

    StudyDocument& m_document;
    std::size_t m_index;
    Scenario m_scenario;
    std::vector<AxisRow*> m_rows;
    QVBoxLayout* m_rowLayout;
    QSpinBox* m_repeats;
    QLabel* m_summary;
    QLabel* m_warning;
    QPushButton* m_run = nullptr;
    QPushButton* m_apply = nullptr;
    LatestTask* m_task;
};

void addSweepActions(FeatureHost& host);

} // namespace fedprint
