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

#include "widgets/report/drawn_objects.h"
#include <QTextTable>
#include <cmath>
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
        return {10, true, ChartColours().text, 10};
    case Style::Bullet:
        return {9, false, ChartColours().text, 2.5};
    case Style::Muted:
        return {8.5, false, ChartColours().muted, 4};
    case Style::Body:
        break;
    }
    return {9, false, ChartColours().text, 7};
}

QTextCharFormat lettering(const TextStyle& style)
{
    QFont font(productFont().families());
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps brackets and signs for forms that a PDF cannot map back to text.
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setPixelSize(qRound(points(style.size)));
    font.setWeight(style.bold ? QFont::DemiBold : QFont::Normal);
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(style.colour);
    return format;
}

/// One paragraph, cut short if a user's text would fill pages.
QString paragraphOf(const QString& text, qsizetype most)
{
    return withoutControls(text.size() > most ? text.left(most) + u'…' : text, "\n")
        .replace(u'\n', QChar::LineSeparator);
}

/// A report's blocks, flowed into pages by a QTextDocument. `density` scales the tables after the first page.
class ReportPages
{
    Q_DECLARE_TR_FUNCTIONS(ReportPages)

public:
    ReportPages(const Report& report, const QSizeF& sheet, double density)
        : m_body(QRectF({}, sheet).adjusted(points(50), points(48), -points(50), -points(56))), m_density(density)
    {
        m_text.setUndoRedoEnabled(false);
        m_text.setUseDesignMetrics(true);
        m_text.setDocumentMargin(0);
        m_text.setPageSize(m_body.size());
        for (const ReportBlock& block : report.blocks)
            std::visit([this](const auto& content) { add(content); }, block);
    }

    /// How much of the last page is used, from 0 to 1.
    double lastPageShare() const { return std::fmod(end(), m_body.height()) / m_body.height(); }

    void paint(QPainter& painter, QPdfWriter& pdf, const QString& footer)
    {
        const int pages = pageAt(end()) + 1;
        const QRectF strip(m_body.left(), m_body.bottom() + points(18), m_body.width(), points(30));
        for (int page = 0; page < pages; ++page) {
            if (page > 0)
                pdf.newPage();
            const QRectF part(QPointF(0, page * m_body.height()), m_body.size());
            painter.save();
            painter.translate(m_body.topLeft() - part.topLeft());
            m_text.drawContents(&painter, part.adjusted(-points(10), 0, points(10), -1));
            painter.restore();
            painter.fillRect(QRectF(strip.left(), strip.top() - points(5), strip.width(), points(0.5)),
                             ChartColours().grid);
            painter.setFont(lettering({6.5}).font());
            painter.setPen(ChartColours().muted);
            painter.drawText(strip.adjusted(0, 0, -points(50), 0), Qt::TextWordWrap, withoutControls(footer));
            painter.drawText(strip, Qt::AlignRight, tr("Page %1 of %2").arg(page + 1).arg(pages));
        }
    }

private:
    int pageAt(double y) const { return static_cast<int>(y / m_body.height()); }

    /// Where a block's first or last line is, with the pages laid end to end.
    QRectF lineOf(const QTextBlock& block, bool last = false) const
    {
        const double top = m_text.documentLayout()->blockBoundingRect(block).top();
        return block.layout()->lineAt(last ? block.layout()->lineCount() - 1 : 0).rect().translated(0, top);
    }

    double end() const { return m_last.isValid() ? lineOf(m_last, true).bottom() : 0; }

    /// The space below `y` on its page, less a little for a table's padding.
    double roomBelow(double y) const { return (pageAt(y) + 1) * m_body.height() - y - points(6); }

    QTextCursor startParagraph(QTextBlockFormat format, double spaceBefore)
    {
        QTextCursor cursor(&m_text);
        cursor.movePosition(QTextCursor::End);
        format.setTopMargin(points(spaceBefore));
        format.setLayoutDirection(Qt::LeftToRight);
        // A new document ends in an empty paragraph, and so does a table.
        if (cursor.block().length() > 1)
            cursor.insertBlock();
        cursor.setBlockFormat(format);
        return cursor;
    }

    /// Moves waiting headings to the page on which their content starts, and fills the pages that are complete.
    void settle(const QTextBlock& first, const QTextBlock& last)
    {
        const QTextBlock heading = std::exchange(m_heading, {});
        if (heading.isValid() && pageAt(lineOf(heading).top()) < pageAt(lineOf(first).top()))
            breakBefore(heading);
        const int page = pageAt(end());
        const bool leavesPage = pageAt(lineOf(first).top()) > page;
        if (leavesPage && !m_charts.empty()) {
            const double each = roomBelow(end()) / static_cast<double>(m_charts.size());
            for (const QTextBlock& chart : m_charts)
                DrawnObjects::grow(chart, std::clamp(each, 0.0, 0.7 * lineOf(chart).height()));
        }
        m_last = last;
        if (pageAt(end()) > page)
            m_charts.clear();
    }

    static void breakBefore(const QTextBlock& block)
    {
        QTextBlockFormat format;
        format.setTopMargin(0);
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).mergeBlockFormat(format);
    }

    void add(const ReportText& block)
    {
        using Style = ReportText::Style;
        const TextStyle style = textStyleOf(block.style);
        QTextBlockFormat format;
        if (block.style == Style::Bullet) {
            format.setLeftMargin(points(11));
            format.setTextIndent(-points(11));
            format.setTabPositions({{points(11), QTextOption::LeftTab}});
        }
        QTextCursor cursor = startParagraph(format, style.spaceBefore);
        const QString text = paragraphOf(block.text, block.style == Style::Title ? 200 : 2000);
        cursor.insertText(block.style == Style::Bullet ? QStringLiteral("•\t") + text : text, lettering(style));
        // A first page that ends in a summary with its charts stands alone.
        if (block.style == Style::Heading && pageAt(end()) == 0 && m_hasSummary)
            breakBefore(cursor.block());
        const bool leads = block.style == Style::Heading || block.style == Style::Subheading;
        if (leads && !m_heading.isValid())
            m_heading = cursor.block();
        else if (!leads && !(block.style == Style::Muted && m_heading.isValid()))
            settle(cursor.block(), cursor.block());
    }

    void add(const ReportChart& block)
    {
        constexpr double space = 14;
        double height = block.beside ? points(180) : (m_body.height() - points(3 * space)) / 2;
        if (const auto* plot = std::get_if<BarPlot>(&block.chart.plot); plot && !block.beside) {
            const auto bars = static_cast<double>(std::max<std::size_t>(plot->bars.size(), 4));
            height = std::min(std::max(height, points(100 + 12 * std::min(bars, 30.0))), points(110 + 20 * bars));
        }
        // A chart gives up some height rather than leave the end of a page empty.
        if (const double room = roomBelow(end()) - points(space); room > std::max(points(170), 0.6 * height))
            height = std::min(height, room);
        QTextCursor cursor = startParagraph({}, space);
        m_drawings.insert(cursor, {m_body.width() - 1, height}, [&block](QPainter& painter, const QRectF& box) {
            if (!block.beside)
                return paintChart(painter, box, block.chart, points(8));
            paintChart(painter, box.adjusted(0, 0, -0.45 * box.width(), 0), block.chart, points(7.5));
            paintChart(painter, box.adjusted(0.58 * box.width(), 0, 0, 0), *block.beside, points(7.5));
        });
        settle(cursor.block(), cursor.block());
        m_charts.push_back(cursor.block());
        m_hasSummary = m_hasSummary || block.beside;
    }

    QTextTableFormat formatOf(const ReportTable& table) const
    {
        double shares = 0;
        for (const ReportColumn& column : table.columns)
            shares += column.share;
        QList<QTextLength> widths;
        for (const ReportColumn& column : table.columns)
            widths << QTextLength(QTextLength::FixedLength, (m_body.width() - 2) * column.share / shares);
        QTextTableFormat format;
        format.setColumnWidthConstraints(widths);
        format.setHeaderRowCount(1);
        format.setBorder(0);
        format.setBorderCollapse(true);
        format.setCellSpacing(0);
        format.setTopMargin(points(table.markers.empty() ? 4 : 8));
        return format;
    }

    void add(const ReportTable& table)
    {
        const bool marked = !table.markers.empty();
        const double scale = marked ? 1 : m_density;
        const int rows = static_cast<int>(table.rows.size());
        QTextCursor cursor(&m_text);
        cursor.movePosition(QTextCursor::End);
        cursor.beginEditBlock();
        const QTextTable* grid = cursor.insertTable(rows + 1, static_cast<int>(table.columns.size()), formatOf(table));
        QTextBlock tallest; // In the last row.
        for (int row = 0; row <= rows; ++row) {
            const TextStyle style = row == 0 ? TextStyle{7.5, true, ChartColours().muted}
                                             : TextStyle{marked ? 9 : 7.75 * scale, table.endsInTotal && row == rows};
            const QTextCharFormat letters = lettering(style);
            for (int column = 0; column < grid->columns(); ++column) {
                QTextTableCellFormat format;
                format.setPadding(points(2.75) * scale * scale);
                format.setLeftPadding(column > 0 ? points(table.columns[column].numeric ? 3 : 8) : 0);
                format.setRightPadding(0);
                format.setBottomBorder(points(0.5));
                format.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBottomBorderBrush(row == 0 ? ChartColours().axis : ChartColours().grid);
                QTextTableCell cell = grid->cellAt(row, column);
                cell.setFormat(format);
                QTextCursor inside = cell.firstCursorPosition();
                QTextBlockFormat alignment;
                alignment.setLayoutDirection(Qt::LeftToRight);
                alignment.setAlignment(table.columns[column].numeric ? Qt::AlignRight : Qt::AlignLeft);
                inside.setBlockFormat(alignment);
                if (marked && row > 0 && column == 0)
                    insertMarker(inside, table.markers[row - 1]);
                inside.insertText(
                    paragraphOf(row == 0 ? table.columns[column].title : table.rows[row - 1].value(column), 600),
                    letters);
            }
        }
        cursor.endEditBlock();
        for (int column = 0; column < grid->columns(); ++column)
            if (const QTextBlock block = grid->cellAt(rows, column).firstCursorPosition().block();
                column == 0 || lineOf(block, true).bottom() > lineOf(tallest, true).bottom())
                tallest = block;
        settle(grid->cellAt(std::min(rows, 2), 0).firstCursorPosition().block(), tallest);
    }

    void insertMarker(QTextCursor& cursor, const SeriesStyle& style)
    {
        m_drawings.insert(cursor, {points(13), points(7)}, [style](QPainter& painter, const QRectF& box) {
            painter.fillPath(markerPath(style.marker, points(3.4)).translated(box.left() + points(4), box.center().y()),
                             style.colour);
        });
    }

    QRectF m_body;
    double m_density;
    DrawnObjects m_drawings;
    QTextDocument m_text;
    QTextBlock m_last;                // The end of the content so far.
    QTextBlock m_heading;             // The first of the headings whose content is still to come.
    std::vector<QTextBlock> m_charts; // Those on the page that is being filled.
    bool m_hasSummary = false;
};

/// Sets the tables a little closer or wider, if that is what it takes to use half of the last page.
std::unique_ptr<ReportPages> fullestPages(const Report& report, const QSizeF& sheet)
{
    std::unique_ptr<ReportPages> best;
    for (const double density : {1.0, 0.95, 1.06, 0.9, 1.12}) {
        auto pages = std::make_unique<ReportPages>(report, sheet, density);
        if (!best || pages->lastPageShare() > best->lastPageShare())
            best = std::move(pages);
        if (best->lastPageShare() > 0.55)
            break;
    }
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
    fullestPages(report, QSizeF(pdf.width(), pdf.height()))->paint(painter, pdf, report.footer);
    painter.end();
    writeFile(path, file.data());
}

} // namespace fedprint
