#include "widgets/shell/main_window.h"

#include "models/base/user_text.h"
#include "models/document/study_document.h"
#include "models/registry/study_tables.h"
#include "models/runs/run_queue.h"
#include "models/study/study_file.h"
#include "widgets/charts/chart_view.h"
#include "widgets/editors/scenario_editor.h"
#include "widgets/shell/features.h"
#include "widgets/shell/finding_bar.h"
#include "widgets/shell/fitting_tool_bar.h"
#include "widgets/shell/preferences.h"
#include "widgets/shell/run_panel.h"
#include "widgets/shell/scenario_list.h"
#include "widgets/start/guided_setup.h"
#include "widgets/start/start_page.h"
#include "widgets/style/icons.h"
#include "widgets/style/paper_card.h"
#include "widgets/views/overview_view.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/file_actions.h"
#include "widgets/window/view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QHash>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QUndoStack>

#include <map>

namespace fedprint
{
namespace
{

void addIcons(QToolBar& toolBar)
{
    const QHash<QString, QString> icons{{"startPage", "house"},
                                        {"guidedSetup", "magic"},
                                        {"open", "folder2-open"},
                                        {"save", "download"},
                                        {"undo", "arrow-counterclockwise"},
                                        {"redo", "arrow-clockwise"},
                                        {"run", "play-fill"},
                                        {"exportChart", "image"},
                                        {"qiuNetwork", "diagram-3"},
                                        {"exportReport", "file-earmark-text"},
                                        {"present", "easel"}};
    for (QAction* action : toolBar.actions())
        if (const QString icon = icons.value(action->objectName()); !icon.isEmpty()) {
            action->setIcon(themedIcon(icon));
            action->setIconVisibleInMenu(false);
            if (icon.startsWith("arrow"))
                action->setPriority(QAction::LowPriority); // Undo and redo need no words.
        }
}

} // namespace

MainWindow::MainWindow(StudyDocument& document)
    : m_document(document), m_host{.document = document,
                                   .window = this,
                                   .files = new FileActions(document, this),
                                   .views = new ViewTabs(document)},
      m_scenarios(new ScenarioList(document)), m_editor(new ScenarioEditor(m_host)), m_splitter(new QSplitter),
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
    auto* headlines = new QStackedWidget;
    headlines->addWidget(new FindingBar(m_document));
    std::map<const QWidget*, int> ownHeadlines;
    for (const ViewTab& tab : createViews(m_host)) {
        m_host.views->add(tab);
        if (QWidget* own = tab.view->createHeadline())
            ownHeadlines[tab.view] = headlines->addWidget(own);
    }
    connect(m_host.views, &QTabWidget::currentChanged, headlines, [this, headlines, ownHeadlines] {
        const auto own = ownHeadlines.find(m_host.views->currentWidget());
        headlines->setCurrentIndex(own == ownHeadlines.end() ? 0 : own->second);
    });
    auto* centre = new PaperCard;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(3, 10, 3, 4);
    column->setSpacing(2);
    column->addWidget(headlines);
    column->addWidget(m_host.views, 1);

    // A click on anything that takes no focus itself ends the entry in any field.
    m_splitter->setFocusPolicy(Qt::ClickFocus);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_scenarios);
    m_splitter->addWidget(centre);
    m_splitter->addWidget(m_editor);
    m_splitter->setStretchFactor(1, 1);
    const int letter = fontMetrics().horizontalAdvance('x');
    m_splitter->setSizes({32 * letter, 100 * letter, 46 * letter});

    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_splitter, 1);
    auto* runs = new RunPanel(m_document);
    m_host.statusLine = runs->statusLine();
    layout->addWidget(runs);
    whole->setFocusProxy(m_scenarios);
    m_pages->addWidget(whole);
    setCentralWidget(m_pages);
}

void MainWindow::createMenus()
{
    m_host.file = menuBar()->addMenu(tr("&File"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    m_host.scenario = menuBar()->addMenu(tr("&Option"));
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    m_host.view = menuBar()->addMenu(tr("&View"));
    m_host.tools = menuBar()->addMenu(tr("&Tools"));
    addHelpActions(menuBar()->addMenu(tr("&Help")));
    m_host.exports = new QMenu(tr("&Export"), this);
    auto* toolBar = new FittingToolBar(tr("Main actions"));
    addToolBar(toolBar);
    m_host.toolBar = toolBar;
    setContextMenuPolicy(Qt::NoContextMenu);

    const QList<QAction*> openAndSave = m_host.files->addTo(m_host.file);
    QAction* exportChart = addExportActions(m_host.exports);
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(tr("&Find a Setting"), QKeySequence::Find, m_editor, &ScenarioEditor::focusSearch);
    m_host.scenario->addActions(m_scenarios->actions());
    m_host.scenario->addSeparator();
    QAction* runAll = addRunActions(run);
    m_host.view->addActions(m_host.views->actions());
    m_host.view->addSeparator();
    addThemeMenu(m_host.view);
    addLanguageMenu(m_host.view);

    addStartActions();
    m_host.toolBar->addActions(openAndSave);
    m_host.toolBar->addSeparator();
    m_host.toolBar->addActions({undo, redo});
    m_host.toolBar->addSeparator();
    m_host.toolBar->addAction(runAll);
    toolBar->addStretch();
    m_host.toolBar->addAction(exportChart);
    addFeatureActions(m_host);
    addIcons(*m_host.toolBar);
    m_host.file->addMenu(m_host.exports);
    m_host.file->addSeparator();
    m_host.file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);
}

void MainWindow::addStartActions()
{
    QAction* first = m_host.file->actions().value(1);
    auto* guided = new QAction(tr("&Guided Set-up…"), this);
    guided->setObjectName("guidedSetup");
    guided->setShortcut(QKeySequence(tr("Ctrl+G")));
    auto* start = new QAction(tr("Start &Page"), this);
    start->setObjectName("startPage");
    start->setShortcut(QKeySequence(tr("Alt+Home")));
    start->setCheckable(true);
    m_host.file->insertActions(first, {guided, start});
    m_host.toolBar->addActions({start, guided});
    m_host.toolBar->addSeparator();

    connect(guided, &QAction::triggered, this, [this] {
        if (m_setup == nullptr)
            m_setup = new GuidedSetup(this);
        GuidedSetup& dialog = *m_setup;
        dialog.showFirstStep();
        // Cancelling the question about unsaved changes returns to the answers.
        do {
            if (dialog.exec() != QDialog::Accepted)
                return;
        } while (!m_host.files->mayDiscard());
        m_document.reset(newStudy());
        m_document.edit(tr("Guided set-up"), [&dialog](Study& study) { study = dialog.study(); });
        m_host.views->showView<OverviewView>();
        if (dialog.simulates())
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

QAction* MainWindow::addExportActions(QMenu* menu)
{
    const auto withChart = [this](QAction* (ChartView::*action)() const) {
        return [this, action] {
            const ChartView* chart = m_host.views->currentView().visibleChart();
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
                    [this] { exportTableOf(m_host.views->currentView()); })
        ->setObjectName("exportTable");
    menu->addAction(tr("&Results Table…"), this,
                    [this] {
                        exportBuiltTable(
                            this, [this] { return studyTable("results").build(m_document.results()); }, "results");
                    })
        ->setObjectName("exportResults");
    return chart;
}

QAction* MainWindow::addRunActions(QMenu* menu)
{
    QAction* all = menu->addAction(tr("Run &All"), QKeySequence(Qt::Key_F5), this, [this] {
        commitTyping(this);
        startRuns(this, m_document);
    });
    all->setObjectName("run");
    menu->addAction(tr("Run &Selected Option"), QKeySequence(tr("Ctrl+R")), this, [this] {
        commitTyping(this);
        startRuns(this, m_document, m_document.selected());
    });
    menu->addAction(tr("Train Selected Option A&gain"), this,
                    [this] {
                        commitTyping(this);
                        m_document.trainAgain(m_document.selected());
                    })
        ->setObjectName("trainAgain");
    RunQueue& queue = m_document.runs();
    QAction* cancel = menu->addAction(tr("&Cancel All"), QKeySequence(tr("Shift+F5")), &queue, &RunQueue::cancelAll);
    cancel->setEnabled(false);
    connect(&queue, &RunQueue::changed, cancel, [cancel, &queue] { cancel->setEnabled(!queue.isIdle()); });
    menu->addSeparator();
    addTrainingMenus(menu, queue);
    return all;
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
    return m_host.files->open(path);
}

void MainWindow::updateTitle()
{
    QString name = QFileInfo(m_document.path()).fileName();
    if (name.isEmpty())
        name = QString::fromStdString(m_document.study().title);
    setWindowTitle(tr("%1[*] – Fedprint").arg(name.isEmpty() ? tr("Untitled") : shownName(name)));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_host.files->mayDiscard())
        return event->ignore();
    m_document.runs().cancelAll();
    QSettings stored;
    stored.setValue("window/geometry", saveGeometry());
    stored.setValue("window/panels", m_splitter->saveState());
    event->accept();
}

} // namespace fedprint
