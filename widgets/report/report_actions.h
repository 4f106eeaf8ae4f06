#pragma once

namespace fedprint
{

struct FeatureHost;

/// Export > Report and Export > Everything.
void addReportActions(const FeatureHost& host);

} // namespace fedprint
