#include "app/cli/study_options.h"
#include "models/report/search_report.h"
#include "models/runs/run_queue.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/known_datasets.h"
#include "simulation/trace/scoring.h"

namespace fedprint
{
namespace
{

void declareSearch(QCommandLineParser& parser)
{
    declareStudyOptions(parser);
    parser.addOptions({
        {"target", Cli::tr("The score to reach within training.rounds; the scenario's target by default."), "SCORE"},
        {"clients-per-round", Cli::tr("The cohorts to try, such as 1,2,5 or 1-10."), "LIST"},
        {"local-epochs", Cli::tr("The local epochs to try; 1,2,5 by default."), "LIST"},
        {"strategies", Cli::tr("The strategies to try; the scenario's, fedavg, fedadam and scaffold by default."),
         "LIST"},
        {"exhaustive", Cli::tr("Drop no candidate early.")},
        {"save", Cli::tr("Save the study with the winner added as a scenario."), "STUDY"},
    });
}

Scenario searchedScenario(const Study& study, const QCommandLineParser& parser)
{
    Scenario scenario = study.scenarios[subjectScenario(study, parser)];
    if (parser.isSet("sweep"))
        throw InputError(
            Text::tr("--sweep: a search has its own axes: --clients-per-round, --local-epochs and --strategies."));
    if (parser.isSet("target")) {
        // A table's task is not known before it is read, and so neither is an automatic metric's scale.
        const bool bounded = metricOf(scenario).bounded() && (findMetric(scenario.deployment.accounting.metric) ||
                                                              findKnownDataset(scenario.training.dataset));
        const char* key = bounded ? "accounting.target_accuracy" : "accounting.target_score";
        scenario.deployment.accounting.targetScore.reset();
        setValue(scenario, key, parseValue(key, parser.value("target").toStdString()));
    }
    return scenario;
}

SearchSpace searchSpaceFrom(const Scenario& scenario, const QCommandLineParser& parser)
{
    SearchSpace space = usualSearchSpace(scenario);
    if (parser.isSet("clients-per-round"))
        space.cohorts = parseWholeNumbers(parser.value("clients-per-round"), "--clients-per-round");
    if (parser.isSet("local-epochs"))
        space.epochs = parseWholeNumbers(parser.value("local-epochs"), "--local-epochs");
    if (parser.isSet("strategies")) {
        space.strategies.clear();
        Scenario holder;
        for (const std::string& id : split(parser.value("strategies").toStdString(), ',')) {
            setValue(holder, "training.strategy", parseValue("training.strategy", trimmed(id)));
            space.strategies.push_back(holder.training.strategy);
        }
    }
    space.exhaustive = parser.isSet("exhaustive");
    return space;
}

int searchStudy(const QCommandLineParser& parser)
{
    const RunOptions options = runOptionsFrom(parser);
    std::optional<StudySaver> saver = saverFrom(parser);
    Study study = studyFrom(parser);
    const Scenario scenario = searchedScenario(study, parser);
    const SearchSpace space = searchSpaceFrom(scenario, parser);
    if (const std::string warning = searchMemoryWarning(planSearch(scenario, space), options); !warning.empty())
        tell(warning);

    std::size_t told = 0;
    const auto tellTrials = [&told](const Search& search) {
        const auto underWay = [](const Trial& trial) { return trial.state <= Trial::State::Training; };
        for (; told < search.trials.size() && !underWay(search.trials[told]); ++told)
            tell(fill("[%1/%2] %3: %4", told + 1, search.trials.size(), trialLabel(search.trials[told]).toStdString(),
                      trialStateText(search.trials[told].state).toStdString()));
    };
    RunQueue queue;
    queue.setOptions(options);
    queue.setStudyFolder(study.folder);
    Search search;
    std::optional<Failure> failure;
    QObject::connect(&queue, &RunQueue::searchChanged, [&](const Search& soFar) { tellTrials(search = soFar); });
    QObject::connect(&queue, &RunQueue::searchFailed, [&failure](const Failure& why) { failure = why; });
    runUntilIdle(queue, [&] { queue.startSearch(scenario, space); });
    if (failure && failure->badInput)
        throw InputError(failure->message);
    if (failure)
        throw std::runtime_error(failure->message);
    tell(searchFinding(search).toStdString());
    tell(searchCost(search).toStdString());
    print(searchTable(search));

    if (saver) {
        // The search retrains none of the study's own runs, so those that were set aside must come back.
        if (ignoresStoredRuns(parser) && !parser.positionalArguments().isEmpty())
            study.traces = loadStudy(parser.positionalArguments().front()).traces;
        if (const Trial* best = search.best()) {
            Study winner{.scenarios = {search.scenarioOf(*best)}, .folder = study.folder};
            complete(winner, options);
            addScenario(study, winner.scenarios.front());
            study.traces.insert(study.traces.end(), winner.traces.begin(), winner.traces.end());
        }
    }
    return !saver || saver->finish(study) ? ExitDone : ExitFailure;
}

} // namespace

Command searchCommand()
{
    return {.name = "search",
            .summary = Cli::tr("Find the lowest-carbon setting that reaches a target score."),
            .declare = declareSearch,
            .run = searchStudy,
            .mostArguments = 1};
}

} // namespace fedprint
