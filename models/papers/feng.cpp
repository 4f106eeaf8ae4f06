#include "models/papers/feng.h"

#include "models/papers/figure_origin.h"
#include "models/study/study_file.h"
#include "simulation/base/text.h"
#include "simulation/trust/score.h"

namespace fedprint
{
namespace
{

struct FengRow {
    const char* quantity;
    std::vector<double> published; ///< One for each case of the table.
};

std::vector<FengRow> tableFour()
{
    return {{"sustainability", {1.00, 0.09, 0.55, 0.53}},
            {"carbon_intensity", {1.00, 0.09, 1.00, 0.11}},
            {"carbon_intensity_clients", {1.00, 0.08, 1.00, 0.11}},
            {"carbon_intensity_server", {1.00, 0.11, 1.00, 0.11}},
            {"hardware_efficiency", {1.00, 0.01, 0.04, 0.94}},
            {"hardware_efficiency_clients", {1.00, 0.01, 0.05, 0.87}},
            {"hardware_efficiency_server", {1.00, 0.02, 0.04, 1.00}},
            {"federation_complexity", {0.98, 0.13, 0.17, 0.96}},
            {"global_rounds", {1.00, 0.17, 0.17, 1.00}},
            {"client_count", {1.00, 0.17, 0.17, 1.00}},
            {"selection_rate", {0.89, 0.00, 0.22, 0.77}},
            {"local_rounds", {1.00, 0.17, 0.10, 1.00}},
            {"dataset_size", {1.00, 0.20, 0.20, 1.00}},
            {"model_size", {1.00, 0.14, 0.14, 1.00}}};
}

std::vector<FengRow> tableSix()
{
    return {{"sustainability", {0.25, 0.79}},
            {"carbon_intensity", {0.11, 0.98}},
            {"hardware_efficiency", {0.28, 0.28}},
            {"federation_complexity", {0.49, 0.91}}};
}

/// Empty for a difference that nothing known accounts for.
std::string fengDifference(std::string_view name, std::string_view quantity)
{
    const bool large = name == "UC B" || name == "UC C";
    if (quantity == "sustainability" && name != "UC A" && name != "UC D")
        return Text::tr("It is the weighted mean of notions that differ.");
    if (quantity == "federation_complexity" && large)
        return Text::tr("It is the mean of metrics that differ.");
    if (quantity == "federation_complexity" && name == "Proposal A")
        return Text::tr("The prototype's stored run has 10 million clients and rounds, not Table V's 1000, and it "
                        "scores sizes in bins.");
    if (quantity == "federation_complexity" && name == "Proposal B")
        return Text::tr("The prototype's stored run has 1 local round, not Table V's 10, and its bins give this model "
                        "1 where Table II gives 0.64.");
    if ((quantity == "global_rounds" || quantity == "client_count") && large)
        return Text::tr("Table II scores 1000 as 0.6; the printed value seems to come from a larger input.");
    if (quantity == "local_rounds" && name == "UC B")
        return Text::tr("Probably a misprint: the same 90 local rounds score 0.10 in UC C.");
    if (quantity == "dataset_size" && large)
        return Text::tr("Table II scores a million samples as 0.8; no rule that we found gives the printed value.");
    if (quantity == "model_size" && large)
        return Text::tr("Table II scores 0 from 10 billion parameters on; 0.14 is the prototype's lowest bin.");
    if (quantity.starts_with("carbon_intensity") && name == "UC C")
        return Text::tr("Table II's formula gives 0.98 for 32 g/kWh, as Table VI prints for the same grid.");
    return {};
}

void addFengCells(Table& table, const char* number, const std::vector<FengRow>& rows, const Results& results,
                  std::size_t firstCase)
{
    for (std::size_t column = 0; column < rows.front().published.size(); ++column) {
        const Result& result = results.cases.at(firstCase + column);
        const std::string& name = result.scenario.name;
        const TrustScore score = trustOf(result);
        for (const FengRow& row : rows) {
            const std::optional<double> computed = score.item(row.quantity).score;
            const bool agrees = computed && std::abs(*computed - row.published[column]) <= 0.01;
            table.rows.push_back({std::string(number), name, std::string(row.quantity), row.published[column],
                                  cell(computed), agrees, agrees ? Value() : fengDifference(name, row.quantity)});
        }
    }
}

} // namespace

Table fengReproduction()
{
    const Results results = evaluate(loadStudy(QStringLiteral("example:feng-use-cases")));
    Table table{.columns = {"table", "case", "quantity", "published", "computed", "agrees", "reason"}};
    addFengCells(table, "IV", tableFour(), results, 0);
    addFengCells(table, "VI", tableSix(), results, 4);
    addOrigins(table, FigureOrigin::Typed, {"published"});
    addOrigins(table, FigureOrigin::Computed, {"computed"});
    return table;
}

} // namespace fedprint
