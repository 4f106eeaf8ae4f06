#pragma once

#include "models/datasets/own_data.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace fedprint
{

class LatestTask;
class ReadingView;
class StudyDocument;

/// Shows how a user's dataset is read, lets that be corrected, and gives it to the selected scenario.
class OwnDataDialog : public QDialog
{
    Q_OBJECT

public:
    /// Starts on the scenario's dataset, if that is a path.
    explicit OwnDataDialog(StudyDocument& document, QWidget* parent = nullptr);

    /// Reads another dataset, without the corrections of the last.
    void choose(const QString& path);

private:
    QLayout* createPathRow();
    void read();
    void showData(const Dataset& data);
    void showMessage(const QString& text, bool fault);
    void refreshChoices();
    void use();

    StudyDocument& m_document;
    Scenario m_settings; ///< Holds the dataset and the settings that say how to read it.
    std::optional<OwnData> m_found;
    QLineEdit* m_path;
    ReadingView* m_reading;
    QLabel* m_summary;
    QCheckBox* m_natural;
    QCheckBox* m_groups;
    QCheckBox* m_alone;
    QPushButton* m_use = nullptr;
    LatestTask* m_task;
};

} // namespace fedprint
