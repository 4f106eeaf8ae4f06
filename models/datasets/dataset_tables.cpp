#include "models/datasets/dataset_tables.h"

#include "simulation/data/dataset.h"

#include <array>

namespace fedprint
{
namespace
{

Table countsTable(const char* heading, const std::vector<std::string>& names, const std::vector<std::int32_t>& train,
                  const std::vector<std::int32_t>& test)
{
    const auto countsIn = [&names](const std::vector<std::int32_t>& indices) {
        std::vector<double> counts(names.size());
        for (const std::int32_t index : indices) {
            if (index >= 0)
                ++counts[index];
        }
        return counts;
    };
    const std::vector<double> trained = countsIn(train);
    const std::vector<double> tested = countsIn(test);
    Table table{.columns = {heading, "name", "train_samples", "test_samples"}};
    for (std::size_t index = 0; index < names.size(); ++index)
        table.rows.push_back({static_cast<double>(index), names[index], trained[index], tested[index]});
    return table;
}

} // namespace

Table storeTable(const std::vector<StoreItem>& items)
{
    constexpr std::array stateIds{"missing", "partial", "stored", "system"};
    Table table{.columns = {"name", "state", "download_bytes", "contents", "credit", "path"}};
    for (const StoreItem& item : items) {
        const StoreStatus status = statusOf(item);
        table.rows.push_back({item.name.toStdString(), std::string(stateIds.at(static_cast<std::size_t>(status.state))),
                              item.files.empty() ? Value() : Value(static_cast<double>(item.downloadBytes())),
                              item.contents.toStdString(), item.credit.toStdString(), status.path.toStdString()});
    }
    return table;
}

Table classTable(const DatasetLabels& data)
{
    return countsTable("class", data.classNames, data.trainLabels, data.testLabels);
}

Table ownerTable(const DatasetLabels& data)
{
    return countsTable("client", data.ownerNames, data.trainOwners, data.testOwners);
}

} // namespace fedprint
