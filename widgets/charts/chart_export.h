#pragma once

#include <QSizeF>

class QImage;
class QPainter;
class QRectF;
class QString;

namespace fedprint
{

struct Chart;

enum class ExportSize {
    Slide,  ///< 16:9, 13⅓ by 7½ inches.
    Column, ///< One column of a paper, 3½ by 2¾ inches.
    Page,   ///< The width of a paper's text, 7 by 4⅓ inches.
};

struct ExportOptions {
    ExportSize size = ExportSize::Slide;
    int pixelWidth = 0; ///< Of a PNG; 0 gives 1920 for a slide and 300 dots an inch otherwise.
};

inline constexpr int leastPixelWidth = 200;
inline constexpr int mostPixelWidth = 16000;

int defaultPixelWidth(ExportSize size);

// An export is black on white, whatever the window's size or theme. It needs a QApplication; the offscreen platform
// will do.

/// Throws InputError unless the path has a suffix that can be written and its folder exists.
void checkExportPath(const QString& path);

/// Writes PNG, SVG, PDF or (the chart's data) CSV, by the suffix, in one step or not at all. Throws InputError.
void exportChart(const Chart& chart, const QString& path, const ExportOptions& options = {});

/// Throws InputError for a width that no image can have.
QImage chartImage(const Chart& chart, const ExportOptions& options = {});

/// Draws the chart as vectors into `area`, with labels `textHeight` of the painter's units high.
void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, double textHeight);

} // namespace fedprint
