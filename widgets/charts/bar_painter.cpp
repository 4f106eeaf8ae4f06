#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot_painters.h"
#include "widgets/style/wrapped_text.h"

#include <QCoreApplication>

#include <cmath>

namespace fedprint
{
namespace
{

constexpr std::size_t mostBars = 200;

double totalOf(const Bar& bar)
{
    double total = 0;
    for (const double value : bar.values)
        total += std::isfinite(value) ? value : 0;
    return total;
}

class BarPainter
{
    Q_DECLARE_TR_FUNCTIONS(BarPainter)

public:
    BarPainter(Canvas& canvas, const BarPlot& plot) : m_canvas(canvas), m_plot(plot)
    {
        double longest = 0;
        for (const Bar& bar : plot.bars)
            for (const double value : bar.values)
                longest = std::fmax(longest, std::abs(stacked() ? totalOf(bar) : value));
        m_valueUnit = unitFor(plot.axis.quantity, longest);
        const std::size_t count = std::min(plot.bars.size(), mostBars);
        for (std::size_t row = 0; row < count; ++row)
            m_rows.push_back(static_cast<int>(row * (plot.bars.size() - 1) / std::max<std::size_t>(count - 1, 1)));
    }

    Drawing draw(QRectF area)
    {
        if (m_rows.empty())
            return {};
        layOut(area);
        const auto labelEvery = static_cast<std::size_t>(std::ceil(0.85 * m_canvas.lineHeight(m_type) / m_rowHeight));
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const double middle = m_mapping.area.top() + (static_cast<double>(row) + 0.5) * m_rowHeight;
            if (row % labelEvery == 0)
                drawLabel(m_plot.bars[m_rows[row]], area.left(), middle);
            if (stacked())
                drawStack(m_rows[row], middle);
            else
                drawSeparate(m_rows[row], middle);
        }
        drawBase();
        m_drawing.describe = [&plot = m_plot](const ChartItem& item) { return describe(plot, item); };
        return std::move(m_drawing);
    }

private:
    static QStringList describe(const BarPlot& plot, const ChartItem& item)
    {
        const Bar& bar = plot.bars[item.index];
        const double value = bar.values[item.part];
        const bool parts = plot.layout == BarLayout::Stacked && bar.values.size() > 1;
        const QString name = item.part < std::ssize(plot.series) ? plot.series[item.part].name : plot.axis.title;
        QStringList lines{bar.label,
                          detailLine(name, plot.axis, value, bar.values.size() == 1 ? bar.range : std::nullopt)};
        if (item.part < bar.valueLabels.size())
            lines << bar.valueLabels[item.part];
        if (parts)
            lines << tr("%1 of the total").arg(formatPercent(value / totalOf(bar)))
                  << detailLine(tr("Total"), plot.axis, totalOf(bar), bar.range);
        return lines + bar.note.split(u'\n', Qt::SkipEmptyParts);
    }

    bool stacked() const { return m_plot.layout == BarLayout::Stacked; }
    bool diverging() const { return m_plot.layout == BarLayout::Diverging; }
    double origin() const { return diverging() ? m_plot.base.value : 0; }
    double xAt(double value) const
    {
        return std::clamp(m_mapping.xAt(value), m_mapping.area.left(), m_mapping.area.right());
    }

    QColor colourOf(const Bar& bar, std::size_t series) const
    {
        if (bar.style && m_plot.series.size() <= 1)
            return m_canvas.colours.mark(bar.style->colour);
        const bool given = series < m_plot.series.size() && m_plot.series[series].colour.isValid();
        return m_canvas.colours.mark(given ? m_plot.series[series].colour : partColour(static_cast<int>(series)));
    }

    QString endText(const Bar& bar, std::size_t series) const
    {
        if (!stacked() && series < static_cast<std::size_t>(bar.valueLabels.size()))
            return bar.valueLabels[static_cast<qsizetype>(series)];
        const double value = stacked() ? totalOf(bar) : bar.values[series];
        // The value is given in the longest bar's unit, unless it would then start with many zeros.
        const DisplayUnit& unit = m_valueUnit;
        const bool shared = !unit.symbol.isEmpty() && !m_plot.axis.logarithmic && std::abs(value) >= 0.01 * unit.size;
        return shared ? unit.text(value) : formatQuantity(m_plot.axis.quantity, value);
    }

    void layOut(QRectF area)
    {
        if (m_plot.series.size() > 1) {
            std::vector<LegendEntry> legend;
            for (std::size_t series = 0; series < m_plot.series.size(); ++series)
                legend.push_back({m_plot.series[series].name, {colourOf({}, series), Marker::Square}});
            m_canvas.takeLegend(area, legend);
        }
        if (m_rows.size() < m_plot.bars.size())
            m_canvas.takeParagraph(area, Qt::BottomEdge,
                                   tr("Shows %1 evenly spaced rows of %2.")
                                       .arg(formatCount(std::ssize(m_rows)), formatCount(std::ssize(m_plot.bars))),
                                   Canvas::Type::Small, m_canvas.colours.muted, 1);
        if (diverging() && !m_plot.base.label.isEmpty())
            area.setTop(area.top() + m_canvas.lineHeight(Canvas::Type::Small));
        const auto rows = static_cast<double>(m_rows.size());
        const double barsPerRow = m_plot.layout == BarLayout::Grouped ? std::max<double>(1, m_plot.series.size()) : 1;
        const double axisHeight = m_canvas.dp(52);
        area.setHeight(std::min(area.height(), rows * m_canvas.dp(std::max(360.0, 30 * barsPerRow)) + axisHeight));
        const double roughRow = (area.height() - axisHeight) / rows;
        m_type =
            roughRow < m_canvas.dp(20) || area.width() < m_canvas.dp(500) ? Canvas::Type::Small : Canvas::Type::Body;
        m_showValues = roughRow / barsPerRow >= m_canvas.dp(11);

        double labelWidth = 0;
        double textWidth = 0;
        DataSpan data;
        for (const int index : m_rows) {
            const Bar& bar = m_plot.bars[index];
            labelWidth = std::max(labelWidth, m_canvas.widthOf(bar.label, m_type) + m_canvas.dp(bar.style ? 28 : 10));
            data.add(bar.range);
            for (std::size_t series = 0; series < (stacked() ? 1 : bar.values.size()); ++series) {
                data.add(stacked() ? totalOf(bar) : bar.values[series]);
                if (m_showValues)
                    textWidth = std::max(textWidth, m_canvas.widthOf(endText(bar, series), m_type) + m_canvas.dp(16));
            }
        }
        area.setLeft(area.left() + std::min(labelWidth, 0.38 * area.width()));

        ChartAxis axis = m_plot.axis;
        axis.logarithmic = axis.logarithmic && !stacked(); // Stacked lengths would not add up.
        if (diverging() || !drawsLogarithmic(axis, data))
            data.add(origin());
        if (!axis.min && !diverging() && data.low == 0)
            axis.min = 0;
        const double textShare = std::min(textWidth / area.width(), axis.min ? 0.45 : 0.25);
        m_mapping.x = scaleFor(axis, data,
                               {.tickRoom = std::min(static_cast<int>(area.width() / m_canvas.dp(70)), 11),
                                .padding = 0.02 + textShare / (1 - (axis.min ? 1 : 2) * textShare)});
        m_mapping.area = m_drawing.plotArea = m_canvas.frame.drawAxes(m_canvas, area, m_mapping.x, nullptr);
        m_rowHeight = std::max(m_mapping.area.height(), 1.0) / rows;
        m_thickness = m_rowHeight < m_canvas.dp(5)
                          ? m_rowHeight
                          : std::min(0.7 * m_rowHeight, std::max(std::min(0.42 * m_rowHeight, m_canvas.dp(100)),
                                                                 m_canvas.dp(std::max(36.0, 22 * barsPerRow))));
    }

    void drawLabel(const Bar& bar, double left, double middle)
    {
        const double height = m_canvas.lineHeight(m_type);
        QRectF box(left, middle - height / 2, m_mapping.area.left() - left - m_canvas.dp(8), height);
        if (m_rows.size() > 1 && m_canvas.selection.contains(bar.id))
            m_canvas.painter.fillRect(QRectF(left - m_canvas.dp(4), middle - m_rowHeight / 2,
                                             m_mapping.area.right() - left + m_canvas.dp(4), m_rowHeight),
                                      QColor(128, 150, 175, 34));
        if (bar.style) {
            m_canvas.drawMarker({box.right() - m_canvas.dp(5), middle}, *bar.style, 0.3 * height);
            box.setRight(box.right() - m_canvas.dp(17));
        }
        const WrappedText label(bar.label, m_canvas.font(m_type), box.width() + 1, m_rowHeight >= 2 * height ? 2 : 1,
                                Qt::AlignRight);
        m_canvas.painter.setPen(m_canvas.colours.text);
        label.draw(m_canvas.painter, {box.left() - 1, middle - label.lineCount() * height / 2}, height);
    }

    QRectF drawSegment(int index, std::size_t series, double from, double to, double middle, double thickness)
    {
        const Bar& bar = m_plot.bars[index];
        const QRectF box = QRectF(xAt(from), middle - thickness / 2, xAt(to) - xAt(from), thickness).normalized();
        // Antialiasing would leave seams between thin rows.
        m_canvas.painter.setRenderHint(QPainter::Antialiasing, !m_canvas.onScreen && thickness < m_rowHeight);
        m_canvas.painter.fillRect(box, colourOf(bar, series));
        m_canvas.painter.setRenderHint(QPainter::Antialiasing);
        const double reach = std::max(0.0, m_canvas.dp(3) - box.width()) / 2;
        m_drawing.items.push_back(
            {bar.id, index, static_cast<int>(series), box.center(), box.adjusted(-reach, 0, reach, 0)});
        return box;
    }

    void drawEndText(const QString& text, double end, bool leftwards, double middle)
    {
        if (!m_showValues)
            return;
        const double width = m_canvas.widthOf(text, m_type);
        const double height = m_canvas.lineHeight(m_type);
        const double left = leftwards ? end - m_canvas.dp(6) - width : end + m_canvas.dp(6);
        const QRectF box(std::clamp(left, m_mapping.area.left(),
                                    std::max(m_mapping.area.left(), m_mapping.area.right() + m_canvas.dp(8) - width)),
                         middle - height / 2, width, height);
        m_canvas.drawText(box, Qt::AlignLeft, text, m_type, m_canvas.colours.text);
        m_drawing.labels.push_back(box);
    }

    void drawRange(const Bar& bar, double middle)
    {
        if (bar.range)
            m_canvas.drawWhisker({xAt(bar.range->low), middle, xAt(bar.range->high), middle}, m_canvas.colours.text);
    }

    /// The value goes at the bar's end, above the whisker. Past the whisker it could be read as the whisker's value.
    void drawValue(const Bar& bar, const QString& text, double end, bool leftwards, double middle)
    {
        const double reach = !bar.range  ? end
                             : leftwards ? std::min(end, xAt(bar.range->low))
                                         : std::max(end, xAt(bar.range->high));
        const double height = m_canvas.lineHeight(m_type);
        if (std::abs(reach - end) > m_canvas.dp(20) && m_rowHeight >= 1.5 * height)
            drawEndText(text, end, leftwards, middle - 0.6 * height);
        else
            drawEndText(text, reach, leftwards, middle);
    }

    void drawStack(int index, double middle)
    {
        const Bar& bar = m_plot.bars[index];
        double sum = 0;
        for (std::size_t series = 0; series < bar.values.size(); ++series) {
            if (!(bar.values[series] > 0))
                continue;
            drawSegment(index, series, sum, sum + bar.values[series], middle, m_thickness);
            sum += bar.values[series];
        }
        drawRange(bar, middle);
        drawValue(bar, endText(bar, 0), xAt(sum), false, middle);
    }

    void drawSeparate(int index, double middle)
    {
        const Bar& bar = m_plot.bars[index];
        const auto below = std::ranges::count_if(bar.values, [this](double value) { return value < origin(); });
        const auto above = std::ranges::count_if(bar.values, [this](double value) { return value >= origin(); });
        // Diverging bars share a row unless one would hide another.
        const bool shareRow = diverging() && below <= 1 && above <= 1;
        const double barHeight = shareRow ? m_thickness : m_thickness / std::max<double>(1, bar.values.size());
        for (std::size_t series = 0; series < bar.values.size(); ++series) {
            const double value = bar.values[series];
            if (!std::isfinite(value))
                continue;
            const double centre =
                shareRow ? middle : middle - m_thickness / 2 + (static_cast<double>(series) + 0.5) * barHeight;
            const QRectF box = drawSegment(index, series, origin(), value, centre,
                                           shareRow || bar.values.size() == 1 ? barHeight : 0.9 * barHeight);
            const bool leftwards = value < origin();
            const double end = leftwards ? box.left() : box.right();
            const bool farthest = std::ranges::none_of(
                bar.values, [&](double other) { return leftwards ? other < value : other > value; });
            if (bar.values.size() == 1)
                drawValue(bar, endText(bar, series), end, leftwards, centre);
            else if (shareRow || barHeight >= m_canvas.dp(11) || (diverging() && farthest))
                drawEndText(endText(bar, series), end, leftwards, centre);
        }
        drawRange(bar, middle);
    }

    void drawBase()
    {
        const double x = xAt(origin());
        m_canvas.painter.setPen(QPen(diverging() ? m_canvas.colours.text : m_canvas.colours.axis, m_canvas.dp(1)));
        m_canvas.painter.drawLine(QLineF(x, m_mapping.area.top(), x, m_mapping.area.bottom()));
        if (!diverging())
            return;
        const double width = std::min(m_canvas.widthOf(m_plot.base.label, Canvas::Type::Small), m_mapping.area.width());
        const double height = m_canvas.lineHeight(Canvas::Type::Small);
        m_canvas.drawText({std::min(x - width / 2, m_mapping.area.right() - width),
                           m_mapping.area.top() - height - m_canvas.dp(2), width, height},
                          Qt::AlignHCenter, m_plot.base.label, Canvas::Type::Small, m_canvas.colours.text);
    }

    Canvas& m_canvas;
    const BarPlot& m_plot;
    std::vector<int> m_rows; // Indices of the bars that are drawn.
    DisplayUnit m_valueUnit;
    PlotMapping m_mapping;
    Drawing m_drawing;
    Canvas::Type m_type = Canvas::Type::Body;
    bool m_showValues = true;
    double m_rowHeight = 1;
    double m_thickness = 1;
};

} // namespace

Drawing drawPlot(Canvas& canvas, QRectF area, const BarPlot& plot)
{
    return BarPainter(canvas, plot).draw(area);
}

} // namespace fedprint
