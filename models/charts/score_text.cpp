#include "models/charts/score_text.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct ScoreText {
    Q_DECLARE_TR_FUNCTIONS(ScoreText)
};

} // namespace

QString metricLabel(const Metric& metric)
{
    return QString::fromStdString(metric.label);
}

QString metricNoun(const Metric& metric)
{
    return QString::fromStdString(metric.noun);
}

Quantity scoreQuantity(const Metric& metric)
{
    return metric.scale == Metric::Scale::Percent ? Quantity::Percent : Quantity::Number;
}

Quantity gapQuantity(const Metric& metric)
{
    return metric.scale == Metric::Scale::Percent ? Quantity::Points : Quantity::Number;
}

QString scoreValueText(const Metric& metric, std::optional<double> score)
{
    return score ? formatQuantity(scoreQuantity(metric), *score) : ScoreText::tr("n/a");
}

QString scorePhrase(const Metric& metric, double score)
{
    const QString pattern = metric.scale == Metric::Scale::Percent ? ScoreText::tr("%1 %2", "85% accuracy")
                                                                   : ScoreText::tr("%2 %1", "RMSE 54.3");
    return pattern.arg(scoreValueText(metric, score), metricNoun(metric));
}

QString shortScorePhrase(const Metric& metric, double score)
{
    return metric.id == "accuracy" ? scoreValueText(metric, score) : scorePhrase(metric, score);
}

ChartAxis scoreAxis(const Metric& metric)
{
    return {.title = metricLabel(metric),
            .column = QString::fromStdString(metric.id),
            .quantity = scoreQuantity(metric),
            .lowerIsBetter = metric.better == Metric::Better::Lower};
}

const Metric& shownMetric(const Results& results, std::optional<std::size_t> wanted)
{
    if (wanted && *wanted < results.outcomes.size() && results.outcomes[*wanted].score)
        return *results.outcomes[*wanted].metric;
    const auto scored =
        std::ranges::find_if(results.outcomes, [](const Outcome& one) { return one.score.has_value(); });
    if (scored != results.outcomes.end())
        return *scored->metric;
    return results.outcomes.empty() ? knownMetrics().front() : *results.outcomes.front().metric;
}

} // namespace fedprint
