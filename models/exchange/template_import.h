#pragma once

#include "models/exchange/table_import.h"
#include "models/tables/tree_table.h"

namespace skillwright {

/// Makes or replaces templates from a TreeTable.
class TemplateImport
{
    Q_DECLARE_TR_FUNCTIONS(TemplateImport)

public:
    static constexpr int mostSkills = 5000; ///< different ones, in the whole table
    static constexpr int mostTemplates = 2000;

    /// The kind whose word heads the column of templates, if one does.
    static std::optional<RecordKind> kindNamedBy(const HeadedTable &table);

    TemplateImport(const Content &content, const QString &text,
                   const TableImport::Options &options);
    const ImportedTable &result() const { return m_result; }

private:
    struct Draft
    {
        QString name;
        std::vector<std::pair<std::string, const TreeTable::Entry *>>
            rows;                                   ///< with each skill's id
        std::unordered_map<std::string, int> lines; ///< by skill id
    };

    QString firstTemplate(const TableImport::Options &options) const;
    Draft &draftFor(const QString &name);
    void add(const TreeTable::Entry &entry, Draft &draft);
    SkillTree::Link linkFor(const std::string &skill, const TreeTable::Entry &entry,
                            const Draft &draft, const SkillTree &old) const;
    void finish(const Draft &draft);

    NameIndex m_skills;
    TreeTable m_table;
    QStringList m_losses; ///< they head the report
    ImportedTable m_result;
    RecordKind m_kind;
    NameIndex m_templates;
    QHash<QString, std::string> m_skillIds;
    std::vector<Draft> m_drafts;
    QHash<QString, size_t> m_draftsByName;
};

} // namespace skillwright
