#include "simulation/import/work_rows.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"
#include "simulation/import/column_units.h"
#include "simulation/import/metric_names.h"
#include "simulation/import/table_rows.h"

#include <array>
#include <cmath>

namespace fedprint::importing
{
namespace
{

constexpr std::string_view soFarSuffix = " so far";

/// Each unit also as a running total.
std::vector<ColumnUnit> withRunningTotals(std::vector<ColumnUnit> units)
{
    for (std::size_t index = 0, count = units.size(); index < count; ++index)
        units.push_back({units[index].id + std::string(soFarSuffix), units[index].factor});
    return units;
}

std::string_view transferRole(const Words& words)
{
    const bool up = words.has({"up", "upload", "uploaded", "uplink", "sent", "tx", "out"});
    const bool down = words.has({"down", "download", "downloaded", "downlink", "received", "recv", "rx"});
    return up == down ? "bytes" : up ? "bytes_up" : "bytes_down";
}

/// The role of a column of amounts, which may be running totals.
std::string_view amountRole(const Words& words, const std::string& unit)
{
    if (words.has({"per", "rate", "memory", "mem", "ram", "vram", "gpu", "cpu", "model", "disk", "std", "time"}))
        return {};
    const auto names = [&unit](const std::vector<ColumnUnit>& units) {
        return std::ranges::count(units, unit, &ColumnUnit::id) > 0;
    };
    if (words.has({"energy"}) || names(energyUnits()))
        return "energy";
    const bool moved =
        transferRole(words) != "bytes" || words.has({"bytes", "traffic", "transferred"}) || words.contains({"comm"});
    return moved && names(byteUnits()) ? transferRole(words) : "";
}

} // namespace

std::vector<ColumnRole> workRoles()
{
    return {{"site", Text::tr("The client's site"), {}, true},
            {"machine", Text::tr("The computer that ran it"), {}, true},
            {"samples", Text::tr("Samples in an epoch"), {}, true},
            {"test_samples", Text::tr("Samples tested on"), {}, true},
            {"epochs", Text::tr("Local epochs"), {}, true},
            {"bytes_down", Text::tr("Downloaded by clients"), withRunningTotals(byteUnits()), true},
            {"bytes_up", Text::tr("Uploaded by clients"), withRunningTotals(byteUnits()), true},
            {"bytes", Text::tr("Moved both ways"), withRunningTotals(byteUnits()), true},
            {"energy", Text::tr("Energy"), withRunningTotals(energyUnits()), true},
            {"failed", Text::tr("The client failed"), {}, true}};
}

std::optional<ColumnReading> workColumn(const std::string& heading, const FileReading& reading,
                                        const std::function<bool()>& accumulates)
{
    const Words words(heading);
    if (words.is({"localepochs", "numlocalepochs", "localepoch", "epochs", "numepochs"}))
        return ColumnReading{"epochs"};
    if ((words.has({"samples", "examples"}) || words.is({"n", "size", "weight", "datasize", "ntest", "ntrain"})) &&
        !words.has({"per", "seen", "processed", "cumulative"})) {
        const bool tested = words.has({"test", "val", "valid", "validation", "eval", "weight"});
        return ColumnReading{tested ? "test_samples" : "samples"};
    }
    const std::string_view role = amountRole(words, unitNamedIn(heading));
    if (role.empty())
        return std::nullopt;
    ColumnReading column = columnInUnit(heading, *reading.findRole(role));
    if (column.role == ignoredRole)
        return column;
    if (words.has({"sent", "received", "recv", "tx", "rx", "out"})) {
        column.certainty = Certainty::Guessed;
        column.reason = Text::tr("as the clients see it");
    }
    if (words.has({"cumulative", "cum"})) {
        column.unit += soFarSuffix;
    } else if (accumulates()) {
        column.unit += soFarSuffix;
        column.certainty = Certainty::Guessed;
        column.reason = Text::tr("its values add up");
    }
    return column;
}

WorkRows::WorkRows(const TextTable& table, const Corrections& corrections, Imported& into)
    : m_table(table), m_into(into), m_client(into.reading.columnWith("client")),
      m_phase(into.reading.columnWith("phase")), m_site(into.reading.columnWith("site")),
      m_machine(into.reading.columnWith("machine")), m_failed(into.reading.columnWith("failed")),
      m_repeatsAmounts(into.reading.columnWith("metric_name").has_value())
{
    FileReading& reading = into.reading;
    const auto take = [&](std::string_view role, TurnAmount amount, double part = 1) {
        const std::optional<std::size_t> column = reading.columnWith(role);
        if (column && std::ranges::count(m_amounts, amount, &AmountColumn::amount) == 0) {
            const ColumnReading& read = reading.columns[*column];
            m_amounts.push_back({*column, amount, reading.factorOf(read) * part, read.unit.ends_with(soFarSuffix)});
        }
    };
    take("samples", &RecordedTurn::samples);
    take("bytes_down", &RecordedTurn::bytesDown);
    take("bytes_up", &RecordedTurn::bytesUp);
    take("bytes", &RecordedTurn::bytesDown, 0.5);
    take("bytes", &RecordedTurn::bytesUp, 0.5);
    take("energy", &RecordedTurn::kwh);
    if (m_client) {
        take("duration", &RecordedTurn::seconds);
    } else if (!m_amounts.empty()) {
        m_totals = reading.settle({.key = "amounts",
                                   .label = Text::tr("Samples, bytes and energy"),
                                   .options = {{"total", Text::tr("Of all the round's clients")},
                                               {"each", Text::tr("Of one client")}},
                                   .value = "total",
                                   .certainty = Certainty::Guessed},
                                  corrections) == "total";
    }
    take("epochs", &RecordedTurn::epochs);
}

std::string_view WorkRows::cell(std::size_t row, std::optional<std::size_t> column) const
{
    return column ? m_table.text(row, *column) : std::string_view();
}

std::optional<RecordedTurn> WorkRows::read(std::size_t row) const
{
    if (m_client ? namesServer(cell(row, m_client)) : m_amounts.empty())
        return std::nullopt;
    RecordedTurn turn{.evaluation = !cell(row, m_phase).empty() && !namesTraining(cell(row, m_phase)),
                      .failed = Words(cell(row, m_failed)).is({"1", "10", "true", "yes", "wahr", "vrai"})};
    bool any = false;
    for (const AmountColumn& amount : m_amounts) {
        const std::optional<double> value = numberInCell(m_table, row, amount.column);
        if (!value)
            continue;
        const double most = amount.amount == &RecordedTurn::epochs    ? 1e4
                            : amount.amount == &RecordedTurn::seconds ? 1e9
                                                                      : 1e18;
        if (*value < 0 || *value * amount.factor > most)
            refuseCell(m_table, row, amount.column,
                       fill(Text::tr("a number from %1 to %2"), 0.0, most / amount.factor));
        turn.*amount.amount = *value * amount.factor;
        any = true;
    }
    // A row of test results is no sign that a client did the testing.
    if (turn.evaluation ? !(turn.seconds || turn.bytesDown || turn.bytesUp) : !any && !m_client)
        return std::nullopt;
    return turn;
}

void WorkRows::add(const std::string& runName, std::size_t row, RecordedTurn turn)
{
    Run& run = m_runs[runName];
    if (m_client) {
        const auto [client, isNew] = run.clients.try_emplace(cell(row, m_client), run.clients.size());
        if (isNew)
            run.record.clients.push_back({std::string(client->first)});
        if (std::string& site = run.record.clients[client->second].site; site.empty())
            site = cell(row, m_site);
        if (!cell(row, m_machine).empty())
            run.clientsOfMachine[cell(row, m_machine)].insert(client->second);
        turn.client = client->second;
    }
    const auto [entry, isNew] = run.turns.try_emplace({turn.round, turn.client, cell(row, m_phase)}, run.turns.size());
    if (isNew) {
        run.record.turns.push_back(turn);
        return;
    }
    // A phase can take several messages, as under secure aggregation.
    RecordedTurn& earlier = run.record.turns[entry->second];
    earlier.failed = earlier.failed || turn.failed;
    for (const AmountColumn& column : m_amounts) {
        const bool adds = m_client && !m_repeatsAmounts && !column.soFar && column.amount != &RecordedTurn::epochs &&
                          column.amount != &RecordedTurn::samples;
        if (const std::optional<double>& value = turn.*column.amount)
            earlier.*column.amount = *value + (adds ? (earlier.*column.amount).value_or(0) : 0);
    }
}

/// Turns running totals into what one round added. A total that falls has started again.
void WorkRows::takeDifferences(std::vector<RecordedTurn>& turns) const
{
    for (const AmountColumn& column : m_amounts) {
        std::map<std::optional<std::size_t>, double> totals;
        std::int64_t listed = 0;
        std::int64_t span = 1; // A listed round stands for the unlisted ones before it.
        for (RecordedTurn& turn : turns) {
            if (turn.round > listed)
                span = turn.round - std::exchange(listed, turn.round);
            if (std::optional<double>& value = turn.*column.amount; value && column.soFar) {
                const double before = std::exchange(totals[turn.client], *value);
                value = (*value < before ? *value : *value - before) / static_cast<double>(turn.evaluation ? 1 : span);
            }
        }
    }
}

void WorkRows::warnOfGaps(const RunRecord& record)
{
    std::set<std::int64_t> trained;
    for (const RecordedTurn& turn : record.turns) {
        if (!turn.evaluation)
            trained.insert(turn.round);
    }
    const std::int64_t missing = record.turns.back().round + (trained.contains(0) ? 1 : 0) - std::ssize(trained);
    if (missing > 0 && !std::exchange(m_warned, true)) {
        m_into.warnings.push_back(fill(
            Text::tr("Rounds whose training is not listed: %1. Each is taken to be like the next that is."), missing));
    }
}

void WorkRows::describe(const std::string& runName, RunFacts& facts)
{
    const auto found = m_runs.find(runName);
    if (found == m_runs.end() || std::ranges::all_of(found->second.record.turns, &RecordedTurn::evaluation))
        return;
    RunRecord record = std::move(found->second.record);
    record.totals = m_totals;
    std::ranges::stable_sort(record.turns, {},
                             [](const RecordedTurn& turn) { return std::pair(turn.round, turn.evaluation); });
    takeDifferences(record.turns);
    warnOfGaps(record);

    std::set<std::int64_t> rounds;
    double turns = 0;
    std::map<std::int64_t, std::size_t> turnsByEpochs;
    for (const RecordedTurn& turn : record.turns) {
        if (turn.evaluation)
            continue;
        rounds.insert(turn.round);
        ++turns;
        if (turn.epochs)
            ++turnsByEpochs[std::max<std::int64_t>(1, std::llround(*turn.epochs))];
    }
    if (!turnsByEpochs.empty())
        facts.localEpochs = std::ranges::max_element(turnsByEpochs, {}, [](auto one) { return one.second; })->first;
    if (m_client) {
        facts.clients = std::ssize(record.clients);
        facts.clientsPerRound = std::min<std::int64_t>(std::ssize(record.clients),
                                                       std::llround(turns / static_cast<double>(rounds.size())));
    }
    facts.rounds = record.turns.back().round;

    std::set<std::size_t> sharing;
    for (const auto& [machine, clients] : found->second.clientsOfMachine) {
        if (clients.size() > 1)
            sharing.insert(clients.begin(), clients.end());
    }
    facts.simulated = 2 * sharing.size() > record.clients.size();
    facts.record = std::make_shared<const RunRecord>(std::move(record));
}

} // namespace fedprint::importing
