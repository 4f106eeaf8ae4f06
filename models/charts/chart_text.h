#pragma once

#include "models/charts/chart_data.h"
#include "simulation/analysis/results.h"

// The texts and styles that all charts of results share. Users' names in them are already isolated().
namespace fedprint
{

/// Its scenario's style; grey for the baseline scenario.
SeriesStyle styleOf(const Results& results, const Outcome& outcome);

/// A swept value in the user's locale, such as "0.2" or "FedProx".
QString sweptValueText(const Assignment& assignment);
/// The same, with the setting's name where the value does not speak for itself: "Participation 0.2".
QString sweptText(const Assignment& assignment);
/// A setting's name, with whose it is for a site's: "PUE of the server".
QString settingTitle(const std::string& key);

/// The scenario's name and swept values; the values alone when the study has one scenario.
QString outcomeLabel(const Results& results, const Outcome& outcome);

/// The same for many outcomes: each swept value is put into words once.
class OutcomeLabels
{
public:
    explicit OutcomeLabels(const Results& results) : m_results(results) {}

    QString of(const Outcome& outcome);

private:
    const Results& m_results;
    std::map<std::string_view, std::map<Value, QString>> m_texts;
};

/// How many of the outcome's seeds have a result.
std::int64_t pricedSeedCount(const Results& results, const Outcome& outcome);

/// "A; B and 3 more".
QString namesText(const QStringList& names, qsizetype most = 3);

/// False for an estimate of the user's own data, for which a built-in dataset is at most a stand-in for a sample's
/// size.
bool usesItsDataset(const Result& result);

/// Where the figures come from, their dataset, boundary and seeds, and the version.
QString footerOf(const Results& results);
QString footerOf(const Results& results, const std::vector<std::size_t>& outcomes);

/// For a view with nothing to draw yet: the first failure, or an offer to run.
EmptyState nothingRunState(const Results& results);

/// Its title names the period of the study's totals.
ChartAxis emissionsAxis(const Results& results);
ChartAxis costAxis(Currency currency);

} // namespace fedprint
