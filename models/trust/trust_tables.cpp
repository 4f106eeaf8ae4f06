#include "models/trust/trust_tables.h"

#include "models/base/format.h"
#include "models/charts/score_text.h"
#include "models/trust/pillar_text.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_text.h"
#include "simulation/analysis/results.h"
#include "simulation/scenario/settings.h"
#include "simulation/trust/fact_sheet.h"

#include <QCoreApplication>

#include <numeric>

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

std::vector<Proposal> everyProposal(const Results& results)
{
    std::vector<std::size_t> outcomes(results.outcomes.size());
    std::iota(outcomes.begin(), outcomes.end(), 0);
    return proposalsOf(results, outcomes);
}

/// A pillar's score in a comparison.
QString sharedScoreText(const Proposal& proposal, std::size_t pillar)
{
    const TrustItem& own = proposal.trust.items[pillar];
    const TrustItem& shared = proposal.compared().items[pillar];
    return own.score && !shared.score ? TrustTables::tr("not in common") : formatScore(shared.score ? shared : own);
}

QString factText(const FactField& field)
{
    if (field.filler)
        return TrustTables::tr("only a placeholder");
    if (const auto* flag = std::get_if<bool>(&field.value))
        return *flag ? TrustTables::tr("yes") : TrustTables::tr("no");
    if (const auto* number = std::get_if<double>(&field.value))
        return *number >= 1000 && *number < 1e12 ? formatCount(std::llround(*number)) : formatNumber(*number);
    if (const auto* text = std::get_if<std::string>(&field.value))
        return QString::fromStdString(field.choiceLabel.empty() ? *text : field.choiceLabel).simplified();
    return field.kind == InputKind::Declared ? TrustTables::tr("not filled") : TrustTables::tr("not measured");
}

} // namespace

Table comparisonTable(const TrustComparison& comparison)
{
    const Proposal& first = comparison.proposals[0];
    const Proposal& second = comparison.proposals[1];
    Table table{
        .columns = {"scenario_a", "scenario_b", "id", "a", "b", "lead", "weight", "tipping_weight", "flip_weight"}};
    for (std::size_t pillar = 0; pillar < trustPillars().size(); ++pillar) {
        const TrustItem& item = first.compared().items[trustPillars()[pillar]];
        const PillarVerdict& verdict = comparison.pillars[pillar];
        table.rows.push_back({first.name, second.name, item.node->id, cell(item.score),
                              cell(second.compared().items[item.node->index].score), cell(verdict.lead), item.share,
                              cell(verdict.tippingShare), comparison.flip ? comparison.flip->shares[pillar] : Value()});
    }
    const auto total = [&](const std::string& id, std::optional<double> a, std::optional<double> b) {
        table.rows.push_back({first.name, second.name, id, cell(a), cell(b), cell(gapBetween(a, b)), {}, {}, {}});
    };
    const auto ifRanked = [](const Proposal& proposal, std::optional<double> score) {
        return proposal.rank ? score : std::nullopt;
    };
    total("trust", ifRanked(first, first.compared().overall), ifRanked(second, second.compared().overall));
    total("trust_without_sustainability", ifRanked(first, withoutSustainability(first)),
          ifRanked(second, withoutSustainability(second)));
    total("coverage", first.trust.coverage, second.trust.coverage);
    total("accuracy", first.accuracy, second.accuracy);
    total("co2e_g", first.grams, second.grams);
    if (first.metric.id == second.metric.id && first.metric.id != "accuracy")
        total(first.metric.id, first.score, second.score);
    const Evidence& ones = first.compared().evidence;
    const Evidence& others = second.compared().evidence;
    total("trust_measured", ones.measured, others.measured);
    total("trust_design", ones.design, others.design);
    total("trust_declared", ones.declared, others.declared);
    table.rows.push_back({first.name,
                          second.name,
                          std::string("trust_own"),
                          cell(first.trust.overall),
                          cell(second.trust.overall),
                          {},
                          {},
                          {},
                          {}});
    table.rows.push_back({first.name,
                          second.name,
                          std::string("trust_weights"),
                          weightsId(first.config),
                          weightsId(second.config),
                          {},
                          {},
                          {},
                          {}});
    return table;
}

TextGrid comparisonGrid(const TrustComparison& comparison)
{
    const Proposal& first = comparison.proposals[0];
    const Proposal& second = comparison.proposals[1];
    TextGrid grid{.headers = {QString(), QString::fromStdString(first.name), QString::fromStdString(second.name),
                              TrustTables::tr("Weight"), TrustTables::tr("Flips at")}};
    const auto addRow = [&](const QString& label, const auto& text, bool heading = false) {
        grid.rows.push_back({{label, text(first), text(second)}, heading});
    };
    const bool narrowed = first.shared || second.shared;
    addRow(
        narrowed ? TrustTables::tr("Trust, on what they share") : TrustTables::tr("Trust score"),
        [](const Proposal& one) { return one.rank ? formatScore(one.compared().overall) : rankText(one); }, true);
    for (int part = 0; part < evidenceNames().size(); ++part)
        addRow(QStringLiteral("   ") + evidenceNames()[part], [part](const Proposal& one) {
            return formatScore(evidenceParts(one.compared().evidence).at(static_cast<std::size_t>(part)));
        });
    if (narrowed)
        addRow(TrustTables::tr("Trust, each on its own"),
               [](const Proposal& one) { return formatScore(one.trust.overall); });
    addRow(TrustTables::tr("Without sustainability"),
           [](const Proposal& one) { return one.rank ? formatScore(withoutSustainability(one)) : rankText(one); });
    addRow(
        carbonHeading({first}), [](const Proposal& one) { return formatGrams(one.grams); }, true);
    addRow(metricLabel(first.metric), [&first](const Proposal& one) { return proposalScoreText(one, first.metric); });
    for (std::size_t pillar = 0; pillar < trustPillars().size(); ++pillar) {
        const TrustItem& item = first.trust.items[trustPillars()[pillar]];
        const std::optional<double> tipping = comparison.pillars[pillar].tippingShare;
        grid.rows.push_back({{QString::fromStdString(item.node->label), sharedScoreText(first, item.node->index),
                              sharedScoreText(second, item.node->index), formatPercent(item.share),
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
    table.columns.insert(table.columns.end(), {"trust", "coverage", "accuracy", "co2e_g", "metric", "score",
                                               "trust_measured", "trust_design", "trust_declared", "trust_untested",
                                               "trust_weights", "trust_shared", "rank", "unranked"});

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
        const Evidence& evidence = proposal.trust.evidence;
        row.insert(row.end(), {evidence.measured, evidence.design, evidence.declared, proposal.trust.untested,
                               weightsId(proposal.config), proposal.rank ? cell(proposal.compared().overall) : Value(),
                               proposal.rank ? Value(static_cast<double>(*proposal.rank)) : Value(),
                               std::string(unrankedId(proposal.unranked))});
    }
    return table;
}

Table pillarTable(const Results& results)
{
    return pillarTable(results, everyProposal(results));
}

Table pillarAdviceTable(const Results& results)
{
    Table table{
        .columns = {"scenario", "pillar", "score", "measured", "design", "declared", "untested", "meaning", "step"}};
    for (const Proposal& proposal : everyProposal(results)) {
        for (const std::size_t pillar : trustPillars()) {
            const TrustItem& item = proposal.trust.items[pillar];
            const auto part = [&item](double value) { return item.score ? Value(value) : Value(); };
            table.rows.push_back({labelOf(results, results.outcomes[proposal.outcome]), item.node->id, cell(item.score),
                                  part(item.evidence.measured), part(item.evidence.design),
                                  part(item.evidence.declared), item.untested,
                                  pillarMeaning(results, proposal, *item.node).toStdString(),
                                  bestStep(results, proposal, item.node).toStdString()});
        }
    }
    return table;
}

TextGrid pillarGrid(const std::vector<Proposal>& proposals)
{
    const Metric& metric = headingMetric(proposals);
    TextGrid grid{.headers = {QString(), carbonHeading(proposals), metricLabel(metric), TrustTables::tr("Rank"),
                              TrustTables::tr("Trust"), evidenceNames().join(u" + ")}};
    for (const std::size_t index : trustPillars())
        grid.headers << QString::fromStdString(trustNodes()[index].label);
    for (const Proposal& proposal : proposals) {
        QStringList cells{QString::fromStdString(proposal.name), formatGrams(proposal.grams),
                          proposalScoreText(proposal, metric), rankText(proposal),
                          formatScore(proposal.compared().overall)};
        QStringList parts;
        for (const double part : evidenceParts(proposal.compared().evidence))
            parts << formatScore(part);
        cells << parts.join(u" + ");
        for (const std::size_t index : trustPillars())
            cells << sharedScoreText(proposal, index);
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
                                   .arg(std::ranges::count_if(section.fields, &FactField::counts));
        grid.rows.push_back({{QString::fromStdString(section.metric->label), filled}, true});
        for (const FactField& field : section.fields) {
            if (field.applicable)
                grid.rows.push_back({{QString::fromStdString(field.label), factText(field)}});
        }
    }
    return grid;
}

} // namespace fedprint
