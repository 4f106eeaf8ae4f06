#include "models/measure/energy_counter.h"

#include "models/catalogue/catalogue.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QLibrary>
#include <QRegularExpression>
#include <QSysInfo>
#include <QThread>

#include <array>

namespace fedprint
{
namespace
{

struct EnergyText {
    Q_DECLARE_TR_FUNCTIONS(EnergyText)
};

QByteArray sensorText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
}

std::optional<double> sensorJoules(const QString& path)
{
    bool read = false;
    const double microjoules = sensorText(path).toDouble(&read);
    return read ? std::optional(microjoules / 1e6) : std::nullopt;
}

constexpr const char* cudaDriver = "cuda";
constexpr const char* nvml = "nvidia-ml";

/// NVIDIA's libraries are loaded by name, so that the product builds and runs without them. They return 0 on success.
template <typename... Arguments>
bool callNvidia(const char* library, const char* function, Arguments... arguments)
{
    const auto call = reinterpret_cast<int (*)(Arguments...)>(QLibrary::resolve(library, 1, function));
    return call != nullptr && call(arguments...) == 0;
}

/// NVML's handle of the card that the engine trains on, which is CUDA's device 0; null if there is none. NVML numbers
/// the cards differently and ignores CUDA_VISIBLE_DEVICES, so CUDA is asked for the card's PCI address.
void* gpuInUse()
{
    static const bool hasNvml = callNvidia(nvml, "nvmlInit_v2");
    int device = 0;
    std::array<char, 32> address{};
    void* gpu = nullptr;
    const bool found =
        hasNvml && callNvidia(cudaDriver, "cuInit", 0U) && callNvidia(cudaDriver, "cuDeviceGet", &device, 0) &&
        callNvidia(cudaDriver, "cuDeviceGetPCIBusId", address.data(), static_cast<int>(address.size() - 1), device) &&
        callNvidia(nvml, "nvmlDeviceGetHandleByPciBusId_v2", static_cast<const char*>(address.data()), &gpu);
    return found ? gpu : nullptr;
}

std::optional<double> gpuTotalJoules(void* gpu)
{
    unsigned long long millijoules = 0;
    if (gpu == nullptr || !callNvidia(nvml, "nvmlDeviceGetTotalEnergyConsumption", gpu, &millijoules))
        return std::nullopt;
    return static_cast<double>(millijoules) / 1000;
}

} // namespace

EnergyCounter::EnergyCounter(bool gpu)
{
    const QDir powercap(qEnvironmentVariable("FEDPRINT_POWERCAP", "/sys/class/powercap"));
    for (const QString& zone : powercap.entryList({"intel-rapl:*"}, QDir::Dirs)) {
        // Packages and memory add up without overlap. The zones for cores and psys would count the same energy again.
        const QByteArray name = sensorText(powercap.filePath(zone + "/name"));
        const QString file = powercap.filePath(zone + "/energy_uj");
        if (const auto joules = sensorJoules(file); joules && (name.startsWith("package") || name == "dram"))
            m_zones.push_back(
                {file, sensorJoules(powercap.filePath(zone + "/max_energy_range_uj")).value_or(0), *joules});
    }

    m_gpu = gpu ? gpuInUse() : nullptr;
    std::array<char, 128> name{};
    if (m_gpu && callNvidia(nvml, "nvmlDeviceGetName", m_gpu, name.data(), static_cast<unsigned>(name.size() - 1))) {
        m_gpuName = QString::fromUtf8(name.data());
        m_gpuStart = gpuTotalJoules(m_gpu).value_or(0);
    }
}

std::optional<double> EnergyCounter::processorJoules()
{
    for (Zone& zone : m_zones) {
        const double now = sensorJoules(zone.file).value_or(zone.last);
        m_processorJoules += std::max(0.0, now - zone.last + (now < zone.last ? zone.range : 0));
        zone.last = now;
    }
    // In a virtual machine the files may be there and never change.
    return m_processorJoules > 0 ? std::optional(m_processorJoules) : std::nullopt;
}

std::optional<double> EnergyCounter::gpuJoules() const
{
    const std::optional<double> total = gpuTotalJoules(m_gpu);
    return total > m_gpuStart ? std::optional(total.value_or(0) - m_gpuStart) : std::nullopt;
}

QString processorName(const QString& cpuinfo)
{
    const QString text = QString::fromUtf8(sensorText(cpuinfo));
    for (const QString key : {"model name", "Model", "Hardware"}) {
        const QRegularExpression line('^' + key + "[ \\t]*:[ \\t]*(\\S.*)$", QRegularExpression::MultilineOption);
        if (const QRegularExpressionMatch match = line.match(text); match.hasMatch())
            return match.captured(1).simplified();
    }
    return EnergyText::tr("%1 processor").arg(QSysInfo::currentCpuArchitecture());
}

AssumedPower assumedProcessorPower()
{
    // A virtual machine reports the whole chip but has only a few of its cores, so the power for each core is capped.
    constexpr double usualWattsPerCore = 8;
    constexpr double mostWattsPerCore = 15;
    const int cores = QThread::idealThreadCount();
    const auto listed = findHardware(processorName().toStdString());
    if (listed && listed->powerW && listed->powerW->value <= mostWattsPerCore * cores)
        return {listed->powerW->value,
                EnergyText::tr("the catalogue's power for %1").arg(QString::fromStdString(listed->name))};
    return {usualWattsPerCore * cores,
            EnergyText::tr("%1 W for each of %2 logical cores").arg(usualWattsPerCore).arg(cores)};
}

} // namespace fedprint
