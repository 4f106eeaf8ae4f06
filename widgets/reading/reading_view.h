#pragma once

#include "simulation/base/file_reading.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace fedprint
{

/// Shows how a dataset or an imported file was read, with its guesses marked, and lets each fact, role and unit be
/// changed. Its owner reads the file again with the correction, and shows the new reading.
class ReadingView : public QWidget
{
    Q_OBJECT

public:
    explicit ReadingView(QWidget* parent = nullptr);

    void setReading(FileReading reading);
    bool isEmpty() const;
    int guesses() const;

Q_SIGNALS:
    void factChosen(const std::string& key, const std::string& value);
    void columnChosen(const fedprint::ColumnCorrection& correction);

private:
    void showFact(int row, const FactReading& fact);
    void showColumn(int row, std::size_t index);
    void showTexts(int row, const std::string& name, const std::string& examples, Certainty certainty,
                   const std::string& reason);

    FileReading m_reading;
    QTableWidget* m_table;
    QLabel* m_leftOut;
    QWidgetList m_choices; ///< The lists in the table.
};

} // namespace fedprint
