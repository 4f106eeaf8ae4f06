#include "models/carbon/setup_plan.h"

#include "models/carbon/mode_comparison.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/base/text.h"

namespace fedprint
{

std::vector<FleetKind> fleetKinds()
{
    return {
        {Text::tr("Hospitals or other sites"),
         Text::tr("A few server rooms, each with a GPU. All train in every round."),
         {"clients.hardware=NVIDIA Tesla T4", "clients.pue=1.56", "clients.share=8", "training.rounds=10",
          "training.participation=1"}},
        {Text::tr("Laptops"),
         Text::tr("Staff computers. Half of them train in each round."),
         {"clients.hardware=Intel Core i7-8650U", "clients.share=20", "training.rounds=20",
          "training.participation=0.5"}},
        {Text::tr("Edge devices"),
         Text::tr("Small boards beside cameras or sensors."),
         {"clients.hardware=Raspberry Pi 5", "clients.share=50", "training.rounds=30", "training.participation=0.5"}},
        {Text::tr("Phones"),
         Text::tr("Many devices, of which a tenth train in each round."),
         {"clients.hardware=Smartphone (mid-range)", "clients.share=10000", "training.rounds=60",
          "training.participation=0.1"}}};
}

Scenario setupDraft(const FleetKind& kind)
{
    Scenario draft;
    applyAssignments(
        draft, {"server.location=aws:eu-central-1", "accounting.stop_at=target", "accounting.target_accuracy=0.8"});
    applyAssignments(draft, kind.assignments);
    return draft;
}

Study studyFromDraft(Scenario draft)
{
    constexpr std::int64_t mostSimulatedClients = 100;
    double fleet = 0;
    for (const Site& group : draft.deployment.clients)
        fleet += group.share;
    const std::int64_t clients = std::max<std::int64_t>(1, std::llround(fleet));
    draft.training.clients = std::min(clients, mostSimulatedClients);
    if (clients > mostSimulatedClients)
        draft.deployment.scale.clients = clients;
    draft.name = Text::tr("Federated");

    Study study{.title = Text::tr("Should we train federated or in a data centre?")};
    addModeComparison(study, addScenario(study, std::move(draft)));
    for (Scenario& scenario : study.scenarios) {
        if (scenario.training.mode != Mode::Federated)
            scenario.name =
                scenario.training.mode == Mode::Centralised ? Text::tr("Centralised") : Text::tr("Each site alone");
    }
    return study;
}

} // namespace fedprint
