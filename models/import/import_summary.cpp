#include "models/import/import_summary.h"

#include "models/base/format.h"
#include "simulation/import/calibration.h"

#include "models/charts/score_text.h"
#include <QCoreApplication>
#include <QStringList>

namespace fedprint
{
namespace
{

struct ImportSummary {
    Q_DECLARE_TR_FUNCTIONS(ImportSummary)
};

QString runFactsText(const RunFacts& facts)
{
    QStringList parts;
    if (facts.clients && facts.clientsPerRound) {
        parts << ImportSummary::tr("%1 of %2 clients a round")
                     .arg(formatCount(*facts.clientsPerRound), formatCount(*facts.clients));
    } else if (facts.clients) {
        parts << ImportSummary::tr("%1 clients").arg(formatCount(*facts.clients));
    }
    if (facts.localEpochs)
        parts << ImportSummary::tr("local epochs: %1").arg(formatCount(*facts.localEpochs));
    if (facts.evaluators > 0)
        parts << ImportSummary::tr("%1 evaluating after a round").arg(formatNumber(facts.evaluators.value_or(0), 3));
    if (facts.record)
        parts << ImportSummary::tr("rows of work: %1").arg(formatCount(std::ssize(facts.record->turns)));
    if (facts.seconds && !(facts.record && facts.record->states(&RecordedTurn::seconds)))
        parts << ImportSummary::tr("%1 s in all").arg(formatNumber(*facts.seconds, 5));
    return parts.isEmpty() ? QString() : ' ' + parts.join(", ") + '.';
}

} // namespace

std::vector<Curve> leadingCurves(const Imported& imported)
{
    std::vector<Curve> curves;
    std::ranges::copy_if(imported.curves, std::back_inserter(curves),
                         [&](const Curve& curve) { return curve.kind == imported.curves.front().kind; });
    return curves;
}

Table curveTable(const std::vector<Curve>& curves)
{
    Table table{.columns = {"series", "round", "accuracy", "loss", "metric", "score"}};
    for (const Curve& curve : curves) {
        for (const CurvePoint& point : curve.points)
            table.rows.push_back({curve.name, static_cast<double>(point.round), cell(point.accuracy), cell(point.loss),
                                  curve.lead ? Value(curve.lead->id) : Value(),
                                  curve.lead ? cell(point.score(*curve.lead)) : Value()});
    }
    return table;
}

Table measuredRunTable(const std::vector<MeasuredRun>& runs)
{
    Table table{.columns = {"run", "duration_s", "energy_kwh", "co2e_g", "power_w", "pue", "country",
                            "default_location", "cpu", "gpu", "project", "timestamp", "gpus"}};
    for (const MeasuredRun& run : runs) {
        table.rows.push_back({run.id, run.seconds, run.kwh, run.grams, meanPowerW(run), run.pue, run.country,
                              run.defaultLocation, run.cpu, run.gpu, run.project, run.timestamp,
                              static_cast<double>(run.gpus)});
    }
    return table;
}

Table siteTable(const std::vector<MatchedSite>& sites)
{
    Table table{.columns = {"site", "location", "location_name", "hardware", "count", "share", "pue", "power_w",
                            "grid_g_per_kwh", "problem", "samples", "link_mbps"}};
    const bool counted = listedClients(sites).has_value();
    for (const MatchedSite& site : sites) {
        const ListedSite& listed = site.listed;
        table.rows.push_back({listed.name, site.location, site.locationName,
                              site.hardwareName.empty() ? listed.hardware : site.hardwareName,
                              counted ? Value(listed.count.value_or(1)) : Value(), cell(listed.share), cell(listed.pue),
                              cell(listed.powerW ? listed.powerW : site.cataloguePowerW), cell(listed.gridGPerKwh),
                              site.problem(), cell(listed.samples), cell(listed.linkMbps)});
    }
    return table;
}

Table intensityTable(const std::vector<IntensitySeries>& series)
{
    Table table{.columns = {"series", "hour_utc", "grid_g_per_kwh"}};
    for (const IntensitySeries& one : series) {
        for (std::size_t hour = 0; hour < one.byHour.size(); ++hour)
            table.rows.push_back({one.name, static_cast<double>(hour), one.byHour[hour]});
        if (one.byHour.empty())
            table.rows.push_back({one.name, Value(), one.mean});
    }
    return table;
}

std::string originOf(const Imported& imported)
{
    return imported.file + " (" + imported.reading.format + ')';
}

QString summaryOf(const Imported& imported)
{
    QString holds;
    switch (imported.kind) {
    case ImportKind::Curves:
        holds = ImportSummary::tr("Series: %1.").arg(imported.curves.size());
        break;
    case ImportKind::CodeCarbon: {
        const MeasuredRun total = combinedRun(imported.runs);
        holds = ImportSummary::tr("Runs: %1, which took %2 and %3 and emitted %4 CO₂e.")
                    .arg(formatCount(std::ssize(imported.runs)), formatDuration(total.seconds), formatEnergy(total.kwh),
                         formatMass(total.grams));
        break;
    }
    case ImportKind::Sites:
        holds = ImportSummary::tr("Sites: %1.").arg(formatCount(std::ssize(imported.sites)));
        break;
    case ImportKind::Hourly:
        holds = ImportSummary::tr("Series: %1.").arg(imported.intensities.size());
        break;
    }
    return QString::fromStdString(originOf(imported)) + ". " + holds;
}

QString summaryOf(const Curve& curve)
{
    if (!curve.lead)
        return ImportSummary::tr("Up to round %1; no measure of quality.").arg(formatCount(curve.points.back().round)) +
               runFactsText(curve.facts);
    const Metric& metric = *curve.lead;
    const CurvePoint& best = *std::ranges::max_element(
        curve.points, {}, [&](const CurvePoint& point) { return metric.merit(point.score(metric)); });
    return ImportSummary::tr("%1 points, from %2 to %3; best %4 %5, at %6.")
               .arg(formatCount(std::ssize(curve.points)), formatCount(curve.points.front().round),
                    formatCount(curve.points.back().round), metricNoun(metric),
                    scoreValueText(metric, best.score(metric)), formatCount(best.round)) +
           runFactsText(curve.facts);
}

QString summaryOf(const IntensitySeries& series)
{
    return ImportSummary::tr("%1 readings, from %2 to %3; mean %4 g/kWh, lowest %5, highest %6.")
        .arg(formatCount(static_cast<std::int64_t>(series.readings)), QString::fromStdString(series.first),
             QString::fromStdString(series.last), formatNumber(series.mean, 4), formatNumber(series.min, 4),
             formatNumber(series.max, 4));
}

} // namespace fedprint
