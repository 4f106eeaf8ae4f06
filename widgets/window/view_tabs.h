#pragma once

#include "widgets/window/view.h"

#include <QTabWidget>

#include <vector>

class QAbstractButton;
class QBoxLayout;
class QStackedWidget;

namespace fedprint
{

struct Result;

struct ViewTab {
    QString id; ///< The view's object name, and the suggested name of its exported table.
    QString title;
    View* view = nullptr;
    bool detail = false;                    ///< It is a page of the Details tab, and has no tab of its own.
    bool (*suits)(const Result&) = nullptr; ///< If set, the page is offered only while it holds for a case.
};

/// The central views: a few tabs, of which the last holds the detailed views that have something to show.
class ViewTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ViewTabs(StudyDocument& document, QWidget* parent = nullptr);

    /// Also adds an action that shows the view, to actions().
    void add(const ViewTab& tab);
    View& currentView() const;

    /// Brings the view of that type to the front, if it is offered.
    template <typename ViewType>
    void showView()
    {
        for (const Entry& entry : m_entries)
            if (qobject_cast<ViewType*>(entry.tab.view))
                bringForward(entry);
    }

private:
    struct Entry {
        ViewTab tab;
        QAction* action = nullptr;
        QAbstractButton* button = nullptr; ///< Of a page of the Details tab.
    };

    void bringForward(const Entry& entry);
    void turnTo(const Entry& page);
    void showFirstPage();
    void offerPages();

    StudyDocument& m_document;
    QWidget* m_details;
    QWidget* m_buttons;
    QBoxLayout* m_buttonRow;
    QStackedWidget* m_pages;
    std::vector<Entry> m_entries;
};

} // namespace fedprint
