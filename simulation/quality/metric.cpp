#include "simulation/quality/metric.h"

#include "simulation/base/text.h"
#include "simulation/quality/predictions.h"

#include <cmath>
#include <numeric>

namespace fedprint
{
namespace
{

/// The rows of outputs that each are the best constant answer for some metric.
std::vector<std::vector<float>> constantAnswers(const Predictions& truth)
{
    const auto rows = static_cast<double>(truth.rows());
    if (truth.regression()) {
        std::vector<float> targets(truth.targets.begin(), truth.targets.end());
        const auto median = targets.begin() + std::ssize(targets) / 2;
        std::ranges::nth_element(targets, median);
        return {{static_cast<float>(std::accumulate(targets.begin(), targets.end(), 0.0) / rows)}, {*median}};
    }
    std::vector<double> counts(static_cast<std::size_t>(std::ranges::max(truth.labels)) + 1);
    for (const std::int32_t label : truth.labels)
        ++counts[label];
    std::vector<float> logits;
    logits.reserve(counts.size());
    for (const double count : counts)
        logits.push_back(static_cast<float>(std::log(count / rows)));
    return {logits};
}

} // namespace

const std::vector<Metric>& knownMetrics()
{
    using enum Metric::Better;
    using enum Metric::Scale;
    using enum Metric::Tasks;
    static const std::vector<Metric> metrics{
        {"accuracy", Text::tr("Accuracy"), Text::tr("accuracy"), Higher, Percent, Classification, formulas::accuracy},
        {"balanced_accuracy", Text::tr("Balanced accuracy"), Text::tr("balanced accuracy"), Higher, Percent,
         Classification, formulas::balancedAccuracy},
        {"macro_f1", Text::tr("Macro F1"), Text::tr("macro F1"), Higher, Fraction, Classification, formulas::macroF1},
        {"auc", Text::tr("AUC"), Text::tr("AUC"), Higher, Fraction, Classification, formulas::auc},
        {"loss", Text::tr("Loss"), Text::tr("loss"), Lower, Open, Both, formulas::loss},
        {"rmse", Text::tr("RMSE"), Text::tr("RMSE"), Lower, Open, Regression, formulas::rmse},
        {"mae", Text::tr("MAE"), Text::tr("MAE"), Lower, Open, Regression, formulas::mae},
        {"r2", "R²", "R²", Higher, Open, Regression, formulas::r2},
        {"dice", Text::tr("Dice"), Text::tr("Dice"), Higher, Fraction},
        {"perplexity", Text::tr("Perplexity"), Text::tr("perplexity"), Lower, Open},
    };
    return metrics;
}

const Metric* findMetric(std::string_view id)
{
    const auto found = std::ranges::find(knownMetrics(), id, &Metric::id);
    return found == knownMetrics().end() ? nullptr : &*found;
}

Metric ownMetric(const std::string& name, Metric::Better better, Metric::Scale scale)
{
    return {name, name, name, better, scale};
}

Scores scoresOf(const Predictions& predictions)
{
    Scores scores;
    for (const Metric& metric : knownMetrics())
        if (metric.recordedIn(predictions.regression()))
            if (const std::optional<double> score = metric.formula(predictions); score && std::isfinite(*score))
                scores[metric.id] = *score;
    return scores;
}

Scores trivialScoresOf(const Predictions& truth)
{
    Scores best;
    for (const std::vector<float>& answer : constantAnswers(truth)) {
        std::vector<float> outputs;
        outputs.reserve(answer.size() * truth.rows());
        for (std::size_t row = 0; row < truth.rows(); ++row)
            outputs.insert(outputs.end(), answer.begin(), answer.end());
        for (const auto& [id, score] : scoresOf({outputs, truth.labels, truth.targets, truth.targetUnit})) {
            double& kept = best.emplace(id, score).first->second;
            if (const Metric& metric = *findMetric(id); metric.merit(score) > metric.merit(kept))
                kept = score;
        }
    }
    return best;
}

} // namespace fedprint
