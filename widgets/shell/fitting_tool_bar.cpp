#include "widgets/shell/fitting_tool_bar.h"

#include <QEvent>
#include <QLayout>
#include <QToolButton>

namespace fedprint
{

FittingToolBar::FittingToolBar(const QString& title, QWidget* parent) : QToolBar(title, parent)
{
    setMovable(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({19, 16}); // The extra width parts an icon from its text.
}

void FittingToolBar::addStretch()
{
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
}

bool FittingToolBar::event(QEvent* event)
{
    const bool handled = QToolBar::event(event);
    if (isVisible() &&
        (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::ActionChanged))
        fit();
    return handled;
}

void FittingToolBar::fit()
{
    QList<QToolButton*> buttons;
    for (QAction* action : actions())
        if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action)); button && !action->icon().isNull())
            buttons << button;
    for (QToolButton* button : buttons)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : buttons) {
        layout()->invalidate();
        if (sizeHint().width() <= width())
            return;
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

} // namespace fedprint
