#include "models/importing/column_meanings.h"

#include "models/strings.h"
#include "models/tables/tree_table.h"

namespace skillwright {

ColumnMeanings::ColumnMeanings(const Content &content, RecordKind kind)
    : m_content(content)
    , m_columns(content, kind)
{}

QString ColumnMeanings::choiceKey(RecordKind kind, const QString &header)
{
    return (isTemplate(kind) ? "templates" : qs(nounFor(kind)) + 's') + ": " + squashedKey(header);
}

QStringList ColumnMeanings::repeatable()
{
    return {"template_max", "template_st", "template_go_on", "skill_max",
            "skill_st",     "skills",      "stat",           "field"};
}

QString ColumnMeanings::subjectOf(const QString &header)
{
    return Table::fieldFor(header.section(' ', -1)) && header.contains(' ')
               ? header.section(' ', 0, -2)
               : header;
}

QList<ColumnMeanings::Choice> ColumnMeanings::choices() const
{
    QList<Choice> list{{{}, tr("Pass over")}};
    const bool isOfTemplates = isTemplate(m_columns.kind());
    if (isOfTemplates) {
        list << Choice{"template", tr("Template's name")} << Choice{"skill", tr("Skill")}
             << Choice{"parent", tr("Branches from")};
        for (const Field field : templateFields)
            list << Choice{qs(keyFor(field)), qs(labelFor(field))};
        list << QList<Choice>{{"held", tr("Held")},
                              {"group", tr("The skill's group")},
                              {"skills", tr("A list of skills")},
                              {"template_max", tr("This template's Max")},
                              {"template_st", tr("This template's St")},
                              {"template_go_on", tr("This template's GoOn")},
                              {"skill_max", tr("This skill's Max")},
                              {"skill_st", tr("This skill's St")},
                              {"stat", tr("This stat")},
                              {"stats", tr("A list of stats")},
                              {"kind", tr("Class, subclass or race")}};
    }
    for (const RecordColumns::Column &column : m_columns.all()) {
        if (column.key.startsWith("armour ") && list.last().meaning.section(' ', 0, 0) != "armour")
            list << Choice{"armour", tr("Armour against all")};
        if (!isOfTemplates || column.key != "name")
            list << Choice{column.key, column.title};
    }
    if (m_columns.kind() != RecordKind::Base)
        list << Choice{"field", tr("A new field of your own")};
    return list;
}

std::optional<QString> ColumnMeanings::named(const QString &word) const
{
    if (QStringList{none, "", "ignore"}.contains(nameKey(word)))
        return QString();
    const bool isOfTemplates = isTemplate(m_columns.kind());
    const QList<Choice> all = choices();
    for (const QString &spelling : {word, isOfTemplates ? TreeTable::meaningOf(word) : QString(),
                                    m_columns.keyFor(word, true)}) {
        for (const Choice &choice : all) {
            if (!choice.meaning.isEmpty() && squashedKey(choice.meaning) == squashedKey(spelling))
                return choice.meaning;
        }
    }
    return isOfTemplates && nameKey(word) == "name" ? std::optional<QString>("template")
                                                    : std::nullopt;
}

} // namespace skillwright
