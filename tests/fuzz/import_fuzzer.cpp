// Training logs, curve tables, CodeCarbon files, site lists, hourly tables and the grid services' replies.
#include "simulation/import/imported.h"
#include "simulation/import/intensity_reply.h"
#include "tests/fuzz/fuzz_input.h"

#include <cmath>

namespace fedprint::fuzz
{
namespace
{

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
        return 0;
    }
    ImportOptions options{.accuracyMetric = size % 11 == 0 ? "f1" : "", .utcOffsetHours = size % 3 == 0 ? 5.5 : 0};
    if (size % 5 == 0)
        options.kind = static_cast<ImportKind>(size / 5 % 4);
    const std::string name(size % 2 == 0 ? "run-a-tag-acc.csv" : bytes.substr(size - std::min<std::size_t>(size, 16)));
    fuzz::mayRefuse([&] { fuzz::checkImported(parseImport(bytes, name, options)); });
    return 0;
}
