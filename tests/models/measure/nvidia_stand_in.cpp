// Stands in for NVIDIA's libcuda and libnvidia-ml on a computer with three cards, which the two number differently.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace
{

struct Card {
    const char* name;
    const char* address;
    std::string_view cudaIndex;
    std::string_view uuid;
    std::string_view migUuid;
    unsigned long long millijoulesAReading;
    unsigned long long millijoules = 0;
};

/// In NVML's order, which is by address. CUDA puts the fastest first.
std::array cards{Card{"Slow", "0000:17:00.0", "2", "GPU-aaaa-1111", "", 1000},
                 Card{"Fast", "0000:65:00.0", "0", "GPU-bbbb-2222", "", 2000},
                 Card{"Divided", "0000:CA:00.0", "1", "GPU-cccc-3333", "MIG-dddd-4444", 3000}};

constexpr int NotFound = 100;

} // namespace

extern "C" {

int cuInit(unsigned)
{
    return 0;
}

int cuDeviceGet(int* device, int ordinal)
{
    const char* visible = std::getenv("CUDA_VISIBLE_DEVICES");
    const std::string list = visible ? visible : "0";
    const std::string first = list.substr(0, list.find(','));
    const auto card = std::ranges::find_if(cards, [&](const Card& one) {
        return one.cudaIndex == first || one.uuid.starts_with(first) || one.migUuid == first;
    });
    *device = static_cast<int>(card - cards.begin());
    return ordinal != 0 || first.empty() || card == cards.end() ? NotFound : 0;
}

int cuDeviceGetPCIBusId(char* address, int size, int device)
{
    std::snprintf(address, size, "%s", cards.at(device).address);
    return 0;
}

int nvmlInit_v2()
{
    return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, void** handle)
{
    *handle = &cards.at(index);
    return 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char* address, void** handle)
{
    const auto card = std::ranges::find(cards, std::string_view(address), &Card::address);
    *handle = card;
    return card == cards.end() ? NotFound : 0;
}

int nvmlDeviceGetName(void* handle, char* name, unsigned size)
{
    std::snprintf(name, size, "%s", static_cast<Card*>(handle)->name);
    return 0;
}

int nvmlDeviceGetTotalEnergyConsumption(void* handle, unsigned long long* millijoules)
{
    Card& card = *static_cast<Card*>(handle);
    *millijoules = card.millijoules += card.millijoulesAReading;
    return 0;
}
}
