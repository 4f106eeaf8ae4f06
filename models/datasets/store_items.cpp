#include "models/datasets/store_items.h"

#include "models/base/format.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/data/store.h"
#include "simulation/trace/known_datasets.h"

#include <QDir>

namespace fedprint
{
namespace
{

constexpr auto Md5 = QCryptographicHash::Md5;
constexpr auto Sha256 = QCryptographicHash::Sha256;

/// Honours HF_ENDPOINT, as Hugging Face's own clients do.
QUrl onModelHub(const QString& path)
{
    const QUrl hub(qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co"));
    return {hub.toString(QUrl::StripTrailingSlash) + '/' + path};
}

/// The MD5 sums are those that the owners, or for MNIST torchvision, publish.
std::vector<RemoteFile> publishedFilesOf(const std::string& name)
{
    const QString fashion = "http://fashion-mnist.s3-website.eu-central-1.amazonaws.com/";
    const QString mnist = "https://ossci-datasets.s3.amazonaws.com/mnist/";
    const QString cifar = "https://www.cs.toronto.edu/~kriz/";
    if (name == "fashion-mnist")
        return {{QUrl(fashion + "train-images-idx3-ubyte.gz"), 26420000, Md5, "8d4fb7e6c68d591d4c3dfef9ec88bf0d"},
                {QUrl(fashion + "train-labels-idx1-ubyte.gz"), 29500, Md5, "25c81989df183df01b3e8a0aad5dffbe"},
                {QUrl(fashion + "t10k-images-idx3-ubyte.gz"), 4422000, Md5, "bef4ecab320f06d8554ea6380940ec79"},
                {QUrl(fashion + "t10k-labels-idx1-ubyte.gz"), 5100, Md5, "bb300cfdad3c16e7a12a480ee83cd310"}};
    if (name == "mnist")
        return {{QUrl(mnist + "train-images-idx3-ubyte.gz"), 9912422, Md5, "f68b3c2dcbeaaa9fbdd348bbdeb94873"},
                {QUrl(mnist + "train-labels-idx1-ubyte.gz"), 28881, Md5, "d53e105ee54ea40749a09fcbcd1e9432"},
                {QUrl(mnist + "t10k-images-idx3-ubyte.gz"), 1648877, Md5, "9fb629c4189551a2d022fa330f9573f3"},
                {QUrl(mnist + "t10k-labels-idx1-ubyte.gz"), 4542, Md5, "ec29112dd5afa0611ce80d1b7f02629c"}};
    if (name == "cifar-10")
        return {{QUrl(cifar + "cifar-10-binary.tar.gz"), 170000000, Md5, "c32a1d4ab5d03f1284b67883e8d87530"}};
    if (name == "cifar-100")
        return {{QUrl(cifar + "cifar-100-binary.tar.gz"), 169000000, Md5, "03b5dce01913d631647c71ecec9e9cb8"}};
    if (name == "trashnet")
        return {{onModelHub("datasets/garythung/trashnet/resolve/main/dataset-resized.zip"), 42834870, Sha256,
                 "c060e8abfe5d6de0578ca15be1ed8ad0794a865d333c3473d53d1d9ad6e38b8c"}};
    return {};
}

} // namespace

qint64 StoreItem::downloadBytes() const
{
    qint64 total = 0;
    for (const RemoteFile& file : files)
        total += file.bytes;
    return total;
}

QString StoreItem::storePath() const
{
    return QString::fromStdString(isWeights ? storedImagenetWeights() : storedDatasetFolder(name.toStdString()));
}

QString StoreItem::partialFolder() const
{
    return QString::fromStdString(storeFolder() / "partial" / name.toStdString());
}

std::vector<StoreItem> storeItems()
{
    const auto text = QString::fromStdString;
    std::vector<StoreItem> items;
    for (const KnownDataset& known : knownDatasets()) {
        if (known.estimateOnly)
            continue;
        const std::string images = formatCount(known.trainSamples + known.testSamples).toStdString();
        items.push_back({.name = text(known.name),
                         .label = text(known.label),
                         .contents = text(fill(Text::tr("%1 images, %2 classes"), images, known.classes)),
                         .credit = text(known.credit),
                         .files = publishedFilesOf(known.name)});
    }
    items.push_back({.name = "imagenet-weights",
                     .label = text(Text::tr("ImageNet weights")),
                     .contents = text(Text::tr("Pre-trained ResNet-18")),
                     .credit = "torchvision (timm/resnet18.tv_in1k)",
                     .isWeights = true,
                     .files = {{onModelHub("timm/resnet18.tv_in1k/resolve/main/model.safetensors"), 46807446, Sha256,
                                "694f673df6520a3158624e8a89af086f59923ee4cd7436fe5bc3bc71d295ad81"}}});
    return items;
}

StoreItem findStoreItem(const QString& name)
{
    const KnownDataset* known = findKnownDataset(name.toStdString());
    const std::string wanted = known ? known->name : lowered(name.toStdString());
    std::vector<std::string> names;
    for (const StoreItem& item : storeItems()) {
        names.push_back(item.name.toStdString());
        if (names.back() == wanted)
            return item;
    }
    throw InputError(
        fill(Text::tr("%1: the store has no such item. There are: %2."), name.toStdString(), joined(names)));
}

StoreStatus statusOf(const StoreItem& item)
{
    StoreStatus status;
    for (const QFileInfo& file : QDir(item.partialFolder()).entryInfoList(QDir::Files))
        status.partialBytes += file.size();
    if (!item.isWeights)
        status.path = QString::fromStdString(installedDataset(item.name.toStdString()));
    else if (QFileInfo::exists(item.storePath()))
        status.path = item.storePath();

    if (!status.path.isEmpty())
        status.state = status.path == item.storePath() ? StoreState::Stored : StoreState::FromSystem;
    else if (status.partialBytes > 0)
        status.state = StoreState::Partial;
    return status;
}

StoreItem fromMirror(StoreItem item, const QUrl& folder)
{
    for (RemoteFile& file : item.files) {
        QUrl mirrored = folder.adjusted(QUrl::StripTrailingSlash);
        const QString name = file.url.fileName();
        if (mirrored.fileName() != name)
            mirrored.setPath(QDir::cleanPath(mirrored.path() + '/' + name));
        file.url = mirrored;
    }
    return item;
}

} // namespace fedprint
