#pragma once

#include "simulation/analysis/results.h"

#include <QLocale>

// A sweep as people type it, in their own locale.
namespace fedprint
{

inline constexpr std::string_view sweptSeedKey = "training.seed";

/// Every key that can be an axis of this scenario, in the editor's order. Seeds are repeats, not an axis.
std::vector<std::string> sweepableKeys(const Scenario& scenario);

/// Reads a list, such as "0.2, 0.4" or "0,2; 0,4", whose items may be ranges: "1..10" or "0.2..1 by 0.2". A choice may
/// be given by its label. Repeated values count once. Throws InputError.
std::vector<Value> parseSweepValues(const std::string& key, const QString& text, const QLocale& locale = {});

/// The inverse of parseSweepValues().
QString sweepValuesText(const SweepAxis& axis, const QLocale& locale = {});

/// Values to start from: every choice, or a few around the scenario's own.
std::vector<Value> suggestedValues(const Scenario& scenario, const std::string& key);

/// How many seeds the scenario's sweep has.
int repeatsOf(const Scenario& scenario);

/// Replaces the sweep. The seeds it had are kept, and more are counted on from the last.
void setSweep(Scenario& scenario, std::vector<SweepAxis> axes, int repeats);

/// The swept keys that change nothing in any of the cases, such as β with an even split.
std::vector<std::string> idleAxes(const Results& results);

} // namespace fedprint
