#include "models/trust/trust_tables.h"

#include "models/base/format.h"
#include "models/charts/score_text.h"
#include "models/trust/trust_text.h"
#include "simulation/analysis/results.h"
#include "simulation/scenario/settings.h"
#include "simulation/trust/fact_sheet.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct TrustTables {
    Q_DECLARE_TR_FUNCTIONS(TrustTables)
};

std::optional<double> gapBetween(std::optional<double> first, std::optional<double> second)
{
    return first && second ? std::optional(*first - *second) : std::nullopt;
}

QString factText(const FactField& field)
{
    if (const auto* flag = std::get_if<bool>(&field.value))
        return *flag ? TrustTables::tr("yes") : TrustTables::tr("no");
    if (const auto* number = std::get_if<double>(&field.value))
        return *number >= 1000 && *number < 1e12 ? formatCount(std::llround(*number)) : formatNumber(*number);
    if (const auto* text = std::get_if<std::string>(&field.value))
        return QString::fromStdString(field.choiceLabel.empty() ? *text : field.choiceLabel).simplified();
    return field.kind == InputKind::Declared ? TrustTables::tr("not filled") : formatScore(std::nullopt);
}

} // namespace

Table comparisonTable(const TrustComparison& comparison)
{
    const Proposal& first = comparison.proposals[0];
    const Proposal& second = comparison.proposals[1];
    Table table{
        .columns = {"scenario_a", "scenario_b", "id", "a", "b", "lead", "weight", "tipping_weight", "flip_weight"}};
    for (std::size_t pillar = 0; pillar < trustPillars().size(); ++pillar) {
        const TrustItem& item = first.trust.items[trustPillars()[pillar]];
        const PillarVerdict& verdict = comparison.pillars[pillar];
        table.rows.push_back({first.name, second.name, item.node->id, cell(item.score),
                              cell(second.trust.items[item.node->index].score), cell(verdict.lead), item.share,
                              cell(verdict.tippingShare), comparison.flip ? comparison.flip->shares[pillar] : Value()});
    }
    const auto total = [&](const std::string& id, std::optional<double> a, std::optional<double> b) {
        table.rows.push_back({first.name, second.name, id, cell(a), cell(b), cell(gapBetween(a, b)), {}, {}, {}});
    };
    total("trust", first.trust.overall, second.trust.overall);
    total("trust_without_sustainability", first.withoutSustainability, second.withoutSustainability);
    total("coverage", first.trust.coverage, second.trust.coverage);
    total("accuracy", first.accuracy, second.accuracy);
    total("co2e_g", first.grams, second.grams);
    if (first.metric.id == second.metric.id && first.metric.id != "accuracy")
        total(first.metric.id, first.score, second.score);
    return table;
}

TextGrid comparisonGrid(const TrustComparison& comparison)
{
    const Proposal& first = comparison.proposals[0];
    const Proposal& second = comparison.proposals[1];
    TextGrid grid{.headers = {QString(), QString::fromStdString(first.name), QString::fromStdString(second.name),
                              TrustTables::tr("Weight"), TrustTables::tr("Flips at")}};
    grid.rows = {
        {{TrustTables::tr("Trust score"), formatScore(first.trust.overall), formatScore(second.trust.overall)}, true},
        {{TrustTables::tr("Without sustainability"), formatScore(first.withoutSustainability),
          formatScore(second.withoutSustainability)}},
        {{TrustTables::tr("Coverage"), formatCoverage(first.trust.coverage), formatCoverage(second.trust.coverage)}},
        {{TrustTables::tr("CO₂e"), formatGrams(first.grams), formatGrams(second.grams)}, true},
        {{metricLabel(first.metric), proposalScoreText(first, first.metric), proposalScoreText(second, first.metric)}}};
    for (std::size_t pillar = 0; pillar < trustPillars().size(); ++pillar) {
        const TrustItem& item = first.trust.items[trustPillars()[pillar]];
        const std::optional<double> tipping = comparison.pillars[pillar].tippingShare;
        grid.rows.push_back({{QString::fromStdString(item.node->label), formatScore(item.score),
                              formatScore(second.trust.items[item.node->index].score), formatPercent(item.share),
                              tipping ? formatPercent(*tipping) : QStringLiteral("–")}});
    }
    return grid;
}

Table pillarTable(const Results& results, const std::vector<Proposal>& proposals)
{
    std::vector<std::string> keys;
    for (const Proposal& proposal : proposals) {
        for (const Assignment& swept : results.outcomes[proposal.outcome].swept) {
            if (std::ranges::find(keys, swept.key) == keys.end())
                keys.push_back(swept.key);
        }
    }
    Table table{.columns = {"scenario"}};
    table.columns.insert(table.columns.end(), keys.begin(), keys.end());
    for (const std::size_t index : trustPillars())
        table.columns.push_back(trustNodes()[index].id);
    table.columns.insert(table.columns.end(), {"trust", "coverage", "accuracy", "co2e_g", "metric", "score"});

    for (const Proposal& proposal : proposals) {
        const Outcome& outcome = results.outcomes[proposal.outcome];
        std::vector<Value>& row = table.rows.emplace_back(1, Value(results.first(outcome).scenario.name));
        for (const std::string& key : keys) {
            const auto swept = std::ranges::find(outcome.swept, key, &Assignment::key);
            row.push_back(swept == outcome.swept.end() ? Value() : swept->value);
        }
        for (const std::size_t index : trustPillars())
            row.push_back(cell(proposal.trust.items[index].score));
        row.insert(row.end(), {cell(proposal.trust.overall), proposal.trust.coverage, cell(proposal.accuracy),
                               cell(proposal.grams), proposal.metric.id, cell(proposal.score)});
    }
    return table;
}

Table pillarTable(const Results& results)
{
    std::vector<Proposal> proposals;
    proposals.reserve(results.outcomes.size());
    for (std::size_t outcome = 0; outcome < results.outcomes.size(); ++outcome)
        proposals.push_back(proposalOf(results, outcome));
    return pillarTable(results, proposals);
}

TextGrid pillarGrid(const std::vector<Proposal>& proposals)
{
    const Metric& metric = headingMetric(proposals);
    TextGrid grid{.headers = {QString(), TrustTables::tr("CO₂e"), metricLabel(metric), TrustTables::tr("Trust")}};
    for (const std::size_t index : trustPillars())
        grid.headers << QString::fromStdString(trustNodes()[index].label);
    for (const Proposal& proposal : proposals) {
        QStringList cells{QString::fromStdString(proposal.name), formatGrams(proposal.grams),
                          proposalScoreText(proposal, metric), formatScore(proposal.trust.overall)};
        for (const std::size_t index : trustPillars())
            cells << formatScore(proposal.trust.items[index].score);
        grid.rows.push_back({cells});
    }
    return grid;
}

TextGrid factSheetGrid(const Result& result)
{
    TextGrid grid{.headers = {TrustTables::tr("Field"), TrustTables::tr("Value")}};
    for (const FactSection& section : factSheetOf(result)) {
        if (!section.completeness())
            continue;
        const QString filled = TrustTables::tr("%1 of %2")
                                   .arg(std::ranges::count_if(section.fields, &FactField::filled))
                                   .arg(std::ranges::count_if(section.fields, &FactField::applicable));
        grid.rows.push_back({{QString::fromStdString(section.metric->label), filled}, true});
        for (const FactField& field : section.fields) {
            if (field.applicable)
                grid.rows.push_back({{QString::fromStdString(field.label), factText(field)}});
        }
    }
    return grid;
}

} // namespace fedprint
