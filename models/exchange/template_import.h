#pragma once

#include "models/exchange/headed_table.h"
#include "models/exchange/table_import.h"

namespace skillwright {

/// Reads templates from a table with a row for each skill.
class TemplateImport
{
    Q_DECLARE_TR_FUNCTIONS(TemplateImport)

public:
    static constexpr int mostSkills = 5000; ///< in one template, or new to the catalogue
    static constexpr int mostTemplates = 2000;

    static HeadedTable tableOf(const QString &text,
                               HeadedTable::Extent extent = HeadedTable::Extent::Whole);
    /// The kind whose word heads the column of templates, if one does.
    static std::optional<RecordKind> kindNamedBy(const HeadedTable &table);

    TemplateImport(const Content &content, const QString &text,
                   const TableImport::Options &options);
    const ImportedTable &result() const { return m_result; }

private:
    struct Draft
    {
        QString name;
        std::vector<SkillTree::Link> links; ///< with each parent's name as it was typed
        QHash<QString, int> lines;          ///< by skill id
        QList<std::pair<int, QString>>
            ancestors; ///< the last row and those above it, with their dots
    };

    void readRow(const Table::Row &row);
    Draft &draftFor(const Table::Row &row);
    SkillRow readValues(const Table::Row &row) const;
    std::pair<QString, QString> skillAndParent(const Table::Row &row, Draft &draft) const;
    std::string skillId(const QString &name);
    void finish(Draft draft);

    HeadedTable m_table;
    ImportedTable m_result;
    RecordKind m_kind;
    QString m_lastTemplate;
    bool m_namesParents = false;
    QHash<QString, std::string> m_skillIds;
    std::vector<Draft> m_drafts;
    QHash<QString, size_t> m_draftsByName;
};

} // namespace skillwright
