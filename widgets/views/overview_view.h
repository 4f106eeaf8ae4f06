#pragma once

#include "widgets/window/view.h"

class QLabel;

namespace fedprint
{

class LatestTask;
class OptionTableView;
class TradeoffView;

/// The whole answer on one screen: the recommendation, a row for each option, and the trade-off beside the radar.
class OverviewView : public View
{
    Q_OBJECT

public:
    explicit OverviewView(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void refresh() override;
    ChartView* mainChart() const override;

private:
    QLabel* m_recommendation;
    OptionTableView* m_options;
    TradeoffView* m_tradeoff;
    ChartView* m_radar;
    QLabel* m_footer;
    LatestTask* m_task;
};

} // namespace fedprint
