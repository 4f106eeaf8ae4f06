#include "models/tables/table_model.h"

#include "simulation/base/error.h"
#include "simulation/scenario/settings.h"

#include <QHash>

#include <numeric>

namespace fedprint
{
namespace
{

/// Words for the columns and the status ids that users meet most; others are spelled out from their names.
const QHash<QString, QString>& tableWords()
{
    static const QHash<QString, QString> words{
        {"scenario", TableModel::tr("Option")},
        {"seed", TableModel::tr("Repeat")},
        {"seeds", TableModel::tr("Repeats")},
        {"source", TableModel::tr("Source")},
        {"status", TableModel::tr("Status")},
        {"round", TableModel::tr("Round")},
        {"rounds", TableModel::tr("Rounds")},
        {"pooled_passes", TableModel::tr("Pooled passes priced")},
        {"client", TableModel::tr("Client")},
        {"clients", TableModel::tr("Clients")},
        {"samples", TableModel::tr("Samples")},
        {"accuracy", TableModel::tr("Accuracy")},
        {"accuracy_sd", TableModel::tr("Accuracy SD")},
        {"score", TableModel::tr("Score")},
        {"score_sd", TableModel::tr("Score SD")},
        {"trivial_score", TableModel::tr("Trivial answer")},
        {"loss", TableModel::tr("Loss")},
        {"energy", TableModel::tr("Energy")},
        {"equipment_energy", TableModel::tr("Energy without overhead")},
        {"co2e", TableModel::tr("CO₂e")},
        {"co2e_sd", TableModel::tr("CO₂e SD")},
        {"co2e_training", TableModel::tr("Training")},
        {"co2e_network", TableModel::tr("Network")},
        {"co2e_idle", TableModel::tr("Idle and testing")},
        {"co2e_server", TableModel::tr("Server")},
        {"co2e_embodied", TableModel::tr("Embodied")},
        {"co2e_wasted", TableModel::tr("Wasted")},
        {"carbon_cost", TableModel::tr("Carbon Cost")},
        {"duration", TableModel::tr("Time")},
        {"trust", TableModel::tr("Trust")},
        {"trust_coverage", TableModel::tr("Trust coverage")},
        {"trust_measured", TableModel::tr("Trust, measured")},
        {"trust_design", TableModel::tr("Trust, by design")},
        {"trust_declared", TableModel::tr("Trust, declared")},
        {"trust_untested", TableModel::tr("Share of trust untested")},
        {"trust_shared", TableModel::tr("Trust on shared metrics")},
        {"trust_weights", TableModel::tr("Trust weights")},
        {"pareto", TableModel::tr("On the front")},
        {"boundary", TableModel::tr("Boundary")},
        {"extrapolated", TableModel::tr("Extrapolated")},
        {"pue", TableModel::tr("Building overhead (PUE)")},
        {"upload", TableModel::tr("Uploaded")},
        {"download", TableModel::tr("Downloaded")},
        {"runs_per_year", TableModel::tr("Runs a year")},
        {"cost", TableModel::tr("Cost")},
        {"known_cost", TableModel::tr("Known part of cost")},
        {"currency", TableModel::tr("Currency")},
        {"idle", TableModel::tr("No update")},
        {"epsilon", QStringLiteral("ε")},
        {"ok", TableModel::tr("Done")},
        {"diverged", TableModel::tr("Diverged")},
        {"target_not_reached", TableModel::tr("Target not reached")},
        {"failed", TableModel::tr("Failed")},
        {"not_run", TableModel::tr("Not run")},
    };
    return words;
}

QString wordsFor(QString name)
{
    if (const auto known = tableWords().constFind(name); known != tableWords().constEnd())
        return *known;
    name.replace('_', ' ').replace("co2e", "CO₂e");
    return name.left(1).toUpper() + name.mid(1);
}

/// Removes the unit from a column's name and says what it measures.
Quantity takeQuantity(QString& name)
{
    const std::array<std::pair<QString, Quantity>, 3> suffixes{
        {{"_g", Quantity::Mass}, {"_kwh", Quantity::Energy}, {"_s", Quantity::Duration}}};
    for (const auto& [suffix, quantity] : suffixes) {
        if (name.endsWith(suffix) && !name.contains("_per_")) {
            name.chop(suffix.size());
            return quantity;
        }
    }
    if (name == "carbon_cost")
        return Quantity::Mass;
    return name.startsWith("accuracy") || name.endsWith("coverage") ? Quantity::Percent : Quantity::Number;
}

/// Whether the column is a total over the study's period. The others are rates, factors, scores and times.
bool isTotalOverPeriod(const Table& table, const QString& name, Quantity quantity)
{
    if (name == "sci" || (name == "co2e_each" && std::ranges::count(table.columns, "equivalent") > 0))
        return false;
    return quantity == Quantity::Mass ? name != "purchase"
                                      : quantity == Quantity::Energy || name.endsWith("cost") || name.endsWith("load");
}

const Setting* settingOfColumn(const std::string& name)
{
    try {
        if (name == "source" || name == "boundary")
            return findSetting(name == "source" ? "training.source" : "accounting.boundary").setting;
        if (name == "metric")
            return findSetting("accounting.metric").setting;
        return name.find('.') == std::string::npos ? nullptr : findSetting(name).setting;
    } catch (const InputError&) {
        return nullptr;
    }
}

} // namespace

void TableModel::setTable(Table table, const QString& period)
{
    beginResetModel();
    if (table.columns != m_table.columns)
        m_sortColumn = -1;
    m_table = std::move(table);
    m_columns.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column)
        m_columns.push_back(describeColumn(column, period));
    applyOrder();
    endResetModel();
}

TableModel::Column TableModel::describeColumn(std::size_t column, const QString& period) const
{
    Column described;
    double largest = 0;
    for (const auto& row : m_table.rows) {
        if (const double* number = std::get_if<double>(&row[column])) {
            described.numeric = true;
            described.whole = described.whole && *number == std::floor(*number) && std::abs(*number) < 1e15;
            largest = std::max(largest, std::abs(*number));
        }
    }
    const std::string& id = m_table.columns[column];
    if (const Setting* setting = settingOfColumn(id)) {
        const QString label = QString::fromStdString(setting->label);
        described.unit.symbol = QString::fromStdString(setting->unit);
        described.heading = described.unit.heading(id.starts_with("server.") ? tr("Server: %1").arg(label) : label);
        return described;
    }
    QString name = QString::fromStdString(id);
    const Quantity quantity = takeQuantity(name);
    described.unit = unitFor(quantity, largest);
    if (name.endsWith("load_gb")) {
        name.chop(3);
        described.unit.symbol = tr("GB");
    }
    described.whole = described.whole && quantity == Quantity::Number;
    QString words = wordsFor(name);
    if (name == "duration")
        words += u'\n' + tr("a run");
    else if (!period.isEmpty() && isTotalOverPeriod(m_table, name, quantity))
        words += u'\n' + period;
    described.heading = described.unit.heading(words);
    return described;
}

QString TableModel::cellText(const Value& value, std::size_t column) const
{
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? tr("Yes") : tr("No");
    if (const double* number = std::get_if<double>(&value))
        return m_columns[column].whole ? formatCount(static_cast<std::int64_t>(*number))
                                       : m_columns[column].unit.number(*number);
    const std::string text = valueText(value);
    if (m_table.columns[column] == "status")
        return wordsFor(QString::fromStdString(text));
    if (const Setting* setting = settingOfColumn(m_table.columns[column]))
        if (const auto choice = std::ranges::find(setting->choices, text, &Choice::id);
            choice != setting->choices.end())
            return QString::fromStdString(choice->label);
    return QString::fromStdString(text);
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = static_cast<std::size_t>(index.column());
    const Value& value = m_table.rows[sourceRow(index.row())][column];
    if (role == Qt::DisplayRole)
        return cellText(value, column);
    if (role == Qt::ToolTipRole && !std::holds_alternative<std::monostate>(value))
        return plainToolTip(QString::fromStdString(m_table.columns[column] + " = " + valueText(value)));
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = m_columns[static_cast<std::size_t>(section)];
    if (role == Qt::DisplayRole)
        return column.heading;
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft));
    return {};
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    applyOrder();
    endResetModel();
}

void TableModel::applyOrder()
{
    m_order.resize(m_table.rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    const auto column = static_cast<std::size_t>(m_sortColumn);
    std::ranges::stable_sort(m_order, [&](std::size_t one, std::size_t other) {
        if (m_sortOrder == Qt::DescendingOrder)
            std::swap(one, other);
        return m_table.rows[one][column] < m_table.rows[other][column];
    });
}

} // namespace fedprint
