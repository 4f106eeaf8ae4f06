#include "widgets/window/notice_bar.h"

#include "models/base/format.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QPushButton>

namespace fedprint
{

NoticeBar::NoticeBar(QMainWindow* window, const QString& objectName)
    : QToolBar(window), m_label(plainLabel({})), m_row(new QHBoxLayout)
{
    setObjectName(objectName);
    setMovable(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    m_label->setWordWrap(false);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_label->installEventFilter(this);
    m_row->setContentsMargins(8, 0, 4, 0);
    m_row->addWidget(m_label, 1);
    auto* content = new QWidget;
    content->setLayout(m_row);
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(content);
    window->addToolBarBreak();
    window->addToolBar(this);
    hide();
}

void NoticeBar::addButton(const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, act);
    m_row->addWidget(button);
}

void NoticeBar::setText(const QString& text)
{
    m_text = text;
    m_label->setAccessibleName(text);
    m_label->setToolTip(plainToolTip(text));
    fitText();
    setVisible(!text.isEmpty());
}

void NoticeBar::fitText()
{
    m_label->setText(m_label->fontMetrics().elidedText(m_text, Qt::ElideMiddle, m_label->width()));
}

void NoticeBar::paintEvent(QPaintEvent* event)
{
    QToolBar::paintEvent(event);
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlphaF(0.16F);
    QPainter(this).fillRect(rect(), tint);
}

bool NoticeBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitText();
    return QToolBar::eventFilter(watched, event);
}

} // namespace fedprint
