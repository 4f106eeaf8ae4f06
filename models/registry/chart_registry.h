#pragma once

#include "models/charts/chart_options.h"

#include <functional>

namespace fedprint
{

/// A chart that `export --chart`, Export Everything and the report can ask for by name.
struct NamedChart {
    QString name;
    QString title;
    std::function<Chart(const Results&, const ChartOptions&)> build; ///< Any thread may call it.
};

std::vector<NamedChart> namedCharts();

/// Throws InputError for an unknown name.
Chart buildChart(const QString& name, const Results& results, const ChartOptions& options = {});

/// The first outcome of the named scenario, or of any, whose swept values include each `KEY=VALUE`. Throws InputError.
std::size_t findOutcome(const Results& results, const std::optional<std::string>& scenario,
                        const std::vector<std::string>& values);

} // namespace fedprint
