#include "models/charts/chart_text.h"

#include "models/base/user_text.h"
#include "models/charts/period_text.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/known_datasets.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <set>

namespace fedprint
{
namespace
{

struct ChartText {
    Q_DECLARE_TR_FUNCTIONS(ChartText)
};

QString sourceName(Source source)
{
    switch (source) {
    case Source::Estimate:
        return ChartText::tr("Estimate without training");
    case Source::Import:
        return ChartText::tr("Imported run");
    case Source::Published:
        return ChartText::tr("Published data");
    case Source::Simulate:
        break;
    }
    return ChartText::tr("Simulated estimate");
}

QString boundaryText(Boundary boundary)
{
    switch (boundary) {
    case Boundary::Compute:
        return ChartText::tr("counts electricity without waiting or server");
    case Boundary::Lifecycle:
        return ChartText::tr("counts electricity and making hardware");
    case Boundary::Operational:
        break;
    }
    return ChartText::tr("counts electricity in use");
}

/// A user's dataset is named without its folder, since charts are shown to others.
QString datasetName(const std::string& dataset)
{
    const KnownDataset* known = findKnownDataset(dataset);
    return known ? QString::fromStdString(known->label)
                 : shownName(QFileInfo(QString::fromStdString(dataset)).fileName());
}

/// A repeat is numbered by its seed.
QString seedsText(const std::set<std::int64_t>& seeds)
{
    const std::int64_t first = *seeds.begin();
    const std::int64_t last = *seeds.rbegin();
    if (seeds.size() == 1)
        return ChartText::tr("repeat %1").arg(first);
    if (last - first + 1 == std::ssize(seeds))
        return ChartText::tr("repeats %1 to %2").arg(first).arg(last);
    QStringList numbers;
    for (const std::int64_t seed : seeds)
        numbers << QString::number(seed);
    return ChartText::tr("repeats %1").arg(namesText(numbers, 6));
}

/// Collects what a footer says about some cases.
class Footer
{
public:
    void add(const Result& result)
    {
        if (!result.trace)
            return;
        const Scenario& scenario = result.scenario;
        m_sources.insert(scenario.training.source);
        if (usesItsDataset(result))
            m_datasets.insert(scenario.training.dataset);
        m_boundaries.insert(scenario.deployment.accounting.boundary);
        m_extrapolated = m_extrapolated || result.footprint.extrapolated;
        m_headOnly = m_headOnly.value_or(true) && scenario.training.fineTune == FineTune::Head;
        if (scenario.training.source == Source::Simulate)
            m_seeds.insert(scenario.training.seed);
        for (const Site& site : scenario.deployment.clients)
            addGrid(scenario, site);
        addGrid(scenario, scenario.deployment.server);
    }

    QString text() const
    {
        QStringList parts;
        for (const Source source : m_sources)
            parts << sourceName(source);
        if (m_extrapolated)
            parts << ChartText::tr("Extrapolated");
        QStringList datasets;
        for (const std::string& dataset : m_datasets)
            datasets << datasetName(dataset);
        parts << namesText(datasets, 2);
        if (m_headOnly.value_or(false))
            parts << ChartText::tr("last layer only");
        for (const Boundary boundary : m_boundaries)
            parts << boundaryText(boundary);
        if (!m_seeds.empty())
            parts << seedsText(m_seeds);
        QStringList grids;
        for (const auto& [source, year] : m_grids)
            grids << shownName(source) + (year ? u' ' + QString::number(year) : QString());
        if (!grids.isEmpty())
            parts << ChartText::tr("grid: %1").arg(namesText(grids, 2));
        parts << QStringLiteral("Fedprint ") + QString::fromUtf8(version());
        parts.removeAll(QString());
        return parts.join(QStringLiteral(" · "));
    }

private:
    void addGrid(const Scenario& scenario, const Site& site)
    {
        const auto found = scenario.figures.locations.find(site.location);
        if (site.gridGPerKwh || found == scenario.figures.locations.end() || !found->second ||
            !m_locations.insert(found->second.get()).second)
            return;
        const Figure& grid = found->second->gridGPerKwh;
        // The publisher is enough here; the working has the whole citation.
        const std::string publisher(trimmed(grid.source.substr(0, grid.source.find_first_of(",(:;"))));
        if (!publisher.empty())
            m_grids.emplace(publisher, grid.year);
    }

    std::set<Source> m_sources;
    std::set<std::string> m_datasets;
    std::set<Boundary> m_boundaries;
    std::set<std::int64_t> m_seeds;
    std::set<const LocationFigures*> m_locations;
    std::set<std::pair<std::string, int>> m_grids;
    bool m_extrapolated = false;
    std::optional<bool> m_headOnly;
};

QString valueTextOf(const Setting& setting, const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return formatNumber(*number, 9);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? ChartText::tr("on") : ChartText::tr("off");
    const std::string text = valueText(value);
    const auto choice = std::ranges::find(setting.choices, text, &Choice::id);
    if (choice != setting.choices.end())
        return QString::fromStdString(choice->label);
    if (setting.lookup == Lookup::Dataset)
        return datasetName(text);
    return text.empty() ? ChartText::tr("unset") : shownName(text);
}

QString withOwner(const SettingRef& setting, const QString& text)
{
    if (!setting.setting->perSite || setting.site == SettingRef::EveryGroup)
        return text;
    if (setting.site == Access::ServerSite)
        return ChartText::tr("%1 (server)").arg(text);
    return ChartText::tr("%1 (group %2)").arg(text, QString::number(setting.site + 1));
}

} // namespace

SeriesStyle styleOf(const Results& results, const Outcome& outcome)
{
    const bool baseline =
        results.baseline && results.outcomes[*results.baseline].scenarioIndex == outcome.scenarioIndex;
    return scenarioStyle(results.first(outcome).scenario.colour, baseline);
}

QString sweptValueText(const Assignment& assignment)
{
    return valueTextOf(*findSetting(assignment.key).setting, assignment.value);
}

QString sweptText(const Assignment& assignment)
{
    const SettingRef found = findSetting(assignment.key);
    const QString value = valueTextOf(*found.setting, assignment.value);
    if (std::holds_alternative<std::string>(assignment.value))
        return withOwner(found, value);
    const QString name = assignment.key == "training.dirichlet_beta" ? QStringLiteral("β")
                                                                     : QString::fromStdString(found.setting->label);
    return withOwner(found, name + u' ' + value);
}

QString settingTitle(const std::string& key)
{
    const SettingRef found = findSetting(key);
    return withOwner(found, QString::fromStdString(found.setting->label));
}

QString outcomeLabel(const Results& results, const Outcome& outcome)
{
    return OutcomeLabels(results).of(outcome);
}

QString OutcomeLabels::of(const Outcome& outcome)
{
    QStringList parts;
    for (const Assignment& assignment : outcome.swept) {
        if (assignment.key == "name")
            continue;
        QString& text = m_texts[assignment.key][assignment.value];
        if (text.isNull())
            text = sweptText(assignment);
        parts << text;
    }
    if (parts.size() < std::ssize(outcome.swept) || parts.isEmpty() || m_results.outcomes.back().scenarioIndex > 0)
        parts.prepend(shownName(m_results.first(outcome).scenario.name));
    return parts.join(QStringLiteral(", "));
}

std::int64_t pricedSeedCount(const Results& results, const Outcome& outcome)
{
    return std::ranges::count_if(outcome.results,
                                 [&results](std::size_t index) { return results.cases[index].trace != nullptr; });
}

QString namesText(const QStringList& names, qsizetype most)
{
    QStringList first;
    for (const QString& name : names.mid(0, most))
        first << shownName(name);
    const QString shown = first.join(QStringLiteral("; "));
    return names.size() <= most ? shown : ChartText::tr("%1 and %2 more").arg(shown, formatCount(names.size() - most));
}

bool usesItsDataset(const Result& result)
{
    const Scenario& scenario = result.scenario;
    const auto ownSize = [](const Site& site) { return site.samples.has_value(); };
    return scenario.training.source != Source::Estimate || !findKnownDataset(scenario.training.dataset) ||
           !(scenario.estimate.samplesPerClient || std::ranges::any_of(scenario.deployment.clients, ownSize) ||
             (result.trace && result.trace->model.isLanguageModel()));
}

QString footerOf(const Results& results)
{
    Footer footer;
    for (const Result& result : results.cases)
        footer.add(result);
    return footer.text();
}

QString footerOf(const Results& results, const std::vector<std::size_t>& outcomes)
{
    Footer footer;
    for (const std::size_t outcome : outcomes)
        for (const std::size_t index : results.outcomes[outcome].results)
            footer.add(results.cases[index]);
    return footer.text();
}

EmptyState nothingRunState(const Results& results)
{
    const auto failed = std::ranges::find(results.cases, Status::Failed, &Result::status);
    if (failed == results.cases.end() || std::ranges::count(results.cases, Status::NotRun, &Result::status) > 0)
        return {ChartText::tr("Nothing has been trained with these settings yet."), ChartText::tr("Run")};
    return {ChartText::tr("%1 has no result. %2")
                .arg(shownName(failed->scenario.name), QString::fromStdString(failed->problem)),
            problemsOf(failed->scenario).empty() ? ChartText::tr("Run Again") : QString()};
}

ChartAxis costAxis(Currency currency)
{
    const QString code = QString::fromStdString(std::string(currencyCode(currency)));
    return {.title = ChartText::tr("Cost a year (%1)").arg(code), .column = "cost_" + code.toLower(), .min = 0};
}

ChartAxis emissionsAxis(const Results& results)
{
    return {.title = ChartText::tr("CO₂e %1").arg(studyPeriodText(results)),
            .column = QStringLiteral("co2e_g"),
            .quantity = Quantity::Mass,
            .min = 0};
}

} // namespace fedprint
