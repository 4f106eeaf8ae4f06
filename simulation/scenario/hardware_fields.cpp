#include "simulation/scenario/hardware_fields.h"

#include "simulation/base/text.h"

namespace fedprint
{

const std::vector<HardwareField>& hardwareFields()
{
    using Device = HardwareFigures;
    constexpr double aboveZero = 1e-12;
    static const std::vector<HardwareField> fields{
        {"power_w", &Device::powerW, Text::tr("Power"), "W", 0, true},
        {"idle_power_w", &Device::idlePowerW, Text::tr("Idle power"), "W", 0, true},
        {"gflops", &Device::gflops, Text::tr("Training speed"), "GFLOP/s", aboveZero, true},
        {"seconds_per_layer_step", &Device::secondsPerLayerStep, Text::tr("Overhead of a step"), "s"},
        {"embodied_kg", &Device::embodiedKg, Text::tr("Embodied carbon"), "kg CO₂e", 0, true},
        {"lifetime_years", &Device::lifetimeYears, Text::tr("Lifetime"), Text::tr("years"), aboveZero, true},
        {"link_mbps", &Device::linkMbps, Text::tr("Link speed"), "Mbit/s", aboveZero, true},
        {"efficiency", &Device::efficiency, Text::tr("Efficiency"), Text::tr("mark/W"), 0, true},
        {"tf32_gflops", &Device::tf32Gflops, Text::tr("Speed in TF32"), "GFLOP/s", aboveZero, true},
        {"fp16_gflops", &Device::fp16Gflops, Text::tr("Speed in FP16"), "GFLOP/s", aboveZero, true},
        {"bf16_gflops", &Device::bf16Gflops, Text::tr("Speed in BF16"), "GFLOP/s", aboveZero, true},
        {"bandwidth_gb_s", &Device::bandwidthGbS, Text::tr("Memory bandwidth"), "GB/s", aboveZero, true},
        {"memory_gb", &Device::memoryGb, Text::tr("Memory"), "GB", aboveZero, true},
        {"host_w", &Device::hostW, Text::tr("Host power"), "W", 0, true},
        {"round_overhead_s", &Device::roundOverheadSeconds, Text::tr("Overhead per round"), "s", 0, true},
        {"memory_traffic", &Device::memoryTraffic, Text::tr("Memory traffic"), "×"},
        {"fused_memory_traffic", &Device::fusedMemoryTraffic, Text::tr("Memory traffic, fused kernels"), "×"},
        {"seconds_per_loaded_sample", &Device::secondsPerLoadedSample, Text::tr("Loading a sample"), "s"},
        {"light_load_share", &Device::lightLoadShare, Text::tr("Power at light load"), "×"},
        {"full_load_share", &Device::fullLoadShare, Text::tr("Power at full load"), "×"},
        {"host_idle_share", &Device::hostIdleShare, Text::tr("Host power while waiting"), "×"},
        {"card_embodied_kg", &Device::cardEmbodiedKg, Text::tr("Embodied carbon without the host"), "kg CO₂e"},
        {"pue", &Device::pue, Text::tr("PUE"), "", 1},
        {"aws_usd_per_hour", &Device::awsUsdPerHour, Text::tr("Rent at AWS"), "USD/h"},
        {"azure_usd_per_hour", &Device::azureUsdPerHour, Text::tr("Rent at Azure"), "USD/h"},
        {"gcp_usd_per_hour", &Device::gcpUsdPerHour, Text::tr("Rent at Google Cloud"), "USD/h"},
    };
    return fields;
}

const std::vector<LocationField>& locationFields()
{
    using Place = LocationFigures;
    static const std::vector<LocationField> fields{
        {"pue", &Place::pue, Text::tr("PUE"), "", 1},
        {"household_per_kwh", &Place::householdPerKwh, Text::tr("Household tariff"), "/kWh"},
        {"business_per_kwh", &Place::businessPerKwh, Text::tr("Business tariff"), "/kWh"},
        {"small_server_usd_per_hour", &Place::smallServerUsdPerHour, Text::tr("Rent of a small server"), "USD/h"},
        {"storage_usd_per_gb_month", &Place::storageUsdPerGbMonth, Text::tr("Storage for a month"), "USD/GB"},
    };
    return fields;
}

} // namespace fedprint
