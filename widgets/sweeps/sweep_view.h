#pragma once

#include "models/charts/sweep_charts.h"
#include "widgets/views/chart_panel.h"

class QGridLayout;

namespace fedprint
{

struct FeatureHost;

/// The selected scenario's sweep. Each of its axes has a list that gives it a role or holds it at one value.
class SweepView : public ChartPanel
{
    Q_OBJECT

public:
    explicit SweepView(const FeatureHost& host, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void showAxes(const SweepGrid& grid, const SweepRoles& roles);
    void choose(std::size_t axis, int item);

    QComboBox* m_kind;
    QComboBox* m_measure;
    QGridLayout* m_axisGrid;
    std::vector<QComboBox*> m_axisChoices;
    QStringList m_shownItems; ///< The texts in m_axisChoices, which are rebuilt when these change.
    SweepOptions m_options;
};

} // namespace fedprint
