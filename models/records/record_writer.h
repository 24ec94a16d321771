#pragma once

#include "models/name_index.h"
#include "models/records/record_columns.h"

namespace skillwright {

/// Sets records' values from the text of cells, whether those are imported, pasted or typed. A
/// skill, a group or a slot that a cell names is added if it is new.
class RecordWriter
{
    Q_DECLARE_TR_FUNCTIONS(RecordWriter)

public:
    struct Cell
    {
        const RecordColumns::Column *column = nullptr;
        QString text;
        QString place; ///< for a message: its header
    };

    /// A table's damage types are added to the rules, and it may not leave a weapon's dice out. One
    /// that is typed is more likely a slip, and a weapon that is begun gets the usual dice.
    enum class Source { Imported, Typed };

    /// The content and the columns must outlive it.
    RecordWriter(Content &content, const RecordColumns &columns, Source source);

    /// The record of that id, or else of that name. One that is not there is added.
    RecordKey findOrAdd(const QString &name, const std::string &id = {});
    /// Returns what was not taken as it stood, a phrase each. Throws an Error that names the cell.
    QStringList write(const RecordKey &key, const std::vector<Cell> &cells);

    /// For a weapon whose cells name none.
    void setWeaponSkill(const QString &name) { m_weaponSkill = name; }
    /// The name that is to stand for each of some others, by their nameKey().
    void setJoins(const QHash<QString, QString> &joins) { m_joins = joins; }
    NameIndex &namesOf(RecordKind kind);
    std::string skillNamed(const QString &name);
    /// The rules' damage type that the text means, as "Bludgeoning" or "B" means blunt; or empty.
    static std::string damageTypeIn(const QString &text, const Rules &rules);

    /// For "Melee", "Missile" and the like; none for any other text.
    static std::optional<bool> isRangedBy(const QString &text);

private:
    void set(Json &record, const Cell &cell);
    Json valueOf(const QString &text, const Json &schema);
    Json listIn(const QString &text, const Json &schema);
    std::string wordFor(const QString &text, const Json &schema);
    std::string diceIn(const QString &text);
    void completeParts(Json &record, const std::vector<Cell> &cells);

    Content &m_content;
    const RecordColumns &m_columns;
    Source m_source;
    std::map<RecordKind, NameIndex> m_names;
    QString m_weaponSkill;
    QHash<QString, QString> m_joins;
    QStringList m_remarks;
    std::string m_typeAfterDice;
};

} // namespace skillwright
