#include "simulation/data/readers/file_set.h"

#include "simulation/base/error.h"
#include "simulation/base/machine.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"
#include "simulation/data/readers/content_hash.h"
#include "simulation/data/readers/reader.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <zlib.h>

namespace fedprint
{
namespace
{

constexpr double MostDecodedBytes = 64e9;
constexpr std::size_t MostDatasetFiles = 5000000;
constexpr std::size_t BytesBetweenStopChecks = std::size_t{1} << 22;

[[noreturn]] void refuseUnreadable(const std::string& name)
{
    refuseDataset(fill(Text::tr("%1 cannot be read."), name));
}

} // namespace

void refuseDataset(const std::string& message)
{
    throw InputError(message, "training.dataset");
}

void refuseDamaged(const std::string& file, const std::string& why)
{
    refuseDataset(fill(Text::tr("%1 is damaged or cut short: %2."), file, why));
}

void checkDecodedSize(const std::string& name, double bytes)
{
    static const double memory = memoryLimit();
    const double limit = std::min(MostDecodedBytes, 0.75 * memory);
    const auto gigabytes = [](double size) { return std::round(size / 1e8) / 10; };
    if (bytes > limit)
        refuseDataset(fill(Text::tr("%1 would take %2 GB of memory, and the limit on this computer is %3 GB. A lower "
                                    "training.image_size or training.samples takes less."),
                           name, gigabytes(bytes), gigabytes(limit)));
}

std::string gunzipped(std::string bytes, const std::string& name, const std::stop_token& stop)
{
    if (!bytes.starts_with("\x1F\x8B"))
        return bytes;
    z_stream stream{};
    if (inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    std::string plain;
    // The last four bytes usually give the size, which saves copying as the string grows. A file may claim any.
    std::size_t claimed = 0;
    for (std::size_t back = 1; back <= std::min<std::size_t>(4, bytes.size()); ++back)
        claimed = claimed << 8 | static_cast<unsigned char>(bytes[bytes.size() - back]);
    plain.reserve(std::min({claimed, 8 * bytes.size(), std::size_t{1} << 28}));
    std::string block(BytesBetweenStopChecks, '\0');
    for (std::size_t consumed = 0;;) {
        checkStop(stop);
        const std::size_t offered = std::min(bytes.size() - consumed, BytesBetweenStopChecks);
        stream.next_in = reinterpret_cast<Bytef*>(bytes.data() + consumed);
        stream.avail_in = static_cast<uInt>(offered);
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            refuseDamaged(name, stream.msg ? stream.msg : Text::tr("it ends too soon"));
        consumed += offered - stream.avail_in;
        // The string may double as it grows, and the samples are then copied out of it.
        checkDecodedSize(name, 3 * static_cast<double>(plain.size()));
        plain.append(block, 0, block.size() - stream.avail_out);
        if (status == Z_STREAM_END && bytes.compare(consumed, 2, "\x1F\x8B") != 0)
            return plain;
        if (status == Z_STREAM_END)
            inflateReset(&stream);
    }
}

std::size_t FileStream::read(void* buffer, std::size_t size)
{
    std::size_t done = 0;
    while (done < size) {
        const std::size_t got =
            m_reader(static_cast<char*>(buffer) + done, std::min(size - done, BytesBetweenStopChecks));
        if (got == 0)
            break;
        done += got;
    }
    return done;
}

void FileStream::readExactly(void* buffer, std::size_t size)
{
    if (read(buffer, size) < size)
        refuseDamaged(m_name, Text::tr("it ends too soon"));
}

std::string FileStream::readAll()
{
    checkDecodedSize(m_name, static_cast<double>(m_size));
    std::string bytes;
    bytes.reserve(m_size);
    // The string grows as it is read, because an archive may claim any size.
    while (bytes.size() < m_size) {
        const std::size_t done = bytes.size();
        bytes.resize(std::min<std::size_t>(m_size, done + BytesBetweenStopChecks));
        readExactly(bytes.data() + done, bytes.size() - done);
    }
    return bytes;
}

std::string FileEntry::lowerName() const
{
    return lowered(path.substr(path.rfind('/') + 1));
}

bool FileEntry::isHidden() const
{
    const std::string marked = "/" + path;
    return marked.find("/.") != std::string::npos || marked.find("/__MACOSX/") != std::string::npos;
}

FileSet FileSet::ofDataset(const std::filesystem::path& path, const std::stop_token& stop)
{
    const auto isPartOfSet = [](const std::string& name) { return isIdxName(name) || isCifarName(name); };
    std::error_code error;
    const bool folder = std::filesystem::is_directory(path, error);
    if (!folder && !isPartOfSet(lowered(path.filename().string())))
        return ofFile(path, stop);

    FileSet files;
    files.m_root = folder ? path : path.has_parent_path() ? path.parent_path() : ".";
    files.m_name = files.m_root.string();
    files.m_stop = stop;
    std::vector<std::filesystem::path> above;
    files.addFolder(files.m_root, {}, folder ? &above : nullptr);
    std::erase_if(files.m_entries, [&](const FileEntry& entry) {
        return !folder && !isPartOfSet(entry.lowerName()) && !entry.path.ends_with(".txt");
    });
    std::ranges::sort(files.m_entries, {}, &FileEntry::path);
    return files;
}

FileSet FileSet::ofFile(const std::filesystem::path& file, const std::stop_token& stop)
{
    FileSet files;
    files.m_root = file.parent_path();
    files.m_name = file.string();
    files.m_stop = stop;
    const platform::FileStatus status = platform::fileStatus(file);
    if (status.type != std::filesystem::file_type::regular)
        refuseUnreadable(file.string());
    files.add({file.filename().string(), status.size, status.changed});
    return files;
}

/// `above` holds the folders being listed, so that a link back to one is not followed; null lists no subfolder.
void FileSet::addFolder(const std::filesystem::path& folder, const std::string& prefix,
                        std::vector<std::filesystem::path>* above)
{
    std::error_code error;
    if (above) {
        auto real = std::filesystem::canonical(folder, error);
        if (std::ranges::find(*above, real) != above->end())
            return;
        above->push_back(std::move(real));
    }
    std::filesystem::directory_iterator item(folder, error);
    for (; !error && item != std::filesystem::directory_iterator(); item.increment(error)) {
        checkStop(m_stop);
        const std::string path = prefix + item->path().filename().string();
        using Type = std::filesystem::file_type;
        const platform::FileStatus status = platform::fileStatus(item->path());
        // A broken link is listed, to be refused by name if it is needed.
        if (status.type == Type::not_found || status.type == Type::regular)
            add({path, status.size, status.changed});
        else if (status.type == Type::directory && above)
            addFolder(item->path(), path + '/', above);
    }
    if (error && !FileEntry{prefix}.isHidden())
        refuseUnreadable(folder.string());
    if (above)
        above->pop_back();
}

void FileSet::add(FileEntry entry)
{
    if (m_entries.size() == MostDatasetFiles)
        refuseDataset(fill(Text::tr("%1 holds more than the limit of %2 files."), m_name, MostDatasetFiles));
    m_entries.push_back(std::move(entry));
}

bool FileSet::isArchive(const std::filesystem::path& file)
{
    const std::string name = lowered(file.filename().string());
    constexpr std::array endings{".zip", ".npz", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"};
    if (std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); }))
        return true;
    std::string head(262, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    return !file.has_extension() && (head.starts_with("PK\x03\x04") || head.ends_with("ustar"));
}

std::string FileSet::nameOf(std::size_t index) const
{
    const std::string& path = m_entries.at(index).path;
    return m_archive ? fill(Text::tr("%1 in %2"), path, m_name) : (m_root / path).string();
}

std::string FileSet::stamp() const
{
    ContentHash hash;
    hash.add(std::filesystem::absolute(m_name).string());
    for (const FileEntry& entry : m_entries) {
        hash.add(entry.path);
        hash.add(std::array{static_cast<std::int64_t>(entry.size), entry.changed});
    }
    return hash.hex();
}

void FileSet::visit(std::vector<std::size_t> indices, const Visitor& visitor) const
{
    std::ranges::sort(indices);
    if (m_archive) {
        visitArchive(indices, visitor);
        return;
    }
    for (const std::size_t index : indices) {
        const std::string name = nameOf(index);
        std::ifstream file(name, std::ios::binary);
        FileStream stream(name, m_entries[index].size, [&](char* buffer, std::size_t size) {
            checkStop(m_stop);
            if (file.read(buffer, static_cast<std::streamsize>(size)).bad())
                refuseUnreadable(name);
            return static_cast<std::size_t>(file.gcount());
        });
        if (!file)
            refuseUnreadable(name);
        visitor(index, stream);
    }
}

std::string FileSet::readAll(std::size_t index) const
{
    std::string bytes;
    visit({index}, [&](std::size_t, FileStream& stream) { bytes = stream.readAll(); });
    return bytes;
}

} // namespace fedprint
