#include "simulation/base/text.h"
#include "simulation/base/utf8_names.h"
#include "simulation/data/readers/file_set.h"

#include <archive.h>
#include <archive_entry.h>
#include <fstream>
#include <zlib.h>

namespace fedprint
{
namespace
{

/// Steps through the regular files of a zip or tar archive.
class ArchiveCursor
{
public:
    ArchiveCursor(const std::filesystem::path& file, std::stop_token stop)
        : m_name(file.string()), m_stop(std::move(stop)), m_file(file, std::ios::binary)
    {
        if (!m_file)
            refuseDataset(fill(Text::tr("%1 cannot be read."), m_name));
        // zlib checks a gzip file's checksum, which libarchive leaves out.
        if (m_file.get() == 0x1F && m_file.get() == 0x8B)
            m_gzip.reset(gzopen(file.c_str(), "rb"));
        m_file.clear();
        m_file.seekg(0);

        archive* reader = m_archive.get();
        archive_read_support_filter_bzip2(reader);
        archive_read_support_filter_xz(reader);
        archive_read_support_filter_zstd(reader);
        archive_read_support_format_tar(reader);
        // The streaming zip reader would accept a file that was cut short, so the seekable one is used.
        archive_read_support_format_zip_seekable(reader);
        archive_read_set_callback_data(reader, this);
        archive_read_set_read_callback(reader, readBlock);
        if (!m_gzip)
            archive_read_set_seek_callback(reader, seek);
        if (archive_read_open1(reader) != ARCHIVE_OK)
            fail(m_name);
    }

    bool next(FileEntry& file)
    {
        const Utf8Names names;
        for (archive_entry* entry = nullptr;;) {
            checkStop(m_stop);
            const int status = archive_read_next_header(m_archive.get(), &entry);
            if (status == ARCHIVE_EOF) {
                checkEnd();
                return false;
            }
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
                fail(m_name);
            const char* path = archive_entry_pathname(entry);
            if (archive_entry_filetype(entry) != AE_IFREG || !path)
                continue;
            file = {path, static_cast<std::uint64_t>(archive_entry_size(entry))};
            while (file.path.starts_with("./") || file.path.starts_with('/'))
                file.path.erase(0, file.path.find('/') + 1);
            return true;
        }
    }

    std::size_t read(char* buffer, std::size_t size, const std::string& name)
    {
        checkStop(m_stop);
        const la_ssize_t got = archive_read_data(m_archive.get(), buffer, size);
        if (got < 0)
            fail(name);
        return static_cast<std::size_t>(got);
    }

private:
    static la_ssize_t readBlock(archive*, void* self, const void** block)
    {
        auto& cursor = *static_cast<ArchiveCursor*>(self);
        *block = cursor.m_block.data();
        return cursor.m_stop.stop_requested() ? -1 : cursor.fillBlock();
    }

    static la_int64_t seek(archive*, void* self, la_int64_t offset, int whence)
    {
        std::ifstream& file = static_cast<ArchiveCursor*>(self)->m_file;
        file.clear();
        file.seekg(offset, whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end);
        return file ? static_cast<la_int64_t>(file.tellg()) : ARCHIVE_FATAL;
    }

    la_ssize_t fillBlock()
    {
        if (!m_gzip)
            return m_file.read(m_block.data(), std::ssize(m_block)).bad() ? -1 : m_file.gcount();
        const int got = gzread(m_gzip.get(), m_block.data(), static_cast<unsigned>(m_block.size()));
        int status = Z_OK;
        gzerror(m_gzip.get(), &status);
        return status == Z_OK ? got : -1;
    }

    /// A tar file cut between two entries lacks only its closing block of zeros.
    void checkEnd()
    {
        archive* reader = m_archive.get();
        const bool tar = (archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
        if (tar && archive_filter_bytes(reader, 0) <= archive_read_header_position(reader))
            refuseDamaged(m_name, Text::tr("it ends too soon"));
        for (la_ssize_t got = 1; m_gzip && got > 0;) {
            checkStop(m_stop);
            got = fillBlock();
            if (got < 0)
                fail(m_name);
        }
    }

    [[noreturn]] void fail(const std::string& name)
    {
        checkStop(m_stop);
        const char* why = archive_error_string(m_archive.get());
        refuseDamaged(name, why ? std::string(trimmed(why)) : Text::tr("it cannot be unpacked"));
    }

    std::string m_name;
    std::stop_token m_stop;
    std::ifstream m_file;
    std::string m_block = std::string(65536, '\0');
    std::unique_ptr<gzFile_s, decltype(&gzclose)> m_gzip{nullptr, gzclose};
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
};

} // namespace

FileSet FileSet::ofArchive(const std::filesystem::path& file, const std::stop_token& stop)
{
    FileSet files;
    files.m_root = file;
    files.m_name = file.string();
    files.m_archive = true;
    files.m_stop = stop;
    ArchiveCursor cursor(file, stop);
    for (FileEntry entry; cursor.next(entry);)
        files.add(entry);
    return files;
}

void FileSet::visitArchive(const std::vector<std::size_t>& indices, const Visitor& visitor) const
{
    ArchiveCursor cursor(m_root, m_stop);
    std::size_t passed = 0;
    for (const std::size_t index : indices) {
        for (FileEntry entry; passed <= index; ++passed) {
            if (!cursor.next(entry) || entry.path != m_entries[passed].path)
                refuseDamaged(m_name, Text::tr("it changed while it was being read"));
        }
        const std::string name = nameOf(index);
        FileStream stream(name, m_entries[index].size,
                          [&](char* buffer, std::size_t size) { return cursor.read(buffer, size, name); });
        visitor(index, stream);
        // A zip entry's checksum is compared only at its end.
        char beyond = 0;
        stream.read(&beyond, 1);
    }
}

} // namespace fedprint
