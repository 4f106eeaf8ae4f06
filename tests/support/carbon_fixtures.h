#pragma once

#include "simulation/analysis/results.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"

#include <QTest>

#include <random>

namespace fedprint
{

/// Applies space-separated `KEY=VALUE` texts.
inline Scenario withSettings(Scenario scenario, std::string_view assignments)
{
    for (const std::string& assignment : split(assignments, ' ')) {
        const std::string key = assignment.substr(0, assignment.find('='));
        if (!key.empty())
            setValue(scenario, key, parseValue(key, assignment.substr(key.size() + 1)));
    }
    return scenario;
}

/// One client for one round, every figure entered: 10 W for an hour at 500 g/kWh, with no network.
inline Scenario plainEstimate(std::string_view assignments = {})
{
    const Scenario plain =
        withSettings({}, "training.source=estimate training.clients=1 training.participation=1 training.rounds=1 "
                         "accounting.boundary=compute network.model=none clients.power_w=10 clients.round_seconds=3600 "
                         "clients.grid_g_per_kwh=500 clients.idle_power_w=2 clients.link_mbps=8 server.power_w=100 "
                         "server.idle_power_w=20 server.round_seconds=3600 server.grid_g_per_kwh=200 server.pue=1.5");
    return withSettings(plain, assignments);
}

inline Footprint footprintOfEstimate(const Scenario& scenario)
{
    return account(estimateTrace(scenario), scenario, scenario.training.rounds);
}

inline bool nearlyEqual(double one, double other, double share = 1e-9)
{
    return std::abs(one - other) <= share * std::max(std::abs(one), std::abs(other));
}

#define QCOMPARE_NEARLY(actual, expected)                                                                              \
    QVERIFY2(nearlyEqual(actual, expected), (numberText(actual) + " is not " + numberText(expected)).c_str())

/// A fleet and a trace with everything that pricing knows of, drawn from the seed.
inline std::pair<Scenario, Trace> randomPricingCase(unsigned seed)
{
    std::mt19937 rng(seed);
    const auto real = [&rng](double low, double high) { return std::uniform_real_distribution(low, high)(rng); };
    const auto whole = [&rng](int low, int high) { return std::uniform_int_distribution(low, high)(rng); };
    const auto site = [&] {
        Site drawn{.share = real(0.1, 3),
                   .hardware = "Own",
                   .location = "Own",
                   .pue = real(1, 2),
                   .powerW = real(1, 300),
                   .gridGPerKwh = real(0, 900),
                   .linkMbps = real(1, 100),
                   .embodiedKg = real(10, 900)};
        if (whole(0, 1) == 0)
            drawn.idlePowerW = real(0, 30);
        if (whole(0, 3) == 0)
            drawn.roundSeconds = real(1, 5000);
        if (seed % 2 == 0)
            drawn.roundOverheadSeconds = real(0, 60);
        for (int hour = 0, hours = 24 * whole(0, 1); hour < hours; ++hour)
            drawn.hourlyGPerKwh.push_back(real(0, 900));
        return drawn;
    };

    Scenario scenario;
    scenario.training = {.source = Source::Estimate,
                         .mode = static_cast<Mode>(std::max(0, whole(-2, 2))),
                         .clients = whole(1, 40),
                         .participation = real(0.1, 1),
                         .rounds = whole(1, 30),
                         .selection = static_cast<Selection>(whole(0, 2)),
                         .dropout = whole(0, 1) * real(0, 0.5),
                         .seed = seed};
    if (whole(0, 2) == 0)
        scenario.training.deadlineSeconds = real(0.1, 20);
    Deployment& deployment = scenario.deployment;
    deployment.clients.resize(static_cast<std::size_t>(whole(1, 5)));
    std::ranges::generate(deployment.clients, site);
    deployment.server = site();
    deployment.network = {.model = static_cast<NetworkModel>(whole(0, 2)),
                          .direction = static_cast<Direction>(whole(0, 1))};
    deployment.accounting = {.boundary = static_cast<Boundary>(whole(0, 2)), .finalBroadcast = whole(0, 1) == 0};
    deployment.accounting.clientEvaluation = static_cast<ClientEvaluation>(seed / 2 % 4);
    if (whole(0, 1) == 0)
        deployment.accounting.startHour = whole(0, 23);
    if (whole(0, 3) == 0)
        deployment.scale = {.clients = whole(1, 100000), .parameters = real(1e4, 1e8), .runsPerYear = real(1, 60)};

    Trace trace = estimateTrace(scenario);
    if (whole(0, 2) > 0 && scenario.training.mode != Mode::Centralised) {
        scenario.training.source = trace.request.spec.source = Source::Simulate;
        const Work typical = trace.rounds.front().work.front();
        trace.rounds.assign(static_cast<std::size_t>(scenario.training.rounds), {});
        for (Round& round : trace.rounds) {
            for (std::int64_t slot = 0; slot < scenario.training.clientsPerRound(); ++slot) {
                round.work.push_back({.client = whole(0, static_cast<int>(scenario.training.clients) - 1),
                                      .samples = real(0, 9000),
                                      .steps = real(0, 300),
                                      .bytesDown = typical.bytesDown,
                                      .bytesUp = typical.bytesUp,
                                      .wasted = whole(0, 5) == 0});
            }
        }
    }
    return {scenario, trace};
}

} // namespace fedprint
