#pragma once

#include "simulation/scenario/figures.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace fedprint
{

class LatestTask;
class OwnEmissions;
class StudyDocument;

/// Measures this computer for the catalogue, and shows what simulations on it have emitted.
class MeasureDialog : public QDialog
{
    Q_OBJECT

public:
    MeasureDialog(StudyDocument& document, const OwnEmissions& emissions, QWidget* parent);

    void accept() override;

private:
    QLayout* createOwnUse();
    void showOwnUse();
    void start();
    void finish(const std::optional<HardwareFigures>& hardware, const QString& statement);

    StudyDocument& m_document;
    const OwnEmissions& m_emissions;
    LatestTask* m_task;
    QLabel* m_result;
    QLabel* m_ownUse;
    QLineEdit* m_name;
    QCheckBox* m_useForClients;
    QProgressBar* m_progress;
    QPushButton* m_start = nullptr;
    QPushButton* m_save = nullptr;
    std::optional<HardwareFigures> m_hardware;
};

} // namespace fedprint
