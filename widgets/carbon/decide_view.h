#pragma once

#include "models/base/latest_task.h"
#include "models/carbon/advice.h"
#include "widgets/window/view.h"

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
    void trySaving();

    QLabel* m_confidence;
    QLabel* m_flipsHeading;
    QLabel* m_flips;
    QLabel* m_holds;
    QComboBox* m_question;
    QPushButton* m_try;
    ChartView* m_chart;
    std::shared_ptr<const Results> m_results; ///< What the advice was worked out from.
    Advice m_advice;
    int m_saving = 0;
    LatestTask m_task;
};

} // namespace fedprint
