#include "simulation/import/intensity_reply.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/import/time_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fedprint
{
namespace
{

using ReplyJson = nlohmann::json;

struct GridReading {
    std::string time;
    double gPerKwh = 0;
};

const ReplyJson& replyField(const ReplyJson& object, const char* name)
{
    static const ReplyJson absent;
    return object.is_object() && object.contains(name) ? object[name] : absent;
}

std::string replyText(const ReplyJson& object, const char* name)
{
    constexpr std::size_t longest = 300;
    const ReplyJson& field = replyField(object, name);
    return field.is_string() && field.get_ref<const std::string&>().size() <= longest ? field.get<std::string>() : "";
}

std::optional<double> replyIntensity(const ReplyJson& object, const char* name)
{
    const ReplyJson& field = replyField(object, name);
    if (!field.is_number() || field.get<double>() < 0 || field.get<double>() > 10'000)
        return std::nullopt;
    return field.get<double>();
}

ReplyJson replyJson(std::string_view body)
{
    return ReplyJson::parse(body, nullptr, false);
}

void refuseFailure(const std::string& service, int status, const std::string& reason, const ReplyJson& json)
{
    if (status == 429)
        throw InputError(fill(Text::tr("%1 has had too many requests. Try again later."), service));
    if (status != 200 || !reason.empty())
        throw InputError(
            std::string(trimmed(fill(Text::tr("%1 answered with status %2. %3"), service, status, reason))));
    if (!json.is_object())
        throw InputError(fill(Text::tr("%1 gave an answer that cannot be read. A proxy may be in the way."), service));
}

/// "2024-03-06T19:00:00.000Z" as "2024-03-06 19:00 UTC".
std::string shownTime(std::string time)
{
    constexpr std::size_t toMinutes = 16;
    if (time.size() <= toMinutes || time[10] != 'T' || !time.ends_with('Z'))
        return time;
    time[10] = ' ';
    return time.substr(0, toMinutes) + " UTC";
}

LiveIntensity summarised(const std::vector<GridReading>& readings, const std::string& service, const std::string& basis)
{
    std::array<double, 24> sums{};
    std::array<int, 24> counts{};
    LiveIntensity live;
    for (const GridReading& reading : readings) {
        const auto time = importing::parseTimeOfDay(reading.time);
        if (!time)
            throw InputError(fill(Text::tr("%1 gave a reading without its time."), service));
        const auto hour = static_cast<std::size_t>(std::fmod(time->hours - time->offsetHours.value_or(0) + 48, 24));
        sums[hour] += reading.gPerKwh;
        ++counts[hour];
        live.gPerKwh += reading.gPerKwh / static_cast<double>(readings.size());
    }
    for (std::size_t hour = 0; hour < sums.size() && std::ranges::count(counts, 0) == 0; ++hour)
        live.byHour.push_back(sums[hour] / counts[hour]);
    const auto [first, last] = std::ranges::minmax(readings, {}, &GridReading::time);
    const std::string when = readings.size() == 1
                                 ? shownTime(first.time)
                                 : fill(Text::tr("%1 to %2"), shownTime(first.time), shownTime(last.time));
    live.source = joined({service, when, basis});
    return live;
}

} // namespace

LiveIntensity parseElectricityMapsReply(int status, std::string_view body, const std::string& zone)
{
    const ReplyJson json = replyJson(body);
    const std::string error = replyText(json, "error");
    const std::string noData = fill(Text::tr("Electricity Maps has no recent figure for zone %1."), zone);
    if (status == 401 || status == 403) {
        if (error.find("unauthorized for") != std::string::npos) {
            throw InputError(fill(Text::tr("Your token is good, but your Electricity Maps plan does not cover this "
                                           "request for zone %1. A free plan may have only one zone."),
                                  zone));
        }
        throw InputError(Text::tr("Electricity Maps did not accept the token. Check it, or wait if you have made many "
                                  "requests."));
    }
    if (status == 404 || error.starts_with("No recent data"))
        throw InputError(noData);
    refuseFailure("Electricity Maps", status, error, json);

    std::vector<const ReplyJson*> rows;
    for (const char* list : {"history", "data"}) {
        for (const ReplyJson& row : replyField(json, list))
            rows.push_back(&row);
    }
    if (rows.empty())
        rows.push_back(&json);
    std::vector<GridReading> readings;
    bool estimated = false;
    for (const ReplyJson* row : rows) {
        // For a zone that it does not know, the service answers for wherever the caller seems to be.
        const std::string answered = replyText(replyField(*row, "zone").is_string() ? *row : json, "zone");
        if (!answered.empty() && lowered(answered) != lowered(zone)) {
            throw InputError(fill(Text::tr("Electricity Maps answered for zone %1, not %2. Check the zone's code."),
                                  answered, zone));
        }
        if (replyText(*row, "estimationMethod").starts_with("SANDBOX")) {
            throw InputError(Text::tr("Electricity Maps sent made-up sandbox data, so nothing is stored. Use a token "
                                      "for live data."));
        }
        if (const auto intensity = replyIntensity(*row, "carbonIntensity")) {
            readings.push_back({replyText(*row, "datetime"), *intensity});
            estimated = estimated || replyField(*row, "isEstimated") == true;
        }
    }
    if (readings.empty())
        throw InputError(noData);
    const std::string basis =
        replyText(*rows.front(), "emissionFactorType") == "direct" ? Text::tr("direct") : Text::tr("life-cycle");
    return summarised(readings, "Electricity Maps, " + zone,
                      estimated ? fill(Text::tr("%1, estimated"), basis) : basis);
}

LiveIntensity parseUkIntensityReply(int status, std::string_view body)
{
    const std::string service = "UK Carbon Intensity";
    const ReplyJson json = replyJson(body);
    refuseFailure(service, status, replyText(replyField(json, "error"), "message"), json);
    std::vector<GridReading> readings;
    bool forecast = false;
    for (const ReplyJson& row : replyField(json, "data")) {
        const ReplyJson& intensity = replyField(row, "intensity");
        const std::optional<double> actual = replyIntensity(intensity, "actual");
        if (const auto value = actual ? actual : replyIntensity(intensity, "forecast")) {
            readings.push_back({replyText(row, "from"), *value});
            forecast = forecast || !actual;
        }
    }
    if (readings.empty())
        throw InputError(fill(Text::tr("%1 has no figure just now."), service));
    const std::string basis = Text::tr("CO₂ from generation only");
    return summarised(readings, service + " (CC BY 4.0), GB", forecast ? fill(Text::tr("%1, forecast"), basis) : basis);
}

} // namespace fedprint
