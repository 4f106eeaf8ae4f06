#include "simulation/import/metered_checks.h"

#include "simulation/base/rounding.h"
#include "simulation/base/text.h"
#include "simulation/import/time_text.h"

#include <algorithm>
#include <cmath>

namespace fedprint::importing
{
namespace
{

constexpr double joulesInKwh = 3.6e6;

using RowsOfRun = std::vector<MeteredRow>;

std::vector<RowsOfRun> rowsByRun(std::vector<MeteredRow> rows)
{
    std::map<std::string, std::size_t> indexOfRun;
    std::vector<RowsOfRun> runs;
    for (MeteredRow& row : rows) {
        const std::size_t index = row.run.id.empty() || row.standsAlone
                                      ? runs.size()
                                      : indexOfRun.try_emplace(row.run.id, runs.size()).first->second;
        if (index == runs.size())
            runs.emplace_back();
        if (row.run.id.empty())
            row.run.id = "run " + std::to_string(runs.size());
        runs[index].push_back(std::move(row));
    }
    return runs;
}

/// Totals since the start can only grow with time.
bool contradictsCumulative(const std::vector<RowsOfRun>& runs)
{
    std::size_t steps = 0;
    std::size_t stalls = 0;
    for (const RowsOfRun& rows : runs) {
        std::map<double, double> energyByTime;
        for (const MeteredRow& row : rows) {
            if (const std::optional<double> time = secondsOfTimestamp(row.run.timestamp))
                energyByTime[*time] = row.run.kwh;
        }
        std::optional<double> previous;
        for (const auto& [time, kwh] : energyByTime) {
            steps += previous ? 1 : 0;
            stalls += previous && kwh <= *previous && kwh > 0 ? 1 : 0;
            previous = kwh;
        }
    }
    return stalls > 1 && 3 * stalls >= steps;
}

/// A run's total is its last row, unless the file has since been sorted.
bool supersedes(const MeasuredRun& later, const MeasuredRun& kept)
{
    return later.kwh >= kept.kwh || later.seconds >= kept.seconds || later.timestamp > kept.timestamp;
}

/// CodeCarbon's start_task() resets the clock but not the energy, which makes the power seem too high.
void checkPower(MeteredRow& row)
{
    constexpr double tolerance = 1.5;
    MeasuredRun& run = row.run;
    if (!(row.listedW > 0) || run.kwh <= 0)
        return;
    const double seconds = run.kwh / run.pue * joulesInKwh / row.listedW.value_or(1);
    // A last reading may be far below the mean, so it needs the memory's energy as a witness.
    if (seconds > tolerance * run.seconds + 1 && seconds < 1e15 &&
        (row.meanPower || row.ramSeconds > tolerance * run.seconds + 1)) {
        run.seconds = std::round((row.meanPower ? seconds : std::min(row.ramSeconds.value_or(0), 1e15)) * 1e3) / 1e3;
        run.durationDerived = true;
    }
}

MeteredRow totalOf(RowsOfRun rows, bool cumulative)
{
    std::ranges::for_each(rows, checkPower);
    MeteredRow total = rows.front();
    for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
        if (cumulative && supersedes(row->run, total.run))
            total = *row;
        if (cumulative)
            continue;
        total.run.seconds += row->run.seconds;
        total.run.kwh += row->run.kwh;
        total.run.grams += row->run.grams;
        total.run.timestamp = std::max(total.run.timestamp, row->run.timestamp);
        total.run.durationDerived = total.run.durationDerived || row->run.durationDerived;
    }
    return total;
}

/// Each run's share of its machine: 1 when it ran alone, and 0.25 beside three others throughout.
std::vector<double> machineShares(const std::vector<MeteredRow>& runs)
{
    struct Edge {
        double time = 0;
        int change = 0;
        std::size_t run = 0;
    };
    std::map<std::string, std::vector<Edge>> machines;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const MeasuredRun& run = runs[index].run;
        const std::optional<double> end = secondsOfTimestamp(run.timestamp);
        // Timestamps are whole seconds, which cannot place very short runs.
        if (!end || !runs[index].wholeMachine || run.seconds < 5)
            continue;
        std::vector<Edge>& edges = machines[joined({run.cpu, run.gpu, run.country, runs[index].place})];
        edges.push_back({*end - run.seconds, 1, index});
        edges.push_back({*end, -1, index});
    }
    std::vector<double> shares(runs.size(), 1);
    for (auto& [machine, edges] : machines) {
        std::ranges::sort(edges, {}, &Edge::time);
        double ownSeconds = 0; // What a run that had been there all along would have had to itself.
        double previous = 0;
        int running = 0;
        for (const Edge& edge : edges) {
            ownSeconds += running > 0 ? (edge.time - previous) / running : 0;
            previous = edge.time;
            running += edge.change;
            double& share = shares[edge.run];
            share =
                edge.change > 0 ? ownSeconds : std::clamp((ownSeconds - share) / runs[edge.run].run.seconds, 0.0, 1.0);
        }
    }
    return shares;
}

void settleOverlap(std::vector<MeteredRow>& runs, const Corrections& corrections, Imported& into)
{
    const std::vector<double> shares = machineShares(runs);
    const auto overlapping = std::ranges::count_if(shares, [](double share) { return share < 0.8; });
    if (overlapping == 0)
        return;
    const bool shared = into.reading.settle({.key = "overlap",
                                             .label = Text::tr("Runs at the same time"),
                                             .options = {{"separate", Text::tr("Each had its own machine")},
                                                         {"shared", Text::tr("They shared one machine")}},
                                             .value = "separate",
                                             .certainty = Certainty::Guessed},
                                            corrections) == "shared";
    double summedWh = 0;
    double sharedWh = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        MeasuredRun& run = runs[index].run;
        summedWh += 1000 * run.kwh;
        sharedWh += 1000 * run.kwh * shares[index];
        run.kwh *= shared ? shares[index] : 1;
        run.grams *= shared ? shares[index] : 1;
    }
    if (into.reading.facts.back().certainty == Certainty::Guessed) {
        into.warnings.push_back(
            fill(Text::tr("%1 runs overlap in time on what looks like one machine, and each metered "
                          "all of it. If they shared it (--overlap shared), the energy is %2 Wh, "
                          "not %3 Wh."),
                 overlapping, roundedToDigits(sharedWh, 3), roundedToDigits(summedWh, 3)));
    }
}

} // namespace

void assembleRuns(std::vector<MeteredRow> rows, bool cumulative, const Corrections& corrections, Imported& into)
{
    std::vector<RowsOfRun> grouped = rowsByRun(std::move(rows));
    if (std::ranges::any_of(grouped, [](const RowsOfRun& run) { return run.size() > 1; })) {
        const bool contradicted = cumulative && contradictsCumulative(grouped);
        cumulative = into.reading.settle({.key = "rows",
                                          .label = Text::tr("Rows of one run"),
                                          .options = {{"cumulative", Text::tr("Totals so far: the last counts")},
                                                      {"separate", Text::tr("Separate parts: they are added up")}},
                                          .value = cumulative && !contradicted ? "cumulative" : "separate",
                                          .certainty = contradicted ? Certainty::Guessed : Certainty::Stated},
                                         corrections) == "cumulative";
        if (into.reading.facts.back().certainty == Certainty::Guessed)
            into.warnings.push_back(Text::tr("The energy in a run's rows does not grow, so the rows are added up."));
    }
    std::vector<MeteredRow> runs;
    runs.reserve(grouped.size());
    for (RowsOfRun& run : grouped)
        runs.push_back(totalOf(std::move(run), cumulative));
    settleOverlap(runs, corrections, into);
    for (MeteredRow& run : runs)
        into.runs.push_back(std::move(run.run));

    if (const auto first = std::ranges::find(into.runs, true, &MeasuredRun::durationDerived);
        first != into.runs.end()) {
        into.warnings.push_back(fill(
            Text::tr("Runs whose duration is too short for their energy and power: %1, such as \"%2\". CodeCarbon's "
                     "start_task() resets the clock but not the energy. Their duration is not trusted, and is "
                     "worked out from the power columns."),
            std::ranges::count(into.runs, true, &MeasuredRun::durationDerived), first->id));
    }
}

} // namespace fedprint::importing
