#pragma once

#include "widgets/window/feature_host.h"

#include <vector>

// The lists of the window's views and features.
namespace fedprint
{

/// The central views, in the order of their tabs.
std::vector<ViewTab> createViews(const FeatureHost& host);

void addFeatureActions(FeatureHost& host);

} // namespace fedprint
