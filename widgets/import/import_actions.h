#pragma once

namespace fedprint
{

struct FeatureHost;

/// Importing by menu, paste and drop; live intensity; measuring this computer; and the simulations' own emissions.
void addImportActions(FeatureHost& host);

} // namespace fedprint
