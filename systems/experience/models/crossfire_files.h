#pragma once

#include "engine/content/level_table.h"

#include <QCoreApplication>
#include <QHash>
#include <QStringList>

/// Readers of three of Crossfire's data files. Each throws an Error that names the line.
namespace skillwright::crossfire {

struct Archetype
{
    QString id;
    QHash<QString, QString> fields; ///< by key, in lower case
    QString message;

    QString operator[](const QString &key) const { return fields.value(key); }
};

struct Treasure
{
    QString archetype;
    QString list; ///< in place of an archetype
    bool isCertain = true;
};

using TreasureLists = QHash<QString, QList<Treasure>>;

class Reader
{
    Q_DECLARE_TR_FUNCTIONS(Crossfire)

public:
    static QList<Archetype> archetypes(const QString &text);
    static TreasureLists treasures(const QString &text);
    static LevelTable levels(const QString &text);
};

} // namespace skillwright::crossfire
