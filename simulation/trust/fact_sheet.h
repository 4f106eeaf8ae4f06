#pragma once

#include "simulation/scenario/scenario.h"
#include "simulation/scenario/trust_taxonomy.h"

namespace fedprint
{

struct Result;
struct TrustInputs;

struct FactField {
    std::string id; ///< A declared field's setting is `factsheet.ID`.
    std::string label;
    Value value; ///< Unset when unfilled; `false` and 0 are filled.
    InputKind kind = InputKind::Derived;
    bool applicable = true;
    std::string choiceLabel; ///< For the screen, when the value is a choice's id.
    bool filler = false;     ///< Its text says nothing, so it counts as unfilled.
    bool scored = true;      ///< Otherwise it is stated, but counts neither way.

    bool counts() const { return applicable && scored; }
    bool filled() const { return counts() && !filler && !std::holds_alternative<std::monostate>(value); }
};

struct FactSection {
    const TrustNode* metric = nullptr; ///< The `factsheet_*` metric that scores it.
    std::vector<FactField> fields;

    /// Filled fields over applicable ones; none if no field applies.
    std::optional<double> completeness() const;
};

/// The fact sheet: what the user declared, and what follows from the settings and the run. It holds no sample.
std::vector<FactSection> factSheetOf(const Result& result);
std::vector<FactSection> factSheetOf(const Result& result, const TrustInputs& inputs);

/// A JSON document with each result's fact sheet, footprint and trust score, weights and bounds included.
std::string factSheetJson(const std::vector<const Result*>& results);

} // namespace fedprint
