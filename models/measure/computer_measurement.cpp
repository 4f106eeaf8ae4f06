#include "models/measure/computer_measurement.h"

#include "models/base/files.h"
#include "models/base/format.h"
#include "models/catalogue/catalogue.h"
#include "models/measure/energy_counter.h"
#include "simulation/base/error.h"
#include "simulation/base/random.h"
#include "simulation/base/text.h"
#include "simulation/carbon/device_time.h"
#include "simulation/scenario/figures_json.h"
#include "simulation/trace/memory.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QDate>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QThread>

#include <ctime>

namespace fedprint
{
namespace
{

struct MeasureText {
    Q_DECLARE_TR_FUNCTIONS(MeasureText)
};

constexpr qint32 trialImageSide = 28;
constexpr qint32 trialClasses = 10;

/// Noise in the shape of Fashion-MNIST: the time does not depend on what the images show.
void writeTrialImages(const QTemporaryDir& folder, const QString& part, qint32 count)
{
    QByteArray images;
    QByteArray labels;
    QDataStream(&images, QIODevice::WriteOnly) << qint32{2051} << count << trialImageSide << trialImageSide;
    QDataStream(&labels, QIODevice::WriteOnly) << qint32{2049} << count;
    Rng rng = streamFor(count, Purpose::Subset);
    for (qint32 sample = 0; sample < count; ++sample) {
        labels += static_cast<char>(sample % trialClasses);
        for (qint32 pixel = 0; pixel < trialImageSide * trialImageSide; ++pixel)
            images += static_cast<char>(rng());
    }
    writeFile(folder.filePath(part + "-images-idx3-ubyte"), images);
    writeFile(folder.filePath(part + "-labels-idx1-ubyte"), labels);
}

struct TimedTraining {
    TrainingSpec spec;
    ModelFacts model;
    double samples = 0;
    double seconds = 0;
    double coreSeconds = 0;
    std::optional<double> joules;

    double secondsPerSample() const { return seconds / samples; }
};

std::optional<double> joulesOfDevice(EnergyCounter& counter, Device device)
{
    if (device == Device::Cpu)
        return counter.processorJoules();
    const std::optional<double> gpu = counter.gpuJoules();
    return gpu ? std::optional(*gpu + counter.processorJoules().value_or(0)) : gpu;
}

TimedTraining timedTrial(const TrainingSpec& spec, const MeasureOptions& options, const std::stop_token& stop,
                         const std::function<void(double)>& progress)
{
    std::stop_source enough;
    const std::stop_callback forward(stop, [&enough] { enough.request_stop(); });
    TimedTraining trial{.spec = spec};
    QElapsedTimer clock;
    std::clock_t processorStart = 0;
    std::optional<EnergyCounter> counter;
    const auto afterRound = [&](const Trace& trace) {
        if (!counter) {
            counter.emplace(options.run.device == Device::Cuda);
            clock.start();
            processorStart = std::clock();
        } else if (!enough.stop_requested()) {
            for (const Work& work : trace.rounds.back().work)
                trial.samples += work.samples;
            trial.model = trace.model;
            trial.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
            trial.coreSeconds = static_cast<double>(std::clock() - processorStart) / CLOCKS_PER_SEC;
            trial.joules = joulesOfDevice(*counter, options.run.device);
            progress(std::min(1.0, trial.seconds / options.secondsEach));
            if (trial.seconds >= options.secondsEach)
                enough.request_stop();
        }
        return true;
    };
    try {
        const RunOptions uncached{.device = options.run.device, .workers = options.run.workers};
        trainer().train({.spec = spec}, uncached, enough.get_token(), {.round = afterRound});
    } catch (const Cancelled&) {
        if (stop.stop_requested())
            throw;
    }
    if (trial.samples <= 0)
        throw std::runtime_error(Text::tr("The trial run ended before it could be timed."));
    return trial;
}

std::optional<double> restingWatts(Device device)
{
    constexpr int restMilliseconds = 500;
    EnergyCounter counter(device == Device::Cuda);
    QElapsedTimer clock;
    clock.start();
    QThread::msleep(restMilliseconds);
    const std::optional<double> joules = joulesOfDevice(counter, device);
    return joules ? std::optional(*joules * 1e9 / static_cast<double>(clock.nsecsElapsed())) : joules;
}

/// Within `factor` either way.
Figure figureOfToday(double value, double factor, Provenance provenance, const QString& source)
{
    return {value, value / factor, value * factor, provenance, source.toStdString(), QDate::currentDate().year()};
}

/// Fits the FLOP/s and the overhead per step to the timings of the smallest and the largest model.
void fitSpeed(const TimedTraining& small, const TimedTraining& large, HardwareFigures& hardware)
{
    const ResolvedSite unit{.gflops = {1}, .secondsPerLayerStep = {1}};
    const auto layerSteps = [&](const TimedTraining& trial) {
        return modelledSpeed({}, unit, trial.model).secondsPerStep / static_cast<double>(trial.spec.batchSize);
    };
    const double share = large.secondsPerSample() / large.model.flopsPerSample;
    double overhead = (small.secondsPerSample() - share * small.model.flopsPerSample) /
                      (layerSteps(small) - layerSteps(large) * small.model.flopsPerSample / large.model.flopsPerSample);
    overhead = std::clamp(overhead, 1e-9, std::max(1e-9, 0.9 * large.secondsPerSample() / layerSteps(large)));
    const double computing = large.secondsPerSample() - overhead * layerSteps(large);
    const QString source = MeasureText::tr("Fitted to this computer's timings, for other models");
    hardware.gflops = figureOfToday(large.model.flopsPerSample / computing / 1e9, 3, Provenance::Modelled, source);
    hardware.secondsPerLayerStep = figureOfToday(overhead, 1, Provenance::Modelled, source);
}

/// What a timing cannot tell. The catalogue's roofline and host are left out, since the measurement replaces them.
HardwareFigures figuresNotMeasured(const HardwareFigures& listed)
{
    return {.kind = listed.kind,
            .idlePowerW = listed.idlePowerW,
            .embodiedKg = listed.embodiedKg,
            .lifetimeYears = listed.lifetimeYears,
            .efficiency = listed.efficiency,
            .linkMbps = listed.linkMbps,
            .memoryGb = listed.memoryGb};
}

Figure powerOfTrials(const std::vector<TimedTraining>& trials, Device device, const std::string& name)
{
    double joules = 0;
    double seconds = 0;
    for (const TimedTraining& trial : trials) {
        joules += trial.joules.value_or(0);
        seconds += trial.joules ? trial.seconds : 0;
    }
    if (seconds > 0) {
        // The sensors miss the power supply, the board and the screen, so the truth lies above.
        Figure power = figureOfToday(joules / seconds, 1, Provenance::Measured,
                                     device == Device::Cpu ? MeasureText::tr("RAPL, while training")
                                                           : MeasureText::tr("NVML and any RAPL, while training"));
        power.high *= 1.5;
        return power;
    }
    if (device == Device::Cpu) {
        const AssumedPower assumed = assumedProcessorPower();
        return figureOfToday(assumed.watts, 2, Provenance::Assumed, assumed.basis);
    }
    const auto listed = findHardware(name);
    if (!listed || !listed->powerW)
        throw InputError(fill(Text::tr("The power of \"%1\" cannot be read, and is not in the catalogue."), name));
    return figureOfToday(listed->powerW->value, 2, Provenance::Assumed, MeasureText::tr("the catalogue's power"));
}

} // namespace

ComputerMeasurement measureComputer(const MeasureOptions& options, const std::stop_token& stop,
                                    const std::function<void(double)>& progress)
{
    const Device device = options.run.device;
    if (const std::string problem = trainer().deviceProblem(device); !problem.empty())
        throw InputError(problem);
    const std::optional<double> resting = restingWatts(device);

    constexpr qint32 samplesPerClient = 1024;
    const int clients = workerCount(options.run.workers);
    const QTemporaryDir folder;
    writeTrialImages(folder, "train", clients * samplesPerClient);
    writeTrialImages(folder, "t10k", trialClasses);
    constexpr std::array models{"mlp", "lenet", "cnn"};
    std::vector<TimedTraining> trials;
    for (const char* model : models) {
        constexpr std::int64_t untilStopped = 1'000'000;
        const TrainingSpec spec{.dataset = folder.path().toStdString(),
                                .model = model,
                                .clients = clients,
                                .participation = 1,
                                .rounds = untilStopped,
                                .evalEvery = untilStopped,
                                .learningRate = 1e-4};
        const auto done = static_cast<double>(trials.size());
        trials.push_back(timedTrial(spec, options, stop, [&](double fraction) {
            if (progress)
                progress((done + fraction) / models.size());
        }));
    }

    const QString chip = device == Device::Cpu ? processorName() : EnergyCounter(true).gpuName();
    const auto listed = findHardware(chip.toStdString());
    HardwareFigures hardware = listed ? figuresNotMeasured(*listed) : HardwareFigures();
    hardware.name = MeasureText::tr("This computer (%1)").arg(chip.isEmpty() ? "GPU" : chip).toStdString();
    hardware.kind = device == Device::Cuda ? HardwareKind::Gpu : hardware.kind;
    const Figure power = powerOfTrials(trials, device, chip.toStdString());
    hardware.powerW = power;
    if (resting && power.provenance == Provenance::Measured) {
        hardware.idlePowerW = figureOfToday(std::min(*resting, power.value), 1, Provenance::Measured,
                                            MeasureText::tr("The same sensors, at rest"));
    }
    const QString source = MeasureText::tr("Fedprint's trainer on this computer, %1 workers, batch 32").arg(clients);
    for (const TimedTraining& trial : trials) {
        hardware.timings.push_back({trial.spec.model, trialImageSide,
                                    figureOfToday(trial.secondsPerSample(), 1.2, Provenance::Measured, source)});
    }
    fitSpeed(trials[1], trials[2], hardware);
    const TimedTraining& largest = trials.back();
    return {hardware, device == Device::Cpu && largest.coreSeconds < 0.6 * largest.seconds * clients};
}

Table measurementTable(const HardwareFigures& hardware)
{
    Table table{.columns = {"figure", "value", "provenance", "source"}};
    const auto add = [&table](const std::string& name, const std::optional<Figure>& figure) {
        if (figure)
            table.rows.push_back({name, figure->value, std::string(provenanceId(figure->provenance)), figure->source});
    };
    add("power_w", hardware.powerW);
    add("idle_power_w", hardware.idlePowerW);
    for (const PublishedTiming& timing : hardware.timings)
        add(timing.model + "_seconds_per_sample", timing.secondsPerSample);
    add("gflops", hardware.gflops);
    add("seconds_per_layer_step", hardware.secondsPerLayerStep);
    return table;
}

QString measurementStatement(const ComputerMeasurement& measurement)
{
    const Figure power = measurement.hardware.powerW.value_or(Figure());
    const QString pattern = power.provenance == Provenance::Measured
                                ? MeasureText::tr("It drew %1 W (%2).")
                                : MeasureText::tr("No power sensor is readable, so its power of %1 W is assumed: %2.");
    QString statement = pattern.arg(formatNumber(power.value), QString::fromStdString(power.source));
    if (measurement.disturbed)
        statement +=
            ' ' + MeasureText::tr("Other programs seem to have slowed the timings. Close them and measure again.");
    return statement;
}

} // namespace fedprint
