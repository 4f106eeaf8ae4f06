#include "models/charts/learning_chart.h"

#include "models/charts/axis_scale.h"
#include "models/charts/period_text.h"
#include "models/charts/score_text.h"
#include "simulation/trace/scoring.h"

#include <QCoreApplication>

#include <cmath>
#include <map>
#include <set>

namespace fedprint
{
namespace
{

constexpr std::size_t mostCurves = 30;

/// One round's values over the seeds that have reached it.
struct RoundValues {
    double xSum = 0;
    double ySum = 0;
    DataSpan span;
    int count = 0;
};

class LearningBuilder
{
    Q_DECLARE_TR_FUNCTIONS(LearningBuilder)

public:
    LearningBuilder(const Results& results, const LearningOptions& options)
        : m_results(results), m_options(options), m_metric(chooseMetric())
    {
        m_plot.x = options.againstEmissions ? emissionsAxis(results)
                                            : ChartAxis{tr("Round"), QStringLiteral("round"), Quantity::Count};
        m_plot.x.logarithmic = options.logarithmic;
        if (options.againstEmissions)
            m_plot.x.title = tr("%1, if training stops there").arg(m_plot.x.title);
        m_plot.y = scoreAxis(m_metric);
        if (m_metric.id == "loss")
            m_plot.y.title = tr("Test loss");
    }

    Chart build()
    {
        for (const std::size_t index : outcomesByPriority())
            add(index);
        if (m_plot.lines.empty())
            return {.plot = emptyState()};
        for (Line& line : m_plot.lines)
            if (const int others = m_sharers[line.id]; others > 0)
                line.name = tr("%1 (+%2)").arg(line.name, QString::number(others));
        std::ranges::sort(m_plot.lines, {}, &Line::id);
        tellSweptLinesApart();
        if (m_targets.size() <= 2)
            for (const double target : m_targets)
                m_plot.yGuides.push_back({target, tr("Target %1").arg(scoreValueText(m_metric, target))});
        addTrivialGuide();
        Chart chart{.title = title(), .subtitle = keyText(), .footer = footerOf(m_results, m_shown)};
        if (m_leftOut > 0)
            chart.notes << tr("%1 more curves are left out; select one to see it.").arg(formatCount(m_leftOut));
        if (!m_withoutCurve.isEmpty())
            chart.notes << tr("No curve: %1.").arg(namesText(m_withoutCurve));
        chart.plot = std::move(m_plot);
        return chart;
    }

private:
    /// A run in progress may be the first to show that its task is regression.
    const Metric& chooseMetric() const
    {
        if (m_options.loss)
            return *findMetric("loss");
        if (m_options.outcome) {
            const Result& wanted = m_results.first(m_results.outcomes[*m_options.outcome]);
            if (const Trace* trace = traceOf(wanted); trace && !wanted.trace)
                return metricOf(wanted.scenario, trace);
        }
        return shownMetric(m_results, m_options.outcome);
    }

    /// Only where a curve comes near it: far below them all, it would squeeze the curves together.
    void addTrivialGuide()
    {
        if (m_trivial.size() != 1)
            return;
        const double trivial = *m_trivial.begin();
        const bool near = std::ranges::any_of(m_plot.lines, [&](const Line& line) {
            const double first = m_metric.merit(line.points.front().y);
            return first - m_metric.merit(trivial) <= std::abs(m_metric.merit(line.points.back().y) - first) / 2;
        });
        if (near)
            m_plot.yGuides.push_back({trivial, tr("Trivial answer %1").arg(scoreValueText(m_metric, trivial))});
    }

    /// The wanted outcome, the rest of its scenario, then the others.
    std::vector<std::size_t> outcomesByPriority() const
    {
        std::vector<std::size_t> order(m_results.outcomes.size());
        std::iota(order.begin(), order.end(), 0);
        if (!m_options.outcome)
            return order;
        const std::size_t scenario = m_results.outcomes[*m_options.outcome].scenarioIndex;
        const auto elsewhere = [&](std::size_t index) { return m_results.outcomes[index].scenarioIndex != scenario; };
        if (m_options.onlyItsScenario)
            std::erase_if(order, elsewhere);
        std::ranges::stable_sort(
            order, {}, [&](std::size_t index) { return std::pair(elsewhere(index), index != m_options.outcome); });
        return order;
    }

    const Trace* traceOf(const Result& result) const
    {
        if (result.status != Status::NotRun)
            return result.trace.get();
        for (const auto& partial : m_options.partial)
            if (partial->request.spec.seed == result.scenario.training.seed &&
                partial->request == requestOf(result.scenario))
                return partial.get();
        return nullptr;
    }

    void addRounds(std::map<std::int64_t, RoundValues>& rounds, const Trace& trace, const Scenario& scenario) const
    {
        const std::vector<double> grams =
            m_options.againstEmissions ? cumulativeGrams(trace, scenario) : std::vector<double>();
        std::int64_t number = 0;
        for (std::size_t entry = 0; entry < trace.rounds.size(); ++entry) {
            const Round& round = trace.rounds[entry];
            number += round.repeats;
            const std::optional<double> y = round.score(m_metric.id);
            if (!y || !std::isfinite(*y))
                continue;
            RoundValues& values = rounds[number];
            values.xSum += m_options.againstEmissions ? grams[entry] : static_cast<double>(number);
            values.ySum += *y;
            values.span.add(*y);
            ++values.count;
        }
    }

    void add(std::size_t index)
    {
        const Outcome& outcome = m_results.outcomes[index];
        std::vector<const Trace*> traces;
        for (const std::size_t one : outcome.results)
            traces.push_back(traceOf(m_results.cases[one]));
        const bool anyTrace = std::ranges::any_of(traces, [](const Trace* trace) { return trace != nullptr; });
        if (const auto same = m_lineOfTraces.find(traces); same != m_lineOfTraces.end()) {
            ++m_sharers[same->second];
        } else if (anyTrace && m_plot.lines.size() >= mostCurves) {
            ++m_leftOut;
        } else if (Line line = lineOf(index, traces); line.points.empty()) {
            m_withoutCurve << line.name;
        } else {
            // Plotted against rounds, scenarios that differ only in their pricing would overlap exactly.
            if (!m_options.againstEmissions)
                m_lineOfTraces[traces] = line.id;
            m_plot.lines.push_back(std::move(line));
            m_shown.push_back(index);
        }
    }

    Line lineOf(std::size_t index, const std::vector<const Trace*>& traces)
    {
        const Outcome& outcome = m_results.outcomes[index];
        const Result& first = m_results.first(outcome);
        Line line{.id = static_cast<int>(index),
                  .name = outcomeLabel(m_results, outcome),
                  .style = styleOf(m_results, outcome)};
        std::map<std::int64_t, RoundValues> rounds;
        for (std::size_t seed = 0; seed < traces.size(); ++seed)
            if (traces[seed])
                addRounds(rounds, *traces[seed], m_results.cases[outcome.results[seed]].scenario);
        const AccountingSpec& accounting = first.scenario.deployment.accounting;
        for (const auto& [number, values] : rounds) {
            if (accounting.stopAt != StopAt::Last && traces.size() == 1 && first.trace && number == first.rounds)
                line.readAt = line.points.size();
            line.points.push_back({values.xSum / values.count, values.ySum / values.count});
            if (values.count > 1)
                line.points.back().band = {values.span.low, values.span.high};
            m_banded = m_banded || values.count > 1;
        }
        if (accounting.stopAt == StopAt::Target && !rounds.empty() && outcome.metric->id == m_metric.id)
            m_targets.insert(accounting.target());
        if (const auto trivial = traces.front() ? trivialScore(*traces.front(), m_metric) : std::nullopt)
            m_trivial.insert(*trivial);
        if (outcome.status == Status::Diverged)
            line.name = tr("%1 (diverged)").arg(line.name);
        else if (!first.trace && !rounds.empty())
            line.name = tr("%1 (training)").arg(line.name);
        return line;
    }

    /// One sweep's lines keep their scenario's colour only where other scenarios share the chart.
    void tellSweptLinesApart()
    {
        const auto scenarioOf = [this](const Line& line) { return m_results.outcomes[line.id].scenarioIndex; };
        const int count = static_cast<int>(m_plot.lines.size());
        const bool oneScenario = scenarioOf(m_plot.lines.front()) == scenarioOf(m_plot.lines.back());
        for (int index = 0, rank = 0; index < count && count > 1; ++index) {
            Line& line = m_plot.lines[index];
            rank = index > 0 && scenarioOf(m_plot.lines[index - 1]) == scenarioOf(line) ? rank + 1 : 0;
            if (oneScenario)
                line.style = rampStyle(index, count);
            else if (rank > 0)
                line.style.line = static_cast<Qt::PenStyle>(Qt::SolidLine + rank % 5);
        }
    }

    QString title() const
    {
        const Line& best = *std::ranges::max_element(
            m_plot.lines, {}, [this](const Line& line) { return m_metric.merit(line.points.back().y); });
        const QString name = outcomeLabel(m_results, m_results.outcomes[best.id]);
        const LinePoint& end = best.points.back();
        const QString level =
            m_options.loss ? tr("a loss of %1").arg(formatNumber(end.y)) : scorePhrase(m_metric, end.y);
        return m_options.againstEmissions
                   ? tr("%1 reaches %2 for %3 CO₂e %4").arg(name, level, formatMass(end.x), studyPeriodText(m_results))
                   : tr("%1 reaches %2 by round %3").arg(name, level, formatCount(std::llround(end.x)));
    }

    QString keyText() const
    {
        QStringList parts;
        if (m_banded)
            parts << tr("Lines are means and bands are ranges over repeats.");
        if (std::ranges::any_of(m_plot.lines, [](const Line& line) { return line.readAt.has_value(); }))
            parts << tr("A hollow marker shows where the result is read.");
        if (std::ranges::any_of(m_sharers, [](const auto& sharers) { return sharers.second > 0; }))
            parts << tr("The number after a plus counts other options with the same training and curve.");
        return parts.join(u' ');
    }

    EmptyState emptyState() const
    {
        const auto unpriced = [this](std::size_t index) { return !m_results.outcomes[index].grams; };
        if (std::ranges::any_of(outcomesByPriority(), unpriced))
            return nothingRunState(m_results);
        const bool estimated = std::ranges::all_of(
            m_results.cases, [](const Result& result) { return result.scenario.training.source == Source::Estimate; });
        return {m_options.loss || !estimated
                    ? tr("No %1 was recorded for these options.").arg(metricNoun(m_metric))
                    : tr("An estimate has no learning curve. To get one, set the source to a simulation and run it.")};
    }

    const Results& m_results;
    const LearningOptions& m_options;
    const Metric& m_metric;
    LinePlot m_plot;
    std::vector<std::size_t> m_shown;
    std::map<std::vector<const Trace*>, int> m_lineOfTraces;
    std::map<int, int> m_sharers;
    std::set<double> m_targets;
    std::set<double> m_trivial;
    QStringList m_withoutCurve;
    std::int64_t m_leftOut = 0;
    bool m_banded = false;
};

} // namespace

Chart learningChart(const Results& results, const LearningOptions& options)
{
    return LearningBuilder(results, options).build();
}

} // namespace fedprint
