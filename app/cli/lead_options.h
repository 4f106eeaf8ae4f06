#pragma once

#include "app/cli/command.h"

#include <optional>

namespace fedprint
{

struct Results;

/// --show and --at: the outcome that a chart or a report leads with.
void declareLeadOptions(QCommandLineParser& parser);

/// Absent when neither is given. Throws InputError.
std::optional<std::size_t> leadFrom(const QCommandLineParser& parser, const Results& results);

} // namespace fedprint
