#pragma once

namespace fedprint
{

struct FeatureHost;

/// Keeps unsaved work and offers it back, offers changed catalogue figures, and looks after the cache.
void addRecoveryActions(const FeatureHost& host);

} // namespace fedprint
