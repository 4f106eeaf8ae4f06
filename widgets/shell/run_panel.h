#pragma once

#include "widgets/window/view.h"

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace fedprint
{

/// What still needs training, and each run's progress, time left and Cancel.
class RunPanel : public View
{
    Q_OBJECT

public:
    explicit RunPanel(StudyDocument& document, QWidget* parent = nullptr);

    /// The line that is always shown, which serves as the status bar.
    QBoxLayout* statusLine() const { return m_status; }

protected:
    void refresh() override;

private:
    struct Row {
        QLabel* label;
        QProgressBar* progress;
        QLabel* state;
        QPushButton* cancel;
        int id = 0;
    };

    void refreshSummary();
    void refreshRows();

    QBoxLayout* m_status;
    QLabel* m_summary;
    QPushButton* m_run;
    QPushButton* m_cancelAll;
    std::vector<Row> m_rows;
    std::weak_ptr<const void> m_plannedFor;
    std::size_t m_needed = 0;
    std::optional<double> m_neededSeconds;
};

} // namespace fedprint
