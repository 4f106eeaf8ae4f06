#pragma once

class QString;

namespace fedprint
{

struct Report;

/// Writes A4 pages with vector charts, in one step or not at all. Throws InputError.
void writeReport(const Report& report, const QString& path);

} // namespace fedprint
