#pragma once

#include "models/base/latest_task.h"
#include "widgets/window/view.h"

class QComboBox;

namespace fedprint
{

class ChartView;
class OutcomePicker;
class TextGridView;

/// Pillars against one another, accuracy, CO2e or a swept setting: across the selected sweep, or else the study.
class TrustTradeOffPage : public View
{
    Q_OBJECT

public:
    explicit TrustTradeOffPage(StudyDocument& document, QWidget* parent = nullptr);

    std::optional<Table> table() const override { return m_table; }

protected:
    void refresh() override;
    ChartView* mainChart() const override { return m_chart; }

private:
    OutcomePicker* m_anchor;
    QComboBox* m_y;
    QComboBox* m_x;
    ChartView* m_chart;
    TextGridView* m_grid;
    std::optional<QString> m_chosenX;
    std::optional<QString> m_chosenY;
    std::optional<Table> m_table;
    LatestTask m_task;
};

} // namespace fedprint
