#pragma once

#include "simulation/base/random.h"
#include "tests/support/dataset_files.h"

namespace fedprint::fixtures
{

/// An IDX dataset that small networks learn in moments: noisy 16 × 16 images, where each of four classes brightens its
/// own band of rows.
inline std::string saveStripes(const QString& folder, int trainCount, int testCount, std::int64_t seed = 0)
{
    constexpr int Side = 16;
    Rng rng = streamFor(seed, Purpose::Split);
    for (const auto& [prefix, count] : {std::pair("/train", trainCount), std::pair("/t10k", testCount)}) {
        QByteArray pixels;
        for (int pixel = 0; pixel < count * Side * Side; ++pixel) {
            const bool bright = pixel / Side % Side / 4 == pixel / (Side * Side) % 4;
            pixels += static_cast<char>(rng() % 200 + (bright ? 50 : 0));
        }
        saveFile(folder + prefix + "-images-idx3-ubyte", idxOf({count, Side, Side}, pixels));
        saveFile(folder + prefix + "-labels-idx1-ubyte", idxOf({count}, countingBytes(count, 4)));
    }
    return folder.toStdString();
}

} // namespace fedprint::fixtures
