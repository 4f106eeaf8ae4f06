#pragma once

#include <string>

namespace fedprint
{

/// While it lives, the Nth call that writes, syncs, links, renames or creates a folder under `folder` goes wrong.
class FailingDisk
{
public:
    enum class Fault {
        Once, ///< An I/O error.
        Full, ///< Half is written, and from then on there is no space.
        Kill, ///< Half is written, and the process dies.
    };

    FailingDisk(const std::string& folder, int nth, Fault fault);
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk();

    /// Whether there were that many calls.
    static bool struck();
};

} // namespace fedprint
