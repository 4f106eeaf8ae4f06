#include "widgets/import/measure_dialog.h"

#include "models/base/format.h"
#include "models/base/latest_task.h"
#include "models/catalogue/catalogue.h"
#include "models/catalogue/user_catalogue.h"
#include "models/document/study_document.h"
#include "models/measure/computer_measurement.h"
#include "models/measure/own_emissions.h"
#include "models/runs/run_queue.h"
#include "simulation/graph/models/built_in.h"
#include "widgets/editors/picker.h"
#include "widgets/import/import_page.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace fedprint
{

MeasureDialog::MeasureDialog(StudyDocument& document, const OwnEmissions& emissions, QWidget* parent)
    : QDialog(parent), m_document(document), m_emissions(emissions), m_task(new LatestTask(this)),
      m_result(
          plainLabel(tr("Three small models are trained for a few seconds each. Keep the computer otherwise idle."))),
      m_ownUse(plainLabel({})), m_name(new QLineEdit),
      m_useForClients(new QCheckBox(tr("&Use it for the selected option's clients"))), m_progress(new QProgressBar)
{
    setWindowTitle(tr("This Computer"));
    QLabel* processor = plainLabel(processorName());
    setHeading(processor, 1.15);
    m_result->setObjectName("result");
    m_name->setObjectName("name");
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    auto* entry = new QFormLayout;
    entry->addRow(tr("&Name in the catalogue"), m_name);
    entry->addRow(m_useForClients);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_start = buttons->addButton(tr("&Measure"), QDialogButtonBox::ActionRole);
    m_save = buttons->addButton(tr("&Add to Catalogue"), QDialogButtonBox::AcceptRole);
    connect(m_start, &QPushButton::clicked, this, &MeasureDialog::start);
    connect(buttons, &QDialogButtonBox::accepted, this, &MeasureDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { m_task->cancel(); });

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(createOwnUse());
    layout->addSpacing(16);
    layout->addWidget(processor);
    layout->addWidget(m_result);
    layout->addStretch();
    layout->addWidget(m_progress);
    layout->addLayout(entry);
    layout->addWidget(buttons);
    for (QWidget* later : std::initializer_list<QWidget*>{m_name, m_useForClients, m_save})
        later->setEnabled(false);
    m_progress->hide();
    m_start->setFocus();
    resize(640, 400);
}

QLayout* MeasureDialog::createOwnUse()
{
    QLabel* heading = plainLabel(tr("What your simulations have emitted"));
    setHeading(heading, 1.15);
    m_ownUse->setObjectName("ownUse");
    auto* place = new Picker(Lookup::Location);
    place->setObjectName("ownLocation");
    place->setText(ownLocation());
    connect(place, &Picker::picked, this, [this, place](const QString& text) {
        place->setText(findLocation(text.toStdString()) ? text : ownLocation());
        setOwnLocation(place->text());
        showOwnUse();
    });
    connect(&m_emissions, &OwnEmissions::changed, this, &MeasureDialog::showOwnUse);
    showOwnUse();
    auto* form = new QFormLayout;
    form->addRow(heading);
    form->addRow(m_ownUse);
    form->addRow(tr("&Where this computer is"), place);
    return form;
}

void MeasureDialog::showOwnUse()
{
    m_ownUse->setText(tr("This session: %1.\nIn all: %2.").arg(m_emissions.session().text(), ownUseSoFar().text()));
}

void MeasureDialog::start()
{
    if (!m_document.runs().isIdle())
        return finish(std::nullopt, tr("Wait for the runs to end: they would slow the measurement."));
    m_start->setEnabled(false);
    m_save->setEnabled(false);
    m_progress->setValue(0);
    m_progress->show();
    const MeasureOptions options{.run = m_document.runs().options()};
    m_task->start([this, options, task = m_task](const std::stop_token& stop) -> std::function<void()> {
        const auto progress = [this, task](double fraction) {
            QMetaObject::invokeMethod(task, [this, fraction] { m_progress->setValue(qRound(fraction * 100)); });
        };
        try {
            return [this, measured = measureComputer(options, stop, progress)] {
                finish(measured.hardware, measurementStatement(measured));
            };
        } catch (const std::exception& error) {
            return [this, problem = QString::fromUtf8(error.what())] { finish(std::nullopt, problem); };
        }
    });
}

void MeasureDialog::finish(const std::optional<HardwareFigures>& hardware, const QString& statement)
{
    m_hardware = hardware;
    m_progress->hide();
    m_start->setEnabled(true);
    for (QWidget* later : std::initializer_list<QWidget*>{m_name, m_useForClients, m_save})
        later->setEnabled(hardware.has_value());
    setTone(m_result, hardware ? Tone::Normal : Tone::Error);
    if (!hardware)
        return m_result->setText(statement);

    QStringList lines{statement};
    for (const PublishedTiming& timing : hardware->timings) {
        const ModelDefinition& model = *findBuiltInModel(timing.model);
        lines << tr("%1: %2 samples a second")
                     .arg(QString::fromStdString(model.label), formatNumber(1 / timing.secondsPerSample.value));
    }
    m_result->setText(lines.join('\n'));
    if (!m_name->isModified())
        m_name->setText(QString::fromStdString(hardware->name));
    m_save->setFocus();
}

void MeasureDialog::accept()
{
    if (!m_hardware)
        return;
    HardwareFigures entry = *m_hardware;
    entry.name = m_name->text().trimmed().toStdString();
    const auto useEntry = [&entry](Scenario& scenario) {
        scenario.figures.hardware.erase(entry.name); // An earlier measurement of that name would stay otherwise.
        for (Site& site : scenario.deployment.clients) {
            site.hardware = entry.name;
            site.powerW = site.idlePowerW = site.roundSeconds = site.secondsPerSample = std::nullopt;
            site.deviceSource.clear();
            site.measured = false;
        }
    };
    if (attempt(this, tr("The measurement cannot be added."), [&] {
            saveUserEntry(entry);
            if (m_useForClients->isChecked())
                editSelected(m_document, tr("Use this computer"), useEntry);
        }))
        QDialog::accept();
}

} // namespace fedprint
