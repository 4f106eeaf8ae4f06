#pragma once

#include "widgets/window/feature_host.h"

#include <vector>

// The lists of the window's views and features.
namespace fedprint
{

class View;
struct Scenario;

struct ViewTab {
    QString id; ///< The view's object name, and the suggested name of its exported table.
    QString title;
    View* view = nullptr;
    bool (*suits)(const Scenario&) = nullptr; ///< If set, the view is offered only while it holds for a scenario.
};

/// The central views, in the order of their tabs.
std::vector<ViewTab> createViews(const FeatureHost& host);

void addFeatureActions(FeatureHost& host);

} // namespace fedprint
