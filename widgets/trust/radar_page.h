#pragma once

#include "widgets/window/view.h"

#include <array>

class QLabel;
class QTabWidget;
class QTreeView;

namespace fedprint
{

class ChartView;
class OutcomePicker;
class PillarList;
class TrustDetailPanel;
class TrustTreeModel;

/// The radar of up to three outcomes, beside the pillars in plain words or the table that opens them into metrics.
class RadarPage : public View
{
    Q_OBJECT

public:
    explicit RadarPage(StudyDocument& document, QWidget* parent = nullptr);

    std::optional<Table> table() const override;

protected:
    void refresh() override;
    ChartView* mainChart() const override { return m_chart; }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openPillar(int spoke);
    void explainCurrent();
    void fitColumns();

    std::array<OutcomePicker*, 3> m_pickers;
    ChartView* m_chart;
    TrustTreeModel* m_model;
    QTreeView* m_tree;
    QLabel* m_notes;
    TrustDetailPanel* m_details;
    PillarList* m_pillars;
    QTabWidget* m_side;
};

} // namespace fedprint
