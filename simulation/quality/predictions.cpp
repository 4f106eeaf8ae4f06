#include "simulation/quality/predictions.h"

#include <cmath>
#include <numeric>
#include <vector>

namespace fedprint
{
namespace
{

struct ClassTally {
    double held = 0;
    double predicted = 0;
    double correct = 0;
};

std::vector<ClassTally> tallyClasses(const Predictions& predictions)
{
    std::vector<ClassTally> tallies(predictions.width());
    for (std::size_t row = 0; row < predictions.rows(); ++row) {
        const std::int32_t predicted = predictedClass(predictions.row(row));
        ++tallies[predictions.labels[row]].held;
        ++tallies[predicted].predicted;
        tallies[predicted].correct += predicted == predictions.labels[row] ? 1 : 0;
    }
    return tallies;
}

/// The mean of `term` over the indices below `count` for which it has a value.
template <typename Term>
std::optional<double> meanOfTerms(std::size_t count, const Term& term)
{
    double sum = 0;
    double terms = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (const std::optional<double> value = term(index)) {
            sum += *value;
            ++terms;
        }
    }
    return terms > 0 ? std::optional(sum / terms) : std::nullopt;
}

double errorOfRow(const Predictions& predictions, std::size_t row)
{
    return static_cast<double>(predictions.outputs[row]) - predictions.targets[row];
}

/// How many of the sorted values are below `value`, ties counting half.
double rankAmong(const std::vector<double>& sorted, double value)
{
    // Most rows of other classes score below all of a class's own, and need no search.
    if (value < sorted.front())
        return 0;
    const auto tied = std::ranges::lower_bound(sorted, value);
    const auto above = tied != sorted.end() && *tied == value ? std::upper_bound(tied, sorted.end(), value) : tied;
    return static_cast<double>(tied - sorted.begin()) + static_cast<double>(above - tied) / 2;
}

} // namespace

double crossEntropy(std::span<const float> logits, std::int32_t label)
{
    const float largest = std::ranges::max(logits);
    double sum = 0;
    for (const float logit : logits)
        sum += std::exp(logit - largest);
    return std::log(sum) + (largest - logits[label]);
}

double lossOfRow(const Predictions& predictions, std::size_t row)
{
    return predictions.regression() ? std::pow(errorOfRow(predictions, row), 2)
                                    : crossEntropy(predictions.row(row), predictions.labels[row]);
}

std::optional<double> formulas::accuracy(const Predictions& predictions)
{
    return meanOfTerms(predictions.rows(), [&](std::size_t row) {
        return predictedClass(predictions.row(row)) == predictions.labels[row] ? 1.0 : 0.0;
    });
}

std::optional<double> formulas::balancedAccuracy(const Predictions& predictions)
{
    const std::vector<ClassTally> tallies = tallyClasses(predictions);
    return meanOfTerms(tallies.size(), [&](std::size_t label) {
        const ClassTally& tally = tallies[label];
        return tally.held > 0 ? std::optional(tally.correct / tally.held) : std::nullopt;
    });
}

std::optional<double> formulas::macroF1(const Predictions& predictions)
{
    const std::vector<ClassTally> tallies = tallyClasses(predictions);
    return meanOfTerms(tallies.size(), [&](std::size_t label) {
        const double mentions = tallies[label].held + tallies[label].predicted;
        return mentions > 0 ? std::optional(2 * tallies[label].correct / mentions) : std::nullopt;
    });
}

std::optional<double> formulas::auc(const Predictions& predictions)
{
    // Rows are ranked by the logarithm of a class's probability, which keeps confident predictions apart.
    const std::size_t classes = predictions.width();
    std::vector<double> largest(predictions.rows());
    std::vector<double> logSums(predictions.rows());
    const auto logProbability = [&](std::size_t row, std::size_t label) {
        return (predictions.outputs[row * classes + label] - largest[row]) - logSums[row];
    };
    std::vector<std::vector<double>> ownRows(classes);
    for (std::size_t row = 0; row < predictions.rows(); ++row) {
        const std::span<const float> logits = predictions.row(row);
        const std::int32_t predicted = predictedClass(logits);
        largest[row] = logits[predicted];
        logSums[row] = crossEntropy(logits, predicted);
        const std::int32_t label = predictions.labels[row];
        if (std::isnan(ownRows[label].emplace_back(logProbability(row, label))))
            return std::nullopt;
    }
    for (std::vector<double>& own : ownRows)
        std::ranges::sort(own);

    std::vector<double> misordered(classes);
    for (std::size_t row = 0; row < predictions.rows(); ++row)
        for (std::size_t label = 0; label < classes; ++label)
            if (label != static_cast<std::size_t>(predictions.labels[row]) && !ownRows[label].empty())
                misordered[label] += rankAmong(ownRows[label], logProbability(row, label));
    return meanOfTerms(classes, [&](std::size_t label) {
        const auto pairs = static_cast<double>(ownRows[label].size() * (predictions.rows() - ownRows[label].size()));
        return pairs > 0 ? std::optional(1 - misordered[label] / pairs) : std::nullopt;
    });
}

std::optional<double> formulas::loss(const Predictions& predictions)
{
    return meanOfTerms(predictions.rows(), [&](std::size_t row) { return lossOfRow(predictions, row); });
}

std::optional<double> formulas::rmse(const Predictions& predictions)
{
    return predictions.targetUnit * std::sqrt(loss(predictions).value_or(0));
}

std::optional<double> formulas::mae(const Predictions& predictions)
{
    return meanOfTerms(predictions.rows(), [&](std::size_t row) {
        return predictions.targetUnit * std::abs(errorOfRow(predictions, row));
    });
}

std::optional<double> formulas::r2(const Predictions& predictions)
{
    const std::span<const float> targets = predictions.targets;
    const double mean = std::accumulate(targets.begin(), targets.end(), 0.0) / static_cast<double>(targets.size());
    const std::optional<double> variance =
        meanOfTerms(targets.size(), [&](std::size_t row) { return std::pow(targets[row] - mean, 2); });
    return variance > 0 ? std::optional(1 - loss(predictions).value_or(0) / *variance) : std::nullopt;
}

} // namespace fedprint
