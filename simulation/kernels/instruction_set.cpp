#include "simulation/kernels/instruction_set.h"

#include "simulation/kernels/layer_kernels.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace fedprint::kernels
{
namespace
{

#if defined(__x86_64__)
constexpr std::uint64_t FlushBits = 0x8040; // Flush to zero, and denormals are zero.

std::uint64_t floatControl()
{
    return _mm_getcsr();
}

void setFloatControl(std::uint64_t bits)
{
    _mm_setcsr(static_cast<unsigned>(bits));
}
#elif defined(__aarch64__)
constexpr std::uint64_t FlushBits = 1U << 24;

std::uint64_t floatControl()
{
    std::uint64_t bits = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(bits));
    return bits;
}

void setFloatControl(std::uint64_t bits)
{
    __asm__ volatile("msr fpcr, %0" : : "r"(bits));
}
#else
constexpr std::uint64_t FlushBits = 0;

std::uint64_t floatControl()
{
    return 0;
}

void setFloatControl(std::uint64_t) {}
#endif

struct KernelTables {
    const Operators& operators;
    const ProductKernels& products;
    const RowKernels& rows;
};

KernelTables tablesFor([[maybe_unused]] InstructionSet set)
{
#if defined(__x86_64__)
    if (set == InstructionSet::Avx512)
        return {avx512Operators, avx512Products, avx512Rows};
    if (set == InstructionSet::Avx2)
        return {avx2Operators, avx2Products, avx2Rows};
#endif
    return {portableOperators, portableProducts, portableRows};
}

} // namespace

std::vector<InstructionSet> availableInstructionSets()
{
    std::vector<InstructionSet> sets{InstructionSet::Portable};
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        sets.push_back(InstructionSet::Avx2);
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw"))
        sets.push_back(InstructionSet::Avx512);
#endif
    return sets;
}

InstructionSet bestInstructionSet()
{
    return availableInstructionSets().back();
}

std::string_view nameOf(InstructionSet set)
{
    if (set == InstructionSet::Portable)
        return "portable";
    return set == InstructionSet::Avx2 ? "AVX2" : "AVX-512";
}

const Operators& operatorsFor(InstructionSet set)
{
    return tablesFor(set).operators;
}

const ProductKernels& productKernelsFor(InstructionSet set)
{
    return tablesFor(set).products;
}

const RowKernels& rowKernelsFor(InstructionSet set)
{
    return tablesFor(set).rows;
}

bool hasBfloat16([[maybe_unused]] InstructionSet set)
{
#if defined(__x86_64__)
    return set == InstructionSet::Avx512 && __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

FlushDenormals::FlushDenormals() : m_before(floatControl())
{
    setFloatControl(m_before | FlushBits);
}

FlushDenormals::~FlushDenormals()
{
    setFloatControl(m_before);
}

} // namespace fedprint::kernels
