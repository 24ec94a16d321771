#include "models/importing/table_import.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/design/die_conversion.h"
#include "models/importing/near_twins.h"
#include "models/importing/record_import.h"
#include "models/importing/template_import.h"
#include "models/names.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "models/storage/text_file.h"
#include "models/strings.h"
#include "models/workbooks/workbook_reader.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <deque>

namespace skillwright {

TableImport::File TableImport::read(const QString &path, const QString &encoding)
{
    const std::string bytes = Files::read(path);
    File file;
    Table::atPlace(path, [&] {
        if (WorkbookReader::recognises(bytes)) {
            file.sheets = WorkbookReader::read(bytes);
            return;
        }
        if (QStringList{"xlsx", "xlsm", "ods"}.contains(QFileInfo(path).suffix().toLower())
            && (bytes.empty() || bytes.find('\0') != std::string::npos))
            fail(tr("The workbook is damaged: it does not start as one does"));
        const TextFile text = TextFile::decode(bytes, encoding);
        file = {{{text.text}}, text.isInUsualCodePage};
    });
    return file;
}

QString TableImport::encodingNotice()
{
    return tr("The file is not Unicode, so it was read as %1. If its letters are wrong, name its "
              "encoding, as in --encoding windows-1251.")
        .arg(TextFile::usualCodePage);
}

TableImport::TableImport(const Content &content, const std::vector<Worksheet> &sheets,
                         Options options, const Progress &progress)
    : m_before(content)
    , m_options(std::move(options))
    , m_result{content}
{
    const auto hasCells = [](const Worksheet &sheet) {
        return !sheet.isOfWorkbook() || !sheet.rows.empty();
    };
    const bool isAlone = std::ranges::count_if(sheets, hasCells) == 1;
    std::map<RecordKind, ColumnMeanings> made;
    const auto meanings = [&](RecordKind kind) -> const ColumnMeanings & {
        return made.try_emplace(kind, content, kind).first->second;
    };
    for (const Worksheet &sheet : sheets) {
        progress.report(0);
        if (hasCells(sheet))
            m_sheets.push_back(understand(sheet, isAlone, meanings));
    }
    try {
        QStringList passedOver;
        for (const Sheet &sheet : m_sheets) {
            if (sheet.kind && !sheet.table)
                Table::atPlace(placeOf(sheet), [&] { fail(sheet.fault); });
            if (!sheet.kind)
                passedOver << sheet.name;
        }
        if (isAlone && !m_sheets.front().kind && m_sheets.front().table)
            fail(tr("It is not clear what the table holds. Say whether it is templates, skills or "
                    "items. The columns found are: %1")
                     .arg(someNames(m_sheets.front().table->headers(), 30)));
        if (isAlone && !m_sheets.front().table)
            fail(m_sheets.front().fault);
        if (passedOver.size() == countOf(m_sheets))
            fail(m_sheets.empty() ? tr("The workbook is empty")
                                  : tr("No sheet was taken for such a table. Say which to take. "
                                       "The sheets are: %1")
                                        .arg(someNames(passedOver, 30)));
        if (!passedOver.isEmpty())
            m_result.report << tr("Sheets passed over: %1.").arg(passedOver.join(", "));
        if (m_options.takesItsDie && m_options.fromDie != content.rules().die)
            convertToDie(m_result.content, m_options.fromDie);

        for (const Sheet &sheet : m_sheets)
            Table::atPlace(placeOf(sheet), [&] { addParts(sheet); });
        importRecords();
        for (const RecordKind kind :
             {RecordKind::Base, RecordKind::Class, RecordKind::Subclass, RecordKind::Race})
            importTrees(kind);
        if (!m_options.hasWholeStats && m_questions.statsLookWhole)
            fail(tr("The stats look like whole values, and no modifiers. Say which they are"));
        if (m_questions.isAboveDie && !m_options.mayExceedDie && m_options.fromDie == 0)
            fail(tr("Some values are above the project's d%1. Say what to do with them")
                     .arg(content.rules().die));
        m_questions.twins += nearTwins(m_before, m_result.content);
        remember();
        for (const RecordKey &key : changedRecords(m_before, m_result.content))
            ProjectFolder::requireWritable(m_before, key);
        reportAdditions();
        reportProblems();
        m_result.report.removeDuplicates();
    } catch (const Error &error) {
        m_fault = error.what();
        const auto *onLine = dynamic_cast<const LineError *>(&error);
        for (Sheet &sheet : m_sheets) {
            if (onLine && (m_sheets.size() == 1 || m_fault.startsWith(placeOf(sheet) + ':')))
                sheet.faultyLine = onLine->line;
        }
        m_questions.twins += nearTwins(m_before, m_result.content);
    }
}

const ImportedTable &TableImport::result() const
{
    if (!m_fault.isEmpty())
        fail(m_fault);
    return m_result;
}

TableImport::Sheet TableImport::understand(const Worksheet &worksheet, bool isAlone,
                                           const ColumnMeanings::ByKind &meanings) const
{
    Sheet sheet{worksheet.name};
    const bool isChosen = m_options.sheetKinds.contains(sheet.name);
    sheet.kind = m_options.sheetKinds.value(sheet.name);
    try {
        HeadedTable &table = sheet.table.emplace(worksheet, ColumnMeanings::vocabulary());
        table.passOverLines(m_options.linesPassedOver.value(sheet.name));
        if (!isChosen && (isAlone || !worksheet.isHidden)) {
            const std::optional<RecordKind> guess =
                isAlone && m_options.kind
                    ? m_options.kind
                    : ColumnMeanings::kindOf(table, sheet.name, meanings, m_options);
            const bool wantsTemplates =
                m_options.kind ? isTemplate(*m_options.kind) : !m_options.takesEveryKind;
            const bool isWanted = guess
                                  && (wantsTemplates ? isTemplate(*guess)
                                                     : !m_options.kind || guess == m_options.kind);
            if (isWanted)
                sheet.kind =
                    m_options.kind
                            && !(ColumnMeanings::namesKind(sheet.name) && guess != m_options.kind)
                        ? m_options.kind
                        : guess;
            else if (isAlone && wantsTemplates)
                sheet.kind = RecordKind::Class;
            if (m_options.kind && sheet.kind != m_options.kind)
                sheet.kind.reset();
        }
        if (sheet.kind)
            table.setMeanings(meanings(*sheet.kind).of(table, sheet.name, m_options));
    } catch (const Error &error) {
        sheet.table.reset();
        sheet.fault = error.what();
    }
    return sheet;
}

QString TableImport::placeOf(const Sheet &sheet) const
{
    return m_sheets.size() > 1 ? tr("Sheet %1").arg(sheet.name) : QString();
}

QString TableImport::templateNameFor(const Sheet &sheet) const
{

    if (m_sheets.size() == 1 && !m_options.templateName.trimmed().isEmpty())
        return m_options.templateName.trimmed();
    if (!sheet.name.isEmpty() && !ColumnMeanings::isUnnamed(sheet.name))
        return sheet.name;
    const bool isStaffSheet =
        std::ranges::any_of(sheet.table->headers(), [](const QString &header) {
            return Table::fieldFor(header) == Field::Curr;
        });
    return isStaffSheet ? m_options.fileName : QString();
}

/// Each record is there by name before any is filled in, since they refer to one another.
void TableImport::importRecords()
{
    std::deque<std::pair<const Sheet *, RecordImport>> imports;
    for (const RecordKind kind : {RecordKind::Skill, RecordKind::Item, RecordKind::Base,
                                  RecordKind::Class, RecordKind::Subclass, RecordKind::Race}) {
        for (const Sheet &sheet : m_parts) {
            if (sheet.kind != kind || sheet.table->has("skill"))
                continue;
            Table::atPlace(placeOf(sheet), [&] {
                const QStringList &meanings = sheet.table->meanings();
                if (isTemplate(kind)
                    && (!sheet.table->has("template")
                        || meanings.size() - meanings.count(QString()) < 2))
                    sheet.table->refuseForLackOf(
                        sheet.table->has("template")
                            ? tr("the skills, or anything else about the templates")
                            : tr("the skills"));
                imports.emplace_back(&sheet,
                                     RecordImport(m_result.content, kind, *sheet.table, m_options));
            });
        }
    }
    std::map<RecordKind, std::set<std::string>> given;
    for (auto &each : imports) {
        const QString place = placeOf(*each.first);
        Table::atPlace(place, [&] {
            for (const QString &line : each.second.fill(m_questions))
                m_result.report << (place.isEmpty() ? line : place + ": " + line);
        });
        for (const RecordKey &key : each.second.records()) {
            if (given[key.kind].insert(key.id).second)
                m_result.records.push_back(key);
        }
    }
    const std::vector<RecordKey> changed = changedRecords(m_before, m_result.content);
    for (const auto &each : given) {
        const auto touched = std::ranges::count_if(changed, [&](const RecordKey &key) {
            return key.kind == each.first && each.second.contains(key.id);
        });
        const auto added = std::ranges::count_if(each.second, [&](const std::string &id) {
            return !m_before.contains({each.first, id});
        });
        m_result.report << tr("%1: %2 new, %3 changed, %4 as they were.")
                               .arg(Names::pluralTitle(each.first))
                               .arg(added)
                               .arg(touched - added)
                               .arg(countOf(each.second) - touched);
    }
}

void TableImport::importTrees(RecordKind kind)
{
    std::optional<TemplateImport> trees;
    for (const Sheet &sheet : m_parts) {
        if (sheet.kind != kind || !TemplateImport::givesTrees(*sheet.table))
            continue;
        if (!trees)
            trees.emplace(m_before, m_result, kind, m_options, m_questions);
        Table::atPlace(placeOf(sheet),
                       [&] { trees->read(*sheet.table, templateNameFor(sheet), placeOf(sheet)); });
    }
    if (trees)
        trees->finish();
}

void TableImport::remember()
{
    DesignSettings &design = m_result.content.project.design;
    for (const Sheet &sheet : m_sheets) {
        for (int column = 0; sheet.kind && column < sheet.table->headers().size(); ++column) {
            const QString &header = sheet.table->headers()[column];
            const QString key = ColumnMeanings::choiceKey(*sheet.kind, header);
            const QString &meaning = sheet.table->meanings()[column];
            if (!sheet.table->isUnnamed(column)
                && (m_options.columns.contains(key)
                    || m_options.columns.contains(squashedKey(header))))
                design.columns[key.toStdString()] =
                    (meaning.isEmpty() ? ColumnMeanings::none : meaning).toStdString();
        }
    }
    // Words are kept in the project's own numbers.
    const int die = m_result.content.rules().die;
    const Rescale scale =
        Rescale::betweenDice(m_options.fromDie > 0 ? m_options.fromDie : die, die);
    for (const QString &word : std::as_const(m_questions.words)) {
        if (m_options.words.contains(nameKey(word)))
            design.words[nameKey(word).toStdString()] =
                scale.ofAmount(m_options.words[nameKey(word)]);
    }
}

void TableImport::reportAdditions()
{
    const Content &after = m_result.content;
    const auto say = [this](const QString &sentence, const auto &old, const auto &now,
                            const auto &nameOf) {
        QStringList added;
        for (const auto &each : now) {
            if (std::ranges::none_of(
                    old, [&](const auto &other) { return nameOf(other) == nameOf(each); }))
                added << qs(nameOf(each));
        }
        if (!added.isEmpty())
            m_result.report << sentence.arg(someNames(added, 40));
    };
    const auto named = [](const auto &each) -> const std::string & { return each.name; };
    const auto itself = [](const std::string &each) -> const std::string & { return each; };
    const Rules &was = m_before.rules();
    const Rules &is = after.rules();

    QStringList skills;
    const std::set given(m_result.records.begin(), m_result.records.end());
    for (const SkillDefinition &skill : after.skills) {
        if (!m_before.skills.contains(skill.id) && !given.contains({RecordKind::Skill, skill.id}))
            skills << qs(skill.name);
    }
    if (!skills.isEmpty())
        m_result.report << tr("Skills added to the catalogue: %1.").arg(someNames(skills, 40));
    say(tr("Groups added to the rules: %1."), was.groups, is.groups, named);
    say(tr("Fields added to the rules: %1."), was.fields, is.fields, named);
    say(tr("Stats added to the rules, with a base of 10: %1."), was.stats.keys(), is.stats.keys(),
        itself);
    say(tr("Damage types added to the rules: %1."), was.damageTypes, is.damageTypes, itself);
    say(tr("Armour slots added to the rules: %1."), was.armourSlots, is.armourSlots, itself);
    for (const auto &[twin, first] : std::as_const(m_questions.twins))
        m_result.report << tr("'%1' may be the same as '%2'. They can be joined.").arg(twin, first);
}

/// Many records with one problem get one sentence.
void TableImport::reportProblems()
{
    QList<std::pair<QString, QStringList>> problems;
    QHash<QString, qsizetype> byMessage;
    bool isAboveDie = false;
    for (const RecordKey &key : m_result.records) {
        for (const Problem &problem : checkRecord(m_result.content, key)) {
            if (problem.severity != Severity::Error && problem.check != "branch_never_opens"
                && (problem.check != "above_the_die" || std::exchange(isAboveDie, true)))
                continue;
            const QString message = qs(problem.message);
            if (!byMessage.contains(message)) {
                byMessage[message] = problems.size();
                problems.emplace_back(message, QStringList());
            }
            problems[byMessage[message]].second << qs(problem.place);
        }
    }
    for (const auto &[message, places] : std::as_const(problems))
        m_result.report << tr("To be mended: %1: %2").arg(someNames(places, 4), message);
}

} // namespace skillwright
