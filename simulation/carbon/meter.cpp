#include "simulation/carbon/meter.h"
#include <utility>

namespace fedprint
{
namespace
{

/// The chance that `cohort` draws without replacement from `pool` clients take none of `members`. Beyond a few factors
/// the middle one stands for all, which is off by less than 0.001.
double chanceOfNone(double members, double pool, double cohort)
{
    constexpr double mostFactors = 16;
    if (pool <= members + cohort - 1)
        return 0;
    const double fewer = std::min(members, cohort);
    const double more = std::max(members, cohort);
    if (fewer > mostFactors)
        return std::pow(1 - more / (pool - (fewer - 1) / 2), fewer);
    double chance = 1;
    for (int drawn = 0; drawn < fewer; ++drawn)
        chance *= 1 - more / (pool - drawn);
    return chance;
}

} // namespace

double hourFactorBetween(std::span<const double> hourly, double from, double to)
{
    const double day = std::accumulate(hourly.begin(), hourly.end(), 0.0);
    if (day <= 0 || !std::isfinite(to))
        return 1;
    const auto hourOf = [](double hours) { return static_cast<std::ptrdiff_t>(std::fmod(hours, 24)); };
    const auto areaTo = [&](double hours) {
        const auto current = hourly.begin() + hourOf(hours);
        return std::floor(hours / 24) * day + std::accumulate(hourly.begin(), current, 0.0) +
               (hours - std::floor(hours)) * *current;
    };
    const bool withinHour = std::floor(from) == std::floor(to);
    const double mean = withinHour ? *(hourly.begin() + hourOf(from)) : (areaTo(to) - areaTo(from)) / (to - from);
    return mean * 24 / day;
}

Meter::Meter(const Pricing& pricing) : m_pricing(pricing), m_tallies(pricing.sites.size())
{
    for (const SiteRates& rates : pricing.sites) {
        if (rates.evaluators > 0 && rates.evaluatorSeconds > 0) {
            const double download = rates.transfersTakeTime ? pricing.evaluationBytes * rates.secondsPerByte : 0;
            m_evaluationSeconds = std::max(m_evaluationSeconds, download + rates.evaluatorSeconds * rates.timeFactor);
        }
    }
}

std::optional<std::size_t> Meter::siteOf(const Work& work) const
{
    if (m_pricing.mode == Mode::Centralised || work.client == Work::Server)
        return m_pricing.server();
    if (work.client == Work::Anyone || m_pricing.largerFleet)
        return std::nullopt;
    return m_pricing.fleet.groupOf(work.client);
}

Meter::Effort Meter::effortOf(const Round& round, const Work& work, const SiteRates& rates) const
{
    const Pricing& pricing = m_pricing;
    LocalWork done{work.samples, work.steps};
    double recordedShare = 1;
    if (pricing.largestPlanned > 0 && !siteOf(work)) {
        const auto client = static_cast<std::size_t>(work.client);
        const LocalWork& planned =
            client < pricing.plannedByClient.size() ? pricing.plannedByClient[client] : pricing.plannedMean;
        if (planned.samples > 0)
            done = {work.samples * rates.planned.samples / planned.samples,
                    work.steps * rates.planned.steps / planned.steps};
        // A recorded round lasted as long as its largest client needed.
        recordedShare = rates.planned.samples / pricing.largestPlanned;
    }
    double train = 0;
    if (rates.speed.roundSeconds)
        train = *rates.speed.roundSeconds * work.share;
    else if (rates.basis == TimeBasis::Recorded && round.seconds)
        train = work.seconds.value_or(*round.seconds * work.share) * recordedShare * pricing.samplesRatio *
                pricing.flopsRatio;
    else
        train = rates.speed.seconds(done.samples, done.steps * pricing.stepsRatio, pricing.flopsPerSample,
                                    pricing.activations) *
                pricing.samplesRatio;
    train *= rates.timeFactor / pricing.extraPasses;

    const double secondsPerByte = rates.transfersTakeTime ? rates.secondsPerByte : 0;
    double down = (work.bytesDown - pricing.frozen.sparedOf(work.bytesDown)) * pricing.bytesRatio;
    double up = work.bytesUp * pricing.bytesRatio;
    bool wasted = work.wasted;
    if (const std::optional<double>& deadline = pricing.deadlineSeconds;
        deadline && train + (down + up) * secondsPerByte > *deadline * (1 + 1e-9)) {
        double left = *deadline;
        const auto fit = [&left](double amount, double secondsEach) {
            const double done = amount * secondsEach > left ? left / secondsEach : amount;
            left = std::max(0.0, left - done * secondsEach);
            return done;
        };
        down = fit(down, secondsPerByte);
        train = fit(train, 1);
        up = left > 0 ? fit(up, secondsPerByte) : 0;
        wasted = true;
    }
    return {.trainSeconds = train,
            .transferSeconds = (down + up) * secondsPerByte,
            .bytesUp = up,
            .bytesDown = down,
            .wasted = wasted,
            .evaluationSeconds = wasted ? 0 : train * rates.evaluationRatio,
            .overheadSeconds = wasted ? 0 : rates.overheadSeconds};
}

void Meter::add(const Round& round, std::int64_t repeats)
{
    m_roundSeconds = 0;
    for (Tally& tally : m_tallies)
        tally.slowestSeconds = tally.extraSeconds = 0;
    double updates = 0;
    const auto take = [&](const Work& work, std::size_t site, double clients) {
        if (clients <= 0)
            return;
        const Effort effort = effortOf(round, work, m_pricing.sites[site]);
        Tally& tally = m_tallies[site];
        tally.slowestSeconds = std::max(tally.slowestSeconds, effort.usage(0).activeSeconds() + effort.transferSeconds);
        m_roundSeconds = std::max(m_roundSeconds, tally.slowestSeconds);
        if (effort.wasted) {
            tally.roundWasted.add(effort.usage(effort.transferSeconds), clients);
        } else {
            tally.round.add(effort.usage(0), clients);
            tally.waiting += clients;
            updates += clients;
        }
    };
    double cohort = 0;
    bool named = false;
    for (const Work& work : round.work) {
        const double clients = work.clients * m_pricing.cohortRatio;
        cohort += clients;
        if (const std::optional<std::size_t> site = siteOf(work)) {
            named = true;
            take(work, *site, clients);
        } else {
            for (std::size_t group = 0; group < m_pricing.server(); ++group)
                take(work, group, clients * m_pricing.sites[group].cohortShare);
        }
    }
    addRecordedEvaluation(round);
    if (m_pricing.mode == Mode::Federated) {
        m_updates += updates * static_cast<double>(repeats);
        if (!named)
            averageOverCohorts(std::max(1.0, std::round(cohort)));
        m_tallies.back().round.add({updates * m_pricing.aggregationSeconds, m_roundSeconds + secondsAfterRound(), 0},
                                   1);
    }
    closeRound(repeats, !round.evaluations.empty());
}

/// The clients that test the model stay until the slowest has finished.
void Meter::addRecordedEvaluation(const Round& round)
{
    m_recordedEvaluationSeconds = 0;
    if (round.evaluations.empty())
        return;
    const Round untimed{.seconds = 0}; // A round's recorded time includes an evaluation that has none of its own.
    std::vector<double> evaluators(m_tallies.size());
    const auto take = [&](const Work& work, std::size_t site, double clients) {
        const SiteRates& rates = m_pricing.sites[site];
        const Effort effort = effortOf(untimed, work, rates);
        const double share = rates.basis == TimeBasis::Recorded ? 1
                             : rates.speed.roundSeconds         ? 0
                                                                : m_pricing.forwardShare;
        const double seconds = effort.trainSeconds * share;
        m_tallies[site].roundEvaluation.add({.idleSeconds = -seconds,
                                             .evaluationSeconds = seconds,
                                             .bytesUp = effort.bytesUp,
                                             .bytesDown = effort.bytesDown},
                                            clients);
        evaluators[site] += clients;
        if (clients > 0)
            m_recordedEvaluationSeconds = std::max(m_recordedEvaluationSeconds, seconds + effort.transferSeconds);
    };
    for (const Work& work : round.evaluations) {
        const double clients = work.clients * m_pricing.cohortRatio;
        if (const std::optional<std::size_t> site = siteOf(work)) {
            take(work, *site, clients);
        } else {
            for (std::size_t group = 0; group < m_pricing.server(); ++group)
                take(work, group, clients * m_pricing.sites[group].fleetShare);
        }
    }
    for (std::size_t site = 0; site < m_tallies.size(); ++site) {
        double& idle = m_tallies[site].roundEvaluation.idleSeconds;
        idle = std::max(0.0, idle + evaluators[site] * m_recordedEvaluationSeconds);
    }
}

double Meter::secondsAfterRound() const
{
    return m_evaluationSeconds * m_pricing.evaluationsPerRound + m_recordedEvaluationSeconds;
}

/// A cohort that holds none of the slowest groups ends with the next slowest, so the round's length becomes the
/// expected maximum. A client waits only in its own rounds, which are never shorter than its own group's time.
void Meter::averageOverCohorts(double cohort)
{
    const std::vector<std::int64_t>& counts = m_pricing.fleet.counts();
    if (counts.size() == 1 || cohort >= std::accumulate(counts.begin(), counts.end(), 0.0))
        return;
    m_slowestFirst.clear();
    m_slowestFirst.reserve(counts.size());
    for (std::size_t group = 0; group < counts.size(); ++group) {
        if (m_pricing.sites[group].cohortShare > 0)
            m_slowestFirst.push_back(group);
    }
    std::ranges::sort(m_slowestFirst, {},
                      [this](std::size_t group) { return std::pair(-m_tallies[group].slowestSeconds, group); });

    double missed = 1;    // The chance that the cohort has none of the groups so far.
    double shareLeft = 1; // Of a cohort, for the faster groups.
    double ownSeconds = m_roundSeconds;
    for (std::size_t rank = 0; rank < m_slowestFirst.size(); ++rank) {
        const std::size_t group = m_slowestFirst[rank];
        m_tallies[group].extraSeconds = ownSeconds;
        if (missed <= 0 || rank + 1 == m_slowestFirst.size())
            continue;
        // Under carbon-aware selection a favoured group counts as drawn from a smaller pool.
        const auto members = static_cast<double>(counts[group]);
        const double share = m_pricing.sites[group].cohortShare;
        missed *= chanceOfNone(members, members * shareLeft / share, cohort);
        shareLeft -= share;
        const double gap = m_tallies[group].slowestSeconds - m_tallies[m_slowestFirst[rank + 1]].slowestSeconds;
        m_roundSeconds -= gap * missed;
        if (missed > 0)
            ownSeconds -= gap * missed / std::max(shareLeft, missed);
    }
    for (const std::size_t group : m_slowestFirst)
        m_tallies[group].extraSeconds -= m_roundSeconds;
}

void Meter::closeRound(std::int64_t repeats, bool evaluated)
{
    const auto times = static_cast<double>(repeats);
    const double end = m_seconds + (m_roundSeconds + secondsAfterRound()) * times;
    for (std::size_t site = 0; site < m_tallies.size(); ++site) {
        Tally& tally = m_tallies[site];
        // Where every client is the slowest, the difference is rounding error and not a wait.
        const double wait = tally.waiting * (m_roundSeconds + tally.extraSeconds) - tally.round.activeSeconds();
        if (m_pricing.mode == Mode::Federated && wait > 1e-12 * tally.round.activeSeconds())
            tally.round.idleSeconds += wait;
        tally.round.add(tally.roundWasted, 1);
        if (const std::optional<double>& start = m_pricing.startHour) {
            tally.hourFactor =
                hourFactorBetween(m_pricing.sites[site].hourly, *start + m_seconds / 3600, *start + end / 3600);
        }
        if (m_pricing.sites[site].evaluators > 0 || evaluated) {
            Usage evaluation = separateEvaluation(site);
            evaluation.add(std::exchange(tally.roundEvaluation, {}), 1);
            tally.round.add(evaluation, 1);
            tally.separate.add(evaluation, times);
            tally.separateTimed.add(evaluation, times * tally.hourFactor);
        }
        tally.total.add(tally.round, times);
        tally.timed.add(tally.round, times * tally.hourFactor);
        tally.wasted.add(tally.roundWasted, times * tally.hourFactor);
        tally.round = tally.roundWasted = {};
        tally.waiting = 0;
    }
    m_seconds = end;
}

void Meter::addFirst(const Trace& trace, std::int64_t rounds)
{
    for (const Round& round : trace.rounds) {
        if (rounds <= 0)
            break;
        add(round, std::min(rounds, round.repeats));
        rounds -= round.repeats;
    }
}

/// A site's part in the evaluation after one round. Its clients stay until the slowest has finished.
Usage Meter::separateEvaluation(std::size_t site) const
{
    const SiteRates& rates = m_pricing.sites[site];
    const double seconds = rates.evaluatorSeconds * rates.timeFactor;
    Usage usage;
    usage.add({.idleSeconds = m_evaluationSeconds - seconds,
               .evaluationSeconds = seconds,
               .bytesDown = m_pricing.evaluationBytes},
              rates.evaluators * m_pricing.evaluationsPerRound);
    return usage;
}

double Meter::gramsOf(const Round& round, const Work& work, std::size_t site) const
{
    const SiteRates& rates = m_pricing.sites[site];
    const Effort effort = effortOf(round, work, rates);
    const double roundSeconds = m_roundSeconds + m_tallies[site].extraSeconds;
    const double wait = m_pricing.mode == Mode::Federated ? roundSeconds - effort.usage(0).activeSeconds() : 0;
    const Usage usage = effort.usage(effort.wasted ? effort.transferSeconds : wait);
    Usage timed;
    timed.add(usage, m_tallies[site].hourFactor);
    const double clients = work.clients * m_pricing.cohortRatio * (siteOf(work) ? 1 : rates.cohortShare);
    return chargesFor(site, usage, timed).grams() * clients * m_pricing.runs;
}

double gramsUnder(const Pricing& pricing, const Trace& trace, std::int64_t rounds)
{
    Meter meter(pricing);
    meter.addFirst(trace, rounds);
    return meter.grams();
}

} // namespace fedprint
