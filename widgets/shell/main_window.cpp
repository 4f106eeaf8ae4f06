#include "widgets/shell/main_window.h"

#include "models/document/study_document.h"
#include "models/registry/study_tables.h"
#include "models/runs/run_queue.h"
#include "models/study/study_file.h"
#include "widgets/charts/chart_view.h"
#include "widgets/editors/scenario_editor.h"
#include "widgets/shell/features.h"
#include "widgets/shell/finding_bar.h"
#include "widgets/shell/preferences.h"
#include "widgets/shell/run_panel.h"
#include "widgets/shell/scenario_list.h"
#include "widgets/start/guided_setup.h"
#include "widgets/start/start_page.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/file_actions.h"
#include "widgets/window/view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>
#include <QUndoStack>

namespace fedprint
{

MainWindow::MainWindow(StudyDocument& document)
    : m_document(document), m_files(new FileActions(document, this)), m_scenarios(new ScenarioList(document)),
      m_editor(new ScenarioEditor(document)), m_views(new QTabWidget), m_splitter(new QSplitter),
      m_pages(new QStackedWidget)
{
    createPanels();
    createMenus();
    connect(&document, &StudyDocument::fileStateChanged, this, &MainWindow::updateTitle);
    connect(&document, &StudyDocument::changed, this, &MainWindow::updateTitle);
    updateTitle();

    const QSettings stored;
    if (!restoreGeometry(stored.value("window/geometry").toByteArray())) {
        constexpr QSize roomy(1680, 960);
        resize(roomy.boundedTo(screen()->availableSize()));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    m_splitter->restoreState(stored.value("window/panels").toByteArray());
    m_pages->currentWidget()->setFocus();
}

void MainWindow::createPanels()
{
    m_views->setObjectName("views");
    m_views->setDocumentMode(true);
    for (const ViewTab& tab : createViews(m_document)) {
        tab.view->setObjectName(tab.id);
        m_views->addTab(tab.view, tab.title);
    }
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(4, 6, 4, 0);
    column->addWidget(new FindingBar(m_document));
    column->addWidget(m_views, 1);

    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_scenarios);
    m_splitter->addWidget(centre);
    m_splitter->addWidget(m_editor);
    m_splitter->setStretchFactor(1, 1);
    const int letter = fontMetrics().horizontalAdvance('x');
    m_splitter->setSizes({32 * letter, 100 * letter, 46 * letter});

    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_splitter, 1);
    layout->addWidget(new RunPanel(m_document));
    whole->setFocusProxy(m_scenarios->findChild<QWidget*>("scenarios"));
    m_pages->addWidget(whole);
    setCentralWidget(m_pages);
}

void MainWindow::createMenus()
{
    FeatureHost host{.document = m_document, .window = this, .file = menuBar()->addMenu(tr("&File"))};
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    host.scenario = menuBar()->addMenu(tr("&Scenario"));
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    host.view = menuBar()->addMenu(tr("&View"));
    host.tools = menuBar()->addMenu(tr("&Tools"));
    addHelpActions(menuBar()->addMenu(tr("&Help")));
    host.openStudy = [this](const QString& path) { return open(path); };
    host.exports = new QMenu(tr("&Export"), this);
    host.statusLine = findChild<RunPanel*>()->statusLine();
    host.toolBar = addToolBar(tr("Main actions"));
    host.toolBar->setMovable(false);
    host.toolBar->setContextMenuPolicy(Qt::PreventContextMenu);
    setContextMenuPolicy(Qt::NoContextMenu);

    m_files->addTo(host.file);
    addExportActions(host.exports);
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(tr("&Find a Setting"), QKeySequence::Find, this,
                    [this] { findChild<QWidget*>("findSetting")->setFocus(); });
    host.scenario->addActions(m_scenarios->actions());
    host.scenario->addSeparator();
    addRunActions(run);
    for (int tab = 0; tab < m_views->count(); ++tab)
        host.view->addAction(m_views->tabText(tab), QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab)),
                             this, [this, tab] { m_views->setCurrentIndex(tab); });
    host.view->addSeparator();
    addThemeMenu(host.view);
    addLanguageMenu(host.view);

    addStartActions(host);
    host.toolBar->addActions({findChild<QAction*>("open"), findChild<QAction*>("save")});
    host.toolBar->addSeparator();
    host.toolBar->addActions({undo, redo});
    host.toolBar->addSeparator();
    host.toolBar->addActions({findChild<QAction*>("run"), findChild<QAction*>("exportChart")});
    addFeatureActions(host);
    host.file->addMenu(host.exports);
    host.file->addSeparator();
    host.file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);
}

void MainWindow::addStartActions(const FeatureHost& host)
{
    QAction* first = host.file->actions().value(1);
    auto* guided = new QAction(tr("&Guided Set-up…"), this);
    guided->setObjectName("guidedSetup");
    guided->setShortcut(QKeySequence(tr("Ctrl+G")));
    auto* start = new QAction(tr("Start &Page"), this);
    start->setObjectName("startPage");
    start->setShortcut(QKeySequence(tr("Alt+Home")));
    start->setCheckable(true);
    host.file->insertActions(first, {guided, start});
    host.toolBar->addActions({start, guided});
    host.toolBar->addSeparator();

    connect(guided, &QAction::triggered, this, [this] {
        GuidedSetup dialog(this);
        if (dialog.exec() != QDialog::Accepted || !m_files->mayDiscard())
            return;
        m_document.reset(newStudy());
        m_document.edit(tr("Guided set-up"), [&dialog](Study& study) { study = dialog.study(); });
        showView(this, "tradeoff");
        startRuns(this, m_document);
    });
    connect(start, &QAction::toggled, this, [this, start, guided](bool shown) {
        if (m_pages->count() == 1) {
            auto* page = new StartPage;
            m_pages->addWidget(page);
            connect(page, &StartPage::guidedSetupChosen, guided, &QAction::trigger);
            connect(page, &StartPage::studyChosen, this, &MainWindow::open);
            connect(page, &StartPage::dismissed, start, &QAction::toggle);
        }
        m_pages->setCurrentIndex(shown ? 1 : 0);
        m_pages->currentWidget()->setFocus();
    });
    connect(&m_document, &StudyDocument::replaced, start, [start] { start->setChecked(false); });
}

void MainWindow::addExportActions(QMenu* menu)
{
    const auto withChart = [this](QAction* (ChartView::*action)() const) {
        return [this, action] {
            const ChartView* chart = static_cast<View*>(m_views->currentWidget())->visibleChart();
            if (chart && (chart->*action)()->isEnabled())
                (chart->*action)()->trigger();
            else
                showMessage(this, QMessageBox::Information, tr("This view shows no chart just now."));
        };
    };
    QAction* chart =
        menu->addAction(tr("&Chart…"), QKeySequence(tr("Ctrl+E")), this, withChart(&ChartView::exportAction));
    chart->setObjectName("exportChart");
    chart->setIconText(tr("Export Chart"));
    menu->addAction(tr("Chart to Clip&board"), QKeySequence(tr("Ctrl+Shift+C")), this,
                    withChart(&ChartView::copyAction));
    menu->addAction(tr("&Table of This View…"), QKeySequence(tr("Ctrl+Shift+E")), this,
                    [this] { exportTableOf(*static_cast<View*>(m_views->currentWidget())); })
        ->setObjectName("exportTable");
    menu->addAction(tr("&Results Table…"), this,
                    [this] {
                        exportBuiltTable(
                            this, [this] { return studyTable("results").build(m_document.results()); }, "results");
                    })
        ->setObjectName("exportResults");
}

void MainWindow::addRunActions(QMenu* menu)
{
    QAction* all = menu->addAction(tr("Run &All"), QKeySequence(Qt::Key_F5), this, [this] {
        commitTyping(this);
        startRuns(this, m_document);
    });
    all->setObjectName("run");
    menu->addAction(tr("Run &Selected Scenario"), QKeySequence(tr("Ctrl+R")), this, [this] {
        commitTyping(this);
        startRuns(this, m_document, m_document.selected());
    });
    RunQueue& queue = m_document.runs();
    QAction* cancel = menu->addAction(tr("&Cancel All"), QKeySequence(tr("Shift+F5")), &queue, &RunQueue::cancelAll);
    cancel->setEnabled(false);
    connect(&queue, &RunQueue::changed, cancel, [cancel, &queue] { cancel->setEnabled(!queue.isIdle()); });
    menu->addSeparator();
    addTrainingMenus(menu, queue);
}

void MainWindow::addHelpActions(QMenu* menu)
{
    menu->addAction(tr("&About Fedprint"), this, [this] {
        showMessage(
            this, QMessageBox::Information, tr("Fedprint %1").arg(QApplication::applicationVersion()),
            tr("What a federated-learning deployment will emit, how accurate and trustworthy its model will be, "
               "and which change helps most.\n\nFree software under the GNU GPL, version 3. Grid figures are from "
               "Ember, Our World in Data and Electricity Maps; every figure's source is in its working."));
    });
    menu->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

bool MainWindow::open(const QString& path)
{
    return m_files->open(path);
}

void MainWindow::updateTitle()
{
    QString name = QFileInfo(m_document.path()).fileName();
    if (name.isEmpty())
        name = QString::fromStdString(m_document.study().title);
    setWindowTitle(tr("%1[*] – Fedprint").arg(name.isEmpty() ? tr("Untitled") : name));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_files->mayDiscard())
        return event->ignore();
    m_document.runs().cancelAll();
    QSettings stored;
    stored.setValue("window/geometry", saveGeometry());
    stored.setValue("window/panels", m_splitter->saveState());
    event->accept();
}

} // namespace fedprint
