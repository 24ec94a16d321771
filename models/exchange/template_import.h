#pragma once

#include "engine/content/content.h"
#include "models/exchange/table.h"

#include <QHash>

namespace skillwright {

/// Reads templates from a table with a row for each skill.
class TemplateImport
{
    Q_DECLARE_TR_FUNCTIONS(TemplateImport)

public:
    /// Works out the whole import, and changes nothing. Without a kind, the header decides.
    /// Throws an Error that names the file, the line and the cause.
    TemplateImport(const Content &content, const QString &path, std::optional<RecordKind> kind);

    /// The project as it would be afterwards.
    const Content &result() const { return m_content; }
    /// The templates that the table gave, in its order.
    const std::vector<RecordKey> &templates() const { return m_templates; }
    /// What was added, replaced and passed over, a sentence each.
    const QStringList &report() const { return m_report; }

private:
    struct Draft
    {
        QString name;
        std::vector<SkillTree::Link> links;
        QList<int> lines;
    };

    std::vector<Table::Row> readHeader(const QString &text);
    bool takeHeader(const QStringList &cells);
    QString cell(const Table::Row &row, const QString &column) const;
    void readRow(const Table::Row &row);
    SkillRow readValues(const Table::Row &row) const;
    std::string skillId(const QString &name);
    void finish(Draft draft);

    Content m_content;
    std::optional<RecordKind> m_kind;
    QHash<QString, int> m_columns;
    qsizetype m_width = 0;
    QHash<QString, std::string> m_skillIds;
    std::vector<Draft> m_drafts;
    QString m_lastTemplate;
    std::vector<RecordKey> m_templates;
    QStringList m_report;
};

} // namespace skillwright
