#include "models/charts/sweep_charts.h"

#include "models/base/user_text.h"
#include "models/charts/axis_scale.h"
#include "models/charts/period_text.h"
#include "models/charts/score_text.h"
#include "models/papers/chong.h"
#include "simulation/scenario/settings.h"

#include <QCoreApplication>

#include <cmath>
#include <functional>
#include <map>
#include <set>

namespace fedprint
{
namespace
{

constexpr std::string_view betaKey = "training.dirichlet_beta";
constexpr std::string_view partitionKey = "training.partition";
constexpr std::string_view participationKey = "training.participation";
constexpr std::string_view clientsKey = "training.clients";
constexpr std::size_t mostSweepLines = 30;

using BySeed = std::map<std::int64_t, double>;

double meanOf(const BySeed& values)
{
    double sum = 0;
    for (const auto& [seed, value] : values)
        sum += value;
    return sum / static_cast<double>(values.size());
}

/// Pairs the seeds that both have.
template <typename Combine>
BySeed paired(const BySeed& one, const BySeed& other, Combine combine)
{
    BySeed combined;
    for (const auto& [seed, value] : one)
        if (const auto match = other.find(seed); match != other.end())
            if (const double result = combine(value, match->second); std::isfinite(result))
                combined[seed] = result;
    return combined;
}

class SweepBuilder
{
    Q_DECLARE_TR_FUNCTIONS(SweepBuilder)

public:
    using Place = SweepGrid::Place;

    SweepBuilder(const Results& results, const SweepOptions& options)
        : m_results(results), m_options(options), m_grid(results, options.outcome),
          m_roles(sweepRoles(m_grid, options)), m_home(m_grid.placeOf(options.outcome)), m_metric(sweptMetric())
    {
    }

    Chart build()
    {
        const QString name = shownName(m_results.first(m_results.outcomes[m_options.outcome]).scenario.name);
        const QString edit = tr("Edit Sweep…");
        if (m_grid.axes().empty())
            return {.plot = EmptyState{tr("%1 has no sweep. A sweep tries several values of any setting.").arg(name),
                                       edit}};
        const bool needsTwo = m_options.kind != SweepKind::Curves && m_options.kind != SweepKind::Recovery;
        if (!m_roles.across || (needsTwo && m_grid.axes().size() < 2))
            return {.plot = EmptyState{tr("This chart needs a sweep over two settings or more."), edit}};
        m_across = *m_roles.across;
        if (m_options.kind == SweepKind::Degradation)
            chooseCompared();
        Chart chart = m_options.kind == SweepKind::HeatMap ? heatMap() : lineChart();
        if (!m_extreme)
            return {.plot = emptyState()};
        chart.title = title();
        chart.subtitle = subtitle(name);
        chart.notes = notes();
        chart.footer = footerOf(m_results, m_grid.outcomes());
        return chart;
    }

private:
    using ScoreSource = std::function<BySeed(const Place&)>;

    /// The point that the title speaks of.
    struct Extreme {
        Place place;
        double value;
    };

    const Metric& sweptMetric() const
    {
        const Outcome* shown = &m_results.outcomes[m_options.outcome];
        for (const std::size_t outcome : m_grid.outcomes())
            if (!shown->score && m_results.outcomes[outcome].score)
                shown = &m_results.outcomes[outcome];
        return *shown->metric;
    }

    std::size_t sizeOf(std::size_t axis) const { return m_grid.axes()[axis].values.size(); }
    Assignment at(std::size_t axis, std::size_t index) const
    {
        return {m_grid.axes()[axis].key, m_grid.axes()[axis].values[index]};
    }
    QString titleOf(std::size_t axis) const { return settingTitle(m_grid.axes()[axis].key); }
    std::size_t overAxis() const { return m_roles.over.value_or(0); }

    static Place moved(Place place, std::optional<std::size_t> axis, std::size_t index)
    {
        if (axis)
            place[*axis] = index;
        return place;
    }

    BySeed measured(const Place& place, SweepMeasure measure = SweepMeasure::Score) const
    {
        BySeed values;
        for (const std::size_t index : m_results.outcomes[m_grid.outcomeAt(place)].results) {
            const Result& result = m_results.cases[index];
            const std::optional<double> value = measure == SweepMeasure::Score ? result.score
                                                : measure == SweepMeasure::CarbonCost
                                                    ? result.carbonCost()
                                                    : result.footprint.total.totalGrams();
            if (result.trace && value && (measure == SweepMeasure::Emissions || result.metric->id == m_metric.id))
                values[result.scenario.training.seed] = *value;
        }
        return values;
    }

    /// The largest β against the smallest, as in the paper; for another setting, its best value against its worst.
    void chooseCompared()
    {
        m_reference = sizeOf(overAxis()) - 1;
        if (m_grid.axes()[overAxis()].key == betaKey)
            return;
        std::vector<std::pair<double, int>> sums(sizeOf(overAxis()));
        for (const std::size_t outcome : m_grid.outcomes())
            if (const auto& score = m_results.outcomes[outcome].score) {
                auto& [sum, count] = sums[m_grid.placeOf(outcome)[overAxis()]];
                sum += m_metric.merit(score->mean);
                ++count;
            }
        std::map<double, std::size_t> byMerit;
        for (std::size_t index = 0; index < sums.size(); ++index)
            if (sums[index].second > 0)
                byMerit[sums[index].first / sums[index].second] = index;
        if (byMerit.size() > 1) {
            m_degraded = byMerit.begin()->second;
            m_reference = byMerit.rbegin()->second;
        }
    }

    BySeed deviation(const Place& place, const ScoreSource& source) const
    {
        std::map<std::int64_t, std::vector<double>> scores;
        for (std::size_t index = 0; index < sizeOf(overAxis()); ++index)
            for (const auto& [seed, score] : source(moved(place, overAxis(), index)))
                scores[seed].push_back(score);
        BySeed deviations;
        for (const auto& [seed, values] : scores) {
            if (values.size() < std::max<std::size_t>(2, sizeOf(overAxis())))
                continue;
            const auto count = static_cast<double>(values.size());
            const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
            double squares = 0;
            for (const double value : values)
                squares += (value - mean) * (value - mean);
            deviations[seed] = std::sqrt(squares / (count - 1));
        }
        return deviations;
    }

    /// From the means, since one seed's ratio can have any size when its gain is near zero.
    BySeed recovery(const Place& place)
    {
        const Place start = moved(place, m_across, 0);
        const BySeed gained = paired(measured(place), measured(start),
                                     [this](double score, double first) { return m_metric.merit(score - first); });
        const BySeed paid =
            paired(measured(place, SweepMeasure::Emissions), measured(start, SweepMeasure::Emissions), std::minus<>());
        if (place == start || gained.empty())
            return {};
        if (meanOf(gained) <= 0) {
            ++m_withoutGain;
            return {};
        }
        return {{0, meanOf(paid) / ((m_metric.bounded() ? 100 : 1) * meanOf(gained))}};
    }

    /// What the chart shows at a place, for every kind but recovery.
    BySeed shownAt(const Place& place, const ScoreSource& source) const
    {
        if (m_options.kind == SweepKind::Degradation)
            return paired(source(moved(place, overAxis(), m_reference)), source(moved(place, overAxis(), m_degraded)),
                          [this](double reference, double degraded) {
                              return m_metric.merit(reference - degraded) / std::abs(reference);
                          });
        return m_options.kind == SweepKind::Deviation ? deviation(place, source) : source(place);
    }

    const Result& resultAt(const Place& place) const
    {
        return m_results.first(m_results.outcomes[m_grid.outcomeAt(place)]);
    }

    /// Chong and Chong's curve for one of our lines, at every value that they tried across. It has no points unless
    /// the line is their experiment.
    Line paperLine(const Line& ours, const Place& place) const
    {
        Line line{.name = ours.name.isEmpty() ? tr("Paper") : tr("Paper, %1").arg(ours.name), .style = ours.style};
        line.style.line = Qt::DotLine;
        const bool ofScores =
            showsMeasure() ? m_options.measure == SweepMeasure::Score : m_options.kind != SweepKind::Recovery;
        if (!ofScores || m_metric.id != "accuracy" || ours.points.empty())
            return line;
        const std::string& key = m_grid.axes()[m_across].key;
        for (const double x : chongValues(key)) {
            const BySeed values = shownAt(place, [&](const Place& other) {
                Scenario scenario = resultAt(other).scenario;
                setValue(scenario, key, x);
                const std::optional<double> accuracy = chongAccuracy(scenario.training);
                const bool readAtEnd = scenario.deployment.accounting.stopAt == StopAt::Last;
                return accuracy && readAtEnd ? BySeed{{0, *accuracy}} : BySeed();
            });
            if (!values.empty())
                line.points.push_back({x, meanOf(values)});
        }
        return line;
    }

    std::optional<LinePoint> pointAt(const Place& place)
    {
        const SweepMeasure measure = showsMeasure() ? m_options.measure : SweepMeasure::Score;
        const BySeed values = m_options.kind == SweepKind::Recovery
                                  ? recovery(place)
                                  : shownAt(place, [&](const Place& other) { return measured(other, measure); });
        if (values.empty())
            return std::nullopt;
        const std::size_t index = place[m_across];
        LinePoint point{m_grid.isNumeric(m_across) ? std::get<double>(at(m_across, index).value)
                                                   : static_cast<double>(index),
                        meanOf(values)};
        DataSpan span;
        for (const auto& [seed, value] : values)
            span.add(value);
        if (values.size() > 1)
            point.band = {span.low, span.high};
        m_banded = m_banded || values.size() > 1;
        if (!m_extreme || (leastIsNews() ? point.y < m_extreme->value : point.y > m_extreme->value))
            m_extreme = {place, point.y};
        return point;
    }

    bool showsMeasure() const { return m_options.kind == SweepKind::Curves || m_options.kind == SweepKind::HeatMap; }
    bool leastIsNews() const
    {
        return showsMeasure() ? m_options.measure != SweepMeasure::Score || m_metric.better == Metric::Better::Lower
                              : m_options.kind == SweepKind::Recovery;
    }

    ChartAxis valueAxis() const
    {
        if (m_options.kind == SweepKind::Degradation)
            return {tr("%1 degradation").arg(metricLabel(m_metric)), QStringLiteral("degradation"), Quantity::Percent};
        if (m_options.kind == SweepKind::Deviation)
            return {.title = tr("Standard deviation"),
                    .column = QString::fromStdString(m_metric.id + "_sd"),
                    .quantity = gapQuantity(m_metric),
                    .min = 0};
        if (m_options.kind == SweepKind::Recovery)
            return {(m_metric.bounded() ? tr("CO₂e %1 for each point") : tr("CO₂e %1 for each unit"))
                        .arg(studyPeriodText(m_results)),
                    QStringLiteral("co2e_g_per_point"), Quantity::Mass};
        if (m_options.measure == SweepMeasure::CarbonCost)
            return {.title = tr("Carbon Cost %1").arg(studyPeriodText(m_results)),
                    .column = QStringLiteral("carbon_cost"),
                    .quantity = Quantity::Mass,
                    .min = 0};
        return m_options.measure == SweepMeasure::Score ? scoreAxis(m_metric) : emissionsAxis(m_results);
    }

    ChartAxis settingAxis(std::size_t index, bool asCategories) const
    {
        const SweepAxis& swept = m_grid.axes()[index];
        ChartAxis axis{
            DisplayUnit{1, QString::fromStdString(findSetting(swept.key).setting->unit)}.heading(titleOf(index)),
            QString::fromStdString(swept.key)};
        for (const Value& value : swept.values) {
            if (m_grid.isNumeric(index))
                axis.ticks.push_back(std::get<double>(value));
            if (asCategories || !m_grid.isNumeric(index))
                axis.categories << sweptValueText({swept.key, value});
        }
        axis.logarithmic = axis.categories.isEmpty() && axis.ticks.size() > 2 && axis.ticks.front() > 0 &&
                           axis.ticks.back() >= 30 * axis.ticks.front() &&
                           axis.ticks[axis.ticks.size() / 2] < 0.35 * axis.ticks.back();
        return axis;
    }

    Chart lineChart()
    {
        LinePlot plot{settingAxis(m_across, false), valueAxis()};
        const std::size_t count = m_roles.lines ? std::min(sizeOf(*m_roles.lines), mostSweepLines) : 1;
        std::vector<Line> papers;
        for (std::size_t index = 0; index < count; ++index) {
            const Place place = moved(m_home, m_roles.lines, index);
            Line line{.id = static_cast<int>(m_grid.outcomeAt(place)), .markers = true};
            line.style = m_roles.lines ? rampStyle(static_cast<int>(index), static_cast<int>(count))
                                       : styleOf(m_results, m_results.outcomes[m_options.outcome]);
            if (m_roles.lines)
                line.name = sweptText(at(*m_roles.lines, index));
            for (std::size_t step = 0; step < sizeOf(m_across); ++step)
                if (std::optional<LinePoint> point = pointAt(moved(place, m_across, step))) {
                    point->id = static_cast<int>(m_grid.outcomeAt(moved(place, m_across, step)));
                    line.points.push_back(*point);
                }
            if (Line paper = paperLine(line, place); !paper.points.empty())
                papers.push_back(std::move(paper));
            plot.lines.push_back(std::move(line));
        }
        m_withPaper = !papers.empty();
        std::set<double> ticks(plot.x.ticks.begin(), plot.x.ticks.end());
        for (Line& paper : papers) {
            for (const LinePoint& point : paper.points)
                ticks.insert(point.x);
            plot.lines.push_back(std::move(paper));
        }
        plot.x.ticks.assign(ticks.begin(), ticks.end());
        return {.plot = std::move(plot)};
    }

    Chart heatMap()
    {
        const std::size_t rows = m_roles.lines.value_or(0);
        HeatMap map{settingAxis(m_across, true), settingAxis(rows, true), valueAxis(),
                    static_cast<int>(sizeOf(m_across))};
        map.value.min.reset();
        for (std::size_t row = 0; row < sizeOf(rows); ++row)
            for (std::size_t column = 0; column < sizeOf(m_across); ++column) {
                const Place place = moved(moved(m_home, rows, row), m_across, column);
                const std::optional<LinePoint> point = pointAt(place);
                map.cells.push_back(point ? point->y : NAN);
                map.ids.push_back(static_cast<int>(m_grid.outcomeAt(place)));
            }
        return {.plot = std::move(map)};
    }

    QString title() const
    {
        const Extreme extreme = m_extreme.value_or(Extreme{m_home, 0});
        QStringList parts{sweptText(at(m_across, extreme.place[m_across]))};
        if (m_roles.lines)
            parts << sweptText(at(*m_roles.lines, extreme.place[*m_roles.lines]));
        const QString where = parts.join(QStringLiteral(", "));
        const QString value = formatQuantity(valueAxis().quantity, extreme.value);
        if (m_options.kind == SweepKind::Degradation)
            return tr("%3 degrades most, by %1, at %2").arg(value, where, metricLabel(m_metric));
        if (m_options.kind == SweepKind::Deviation)
            return tr("%1 matters most at %2").arg(titleOf(overAxis()), where);
        if (m_options.kind == SweepKind::Recovery)
            return (m_metric.bounded() ? tr("A point of %3 costs least, %1, at %2")
                                       : tr("A unit of %3 costs least, %1, at %2"))
                .arg(value, where, metricNoun(m_metric));
        return (leastIsNews() ? tr("%1 is lowest, %2, at %3") : tr("%1 is highest, %2, at %3"))
            .arg(valueAxis().title, value, where);
    }

    QString subtitle(const QString& name) const
    {
        QStringList held{name};
        for (std::size_t axis = 0; axis < m_home.size(); ++axis)
            if (m_roles.holds(axis))
                held << sweptText(at(axis, m_home[axis]));
        QStringList parts{held.join(QStringLiteral(", ")) + u'.'};
        if (m_options.kind == SweepKind::Degradation)
            parts << (m_metric.better == Metric::Better::Higher ? tr("The share of the %3 at %1 that is lost at %2.")
                                                                : tr("How far the %3 at %2 is above that at %1."))
                         .arg(sweptText(at(overAxis(), m_reference)), sweptText(at(overAxis(), m_degraded)),
                              metricNoun(m_metric));
        else if (m_options.kind == SweepKind::Deviation)
            parts << tr("The standard deviation of %2 over the values of %1.")
                         .arg(titleOf(overAxis()), metricNoun(m_metric));
        else if (m_options.kind == SweepKind::Recovery)
            parts << tr("Extra CO₂e divided by the improvement in %2 over %1.")
                         .arg(sweptText(at(m_across, 0)), metricNoun(m_metric));
        if (m_banded)
            parts << (m_options.kind == SweepKind::HeatMap ? tr("Means over repeats.")
                                                           : tr("Lines are means and bands are ranges over repeats."));
        return parts.join(u' ');
    }

    std::int64_t casesWith(std::optional<Status> status) const
    {
        std::int64_t count = 0;
        for (const std::size_t outcome : m_grid.outcomes())
            for (const std::size_t index : m_results.outcomes[outcome].results)
                count += !status || m_results.cases[index].status == status;
        return count;
    }

    QStringList notes() const
    {
        QStringList notes;
        for (const auto& [status, pattern] :
             {std::pair(Status::NotRun, tr("Not run yet: %1 of %2 cases.")),
              std::pair(Status::Failed, tr("Failed: %1 of %2 cases.")),
              std::pair(Status::Diverged, tr("Diverged: %1 of %2 cases.")),
              std::pair(Status::TargetNotReached, tr("Target missed: %1 of %2 cases."))})
            if (const std::int64_t count = casesWith(status); count > 0)
                notes << pattern.arg(formatCount(count), formatCount(casesWith(std::nullopt)));
        if (m_withoutGain > 0)
            notes << tr("Points left out because they are no better: %1.").arg(formatCount(m_withoutGain));
        if (m_options.kind != SweepKind::HeatMap && m_roles.lines && sizeOf(*m_roles.lines) > mostSweepLines)
            notes << tr("Only the first %1 lines are drawn; the heat map shows all.").arg(mostSweepLines);
        if (m_withPaper)
            notes << paperNote();
        return notes;
    }

    QString paperNote() const
    {
        QStringList parts{tr("Dotted lines are Chong and Chong's single runs of full fine-tuning, typed in.")};
        const Result& ours = resultAt(m_home);
        if (ours.scenario.training.fineTune == FineTune::Head)
            parts << tr("Our runs train only the last layer, which is not their method.");
        if (ours.trace && ours.trace->data.imageSize < chongImageSize)
            parts << tr("Our images are scaled down to %1 pixels from %2, so compare trends and not levels.")
                         .arg(ours.trace->data.imageSize)
                         .arg(chongImageSize);
        return parts.join(u' ');
    }

    EmptyState emptyState() const
    {
        if (casesWith(Status::NotRun) > 0 || casesWith(Status::Failed) == casesWith(std::nullopt))
            return nothingRunState(m_results);
        if (showsMeasure() && m_options.measure == SweepMeasure::CarbonCost && !m_metric.hasCarbonCost())
            return {
                tr("Carbon Cost divides by a score that rises from 0 to 1, so %1 has none.").arg(metricNoun(m_metric))};
        if (m_withoutGain > 0)
            return {
                tr("No value does better than %1, so there is nothing to pay for.").arg(sweptText(at(m_across, 0)))};
        return {tr("This chart needs scores at two values or more, and this sweep lacks them. Try the chart of CO₂e.")};
    }

    const Results& m_results;
    const SweepOptions& m_options;
    SweepGrid m_grid;
    SweepRoles m_roles;
    Place m_home;
    const Metric& m_metric;
    std::size_t m_across = 0;
    std::size_t m_reference = 0; // Of the axis that degradation is taken over.
    std::size_t m_degraded = 0;
    std::optional<Extreme> m_extreme;
    std::int64_t m_withoutGain = 0;
    bool m_banded = false;
    bool m_withPaper = false;
};

} // namespace

SweepRoles sweepRoles(const SweepGrid& grid, const SweepOptions& options)
{
    SweepRoles roles;
    const auto give = [&](std::optional<std::size_t>& role, std::optional<std::size_t> axis) {
        if (!role && axis && roles.holds(*axis))
            role = axis;
    };
    const auto prefer = [&](std::optional<std::size_t>& role, std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys)
            give(role, grid.find(key));
        for (const bool numeric : {true, false})
            for (std::size_t axis = 0; axis < grid.axes().size(); ++axis)
                if (grid.isNumeric(axis) == numeric)
                    give(role, axis);
    };
    const bool reduces = options.kind == SweepKind::Degradation || options.kind == SweepKind::Deviation;
    give(roles.across, grid.find(options.across));
    if (reduces)
        give(roles.over, grid.find(options.over));
    if (grid.axes().size() > (reduces ? 2U : 1U))
        give(roles.lines, grid.find(options.lines));
    if (options.kind == SweepKind::Degradation)
        prefer(roles.over, {betaKey, partitionKey});
    else if (reduces)
        prefer(roles.over, {participationKey});
    prefer(roles.across, {participationKey, clientsKey});
    prefer(roles.lines, {betaKey, partitionKey, clientsKey});
    return roles;
}

Chart sweepChart(const Results& results, const SweepOptions& options)
{
    return SweepBuilder(results, options).build();
}

} // namespace fedprint
