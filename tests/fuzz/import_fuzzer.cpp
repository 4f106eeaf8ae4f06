// Training logs, curve tables, run records, CodeCarbon files, site lists, hourly tables and the grid services' replies.
#include "simulation/import/curve_scenario.h"
#include "simulation/import/intensity_reply.h"
#include "tests/fuzz/fuzz_input.h"

#include <array>
#include <cmath>

namespace fedprint::fuzz
{
namespace
{

void checkAttached(const Curve& curve)
{
    Scenario scenario = scenarioFor(curve, {});
    attachCurve(scenario, curve, 1, "fuzz");
    promise(scenario.recorded->roundCount() == scenario.training.rounds);
    for (const Round& round : scenario.recorded->rounds) {
        for (const Work& work : round.work)
            promise(work.client < scenario.training.clients && work.samples >= 0 && std::isfinite(work.bytesUp));
    }
}

/// A correction of a role or a fact, chosen by the input's size.
Corrections correctionsFor(std::size_t size)
{
    constexpr std::array roles{"accuracy:%", "loss",     "higher",    "lower",           "round",    "client",
                               "site",       "samples",  "elapsed:h", "bytes:MB so far", "energy:J", "intensity:lb/MWh",
                               "time",       "power:kW", "link",      "ignore"};
    constexpr std::array<std::pair<const char*, const char*>, 6> facts{{{"header-row", "0"},
                                                                        {"header-row", "2"},
                                                                        {"time", "model"},
                                                                        {"rows", "separate"},
                                                                        {"overlap", "shared"},
                                                                        {"amounts", "each"}}};
    Corrections corrections;
    if (size % 7 == 1)
        corrections.addColumn('#' + std::to_string(size / 7 % 5 + 1) + '=' + roles.at(size / 35 % roles.size()));
    if (size % 13 == 1)
        corrections.facts.insert(facts.at(size / 13 % facts.size()));
    return corrections;
}

void checkImported(const Imported& imported)
{
    promise(
        !(imported.curves.empty() && imported.runs.empty() && imported.sites.empty() && imported.intensities.empty()));
    for (const Curve& curve : imported.curves) {
        promise(!curve.points.empty() && curve.facts.clientsPerRound <= curve.facts.clients);
        std::int64_t previous = -1;
        for (const CurvePoint& point : curve.points) {
            promise(point.round > previous && point.accuracy.value_or(0) >= 0 && point.accuracy.value_or(0) <= 1);
            promise(std::isfinite(point.loss.value_or(0)));
            previous = point.round;
        }
    }
    if (!imported.curves.empty())
        checkAttached(imported.curves.front());
    for (const MeasuredRun& run : imported.runs)
        promise(run.seconds >= 0 && run.kwh >= 0 && std::isfinite(run.grams) && run.pue >= 1);
    for (const ListedSite& site : imported.sites)
        promise(site.count.value_or(0) >= 0 && site.pue.value_or(1) >= 1 && site.powerW.value_or(1) > 0);
    for (const IntensitySeries& series : imported.intensities)
        promise(series.mean >= 0 && std::isfinite(series.mean) && series.byHour.size() % 24 == 0);
}

} // namespace
} // namespace fedprint::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace fedprint;
    const std::string_view bytes = fuzz::bytesOf(data, size);
    if (bytes.starts_with("{\"")) {
        const int status = size % 4 == 0 ? 401 : 200;
        fuzz::mayRefuse([&] { fuzz::promise(parseElectricityMapsReply(status, bytes, "DE").gPerKwh >= 0); });
        fuzz::mayRefuse([&] { fuzz::promise(parseUkIntensityReply(status, bytes).gPerKwh >= 0); });
    }
    ImportOptions options{.accuracyMetric = size % 11 == 0 ? "f1" : "",
                          .utcOffsetHours = size % 3 == 0 ? 5.5 : 0,
                          .corrections = fuzz::correctionsFor(size)};
    if (size % 5 == 0)
        options.kind = static_cast<ImportKind>(size / 5 % 4);
    const std::string name(size % 2 == 0 ? "run-a-tag-acc.csv" : bytes.substr(size - std::min<std::size_t>(size, 16)));
    fuzz::mayRefuse([&] { fuzz::checkImported(parseImport(bytes, name, options)); });
    return 0;
}
