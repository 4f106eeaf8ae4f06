#pragma once

#include "models/base/table.h"
#include "models/datasets/store_items.h"

namespace fedprint
{

struct DatasetLabels;

/// Each item, its state and where it is.
Table storeTable(const std::vector<StoreItem>& items);

/// Each class, with its numbers of training and test samples.
Table classTable(const DatasetLabels& data);

/// The same for each natural client.
Table ownerTable(const DatasetLabels& data);

} // namespace fedprint
