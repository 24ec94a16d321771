#pragma once

#include "engine/content/content.h"
#include "engine/content/skill_row.h"
#include <QHash>
#include <QSet>
#include <QStringList>

namespace skillwright {

/// What the user has said about a table, beyond its cells.
struct ImportOptions
{
    /// What a single table holds. Of a workbook's sheets, those of another sort are passed over.
    std::optional<RecordKind> kind;
    QString templateName; ///< for a single table that has no column for it
    QString fileName;     ///< serves as that for a staff sheet, if there is none
    QString encoding;     ///< of a file; see TextFile
    /// With no `kind`, whether skills and items are welcome as well as templates.
    bool takesEveryKind = false;
    /// By a sheet's name, in place of any guess. None passes the sheet over.
    QHash<QString, std::optional<RecordKind>> sheetKinds;
    /// Meanings, by ColumnMeanings::choiceKey() or by a header's squashedKey() alone.
    QHash<QString, QString> columns;

    // These three are in the table's own numbers, before any conversion.
    FieldValue st;
    FieldValue max;
    QHash<QString, Hundredths> words; ///< by nameKey(); 0 means that it lacks the skill

    FieldValue goOnPercent;   ///< of its Max, for a parent that has no GoOn
    int fromDie = 0;          ///< that the table was written for, if its values are to be converted
    bool takesItsDie = false; ///< the project is brought to that die instead
    bool mayExceedDie =
        true;          ///< or else values above the die are refused, unless they are converted
    bool adds = false; ///< a template keeps the skills that the table does not list
    bool followsProject =
        false; ///< a name that the project has as another kind of template means that one
    std::optional<bool> hasWholeStats;         ///< they are values, and no modifiers
    QHash<QString, QSet<int>> linesPassedOver; ///< by a sheet's name
    QString weaponSkill;                       ///< for a weapon whose row names none
    QHash<QString, QString> joins; ///< the skill that is to stand for a name, by its nameKey()
};

/// What is worth asking about a table. Some of it must be answered before it can be imported.
struct ImportQuestions
{
    bool needsName = false;

    bool lacksSt = false; ///< some row does, whether or not there is one for all
    bool lacksMax = false;
    bool lacksGoOn = false;
    QStringList words; ///< that stand in place of numbers
    bool isAboveDie = false;
    bool meetsTemplates = false; ///< it gives skills to some that have skills already
    bool namesOtherKinds = false;
    bool hasStats = false;
    bool statsLookWhole = false;
    bool lacksWeaponSkill = false;
    /// Names that may be one skill: a new one, and the one that it would be joined to.
    QList<std::pair<QString, QString>> twins;
};

/// What a table would do to a project.
struct ImportedTable
{
    Content content;
    std::vector<RecordKey> records; ///< those that the table gave, in its order
    QStringList report;             ///< what is added, replaced and passed over, a sentence each
};

} // namespace skillwright
