#pragma once

#include "models/charts/chart_data.h"
#include "models/report/summary.h"

namespace fedprint
{

// A report as plain values, in reading order. No text is markup.

struct ReportText {
    enum class Style { Title, Verdict, Heading, Subheading, Body, Bullet, Muted };

    Style style = Style::Body;
    QString text;
};

struct ReportColumn {
    QString title;
    double share = 1; ///< Of the width, relative to the others'.
    bool numeric = false;
};

struct ReportTable {
    std::vector<ReportColumn> columns;
    std::vector<QStringList> rows;
    bool endsInTotal = false;
};

struct ReportChart {
    Chart chart;
    bool fillsPage = false; ///< It takes the rest of its page, which it ends.
};

using ReportBlock = std::variant<ReportText, std::vector<KeyFigure>, ReportTable, ReportChart>;

struct Report {
    QString title;
    QString footer; ///< On every page: source, seeds and version.
    std::vector<ReportBlock> blocks;
};

/// What a report or a whole export is made from.
struct ReportSource {
    std::shared_ptr<const Results> results;
    QString title;
    QString description;
    std::optional<std::size_t> outcome; ///< The one to lead with, if it is priced and not the baseline.
};

/// A first page that can be read alone, then charts, scenarios, the working, sources and limits. It may take a second,
/// so keep it off the GUI thread. Throws InputError when nothing is priced.
Report reportOf(const ReportSource& source);

} // namespace fedprint
