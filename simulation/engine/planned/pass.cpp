#include "simulation/engine/planned/pass.h"

#include <array>
#include <cmath>
#include <random>

namespace fedprint::planned
{
namespace
{

constexpr std::align_val_t LineAlignment{64};

} // namespace

void FloatStore::Release::operator()(float* values) const
{
    ::operator delete(values, LineAlignment);
}

float* FloatStore::reserve(Index count)
{
    if (count > m_capacity) {
        m_capacity = 0;
        m_values.reset();
        m_values.reset(
            static_cast<float*>(::operator new(static_cast<std::size_t>(count) * sizeof(float), LineAlignment)));
        m_capacity = count;
    }
    return data();
}

kernels::DropoutRule BatchPass::dropoutRule(BufferId output, float chance) const
{
    std::array<std::uint32_t, 1> mixed{};
    std::seed_seq{seed, seed >> 32, static_cast<std::uint64_t>(output)}.generate(mixed.begin(), mixed.end());
    return {mixed.front(), training() ? chance : 0};
}

float logSumExp(std::span<const float> values)
{
    const float highest = std::ranges::max(values);
    float sum = 0;
    for (const float value : values)
        sum += std::exp(value - highest);
    return highest + std::log(sum);
}

float* threadScratch(Index count)
{
    thread_local FloatStore store;
    return store.reserve(count);
}

} // namespace fedprint::planned
