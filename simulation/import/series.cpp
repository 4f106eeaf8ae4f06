#include "simulation/import/series.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/run_checks.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace fedprint::importing
{
namespace
{

std::string seriesLabel(const Series& series)
{
    return series.origin.empty() ? series.metric : series.metric + " (" + series.origin + ')';
}

std::string otherMetricNames(const std::vector<Series>& all)
{
    constexpr std::size_t mostListed = 40;
    std::vector<std::string> names;
    for (const Series& series : all) {
        const bool other = series.kind == MetricKind::Other || series.kind == MetricKind::Unnamed;
        if (other && names.size() < mostListed && std::ranges::count(names, series.metric) == 0)
            names.push_back(series.metric);
    }
    return joined(names);
}

/// Leaves the values as fractions, in the unit that was chosen or else that they show. Returns why they cannot be
/// accuracies, if so.
std::string scaleAccuracy(Series& series, const std::string& chosenUnit, Imported& into)
{
    std::size_t aboveOne = 0;
    for (const auto& [round, value] : series.values) {
        if (value < 0 || value > (chosenUnit == "fraction" ? 1 + 1e-6 : 100)) {
            return fill(Text::tr("%1: \"%2\" is %3 in round %4, which is no accuracy."), into.file, series.metric,
                        value, round);
        }
        aboveOne += value > 1 + 1e-6 ? 1 : 0;
    }
    const bool percent = chosenUnit.empty() ? aboveOne > 0 : chosenUnit == "%";
    ColumnReading& column = into.reading.columns[series.column.value_or(0)];
    column.unit = percent ? "%" : "fraction";
    if (chosenUnit.empty() && percent) {
        const auto highest = std::ranges::max_element(series.values, {}, [](auto point) { return point.second; });
        if (column.certainty == Certainty::Stated && column.heading.find('%') == std::string::npos) {
            column.certainty = Certainty::Guessed;
            column.reason = Text::tr("it has values above 1");
        }
        if (aboveOne * 2 < series.values.size() || highest->second < 5) {
            into.warnings.push_back(fill(Text::tr("\"%1\" is read as percentages because it is %2 in round %3, though "
                                                  "most of its values are small. Check that round."),
                                         series.metric, highest->second, highest->first));
        }
    }
    // Through the decimal text, so that 85.1 gives the same number as 0.851.
    for (auto& [round, value] : series.values) {
        if (percent)
            value = parseNumber(numberText(value) + "e-2").value_or(value / 100);
        value = std::min(value, 1.0);
    }
    return {};
}

int accuracyRank(const Series& series)
{
    const Words words(series.metric);
    if (words.contains({"top5", "top3", "best", "worst", "class", "client", "local", "backdoor", "attack"}) ||
        words.has({"min", "max", "balanced", "5"}))
        return 3;
    if (words.contains({"test"}))
        return 0;
    return words.has({"val", "valid", "validation"}) ? 1 : 2;
}

Curve curveOf(const Series& main, const Series* loss)
{
    const bool accuracy = main.kind == MetricKind::Accuracy;
    Curve curve{.name = seriesLabel(main),
                .run = main.run,
                .metric = main.metric,
                .kind = !accuracy ? CurveKind::LossOnly
                                  : (main.training ? CurveKind::TrainingAccuracy : CurveKind::Accuracy),
                .zeroIsUntrained = main.zeroIsUntrained.value_or(true),
                .facts = main.facts};
    for (const auto& [round, value] : main.values) {
        CurvePoint point{.round = round};
        (accuracy ? point.accuracy : point.loss) = value;
        if (loss != nullptr && loss->values.contains(round))
            point.loss = loss->values.at(round);
        curve.points.push_back(point);
    }
    return curve;
}

std::vector<Curve> pairedCurves(const std::vector<Series>& all)
{
    using LossKey = std::tuple<std::string, std::string, bool, std::string>;
    std::map<LossKey, const Series*> losses;
    std::map<LossKey, const Series*> firstLosses;
    std::map<std::string, std::size_t> longest; // Each run's most points of held-out accuracy.
    std::map<std::string, int> originOrder;
    for (const Series& series : all) {
        originOrder.emplace(series.origin, static_cast<int>(originOrder.size()));
        if (series.kind == MetricKind::Accuracy && !series.training)
            longest[series.run] = std::max(longest[series.run], series.values.size());
        if (series.kind == MetricKind::Loss) {
            losses.emplace(LossKey(series.run, series.origin, series.training, metricStem(series.metric)), &series);
            firstLosses.emplace(LossKey(series.run, series.origin, series.training, ""), &series);
        }
    }

    std::multimap<std::tuple<CurveKind, bool, bool, int, int>, Curve> ranked;
    std::set<const Series*> paired;
    const auto add = [&](const Series& series, const Series* loss) {
        Curve curve = curveOf(series, loss);
        const CurveKind kind = curve.kind;
        // A closing test is one point, and no curve to stop a run by.
        const bool lonePoint = series.values.size() == 1 && longest[series.run] > 1;
        ranked.emplace(std::tuple(kind, series.training, lonePoint, originOrder[series.origin], accuracyRank(series)),
                       std::move(curve));
        paired.insert(loss);
    };
    for (const Series& series : all) {
        if (series.kind != MetricKind::Accuracy)
            continue;
        const auto same = losses.find({series.run, series.origin, series.training, metricStem(series.metric)});
        const auto first = firstLosses.find({series.run, series.origin, series.training, ""});
        add(series, same != losses.end() ? same->second : (first != firstLosses.end() ? first->second : nullptr));
    }
    for (const Series& series : all) {
        if (series.kind == MetricKind::Loss && !paired.contains(&series))
            add(series, nullptr);
    }
    std::vector<Curve> curves;
    curves.reserve(ranked.size());
    for (auto& [rank, curve] : ranked)
        curves.push_back(std::move(curve));
    return curves;
}

void nameByRun(std::vector<Curve>& curves)
{
    std::map<std::string, std::size_t> perRun;
    for (const Curve& curve : curves)
        ++perRun[curve.run];
    for (Curve& curve : curves) {
        if (!curve.run.empty())
            curve.name = perRun[curve.run] == 1 ? curve.run : curve.run + " - " + curve.name;
    }
}

} // namespace

std::optional<std::int64_t> roundNumber(std::optional<double> value)
{
    if (!value || *value < 0 || *value > 1e12 || *value != std::floor(*value))
        return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

void assembleCurves(std::vector<Series> series, const ImportOptions& options, Imported& into)
{
    settleRuns(series);
    if (series.empty()) {
        throw InputError(
            fill(Text::tr("%1 (%2) holds no accuracy and no loss for any round."), into.file, into.reading.format));
    }
    const std::vector<ColumnReading> asChosen = into.reading.columns;
    std::vector<std::string> faults;
    for (Series& one : series) {
        if (one.kind != MetricKind::Accuracy)
            continue;
        if (std::string fault = scaleAccuracy(one, asChosen[one.column.value_or(0)].unit, into); !fault.empty()) {
            faults.push_back(std::move(fault));
            one.kind = MetricKind::Other;
        }
    }
    into.kind = ImportKind::Curves;
    const std::string others = otherMetricNames(series);
    into.curves = pairedCurves(series);
    nameByRun(into.curves);

    const CurveKind best = into.curves.empty() ? CurveKind::LossOnly : into.curves.front().kind;
    if (!faults.empty() && best != CurveKind::Accuracy)
        throw InputError(faults.front(), "column");
    into.warnings.insert(into.warnings.end(), faults.begin(), faults.end());
    if (into.curves.empty()) {
        throw InputError(fill(Text::tr("%1 holds no accuracy and no loss, only: %2. If one of these is accuracy, say "
                                       "which."),
                              into.file, others),
                         "column");
    }
    if (best == CurveKind::LossOnly)
        into.warnings.push_back(Text::tr("This file holds no accuracy, only loss. It can be priced, but not placed on "
                                         "the trade-off chart."));
    else if (best == CurveKind::TrainingAccuracy)
        into.warnings.push_back(
            Text::tr("The only accuracy in this file is on training data, which flatters a model."));
    if (best == CurveKind::LossOnly && !others.empty())
        into.warnings.push_back(
            fill(Text::tr("It also has: %1. Any of these can be chosen in place of accuracy."), others));
    checkCurves(options.corrections, into);
}

} // namespace fedprint::importing
