#pragma once

#include "models/charts/chart_data.h"
#include "simulation/analysis/results.h"

// Scores in words and on axes, whatever their metric.
namespace fedprint
{

/// "Balanced accuracy", as a heading.
QString metricLabel(const Metric& metric);
/// "balanced accuracy", within a sentence.
QString metricNoun(const Metric& metric);

Quantity scoreQuantity(const Metric& metric);
/// That of a difference of two scores: points, or the metric's own unit.
Quantity gapQuantity(const Metric& metric);

/// "85%" or "54.3"; "n/a" for none.
QString scoreValueText(const Metric& metric, std::optional<double> score);
/// "85% accuracy" or "RMSE 54.3".
QString scorePhrase(const Metric& metric, double score);
/// For a list in which the metric goes without saying only if it is accuracy: "85%" or "RMSE 54.3".
QString shortScorePhrase(const Metric& metric, double score);

ChartAxis scoreAxis(const Metric& metric);

/// The metric of a chart or table of several outcomes: the wanted outcome's, else the first one's that has a score.
const Metric& shownMetric(const Results& results, std::optional<std::size_t> wanted = std::nullopt);

} // namespace fedprint
