#pragma once

#include "models/storage/sqlite.h"

#include <QCoreApplication>

#include <functional>
#include <mutex>
#include <thread>

namespace skillwright {

/// A connection to a project's database, which it gets to the current format.
///
/// The file is made at the first write that succeeds. Until then there is a database in memory.
class CharacterDatabase
{
    Q_DECLARE_TR_FUNCTIONS(CharacterDatabase)

public:
    using Work = std::function<void(sql::Database &)>;
    enum class IfMissing { Refuse, Create };

    /// `fill` gives a new database its first characters. Waiting for a lock ends if `progress` is
    /// cancelled.
    CharacterDatabase(const QString &projectPath, Work fill, Progress progress = {});

    const QString &file() const { return m_file; }
    const QString &projectPath() const { return m_projectPath; }
    /// Has this user keep the project's characters there from now on. Empty goes back to the
    /// project's folder. Throws an Error, having changed nothing, if it is no database of ours.
    void relocate(const QString &file, IfMissing ifMissing = IfMissing::Refuse);

    /// For the GUI thread, which then gets sql::Busy in place of a wait. It may lend the
    /// connection to another thread, which does wait.
    void neverWaitOnThisThread() { m_hurriedThread = std::this_thread::get_id(); }

    /// Each runs the work in one transaction, or as part of the one that is open. A rehearsal is
    /// rolled back. The first write to a new database is rehearsed first, so it runs twice.
    void read(const Work &work);
    void write(const Work &work);
    void rehearse(const Work &work);

    /// Whether another connection has written since this was last asked, or has let go of a lock
    /// that turned a reader away.
    bool changedOutside();

    /// Writes a copy beside the database, or to `file`, and returns its path.
    QString backUp(const QString &file = {});
    /// Gives the database what the backup holds. Returns where what it held before is kept, which
    /// is nowhere if there was no database.
    QString restore(const QString &backup);

private:
    void inTurn(const std::function<void()> &work);
    void transact(sql::Transaction::Mode mode, bool isKept, const Work &work);
    sql::Database &open(bool create);
    void migrate(sql::Database &database, bool keepsCopy = true) const;
    QString copy(sql::Database &database, QString file) const;
    QString setAside() const;
    QString besideIt(const QString &suffix) const;
    static std::int64_t versionOf(sql::Database &database, const QString &file);

    QString m_projectPath;
    QString m_file;
    Work m_fill;
    sql::Patience m_patience;
    std::optional<sql::Database> m_database;
    bool m_onDisk = false;
    std::optional<std::int64_t> m_seenVersion;
    std::unique_ptr<std::recursive_mutex> m_turn = std::make_unique<std::recursive_mutex>();
    std::thread::id m_hurriedThread;
    bool m_wasTurnedAway = false; ///< only the hurried thread touches it
};

} // namespace skillwright
