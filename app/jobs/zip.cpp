#include "app/jobs/zip.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace popsmith {

std::string zipOf(const std::vector<NamedFile>& files) {
    std::string bytes;
    const auto append = [](archive*, void* to, const void* data, std::size_t size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < ARCHIVE_OK) {
            throw InputError(Fault::cannotWrite, {}, {archive_error_string(zip.get())});
        }
    };
    check(archive_write_set_format_zip(zip.get()));
    check(archive_write_set_bytes_in_last_block(zip.get(), 1));
    check(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
    for (const auto& [name, contents] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(contents));
        check(archive_write_header(zip.get(), entry.get()));
        check(archive_write_data(zip.get(), contents.data(), contents.size()));
    }
    check(archive_write_close(zip.get()));
    return bytes;
}

} // namespace popsmith
