#pragma once

#include "widgets/window/view.h"

#include <memory>
#include <optional>
#include <vector>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QToolButton;
class QVBoxLayout;

namespace fedprint
{

class ChartView;
struct Chart;
struct Trace;

/// A view of one chart under a row of controls that ends in Copy and Export.
class ChartPanel : public View
{
    Q_OBJECT

public:
    ChartPanel(StudyDocument& document, const QString& exportName, QWidget* parent = nullptr);

protected:
    ChartView& chartView() const { return *m_chart; }
    ChartView* mainChart() const override { return m_chart; }

    // A change in one of these refreshes the view.
    QComboBox* addChoice(const QString& objectName, const QString& accessibleName, const QStringList& items);
    QCheckBox* addSwitch(const QString& objectName, const QString& text);
    void addControl(QWidget* control);
    void addRow(QWidget* row);
    /// For a panel that shares a view: the controls go under the chart, and the buttons show only their icons.
    void makeCompact();

    /// Shows a chart whose ids are outcomes, with the selected one marked. While runs go on, its Run button is hidden.
    void showOutcomes(Chart chart);
    /// What the runs under way have learnt so far. The view is refreshed once, when that changes.
    std::vector<std::shared_ptr<const Trace>> followTraining();

    /// For a chart whose ids are outcomes: a click selects one.
    void selectOnClick();

private:
    ChartView* m_chart;
    QVBoxLayout* m_rows;
    QHBoxLayout* m_controls;
    std::vector<QToolButton*> m_buttons;
    std::optional<std::vector<std::shared_ptr<const Trace>>> m_followed;
    bool m_waitsForRuns = false;
    bool m_wasIdle = true; ///< Whether the run queue was idle when the chart was last set.
};

} // namespace fedprint
