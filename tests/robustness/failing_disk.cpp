#undef _FORTIFY_SOURCE

#include "tests/robustness/failing_disk.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

namespace
{

using DiskFault = fedprint::FailingDisk::Fault;

std::atomic<bool> diskArmed = false;
std::atomic<int> diskCallsLeft = 0;
std::string diskFolder;
DiskFault diskFault = DiskFault::Once;

bool diskFails(const char* path, int file = -1, const void* bytes = nullptr, std::size_t size = 0)
{
    if (!diskArmed || !std::string_view(path).starts_with(diskFolder))
        return false;
    const int left = --diskCallsLeft;
    if (left > 0 || (left < 0 && diskFault == DiskFault::Once))
        return false;
    if (left == 0 && size > 1 && diskFault != DiskFault::Once)
        syscall(SYS_write, file, bytes, size / 2);
    if (diskFault == DiskFault::Kill)
        std::raise(SIGKILL);
    errno = diskFault == DiskFault::Full ? ENOSPC : EIO;
    return true;
}

bool diskFails(int file, const void* bytes = nullptr, std::size_t size = 0)
{
    std::array<char, 4096> path{};
    return diskArmed && readlink(("/proc/self/fd/" + std::to_string(file)).c_str(), path.data(), path.size() - 1) > 0 &&
           diskFails(path.data(), file, bytes, size);
}

} // namespace

extern "C" {

ssize_t write(int file, const void* bytes, size_t size)
{
    return diskFails(file, bytes, size) ? -1 : syscall(SYS_write, file, bytes, size);
}

ssize_t writev(int file, const iovec* parts, int count)
{
    return diskFails(file, parts->iov_base, parts->iov_len) ? -1 : syscall(SYS_writev, file, parts, count);
}

int fsync(int file)
{
    return diskFails(file) ? -1 : static_cast<int>(syscall(SYS_fsync, file));
}

int rename(const char* from, const char* to) noexcept
{
    return diskFails(to) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept
{
    return diskFails(to) ? -1 : static_cast<int>(syscall(SYS_linkat, fromFolder, from, toFolder, to, flags));
}

int mkdir(const char* path, mode_t mode) noexcept
{
    return diskFails(path) ? -1 : mkdirat(AT_FDCWD, path, mode);
}
}

namespace fedprint
{

FailingDisk::FailingDisk(const std::string& folder, int nth, Fault fault)
{
    diskFolder = folder;
    diskFault = fault;
    diskCallsLeft = nth;
    diskArmed = true;
}

FailingDisk::~FailingDisk()
{
    diskArmed = false;
}

bool FailingDisk::struck()
{
    return diskCallsLeft <= 0;
}

} // namespace fedprint
