#pragma once

#include "simulation/strategies/strategy_list.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>

namespace fedprint
{

// Enumerators are in the order of their choices in the settings table, which also documents every field.
enum class Source { Simulate, Estimate, Import, Published };
enum class Mode { Federated, Centralised, LocalOnly };
enum class LearningTask { Auto, Classification, Regression };
enum class FolderLayout { Auto, Classes, Sites, ClassesThenSites, Table };
enum class FineTune { All, Head, Lora };
enum class Partition { Iid, HalfSkew, Dirichlet, Natural };
enum class Optimiser { Sgd, Adam };
enum class RateSchedule { Constant, Cosine };
enum class Compression { None, Fp16, Int8, TopK };
enum class Selection { Random, RoundRobin, CarbonAware };
enum class Schedule { Fixed, Adaptive };
enum class Fault { FlippedLabels, ScaledUpdate };
enum class Arithmetic { Fp32, Bf16 };
enum class Probing { Auto, Always, Never };

/// Every setting that changes what training does. A new field's default must keep the behaviour before it.
struct TrainingSpec {
    Source source = Source::Simulate;
    Mode mode = Mode::Federated;

    std::string dataset = "fashion-mnist";
    std::string labelColumn;
    LearningTask task = LearningTask::Auto;
    std::string clientColumn;
    std::string ignoreColumns;
    std::string columnRoles;
    std::optional<std::int64_t> headerRow;
    FolderLayout layout = FolderLayout::Auto;
    bool keepSites = true;
    std::optional<std::int64_t> samples;
    std::optional<std::int64_t> imageSize;

    std::string model = "lenet";
    std::string weights = "none";
    FineTune fineTune = FineTune::All;
    std::int64_t loraRank = 8;
    std::optional<std::int64_t> sequenceLength;

    Partition partition = Partition::Iid;
    double dirichletBeta = 0.5;
    std::int64_t minSamples = 0;
    std::int64_t publicSamples = 0;
    double overlap = 0;

    std::int64_t clients = 10;
    double participation = 0.5;
    std::int64_t rounds = 10;
    std::int64_t localEpochs = 1;
    std::optional<std::int64_t> localSteps;
    double roundShare = 1;
    std::int64_t evalEvery = 1;
    Selection selection = Selection::Random;
    Schedule schedule = Schedule::Fixed;
    double dropout = 0;
    std::optional<double> deadlineSeconds;

    std::int64_t batchSize = 32;
    double learningRate = 0.01;
    RateSchedule rateSchedule = RateSchedule::Constant;
    double momentum = 0.9;
    double weightDecay = 0;
    Optimiser optimiser = Optimiser::Sgd;
    Arithmetic arithmetic = Arithmetic::Fp32;
    Strategy strategy = Strategy::FedAvg;
    double proxMu = 0.01;
    double serverLearningRate = 0.01;
    double trimShare = 0.2;
    std::int64_t seed = 1;

    Compression compression = Compression::None;
    double topKShare = 0.1;
    bool compressDownload = false;

    bool differentialPrivacy = false;
    double epsilon = 8;
    double delta = 1e-5;
    double clipNorm = 1;
    bool secureAggregation = false;
    bool personalisation = false;

    double faultyShare = 0;
    Fault fault = Fault::FlippedLabels;
    double faultScale = -10;

    Probing probing = Probing::Auto;

    bool operator==(const TrainingSpec&) const = default;

    /// How many train in a round: the server alone when centralised, everyone when local-only.
    std::int64_t clientsPerRound() const
    {
        if (mode != Mode::Federated)
            return mode == Mode::Centralised ? 1 : clients;
        return std::max<std::int64_t>(1, std::llround(participation * static_cast<double>(clients)));
    }
};

} // namespace fedprint
