#include "widgets/datasets/own_data_dialog.h"

#include "models/base/latest_task.h"
#include "models/carbon/mode_comparison.h"
#include "models/document/project.h"
#include "models/document/study_document.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/reading_settings.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/known_datasets.h"
#include "widgets/reading/reading_view.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fedprint
{
namespace
{

QCheckBox* ownDataChoice(const QString& text, const char* name)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(true);
    return box;
}

} // namespace

OwnDataDialog::OwnDataDialog(StudyDocument& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_path(new QLineEdit), m_reading(new ReadingView),
      m_summary(plainLabel({})), m_natural(ownDataChoice(tr("Make each &site a client"), "natural")),
      m_groups(ownDataChoice(tr("Give each site its own row in the f&leet, for its hardware and location"), "groups")),
      m_alone(ownDataChoice(tr("Add an option of each site &alone, to show what it gains by joining"), "alone")),
      m_task(new LatestTask(this))
{
    setWindowTitle(tr("Use Your Own Data"));
    m_summary->setObjectName("summary");
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_summary->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = buttons->addButton(tr("&Use in Option"), QDialogButtonBox::AcceptRole);
    m_use->setObjectName("use");
    setPrimary(m_use);
    connect(buttons, &QDialogButtonBox::accepted, this, &OwnDataDialog::use);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_natural, &QCheckBox::toggled, this, &OwnDataDialog::refreshChoices);
    connect(m_reading, &ReadingView::factChosen, this, [this](const std::string& key, const std::string& value) {
        setValue(m_settings, key, parseValue(key, value));
        // The columns have other headings now.
        if (TrainingSpec& spec = m_settings.training; key != "training.task")
            spec.labelColumn = spec.clientColumn = spec.ignoreColumns = spec.columnRoles = {};
        read();
    });
    connect(m_reading, &ReadingView::columnChosen, this, [this](const ColumnCorrection& correction) {
        setColumnRole(m_settings.training, correction);
        if (correction.role == labelRole)
            m_settings.training.task = LearningTask::Auto;
        read();
    });

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(createPathRow());
    layout->addWidget(m_reading, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_summary, m_natural, m_groups, m_alone, buttons})
        layout->addWidget(widget);
    resize(fontMetrics().averageCharWidth() * 125, fontMetrics().lineSpacing() * 42);

    if (const TrainingSpec& current = document.selectedScenario().training; findKnownDataset(current.dataset)) {
        choose({});
    } else {
        m_settings.training = current;
        m_settings.training.keepSites = true;
        m_path->setText(QString::fromStdString(current.dataset));
        read();
    }
}

QLayout* OwnDataDialog::createPathRow()
{
    m_path->setObjectName("path");
    m_path->setAccessibleName(tr("Dataset"));
    m_path->setPlaceholderText(tr("The path of a table, a folder or an archive"));
    connect(m_path, &QLineEdit::editingFinished, this, [this] {
        if (m_path->text().toStdString() != m_settings.training.dataset)
            choose(m_path->text());
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_path, 1);
    const auto addButton = [&](const QString& text, const std::function<QString()>& ask) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, ask] {
            if (const QString path = ask(); !path.isEmpty())
                choose(path);
        });
        row->addWidget(button);
    };
    addButton(tr("&File…"), [this] { return askOpenPath(this, windowTitle(), {}); });
    addButton(tr("F&older…"), [this] { return QFileDialog::getExistingDirectory(this, windowTitle()); });
    return row;
}

void OwnDataDialog::choose(const QString& path)
{
    m_path->setText(path);
    m_settings.training = {.dataset = path.toStdString()};
    m_reading->setReading({});
    read();
}

void OwnDataDialog::read()
{
    m_task->cancel();
    if (m_settings.training.dataset.empty()) {
        showMessage(tr("Choose a CSV table, or a folder of images with a folder for each class or a table of labels. "
                       "A column, a table or a folder for each site gives one client for each. The data stays on this "
                       "computer."),
                    false);
        return;
    }
    showMessage(tr("Reading…"), false);
    TrainingSpec spec = m_settings.training;
    // The model decides whether a table holds tokens. Tiny images are enough to find the unreadable ones.
    spec.model = m_document.selectedScenario().training.model;
    spec.imageSize = 8;
    spec.samples.reset();
    m_task->start(
        [this, spec, folder = m_document.study().folder](const std::stop_token& stop) -> std::function<void()> {
            try {
                return [this, data = loadDataset(withFilesLocated(spec, folder), stop)] { showData(*data); };
            } catch (const MisreadError& error) {
                return [this, error] {
                    m_reading->setReading(error.reading());
                    showMessage(QString::fromUtf8(error.what()), true);
                };
            }
        },
        [this](const QString& problem) { showMessage(problem, true); });
}

void OwnDataDialog::showData(const Dataset& data)
{
    m_reading->setReading(data.reading);
    showMessage(QString::fromStdString(joined(datasetSummary(data), "\n")), false);
    m_found = {.reading = m_settings.training, .isTable = data.isTable(), .sites = data.ownerNames};
    refreshChoices();
}

void OwnDataDialog::showMessage(const QString& text, bool fault)
{
    m_found.reset();
    m_summary->setText(text);
    setTone(m_summary, fault ? Tone::Error : Tone::Normal);
    refreshChoices();
}

void OwnDataDialog::refreshChoices()
{
    const std::size_t sites = m_found ? m_found->sites.size() : 0;
    const bool separate = sites > 1 && sites <= mostSitesAsGroups;
    m_natural->setVisible(sites > 1);
    m_groups->setVisible(separate);
    m_alone->setVisible(separate && m_document.selectedScenario().training.mode != Mode::LocalOnly);
    for (QCheckBox* box : {m_groups, m_alone})
        box->setEnabled(m_natural->isChecked());
    m_use->setEnabled(m_found.has_value());
}

void OwnDataDialog::use()
{
    if (!m_found)
        return;
    const auto wanted = [](const QCheckBox* box) { return !box->isHidden() && box->isEnabled() && box->isChecked(); };
    OwnData data = *m_found;
    if (!wanted(m_natural))
        data.sites.clear();
    data.sitesAsGroups = wanted(m_groups);
    attempt(this, tr("The data cannot be used."), [&] {
        m_document.edit(tr("Use your own data"), [&](Study& study) {
            for (Scenario& option : study.scenarios)
                if (option.id == m_document.selectedScenario().id ||
                    (m_document.editsProject() && !option.recorded &&
                     !m_document.project().differs(option, "training.dataset")))
                    useOwnData(option, data);
            if (wanted(m_alone))
                addSitesAlone(study, m_document.selected());
        });
        accept();
    });
}

} // namespace fedprint
