#include "simulation/engine/evaluation.h"

#include <numeric>

namespace fedprint
{

double crossEntropy(std::span<const float> logits, std::int32_t label)
{
    const float largest = std::ranges::max(logits);
    double sum = 0;
    for (const float logit : logits)
        sum += std::exp(logit - largest);
    return std::log(sum) + (largest - logits[label]);
}

Evaluation::Evaluation(Workers& workers, std::vector<SharedValues> models, int priority)
    : m_workers(workers), m_models(std::move(models)), m_piece(rowsPerInference(workers.workload)),
      m_tasks(workers.share, workers.stop, priority)
{
    const std::size_t samples = workers.workload.test.labels.size();
    m_pieces.resize(m_models.size(), std::vector<TestScore>((samples + m_piece - 1) / m_piece));
    for (std::size_t model = 0; model < m_models.size(); ++model)
        postInPieces(m_tasks, samples, m_piece, [this, model](int slot, std::size_t first, std::size_t count) {
            testPiece(slot, model, first, count);
        });
}

void Evaluation::testPiece(int slot, std::size_t model, std::size_t first, std::size_t count)
{
    const Workload& workload = m_workers.workload;
    const auto classes = static_cast<std::size_t>(workload.model.classes);
    std::vector<std::int32_t> rows(count);
    std::iota(rows.begin(), rows.end(), static_cast<std::int32_t>(first));
    std::vector<float> logits(count * classes);
    m_workers.learner(slot).predict(*m_models[model], Split::Test, rows, logits, m_tasks.token());

    TestScore& score = m_pieces[model][first / m_piece];
    score.correct.resize(classes);
    for (std::size_t index = 0; index < count; ++index) {
        const auto own = std::span(logits).subspan(index * classes, classes);
        const std::int32_t label = workload.test.labels[first + index];
        score.correct[label] += predictedClass(own) == label ? 1 : 0;
        score.lossSum += crossEntropy(own, label);
    }
}

Evaluated Evaluation::finish(const std::function<void()>& tick)
{
    m_tasks.wait(tick);
    Evaluated result;
    for (const std::vector<TestScore>& pieces : m_pieces) {
        TestScore total{std::vector<std::int64_t>(pieces.front().correct.size())};
        for (const TestScore& piece : pieces) {
            std::ranges::transform(total.correct, piece.correct, total.correct.begin(), std::plus());
            total.lossSum += piece.lossSum;
        }
        result.accuracy += std::accumulate(total.correct.begin(), total.correct.end(), 0.0);
        result.loss += total.lossSum;
        result.scores.push_back(std::move(total));
    }
    const auto tested = static_cast<double>(m_models.size() * m_workers.workload.test.labels.size());
    result.accuracy /= tested;
    result.loss /= tested;
    return result;
}

} // namespace fedprint
