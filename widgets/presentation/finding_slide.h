#pragma once

#include "widgets/window/view.h"

class QLabel;

namespace fedprint
{

class LatestTask;

/// The selected outcome in one sentence, three figures and what would flip it.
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
    struct Card {
        QLabel* label;
        QLabel* value;
        QLabel* details;
    };

    QLabel* addLabel(const QString& name, double scale, bool muted = false);

    std::vector<std::pair<QLabel*, double>> m_scales;
    QLabel* m_question;
    QLabel* m_finding;
    std::vector<Card> m_cards;
    QLabel* m_advice;
    QLabel* m_footer;
    LatestTask* m_task;
};

} // namespace fedprint
