#pragma once

#include "engine/content/content.h"

#include <QCoreApplication>
#include <QStringList>

namespace skillwright {

/// What a table would do to a project.
struct ImportedTable
{
    Content content;
    std::vector<RecordKey> records; ///< those that the table gave, in its order
    QStringList report;             ///< what is added, replaced and passed over, a sentence each
};

/// Each works out a whole import, and changes nothing. An Error names the line and the cause.
class TableImport
{
    Q_DECLARE_TR_FUNCTIONS(TableImport)

public:
    static constexpr std::array kinds{RecordKind::Class, RecordKind::Subclass, RecordKind::Race,
                                      RecordKind::Skill, RecordKind::Item};

    struct Options
    {
        std::optional<RecordKind> kind; ///< without one it is templates, of the header's kind
        QString templateName;           ///< for a table that has no column for it
        QString sheetName;              ///< serves as that for a staff sheet, if there is none
        QString encoding;               ///< of a file; see TextFile
    };

    static ImportedTable fromText(const Content &content, const QString &text,
                                  const Options &options);
    static ImportedTable fromFile(const Content &content, const QString &path, Options options);
    /// What the header suggests that the table holds.
    static std::optional<RecordKind> kindOf(const QString &text);
    /// Whether it lists one template's skills without naming the template.
    static bool needsName(const QString &text);
};

} // namespace skillwright
