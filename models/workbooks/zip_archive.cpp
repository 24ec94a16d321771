#include "models/workbooks/zip_archive.h"

#include "models/strings.h"
#include <archive.h>
#include <archive_entry.h>
#include <array>
#include <memory>

namespace skillwright {

ZipArchive::ZipArchive(const std::string &bytes)
{
    const std::unique_ptr<::archive, decltype(&archive_read_free)> zip(archive_read_new(),
                                                                       archive_read_free);
    const auto refuse = [&] {
        const char *cause = archive_error_string(zip.get());
        fail(tr("The workbook is damaged or cut short (%1). Open it in your spreadsheet, and save "
                "it again")
                 .arg(QString(cause ? cause : "").simplified()));
    };
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_memory(zip.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
        refuse();

    qint64 room = mostMegabytes << 20;
    const auto requireRoom = [&](qint64 size) {
        if (size > room)
            fail(tr("The workbook is over the limit of %1 MB when it is unpacked. Copy the sheets "
                    "that you need into a new one")
                     .arg(mostMegabytes));
    };
    archive_entry *entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            refuse();
        const QString name = QString(archive_entry_pathname(entry)).toLower();
        if (!name.endsWith(".xml") && !name.endsWith(".rels"))
            continue;
        if (archive_entry_is_encrypted(entry) != 0)
            fail(tr("The workbook is protected by a password. Save a copy without one"));
        requireRoom(archive_entry_size(entry));
        QByteArray &part = m_parts[name];
        std::array<char, 1 << 16> block{};
        for (la_ssize_t size = 0;
             (size = archive_read_data(zip.get(), block.data(), block.size())) != 0; room -= size) {
            if (size < 0)
                refuse();
            requireRoom(size); // what it says of its size may be untrue
            part.append(block.data(), size);
        }
    }
}

QByteArray ZipArchive::part(const QString &name) const
{
    if (!has(name))
        fail(tr("The workbook is damaged: it lacks its part %1").arg(name));
    return m_parts[name.toLower()];
}

std::string ZipArchive::pack(const Parts &parts)
{
    std::string bytes;
    const std::unique_ptr<::archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                        archive_write_free);
    const auto require = [&](la_ssize_t status) {
        if (status < 0)
            fail(tr("The workbook cannot be packed: %1").arg(archive_error_string(zip.get())));
    };
    const auto append = [](::archive *, void *into, const void *data, size_t size) {
        static_cast<std::string *>(into)->append(static_cast<const char *>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    require(archive_write_set_format_zip(zip.get()));
    require(archive_write_set_bytes_in_last_block(zip.get(), 1));
    require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
    for (const auto &[name, data] : parts) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), qPrintable(name));
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), data.size());
        require(archive_write_header(zip.get(), entry.get()));
        require(archive_write_data(zip.get(), data.data(), data.size()));
    }
    require(archive_write_close(zip.get()));
    return bytes;
}

} // namespace skillwright
