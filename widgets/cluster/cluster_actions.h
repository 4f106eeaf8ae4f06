#pragma once

namespace fedprint
{

struct FeatureHost;

/// Send to Cluster and Cluster Jobs, and a notice while a job trains for the open study.
void addClusterActions(const FeatureHost& host);

} // namespace fedprint
