#include "simulation/trust/comparison.h"

#include "simulation/analysis/results.h"
#include "simulation/base/text.h"
#include "simulation/trace/scoring.h"

#include <functional>

namespace fedprint
{
namespace
{

using PillarShares = std::vector<double>;

constexpr double trustTie = 1e-9;

/// Two decimals, or as many more as keep a small difference from reading as none.
std::string scoreText(double score, double gap = 1)
{
    int decimals = 2;
    while (decimals < 5 && std::abs(gap) > trustTie && std::abs(gap) < std::pow(10.0, -decimals))
        ++decimals;
    const double scale = std::pow(10.0, decimals);
    const std::string digits = std::to_string(std::llround((1 + std::abs(score)) * scale));
    return (digits[0] == '1' ? "0." : "1.") + digits.substr(1);
}

std::string pointsText(double fraction)
{
    const double scale = std::abs(fraction) < 0.001 ? 1000 : 10;
    return numberText(std::round(fraction * 100 * scale) / scale);
}

/// "40% more" or "12 times as much", of a ratio above 1.
std::string excessText(double ratio)
{
    if (ratio < 2)
        return fill(Text::tr("%1% more"), pointsText(ratio - 1));
    const double step = std::pow(10.0, std::floor(std::log10(ratio)) - 1);
    return fill(Text::tr("%1 times as much"), step < 1 ? std::round(ratio * 10) / 10 : std::round(ratio / step) * step);
}

std::string listText(std::vector<std::string> names)
{
    if (names.size() < 2)
        return joined(names);
    const std::string last = std::move(names.back());
    names.pop_back();
    return fill(Text::tr("%1 and %2"), joined(names), last);
}

const TrustItem& pillarItem(const Proposal& proposal, std::size_t pillar)
{
    return proposal.compared().items[trustPillars()[pillar]];
}

PillarShares pillarSharesOf(const Proposal& proposal)
{
    PillarShares shares;
    for (const std::size_t index : trustPillars())
        shares.push_back(proposal.trust.items[index].share);
    return shares;
}

double availableShare(const Proposal& proposal, const PillarShares& shares)
{
    double available = 0;
    for (std::size_t pillar = 0; pillar < shares.size(); ++pillar)
        available += pillarItem(proposal, pillar).counts ? shares[pillar] : 0;
    return available;
}

std::optional<double> overallUnder(const Proposal& proposal, const PillarShares& shares)
{
    double sum = 0;
    for (std::size_t pillar = 0; pillar < shares.size(); ++pillar)
        sum += shares[pillar] * pillarItem(proposal, pillar).score.value_or(0);
    const double available = availableShare(proposal, shares);
    return available > 0 ? std::optional(sum / available) : std::nullopt;
}

std::optional<std::size_t> higherOf(std::optional<double> first, std::optional<double> second)
{
    if (!first || !second || std::abs(*first - *second) <= trustTie)
        return std::nullopt;
    return *first > *second ? 0 : 1;
}

/// Follows the weights along a path from 0 to 1, and finds where the loser first overtakes the winner. The path may
/// bend, so it is searched, not solved.
std::optional<double> overtakenAt(const Proposal& winner, const Proposal& loser,
                                  const std::function<PillarShares(double)>& path)
{
    const auto overtaken = [&](double along) {
        const PillarShares shares = path(along);
        return higherOf(overallUnder(winner, shares), overallUnder(loser, shares)) == 1U;
    };
    constexpr int steps = 100;
    for (int step = 1; step <= steps; ++step) {
        double after = static_cast<double>(step) / steps;
        if (!overtaken(after))
            continue;
        double before = after - 1.0 / steps;
        for (int halving = 0; halving < 40; ++halving) {
            const double middle = (before + after) / 2;
            (overtaken(middle) ? after : before) = middle;
        }
        return after;
    }
    return std::nullopt;
}

std::optional<double> tippingShareOf(const Proposal& winner, const Proposal& loser, std::size_t pillar)
{
    const PillarShares start = pillarSharesOf(winner);
    if (start[pillar] >= 1)
        return std::nullopt;
    for (const double end : {0.0, 1.0}) {
        const auto path = [&](double along) {
            const double share = std::lerp(start[pillar], end, along);
            PillarShares shares = start;
            for (double& other : shares)
                other *= (1 - share) / (1 - start[pillar]);
            shares[pillar] = share;
            return shares;
        };
        if (const auto along = overtakenAt(winner, loser, path))
            return path(*along)[pillar];
    }
    return std::nullopt;
}

/// Weight goes furthest when it is taken first from the pillars that favour the winner most, and all given to one.
std::optional<WeightShift> smallestFlip(const Proposal& winner, const Proposal& loser)
{
    const PillarShares start = pillarSharesOf(winner);
    const auto favour = [&](std::size_t pillar) {
        return pillarItem(winner, pillar).score.value_or(0) - pillarItem(loser, pillar).score.value_or(0);
    };
    std::vector<std::size_t> donors(start.size());
    std::iota(donors.begin(), donors.end(), 0);
    std::ranges::sort(donors, std::greater(), favour);

    std::optional<WeightShift> smallest;
    for (std::size_t to = 0; to < start.size(); ++to) {
        const auto path = [&](double along) {
            PillarShares shares = start;
            double left = along * (1 - start[to]);
            for (const std::size_t donor : donors) {
                const double taken = donor == to ? 0 : std::min(left, shares[donor]);
                shares[donor] -= taken;
                shares[to] += taken;
                left -= taken;
            }
            return shares;
        };
        const auto along = overtakenAt(winner, loser, path);
        if (along && (!smallest || *along * (1 - start[to]) < smallest->moved))
            smallest = WeightShift{.moved = *along * (1 - start[to]), .to = to, .shares = path(*along)};
    }
    return smallest;
}

std::optional<double> leadOf(const Proposal& first, const Proposal& second, std::size_t pillar)
{
    const TrustItem& ones = pillarItem(first, pillar);
    const TrustItem& others = pillarItem(second, pillar);
    const double counted = availableShare(first, pillarSharesOf(first));
    if (!ones.score || !others.score || counted <= 0)
        return std::nullopt;
    return ones.share / counted * (*ones.score - *others.score);
}

std::string winnerFinding(const TrustComparison& comparison)
{
    const auto& [first, second] = comparison.proposals;
    const std::optional<double> ones = first.compared().overall;
    const std::optional<double> others = second.compared().overall;
    if (!ones || !others)
        return Text::tr("They share no metric to be compared on.");
    const bool narrowed = first.shared || second.shared;
    if (!comparison.winner)
        return fill(narrowed ? Text::tr("%1 and %2 tie at %3 on what they share.") : Text::tr("%1 and %2 tie at %3."),
                    first.name, second.name, scoreText(*ones));
    const double sign = *comparison.winner == 0 ? 1 : -1;
    const auto decisive = std::ranges::max_element(
        comparison.pillars, {}, [sign](const PillarVerdict& pillar) { return sign * pillar.lead.value_or(0); });
    const double gap = *ones - *others;
    return fill(narrowed ? Text::tr("%1 wins, %2 to %3 on what they share. %4 counts most.")
                         : Text::tr("%1 wins, %2 to %3. %4 counts most."),
                comparison.proposals[*comparison.winner].name, scoreText(std::max(*ones, *others), gap),
                scoreText(std::min(*ones, *others), gap),
                pillarItem(first, static_cast<std::size_t>(decisive - comparison.pillars.begin())).node->label);
}

std::string sixPillarFinding(const TrustComparison& comparison, double first, double second)
{
    const auto winner = comparison.winnerWithoutSustainability;
    if (!winner)
        return fill(Text::tr("Without sustainability they tie at %1."), scoreText(first));
    return fill(winner == comparison.winner ? Text::tr("Without sustainability %1 still wins, %2 to %3.")
                                            : Text::tr("Without sustainability %1 wins instead, %2 to %3."),
                comparison.proposals[*winner].name, scoreText(std::max(first, second), first - second),
                scoreText(std::min(first, second), first - second));
}

std::string flipFinding(const std::optional<WeightShift>& flip, const Proposal& winner, const Proposal& loser)
{
    if (!flip)
        return fill(Text::tr("No weighting of the pillars makes %1 win."), loser.name);
    std::vector<std::string> donors;
    for (std::size_t pillar = 0; pillar < flip->shares.size(); ++pillar) {
        if (flip->shares[pillar] < pillarItem(winner, pillar).share)
            donors.push_back(pillarItem(winner, pillar).node->label);
    }
    return fill(Text::tr("%1 wins once %2% of all weight moves from %3 to %4."), loser.name, pointsText(flip->moved),
                listText(donors), pillarItem(winner, flip->to).node->label);
}

std::optional<std::string> carbonWarning(const std::vector<Proposal>& proposals)
{
    std::optional<std::string> warning;
    double worst = 1 + trustTie;
    for (const Proposal& higher : proposals) {
        for (const Proposal& lower : proposals) {
            if (!higher.rank || !lower.rank || *higher.rank >= *lower.rank || !higher.grams || !lower.grams ||
                *higher.grams <= *lower.grams * worst)
                continue;
            if (*lower.grams <= 0)
                return fill(Text::tr("%1 scores higher than %2, but emits more CO₂e."), higher.name, lower.name);
            worst = *higher.grams / *lower.grams;
            warning = fill(Text::tr("%1 scores higher than %2, but emits %3 CO₂e."), higher.name, lower.name,
                           excessText(worst));
        }
    }
    return warning;
}

std::string carbonChange(double from, double to)
{
    if (std::abs(to - from) <= 0.0005 * from)
        return Text::tr("the same");
    if (to < from)
        return fill(Text::tr("%1% less"), pointsText(1 - to / from));
    return from > 0 ? excessText(to / from) : Text::tr("more");
}

} // namespace

TrustComparison compareTrust(Proposal first, Proposal second)
{
    std::vector<Proposal> both{std::move(first), std::move(second)};
    rankByTrust(both);
    TrustComparison comparison{.proposals = {both[0], both[1]},
                               .pillars = std::vector<PillarVerdict>(trustPillars().size())};
    if (!both[0].rank || !both[1].rank) {
        comparison.findings = likenessWarnings(both);
        return comparison;
    }
    comparison.warnings = rankingWarnings(both);
    comparison.winner = higherOf(both[0].compared().overall, both[1].compared().overall);
    for (std::size_t pillar = 0; pillar < trustPillars().size(); ++pillar)
        comparison.pillars[pillar].lead = leadOf(both[0], both[1], pillar);
    comparison.findings.push_back(winnerFinding(comparison));

    const std::optional<double> firstOfSix = withoutSustainability(both[0]);
    const std::optional<double> secondOfSix = withoutSustainability(both[1]);
    comparison.winnerWithoutSustainability = higherOf(firstOfSix, secondOfSix);
    if (firstOfSix && secondOfSix)
        comparison.findings.push_back(sixPillarFinding(comparison, *firstOfSix, *secondOfSix));
    if (!comparison.winner)
        return comparison;

    const Proposal& winner = both[*comparison.winner];
    const Proposal& loser = both[1 - *comparison.winner];
    for (std::size_t pillar = 0; pillar < comparison.pillars.size(); ++pillar)
        comparison.pillars[pillar].tippingShare = tippingShareOf(winner, loser, pillar);
    comparison.flip = smallestFlip(winner, loser);
    comparison.findings.push_back(flipFinding(comparison.flip, winner, loser));
    return comparison;
}

TrustComparison compareTrust(const Results& results, std::size_t first, std::size_t second)
{
    return compareTrust(results, proposalOf(results, first), proposalOf(results, second));
}

TrustComparison compareTrust(const Results& results, const Proposal& first, const Proposal& second)
{
    TrustComparison comparison = compareTrust(first, second);
    if (!comparable(results.first(results.outcomes[first.outcome]).scenario,
                    results.first(results.outcomes[second.outcome]).scenario))
        comparison.warnings.push_back(Text::tr("Their datasets or accounting boundaries differ, so their quality and "
                                               "CO₂e do not compare like with like."));
    return comparison;
}

std::vector<std::string> rankingWarnings(const std::vector<Proposal>& proposals)
{
    std::vector<std::string> warnings;
    if (const auto warning = carbonWarning(proposals))
        warnings.push_back(*warning);
    std::ranges::move(likenessWarnings(proposals), std::back_inserter(warnings));
    return warnings;
}

std::vector<std::string> likenessWarnings(const std::vector<Proposal>& proposals)
{
    std::vector<std::string> warnings;
    constexpr std::size_t mostNamed = 3;
    std::size_t unnamed = 0;
    for (const Proposal& proposal : proposals) {
        const std::string why = whyUnranked(proposal);
        if (why.empty() || std::ranges::count(warnings, why) > 0)
            continue;
        if (warnings.size() < mostNamed)
            warnings.push_back(why);
        else
            ++unnamed;
    }
    if (unnamed > 0)
        warnings.push_back(fill(Text::tr("Others without a rank: %1."), unnamed));
    if (std::ranges::any_of(proposals, [](const Proposal& proposal) { return proposal.shared.has_value(); }))
        warnings.push_back(
            Text::tr("The scores rest on different metrics, so ranks count only what the options share."));
    return warnings;
}

std::vector<std::string> tradeOffFindings(const Proposal& from, const Proposal& to)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<std::pair<double, std::size_t>> moves;
    for (std::size_t pillar = 0; pillar < trustPillars().size(); ++pillar) {
        const auto before = pillarItem(from, pillar).score;
        const auto after = pillarItem(to, pillar).score;
        if (before && after && std::abs(*after - *before) >= 0.01)
            moves.emplace_back(*after - *before, pillar);
    }
    std::ranges::stable_sort(moves, std::greater(), [](const auto& move) { return std::abs(move.first); });
    moves.resize(std::min(moves.size(), mostNamed));
    std::vector<std::string> changes;
    changes.reserve(moves.size());
    for (const auto& [move, pillar] : moves)
        changes.push_back(pillarItem(from, pillar).node->label + (move > 0 ? " +" : " −") + scoreText(move));
    std::vector<std::string> findings{fill(Text::tr("From %1 to %2: %3."), from.name, to.name,
                                           changes.empty() ? Text::tr("no pillar moves") : joined(changes))};
    if (!from.grams || !to.grams)
        return findings;
    const std::string carbon = carbonChange(*from.grams, *to.grams);
    if (from.score && to.score && from.metric.id == to.metric.id) {
        findings.push_back(fill(Text::tr("%1 goes from %2 to %3, for %4 CO₂e."), to.metric.label,
                                plainScore(to.metric, *from.score), plainScore(to.metric, *to.score), carbon));
    } else {
        findings.push_back(fill(Text::tr("That takes %1 CO₂e."), carbon));
    }
    return findings;
}

} // namespace fedprint
