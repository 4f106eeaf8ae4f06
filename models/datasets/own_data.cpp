#include "models/datasets/own_data.h"

#include "simulation/base/name_key.h"
#include "simulation/base/text.h"
#include "simulation/carbon/groups.h"
#include "simulation/data/readers/reading_settings.h"
#include "simulation/graph/models/built_in.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{
namespace
{

std::string trivialAnswer(const Dataset& data)
{
    std::vector<std::size_t> counts(data.classNames.size());
    for (const std::int32_t label : data.trainLabels)
        ++counts[label];
    const auto majority = static_cast<std::int32_t>(std::ranges::max_element(counts) - counts.begin());
    const double share = static_cast<double>(std::ranges::count(data.testLabels, majority)) /
                         static_cast<double>(data.testLabels.size());
    return fill(Text::tr("Always answering the majority class, \"%1\", is right on %2% of the test samples."),
                someOf({data.classNames[majority]}), std::round(1000 * share) / 10);
}

void setGroupForEachSite(Scenario& scenario, const std::vector<std::string>& sites)
{
    const std::vector<Site> before = scenario.deployment.clients;
    std::vector<std::string> names;
    std::ranges::transform(before, std::back_inserter(names), &Site::name);
    std::vector<NamedClient> clients;
    for (const std::string& site : sites)
        clients.push_back({site});
    const NameMatches matches = matchByName(clients, names);

    std::vector<Site>& groups = scenario.deployment.clients;
    groups.clear();
    for (std::size_t site = 0; site < sites.size(); ++site) {
        Site& group = groups.emplace_back(before[matches[site].value_or(0)]);
        group.name = sites[site];
        group.share = 1;
        group.samples.reset();
    }
    // A sweep names groups by number, and those numbers now mean other groups.
    std::erase_if(scenario.sweep, [](const SweepAxis& axis) { return findSetting(axis.key).site >= 0; });
}

} // namespace

std::vector<std::string> datasetSummary(const Dataset& data)
{
    std::vector<std::string> lines{data.isTable()       ? fill(Text::tr("A table of %1 features."), data.channels)
                                   : data.channels == 1 ? Text::tr("Grey images.")
                                                        : Text::tr("Colour images.")};
    if (const std::optional<std::size_t> label = data.reading.columnWith(labelRole))
        lines.back() +=
            ' ' + fill(Text::tr("The column to predict is \"%1\"."), someOf({data.reading.columns[*label].heading}));
    if (data.isRegression()) {
        lines.push_back(fill(Text::tr("Regression. Samples: %1 for training and %2 for testing."),
                             data.trainLabels.size(), data.testLabels.size()));
    } else {
        lines.push_back(fill(Text::tr("Classes: %1 (%2). Samples: %3 for training and %4 for testing."),
                             data.classNames.size(), someOf(data.classNames, 6), data.trainLabels.size(),
                             data.testLabels.size()));
        lines.push_back(trivialAnswer(data));
    }
    if (!data.ownerNames.empty())
        lines.push_back(fill(Text::tr("Natural clients: %1."), data.ownerNames.size()) + ' ' +
                        someOf(data.ownerNames, 6));
    lines.insert(lines.end(), data.remarks.begin(), data.remarks.end());
    return lines;
}

void useOwnData(Scenario& scenario, const OwnData& data)
{
    // Between institutions, as opposed to phones, every site takes part in every round.
    constexpr std::size_t mostInEveryRound = 50;
    Scenario read;
    read.training = data.reading;
    for (const char* key : readingKeys)
        setValue(scenario, key, valueOf(read, key));
    TrainingSpec& training = scenario.training;
    training.dataset = data.reading.dataset;
    training.source = Source::Simulate;
    scenario.recorded = nullptr;
    if (data.isTable && findBuiltInModel(training.model) && training.model != "mlp") {
        training.model = "mlp";
        training.weights = TrainingSpec().weights;
        training.fineTune = FineTune::All;
    }
    if (data.sites.empty()) {
        if (training.partition == Partition::Natural)
            training.partition = Partition::Iid;
        return;
    }
    training.partition = Partition::Natural;
    setValue(scenario, "training.clients", static_cast<double>(data.sites.size()));
    scenario.deployment.scale.clients = scenario.deployment.scale.clientsPerRound = std::nullopt;
    if (data.sites.size() <= mostInEveryRound)
        training.participation = 1;
    if (data.sitesAsGroups)
        setGroupForEachSite(scenario, data.sites);
}

} // namespace fedprint
