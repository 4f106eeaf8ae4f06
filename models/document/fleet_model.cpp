#include "models/document/fleet_model.h"

#include "models/base/format.h"
#include "models/base/user_text.h"
#include "models/catalogue/entry.h"
#include "models/charts/period_text.h"
#include "models/charts/plain_words.h"
#include "models/document/project_text.h"
#include "models/document/study_document.h"
#include "simulation/analysis/uncertainty.h"
#include "simulation/base/error.h"
#include "simulation/base/place_names.h"
#include "simulation/carbon/ledger.h"

#include <QFont>

namespace fedprint
{
namespace
{

constexpr std::array<std::string_view, FleetModel::ColumnCount> fleetKeys{
    "name", "share", "share",     "samples", "hardware",       "location",
    "pue",  "link",  "link_mbps", "power_w", "grid_g_per_kwh", ""};

void setFleetSize(Scenario& scenario, double clients)
{
    const bool extrapolated = scenario.deployment.scale.clients || scenario.training.source == Source::Published;
    setValue(scenario, extrapolated ? "scale.clients" : "training.clients", clients);
}

/// Sweeps name groups by number, so those after a removed one move up.
void renumberSweep(Scenario& scenario, int removed)
{
    std::erase_if(scenario.sweep, [removed](const SweepAxis& axis) { return findSetting(axis.key).site == removed; });
    for (SweepAxis& axis : scenario.sweep) {
        if (const SettingRef ref = findSetting(axis.key); ref.site > removed)
            axis.key = siteKey(ref.site - 1, ref.setting->key);
    }
}

/// Where the shares are counts, a group brings its clients and takes them away.
void resizeCountedFleet(Scenario& scenario, const std::vector<std::int64_t>& counts, std::int64_t change)
{
    const auto same = [](double share, std::int64_t count) { return share == static_cast<double>(count); };
    if (!std::ranges::equal(sharesOf(scenario), counts, same))
        return;
    const auto total = std::accumulate(counts.begin(), counts.end(), change);
    setFleetSize(scenario, std::max(1.0, static_cast<double>(total)));
}

} // namespace

FleetModel::FleetModel(StudyDocument& document, QObject* parent) : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &StudyDocument::changed, this, &FleetModel::follow);
    for (const auto moved : {&StudyDocument::selectionChanged, &StudyDocument::historyMoved})
        connect(&document, moved, this, &FleetModel::discardRefusals);
    follow();
}

void FleetModel::discardRefusals()
{
    m_refusals.clear();
    follow();
}

QStringList FleetModel::refusals() const
{
    QStringList all;
    for (const auto& [cell, refusal] : m_refusals) {
        const auto& [row, column] = cell;
        all << tr("%1, %2: %3 The results still use: %4.")
                   .arg(shownName(shownText(index(row, Name))),
                        headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().simplified(), refusal.reason,
                        shownName(shownText(index(row, column))));
    }
    return all;
}

void FleetModel::follow()
{
    const int rows = static_cast<int>(m_document.selectedScenario().deployment.clients.size()) + 1;
    const bool reshaped = rows != m_rows;
    if (reshaped) {
        beginResetModel();
        m_refusals.clear();
    }
    m_scenario = m_document.selectedScenario();
    m_rows = rows;
    m_grams.clear();
    const Results& results = m_document.results();
    const Outcome& outcome = results.outcomes[m_document.selectedOutcome()];
    const Result& first = results.first(outcome);
    m_period = periodText(results, outcome);
    // A sweep's case may have another fleet than the one that is edited here.
    const bool asEdited = first.trace && std::ranges::all_of(first.swept, [](const Assignment& value) {
                              return !value.key.ends_with("clients");
                          });
    m_counts = fleetOf(asEdited ? first.trace.get() : nullptr, m_scenario).counts();
    m_samples.clear();
    if (asEdited) {
        for (const SiteRates& rates : pricingOf(*first.trace, first.scenario).sites) {
            const double mean = first.trace->data.trainSamples / static_cast<double>(m_scenario.training.clients);
            m_samples.push_back(rates.fleetShare > 0 ? mean * rates.dataShare / rates.fleetShare : 0);
        }
    }
    for (std::size_t site = 0; outcome.grams && site < static_cast<std::size_t>(rows); ++site)
        m_grams.push_back(meanOverSeeds(
            results, outcome, [site](const Result& seed) { return billAt(seed.footprint, site).totalGrams(); }));
    if (reshaped)
        return endResetModel();
    Q_EMIT headerDataChanged(Qt::Horizontal, Emissions, Emissions);
    Q_EMIT dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
}

int FleetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int FleetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FleetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return data(index(0, section), role);
    const QStringList headings{
        tr("Site"),           tr("Clients"),    tr("Share\n(%)"),         tr("Samples\neach"),
        tr("Hardware"),       tr("Location"),   tr("Building\noverhead"), tr("Kind of link"),
        tr("Link\n(Mbit/s)"), tr("Power\n(W)"), tr("Grid\n(g/kWh)"),      tr("CO₂e\n%1").arg(m_period)};
    if (role == Qt::ToolTipRole && section == Pue)
        return tr("PUE: all of a building's electricity divided by that of its computers.");
    return role == Qt::DisplayRole ? headings[section] : QVariant();
}

std::string FleetModel::keyOf(const QModelIndex& index) const
{
    return siteKey(isServer(index.row()) ? Access::ServerSite : index.row(),
                   fleetKeys.at(static_cast<std::size_t>(index.column())));
}

bool FleetModel::isLookedUp(const QModelIndex& index) const
{
    return (index.column() >= Pue || index.column() == Samples) && flags(index).testFlag(Qt::ItemIsEditable) &&
           std::holds_alternative<std::monostate>(valueOf(m_scenario, keyOf(index)));
}

QString FleetModel::shownText(const QModelIndex& index) const
{
    const auto site = static_cast<std::size_t>(index.row());
    if (index.column() == Emissions)
        return m_grams.empty() ? QString() : formatMass(m_grams[site]);
    if (!flags(index).testFlag(Qt::ItemIsEditable))
        return {};
    const std::vector<double> shares = sharesOf(m_scenario);
    switch (index.column()) {
    case Name:
        return QString::fromStdString(siteName(m_scenario, site));
    case Clients:
        return formatCount(m_counts[site]);
    case Share:
        return formatNumber(100 * shares[site] / std::accumulate(shares.begin(), shares.end(), 0.0));
    case Hardware:
        return QString::fromStdString(hardwareName(m_scenario, site));
    case Location:
        return QString::fromStdString(shownPlace(locationName(m_scenario, site)));
    case LinkKind:
        return shownValue(m_scenario, keyOf(index));
    default:
        break;
    }
    if (!isLookedUp(index))
        return fieldText(valueOf(m_scenario, keyOf(index)));
    if (index.column() == Samples)
        return m_samples.empty() ? QString() : formatCount(std::llround(m_samples[site]));
    const std::optional<Fallback> fallback = fallbackOf(m_scenario, keyOf(index));
    return fallback ? formatNumber(fallback->value, 4) : tr("needed");
}

QVariant FleetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = index.column();
    if (const auto refusal = m_refusals.find({index.row(), column}); refusal != m_refusals.end()) {
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return refusal->second.text;
        if (role == Qt::ToolTipRole)
            return plainToolTip(refusal->second.reason);
    }
    if (role == Qt::DisplayRole ||
        (role == Qt::EditRole && (column == Clients || column == Share || column == Emissions)))
        return shownText(index);
    if (role == Qt::EditRole)
        return typedText(valueOf(m_scenario, keyOf(index)));
    if (role == Qt::TextAlignmentRole) {
        const bool words = column == Name || column == Hardware || column == Location || column == LinkKind;
        return static_cast<int>(Qt::AlignVCenter | (words ? Qt::AlignLeft : Qt::AlignRight));
    }
    if (role == Qt::FontRole && isLookedUp(index)) {
        QFont font;
        font.setItalic(true);
        return font;
    }
    if (role == Qt::ToolTipRole && isLookedUp(index) && column == Samples)
        return tr("The mean over the group's clients, as the data is shared out.");
    if (role == Qt::ToolTipRole && isLookedUp(index))
        return plainToolTip(fallbackOf(m_scenario, keyOf(index)).value_or(Fallback()).source);
    return {};
}

Qt::ItemFlags FleetModel::flags(const QModelIndex& index) const
{
    const int column = index.column();
    const bool fixed =
        column == Emissions || (isServer(index.row()) && (column == Clients || column == Share || column == Samples ||
                                                          column == Link || column == LinkKind));
    return QAbstractTableModel::flags(index) | (index.isValid() && !fixed ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool FleetModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const QString text = value.toString();
    if (text == data(index, Qt::EditRole).toString())
        return !isRefused(index);
    m_refusals.erase({index.row(), index.column()});
    const QModelIndex link = index.siblingAtColumn(Link);
    const QString earlierLink = shownText(link);
    try {
        if (index.column() == Clients)
            setCount(index.row(), text);
        else if (index.column() == Share)
            setShare(index.row(), text);
        else
            setCell(keyOf(index), parseTyped(keyOf(index), text));
    } catch (const InputError& error) {
        m_refusals[{index.row(), index.column()}] = {
            text, withSettingNames(withoutLeadingKey(QString::fromUtf8(error.what())))};
    }
    Q_EMIT dataChanged(index, index);
    if (index.column() == Hardware && shownText(link) != earlierLink)
        Q_EMIT noticed(
            tr("This hardware changes the assumed link speed from %1 to %2 Mbit/s.").arg(earlierLink, shownText(link)));
    return !isRefused(index);
}

void FleetModel::editGroups(const QString& text, const std::function<void(Scenario&)>& change)
{
    m_document.editShared(text, change, [this](const Scenario& option) {
        return std::ranges::equal(option.deployment.clients, m_scenario.deployment.clients, {}, &Site::share,
                                  &Site::share) &&
               option.training.clients == m_scenario.training.clients &&
               option.deployment.scale.clients == m_scenario.deployment.scale.clients;
    });
}

void FleetModel::setCell(const std::string& key, const Value& value)
{
    const SettingRef ref = findSetting(key);
    const auto agrees = [&](const Scenario& option) {
        const bool sameGroups = option.deployment.clients.size() == m_scenario.deployment.clients.size();
        return (sameGroups || ref.site == Access::ServerSite) && valueOf(option, key) == valueOf(m_scenario, key);
    };
    m_document.editShared(
        tr("Change %1").arg(QString::fromStdString(ref.setting->label)),
        [&](Scenario& option) { setValue(option, key, value); }, agrees);
}

void FleetModel::setCount(int row, const QString& text)
{
    const std::optional<double> count = parseTypedNumber(text);
    if (!count || *count < 0 || *count != std::floor(*count))
        throw InputError(tr("\"%1\" is not a whole number.").arg(text).toStdString());
    editGroups(tr("Change a group's clients"), [&, counts = m_counts](Scenario& scenario) {
        double total = 0;
        for (int group = 0; group < std::ssize(counts); ++group) {
            const double share = group == row ? *count : static_cast<double>(counts[static_cast<std::size_t>(group)]);
            setValue(scenario, siteKey(group, "share"), share);
            total += share;
        }
        setFleetSize(scenario, total);
    });
}

void FleetModel::setShare(int row, const QString& text)
{
    const std::optional<double> percent = parseTypedNumber(QString(text).remove(u'%'));
    if (!percent || *percent < 0 || *percent > 100)
        throw InputError(tr("\"%1\" is not a percentage from 0 to 100.").arg(text).toStdString());
    if (m_rows == 2)
        throw InputError(tr("The only group has all the clients. Add another group first.").toStdString());
    editGroups(tr("Change a group's share"), [&](Scenario& scenario) {
        std::vector<Site>& groups = scenario.deployment.clients;
        Site& edited = groups[static_cast<std::size_t>(row)];
        edited.share = 0;
        double others = 0;
        for (const Site& group : groups)
            others += group.share;
        for (Site& group : groups)
            group.share =
                (100 - *percent) * (others > 0 ? group.share / others : 1.0 / static_cast<double>(groups.size() - 1));
        edited.share = *percent;
    });
}

int FleetModel::addGroup(int row)
{
    if (static_cast<std::size_t>(m_rows) > mostGroups)
        return row;
    editGroups(tr("Add a group"), [&](Scenario& scenario) {
        std::vector<Site>& groups = scenario.deployment.clients;
        Site group = row >= 0 && !isServer(row) ? groups[static_cast<std::size_t>(row)] : groups.back();
        group.name.clear();
        resizeCountedFleet(scenario, m_counts, std::llround(group.share));
        groups.push_back(std::move(group));
    });
    return m_rows - 2;
}

void FleetModel::removeGroup(int row)
{
    if (row < 0 || row >= m_rows - 1 || m_rows == 2)
        return;
    editGroups(tr("Remove a group"), [&](Scenario& scenario) {
        resizeCountedFleet(scenario, m_counts, -m_counts[static_cast<std::size_t>(row)]);
        scenario.deployment.clients.erase(scenario.deployment.clients.begin() + row);
        renumberSweep(scenario, row);
    });
}

} // namespace fedprint
