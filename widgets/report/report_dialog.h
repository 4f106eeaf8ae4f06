#pragma once

#include "models/report/report.h"

#include <QFileDialog>

class QLineEdit;

namespace fedprint
{

/// Asks where to save a report and, in the same step, for its title, author and date.
class ReportDialog : public QFileDialog
{
    Q_OBJECT

public:
    ReportDialog(ReportSource source, QWidget* parent = nullptr);

    /// The source with what was typed.
    ReportSource source() const;
    /// The last report's.
    static QString rememberedAuthor();

private:
    QLineEdit* addField(const QString& name, const QString& label, const QString& text);

    ReportSource m_source;
    QLineEdit* m_title = nullptr;
    QLineEdit* m_author = nullptr;
    QLineEdit* m_date = nullptr;
};

} // namespace fedprint
