#include "models/datasets/store_actions.h"

#include "models/base/files.h"
#include "models/datasets/download.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/data/dataset.h"
#include "simulation/data/readers/file_set.h"
#include "simulation/trace/known_datasets.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QScopeGuard>
#include <QtEndian>

namespace fedprint
{
namespace
{

[[noreturn]] void failToWrite(const QString& path)
{
    throw std::runtime_error(fill(Text::tr("%1 cannot be written."), path.toStdString()));
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        failToWrite(path);
}

/// Keeps another copy of the program from working on the same item.
std::unique_ptr<QLockFile> lockItem(const StoreItem& item)
{
    makeFolder(QFileInfo(item.partialFolder()).path());
    auto lock = std::make_unique<QLockFile>(item.partialFolder() + ".lock");
    lock->setStaleLockTime(0);
    if (lock->tryLock())
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        failToWrite(item.partialFolder());
    throw std::runtime_error(fill(Text::tr("Another copy of Fedprint is working on %1."), item.name.toStdString()));
}

/// Renames a finished folder, or for weights its one file, into the store.
void moveIntoStore(const StoreItem& item, const QString& folder)
{
    const QString target = item.storePath();
    const QString source = item.isWeights ? QDir(folder).entryInfoList(QDir::Files).value(0).filePath() : folder;
    const std::filesystem::path old = (item.partialFolder() + ".old").toStdString();
    makeFolder(QFileInfo(target).path());
    std::error_code ignored;
    std::filesystem::remove_all(old, ignored);
    std::filesystem::rename(target.toStdString(), old, ignored);
    std::error_code error;
    std::filesystem::rename(source.toStdString(), target.toStdString(), error);
    if (error) {
        std::filesystem::rename(old, target.toStdString(), ignored);
        failToWrite(target);
    }
    std::filesystem::remove_all(old, ignored);
    QDir(item.partialFolder()).removeRecursively();
}

QString checkWeightsCopy(const StoreItem& item, const QString& source)
{
    const QByteArray bytes = readFile(source, 4 * item.downloadBytes());
    const qint64 headerBytes = bytes.size() < 8 ? 0 : qFromLittleEndian<qint64>(bytes.constData());
    const QJsonObject tensors = headerBytes > 0 && headerBytes < bytes.size()
                                    ? QJsonDocument::fromJson(bytes.mid(8, headerBytes)).object()
                                    : QJsonObject();
    if (tensors["layer4.1.conv2.weight"]["shape"].toArray() != QJsonArray{512, 512, 3, 3} ||
        tensors.contains("layer4.2.conv2.weight"))
        throw InputError(fill(Text::tr("%1 is not a safetensors file of ResNet-18."), source.toStdString()));
    for (const auto& tensor : tensors) {
        if (tensor.toObject().value("data_offsets")[1].toInteger() > bytes.size() - 8 - headerBytes)
            refuseDamaged(source.toStdString(), Text::tr("it ends too soon"));
    }
    const RemoteFile& published = item.files.front();
    if (QCryptographicHash::hash(bytes, published.algorithm).toHex() == published.checksum)
        return {};
    return QString::fromStdString(
        fill(Text::tr("These are not the weights of %1, so results will differ."), item.credit.toStdString()));
}

QString checkDatasetCopy(const StoreItem& item, const QString& source, const std::stop_token& stop,
                         const LoadProgress& progress)
{
    const auto data = loadDataset({.dataset = source.toStdString()}, stop, progress);
    const KnownDataset* known = findKnownDataset(item.name.toStdString());
    if (!known)
        return {};
    if (std::ssize(data->classNames) != known->classes || data->isTable() || data->channels != known->channels)
        throw InputError(fill(Text::tr("%1 is not %2, which has %3 classes of images in %4 channels. To train on it, "
                                       "give its path as the option's dataset."),
                              source.toStdString(), known->label, known->classes, known->channels));
    const std::int64_t held = std::ssize(data->trainLabels) + std::ssize(data->testLabels);
    const std::int64_t published = known->trainSamples + known->testSamples;
    return QString::fromStdString(
        held == published ? ""
                          : fill(Text::tr("The copy holds %1 samples; the published set has %2."), held, published));
}

void copyFiles(const FileSet& files, const QString& folder, const StoreProgress& progress)
{
    std::vector<std::size_t> indices;
    double total = 1;
    for (std::size_t index = 0; index < files.entries().size(); ++index) {
        if (files.entries().size() > 1 && files.entries()[index].isHidden())
            continue;
        indices.push_back(index);
        total += static_cast<double>(files.entries()[index].size);
    }
    double done = 0;
    QByteArray block(1 << 20, '\0');
    files.visit(indices, [&](std::size_t index, FileStream& stream) {
        QFile copy(folder + '/' + QString::fromStdString(files.entries()[index].path));
        makeFolder(QFileInfo(copy).path());
        if (!copy.open(QIODevice::WriteOnly))
            failToWrite(copy.fileName());
        while (const auto size = static_cast<qint64>(stream.read(block.data(), block.size()))) {
            if (copy.write(block.constData(), size) != size || !copy.flush())
                failToWrite(copy.fileName());
            done += static_cast<double>(size);
            progress(done / total);
        }
    });
}

/// A stretch of the whole, which reports only steps large enough to see.
StoreProgress stretchOf(const StoreProgress& whole, double from, double to)
{
    return [whole, from, to, reported = -1.0](double fraction) mutable {
        if (whole && std::abs(fraction - reported) >= 0.002)
            whole(from + (to - from) * std::min(1.0, reported = fraction));
    };
}

} // namespace

void downloadToStore(const StoreItem& item, const std::stop_token& stop, const StoreProgress& progress)
{
    if (item.files.empty())
        throw InputError(fill(Text::tr("%1 is not published as files to download. Prepare it with its own scripts, "
                                       "then give the folder: fedprint-cli datasets get %1 --from FOLDER"),
                              item.name.toStdString()));
    const auto lock = lockItem(item);
    makeFolder(item.partialFolder());
    const StoreProgress report = stretchOf(progress, 0, 1);
    const auto total = static_cast<double>(item.downloadBytes());
    qint64 done = 0;
    for (const RemoteFile& file : item.files) {
        downloadFile(file, item.partialFolder() + '/' + file.url.fileName(),
                     {stop, [&](qint64 bytes) { report(static_cast<double>(done + bytes) / total); }});
        done += file.bytes;
    }
    moveIntoStore(item, item.partialFolder());
}

QString copyToStore(const StoreItem& item, const QString& source, const std::stop_token& stop,
                    const StoreProgress& progress)
{
    if (!QFileInfo::exists(source))
        throw InputError(fill(Text::tr("%1 does not exist."), source.toStdString()));
    // In full, lest a folder called "mnist" be taken for the known name.
    const QString path = QFileInfo(source).absoluteFilePath();
    const QString remark =
        item.isWeights ? checkWeightsCopy(item, path) : checkDatasetCopy(item, path, stop, stretchOf(progress, 0, 0.7));

    const auto lock = lockItem(item);
    QDir staging(item.partialFolder() + ".copy");
    const auto tidy = qScopeGuard([&] { staging.removeRecursively(); });
    staging.removeRecursively();
    copyFiles(FileSet::ofDataset(path.toStdString(), stop), staging.path(), stretchOf(progress, 0.7, 1));
    moveIntoStore(item, staging.path());
    return remark;
}

void removeFromStore(const StoreItem& item)
{
    const auto lock = lockItem(item);
    for (const QString& path : {item.storePath(), item.partialFolder()}) {
        std::error_code error;
        std::filesystem::remove_all(path.toStdString(), error);
        if (error)
            throw std::runtime_error(fill(Text::tr("%1 cannot be removed: %2."), path.toStdString(), error.message()));
    }
}

} // namespace fedprint
