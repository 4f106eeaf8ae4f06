#pragma once

#include "simulation/data/readers/reader.h"

namespace fedprint
{

/// Indices into Contents::labels, ascending.
struct TestSplit {
    std::vector<std::size_t> train;
    std::vector<std::size_t> test;
};

/// Checks the test files' classes against the training files'. One that is only spelt differently is merged. Throws
/// InputError if much of the test set is of classes that training never has.
void matchTestClasses(Contents& contents, const std::string& name);

/// The files' own split, or else 70/30, with the cap of `training.samples`. It does not depend on the seed.
TestSplit separateTestSet(Contents& contents, const TrainingSpec& spec, const std::string& name);

} // namespace fedprint
