#include "models/carbon/setup_plan.h"

#include "models/base/format.h"
#include "models/carbon/mode_comparison.h"
#include "models/carbon/pooled_option.h"
#include "models/catalogue/catalogue.h"
#include "models/import/site_import.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/trace/known_datasets.h"
#include "simulation/trace/model_facts.h"

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

SetupAnswers typicalAnswers(const std::vector<std::string>& assignments)
{
    SetupAnswers answers;
    applyAssignments(answers.draft, {"training.source=estimate", "training.samples=1500",
                                     "training.partition=dirichlet", "accounting.target_accuracy=0.7",
                                     "server.location=aws:eu-central-1", "server.hardware=NVIDIA A100 SXM4 80 GB",
                                     "scale.runs_per_year=12", "network.new_data_share=0.1"});
    answers.draft.estimate.extraPasses = usualExtraPasses;
    applyAssignments(answers.draft, assignments);
    return answers;
}

double samplesIn(const SetupAnswers& answers)
{
    double samples = 0;
    for (const Site& group : answers.draft.deployment.clients)
        samples += group.share * static_cast<double>(group.samples.value_or(0));
    return samples;
}

/// Trains on at most `training.samples` and a hundred clients, and prices the curves at the project's size.
void shrinkForSimulation(Scenario& scenario, double samples)
{
    constexpr std::int64_t mostClients = 100;
    constexpr double leastParticipation = 0.1;
    TrainingSpec& spec = scenario.training;
    ScaleSpec& scale = scenario.deployment.scale;
    spec.source = Source::Simulate;
    scenario.deployment.accounting.stopAt = StopAt::Target;
    if (const KnownDataset* known = findKnownDataset(spec.dataset))
        spec.samples = std::min(spec.samples.value_or(known->trainSamples), known->trainSamples);
    const double kept = std::min(1.0, spec.samples ? static_cast<double>(*spec.samples) / samples : 1.0);
    const bool largeFleet = spec.clients > mostClients;
    if (kept < 1 || largeFleet)
        scale.samplesPerClient = samples / static_cast<double>(spec.clients);
    if (largeFleet) {
        scale.clients = spec.clients;
        scale.clientsPerRound = spec.clientsPerRound();
        spec.clients = mostClients;
        spec.participation = std::max(spec.participation, leastParticipation);
    } else {
        spec.samples.reset(); // The groups' sizes now say how many are used.
    }
    for (Site& group : scenario.deployment.clients) {
        const auto share = static_cast<std::int64_t>(static_cast<double>(group.samples.value_or(0)) * kept);
        group.samples = largeFleet ? std::nullopt : std::optional(std::max<std::int64_t>(share, 1));
    }
}

Scenario federationOf(const SetupAnswers& answers)
{
    Scenario scenario = answers.draft;
    TrainingSpec& spec = scenario.training;
    scenario.name = Text::tr("Federated");
    scenario.estimate.extraPasses.reset();
    spec.clients = std::max<std::int64_t>(1, clientsIn(answers));
    const std::int64_t cohort = scenario.deployment.scale.clientsPerRound.value_or(spec.clients);
    scenario.deployment.scale.clientsPerRound.reset();
    spec.participation = std::min(1.0, static_cast<double>(cohort) / static_cast<double>(spec.clients));
    scenario.deployment.server.precision = scenario.deployment.clients.front().precision;
    if (answers.simulate) {
        shrinkForSimulation(scenario, samplesIn(answers));
    } else {
        spec.dataset = Text::tr("Own data");
        spec.samples.reset();
    }
    completeFigures(scenario);
    return scenario;
}

/// It holds no figure, since those can be edited afterwards.
std::string setupDescription(const SetupAnswers& answers)
{
    return answers.simulate
               ? Text::tr("The learning curves come from a small run, and are priced at the project's size.")
               : Text::tr("An estimate: nothing was trained, and the extra training that federating needs is a guess.");
}

} // namespace

std::vector<ProjectKind> projectKinds()
{
    return {{Text::tr("Images at hospitals or other sites"), Text::tr("A few server rooms, each with a GPU."),
             typicalAnswers({"network.sample_kb=500", "training.model=resnet50", "training.image_size=224",
                             "training.rounds=50", "clients.hardware=NVIDIA L4", "clients.share=8",
                             "clients.samples=20000"})},
            {Text::tr("A language model at several sites"), Text::tr("Each site tunes it on its own texts."),
             typicalAnswers({"training.model=llama_8b", "training.fine_tune=lora", "training.batch_size=4",
                             "training.rounds=10", "clients.hardware=NVIDIA A100 SXM4 80 GB", "clients.share=5",
                             "clients.samples=50000"})},
            {Text::tr("A keyboard or other model on phones"),
             Text::tr("Millions of devices; a few train in each round."),
             typicalAnswers({"training.model=keyboard_lstm", "training.rounds=3000",
                             "clients.hardware=Smartphone (mid-range)", "clients.share=1000000", "clients.samples=400",
                             "scale.clients_per_round=500"})},
            {Text::tr("Cameras or other edge devices"), Text::tr("Small boards that train where the data arises."),
             typicalAnswers({"network.sample_kb=100", "training.model=mobilenet_v2", "training.image_size=224",
                             "training.rounds=100", "clients.hardware=NVIDIA Jetson Orin Nano 8GB", "clients.share=200",
                             "clients.samples=2000", "scale.clients_per_round=20"})}};
}

std::int64_t clientsIn(const SetupAnswers& answers)
{
    double clients = 0;
    for (const Site& group : answers.draft.deployment.clients)
        clients += group.share;
    return std::llround(clients);
}

std::string takeSiteList(SetupAnswers& answers, const Imported& list)
{
    std::vector<MatchedSite> rows = matchSites(list.sites);
    for (MatchedSite& row : rows) {
        row.locationProblem.clear();
        row.hardwareProblem.clear();
    }
    Scenario draft = answers.draft;
    setFleet(draft, rows, false, list.file);
    std::vector<Site>& groups = draft.deployment.clients;
    std::erase_if(groups, [](const Site& group) { return group.share <= 0; });
    double shares = 0;
    for (const Site& group : groups)
        shares += group.share;
    const Site& before = answers.draft.deployment.clients.front();
    const double clientsPerShare = listedClients(rows) ? 1 : static_cast<double>(clientsIn(answers)) / shares;
    for (Site& group : groups) {
        group.share = std::max(1.0, std::round(group.share * clientsPerShare));
        group.samples = group.samples ? group.samples : before.samples;
        group.link = before.link;
        group.precision = before.precision;
        group.linkMbps = group.linkMbps ? group.linkMbps : before.linkMbps;
    }

    std::vector<std::string> notes{fill(Text::tr("Rows read: %1."), groups.size())};
    const auto noteIfAny = [&](const auto& lacks, const std::string& note) {
        if (std::ranges::any_of(list.sites, lacks))
            notes.push_back(note);
    };
    noteIfAny([](const ListedSite& site) { return site.location.empty(); },
              Text::tr("Check the locations: some were not in the list."));
    noteIfAny([](const ListedSite& site) { return !site.samples; },
              Text::tr("Check the samples: some were not in the list."));
    noteIfAny([](const ListedSite& site) { return site.hardware.empty(); },
              Text::tr("Check the hardware: some was not in the list."));
    notes.insert(notes.end(), list.warnings.begin(), list.warnings.end());
    answers.draft = std::move(draft);
    return joined(notes, " ");
}

std::vector<Problem> problemsOf(const SetupAnswers& answers)
{
    const Scenario federation = federationOf(answers);
    std::vector<Problem> problems = problemsOf(federation);
    if (answers.draft.deployment.scale.clientsPerRound.value_or(0) > clientsIn(answers))
        problems.push_back({"scale.clients_per_round", fill(Text::tr("There are only %1 in all."),
                                                            formatCount(clientsIn(answers)).toStdString())});
    if (const KnownDataset* known = findKnownDataset(federation.training.dataset); known && known->estimateOnly)
        problems.push_back({"training.dataset", fill(Text::tr("%1 is too large to simulate."), known->label)});
    try {
        if (plannedModelOf(federation).bytesPerSample == 0 && !federation.deployment.network.sampleKb)
            problems.push_back(
                {"network.sample_kb", Text::tr("Give the size of a sample: pooling has to upload them.")});
    } catch (const InputError& error) {
        problems.push_back({error.key().empty() ? "training.model" : error.key(), error.what()});
    }
    return problems;
}

Study studyOf(const SetupAnswers& answers)
{
    Study study{.title = Text::tr("Federate, or pool the data?"), .description = setupDescription(answers)};
    addModeComparison(study, addScenario(study, federationOf(answers)), true);
    Scenario& pooled = study.scenarios.at(1);
    pooled.name = Text::tr("Pooled");
    study.scenarios.at(2).name = Text::tr("Each site alone");
    if (!answers.simulate) {
        pooled.estimate.extraPasses = answers.draft.estimate.extraPasses;
        // What training alone gives up is quality, which an estimate cannot show.
        study.scenarios.pop_back();
    }
    return study;
}

} // namespace fedprint
