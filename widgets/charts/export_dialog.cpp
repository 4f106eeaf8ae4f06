#include "widgets/charts/export_dialog.h"

#include "simulation/base/error.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace fedprint
{
namespace
{

constexpr QSize previewRoom(640, 360);
const QString sizeKey = QStringLiteral("export/size");
const QString widthKey = QStringLiteral("export/width");
const QString formatKey = QStringLiteral("export/format");
const QString folderKey = QStringLiteral("export/folder");

} // namespace

ExportDialog::ExportDialog(Chart chart, QString name, QWidget* parent)
    : QDialog(parent), m_chart(std::move(chart)), m_name(std::move(name)), m_preview(new QLabel), m_size(new QComboBox),
      m_format(new QComboBox), m_width(new QSpinBox), m_error(plainLabel({}, Tone::Error))
{
    setWindowTitle(tr("Export Chart"));
    m_preview->setFixedSize(previewRoom);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    m_size->setObjectName(QStringLiteral("size"));
    m_size->addItems({tr("Slide (16:9)"), tr("Paper, one column"), tr("Paper, full width")});
    m_format->setObjectName(QStringLiteral("format"));
    m_format->addItem(tr("PNG image"), QStringLiteral("png"));
    m_format->addItem(tr("SVG drawing"), QStringLiteral("svg"));
    m_format->addItem(tr("PDF document"), QStringLiteral("pdf"));
    m_format->addItem(tr("CSV table of its data"), QStringLiteral("csv"));
    m_width->setRange(leastPixelWidth, mostPixelWidth);
    m_width->setSingleStep(100);
    m_width->setSuffix(tr(" pixels"));
    m_error->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    setPrimary(save);

    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(m_preview, 0, 0, 1, 3);
    int column = 0;
    for (const auto& [text, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("&Format"), m_format}, {tr("Si&ze"), m_size}, {tr("&Width"), m_width}}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        layout->addWidget(label, 1, column);
        layout->addWidget(field, 2, column++);
    }
    layout->addWidget(m_error, 3, 0, 1, 3);
    layout->addWidget(buttons, 4, 0, 1, 3);
    save->setDefault(true);

    const ExportOptions remembered = rememberedOptions();
    m_size->setCurrentIndex(static_cast<int>(remembered.size));
    m_width->setValue(remembered.pixelWidth);
    connect(m_size, &QComboBox::currentIndexChanged, this, [this] {
        m_width->setValue(defaultPixelWidth(options().size));
        showPreview();
    });
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        m_width->setEnabled(m_format->currentData() == QStringLiteral("png"));
        m_size->setEnabled(m_format->currentData() != QStringLiteral("csv"));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_format->setCurrentIndex(std::max(0, m_format->findData(QSettings().value(formatKey))));
    showPreview();
}

ExportOptions ExportDialog::rememberedOptions()
{
    const QSettings settings;
    const auto size =
        static_cast<ExportSize>(std::clamp(settings.value(sizeKey).toInt(), 0, static_cast<int>(ExportSize::Page)));
    return {size,
            std::clamp(settings.value(widthKey, defaultPixelWidth(size)).toInt(), leastPixelWidth, mostPixelWidth)};
}

ExportOptions ExportDialog::options() const
{
    return {static_cast<ExportSize>(m_size->currentIndex()), m_width->value()};
}

void ExportDialog::showPreview()
{
    const QImage image = chartImage(m_chart, {options().size, 2 * previewRoom.width()});
    QPixmap preview = QPixmap::fromImage(
        image.scaled(previewRoom * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    preview.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(preview);
}

void ExportDialog::chooseFile()
{
    const QString suffix = m_format->currentData().toString();
    auto* dialog = new QFileDialog(this, windowTitle(), QSettings().value(folderKey).toString(),
                                   QStringLiteral("%1 (*.%2)").arg(m_format->currentText(), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(m_name + u'.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, &ExportDialog::saveAs);
    dialog->open();
}

void ExportDialog::saveAs(const QString& path)
{
    try {
        exportChart(m_chart, path, options());
    } catch (const InputError& error) {
        m_error->setText(QString::fromUtf8(error.what()));
        m_error->show();
        return;
    }
    QSettings settings;
    settings.setValue(sizeKey, m_size->currentIndex());
    settings.setValue(widthKey, m_width->value());
    settings.setValue(formatKey, m_format->currentData());
    settings.setValue(folderKey, QFileInfo(path).absolutePath());
    accept();
}

} // namespace fedprint
