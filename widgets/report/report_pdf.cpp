#include "widgets/report/report_pdf.h"

#include "models/base/files.h"
#include "models/base/user_text.h"
#include "models/report/report.h"
#include "simulation/base/text.h"
#include "widgets/charts/canvas.h"
#include "widgets/charts/chart_export.h"
#include "widgets/style/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainterPath>
#include <QPdfWriter>

#include <memory>

namespace fedprint
{
namespace
{

// Font sizes are whole numbers, so the page is measured in quarters of a point.
constexpr int quartersPerInch = 4 * 72;

constexpr double points(double length)
{
    return 4 * length;
}

constexpr QRgb reportAccent = 0x0068A5;

struct TextStyle {
    double size = 9.5;
    bool bold = false;
    QColor colour = ChartColours().text;
    double spaceBefore = 0;
};

TextStyle textStyleOf(ReportText::Style style)
{
    using Style = ReportText::Style;
    switch (style) {
    case Style::Title:
        return {18, true};
    case Style::Recommendation:
        return {13, true, reportAccent, 12};
    case Style::Verdict:
        return {10.5, false, ChartColours().text, 6};
    case Style::Heading:
        return {14, true, reportAccent, 20};
    case Style::Subheading:
        return {10.5, true, ChartColours().text, 11};
    case Style::Bullet:
        return {9, false, ChartColours().text, 2.5};
    case Style::Muted:
        return {8.5, false, ChartColours().muted, 4};
    case Style::Body:
        break;
    }
    return {9, false, ChartColours().text, 7};
}

/// What may be stretched so that pages are well filled.
struct PageFit {
    double density = 1;                 ///< Scales the tables after the first page.
    double summaryHeight = points(180); ///< Of the first page's charts.
};

/// Flows a report's blocks into pages first and paints them afterwards, so that each knows how many there are.
class ReportPages
{
    Q_DECLARE_TR_FUNCTIONS(ReportPages)

public:
    ReportPages(QPainter& painter, const QSizeF& sheet, const Report& report, const PageFit& fit)
        : m_painter(painter), m_body(QRectF({}, sheet).adjusted(points(50), points(50), -points(50), -points(58))),
          m_fit(fit)
    {
        newPage();
        for (const ReportBlock& block : report.blocks)
            std::visit([this](const auto& content) { add(content); }, block);
    }

    /// How much of the last page is used, from 0 to 1.
    double lastPageShare() const { return (m_top - m_body.top()) / m_body.height(); }
    /// The room that a summary with its charts leaves on the first page.
    double roomAfterSummary() const { return m_roomAfterSummary; }

    void add(const ReportText& block)
    {
        using Style = ReportText::Style;
        const TextStyle style = textStyleOf(block.style);
        const double indent = block.style == Style::Bullet ? points(11) : 0;
        const QString text =
            fitted(block.text, style, m_body.width() - indent, points(block.style == Style::Bullet ? 300 : 84));
        const double height = heightOf(text, style, m_body.width() - indent);
        const bool heading = block.style == Style::Heading || block.style == Style::Subheading;
        // The summary has the first page to itself.
        if (block.style == Style::Heading && m_hasSummary && m_pages.size() == 1) {
            m_roomAfterSummary = m_body.bottom() - m_top;
            newPage();
        }
        const QRectF box =
            take(style.spaceBefore, height, heading ? points(block.style == Style::Heading ? 90 : 70) : 0);
        if (indent > 0)
            place(box, QStringLiteral("•"), style);
        place(box.adjusted(indent, 0, 0, 0), text, style);
    }

    void add(const ReportChart& block)
    {
        constexpr double space = 18;
        double height = (m_body.height() - points(space)) / 2 - 1;
        if (const auto* plot = std::get_if<BarPlot>(&block.chart.plot)) {
            constexpr double fewestBars = 4.5; // A lower chart would get a smaller title than its neighbours.
            const double bars = std::max(fewestBars, static_cast<double>(plot->bars.size()));
            height = std::min(std::max(height, points(100 + 12 * std::min(bars, 30.0))), points(110 + 26 * bars));
        }
        if (block.beside)
            height = m_fit.summaryHeight;
        m_hasSummary = m_hasSummary || block.beside;
        // A chart gives up some height, or takes some more, rather than leave the end of a page empty.
        const double left = m_body.bottom() - m_top - points(space) - 1;
        if (!block.beside && left > std::max(points(170), 0.55 * height) && left < height + points(70))
            height = left;
        const auto box = std::make_shared<QRectF>(take(space, height));
        m_pages.back().emplace_back([this, box, &block] {
            if (!block.beside)
                return paintChart(m_painter, *box, block.chart, points(8.5));
            paintChart(m_painter, box->adjusted(0, 0, -0.45 * box->width(), 0), block.chart, points(7.5));
            paintChart(m_painter, box->adjusted(0.58 * box->width(), 0, 0, 0), *block.beside, points(7.5));
        });
        m_lastChart = box;
    }

    void add(const ReportTable& table)
    {
        QStringList header;
        for (const ReportColumn& column : table.columns)
            header << column.title;
        const TextStyle headerStyle{7.5, true, ChartColours().muted};
        const bool marked = !table.markers.empty();
        take(marked ? 12 : 5, 0, points(50));
        addRow(table, header, headerStyle, ChartColours().axis);
        for (std::size_t index = 0; index < table.rows.size(); ++index) {
            const QStringList& row = table.rows[index];
            const TextStyle style{marked ? 9.0 : 7.75 * m_fit.density,
                                  table.endsInTotal && index + 1 == table.rows.size()};
            if (m_top + rowHeight(table, row, style) > m_body.bottom()) {
                newPage();
                addRow(table, header, headerStyle, ChartColours().axis);
            }
            if (marked)
                placeMarker({m_body.left() + points(4), m_top + cellPadding() + points(5.5)}, table.markers[index]);
            addRow(table, row, style, ChartColours().grid);
        }
    }

    void paint(QPdfWriter& pdf, const QString& footer)
    {
        const TextStyle style{6.5, false, ChartColours().muted};
        const QRectF strip(m_body.left(), m_body.bottom() + points(16), m_body.width(), points(30));
        for (std::size_t page = 0; page < m_pages.size(); ++page) {
            if (page > 0)
                pdf.newPage();
            for (const auto& step : m_pages[page])
                step();
            rule(strip.top() - points(5), ChartColours().grid);
            draw(strip.adjusted(0, 0, -points(60), 0), footer, style, Qt::AlignLeft);
            draw(strip, tr("Page %1 of %2").arg(page + 1).arg(m_pages.size()), style, Qt::AlignRight);
        }
    }

private:
    static constexpr double tallestCell = points(200);

    double cellPadding() const { return points(2.75) * (m_pages.size() > 1 ? m_fit.density * m_fit.density : 1); }

    void newPage()
    {
        // A chart that ends its page grows into what is left of it.
        if (m_lastChart)
            m_lastChart->setBottom(std::min(m_body.bottom(), m_lastChart->bottom() + 0.7 * m_lastChart->height()));
        m_pages.emplace_back();
        m_top = m_body.top();
    }

    /// The next strip, on a new page unless it fits here with `following` more below it.
    QRectF take(double spaceBefore, double height, double following = 0)
    {
        if (m_top > m_body.top())
            m_top += points(spaceBefore);
        if (m_top > m_body.top() && m_top + height + following > m_body.bottom())
            newPage();
        m_lastChart.reset();
        return {m_body.left(), std::exchange(m_top, m_top + height), m_body.width(), height};
    }

    void useFont(const TextStyle& style)
    {
        QFont font(productFont().families());
        font.setHintingPreference(QFont::PreferNoHinting);
        // Shaping swaps brackets and signs for forms that a PDF cannot map back to text.
        font.setStyleStrategy(QFont::PreferNoShaping);
        font.setPixelSize(qRound(points(style.size)));
        font.setWeight(style.bold ? QFont::DemiBold : QFont::Normal);
        m_painter.setFont(font);
    }

    static QTextOption wrapping(Qt::Alignment alignment)
    {
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        return option;
    }

    double heightOf(const QString& text, const TextStyle& style, double width)
    {
        useFont(style);
        return m_painter
            .boundingRect(QRectF(0, 0, width, m_body.height()), withoutControls(text, "\n"), wrapping(Qt::AlignLeft))
            .height();
    }

    /// The text, cut short if it would be taller than `most`.
    QString fitted(QString text, const TextStyle& style, double width, double most)
    {
        while (text.size() > 8 && heightOf(text, style, width) > most)
            text = text.left(text.size() * 9 / 10 - 1) + u'…';
        return text;
    }

    void draw(const QRectF& box, const QString& text, const TextStyle& style, Qt::Alignment alignment)
    {
        useFont(style);
        m_painter.setPen(style.colour);
        m_painter.drawText(box.adjusted(0, 0, 0, points(2)), withoutControls(text, "\n"), wrapping(alignment));
    }

    void place(const QRectF& box, const QString& text, const TextStyle& style, Qt::Alignment alignment = Qt::AlignLeft)
    {
        m_pages.back().emplace_back([=, this] { draw(box, text, style, alignment); });
    }

    void placeMarker(const QPointF& centre, const SeriesStyle& style)
    {
        m_pages.back().emplace_back([this, centre, style] {
            m_painter.fillPath(markerPath(style.marker, points(3.4)).translated(centre), style.colour);
        });
    }

    void rule(double y, const QColor& colour)
    {
        m_painter.setPen(QPen(colour, points(0.5)));
        m_painter.drawLine(QLineF(m_body.left(), y, m_body.right(), y));
    }

    /// Each column's text area, with no height.
    std::vector<QRectF> cellsOf(const ReportTable& table) const
    {
        const double gap = points(8);
        double shares = 0;
        for (const ReportColumn& column : table.columns)
            shares += column.share;
        const double room = m_body.width() - gap * static_cast<double>(table.columns.size() - 1);
        std::vector<QRectF> cells;
        for (const ReportColumn& column : table.columns)
            cells.emplace_back(cells.empty() ? m_body.left() : cells.back().right() + gap, 0,
                               room * column.share / shares, 0);
        // Text after a right-aligned number would read as one with it.
        for (std::size_t column = 1; column < cells.size(); ++column)
            if (table.columns[column - 1].numeric && !table.columns[column].numeric)
                cells[column].adjust(points(5), 0, 0, 0);
        if (!table.markers.empty())
            cells.front().adjust(points(13), 0, 0, 0);
        return cells;
    }

    double rowHeight(const ReportTable& table, const QStringList& row, const TextStyle& style)
    {
        const std::vector<QRectF> cells = cellsOf(table);
        double height = 0;
        for (qsizetype column = 0; column < row.size(); ++column)
            height = std::max(height, heightOf(row[column], style, cells[column].width()));
        return std::min(height, tallestCell) + 2 * cellPadding();
    }

    void addRow(const ReportTable& table, const QStringList& row, const TextStyle& style, const QColor& ruleColour)
    {
        const std::vector<QRectF> cells = cellsOf(table);
        const QRectF strip = take(0, rowHeight(table, row, style));
        for (qsizetype column = 0; column < row.size(); ++column)
            place({cells[column].left(), strip.top() + cellPadding(), cells[column].width(), strip.height()},
                  fitted(row[column], style, cells[column].width(), tallestCell), style,
                  table.columns[column].numeric ? Qt::AlignRight : Qt::AlignLeft);
        m_pages.back().emplace_back([this, strip, ruleColour] { rule(strip.bottom(), ruleColour); });
    }

    QPainter& m_painter;
    QRectF m_body;
    PageFit m_fit;
    bool m_hasSummary = false;
    double m_roomAfterSummary = 0;
    double m_top = 0;
    std::shared_ptr<QRectF> m_lastChart; // Set while nothing follows it.
    std::vector<std::vector<std::function<void()>>> m_pages;
};

/// Fills the first page with its charts, and sets the tables a little closer or wider if that is what it takes to use
/// half of the last.
PageFit fullestFit(QPainter& painter, const QSizeF& sheet, const Report& report)
{
    PageFit best;
    double fullest = 0;
    double room = 0;
    for (const double density : {1.0, 0.95, 1.06, 0.9, 1.12}) {
        const ReportPages pages(painter, sheet, report, {.density = density});
        if (pages.lastPageShare() > fullest) {
            fullest = pages.lastPageShare();
            best.density = density;
            room = pages.roomAfterSummary();
        }
        if (fullest > 0.55)
            break;
    }
    best.summaryHeight += std::clamp(room - points(2), 0.0, points(110));
    return best;
}

} // namespace

void writeReport(const Report& report, const QString& path)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(withoutControls(report.title));
    pdf.setCreator(QStringLiteral("Fedprint ") + QString::fromUtf8(version()));
    pdf.setResolution(quartersPerInch);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    const QSizeF sheet(pdf.width(), pdf.height());
    ReportPages(painter, sheet, report, fullestFit(painter, sheet, report)).paint(pdf, report.footer);
    painter.end();
    writeFile(path, file.data());
}

} // namespace fedprint
