#pragma once

#include <QString>

#include <functional>

class QBoxLayout;
class QMainWindow;
class QMenu;
class QToolBar;
class QWidget;

namespace fedprint
{

class StudyDocument;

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
    /// Opens a study as File > Open does. False if the user declined, or it failed and said so.
    std::function<bool(const QString& path)> openStudy;
};

/// Brings the view with that id to the front.
void showView(QWidget* inWindow, const QString& id);

} // namespace fedprint
