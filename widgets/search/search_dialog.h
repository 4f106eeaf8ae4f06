#pragma once

#include "simulation/analysis/search.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTableView;

namespace fedprint
{

class StudyDocument;
class TableModel;
struct FeatureHost;

/// Searches from the selected scenario in the background, and offers the winner as a new one.
class SearchDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SearchDialog(StudyDocument& document, QWidget* parent = nullptr);
    ~SearchDialog() override;

    /// Closing it stops the search. What was trained stays in the cache.
    void reject() override;

private:
    QWidget* createForm();
    void followSelection();
    /// Fits the target's field to the selected scenario's metric, unless it does already.
    void offerTarget();
    void start();
    void stop();
    void showSearch(Search search);
    void showFailure(const QString& message);
    void setRunning(bool running);
    void addWinner();

    StudyDocument& m_document;
    std::optional<Search> m_search;
    std::optional<TrainingSpec> m_offeredFor; ///< The settings that the form's suggestions were made for.
    const Metric* m_metric = nullptr;         ///< The target's.
    bool m_running = false;
    int m_job = 0; ///< Its id in the run queue.

    QLabel* m_subject;
    QWidget* m_form = nullptr;
    QLabel* m_targetLabel = nullptr;
    QDoubleSpinBox* m_target = nullptr;
    QSpinBox* m_rounds = nullptr;
    QLineEdit* m_cohorts = nullptr;
    QLineEdit* m_epochs = nullptr;
    std::vector<QCheckBox*> m_strategies; ///< In the order of Strategy.
    TableModel* m_model;
    QTableView* m_table;
    QProgressBar* m_progress;
    QLabel* m_finding;
    QLabel* m_cost;
    QPushButton* m_start;
    QPushButton* m_export;
    QPushButton* m_add;
};

void addSearchAction(const FeatureHost& host);

} // namespace fedprint
