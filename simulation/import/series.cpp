#include "simulation/import/series.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/run_checks.h"

#include <algorithm>
#include <array>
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
    const bool plain = chosenUnit == "fraction" || chosenUnit == "plain";
    for (const auto& [round, value] : series.values) {
        if (value < 0 || value > (plain ? 1 + 1e-6 : 100)) {
            return fill(Text::tr("%1: \"%2\" is %3 in round %4, which is no accuracy."), into.file, series.metric,
                        value, round);
        }
        aboveOne += value > 1 + 1e-6 ? 1 : 0;
    }
    const bool percent = chosenUnit.empty() ? aboveOne > 0 : chosenUnit == "%";
    ColumnReading& column = into.reading.columns[series.column.value_or(0)];
    column.unit = percent ? "%" : series.score ? "plain" : "fraction";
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
    const auto scale = [percent](double& value) {
        value = std::clamp(percent ? parseNumber(numberText(value) + "e-2").value_or(value / 100) : value, 0.0, 1.0);
    };
    for (auto& [round, value] : series.values)
        scale(value);
    for (auto& [client, last] : series.lastByClient)
        scale(last.first);
    return {};
}

int accuracyRank(const Series& series)
{
    const Words words(series.metric);
    if (words.contains({"top5", "top3", "best", "worst", "class", "client", "local", "backdoor", "attack"}) ||
        words.has({"min", "max", "balanced", "5", "precision", "recall", "sensitivity", "specificity"}))
        return 3;
    if (words.contains({"test"}))
        return 0;
    return words.has({"val", "valid", "validation"}) ? 1 : 2;
}

/// A score that is out of its metric's range, such as a Dice of 150, is kept as it is written.
void scaleScore(Series& series, const std::string& chosenUnit, Imported& into)
{
    Metric& metric = *series.score;
    if (chosenUnit == "%" && !metric.bounded()) {
        metric = scoreAsWritten(series.metric, metric.better);
        metric.scale = Metric::Scale::Percent;
    }
    if (metric.bounded() && !scaleAccuracy(series, chosenUnit, into).empty())
        metric = scoreAsWritten(series.metric, metric.better);
    if (ColumnReading& column = into.reading.columns[series.column.value_or(0)];
        column.role == "higher" && !metric.bounded())
        column.unit = "plain";
}

Metric metricOfSeries(const Series& series)
{
    return series.score ? *series.score : *findMetric(series.kind == MetricKind::Accuracy ? "accuracy" : "loss");
}

/// Adds a series to the points that the curve has, unless its metric is `held` already.
void addToCurve(Curve& curve, const Series& series, std::set<std::string>& held)
{
    const Metric metric = metricOfSeries(series);
    if (!held.insert(metric.id).second)
        return;
    if (findMetric(metric.id) == nullptr)
        curve.ownMetrics.push_back(metric);
    if (!series.lastByClient.empty() && series.values.rbegin()->first == series.facts.rounds) {
        for (const auto& [client, last] : series.lastByClient) {
            OwnTest& test = curve.ownTests[client];
            test.scores[metric.id] = last.first;
            test.samples = static_cast<std::int64_t>(std::min(last.second, 1e12));
        }
    }
    for (CurvePoint& point : curve.points) {
        const auto value = series.values.find(point.round);
        if (value != series.values.end() && series.score)
            point.otherScores[metric.id] = value->second;
        else if (value != series.values.end())
            (series.kind == MetricKind::Accuracy ? point.accuracy : point.loss) = value->second;
    }
}

Curve emptyCurveOf(const Series& main)
{
    Curve curve{.name = seriesLabel(main),
                .run = main.run,
                .metric = main.metric,
                .kind = main.kind == MetricKind::Loss ? CurveKind::LossOnly
                        : main.training               ? CurveKind::TrainingScore
                        : main.score                  ? CurveKind::OtherScore
                                                      : CurveKind::Accuracy,
                .zeroIsUntrained = main.zeroIsUntrained.value_or(true),
                .facts = main.facts,
                .lead = metricOfSeries(main)};
    for (const auto& [round, value] : main.values)
        curve.points.push_back({.round = round});
    return curve;
}

/// The same for series that were measured on the same data.
using TestKey = std::tuple<std::string, std::string, bool, bool>;

TestKey testKeyOf(const Series& series)
{
    return {series.run, series.origin, series.training, Words(series.metric).contains({"test"})};
}

std::vector<Curve> pairedCurves(const std::vector<Series>& all)
{
    using LossKey = std::tuple<std::string, std::string, bool, std::string>;
    std::map<LossKey, const Series*> losses;
    std::map<LossKey, const Series*> firstLosses;
    std::map<std::string, std::size_t> longest; // Each run's most points of held-out accuracy.
    std::map<std::string, int> originOrder;
    std::map<TestKey, std::map<std::string, const Series*>> scores; // The first series of each metric.
    for (const Series& series : all) {
        if (series.score)
            scores[testKeyOf(series)].emplace(series.score->id, &series);
        originOrder.emplace(series.origin, static_cast<int>(originOrder.size()));
        if ((series.kind == MetricKind::Accuracy || series.score) && !series.training)
            longest[series.run] = std::max(longest[series.run], series.values.size());
        if (series.kind == MetricKind::Loss) {
            losses.emplace(LossKey(series.run, series.origin, series.training, metricStem(series.metric)), &series);
            firstLosses.emplace(LossKey(series.run, series.origin, series.training, ""), &series);
        }
    }

    std::multimap<std::tuple<CurveKind, bool, bool, int, int>, Curve> ranked;
    std::set<const Series*> paired;
    const auto add = [&](const Series& series, const Series* loss) {
        Curve curve = emptyCurveOf(series);
        std::set<std::string> held;
        addToCurve(curve, series, held);
        if (loss != nullptr)
            addToCurve(curve, *loss, held);
        for (const auto& [id, score] : scores[testKeyOf(series)])
            addToCurve(curve, *score, held);
        const CurveKind kind = curve.kind;
        // A closing test is one point, and no curve to stop a run by.
        const bool lonePoint = series.values.size() == 1 && longest[series.run] > 1;
        ranked.emplace(std::tuple(kind, series.training, lonePoint, originOrder[series.origin], accuracyRank(series)),
                       std::move(curve));
        paired.insert(loss);
    };
    for (const Series& series : all) {
        if (series.kind != MetricKind::Accuracy && !series.score)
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

void addWorkOnlyCurves(const std::map<std::string, RunFacts>& recorded, std::vector<Curve>& curves)
{
    std::set<std::string> scored;
    for (const Curve& curve : curves)
        scored.insert(curve.run);
    for (const auto& [run, facts] : recorded) {
        if (!scored.contains(run) && facts.record &&
            std::ranges::any_of(std::array{&RecordedTurn::seconds, &RecordedTurn::bytesUp, &RecordedTurn::kwh},
                                [&record = *facts.record](TurnAmount amount) { return record.states(amount); })) {
            curves.push_back({.name = "work",
                              .run = run,
                              .kind = CurveKind::WorkOnly,
                              .points = {{.round = facts.rounds.value_or(0)}},
                              .zeroIsUntrained = !trainsInRoundZero(facts),
                              .facts = facts});
        }
    }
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

void assembleCurves(std::vector<Series> series, const ImportOptions& options, Imported& into,
                    const std::map<std::string, RunFacts>& recorded)
{
    settleRuns(series);
    const std::vector<ColumnReading> asChosen = into.reading.columns;
    std::vector<std::string> faults;
    for (Series& one : series) {
        if (one.score)
            scaleScore(one, asChosen[one.column.value_or(0)].unit, into);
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
    addWorkOnlyCurves(recorded, into.curves);
    nameByRun(into.curves);
    if (series.empty() && into.curves.empty()) {
        throw InputError(
            fill(Text::tr("%1 (%2) holds no accuracy and no loss for any round."), into.file, into.reading.format));
    }

    const CurveKind best = into.curves.empty() ? CurveKind::LossOnly : into.curves.front().kind;
    if (!faults.empty() && best != CurveKind::Accuracy)
        throw InputError(faults.front(), "column");
    into.warnings.insert(into.warnings.end(), faults.begin(), faults.end());
    if (into.curves.empty()) {
        throw InputError(
            fill(Text::tr("%1 holds no accuracy and no loss, only: %2. If one of these measures quality, say which."),
                 into.file, others),
            "column");
    }
    if (best == CurveKind::LossOnly)
        into.warnings.push_back(
            Text::tr("This file holds no accuracy, only loss. Its footprint is known, but it is not placed on "
                     "the trade-off chart."));
    else if (best == CurveKind::WorkOnly)
        into.warnings.push_back(Text::tr("This file holds work, but no measure of quality."));
    else if (best == CurveKind::TrainingScore)
        into.warnings.push_back(Text::tr("The only quality in this file is on training data, which flatters a model."));
    if (best >= CurveKind::LossOnly && !others.empty())
        into.warnings.push_back(fill(Text::tr("It also has: %1. Any of these can be chosen as its quality."), others));
    checkCurves(options.corrections, into);
}

} // namespace fedprint::importing
