#include "widgets/datasets/model_actions.h"

#include "models/base/files.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"
#include "widgets/window/notice_bar.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QTimer>

namespace fedprint
{
namespace
{

class ModelActions : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(ModelActions)

public:
    explicit ModelActions(const FeatureHost& host)
        : QObject(host.window), m_document(host.document), m_window(host.window)
    {
        m_window->installEventFilter(this);
        auto* notice = new NoticeBar(m_window, "modelNotice");
        notice->addButton(tr("Hide"), [notice] { notice->setText({}); });
        connect(&m_document, &StudyDocument::modelChosen, notice, &NoticeBar::setText);
        connect(&m_document, &StudyDocument::replaced, notice, [notice] { notice->setText({}); });
        connect(&m_document.runs(), &RunQueue::modelSaved, notice,
                [notice](const QString& file) { notice->setText(tr("The model was saved as %1.").arg(file)); });
        host.exports->addAction(tr("Trained &Model…"), this, &ModelActions::saveModel)->setObjectName("saveModel");
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QString file = drop->mimeData()->urls().value(0).toLocalFile();
        if (!file.endsWith(".pt2", Qt::CaseInsensitive) && !file.endsWith("/config.json"))
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        // Queued, so that the source of the drag need not wait for a message.
        QTimer::singleShot(0, this, [this, file] {
            attempt(m_window, tr("The model cannot be used."),
                    [&] { m_document.enter("training.model", file.toStdString()); });
        });
        return true;
    }

private:
    void saveModel()
    {
        attempt(m_window, tr("The model cannot be saved."), [this] {
            const Results& results = m_document.results();
            PlannedRun run = modelSavingRun(results.first(results.outcomes[m_document.selectedOutcome()]), {});
            const QString file = askSavePath(m_window, tr("Save the Trained Model"), tr("Safetensors (*.safetensors)"),
                                             "model.safetensors");
            if (file.isEmpty())
                return;
            requireWritable(file);
            run.modelFile = file.toStdString();
            m_document.runs().enqueue({std::move(run)});
        });
    }

    StudyDocument& m_document;
    QMainWindow* m_window;
};

} // namespace

void addModelActions(const FeatureHost& host)
{
    new ModelActions(host);
}

} // namespace fedprint
