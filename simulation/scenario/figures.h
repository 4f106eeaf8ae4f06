#pragma once

#include "simulation/scenario/training_spec.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace fedprint
{

enum class Provenance { Entered, Measured, Published, Modelled, Assumed };

/// An input with its plausible range and where it came from.
struct Figure {
    double value = 0;
    double low = 0;
    double high = 0;
    Provenance provenance = Provenance::Entered;
    std::string source;
    int year = 0; ///< 0 when the source gives none.

    bool operator==(const Figure&) const = default;
};

enum class HardwareKind { Phone, Board, Laptop, Cpu, Gpu };

/// A published measurement of one device training one model.
struct PublishedTiming {
    std::string model;
    std::int64_t imageSize = 0;
    Figure secondsPerSample;

    bool operator==(const PublishedTiming&) const = default;
};

/// A catalogue's entry for a device. An absent figure is unknown, never zero.
struct HardwareFigures {
    std::string name;
    HardwareKind kind = HardwareKind::Cpu;
    std::optional<Figure> powerW;
    std::optional<Figure> idlePowerW;
    std::optional<Figure> gflops;              ///< Sustained while training. Its range is that of modelled time.
    std::optional<Figure> secondsPerLayerStep; ///< The overhead of one optimiser step, for each layer with weights.
    std::optional<Figure> embodiedKg;
    std::optional<Figure> lifetimeYears;
    std::optional<Figure> efficiency; ///< Benchmark mark per watt.
    std::optional<Figure> linkMbps;
    std::vector<PublishedTiming> timings;

    // The rest of the roofline. A term whose figure is absent drops out, which is how older studies keep their numbers.
    std::optional<Figure> tf32Gflops; ///< Sustained, like `gflops`.
    std::optional<Figure> fp16Gflops;
    std::optional<Figure> bf16Gflops;
    std::optional<Figure> bandwidthGbS;
    std::optional<Figure> memoryTraffic;      ///< Bytes moved in training for each byte of activations.
    std::optional<Figure> fusedMemoryTraffic; ///< The same with the fused kernels of large language models.
    std::optional<Figure> secondsPerLoadedSample;
    bool overlapsHost = false; ///< It computes while the host prepares the next work, as a GPU does.

    std::optional<Figure> lightLoadShare; ///< Of `powerW`, while it only waits for the host.
    std::optional<Figure> fullLoadShare;
    std::optional<Figure> hostW;          ///< The rest of the machine, for each device in it.
    std::optional<Figure> hostIdleShare;  ///< Of `hostW`, while the machine waits; all of it if absent.
    std::optional<Figure> cardEmbodiedKg; ///< The part of `embodiedKg` that is not the host's.
    std::optional<Figure> memoryGb;
    std::optional<Figure> roundOverheadSeconds;
    std::optional<Figure> pue; ///< Of hardware that only runs in a cooled room.

    // Rented, for each device.
    std::optional<Figure> awsUsdPerHour;
    std::optional<Figure> azureUsdPerHour;
    std::optional<Figure> gcpUsdPerHour;

    bool operator==(const HardwareFigures&) const = default;
};

/// What a cloud charges for each GB sent beyond a volume.
struct EgressTier {
    double fromGbPerMonth = 0;
    Figure usdPerGb;

    bool operator==(const EgressTier&) const = default;
};

/// A catalogue's entry for a country, state, cloud region or energy mix.
struct LocationFigures {
    std::string name;
    Figure gridGPerKwh;
    std::optional<Figure> pue;  ///< A cloud region's.
    std::vector<double> hourly; ///< Intensity by UTC hour of the day, relative to the mean; empty when unknown.
    bool directOnly = false;    ///< The intensity counts only what the place's own power stations emit.

    std::string tariffCurrency = {};
    std::optional<Figure> householdPerKwh = {};
    std::optional<Figure> businessPerKwh = {};

    std::string provider = {}; ///< Of a cloud region, where machines are rented: `aws`, `azure` or `gcp`.
    std::optional<Figure> smallServerUsdPerHour = {};
    std::optional<Figure> storageUsdPerGbMonth = {};
    std::vector<EgressTier> egress = {}; ///< By rising volume.

    bool operator==(const LocationFigures&) const = default;
};

/// What accounting needs to know of a model, as it is trained.
struct ModelFacts {
    double parameters = 0;            ///< The trained ones.
    double bytes = 0;                 ///< One copy of what is exchanged each round.
    double flopsPerSample = 0;        ///< One sample's training: forward, and backward through what is trained.
    double forwardFlopsPerSample = 0; ///< One sample's inference.
    double totalParameters = 0;       ///< Frozen ones included.
    double frozenBytes = 0;           ///< What a client downloads once.
    double layers = 0;                ///< Those with parameters, normalisations and embeddings included.
    double backwardShare = 1;         ///< How far the backward pass reaches: 0 for the last layer alone, 1 for all.
    double activations = 0;           ///< Values that convolutions and matrix products put out for one sample.
    double tokens = 0;                ///< In one sample; 0 unless it reads or writes a sequence of them.
    double statisticsBytes = 0;       ///< The part of `bytes` that is not parameters, but batch norm's statistics.

    bool operator==(const ModelFacts&) const = default;

    bool isLanguageModel() const { return tokens > 0; }
};

/// A model as the settings describe it, before any data is read.
struct PlannedModel {
    ModelFacts facts;
    std::int64_t imageSize = 0; ///< 0 unless it reads images.
    double bytesPerSample = 0;  ///< Of its own kind of sample, raw; 0 if it reads the dataset's images.
};

/// What was looked up for a scenario and its sweep, by the text of the setting. It is saved with the study, so a
/// newer catalogue changes no number unasked. A name that is missing here is unknown.
struct Figures {
    std::map<std::string, std::shared_ptr<const HardwareFigures>, std::less<>> hardware;
    std::map<std::string, std::shared_ptr<const LocationFigures>, std::less<>> locations;
    std::map<std::string, std::shared_ptr<const Figure>, std::less<>> euroRates; ///< A euro, by currency code.
    /// The keys of settings that hold an earlier release's method. Updating the figures gives them their defaults.
    std::vector<std::string> keptSettings;
    /// What model files gave when the study was saved, by plannedModelKey(). They stand in for files that are absent.
    std::map<std::string, std::shared_ptr<const PlannedModel>, std::less<>> models;
    std::string folder; ///< The study's, where a model's file is looked for first. Not saved.
    /// Catalogue names near each unknown one, for error messages. Not saved.
    std::map<std::string, std::vector<std::string>, std::less<>> suggestions;
};

} // namespace fedprint
