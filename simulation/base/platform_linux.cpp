#include "simulation/base/platform.h"
#include "simulation/base/text.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <fstream>
#include <iostream>
#include <limits>
#include <malloc.h>
#include <sched.h>
#include <stdexcept>
#include <sys/file.h>
#include <sys/stat.h>
#include <termios.h>
#include <thread>
#include <unistd.h>

namespace fedprint::platform
{
namespace
{

// Slurm, systemd and containers limit memory through control groups. The tightest limit of the process's own group and
// those above it counts.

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

std::atomic<int> caughtSignal = 0;

/// While it lives, the first such signal is only noted; a second ends the program at once.
class InterruptCatcher
{
public:
    explicit InterruptCatcher(int signal) : m_signal(signal)
    {
        sigaction(signal, nullptr, &m_previous);
        SignalAction noting{};
        noting.sa_handler = [](int caught) { caughtSignal = caught; };
        noting.sa_flags = SA_RESTART | SA_RESETHAND;
        if (m_previous.sa_handler != SIG_IGN)
            sigaction(signal, &noting, nullptr);
    }
    InterruptCatcher(const InterruptCatcher&) = delete;
    InterruptCatcher& operator=(const InterruptCatcher&) = delete;
    ~InterruptCatcher() { sigaction(m_signal, &m_previous, nullptr); }

private:
    using SignalAction = struct sigaction;

    int m_signal;
    SignalAction m_previous{};
};

class FolderLock
{
public:
    explicit FolderLock(const std::filesystem::path& folder) : m_folder(::open(folder.c_str(), O_RDONLY | O_CLOEXEC))
    {
        while (::flock(m_folder, LOCK_EX) != 0 && errno == EINTR) {
        }
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock()
    {
        if (m_folder >= 0)
            ::close(m_folder);
    }

private:
    int m_folder;
};

} // namespace

std::filesystem::path ownLibrary(const std::string& name)
{
    Dl_info self{};
    dladdr(reinterpret_cast<void*>(&controlGroupUse), &self);
    return std::filesystem::path(self.dli_fname).replace_filename("lib" + name + ".so");
}

void* libraryFunction(const std::filesystem::path& library, const char* name)
{
    void* loaded = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    if (!loaded)
        throw std::runtime_error(dlerror());
    return dlsym(loaded, name);
}

int usableCores()
{
    cpu_set_t allowed;
    const bool known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return std::max(1, known ? CPU_COUNT(&allowed) : static_cast<int>(std::thread::hardware_concurrency()));
}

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

void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int Megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * Megabyte);
    mallopt(M_TRIM_THRESHOLD, 512 * Megabyte);
    mallopt(M_TOP_PAD, 64 * Megabyte);
#endif
}

FileStatus fileStatus(const std::filesystem::path& path)
{
    using enum std::filesystem::file_type;
    struct stat status = {};
    if (::stat(path.c_str(), &status) != 0)
        return {};
    const auto otherType = S_ISDIR(status.st_mode) ? directory : unknown;
    return {S_ISREG(status.st_mode) ? regular : otherType, static_cast<std::uint64_t>(status.st_size),
            status.st_ctim.tv_sec * 1000000000 + status.st_ctim.tv_nsec};
}

std::error_code syncToDisk(int descriptor)
{
    if (::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP)
        return {};
    return {errno, std::generic_category()};
}

void whileFolderIsLocked(const std::filesystem::path& folder, const std::function<void()>& work)
{
    const FolderLock lock(folder);
    work();
}

std::filesystem::path homeFolder()
{
    const char* home = std::getenv("HOME");
    return home ? home : "";
}

std::int64_t userId()
{
    return getuid();
}

void guardStandardStreams()
{
    // Child processes would inherit SIG_IGN, but they do not inherit a handler.
    std::signal(SIGPIPE, [](int) {});
    // The stand-in is read-only, so that writing to a closed stream still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDONLY);
}

void endIfReaderLeft()
{
    if (errno == EPIPE && std::signal(SIGPIPE, SIG_DFL) != SIG_ERR)
        std::raise(SIGPIPE);
}

std::string readSecretLine(const std::function<void()>& prompt)
{
    termios shown{};
    const bool typed = tcgetattr(STDIN_FILENO, &shown) == 0;
    if (typed) {
        prompt();
        termios hidden = shown;
        hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    }
    std::string line;
    std::getline(std::cin, line);
    if (typed)
        tcsetattr(STDIN_FILENO, TCSANOW, &shown);
    return line;
}

void whileNotingInterrupts(const std::function<void()>& work)
{
    const InterruptCatcher interrupts{SIGINT};
    const InterruptCatcher terminations{SIGTERM};
    work();
}

bool wasInterrupted()
{
    return caughtSignal != 0;
}

void endAsInterrupted()
{
    std::raise(caughtSignal);
}

} // namespace fedprint::platform
