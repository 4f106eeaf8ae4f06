#include "simulation/import/curve_columns.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/column_units.h"
#include "simulation/import/readers.h"
#include "simulation/import/series.h"
#include "simulation/import/time_text.h"

#include "simulation/import/work_rows.h"
#include <algorithm>
#include <set>

namespace fedprint::importing
{
namespace
{

bool isChartBand(std::string_view heading)
{
    const std::string name = lowered(heading);
    return name.ends_with("__min") || name.ends_with("__max");
}

bool namesQuality(std::string_view heading)
{
    const MetricKind kind = metricKind(heading);
    return kind == MetricKind::Accuracy || kind == MetricKind::Loss;
}

/// 3 for rounds, 2 for epochs, 1 for steps, and 0 for a heading that counts none of them.
int axisRank(const std::string& heading)
{
    const Words words(heading);
    if (namesQuality(heading) || heading.find(runSeparator) != std::string::npos ||
        words.has({"time", "duration", "seconds", "per", "total", "local"}))
        return 0;
    if (words.has({"round", "rounds", "rnd", "runde", "ronda", "rodada", "tour"}) || words.contains({"serverround"}))
        return 3;
    if (words.has({"epoch", "epochs", "epoche", "época", "époque"}))
        return 2;
    return words.has({"step", "steps", "iteration", "iterations", "iter"}) ? 1 : 0;
}

std::string axisRole(int rank)
{
    return rank == 1 ? "step" : rank == 2 ? "epoch" : "round";
}

/// The index that pandas writes, or a first column that counts up under another name.
bool countsUp(const TextTable& table, std::size_t column)
{
    if (namesQuality(table.header()[column]) || table.header().size() < 2)
        return false;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const auto number = roundNumber(parseNumber(table.text(row, column)));
        if (!number || (row == 0 ? *number > 1 : *number <= roundNumber(parseNumber(table.text(row - 1, column)))))
            return false;
    }
    return true;
}

std::vector<ColumnRole> curveTableRoles()
{
    std::vector<ColumnRole> roles{{"round", Text::tr("Round"), {}, true},
                                  {"epoch", Text::tr("Epoch"), {}, true},
                                  {"step", Text::tr("Step"), {}, true},
                                  {"run", Text::tr("Run")},
                                  {"client", Text::tr("Client"), {}, true},
                                  {"phase", Text::tr("Phase, such as train or test"), {}, true},
                                  {"duration", Text::tr("Time of the row"), durationUnits(), true},
                                  {"elapsed", Text::tr("Time since the start"), durationUnits(), true},
                                  {"clock", Text::tr("Clock time"), durationUnits(), true},
                                  {"metric_name", Text::tr("A metric's name"), {}, true},
                                  {"value", Text::tr("That metric's value"), {}, true}};
    std::ranges::move(workRoles(), std::back_inserter(roles));
    std::ranges::move(metricRoles(), std::back_inserter(roles));
    return roles;
}

bool namesOneOf(const Words& words, std::initializer_list<std::string_view> nouns)
{
    return words.has(nouns) && (words.list().size() == 1 || words.has({"id", "name", "idx", "index", "number", "no"}));
}

bool namesClient(const Words& words)
{
    return namesOneOf(words, {"client", "cid", "node", "participant", "worker", "user"});
}

/// A run record's own columns are known by name, and any other is one of the user's metrics.
std::optional<ColumnReading> recordColumn(const Words& words)
{
    for (const char* role : {"run", "client", "phase", "site", "machine", "samples", "epochs", "failed"}) {
        if (words.is({role}))
            return ColumnReading{role};
    }
    if (words.is({"seconds"}))
        return ColumnReading{.role = "duration", .unit = "s"};
    return std::nullopt;
}

class CurveColumns
{
public:
    CurveColumns(const TextTable& table, const Corrections& corrections, const FileReading& reading)
        : m_table(table), m_reading(reading), m_wandb(isWandbChart(table)), m_record(isRunRecord(table))
    {
        chooseAxis(corrections);
        m_hasClient =
            std::ranges::any_of(table.header(), [](const std::string& heading) { return namesClient(Words(heading)); });
        std::set<std::string_view> rounds;
        for (std::size_t row = 0; m_axis && row < table.rowCount(); ++row)
            m_roundsRepeat = !rounds.insert(table.text(row, *m_axis)).second || m_roundsRepeat;
        if (table.findColumn({"value"}))
            m_metricName = table.findColumn({"metric", "metric name", "tag", "key", "variable"});
    }

    FileReading::Proposal operator()(std::size_t column) const
    {
        const std::string& heading = m_table.header()[column];
        const Words words(heading);
        return {.column = roleOf(column, heading, words),
                .rank = -static_cast<int>(words.list().size()),
                .usualUnit = [heading](const ColumnRole& role) {
                    return role.id == "accuracy" || role.id == "higher" ? std::string()
                                                                        : unitFromHeading(heading)(role);
                }};
    }

private:
    void chooseAxis(const Corrections& corrections)
    {
        for (std::size_t column = 0; column < m_table.header().size(); ++column) {
            const ColumnCorrection* chosen = corrections.find(m_table.header()[column], column);
            const int rank = chosen == nullptr ? axisRank(m_table.header()[column])
                             : chosen->role == "round" || chosen->role == "epoch" || chosen->role == "step" ? 4
                                                                                                            : 0;
            if (rank > m_axisRank) {
                m_axis = column;
                m_axisRank = rank;
            }
        }
        if (!m_axis && countsUp(m_table, 0))
            m_axis = 0;
    }

    ColumnReading roleOf(std::size_t column, const std::string& heading, const Words& words) const
    {
        if (column == m_axis && m_axisRank > 0)
            return {axisRole(m_axisRank)};
        if (column == m_axis)
            return {"round", Certainty::Guessed, Text::tr("it counts up")};
        if (const auto own = m_record ? recordColumn(words) : std::nullopt)
            return *own;
        if (const auto work = workRole(column, heading, words))
            return *work;
        if (isChartBand(heading) || axisRank(heading) > 0)
            return {};
        if (m_record)
            return {"metric"};
        if (column == m_metricName)
            return {"metric_name"};
        if (m_metricName && words.is({"value"}))
            return {"value"};
        if (!namesQuality(heading) && heading.find(runSeparator) == std::string::npos) {
            if (auto time = timeRole(column, heading, words))
                return *time;
            if (auto key = m_wandb ? std::nullopt : keyRole(column, words))
                return *key;
        }
        return m_metricName ? ColumnReading() : ColumnReading{"metric"};
    }

    std::optional<ColumnReading> workRole(std::size_t column, const std::string& heading, const Words& words) const
    {
        // Work is listed by round. A step may be anything, and a table of epochs is no federation's.
        const bool rounds = m_axisRank >= 3 || (m_axis && m_axisRank == 0);
        const bool numbers = m_record || m_table.holdsNumbers(column);
        if (m_wandb || !numbers || metricKind(heading) <= MetricKind::Score ||
            (m_record && !words.is({"bytesup", "bytesdown"}) && !words.has({"energy"})))
            return std::nullopt;
        std::optional<ColumnReading> work =
            workColumn(heading, m_reading, [&] { return !m_record && accumulates(column); });
        if (work && !rounds && work->role != "energy" && !work->role.ends_with("samples"))
            return std::nullopt;
        if (work && work->role == "samples" && !rounds)
            work->role = "test_samples";
        else if (work && work->role == "samples" && !namesTraining(heading) &&
                 !m_table.findColumn({"split", "set", "phase", "stage", "subset"}))
            work = {"samples", Certainty::Guessed, Text::tr("taken as training samples")};
        return work;
    }

    /// Whether the values grow as a running total does, rather than stay about level.
    bool accumulates(std::size_t column) const
    {
        std::vector<double> values;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            if (m_table.isNumber(row, column) && (!m_axis || m_table.isNumber(row, *m_axis)))
                values.push_back(m_table.requiredNumber(row, column));
        }
        // Each further run or client in the table may start its own total.
        std::size_t falls = 0;
        for (std::size_t at = 1; at < values.size(); ++at)
            falls += values[at] < values[at - 1] ? 1 : 0;
        if (values.size() < 2 || falls > (m_roundsRepeat ? values.size() / 2 : 0))
            return false;
        if (falls == 0)
            return values.back() > 1.5 * values.front();
        const auto [least, most] = std::ranges::minmax(values);
        return most > 1.8 * least && risesWithRounds(column);
    }

    /// Whether the last round's least value exceeds the first round's greatest.
    bool risesWithRounds(std::size_t column) const
    {
        std::map<double, std::pair<double, double>> ranges;
        for (std::size_t row = 0; m_axis && row < m_table.rowCount(); ++row) {
            if (!m_table.isNumber(row, column) || !m_table.isNumber(row, *m_axis))
                continue;
            const double value = m_table.requiredNumber(row, column);
            auto& [least, most] = ranges.try_emplace(m_table.requiredNumber(row, *m_axis), value, value).first->second;
            least = std::min(least, value);
            most = std::max(most, value);
        }
        return ranges.size() > 1 && ranges.rbegin()->second.first > 1.5 * ranges.begin()->second.first &&
               ranges.rbegin()->second.second > 1.5 * ranges.begin()->second.second;
    }

    std::optional<ColumnReading> timeRole(std::size_t column, const std::string& heading, const Words& words) const
    {
        if (!words.has({"time", "timestamp", "duration", "elapsed", "runtime", "seconds", "secs", "zeit", "dauer"}))
            return std::nullopt;
        // A part of a round, such as its evaluation, is not the round's time.
        if (!m_table.holdsNumbers(column) ||
            words.has({"eval", "evaluation", "test", "val", "batch", "step", "sample", "data", "inference", "upload",
                       "download", "comm", "communication", "aggregation", "std"}))
            return ColumnReading();
        if (const double first = parseNumber(m_table.text(0, column)).value_or(0);
            first > 1e9 || (words.is({"walltime"}) && isTensorBoard(m_table)))
            return ColumnReading{.role = "clock", .unit = first > 1e11 ? "ms" : "s"};
        const bool total = words.has({"elapsed", "cumulative", "cum", "relative"});
        const bool each = words.has({"per", "round", "epoch"});
        const bool elapsed = total || (!each && (accumulates(column) || words.is({"trainruntime"})));
        ColumnReading reading = columnInUnit(heading, *m_reading.findRole(elapsed ? "elapsed" : "duration"));
        if (!total && !each && reading.role != ignoredRole) {
            reading.certainty = Certainty::Guessed;
            reading.reason = elapsed ? Text::tr("its values add up") : Text::tr("its values do not add up");
        }
        return reading;
    }

    std::optional<ColumnReading> keyRole(std::size_t column, const Words& words) const
    {
        std::set<std::string_view> distinct;
        bool text = false;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            distinct.insert(m_table.text(row, column));
            text = text || !(m_table.isNumber(row, column) || m_table.isMissing(row, column));
        }
        if (words.is({"split", "set", "phase", "stage", "subset"}) && text)
            return ColumnReading{"phase"};
        if (m_hasClient && namesOneOf(words, {"site", "hospital", "institution"}))
            return ColumnReading{"site"};
        if (m_hasClient && namesOneOf(words, {"machine", "host", "hostname"}))
            return ColumnReading{"machine"};
        if (!m_roundsRepeat || distinct.size() < 2)
            return std::nullopt;
        if (namesClient(words) ||
            (namesOneOf(words, {"site", "hospital", "partition"}) && !(text && words.is({"partition"}))))
            return ColumnReading{"client"};
        if (words.is({"series", "scenario", "run", "runid", "seed", "fold", "trial"}))
            return ColumnReading{"run"};
        const bool setting = words.has({"alpha", "beta", "mu", "epsilon", "clients", "experiment"});
        // One more value is allowed for a row of totals.
        if ((text || setting) && 2 * distinct.size() <= m_table.rowCount() + (m_table.rowCount() > 3 ? 1 : 0) &&
            !parseTimeOfDay(m_table.text(0, column)))
            return ColumnReading{"run", Certainty::Guessed, Text::tr("the rounds repeat for each of its values")};
        return std::nullopt;
    }

    const TextTable& m_table;
    const FileReading& m_reading;
    bool m_wandb;
    bool m_record;
    bool m_hasClient = false; ///< Apart from a site, which otherwise stands for its client.
    std::optional<std::size_t> m_axis;
    int m_axisRank = 0;
    bool m_roundsRepeat = false;
    std::optional<std::size_t> m_metricName;
};

} // namespace

bool isWandbChart(const TextTable& table)
{
    const std::vector<std::string>& header = table.header();
    const auto namesRun = [](const std::string& heading) { return heading.find(runSeparator) != std::string::npos; };
    return std::ranges::any_of(header, isChartBand) || (header.size() > 1 && table.findColumn({"step"}) == 0 &&
                                                        std::all_of(header.begin() + 1, header.end(), namesRun));
}

bool isWandbRunsTable(const TextTable& table)
{
    return table.findColumn({"name"}) == 0 && table.findColumn({"state", "runtime", "created", "sweep", "_wandb"});
}

bool isTensorBoard(const TextTable& table)
{
    return table.findColumn({"wall time"}) && table.findColumn({"step"}) && table.findColumn({"value"});
}

bool isRunRecord(const TextTable& table)
{
    return table.findColumn({"round"}) && table.findColumn({"client"}) && table.findColumn({"phase"}) &&
           table.findColumn({"seconds", "bytes_up"});
}

bool namesCurve(const TextTable& table)
{
    return isRunRecord(table) || isTensorBoard(table) || isWandbChart(table) || isWandbRunsTable(table) ||
           std::ranges::any_of(table.header(), namesQuality);
}

bool hasRoundColumn(const TextTable& table)
{
    return std::ranges::any_of(table.header(), [](const std::string& heading) { return axisRank(heading) > 0; });
}

void settleCurveColumns(const TextTable& table, const Corrections& corrections, FileReading& into)
{
    into.roles = curveTableRoles();
    into.settle(table, corrections, CurveColumns(table, corrections, into));
}

} // namespace fedprint::importing
