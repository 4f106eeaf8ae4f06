#pragma once

#include "models/charts/chart_data.h"
#include "widgets/charts/chart_export.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace fedprint
{

/// Previews a chart as it will be exported, and saves it in the size and format chosen.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `name` is the file name to suggest, without a suffix.
    ExportDialog(Chart chart, QString name, QWidget* parent = nullptr);

    /// The size and width of the last export.
    static ExportOptions rememberedOptions();

private:
    ExportOptions options() const;
    void showPreview();
    void chooseFile();
    void saveAs(const QString& path);

    Chart m_chart;
    QString m_name;
    QLabel* m_preview;
    QComboBox* m_size;
    QComboBox* m_format;
    QSpinBox* m_width;
    QLabel* m_error;
};

} // namespace fedprint
