#pragma once

#include <string>

namespace fedprint
{

/// The message of the exception that `work` throws; empty if it throws none.
template <typename Error, typename Work>
std::string messageOf(Work work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace fedprint
