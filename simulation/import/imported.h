#pragma once

#include "simulation/base/file_reading.h"

#include "simulation/import/run_record.h"
#include "simulation/trace/trace.h"
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What outside files hold, as plain values. Reading one changes nothing else.
namespace fedprint
{

struct CurvePoint {
    std::int64_t round = 0; ///< As the file numbers it.
    std::optional<double> accuracy;
    std::optional<double> loss;
    Scores otherScores;

    bool operator==(const CurvePoint&) const = default;

    std::optional<double> score(const Metric& metric) const;
};

/// What a log says of its run, beside the curve.
struct RunFacts {
    std::optional<std::int64_t> clients;
    std::optional<std::int64_t> clientsPerRound;
    std::optional<std::int64_t> rounds; ///< The last that was trained, evaluated or not, as the file numbers it.
    std::optional<double> seconds;      ///< Wall time of the whole run.
    std::optional<double> parameters;
    std::optional<std::int64_t> localEpochs;
    std::optional<double> evaluators;        ///< The clients that tested the model after a round, on average.
    std::shared_ptr<const RunRecord> record; ///< Null unless the file lists clients or amounts of work.
    bool simulated = false;                  ///< One machine played every client, so `seconds` is no device's time.
    bool deployed = false;                   ///< The file shows that the clients ran on their own.
    bool countsSteps = false;                ///< The x axis may count batches.
    bool statesRoundZero = false;            ///< The format says what its round 0 is.
    std::optional<std::int64_t> divergedAt;  ///< The round from which the loss is not finite.

    bool operator==(const RunFacts&) const = default;
};

/// In order of preference.
enum class CurveKind { Accuracy, OtherScore, TrainingScore, LossOnly, WorkOnly };

struct Curve {
    std::string name;
    std::string run;
    std::string metric;
    CurveKind kind = CurveKind::Accuracy;
    std::vector<CurvePoint> points; ///< By rising round; never empty. Accuracy is a fraction.
    bool zeroIsUntrained = true;    ///< Else the run counts its rounds from 0.
    RunFacts facts;
    std::optional<Metric> lead;              ///< What every point has a value of; absent if the file lists only work.
    std::vector<Metric> ownMetrics;          ///< Those in its points that are not among knownMetrics().
    std::map<std::string, OwnTest> ownTests; ///< By client, after the last round.

    bool operator==(const Curve&) const = default;
};

/// One run that a tracker such as CodeCarbon metered.
struct MeasuredRun {
    std::string id;
    std::string project;
    std::string timestamp;
    double seconds = 0;
    double kwh = 0;   ///< PUE included.
    double grams = 0; ///< Likewise.
    double pue = 1;
    std::string country;
    std::string cpu;
    std::string gpu; ///< The first card's name, without its count.
    std::int64_t gpus = 0;
    bool defaultLocation = false; ///< CodeCarbon could not place the machine, and priced it in Quebec.
    bool durationDerived = false; ///< The file's duration contradicted its power, so `seconds` is energy ÷ power.

    bool operator==(const MeasuredRun&) const = default;
};

/// One row of a site list, as written.
struct ListedSite {
    std::size_t line = 0;
    std::string name;
    std::string location; ///< A name, a code or an IP address.
    std::string hardware;
    std::optional<double> count;
    std::optional<double> share;
    std::optional<double> pue;
    std::optional<double> powerW;
    std::optional<double> gridGPerKwh;
    std::optional<double> samples; ///< What each of its clients holds.
    std::optional<double> linkMbps;

    bool operator==(const ListedSite&) const = default;
};

struct IntensitySeries {
    std::string name;
    std::string zone; ///< The same for one grid's direct and life-cycle figures.
    double mean = 0;  ///< In g/kWh.
    double min = 0;
    double max = 0;
    std::size_t readings = 0;
    std::string first; ///< Times, as written.
    std::string last;
    std::vector<double> byHour; ///< The mean for each UTC hour of the day; empty unless every hour has a reading.

    bool operator==(const IntensitySeries&) const = default;
};

enum class ImportKind { Curves, CodeCarbon, Sites, Hourly };

struct ImportOptions {
    std::optional<ImportKind> kind; ///< Detected, if unset.
    std::string accuracyMetric;     ///< The metric or column that is accuracy, when its name does not say so.
    double utcOffsetHours = 0;      ///< For times written without a zone.
    Corrections corrections;
};

/// Only the list that goes with `kind` is filled, and it is never empty.
struct Imported {
    ImportKind kind = ImportKind::Curves;
    std::string file;
    FileReading reading;
    std::vector<Curve> curves; ///< The best first.
    std::vector<MeasuredRun> runs;
    std::vector<ListedSite> sites;
    std::vector<IntensitySeries> intensities;
    std::size_t skippedRows = 0;
    bool zonelessTimes = false; ///< ImportOptions::utcOffsetHours was used.
    std::vector<std::string> warnings;
};

/// Tells the format from the content, and reads it. `name` is the file's name, which is all that says what a
/// TensorBoard export holds. Throws MisreadError.
Imported parseImport(std::string_view bytes, const std::string& name, const ImportOptions& options = {});
Imported readImport(const std::filesystem::path& file, const ImportOptions& options = {});

} // namespace fedprint
