#include "models/carbon/cost.h"

#include "models/base/user_text.h"
#include "models/charts/chart_text.h"
#include "simulation/scenario/settings.h"

#include <QCoreApplication>

#include <map>

namespace fedprint
{
namespace
{

struct CostText {
    Q_DECLARE_TR_FUNCTIONS(CostText)
};

QString costUnitText(std::string_view text)
{
    return QString::fromStdString(std::string(text));
}

Currency currencyOfOutcome(const Results& results, std::size_t outcome)
{
    return results.first(results.outcomes[outcome]).scenario.deployment.accounting.currency;
}

Working paymentWorking(const LedgerLine& line, const Payment& payment, const Scenario& scenario)
{
    Working working{.id = lineId(line),
                    .label = QStringLiteral("%1: %2").arg(shownName(siteName(scenario, line.site)),
                                                          QString::fromStdString(lineName(line)))};
    const QString unit = costUnitText(expenseUnit(payment.expense));
    QStringList factors{formatNumber(payment.quantity, 4) + u' ' + unit};
    if (!payment.price) {
        const bool server = line.site == scenario.deployment.clients.size();
        const std::string key =
            siteKey(server ? Access::ServerSite : static_cast<int>(line.site), priceKey(payment.expense));
        working.value = CostText::tr("unknown");
        working.detail = CostText::tr("%1 at an unknown price: set %2").arg(factors[0], QString::fromStdString(key));
        return working;
    }
    const std::string_view currency = currencyCode(scenario.deployment.accounting.currency);
    const Price& price = *payment.price;
    factors << QStringLiteral("%1 %2/%3").arg(formatNumber(price.listed.value, 4), costUnitText(price.currency), unit);
    if (price.currency != currency) {
        factors << QStringLiteral("%1 %2/%3")
                       .arg(formatNumber(price.exchangeRate.value, 4), costUnitText(currency),
                            costUnitText(price.currency));
    }
    if (line.runs != 1)
        factors << timesText(line);
    working.value = formatMoney(line.cost().value_or(0), currency);
    working.detail = factors.join(QStringLiteral(" × "));
    for (const LedgerInput& input : line.inputs) {
        if (input.id.starts_with("price_") || input.id.starts_with("per_"))
            working.parts.push_back(inputWorking(input));
    }
    return working;
}

} // namespace

QString costText(const Bill& bill, Currency currency)
{
    QString amount = formatMoney(bill.knownCost(), currencyCode(currency));
    if (bill.pricesKnown)
        return amount;
    return bill.knownCost() > 0 ? CostText::tr("at least %1").arg(amount) : CostText::tr("unknown");
}

Bill meanSpending(const Results& results, const Outcome& outcome)
{
    Bill mean{.pricesKnown = meanCost(results, outcome).has_value()};
    for (std::size_t expense = 0; expense < expenseCount; ++expense) {
        mean.spent[expense] =
            meanOverSeeds(results, outcome, [=](const Result& seed) { return seed.footprint.total.spent[expense]; });
    }
    return mean;
}

Chart costChart(const Results& results, std::size_t selected, std::size_t most)
{
    const Currency currency = currencyOfOutcome(results, selected);
    std::vector<std::size_t> shown;
    bool otherCurrencies = false;
    for (std::size_t index = 0; index < results.outcomes.size(); ++index) {
        if (results.outcomes[index].grams && currencyOfOutcome(results, index) == currency)
            shown.push_back(index);
        else if (results.outcomes[index].grams)
            otherCurrencies = true;
    }
    if (shown.empty())
        return {.plot = nothingRunState(results)};
    const auto place = static_cast<std::size_t>(std::ranges::lower_bound(shown, selected) - shown.begin());
    shown.erase(shown.begin(),
                shown.begin() + static_cast<std::ptrdiff_t>(std::min(place, shown.size() - 1) / most * most));
    shown.resize(std::min(shown.size(), most));

    BarPlot plot{.axis = costAxis(currency), .labelColumn = QStringLiteral("scenario")};
    for (std::size_t index = 0; index < expenseCount; ++index) {
        const auto expense = static_cast<Expense>(index);
        plot.series.push_back({QString::fromStdString(expenseName(expense)),
                               costUnitText(expenseId(expense)) + u'_' + plot.axis.column,
                               partColour(static_cast<int>(index))});
    }
    Chart chart{.title = CostText::tr("Cost a year"), .footer = footerOf(results, shown)};
    bool incomplete = false;
    for (const std::size_t index : shown) {
        const Outcome& outcome = results.outcomes[index];
        const Bill bill = meanSpending(results, outcome);
        const QString label = outcomeLabel(results, outcome);
        plot.bars.push_back({.id = static_cast<int>(index),
                             .label = bill.pricesKnown ? label : CostText::tr("%1 (incomplete)").arg(label),
                             .values = {bill.spent.begin(), bill.spent.end()},
                             .style = styleOf(results, outcome)});
        incomplete = incomplete || !bill.pricesKnown;
        if (index == selected)
            chart.title = CostText::tr("Cost a year of %1: %2").arg(label, costText(bill, currency));
    }
    chart.notes << CostText::tr("Not counted: buying hardware, staff and data plans.");
    if (incomplete)
        chart.notes << CostText::tr("An incomplete bar leaves out what has no known price.");
    if (otherCurrencies)
        chart.notes << CostText::tr("Options in other currencies are not shown.");
    chart.plot = std::move(plot);
    return chart;
}

QString costSumText(const Result& result)
{
    constexpr std::size_t mostTerms = 12;
    const Currency currency = result.scenario.deployment.accounting.currency;
    std::map<std::pair<Expense, double>, double> bought; // By what and at which price.
    for (const LedgerLine& line : ledgerOf(*result.trace, result.scenario, result.rounds))
        if (line.payment && line.payment->price && line.payment->quantity > 0)
            bought[{line.payment->expense, line.payment->price->value()}] += line.payment->quantity * line.runs;
    if (bought.empty() || bought.size() > mostTerms)
        return {};
    QStringList terms;
    for (const auto& [item, quantity] : bought)
        terms << QStringLiteral("%1 %2 × %3 (%4)")
                     .arg(formatNumber(quantity, 4), costUnitText(expenseUnit(item.first)),
                          formatNumber(item.second, 4), QString::fromStdString(expenseName(item.first)));
    return CostText::tr("Cost: %1 = %2.")
        .arg(terms.join(QStringLiteral(" + ")), costText(result.footprint.total, currency));
}

Working costWorkingOf(const Result& result)
{
    const Currency currency = result.scenario.deployment.accounting.currency;
    std::map<std::size_t, std::pair<Bill, Working>> expenses;
    for (const LedgerLine& line : ledgerOf(*result.trace, result.scenario, result.rounds)) {
        if (!line.payment)
            continue;
        auto& [bill, part] = expenses[static_cast<std::size_t>(line.payment->expense)];
        bill.spent[0] += line.cost().value_or(0);
        bill.pricesKnown = bill.pricesKnown && line.cost();
        part.parts.push_back(paymentWorking(line, *line.payment, result.scenario));
    }
    Working working{.id = QStringLiteral("total"),
                    .value = costText(result.footprint.total, currency),
                    .detail = CostText::tr("The cost of a year")};
    for (auto& [index, expense] : expenses) {
        Working& part = working.parts.emplace_back(std::move(expense.second));
        part.id = QString::number(index);
        part.label = QString::fromStdString(expenseName(static_cast<Expense>(index)));
        part.value = costText(expense.first, currency);
    }
    return working;
}

} // namespace fedprint
