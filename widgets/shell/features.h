#pragma once

#include "widgets/window/feature_host.h"

#include <vector>

// The lists of the window's views and features.
namespace fedprint
{

class View;

struct ViewTab {
    QString id; ///< The view's object name, and the suggested name of its exported table.
    QString title;
    View* view = nullptr;
};

/// The central views, in the order of their tabs.
std::vector<ViewTab> createViews(const FeatureHost& host);

void addFeatureActions(FeatureHost& host);

} // namespace fedprint
