#pragma once

#include "models/strings.h"

#include <QCoreApplication>
#include <QHash>

#include <unordered_map>
#include <unordered_set>

namespace skillwright {

/// The names and ids of one kind of record, for work that looks up or adds many.
class NameIndex
{
    Q_DECLARE_TR_FUNCTIONS(NameIndex)

public:
    NameIndex(const Content &content, RecordKind kind);

    /// The id that a name would get if it were free: "Pick-pocket" gives pick_pocket.
    static std::string stemOf(const QString &name, RecordKind kind);

    /// The id of the first record of that name, in any letter case.
    std::optional<std::string> named(const QString &name) const;
    /// By name or by id, in any letter case. Throws an Error if that could be either of two.
    std::optional<std::string> find(const QString &text) const;
    /// The same where a name is expected, and a new one is welcome. A name that is spelt exactly
    /// wins; an id counts only if it is spelt exactly, and was there from the start.
    std::optional<std::string> findName(const QString &text) const;
    /// Throws an Error if the name is empty, or a record other than `id` has it.
    void requireFree(const std::string &id, const QString &name) const;

    std::string newId(const QString &name);
    /// Follows a record that has been added or renamed.
    void put(const std::string &id, const QString &name);
    /// For skills: the one of that name, which is added to the catalogue if it is not there.
    std::string findOrAdd(Catalogue &catalogue, const QString &name);

private:
    std::optional<std::string> either(const QString &text, const std::string &asId) const;

    RecordKind m_kind;
    QHash<QString, std::vector<std::string>> m_idsByName;
    std::unordered_map<std::string, QString> m_names;
    std::unordered_set<std::string> m_firstIds;
    std::unordered_set<std::string> m_unreadable;
    std::unordered_map<std::string, int> m_lastNumbers; ///< by stem
};

} // namespace skillwright
