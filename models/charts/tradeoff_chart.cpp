#include "models/charts/tradeoff_chart.h"

#include "models/base/user_text.h"
#include "models/charts/axis_scale.h"
#include "models/charts/score_text.h"
#include "simulation/analysis/pareto.h"

#include <QCoreApplication>

#include <set>

namespace fedprint
{
namespace
{

constexpr std::size_t mostWithoutLegend = 40;
constexpr std::size_t mostSweptWithoutLegend = 12;

std::optional<Extent> seedRange(const Spread& spread)
{
    return spread.max > spread.min ? std::optional(Extent{spread.min, spread.max}) : std::nullopt;
}

class TradeoffBuilder
{
    Q_DECLARE_TR_FUNCTIONS(TradeoffBuilder)

public:
    TradeoffBuilder(const Results& results, const TradeoffOptions& options)
        : m_results(results), m_options(options),
          m_metric(shownMetric(results, options.outcome)), m_plot{emissionsAxis(results), scoreAxis(m_metric)}
    {
        if (options.cost) {
            m_currency =
                results.first(results.outcomes[options.outcome.value_or(0)]).scenario.deployment.accounting.currency;
            m_costFront = costFrontOf(results, m_currency);
            m_plot.x = costAxis(m_currency);
        }
        m_plot.x.logarithmic = options.logarithmic;
        m_plot.points.reserve(results.outcomes.size());
    }

    Chart build()
    {
        for (std::size_t index = 0; index < m_results.outcomes.size(); ++index)
            add(index);
        Chart chart{.title = m_options.title, .footer = footerOf(m_results)};
        if (m_plot.points.empty() && m_withoutScore.empty() && !m_withoutCost.empty())
            return {.plot = EmptyState{tr("No option's cost is known in full. The cost in the Footprint view names "
                                          "the missing prices.")}};
        if (m_plot.points.empty() && m_withoutScore.empty())
            return {.plot = nothingRunState(m_results)};
        if (m_plot.points.empty()) {
            chart.subtitle = (m_options.cost ? tr("No %1 is known, so only cost is shown.")
                                             : tr("No %1 is known, so only CO₂e is shown."))
                                 .arg(metricNoun(m_metric));
            chart.plot = emissionBars();
            m_withoutScore.clear();
        } else {
            chart.subtitle = keyText();
            addLegendAndTargets();
            chart.plot = std::move(m_plot);
        }
        if (m_options.cost)
            chart.title = std::holds_alternative<BarPlot>(chart.plot)
                              ? tr("Cost a year")
                              : tr("%1 against cost").arg(metricLabel(m_metric));
        else if (chart.title.isEmpty())
            chart.title = std::holds_alternative<BarPlot>(chart.plot)
                              ? emissionsAxis(m_results).title
                              : tr("%1 against %2").arg(metricLabel(m_metric), emissionsAxis(m_results).title);
        chart.notes = notes();
        return chart;
    }

private:
    std::optional<double> amountOf(const Outcome& outcome) const
    {
        if (!m_options.cost)
            return meanGrams(outcome);
        const bool sameCurrency = m_results.first(outcome).scenario.deployment.accounting.currency == m_currency;
        return sameCurrency ? meanCost(m_results, outcome) : std::nullopt;
    }

    std::optional<Extent> amountRange(std::size_t index)
    {
        if (m_options.cost)
            return std::nullopt;
        if (m_options.ranges && index < m_options.ranges->size()) {
            if (const std::optional<OutcomeRange>& range = (*m_options.ranges)[index]) {
                m_inputRanges = m_inputRanges || range->total.high > range->total.low;
                return Extent{range->total.low, range->total.high};
            }
        }
        return seedRange(*m_results.outcomes[index].grams);
    }

    void add(std::size_t index)
    {
        const Outcome& outcome = m_results.outcomes[index];
        const Result& result = m_results.first(outcome);
        if (outcome.grams && !amountOf(outcome))
            return m_withoutCost.push_back(index);
        if (outcome.grams && outcome.score)
            return outcome.metric->id == m_metric.id ? addPoint(index) : m_otherMetric.push_back(index);
        if (outcome.grams)
            return m_withoutScore.push_back(index);
        const auto stale = m_options.stale.find(outcome.scenarioIndex);
        if (!m_options.cost && stale != m_options.stale.end() && stale->second->score &&
            stale->second->metric->id == m_metric.id && result.status == Status::NotRun && outcome.swept.empty())
            return addStalePoint(index, *stale->second);
        (result.status == Status::Failed ? m_failed : m_notRun).push_back(index);
    }

    void addPoint(std::size_t index)
    {
        const Outcome& outcome = m_results.outcomes[index];
        const Result& result = m_results.first(outcome);
        const bool best = m_options.cost ? m_costFront[index] : outcome.pareto;
        ScatterPoint point{.id = static_cast<int>(index),
                           .label = m_labels.of(outcome),
                           .x = amountOf(outcome).value_or(0),
                           .y = outcome.score->mean,
                           .xRange = amountRange(index),
                           .yRange = seedRange(*outcome.score),
                           .style = styleOf(m_results, outcome),
                           .muted = !best};
        if (const int set = comparableSet(result.scenario); best)
            point.front = set;
        m_seedRanges = m_seedRanges || point.yRange;
        QStringList notes = caveatsOf(result);
        point.hollow = !notes.isEmpty();
        for (const QString& caveat : notes)
            m_caveats.insert(caveat);
        if (result.scenario.training.source == Source::Import)
            notes << m_imported;
        if (outcome.results.size() > 1)
            notes << m_seedCount.arg(pricedSeedCount(m_results, outcome)).arg(outcome.results.size());
        if (outcome.status == Status::Diverged)
            point.label = tr("%1 (diverged)").arg(point.label);
        else if (outcome.status == Status::TargetNotReached)
            point.label = tr("%1 (target missed)").arg(point.label);
        else if (outcome.trivial)
            point.label = tr("%1 (no better than guessing)").arg(point.label);
        else if (index == m_results.baseline && outcome.swept.empty() && m_results.outcomes.size() > 1)
            point.label = tr("%1 (baseline)").arg(point.label);
        point.note = notes.join(u'\n');
        if (const AccountingSpec& accounting = result.scenario.deployment.accounting;
            accounting.stopAt == StopAt::Target)
            m_targets.insert(accounting.target());
        m_plot.points.push_back(std::move(point));
    }

    void addStalePoint(std::size_t index, const Result& stale)
    {
        const Outcome& outcome = m_results.outcomes[index];
        m_plot.points.push_back({.id = static_cast<int>(index),
                                 .label = tr("%1 (stale)").arg(outcomeLabel(m_results, outcome)),
                                 .x = stale.footprint.total.totalGrams(),
                                 .y = stale.score.value_or(0),
                                 .style = styleOf(m_results, outcome),
                                 .muted = true,
                                 .hollow = true,
                                 .note = tr("From before its training settings changed")});
        m_stale.push_back(index);
    }

    /// Why the point is drawn hollow.
    QStringList caveatsOf(const Result& result) const
    {
        QStringList caveats;
        if (result.scenario.training.source == Source::Estimate)
            caveats << m_typedIn;
        if (result.scenario.training.source == Source::Published)
            caveats << m_published;
        if (result.footprint.extrapolated)
            caveats << m_extrapolated;
        return caveats;
    }

    int comparableSet(const Scenario& scenario)
    {
        auto set = std::ranges::find_if(m_sets, [&](const Scenario* other) { return comparable(scenario, *other); });
        if (set == m_sets.end())
            set = m_sets.insert(set, &scenario);
        return static_cast<int>(set - m_sets.begin());
    }

    void addLegendAndTargets()
    {
        if (m_targets.size() <= 2)
            for (const double target : m_targets)
                m_plot.yGuides.push_back({target, tr("Target %1").arg(scoreValueText(m_metric, target))});
        // The legend is used when the renderer leaves points unlabelled.
        const std::size_t scenarioCount = m_results.outcomes.back().scenarioIndex + 1;
        const bool crowded =
            m_plot.points.size() > std::min(mostWithoutLegend, scenarioCount - 1 + mostSweptWithoutLegend);
        if (!crowded || scenarioCount == 1)
            return;
        std::set<std::size_t> scenarios;
        for (const ScatterPoint& point : m_plot.points)
            if (const Outcome& outcome = m_results.outcomes[point.id]; scenarios.insert(outcome.scenarioIndex).second)
                m_plot.legend.push_back({shownName(m_results.first(outcome).scenario.name), point.style});
    }

    BarPlot emissionBars()
    {
        BarPlot plot{.axis = m_plot.x, .layout = BarLayout::Grouped};
        for (const std::size_t index : m_withoutScore) {
            const Outcome& outcome = m_results.outcomes[index];
            plot.bars.push_back({.id = static_cast<int>(index),
                                 .label = outcomeLabel(m_results, outcome),
                                 .values = {amountOf(outcome).value_or(0)},
                                 .range = amountRange(index),
                                 .style = styleOf(m_results, outcome)});
        }
        return plot;
    }

    /// How to read the marks that this chart has.
    QString keyText() const
    {
        QStringList parts;
        if (std::ranges::count(m_plot.points, false, &ScatterPoint::muted) > std::ssize(m_sets))
            parts << tr("The line joins the best trade-offs.");
        if (std::ranges::count(m_plot.points, true, &ScatterPoint::muted) > std::ssize(m_stale))
            parts << tr("Pale points are not among the best.");
        if (m_inputRanges)
            parts << tr("Thin lines show the likely range.");
        else if (m_seedRanges)
            parts << tr("Thin lines show the range over repeats.");
        if (!m_caveats.empty())
            parts << tr("Hollow: %1.").arg(QStringList(m_caveats.begin(), m_caveats.end()).join(QStringLiteral("; ")));
        return parts.join(u' ');
    }

    QStringList notes() const
    {
        QStringList notes;
        const auto note = [&](const QString& pattern, const std::vector<std::size_t>& outcomes, const auto&... more) {
            QStringList names(std::ssize(outcomes));
            for (qsizetype rank = 0; rank < std::min<qsizetype>(names.size(), 3); ++rank) {
                const Outcome& outcome = m_results.outcomes[outcomes[rank]];
                names[rank] = outcomeLabel(m_results, outcome);
                if (outcome.grams)
                    names[rank] += QStringLiteral(" (%1)").arg(formatMass(outcome.grams->mean));
            }
            if (!names.isEmpty())
                notes << pattern.arg(namesText(names), more...);
        };
        note(tr("Stale until run again: %1."), m_stale);
        note(tr("Not run yet: %1."), m_notRun);
        note(tr("Failed: %1."), m_failed);
        note(tr("Not plotted, having an unknown price or another currency: %1."), m_withoutCost);
        note(tr("Not plotted, having no %2: %1."), m_withoutScore, metricNoun(m_metric));
        note(tr("Not plotted, being judged by another metric than %2: %1."), m_otherMetric, metricNoun(m_metric));
        if (m_sets.size() > 1)
            notes << tr("Options that use different data or count different things are not ranked against each other.");
        return notes;
    }

    const Results& m_results;
    const TradeoffOptions& m_options;
    const Metric& m_metric;
    OutcomeLabels m_labels{m_results};
    // Translated once, not for each of thousands of points.
    const QString m_typedIn = tr("%1 typed in").arg(metricNoun(m_metric));
    const QString m_published = tr("published data");
    const QString m_extrapolated = tr("extrapolated");
    const QString m_imported = tr("imported run");
    const QString m_seedCount = tr("mean of %1 of %2 repeats");
    ScatterPlot m_plot;
    std::vector<const Scenario*> m_sets;
    std::vector<std::size_t> m_stale;
    std::vector<std::size_t> m_notRun;
    std::vector<std::size_t> m_failed;
    std::vector<std::size_t> m_withoutScore;
    std::vector<std::size_t> m_otherMetric;
    std::vector<std::size_t> m_withoutCost;
    Currency m_currency = Currency::Eur;
    std::deque<bool> m_costFront;
    std::set<QString> m_caveats;
    std::set<double> m_targets;
    bool m_seedRanges = false;
    bool m_inputRanges = false;
};

} // namespace

bool suitsLogAxis(const Results& results, bool logarithmicNow)
{
    DataSpan grams;
    for (const Outcome& outcome : results.outcomes)
        if (outcome.grams)
            grams.add(outcome.grams->mean);
    return !grams.empty() && grams.low > 0 && grams.high > grams.low * (logarithmicNow ? 8 : 25);
}

Chart tradeoffChart(const Results& results, const TradeoffOptions& options)
{
    return TradeoffBuilder(results, options).build();
}

} // namespace fedprint
