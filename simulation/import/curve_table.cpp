#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/curve_columns.h"
#include "simulation/import/python_literal.h"
#include "simulation/import/readers.h"
#include "simulation/import/series.h"
#include "simulation/import/table_rows.h"

#include "simulation/base/name_key.h"
#include "simulation/import/work_rows.h"
#include <algorithm>
#include <cmath>
#include <set>

namespace fedprint::importing
{
namespace
{

/// NaN for a cell that says so, or says infinity. Other text throws BadItem if a number is `required`.
std::optional<double> metricInCell(const TextTable& table, std::size_t row, std::size_t column, bool required)
{
    const std::string_view text = table.text(row, column);
    if (text.empty() || table.isNumber(row, column))
        return table.number(row, column);
    // `tensor(0.85)`, `[0.85]` or `nan`. The bracket closes a bare word.
    const std::string closed = std::string(text) + ']';
    std::string_view literal = closed;
    if (const std::optional<double> number = takePythonValue(literal).measurement(); number && literal == "]")
        return number;
    // A list of each client's accuracy is no curve, and no fault either.
    return required && !text.starts_with('[') && !text.starts_with('{') ? numberInCell(table, row, column)
                                                                        : std::nullopt;
}

/// The run and the tag in `run-<run>-tag-<tag>.csv`. Another name may be the run's, so it says nothing of the metric.
std::optional<std::pair<std::string, std::string>> tensorBoardNames(const std::string& name)
{
    const std::size_t tag = name.rfind("-tag-");
    if (tag == std::string::npos)
        return std::nullopt;
    const std::size_t start = tag >= 4 && (name.starts_with("run-") || name.starts_with("run_")) ? 4 : 0;
    const std::string run = name.substr(start, tag - start);
    return std::pair(run == "." ? "" : run, name.substr(tag + 5));
}

std::string stemOfFile(std::string name)
{
    name.erase(0, name.find_last_of("/\\") + 1);
    if (lowered(name).ends_with(".csv"))
        name.resize(name.size() - 4);
    return name;
}

struct Weighted {
    double value = 0;
    double weight = 1;
};

/// By round, then by client. A table without clients has one, with an empty name.
using ClientValues = std::map<std::int64_t, std::map<std::string_view, Weighted>>;

double weightedMean(const std::map<std::string_view, Weighted>& clients)
{
    if (clients.size() == 1)
        return clients.begin()->second.value;
    const bool weightless = std::ranges::all_of(clients, [](const auto& client) { return client.second.weight <= 0; });
    long double sum = 0;
    long double weights = 0;
    for (const auto& [name, client] : clients) {
        const long double weight = weightless ? 1 : client.weight;
        sum += weight > 0 ? weight * client.value : 0;
        weights += weight;
    }
    // Twelve places hide the rounding errors of the sum.
    const auto mean = static_cast<double>(sum / weights);
    return std::abs(mean) > 1e-3 && std::abs(mean) < 1e3 ? std::round(mean * 1e12) / 1e12 : mean;
}

class CurveTableReader
{
public:
    CurveTableReader(const TextTable& table, const Corrections& corrections, Imported& into)
        : m_table(table), m_into(into), m_reading(into.reading), m_wandb(isWandbChart(table)),
          m_tensorBoard(isTensorBoard(table)), m_keys(m_reading.columnsWith("run")),
          m_client(m_reading.columnWith("client")), m_phase(m_reading.columnWith("phase")),
          m_samples(firstColumnWith({"test_samples", "samples"})), m_metricName(m_reading.columnWith("metric_name")),
          m_axis(firstColumnWith({"round", "epoch", "step"})),
          m_time(firstColumnWith({"elapsed", "duration", "clock"})), m_work(table, corrections, into)
    {
        // A recorder writes the run's id in every row, which is no name for a file's only run.
        std::erase_if(m_keys, [&table](std::size_t column) {
            std::size_t row = 0;
            while (row < table.rowCount() && table.text(row, column) == table.text(0, column))
                ++row;
            return row == table.rowCount() && isRunRecord(table);
        });
        for (std::size_t column = 0; column < m_reading.columns.size(); ++column) {
            const std::string& role = m_reading.columns[column].role;
            if (Words(role).is({"accuracy", "loss", "higher", "lower", "metric", "value"}))
                m_metrics.push_back(column);
        }
    }

    std::vector<Series> read()
    {
        if (!m_axis)
            m_into.warnings.push_back(Text::tr("No column numbers the rounds, so each row is taken as one round."));
        readRows(m_table, m_into, [this](std::size_t row) { addRow(row); });
        if (m_repeats > 0 && !m_fractionalEpochs) {
            m_into.warnings.push_back(
                fill(Text::tr("Where a round is listed more than once (%1 rows), its last row counts."), m_repeats));
        }
        if (m_client && !m_samples && !m_series.empty())
            m_into.warnings.push_back(
                Text::tr("No column counts the clients' samples, so each client weighs the same."));

        for (const auto& [name, run] : m_runs) {
            m_facts[name] = factsOf(run);
            if (!hasRole(m_axis, "step"))
                m_work.describe(name, m_facts[name]);
        }
        for (std::size_t index = 0; index < m_series.size(); ++index) {
            Series& series = m_series[index];
            for (const auto& [round, clients] : m_values[index])
                series.values[round] = weightedMean(clients);
            for (const auto& [client, last] : m_values[index].rbegin()->second) {
                if (m_client && !series.training && std::isfinite(last.value))
                    series.lastByClient[std::string(client)] = {last.value, m_samples ? last.weight : 0};
            }
            series.facts = m_facts[m_runOfSeries[index]];
            if (hasRole(m_axis, "epoch"))
                series.zeroIsUntrained = m_fractionalEpochs;
        }
        std::ranges::stable_partition(m_series, [](const Series& one) { return one.origin.starts_with("server"); });
        return std::move(m_series);
    }

    /// By run, once read() has returned.
    const std::map<std::string, RunFacts>& facts() const { return m_facts; }

private:
    /// The rows of one run, client, phase and named metric. When their rounds start again, so does the run.
    struct Strand {
        std::set<std::int64_t> seen;
        std::int64_t previous = 0;
        int restarts = 0;
    };

    struct Run {
        std::map<std::int64_t, std::set<std::string_view>> clients;                                     ///< By round.
        std::map<std::int64_t, std::map<std::string_view, std::map<std::string_view, double>>> seconds; ///< And phase.
    };

    std::optional<std::size_t> firstColumnWith(std::initializer_list<std::string_view> roles) const
    {
        std::optional<std::size_t> first;
        for (const std::string_view role : roles) {
            const auto column = m_reading.columnWith(role);
            if (column && (!first || m_reading.columns[*column].certainty == Certainty::Chosen))
                first = column;
        }
        return first;
    }

    bool hasRole(std::optional<std::size_t> column, std::string_view role) const
    {
        return column && m_reading.columns[*column].role == role;
    }

    std::string_view cell(std::size_t row, std::optional<std::size_t> column) const
    {
        return column ? m_table.text(row, *column) : std::string_view();
    }

    /// As it was first spelt, so that "Test" and "test" are one phase.
    std::string_view phaseOf(std::size_t row)
    {
        const std::string_view text = cell(row, m_phase);
        return text.empty() ? text : m_phaseSpellings.try_emplace(nameKey(std::string(text)), text).first->second;
    }

    /// Empty for a row without one, such as a logger writes for the learning rate.
    std::optional<std::int64_t> roundInRow(std::size_t row)
    {
        if (!m_axis)
            return ++m_rowsRead;
        if (m_table.isMissing(row, *m_axis))
            return std::nullopt;
        const Words words(cell(row, m_axis));
        const bool worded = words.list().size() == 2 && words.has({"round", "epoch", "step", "r"});
        std::optional<double> number = m_table.isNumber(row, *m_axis) ? m_table.number(row, *m_axis)
                                       : worded                       ? parseNumber(words.list().back())
                                                                      : std::nullopt;
        // Half-way through the first epoch is 0.5, which belongs to epoch 1.
        if (number > 0 && hasRole(m_axis, "epoch") && *number != std::floor(*number)) {
            m_fractionalEpochs = true;
            number = std::ceil(*number);
        }
        if (!roundNumber(number))
            refuseCell(m_table, row, *m_axis, Text::tr("a round's number"));
        return roundNumber(number);
    }

    std::string keysInRow(std::size_t row) const
    {
        std::vector<std::string> parts;
        for (const std::size_t column : m_keys) {
            if (m_table.text(row, column).empty())
                continue;
            const std::string prefix = m_table.isNumber(row, column) ? m_table.header()[column] + ' ' : "";
            parts.push_back(prefix + std::string(m_table.text(row, column)));
        }
        return joined(parts);
    }

    Series seriesAt(std::size_t row, std::size_t column, const std::string& run)
    {
        Series series{.run = run, .origin = std::string(phaseOf(row)), .metric = m_table.header()[column]};
        if (m_metricName && hasRole(column, "value"))
            series.metric = cell(row, m_metricName);
        else
            series.column = column;
        series.kind = metricKind(series.metric);
        if (m_tensorBoard && Words(series.metric).is({"value"})) {
            const auto names = tensorBoardNames(stemOfFile(m_into.file));
            std::tie(series.run, series.metric) = names.value_or(std::pair("", stemOfFile(m_into.file)));
            series.kind = names ? metricKind(series.metric) : MetricKind::Unnamed;
        } else if (const std::size_t at = series.metric.rfind(runSeparator); m_wandb && at != std::string::npos) {
            series.run = series.metric.substr(0, at) + (run.empty() ? "" : ", " + run);
            series.metric.erase(0, at + runSeparator.size());
            series.kind = metricKind(series.metric);
        }
        series.training =
            namesTraining(series.metric + ' ' + series.origin) || Words(series.run).is({"train", "training", "fit"});
        if (m_client && namesServer(cell(row, m_client)))
            series.origin = series.origin.empty() ? "server" : "server, " + series.origin;
        return series;
    }

    /// The row's run, with its number if the rounds have started again.
    std::string runOfRow(std::size_t row, std::int64_t round)
    {
        std::string run = keysInRow(row);
        Strand& strand = m_strands[{run, cell(row, m_client), phaseOf(row), cell(row, m_metricName)}];
        // TensorBoard repeats the steps after the checkpoint that a run resumed from.
        if (round < strand.previous && strand.seen.contains(round) && !m_tensorBoard)
            strand = {.restarts = strand.restarts + 1};
        strand.seen.insert(round);
        strand.previous = round;
        if (strand.restarts > 0)
            run += (run.empty() ? "run " : ", run ") + std::to_string(strand.restarts + 1);
        return run;
    }

    bool holdsQuality(std::size_t row, std::size_t column) const
    {
        if (m_reading.columns[column].certainty == Certainty::Chosen && !hasRole(column, "value"))
            return !hasRole(column, "metric");
        const MetricKind kind =
            metricKind(hasRole(column, "value") ? cell(row, m_metricName) : m_table.header()[column]);
        return kind == MetricKind::Accuracy || kind == MetricKind::Loss;
    }

    void addRow(std::size_t row)
    {
        // Every cell is read before anything is kept, so that a bad row leaves no trace.
        const std::optional<std::int64_t> round = roundInRow(row);
        std::vector<std::pair<std::size_t, double>> values;
        for (const std::size_t column : m_metrics) {
            const bool required =
                !m_table.isNumber(row, column) && !cell(row, column).empty() && holdsQuality(row, column);
            if (const auto value = metricInCell(m_table, row, column, required))
                values.emplace_back(column, *value);
        }
        std::optional<RecordedTurn> turn = m_work.read(row);
        if (!round) {
            if ((turn && turn->bytesUp) ||
                std::ranges::any_of(values, [&](const auto& value) { return holdsQuality(row, value.first); }))
                refuseCell(m_table, row, m_axis.value_or(0), Text::tr("a round's number"));
            return;
        }
        const double weight = m_samples && m_client ? numberInCell(m_table, row, *m_samples).value_or(0) : 1;
        if (weight < 0)
            refuseCell(m_table, row, m_samples.value_or(0), Text::tr("a number of samples"));

        const std::string run = runOfRow(row, *round);
        const std::string_view client = cell(row, m_client);
        const bool server = m_client && namesServer(client);
        Run& facts = m_runs[run];
        if (turn) {
            turn->round = *round;
            m_work.add(run, row, *turn);
        }
        if (m_client && !server)
            facts.clients[*round].insert(client);
        if (m_time && !server && m_table.isNumber(row, *m_time))
            facts.seconds[*round][client][phaseOf(row)] = m_table.requiredNumber(row, *m_time);
        bool repeated = false;
        for (const auto& [column, value] : values) {
            const auto [entry, added] = m_seriesIndex.try_emplace(
                {run, server, phaseOf(row), cell(row, m_metricName), column}, m_series.size());
            if (added) {
                m_series.push_back(seriesAt(row, column, run));
                m_runOfSeries.push_back(run);
                m_values.emplace_back();
            }
            const bool fresh = m_values[entry->second][*round].insert_or_assign(client, Weighted{value, weight}).second;
            repeated = repeated || (!fresh && holdsQuality(row, column));
        }
        m_repeats += repeated ? 1 : 0;
    }

    /// The time that a device took for the run: with a row for each client, the mean of the clients'.
    std::optional<double> secondsOf(const Run& run) const
    {
        const bool each = hasRole(m_time, "duration");
        std::map<std::int64_t, double> byRound;
        for (const auto& [round, clients] : run.seconds) {
            for (const auto& [client, phases] : clients) {
                double own = 0;
                for (const auto& [phase, seconds] : phases)
                    own = each ? own + seconds : std::max(own, seconds);
                byRound[round] += own / static_cast<double>(clients.size());
            }
        }
        if (byRound.empty())
            return std::nullopt;
        const auto [from, start] = *byRound.begin();
        const auto [to, end] = *byRound.rbegin();
        double seconds = end;
        if (each) { // Rounds that the table skips took as long as those that it lists.
            seconds = 0;
            for (const auto& entry : byRound)
                seconds += entry.second;
            if (!hasRole(m_axis, "step"))
                seconds *= std::max(1.0, static_cast<double>(to) / static_cast<double>(byRound.size()));
        } else if (hasRole(m_time, "clock")) { // The first point follows its own steps, whose time is not shown.
            const std::int64_t trained = to + (from == 0 && hasRole(m_axis, "epoch") ? 1 : 0);
            seconds = to > from ? (end - start) * static_cast<double>(trained) / static_cast<double>(to - from) : 0;
        }
        seconds *= m_reading.factorOf(m_reading.columns[m_time.value_or(0)]);
        return seconds > 0 && seconds < 1e10 ? std::optional(seconds) : std::nullopt;
    }

    RunFacts factsOf(const Run& run) const
    {
        RunFacts facts{.seconds = secondsOf(run),
                       .deployed = m_client && hasRole(m_time, "duration"),
                       .countsSteps = hasRole(m_axis, "step")};
        std::set<std::string_view> everyone;
        std::size_t turns = 0;
        for (const auto& [round, clients] : run.clients) {
            everyone.insert(clients.begin(), clients.end());
            turns += clients.size();
        }
        if (!everyone.empty()) {
            facts.clients = std::ssize(everyone);
            facts.clientsPerRound = std::llround(static_cast<double>(turns) / static_cast<double>(run.clients.size()));
        }
        return facts;
    }

    const TextTable& m_table;
    Imported& m_into;
    const FileReading& m_reading;
    bool m_wandb;
    bool m_tensorBoard;
    std::vector<std::size_t> m_keys;
    std::optional<std::size_t> m_client;
    std::optional<std::size_t> m_phase;
    std::optional<std::size_t> m_samples;
    std::optional<std::size_t> m_metricName;
    std::optional<std::size_t> m_axis;
    std::optional<std::size_t> m_time;
    WorkRows m_work;
    std::vector<std::size_t> m_metrics;
    std::map<std::string, RunFacts> m_facts;

    std::map<std::tuple<std::string, std::string_view, std::string_view, std::string_view>, Strand> m_strands;
    std::map<std::string, Run> m_runs;
    std::map<std::string, std::string_view> m_phaseSpellings;
    /// By run, whether the server speaks, phase, metric's name and column.
    std::map<std::tuple<std::string, bool, std::string_view, std::string_view, std::size_t>, std::size_t> m_seriesIndex;
    std::vector<Series> m_series;
    std::vector<std::string> m_runOfSeries;
    std::vector<ClientValues> m_values;
    std::int64_t m_rowsRead = 0;
    std::size_t m_repeats = 0;
    bool m_fractionalEpochs = false;
};

} // namespace

void readCurveTable(const TextTable& table, const ImportOptions& options, Imported& into)
{
    if (isWandbRunsTable(table)) {
        throw InputError(fill(Text::tr("%1 is a Weights & Biases table of runs, which holds no learning curve. Export "
                                       "a chart's data instead."),
                              into.file));
    }
    into.reading.format = isRunRecord(table)     ? Text::tr("run record")
                          : isTensorBoard(table) ? Text::tr("TensorBoard export")
                          : isWandbChart(table)  ? Text::tr("Weights & Biases chart")
                                                 : Text::tr("table of rounds");
    settleCurveColumns(table, options.corrections, into.reading);
    CurveTableReader reader(table, options.corrections, into);
    std::vector<Series> series = reader.read();
    settleMetrics(series, options, into);
    if (!isRunRecord(table))
        guessUnnamedMetrics(series, into);
    assembleCurves(std::move(series), options, into, reader.facts());
}

} // namespace fedprint::importing
