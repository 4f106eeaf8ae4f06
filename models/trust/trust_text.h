#pragma once

#include "simulation/trust/score.h"

#include "simulation/trust/comparison.h"
#include <QStringList>

namespace fedprint
{

/// Two decimals, or "n/a": an unavailable score never shows as a number.
QString formatScore(std::optional<double> score);

/// In whole percent, and 100% only when nothing is missing.
QString formatCoverage(double coverage);

/// "12.3 g", or "n/a".
QString formatGrams(std::optional<double> grams);

/// A metric's raw value with its unit; empty when there is none.
QString formatRaw(const TrustItem& item);

/// A metric that is measured in one proposal and modelled in another counts as modelled.
QString inputKindLabel(const TrustNode& node, const std::vector<Proposal>& proposals);

QStringList sentencesOf(const std::vector<std::string>& sentences);

/// The metric that heads the scores of several proposals: the first one's that has a score.
const Metric& headingMetric(const std::vector<Proposal>& proposals);

/// A proposal's quality, with its metric's name unless that is the heading's.
QString proposalScoreText(const Proposal& proposal, const Metric& heading);

} // namespace fedprint
