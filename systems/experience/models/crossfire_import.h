#pragma once

#include "models/importing/table_import.h"
#include "systems/experience/models/crossfire_files.h"

#include <QSet>

namespace skillwright {

/// What Crossfire's races, classes and skills would do to a project. It changes nothing.
class CrossfireImport
{
    Q_DECLARE_TR_FUNCTIONS(CrossfireImport)

public:
    /// The folder holds the files, or is an unpacked or installed package. Throws an Error that
    /// names the file and the line.
    CrossfireImport(const Content &content, const QString &folder);
    /// Its records are the races and classes.
    const ImportedTable &result() const { return m_result; }

private:
    using Archetype = crossfire::Archetype;

    void readFiles(const QString &folder);
    void addRules();
    void addSkill(const Archetype &archetype);
    void addItem(const Archetype &archetype);
    void addTemplate(RecordKind kind, const Archetype &archetype);
    /// What a list gives for certain, and the lists within it.
    void gather(const QString &list, bool isCertain, QSet<QString> &seen,
                QList<const Archetype *> &given);
    std::string skillOf(const Archetype &archetype) const;
    std::string idOf(RecordKind kind, const Archetype &archetype) const;
    std::string itemIdOf(const Archetype &archetype) const;
    void finishReport();

    ImportedTable m_result;
    QList<Archetype> m_archetypes;
    QHash<QString, const Archetype *> m_byId;
    crossfire::TreasureLists m_treasures;
    std::optional<LevelTable> m_levels;
    QHash<QString, std::string> m_skills; ///< by the game's name
    QSet<QString> m_gear;
    QSet<QString> m_byChance;
    QSet<QString> m_missing;
    QStringList m_throughTools;
    QString m_levelNews;
    int m_items = 0;
};

} // namespace skillwright
