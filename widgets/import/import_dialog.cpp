#include "widgets/import/import_dialog.h"

#include "models/base/format.h"
#include "models/base/latest_task.h"
#include "models/import/import_summary.h"
#include "simulation/base/error.h"
#include "widgets/import/import_page.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace fedprint
{

ImportDialog::ImportDialog(StudyDocument& document, Reader reader, QWidget* parent)
    : QDialog(parent), m_document(document), m_reader(std::move(reader)), m_task(new LatestTask(this)),
      m_summary(plainLabel({})), m_warnings(plainLabel({}, Tone::Warning)), m_preview(plainLabel({})),
      m_kind(new QComboBox), m_accuracy(new QComboBox), m_offset(new QDoubleSpinBox), m_body(new QVBoxLayout)
{
    setWindowTitle(tr("Import"));
    setHeading(m_summary);
    m_summary->setObjectName("summary");
    m_warnings->setObjectName("warnings");
    m_preview->setObjectName("preview");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("accept");
    setPrimary(m_import);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* bottom = new QHBoxLayout;
    bottom->addLayout(createOptions());
    bottom->addWidget(buttons, 1);
    m_body->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_warnings);
    layout->addLayout(m_body, 1);
    layout->addWidget(m_preview);
    layout->addLayout(bottom);
    resize(920, 620);
    read();
}

QLayout* ImportDialog::createOptions()
{
    m_kind->setObjectName("kind");
    m_kind->addItems({tr("Detected"), tr("Learning curve"), tr("CodeCarbon"), tr("Site list"), tr("Hourly intensity")});
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        m_options.kind = index == 0 ? std::nullopt : std::optional(static_cast<ImportKind>(index - 1));
        read();
    });
    m_accuracy->setObjectName("accuracy");
    m_accuracy->setEditable(true);
    m_accuracy->setMinimumContentsLength(14);
    m_accuracy->lineEdit()->setPlaceholderText(tr("None of them"));
    const auto chooseAccuracy = [this] {
        const std::string chosen = m_accuracy->currentText().trimmed().toStdString();
        if (std::exchange(m_options.accuracyMetric, chosen) != chosen)
            read();
    };
    connect(m_accuracy, &QComboBox::activated, this, chooseAccuracy);
    connect(m_accuracy->lineEdit(), &QLineEdit::editingFinished, this, chooseAccuracy);
    m_offset->setObjectName("utcOffset");
    m_offset->setRange(-12, 14);
    m_offset->setKeyboardTracking(false);
    connect(m_offset, &QDoubleSpinBox::valueChanged, this, [this](double hours) {
        m_options.utcOffsetHours = hours;
        read();
    });

    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, QWidget* control) {
        auto* label = new QLabel(text, this);
        label->setBuddy(control);
        row->addWidget(label);
        row->addWidget(control);
        return label;
    };
    add(tr("&Read as"), m_kind);
    m_accuracyLabel = add(tr("The metric that is &accuracy"), m_accuracy);
    m_offsetLabel = add(tr("Hours a&head of UTC"), m_offset);
    for (QWidget* optional : std::initializer_list<QWidget*>{m_accuracyLabel, m_accuracy, m_offsetLabel, m_offset})
        optional->hide();
    return row;
}

void ImportDialog::read()
{
    setPage(nullptr);
    m_summary->setText(tr("Reading…"));
    m_warnings->hide();
    showPreview({}, false);
    m_task->start([this, reader = m_reader, options = m_options](const std::stop_token&) -> std::function<void()> {
        try {
            return [this, imported = std::make_shared<const Imported>(reader(options))] { showImported(imported); };
        } catch (const std::exception& error) {
            const auto* input = dynamic_cast<const InputError*>(&error);
            const bool asks = input != nullptr && input->key() == "accuracy";
            return [this, message = QString::fromUtf8(error.what()), asks] { showFailure(message, asks); };
        }
    });
}

void ImportDialog::showImported(const std::shared_ptr<const Imported>& imported)
{
    constexpr std::size_t mostWarnings = 4;
    m_summary->setText(summaryOf(*imported));
    QStringList warnings;
    for (const std::string& warning : imported->warnings)
        warnings << QString::fromStdString(warning);
    m_warnings->setText(warnings.mid(0, mostWarnings).join('\n') +
                        (warnings.size() > qsizetype{mostWarnings} ? " …" : ""));
    m_warnings->setToolTip(plainToolTip(warnings.join('\n')));
    m_warnings->setVisible(!warnings.isEmpty());

    const bool lacksAccuracy = !imported->curves.empty() && imported->curves.front().kind != CurveKind::Accuracy;
    if (m_accuracy->count() == 0 && m_options.accuracyMetric.empty()) {
        for (const std::string& metric : imported->otherMetrics)
            m_accuracy->addItem(QString::fromStdString(metric));
        m_accuracy->setCurrentIndex(-1);
    }
    m_accuracy->setVisible((lacksAccuracy && m_accuracy->count() > 0) || !m_options.accuracyMetric.empty());
    m_accuracyLabel->setVisible(!m_accuracy->isHidden());
    m_offset->setVisible(imported->zonelessTimes);
    m_offsetLabel->setVisible(imported->zonelessTimes);

    constexpr std::array pages{curvePage, calibrationPage, sitesPage, hourlyPage};
    setPage(pages[static_cast<std::size_t>(imported->kind)](m_document, imported));
    refreshPreview();
}

void ImportDialog::showFailure(const QString& message, bool asksForAccuracy)
{
    m_summary->setText(tr("This cannot be imported. The study has not changed."));
    m_warnings->setText(message);
    m_warnings->setToolTip({});
    m_warnings->show();
    if (asksForAccuracy) {
        m_accuracyLabel->show();
        m_accuracy->show();
    }
}

void ImportDialog::setPage(ImportPage* page)
{
    delete std::exchange(m_page, page);
    if (page == nullptr)
        return;
    m_body->insertWidget(0, page, 1);
    connect(page, &ImportPage::choicesChanged, this, &ImportDialog::refreshPreview);
}

void ImportDialog::refreshPreview()
{
    try {
        if (m_page != nullptr)
            showPreview(m_page->preview(), true);
    } catch (const std::exception& error) {
        showPreview(QString::fromUtf8(error.what()), false);
    }
}

void ImportDialog::showPreview(const QString& text, bool possible)
{
    m_preview->setText(text);
    setTone(m_preview, possible ? Tone::Normal : Tone::Error);
    m_import->setEnabled(possible);
}

void ImportDialog::accept()
{
    m_import->setFocus(); // Commits the field that is being typed in.
    try {
        if (m_page == nullptr || !m_import->isEnabled())
            return;
        m_page->apply();
        QDialog::accept();
    } catch (const std::exception& error) {
        showPreview(QString::fromUtf8(error.what()), false);
        m_import->setEnabled(true);
    }
}

void ImportDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter in a field commits it; the user will want to see the effect before importing.
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const QWidget* focus = focusWidget();
    if (!enter || focus == nullptr ||
        !(focus->inherits("QLineEdit") || focus->inherits("QAbstractSpinBox") || focus->inherits("QAbstractItemView") ||
          focus == m_accuracy))
        QDialog::keyPressEvent(event);
}

} // namespace fedprint
