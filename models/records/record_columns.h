#pragma once

#include "engine/content/content.h"
#include "engine/records/json.h"
#include <QCoreApplication>
#include <nlohmann/json.hpp>

namespace skillwright {

/// A kind of record as the columns of a table. They come from its schema, so a new key needs
/// nothing here. A template's tree is no column.
class RecordColumns
{
    Q_DECLARE_TR_FUNCTIONS(RecordColumns)

public:
    struct Column
    {
        QString key;    ///< "weapon damage"
        QString header; ///< in an exported table
        QString title;  ///< in the window: "Damage"
        Json::json_pointer pointer;
        Json schema;
        bool isNeeded = false; ///< by the part that it belongs to

        /// A part such as a shield, which has nothing to fill in but is there or not.
        bool isMark() const
        {
            return schema["type"] == "object" && !schema.contains("propertyNames");
        }
        bool isSwitch() const { return schema["type"] == "boolean" || isMark(); }
        bool isNumber() const { return schema["type"] == "number" || schema["type"] == "integer"; }
        bool isDice() const { return schema.value("x-editor", "") == "dice"; }
        bool isOwnField() const { return key.startsWith("extra "); }

        bool operator==(const Column &) const = default;
    };

    RecordColumns(const Content &content, RecordKind kind);

    RecordKind kind() const { return m_kind; }
    const std::vector<Column> &all() const { return m_columns; }
    /// Null if there is none.
    const Column *find(const QString &key) const;
    /// The key of the column that has that name in full; or with `byItsEnd`, of the only one that
    /// ends so: "damage" for an item's. Empty if there is none.
    QString keyFor(const QString &header, bool byItsEnd) const;

    /// `record` is complete. Other records are shown by name, and lists with semicolons.
    static QString textOf(const Json &record, const Column &column, const Content &content);
    /// What a cell sorts by, before its text: a number's value, or the mean of some dice.
    static double sizeOf(const QString &text, const Column &column);
    /// The words that its cells may hold; none if they may hold anything.
    static QStringList choicesFor(const Json &schema, const Content &content);

private:
    void add(const Json &schema, const Json::json_pointer &pointer, const QStringList &titles,
             bool isNeeded, const Content &content);

    RecordKind m_kind;
    std::vector<Column> m_columns;
    QHash<QString, QString> m_byName;
    QMultiHash<QString, QString> m_byEnd;
};

} // namespace skillwright
