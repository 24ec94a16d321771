#pragma once

#include "engine/design/rescale.h"
#include "models/importing/import_options.h"
#include "models/records/record_writer.h"
#include "models/tables/tree_table.h"
#include <QMap>
#include <QSet>

namespace skillwright {

/// Makes or changes the trees of one kind of template, from tables of any layout. Several tables
/// may speak of one template, as when one sheet has each St and another each Max.
class TemplateImport
{
    Q_DECLARE_TR_FUNCTIONS(TemplateImport)

public:
    static constexpr int mostSkills = 5000; ///< different ones, in all the tables
    static constexpr int mostTemplates = 2000;
    static constexpr int mostWords = 40;

    /// Whether the table has columns that give skills.
    static bool givesTrees(const HeadedTable &table);

    /// They must outlive it.
    TemplateImport(const Content &before, ImportedTable &result, RecordKind kind,
                   const ImportOptions &options, ImportQuestions &questions);

    /// `name` is the template's, where no column gives it. `place` goes before its lines' numbers.
    void read(const HeadedTable &table, const QString &name, const QString &place);
    /// Throws an Error if something must be asked first.
    void finish();

private:
    using Entry = TreeTable::Entry;

    struct Row
    {
        std::string skill;
        Entry entry;
        QString place;
    };

    struct Draft
    {
        QString name;
        std::vector<Row> rows;
        std::unordered_map<std::string, size_t> positions; ///< by skill
        QSet<QString> lacking; ///< the skills, by nameKey(), of which some cell says 0
    };

    void readBySkill(const HeadedTable &table, QString name);
    void readByTemplate(const HeadedTable &table);
    bool isPerk(const QString &skill);
    FieldValue readValue(Field field, const QString &text, const QString &skill);
    void describeSkill(const HeadedTable &table, const Table::Row &row, const QString &skill);
    /// Returns false for a cell that says that the template lacks the skill.
    bool readMatrixCell(Draft &draft, Entry &entry, Field field, const QString &text);
    Draft &draftFor(const QString &name);
    void add(const Entry &entry, Draft &draft);

    /// Returns false if a value is still missing.
    bool complete(Entry &entry, bool isNew);
    SkillTree::Link linkFor(const Row &row, const Draft &draft, const Template &own,
                            const SkillTree &old);
    void giveGoOns(std::vector<SkillTree::Link> &links);
    void pointOutNamesakes(const QString &name);
    void dropWhatIsLacking(Draft &draft) const;
    void finish(const Draft &draft);

    const Content &m_before;
    ImportedTable &m_result;
    RecordKind m_kind;
    const ImportOptions &m_options;
    ImportQuestions &m_questions;
    RecordColumns m_skillColumns;
    RecordWriter m_skills;
    NameIndex m_templates;
    QString m_place;
    int m_line = 0;
    bool m_isMatrix = false;               ///< some table was
    QMap<QString, QString> m_unknownWords; ///< as they are written, by their keys
    QStringList m_unused;                  ///< rows of a matrix that give no template anything
    QString m_firstLack;
    QStringList m_losses; ///< they head the report
    QSet<QString> m_skillNames;
    QHash<QString, QString> m_said; ///< of each skill's group and description
    QStringList m_redescribed;
    std::vector<Draft> m_drafts;
    QHash<QString, size_t> m_draftsByName;
};

} // namespace skillwright
