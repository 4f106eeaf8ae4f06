#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/series.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace fedprint::importing
{
namespace
{

std::string roleOfKind(MetricKind kind)
{
    return kind == MetricKind::Accuracy ? "accuracy" : kind == MetricKind::Loss ? "loss" : "metric";
}

std::string roleOfSeries(const Series& series)
{
    return !series.score                                    ? roleOfKind(series.kind)
           : series.score->better == Metric::Better::Higher ? "higher"
                                                            : "lower";
}

/// A series that the user calls a score keeps the metric that its name says, unless that has the other direction.
void chooseDirection(Series& series, Metric::Better better)
{
    series.kind = MetricKind::Score;
    series.score = scoreNamed(series.metric);
    if (!series.score || series.score->better != better)
        series.score = scoreAsWritten(series.metric, better);
}

std::vector<double> finiteValues(const Series& series)
{
    std::vector<double> values;
    for (const auto& [round, value] : series.values) {
        if (std::isfinite(value))
            values.push_back(value);
    }
    return values;
}

/// Adds a log's metrics, or those that a table names in its rows, to the reading.
void listMetrics(std::vector<Series>& all, const Corrections& corrections, FileReading& reading)
{
    std::map<std::string, std::size_t> listed;
    for (Series& series : all) {
        if (series.column)
            continue;
        const auto [entry, added] = listed.try_emplace(series.metric, reading.columns.size());
        series.column = entry->second;
        if (!added)
            continue;
        std::vector<std::string> examples;
        for (auto point = series.values.begin(); point != series.values.end() && examples.size() < 3; ++point)
            examples.push_back(numberText(std::round(point->second * 1e4) / 1e4));
        reading.settle({.role = "metric", .heading = series.metric, .examples = joined(examples, "; ")}, corrections,
                       corrections.find(series.metric, entry->second), [](const ColumnRole&) { return std::string(); });
    }
}

void applyChosenAccuracy(const std::vector<Series>& all, const std::string& chosen, Imported& into)
{
    const std::string wanted = Words(chosen).compact();
    std::set<std::string> names;
    bool found = false;
    for (const Series& series : all) {
        ColumnReading& column = into.reading.columns[series.column.value_or(0)];
        const bool named = Words(series.metric).compact() == wanted;
        if (named || series.kind == MetricKind::Accuracy) {
            column.role = named ? "accuracy" : "metric";
            column.certainty = Certainty::Chosen;
        }
        found = found || named;
        if (names.size() < 40)
            names.insert(series.metric);
    }
    if (!found) {
        throw InputError(fill(Text::tr("%1 has no metric \"%2\". It has: %3."), into.file, chosen,
                              joined({names.begin(), names.end()})));
    }
}

/// Keras and Hugging Face write `loss` beside `val_loss` or `eval_loss`. The bare name is then the training figure.
void markBareNamesAsTraining(std::vector<Series>& all)
{
    std::set<std::string> names;
    for (const Series& series : all)
        names.insert(Words(series.metric).compact());
    for (Series& series : all) {
        const std::string name = Words(series.metric).compact();
        if (series.origin.empty() && (names.contains("val" + name) || names.contains("eval" + name)))
            series.training = true;
    }
}

} // namespace

Metric scoreAsWritten(const std::string& name, Metric::Better better)
{
    const bool taken = findMetric(name) != nullptr || name == "auto" || name.empty();
    return ownMetric(taken ? "imported_" + name : name, better);
}

std::vector<ColumnRole> metricRoles()
{
    return {{"accuracy", Text::tr("Accuracy"), {{"fraction", 1}, {"%", 0.01}}},
            {"loss", Text::tr("Loss")},
            {"higher", Text::tr("Quality: higher is better"), {{"plain", 1}, {"%", 0.01}}},
            {"lower", Text::tr("Quality: lower is better")},
            {"metric", Text::tr("Another number, not used")},
            {std::string(ignoredRole), Text::tr("Left out")}};
}

void settleMetrics(std::vector<Series>& all, const ImportOptions& options, Imported& into)
{
    FileReading& reading = into.reading;
    if (reading.roles.empty())
        reading.roles = metricRoles();
    std::erase_if(all, [](const Series& one) { return one.values.empty(); });
    listMetrics(all, options.corrections, reading);
    reading.requireCorrectionsMet(options.corrections, into.file);
    if (!options.accuracyMetric.empty() && !all.empty())
        applyChosenAccuracy(all, options.accuracyMetric, into);
    markBareNamesAsTraining(all);

    std::vector<bool> filled(reading.columns.size());
    for (Series& series : all) {
        ColumnReading& column = reading.columns[series.column.value_or(0)];
        filled[series.column.value_or(0)] = true;
        if (column.certainty != Certainty::Chosen && series.kind == MetricKind::Score)
            series.score = scoreNamed(series.metric);
        if (column.certainty != Certainty::Chosen)
            column.role = roleOfSeries(series);
        else if (column.role == "higher" || column.role == "lower")
            chooseDirection(series, column.role == "higher" ? Metric::Better::Higher : Metric::Better::Lower);
        else if (column.role == "accuracy" || column.role == "loss")
            series.kind = column.role == "loss" ? MetricKind::Loss : MetricKind::Accuracy;
        else if (column.role == "metric")
            series.kind = MetricKind::Other;
        else
            series.values.clear();
    }
    std::erase_if(all, [](const Series& one) { return one.values.empty(); });
    for (const std::size_t column : reading.columnsWith("metric")) {
        if (!filled[column] && reading.columns[column].certainty != Certainty::Chosen) {
            reading.columns[column].role = ignoredRole;
            reading.columns[column].reason = Text::tr("it holds no numbers");
        }
    }
}

void guessUnnamedMetrics(std::vector<Series>& all, Imported& into)
{
    if (std::ranges::any_of(all, [](const Series& one) { return one.kind <= MetricKind::Score; }))
        return;
    const std::string fileName = into.file.substr(into.file.find_last_of("/\\") + 1);
    const MetricKind byName = metricKind(fileName);
    const bool nameSays = byName == MetricKind::Accuracy || byName == MetricKind::Loss;
    std::set<std::string> guessed;
    for (Series& series : all) {
        const std::vector<double> values = finiteValues(series);
        if (series.kind != MetricKind::Unnamed || values.empty())
            continue;
        ColumnReading& column = into.reading.columns[series.column.value_or(0)];
        if (byName == MetricKind::Score) {
            series.kind = byName;
            series.score = scoreNamed(fileName);
            column.role = roleOfSeries(series);
            column.certainty = Certainty::Guessed;
            column.reason = Text::tr("the file's name says so");
            continue;
        }
        const auto [low, high] = std::ranges::minmax(values);
        const double change = values.back() - values.front();
        const MetricKind byValues = change > 0 && low >= 0 && high <= 100 ? MetricKind::Accuracy
                                    : change < 0 && low >= 0              ? MetricKind::Loss
                                                                          : MetricKind::Unnamed;
        // A name such as "grad_acc" is a run's. Values that fall from above 1 show that it is not the metric's.
        const bool plainlyLoss = byValues == MetricKind::Loss && values.front() > 1 && high < 20;
        if (nameSays && byValues != MetricKind::Unnamed && byValues != byName && !plainlyLoss) {
            throw InputError(fill(Text::tr("The name %1 suggests %2, but \"%3\" goes from %4 to %5. Say whether it is "
                                           "accuracy or loss."),
                                  into.file, roleOfKind(byName), column.heading, values.front(), values.back()),
                             "column");
        }
        series.kind = byValues == MetricKind::Unnamed && nameSays ? byName : byValues;
        if (series.kind == MetricKind::Unnamed)
            continue;
        column.role = roleOfKind(series.kind);
        column.certainty = Certainty::Guessed;
        column.reason = byValues == MetricKind::Accuracy ? Text::tr("its values rise")
                        : byValues == MetricKind::Loss   ? Text::tr("its values fall")
                                                         : Text::tr("the file's name says so");
        if (guessed.size() < 8) {
            guessed.insert(
                fill(series.kind == MetricKind::Accuracy ? Text::tr("\"%1\" as accuracy") : Text::tr("\"%1\" as loss"),
                     column.heading));
        }
    }
    if (!guessed.empty()) {
        into.warnings.push_back(fill(Text::tr("The file does not say what it measures. Taken: %1."),
                                     joined({guessed.begin(), guessed.end()})));
    }
}

} // namespace fedprint::importing
