#pragma once

#include <string>

namespace fedprint
{

bool isIpAddress(const std::string& text);

/// The two-letter code of an IPv4 or IPv6 address's country, from the GeoIP files on this computer: nothing is sent
/// anywhere. Throws InputError with the reason when there is none.
std::string countryOfAddress(const std::string& address);

/// Whether this build, on this computer, can look addresses up.
bool canLocateAddresses();

} // namespace fedprint
