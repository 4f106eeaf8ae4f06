#pragma once

namespace fedprint
{

struct FeatureHost;

/// Save Trained Model, model files that are dropped on the window, and the notices about both.
void addModelActions(const FeatureHost& host);

} // namespace fedprint
