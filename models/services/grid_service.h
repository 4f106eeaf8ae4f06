#pragma once

#include "simulation/import/intensity_reply.h"

#include <QString>

#include <functional>
#include <optional>

class QObject;

namespace fedprint
{

enum class GridService { ElectricityMaps, UnitedKingdom };

struct GridQuestion {
    GridService service = GridService::ElectricityMaps;
    QString zone;          ///< Electricity Maps' code, such as DE or US-CAL-CISO.
    QString token;         ///< Goes only to Electricity Maps.
    bool wholeDay = false; ///< The last 24 hours instead of the latest reading.
    int timeoutMs = 15000;
};

struct GridAnswer {
    std::optional<LiveIntensity> intensity;
    QString problem;          ///< Why there is none. It never holds the token.
    bool unreachable = false; ///< The fault is the network's or the service's, not the question's.
};

/// Sends one request, and answers through the event loop. Destroying `context` abandons it.
/// FEDPRINT_ELECTRICITY_MAPS_URL and FEDPRINT_UK_INTENSITY_URL replace the services' addresses.
void askGrid(const GridQuestion& question, QObject* context, const std::function<void(const GridAnswer&)>& answer);

/// The Electricity Maps zone for a site's location, if that is a country or a zone; else empty.
QString zoneOfLocation(const std::string& location);

} // namespace fedprint
