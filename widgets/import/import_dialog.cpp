#include "widgets/import/import_dialog.h"

#include "models/base/format.h"
#include "models/base/latest_task.h"
#include "models/import/import_summary.h"
#include "simulation/base/error.h"
#include "widgets/import/import_page.h"
#include "widgets/reading/reading_view.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace fedprint
{

ImportDialog::ImportDialog(StudyDocument& document, Reader reader, QWidget* parent)
    : QDialog(parent), m_document(document), m_reader(std::move(reader)), m_task(new LatestTask(this)),
      m_summary(plainLabel({})), m_warnings(plainLabel({}, Tone::Warning)), m_preview(plainLabel({})),
      m_kind(new QComboBox), m_offset(new QDoubleSpinBox), m_body(new QVBoxLayout), m_reading(new ReadingView),
      m_tabs(new QTabWidget)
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
    auto* contents = new QWidget;
    contents->setLayout(m_body);
    m_body->setContentsMargins(0, 8, 0, 0);
    m_reading->layout()->setContentsMargins(0, 8, 0, 0);
    m_tabs->setObjectName("tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(contents, tr("What It Holds"));
    m_tabs->addTab(m_reading, {});
    showReading({});
    connect(m_reading, &ReadingView::factChosen, this, [this](const std::string& key, const std::string& value) {
        if (key == "header-row") // The columns are about to get other names.
            m_options.corrections.columns.clear();
        m_options.corrections.facts[key] = value;
        read();
    });
    connect(m_reading, &ReadingView::columnChosen, this, [this](const ColumnCorrection& correction) {
        m_options.corrections.setColumn(correction);
        read();
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_warnings);
    layout->addWidget(m_tabs, 1);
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
        m_options.corrections.columns.clear(); // Each kind has its own roles.
        read();
    });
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
    m_offsetLabel = add(tr("Hours a&head of UTC"), m_offset);
    m_offsetLabel->hide();
    m_offset->hide();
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
        } catch (const MisreadError& error) {
            return [this, error] { showFailure(QString::fromUtf8(error.what()), error.reading()); };
        } catch (const std::exception& error) {
            return [this, message = QString::fromUtf8(error.what())] { showFailure(message, {}); };
        }
    });
}

void ImportDialog::showImported(const std::shared_ptr<const Imported>& imported)
{
    constexpr std::size_t mostWarnings = 4;
    m_summary->setText(summaryOf(*imported));
    QStringList warnings;
    for (const std::string& sentence : imported->reading.leftOut)
        warnings << QString::fromStdString(sentence);
    for (const std::string& warning : imported->warnings)
        warnings << QString::fromStdString(warning);
    m_warnings->setText(warnings.mid(0, mostWarnings).join('\n') +
                        (warnings.size() > qsizetype{mostWarnings} ? " …" : ""));
    m_warnings->setToolTip(plainToolTip(warnings.join('\n')));
    m_warnings->setVisible(!warnings.isEmpty());

    m_offset->setVisible(imported->zonelessTimes);
    m_offsetLabel->setVisible(imported->zonelessTimes);

    constexpr std::array pages{curvePage, calibrationPage, sitesPage, hourlyPage};
    setPage(pages[static_cast<std::size_t>(imported->kind)](m_document, imported));
    showReading(imported->reading);
    if (m_options.corrections.columns.empty() && m_options.corrections.facts.empty())
        m_tabs->setCurrentIndex(0);
    refreshPreview();
}

void ImportDialog::showFailure(const QString& message, const FileReading& reading)
{
    m_summary->setText(tr("This cannot be imported. The study has not changed."));
    m_warnings->setText(message);
    m_warnings->setToolTip({});
    m_warnings->show();
    showReading(reading);
    m_tabs->setCurrentWidget(m_reading);
}

void ImportDialog::showReading(const FileReading& reading)
{
    m_reading->setReading(reading);
    const int guesses = m_reading->guesses();
    m_tabs->setTabText(1, guesses == 0 ? tr("How It Is Read") : tr("How It Is Read (guesses: %1)").arg(guesses));
    m_tabs->setTabEnabled(0, m_page != nullptr);
    m_tabs->setTabVisible(1, !m_reading->isEmpty());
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
        !(focus->inherits("QLineEdit") || focus->inherits("QAbstractSpinBox") || focus->inherits("QAbstractItemView")))
        QDialog::keyPressEvent(event);
}

} // namespace fedprint
