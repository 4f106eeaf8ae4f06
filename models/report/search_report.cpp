#include "models/report/search_report.h"

#include "models/base/format.h"
#include "models/charts/score_text.h"
#include "simulation/base/error.h"
#include "simulation/scenario/settings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace fedprint
{
namespace
{

struct SearchReport {
    Q_DECLARE_TR_FUNCTIONS(SearchReport)
};

const Choice& strategyChoice(Strategy strategy)
{
    return findSetting("training.strategy").setting->choices.at(static_cast<std::size_t>(strategy));
}

std::string trialStateId(Trial::State state)
{
    constexpr std::array Ids{"not_run",  "training",           "best",     "reached", "too_dear",
                             "too_slow", "target_not_reached", "diverged", "invalid"};
    return Ids.at(static_cast<std::size_t>(state));
}

} // namespace

Table searchTable(const Search& search)
{
    Table table{{"clients_per_round", "training.local_epochs", "training.strategy", "status", "rounds", "accuracy",
                 "co2e_g", "samples", "flops", "reason", "metric", "score"}};
    for (const Trial& trial : search.trials) {
        const auto ifTrained = [&trial](double amount) { return trial.rounds > 0 ? Value(amount) : Value(); };
        table.rows.push_back({static_cast<double>(trial.cohort), static_cast<double>(trial.epochs),
                              strategyChoice(trial.strategy).id, trialStateId(trial.state),
                              static_cast<double>(trial.rounds), cell(trial.accuracy), ifTrained(trial.grams),
                              trial.samples, trial.flops, trial.problem, search.metric->id, cell(trial.score)});
    }
    return table;
}

QString trialStateText(Trial::State state)
{
    const std::array texts{SearchReport::tr("Not tried yet"),
                           SearchReport::tr("Training"),
                           SearchReport::tr("Best"),
                           SearchReport::tr("Reached, for more"),
                           SearchReport::tr("Dropped: cannot win"),
                           SearchReport::tr("Dropped: too slow"),
                           SearchReport::tr("Out of rounds"),
                           SearchReport::tr("Diverged"),
                           SearchReport::tr("Not possible")};
    return texts.at(static_cast<std::size_t>(state));
}

QString trialLabel(const Trial& trial)
{
    const QString clients = trial.cohort == 1 ? SearchReport::tr("1 client a round")
                                              : SearchReport::tr("%1 clients a round").arg(formatCount(trial.cohort));
    const QString epochs = trial.epochs == 1 ? SearchReport::tr("1 local epoch")
                                             : SearchReport::tr("%1 local epochs").arg(formatCount(trial.epochs));
    return QStringList{clients, epochs, QString::fromStdString(strategyChoice(trial.strategy).label)}.join(", ");
}

QString searchFinding(const Search& search)
{
    const Metric& metric = *search.metric;
    const double goal = search.scenario.deployment.accounting.target();
    const QString target = shortScorePhrase(metric, goal);
    if (const Trial* best = search.best())
        return SearchReport::tr("%1: it reaches %2 in round %3, for %4 CO₂e.")
            .arg(trialLabel(*best), target, formatCount(best->rounds), formatMass(best->grams));
    const std::optional<double> nearest =
        std::ranges::max(search.trials, {}, [&metric](const Trial& trial) { return metric.merit(trial.score); }).score;
    if (!nearest)
        return SearchReport::tr("No candidate has reached %1.").arg(target);
    if (search.trivial && metric.merit(goal) <= metric.merit(*search.trivial))
        return SearchReport::tr(
                   "No candidate has beaten the trivial answer, which scores %1. Allow more rounds than %2.")
            .arg(shortScorePhrase(metric, *search.trivial), formatCount(search.scenario.training.rounds));
    return SearchReport::tr(
               "No candidate has reached %1; the best is %2. Ease the target, or allow more rounds than %3.")
        .arg(target, scoreValueText(metric, nearest), formatCount(search.scenario.training.rounds));
}

QString searchCost(const Search& search)
{
    return SearchReport::tr("The search trained on %1 samples (%2 TFLOP) and took %3 on this computer. On the "
                            "option's own fleet the same trials would emit %4 CO₂e.")
        .arg(formatCount(std::llround(search.total(&Trial::samples))), formatNumber(search.total(&Trial::flops) / 1e12),
             formatDuration(search.seconds), formatMass(search.total(&Trial::grams)));
}

std::vector<std::int64_t> parseWholeNumbers(const QString& text, const QString& field)
{
    constexpr std::int64_t LongestRange = 1000;
    static const QRegularExpression dash(QStringLiteral("\\s*[-–]\\s*"));
    static const QRegularExpression separator(QStringLiteral("[,;\\s]+"));
    static const QRegularExpression item(QStringLiteral("^([0-9]{1,9})(?:-([0-9]{1,9}))?$"));
    std::vector<std::int64_t> numbers;
    bool sound = true;
    for (const QString& part : QString(text).replace(dash, "-").split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = item.match(part);
        const std::int64_t first = match.captured(1).toLongLong();
        const std::int64_t last = match.captured(2).isEmpty() ? first : match.captured(2).toLongLong();
        sound = sound && first >= 1 && last >= first && last - first < LongestRange;
        for (std::int64_t number = first; sound && number <= last; ++number)
            numbers.push_back(number);
    }
    if (!sound || numbers.empty())
        throw InputError(SearchReport::tr("%1: must be whole numbers from 1, such as 1, 2, 5 or 1-10, not \"%2\".")
                             .arg(field, text)
                             .toStdString());
    return numbers;
}

} // namespace fedprint
