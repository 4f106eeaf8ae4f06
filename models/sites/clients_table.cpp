#include "models/sites/clients_table.h"

#include "models/tables/case_table.h"
#include "simulation/analysis/client_results.h"
#include "simulation/carbon/ledger.h"

namespace fedprint
{

Table clientsTable(const Results& results)
{
    std::size_t classes = 0;
    for (const Result& result : results.cases)
        if (result.trace && !result.trace->data.classCounts.empty())
            classes = std::max(classes, result.trace->data.classNames.size());
    std::vector<std::string> columns{"client", "samples", "co2e_g"};
    for (std::size_t label = 0; label < classes; ++label)
        columns.push_back("class_" + std::to_string(label));
    const std::size_t counted = columns.size();
    columns.insert(columns.end(),
                   {"name", "site", "test_samples", "score", "metric", "score_alone", "gain", "modelled_accuracy"});

    CaseTable table(results, columns);
    for (const Result& result : results.cases) {
        if (!result.trace)
            continue;
        requireRowsFit(std::max(result.trace->request.spec.clients, result.scenario.training.clients));
        std::vector<std::string> sites;
        for (std::size_t group = 0; group < result.scenario.deployment.clients.size(); ++group)
            sites.push_back(siteName(result.scenario, group));
        const auto& classCounts = result.trace->data.classCounts;
        const std::vector<ClientResult> clients = clientResultsOf(result, aloneResultFor(results, result));
        for (std::size_t index = 0; index < clients.size(); ++index) {
            const ClientResult& client = clients[index];
            std::vector<Value> cells{static_cast<double>(index), client.samples, client.grams};
            if (index < classCounts.size())
                for (const std::int64_t count : classCounts[index])
                    cells.emplace_back(static_cast<double>(count));
            cells.resize(counted);
            const auto measured = [&client](std::optional<double> value) {
                return client.modelled ? Value() : cell(value);
            };
            cells.insert(cells.end(),
                         {client.name, client.group ? Value(sites[*client.group]) : Value(),
                          static_cast<double>(client.testSamples), measured(client.score), result.metric->id,
                          measured(client.scoreAlone), measured(client.gain(*result.metric)),
                          client.modelled ? cell(client.score) : Value()});
            table.add(result, std::move(cells));
        }
    }
    return table.take();
}

} // namespace fedprint
