#pragma once

#include "models/datasets/store_items.h"

#include <functional>
#include <stop_token>

// Each of these blocks until done and throws on failure. An item that is in the store stays there until its
// replacement is whole.
namespace fedprint
{

/// From 0 to 1.
using StoreProgress = std::function<void(double)>;

/// Resumes an earlier attempt.
void downloadToStore(const StoreItem& item, const std::stop_token& stop = {}, const StoreProgress& progress = {});

/// Copies a file or folder in, once it has been read and found to be such an item. Gives a remark on how it differs
/// from the published one, if it does.
QString copyToStore(const StoreItem& item, const QString& source, const std::stop_token& stop = {},
                    const StoreProgress& progress = {});

/// Deletes the store's copy and any unfinished download, never a system package's files.
void removeFromStore(const StoreItem& item);

} // namespace fedprint
