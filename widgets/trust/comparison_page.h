#pragma once

#include "widgets/window/view.h"

class QLabel;

namespace fedprint
{

class ChartView;
class OutcomePicker;
class TextGridView;

/// Two proposals side by side: who wins and why, and how far the weights must move to change that.
class ComparisonPage : public View
{
    Q_OBJECT

public:
    explicit ComparisonPage(StudyDocument& document, QWidget* parent = nullptr);

    std::optional<Table> table() const override { return m_table; }

protected:
    void refresh() override;
    ChartView* mainChart() const override { return m_chart; }

private:
    OutcomePicker* m_first;
    OutcomePicker* m_second;
    QLabel* m_verdict;
    QLabel* m_findings;
    QLabel* m_warnings;
    TextGridView* m_grid;
    ChartView* m_chart;
    QLabel* m_key;
    std::optional<Table> m_table;
};

} // namespace fedprint
