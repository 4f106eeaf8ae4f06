#include "models/sites/site_scores.h"

#include "models/base/user_text.h"
#include "models/charts/chart_text.h"
#include "models/charts/score_text.h"
#include "simulation/analysis/client_results.h"
#include "simulation/base/place_names.h"
#include "simulation/carbon/ledger.h"

#include <QCoreApplication>
#include <QLocale>

#include <span>

namespace fedprint
{
namespace
{

struct SiteScores {
    Q_DECLARE_TR_FUNCTIONS(SiteScores)
};

constexpr std::int64_t mostClientsListed = 10000;

bool isListable(const Result& result)
{
    return result.trace &&
           std::max(result.scenario.training.clients, result.trace->request.spec.clients) <= mostClientsListed;
}

/// An outcome's clients: the mean over its seeds where the data names them, since a client is then the same in each.
struct OutcomeClients {
    const Result& first;
    const Result* alone = nullptr;
    std::vector<ClientResult> clients;
    int seeds = 1;

    OutcomeClients(const Results& results, const Outcome& outcome)
        : first(results.first(outcome)), alone(aloneResultFor(results, first)), clients(clientResultsOf(first, alone))
    {
        for (const std::size_t index : std::span(outcome.results).subspan(1)) {
            const Result& seed = results.cases[index];
            if (seed.trace && !seed.trace->data.clients.empty() &&
                seed.trace->data.clients == first.trace->data.clients)
                addSeed(clientResultsOf(seed, aloneResultFor(results, seed)));
        }
    }

    void addSeed(const std::vector<ClientResult>& others)
    {
        ++seeds;
        const auto add = [this](std::optional<double>& mean, std::optional<double> value) {
            mean = mean && value ? std::optional(*mean + (*value - *mean) / seeds) : std::nullopt;
        };
        for (std::size_t index = 0; index < clients.size(); ++index) {
            clients[index].grams += (others[index].grams - clients[index].grams) / seeds;
            add(clients[index].score, others[index].score);
            add(clients[index].scoreAlone, others[index].scoreAlone);
        }
    }

    QString nameOf(const ClientResult& client) const
    {
        return client.name.empty() ? SiteScores::tr("Client %1").arg(&client - clients.data()) : shownName(client.name);
    }

    QString modeName() const
    {
        const Mode mode = first.scenario.training.mode;
        return mode == Mode::Federated     ? SiteScores::tr("Federated")
               : mode == Mode::Centralised ? SiteScores::tr("Pooled")
                                           : SiteScores::tr("Alone");
    }
};

QString siteFinding(const OutcomeClients& all, const std::vector<const ClientResult*>& scored)
{
    const Metric& metric = *all.first.metric;
    std::vector<const ClientResult*> compared;
    std::ranges::copy_if(scored, std::back_inserter(compared),
                         [](const ClientResult* client) { return client->scoreAlone.has_value(); });
    if (compared.empty()) {
        const auto [worst, best] =
            std::ranges::minmax(scored, {}, [&](const ClientResult* client) { return metric.merit(client->score); });
        if (worst->score == best->score)
            return SiteScores::tr("Every site gets %1").arg(scorePhrase(metric, *best->score));
        return SiteScores::tr("From %1 at %2 to %3 at %4")
            .arg(scorePhrase(metric, *worst->score), all.nameOf(*worst), scoreValueText(metric, best->score),
                 all.nameOf(*best));
    }
    const auto gainOf = [&metric](const ClientResult* client) { return client->gain(metric).value_or(0); };
    const auto gap = [&](const ClientResult* client) {
        return formatQuantity(gapQuantity(metric), std::abs(gainOf(client)));
    };
    const auto [least, most] = std::ranges::minmax(compared, {}, gainOf);
    const auto gainers =
        std::ranges::count_if(compared, [&](const ClientResult* client) { return gainOf(client) > 0; });
    QString finding =
        gainers == 0 ? SiteScores::tr("No site gains by joining")
                     : SiteScores::tr("Sites that gain by joining: %1 of %2, %3 most, by %4")
                           .arg(formatCount(gainers), formatCount(std::ssize(compared)), all.nameOf(*most), gap(most));
    return gainOf(least) < 0 ? SiteScores::tr("%1; %2 loses %3").arg(finding, all.nameOf(*least), gap(least)) : finding;
}

QStringList siteNotes(const OutcomeClients& all, const std::vector<const ClientResult*>& scored)
{
    QStringList notes;
    const auto modelled = std::ranges::count_if(scored, &ClientResult::modelled);
    if (modelled > 0)
        notes << SiteScores::tr(
                     "Modelled for %1 of %2, which have no test samples: the accuracy on each class, weighted by "
                     "the site's mix of classes. It misses any other way in which a site's data differs.")
                     .arg(formatCount(modelled), formatCount(std::ssize(scored)));
    const ClientResult* smallest = std::ranges::min(
        scored, {}, [](const ClientResult* client) { return std::pair(client->modelled, client->testSamples); });
    if (smallest->testSamples > 0 && smallest->testSamples < 100)
        notes << SiteScores::tr("Test samples at %1: only %2, so a small difference there may be chance.")
                     .arg(all.nameOf(*smallest), formatCount(smallest->testSamples));
    if (const std::int64_t last = all.first.trace->roundCount(); last != all.first.rounds)
        notes << SiteScores::tr("The scores are those after round %1, and the CO₂e is that of %2 rounds.")
                     .arg(formatCount(last), formatCount(all.first.rounds));
    for (const std::string& caution : nameCautionsOf(*all.first.trace, all.first.scenario))
        notes << QString::fromStdString(caution);
    return notes;
}

BarPlot siteBars(const OutcomeClients& all, std::vector<const ClientResult*> scored)
{
    constexpr std::size_t mostInOrder = 50;
    const Metric& metric = *all.first.metric;
    BarPlot plot{.axis = scoreAxis(metric), .labelColumn = QStringLiteral("client"), .layout = BarLayout::Grouped};
    if (all.alone)
        plot.series.push_back({SiteScores::tr("Alone"), QStringLiteral("score_alone"), partColour(1)});
    plot.series.push_back({all.modeName(), QStringLiteral("score"), partColour(0)});
    if (scored.size() > mostInOrder)
        std::ranges::stable_sort(scored, {}, [&](const ClientResult* client) { return metric.merit(client->score); });
    const bool mixed = !std::ranges::all_of(scored, &ClientResult::modelled);
    for (const ClientResult* client : scored) {
        Bar& bar = plot.bars.emplace_back(
            Bar{.id = static_cast<int>(client - all.clients.data()), .label = all.nameOf(*client)});
        if (all.alone)
            bar.values.push_back(client->scoreAlone.value_or(std::nan("")));
        bar.values.push_back(client->score.value_or(std::nan("")));
        bar.note = client->modelled ? SiteScores::tr("Modelled")
                                    : SiteScores::tr("Test samples: %1").arg(formatCount(client->testSamples));
        if (client->modelled && mixed)
            bar.label = SiteScores::tr("%1 (modelled)").arg(bar.label);
    }
    return plot;
}

EmptyState whyNoSiteScores(const Results& results, const Result& result)
{
    if (!result.trace)
        return result.problem.empty() ? nothingRunState(results) : EmptyState{QString::fromStdString(result.problem)};
    if (!isListable(result))
        return {SiteScores::tr("Sites are listed for up to %1 clients. The Footprint view has each group's bill.")
                    .arg(formatCount(mostClientsListed))};
    if (result.status == Status::Diverged)
        return {SiteScores::tr("Training diverged, so there is no model to test at the sites.")};
    if (result.scenario.training.source != Source::Simulate)
        return {SiteScores::tr("Scores by site come from a simulation, or from a run record that holds them.")};
    return {
        SiteScores::tr("No site has test samples of its own to measure %1 on. They come with data that has a column, "
                       "a table or a folder for each site, and the split “The dataset's own clients”.")
            .arg(metricNoun(*result.metric))};
}

} // namespace

Chart siteScoresChart(const Results& results, std::optional<std::size_t> outcome)
{
    const auto fittest = std::ranges::max_element(results.outcomes, {}, [&](const Outcome& candidate) {
        const Result& result = results.first(candidate);
        return std::tuple(result.trace && !result.trace->measured.ownTests.empty(),
                          result.trace && !result.trace->measured.clientAccuracy.empty(),
                          result.scenario.training.mode == Mode::Federated);
    });
    const std::size_t shown = outcome.value_or(fittest - results.outcomes.begin());
    const Result& first = results.first(results.outcomes[shown]);
    if (!isListable(first))
        return {.plot = whyNoSiteScores(results, first)};
    const OutcomeClients all(results, results.outcomes[shown]);
    std::vector<const ClientResult*> scored;
    for (const ClientResult& client : all.clients) {
        if (client.score)
            scored.push_back(&client);
    }
    if (scored.empty())
        return {.plot = whyNoSiteScores(results, first)};

    const bool modelled = std::ranges::all_of(scored, &ClientResult::modelled);
    QStringList subtitle{(modelled ? SiteScores::tr("%1. %2 modelled from each site's mix of classes.")
                                   : SiteScores::tr("%1. %2 on each site's own test samples."))
                             .arg(outcomeLabel(results, results.outcomes[shown]), metricLabel(*first.metric))};
    if (first.metric->better == Metric::Better::Lower)
        subtitle << SiteScores::tr("Lower is better.");
    if (all.alone && all.alone->scenario.name != first.scenario.name)
        subtitle << SiteScores::tr("Compared with %1.").arg(shownName(all.alone->scenario.name));
    if (all.seeds > 1)
        subtitle << SiteScores::tr("The mean of %1 repeats.").arg(all.seeds);
    else if (results.outcomes[shown].results.size() > 1)
        subtitle << SiteScores::tr("Repeat %1.").arg(first.scenario.training.seed);
    return {.title =
                modelled ? SiteScores::tr("%1 (modelled)").arg(siteFinding(all, scored)) : siteFinding(all, scored),
            .subtitle = subtitle.join(u' '),
            .notes = siteNotes(all, scored),
            .footer = footerOf(results, {shown}),
            .plot = siteBars(all, scored)};
}

TextGrid siteGrid(const Results& results, std::size_t outcome)
{
    const Result& first = results.first(results.outcomes[outcome]);
    if (!isListable(first))
        return {};
    const OutcomeClients all(results, results.outcomes[outcome]);
    const Metric& metric = *first.metric;
    const bool scored =
        std::ranges::any_of(all.clients, [](const ClientResult& client) { return client.score.has_value(); });
    const DisplayUnit mass = unitFor(Quantity::Mass, std::ranges::max(all.clients, {}, &ClientResult::grams).grams);
    TextGrid grid{.headers = {SiteScores::tr("Site"), SiteScores::tr("Location"), SiteScores::tr("Samples")}};
    if (scored)
        grid.headers << SiteScores::tr("Tested on") << metricLabel(metric);
    if (scored && all.alone)
        grid.headers << SiteScores::tr("Alone") << SiteScores::tr("Gain");
    grid.headers << mass.heading(emissionsAxis(results).title);

    std::vector<QString> places;
    for (std::size_t group = 0; group < first.scenario.deployment.clients.size(); ++group)
        places.push_back(shownName(shownPlace(locationName(first.scenario, group))));
    for (const ClientResult& client : all.clients) {
        QStringList cells{all.nameOf(client), client.group ? places[*client.group] : QString(),
                          formatCount(std::llround(client.samples))};
        if (scored)
            cells << (client.modelled ? SiteScores::tr("modelled") : formatCount(client.testSamples))
                  << scoreValueText(metric, client.score);
        if (const std::optional<double> gain = client.gain(metric); scored && all.alone)
            cells << scoreValueText(metric, client.scoreAlone)
                  << (gain ? (*gain > 0 ? QLocale().positiveSign() : QString()) +
                                 formatQuantity(gapQuantity(metric), *gain)
                           : QString());
        grid.rows.push_back({cells << mass.number(client.grams)});
    }
    return grid;
}

bool lacksSitesAlone(const Results& results, std::size_t outcome)
{
    const Result& result = results.first(results.outcomes[outcome]);
    const TrainingSpec& spec = result.scenario.training;
    return spec.source == Source::Simulate && spec.mode != Mode::LocalOnly && !aloneResultFor(results, result);
}

} // namespace fedprint
