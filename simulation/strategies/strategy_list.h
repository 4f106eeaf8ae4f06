#pragma once

namespace fedprint
{

/// Every strategy, in the order in which they are offered. Each is described and registered in a file of its own.
enum class Strategy { FedAvg, FedAvgAll, FedProx, FedAdam, Scaffold, Median, TrimmedMean, Krum };

} // namespace fedprint
