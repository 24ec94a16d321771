#include "models/importing/header_words.h"

#include "models/importing/column_meanings.h"
#include "models/strings.h"
#include "models/tables/tree_table.h"

#include <QRegularExpression>

namespace skillwright {

namespace {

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

} // namespace

QString synonymOf(const QString &header, RecordKind kind)
{
    static const QRegularExpression marks(R"([^\p{L}\p{N}])");
    return synonymsFor(kind).value(squashedKey(header).remove(marks).replace("armor", "armour"));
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

} // namespace skillwright
