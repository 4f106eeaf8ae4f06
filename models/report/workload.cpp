#include "models/report/workload.h"

#include "models/base/user_text.h"
#include "models/charts/chart_text.h"
#include "models/trust/trust_text.h"
#include "simulation/base/place_names.h"
#include "simulation/carbon/data_terms.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/trust_taxonomy.h"
#include "simulation/trace/traffic.h"
#include "simulation/trace/typed_model.h"

#include <QCoreApplication>

#include <cmath>

namespace fedprint
{
namespace
{

struct WorkloadText {
    Q_DECLARE_TR_FUNCTIONS(WorkloadText)
};

QString settingValueText(const Scenario& scenario, const std::string& key)
{
    return sweptValueText({key, valueOf(scenario, key)});
}

QString markedIfDefault(const QString& text, bool isDefault)
{
    return isDefault ? WorkloadText::tr("%1 (default)").arg(text) : text;
}

QString parametersText(double count)
{
    if (count >= 1e9)
        return WorkloadText::tr("%1 billion parameters").arg(formatNumber(count / 1e9));
    if (count >= 1e6)
        return WorkloadText::tr("%1 million parameters").arg(formatNumber(count / 1e6));
    return WorkloadText::tr("%1 parameters").arg(formatNumber(count));
}

/// Typed figures that are not the chosen model's describe another model, which must not go by its name.
QString modelNameText(const Scenario& scenario)
{
    return contradictionOf(scenario).empty() ? settingValueText(scenario, "training.model")
                                             : WorkloadText::tr("A model given by its figures");
}

QString modelDescription(const Result& result)
{
    const ModelFacts& model = result.trace->model;
    QStringList parts{modelNameText(result.scenario)};
    if (const double all = std::max(model.totalParameters, model.parameters); all > 0)
        parts << parametersText(all);
    if (model.parameters < model.totalParameters)
        parts << WorkloadText::tr("%1 of them trained").arg(formatPercent(model.parameters / model.totalParameters));
    if (result.scenario.training.fineTune == FineTune::Lora)
        parts.last() = WorkloadText::tr("%1 with LoRA").arg(parts.last());
    if (const std::optional<double>& scaled = result.scenario.deployment.scale.parameters)
        parts << WorkloadText::tr("priced as if it had %1").arg(parametersText(*scaled));
    return parts.join(QStringLiteral(", "));
}

QString dataDescription(const Result& result)
{
    const QString dataset = settingValueText(result.scenario, "training.dataset");
    const QString samples = formatCount(std::llround(result.trace->data.trainSamples));
    const ModelFacts& model = result.trace->model;
    QString text = model.isLanguageModel()
                       ? WorkloadText::tr("%1 samples of %2 tokens").arg(samples, formatNumber(model.tokens, 6))
                       : WorkloadText::tr("%1 samples").arg(samples);
    if (usesItsDataset(result))
        text = result.trace->data.trainSamples > 0 ? QStringLiteral("%1, %2").arg(dataset, text) : dataset;
    if (const std::optional<double>& scaled = result.scenario.deployment.scale.samplesPerClient)
        text = WorkloadText::tr("%1, priced for %2 a client").arg(text, formatNumber(*scaled, 9));
    return text;
}

QString machinesText(const Scenario& scenario)
{
    const std::size_t groups = scenario.deployment.clients.size();
    const bool centralised = scenario.training.mode == Mode::Centralised;
    QStringList hardware;
    QStringList places;
    for (std::size_t site = centralised ? groups : 0; site < groups + centralised; ++site) {
        hardware << QString::fromStdString(hardwareName(scenario, site));
        places << QString::fromStdString(shownPlace(locationName(scenario, site)));
    }
    hardware.removeDuplicates();
    places.removeDuplicates();
    return WorkloadText::tr("%1 in %2").arg(namesText(hardware, 2), namesText(places, 5));
}

QString arrangementText(const Scenario& scenario)
{
    const QString mode = settingValueText(scenario, "training.mode");
    if (scenario.training.mode == Mode::Centralised)
        return mode;
    return WorkloadText::tr("%1, %2 clients")
        .arg(mode, formatCount(scenario.deployment.scale.clients.value_or(scenario.training.clients)));
}

QString sitesText(const Result& result)
{
    constexpr qsizetype mostNamed = 12;
    const Scenario& scenario = result.scenario;
    const std::vector<std::int64_t> counts = fleetOf(result.trace.get(), scenario).counts();
    QStringList groups;
    for (std::size_t site = 0; site < counts.size() && groups.size() < mostNamed; ++site) {
        const QString place = shownName(shownPlace(locationName(scenario, site)));
        const std::optional<std::int64_t>& samples = siteAt(scenario, site).samples;
        groups << (samples && !scenario.deployment.scale.samplesPerClient
                       ? WorkloadText::tr("%1 × %2 samples in %3")
                             .arg(formatCount(counts[site]), formatCount(*samples), place)
                       : WorkloadText::tr("%1 in %2").arg(formatCount(counts[site]), place));
    }
    if (std::ssize(counts) > mostNamed)
        groups << QStringLiteral("…");
    return groups.join(QStringLiteral("; "));
}

QString roundsText(const Result& result)
{
    const Scenario& scenario = result.scenario;
    const TrainingSpec& spec = scenario.training;
    const bool toTarget = scenario.deployment.accounting.stopAt == StopAt::Target;
    const std::int64_t rounds = toTarget ? result.trace->roundCount() : result.rounds;
    const auto withEnd = [toTarget](const QString& text) {
        return toTarget ? WorkloadText::tr("Until the target is reached, at most %1").arg(text) : text;
    };
    if (spec.mode == Mode::LocalOnly)
        return withEnd(formatCount(rounds));
    if (spec.mode == Mode::Federated) {
        const double cohort = pricingOf(*result.trace, scenario).cohortOf(spec);
        return withEnd(WorkloadText::tr("%1, with %2 clients in each")
                           .arg(formatCount(rounds), formatCount(std::llround(cohort))));
    }
    const double passes = static_cast<double>(rounds) * spec.roundShare;
    const double extra = extraPassesOf(scenario).value;
    return withEnd(extra == 1 ? WorkloadText::tr("%1 passes over the data").arg(formatNumber(passes))
                              : WorkloadText::tr("%1 passes over the data: %2, divided by a guess of %3")
                                    .arg(formatNumber(passes / extra), formatNumber(passes), formatNumber(extra)));
}

QString sentText(const Result& result)
{
    const Pricing pricing = pricingOf(*result.trace, result.scenario);
    if (pricing.mode == Mode::LocalOnly)
        return WorkloadText::tr("Nothing");
    if (pricing.mode == Mode::Centralised)
        return WorkloadText::tr("%1 of raw data").arg(formatBytes(pricing.rawBytes * pricing.pooledShare()));
    const ModelFacts& model = result.trace->model;
    const QString updates =
        WorkloadText::tr("Updates of %1")
            .arg(formatBytes(roundTraffic(result.trace->request.spec, model).up * pricing.bytesRatio));
    if (model.frozenBytes <= 0)
        return updates;
    return (pricing.network.keepsFrozen ? WorkloadText::tr("%1, and %2 of frozen weights to each client once a year")
                                        : WorkloadText::tr("%1, and %2 of frozen weights to each client for every run"))
        .arg(updates, formatBytes(model.frozenBytes * pricing.bytesRatio));
}

QString frequencyText(const Scenario& scenario)
{
    const ScaleSpec& scale = scenario.deployment.scale;
    const QString runs = formatNumber(scale.runsPerYear, 6);
    return scale.tuningRuns > 0 ? WorkloadText::tr("%1, and %2 for tuning").arg(runs, formatNumber(scale.tuningRuns, 6))
                                : markedIfDefault(runs, scale.runsPerYear == ScaleSpec().runsPerYear);
}

QString countedText(Boundary boundary)
{
    const QString text =
        boundary == Boundary::Compute ? WorkloadText::tr("Electricity, but not for waiting or the coordinating server")
        : boundary == Boundary::Operational ? WorkloadText::tr("Electricity in use, with waiting and the server")
                                            : WorkloadText::tr("Electricity in use, and making the hardware");
    return markedIfDefault(text, boundary == AccountingSpec().boundary);
}

QString trustWeightsText(const Scenario& scenario)
{
    const TrustConfig& config = scenario.trust;
    QStringList changes;
    for (const TrustNode& node : trustNodes()) {
        const QString label = QString::fromStdString(node.label);
        if (const double usual = presetWeight(node, config.preset); weightOf(node, config) != usual)
            changes << WorkloadText::tr("%1 %2 (usually %3)")
                           .arg(label, formatNumber(weightOf(node, config)), formatNumber(usual));
        if (const TrustBounds bounds = boundsOf(node, config);
            bounds.lower != node.bounds.lower || bounds.upper != node.bounds.upper)
            changes << WorkloadText::tr("%1 scored from %2 to %3")
                           .arg(label, formatNumber(bounds.lower), formatNumber(bounds.upper));
    }
    const QString preset = weightsLabel(TrustConfig{.preset = config.preset});
    return isCustom(config) ? WorkloadText::tr("Custom, from %1: %2").arg(preset, changes.join(QStringLiteral("; ")))
                            : markedIfDefault(preset, config.preset == TrustConfig().preset);
}

} // namespace

std::vector<WorkloadItem> workloadOf(const Result& result)
{
    const Scenario& scenario = result.scenario;
    const double newData = scenario.deployment.network.newDataShare;
    return {{WorkloadText::tr("Model"), modelDescription(result)},
            {WorkloadText::tr("Data"), dataDescription(result)},
            {WorkloadText::tr("Clients"), sitesText(result)},
            {WorkloadText::tr("Training"), arrangementText(scenario)},
            {WorkloadText::tr("Trained on"), machinesText(scenario)},
            {WorkloadText::tr("Rounds a run"), roundsText(result)},
            {WorkloadText::tr("What is sent"), sentText(result)},
            {WorkloadText::tr("Runs a year"), frequencyText(scenario)},
            {WorkloadText::tr("New data each run"),
             markedIfDefault(formatPercent(newData), newData == Deployment().network.newDataShare)},
            {WorkloadText::tr("What is counted"), countedText(scenario.deployment.accounting.boundary)},
            {WorkloadText::tr("Trust weights"), trustWeightsText(scenario)}};
}

QString setUpText(const Result& result)
{
    const Scenario& scenario = result.scenario;
    QStringList parts{arrangementText(scenario), modelNameText(scenario)};
    if (usesItsDataset(result))
        parts << settingValueText(scenario, "training.dataset");
    if (scenario.training.mode != Mode::Centralised && scenario.training.source != Source::Estimate)
        parts << settingValueText(scenario, "training.partition");
    return parts.join(QStringLiteral(", ")) + QStringLiteral(". ") + machinesText(scenario) + u'.';
}

} // namespace fedprint
