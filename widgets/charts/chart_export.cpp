#include "widgets/charts/chart_export.h"

#include "models/base/files.h"
#include "models/base/user_text.h"
#include "models/charts/chart_table.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot_painters.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace fedprint
{
namespace
{

struct ChartExport {
    Q_DECLARE_TR_FUNCTIONS(ChartExport)
};

constexpr double pointsPerInch = 72;
constexpr double layoutTextHeight = 26; // Every export is laid out at this size, then scaled.

/// An export's dimensions, in points.
struct Sheet {
    QSizeF size;
    double textHeight;
    double margin;
};

Sheet sheetOf(ExportSize size)
{
    switch (size) {
    case ExportSize::Column:
        return {{252, 198}, 6.5, 4};
    case ExportSize::Page:
        return {{504, 312}, 8, 6};
    case ExportSize::Slide:
        break;
    }
    return {{960, 540}, 15, 30};
}

void paintSheet(QPaintDevice& device, double width, const Chart& chart, const Sheet& sheet)
{
    QPainter painter(&device);
    painter.scale(width / sheet.size.width(), width / sheet.size.width());
    const QRectF page({}, sheet.size);
    painter.fillRect(page, Qt::white);
    paintChart(painter, page.adjusted(sheet.margin, 0.8 * sheet.margin, -sheet.margin, -0.6 * sheet.margin), chart,
               sheet.textHeight);
}

void writeSvg(QIODevice& file, const Chart& chart, const Sheet& sheet)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(static_cast<int>(pointsPerInch));
    svg.setSize(sheet.size.toSize());
    svg.setViewBox(QRectF({}, sheet.size));
    // Qt before 6.5 does not escape the title or the description, so they must hold none of the user's text.
    svg.setTitle(QStringLiteral("Fedprint"));
    svg.setDescription(QStringLiteral("Fedprint ") + QString::fromUtf8(version()));
    paintSheet(svg, sheet.size.width(), chart, sheet);
}

void writePdf(QIODevice& file, const Chart& chart, const Sheet& sheet)
{
    QPdfWriter pdf(&file);
    pdf.setTitle(withoutControls(chart.title));
    pdf.setCreator(QStringLiteral("Fedprint ") + QString::fromUtf8(version()));
    pdf.setPageSize(QPageSize(sheet.size, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintSheet(pdf, pdf.width(), chart, sheet);
}

} // namespace

int defaultPixelWidth(ExportSize size)
{
    return size == ExportSize::Slide ? 1920 : qRound(sheetOf(size).size.width() / pointsPerInch * 300);
}

void checkExportPath(const QString& path)
{
    const QFileInfo file(path);
    if (!QStringList{"png", "svg", "pdf", "csv"}.contains(file.suffix(), Qt::CaseInsensitive))
        throw InputError(ChartExport::tr("%1: the name must end in .png, .svg, .pdf or .csv.").arg(path).toStdString());
    requireWritable(path);
}

void exportChart(const Chart& chart, const QString& path, const ExportOptions& options)
{
    if (const auto* empty = std::get_if<EmptyState>(&chart.plot))
        throw InputError(ChartExport::tr("There is no chart to export. %1").arg(empty->reason).toStdString());
    checkExportPath(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (suffix == u"png")
        chartImage(chart, options).save(&file, "PNG");
    else if (suffix == u"svg")
        writeSvg(file, chart, sheetOf(options.size));
    else if (suffix == u"pdf")
        writePdf(file, chart, sheetOf(options.size));
    else
        file.write(csvOf(tableOf(chart)));
    if (file.data().isEmpty())
        throw InputError(ChartExport::tr("%1: the chart could not be drawn.").arg(path).toStdString());
    writeFile(path, file.data());
}

QImage chartImage(const Chart& chart, const ExportOptions& options)
{
    const Sheet sheet = sheetOf(options.size);
    const int width = options.pixelWidth == 0 ? defaultPixelWidth(options.size) : options.pixelWidth;
    if (width < leastPixelWidth || width > mostPixelWidth)
        throw InputError(ChartExport::tr("The width must be from %1 to %2 pixels, not %3.")
                             .arg(leastPixelWidth)
                             .arg(mostPixelWidth)
                             .arg(width)
                             .toStdString());
    QImage image(width, qRound(width * sheet.size.height() / sheet.size.width()), QImage::Format_RGB32);
    if (image.isNull())
        throw InputError(
            ChartExport::tr("There is not enough memory for an image %1 pixels wide.").arg(width).toStdString());
    image.fill(Qt::white);
    paintSheet(image, width, chart, sheet);
    const int dotsPerMetre = qRound(width / (sheet.size.width() / pointsPerInch * 0.0254));
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, double textHeight)
{
    const double scale = textHeight / layoutTextHeight;
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    ChartFrame frame;
    Canvas canvas(painter, frame, ChartColours(), layoutTextHeight);
    drawChart(canvas, QRectF({}, area.size() / scale), chart);
    painter.restore();
}

} // namespace fedprint
