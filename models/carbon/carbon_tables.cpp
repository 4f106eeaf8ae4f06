#include "models/carbon/carbon_tables.h"

#include "models/carbon/advice_text.h"
#include "simulation/analysis/reporting.h"
#include "simulation/base/text.h"
#include "simulation/carbon/ledger.h"
#include "simulation/scenario/figures_json.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{
namespace
{

using CarbonRows = std::vector<std::vector<Value>>;

Table pricedCaseTable(const Results& results, std::vector<std::string> columns, CarbonRows (*rowsOf)(const Result&))
{
    CaseTable table(results, std::move(columns));
    for (const Result& result : results.cases) {
        for (std::vector<Value>& row : result.trace ? rowsOf(result) : CarbonRows())
            table.add(result, std::move(row));
    }
    return table.take();
}

Table pricedOutcomeTable(const Results& results, std::vector<std::string> columns,
                         CarbonRows (*rowsOf)(const Results&, std::size_t))
{
    Table table{.columns = std::move(columns)};
    table.columns.insert(table.columns.begin(), "scenario");
    for (std::size_t index = 0; index < results.outcomes.size(); ++index) {
        for (std::vector<Value>& row : results.outcomes[index].grams ? rowsOf(results, index) : CarbonRows()) {
            row.insert(row.begin(), labelOf(results, results.outcomes[index]));
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

Value yearCell(int year)
{
    return year == 0 ? Value() : Value(std::to_string(year));
}

CarbonRows billRows(const Result& result)
{
    const Pricing pricing = pricingOf(*result.trace, result.scenario);
    CarbonRows rows;
    for (std::size_t site = 0; site < pricing.sites.size(); ++site) {
        const Bill& bill = billAt(result.footprint, site);
        const double devices = site == pricing.server() ? 1 : static_cast<double>(pricing.fleet.counts()[site]);
        std::vector<Value> row{siteName(result.scenario, site),
                               hardwareName(result.scenario, site),
                               locationName(result.scenario, site),
                               devices,
                               bill.totalKwh(),
                               bill.totalGrams(),
                               devices > 0 ? Value(bill.totalGrams() / devices) : Value()};
        row.insert(row.end(), bill.grams.begin(), bill.grams.end());
        row.insert(row.end(), {cell(bill.cost()), valueOf(result.scenario, "accounting.currency"), bill.knownCost()});
        rows.push_back(std::move(row));
    }
    return rows;
}

Table billsTable(const Results& results)
{
    return pricedCaseTable(results,
                           {"site", "hardware", "location", "devices", "energy_kwh", "co2e_g", "co2e_each_g",
                            "co2e_training_g", "co2e_network_g", "co2e_idle_g", "co2e_server_g", "co2e_embodied_g",
                            "cost", "currency", "known_cost"},
                           billRows);
}

std::string inputsText(const LedgerLine& line)
{
    std::vector<std::string> parts;
    for (const auto& [id, label, unit, figure] : line.inputs) {
        std::vector<std::string> origin{std::string(provenanceId(figure.provenance)), figure.source,
                                        valueText(yearCell(figure.year))};
        std::erase(origin, "");
        parts.push_back(fill("%1 = %2 (%3)", id, figure.value, joined(origin)));
    }
    return joined(parts, " | ");
}

/// The columns from `expense` to `exchange_rate`.
std::vector<Value> paymentCells(const std::optional<Payment>& payment)
{
    std::vector<Value> cells;
    if (payment) {
        cells = {std::string(expenseId(payment->expense)), payment->quantity,
                 std::string(expenseUnit(payment->expense))};
        if (const std::optional<Price>& price = payment->price)
            cells.insert(cells.end(), {price->listed.value, std::string(price->currency), price->exchangeRate.value});
    }
    cells.resize(6);
    return cells;
}

CarbonRows ledgerRows(const Result& result)
{
    CarbonRows rows;
    for (const LedgerLine& line : ledgerOf(*result.trace, result.scenario, result.rounds)) {
        const Charge& charge = line.charge;
        rows.push_back({siteName(result.scenario, line.site), std::string(termId(charge.term)),
                        std::string(activityId(charge.activity)), charge.quantity, line.quantityUnit, charge.rate,
                        line.rateUnit, line.runs, line.kwh() / charge.pue, charge.pue, line.kwh(),
                        cell(line.gridGPerKwh), line.grams(), line.formula, inputsText(line),
                        std::string(occasionId(line.occasion))});
        std::vector<Value>& row = rows.back();
        std::ranges::move(paymentCells(line.payment), std::back_inserter(row));
        row.insert(row.end(), {cell(line.cost()), valueOf(result.scenario, "accounting.currency")});
    }
    return rows;
}

Table ledgerTable(const Results& results)
{
    return pricedCaseTable(results, {"site",          "term",          "activity",
                                     "quantity",      "quantity_unit", "rate",
                                     "rate_unit",     "runs",          "equipment_energy_kwh",
                                     "pue",           "energy_kwh",    "grid_g_per_kwh",
                                     "co2e_g",        "formula",       "inputs",
                                     "occasion",      "expense",       "cost_quantity",
                                     "cost_unit",     "price",         "price_currency",
                                     "exchange_rate", "cost",          "currency"},
                           ledgerRows);
}

CarbonRows inputRows(const Result& result)
{
    CarbonRows rows;
    std::vector<LedgerInput> listed;
    std::size_t site = 0;
    for (const LedgerLine& line : ledgerOf(*result.trace, result.scenario, result.rounds)) {
        if (std::exchange(site, line.site) != line.site)
            listed.clear();
        for (const LedgerInput& input : line.inputs) {
            if (std::ranges::find(listed, input) != listed.end())
                continue;
            const Figure& figure = listed.emplace_back(input).figure;
            rows.push_back({siteName(result.scenario, site), input.id, figure.value, figure.low, figure.high,
                            input.unit, std::string(provenanceId(figure.provenance)), figure.source,
                            yearCell(figure.year)});
        }
    }
    return rows;
}

Table inputsTable(const Results& results)
{
    return pricedCaseTable(
        results, {"site", "input", "value", "low", "high", "unit", "provenance", "reference", "year"}, inputRows);
}

Table sciTable(const Results& results)
{
    return pricedCaseTable(results, {"energy_kwh", "grid_g_per_kwh", "co2e_embodied_g", "units", "unit", "sci_g"},
                           [](const Result& result) {
                               const Sci sci = sciOf(result);
                               return CarbonRows{{sci.energyKwh, sci.gridGPerKwh, sci.embodiedGrams, sci.units,
                                                  sci.unit, sci.gramsPerUnit()}};
                           });
}

Value currencyCell(const Results& results, const Outcome& outcome)
{
    return std::string(currencyCode(results.first(outcome).scenario.deployment.accounting.currency));
}

std::string assignmentsText(const std::vector<Assignment>& assignments)
{
    std::vector<std::string> texts;
    texts.reserve(assignments.size());
    for (const auto& [key, value] : assignments)
        texts.push_back(key + '=' + valueText(value));
    return joined(texts, " | ");
}

CarbonRows findingRows(const Results& results, std::size_t index)
{
    const Outcome& outcome = results.outcomes[index];
    const GramsRange range = rangeOf(results, outcome).value_or(OutcomeRange()).total;
    const Finding finding = findingOf(results, index);
    const Outcome* baseline = finding.verdict ? baselineFor(results, index) : nullptr;
    const std::vector<Swing> swings = baseline != nullptr ? swingsOf(results, outcome, baseline) : std::vector<Swing>();
    std::vector<Value> row{meanGrams(outcome), range.low, range.high, {}, {}, {}, {}};
    if (const std::optional<Verdict>& verdict = finding.verdict) {
        row[3] = verdict->difference.low;
        row[4] = verdict->difference.high;
        row[5] = verdict->chanceLower;
        row[6] = std::string(!verdict->isClear() ? "too_close" : (verdict->chanceLower > 0.5 ? "lower" : "higher"));
    }
    const QString words = finding.text() + ". " + explanationOf(results, index, finding, swings).join(u' ');
    const bool hinges = !hingeSentence(finding, swings).isEmpty();
    row.insert(row.end(), {words.toStdString(), hinges ? Value(swings.front().id) : Value(),
                           cell(meanCost(results, outcome)), currencyCell(results, outcome)});
    return {row};
}

Table findingsTable(const Results& results)
{
    return pricedOutcomeTable(results,
                              {"co2e_g", "co2e_low_g", "co2e_high_g", "difference_low_g", "difference_high_g",
                               "chance_lower", "verdict", "finding", "hinges_on", "cost", "currency"},
                              findingRows);
}

CarbonRows breakEvenRows(const Results& results, std::size_t index)
{
    const Outcome* baseline = baselineFor(results, index);
    if (baseline == nullptr)
        return {};
    CarbonRows rows;
    for (const BreakEven& lever : breakEvensOf(results, results.outcomes[index], *baseline, savingOptions())) {
        const char* side = lever.side == Side::Both ? "both" : (lever.side == Side::Subject ? "scenario" : "baseline");
        const char* flips = lever.swapsDevice() ? "with" : (lever.flipsAbove ? "above" : "below");
        rows.push_back({lever.key, std::string(side), lever.swapsDevice() ? Value() : Value(lever.now),
                        cell(lever.flipsAt), std::string(lever.flips() ? flips : "never"),
                        breakEvenSentence(results, index, lever).toStdString(),
                        lever.flips() ? assignmentsText({{lever.key, lever.toType}}) : std::string()});
    }
    return rows;
}

Table breakEvensTable(const Results& results)
{
    return pricedOutcomeTable(results, {"key", "changed_in", "now", "break_even", "flips", "sentence", "settings"},
                              breakEvenRows);
}

CarbonRows tornadoRows(const Results& results, std::size_t index)
{
    CarbonRows rows;
    for (const Swing& swing : swingsOf(results, results.outcomes[index], baselineFor(results, index)))
        rows.push_back({swing.id, swing.label, swing.value, swing.low, swing.high, swing.unit, swing.gramsAtLow,
                        swing.gramsAtHigh, cell(swing.differenceAtLow), cell(swing.differenceAtHigh)});
    return rows;
}

Table tornadoTable(const Results& results)
{
    return pricedOutcomeTable(results,
                              {"input", "label", "value", "low", "high", "unit", "co2e_at_low_g", "co2e_at_high_g",
                               "difference_at_low_g", "difference_at_high_g"},
                              tornadoRows);
}

CarbonRows savingRows(const Results& results, std::size_t index)
{
    // In the order of QualityEvidence.
    constexpr std::array evidence{"unchanged", "measured", "trial", "unknown"};
    const Outcome& outcome = results.outcomes[index];
    CarbonRows rows;
    for (const Saving& saving : savingsOf(results, outcome, savingOptions())) {
        const Experiment experiment = saving.experiment.value_or(Experiment());
        rows.push_back({saving.label, saving.grams, saving.grams / meanGrams(outcome), cell(saving.accuracyChange),
                        saving.retrains, assignmentsText(saving.changes), outcome.metric->id, cell(saving.scoreChange),
                        std::string(evidence.at(static_cast<std::size_t>(saving.quality))), cell(saving.cost),
                        currencyCell(results, outcome), saving.purchase ? Value(saving.purchase->grams) : Value(),
                        saving.purchase ? Value(saving.purchase->paybackYears) : Value(),
                        assignmentsText(experiment.trial), assignmentsText(experiment.changes),
                        savingSentence(results, index, saving).toStdString()});
    }
    return rows;
}

Table savingsTable(const Results& results)
{
    return pricedOutcomeTable(results,
                              {"change", "saved_g", "saved_share", "accuracy_change", "retrains", "settings", "metric",
                               "score_change", "quality", "saved_cost", "currency", "purchase_g", "payback_years",
                               "trial_settings", "simulate_settings", "sentence"},
                              savingRows);
}

Table startTimesTable(const Results& results)
{
    return pricedOutcomeTable(results, {"start_hour", "co2e_g", "best"}, [](const Results& all, std::size_t index) {
        CarbonRows rows;
        const std::optional<StartTimes> times = startTimesOf(all, all.outcomes[index]);
        for (std::size_t hour = 0; times && hour < times->grams.size(); ++hour)
            rows.push_back({static_cast<double>(hour), times->grams[hour], hour == times->best});
        return rows;
    });
}

Table equivalentsTable(const Results& results)
{
    return pricedOutcomeTable(
        results, {"equivalent", "amount", "unit", "co2e_each_g", "reference", "year"},
        [](const Results& all, std::size_t index) {
            CarbonRows rows;
            for (const Equivalent& one : equivalentsOf(meanGrams(all.outcomes[index])))
                rows.push_back({one.id, one.amount, one.unit, one.gramsEach, one.source, yearCell(one.year)});
            return rows;
        });
}

} // namespace

std::vector<StudyTable> withCarbonTables(std::vector<StudyTable> tables)
{
    const std::vector<StudyTable> added{
        {"findings", Text::tr("Ranges and verdicts"), findingsTable},
        {"bills", Text::tr("Bills by site"), billsTable},
        {"ledger", Text::tr("Ledger"), ledgerTable},
        {"inputs", Text::tr("Inputs and sources"), inputsTable},
        {"break_evens", Text::tr("Break-even points"), breakEvensTable},
        {"tornado", Text::tr("Sensitivity to inputs"), tornadoTable},
        {"savings", Text::tr("Savings"), savingsTable},
        {"start_times", Text::tr("Start times"), startTimesTable},
        {"sci", Text::tr("Software Carbon Intensity"), sciTable},
        {"equivalents", Text::tr("Everyday equivalents"), equivalentsTable},
    };
    tables.insert(tables.end(), added.begin(), added.end());
    return tables;
}

Results onlyCase(const Result& result)
{
    const double grams = result.footprint.total.totalGrams();
    Outcome outcome{.swept = result.swept, .results = {0}, .status = result.status};
    if (result.trace)
        outcome.grams = Spread{grams, 0, grams, grams};
    return {.cases = {result}, .outcomes = {outcome}};
}

} // namespace fedprint
