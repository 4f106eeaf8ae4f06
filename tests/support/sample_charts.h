#pragma once

#include "models/charts/chart_data.h"

#include <QMap>

#include <cmath>
#include <random>

namespace fedprint::samples
{

inline const ChartAxis gramsAxis{.title = "CO₂e", .column = "co2e_g", .quantity = Quantity::Mass, .min = 0};
inline const ChartAxis accuracyAxis{.title = "Accuracy", .column = "accuracy", .quantity = Quantity::Percent};

inline Chart titled(Plot plot)
{
    return {.title = "62% less CO₂e for 0.8 points of accuracy",
            .subtitle = "Made-up figures",
            .footer = "Sample data · seed 1",
            .plot = std::move(plot)};
}

/// Point n has the id n.
inline Chart scatter(int count, unsigned seed = 1)
{
    const QStringList names{"Federated, France", "Centralised", "Skewed data, Poland", "Phones in India",
                            "Jetson, 5 epochs"};
    std::mt19937 random(seed);
    std::normal_distribution<double> normal;
    ScatterPlot plot{gramsAxis, accuracyAxis};
    for (int index = 0; index < count; ++index) {
        const double x = 40 * std::exp(0.7 * normal(random));
        const double y = 0.7 + 0.03 * std::log(x) + 0.025 * normal(random);
        plot.points.push_back({.id = index,
                               .label = names[index % names.size()] + ' ' + QString::number(index),
                               .x = x,
                               .y = y,
                               .style = scenarioStyle(index % 30, index == 1),
                               .hollow = index == 3});
        if (count < 10) {
            plot.points.back().xRange = {0.8 * x, 1.3 * x};
            plot.points.back().yRange = {y - 0.006, y + 0.006};
        }
    }
    for (ScatterPoint& point : plot.points) {
        point.muted =
            std::ranges::any_of(plot.points, [&](const auto& other) { return other.x < point.x && other.y > point.y; });
        point.front = point.muted ? -1 : 0;
    }
    return titled(plot);
}

inline Chart lines(int count)
{
    LinePlot plot{{.title = "Round", .column = "round", .quantity = Quantity::Count}, accuracyAxis};
    for (int index = 0; index < count; ++index) {
        Line line{.id = index, .name = QString("Scenario %1").arg(index), .style = scenarioStyle(index)};
        for (int round = 1; round <= 20; ++round) {
            const double y = 0.9 - 0.002 * index - 0.5 * std::exp(-round / (2.0 + index));
            line.points.push_back({static_cast<double>(round), y, Extent{y - 0.01, y + 0.01}});
        }
        plot.lines.push_back(line);
    }
    plot.yGuides = {{0.85, "Target 85%"}};
    return titled(plot);
}

inline Chart bars(BarLayout layout, int count)
{
    BarPlot plot{.axis = gramsAxis, .layout = layout, .base = {1000, "Now 1 kg"}};
    plot.series = {{"Training", "training_g", partColour(0)}, {"Network", "network_g", partColour(1)}};
    if (layout == BarLayout::Diverging)
        plot.axis.min.reset();
    for (int index = 0; index < count; ++index) {
        const double swing = 800.0 / (index + 1);
        plot.bars.push_back({.id = index,
                             .label = QString("Hospitals in five countries %1").arg(index),
                             .values = {1000 - swing, 1000 + 2 * swing}});
        if (layout == BarLayout::Stacked) {
            plot.bars.back().range = {1700, 2400 + swing};
            plot.bars.back().style = scenarioStyle(index);
        }
    }
    return titled(plot);
}

inline Chart radar()
{
    return titled(RadarPlot{{"Privacy", "Robustness", "Fairness", "Explainability", "Accountability",
                             "Architectural soundness", "Sustainability"},
                            {{0, "Federated", scenarioStyle(0), {0.8, 0.4, 0.6, std::nullopt, 0.9, 1.0, 0.7}},
                             {1, "Centralised", scenarioStyle(1), {0.1, 0.5, 0.9, std::nullopt, 0.7, 0.5, 0.3}}}});
}

inline Chart heatMap()
{
    HeatMap map{{.title = "Participation", .categories = {"0.2", "0.4", "0.6", "0.8"}},
                {.title = "Clients", .categories = {"5", "10", "15"}},
                accuracyAxis,
                4};
    for (int index = 0; index < 12; ++index) {
        map.cells.push_back(index == 7 ? NAN : 0.5 + 0.03 * index);
        map.ids.push_back(index);
    }
    return titled(map);
}

inline QMap<QString, Chart> everyKind()
{
    return {{"scatter", scatter(6)},
            {"scatter30", scatter(30)},
            {"crowd", scatter(600)},
            {"lines", lines(4)},
            {"stacked", bars(BarLayout::Stacked, 4)},
            {"grouped", bars(BarLayout::Grouped, 4)},
            {"tornado", bars(BarLayout::Diverging, 7)},
            {"radar", radar()},
            {"heat", heatMap()}};
}

} // namespace fedprint::samples
