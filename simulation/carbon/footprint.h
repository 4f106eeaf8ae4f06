#pragma once

#include "simulation/scenario/scenario.h"
#include "simulation/trace/trace.h"

#include <array>
#include <numeric>

namespace fedprint
{

enum class Term { Training, Network, Idle, Server, Embodied };
inline constexpr std::size_t termCount = 5;

enum class Expense { Electricity, Rental, Egress, Storage };
inline constexpr std::size_t expenseCount = 4;

/// Emissions and energy, term by term, and what they cost. Terms outside the boundary are zero.
struct Bill {
    std::array<double, termCount> grams{};
    std::array<double, termCount> kwh{};      ///< Facility energy: PUE included.
    std::array<double, expenseCount> spent{}; ///< In the scenario's currency, where the price is known.
    bool pricesKnown = true;

    double knownCost() const { return std::accumulate(spent.begin(), spent.end(), 0.0); }
    std::optional<double> cost() const { return pricesKnown ? std::optional(knownCost()) : std::nullopt; }
    double gramsOf(Term term) const { return grams[static_cast<std::size_t>(term)]; }
    double totalGrams() const { return std::accumulate(grams.begin(), grams.end(), 0.0); }
    double totalKwh() const { return std::accumulate(kwh.begin(), kwh.end(), 0.0); }
};

struct Footprint {
    Bill total;
    std::vector<Bill> groups; ///< With `server`, they sum to the total.
    Bill server;
    double equipmentKwh = 0;    ///< The total energy before PUE.
    double durationSeconds = 0; ///< Of one run, with its share of the raw data's uploads.
    double wastedGrams = 0;     ///< The part of the total spent on updates that were not used.
    bool extrapolated = false;
    double uploadBytes = 0; ///< From the clients. Like the next, it is what moves, whichever directions are charged.
    double downloadBytes = 0;
    double updates = 0; ///< Client updates that arrive in one run; 0 unless federated.
};

/// A group's bill or, after the last group, the server's.
inline const Bill& billAt(const Footprint& footprint, std::size_t site)
{
    return site < footprint.groups.size() ? footprint.groups[site] : footprint.server;
}

/// Prices the first `rounds` rounds of a trace. The scenario must be free of problems.
Footprint account(const Trace& trace, const Scenario& scenario, std::int64_t rounds);

/// The total so far, in grams, at the end of each entry of `trace.rounds`.
std::vector<double> cumulativeGrams(const Trace& trace, const Scenario& scenario);

/// Each client's grams over the first `rounds` rounds, selected or not.
std::vector<double> gramsByClient(const Trace& trace, const Scenario& scenario, std::int64_t rounds);

/// What training needs to know of the fleet; empty without a deadline or carbon-aware selection.
std::vector<GroupSteering> steeringOf(const Scenario& scenario);

/// The work that follows from an estimated scenario's settings. Throws InputError.
Trace estimateTrace(const Scenario& scenario);

/// The recorded scores and times, on the work that the file states. Work that it does not state follows from the
/// scenario's settings as they are now, so that a guess can be put right later. Throws InputError.
Trace importedTrace(const Scenario& scenario);

} // namespace fedprint
