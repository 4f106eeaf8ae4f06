#pragma once

#include "models/base/table.h"

namespace fedprint
{

/// The 64 cells of Feng et al.'s Tables IV and VI beside those of the `feng-use-cases` example, with the reason
/// wherever the two are more than 0.01 apart.
Table fengReproduction();

} // namespace fedprint
