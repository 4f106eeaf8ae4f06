#pragma once

#include "widgets/views/chart_panel.h"

namespace fedprint
{

struct Chart;

/// The trade-off as the document stands: its finding, ranges and stale results.
Chart liveTradeoffChart(StudyDocument& document, bool logarithmic, bool cost = false);

/// Quality against CO2e, or against cost.
class TradeoffView : public ChartPanel
{
    Q_OBJECT

public:
    explicit TradeoffView(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QCheckBox* m_logarithmic;
    QCheckBox* m_cost;
    bool m_scaleChosen = false; ///< Until the user chooses a scale, it follows the data.
};

} // namespace fedprint
