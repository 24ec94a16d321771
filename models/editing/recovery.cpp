#include "models/editing/recovery.h"

#include "engine/checks/checks.h"
#include "engine/records/codec.h"
#include "models/editing/roster.h"
#include "models/storage/files.h"
#include "models/strings.h"

#include <QCryptographicHash>
#include <QStandardPaths>
#include <QUuid>

namespace skillwright {
namespace {

QString folderFor(const QString &projectPath)
{
    const QByteArray hash =
        QCryptographicHash::hash(projectPath.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery/" + hash;
}

/// Tells whether a record's file is still the one that an edit was made to.
std::string fileHash(const Project &project, const RecordKey &key)
{
    QFile file(QDir(project.path()).filePath(qs(fileOf(key))));
    return file.open(QIODevice::ReadOnly)
               ? QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha256)
                     .toHex()
                     .toStdString()
               : "";
}

RecordKey keyOf(const Json &entry)
{
    return {kindWithNoun(entry.at("kind").get<std::string>()).value(), entry.at("id")};
}

bool hasClash(const Project &project, const Json &entry)
{
    return entry.at("file_hash") != fileHash(project, keyOf(entry));
}

} // namespace

Recovery::Recovery(Project &project, QObject *parent)
    : QObject(parent)
    , m_project(project)
    , m_folder(folderFor(project.path()))
    , m_file(m_folder.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"))
    , m_lock(m_file + ".lock")
{
    m_folder.mkpath(".");
    m_lock.tryLock();
    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::writeNow);
    connect(&project, &Project::changed, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
}

Recovery::~Recovery()
{
    discard(m_file);
}

void Recovery::writeNow()
{
    if (!m_project.isModified()) {
        discard(m_file);
        return;
    }
    Json copy{
        {"format", currentFormat}, {"records", Json::array()}, {"characters", Json::object()}};
    std::map<std::string, std::string> hashes;
    for (const RecordKey &key : m_project.modifiedRecords()) {
        if (!hashes.contains(fileOf(key)))
            hashes[fileOf(key)] = fileHash(m_project, key);
        copy["records"].push_back(
            {{"kind", nounFor(key.kind)},
             {"id", key.id},
             {"file_hash", hashes[fileOf(key)]},
             {"record",
              m_project.contains(key) ? recordToJson(m_project.content(), key) : Json()}});
    }
    for (const CharacterDraft *draft : m_project.roster().modifiedDrafts())
        copy["characters"][draft->stored().id] = {characterToJson(draft->stored()),
                                                  characterToJson(draft->current()),
                                                  draft->request().value_or(0)};
    try {
        Files::write(m_file, toFileText(copy));
    } catch (const Error &error) {
        Q_EMIT failed(tr("Unsaved edits would not survive a crash. %1").arg(error.what()));
    }
}

QStringList Recovery::orphans() const
{
    QStringList found;
    for (const QFileInfo &file :
         m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // only the death of its holder frees it
        if (lock.tryLock())
            found << file.filePath();
    }
    return found;
}

QStringList Recovery::clashes(const QString &orphan) const
{
    QStringList names;
    try {
        const Json copy = parseJson(Files::read(orphan), Lists::AnyLength);
        for (const Json &entry : copy.at("records")) {
            if (hasClash(m_project, entry))
                names << m_project.nameOf(keyOf(entry));
        }
    } catch (const std::exception &error) {
        fail(orphan + ": " + error.what());
    }
    return names;
}

std::vector<RecordKey> Recovery::restore(const QString &orphan, bool keepsMine)
{
    std::vector<RecordKey> touched;
    try {
        const Json copy = parseJson(Files::read(orphan), Lists::AnyLength);
        refuseNewerFormat(copy);
        const auto isEdited = [&](const Json &entry) { return m_project.isModified(keyOf(entry)); };
        bool overlaps = std::ranges::any_of(copy.at("records"), isEdited);
        for (const auto &character : copy.at("characters").items())
            overlaps |= m_project.roster().isModified(character.key());
        if (overlaps)
            fail(tr("it would replace edits that are open now. Save those, then open the project "
                    "again"));
        // All that can fail comes before the first change.
        std::vector<std::tuple<CharacterDraft *, Character, Character, int>> drafts;
        for (const auto &[id, versions] : copy.at("characters").items())
            drafts.emplace_back(&m_project.roster().open(id), characterFromJson(versions.at(0)),
                                characterFromJson(versions.at(1)),
                                versions.size() > 2 ? versions[2].get<int>() : 0);
        m_project.edit(tr("Recovered Edits"), [&](Content &content) {
            for (const Json &entry : copy.at("records")) {
                if (!keepsMine && hasClash(m_project, entry))
                    continue;
                const RecordKey &key = touched.emplace_back(keyOf(entry));
                if (entry.at("record").is_null())
                    visitRecords(content, key.kind, [&](auto &list) { list.remove(key.id); });
                else
                    putRecordFromJson(content, key, entry.at("record"));
            }
        });
        for (const auto &[draft, stored, edited, request] : drafts) {
            draft->setRequest(request > 0 ? std::optional(request) : std::nullopt);
            draft->resume(stored, edited);
            m_project.roster().refresh(*draft);
            touched.push_back({RecordKind::Character, stored.id});
        }
    } catch (const std::exception &error) {
        fail(orphan + ": " + error.what());
    }
    writeNow();
    // On a full disk the old copy is the only one.
    if (QFile::exists(m_file) || !m_project.isModified())
        discard(orphan);
    return touched;
}

void Recovery::discard(const QString &orphan)
{
    QFile::remove(orphan);
}

} // namespace skillwright
