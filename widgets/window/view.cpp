#include "widgets/window/view.h"

#include "models/document/study_document.h"
#include "widgets/charts/chart_view.h"

#include <QEvent>

namespace fedprint
{

View::View(StudyDocument& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    connect(&document, &StudyDocument::changed, this, &View::requestRefresh);
    connect(&document, &StudyDocument::selectionChanged, this, &View::requestRefresh);
}

ChartView* View::visibleChart() const
{
    ChartView* chart = mainChart();
    return chart && chart->isVisible() ? chart : nullptr;
}

void View::requestRefresh()
{
    if (!std::exchange(m_stale, true))
        QMetaObject::invokeMethod(this, &View::refreshIfStale, Qt::QueuedConnection);
}

bool View::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        refreshIfStale();
    return QWidget::event(event);
}

void View::refreshIfStale()
{
    if (isVisible() && std::exchange(m_stale, false))
        refresh();
}

} // namespace fedprint
