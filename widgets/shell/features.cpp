#include "widgets/shell/features.h"

#include "simulation/analysis/results.h"
#include "widgets/carbon/carbon_actions.h"
#include "widgets/carbon/decide_view.h"
#include "widgets/carbon/footprint_view.h"
#include "widgets/cluster/cluster_actions.h"
#include "widgets/datasets/datasets_dialog.h"
#include "widgets/datasets/model_actions.h"
#include "widgets/import/import_actions.h"
#include "widgets/presentation/presentation.h"
#include "widgets/recovery/recovery_actions.h"
#include "widgets/report/report_actions.h"
#include "widgets/search/search_dialog.h"
#include "widgets/sites/sites_view.h"
#include "widgets/sweeps/sweep_dialog.h"
#include "widgets/sweeps/sweep_view.h"
#include "widgets/trust/trust_view.h"
#include "widgets/views/data_view.h"
#include "widgets/views/learning_view.h"
#include "widgets/views/overview_view.h"
#include "widgets/views/table_view.h"

#include <QCoreApplication>

#include <algorithm>

namespace fedprint
{
namespace
{

struct Features {
    Q_DECLARE_TR_FUNCTIONS(Features)
};

bool isSimulated(const Result& result)
{
    return result.scenario.training.source == Source::Simulate;
}

bool isSwept(const Result& result)
{
    return std::ranges::any_of(result.swept, [](const Assignment& axis) { return axis.key != "training.seed"; });
}

/// A simulation counts before it has run, since its curve is drawn while it trains.
bool hasLearningCurve(const Result& result)
{
    return isSimulated(result) || (result.trace && std::ranges::count_if(result.trace->rounds, &Round::tested) > 1);
}

bool hasSites(const Result& result)
{
    return isSimulated(result) || result.scenario.training.source == Source::Import;
}

} // namespace

std::vector<ViewTab> createViews(const FeatureHost& host)
{
    StudyDocument& document = host.document;
    return {
        {"overview", Features::tr("Overview"), new OverviewView(document)},
        {"decide", Features::tr("Decide"), new DecideView(document)},
        {"footprint", Features::tr("Footprint"), new FootprintView(document)},
        {"trust", Features::tr("Trust"), new TrustView(document)},
        {"sweep", Features::tr("Sweep"), new SweepView(host), true, isSwept},
        {"learning", Features::tr("Learning"), new LearningView(document), true, hasLearningCurve},
        {"sites", Features::tr("Sites"), new SitesView(host), true, hasSites},
        {"data", Features::tr("Data"), new DataView(host), true, isSimulated},
        {"table", Features::tr("Table"), new TableView(document), true},
    };
}

void addFeatureActions(FeatureHost& host)
{
    addCarbonActions(host);
    addImportActions(host);
    addDatasetActions(host);
    addTrustActions(host);
    addSweepActions(host);
    addReportActions(host);
    addModelActions(host);
    addPresentationActions(host);
    addSearchAction(host);
    addClusterActions(host);
    addRecoveryActions(host);
}

} // namespace fedprint
