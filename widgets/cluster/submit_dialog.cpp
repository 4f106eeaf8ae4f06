#include "widgets/cluster/submit_dialog.h"

#include "models/base/format.h"
#include "models/cluster/cluster_monitor.h"
#include "models/cluster/slurm.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "widgets/style/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace fedprint
{
namespace
{

QString clusterPreference(const char* name)
{
    return QStringLiteral("cluster/") + name;
}

QString submitSummary(std::size_t runs, const ClusterMonitor& monitor)
{
    if (runs == 0)
        return SubmitDialog::tr("This study has nothing left to train. Add a sweep, or change a training setting.");
    QString summary = SubmitDialog::tr("Runs to train: %1. They go to Slurm as a job array, and their results come "
                                       "back into this study.")
                          .arg(formatCount(static_cast<qint64>(runs)));
    if (std::ranges::any_of(monitor.jobs(), [](const auto& job) { return job.servesStudy && job.status.isActive(); }))
        summary += ' ' + SubmitDialog::tr("A job is already training some of them; those would be trained twice.");
    return summary;
}

} // namespace

SubmitDialog::SubmitDialog(const StudyDocument& document, ClusterMonitor& monitor, QWidget* parent)
    : QDialog(parent), m_monitor(monitor), m_form(new QFormLayout), m_gpu(new QCheckBox(tr("Train on a &GPU"))),
      m_problem(plainLabel({}, Tone::Error))
{
    setWindowTitle(tr("Send to Cluster"));
    addFields();
    const std::size_t runs = missingRequests(document.results()).size();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_send = buttons->addButton(tr("&Send"), QDialogButtonBox::AcceptRole);
    setPrimary(m_send);
    connect(buttons, &QDialogButtonBox::accepted, this, &SubmitDialog::send);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&monitor, &ClusterMonitor::submitted, this, &QDialog::accept);
    connect(&monitor, &ClusterMonitor::failed, this, &SubmitDialog::showProblem);

    m_problem->setObjectName("submitProblem");
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(submitSummary(runs, monitor)));
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addStretch();
    layout->addWidget(buttons);
    m_send->setDefault(true);
    showProblem(slurm::problem());
    m_send->setEnabled(runs > 0 && m_problem->text().isEmpty());
}

void SubmitDialog::addFields()
{
    const QString usual = tr("The cluster's default");
    auto* folder = m_texts["folder"] = new QLineEdit(QSettings().value(clusterPreference("folder")).toString());
    folder->setObjectName("folder");
    folder->setPlaceholderText(tr("One that the nodes see under the same path"));
    auto* browse = new QPushButton(tr("&Browse…"));
    connect(browse, &QPushButton::clicked, this, [this, folder] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Shared Folder"), folder->text());
            !path.isEmpty())
            folder->setText(path);
    });
    auto* label = new QLabel(tr("Shared &folder"));
    label->setBuddy(folder);
    auto* row = new QHBoxLayout;
    row->addWidget(folder, 1);
    row->addWidget(browse);
    m_form->addRow(label, row);

    addNumber("tasks", tr("&Tasks"), tr("One for each run"), mostShards);
    addNumber("atOnce", tr("Tasks at &once"), tr("No limit"), mostShards);
    addNumber("cpus", tr("Co&res for each"), usual, mostWorkers);
    addText("time", tr("Time &limit"), tr("Such as 2:00:00"));
    addText("memory", tr("&Memory"), tr("Such as 8G"));
    addText("partition", tr("&Partition"), usual);
    addText("account", tr("&Account"), usual);
    m_gpu->setChecked(QSettings().value(clusterPreference("gpu")).toBool());
    m_form->addRow(QString(), m_gpu);
    addText("sbatch", tr("Ot&her sbatch options"), tr("Such as --qos=long"));
    addText("setup", tr("Command to r&un first"), tr("Such as module load cuda"));
    addText("program", tr("Program on the &nodes"), tr("The fedprint-cli beside this program"));
}

void SubmitDialog::addText(const char* name, const QString& label, const QString& hint)
{
    auto* field = m_texts[name] = new QLineEdit(QSettings().value(clusterPreference(name)).toString());
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    m_form->addRow(label, field);
}

void SubmitDialog::addNumber(const char* name, const QString& label, const QString& whenZero, int most)
{
    auto* field = m_numbers[name] = new QSpinBox;
    field->setObjectName(name);
    field->setRange(0, most);
    field->setSpecialValueText(whenZero);
    field->setValue(QSettings().value(clusterPreference(name)).toInt());
    m_form->addRow(label, field);
}

void SubmitDialog::send()
{
    QSettings stored;
    const auto text = [&](const char* name) {
        QString value = m_texts[name]->text().trimmed();
        stored.setValue(clusterPreference(name), value);
        return value;
    };
    const auto path = [&text](const char* name) {
        const QString value = text(name);
        return value.startsWith("~/") ? QDir::homePath() + value.mid(1) : value;
    };
    const auto number = [&](const char* name) {
        const int value = m_numbers[name]->value();
        stored.setValue(clusterPreference(name), value);
        return value;
    };
    stored.setValue(clusterPreference("gpu"), m_gpu->isChecked());
    showProblem({});
    m_send->setEnabled(false);
    m_monitor.submit({.sharedFolder = path("folder"),
                      .program = path("program"),
                      .tasks = number("tasks"),
                      .atOnce = number("atOnce"),
                      .cpus = number("cpus"),
                      .partition = text("partition"),
                      .account = text("account"),
                      .time = text("time"),
                      .memory = text("memory"),
                      .device = m_gpu->isChecked() ? Device::Cuda : Device::Cpu,
                      .sbatchOptions = QProcess::splitCommand(text("sbatch")),
                      .setup = text("setup")});
}

void SubmitDialog::showProblem(const QString& problem)
{
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_send->setEnabled(true);
    const int wide = isVisible() ? width() : 600;
    resize(wide, heightForWidth(wide));
}

} // namespace fedprint
