#pragma once

#include "widgets/window/view.h"

class QLabel;

namespace fedprint
{

/// The selected scenario against the baseline in one sentence, with what qualifies it beneath.
class FindingBar : public View
{
    Q_OBJECT

public:
    explicit FindingBar(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitText();

    QLabel* m_sentence;
    QLabel* m_notes;
    QLabel* m_obstacles;
    QLabel* m_more;
    bool m_unfolded = false;
    QStringList m_noteTexts;
};

} // namespace fedprint
