#pragma once

#include "simulation/analysis/results.h"

namespace fedprint
{

/// A kind of federation that the guided set-up starts from.
struct FleetKind {
    std::string name;
    std::string detail;
    std::vector<std::string> assignments; ///< As `--set` takes them.
};

std::vector<FleetKind> fleetKinds();

/// The scenario that the guided set-up edits. Each group's share is its number of clients.
Scenario setupDraft(const FleetKind& kind);

/// The drafted federation against centralised training, read at its target accuracy. A fleet too large to train
/// quickly is simulated small and priced at full size, as an extrapolation.
Study studyFromDraft(Scenario draft);

} // namespace fedprint
