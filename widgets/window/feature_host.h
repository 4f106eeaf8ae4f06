#pragma once

#include "widgets/window/view_tabs.h"

class QBoxLayout;
class QMainWindow;
class QMenu;
class QToolBar;

namespace fedprint
{

class FileActions;
class OwnEmissions;

/// What the main window offers to its features and views. It lives as long as the window, which dialogs use as their
/// parent.
struct FeatureHost {
    StudyDocument& document;
    QMainWindow* window = nullptr;
    FileActions* files = nullptr;
    ViewTabs* views = nullptr;
    QMenu* file = nullptr; ///< Added actions go after Save As and before the exports.
    QMenu* exports = nullptr;
    QMenu* scenario = nullptr;
    QMenu* view = nullptr;
    QMenu* tools = nullptr;
    QToolBar* toolBar = nullptr;
    QBoxLayout* statusLine = nullptr;
    OwnEmissions* ownEmissions = nullptr; ///< Set by its feature before the window is shown.

    // Actions that views also offer as buttons. Each is set by its feature before the window is shown.
    QAction* editFleet = nullptr;
    QAction* editSweep = nullptr;
    QAction* showCatalogues = nullptr;
    QAction* showDatasets = nullptr;
};

} // namespace fedprint
