#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fedprint
{

/// A group of like clients, or the server. The optional fields are the user's overrides of looked-up figures.
struct Site {
    std::string name;
    double share = 1; ///< Relative to the other groups', so counts serve as well as fractions.
    std::string hardware;
    std::string location;
    std::optional<double> pue;
    std::optional<double> powerW;
    std::optional<double> idlePowerW;
    std::optional<double> roundSeconds;
    std::optional<double> secondsPerSample;
    std::optional<double> gridGPerKwh;
    std::optional<double> efficiency;
    std::optional<double> linkMbps;
    std::optional<double> embodiedKg;
    std::optional<double> lifetimeYears;

    bool operator==(const Site&) const = default;
};

enum class NetworkModel { None, PerGb, Link };
enum class Direction { Both, Upload };

struct NetworkSpec {
    NetworkModel model = NetworkModel::PerGb;
    double kwhPerGb = 0.0065;
    Direction direction = Direction::Both;
    double routerW = 10;

    bool operator==(const NetworkSpec&) const = default;
};

enum class Boundary { Compute, Operational, Lifecycle };
enum class StopAt { Last, Best, Target, Budget };

struct AccountingSpec {
    Boundary boundary = Boundary::Operational;
    StopAt stopAt = StopAt::Last;
    double targetAccuracy = 0.85;
    double budgetG = 100;
    bool finalBroadcast = false;
    std::optional<std::int64_t> startHour;

    bool operator==(const AccountingSpec&) const = default;
};

/// Prices a learning curve for a larger deployment than the one that produced it.
struct ScaleSpec {
    std::optional<std::int64_t> clients;
    std::optional<double> parameters;
    std::optional<double> flopsPerSample;
    std::optional<double> samplesPerClient;
    double runsPerYear = 1;

    bool operator==(const ScaleSpec&) const = default;
};

/// Everything that prices a trace without changing it.
struct Deployment {
    std::vector<Site> clients{{.hardware = "Raspberry Pi 5", .location = "DE"}};
    Site server{.hardware = "NVIDIA Tesla T4", .location = "DE"};
    NetworkSpec network;
    AccountingSpec accounting;
    ScaleSpec scale;

    bool operator==(const Deployment&) const = default;
};

} // namespace fedprint
