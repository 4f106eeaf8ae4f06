#include "models/tables/case_table.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"

namespace fedprint
{

void requireRowsFit(std::int64_t rows)
{
    constexpr std::int64_t mostTableRows = 3000000;
    if (rows > mostTableRows)
        throw InputError(fill(Text::tr("table: it would have more than %1 rows, which is the limit."), mostTableRows));
}

CaseTable::CaseTable(const Results& results, std::vector<std::string> columns)
{
    for (const Result& result : results.cases)
        for (const Assignment& axis : result.swept)
            if (std::ranges::find(m_sweptKeys, axis.key) == m_sweptKeys.end())
                m_sweptKeys.push_back(axis.key);
    m_table.columns = {"scenario", "seed"};
    std::ranges::move(columns, std::back_inserter(m_table.columns));
    std::ranges::copy(m_sweptKeys, std::back_inserter(m_table.columns));
}

void CaseTable::add(const Result& result, std::vector<Value> cells)
{
    requireRowsFit(std::ssize(m_table.rows) + 1);
    std::vector<Value>& row = m_table.rows.emplace_back();
    row.reserve(m_table.columns.size());
    row.emplace_back(result.scenario.name);
    row.emplace_back(static_cast<double>(result.scenario.training.seed));
    std::ranges::move(cells, std::back_inserter(row));
    for (const std::string& key : m_sweptKeys) {
        const bool hasGroup = findSetting(key).site < std::ssize(result.scenario.deployment.clients);
        row.push_back(hasGroup ? valueOf(result.scenario, key) : Value());
    }
}

} // namespace fedprint
