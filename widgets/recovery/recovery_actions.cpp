#include "widgets/recovery/recovery_actions.h"

#include "models/base/user_text.h"
#include "models/document/study_document.h"
#include "models/recovery/figure_changes.h"
#include "models/recovery/recovery_journal.h"
#include "models/recovery/run_cache.h"
#include "models/runs/run_queue.h"
#include "widgets/recovery/maintenance_dialogs.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"
#include "widgets/window/file_actions.h"
#include "widgets/window/notice_bar.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace fedprint
{
namespace
{

struct Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)
};

/// Offers what earlier sessions left unsaved, one study at a time.
class UnsavedWorkOffer : public NoticeBar
{
public:
    UnsavedWorkOffer(const FeatureHost& host, RecoveryJournal& journal) : NoticeBar(host.window, "unsavedWork")
    {
        QMainWindow* window = host.window;
        addButton(Recovery::tr("Restore"), [this, window, &host, &journal] {
            const UnsavedWork work = m_waiting.front();
            if (host.files->mayDiscard() &&
                attempt(window, Recovery::tr("The unsaved work cannot be restored."), [&] { journal.restore(work); }))
                offerNext();
        });
        addButton(Recovery::tr("Discard"), [this, window] {
            if (showMessage(window, QMessageBox::Question, Recovery::tr("Discard the unsaved work for good?"), {},
                            QMessageBox::Discard | QMessageBox::Cancel) != QMessageBox::Discard)
                return;
            RecoveryJournal::discard(m_waiting.front());
            offerNext();
        });
        addButton(Recovery::tr("Later"), [this] { offerNext(); });
    }

    /// Whether there is any.
    bool search()
    {
        m_waiting = RecoveryJournal::abandoned();
        offerFirst();
        return !m_waiting.empty();
    }

private:
    void offerNext()
    {
        m_waiting.erase(m_waiting.begin());
        offerFirst();
    }

    void offerFirst()
    {
        if (m_waiting.empty())
            return setText({});
        const UnsavedWork& work = m_waiting.front();
        QString name = work.studyPath.isEmpty() ? work.title : QFileInfo(work.studyPath).fileName();
        if (name.isEmpty())
            name = Recovery::tr("Untitled");
        setText(Recovery::tr("Fedprint did not close properly. Your unsaved work on “%1” was kept, as of %2.")
                    .arg(shownName(name), QLocale().toString(work.time, QLocale::ShortFormat)));
    }

    std::vector<UnsavedWork> m_waiting;
};

void addUnsavedWork(const FeatureHost& host)
{
    auto* journal = new RecoveryJournal(host.document, host.window);
    auto* warning = new NoticeBar(host.window, "recoveryProblem");
    warning->addButton(Recovery::tr("Hide"), [warning] { warning->setText({}); });
    QObject::connect(journal, &RecoveryJournal::problemChanged, warning, [journal, warning] {
        const QString text = Recovery::tr("Unsaved work would not survive a crash just now, so save often. %1");
        warning->setText(journal->problem().isEmpty() ? QString() : text.arg(journal->problem()));
    });
    auto* offer = new UnsavedWorkOffer(host, *journal);
    offer->search();
    const auto search = [offer, window = host.window] {
        if (!offer->search())
            showMessage(window, QMessageBox::Information, Recovery::tr("There is no unsaved work to recover."));
    };
    host.file->addAction(Recovery::tr("Reco&ver Unsaved Work"), offer, search)->setObjectName("recover");
}

void addFigureUpdates(const FeatureHost& host)
{
    auto* offer = new NoticeBar(host.window, "figuresNotice");
    const auto review = [offer, window = host.window, &document = host.document] {
        if (figureChanges(document.study()).empty())
            showMessage(window, QMessageBox::Information,
                        Recovery::tr("The study's figures are those of today's catalogue."));
        else
            FiguresDialog(document, window).exec();
        offer->setText({});
    };
    offer->addButton(Recovery::tr("Show the Difference…"), review);
    offer->addButton(Recovery::tr("Keep"), [offer] { offer->setText({}); });
    host.tools->addAction(Recovery::tr("Update Catalogue &Figures…"), offer, review)->setObjectName("updateFigures");

    auto* check = new LatestTask(offer);
    const auto onOpened = [offer, check, &document = host.document] {
        offer->setText({});
        if (document.path().isEmpty())
            return check->cancel();
        check->start([offer, study = document.study()](const std::stop_token&) -> std::function<void()> {
            const std::size_t changes = figureChanges(study).size();
            return [offer, changes] {
                if (changes > 0)
                    offer->setText(Recovery::tr("Since this study was saved, the catalogue has changed %1 of its "
                                                "figures. The study still uses the old ones.")
                                       .arg(changes));
            };
        });
    };
    QObject::connect(&host.document, &StudyDocument::replaced, offer, onOpened);
    onOpened();
}

void addTrainingNotices(const FeatureHost& host)
{
    StudyDocument& document = host.document;
    auto* stale = new NoticeBar(host.window, "changedFile");
    stale->addButton(Recovery::tr("Train Again"), [&document, window = host.window] { startRuns(window, document); });
    const auto showStale = [stale, &document] {
        const std::vector<Result>& cases = document.results().cases;
        const auto first = std::ranges::find_if(cases, [](const Result& one) { return !one.changedFile.empty(); });
        stale->setText(first != cases.end() && document.runs().isIdle() ? QString::fromStdString(first->problem)
                                                                        : QString());
    };
    QObject::connect(&document, &StudyDocument::changed, stale, showStale);
    QObject::connect(&document.runs(), &RunQueue::changed, stale, showStale);
    // Files are changed in other programs, so they are looked at when the user comes back.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, stale,
                     [&document](Qt::ApplicationState state) {
                         if (state == Qt::ApplicationActive)
                             document.checkFiles();
                     });

    auto* warning = new NoticeBar(host.window, "trainingWarning");
    warning->addButton(Recovery::tr("Hide"), [warning] { warning->setText({}); });
    QObject::connect(&document.runs(), &RunQueue::warned, warning, &NoticeBar::setText);
    QObject::connect(&document.runs(), &RunQueue::failed, warning, [warning, &document](const Failure& failure) {
        // A case that still has its earlier result does not show the failure itself.
        if (std::ranges::any_of(document.results().cases, [&failure](const Result& result) {
                return result.trace && result.trace->request == failure.request;
            }))
            warning->setText(Recovery::tr("Training again failed, so the earlier result stays. %1")
                                 .arg(QString::fromStdString(failure.message)));
    });
}

} // namespace

void addRecoveryActions(const FeatureHost& host)
{
    addUnsavedWork(host);
    addFigureUpdates(host);
    addTrainingNotices(host);
    RunQueue& queue = host.document.runs();
    keepCacheWithinLimit(queue);
    const auto showCache = [&queue, window = host.window] {
        CacheDialog(QString::fromStdString(queue.options().cacheFolder), window).exec();
    };
    host.tools->addAction(Recovery::tr("Cac&he…"), host.window, showCache)->setObjectName("cache");
}

} // namespace fedprint
