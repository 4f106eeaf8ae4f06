#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace fedprint::kernels
{

struct Operators;
struct ProductKernels;
struct RowKernels;

/// Results repeat exactly within one instruction set, and differ by rounding between them.
enum class InstructionSet { Portable, Avx2, Avx512 };

/// Those that this processor runs, the fastest last.
std::vector<InstructionSet> availableInstructionSets();
InstructionSet bestInstructionSet();
std::string_view nameOf(InstructionSet set);
const Operators& operatorsFor(InstructionSet set);
const ProductKernels& productKernelsFor(InstructionSet set);
const RowKernels& rowKernelsFor(InstructionSet set);
/// Whether the set, on this processor, multiplies bfloat16 numbers.
bool hasBfloat16(InstructionSet set);

/// While it lives, this thread treats denormal numbers as zero. The momentum of a dead unit decays into them, and
/// they are many times slower.
class FlushDenormals
{
public:
    FlushDenormals();
    ~FlushDenormals();
    FlushDenormals(const FlushDenormals&) = delete;
    FlushDenormals& operator=(const FlushDenormals&) = delete;

private:
    std::uint64_t m_before;
};

} // namespace fedprint::kernels
