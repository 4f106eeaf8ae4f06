#include "simulation/carbon/meter.h"

// The half of the meter that turns what the sites did into grams and money.
namespace fedprint
{
namespace
{

constexpr double monthsPerYear = 12;

} // namespace

double Charges::grams() const
{
    return std::accumulate(begin(), end(), 0.0, [](double sum, const Charge& line) { return sum + line.grams; });
}

bool Meter::happens(Occasion occasion) const
{
    return std::array{1.0, m_pricing.finalModelBytes, m_pricing.rawBytes,
                      m_pricing.storedBytes}[static_cast<std::size_t>(occasion)] > 0;
}

Usage Meter::usageOn(std::size_t site, Occasion occasion) const
{
    const SiteRates& rates = m_pricing.sites[site];
    if (occasion == Occasion::Run)
        return m_tallies[site].total;
    if (occasion == Occasion::FinalModel) {
        return {.busySeconds = rates.finalTestSeconds * rates.timeFactor,
                .bytesDown = m_pricing.finalModelBytes * rates.fleetShare};
    }
    const double bytes =
        occasion == Occasion::RawData ? m_pricing.rawBytes * m_pricing.pooledShare() * rates.dataShare : 0;
    const bool waits = m_pricing.network.uploadTakesTime && rates.transfersTakeTime;
    return {.idleSeconds = waits ? bytes * rates.secondsPerByte : 0, .bytesUp = bytes};
}

/// The server sends all that the clients download.
double Meter::bytesSent(std::size_t site, Occasion occasion) const
{
    if (site != m_pricing.server())
        return usageOn(site, occasion).bytesUp;
    double bytes = 0;
    for (std::size_t group = 0; group < m_pricing.server(); ++group)
        bytes += usageOn(group, occasion).bytesDown;
    return bytes;
}

/// All clients send their raw data at once, so the slowest decides.
double Meter::uploadSeconds() const
{
    double longest = 0;
    for (std::size_t group = 0; group < m_pricing.server() && happens(Occasion::RawData); ++group) {
        const auto clients = static_cast<double>(std::max<std::int64_t>(1, m_pricing.fleet.counts()[group]));
        longest = std::max(longest, usageOn(group, Occasion::RawData).idleSeconds / clients);
    }
    return longest;
}

Charges Meter::chargesFor(std::size_t site, const Usage& usage, const Usage& timed) const
{
    const SiteRates& rates = m_pricing.sites[site];
    const NetworkSpec& network = m_pricing.network;
    Charges charges;
    const auto powered = [&](Activity activity, Term term, double seconds, double timedSeconds, double watts,
                             double pue) {
        const double kwhPerSecond = watts * pue / joulesPerKwh;
        charges.lines[charges.count++] = {activity,
                                          term,
                                          seconds,
                                          watts,
                                          pue,
                                          seconds * kwhPerSecond,
                                          timedSeconds * kwhPerSecond * rates.gridGPerKwh};
    };

    const bool coordinates = site == m_pricing.server() && m_pricing.mode == Mode::Federated;
    const bool operational = m_pricing.boundary != Boundary::Compute;
    const double busyW = rates.powerW + rates.hostW;
    const double idleW = rates.waitingW();
    if (!coordinates || operational) {
        powered(coordinates ? Activity::Aggregation : Activity::Training, coordinates ? Term::Server : Term::Training,
                usage.busySeconds, timed.busySeconds, busyW, rates.pue);
    }
    const auto charged = [&network](const Usage& moved) {
        return moved.bytesUp + (network.direction == Direction::Both ? moved.bytesDown : 0);
    };
    if (network.model == NetworkModel::PerGb) {
        const double gb = charged(usage) / bytesPerGb;
        const double grams = charged(timed) / bytesPerGb * rates.networkRate * rates.gridGPerKwh;
        charges.lines[charges.count++] = {Activity::Transfer,     Term::Network, gb, rates.networkRate, 1,
                                          gb * rates.networkRate, grams};
    } else if (network.model == NetworkModel::Link) {
        powered(Activity::Transfer, Term::Network, charged(usage) * rates.secondsPerByte,
                charged(timed) * rates.secondsPerByte, rates.networkRate, 1);
    }
    if (operational) {
        powered(coordinates ? Activity::Standby : Activity::Waiting, coordinates ? Term::Server : Term::Idle,
                usage.idleSeconds, timed.idleSeconds, idleW, rates.pue);
        if (usage.evaluationSeconds > 0)
            powered(Activity::Evaluation, Term::Idle, usage.evaluationSeconds, timed.evaluationSeconds, busyW,
                    rates.pue);
        if (usage.overheadSeconds > 0)
            powered(Activity::Overhead, Term::Idle, usage.overheadSeconds, timed.overheadSeconds, idleW, rates.pue);
    }
    if (m_pricing.boundary == Boundary::Lifecycle) {
        const double seconds = usage.idleSeconds + (coordinates ? 0 : usage.activeSeconds());
        const double rate = rates.embodiedKg * 1000 / (rates.lifetimeYears * secondsPerYear);
        charges.lines[charges.count++] = {Activity::Manufacture, Term::Embodied, seconds, rate, 1, 0, seconds * rate};
    }
    return charges;
}

Charges Meter::storageCharges() const
{
    if (m_pricing.boundary == Boundary::Compute)
        return {};
    const SiteRates& rates = m_pricing.sites.back();
    const double seconds = m_pricing.network.storageMonths / monthsPerYear * secondsPerYear;
    const double watts = m_pricing.storedGb() / 1000 * m_pricing.network.storageWPerTb;
    const double kwh = seconds * watts * rates.pue / joulesPerKwh;
    return {{Charge{Activity::Storage, Term::Server, seconds, watts, rates.pue, kwh, kwh * rates.gridGPerKwh}}, 1};
}

Charges Meter::charges(std::size_t site, Occasion occasion) const
{
    if (!happens(occasion))
        return {};
    if (occasion == Occasion::Year)
        return site == m_pricing.server() ? storageCharges() : Charges();

    const SiteRates& rates = m_pricing.sites[site];
    const Usage usage = usageOn(site, occasion);
    Usage timed;
    if (occasion == Occasion::Run) {
        timed = m_tallies[site].timed;
    } else {
        const double hour = m_pricing.startHour.value_or(0) + (occasion == Occasion::RawData ? 0 : m_seconds / 3600);
        timed.add(usage, m_pricing.startHour ? hourFactorBetween(rates.hourly, hour, hour) : 1);
    }
    Charges charges = chargesFor(site, usage, timed);
    // The energy of these bytes is in the clients' transfers, so the line holds only money.
    if (rates.tariff.paysEgress && m_pricing.network.model != NetworkModel::None)
        charges.lines[charges.count++] = {Activity::Egress, Term::Network, bytesSent(site, occasion) / bytesPerGb};
    return charges;
}

std::optional<Payment> Meter::paymentFor(std::size_t site, const Charge& charge) const
{
    const Tariff& tariff = m_pricing.sites[site].tariff;
    if (charge.quantity <= 0 || charge.activity == Activity::Transfer || charge.activity == Activity::Manufacture)
        return std::nullopt;
    if (charge.activity == Activity::Egress) {
        double bytes = 0;
        for (const Occasion occasion : occasions)
            bytes += happens(occasion) ? bytesSent(site, occasion) * m_pricing.timesOf(occasion) : 0;
        // Each client has an account of its own.
        const auto payers = site == m_pricing.server() ? 1 : std::max<std::int64_t>(1, m_pricing.fleet.counts()[site]);
        return Payment{Expense::Egress, charge.quantity,
                       tariff.egressFor(bytes / bytesPerGb / monthsPerYear / static_cast<double>(payers))};
    }
    if (charge.activity == Activity::Storage && tariff.rentsStorage) {
        return Payment{Expense::Storage, m_pricing.storedGb() * m_pricing.network.storageMonths, tariff.perGbMonth};
    }
    if (charge.activity == Activity::Storage || !tariff.rented)
        return Payment{Expense::Electricity, charge.kwh, tariff.perKwh};
    // A coordinator's standby covers the whole run.
    if (charge.activity == Activity::Aggregation)
        return std::nullopt;
    return Payment{Expense::Rental, charge.quantity / 3600, tariff.perHour};
}

double Meter::grams() const
{
    double grams = 0;
    for (const Occasion occasion : occasions) {
        for (std::size_t site = 0; site < m_tallies.size() && happens(occasion); ++site)
            grams += charges(site, occasion).grams() * m_pricing.timesOf(occasion);
    }
    return grams;
}

Footprint Meter::footprint() const
{
    Footprint footprint{.groups = std::vector<Bill>(m_pricing.server()),
                        .durationSeconds = m_seconds + uploadSeconds() * m_pricing.uploads / m_pricing.finalModels,
                        .extrapolated = m_pricing.extrapolated,
                        .updates = m_updates};
    const auto enter = [&](std::size_t site, const Charge& charge, double times) {
        const auto term = static_cast<std::size_t>(charge.term);
        const std::optional<Payment> payment = paymentFor(site, charge);
        for (Bill* sum : {site == m_pricing.server() ? &footprint.server : &footprint.groups[site], &footprint.total}) {
            sum->grams[term] += charge.grams * times;
            sum->kwh[term] += charge.kwh * times;
            if (payment && payment->price)
                sum->spent[static_cast<std::size_t>(payment->expense)] +=
                    payment->quantity * payment->price->value() * times;
            else if (payment && payment->quantity > 0)
                sum->pricesKnown = false;
        }
        footprint.equipmentKwh += charge.kwh / charge.pue * times;
    };
    for (std::size_t site = 0; site < m_tallies.size(); ++site) {
        for (const Occasion occasion : occasions) {
            if (!happens(occasion))
                continue;
            const double times = m_pricing.timesOf(occasion);
            for (const Charge& charge : charges(site, occasion))
                enter(site, charge, times);
            const Usage usage = usageOn(site, occasion);
            footprint.uploadBytes += usage.bytesUp * times;
            footprint.downloadBytes += usage.bytesDown * times;
        }
        const Usage& wasted = m_tallies[site].wasted;
        footprint.wastedGrams += chargesFor(site, wasted, wasted).grams() * m_pricing.runs;
    }
    footprint.wastedGrams = std::min(footprint.wastedGrams, footprint.total.totalGrams());
    return footprint;
}

double Meter::onceGrams(std::size_t site) const
{
    double grams = chargesFor(site, m_tallies[site].separate, m_tallies[site].separateTimed).grams() * m_pricing.runs;
    for (const Occasion occasion : {Occasion::FinalModel, Occasion::RawData})
        grams += charges(site, occasion).grams() * m_pricing.timesOf(occasion);
    return grams;
}

} // namespace fedprint
