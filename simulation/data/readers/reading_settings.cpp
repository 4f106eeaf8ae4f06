#include "simulation/data/readers/reading_settings.h"

#include "simulation/base/text.h"

namespace fedprint
{

std::vector<ColumnSetting> columnSettingsOf(const TrainingSpec& spec)
{
    std::vector<ColumnSetting> all;
    const auto add = [&all](const char* key, std::string_view heading, std::string_view role) {
        if (!trimmed(heading).empty())
            all.push_back({key, {std::string(trimmed(heading)), std::string(role)}});
    };
    add("training.label_column", spec.labelColumn, labelRole);
    add("training.client_column", spec.clientColumn, clientRole);
    for (const std::string& heading : split(spec.ignoreColumns, ';'))
        add("training.ignore_columns", heading, ignoredRole);
    for (const std::string& entry : split(spec.columnRoles, ';')) {
        if (trimmed(entry).empty())
            continue;
        Corrections parsed{.key = "training.column_roles"};
        parsed.addColumn(entry);
        all.push_back({parsed.key, parsed.columns.front()});
    }
    return all;
}

Corrections factCorrectionsOf(const TrainingSpec& spec)
{
    Corrections corrections{.key = "training.column_roles"};
    if (spec.headerRow)
        corrections.facts["training.header_row"] = std::to_string(*spec.headerRow);
    if (spec.task != LearningTask::Auto)
        corrections.facts["training.task"] = spec.task == LearningTask::Regression ? "regression" : "classification";
    if (spec.layout != FolderLayout::Auto)
        corrections.facts["training.layout"] = layoutId(spec.layout);
    return corrections;
}

void setColumnRole(TrainingSpec& spec, const ColumnCorrection& correction)
{
    std::vector<ColumnSetting> all = columnSettingsOf(spec);
    const bool single = std::ranges::count(std::array<std::string, 4>{labelRole, clientRole, splitRole, imageFileRole},
                                           correction.role) > 0;
    std::erase_if(all, [&](const ColumnSetting& earlier) {
        return lowered(earlier.correction.heading) == lowered(correction.heading) ||
               (single && earlier.correction.role == correction.role);
    });
    all.push_back({{}, correction});

    spec.labelColumn.clear();
    spec.clientColumn.clear();
    std::vector<std::string> ignored;
    std::vector<std::string> others;
    for (const auto& [key, column] : all) {
        if (column.role == labelRole)
            spec.labelColumn = column.heading;
        else if (column.role == clientRole)
            spec.clientColumn = column.heading;
        else if (column.role == ignoredRole)
            ignored.push_back(column.heading);
        else
            others.push_back(column.heading + '=' + column.role);
    }
    spec.ignoreColumns = joined(ignored, "; ");
    spec.columnRoles = joined(others, "; ");
}

std::string layoutId(FolderLayout layout)
{
    return std::array{"auto", "classes", "sites", "classes_then_sites", "table"}.at(static_cast<std::size_t>(layout));
}

} // namespace fedprint
