#include "models/carbon/working.h"

#include "models/base/user_text.h"
#include "models/carbon/cost.h"
#include "models/charts/chart_text.h"
#include "models/charts/plain_words.h"
#include "simulation/base/place_names.h"

#include <QCoreApplication>

namespace fedprint
{
namespace
{

struct WorkingText {
    Q_DECLARE_TR_FUNCTIONS(WorkingText)
};

QString withUnit(double value, const std::string& unit)
{
    return (formatNumber(value, 4) + u' ' + QString::fromStdString(unit)).trimmed();
}

QString gramsRangeText(const GramsRange& range)
{
    return range.low < range.high ? formatRange(Quantity::Mass, range.low, range.high) : QString();
}

Working lineWorking(const LedgerLine& line, const std::string& label)
{
    Working working{.id = lineId(line),
                    .label = QString::fromStdString(label),
                    .value = formatMass(line.grams()),
                    .detail = factorsText(line)};
    working.parts.push_back({.id = QStringLiteral("formula"),
                             .label = WorkingText::tr("Formula"),
                             .detail = QString::fromStdString(line.formula)});
    for (const LedgerInput& input : line.inputs)
        working.parts.push_back(inputWorking(input));
    return working;
}

QString energyText(const Footprint& footprint)
{
    const QString facility = formatEnergy(footprint.total.totalKwh());
    const QString equipment = formatEnergy(footprint.equipmentKwh);
    return facility == equipment
               ? WorkingText::tr("%1 of energy").arg(facility)
               : WorkingText::tr("%1 of energy with the buildings' overhead, %2 without").arg(facility, equipment);
}

Working seedWorking(const Result& result, Breakdown breakdown, const std::optional<OutcomeRange>& range)
{
    const Footprint& footprint = result.footprint;
    const Scenario& scenario = result.scenario;
    const double total = footprint.total.totalGrams();
    Working working{.id = QStringLiteral("total"),
                    .value = formatMass(total),
                    .range = range ? gramsRangeText(range->total) : QString(),
                    .detail = energyText(footprint)};

    const bool byTerm = breakdown == Breakdown::ByTerm;
    std::map<std::size_t, Working> parts;
    for (const LedgerLine& line : ledgerOf(*result.trace, scenario, result.rounds)) {
        if (line.charge.activity == Activity::Egress)
            continue;
        const bool named = !byTerm || line.charge.term == Term::Server;
        std::string label = named ? lineName(line) : siteName(scenario, line.site);
        if (!named && line.occasion != Occasion::Run)
            label += ": " + lineName(line);
        parts[byTerm ? static_cast<std::size_t>(line.charge.term) : line.site].parts.push_back(
            lineWorking(line, label));
    }
    for (auto& [index, part] : parts) {
        const double grams = byTerm ? footprint.total.grams[index] : billAt(footprint, index).totalGrams();
        part.id = QString::number(index);
        part.label = shownName(byTerm ? termName(static_cast<Term>(index)) : siteName(scenario, index));
        part.value = formatMass(grams);
        if (range && (byTerm || index < range->sites.size()))
            part.range = gramsRangeText(byTerm ? range->terms[index] : range->sites[index]);
        if (total > 0)
            part.detail = WorkingText::tr("%1 of the total").arg(formatPercent(grams / total));
        if (!byTerm)
            part.detail += "; " + shownName(hardwareName(scenario, index)) + ", " +
                           shownName(shownPlace(locationName(scenario, index)));
        working.parts.push_back(std::move(part));
    }
    for (const std::string& caution : cautionsOf(result))
        working.parts.push_back(
            {.label = WorkingText::tr("Caution"), .detail = withSettingNames(QString::fromStdString(caution))});
    return working;
}

} // namespace

Working inputWorking(const LedgerInput& input)
{
    const Figure& figure = input.figure;
    Working working{.id = QString::fromStdString(input.id),
                    .label = QString::fromStdString(input.label),
                    .value = withUnit(figure.value, input.unit),
                    .detail = originText(figure)};
    if (figure.low < figure.high)
        working.range = formatRange(Quantity::Number, figure.low, figure.high);
    return working;
}

QString lineId(const LedgerLine& line)
{
    const QString id = QStringLiteral("%1.%2").arg(line.site).arg(static_cast<int>(line.charge.activity));
    return line.occasion == Occasion::Run ? id : id + u'.' + QString::number(static_cast<int>(line.occasion));
}

QString timesText(const LedgerLine& line)
{
    return (line.occasion == Occasion::RawData ? WorkingText::tr("%1 uploads") : WorkingText::tr("%1 runs"))
        .arg(formatNumber(line.runs, 4));
}

QString factorsText(const LedgerLine& line)
{
    const Charge& charge = line.charge;
    QStringList factors{withUnit(charge.quantity, line.quantityUnit), withUnit(charge.rate, line.rateUnit)};
    if (charge.pue != 1)
        factors << WorkingText::tr("%1 PUE").arg(formatNumber(charge.pue, 4));
    if (line.gridGPerKwh)
        factors << withUnit(*line.gridGPerKwh, "g/kWh");
    if (line.runs != 1)
        factors << timesText(line);
    return factors.join(QStringLiteral(" × "));
}

QString originText(const Figure& figure)
{
    QString text = QString::fromStdString(provenanceName(figure.provenance));
    if (!figure.source.empty())
        text += QStringLiteral(": ") + shownName(figure.source);
    text = withSettingNames(text);
    return figure.year == 0 ? text : QStringLiteral("%1 (%2)").arg(text, QString::number(figure.year));
}

Working workingOf(const Results& results, const Outcome& outcome, Breakdown breakdown,
                  const std::optional<OutcomeRange>& range)
{
    constexpr std::size_t mostSeeds = 10;
    Working mean{.id = QStringLiteral("mean"),
                 .value = breakdown == Breakdown::ByExpense
                              ? costText(meanSpending(results, outcome),
                                         results.first(outcome).scenario.deployment.accounting.currency)
                              : formatMass(meanGrams(outcome)),
                 .detail = WorkingText::tr("The mean of its repeats, which differ by chance in training")};
    for (const std::size_t index : outcome.results) {
        const Result& result = results.cases[index];
        if (!result.trace || mean.parts.size() == mostSeeds)
            break;
        Working& seed = mean.parts.emplace_back(
            breakdown == Breakdown::ByExpense ? costWorkingOf(result) : seedWorking(result, breakdown, range));
        seed.label = WorkingText::tr("Repeat %1").arg(result.scenario.training.seed);
        mean.range = std::exchange(seed.range, {});
    }
    Working working = mean.parts.size() == 1 ? mean.parts.front() : mean;
    working.label = outcomeLabel(results, outcome);
    working.range = mean.range;
    return working;
}

} // namespace fedprint
