#pragma once

#include "widgets/window/view.h"

class QLabel;

namespace fedprint
{

class LatestTask;
class OptionTableView;

/// The overview in large type, with what would flip its verdict.
class FindingSlide : public View
{
    Q_OBJECT

public:
    explicit FindingSlide(StudyDocument& document, QWidget* parent = nullptr);

    /// The height of its ordinary text, in pixels.
    void setTextHeight(double height);

protected:
    void refresh() override;

private:
    QLabel* addLabel(const QString& name, double scale, bool muted = false);

    std::vector<std::pair<QLabel*, double>> m_scales;
    QLabel* m_question;
    QLabel* m_finding;
    QLabel* m_recommendation;
    OptionTableView* m_options;
    ChartView* m_tradeoff;
    ChartView* m_radar;
    QLabel* m_advice;
    QLabel* m_footer;
    LatestTask* m_task;
    bool m_logarithmic = false;
};

} // namespace fedprint
