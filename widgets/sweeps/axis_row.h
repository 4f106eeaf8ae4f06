#pragma once

#include "simulation/scenario/scenario.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace fedprint
{

class Picker;

/// One axis in the sweep editor: a setting, its values, and a line of help that an error replaces.
class AxisRow : public QWidget
{
    Q_OBJECT

public:
    /// The scenario must outlive the row.
    AxisRow(const Scenario& scenario, const SweepAxis& axis, QWidget* parent = nullptr);

    std::string key() const;
    /// Absent, with the reason shown, while the values cannot be read.
    std::optional<SweepAxis> read();
    void showError(const QString& message);
    void focusValues();

Q_SIGNALS:
    void edited();
    void removeRequested();

private:
    void showSetting();

    const Scenario& m_scenario;
    QComboBox* m_setting;
    QLineEdit* m_values;
    Picker* m_picker = nullptr;
    QLabel* m_note;
};

} // namespace fedprint
