#include "models/importing/template_import.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/skills/bases.h"
#include "models/importing/column_meanings.h"
#include "models/names.h"
#include "models/strings.h"
#include <QRegularExpression>

namespace skillwright {

bool TemplateImport::givesTrees(const HeadedTable &table)
{
    return table.has("skill") || table.has("skills") || table.has("skill_max")
           || table.has("skill_st");
}

TemplateImport::TemplateImport(const Content &before, ImportedTable &result, RecordKind kind,
                               const ImportOptions &options, ImportQuestions &questions)
    : m_before(before)
    , m_result(result)
    , m_kind(kind)
    , m_options(options)
    , m_questions(questions)
    , m_skillColumns(result.content, RecordKind::Skill)
    , m_skills(result.content, m_skillColumns, RecordWriter::Source::Imported)
    , m_templates(result.content, kind)
{
    m_skills.setJoins(options.joins);
}

void TemplateImport::read(const HeadedTable &table, const QString &name, const QString &place)
{
    m_place = place;
    table.requireDistinct(ColumnMeanings::repeatable());
    table.has("skill") ? readBySkill(table, name) : readByTemplate(table);
}

/// A list with a row for each template and skill, or a matrix with a column for each template.
void TemplateImport::readBySkill(const HeadedTable &table, QString name)
{
    const auto fieldAcross = [&](int column) {
        const QString &meaning = table.meanings()[column];
        return meaning.startsWith("template_") ? fieldWithKey(meaning.section('_', 1).toStdString())
                                               : std::nullopt;
    };
    const bool isMatrix = !table.meanings().filter("template_").isEmpty();
    m_isMatrix |= isMatrix;
    if (!isMatrix && !table.has("template") && !table.hasTitledParts()) {
        m_questions.needsName |= m_place.isEmpty();
        if (name.isEmpty())
            table.refuseForLackOf(tr(
                "the template's name (a class, a subclass or a race). Add one, or give the name"));
    }

    HeadedTable rows = table;
    // "Combat skills", above its skills.
    if (!isMatrix && !table.has("template") && table.has("max") && !m_options.max)
        rows.passOverRows(tr("a heading"), [this](const Table::Row &row) {
            return !m_skills.namesOf(RecordKind::Skill).named(row.cells.join(""))
                   && row.cells.size() - row.cells.count(QString()) == 1;
        });
    const TreeTable list(rows, m_skills.namesOf(RecordKind::Skill),
                         [this](Field field, const QString &text, const QString &skill) {
                             return readValue(field, text, skill);
                         });
    for (const QString &line : list.table().report())
        m_result.report << (m_place.isEmpty() ? line : m_place + ": " + line);

    auto entry = list.entries().begin();
    list.table().forEachRow([&](const Table::Row &row) {
        const Entry &listed = *entry++;
        m_line = row.line;
        name = listed.templateName.isEmpty() ? name : listed.templateName;
        bool isUsed = !isMatrix;
        const bool isWordForNone =
            contains(listed.values, std::pair(Field::Max, FieldValue(Hundredths())))
            && !Table::isFigure(table.cell(row, "max"));
        if (!isMatrix)
            add(isWordForNone ? Entry() : listed, draftFor(name));
        for (int column = 0; isMatrix && column < table.headers().size(); ++column) {
            const std::optional<Field> field = fieldAcross(column);
            if (!field)
                continue;
            Draft &draft = draftFor(ColumnMeanings::subjectOf(table.headers()[column]));
            Table::atPlace(table.headers()[column], [&] {
                if (Entry own = listed;
                    readMatrixCell(draft, own, *field, table.asFigure(row.cells.value(column)))) {

                    add(own, draft);
                    isUsed = true;
                }
            });
        }
        if (!listed.skill.isEmpty()
            && (isUsed || !table.cell(row, "group").isEmpty()
                || !table.cell(row, "description").isEmpty()))
            describeSkill(table, row, listed.skill);
        else if (!listed.skill.isEmpty())
            m_unused << listed.skill;
    });
}

void TemplateImport::describeSkill(const HeadedTable &table, const Table::Row &row,
                                   const QString &skill)
{
    for (const char *meaning : {"group", "description"}) {
        const QString text = table.cell(row, meaning);
        if (text.isEmpty())
            continue;
        QString &said = m_said[meaning + nameKey(skill)];
        if (!said.isEmpty() && nameKey(said) != nameKey(text))
            fail(tr("%1: an earlier line says otherwise of %2. If the column is not about skills, "
                    "pass it over")
                     .arg(table.headerOf(meaning), skill));
        if (!std::exchange(said, text).isEmpty())
            continue;
        const RecordKey key{RecordKind::Skill, m_skills.skillNamed(skill)};
        m_skills.write(key, {{m_skillColumns.find(meaning), text, table.headerOf(meaning)}});
        if (const SkillDefinition *old = m_before.skills.find(key.id);
            old && *old != *m_result.content.skills.find(key.id))
            m_redescribed << qs(old->name);
    }
}

/// A row for each template, with a column for each skill or a cell that lists them.
void TemplateImport::readByTemplate(const HeadedTable &table)
{
    static const QRegularExpression withValue(R"(^(.*?\S)\s*(?:[:=]\s*|\s\(?)(\+?\d[\d.]*%?)\)?$)");
    HeadedTable rows = table;
    rows.passOverTotals("template", [&](const Table::Row &row) {
        return m_templates.named(table.cell(row, "template")).has_value();
    });
    rows.forEachRow([&](const Table::Row &row) {
        m_line = row.line;
        Draft &draft = draftFor(Table::onOneLine(table.cell(row, "template")));
        for (int column = 0; column < table.headers().size(); ++column) {
            const QString &meaning = table.meanings()[column];
            const QString text = row.cells.value(column);
            Table::atPlace(table.headers()[column], [&] {
                if (Entry entry{.skill = ColumnMeanings::subjectOf(table.headers()[column])};
                    meaning.startsWith("skill_")
                    && readMatrixCell(draft, entry, meaning == "skill_st" ? Field::St : Field::Max,
                                      table.asFigure(text)))
                    add(entry, draft);
                for (const QString &listed : meaning == "skills" && !Table::isBlank(text)
                                                 ? Table::parseList(text)
                                                 : QStringList()) {
                    if (Table::isFigure(listed))
                        fail(tr("'%1' is a number where a skill's name should be").arg(listed));
                    const QRegularExpressionMatch match = withValue.match(
                        m_skills.namesOf(RecordKind::Skill).named(listed) ? QString() : listed);
                    Entry entry{
                        .skill = Table::onOneLine(match.hasMatch() ? match.captured(1) : listed)};
                    if (!match.hasMatch()
                        || readMatrixCell(draft, entry, Field::Max, match.captured(2)))
                        add(entry, draft);
                }
            });
        }
    });
}

bool TemplateImport::isPerk(const QString &skill)
{
    const std::optional<std::string> id = m_skills.namesOf(RecordKind::Skill).named(skill);
    return id && m_result.content.skills.find(*id)->isPerk;
}

FieldValue TemplateImport::readValue(Field field, const QString &text, const QString &skill)
{
    // Any mark says that a perk is had.
    if (isRequired(field) && !Table::isFigure(text) && isPerk(skill))
        return Table::isBlank(text) ? FieldValue() : Hundredths::fromWhole(1);
    const FieldValue &forAll = field == Field::St ? m_options.st : m_options.max;
    if (Table::isBlank(text) && isRequired(field)) {
        (field == Field::St ? m_questions.lacksSt : m_questions.lacksMax) = true;
        if (forAll)
            return {};
    }
    static const QRegularExpression numberStart(R"(^[-+\x{2212}\x{2013}.,]?\d)");
    if (Table::isBlank(text) || isPowerLevel(field) || text.contains(numberStart))
        return TreeTable::plainValue(field, text, skill);

    const QString word = nameKey(text);
    if (!std::ranges::count(m_questions.words, word, nameKey))
        m_questions.words << text;
    if (m_questions.words.size() > mostWords)
        fail(tr("%1: '%2' is not a number, and nor are more than %3 other words")
                 .arg(qs(labelFor(field)), text, QString::number(mostWords)));
    if (m_options.words.contains(word))
        return m_options.words[word];
    if (const Hundredths *remembered =
            m_result.content.project.design.words.find(word.toStdString()))
        return m_options.fromDie > 0
                   ? Rescale::betweenDice(m_result.content.rules().die, m_options.fromDie)
                         .of(*remembered)
                   : *remembered;
    m_unknownWords.insert(word, text);
    return Hundredths::fromWhole(1); // until it is known, so that the other words are found too
}

bool TemplateImport::readMatrixCell(Draft &draft, Entry &entry, Field field, const QString &text)
{
    static const QRegularExpression range(
        R"(^(\d[\d.,]*%?)\s*(?:-|\x{2013}|/|to)\s*(\d[\d.,]*%?)$)");
    if (Table::isBlank(text) || QStringList{"no", "false"}.contains(text, Qt::CaseInsensitive))
        return false;
    const QRegularExpressionMatch both =
        field == Field::Max ? range.match(text) : QRegularExpressionMatch();
    if (both.hasMatch())
        entry.values.emplace_back(Field::St, readValue(Field::St, both.captured(1), entry.skill));
    const FieldValue value =
        readValue(field, both.hasMatch() ? both.captured(2) : text, entry.skill);
    if (value == Hundredths() && isRequired(field))
        draft.lacking << nameKey(entry.skill);
    entry.values.emplace_back(field, value);
    return value > Hundredths();
}

TemplateImport::Draft &TemplateImport::draftFor(const QString &name)
{
    if (name.isEmpty())
        fail(tr("the template is not named"));
    const QString key = nameKey(name);
    if (!m_draftsByName.contains(key)) {
        if (countOf(m_drafts) == mostTemplates)
            fail(tr("the table has more than %1 templates").arg(mostTemplates));
        m_draftsByName[key] = m_drafts.size();
        m_drafts.push_back({.name = name});
    }
    return m_drafts[m_draftsByName[key]];
}

void TemplateImport::add(const Entry &entry, Draft &draft)
{
    if (entry.skill.isEmpty())
        return;
    const std::string skill = m_skills.skillNamed(entry.skill);
    m_skillNames << qs(skill);
    if (m_skillNames.size() > mostSkills)
        fail(tr("the table has more than %1 different skills").arg(mostSkills));
    const auto [position, isNew] = draft.positions.emplace(skill, draft.rows.size());
    if (isNew) {
        draft.rows.push_back({skill, entry, m_place});
        draft.rows.back().entry.line = m_line;
        return;
    }
    // Another column or another sheet may add what this one did not give.
    Row &first = draft.rows[position->second];
    const bool isElsewhere = first.place != m_place || first.entry.line == m_line;
    for (const auto &value : entry.values) {
        if (!first.entry.gives(value.first))
            first.entry.values.push_back(value);
        else if (!isElsewhere || !contains(first.entry.values, value))
            fail(tr("%1 has '%2' already, on line %3%4")
                     .arg(draft.name, entry.skill, QString::number(first.entry.line),
                          first.place == m_place ? QString() : " (" + first.place + ')'));
    }
    first.entry.parent = first.entry.parent ? first.entry.parent : entry.parent;
}

} // namespace skillwright
