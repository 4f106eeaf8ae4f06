#pragma once

#include "widgets/window/feature_host.h"

#include <vector>

// Where views and actions join the window.
namespace fedprint
{

class StudyDocument;
class View;

struct ViewTab {
    QString id; ///< Also the view's object name.
    QString title;
    View* view = nullptr;
};

/// The central views, in the order of their tabs.
std::vector<ViewTab> createViews(StudyDocument& document);

/// The editor shows a button for the actions whose object names are `fleet`, `sweep`, `datasets` and `catalogue`.
void addFeatureActions(const FeatureHost& host);

} // namespace fedprint
