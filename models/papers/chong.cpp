#include "models/papers/chong.h"

#include "models/base/files.h"
#include "simulation/analysis/results.h"
#include "simulation/base/table_reader.h"

#include <array>
#include <map>

namespace fedprint
{
namespace
{

using ChongCell = std::array<double, 3>; ///< Clients, participation and β.

TextTable chongResource(const QString& name)
{
    return TextTable::parse(readFile(":/papers/" + name, 1000000).toStdString(), name.toStdString(),
                            {.headerHints = {"clients"}});
}

ChongCell chongCellAt(const TextTable& table, std::size_t row)
{
    const auto at = [&](std::string_view name) { return table.requiredNumber(row, table.column({name})); };
    return {at("clients"), at("participation"), at("beta")};
}

} // namespace

Table chongTable(const Results& headOnly)
{
    std::map<std::pair<ChongCell, Strategy>, Spread> head;
    for (const Outcome& outcome : headOnly.outcomes) {
        const TrainingSpec& spec = headOnly.first(outcome).scenario.training;
        if (outcome.accuracy)
            head[{{static_cast<double>(spec.clients), spec.participation, spec.dirichletBeta}, spec.strategy}] =
                *outcome.accuracy;
    }
    const TextTable recorded = chongResource("chong_full_fine_tuning.csv");
    std::map<ChongCell, std::size_t> recordedRow;
    for (std::size_t row = 0; row < recorded.rowCount(); ++row)
        recordedRow[chongCellAt(recorded, row)] = row;

    Table table{.columns = {"clients", "participation", "beta", "published_accuracy", "head_fedavg_accuracy",
                            "head_fedavg_sd", "head_fedavg_all_accuracy", "head_fedavg_all_sd", "full_fedavg_accuracy",
                            "full_fedavg_all_accuracy"}};
    const TextTable published = chongResource("chong_published.csv");
    for (std::size_t row = 0; row < published.rowCount(); ++row) {
        const ChongCell place = chongCellAt(published, row);
        std::vector<Value>& cells = table.rows.emplace_back(place.begin(), place.end());
        cells.push_back(cell(published.number(row, published.column({"accuracy"}))));
        for (const Strategy strategy : {Strategy::FedAvg, Strategy::FedAvgAll}) {
            const auto found = head.find({place, strategy});
            cells.push_back(found == head.end() ? Value() : found->second.mean);
            cells.push_back(found == head.end() ? Value() : found->second.deviation);
        }
        const auto full = recordedRow.find(place);
        for (const std::string_view strategy : {"fedavg", "fedavg_all"})
            cells.push_back(
                full == recordedRow.end() ? Value() : cell(recorded.number(full->second, recorded.column({strategy}))));
    }
    return table;
}

} // namespace fedprint
