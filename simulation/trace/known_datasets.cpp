#include "simulation/trace/known_datasets.h"

#include "simulation/base/text.h"

namespace fedprint
{

namespace
{

std::vector<std::string> charactersOf(std::string_view text)
{
    std::vector<std::string> names;
    for (const char character : text)
        names.emplace_back(1, character);
    return names;
}

std::string withoutSeparators(std::string_view name)
{
    std::string plain = lowered(name);
    std::erase_if(plain, [](char character) { return character == '-' || character == '_' || character == ' '; });
    return plain;
}

} // namespace

const std::vector<KnownDataset>& knownDatasets()
{
    static const std::vector<KnownDataset> datasets{
        {.name = "fashion-mnist",
         .label = "Fashion-MNIST",
         .credit = "Xiao, Rasul and Vollgraf, 2017",
         .trainSamples = 60000,
         .testSamples = 10000,
         .side = 28,
         .classes = 10,
         .bytesPerSample = 784,
         .classNames = split("T-shirt/top,Trouser,Pullover,Dress,Coat,Sandal,Shirt,Sneaker,Bag,Ankle boot", ',')},
        {.name = "mnist",
         .label = "MNIST",
         .credit = "LeCun, Cortes and Burges, 1998",
         .trainSamples = 60000,
         .testSamples = 10000,
         .side = 28,
         .classes = 10,
         .bytesPerSample = 784,
         .classNames = charactersOf("0123456789")},
        {.name = "cifar-10",
         .label = "CIFAR-10",
         .credit = "Krizhevsky, 2009",
         .trainSamples = 50000,
         .testSamples = 10000,
         .channels = 3,
         .side = 32,
         .classes = 10,
         .bytesPerSample = 3072,
         .classNames = split("airplane,automobile,bird,cat,deer,dog,frog,horse,ship,truck", ',')},
        {.name = "cifar-100",
         .label = "CIFAR-100",
         .credit = "Krizhevsky, 2009",
         .trainSamples = 50000,
         .testSamples = 10000,
         .channels = 3,
         .side = 32,
         .classes = 100,
         .bytesPerSample = 3072},
        // 805,263 samples, split 90/10 as LEAF does by default.
        {.name = "femnist",
         .label = "FEMNIST",
         .credit = "Caldas et al. (LEAF), 2018",
         .trainSamples = 724737,
         .testSamples = 80526,
         .side = 28,
         .classes = 62,
         .bytesPerSample = 784,
         .classNames = charactersOf("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")},
        // 2,527 photographs in a 42.8 MB archive, split 70/30.
        {.name = "trashnet",
         .label = "TrashNet",
         .credit = "Thung and Yang, 2017",
         .trainSamples = 1769,
         .testSamples = 758,
         .channels = 3,
         .side = 512,
         .classes = 6,
         .bytesPerSample = 17000,
         .classNames = split("cardboard,glass,metal,paper,plastic,trash", ',')},
        // The training archive is about 148 GB; the images vary in size.
        {.name = "imagenet",
         .label = "ImageNet (ILSVRC 2012)",
         .credit = "Russakovsky et al., 2015",
         .trainSamples = 1281167,
         .testSamples = 50000,
         .channels = 3,
         .side = 500,
         .classes = 1000,
         .bytesPerSample = 115000,
         .estimateOnly = true},
    };
    return datasets;
}

const KnownDataset* findKnownDataset(std::string_view name)
{
    const std::string wanted = withoutSeparators(name);
    for (const KnownDataset& dataset : knownDatasets()) {
        if (withoutSeparators(dataset.name) == wanted)
            return &dataset;
    }
    return nullptr;
}

} // namespace fedprint
