#pragma once

#include "models/charts/chart_data.h"
#include "models/report/summary.h"

namespace fedprint
{

// A report as plain values, in reading order. No text is markup.

struct ReportText {
    enum class Style { Title, Recommendation, Verdict, Heading, Subheading, Body, Bullet, Muted };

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
    std::vector<SeriesStyle> markers; ///< One before each row of the table of options, which is set larger.
};

struct ReportChart {
    Chart chart;
    std::optional<Chart> beside; ///< A narrower one, on its right.
};

using ReportBlock = std::variant<ReportText, ReportTable, ReportChart>;

struct Report {
    QString title;
    QString footer; ///< On every page: source, repeats and version.
    std::vector<ReportBlock> blocks;
};

/// What a report or a whole export is made from.
struct ReportSource {
    std::shared_ptr<const Results> results;
    QString title;
    QString description;
    std::optional<std::size_t> outcome; ///< The one to lead with, if it is priced and not the baseline.
    QString author;
    QString date; ///< As it is to be printed; today's if empty.
};

/// The title of a report on a study that has none.
QString defaultReportTitle();
/// Today, as a report prints it.
QString defaultReportDate();

/// A first page that can be read alone, then the workload, charts, scenarios, the working, sources and limits. It may
/// take a second, so keep it off the GUI thread. Throws InputError when nothing is priced.
Report reportOf(const ReportSource& source);

} // namespace fedprint
