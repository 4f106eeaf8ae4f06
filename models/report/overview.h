#pragma once

#include "models/charts/tradeoff_chart.h"

#include <QStringList>

// What the overview, the first slide and the report's first page all show.
namespace fedprint
{

struct OptionRow {
    std::size_t outcome = 0;
    SeriesStyle style;
    QStringList cells; ///< Its name, then a figure for each further heading; blank until it has a result.
    double share = 0;  ///< Its CO2e over the largest in the table.
    std::vector<double> trustParts = {}; ///< What the score in the last cell rests on, as evidenceParts() gives it.
    QString trustDetail = {};            ///< The same in words, or why it has no rank.
};

struct OptionTable {
    QStringList headings; ///< Cost or quality is left out when no option has it.
    std::vector<OptionRow> rows;
    QString note; ///< Says so if rows are left out.
};

/// A row for each option. Of a large sweep, a few: the selected one, the baseline and the ends of the Pareto front.
OptionTable optionTableOf(const Results& results, std::size_t selected);

/// The outcome's label, with what a reader must know of it in brackets: "Pooled (baseline)".
QString labelWithStatus(const Results& results, std::size_t outcome);

/// Which option emits least of those that can run and be compared fairly, and at what loss of quality. Empty with
/// fewer than two results. It takes a few milliseconds.
QString recommendationOf(const Results& results, std::size_t selected);

/// The trade-off or, where too few options have a quality to plot, what each one's CO2e is made of.
Chart overviewChart(const Results& results, const TradeoffOptions& options);
/// A few words that name that chart.
QString overviewCaption(const Chart& chart);

/// The radar of up to three options, named plainly because the table has their figures.
Chart overviewRadar(const Results& results, std::size_t selected);

} // namespace fedprint
