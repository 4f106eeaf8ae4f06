#pragma once

#include "models/base/latest_task.h"
#include "models/carbon/advice.h"
#include "widgets/window/view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace fedprint
{

class ChartView;

/// How sure the finding is, what would flip it, which inputs matter and what would save most.
class DecideView : public View
{
    Q_OBJECT

public:
    explicit DecideView(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void refresh() override;
    ChartView* mainChart() const override { return m_chart; }

private:
    void showAdvice();
    void showBreakEvens();
    void showChart();
    void showSaving();
    /// The marked saving, or null if there is none.
    const Saving* markedSaving() const;
    void trySaving();
    void simulateSaving();

    QLabel* m_confidence;
    QWidget* m_cards;
    QCheckBox* m_allFlips;
    QLabel* m_flips;
    QLabel* m_holds;
    QComboBox* m_question;
    QPushButton* m_try;
    QPushButton* m_simulate;
    ChartView* m_chart;
    QLabel* m_savingText;
    std::shared_ptr<const Results> m_results; ///< What the advice was worked out from.
    Advice m_advice;
    int m_saving = 0;
    LatestTask m_task;
};

} // namespace fedprint
