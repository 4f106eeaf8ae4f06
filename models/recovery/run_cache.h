#pragma once

#include "models/base/table.h"

#include <QDateTime>

// Inspecting and limiting the engine's cache without loading the engine. Removing a file from it, even one that a
// run in another program has just written, only costs the time to compute it again.
namespace fedprint
{

class RunQueue;

inline constexpr qint64 defaultCacheLimit = 10000000000;
inline constexpr qint64 mostCacheLimit = 1000000000000000;

/// The user's limit in bytes, which the window and the command line share.
qint64 cacheLimit();
/// Throws InputError when the preference cannot be stored.
void setCacheLimit(qint64 bytes);

/// Reads a size such as "500MB" or "2.5 GB". Throws InputError.
qint64 parseCacheLimit(const QString& text);

/// What is kept of one run at all its lengths, or one set of a frozen model's features.
struct CacheEntry {
    QString key;
    bool features = false;
    QString description; ///< Empty when no trace says what it is.
    qint64 rounds = 0;   ///< Of the longest trace.
    bool resumable = false;
    qint64 bytes = 0;
    QDateTime lastUsed;
};

/// Most recently used first.
std::vector<CacheEntry> cacheEntries(const QString& folder);
qint64 cacheBytes(const QString& folder);
Table cacheTable(const std::vector<CacheEntry>& entries);

/// Returns the bytes that are left; see trimCacheFolder().
qint64 trimCache(const QString& folder, qint64 limit);

/// From now on, trims the queue's cache in the background as its runs end.
void keepCacheWithinLimit(RunQueue& queue);

} // namespace fedprint
