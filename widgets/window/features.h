#pragma once

#include <QString>

#include <vector>

class QBoxLayout;
class QMainWindow;
class QMenu;
class QToolBar;
class QWidget;

// Where views and actions join the window.
namespace fedprint
{

class StudyDocument;
class View;

struct ViewTab {
    QString id; ///< Also the view's object name.
    QString title;
    View* view = nullptr;
};

/// The central views, in the order of their tabs.
std::vector<ViewTab> createViews(StudyDocument& document);

/// The places that take a feature's actions. Dialogs use `window` as their parent.
struct FeatureHost {
    StudyDocument& document;
    QMainWindow* window = nullptr;
    QMenu* file = nullptr; ///< After Save As, before the exports.
    QMenu* exports = nullptr;
    QMenu* scenario = nullptr;
    QMenu* view = nullptr;
    QMenu* tools = nullptr;
    QToolBar* toolBar = nullptr;
    QBoxLayout* statusLine = nullptr;
};

/// The editor shows a button for the actions whose object names are `fleet`, `sweep`, `datasets` and `catalogue`.
void addFeatureActions(const FeatureHost& host);

/// Brings the view with that id to the front.
void showView(QWidget* inWindow, const QString& id);

} // namespace fedprint
