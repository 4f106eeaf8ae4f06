#include "models/papers/figure_origin.h"

#include "simulation/base/text.h"

#include <algorithm>
#include <array>

namespace fedprint
{

void addOrigins(Table& table, FigureOrigin origin, const std::vector<std::string>& columns)
{
    const std::string word = std::array{"typed", "replayed", "computed"}.at(static_cast<std::size_t>(origin));
    for (const std::string& name : columns) {
        const auto column = static_cast<std::size_t>(std::ranges::find(table.columns, name) - table.columns.begin());
        for (std::vector<Value>& row : table.rows)
            row.push_back(row.at(column) == Value() ? Value() : Value(word));
        table.columns.push_back(name + "_origin");
    }
}

std::string originLegend()
{
    return Text::tr("Each figure's _origin column says whether it was typed in from the paper, replayed from a stored "
                    "run, or computed just now.");
}

} // namespace fedprint
