#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fedprint
{

enum class Precision { Auto, Fp32, Tf32, Fp16, Bf16 };
enum class Link { Fixed, Mobile, DataCentre };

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

    Link link = Link::Fixed;

    // In the scenario's currency.
    std::optional<double> pricePerKwh;
    std::optional<double> pricePerHour; ///< Of a rented machine, its electricity included.
    std::optional<double> pricePerGbOut;
    std::optional<double> pricePerGbMonth;
    std::string priceSource;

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
    std::optional<double> kwhPerGb; ///< For every link, in place of the average for its kind.
    Direction direction = Direction::Both;
    double routerW = 10;
    std::optional<double> rangeFactor; ///< The term may be this many times smaller or larger.
    std::optional<double> sampleKb;    ///< One raw sample, if not as the dataset stores it.
    std::optional<double> rawDataGb;   ///< What centralised training uploads, if not the samples that it reads.
    double newDataShare = 0;
    bool keepsFrozen = true; ///< A client keeps a model's frozen weights from run to run.
    bool uploadTakesTime = true;
    double storageMonths = 12;
    double storageWPerTb = 1.95;

    bool operator==(const NetworkSpec&) const = default;
};

enum class Boundary { Compute, Operational, Lifecycle };
enum class StopAt { Last, Best, Target, Budget };
enum class ClientEvaluation { Auto, None, InTraining, Separate };
enum class SelectionWeighs { All, Training };

enum class Currency { Eur, Usd, Gbp, Chf, Sek, Nok, Dkk, Pln, Cad, Aud, Jpy, Cny, Krw, Inr, Brl };
inline constexpr std::array<std::string_view, 15> currencyCodes{"EUR", "USD", "GBP", "CHF", "SEK", "NOK", "DKK", "PLN",
                                                                "CAD", "AUD", "JPY", "CNY", "KRW", "INR", "BRL"};

constexpr std::string_view currencyCode(Currency currency)
{
    return currencyCodes.at(static_cast<std::size_t>(currency));
}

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
    bool broadcastWhenPooled = true;
    bool smallCoordinator = true;
    SelectionWeighs selectionWeighs = SelectionWeighs::All;
    Currency currency = Currency::Eur;
    std::optional<double> perEur; ///< What a euro is worth in that currency.
    std::optional<double> perUsd;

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
    double tuningRuns = 0;
    std::optional<std::int64_t> batchSize; ///< Of pooled training.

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
