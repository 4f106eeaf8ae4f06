#include "simulation/import/series.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"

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

std::vector<std::string> metricNames(const std::vector<Series>& all, bool othersOnly)
{
    constexpr std::size_t mostListed = 40;
    std::vector<std::string> names;
    for (const Series& series : all) {
        const bool other = series.kind == MetricKind::Other || series.kind == MetricKind::Unnamed;
        if ((other || !othersOnly) && names.size() < mostListed && std::ranges::count(names, series.metric) == 0)
            names.push_back(series.metric);
    }
    return names;
}

void applyChosenAccuracy(std::vector<Series>& all, const std::string& chosen, const std::string& file)
{
    const std::string wanted = Words(chosen).compact();
    bool found = false;
    for (Series& series : all) {
        if (Words(series.metric).compact() == wanted) {
            series.kind = MetricKind::Accuracy;
            found = true;
        } else if (series.kind == MetricKind::Accuracy) {
            series.kind = MetricKind::Other;
        }
    }
    if (!found) {
        throw InputError(
            fill(Text::tr("%1 has no metric \"%2\". It has: %3."), file, chosen, joined(metricNames(all, false))));
    }
}

/// Whether the values can be accuracies; if so they are left as fractions.
bool scaleAccuracy(Series& series, std::vector<std::string>& faults, Imported& into)
{
    std::size_t aboveOne = 0;
    for (const auto& [round, value] : series.values) {
        if (value < 0 || value > 100) {
            faults.push_back(fill(Text::tr("%1: \"%2\" is %3 in round %4, which is no accuracy."), into.file,
                                  series.metric, value, round));
            return false;
        }
        aboveOne += value > 1 + 1e-6 ? 1 : 0;
    }
    if (aboveOne > 0 && aboveOne * 2 < series.values.size()) {
        const auto high = std::ranges::find_if(series.values, [](const auto& point) { return point.second > 1; });
        into.warnings.push_back(fill(Text::tr("\"%1\" is read as percentages because it is %2 in round %3, though most "
                                              "of its values are at most 1. Check that round."),
                                     series.metric, high->second, high->first));
    }
    // Through the decimal text, so that 85.1 gives the same number as 0.851.
    for (auto& [round, value] : series.values) {
        if (aboveOne > 0)
            value = parseNumber(numberText(value) + "e-2").value_or(value / 100);
        value = std::min(value, 1.0);
    }
    return true;
}

/// Rounds 0 to 50 are fifty and the untrained model; 0 to 49 are fifty, counted from 0.
bool startsUntrained(const Series& series, bool trainedAtZero)
{
    return series.zeroIsUntrained ||
           (!trainedAtZero && series.values.rbegin()->first % 5 == 0 && series.values.rbegin()->first > 0);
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

Curve curveOf(const Series& main, const Series* loss, bool trainedAtZero)
{
    const bool accuracy = main.kind == MetricKind::Accuracy;
    Curve curve{.name = seriesLabel(main),
                .run = main.run,
                .metric = main.metric,
                .kind = !accuracy ? CurveKind::LossOnly
                                  : (main.training ? CurveKind::TrainingAccuracy : CurveKind::Accuracy),
                .zeroIsUntrained = startsUntrained(main, trainedAtZero),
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
    std::set<std::string> trainedAtZero;
    std::map<std::string, int> originOrder;
    for (const Series& series : all) {
        originOrder.emplace(series.origin, static_cast<int>(originOrder.size()));
        if (series.training && series.values.contains(0) && series.values.at(0) != 0)
            trainedAtZero.insert(series.run);
        if (series.kind == MetricKind::Loss) {
            losses.emplace(LossKey(series.run, series.origin, series.training, metricStem(series.metric)), &series);
            firstLosses.emplace(LossKey(series.run, series.origin, series.training, ""), &series);
        }
    }

    std::multimap<std::tuple<CurveKind, bool, int, int>, Curve> ranked;
    std::set<const Series*> paired;
    const auto add = [&](const Series& series, const Series* loss) {
        Curve curve = curveOf(series, loss, trainedAtZero.contains(series.run));
        const CurveKind kind = curve.kind;
        ranked.emplace(std::tuple(kind, series.training, originOrder[series.origin], accuracyRank(series)),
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
    std::erase_if(series, [](const Series& one) { return one.values.empty(); });
    if (series.empty())
        throw InputError(
            fill(Text::tr("%1 (%2) holds no accuracy and no loss for any round."), into.file, into.format));
    if (!options.accuracyMetric.empty())
        applyChosenAccuracy(series, options.accuracyMetric, into.file);

    std::vector<std::string> faults;
    for (Series& one : series) {
        if (one.kind == MetricKind::Accuracy && !scaleAccuracy(one, faults, into))
            one.kind = MetricKind::Other;
    }
    into.kind = ImportKind::Curves;
    into.otherMetrics = metricNames(series, true);
    into.curves = pairedCurves(series);
    nameByRun(into.curves);

    const CurveKind best = into.curves.empty() ? CurveKind::LossOnly : into.curves.front().kind;
    if (!faults.empty() && best != CurveKind::Accuracy)
        throw InputError(faults.front());
    into.warnings.insert(into.warnings.end(), faults.begin(), faults.end());
    if (into.curves.empty()) {
        throw InputError(fill(Text::tr("%1 holds no accuracy and no loss, only: %2. If one of these is accuracy, say "
                                       "which."),
                              into.file, joined(into.otherMetrics)),
                         "accuracy");
    }
    if (best == CurveKind::LossOnly)
        into.warnings.push_back(Text::tr("This file holds no accuracy, only loss. It can be priced, but not placed on "
                                         "the trade-off chart."));
    else if (best == CurveKind::TrainingAccuracy)
        into.warnings.push_back(
            Text::tr("The only accuracy in this file is on training data, which flatters a model."));
}

} // namespace fedprint::importing
