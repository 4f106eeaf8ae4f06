#pragma once

#include "simulation/trust/proposal.h"

#include <QString>

// The pillars for a reader who knows nothing of machine learning.
namespace fedprint
{

/// One sentence on what the pillar's score says about this option.
QString pillarMeaning(const Results& results, const Proposal& proposal, const TrustNode& pillar);

/// The step that is open to the option and has most room to raise `node`, or the whole score if that is null.
/// Empty if there is none.
QString bestStep(const Results& results, const Proposal& proposal, const TrustNode* node);

/// "To raise it most: …", or that no step is left. Empty for a pillar that does not apply.
QString stepSentence(const Results& results, const Proposal& proposal, const TrustNode* node);

} // namespace fedprint
