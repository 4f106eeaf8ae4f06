#include "widgets/charts/canvas.h"

#include "models/base/user_text.h"
#include "models/charts/label_layout.h"
#include "widgets/style/theme.h"
#include "widgets/style/wrapped_text.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <QPalette>

#include <QPaintEngine>
#include <cmath>

namespace fedprint
{
namespace
{

struct CanvasText {
    Q_DECLARE_TR_FUNCTIONS(CanvasText)
};

/// Keeps a mark far outside a zoomed plot within what a paint engine can take.
double boundedShare(double share)
{
    return std::isnan(share) ? 0 : std::clamp(share, -1e4, 1e4);
}

} // namespace

ChartColours ChartColours::of(const QPalette& palette)
{
    ChartColours colours{.paper = palette.color(QPalette::Active, QPalette::Base),
                         .text = palette.color(QPalette::Active, QPalette::Text),
                         .muted = toneColour(Tone::Muted, palette),
                         .warning = toneColour(Tone::Warning, palette),
                         .good = toneColour(Tone::Good, palette)};
    colours.axis = colours.faded(colours.text, 0.42);
    colours.grid = colours.faded(colours.text, 0.1);
    return colours;
}

QColor ChartColours::mark(const QColor& colour) const
{
    const int grey = qGray(colour.rgb());
    return dark() && grey < 100 ? colour.lighter(grey < 70 ? 175 : 130) : colour;
}

QColor ChartColours::faded(const QColor& colour, double strength) const
{
    const auto mix = [strength](int from, int to) { return qRound(std::lerp(from, to, strength)); };
    return {mix(paper.red(), colour.red()), mix(paper.green(), colour.green()), mix(paper.blue(), colour.blue())};
}

QColor ChartColours::readableOn(const QColor& colour)
{
    return qGray(colour.rgb()) > 135 ? ChartColours().text : QColor(Qt::white);
}

Canvas::Canvas(QPainter& painter, ChartFrame& frame, const ChartColours& colours, double textHeight)
    : painter(painter), frame(frame), colours(colours), m_textHeight(textHeight), m_font(productFont().families())
{
    // Hinted text would not scale with an export.
    m_font.setHintingPreference(QFont::PreferNoHinting);
    m_font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

QFont Canvas::font(Type type) const
{
    QFont font = m_font;
    // Shaping swaps brackets and signs for forms that a PDF cannot map back to text.
    if (painter.paintEngine() && painter.paintEngine()->type() == QPaintEngine::Pdf)
        font.setStyleStrategy(QFont::PreferNoShaping);
    font.setPixelSize(std::max(1, qRound(dp(type == Type::Title ? 18 : type == Type::Small ? 11 : 13))));
    font.setWeight(type == Type::Title || type == Type::Strong ? QFont::DemiBold : QFont::Normal);
    return font;
}

double Canvas::lineHeight(Type type) const
{
    return 1.28 * font(type).pixelSize();
}

double Canvas::widthOf(const QString& text, Type type) const
{
    return std::ceil(QFontMetricsF(font(type)).horizontalAdvance(withoutControls(text))) + 1;
}

void Canvas::drawText(const QRectF& box, Qt::Alignment alignment, const QString& text, Type type, const QColor& colour)
{
    const QFont used = font(type);
    painter.setFont(used);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(used).elidedText(withoutControls(text), Qt::ElideRight, box.width() + 1));
}

void Canvas::takeParagraph(QRectF& area, Qt::Edge edge, const QString& text, Type type, const QColor& colour,
                           int mostLines)
{
    if (text.isEmpty())
        return;
    const WrappedText paragraph(text, font(type), area.width(), mostLines);
    const double height = paragraph.lineCount() * lineHeight(type);
    painter.setPen(colour);
    paragraph.draw(painter, {area.left(), edge == Qt::TopEdge ? area.top() : area.bottom() - height}, lineHeight(type));
    if (edge == Qt::TopEdge)
        area.setTop(area.top() + height + dp(3));
    else
        area.setBottom(area.bottom() - height - dp(3));
}

void Canvas::takeLegend(QRectF& area, const std::vector<LegendEntry>& entries)
{
    if (entries.empty())
        return;
    const Type type = entries.size() > 6 || area.width() < dp(460) ? Type::Small : Type::Body;
    const double height = lineHeight(type) + dp(2);
    const double lastRowTop = area.top() + std::max(0.0, 0.22 * area.height() - height);
    const double markerRoom = dp(17);
    QPointF next = area.topLeft();
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const double width = std::min(widthOf(entries[index].name, type),
                                      entries.size() > 3 ? 0.6 * area.width() : area.width() - markerRoom);
        const bool lastRow = next.y() + height > lastRowTop;
        const QString more = CanvasText::tr("and %1 more").arg(entries.size() - index);
        const double reserved = lastRow && index + 1 < entries.size() ? widthOf(more, type) + dp(14) : 0;
        if (next.x() > area.left() && next.x() + markerRoom + width + reserved > area.right()) {
            if (lastRow) {
                drawText({next, QSizeF(area.right() - next.x(), height)}, Qt::AlignLeft, more, type, colours.muted);
                break;
            }
            next = {area.left(), next.y() + height};
        }
        const LegendEntry& entry = entries[index];
        const bool off = hidden.contains(entry.name);
        painter.setOpacity(off ? 0.4 : 1);
        drawMarker(next + QPointF(dp(6), height / 2), entry.style, dp(5), entry.hollow || off);
        drawText({next.x() + markerRoom, next.y(), width, height}, Qt::AlignLeft, entry.name, type, colours.text);
        painter.setOpacity(1);
        legendBoxes.emplace_back(QRectF(next, QSizeF(markerRoom + width, height)), entry.name);
        next.rx() += markerRoom + width + dp(14);
    }
    area.setTop(next.y() + height + dp(6));
}

void Canvas::drawMarker(const QPointF& centre, const SeriesStyle& style, double radius, bool hollow)
{
    const QColor colour = colours.mark(style.colour);
    painter.setPen(QPen(hollow ? colour : colours.paper, hollow ? 0.34 * radius : 0.16 * radius, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(hollow ? colours.paper : colour);
    painter.drawPath(markerPath(style.marker, hollow ? 0.8 * radius : radius).translated(centre));
}

void Canvas::drawRing(const QPointF& centre, double markerRadius)
{
    const double radius = 1.4 * markerRadius + dp(2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours.text, dp(1.5)));
    painter.drawEllipse(centre, radius, radius);
}

void Canvas::drawWhisker(const QLineF& line, const QColor& colour)
{
    if (line.length() < dp(2))
        return;
    const QLineF normal = line.normalVector().unitVector();
    const QPointF cap = QPointF(normal.dx(), normal.dy()) * dp(3);
    painter.setPen(QPen(colour, dp(1.2), Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(QList<QLineF>{line, {line.p1() - cap, line.p1() + cap}, {line.p2() - cap, line.p2() + cap}});
}

double PlotMapping::xAt(double value) const
{
    return area.left() + boundedShare(x.share(value)) * area.width();
}

double PlotMapping::yAt(double value) const
{
    return area.bottom() - boundedShare(y.share(value)) * area.height();
}

PlotMapping mappingFor(const Canvas& canvas, const QRectF& area, const ChartAxis& x, const DataSpan& xData,
                       const ChartAxis& y, const DataSpan& yData, const QPointF& padding)
{
    const auto options = [&](Extent Viewport::*side, double tickRoom, double sidePadding) {
        const auto of = [side](const std::optional<Viewport>& viewport) {
            return viewport ? std::optional((*viewport).*side) : std::nullopt;
        };
        return ScaleOptions{std::min(static_cast<int>(tickRoom), 11), sidePadding, of(canvas.zoom),
                            of(canvas.previous)};
    };
    return {scaleFor(x, xData, options(&Viewport::x, area.width() / canvas.dp(70), padding.x())),
            scaleFor(y, yData, options(&Viewport::y, area.height() / canvas.dp(42), padding.y())), area};
}

std::vector<QRectF> drawGuides(Canvas& canvas, const PlotMapping& mapping, const std::vector<Guide>& guides,
                               const std::vector<QPolygonF>& curves)
{
    std::vector<QRectF> boxes;
    for (const Guide& guide : guides) {
        const QPointF start(mapping.area.left(), mapping.yAt(guide.value));
        if (!mapping.shows(start))
            continue;
        canvas.painter.setPen(QPen(canvas.colours.muted, canvas.dp(1), Qt::DashLine));
        canvas.painter.drawLine(start, QPointF(mapping.area.right(), start.y()));
        const QSizeF size(canvas.widthOf(guide.label, Canvas::Type::Small),
                          canvas.lineHeight(Canvas::Type::Small) + canvas.dp(2));
        boxes.push_back(
            boxAlongLevel(mapping.area.adjusted(canvas.dp(6), 0, -canvas.dp(6), 0), start.y(), size, curves));
        canvas.drawText(boxes.back(), Qt::AlignLeft, guide.label, Canvas::Type::Small, canvas.colours.muted);
    }
    return boxes;
}

void takeLogNote(Canvas& canvas, QRectF& area, const ChartAxis& axis, const DataSpan& data)
{
    if (axis.logarithmic && !data.empty() && !drawsLogarithmic(axis, data))
        canvas.takeParagraph(area, Qt::BottomEdge,
                             CanvasText::tr("%1 is on a linear scale: a log scale cannot show zero.").arg(axis.title),
                             Canvas::Type::Small, canvas.colours.warning, 2);
}

QString detailLine(const QString& name, const ChartAxis& axis, double value, const std::optional<Extent>& range)
{
    const QString text = axisValueText(axis, value);
    if (range && range->high > range->low)
        return CanvasText::tr("%1: %2 (%3)").arg(name, text, formatRange(axis.quantity, range->low, range->high));
    return name.isEmpty() ? text : CanvasText::tr("%1: %2").arg(name, text);
}

} // namespace fedprint
