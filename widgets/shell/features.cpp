#include "widgets/shell/features.h"

#include "simulation/scenario/scenario.h"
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

} // namespace

std::vector<ViewTab> createViews(const FeatureHost& host)
{
    StudyDocument& document = host.document;
    const auto trained = [](const Scenario& scenario) { return scenario.training.source != Source::Estimate; };
    const auto simulated = [](const Scenario& scenario) { return scenario.training.source == Source::Simulate; };
    const auto swept = [](const Scenario& scenario) {
        return std::ranges::any_of(scenario.sweep, [](const SweepAxis& axis) { return axis.key != "training.seed"; });
    };
    return {
        {"overview", Features::tr("Overview"), new OverviewView(document)},
        {"trust", Features::tr("Trust"), new TrustView(document)},
        {"footprint", Features::tr("Footprint"), new FootprintView(document)},
        {"decide", Features::tr("Decide"), new DecideView(document)},
        {"learning", Features::tr("Learning"), new LearningView(document), trained},
        {"data", Features::tr("Data"), new DataView(host), simulated},
        {"sites", Features::tr("Sites"), new SitesView(host), trained},
        {"sweep", Features::tr("Sweep"), new SweepView(host), swept},
        {"table", Features::tr("Table"), new TableView(document)},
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
