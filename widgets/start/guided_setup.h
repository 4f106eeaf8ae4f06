#pragma once

#include "models/carbon/setup_plan.h"

#include <QDialog>

#include <vector>

class QCheckBox;
class QGridLayout;
class QLabel;
class QListWidget;
class QStackedWidget;
class QTabBar;

namespace fedprint
{

class AnswerField;
class EstimateCard;
class SiteRows;

/// Describes a project in five steps, beside an estimate that follows every answer. It keeps its answers when it is
/// shown again.
class GuidedSetup : public QDialog
{
    Q_OBJECT

public:
    explicit GuidedSetup(QWidget* parent = nullptr);

    void showFirstStep();
    Study study() const { return studyOf(m_answers); }
    bool simulates() const { return m_answers.simulate; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Question {
        const char* key;
        QString label;
        QString help; ///< Empty for a picker, which describes its entry.
    };

    /// Returns the step's grid of fields.
    QGridLayout* addStep(const QString& tab, const QString& question, const QString& explanation,
                         QWidget* lead = nullptr);
    void addQuestions(QGridLayout* grid, const std::vector<Question>& questions);
    void addModelStep();
    void addSitesStep();
    void addCentreStep();
    void addScheduleStep();
    void addSimulationStep();
    AnswerField* field(const std::string& key) const;
    /// The questions, and the cells of the sites.
    std::vector<AnswerField*> fields() const;
    void chooseKind(int kind);
    /// The first field of a step that needs correcting; null if none does.
    AnswerField* wrongField(int step) const;
    void advance();
    void refresh();
    void refreshModelFields();
    void refreshSimulation();

    std::vector<ProjectKind> m_kinds = projectKinds(); ///< Each keeps its answers while another is chosen.
    std::size_t m_kind = 0;
    SetupAnswers m_answers = m_kinds.front().answers;
    bool m_sound = false; ///< The answers give a study.

    QTabBar* m_tabs;
    QStackedWidget* m_steps;
    EstimateCard* m_estimate;
    QPushButton* m_back;
    QPushButton* m_next;
    std::vector<AnswerField*> m_questions;
    QListWidget* m_kindList = nullptr;
    SiteRows* m_sites = nullptr;
    QCheckBox* m_simulate = nullptr;
    QLabel* m_simulationNote = nullptr;
    QGridLayout* m_simulationFields = nullptr;
};

} // namespace fedprint
