#pragma once

#include <QMainWindow>

class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace fedprint
{

class FileActions;
class ScenarioEditor;
class ScenarioList;
class StudyDocument;
struct FeatureHost;

/// Scenarios on the left, the finding and the views in the centre, the editor on the right and the runs below.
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
    void addStartActions(const FeatureHost& host);
    void addExportActions(QMenu* menu);
    void addRunActions(QMenu* menu);
    void addHelpActions(QMenu* menu);
    void updateTitle();

    StudyDocument& m_document;
    FileActions* m_files;
    ScenarioList* m_scenarios;
    ScenarioEditor* m_editor;
    QTabWidget* m_views;
    QSplitter* m_splitter;
    QStackedWidget* m_pages; ///< The study, then the start page once it has been asked for.
};

} // namespace fedprint
