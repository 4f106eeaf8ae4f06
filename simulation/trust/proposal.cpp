#include "simulation/trust/proposal.h"

#include "simulation/analysis/fair_comparison.h"
#include "simulation/base/text.h"
#include "simulation/base/user_text.h"
#include "simulation/trust/inputs.h"

#include <array>

namespace fedprint
{
namespace
{

/// Our judgement: a model must close more than this part of the gap between guessing and a perfect score.
constexpr double leastGainOverGuessing = 0.02;

bool onlyGuesses(const Trace& trace, const Metric& metric, const std::optional<Spread>& score)
{
    const std::optional<double> guess = guessedScore(trace, metric);
    if (!score || !guess)
        return false;
    const double perfect = metric.better == Metric::Better::Higher ? 1 : 0;
    return metric.merit(score->mean - *guess) <= leastGainOverGuessing * std::abs(perfect - *guess);
}

Unranked standingOf(const Results& results, const Outcome& outcome)
{
    const auto& trace = results.first(outcome).trace;
    if (!trace)
        return Unranked::NoResult;
    if (guessedScore(*trace, *outcome.metric) ? onlyGuesses(*trace, *outcome.metric, outcome.score)
                                              : onlyGuesses(*trace, knownMetrics().front(), outcome.accuracy))
        return Unranked::Guesses;
    return shortfallOf(results, outcome) == Shortfall::None ? Unranked::No : Unranked::NoModel;
}

/// Takes from each what not all of them have of one metric.
void shareMetric(const std::vector<Proposal*>& ranked, std::size_t metric)
{
    const TrustItem* missing = nullptr;
    double leastDeclared = 1;
    for (const Proposal* proposal : ranked) {
        const TrustItem& item = proposal->trust.items[metric];
        leastDeclared = std::min(leastDeclared, item.evidence.declared);
        if (!item.score && (!missing || item.gap > missing->gap))
            missing = &item;
    }
    for (Proposal* proposal : ranked) {
        const TrustItem& own = proposal->trust.items[metric];
        const double surplus = own.evidence.declared - leastDeclared;
        if (missing ? !own.score && couldBeKnown(own.gap) == couldBeKnown(missing->gap) : surplus < 1e-12)
            continue;
        if (!proposal->shared)
            proposal->shared = proposal->trust;
        TrustItem& item = proposal->shared->items[metric];
        if (missing) {
            item = {.node = own.node, .reason = missing->reason, .gap = missing->gap};
        } else {
            item.score = std::max(0.0, own.score.value_or(0) - surplus);
            item.evidence.declared = leastDeclared;
        }
    }
}

} // namespace

Proposal proposalOf(const Results& results, std::size_t outcome)
{
    const Outcome& point = results.outcomes.at(outcome);
    const auto mean = [](const std::optional<Spread>& spread) {
        return spread ? std::optional(spread->mean) : std::nullopt;
    };
    return {.outcome = outcome,
            .name = isolated(labelOf(results, point)),
            .trust = trustOf(results, point),
            .config = results.first(point).scenario.trust,
            .grams = mean(point.grams),
            .accuracy = mean(point.accuracy),
            .metric = *point.metric,
            .score = mean(point.score),
            .unranked = standingOf(results, point)};
}

void rankByTrust(std::vector<Proposal>& proposals)
{
    std::vector<Proposal*> ranked;
    for (Proposal& proposal : proposals) {
        proposal.rank.reset();
        proposal.shared.reset();
        if (proposal.unranked == Unranked::UnlikeWeights)
            proposal.unranked = Unranked::No;
        if (proposal.unranked == Unranked::No)
            ranked.push_back(&proposal);
    }
    if (ranked.empty())
        return;
    const TrustConfig& config = ranked.front()->config;
    if (!std::ranges::all_of(ranked, [&config](const Proposal* other) { return weighAlike(config, other->config); })) {
        for (Proposal* proposal : ranked)
            proposal->unranked = Unranked::UnlikeWeights;
        return;
    }
    for (const TrustNode& node : trustNodes()) {
        if (node.level == TrustLevel::Metric && carriesWeight(node, config))
            shareMetric(ranked, node.index);
    }
    for (Proposal* proposal : ranked) {
        if (proposal->shared)
            aggregate(*proposal->shared, proposal->config);
    }
    const auto asShown = [](const Proposal* one) { return std::round(one->compared().overall.value_or(0) * 100); };
    std::ranges::stable_sort(ranked, std::greater(), asShown);
    for (std::size_t place = 0; place < ranked.size(); ++place) {
        const bool level = place > 0 && asShown(ranked[place]) == asShown(ranked[place - 1]);
        ranked[place]->rank = level ? ranked[place - 1]->rank : static_cast<int>(place) + 1;
    }
}

std::string whyUnranked(const Proposal& proposal)
{
    switch (proposal.unranked) {
    case Unranked::NoResult:
        return fill(Text::tr("%1 gets no rank: it has no result yet."), proposal.name);
    case Unranked::Guesses:
        return fill(Text::tr("%1 gets no rank: its model is no better than guessing."), proposal.name);
    case Unranked::NoModel:
        return fill(Text::tr("%1 gets no rank: its training ends without a model."), proposal.name);
    case Unranked::UnlikeWeights:
        return Text::tr("No option gets a rank: their scores use different weights or bounds.");
    case Unranked::No:
        break;
    }
    return {};
}

std::string_view unrankedId(Unranked why)
{
    constexpr std::array ids{"", "no_result", "guesses", "no_model", "different_weights"};
    return ids.at(static_cast<std::size_t>(why));
}

std::optional<double> withoutSustainability(const Proposal& proposal)
{
    TrustScore six = proposal.compared();
    TrustConfig config = proposal.config;
    config.weights["sustainability"] = 0;
    aggregate(six, config);
    return six.overall;
}

} // namespace fedprint
