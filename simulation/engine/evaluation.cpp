#include "simulation/engine/evaluation.h"

#include <cmath>
#include <numeric>

namespace fedprint
{

Scores scoresOnRows(const Workload& workload, Split split, std::span<const std::int32_t> rows,
                    std::span<const float> outputs)
{
    if (rows.empty())
        return {};
    const SampleSet& samples = workload.samples(split);
    std::vector<std::int32_t> labels;
    std::vector<float> targets;
    for (const std::int32_t row : rows) {
        labels.push_back(samples.labels[row]);
        if (!samples.targets.empty())
            targets.push_back(samples.targets[row]);
    }
    return scoresOf({outputs, labels, targets, workload.targetDeviation});
}

Predictions predictionsFrom(const Workload& workload, Split split, std::size_t first, std::span<const float> outputs)
{
    const SampleSet& samples = workload.samples(split);
    const std::size_t count = outputs.size() / static_cast<std::size_t>(workload.model.classes);
    return {outputs, samples.labels.subspan(first, count),
            samples.targets.empty() ? samples.targets : samples.targets.subspan(first, count),
            workload.targetDeviation};
}

Evaluation::Evaluation(Workers& workers, std::vector<SharedValues> models, int priority)
    : m_workers(workers), m_models(std::move(models)), m_piece(workers.rowsPerPrediction()), m_tests(m_models.size()),
      m_tasks(workers.share, workers.stop, priority)
{
    const std::size_t samples = workers.workload.test.labels.size();
    for (std::size_t model = 0; model < m_models.size(); ++model)
        postInPieces(m_tasks, samples, m_piece, [this, model](int slot, std::size_t first, std::size_t count) {
            testPiece(slot, model, first, count);
        });
}

void Evaluation::testPiece(int slot, std::size_t model, std::size_t first, std::size_t count)
{
    const Workload& workload = m_workers.workload;
    const auto width = static_cast<std::size_t>(workload.model.classes);
    const std::size_t samples = workload.test.labels.size();
    Test& test = m_tests[model];
    std::call_once(test.allocated, [&] { test.outputs.resize(samples * width); });
    std::vector<std::int32_t> rows(count);
    std::iota(rows.begin(), rows.end(), static_cast<std::int32_t>(first));
    m_workers.learner(slot).predict(*m_models[model], Split::Test, rows,
                                    std::span(test.outputs).subspan(first * width, count * width), m_tasks.token());
    if ((test.rowsDone += count) == samples) {
        const std::vector<float> outputs = std::move(test.outputs);
        test.score = scoreOf(predictionsFrom(workload, Split::Test, 0, outputs));
    }
}

TestScore Evaluation::scoreOf(const Predictions& predictions) const
{
    TestScore score{.correct = std::vector<std::int64_t>(predictions.regression() ? 0 : predictions.width())};
    // Summed piece by piece, which gives the last bit that stored traces have.
    for (std::size_t first = 0; first < predictions.rows(); first += m_piece) {
        double sum = 0;
        for (std::size_t row = first; row < std::min(first + m_piece, predictions.rows()); ++row) {
            sum += lossOfRow(predictions, row);
            if (!predictions.regression() && predictedClass(predictions.row(row)) == predictions.labels[row])
                ++score.correct[predictions.labels[row]];
        }
        score.lossSum += sum;
    }
    if (std::isfinite(score.lossSum))
        score.all = scoresOf(predictions);
    return score;
}

double Evaluation::fractionDone() const
{
    double rows = 0;
    for (const Test& test : m_tests)
        rows += static_cast<double>(test.rowsDone);
    return rows / static_cast<double>(m_tests.size() * m_workers.workload.test.labels.size());
}

Evaluated Evaluation::finish(const std::function<void()>& tick)
{
    m_tasks.wait(tick);
    Evaluated result{.mean = m_tests.front().score.all};
    for (Test& test : m_tests) {
        result.accuracy += std::accumulate(test.score.correct.begin(), test.score.correct.end(), 0.0);
        result.loss += test.score.lossSum;
        std::erase_if(result.mean, [&test](const auto& entry) { return !test.score.all.contains(entry.first); });
        result.scores.push_back(std::move(test.score));
    }
    const auto models = static_cast<double>(m_models.size());
    const double tested = models * static_cast<double>(m_workers.workload.test.labels.size());
    result.accuracy /= tested;
    result.loss /= tested;
    for (auto& [metric, mean] : result.mean) {
        double sum = 0;
        for (const TestScore& score : result.scores)
            sum += score.all.at(metric);
        // The mean of the models' means could differ from the mean over all rows in its last bit.
        mean = metric == "accuracy" ? result.accuracy : metric == "loss" ? result.loss : sum / models;
    }
    return result;
}

} // namespace fedprint
