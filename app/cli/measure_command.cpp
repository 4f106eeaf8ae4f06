#include "app/cli/study_options.h"
#include "models/catalogue/user_catalogue.h"
#include "models/measure/computer_measurement.h"
#include "models/measure/own_emissions.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

namespace fedprint
{
namespace
{

void declareMeasure(QCommandLineParser& parser)
{
    parser.addOptions({
        {"name", Cli::tr("The name of the catalogue entry."), "NAME"},
        {"seconds", Cli::tr("How long to time each of three models; 3 by default."), "SECONDS"},
        {"dry-run", Cli::tr("Print the figures without adding them to the catalogue.")},
    });
    declareRunOptions(parser);
}

int runMeasure(const QCommandLineParser& parser)
{
    MeasureOptions options{.run = runOptionsFrom(parser)};
    options.secondsEach = numberOption(parser, "seconds").value_or(options.secondsEach);
    if (options.secondsEach <= 0 || options.secondsEach > 600)
        throw InputError(Text::tr("--seconds: must be above 0 and at most 600."));
    tell(fill(Text::tr("Measuring %1. Keep the computer otherwise idle."), processorName().toStdString()));
    const ComputerMeasurement measurement = measureComputer(options);
    HardwareFigures hardware = measurement.hardware;
    if (parser.isSet("name"))
        hardware.name = parser.value("name").toStdString();
    tell(measurementStatement(measurement).toStdString());
    if (!parser.isSet("dry-run")) {
        saveUserEntry(hardware);
        tell(fill(Text::tr("It is in your catalogue as \"%1\"."), hardware.name));
    }
    print(measurementTable(hardware));
    return ExitDone;
}

void declareEmitted(QCommandLineParser& parser)
{
    parser.addOption({"location", Cli::tr("Where this computer is. It is remembered."), "LOCATION"});
}

int runEmitted(const QCommandLineParser& parser)
{
    if (parser.isSet("location"))
        setOwnLocation(parser.value("location"));
    const OwnUse use = ownUseSoFar();
    print(Table{.columns = {"duration_s", "energy_kwh", "assumed_kwh", "location", "co2e_g"},
                .rows = {{use.seconds, use.kwh, use.assumedKwh, ownLocation().toStdString(), use.grams()}}});
    return ExitDone;
}

} // namespace

Command measureCommand()
{
    return {.name = "measure",
            .summary = Cli::tr("Time this computer's training, read its power, and add it to the catalogue."),
            .declare = declareMeasure,
            .run = runMeasure};
}

Command emittedCommand()
{
    return {.name = "emitted",
            .summary = Cli::tr("Print what your simulations have themselves emitted."),
            .declare = declareEmitted,
            .run = runEmitted};
}

} // namespace fedprint
