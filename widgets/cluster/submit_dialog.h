#pragma once

#include <QDialog>
#include <QHash>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace fedprint
{

class ClusterMonitor;
class StudyDocument;

/// Asks what a job needs, and stays open with the reason if Slurm refuses it. The answers are kept for next time.
class SubmitDialog : public QDialog
{
    Q_OBJECT

public:
    SubmitDialog(const StudyDocument& document, ClusterMonitor& monitor, QWidget* parent);

private:
    void addFields();
    void addText(const char* name, const QString& label, const QString& hint);
    void addNumber(const char* name, const QString& label, const QString& whenZero, int most);
    void send();
    void showProblem(const QString& problem);

    ClusterMonitor& m_monitor;
    QFormLayout* m_form;
    // The fields, by the name under which their answers are stored.
    QHash<QString, QLineEdit*> m_texts;
    QHash<QString, QSpinBox*> m_numbers;
    QCheckBox* m_gpu;
    QLabel* m_problem;
    QPushButton* m_send = nullptr;
};

} // namespace fedprint
