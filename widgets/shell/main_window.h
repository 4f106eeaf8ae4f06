#pragma once

#include "widgets/window/feature_host.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace fedprint
{

class GuidedSetup;
class ScenarioEditor;
class ScenarioList;

/// Options on the left, the finding and the views in the centre, the editor on the right and the runs below.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The document must outlive the window.
    explicit MainWindow(StudyDocument& document);

    /// Asks before discarding changes, and says why if the file cannot be opened.
    bool open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void createPanels();
    void createMenus();
    void addStartActions();
    // These two return the action that also goes on the tool bar.
    QAction* addExportActions(QMenu* menu);
    QAction* addRunActions(QMenu* menu);
    void addHelpActions(QMenu* menu);
    void updateTitle();

    StudyDocument& m_document;
    FeatureHost m_host;
    ScenarioList* m_scenarios;
    ScenarioEditor* m_editor;
    QSplitter* m_splitter;
    GuidedSetup* m_setup = nullptr; ///< Kept, so that the user can return to the answers.
    QStackedWidget* m_pages;        ///< The study, then the start page once it has been asked for.
};

} // namespace fedprint
