#include "simulation/base/text.h"
#include "simulation/import/python_literal.h"
#include "simulation/import/readers.h"
#include "simulation/import/series.h"

#include <array>
#include <set>
#include <tuple>

namespace fedprint::importing
{
namespace
{

/// The server's own evaluation, then the clients' by their samples, then their plain mean.
constexpr std::array<std::string_view, 3> scopeResults{"Results_raw", "Results_weighted_avg", "Results_avg"};

using ScopeValues = std::map<std::tuple<int, std::size_t, std::string>, std::map<std::int64_t, double>>;

void addScopeRound(const PythonValue& entry, int run, std::int64_t round, ScopeValues& values)
{
    for (std::size_t form = 0; form < scopeResults.size(); ++form) {
        const PythonValue* results = entry.find(scopeResults[form]);
        for (std::size_t item = 0; results != nullptr && item < results->keys.size(); ++item) {
            const std::string& metric = results->keys[item].text;
            const bool summed = metric.ends_with("_loss") && !metric.ends_with("_avg_loss");
            if (const std::optional<double> value = results->items[item].measurement(); value && !summed)
                values[{run, form, metric}][round] = *value;
        }
    }
}

} // namespace

bool isFederatedScopeLog(std::string_view text)
{
    return text.find("'Role': 'Server #") != std::string_view::npos ||
           text.find("'Role': 'Client #") != std::string_view::npos;
}

void readFederatedScopeLog(std::string_view text, const ImportOptions& options, Imported& into)
{
    into.reading.format = Text::tr("FederatedScope log");
    ScopeValues values;
    std::set<std::string> clients;
    int run = 1;
    std::int64_t previous = -1;
    for (const std::string& line : split(text, '\n')) {
        std::string_view rest = std::string_view(line).substr(std::min(line.find('{'), line.size()));
        const PythonValue entry = takePythonValue(rest);
        const PythonValue* role = entry.find("Role");
        const PythonValue* round = entry.find("Round");
        if (role == nullptr || round == nullptr)
            continue;
        if (role->text.starts_with("Client"))
            clients.insert(role->text);
        // The `Final` entry repeats the best results, and has no number.
        const std::optional<std::int64_t> number = roundNumber(round->number);
        if (!number || !role->text.starts_with("Server"))
            continue;
        run += *number < previous ? 1 : 0; // The file is appended to.
        previous = *number;
        addScopeRound(entry, run, *number, values);
    }

    RunFacts facts;
    if (!clients.empty())
        facts.clients = std::ssize(clients);
    std::vector<Series> series;
    for (auto& [key, points] : values) {
        const auto& [number, form, metric] = key;
        series.push_back({.run = run > 1 ? "run " + std::to_string(number) : "",
                          .origin = std::string(scopeResults[form].substr(std::string_view("Results_").size())),
                          .metric = metric,
                          .kind = metricKind(metric),
                          .training = namesTraining(metric),
                          .values = std::move(points),
                          .facts = facts});
    }
    settleMetrics(series, options, into);
    assembleCurves(std::move(series), options, into);
}

} // namespace fedprint::importing
