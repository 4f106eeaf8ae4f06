#include "models/catalogue/user_catalogue.h"

#include "models/base/files.h"
#include "models/catalogue/hardware_names.h"
#include "models/catalogue/location_catalogue.h"
#include "simulation/base/error.h"
#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/scenario/figures_json.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <nlohmann/json.hpp>

#include <mutex>

namespace fedprint
{
namespace
{

using UserJson = nlohmann::ordered_json;

struct UserStore {
    Figures entries;
    std::vector<BenchmarkMark> marks;
    HardwareIndex markIndex;
    std::string problem;
};

UserJson markJson(const BenchmarkMark& mark)
{
    return {mark.name, mark.gpu, mark.mark.value_or(0), mark.tdpW.value_or(0), mark.markPerW.value_or(0), mark.year};
}

std::optional<double> ifPositive(std::optional<double> number)
{
    return number.value_or(0) > 0 && number.value_or(0) < 1e12 ? number : std::nullopt;
}

UserStore readUserStore(const QString& path)
{
    UserStore store;
    if (!QFileInfo::exists(path))
        return store;
    try {
        const UserJson json = UserJson::parse(fileBytes(path.toStdString()));
        store.entries = figuresFromJson(json);
        for (const UserJson& row : json.value("passmark", UserJson::array())) {
            store.markIndex.add(row.at(0).get<std::string>(), store.marks.size());
            store.marks.push_back({row.at(0).get<std::string>(), row.at(1).get<bool>(),
                                   ifPositive(row.at(2).get<double>()), ifPositive(row.at(3).get<double>()),
                                   ifPositive(row.at(4).get<double>()), "Your PassMark table", row.at(5).get<int>()});
        }
    } catch (const std::exception& error) {
        return {.problem = fill(Text::tr("Your catalogue %1 cannot be read: %2"), path.toStdString(), error.what())};
    }
    return store;
}

/// Read again whenever the file has changed, so that the window sees what the command line adds.
std::shared_ptr<const UserStore> userStore(bool reread = false)
{
    static std::mutex mutex;
    static std::shared_ptr<const UserStore> store;
    static std::tuple<QString, QDateTime, qint64> readAt;

    const std::scoped_lock lock(mutex);
    const QFileInfo file(userCataloguePath());
    const std::tuple stamp(file.filePath(), file.lastModified(), file.size());
    if (!store || reread || stamp != readAt) {
        store = std::make_shared<const UserStore>(readUserStore(file.filePath()));
        readAt = stamp;
    }
    return store;
}

void changeUserStore(const std::function<void(UserStore&)>& change)
{
    UserStore store = *userStore(true);
    if (!store.problem.empty())
        throw InputError(store.problem);
    change(store);

    UserJson json = toJson(store.entries);
    figuresFromJson(json); // Refuses what could not be read back.
    for (const BenchmarkMark& mark : store.marks)
        json["passmark"].push_back(markJson(mark));
    const std::string text = json.dump(-1, ' ', false, UserJson::error_handler_t::replace);

    ensureFolder(QFileInfo(userCataloguePath()).path());
    writeFile(userCataloguePath(), QByteArray::fromStdString(text));
    userStore(true);
}

bool sameHardwareName(std::string_view one, std::string_view other)
{
    HardwareIndex index;
    index.add(one, 0);
    return one == other || index.find(other);
}

bool sameLocationName(std::string_view one, std::string_view other)
{
    return locationKey(one) == locationKey(other);
}

template <typename Entries>
typename Entries::mapped_type ownEntry(const Entries& entries, std::string_view name,
                                       bool (*same)(std::string_view, std::string_view))
{
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) { return same(entry.first, name); });
    return found == entries.end() ? nullptr : found->second;
}

template <typename Entries, typename Entry>
void putOwnEntry(Entries& entries, const Entry& entry, bool (*same)(std::string_view, std::string_view))
{
    if (locationKey(entry.name).empty())
        throw InputError(Text::tr("name: an entry needs a name."), "name");
    std::erase_if(entries, [&](const auto& other) { return same(other.first, entry.name); });
    entries.emplace(entry.name, std::make_shared<const Entry>(entry));
}

} // namespace

QString userCataloguePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           QStringLiteral("/fedprint/catalogue.json");
}

Figures userEntries()
{
    return userStore()->entries;
}

QString userCatalogueProblem()
{
    return QString::fromStdString(userStore()->problem);
}

void saveUserEntry(const HardwareFigures& hardware)
{
    if (!hardware.powerW || !(hardware.powerW->value > 0))
        throw InputError(Text::tr("power_w: a device needs a power above 0 W."), "power_w");
    changeUserStore([&](UserStore& store) { putOwnEntry(store.entries.hardware, hardware, sameHardwareName); });
}

void saveUserEntry(const LocationFigures& location)
{
    changeUserStore([&](UserStore& store) { putOwnEntry(store.entries.locations, location, sameLocationName); });
}

void removeUserEntry(Lookup lookup, const std::string& name)
{
    changeUserStore([&](UserStore& store) {
        const auto erase = [&name](auto& entries, auto same) {
            return std::erase_if(entries, [&](const auto& entry) { return same(entry.first, name); });
        };
        const std::size_t erased = lookup == Lookup::Hardware ? erase(store.entries.hardware, sameHardwareName)
                                                              : erase(store.entries.locations, sameLocationName);
        if (erased == 0)
            throw InputError(fill(Text::tr("\"%1\" is not one of your own entries."), name));
    });
}

std::size_t importPassMark(const QString& path)
{
    const TextTable table =
        TextTable::read(path.toStdString(), {.headerHints = {"cpuMark", "G3Dmark", "Passmark G3D Mark"}});
    const std::size_t name = table.column({"cpuName", "gpuName", "Videocard Name", "name"});
    const std::size_t mark = table.column({"cpuMark", "G3Dmark", "Passmark G3D Mark"});
    const bool gpu = !table.findColumn({"cpuMark"});
    const std::optional<std::size_t> tdp = table.findColumn({"TDP", "TDP (W)"});
    const std::optional<std::size_t> perWatt = table.findColumn({"powerPerf", "powerPerformance"});
    const std::optional<std::size_t> year = table.findColumn({"testDate", "year"});

    std::vector<BenchmarkMark> marks;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const auto cell = [&](std::optional<std::size_t> column) {
            return column ? ifPositive(table.number(row, *column)) : std::nullopt;
        };
        const double tested = year && table.isNumber(row, *year) ? cell(year).value_or(0) : 0;
        if (!table.text(row, name).empty() && cell(mark)) {
            marks.push_back({.name = std::string(table.text(row, name)),
                             .gpu = gpu,
                             .mark = cell(mark),
                             .tdpW = cell(tdp),
                             .markPerW = cell(perWatt),
                             .year = tested < 9999 ? static_cast<int>(tested) : 0});
        }
    }
    if (marks.empty())
        throw InputError(fill(Text::tr("%1 has no chip with a mark."), table.name()));
    changeUserStore([&](UserStore& store) {
        std::erase_if(store.marks, [gpu](const BenchmarkMark& old) { return old.gpu == gpu; });
        store.marks.insert(store.marks.end(), marks.begin(), marks.end());
    });
    return marks.size();
}

void forgetPassMark()
{
    changeUserStore([](UserStore& store) { store.marks.clear(); });
}

std::vector<BenchmarkMark> userMarks()
{
    return userStore()->marks;
}

std::shared_ptr<const HardwareFigures> findUserHardware(std::string_view name)
{
    return ownEntry(userStore()->entries.hardware, name, sameHardwareName);
}

std::shared_ptr<const LocationFigures> findUserLocation(std::string_view name)
{
    return ownEntry(userStore()->entries.locations, name, sameLocationName);
}

std::optional<BenchmarkMark> findUserMark(std::string_view name)
{
    const std::shared_ptr<const UserStore> store = userStore();
    const std::optional<std::size_t> index = store->markIndex.find(name);
    if (!index)
        return std::nullopt;
    // Variants that differ only in clock speed or cores share a key.
    const auto exact = std::ranges::find(store->marks, name, &BenchmarkMark::name);
    return exact == store->marks.end() ? store->marks[*index] : *exact;
}

} // namespace fedprint
