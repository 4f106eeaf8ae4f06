#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fedprint
{

enum class Precision { Auto, Fp32, Tf32, Fp16, Bf16 };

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
    std::vector<double> hourlyGPerKwh; ///< Empty, or one intensity for each UTC hour of the day.

    Precision precision = Precision::Auto;
    std::int64_t accelerators = 1;
    bool dataLoading = true;
    std::optional<double> hostW;
    std::optional<double> memoryGb;
    std::optional<double> roundOverheadSeconds;
    std::optional<std::int64_t> samples; ///< What each of its clients holds.

    // Plus or minus, in per cent. Each replaces the range of its input, whether looked up or entered.
    std::optional<double> powerRangePct;
    std::optional<double> timeRangePct;
    std::optional<double> gridRangePct;
    std::optional<double> pueRangePct;

    // Where the overrides came from, for the ledger.
    std::string deviceSource;
    std::string gridSource;
    bool measured = false; ///< The power and time overrides are measurements.

    bool operator==(const Site&) const = default;
};

enum class NetworkModel { None, PerGb, Link };
enum class Direction { Both, Upload };

struct NetworkSpec {
    NetworkModel model = NetworkModel::PerGb;
    double kwhPerGb = 0.0065;
    Direction direction = Direction::Both;
    double routerW = 10;
    double rangeFactor = 3;          ///< The term may be this many times smaller or larger.
    std::optional<double> rawDataGb; ///< What centralised training uploads, if not the dataset as it is stored.

    bool operator==(const NetworkSpec&) const = default;
};

enum class Boundary { Compute, Operational, Lifecycle };
enum class StopAt { Last, Best, Target, Budget };
enum class ClientEvaluation { Auto, None, InTraining, Separate };

struct AccountingSpec {
    Boundary boundary = Boundary::Operational;
    StopAt stopAt = StopAt::Last;
    std::string metric = "auto";
    double targetAccuracy = 0.85;
    std::optional<double> targetScore;
    double budgetG = 100;
    bool finalBroadcast = false;
    std::optional<std::int64_t> startHour;
    std::string sciUnit; ///< The functional unit of the SCI figure; a training run if empty.
    double sciUnitsPerRun = 1;
    ClientEvaluation clientEvaluation = ClientEvaluation::Auto;
    double evaluationShare = 1; ///< Of the fleet, in a separate evaluation.
    double heldOutRatio = 0.25; ///< A client's test samples for each of its training samples.

    bool operator==(const AccountingSpec&) const = default;

    double target() const { return targetScore.value_or(targetAccuracy); }
};

/// Prices a learning curve for a larger deployment than the one that produced it.
struct ScaleSpec {
    std::optional<std::int64_t> clients;
    std::optional<std::int64_t> clientsPerRound;
    std::optional<double> parameters;
    std::optional<double> flopsPerSample;
    std::optional<double> samplesPerClient;
    double runsPerYear = 1;

    bool operator==(const ScaleSpec&) const = default;
};

/// Everything that prices a trace without changing it.
struct Deployment {
    std::vector<Site> clients{{.hardware = "Intel Core i7-8650U", .location = "DE"}};
    Site server{.hardware = "NVIDIA Tesla T4", .location = "DE"};
    NetworkSpec network;
    AccountingSpec accounting;
    ScaleSpec scale;

    bool operator==(const Deployment&) const = default;
};

} // namespace fedprint
