#pragma once

#include "models/base/table.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{

QString sectionTitle(Section section);

/// A row for each setting.
Table settingsTable();

/// The same as docs/settings.md.
QByteArray settingsMarkdown();

} // namespace fedprint
