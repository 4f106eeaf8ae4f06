#include "widgets/charts/plot_painters.h"

namespace fedprint
{

Drawing drawChart(Canvas& canvas, QRectF area, const Chart& chart, const ChartParts& parts)
{
    using Type = Canvas::Type;
    const double top = area.top();
    const double bottom = area.bottom();
    const bool roomy = area.height() > canvas.dp(330);
    const Type titleType = canvas.widthOf(chart.title, Type::Title) < 1.8 * area.width() && roomy && parts.largeTitle
                               ? Type::Title
                               : Type::Strong;
    if (!parts.caption.isEmpty())
        canvas.takeParagraph(area, Qt::TopEdge, parts.caption, Type::Strong, canvas.colours.text, 1);
    else if (parts.title)
        canvas.takeParagraph(area, Qt::TopEdge, chart.title, titleType, canvas.colours.text, 3);
    canvas.takeParagraph(area, Qt::TopEdge, chart.subtitle,
                         roomy && parts.title && parts.caption.isEmpty() && parts.largeTitle ? Type::Body : Type::Small,
                         canvas.colours.muted, 2);
    if (parts.footer)
        canvas.takeParagraph(area, Qt::BottomEdge, chart.footer, Type::Small, canvas.colours.muted, 3);
    canvas.withNotes = parts.notes;
    if (parts.notes)
        canvas.takeParagraph(area, Qt::BottomEdge, chart.notes.join(u' '), Type::Small, canvas.colours.warning,
                             roomy ? 4 : 3);
    area.adjust(0, area.top() > top ? canvas.dp(6) : 0, 0, area.bottom() < bottom ? -canvas.dp(3) : 0);
    if (area.width() < canvas.dp(80) || area.height() < canvas.dp(50))
        return {};
    return std::visit([&](const auto& plot) { return drawPlot(canvas, area, plot); }, chart.plot);
}

Drawing drawPlot(Canvas& canvas, QRectF area, const EmptyState& plot)
{
    const double width = std::min(area.width(), canvas.dp(440));
    const QRectF room(area.center().x() - width / 2, area.top(), width, area.height() - canvas.dp(40));
    QRectF used;
    canvas.painter.setFont(canvas.font(Canvas::Type::Body));
    canvas.painter.setPen(canvas.colours.muted);
    canvas.painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, plot.reason, &used);
    return {.plotArea = used};
}

} // namespace fedprint
