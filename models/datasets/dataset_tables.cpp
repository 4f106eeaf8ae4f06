#include "models/datasets/dataset_tables.h"

#include "simulation/data/dataset.h"

#include <array>

namespace fedprint
{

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
    std::vector<double> train(data.classNames.size());
    std::vector<double> test(data.classNames.size());
    for (const std::int32_t label : data.trainLabels)
        ++train[label];
    for (const std::int32_t label : data.testLabels)
        ++test[label];
    Table table{.columns = {"class", "name", "train_samples", "test_samples"}};
    for (std::size_t label = 0; label < train.size(); ++label)
        table.rows.push_back({static_cast<double>(label), data.classNames[label], train[label], test[label]});
    return table;
}

} // namespace fedprint
