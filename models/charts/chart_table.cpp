#include "models/charts/chart_table.h"

#include "models/charts/chart_data.h"

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

using TableRow = std::vector<Value>;

std::string columnOf(const ChartAxis& axis, const char* fallback)
{
    return axis.column.isEmpty() ? fallback : axis.column.toStdString();
}

Value finiteCell(double number)
{
    return std::isfinite(number) ? Value(number) : Value();
}

Value axisCell(const ChartAxis& axis, double value)
{
    if (value >= 0 && value < static_cast<double>(axis.categories.size()))
        return axis.categories[static_cast<qsizetype>(value)].toStdString();
    return finiteCell(value);
}

Value endCell(const std::optional<Extent>& range, double Extent::*end)
{
    return range ? finiteCell((*range).*end) : Value();
}

Table plotTable(const EmptyState&)
{
    return {};
}

Table plotTable(const ScatterPlot& plot)
{
    const std::string x = columnOf(plot.x, "x");
    const std::string y = columnOf(plot.y, "y");
    Table table{{"label", x, x + "_low", x + "_high", y, y + "_low", y + "_high", "pareto", "note"}};
    for (const ScatterPoint& point : plot.points)
        table.rows.push_back({point.label.toStdString(), axisCell(plot.x, point.x), endCell(point.xRange, &Extent::low),
                              endCell(point.xRange, &Extent::high), axisCell(plot.y, point.y),
                              endCell(point.yRange, &Extent::low), endCell(point.yRange, &Extent::high),
                              point.front >= 0,
                              QString(point.note).replace(u'\n', QStringLiteral("; ")).toStdString()});
    return table;
}

Table plotTable(const LinePlot& plot)
{
    const std::string y = columnOf(plot.y, "y");
    Table table{{"series", columnOf(plot.x, "x"), y, y + "_low", y + "_high"}};
    for (const Line& line : plot.lines)
        for (const LinePoint& point : line.points)
            table.rows.push_back({line.name.toStdString(), axisCell(plot.x, point.x), finiteCell(point.y),
                                  endCell(point.band, &Extent::low), endCell(point.band, &Extent::high)});
    return table;
}

Table plotTable(const BarPlot& plot)
{
    const std::string axis = columnOf(plot.axis, "value");
    const bool ranged = std::ranges::any_of(plot.bars, [](const Bar& bar) { return bar.range.has_value(); });
    const bool diverging = plot.layout == BarLayout::Diverging;
    Table table{{plot.labelColumn.toStdString()}};
    for (const BarSeries& series : plot.series)
        table.columns.push_back((series.column.isEmpty() ? series.name : series.column).toStdString());
    if (plot.series.empty())
        table.columns.push_back(axis);
    const std::size_t valuesEnd = table.columns.size();
    if (ranged)
        table.columns.insert(table.columns.end(), {axis + "_low", axis + "_high"});
    if (diverging)
        table.columns.push_back(axis + "_base");
    for (const Bar& bar : plot.bars) {
        TableRow& row = table.rows.emplace_back(1, bar.label.toStdString());
        for (const double value : bar.values)
            row.push_back(finiteCell(value));
        row.resize(valuesEnd);
        if (ranged)
            row.insert(row.end(), {endCell(bar.range, &Extent::low), endCell(bar.range, &Extent::high)});
        if (diverging)
            row.push_back(finiteCell(plot.base.value));
    }
    return table;
}

Table plotTable(const RadarPlot& plot)
{
    Table table{{"series", "spoke", "score"}};
    for (const RadarOutline& outline : plot.outlines)
        for (int spoke = 0; spoke < plot.spokes.size(); ++spoke)
            table.rows.push_back({outline.name.toStdString(), plot.spokes[spoke].toStdString(),
                                  spoke < std::ssize(outline.values) ? cell(outline.values[spoke]) : Value()});
    return table;
}

Table plotTable(const HeatMap& map)
{
    Table table{{columnOf(map.y, "row"), columnOf(map.x, "column"), columnOf(map.value, "value")}};
    const auto place = [](const ChartAxis& axis, int index) {
        return index < std::ssize(axis.ticks) ? Value(axis.ticks[index]) : axisCell(axis, index);
    };
    for (int index = 0; map.columns > 0 && index < std::ssize(map.cells); ++index)
        table.rows.push_back(
            {place(map.y, index / map.columns), place(map.x, index % map.columns), finiteCell(map.cells[index])});
    return table;
}

} // namespace

Table tableOf(const Chart& chart)
{
    return std::visit([](const auto& plot) { return plotTable(plot); }, chart.plot);
}

} // namespace fedprint
