#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/importing/column_meanings.h"
#include "models/importing/header_words.h"
#include "models/records/record_writer.h"
#include "models/strings.h"
#include "models/tables/tree_table.h"

#include <QRegularExpression>

namespace skillwright {

/// The part of ColumnMeanings that guesses, from headers and from what lies under them.

namespace {

enum Strength { Faint = 1, Weak, Telling, Exact, Remembered, Chosen };

/// The share of a column's first cells, of those that are not blank, for which it holds; 0 if all
/// are.
double shareOf(const HeadedTable &table, int column,
               const std::function<bool(const QString &)> &holds)
{
    constexpr size_t mostRead = 500;
    int filled = 0;
    int holding = 0;
    for (size_t row = 0; row < std::min(table.rows().size(), mostRead); ++row) {
        if (const QString cell = table.rows()[row].cells.value(column); !Table::isBlank(cell)) {
            ++filled;
            holding += holds(cell) ? 1 : 0;
        }
    }
    return filled == 0 ? 0 : 1.0 * holding / filled;
}

/// Numbers, ranges such as 4-18, or the few words that stand for them.
bool holdsValues(const HeadedTable &table, int column, const Content &content)
{
    static const QRegularExpression value(
        R"(^([-+\x{2212}]?\d[\d.,]*(e[-+]?\d+)?%?(\s*(-|\x{2013}|/|to)\s*\d[\d.,]*%?)?|[^\w\s]|\p{L}|yes|no|true|false|novice|apprentice|journeyman|advanced|adept|expert|master|low|medium|high|major|minor)$)",
        QRegularExpression::CaseInsensitiveOption);
    return shareOf(table, column,
                   [&](const QString &cell) {
                       return cell.contains(value)
                              || std::ranges::any_of(content.rules().ranks, [&](const Rank &rank) {
                                     return nameKey(qs(rank.name)) == nameKey(cell);
                                 });
                   })
           > 0.6;
}

bool holdsDice(const HeadedTable &table, int column)
{
    static const QRegularExpression dice(R"(^\d*[dD]\d+)");
    return shareOf(table, column, [](const QString &cell) { return cell.contains(dice); }) > 0.6;
}

bool isSum(const QString &header)
{
    return QStringList{"total", "totals", "sum", "average", "count", "id",
                       "#",     "no",     "no.", "page",    "cost",  "level"}
        .contains(nameKey(header));
}

} // namespace

std::optional<ColumnMeanings::Guess> ColumnMeanings::chosenFor(const QString &header,
                                                               const ImportOptions &options) const
{
    const QString key = choiceKey(m_columns.kind(), header);
    for (const QString &each : {key, squashedKey(header)}) {
        if (const std::optional<QString> meaning =
                options.columns.contains(each) ? named(options.columns[each]) : std::nullopt)
            return Guess{*meaning, Chosen};
    }
    const std::string *remembered = m_content.project.design.columns.find(key.toStdString());
    const std::optional<QString> meaning = remembered ? named(qs(*remembered)) : std::nullopt;
    return meaning ? std::optional(Guess{*meaning, Remembered}) : std::nullopt;
}

ColumnMeanings::Guess ColumnMeanings::guessForTemplates(const HeadedTable &table, int column) const
{
    const QString &header = table.headers()[column];
    if (const QString meaning = TreeTable::meaningOf(header); !meaning.isEmpty()) {
        // Under "Class, Subclass", the subclasses are meant if that is what is being imported.
        const bool isOtherKind = meaning == "template" && kindNamed(header) != m_columns.kind();
        if (isOtherKind && kindNamed(header) && column > 0
            && squashedKey(table.headers().front()) == "name")
            return {};
        return meaning == "curr" ? Guess{{}, Exact} : Guess{meaning, isOtherKind ? Weak : Exact};
    }
    if (const QString key = m_columns.keyFor(header, false);
        !key.isEmpty() && (key != "id" || shareOf(table, column, [](const QString &id) {
                                              return isValidId(id.toStdString());
                                          }) == 1))
        return {key == "name" ? "template" : key, squashedKey(header) == "name" ? Weak : Exact};
    if (QStringList{"level", "rank", "maxrank", "maxlevel", "toprank", "mastery"}.contains(
            squashedKey(header))
        && shareOf(table, column, Table::isFigure) < 0.5)
        return {"max", Weak};
    static const QRegularExpression oneOfSeveral(
        R"(^(major|minor|class)?skills?\d+$|^(major|minor)skills?$)");
    if (squashedKey(header).contains(oneOfSeveral))
        return {"skills", Weak};
    const QString synonym = synonymOf(header, m_columns.kind());
    if (synonym == "kind"
        && shareOf(table, column, [isPlain = squashedKey(header) == "kind"](const QString &cell) {
               return (isPlain ? kindNamed(cell) : kindInCell(cell)).has_value();
           }) < 1)
        return {};
    if (synonym == "skills" && shareOf(table, column, [](const QString &cell) {
                                   return cell.contains(',') || cell.contains(';');
                               }) < 0.3)
        return shareOf(table, column, Table::isFigure) > 0.5 ? Guess() : Guess{"skill", Weak};
    return {synonym, synonym.isEmpty() ? 0 : Weak};
}

ColumnMeanings::Guess ColumnMeanings::guessForCatalogue(const HeadedTable &table, int column) const
{
    const QString &header = table.headers()[column];
    const QString synonym = synonymOf(header, m_columns.kind());
    const bool holdsNumbers = shareOf(table, column, Table::isFigure) > 0.5;
    if (squashedKey(header).replace("armor", "armour") == "armour" && holdsNumbers)
        return {"armour", Exact};
    const QString key = m_columns.keyFor(header, synonym.isEmpty());
    if (key == "id" && shareOf(table, column, [](const QString &id) {
                           return !isValidId(id.toStdString());
                       }) == 1)
        return {};
    // A mere "Type" may as well say what sort of thing each is.
    if (squashedKey(header) == "type") {
        static const QRegularExpression gap("[^\\p{L}]");
        const auto isDamageType = [this](const QString &cell) {
            return !RecordWriter::damageTypeIn(cell.section(gap, 0, 0), m_content.rules()).empty();
        };
        const bool isOfItems = m_columns.kind() == RecordKind::Item;
        if (shareOf(table, column, isDamageType) > 0.5
            && (isOfItems || std::ranges::count(table.headers(), "attackdamage", squashedKey) > 0))
            return {isOfItems ? "weapon type" : "attack type", Telling};
        return isOfItems ? Guess() : Guess{"group", Weak};
    }
    if (!key.isEmpty())
        return {key, Exact};
    if (m_columns.kind() == RecordKind::Item
        && shareOf(table, column, [](const QString &cell) {
               return RecordWriter::isRangedBy(cell).has_value();
           }) > 0.9)
        return {"weapon ranged", Weak};
    if (synonym.isEmpty() && m_columns.kind() == RecordKind::Item && holdsDice(table, column))
        return {"weapon damage", Faint};
    // A synonym is taken only where the cells bear it out.
    const RecordColumns::Column *known = m_columns.find(synonym);
    const bool wantsNumbers = synonym == "armour" || (known && known->isNumber());
    if (synonym.isEmpty() || (wantsNumbers != holdsNumbers && !(known && known->isDice())))
        return {};
    return {synonym, Weak};
}

/// Columns whose headers are names, of templates, skills or stats, are told by what else there is.
void ColumnMeanings::guessLayout(const HeadedTable &table, const QString &sheetName,
                                 std::vector<Guess> &guesses) const
{
    const auto has = [&](const QString &meaning) {
        return std::ranges::count(guesses, meaning, &Guess::meaning) > 0;
    };
    const bool givesValues = has("st") || has("max");
    QSet<QString> skills;
    for (const SkillDefinition &skill : m_content.skills)
        skills << squashedKey(qs(skill.name));
    const auto headersThatAre = [&](const auto &test) {
        return std::ranges::count_if(table.headers(), test);
    };
    const auto isSkill = [&](const QString &name) { return skills.contains(squashedKey(name)); };
    if (const auto name = std::ranges::find(guesses, "template", &Guess::meaning);
        !has("skill") && givesValues && name != guesses.end() && name->strength == Weak)
        name->meaning = "skill"; // "Name, St, Max"
    if (!has("skill") && !has("template")) {
        const bool goesAcross =
            headersThatAre(isSkill) > 1 || headersThatAre([this](const QString &header) {
                                               return isStat(header, m_content.rules());
                                           }) > 1;
        for (int column = 0; column < std::min(countOf(guesses), 2); ++column) {
            if (guesses[column].strength == 0 && shareOf(table, column, [](const QString &cell) {
                                                     return !Table::isFigure(cell);
                                                 }) > 0.5) {
                guesses[column] = {
                    goesAcross || has("skill_max") || has("stat") ? "template" : "skill", Weak};
                break;
            }
        }
    }
    if (has("skill") && (givesValues || has("template")))
        return;
    // Without a word to go by, it is a matrix only if most of it is values.
    int valued = 0;
    int unknown = 0;
    for (int column = 0; column < countOf(guesses); ++column) {
        if (guesses[column].strength == 0 && !table.isUnnamed(column)) {
            ++unknown;
            valued += holdsValues(table, column, m_content) ? 1 : 0;
        }
    }
    const bool isMostlyValues = 3 * valued >= 2 * unknown;

    const bool isMatrix = has("skill");
    for (int column = 0; column < countOf(guesses); ++column) {
        const QString &header = table.headers()[column];
        if (guesses[column].strength > 0 || table.isUnnamed(column) || isSum(header)
            || !holdsValues(table, column, m_content))
            continue;
        const std::optional<Field> field =
            Table::fieldFor(subjectOf(header) == header ? sheetName : header.section(' ', -1));
        if (isMatrix && !isMostlyValues && !table.isRecognised())
            continue;
        if (isMatrix)
            guesses[column].meaning = field == Field::St || field == Field::GoOn
                                          ? "template_" + qs(keyFor(*field))
                                          : "template_max";
        else if (isStat(header, m_content.rules()) && !isSkill(header))
            guesses[column].meaning = "stat";
        else if (isSkill(header)
                 || (isMostlyValues && m_columns.kind() != RecordKind::Race && !has("skills")
                     && !has("description") && !has("kind")))
            guesses[column].meaning = field == Field::St ? "skill_st" : "skill_max";
    }
}

QStringList ColumnMeanings::of(const HeadedTable &table, const QString &sheetName,
                               const ImportOptions &options) const
{
    std::vector<Guess> guesses;
    QHash<QString, int> strongest;
    for (int column = 0; column < table.headers().size(); ++column) {
        const std::optional<Guess> chosen = chosenFor(table.headers()[column], options);
        const Guess &guess =
            guesses.emplace_back(chosen                         ? *chosen
                                 : isTemplate(m_columns.kind()) ? guessForTemplates(table, column)
                                                                : guessForCatalogue(table, column));
        strongest[guess.meaning] = std::max(strongest[guess.meaning], guess.strength);
    }
    // Two that are both sure are left to clash, for the user to choose between.
    for (Guess &guess : guesses) {
        int &best = strongest[guess.meaning];
        if (repeatable().contains(guess.meaning))
            continue;
        if (guess.strength < best)
            guess.meaning.clear();
        else if (guess.strength < Exact)
            best = Exact;
    }
    const auto has = [&](const QString &meaning) {
        return std::ranges::count(guesses, meaning, &Guess::meaning) > 0;
    };
    if (isTemplate(m_columns.kind()))
        guessLayout(table, sheetName, guesses);
    for (int column = 0; !isTemplate(m_columns.kind()) && has("weapon damage") && !has("name")
                         && column < std::min(countOf(guesses), 2);
         ++column) {
        if (guesses[column].strength == 0 && shareOf(table, column, [](const QString &cell) {
                                                 return !Table::isFigure(cell);
                                             }) > 0.5)
            guesses[column].meaning = "name";
    }

    // A row is about a skill or about a template, and what belongs to the other is no guess.
    const bool isBySkill = has("skill");
    const QStringList ofSkills{"template", "skill", "parent", "held", "group", "description"};
    QStringList meanings;
    for (const Guess &guess : guesses) {
        const bool isOfSkill = ofSkills.contains(guess.meaning)
                               || fieldWithKey(guess.meaning.toStdString())
                               || guess.meaning.startsWith("template_");
        const bool fits = !isTemplate(m_columns.kind()) || guess.strength >= Remembered
                          || QStringList{"template", "description", "kind"}.contains(guess.meaning)
                          || isOfSkill == isBySkill;
        // Left of the skill, a description is more likely its template's.
        const bool isTemplates = guess.meaning == "description" && guess.strength < Remembered
                                 && isBySkill && !meanings.contains("skill");
        const bool lacksDamage =
            guess.strength == Weak && guess.meaning.startsWith("weapon ") && !has("weapon damage");
        meanings << (fits && !lacksDamage && !isTemplates ? guess.meaning : QString());
    }
    return meanings;
}

std::optional<RecordKind> ColumnMeanings::kindOf(const HeadedTable &table, const QString &sheetName,
                                                 const ByKind &meanings,
                                                 const ImportOptions &options)
{
    const auto meaningsAs = [&](RecordKind kind) {
        return meanings(kind).of(table, sheetName, options);
    };
    const auto countOfKnown = [](const QStringList &list) {
        return list.size() - list.count(QString());
    };
    // A file's name has other words too: "morrowind-races".
    static const QRegularExpression gap(R"([-_ .]+)");
    const bool hasOwnName = !sheetName.isEmpty() && !isUnnamed(sheetName);
    std::optional<RecordKind> named = hasOwnName ? kindNamed(sheetName) : std::nullopt;
    for (const QString &word : hasOwnName ? QStringList() : options.fileName.split(gap))
        named = named ? named : kindNamed(word);
    const QStringList asItems = meaningsAs(RecordKind::Item);
    const QStringList asSkills = meaningsAs(RecordKind::Skill);
    const bool isArmed = named.value_or(RecordKind::Item) == RecordKind::Item
                         && countOfKnown(asItems) >= countOfKnown(asSkills)
                         && std::ranges::any_of(asItems, [](const QString &meaning) {
                                return meaning == "weapon damage" || meaning.startsWith("armour")
                                       || meaning == "slot";
                            });
    if (asItems.contains("name") ? isArmed || named == RecordKind::Item
                                 : named == RecordKind::Item && !hasOwnName)
        return RecordKind::Item;

    // A class's subclasses may be listed beside it, so the narrower word wins.
    std::optional<RecordKind> kind = named && isTemplate(*named) ? named : std::nullopt;
    for (const QString &header : table.headers()) {
        const std::optional<RecordKind> each =
            TreeTable::meaningOf(header) == "template" || squashedKey(header) == "base"
                ? kindNamed(header)
                : std::nullopt;
        if (each
            && (!kind || header == table.headers().front()
                || (each == RecordKind::Subclass && !named))
            && (each != RecordKind::Base || header == table.headers().front()))
            kind = each;
    }
    const QStringList asTemplates = meaningsAs(kind.value_or(RecordKind::Class));
    const bool hasTrees =
        asTemplates.contains("skill")
        && (asTemplates.contains("st") || asTemplates.contains("max")
            || asTemplates.count("template_max") > 1 || asTemplates.count("template_st") > 1
            || (kind && asTemplates.contains("template")));
    const bool hasTemplates =
        asTemplates.contains("template")
        && (kind || asTemplates.contains("kind") || asTemplates.contains("stats")
            || asTemplates.contains("stat") || asTemplates.count("skill_max") > 1
            || asTemplates.contains("skills"));
    const bool isCatalogue = named == RecordKind::Skill && asSkills.contains("id");
    if ((hasTrees || hasTemplates) && !isCatalogue)
        return kind.value_or(asTemplates.contains("stat") || asTemplates.contains("stats")
                                 ? RecordKind::Race
                                 : RecordKind::Class);

    if (!asSkills.contains("name") && !asItems.contains("name"))
        return std::nullopt;
    if (named == RecordKind::Skill || countOfKnown(asItems) != countOfKnown(asSkills))
        return named != RecordKind::Skill && countOfKnown(asItems) > countOfKnown(asSkills)
                       && asItems.contains("name")
                   ? RecordKind::Item
                   : RecordKind::Skill;
    return asItems.contains("name") ? std::nullopt : std::optional(RecordKind::Skill);
}

} // namespace skillwright
