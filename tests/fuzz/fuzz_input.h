#pragma once

#include "simulation/base/error.h"

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string_view>
#include <unistd.h>

// A parser may refuse its input with an InputError. Any other exception, and any broken promise, is a finding.
namespace fedprint::fuzz
{

inline std::string_view bytesOf(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), size};
}

template <typename Parse>
void mayRefuse(Parse parse)
{
    try {
        parse();
    } catch (const InputError&) {
        return;
    }
}

inline void promise(bool kept)
{
    if (!kept)
        std::abort();
}

/// An empty folder that is removed afterwards. Each has a new name, since readers remember files by theirs.
class Scratch
{
public:
    Scratch()
    {
        static std::uint64_t made = 0;
        m_path = std::filesystem::temp_directory_path() /
                 ("fedprint-fuzz-" + std::to_string(getpid()) + '-' + std::to_string(++made));
        std::filesystem::create_directory(m_path);
    }
    ~Scratch() { std::filesystem::remove_all(m_path); }

    const std::filesystem::path& path() const { return m_path; }

    std::filesystem::path write(std::string_view name, std::string_view bytes) const
    {
        const std::filesystem::path file = m_path / name;
        std::ofstream(file, std::ios::binary).write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        return file;
    }

private:
    std::filesystem::path m_path;
};

} // namespace fedprint::fuzz
