#pragma once

#include "simulation/analysis/results.h"
#include "simulation/scenario/settings.h"

// The answers of the guided set-up, and the study that they describe.
namespace fedprint
{

struct Imported;

struct SetupAnswers {
    /// The federation. Each group's share is its number of clients, and `scale.clients_per_round` says how many train
    /// in a round. Its dataset, samples, split and target count only for a simulation. The sites' precision is the data
    /// centre's too.
    Scenario draft;
    bool simulate = false;
};

/// A kind of project, with typical answers to start from.
struct ProjectKind {
    std::string name;
    std::string detail;
    SetupAnswers answers;
};

std::vector<ProjectKind> projectKinds();

std::int64_t clientsIn(const SetupAnswers& answers);

/// Replaces the sites with those of a site list. What the list leaves out is as in the first site before, and the
/// result says so. An unknown name is kept, so that it can be corrected in place. Throws InputError.
std::string takeSiteList(SetupAnswers& answers, const Imported& list);

/// Why the answers give no study; empty when they do.
std::vector<Problem> problemsOf(const SetupAnswers& answers);

/// The federation, then pooled training as the baseline. A simulation trains a small version, whose curves are priced
/// at full size, and adds each site alone. The answers must be free of problems.
Study studyOf(const SetupAnswers& answers);

} // namespace fedprint
