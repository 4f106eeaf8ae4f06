#include "simulation/import/run_checks.h"

#include "simulation/base/text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace fedprint::importing
{
namespace
{

struct RunExtent {
    std::int64_t last = 0;      ///< Of the series with several values.
    std::int64_t lastOfAll = 0; ///< A lone value, such as a closing test, may be numbered after the last round.
    bool hasZero = false;
    bool trainedAtZero = false;
    std::optional<std::int64_t> divergedAt;
};

/// The round from which a loss is never finite again. Some tables write NaN for every gap, and those do not count.
std::optional<std::int64_t> divergenceOf(const Series& loss)
{
    const auto isLost = [](const auto& point) { return std::isnan(point.second); };
    const auto first = std::ranges::find_if(loss.values, isLost);
    if (first == loss.values.end() || !std::all_of(first, loss.values.end(), isLost) ||
        (first == loss.values.begin() && loss.origin.empty() && !loss.training))
        return std::nullopt;
    return first->first;
}

void settleRoundZero(const Corrections& corrections, Imported& into)
{
    const auto hasZero = [](const Curve& curve) { return curve.points.front().round == 0 || !curve.zeroIsUntrained; };
    const auto first = std::ranges::find_if(into.curves, hasZero);
    if (first == into.curves.end())
        return;
    const std::string value = into.reading.settle(
        {.key = "round-zero",
         .label = Text::tr("Round 0"),
         .options = {{"untrained", Text::tr("The untrained model")}, {"trained", Text::tr("The first trained round")}},
         .value = first->zeroIsUntrained ? "untrained" : "trained",
         .certainty = first->facts.statesRoundZero ? Certainty::Stated : Certainty::Guessed},
        corrections);
    for (Curve& curve : into.curves) {
        if (hasZero(curve) && corrections.facts.contains("round-zero"))
            curve.zeroIsUntrained = value == "untrained";
    }
}

void settleTime(const Corrections& corrections, Imported& into)
{
    const auto timed =
        std::ranges::find_if(into.curves, [](const Curve& one) { return one.facts.seconds.has_value(); });
    if (timed == into.curves.end()) {
        if (const auto chosen = corrections.facts.find("time");
            chosen != corrections.facts.end() && chosen->second == "file")
            throw InputError(fill(Text::tr("--time: %1 holds no times."), into.file), "time");
        return;
    }
    const RunFacts& facts = timed->facts;
    const bool known = facts.simulated || facts.deployed;
    const std::string value = into.reading.settle(
        {.key = "time",
         .label = Text::tr("The devices' time"),
         .options = {{"file", Text::tr("As in the file")}, {"model", Text::tr("Modelled, as for a simulation")}},
         .value = facts.simulated ? "model" : "file",
         .certainty = known ? Certainty::Stated : Certainty::Guessed},
        corrections);
    if (into.reading.facts.back().certainty == Certainty::Guessed) {
        into.warnings.push_back(
            Text::tr("The file does not say whether the clients ran on their own devices. Its time is billed to every "
                     "client; if one computer simulated them, choose modelled time (--time model)."));
    }
    for (Curve& curve : into.curves) {
        if (!known || corrections.facts.contains("time"))
            curve.facts.simulated = value == "model";
    }
}

} // namespace

bool trainsInRoundZero(const RunFacts& facts)
{
    if (!facts.record)
        return false;
    const RecordedTurn& first = facts.record->turns.front();
    return first.round == 0 && !first.evaluation && (first.seconds > 0 || first.bytesUp > 0);
}

void settleRuns(std::vector<Series>& all)
{
    std::map<std::string, RunExtent> runs;
    for (Series& series : all) {
        RunExtent& run = runs[series.run];
        const auto divergedAt = series.kind == MetricKind::Loss ? divergenceOf(series) : std::nullopt;
        if (divergedAt)
            run.divergedAt = std::min(run.divergedAt.value_or(*divergedAt), *divergedAt);
        const std::int64_t lastListed = series.values.rbegin()->first;
        std::erase_if(series.values, [](const auto& point) { return std::isnan(point.second); });
        if (divergedAt)
            run.last = std::max(run.last, lastListed);
        if (series.values.empty())
            continue;
        const std::int64_t last = series.values.rbegin()->first;
        run.lastOfAll = std::max(run.lastOfAll, last);
        run.last = std::max({run.last, series.values.size() > 1 ? last : 0, series.facts.rounds.value_or(0)});
        run.hasZero = run.hasZero || series.values.contains(0) || trainsInRoundZero(series.facts);
        run.trainedAtZero = run.trainedAtZero || trainsInRoundZero(series.facts);
        run.trainedAtZero =
            run.trainedAtZero || (series.training && series.values.contains(0) && series.values.at(0) != 0);
    }
    std::erase_if(all, [](const Series& one) { return one.values.empty(); });
    for (Series& series : all) {
        const RunExtent& run = runs.at(series.run);
        const std::int64_t last = run.last > 0 && run.lastOfAll <= run.last + 1 ? run.last : run.lastOfAll;
        series.facts.rounds = last;
        series.facts.divergedAt = run.divergedAt;
        // Rounds 0 to 50 are fifty and the untrained model; 0 to 49 are fifty, counted from 0.
        series.zeroIsUntrained =
            !run.hasZero || series.zeroIsUntrained.value_or(!run.trainedAtZero && last % 5 == 0 && last > 0);
    }
}

void checkCurves(const Corrections& corrections, Imported& into)
{
    settleRoundZero(corrections, into);
    settleTime(corrections, into);
    const RunFacts& facts = into.curves.front().facts;
    if (facts.record && facts.record->states(&RecordedTurn::kwh) && (facts.simulated || !facts.seconds))
        into.warnings.push_back(
            Text::tr("The energy is not used, since it gives a device's power only with that device's own times."));
    constexpr std::size_t mostWarnings = 20;
    std::set<std::string> checked;
    for (const Curve& curve : into.curves) {
        if (!checked.insert(curve.run).second || into.warnings.size() > mostWarnings)
            continue;
        if (curve.facts.divergedAt) {
            into.warnings.push_back(fill(Text::tr("\"%1\" diverged: its loss is not a finite number from round %2."),
                                         curve.name, *curve.facts.divergedAt));
        } else if (curve.points.back().round < curve.facts.rounds && !curve.facts.countsSteps) {
            into.warnings.push_back(fill(Text::tr("\"%1\" ends at round %2, but the run went on to round %3. Every "
                                                  "round is counted."),
                                         curve.name, curve.points.back().round, curve.facts.rounds.value_or(0)));
        }
    }
}

} // namespace fedprint::importing
