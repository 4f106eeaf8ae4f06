#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the grid services answer.
namespace fedprint
{

struct LiveIntensity {
    double gPerKwh = 0;         ///< The reading, or the mean of the day's.
    std::vector<double> byHour; ///< By UTC hour, when a whole day was asked for and given.
    std::string source;         ///< The service, the zone, the time and what is counted, for the ledger.
};

/// Both throw InputError with what the user can do about it.
LiveIntensity parseElectricityMapsReply(int status, std::string_view body, const std::string& zone);
LiveIntensity parseUkIntensityReply(int status, std::string_view body);

} // namespace fedprint
