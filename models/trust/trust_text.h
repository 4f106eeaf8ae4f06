#pragma once

#include "simulation/trust/comparison.h"

#include <QStringList>

namespace fedprint
{

/// Two decimals, or "no score": a missing score never shows as a number.
QString formatScore(std::optional<double> score);

/// Two decimals, or in a word or two why there is no score.
QString formatScore(const TrustItem& item);

/// "measured", "by design" and "declared".
QStringList evidenceNames();

/// The parts in that order, rounded to two decimals so that they sum to the score as it is shown.
std::vector<double> evidenceParts(const Evidence& evidence);

/// "0.30 measured + 0.25 by design + 0.02 declared", then the share that is untested, if any is.
QString evidenceText(const Evidence& evidence, double untested);

/// The preset's name, or "Custom".
QString weightsLabel(const TrustConfig& config);

/// The same for several, each name once.
QString weightsLabel(const std::vector<Proposal>& proposals);

/// "2" or "no rank".
QString rankText(const Proposal& proposal);

/// "CO₂e a year", or whatever their period is.
QString carbonHeading(const std::vector<Proposal>& proposals);

/// In whole percent, and 100% only when nothing is missing.
QString formatCoverage(double coverage);

/// "12.3 g", or "not run".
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
