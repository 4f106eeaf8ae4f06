#include "widgets/carbon/carbon_actions.h"

#include "models/carbon/mode_comparison.h"
#include "models/document/study_document.h"
#include "models/papers/qiu.h"
#include "models/runs/run_queue.h"
#include "widgets/carbon/catalogue_dialog.h"
#include "widgets/carbon/fleet_dialog.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace fedprint
{
namespace
{

struct CarbonActions {
    Q_DECLARE_TR_FUNCTIONS(CarbonActions)
};

std::optional<std::size_t> indexOfScenario(const StudyDocument& document, const std::string& name)
{
    const std::vector<Scenario>& scenarios = document.study().scenarios;
    const auto found = std::ranges::find(scenarios, name, &Scenario::name);
    return found == scenarios.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - scenarios.begin()));
}

void equaliseAfterRuns(StudyDocument& document, const std::vector<std::string>& names)
{
    auto* waiter = new QObject(&document);
    QObject::connect(&document, &StudyDocument::replaced, waiter, [waiter] { delete waiter; });
    QObject::connect(&document.runs(), &RunQueue::idle, waiter, [&document, names, waiter] {
        document.runs().disconnect(waiter);
        waiter->deleteLater();
        document.edit(CarbonActions::tr("Read at equal quality"),
                      [&](Study& study) { readAtEqualQuality(study, names); });
    });
}

void addQiuSwitch(const FeatureHost& host)
{
    StudyDocument& document = host.document;
    QAction* action = host.scenario->addAction(CarbonActions::tr("Count the &Network"));
    action->setObjectName("qiuNetwork");
    action->setCheckable(true);
    action->setToolTip(CarbonActions::tr(
        "Adds the term of Qiu et al.'s Eq. 1 that their tables leave out: 5 kWh for each GB uploaded"));
    host.toolBar->addAction(action);
    QObject::connect(action, &QAction::triggered, &document, [&document](bool counted) {
        document.edit(CarbonActions::tr("Switch the network term"),
                      [counted](Study& study) { setQiuNetwork(study, counted); });
    });
    const auto follow = [&document, action] { action->setVisible(citesQiu(document.study())); };
    QObject::connect(&document, &StudyDocument::changed, action, follow);
    follow();
}

} // namespace

void compareModes(QWidget* parent, StudyDocument& document)
{
    std::vector<std::string> names;
    const bool added = attempt(parent, CarbonActions::tr("The modes cannot be compared."), [&] {
        document.edit(CarbonActions::tr("Compare modes"), [&](Study& study) {
            names = addModeComparison(study, document.selected());
            readAtEqualQuality(study, names);
        });
    });
    if (!added)
        return;
    for (const std::string& name : names) {
        if (const std::optional<std::size_t> scenario = indexOfScenario(document, name))
            startRuns(parent, document, scenario);
    }
    document.select(indexOfScenario(document, names.front()).value_or(0));
    if (!document.runs().isIdle())
        equaliseAfterRuns(document, names);
}

void addCarbonActions(FeatureHost& host)
{
    StudyDocument& document = host.document;
    QWidget* window = host.window;
    const auto add = [window](QMenu* menu, const char* name, const QString& text, const std::function<void()>& act) {
        QAction* action = menu->addAction(text, window, act);
        action->setObjectName(QLatin1String(name));
        return action;
    };
    host.editFleet = add(host.scenario, "fleet", CarbonActions::tr("&Fleet…"),
                         [&document, window] { FleetDialog(document, window).exec(); });
    add(host.scenario, "compareModes", CarbonActions::tr("Compare &Modes"),
        [&document, window] { compareModes(window, document); });
    host.showCatalogues = add(host.tools, "catalogue", CarbonActions::tr("&Catalogues…"), [&document, window] {
        CatalogueDialog dialog(window);
        dialog.exec();
        // Any edit, even an empty one, makes the document look up the names that it could not find before.
        document.edit(CarbonActions::tr("Look up new entries"), [](Study&) {});
    });
    addQiuSwitch(host);
}

} // namespace fedprint
