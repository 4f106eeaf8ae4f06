#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <system_error>

// All that Fedprint asks of the operating system beyond what the standard library and Qt give. A port writes one file,
// like platform_linux.cpp. `.ci/includes.py` keeps system headers out of every other source.
namespace fedprint::platform
{

/// The file of one of Fedprint's own libraries, such as `fedprint_engine`. They all lie in one folder.
std::filesystem::path ownLibrary(const std::string& name);

/// A function of a library or of those that it links, or null. The library is loaded for good; if it cannot be, this
/// throws std::runtime_error with the system's reason.
void* libraryFunction(const std::filesystem::path& library, const char* name);

/// The processor cores that this process may run on.
int usableCores();

/// The bytes that this process could still take; infinite when unknown. `root` is where the system's files are found.
double availableMemory(const std::filesystem::path& root = "/");

/// The bytes that this process could take if nothing else were in use; infinite when unknown.
double memoryLimit(const std::filesystem::path& root = "/");

/// Asks the allocator to keep large freed blocks for reuse, where by default it hands them back to the system.
void keepFreedMemory();

struct FileStatus {
    std::filesystem::file_type type = std::filesystem::file_type::not_found; ///< Or regular, directory or unknown.
    std::uint64_t size = 0;
    /// In nanoseconds. Unlike the time of the last write, it cannot be set back by copying or unpacking a file.
    std::int64_t changed = 0;
};

/// Follows links.
FileStatus fileStatus(const std::filesystem::path& path);

/// Waits until an open file's bytes are on its disk, where the file system can tell.
std::error_code syncToDisk(int descriptor);

/// Runs `work` while no other process does so for the same folder. Unlike a lock file, the lock ends with its process.
void whileFolderIsLocked(const std::filesystem::path& folder, const std::function<void()>& work);

std::filesystem::path homeFolder();

std::int64_t userId();

/// Keeps a closed standard stream from ending the program, or from lending its number to a file that is opened later.
/// Call first in main().
void guardStandardStreams();

/// Call after a write has failed. If its reader has left, as `head` does, the program ends quietly like any other.
void endIfReaderLeft();

/// A line of standard input. At a terminal, `prompt` is called first and what is typed is not shown.
std::string readSecretLine(const std::function<void()>& prompt);

/// Runs `work`, during which a first request to end the program, such as Ctrl+C, is only noted. A second ends it.
void whileNotingInterrupts(const std::function<void()>& work);

bool wasInterrupted();

/// Ends the program as the noted request would have.
void endAsInterrupted();

} // namespace fedprint::platform
