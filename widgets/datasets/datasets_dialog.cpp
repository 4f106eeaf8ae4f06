#include "widgets/datasets/datasets_dialog.h"

#include "models/base/format.h"
#include "models/base/latest_task.h"
#include "models/base/user_text.h"
#include "models/document/study_document.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "widgets/datasets/own_data_dialog.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QShowEvent>
#include <QTreeWidget>

namespace fedprint
{
namespace
{

enum DatasetColumn { DatasetName, DatasetContents, DatasetState, DatasetSize };

constexpr int DatasetProgressSteps = 1000;

QPushButton* datasetButton(const QString& text, const char* name)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

void showOwnDataDialog(StudyDocument& document, QWidget* parent)
{
    auto* dialog = new OwnDataDialog(document, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

DatasetsDialog::DatasetsDialog(StudyDocument& document, std::vector<StoreItem> items, QWidget* parent)
    : QDialog(parent), m_document(document), m_items(std::move(items)), m_list(new QTreeWidget),
      m_details(plainLabel({}, Tone::Muted)), m_message(plainLabel({})), m_progress(new QProgressBar),
      m_download(datasetButton(tr("&Download"), "download")), m_copy(datasetButton(tr("Take a &Local Copy"), "copy")),
      m_remove(datasetButton(tr("&Remove"), "remove")), m_use(datasetButton(tr("&Use in Option"), "use")),
      m_cancel(datasetButton(tr("Cancel"), "cancel")), m_task(std::make_unique<LatestTask>())
{
    setWindowTitle(tr("Datasets and Weights"));
    m_list->setAccessibleName(windowTitle());
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->setHeaderLabels({tr("Name"), tr("Contents"), tr("State"), tr("Download")});
    m_list->headerItem()->setTextAlignment(DatasetSize, Qt::AlignRight | Qt::AlignVCenter);
    for (const StoreItem& item : m_items) {
        const QString size = item.files.empty() ? "–" : formatBytes(static_cast<double>(item.downloadBytes()));
        auto* row = new QTreeWidgetItem(m_list, {item.label, item.contents, {}, size});
        row->setTextAlignment(DatasetSize, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    connect(m_list, &QTreeWidget::currentItemChanged, this, &DatasetsDialog::refresh);

    m_message->setObjectName("message");
    for (QLabel* label : {m_details, m_message}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight(2 * fontMetrics().lineSpacing());
    }
    m_progress->setRange(0, DatasetProgressSteps);
    m_progress->setAccessibleName(tr("Progress"));
    auto* running = new QHBoxLayout;
    running->addWidget(m_progress, 1);
    running->addWidget(m_cancel);

    auto* layout = new QVBoxLayout(this);
    QPushButton* own = datasetButton(tr("Use Your &Own Data…"), "own");
    connect(own, &QPushButton::clicked, this, [this] {
        close();
        showOwnDataDialog(m_document, parentWidget());
    });
    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(tr("Nothing is downloaded until you ask.")), 1);
    top->addWidget(own);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_details);
    layout->addWidget(m_message);
    layout->addLayout(running);
    layout->addLayout(createButtons());
    resize(fontMetrics().averageCharWidth() * 90, fontMetrics().lineSpacing() * 27);
    refresh();
}

DatasetsDialog::~DatasetsDialog()
{
    // The job reports to the progress bar, so it must end before the bar is destroyed.
    m_stop.request_stop();
    m_task.reset();
}

QLayout* DatasetsDialog::createButtons()
{
    auto* sources = new QMenu(m_copy);
    sources->addAction(tr("From a File or Archive…"), this,
                       [this] { copyFrom(askOpenPath(this, selectedItem().label, {})); });
    QAction* folder = sources->addAction(tr("From a Folder…"), this, [this] {
        copyFrom(QFileDialog::getExistingDirectory(this, selectedItem().label));
    });
    connect(sources, &QMenu::aboutToShow, this, [this, folder] { folder->setEnabled(!selectedItem().isWeights); });
    m_copy->setMenu(sources);

    QPushButton* closeButton = datasetButton(tr("Close"), "close");
    setPrimary(m_download);
    connect(m_download, &QPushButton::clicked, this, &DatasetsDialog::download);
    connect(m_remove, &QPushButton::clicked, this, &DatasetsDialog::remove);
    connect(m_use, &QPushButton::clicked, this, &DatasetsDialog::useInScenario);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_stop.request_stop(); });
    connect(closeButton, &QPushButton::clicked, this, &QDialog::close);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_download, m_copy, m_remove})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(m_use);
    buttons->addWidget(closeButton);
    return buttons;
}

void DatasetsDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (!m_busy && !event->spontaneous()) {
        // Start on whatever the selected scenario lacks.
        const TrainingSpec& training = m_document.selectedScenario().training;
        for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row) {
            const StoreItem& item = m_items[row];
            const bool needed =
                item.isWeights ? lowered(training.weights) == "imagenet" : training.dataset == item.name.toStdString();
            if (needed && statusOf(item).path.isEmpty())
                m_list->setCurrentItem(m_list->topLevelItem(row));
        }
    }
    refresh();
}

const StoreItem& DatasetsDialog::selectedItem() const
{
    return m_items.at(std::max(0, m_list->currentIndex().row()));
}

QString DatasetsDialog::stateText(const StoreItem& item, const StoreStatus& status) const
{
    switch (status.state) {
    case StoreState::Stored:
        return tr("Ready");
    case StoreState::FromSystem:
        return tr("Ready (system package)");
    case StoreState::Partial:
        return tr("%1 downloaded").arg(formatBytes(static_cast<double>(status.partialBytes)));
    case StoreState::Missing:
        break;
    }
    return item.files.empty() ? tr("Needs a local copy") : tr("Not on this computer");
}

void DatasetsDialog::refresh()
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row)
        m_list->topLevelItem(row)->setText(DatasetState, stateText(m_items[row], statusOf(m_items[row])));
    for (const int column : {DatasetName, DatasetContents, DatasetState}) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, m_list->columnWidth(column) + 3 * fontMetrics().averageCharWidth());
    }

    const StoreItem& item = selectedItem();
    const StoreStatus status = statusOf(item);
    const bool ready = !status.path.isEmpty();
    const QString where = ready                ? tr("Kept in %1").arg(shownName(status.path))
                          : item.files.empty() ? tr("Prepare it with its authors' scripts, then take a local copy.")
                                               : tr("Downloads from %1").arg(item.files.front().url.host());
    m_details->setText(item.credit + '\n' + where);
    m_download->setText(status.state == StoreState::Partial ? tr("Resume &Download") : tr("&Download"));
    m_download->setEnabled(!m_busy && !ready && !item.files.empty());
    m_copy->setEnabled(!m_busy);
    m_remove->setEnabled(!m_busy && (status.state == StoreState::Stored || status.partialBytes > 0));
    m_use->setEnabled(ready);
    m_progress->setVisible(m_busy);
    m_cancel->setVisible(m_busy);
}

void DatasetsDialog::start(const QString& doing, const QString& done, Job job)
{
    m_busy = true;
    m_stop = {};
    m_progress->setValue(0);
    m_message->setText(doing);
    setTone(m_message, Tone::Normal);
    refresh();
    m_task->start([this, done, job = std::move(job), stop = m_stop.get_token()](const std::stop_token&) {
        const auto report = [bar = m_progress](double fraction) {
            QMetaObject::invokeMethod(bar, [bar, fraction] { bar->setValue(qRound(fraction * DatasetProgressSteps)); });
        };
        QString message = tr("Cancelled.");
        Tone tone = Tone::Normal;
        try {
            const QString remark = job(stop, report);
            message = (done + ' ' + remark).trimmed();
            tone = remark.isEmpty() ? Tone::Good : Tone::Warning;
        } catch (const Cancelled&) {
            tone = Tone::Muted;
        } catch (const std::exception& error) {
            message = QString::fromUtf8(error.what());
            tone = Tone::Error;
        }
        return [this, message, tone] {
            m_busy = false;
            m_message->setText(message);
            setTone(m_message, tone);
            refresh();
        };
    });
}

void DatasetsDialog::download()
{
    const StoreItem& item = selectedItem();
    start(tr("Downloading %1…").arg(item.label), tr("%1: downloaded and verified.").arg(item.label),
          [item](const std::stop_token& stop, const StoreProgress& progress) {
              downloadToStore(item, stop, progress);
              return QString();
          });
}

void DatasetsDialog::copyFrom(const QString& path)
{
    if (path.isEmpty() || m_busy)
        return;
    const StoreItem& item = selectedItem();
    start(tr("Checking and copying %1…").arg(shownName(path)), tr("%1: copied.").arg(item.label),
          [item, path](const std::stop_token& stop, const StoreProgress& progress) {
              return copyToStore(item, path, stop, progress);
          });
}

void DatasetsDialog::remove()
{
    const StoreItem& item = selectedItem();
    if (showMessage(this, QMessageBox::Question, tr("Remove Fedprint's copy of %1?").arg(item.label),
                    tr("Saved studies keep their results, but cannot train again without it."),
                    QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    start(tr("Removing %1…").arg(item.label), tr("%1: removed.").arg(item.label),
          [item](const std::stop_token&, const StoreProgress&) {
              removeFromStore(item);
              return QString();
          });
}

void DatasetsDialog::useInScenario()
{
    const StoreItem& item = selectedItem();
    m_document.editShared(tr("Use %1").arg(item.label), [&](Scenario& scenario) {
        TrainingSpec& training = scenario.training;
        if (item.isWeights) {
            training.model = "resnet18";
            training.weights = "imagenet";
        } else {
            training.dataset = item.name.toStdString();
            training.task = LearningTask::Auto;
            training.layout = FolderLayout::Auto;
        }
    });
    close();
}

void addDatasetActions(FeatureHost& host)
{
    // The dialog is kept once it has been made, so that a download goes on while it is closed.
    const auto show = [&host, dialog = QPointer<DatasetsDialog>()]() mutable {
        if (!dialog)
            dialog = new DatasetsDialog(host.document, storeItems(), host.window);
        dialog->show();
        dialog->raise();
        dialog->activateWindow();
    };
    host.showDatasets = host.tools->addAction(DatasetsDialog::tr("&Datasets and Weights…"), host.window, show);
    host.showDatasets->setObjectName("datasets");
    host.file
        ->addAction(DatasetsDialog::tr("Use Your Own &Data…"), host.window,
                    [&host] { showOwnDataDialog(host.document, host.window); })
        ->setObjectName("ownData");
}

} // namespace fedprint
