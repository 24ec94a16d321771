#include "models/storage/sqlite.h"

#include "models/strings.h"

#include <QFileInfo>
#include <QHash>
#include <QUrl>

#include <sqlite3.h>

#include <thread>

namespace skillwright::sql {

bool isDatabase(const QString &path)
{
    const QByteArray mark = "SQLite format 3";
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && file.read(mark.size()) == mark;
}

Database::Database(const QString &path)
    : Database(path, path.toUtf8(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)
{}

Database::Database(const QString &path, const QByteArray &name, int flags)
    : m_path(path)
    , m_handle(nullptr, sqlite3_close_v2)
{
    sqlite3 *opened = nullptr;
    const int status = sqlite3_open_v2(name.constData(), &opened, flags, nullptr);
    m_handle.reset(opened);
    check(status);
    sqlite3_busy_handler(opened, keepsWaiting, m_wait.get());
    // The journal stays in its default mode: WAL does not work on network shares.
    execute("PRAGMA foreign_keys = ON");
}

Database Database::snapshotOf(const QString &path)
{
    // Even a reader makes files beside a database in WAL mode, unless it is called immutable. That
    // takes no lock, so it will do only while there is no log, and so no writer.
    constexpr int modeByte = 18;
    QFile file(path);
    const bool isAtRest = file.open(QIODevice::ReadOnly) && file.read(modeByte + 1).endsWith(2)
                          && !QFileInfo::exists(path + "-wal");
    file.close();
    Database source(path,
                    QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toEncoded()
                        + (isAtRest ? "?immutable=1" : ""),
                    SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    Database copy(path, "", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE); // a temporary file
    copy.execute("PRAGMA page_size = " + std::to_string(source.pragma("page_size")));
    source.copyInto(copy);
    return copy;
}

int Database::keepsWaiting(void *wait, int attempts) noexcept
{
    auto &[patience, since] = *static_cast<Wait *>(wait);
    const auto now = std::chrono::steady_clock::now();
    if (attempts == 0)
        since = now;
    if (now - since >= patience.most)
        return 0;
    try {
        patience.progress.report(0);
    } catch (const std::exception &) {
        return 0;
    }
    constexpr int longestNap = 10;
    std::this_thread::sleep_for(std::chrono::milliseconds(std::min(attempts + 1, longestNap)));
    return 1;
}

void Database::execute(const std::string &statements)
{
    check(sqlite3_exec(handle(), statements.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::pragma(const std::string &name)
{
    Statement query(*this, "PRAGMA " + name);
    query.step();
    return query.number(0).value_or(0);
}

void Database::copyInto(Database &other)
{
    sqlite3_backup *backup = sqlite3_backup_init(other.handle(), "main", handle(), "main");
    if (!backup)
        other.check(sqlite3_errcode(other.handle()));
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    other.check(status);
}

void Database::requireSound()
{
    Statement verdict(*this, "PRAGMA integrity_check(1)");
    if (!verdict.step() || verdict.text(0) != "ok")
        check(SQLITE_CORRUPT);
}

bool Database::isInTransaction() const
{
    return sqlite3_get_autocommit(handle()) == 0;
}

bool Database::hasMoved() const
{
    int moved = 0;
    sqlite3_file_control(handle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::check(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    const QHash<int, QString> advice{
        {SQLITE_BUSY, tr("Another program is holding it; try again in a moment.")},
        {SQLITE_FULL, tr("Free some space, then try again.")},
        {SQLITE_IOERR, tr("The disk may be full or gone.")},
        {SQLITE_READONLY, tr("You need leave to write to the file and its folder.")},
        {SQLITE_CANTOPEN, tr("Check that its folder is there, and that you may write to it.")},
        {SQLITE_CORRUPT, tr("It is damaged; restore a backup.")},
        {SQLITE_NOTADB, tr("If it is damaged, restore a backup.")}};
    const char *cause =
        sqlite3_errcode(handle()) == status ? sqlite3_errmsg(handle()) : sqlite3_errstr(status);
    const std::string message =
        tr("%1: %2. %3").arg(m_path, cause, advice.value(status)).trimmed().toStdString();
    if (status == SQLITE_BUSY)
        throw Busy(message);
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        throw Damaged(message);
    throw Error(message);
}

Statement::Statement(Database &database, const std::string &text, const std::vector<Value> &values)
    : m_database(database)
    , m_handle(nullptr, sqlite3_finalize)
{
    sqlite3_stmt *prepared = nullptr;
    database.check(sqlite3_prepare_v2(database.handle(), text.c_str(), -1, &prepared, nullptr));
    m_handle.reset(prepared);
    bind(values);
}

Statement &Statement::bind(const std::vector<Value> &values)
{
    sqlite3_reset(m_handle.get());
    sqlite3_clear_bindings(m_handle.get());
    int slot = 0;
    for (const Value &value : values) {
        ++slot;
        if (const auto *whole = std::get_if<std::int64_t>(&value))
            m_database.check(sqlite3_bind_int64(m_handle.get(), slot, *whole));
        else if (const auto *words = std::get_if<std::string>(&value))
            m_database.check(sqlite3_bind_text64(m_handle.get(), slot, words->data(), words->size(),
                                                 SQLITE_TRANSIENT, SQLITE_UTF8));
    }
    return *this;
}

bool Statement::step()
{
    const int status = sqlite3_step(m_handle.get());
    m_database.check(status);
    return status == SQLITE_ROW;
}

std::string Statement::text(int column) const
{
    const auto *start = reinterpret_cast<const char *>(sqlite3_column_text(m_handle.get(), column));
    return start ? std::string(start, sqlite3_column_bytes(m_handle.get(), column)) : std::string();
}

std::optional<std::int64_t> Statement::number(int column) const
{
    if (sqlite3_column_type(m_handle.get(), column) == SQLITE_NULL)
        return std::nullopt;
    return sqlite3_column_int64(m_handle.get(), column);
}

Transaction::Transaction(Database &database, Mode mode)
    : m_database(database)
{
    database.execute(mode == Mode::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction()
{
    if (m_database.isInTransaction())
        sqlite3_exec(m_database.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    m_database.execute("COMMIT");
}

} // namespace skillwright::sql
