#include "models/recovery/run_cache.h"

#include "models/runs/run_queue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QDir>
#include <QElapsedTimer>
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

struct CacheFile {
    QFileInfo info;
    QString key;
    bool features = false;

    bool isTrace() const { return info.suffix() == "trace"; }
    bool isDraft() const { return info.suffix() == "draft"; }
};

std::vector<CacheFile> cacheFiles(const QString& folder)
{
    static const QRegularExpression runKey("^[0-9a-f]+$");
    static const QRegularExpression runFile(R"(^\d+\.(trace|state)(\.\d+\.draft)?$)");
    static const QRegularExpression featureFile(R"(^[0-9a-f]+(\.\d+\.draft)?$)");
    std::vector<CacheFile> files;
    if (folder.isEmpty())
        return files;
    for (const QFileInfo& run : QDir(folder + "/runs").entryInfoList(QDir::Dirs | QDir::NoSymLinks, QDir::NoSort))
        if (runKey.match(run.fileName()).hasMatch())
            for (const QFileInfo& file : QDir(run.filePath()).entryInfoList(QDir::Files, QDir::NoSort))
                if (runFile.match(file.fileName()).hasMatch())
                    files.push_back({file, run.fileName()});
    for (const QFileInfo& file : QDir(folder + "/features").entryInfoList(QDir::Files, QDir::NoSort))
        if (featureFile.match(file.fileName()).hasMatch())
            files.push_back({file, file.baseName(), true});
    return files;
}

/// From the settings at the head of a trace's file; a long run's rounds follow for megabytes.
QString describeCachedRun(const QString& tracePath)
{
    constexpr qint64 headBytes = 16000;
    constexpr QByteArrayView opening("\"settings\":");
    QFile file(tracePath);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(headBytes) : QByteArray();
    const qsizetype start = head.indexOf(opening) + opening.size();
    const QJsonDocument settings = QJsonDocument::fromJson(head.mid(start, head.indexOf(",\"steering\":") - start));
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
        connect(&queue, &RunQueue::finished, this, [this, trim] {
            constexpr qint64 leastMillisecondsBetween = 10000;
            if (m_sinceTrim.hasExpired(leastMillisecondsBetween))
                trim();
        });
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
    std::map<std::pair<bool, QString>, CacheEntry> byKey;
    for (const CacheFile& file : cacheFiles(folder)) {
        CacheEntry& entry = byKey[{file.features, file.key}];
        entry.key = file.key;
        entry.features = file.features;
        entry.bytes += file.info.size();
        entry.lastUsed = std::max(entry.lastUsed, file.info.lastModified());
        entry.resumable |= file.info.suffix() == "state";
        if (!file.isTrace())
            continue;
        entry.rounds = std::max(entry.rounds, file.info.baseName().toLongLong());
        if (entry.description.isEmpty())
            entry.description = describeCachedRun(file.info.filePath());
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
    for (const CacheFile& file : cacheFiles(folder))
        bytes += file.info.size();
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
    const std::vector<CacheFile> files = cacheFiles(folder);
    const qint64 anHourAgo = QDateTime::currentMSecsSinceEpoch() - 3600000;
    enum Worth { Abandoned, Recomputable, Results, BeingWritten };
    std::vector<std::tuple<Worth, qint64, const CacheFile*>> order;
    qint64 bytes = 0;
    for (const CacheFile& file : files) {
        const qint64 used = file.info.lastModified().toMSecsSinceEpoch();
        const Worth draft = used < anHourAgo ? Abandoned : BeingWritten;
        order.emplace_back(file.isDraft() ? draft : file.isTrace() ? Results : Recomputable, used, &file);
        bytes += file.info.size();
    }
    std::ranges::sort(order);
    for (const auto& [worth, used, file] : order) {
        if (bytes <= limit && limit > 0 && worth != Abandoned)
            break;
        // Another program may have removed it first.
        if (QFile::remove(file->info.filePath()) || !QFile::exists(file->info.filePath()))
            bytes -= file->info.size();
        QDir().rmdir(file->info.path());
    }
    return bytes;
}

void keepCacheWithinLimit(RunQueue& queue)
{
    new CacheKeeper(queue);
}

} // namespace fedprint
