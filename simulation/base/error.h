#pragma once

#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>

namespace fedprint
{

/// Something the user can put right. The message names the key, file or row; the command line exits with 2.
class InputError : public std::runtime_error
{
public:
    explicit InputError(const std::string& message, std::string key = {})
        : std::runtime_error(message), m_key(std::move(key))
    {
    }

    /// The setting at fault, if there is one, so that an editor can mark it.
    const std::string& key() const { return m_key; }

private:
    std::string m_key;
};

/// Thrown out of long work once its stop token is set.
class Cancelled : public std::runtime_error
{
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

inline void checkStop(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace fedprint
