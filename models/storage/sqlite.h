#pragma once

#include <QCoreApplication>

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

class Database
{
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /// A Snapshot is someone else's file: nothing is written to it or beside it.
    enum class Access { ReadWrite, Snapshot };

    /// For writing, the file is made if need be. ":memory:" is a database that is never stored.
    explicit Database(const QString &path, Access access = Access::ReadWrite);

    void execute(const std::string &statements);
    std::int64_t pragma(const std::string &name);
    /// Whether reading would have to wait for another connection just now.
    bool isLocked();
    void check(int status) const;
    sqlite3 *handle() const { return m_handle.get(); }

private:
    QString m_path;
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
