#pragma once

#include "simulation/base/error.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace fedprint
{

/// Throws the InputError for a fault in a dataset.
[[noreturn]] void refuseDataset(const std::string& message);
[[noreturn]] void refuseDamaged(const std::string& file, const std::string& why);

/// Refuses `name` when it would take more memory than the limit, or than this process may use.
void checkDecodedSize(const std::string& name, double bytes);

/// The same bytes, unpacked if they are gzipped.
std::string gunzipped(std::string bytes, const std::string& name, const std::stop_token& stop);

/// One file's bytes, from start to end.
class FileStream
{
public:
    /// Fills the buffer as far as it can and gives the number of bytes, which is 0 at the end.
    using Reader = std::function<std::size_t(char*, std::size_t)>;

    FileStream(std::string name, std::uint64_t size, Reader reader)
        : m_name(std::move(name)), m_size(size), m_reader(std::move(reader))
    {
    }

    const std::string& name() const { return m_name; }
    std::uint64_t size() const { return m_size; }

    /// Short only at the end of the file.
    std::size_t read(void* buffer, std::size_t size);
    void readExactly(void* buffer, std::size_t size);
    std::string readAll();

private:
    std::string m_name;
    std::uint64_t m_size;
    Reader m_reader;
};

struct FileEntry {
    std::string path; ///< From the top of the set, with forward slashes.
    std::uint64_t size = 0;
    std::int64_t changed = 0;

    std::string lowerName() const; ///< The last part of the path, in lower case.
    bool isHidden() const;         ///< It or a folder above it starts with a dot, or is macOS's resource folder.
};

/// The files of a folder, of an archive, or a single file, read alike.
class FileSet
{
public:
    using Visitor = std::function<void(std::size_t index, FileStream&)>;

    /// A folder's files, or one file. An IDX or CIFAR file brings the others of its set; an archive stays closed.
    static FileSet ofDataset(const std::filesystem::path& path, const std::stop_token& stop);
    static FileSet ofFile(const std::filesystem::path& file, const std::stop_token& stop);
    static FileSet ofArchive(const std::filesystem::path& file, const std::stop_token& stop);

    /// Whether the file is an archive, judged by its name or its first bytes.
    static bool isArchive(const std::filesystem::path& file);

    const std::vector<FileEntry>& entries() const { return m_entries; }
    const std::stop_token& stop() const { return m_stop; }
    const std::string& name() const { return m_name; }
    /// An entry's name in messages.
    std::string nameOf(std::size_t index) const;
    /// Changes whenever a file of the set does.
    std::string stamp() const;

    /// Reads these entries in the order in which they are stored.
    void visit(std::vector<std::size_t> indices, const Visitor& visitor) const;
    std::string readAll(std::size_t index) const;

private:
    void addFolder(const std::filesystem::path& folder, const std::string& prefix,
                   std::vector<std::filesystem::path>* above);
    void add(FileEntry entry);
    void visitArchive(const std::vector<std::size_t>& indices, const Visitor& visitor) const;

    std::filesystem::path m_root; ///< The folder, or the archive.
    std::string m_name;
    bool m_archive = false;
    std::vector<FileEntry> m_entries;
    std::stop_token m_stop;
};

} // namespace fedprint
