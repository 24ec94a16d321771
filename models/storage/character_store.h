#pragma once

#include "engine/content/character.h"
#include "models/storage/sqlite.h"

#include <QCoreApplication>

#include <functional>

namespace skillwright {

struct CharacterSummary
{
    std::string id;
    std::string name;
    Lineage lineage;
    std::string nameKey;
};

/// A project's characters, in SQLite. Each change is one transaction; each failure is an Error.
///
/// The database is made at the first write, and starts with the project's sample_characters/.
/// Until then, reads see those samples and leave the folder untouched.
class CharacterStore
{
    Q_DECLARE_TR_FUNCTIONS(CharacterStore)

public:
    explicit CharacterStore(const QString &projectPath);

    /// The file in the project's folder, unless this user has chosen another place.
    static QString locationFor(const QString &projectPath);
    static void setLocationFor(const QString &projectPath, const QString &file);

    /// By name.
    std::vector<CharacterSummary> list();
    /// By id or name, in any letter case.
    Character load(const QString &idOrName);

    /// The Curr of everyone who knows the skill.
    std::vector<Hundredths> valuesOf(const std::string &skill);

    /// Gives the character an id if it has none, and returns it as stored.
    Character add(Character character);
    /// Reads, changes and writes under one lock, so that no other writer's change is lost.
    Character update(const QString &idOrName, const std::function<void(Character &)> &change);
    /// Refuses if what is stored is no longer `before`.
    void replace(const Character &before, const Character &after);
    void remove(const QString &idOrName);

    static Character readFile(const QString &path);
    static void writeFile(const QString &path, const Character &character);

private:
    sql::Database &open(sql::Transaction::Mode mode);
    void migrate(sql::Database &database) const;
    static Character find(sql::Database &database, const QString &idOrName);
    static void insert(sql::Database &database, Character &character);
    static void write(sql::Database &database, const Character &character);

    QString m_projectPath;
    QString m_file;
    std::optional<sql::Database> m_database;
    bool m_onDisk = false;
};

} // namespace skillwright
