#include "models/storage/sqlite.h"

#include "models/strings.h"

#include <QFileInfo>
#include <QHash>
#include <QUrl>

#include <sqlite3.h>

namespace skillwright::sql {

namespace {
constexpr int patienceMs = 10000;
} // namespace

bool isDatabase(const QString &path)
{
    const QByteArray mark = "SQLite format 3";
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && file.read(mark.size()) == mark;
}

Database::Database(const QString &path, Access access)
    : m_path(path)
    , m_handle(nullptr, sqlite3_close_v2)
{
    sqlite3 *opened = nullptr;
    // Even a reader makes files beside a database in WAL mode, unless it is called immutable.
    // That would pass over a log that is there, so then it is merely read-only.
    const QByteArray snapshot = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toEncoded()
                                + (QFileInfo::exists(path + "-wal") ? "" : "?immutable=1");
    const int status = access == Access::Snapshot
                           ? sqlite3_open_v2(snapshot.constData(), &opened,
                                             SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr)
                           : sqlite3_open(path.toUtf8().constData(), &opened);
    m_handle.reset(opened);
    check(status);
    sqlite3_busy_timeout(opened, patienceMs);
    // The journal stays in its default mode: WAL does not work on network shares.
    execute("PRAGMA foreign_keys = ON");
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

bool Database::isLocked()
{
    sqlite3_busy_timeout(handle(), 0);
    const int status = sqlite3_exec(handle(), "PRAGMA schema_version", nullptr, nullptr, nullptr);
    sqlite3_busy_timeout(handle(), patienceMs);
    return status == SQLITE_BUSY;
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
        {SQLITE_CORRUPT, tr("It is damaged; put a backup in its place.")},
        {SQLITE_NOTADB, tr("If it is damaged, put a backup in its place.")}};
    fail(tr("%1: %2. %3").arg(m_path, sqlite3_errmsg(handle()), advice.value(status)).trimmed());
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
    if (sqlite3_get_autocommit(m_database.handle()) == 0)
        sqlite3_exec(m_database.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    m_database.execute("COMMIT");
}

} // namespace skillwright::sql
