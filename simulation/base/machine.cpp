#include "simulation/base/machine.h"

#include "simulation/base/text.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <sched.h>
#include <thread>

namespace fedprint
{
namespace
{

constexpr double NoMemoryLimit = std::numeric_limits<double>::infinity();

/// The number that follows `key` in a file of words, or its first word when there is no key.
std::optional<double> systemFigure(const std::filesystem::path& path, std::string_view key = {})
{
    std::ifstream file(path);
    std::string word;
    while (!key.empty() && file >> word && word != key) {
    }
    return file >> word ? parseNumber(word) : std::nullopt;
}

bool listsMemoryController(std::string_view controllers)
{
    return std::ranges::count(split(controllers, ','), "memory") > 0;
}

/// This process's control group. Each line of the file is `ID:CONTROLLERS:PATH`, and version 2 names no controllers.
std::filesystem::path ownControlGroup(const std::filesystem::path& root, bool version2)
{
    std::ifstream file(root / "proc/self/cgroup");
    for (std::string id, controllers, path; getline(getline(getline(file, id, ':'), controllers, ':'), path);) {
        if (version2 ? controllers.empty() : listsMemoryController(controllers))
            return path;
    }
    return {};
}

/// The folders of this process's memory control group and of the visible groups above it.
std::vector<std::filesystem::path> controlGroupFolders(const std::filesystem::path& root)
{
    std::vector<std::filesystem::path> folders;
    std::ifstream mounts(root / "proc/self/mountinfo");
    for (std::string line; getline(mounts, line);) {
        // The fields are: ID PARENT DEVICE MOUNTED-GROUP MOUNT-POINT ... TYPE SOURCE OPTIONS.
        const std::vector<std::string> fields = split(line, ' ');
        const std::string type = fields.size() < 10 ? "" : fields[fields.size() - 3];
        if (type != "cgroup2" && !(type == "cgroup" && listsMemoryController(fields.back())))
            continue;
        folders.push_back(root / std::filesystem::path(fields[4]).relative_path());
        for (const auto& name : ownControlGroup(root, type == "cgroup2").lexically_relative(fields[3])) {
            if (name == "..")
                break;
            folders.push_back(folders.back() / name);
        }
    }
    return folders;
}

double controlGroupLimit(const std::filesystem::path& folder)
{
    // Above memory.high a process is not killed, but slowed almost to a halt. The last figure is version 1's.
    return std::min({systemFigure(folder / "memory.max").value_or(NoMemoryLimit),
                     systemFigure(folder / "memory.high").value_or(NoMemoryLimit),
                     systemFigure(folder / "memory.stat", "hierarchical_memory_limit").value_or(NoMemoryLimit)});
}

/// Cached files do not count as use, because the kernel drops them to make room.
double controlGroupUse(const std::filesystem::path& folder)
{
    const auto figure = [&](const char* key) { return systemFigure(folder / "memory.stat", key).value_or(0); };
    return std::max(figure("anon") + figure("shmem"), figure("total_rss") + figure("total_shmem"));
}

} // namespace

double availableMemory(const std::filesystem::path& root)
{
    double bytes = 1024 * systemFigure(root / "proc/meminfo", "MemAvailable:").value_or(NoMemoryLimit);
    for (const auto& folder : controlGroupFolders(root))
        bytes = std::min(bytes, controlGroupLimit(folder) - controlGroupUse(folder));
    return std::max(0.0, bytes);
}

double memoryLimit(const std::filesystem::path& root)
{
    double bytes = 1024 * systemFigure(root / "proc/meminfo", "MemTotal:").value_or(NoMemoryLimit);
    for (const auto& folder : controlGroupFolders(root))
        bytes = std::min(bytes, controlGroupLimit(folder));
    return bytes;
}

int workerCount(int workers)
{
    if (workers > 0)
        return workers;
    cpu_set_t allowed;
    const bool known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return std::max(1, known ? CPU_COUNT(&allowed) : static_cast<int>(std::thread::hardware_concurrency()));
}

std::filesystem::path withHomeExpanded(const std::string& path)
{
    const char* home = std::getenv("HOME");
    return path.starts_with("~/") ? (home ? home : "") + path.substr(1) : path;
}

} // namespace fedprint
