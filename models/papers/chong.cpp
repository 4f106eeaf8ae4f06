#include "models/papers/chong.h"

#include "models/catalogue/bundled_table.h"
#include "simulation/analysis/results.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace fedprint
{
namespace
{

using ChongCell = std::array<double, 3>;
constexpr std::array<std::string_view, 3> chongKeys{"training.clients", "training.participation",
                                                    "training.dirichlet_beta"};

const std::map<ChongCell, double>& chongCells()
{
    static const auto cells = [] {
        const TextTable table = bundledTable("chong_published.csv", "papers");
        std::map<ChongCell, double> read;
        for (std::size_t index = 0; index < table.rowCount(); ++index) {
            const BundledRow row{table, index};
            read[{row.value("clients"), row.value("participation"), row.value("beta")}] = row.value("accuracy");
        }
        return read;
    }();
    return cells;
}

ChongCell chongCellOf(const TrainingSpec& spec)
{
    return {static_cast<double>(spec.clients), spec.participation, spec.dirichletBeta};
}

/// Our runs of one cell with the same layers trained, all at one image size.
struct ChongRuns {
    std::int64_t imageSize = 0;
    std::map<Strategy, const Outcome*> byRule;
};

/// Where a cell was run at several image sizes, the largest stands.
std::map<std::pair<ChongCell, FineTune>, ChongRuns> chongRunsIn(const Results& results)
{
    std::map<std::pair<ChongCell, FineTune>, ChongRuns> found;
    for (const Outcome& outcome : results.outcomes) {
        const Result& result = results.first(outcome);
        const TrainingSpec& spec = result.scenario.training;
        if (!outcome.accuracy || result.rounds != spec.rounds || !chongAccuracy(spec))
            continue;
        ChongRuns& runs = found[{chongCellOf(spec), spec.fineTune}];
        if (result.trace->data.imageSize > runs.imageSize)
            runs = {.imageSize = result.trace->data.imageSize};
        if (result.trace->data.imageSize == runs.imageSize)
            runs.byRule[spec.strategy] = &outcome;
    }
    return found;
}

} // namespace

std::optional<double> chongAccuracy(const TrainingSpec& spec)
{
    const bool theirs = spec.source == Source::Simulate && spec.mode == Mode::Federated && spec.dataset == "trashnet" &&
                        !spec.samples && spec.model == "resnet18" && spec.weights == "imagenet" &&
                        spec.partition == Partition::Dirichlet && spec.rounds == 10 && spec.localEpochs == 5;
    if (!theirs)
        return std::nullopt;
    const auto found = chongCells().find(chongCellOf(spec));
    return found == chongCells().end() ? std::nullopt : std::optional(found->second);
}

std::vector<double> chongValues(std::string_view key)
{
    std::set<double> values;
    if (const auto* const axis = std::ranges::find(chongKeys, key); axis != chongKeys.end())
        for (const auto& [place, accuracy] : chongCells())
            values.insert(place[static_cast<std::size_t>(axis - chongKeys.begin())]);
    return {values.begin(), values.end()};
}

Table chongTable(const Results& runs, FigureOrigin origin)
{
    const std::vector<std::string> ours{"head_fedavg_accuracy", "head_fedavg_sd",       "head_fedavg_all_accuracy",
                                        "head_fedavg_all_sd",   "full_fedavg_accuracy", "full_fedavg_all_accuracy",
                                        "full_fedavg_sd",       "full_fedavg_all_sd"};
    Table table{.columns = {"clients", "participation", "beta", "published_accuracy"}};
    table.columns.insert(table.columns.end(), ours.begin(), ours.end());
    table.columns.insert(table.columns.end(), {"head_image_size", "full_image_size"});

    auto found = chongRunsIn(runs);
    const auto mean = [](const Outcome* outcome) { return outcome ? Value(outcome->accuracy->mean) : Value(); };
    const auto deviation = [&](const Outcome* outcome) {
        const bool repeated = outcome && outcome->results.size() > 1 && runs.cases[outcome->results[1]].trace;
        return repeated ? Value(outcome->accuracy->deviation) : Value();
    };
    const auto size = [](const ChongRuns& some) {
        return some.imageSize > 0 ? Value(static_cast<double>(some.imageSize)) : Value();
    };
    for (const auto& [place, published] : chongCells()) {
        ChongRuns& head = found[{place, FineTune::Head}];
        ChongRuns& full = found[{place, FineTune::All}];
        constexpr Strategy usual = Strategy::FedAvg;
        constexpr Strategy theirs = Strategy::FedAvgAll;
        table.rows.push_back({place[0], place[1], place[2], published, mean(head.byRule[usual]),
                              deviation(head.byRule[usual]), mean(head.byRule[theirs]), deviation(head.byRule[theirs]),
                              mean(full.byRule[usual]), mean(full.byRule[theirs]), deviation(full.byRule[usual]),
                              deviation(full.byRule[theirs]), size(head), size(full)});
    }
    addOrigins(table, FigureOrigin::Typed, {"published_accuracy"});
    addOrigins(table, origin, ours);
    return table;
}

} // namespace fedprint
