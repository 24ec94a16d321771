#pragma once

#include "models/strings.h"

#include <QCoreApplication>

namespace skillwright {

/// The rules about names, which need Unicode and so are not the engine's. Each of these goes
/// through all the records; for many names, keep a NameIndex.
class Names
{
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    /// The id of the record that has this id or name, in any letter case. Throws an Error if that
    /// could be either of two.
    static std::optional<std::string> find(const Content &content, RecordKind kind,
                                           const QString &text);
    static std::optional<std::string> findByName(const Content &content, RecordKind kind,
                                                 const QString &name);
    /// As find(), but throws an Error that names the text.
    static std::string require(const Content &content, RecordKind kind, const QString &text);
    /// Throws an Error if the name is empty, or a record other than `key` has it.
    static void requireFree(const Content &content, const RecordKey &key, const QString &name);

    /// An unused id made from a name: "Pick-pocket" gives pick_pocket.
    static std::string newId(const Content &content, RecordKind kind, const QString &name);
    /// The name itself if it is unused, else with a number after it.
    static QString freeName(const Content &content, RecordKind kind, const QString &name);
    /// The id of the skill of that name, which is added to the catalogue if it is not there.
    static std::string findOrAddSkill(Content &content, const QString &name);

    /// "Class", "Classes".
    static QString title(RecordKind kind);
    static QString pluralTitle(RecordKind kind);

    /// checkProject(), and names that are used twice.
    static Problems allProblems(const Content &content);
};

} // namespace skillwright
