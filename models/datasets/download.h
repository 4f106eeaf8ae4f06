#pragma once

#include "models/datasets/store_items.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace fedprint
{

struct DownloadOptions {
    std::stop_token stop;
    std::function<void(qint64 bytes)> progress; ///< How much of the file is on disk.
    std::chrono::milliseconds patience{30000};  ///< How long the server may be silent.
};

/// Completes the file at `path`, going on from what is already there, and checks its checksum. It runs its own event
/// loop until done. Throws Cancelled or std::runtime_error, and then keeps what can be resumed.
void downloadFile(const RemoteFile& remote, const QString& path, const DownloadOptions& options);

} // namespace fedprint
