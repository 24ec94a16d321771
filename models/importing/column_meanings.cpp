#include "models/importing/column_meanings.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/name_index.h"
#include "models/records/record_writer.h"
#include "models/strings.h"
#include "models/tables/tree_table.h"
#include <QRegularExpression>

namespace skillwright {

namespace {

enum Strength { Faint = 1, Weak, Telling, Exact, Remembered, Chosen };

/// Other tables' words for a column, by its key. They are squashed, and spelt with "armour".
const QHash<QString, QString> &synonymsFor(RecordKind kind)
{
    const auto invert = [](const QList<std::pair<QString, QString>> &lists) {
        QHash<QString, QString> keys;
        for (const auto &[key, words] : lists) {
            for (const QString &word : words.split(' '))
                keys[word] = key;
        }
        return keys;
    };
    const std::pair<QString, QString> description{"description", "desc text summary"};
    static const auto items = invert(
        {{"name", "weapon weapons weaponname armour armourname items equipment title displayname "
                  "internalname"},
         description,
         {"weapon damage", "dmg dam damagedice damagedie dice basedamage damagem dmgm damagemedium "
                           "damageroll hitdice"},
         {"weapon type", "dmgtype damtype"},
         {"weapon skill", "skillused weapongroup weaponclass proficiency"},
         {"weapon to hit", "hit hitbonus tohitbonus attackbonus accuracy"},
         {"armour",
          "protection dr damagereduction soak armourrating armourvalue armourpoints absorption"},
         {"slot", "location hitlocation bodypart wearlocation worn wornon"}});
    static const auto skills = invert({{"name", "skills title"},
                                       description,
                                       {"group", "category skillgroup skillcategory school type "
                                                 "skilltype specialization specialisation"}});
    static const auto templates =
        invert({{"template", "name classes races subclasses"},
                description,
                {"group", "category skillgroup"},
                {"skills", "skills skilllist classskills startingskills skillproficiencies"},
                {"stats", "stats statmodifiers modifiers abilityscoreincrease abilitymodifiers"},
                {"kind", "issubclass issubguild kind"}});
    return kind == RecordKind::Item ? items : kind == RecordKind::Skill ? skills : templates;
}

QString synonymOf(const QString &header, RecordKind kind)
{
    static const QRegularExpression marks(R"([^\p{L}\p{N}])");
    return synonymsFor(kind).value(squashedKey(header).remove(marks).replace("armor", "armour"));
}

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

std::optional<RecordKind> kindNamed(const QString &text)
{
    static const QRegularExpression word(
        R"(^(sub ?-?(?:class|guild)|class|guild|race|species|ancestr|base|skill(?=s?$)|item|weapon|armou?r|equipment)(?:e?s|y|ies)?(?:name)?(?!\p{L}))");
    const QString found = squashedKey(word.match(nameKey(text)).captured(1));
    const QHash<QString, RecordKind> kinds{
        {"subclass", RecordKind::Subclass}, {"subguild", RecordKind::Subclass},
        {"class", RecordKind::Class},       {"guild", RecordKind::Class},
        {"race", RecordKind::Race},         {"species", RecordKind::Race},
        {"ancestr", RecordKind::Race},      {"base", RecordKind::Base},
        {"skill", RecordKind::Skill}};
    return found.isEmpty() ? std::nullopt : std::optional(kinds.value(found, RecordKind::Item));
}

} // namespace

ColumnMeanings::ColumnMeanings(const Content &content, RecordKind kind)
    : m_content(content)
    , m_columns(content, kind)
{}

bool ColumnMeanings::isStat(const QString &word, const Rules &rules)
{
    static const QSet<QString> usual{
        "str",      "dex",     "con",       "int",       "wis",          "cha",          "agi",
        "end",      "per",     "pow",       "siz",       "vit",          "wil",          "spd",
        "lck",      "luk",     "strength",  "dexterity", "constitution", "intelligence", "wisdom",
        "charisma", "agility", "endurance", "willpower", "vitality",     "personality"};
    return usual.contains(nameKey(word)) || rules.stats.contains(nameKey(word).toStdString());
}

std::optional<RecordKind> ColumnMeanings::kindInCell(const QString &text)
{
    if (const std::optional<RecordKind> named = kindNamed(text))
        return isTemplate(*named) ? named : std::nullopt;
    if (Table::isFigure(text))
        return text == "0" ? RecordKind::Class : RecordKind::Subclass;
    try {
        return Table::parseSwitch(text) ? RecordKind::Subclass : RecordKind::Class;
    } catch (const Error &) {
        return std::nullopt;
    }
}

HeadedTable::Vocabulary ColumnMeanings::vocabulary()
{
    const auto meaningOf = [](const QString &header) -> QString {
        if (header.size() > 60)
            return {};
        QString word = squashedKey(header);
        if (QStringList{"name", "item", "itemname", "base"}.contains(word))
            return "name";
        if (QStringList{"id", "description", "damage", "damagetype", "weapondamage", "group",
                        "slot"}
                .contains(word))
            return word;
        for (const QString &meaning :
             {TreeTable::meaningOf(header), synonymOf(header, RecordKind::Item),
              synonymOf(header, RecordKind::Skill), synonymOf(header, RecordKind::Class)}) {
            if (!meaning.isEmpty())
                return meaning;
        }
        return {};
    };
    return {meaningOf, {"skill", "name", "template"}};
}

bool ColumnMeanings::isUnnamed(const QString &sheetName)
{
    static const QRegularExpression usual(
        R"(^(sheet|tabelle|feuille?|hoja|foglio|blad|table) ?\d*$)",
        QRegularExpression::CaseInsensitiveOption);
    return sheetName.contains(usual);
}

bool ColumnMeanings::namesKind(const QString &sheetName)
{
    return kindNamed(sheetName).has_value();
}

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
