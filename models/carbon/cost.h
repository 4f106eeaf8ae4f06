#pragma once

#include "models/carbon/working.h"
#include "models/charts/chart_data.h"

// What a year costs, in words, as a chart and with its working.
namespace fedprint
{

/// "12.3 EUR"; "at least 12.3 EUR" where a price is unknown, and "unknown" where none is known.
QString costText(const Bill& bill, Currency currency);

/// The mean over an outcome's seeds of what was spent.
Bill meanSpending(const Results& results, const Outcome& outcome);

/// Stacked bars by kind of expense, for a page of the outcomes in the selected one's currency.
Chart costChart(const Results& results, std::size_t selected, std::size_t most = 30);

/// The total, whose parts have the expenses' indices as ids. Each line says its price, or the setting that gives it.
Working costWorkingOf(const Result& result);

/// A year's cost as one sum of quantities × prices; empty where that would be too long to read.
QString costSumText(const Result& result);

} // namespace fedprint
