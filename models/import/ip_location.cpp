#include "models/import/ip_location.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QHostAddress>

#include <algorithm>
#include <memory>
#include <mutex>

#ifdef FEDPRINT_HAS_GEOIP
#include <GeoIP.h>
#endif

namespace fedprint
{
namespace
{

/// Also takes a port or a prefix length after the address.
QHostAddress addressIn(const std::string& text)
{
    QString address = QString::fromStdString(text).section('/', 0, 0).trimmed();
    if (address.startsWith('['))
        address = address.mid(1).section(']', 0, 0);
    else if (address.count(':') == 1)
        address = address.section(':', 0, 0);
    // Qt would also take "7" or "1.5" for an address.
    return address.count('.') == 3 || address.count(':') >= 2 ? QHostAddress(address) : QHostAddress();
}

#ifdef FEDPRINT_HAS_GEOIP

using GeoDatabase = std::unique_ptr<GeoIP, void (*)(GeoIP*)>;

GeoDatabase openGeoDatabase(int edition)
{
    return {GeoIP_db_avail(edition) != 0 ? GeoIP_open_type(edition, GEOIP_STANDARD | GEOIP_SILENCE) : nullptr,
            GeoIP_delete};
}

/// Absent without the database; empty when it does not list the address.
std::optional<std::string> listedCountry(const QHostAddress& address)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static const GeoDatabase version4 = openGeoDatabase(GEOIP_COUNTRY_EDITION);
    static const GeoDatabase version6 = openGeoDatabase(GEOIP_COUNTRY_EDITION_V6);
    bool isVersion4 = false;
    const quint32 number = address.toIPv4Address(&isVersion4);
    if (!(isVersion4 ? version4 : version6))
        return std::nullopt;
    // The look-ups by number and by address never ask a name server, as those by name would.
    const char* code = isVersion4 ? GeoIP_country_code_by_ipnum(version4.get(), number)
                                  : GeoIP_country_code_by_addr_v6(version6.get(), qPrintable(address.toString()));
    return code != nullptr ? code : "";
}

#else

std::optional<std::string> listedCountry(const QHostAddress&)
{
    return std::nullopt;
}

#endif

} // namespace

bool isIpAddress(const std::string& text)
{
    return !addressIn(text).isNull();
}

std::string countryOfAddress(const std::string& address)
{
    const std::optional<std::string> code = listedCountry(addressIn(address));
    if (!code) {
        throw InputError(fill(Text::tr("%1 cannot be located without the packages geoip-database and libgeoip-dev. "
                                       "Give its country instead."),
                              address));
    }
    // The database's marks for proxies, satellites and whole continents.
    constexpr std::array<std::string_view, 7> noCountry{"", "--", "A1", "A2", "O1", "EU", "AP"};
    if (std::ranges::count(noCountry, *code) > 0)
        throw InputError(fill(Text::tr("%1 is a private address, or in no one country. Give its country."), address));
    return *code;
}

bool canLocateAddresses()
{
    return listedCountry(QHostAddress(QHostAddress::LocalHost)).has_value();
}

} // namespace fedprint
