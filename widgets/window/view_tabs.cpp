#include "widgets/window/view_tabs.h"

#include "models/document/study_document.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace fedprint
{

ViewTabs::ViewTabs(StudyDocument& document, QWidget* parent)
    : QTabWidget(parent), m_document(document), m_details(new QWidget), m_buttons(new QWidget),
      m_buttonRow(new QHBoxLayout(m_buttons)), m_pages(new QStackedWidget)
{
    setObjectName("views");
    setDocumentMode(true);
    m_buttonRow->setContentsMargins(8, 6, 8, 0);
    m_buttonRow->addStretch();
    auto* layout = new QVBoxLayout(m_details);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_buttons);
    layout->addWidget(m_pages, 1);
    addTab(m_details, tr("Details"));
    connect(&document, &StudyDocument::changed, this, &ViewTabs::offerPages);
    connect(&document, &StudyDocument::replaced, this, [this] {
        if (currentWidget() != m_details)
            showFirstPage();
    });
}

void ViewTabs::add(const ViewTab& tab)
{
    tab.view->setObjectName(tab.id);
    const std::size_t index = m_entries.size();
    const auto choose = [this, index] { bringForward(m_entries[index]); };
    Entry entry{tab, new QAction(tab.title, this)};
    entry.action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    connect(entry.action, &QAction::triggered, this, choose);
    addAction(entry.action);
    if (tab.detail) {
        auto* button = new QToolButton;
        button->setObjectName(tab.id + "Page");
        button->setText(tab.title);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setAutoRaise(true);
        button->setChecked(m_pages->count() == 0);
        connect(button, &QToolButton::clicked, this, choose);
        m_buttonRow->insertWidget(m_pages->addWidget(tab.view), button);
        entry.button = button;
    } else {
        insertTab(count() - 1, tab.view, tab.title);
    }
    m_entries.push_back(entry);
    setCurrentIndex(0);
    offerPages();
}

View& ViewTabs::currentView() const
{
    return *static_cast<View*>(currentWidget() == m_details ? m_pages->currentWidget() : currentWidget());
}

void ViewTabs::bringForward(const Entry& entry)
{
    if (!entry.action->isVisible())
        return;
    if (entry.button)
        turnTo(entry);
    setCurrentWidget(entry.button ? m_details : entry.tab.view);
}

void ViewTabs::turnTo(const Entry& page)
{
    page.button->setChecked(true);
    m_pages->setCurrentWidget(page.tab.view);
}

void ViewTabs::showFirstPage()
{
    const auto first = std::ranges::find_if(
        m_entries, [](const Entry& entry) { return entry.button != nullptr && entry.action->isVisible(); });
    if (first != m_entries.end())
        turnTo(*first);
}

void ViewTabs::offerPages()
{
    int offeredPages = 0;
    bool currentIsGone = false;
    for (const Entry& entry : m_entries) {
        if (!entry.button)
            continue;
        const bool offered = !entry.tab.suits || std::ranges::any_of(m_document.results().cases, entry.tab.suits);
        entry.action->setVisible(offered);
        entry.button->setVisible(offered);
        offeredPages += offered ? 1 : 0;
        currentIsGone = currentIsGone || (!offered && entry.button->isChecked());
    }
    m_buttons->setVisible(offeredPages > 1);
    if (!currentIsGone)
        return;
    showFirstPage();
    if (currentWidget() == m_details)
        setCurrentIndex(0);
}

} // namespace fedprint
