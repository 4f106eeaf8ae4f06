#pragma once

#include "simulation/carbon/meter.h"

namespace fedprint
{

/// A figure that a ledger line was worked from.
struct LedgerInput {
    std::string id; ///< Untranslated, such as `power_w`.
    std::string label;
    std::string unit;
    Figure figure;

    bool operator==(const LedgerInput&) const = default;
};

/// One site's emissions from one activity, with its working.
struct LedgerLine {
    std::size_t site = 0; ///< A group's index; the server comes after the last.
    Charge charge;        ///< For one occasion.
    Occasion occasion = Occasion::Run;
    std::optional<Payment> payment; ///< Its price points into the scenario.
    std::string quantityUnit;
    std::string rateUnit;
    std::string formula;
    std::optional<double> gridGPerKwh; ///< Over the hours that it ran; absent for manufacture.
    double runs = 1;                   ///< How often the occasion comes in a year.
    std::vector<LedgerInput> inputs;

    double grams() const { return charge.grams * runs; }
    double kwh() const { return charge.kwh * runs; }
    /// Absent when its price is unknown.
    std::optional<double> cost() const
    {
        if (!payment || payment->quantity == 0)
            return 0;
        return payment->price ? std::optional(payment->quantity * payment->price->value() * runs) : std::nullopt;
    }
};

/// The lines sum to account()'s total. Activities that did not happen have none.
std::vector<LedgerLine> ledgerOf(const Trace& trace, const Scenario& scenario, std::int64_t rounds);

/// What a reader of the total should know: what was assumed, left out or extrapolated.
std::vector<std::string> cautionsOf(const Trace& trace, const Scenario& scenario);

/// Those of them that are about which clients the groups got: names that do not match, and groups without a client.
std::vector<std::string> nameCautionsOf(const Trace& trace, const Scenario& scenario);

/// The user's name for a site, or one made from its number and location.
std::string siteName(const Scenario& scenario, std::size_t site);
std::string hardwareName(const Scenario& scenario, std::size_t site);
std::string locationName(const Scenario& scenario, std::size_t site);

std::string_view termId(Term term);
std::string termName(Term term);
std::string_view activityId(Activity activity);
std::string activityName(Activity activity);
/// The activity's name, or what sets the line apart from the same activity in a run.
std::string lineName(const LedgerLine& line);
std::string_view occasionId(Occasion occasion);
std::string_view expenseId(Expense expense);
std::string expenseName(Expense expense);
/// Of a payment's quantity.
std::string_view expenseUnit(Expense expense);
/// The site's setting that gives the price.
std::string_view priceKey(Expense expense);
std::string provenanceName(Provenance provenance);

} // namespace fedprint
