#pragma once

#include <QCryptographicHash>
#include <QString>
#include <QUrl>

#include <vector>

namespace fedprint
{

struct RemoteFile {
    QUrl url;
    qint64 bytes = 0; ///< Near enough for a progress bar; the checksum decides.
    QCryptographicHash::Algorithm algorithm = QCryptographicHash::Sha256;
    QByteArray checksum; ///< In hexadecimal.
};

/// A known dataset, or the ImageNet weights, that the store can hold.
struct StoreItem {
    QString name;
    QString label;
    QString contents;
    QString credit;
    bool isWeights = false;
    std::vector<RemoteFile> files; ///< Empty when it is not published as files, and so needs a local copy.

    qint64 downloadBytes() const;
    /// The folder or file in the store, whether or not it exists.
    QString storePath() const;
    /// Where files collect until all are whole, so that a part is never taken for the item.
    QString partialFolder() const;
};

enum class StoreState { Missing, Partial, Stored, FromSystem };

struct StoreStatus {
    StoreState state = StoreState::Missing;
    QString path;            ///< Where it is, if it is here.
    qint64 partialBytes = 0; ///< Of an unfinished download.
};

std::vector<StoreItem> storeItems();

/// Throws InputError, listing the names.
StoreItem findStoreItem(const QString& name);

StoreStatus statusOf(const StoreItem& item);

/// The same files under another address, such as a mirror inside a company's network.
StoreItem fromMirror(StoreItem item, const QUrl& folder);

} // namespace fedprint
