#pragma once

#include "simulation/data/readers/reading_settings.h"
#include "simulation/data/readers/table_set.h"

// Decides what each column of a dataset's table is for.
namespace fedprint
{

/// The settings that name columns, looked up in one table.
class ChosenRoles
{
public:
    ChosenRoles(const TextTable& table, const TrainingSpec& spec);

    /// Empty if no setting names the column.
    std::string roleOf(std::size_t column) const;
    std::optional<std::size_t> columnWith(std::string_view role) const;

    /// Records every column's role: the chosen one, or else the one proposed. Then throws InputError if a setting
    /// names no column.
    void settle(const std::function<ColumnReading(std::size_t column)>& propose, FileReading& reading,
                const TextTable& table) const;

private:
    std::map<std::size_t, std::string> m_roles;
    std::optional<InputError> m_fault;
};

/// The roles of a table of features, or of one that labels images.
std::vector<ColumnRole> datasetRoles(bool forImages);

struct ProposedLabel {
    std::size_t column = 0;
    ColumnReading reading;
};

/// The chosen column, or else one with a label's usual heading.
std::optional<ProposedLabel> labelByHeading(const TextTable& table, const ChosenRoles& chosen, bool forImages);

/// Whether a heading says that its column holds something about the rows: their site, split or number.
bool describesRows(const std::string& heading);

/// The role of a column that holds each row's site or split; else nothing.
std::optional<ColumnReading> proposeSiteOrSplit(const TableSet& data, std::size_t column, const TrainingSpec& spec);

/// A number, a category, or left out as an identifier or free text.
ColumnReading proposeFeature(const TableSet& data, std::size_t column);

/// Whether most of a column's values are numbers.
bool holdsMostlyNumbers(const TableSet& data, std::size_t column);

} // namespace fedprint
