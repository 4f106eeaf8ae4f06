#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace fedprint
{

/// Counts the energy that this computer's sensors report, from its construction on. It covers whole chips, whatever
/// runs on them. RAPL's counters wrap after some minutes, so read it more often than that.
class EnergyCounter
{
public:
    /// Reads RAPL under FEDPRINT_POWERCAP, else /sys/class/powercap, and with `gpu` the card that CUDA trains on,
    /// through NVML. For a MIG instance that is the whole card, as NVML counts no energy by instance.
    explicit EnergyCounter(bool gpu = false);

    /// Each is absent without a readable sensor.
    std::optional<double> processorJoules();
    std::optional<double> gpuJoules() const;

    const QString& gpuName() const { return m_gpuName; }

private:
    struct Zone {
        QString file;
        double range = 0;
        double last = 0;
    };

    std::vector<Zone> m_zones;
    double m_processorJoules = 0;
    void* m_gpu = nullptr;
    double m_gpuStart = 0;
    QString m_gpuName;
};

/// The processor's brand string, such as "AMD Ryzen 7 5800X 8-Core Processor".
QString processorName(const QString& cpuinfo = QStringLiteral("/proc/cpuinfo"));

struct AssumedPower {
    double watts = 0;
    QString basis;
};

/// The power to assume for the processor with every core busy, when it has no readable sensor.
AssumedPower assumedProcessorPower();

} // namespace fedprint
