#include "models/editing/recovery.h"

#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/storage/codec.h"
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
    for (const RecordKey &key : m_project.modifiedRecords()) {
        copy["records"].push_back(
            {{"kind", nounFor(key.kind)},
             {"id", key.id},
             {"record",
              m_project.contains(key) ? recordToJson(m_project.content(), key) : Json()}});
    }
    for (const CharacterDraft *draft : m_project.roster().modifiedDrafts())
        copy["characters"][draft->stored().id] = {characterToJson(draft->stored()),
                                                  characterToJson(draft->current())};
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

std::vector<RecordKey> Recovery::restore(const QString &orphan)
{
    std::vector<RecordKey> touched;
    try {
        const Json copy = parseJson(Files::read(orphan));
        refuseNewerFormat(copy);
        m_project.edit(tr("Recovered Edits"), [&](Content &content) {
            for (const Json &entry : copy.at("records")) {
                const RecordKey &key = touched.emplace_back(RecordKey{
                    kindWithNoun(entry.at("kind").get<std::string>()).value(), entry.at("id")});
                if (entry.at("record").is_null())
                    visitRecords(content, key.kind, [&](auto &list) { list.remove(key.id); });
                else
                    putRecordFromJson(content, key, entry.at("record"));
            }
        });
        for (const auto &[id, versions] : copy.at("characters").items()) {
            CharacterDraft &draft = m_project.roster().open(id);
            draft.resume(characterFromJson(versions.at(0)), characterFromJson(versions.at(1)));
            m_project.roster().refresh(draft);
            touched.push_back({RecordKind::Character, id});
        }
    } catch (const std::exception &error) {
        fail(orphan + ": " + error.what());
    }
    writeNow();
    discard(orphan);
    return touched;
}

void Recovery::discard(const QString &orphan)
{
    QFile::remove(orphan);
}

} // namespace skillwright
