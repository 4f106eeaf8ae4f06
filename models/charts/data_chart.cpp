#include "models/charts/data_chart.h"

#include "models/base/user_text.h"
#include "simulation/analysis/client_results.h"
#include "simulation/base/text.h"
#include "simulation/carbon/group_sizes.h"
#include "simulation/data/partition.h"
#include "simulation/scenario/settings.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct DataChart {
    Q_DECLARE_TR_FUNCTIONS(DataChart)
};

constexpr std::int64_t mostPreviewedClients = 100000;
constexpr std::size_t mostCountsShown = 20000000;
constexpr std::size_t mostInClientOrder = 50;

using ClassCounts = std::vector<std::vector<std::int64_t>>;

std::int64_t samplesOf(const std::vector<std::int64_t>& counts)
{
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

/// The fewest classes that make up nine tenths of a client's samples.
std::int64_t mainClassesOf(std::vector<std::int64_t> counts)
{
    std::ranges::sort(counts, std::greater<>());
    const std::int64_t total = samplesOf(counts);
    std::size_t classes = 0;
    for (std::int64_t sum = 0; 10 * sum < 9 * total; ++classes)
        sum += counts[classes];
    return static_cast<std::int64_t>(classes);
}

std::int64_t medianOf(std::vector<std::int64_t> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

BarPlot classBars(const DataFacts& data, const std::vector<ClientResult>& clients, bool pooled)
{
    const std::vector<std::string>& names = data.classNames;
    const ClassCounts& counts = data.classCounts;
    BarPlot plot{.axis = {DataChart::tr("Training samples"), QStringLiteral("samples"), Quantity::Count},
                 .labelColumn = QStringLiteral("client")};
    for (std::size_t index = 0; index < counts.front().size(); ++index)
        plot.series.push_back({index < names.size() ? shownName(names[index]) : QString::number(index),
                               QStringLiteral("class_%1").arg(index), partColour(static_cast<int>(index))});
    std::vector<std::pair<std::int64_t, int>> order;
    for (int client = 0; client < std::ssize(counts); ++client)
        order.emplace_back(counts.size() > mostInClientOrder ? -samplesOf(counts[client]) : 0, client);
    std::ranges::sort(order);
    const QString label = DataChart::tr("Client %1");
    const auto nameOf = [&](int client) {
        return client < std::ssize(clients) && !clients[client].name.empty() ? shownName(clients[client].name)
                                                                             : label.arg(client);
    };
    for (const auto& [size, client] : order)
        plot.bars.push_back({.id = client,
                             .label = pooled ? DataChart::tr("Server") : nameOf(client),
                             .values = {counts[client].begin(), counts[client].end()}});
    return plot;
}

Chart classChart(const Trace& trace, const Scenario& scenario, bool pooled)
{
    const ClassCounts& counts = trace.data.classCounts;
    std::vector<std::int64_t> sizes;
    std::vector<std::int64_t> mainClasses;
    for (const auto& client : counts)
        if (const std::int64_t size = samplesOf(client); size > 0) {
            sizes.push_back(size);
            mainClasses.push_back(mainClassesOf(client));
        }
    if (sizes.empty())
        return {.plot = EmptyState{DataChart::tr("No client holds any samples.")}};
    Chart chart{
        .plot = classBars(trace.data, pooled ? std::vector<ClientResult>() : clientNamesOf(&trace, scenario), pooled)};
    const auto [fewest, most] = std::ranges::minmax(sizes);
    if (pooled) {
        chart.title = DataChart::tr("Centralised training pools all %1 samples").arg(formatCount(most));
    } else {
        chart.title = DataChart::tr("A typical client has 90% of its samples in %1 of %2 classes")
                          .arg(formatCount(medianOf(mainClasses)), formatCount(std::ssize(counts.front())));
        chart.subtitle = fewest == most
                             ? DataChart::tr("Clients: %1. Samples each: %2.")
                                   .arg(formatCount(std::ssize(counts)), formatCount(most))
                             : DataChart::tr("Clients: %1. Samples each: %2 to %3.")
                                   .arg(formatCount(std::ssize(counts)), formatCount(fewest), formatCount(most));
        if (counts.size() > mostInClientOrder)
            chart.subtitle += u' ' + DataChart::tr("The largest come first.");
    }
    if (sizes.size() < counts.size())
        chart.notes << DataChart::tr("Clients with no samples: %1 of %2. They carry no weight in the average.")
                           .arg(formatCount(std::ssize(counts) - std::ssize(sizes)), formatCount(std::ssize(counts)));
    for (const std::string& note : trace.notes)
        chart.notes << QString::fromStdString(note);
    return chart;
}

Chart previewChart(const Scenario& scenario, const std::string& folder, const std::stop_token& stop)
{
    const bool pooled = scenario.training.mode == Mode::Centralised;
    TrainingRequest request{.spec = effectiveTraining(scenario)};
    addSizes(scenario, request);
    TrainingSpec& spec = request.spec;
    if (pooled)
        spec.clients = 1;
    if (spec.clients > mostPreviewedClients)
        return {
            .plot = EmptyState{
                DataChart::tr("The class mix is shown for up to %1 clients.").arg(formatCount(mostPreviewedClients))}};
    std::shared_ptr<const DatasetLabels> labels;
    try {
        labels = loadLabels(withFilesLocated(spec, folder), stop);
    } catch (const std::exception& error) {
        return {.plot = EmptyState{QString::fromUtf8(error.what()), DataChart::tr("Datasets…")}};
    }
    if (labels->classNames.size() * static_cast<std::size_t>(spec.clients) > mostCountsShown)
        return {.plot = EmptyState{DataChart::tr("There are too many clients and classes to show.")}};
    const ClientSplit split = splitAmongClients(*labels, spec, request.sizes);
    Trace outline{.request = request, .notes = labels->notes()};
    outline.data.classNames = labels->classNames;
    outline.data.classCounts = split.classCounts;
    outline.data.clients = split.named;
    outline.notes.insert(outline.notes.end(), split.notes.begin(), split.notes.end());
    Chart chart = classChart(outline, scenario, pooled);
    chart.footer = DataChart::tr("Simulated split · %1 · repeat %2 · Fedprint %3")
                       .arg(sweptValueText({"training.dataset", spec.dataset}), QString::number(spec.seed),
                            QString::fromUtf8(version()));
    return chart;
}

} // namespace

Chart dataChart(const Results& results, std::size_t outcome, const std::stop_token& stop)
{
    const Result& result = results.first(results.outcomes[outcome]);
    const TrainingSpec& spec = result.scenario.training;
    Chart chart;
    try {
        if (result.trace && !result.trace->data.classCounts.empty()) {
            chart = classChart(*result.trace, result.scenario,
                               spec.mode == Mode::Centralised && result.trace->data.classCounts.size() == 1);
            chart.footer = footerOf(results, {outcome});
        } else if (spec.source == Source::Import || spec.source == Source::Published) {
            return {.plot = EmptyState{
                        DataChart::tr("Imported and published runs do not record which client held which classes.")}};
        } else {
            chart = previewChart(result.scenario, results.folder, stop);
        }
    } catch (const std::exception& error) {
        return {.plot = EmptyState{QString::fromUtf8(error.what())}};
    }
    QString name = outcomeLabel(results, results.outcomes[outcome]);
    if (results.outcomes[outcome].results.size() > 1)
        name = DataChart::tr("%1, repeat %2").arg(name, QString::number(spec.seed));
    if (!chart.isEmpty())
        chart.subtitle = (name + QStringLiteral(". ") + chart.subtitle).trimmed();
    return chart;
}

} // namespace fedprint
