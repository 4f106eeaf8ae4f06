#include "models/recovery/run_cache.h"

#include "models/runs/run_queue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/data/cache/cache_folder.h"
#include "simulation/data/cache/cache_record.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>
#include <QSettings>
#include <QThreadPool>

namespace fedprint
{
namespace
{

constexpr QLatin1String cacheLimitKey("cache/limitBytes");

QString describeCachedRun(const CacheFile& trace)
{
    const QJsonDocument settings = QJsonDocument::fromJson(QByteArray::fromStdString(readCacheHeading(trace.path)));
    if (!settings.isObject())
        return {};
    const auto setting = [&settings](const char* key) {
        return settings[QStringLiteral("training.") + key].toVariant().toString().toStdString();
    };
    const std::string how = setting("mode") == "federated" ? fill(Text::tr("%1, %2 clients, %3"), setting("strategy"),
                                                                  setting("clients"), setting("partition"))
                                                           : setting("mode");
    return QString::fromStdString(
        fill(Text::tr("%1 on %2, %3, seed %4"), setting("model"), setting("dataset"), how, setting("seed")));
}

class CacheKeeper : public QObject
{
public:
    explicit CacheKeeper(RunQueue& queue) : QObject(&queue)
    {
        m_pool.setMaxThreadCount(1);
        const auto trim = [this, &queue] {
            m_sinceTrim.start();
            m_pool.clear();
            m_pool.start([folder = QString::fromStdString(queue.options().cacheFolder), limit = cacheLimit()] {
                trimCache(folder, limit);
            });
        };
        connect(&queue, &RunQueue::idle, this, trim);
        const auto trimIfDue = [this, trim] {
            constexpr qint64 leastMillisecondsBetween = 10000;
            if (m_sinceTrim.hasExpired(leastMillisecondsBetween))
                trim();
        };
        connect(&queue, &RunQueue::finished, this, trimIfDue);
        connect(&queue, &RunQueue::searchChanged, this, trimIfDue);
        m_sinceTrim.start();
    }

private:
    QElapsedTimer m_sinceTrim;
    QThreadPool m_pool;
};

} // namespace

qint64 cacheLimit()
{
    bool valid = false;
    const qint64 stored = QSettings().value(cacheLimitKey).toLongLong(&valid);
    return valid && stored >= 0 ? stored : defaultCacheLimit;
}

void setCacheLimit(qint64 bytes)
{
    QSettings stored;
    stored.setValue(cacheLimitKey, bytes);
    stored.sync();
    if (stored.status() == QSettings::AccessError)
        throw InputError(fill(Text::tr("%1: cannot be written."), stored.fileName().toStdString()));
}

qint64 parseCacheLimit(const QString& text)
{
    static const QRegularExpression size(R"(^(\d+(?:\.\d+)?) *([KMGT])B?$|^0$)");
    const QRegularExpressionMatch match = size.match(text.trimmed().toUpper());
    const auto power = static_cast<double>(QStringLiteral("KMGT").indexOf(match.captured(2)) + 1);
    const double bytes = match.captured(1).toDouble() * std::pow(1000.0, power);
    if (!match.hasMatch() || bytes > static_cast<double>(mostCacheLimit))
        throw InputError(fill(Text::tr("--limit: must be a size such as 500MB or 20GB, up to 1000TB, not \"%1\"."),
                              text.toStdString()));
    return std::llround(bytes);
}

std::vector<CacheEntry> cacheEntries(const QString& folder)
{
    std::map<std::pair<bool, std::string>, CacheEntry> byKey;
    for (const CacheFile& file : cacheFilesIn(folder.toStdString())) {
        const bool features = file.kind == CacheKind::Features;
        CacheEntry& entry = byKey[{features, file.key}];
        entry.key = QString::fromStdString(file.key);
        entry.features = features;
        entry.bytes += file.bytes;
        entry.lastUsed = std::max(entry.lastUsed, QFileInfo(file.path).lastModified());
        entry.resumable |= file.kind == CacheKind::Checkpoint && !file.draft;
        if (file.kind != CacheKind::Trace || file.draft)
            continue;
        entry.rounds = std::max<qint64>(entry.rounds, file.rounds);
        if (entry.description.isEmpty())
            entry.description = describeCachedRun(file);
    }
    std::vector<CacheEntry> entries;
    entries.reserve(byKey.size());
    for (auto& keyed : byKey)
        entries.push_back(std::move(keyed.second));
    std::ranges::stable_sort(entries, std::greater(), &CacheEntry::lastUsed);
    return entries;
}

qint64 cacheBytes(const QString& folder)
{
    qint64 bytes = 0;
    for (const CacheFile& file : cacheFilesIn(folder.toStdString()))
        bytes += file.bytes;
    return bytes;
}

Table cacheTable(const std::vector<CacheEntry>& entries)
{
    Table table{.columns = {"key", "kind", "description", "rounds", "resumable", "bytes", "last_used"}};
    for (const CacheEntry& entry : entries)
        table.rows.push_back(
            {entry.key.toStdString(), std::string(entry.features ? "features" : "run"), entry.description.toStdString(),
             entry.features ? Value() : Value(static_cast<double>(entry.rounds)), entry.resumable,
             static_cast<double>(entry.bytes), entry.lastUsed.toUTC().toString(Qt::ISODate).toStdString()});
    return table;
}

qint64 trimCache(const QString& folder, qint64 limit)
{
    return trimCacheFolder(folder.toStdString(), limit);
}

void keepCacheWithinLimit(RunQueue& queue)
{
    new CacheKeeper(queue);
}

} // namespace fedprint
