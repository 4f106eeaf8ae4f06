#include "widgets/import/import_actions.h"

#include "models/base/format.h"
#include "models/document/study_document.h"
#include "models/measure/own_emissions.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/live_intensity_dialog.h"
#include "widgets/import/measure_dialog.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"
#include "widgets/window/file_actions.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace fedprint
{
namespace
{

/// Opens the import dialog, for the menu and for what is dropped on the window.
class Importer : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    explicit Importer(const FeatureHost& host)
        : QObject(host.window), m_document(host.document), m_window(host.window), m_files(host.files)
    {
        m_window->setAcceptDrops(true);
        m_window->installEventFilter(this);
    }

    void chooseFile()
    {
        const QString path =
            askOpenPath(m_window, tr("Import"), tr("Logs and tables (*.csv *.tsv *.log *.txt *.out);;All files (*)"));
        if (!path.isEmpty())
            importFile(path);
    }

    void importText(const QString& text)
    {
        showDialog([bytes = text.toStdString(), name = tr("Pasted text").toStdString()](const ImportOptions& options) {
            return parseImport(bytes, name, options);
        });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QMimeData& dropped = *drop->mimeData();
        QStringList paths;
        for (const QUrl& url : dropped.urls()) {
            if (url.isLocalFile())
                paths << url.toLocalFile();
        }
        // Cells dragged from a spreadsheet come as lines of text. A link is not followed.
        const QString cells = dropped.hasUrls() ? QString() : dropped.text();
        if (paths.isEmpty() && !cells.trimmed().contains('\n'))
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) // The import is queued, so that the source of the drag need not wait.
            QTimer::singleShot(0, this,
                               [this, paths, cells] { paths.isEmpty() ? importText(cells) : takeFiles(paths); });
        return true;
    }

private:
    void takeFiles(const QStringList& paths)
    {
        for (const QString& path : paths) {
            const bool study = path.endsWith(".fedprint", Qt::CaseInsensitive);
            if (!(study ? m_files->open(path) : importFile(path)))
                return;
        }
    }

    bool importFile(const QString& path)
    {
        return showDialog(
            [file = path.toStdString()](const ImportOptions& options) { return readImport(file, options); });
    }

    bool showDialog(const ImportDialog::Reader& reader)
    {
        commitTyping(m_window);
        return ImportDialog(m_document, reader, m_window).exec() == QDialog::Accepted;
    }

    StudyDocument& m_document;
    QMainWindow* m_window;
    FileActions* m_files;
};

void addOwnEmissions(FeatureHost& host)
{
    auto* emissions = new OwnEmissions(host.document.runs(), host.window);
    host.ownEmissions = emissions;
    QAction* measure = host.tools->addAction(MeasureDialog::tr("&Measure This Computer…"));
    measure->setObjectName("measure");

    auto* total = new QToolButton;
    host.statusLine->addWidget(total);
    total->setObjectName("ownEmissions");
    total->setAutoRaise(true);
    const auto showTotal = [total, emissions] {
        const OwnUse& use = emissions->session();
        if (use.seconds <= 0)
            return;
        total->setText(
            MeasureDialog::tr("This session's simulations emitted about %1 CO₂e").arg(formatMass(use.grams())));
        total->setToolTip(plainToolTip(use.text()));
        total->show();
    };
    total->hide();
    QObject::connect(emissions, &OwnEmissions::changed, total, showTotal);
    QObject::connect(total, &QToolButton::clicked, measure, &QAction::trigger);
    QObject::connect(measure, &QAction::triggered, host.window, [&host, emissions, showTotal] {
        MeasureDialog(host.document, *emissions, host.window).exec();
        showTotal();
    });
}

} // namespace

void addImportActions(FeatureHost& host)
{
    auto* importer = new Importer(host);
    QAction* file = host.file->addAction(Importer::tr("&Import…"), importer, [importer] { importer->chooseFile(); });
    file->setObjectName("import");
    file->setShortcut(Qt::CTRL | Qt::Key_I);
    QAction* paste = host.file->addAction(Importer::tr("Import from Clip&board…"), importer,
                                          [importer] { importer->importText(QGuiApplication::clipboard()->text()); });
    paste->setObjectName("importClipboard");
    paste->setShortcuts({QKeySequence::Paste, Qt::CTRL | Qt::SHIFT | Qt::Key_V}); // A text field keeps its own Paste.

    QAction* live = host.tools->addAction(Importer::tr("&Live Grid Intensity…"), importer, [&host] {
        commitTyping(host.window);
        LiveIntensityDialog(host.document, host.window).exec();
    });
    live->setObjectName("liveIntensity");
    addOwnEmissions(host);
}

} // namespace fedprint
