#include "models/catalogue/price_catalogue.h"

#include "models/catalogue/bundled_table.h"

namespace fedprint
{
namespace
{

std::optional<Figure> listedPrice(const BundledRow& row, std::string_view column)
{
    const std::optional<double> price = row.number(column);
    if (!price)
        return std::nullopt;
    return Figure{*price, *price, *price, Provenance::Published, row.text("source"), row.year()};
}

std::vector<BundledRow> rowsWith(const TextTable& table, std::size_t column, std::string_view text)
{
    std::vector<BundledRow> rows;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (table.text(row, column) == text)
            rows.push_back({table, row});
    }
    return rows;
}

const TextTable& cloudPrices()
{
    static const TextTable table = bundledTable("cloud_prices.csv");
    return table;
}

} // namespace

void addTariffs(std::string_view code, LocationFigures& place)
{
    static const TextTable table = bundledTable("electricity_prices.csv");
    std::vector<BundledRow> rows = rowsWith(table, 0, code);
    if (rows.empty())
        rows = rowsWith(table, 0, code.substr(0, code.find('-')));
    if (rows.empty())
        return;
    place.tariffCurrency = rows.front().text("currency");
    place.householdPerKwh = listedPrice(rows.front(), "household");
    place.businessPerKwh = listedPrice(rows.front(), "business");
}

void addCloudPrices(const std::string& provider, LocationFigures& region)
{
    region.provider = provider;
    for (const BundledRow& row : rowsWith(cloudPrices(), 0, provider)) {
        const std::string item = row.text("item");
        if (item == "small_server")
            region.smallServerUsdPerHour = listedPrice(row, "usd");
        else if (item == "storage")
            region.storageUsdPerGbMonth = listedPrice(row, "usd");
        else if (item == "egress")
            region.egress.push_back({row.value("from_gb_per_month"), listedPrice(row, "usd").value_or(Figure())});
    }
}

void addRents(HardwareFigures& device)
{
    for (const BundledRow& row : rowsWith(cloudPrices(), 1, device.name)) {
        const std::string provider = row.text("provider");
        (provider == "aws" ? device.awsUsdPerHour
                           : (provider == "gcp" ? device.gcpUsdPerHour : device.azureUsdPerHour)) =
            listedPrice(row, "usd");
    }
}

std::shared_ptr<const Figure> findEuroRate(std::string_view currency)
{
    static const TextTable table = bundledTable("currencies.csv");
    const std::vector<BundledRow> rows = rowsWith(table, 0, currency);
    const std::optional<Figure> rate = rows.empty() ? std::nullopt : listedPrice(rows.front(), "per_eur");
    return rate ? std::make_shared<const Figure>(*rate) : nullptr;
}

} // namespace fedprint
