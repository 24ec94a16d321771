#include "models/storage/save_journal.h"

#include "engine/records/json.h"
#include "models/strings.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace skillwright {
namespace {

Json orNull(const std::optional<std::string> &text)
{
    return text ? Json(*text) : Json();
}

Json textAt(const QString &path)
{
    return QFile::exists(path) ? Json(Files::read(path)) : Json();
}

} // namespace

void SaveJournal::save(const std::vector<Entry> &entries) const
{
    Json journal = Json::array();
    std::vector<FileChange> changes;
    for (const Entry &entry : entries) {
        journal.push_back({{"file", entry.file},
                           {"before", orNull(entry.before)},
                           {"after", orNull(entry.after)}});
        changes.push_back({m_folder.filePath(qs(entry.file)), entry.after});
    }
    // Files::apply renames in order and removes last, which is just what the journal needs.
    if (entries.size() > 1) {
        changes.insert(changes.begin(), {journalPath(), toFileText(journal)});
        changes.push_back({journalPath(), std::nullopt});
    }
    try {
        Files::apply(changes);
    } catch (const Error &) {
        // The user will hear that it failed, so it must not be finished later behind their back.
        std::vector<FileChange> undoing;
        for (const Entry &entry : entries) {
            if (const QString path = m_folder.filePath(qs(entry.file));
                textAt(path) != orNull(entry.before))
                undoing.push_back({path, entry.before});
        }
        undoing.push_back({journalPath(), std::nullopt});
        Files::apply(undoing);
        throw;
    }
}

void SaveJournal::finishInterruptedSave() const
{
    if (!QFile::exists(journalPath()))
        return;
    static const QRegularExpression contentFile(R"(^([a-z]+/)?[^/\\]+\.json$)");
    std::vector<FileChange> changes;
    try {
        for (const Json &entry : parseJson(Files::read(journalPath()), Lists::AnyLength)) {
            const QString file = qs(entry.at("file").get<std::string>());
            const QString path = m_folder.filePath(file);
            // A file that someone has changed since is theirs now.
            if (file.contains(contentFile) && entry.at("before") == textAt(path))
                changes.push_back(
                    {path, entry.at("after").is_null()
                               ? std::nullopt
                               : std::optional(entry.at("after").get<std::string>())});
        }
    } catch (const std::exception &error) {
        if (!QFile::exists(journalPath()))
            return; // its own writer has finished meanwhile
        fail(journalPath() + ": " + error.what());
    }
    changes.push_back({journalPath(), std::nullopt});
    Files::apply(changes);
}

} // namespace skillwright
