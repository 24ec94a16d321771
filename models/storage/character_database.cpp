#include "models/storage/character_database.h"

#include "engine/core/text.h"
#include "models/storage/database_location.h"
#include "models/storage/files.h"
#include "models/storage/output.h"
#include "models/strings.h"

#include <QDir>
#include <QScopeGuard>

namespace skillwright {
namespace {

using Mode = sql::Transaction::Mode;

constexpr std::int64_t applicationId = 0x536b5772; // "SkWr"

QFileInfoList migrations()
{
    return QDir(":/schemas/migrations").entryInfoList(QDir::Files, QDir::Name);
}

} // namespace

CharacterDatabase::CharacterDatabase(const QString &projectPath, Work fill, Progress progress)
    : m_projectPath(projectPath)
    , m_file(DatabaseLocation::of(projectPath))
    , m_fill(std::move(fill))
    , m_patience{.progress = std::move(progress)}
{}

void CharacterDatabase::relocate(const QString &file, IfMissing ifMissing)
{
    const QString usual = DatabaseLocation::usual(m_projectPath);
    const QString chosen =
        file.isEmpty() ? usual : QDir::cleanPath(QFileInfo(file).absoluteFilePath());
    const bool isNew = chosen != usual && !QFile::exists(chosen);
    if (isNew && ifMissing == IfMissing::Refuse)
        fail(tr("There is no database at %1. Check the name, or ask for a new one there")
                 .arg(chosen));
    if (isNew)
        Output::requireAllowed(chosen);
    auto undo = qScopeGuard([&] {
        if (isNew)
            QFile::remove(chosen);
    });
    if (isNew || QFile::exists(chosen)) {
        sql::Database database(chosen);
        if (versionOf(database, chosen) == 0)
            migrate(database);
    }
    DatabaseLocation::keepOutOfGit(m_projectPath, chosen);
    DatabaseLocation::set(m_projectPath, chosen);
    undo.dismiss();
    m_file = chosen;
    m_database.reset();
    m_onDisk = false;
}

void CharacterDatabase::inTurn(const std::function<void()> &work)
{
    using namespace std::chrono_literals;
    const bool isHurried = std::this_thread::get_id() == m_hurriedThread;
    std::unique_lock turn(*m_turn, std::defer_lock);
    try {
        if (!isHurried)
            turn.lock();
        else if (!turn.try_lock())
            throw sql::Busy(tr("A change is being stored just now").toStdString());
        // A blink sees out another editor's commit. It is not spent again while the lock lasts.
        m_patience.most = !isHurried ? sql::Patience().most : m_wasTurnedAway ? 0ms : 50ms;
        work();
    } catch (const sql::Busy &) {
        if (isHurried)
            m_wasTurnedAway = true;
        throw;
    }
}

sql::Database &CharacterDatabase::open(bool create)
{
    const QFileInfo file(m_file);
    // A shared drive that is not mounted must not pass for an empty roster, nor for the samples.
    if (!file.exists()
        && (m_file != DatabaseLocation::usual(m_projectPath) || m_onDisk || file.isSymLink()
            || !file.dir().exists()))
        fail(tr("The character database, %1, is not there")
                 .arg(file.isSymLink() ? file.symLinkTarget() : m_file));
    const bool onDisk = file.exists() || create;
    if (!m_database || onDisk != m_onDisk || (onDisk && m_database->hasMoved())) {
        sql::Database database(onDisk ? m_file : ":memory:");
        database.setPatience(m_patience);
        if (file.exists() && !(file.isWritable() && QFileInfo(file.path()).isWritable())
            && versionOf(database, m_file) < migrations().size()) {
            // Whoever may only read an older format reads an upgraded copy.
            database = sql::Database::snapshotOf(m_file);
            migrate(database, false);
            database.execute("PRAGMA query_only = ON");
        }
        migrate(database);
        m_database = std::move(database);
        m_onDisk = onDisk;
        m_seenVersion.reset();
    }
    m_database->setPatience(m_patience);
    return *m_database;
}

std::int64_t CharacterDatabase::versionOf(sql::Database &database, const QString &file)
{
    const std::int64_t version = database.pragma("user_version");
    if (database.pragma("application_id") != applicationId
        && database.pragma("schema_version") != 0)
        fail(tr("%1 is not a Skillwright database").arg(file));
    if (const qsizetype latest = migrations().size(); version > latest || version < 0) {
        fail(tr("%1 is in format %2, and this release reads up to format %3. Use a newer "
                "Skillwright")
                 .arg(file, QString::number(version), QString::number(latest)));
    }
    return version;
}

void CharacterDatabase::migrate(sql::Database &database, bool keepsCopy) const
{
    const QFileInfoList steps = migrations();
    std::int64_t version = 0;
    {
        const sql::Transaction reading(database, Mode::Read);
        version = versionOf(database, m_file);
    }
    if (version == steps.size())
        return;
    // A locked database is tried again and again, and must not leave a copy each time.
    database.execute("BEGIN EXCLUSIVE; ROLLBACK");
    const QString backup = version > 0 && keepsCopy ? copy(database, {}) : QString();
    auto unneeded = qScopeGuard([&] {
        if (!backup.isEmpty())
            QFile::remove(backup);
    });

    // Asked again under the lock, since another program may have got here first.
    sql::Transaction transaction(database, Mode::Write);
    version = versionOf(database, m_file);
    for (const QFileInfo &step : steps.mid(version))
        database.execute(Files::read(step.filePath()));
    database.execute(format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId,
                            steps.size()));
    if (version == 0)
        m_fill(database);
    transaction.commit();
    unneeded.dismiss();
}

void CharacterDatabase::transact(Mode mode, bool isKept, const Work &work)
{
    inTurn([&] {
        if (m_database && m_database->isInTransaction()) {
            work(*m_database);
            return;
        }
        // Work that is going to be refused must not leave a new file behind.
        if (isKept && !QFile::exists(m_file))
            rehearse(work);
        if (isKept)
            DatabaseLocation::keepOutOfGit(m_projectPath, m_file);
        sql::Database &database = open(isKept);
        sql::Transaction transaction(database, mode);
        work(database);
        if (isKept)
            transaction.commit();
    });
}

void CharacterDatabase::read(const Work &work)
{
    transact(Mode::Read, false, work);
}

void CharacterDatabase::rehearse(const Work &work)
{
    transact(Mode::Write, false, work);
}

void CharacterDatabase::write(const Work &work)
{
    transact(Mode::Write, true, work);
}

bool CharacterDatabase::changedOutside()
{
    bool changed = false;
    try {
        read([&](sql::Database &database) {
            const std::int64_t version = m_onDisk ? database.pragma("data_version") : -1;
            changed = std::exchange(m_seenVersion, version) != version;
        });
    } catch (const sql::Busy &) {
        return false; // it is asked again in a moment
    }
    return std::exchange(m_wasTurnedAway, false) || changed;
}

} // namespace skillwright
