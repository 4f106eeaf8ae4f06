#include "simulation/base/machine.h"

namespace fedprint
{

int workerCount(int workers)
{
    return workers > 0 ? workers : platform::usableCores();
}

std::filesystem::path withHomeExpanded(const std::string& path)
{
    return path.starts_with("~/") ? platform::homeFolder().concat(path.substr(1)) : std::filesystem::path(path);
}

} // namespace fedprint
