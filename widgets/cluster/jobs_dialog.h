#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace fedprint
{

class ClusterMonitor;
class FileActions;
class TextList;
struct WatchedJob;

/// The user's cluster jobs and the tasks of one, with what can be done about them.
class JobsDialog : public QDialog
{
    Q_OBJECT

public:
    /// `files` opens a job's study in the main window.
    JobsDialog(ClusterMonitor& monitor, FileActions& files, QWidget* parent);

private:
    QPushButton* button(const QString& text, const std::function<void()>& act);
    const WatchedJob* current() const;
    void showJobs();
    void showTasks();
    void showLog();
    void openStudy();
    void cancelJob();

    ClusterMonitor& m_monitor;
    FileActions& m_files;
    TextList* m_jobs;
    TextList* m_tasks;
    QLabel* m_note;
    QLineEdit* m_options;
    QPushButton* m_log;
    QPushButton* m_resubmit;
    QPushButton* m_open;
    QPushButton* m_cancel;
    QPushButton* m_forget;
};

} // namespace fedprint
