#pragma once

#include "widgets/window/view.h"

class QComboBox;
class QLabel;
class QMenu;
class QTreeWidget;

namespace fedprint
{

class ChartView;
struct Result;

/// A chart of the footprint's terms by scenario or by site, above the selected scenario's calculation.
class FootprintView : public View
{
    Q_OBJECT

public:
    explicit FootprintView(StudyDocument& document, QWidget* parent = nullptr);

    /// The selected case's ledger.
    std::optional<Table> table() const override;

protected:
    void refresh() override;
    ChartView* mainChart() const override { return m_chart; }
    void resizeEvent(QResizeEvent* event) override;

private:
    const Result& selectedResult() const;
    bool bySite() const;
    QMenu* createExportMenu();
    void refreshWorking();
    void openWorking(int id, int term);

    QComboBox* m_breakdown;
    ChartView* m_chart;
    QLabel* m_summary;
    QTreeWidget* m_working;
};

} // namespace fedprint
