#pragma once

#include "models/charts/chart_data.h"
#include "widgets/window/view.h"

#include <QElapsedTimer>

class QStackedWidget;
class QTabBar;

namespace fedprint
{

class ChartView;
class FindingSlide;
class WhatIfPanel;
struct FeatureHost;
struct Results;

/// A window of four slides in large type: the finding, the trade-off, the footprint and trust. They stay live.
class Presentation : public View
{
    Q_OBJECT

public:
    explicit Presentation(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void refresh() override;
    /// Asks whether the study keeps the what-ifs.
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void noteEdit();
    void turn(int slides);
    void stepScenario(int step);
    Chart chartFor(int slide);
    QString changeText() const;

    QTabBar* m_tabs;
    QStackedWidget* m_slides;
    FindingSlide* m_finding;
    ChartView* m_chart;
    WhatIfPanel* m_whatIf;
    QAction* m_showWhatIf = nullptr;
    bool m_logarithmic = false;
    std::shared_ptr<const Results> m_shown;
    std::shared_ptr<const Results> m_before; ///< Before the latest burst of edits, such as one drag of a slider.
    QElapsedTimer m_sinceEdit;
    bool m_editedByDrag = false;
    bool m_studyReplaced = false;
};

void addPresentationActions(const FeatureHost& host);

} // namespace fedprint
