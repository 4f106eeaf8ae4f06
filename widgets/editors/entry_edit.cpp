#include "widgets/editors/entry_edit.h"

#include <QApplication>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QMouseEvent>

namespace fedprint
{

EntryEdit::EntryEdit(QWidget* parent) : QLineEdit(parent)
{
    connect(this, &QLineEdit::textEdited, this, [this] { qApp->installEventFilter(this); });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (isModified())
            Q_EMIT finished();
    });
}

void EntryEdit::leaveIfChanged()
{
    qApp->removeEventFilter(this);
    if (isModified())
        leave();
}

bool EntryEdit::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Tab || key == Qt::Key_Backtab)
            leaveIfChanged();
    } else if (event->type() == QEvent::FocusOut &&
               static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        leaveIfChanged();
    }
    return QLineEdit::event(event);
}

bool EntryEdit::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) {
        const QPoint at = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
        const auto isOn = [at](const QWidget* widget) {
            return widget && widget->rect().contains(widget->mapFromGlobal(at));
        };
        if (!isOn(this) && !isOn(QApplication::activePopupWidget()))
            leaveIfChanged();
    }
    return false;
}

} // namespace fedprint
