#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"

#include <QCoreApplication>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

/// A thin owner of SQLite's handles. Every failure is an Error that names the database.
namespace skillwright::sql {

using Value = std::variant<std::nullptr_t, std::int64_t, std::string>;

/// Whether the file starts as every SQLite database does.
bool isDatabase(const QString &path);

/// Another connection holds the database, and went on holding it.
struct Busy : Error
{
    using Error::Error;
};

struct Damaged : Error
{
    using Error::Error;
};

/// How long to wait for another connection.
struct Patience
{
    std::chrono::milliseconds most = std::chrono::seconds(10);
    Progress progress; ///< the wait ends if this is cancelled
};

class Database
{
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /// The file is made if need be. ":memory:" is a database that is never stored.
    explicit Database(const QString &path);
    /// A private copy of someone else's file, which may be in use. It is held only while it is
    /// copied, and nothing is written to it or beside it.
    static Database snapshotOf(const QString &path);

    void setPatience(Patience patience) { m_wait->patience = std::move(patience); }
    void execute(const std::string &statements);
    std::int64_t pragma(const std::string &name);
    /// Makes the other the same as this one, in one transaction.
    void copyInto(Database &other);
    /// Throws Damaged unless every page is sound.
    void requireSound();
    bool isInTransaction() const;
    /// Whether its path now leads to another file, or to none.
    bool hasMoved() const;
    void check(int status) const;
    sqlite3 *handle() const { return m_handle.get(); }

private:
    struct Wait
    {
        Patience patience;
        std::chrono::steady_clock::time_point since;
    };

    Database(const QString &path, const QByteArray &name, int flags);
    static int keepsWaiting(void *wait, int attempts) noexcept;

    QString m_path;
    std::unique_ptr<Wait> m_wait = std::make_unique<Wait>(); ///< SQLite keeps its address
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_handle;
};

class Statement
{
public:
    Statement(Database &database, const std::string &text, const std::vector<Value> &values = {});

    /// Starts again with other values.
    Statement &bind(const std::vector<Value> &values);
    /// Runs until the next row; false when there is none.
    bool step();

    std::string text(int column) const;
    std::optional<std::int64_t> number(int column) const;

private:
    Database &m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)> m_handle;
};

/// Rolls back unless committed. A write takes the lock at once, so what it reads stays true.
class Transaction
{
    Q_DISABLE_COPY_MOVE(Transaction)

public:
    enum class Mode { Read, Write };

    Transaction(Database &database, Mode mode);
    ~Transaction();
    void commit();

private:
    Database &m_database;
};

} // namespace skillwright::sql
