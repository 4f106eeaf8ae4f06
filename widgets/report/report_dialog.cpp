#include "widgets/report/report_dialog.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace fedprint
{

ReportDialog::ReportDialog(ReportSource source, QWidget* parent)
    : QFileDialog(parent, tr("Export Report"), {}, tr("PDF document (*.pdf)")), m_source(std::move(source))
{
    setOption(DontUseNativeDialog); // The desktop's own cannot take further fields.
    setAcceptMode(AcceptSave);
    setDefaultSuffix(QStringLiteral("pdf"));
    m_title = addField("reportTitle", tr("&Title:"), m_source.title.isEmpty() ? defaultReportTitle() : m_source.title);
    m_author = addField("reportAuthor", tr("&Author:"), m_source.author);
    m_date = addField("reportDate", tr("&Date:"), defaultReportDate());
    connect(this, &QDialog::accepted, this, [this] { QSettings().setValue("report/author", m_author->text()); });
}

QLineEdit* ReportDialog::addField(const QString& name, const QString& label, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    auto* caption = new QLabel(label);
    caption->setBuddy(field);
    auto* grid = qobject_cast<QGridLayout*>(layout());
    const int row = grid->rowCount();
    grid->addWidget(caption, row, 0);
    grid->addWidget(field, row, 1);
    return field;
}

ReportSource ReportDialog::source() const
{
    ReportSource typed = m_source;
    typed.title = m_title->text().trimmed();
    typed.author = m_author->text().trimmed();
    typed.date = m_date->text().trimmed();
    return typed;
}

QString ReportDialog::rememberedAuthor()
{
    return QSettings().value("report/author").toString();
}

} // namespace fedprint
