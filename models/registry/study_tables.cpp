#include "models/registry/study_tables.h"

#include "models/carbon/carbon_tables.h"
#include "models/charts/chart_text.h"
#include "models/sites/clients_table.h"
#include "models/trust/trust_tables.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/pricing.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/scoring.h"
#include "simulation/trust/score.h"

namespace fedprint
{
namespace
{

Table resultsTable(const Results& results)
{
    CaseTable table(results, {"source",
                              "status",
                              "rounds",
                              "accuracy",
                              "energy_kwh",
                              "co2e_g",
                              "co2e_training_g",
                              "co2e_network_g",
                              "co2e_idle_g",
                              "co2e_server_g",
                              "co2e_embodied_g",
                              "carbon_cost",
                              "duration_s",
                              "trust",
                              "pareto",
                              "loss",
                              "equipment_energy_kwh",
                              "co2e_wasted_g",
                              "trust_coverage",
                              "boundary",
                              "extrapolated",
                              "upload_gb",
                              "download_gb",
                              "metric",
                              "score",
                              "trivial_score",
                              "runs_per_year",
                              "cost",
                              "currency",
                              "known_cost",
                              "trust_measured",
                              "trust_design",
                              "trust_declared",
                              "trust_untested",
                              "trust_weights",
                              "pooled_passes"});
    for (const Result& result : results.cases) {
        const Footprint& footprint = result.footprint;
        const Bill& total = footprint.total;
        const auto priced = [&result](double value) { return result.trace ? Value(value) : Value(); };
        const TrustScore trust = result.trace ? trustOf(result) : TrustScore();
        table.add(result, {valueOf(result.scenario, "training.source"),
                           std::string(statusId(result.status)),
                           priced(static_cast<double>(result.rounds)),
                           cell(result.accuracy),
                           priced(total.totalKwh()),
                           priced(total.totalGrams()),
                           priced(total.gramsOf(Term::Training)),
                           priced(total.gramsOf(Term::Network)),
                           priced(total.gramsOf(Term::Idle)),
                           priced(total.gramsOf(Term::Server)),
                           priced(total.gramsOf(Term::Embodied)),
                           cell(result.carbonCost()),
                           priced(footprint.durationSeconds),
                           cell(trust.overall),
                           result.pareto,
                           cell(result.loss),
                           priced(footprint.equipmentKwh),
                           priced(footprint.wastedGrams),
                           priced(trust.coverage),
                           valueOf(result.scenario, "accounting.boundary"),
                           footprint.extrapolated,
                           priced(footprint.uploadBytes / bytesPerGb),
                           priced(footprint.downloadBytes / bytesPerGb),
                           result.metric->id,
                           cell(result.score),
                           cell(result.trace ? trivialScore(*result.trace, *result.metric) : std::nullopt),
                           result.scenario.deployment.scale.runsPerYear,
                           cell(result.trace ? total.cost() : std::nullopt),
                           valueOf(result.scenario, "accounting.currency"),
                           priced(total.knownCost()),
                           priced(trust.evidence.measured),
                           priced(trust.evidence.design),
                           priced(trust.evidence.declared),
                           priced(trust.untested),
                           weightsId(result.scenario.trust),
                           cell(pooledPassesOf(result))});
    }
    return table.take();
}

Table roundsTable(const Results& results)
{
    CaseTable table(results, {"round", "accuracy", "loss", "co2e_g", "clients", "idle", "epsilon", "metric", "score"});
    for (const Result& result : results.cases) {
        if (!result.trace)
            continue;
        const Trace& trace = *result.trace;
        requireRowsFit(trace.roundCount());
        const std::vector<double> grams = cumulativeGrams(trace, result.scenario);
        std::int64_t number = 0;
        for (std::size_t entry = 0; entry < trace.rounds.size(); ++entry) {
            const Round& round = trace.rounds[entry];
            double clients = 0;
            for (const Work& work : round.work)
                clients += work.clients;
            for (std::int64_t repeat = 1; repeat < round.repeats; ++repeat) {
                const double soFar = account(trace, result.scenario, ++number).total.totalGrams();
                table.add(result,
                          {static_cast<double>(number), {}, {}, soFar, clients, round.idle, {}, result.metric->id, {}});
            }
            table.add(result,
                      {static_cast<double>(++number), cell(round.accuracy), cell(round.loss), grams[entry], clients,
                       round.idle, cell(round.epsilon), result.metric->id, cell(round.score(result.metric->id))});
        }
    }
    return table.take();
}

Table trustTable(const Results& results)
{
    CaseTable table(results, {"id", "raw", "score", "weight", "kind", "parent", "reason", "measured", "design",
                              "declared", "trust_weights"});
    for (const Result& result : results.cases) {
        if (result.status == Status::Failed)
            continue;
        const std::string weights = weightsId(result.scenario.trust);
        for (const TrustItem& item : trustOf(result).items) {
            const auto part = [&item](double value) { return item.score ? Value(value) : Value(); };
            table.add(result, {item.node->id, cell(item.raw), cell(item.score), item.weight, std::string(item.kind()),
                               std::string(parentId(*item.node)), item.reason, part(item.evidence.measured),
                               part(item.evidence.design), part(item.evidence.declared), weights});
        }
    }
    return table.take();
}

Table summaryTable(const Results& results)
{
    Table table{.columns = {"scenario", "seeds", "status", "accuracy", "accuracy_sd", "co2e_g", "co2e_sd_g", "pareto",
                            "metric", "score", "score_sd"}};
    for (const Outcome& outcome : results.outcomes) {
        const auto part = [](const std::optional<Spread>& spread, double Spread::*member) {
            return spread ? Value((*spread).*member) : Value();
        };
        table.rows.push_back({labelOf(results, outcome), static_cast<double>(pricedSeedCount(results, outcome)),
                              std::string(statusId(outcome.status)), part(outcome.accuracy, &Spread::mean),
                              part(outcome.accuracy, &Spread::deviation), part(outcome.grams, &Spread::mean),
                              part(outcome.grams, &Spread::deviation), outcome.pareto, outcome.metric->id,
                              part(outcome.score, &Spread::mean), part(outcome.score, &Spread::deviation)});
    }
    return table;
}

} // namespace

const std::vector<StudyTable>& studyTables()
{
    static const std::vector<StudyTable> tables = withCarbonTables({
        {"results", Text::tr("Results"), resultsTable},
        {"summary", Text::tr("Mean and spread over repeats"), summaryTable},
        {"rounds", Text::tr("Rounds"), roundsTable},
        {"clients", Text::tr("Clients"), clientsTable},
        {"trust", Text::tr("Trust metrics"), trustTable},
        {"pillars", Text::tr("Trust pillars"), pillarTable},
        {"trust-advice", Text::tr("Trust pillars in plain words"), pillarAdviceTable},
    });
    return tables;
}

std::vector<std::string> studyTableNames()
{
    std::vector<std::string> names;
    std::ranges::transform(studyTables(), std::back_inserter(names), &StudyTable::name);
    return names;
}

const StudyTable& studyTable(std::string_view name)
{
    const auto table = std::ranges::find(studyTables(), lowered(name), &StudyTable::name);
    if (table == studyTables().end())
        throw InputError(fill(Text::tr("--table: must be one of %1, not \"%2\"."), joined(studyTableNames()), name));
    return *table;
}

} // namespace fedprint
