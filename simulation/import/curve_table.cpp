#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/import/python_literal.h"
#include "simulation/import/readers.h"
#include "simulation/import/series.h"

#include <algorithm>
#include <set>

namespace fedprint::importing
{
namespace
{

constexpr std::string_view runSeparator = " - "; // Weights & Biases heads a column `<run> - <metric>`.

struct Axis {
    std::size_t column = 0;
    bool countsSteps = false;
};

bool isChartBand(std::string_view heading)
{
    const std::string name = lowered(heading);
    return name.ends_with("__min") || name.ends_with("__max");
}

bool isWandbChart(const TextTable& table)
{
    const std::vector<std::string>& header = table.header();
    const auto namesRun = [](const std::string& heading) { return heading.find(runSeparator) != std::string::npos; };
    return std::ranges::any_of(header, isChartBand) || (header.size() > 1 && table.findColumn({"step"}) == 0 &&
                                                        std::all_of(header.begin() + 1, header.end(), namesRun));
}

bool isTensorBoard(const TextTable& table)
{
    return table.findColumn({"wall time"}) && table.findColumn({"step"}) && table.findColumn({"value"});
}

bool isRunsTable(const TextTable& table)
{
    return table.findColumn({"name"}) == 0 && table.findColumn({"state", "runtime", "created", "sweep", "_wandb"});
}

std::optional<Axis> namedAxis(const TextTable& table)
{
    std::optional<Axis> best;
    int bestRank = 0;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        const std::string& heading = table.header()[column];
        const Words words(heading);
        const MetricKind kind = metricKind(heading);
        if (kind == MetricKind::Accuracy || kind == MetricKind::Loss || heading.find(runSeparator) != heading.npos ||
            words.has({"time", "duration", "seconds", "per", "total", "local"}))
            continue;
        int rank = 0;
        if (words.has({"round", "rounds", "rnd", "runde", "ronda", "rodada", "tour"}) ||
            words.contains({"serverround"}))
            rank = 3;
        else if (words.has({"epoch", "epochs", "epoche", "época", "époque"}))
            rank = 2;
        else if (words.has({"step", "steps", "iteration", "iterations", "iter"}))
            rank = 1;
        if (rank > bestRank)
            best = Axis{column, rank == 1};
        bestRank = std::max(bestRank, rank);
    }
    return best;
}

/// The index that pandas writes, or a first column that counts up under another name.
bool countsUp(const TextTable& table, std::size_t column)
{
    const MetricKind kind = metricKind(table.header()[column]);
    if (kind == MetricKind::Accuracy || kind == MetricKind::Loss || table.header().size() < 2)
        return false;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const auto number = roundNumber(parseNumber(table.text(row, column)));
        if (!number || (row == 0 ? *number > 1 : *number <= roundNumber(parseNumber(table.text(row - 1, column)))))
            return false;
    }
    return true;
}

/// Empty for a row that is no round: a repeated header, a total, a note.
std::optional<std::int64_t> roundInRow(const TextTable& table, std::size_t row, std::size_t column)
{
    // Under a column of names, "Mean" is a run like any other.
    if (isSummaryRow(table, row) && table.isNumber(0, 0))
        return std::nullopt;
    const Words words(table.text(row, column));
    if (!table.isNumber(row, column)) {
        if (words.list().size() == 2 && words.has({"round", "epoch", "step", "r"}))
            return roundNumber(parseNumber(words.list().back()));
        return std::nullopt;
    }
    const auto round = roundNumber(table.number(row, column));
    if (!round) {
        throw InputError(
            fill(Text::tr("%1: \"%2\" is not a round's number."), table.place(row, column), table.text(row, column)));
    }
    return round;
}

std::optional<double> metricInCell(const TextTable& table, std::size_t row, std::size_t column, bool required)
{
    const std::string_view text = table.text(row, column);
    if (text.empty() || table.isNumber(row, column))
        return table.number(row, column);
    std::string_view literal = text;
    if (text.ends_with(')') || text.ends_with(']')) { // `tensor(0.85)` or `[0.85]`
        const PythonValue value = takePythonValue(literal);
        if (const auto number = value.items.size() == 1 ? value.items.front().number : value.number)
            return number;
    }
    if (!required || Words(text).is({"inf", "infinity", "nan", "none", "null"}))
        return std::nullopt;
    return table.number(row, column);
}

/// `run-<run>-tag-<tag>.csv`
std::pair<std::string, std::string> tensorBoardNames(std::string name)
{
    name.erase(0, name.find_last_of("/\\") + 1);
    if (lowered(name).ends_with(".csv"))
        name.resize(name.size() - 4);
    const std::size_t tag = name.rfind("-tag-");
    if (tag == std::string::npos)
        return {"", name};
    const std::size_t start = tag >= 4 && (name.starts_with("run-") || name.starts_with("run_")) ? 4 : 0;
    const std::string run = name.substr(start, tag - start);
    return {run == "." ? "" : run, name.substr(tag + 5)};
}

class CurveTableReader
{
public:
    CurveTableReader(const TextTable& table, Imported& into)
        : m_table(table), m_into(into), m_wandb(isWandbChart(table)), m_tensorBoard(isTensorBoard(table))
    {
    }

    std::vector<Series> read()
    {
        readRounds();
        chooseColumns();
        // One run for each combination of the key columns, and another whenever its rounds start again.
        std::map<std::string, Group> groups;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            if (m_rounds[row])
                addRow(row, groups);
        }
        if (m_repeats > 0) {
            m_into.warnings.push_back(
                fill(Text::tr("Where a round is listed more than once (%1 rows), its last row counts."), m_repeats));
        }
        for (Series& series : m_series)
            series.facts = m_facts;
        return std::move(m_series);
    }

private:
    struct Group {
        std::set<std::int64_t> seen;
        std::int64_t previous = 0;
        int restarts = 0;
        std::map<std::size_t, std::size_t> seriesOfColumn;
    };

    void readRounds()
    {
        m_axis = namedAxis(m_table);
        if (!m_axis && countsUp(m_table, 0))
            m_axis = Axis{0};
        if (!m_axis)
            m_into.warnings.push_back(Text::tr("No column numbers the rounds, so each row is taken as one round."));
        std::optional<std::size_t> firstSkipped;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            m_rounds.push_back(m_axis ? roundInRow(m_table, row, m_axis->column) : std::ssize(m_rounds) + 1);
            if (!m_rounds.back() && m_into.skippedRows++ == 0)
                firstSkipped = row;
        }
        if (firstSkipped) {
            m_into.warnings.push_back(fill(Text::tr("Rows without a round's number were skipped: %1, the first at %2."),
                                           m_into.skippedRows, m_table.place(*firstSkipped, m_axis->column)));
        }
        m_facts.countsSteps = m_axis && m_axis->countsSteps;
        if (m_tensorBoard && m_table.rowCount() > 1)
            readWallTime();
    }

    /// The first point is logged after its own steps, whose time the file does not show.
    void readWallTime()
    {
        const std::size_t column = m_table.column({"wall time"});
        const std::size_t last = m_table.rowCount() - 1;
        const auto start = metricInCell(m_table, 0, column, false);
        const auto end = metricInCell(m_table, last, column, false);
        const std::int64_t from = m_rounds.front().value_or(0);
        const std::int64_t to = m_rounds.back().value_or(0);
        if (start && end && *end > *start && *end - *start < 1e10 && to > from)
            m_facts.seconds = (*end - *start) * static_cast<double>(to) / static_cast<double>(to - from);
    }

    bool isKey(std::size_t column, std::size_t rounds) const
    {
        const MetricKind kind = metricKind(m_table.header()[column]);
        if (kind == MetricKind::Accuracy || kind == MetricKind::Loss)
            return false;
        std::set<std::string_view> distinct;
        bool text = false;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            if (m_rounds[row]) {
                distinct.insert(m_table.text(row, column));
                text = text || !(m_table.isNumber(row, column) || m_table.isMissing(row, column));
            }
        }
        const Words words(m_table.header()[column]);
        if (words.is({"series", "scenario", "run", "runid", "seed", "client", "clientid", "cid", "fold", "trial"}))
            return distinct.size() > 1;
        const bool setting = words.has({"alpha", "beta", "mu", "epsilon", "clients", "experiment"});
        return (text || setting) && distinct.size() > 1 && distinct.size() * 2 <= rounds;
    }

    void chooseColumns()
    {
        std::set<std::int64_t> distinct;
        for (const auto& round : m_rounds)
            distinct.insert(round.value_or(-1));
        distinct.erase(-1);
        const std::size_t rounds = m_rounds.size() - m_into.skippedRows;
        if (m_table.findColumn({"value"}))
            m_metricColumn = m_table.findColumn({"metric", "metric name", "tag", "key", "variable"});

        for (std::size_t column = 0; column < m_table.header().size(); ++column) {
            const std::string& heading = m_table.header()[column];
            if ((m_axis && column == m_axis->column) || column == m_metricColumn || isChartBand(heading))
                continue;
            if (distinct.size() < rounds && !m_wandb && isKey(column, rounds))
                m_keys.push_back(column);
            else if (!(m_tensorBoard || m_metricColumn) || Words(heading).is({"value"}))
                m_metrics.push_back(column);
        }
    }

    std::string runInRow(std::size_t row) const
    {
        std::vector<std::string> parts;
        for (const std::size_t column : m_keys) {
            const std::string prefix = m_table.isNumber(row, column) ? m_table.header()[column] + ' ' : "";
            parts.push_back(prefix + std::string(m_table.text(row, column)));
        }
        return joined(parts);
    }

    Series newSeries(std::size_t row, std::size_t column, int restarts) const
    {
        Series series{.run = runInRow(row), .metric = m_table.header()[column]};
        if (m_metricColumn) {
            series.metric = m_table.text(row, *m_metricColumn);
        } else if (m_tensorBoard) {
            std::tie(series.run, series.metric) = tensorBoardNames(m_into.file);
        } else if (const std::size_t at = series.metric.rfind(runSeparator); m_wandb && at != std::string::npos) {
            series.run = series.metric.substr(0, at);
            series.metric.erase(0, at + runSeparator.size());
        }
        series.kind = metricKind(series.metric);
        series.training = namesTraining(series.metric) || Words(series.run).is({"train", "training", "fit"});
        if (restarts > 0)
            series.run += (series.run.empty() ? "run " : ", run ") + std::to_string(restarts + 1);
        return series;
    }

    void addRow(std::size_t row, std::map<std::string, Group>& groups)
    {
        const std::int64_t round = m_rounds[row].value_or(0);
        Group& group =
            groups[runInRow(row) + '\n' + std::string(m_metricColumn ? m_table.text(row, *m_metricColumn) : "")];
        // TensorBoard repeats the steps after the checkpoint that a run resumed from.
        if (round < group.previous && group.seen.contains(round) && !m_tensorBoard)
            group = {.restarts = group.restarts + 1};
        group.seen.insert(round);
        group.previous = round;

        bool repeated = false;
        for (const std::size_t column : m_metrics) {
            if (m_table.text(row, column).empty() && row > 0)
                continue;
            const auto [entry, added] = group.seriesOfColumn.emplace(column, m_series.size());
            if (added)
                m_series.push_back(newSeries(row, column, group.restarts));
            Series& series = m_series[entry->second];
            const bool named = series.kind == MetricKind::Accuracy || series.kind == MetricKind::Loss;
            // A list of each client's accuracy is no curve, and no fault either.
            const bool required =
                named && !m_table.text(row, column).starts_with('[') && !m_table.text(row, column).starts_with('{');
            if (const std::optional<double> value = metricInCell(m_table, row, column, required))
                repeated = (!series.values.insert_or_assign(round, *value).second && named) || repeated;
        }
        m_repeats += repeated ? 1 : 0;
    }

    const TextTable& m_table;
    Imported& m_into;
    bool m_wandb;
    bool m_tensorBoard;
    std::optional<Axis> m_axis;
    std::vector<std::optional<std::int64_t>> m_rounds;
    std::vector<std::size_t> m_keys;
    std::vector<std::size_t> m_metrics;
    std::optional<std::size_t> m_metricColumn;
    std::vector<Series> m_series;
    RunFacts m_facts;
    std::size_t m_repeats = 0;
};

/// Where no column says what it holds, the file's name may; failing that, accuracy rises and loss falls.
void guessUnnamed(std::vector<Series>& all, Imported& into)
{
    if (std::ranges::any_of(
            all, [](const Series& one) { return one.kind == MetricKind::Accuracy || one.kind == MetricKind::Loss; }))
        return;
    const MetricKind byFile = metricKind(into.file.substr(into.file.find_last_of("/\\") + 1));
    std::vector<std::string> guessed;
    for (Series& series : all) {
        if (series.kind != MetricKind::Unnamed || series.values.empty())
            continue;
        const auto [lowest, highest] =
            std::ranges::minmax_element(series.values, {}, [](auto point) { return point.second; });
        const double low = lowest->second;
        const double high = highest->second;
        const double change = series.values.rbegin()->second - series.values.begin()->second;
        if (byFile == MetricKind::Accuracy || byFile == MetricKind::Loss)
            series.kind = byFile;
        else if (change > 0 && low >= 0 && high <= 100)
            series.kind = MetricKind::Accuracy;
        else if (change < 0 && low >= 0)
            series.kind = MetricKind::Loss;
        else
            continue;
        guessed.push_back(
            fill(series.kind == MetricKind::Accuracy ? Text::tr("\"%1\" as accuracy") : Text::tr("\"%1\" as loss"),
                 series.metric));
    }
    if (!guessed.empty())
        into.warnings.push_back(fill(Text::tr("The file does not say what it measures. Taken: %1."), joined(guessed)));
}

} // namespace

bool namesCurve(const TextTable& table)
{
    return isTensorBoard(table) || isWandbChart(table) || isRunsTable(table) ||
           std::ranges::any_of(table.header(), [](const std::string& heading) {
               const MetricKind kind = metricKind(heading);
               return kind == MetricKind::Accuracy || kind == MetricKind::Loss;
           });
}

bool hasRoundColumn(const TextTable& table)
{
    return namedAxis(table).has_value();
}

void readCurveTable(const TextTable& table, const ImportOptions& options, Imported& into)
{
    if (isRunsTable(table)) {
        throw InputError(fill(Text::tr("%1 is a Weights & Biases table of runs, which holds no learning curve. Export "
                                       "a chart's data instead."),
                              into.file));
    }
    into.format = isTensorBoard(table)  ? Text::tr("TensorBoard export")
                  : isWandbChart(table) ? Text::tr("Weights & Biases chart")
                                        : Text::tr("table of rounds");
    refuseLongRows(table);
    std::vector<Series> series = CurveTableReader(table, into).read();
    if (options.accuracyMetric.empty())
        guessUnnamed(series, into);
    assembleCurves(std::move(series), options, into);
}

} // namespace fedprint::importing
