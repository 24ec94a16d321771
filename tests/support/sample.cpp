#include "tests/support/sample.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/switching.h"
#include "engine/records/codec.h"
#include "models/storage/project_folder.h"

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace skillwright::testing {
namespace {

constexpr std::array skillIds{"archery", "throw",   "fletchery", "hunt",       "listen", "sneak",
                              "hide",    "kick",    "slashing",  "dual_wield", "parry",  "offense",
                              "defense", "unarmed", "spark",     "mend"};

} // namespace

void put(Content &content, RecordKind kind, const std::string &id, std::string json)
{
    std::ranges::replace(json, '\'', '"');
    putRecordFromJson(content, {kind, id}, parseJson(json));
}

void setRules(Content &content, const std::string &json)
{
    put(content, RecordKind::Project, "", "{'format': 1, 'name': 'Sample', 'rules': " + json + "}");
}

Content sampleContent()
{
    Content content;
    setRules(content, "{'stats': {'str': 10, 'wis': 10}}");
    for (const std::string id : skillIds)
        content.skills.put({.id = id,
                            .name = QString(qs(id).left(1).toUpper() + qs(id).mid(1))
                                        .replace("_w", " W")
                                        .toStdString()});
    content.skills.update("archery", [](SkillDefinition &skill) { skill.rankBonus.damage = 3; });
    content.skills.update(
        "kick", [](SkillDefinition &skill) { skill.attack = {.damage = "7", .everyRounds = 3}; });
    content.skills.update("spark", [](SkillDefinition &skill) { skill.spell = {.dice = "1d4+1"}; });
    content.skills.update("mend", [](SkillDefinition &skill) {
        skill.spell = {.effect = SpellEffect::Heal, .dice = "4"};
    });
    content.items.put(
        {.id = "sabre", .name = "Sabre", .weapon = Weapon{"slashing", "10", "slashing"}});
    content.items.put(
        {.id = "knife", .name = "Knife", .weapon = Weapon{"slashing", "3", "piercing"}});
    content.items.put(
        {.id = "bow", .name = "Bow", .weapon = Weapon{"archery", "1d6", "piercing", true, -1}});
    content.items.put(
        {.id = "jerkin", .name = "Jerkin", .armour = {{"slashing", 2}, {"piercing", 5}}});
    content.items.put({.id = "buckler", .name = "Buckler", .shield = Shield()});
    put(content, RecordKind::Class, "ranger", R"({'name': 'Ranger', 'skills': [
        {'skill': 'archery', 'st': 4, 'max': 15, 'go_on': 14, 'branches': [
            {'skill': 'throw', 'st': 4, 'max': 15}, {'skill': 'fletchery', 'st': 3, 'max': 15}]},
        {'skill': 'hunt', 'st': 4, 'max': 12, 'go_on': 10, 'branches': [
            {'skill': 'listen', 'st': 3, 'max': 14, 'go_on': 3, 'branches': [
                {'skill': 'sneak', 'st': 2, 'max': 12}]}]},
        {'skill': 'kick', 'st': 2, 'max': 9}]})");
    put(content, RecordKind::Class, "warrior",
        R"({'name': 'Warrior', 'stats': {'str': 2}, 'skills': [
        {'skill': 'kick', 'st': 4, 'max': 18},
        {'skill': 'slashing', 'st': 5, 'max': 18},
        {'skill': 'dual_wield', 'st': 4, 'max': 16, 'go_on': 14, 'branches': [
            {'skill': 'parry', 'st': 6, 'max': 16}]},
        {'skill': 'spark', 'st': 3, 'max': 12, 'power_min': 1, 'power_max': 3}]})");
    put(content, RecordKind::Subclass, "thief", R"({'name': 'Thief', 'skills': [
        {'skill': 'hide', 'st': 3, 'max': 13, 'go_on': 8, 'branches': [
            {'skill': 'sneak', 'st': 5, 'max': 10, 'go_on': 7, 'branches': [
                {'skill': 'listen', 'st': 5, 'max': 11}]}]},
        {'skill': 'archery', 'st': 2, 'max': 16, 'go_on': 15}]})");
    put(content, RecordKind::Race, "elf",
        R"({'name': 'Elf', 'stats': {'wis': 5}, 'flags': ['night_sight'], 'skills': [
        {'skill': 'archery', 'st': 6, 'max': 19},
        {'skill': 'listen', 'st': 2, 'max': 10},
        {'skill': 'mend', 'st': 1, 'max': 10},
        {'skill': 'spark', 'st': 1, 'max': 6, 'power_min': 2, 'power_max': 2}]})");
    put(content, RecordKind::Scenario, "duel", R"({'name': 'Duel', 'sides': [
        {'name': 'Red', 'fighters': [{'name': 'Amos', 'class': 'warrior', 'skills': {'slashing': 12}, 'equipment': ['sabre']}]},
        {'name': 'Blue', 'fighters': [{'name': 'Tarn', 'class': 'ranger', 'skills': {'archery': 12}, 'equipment': ['bow']}]}]})");
    return content;
}

Content evenContent()
{
    Content content = sampleContent();
    setRules(content, "{'formulas': {'health': '30'}}");
    content.classes = {};
    content.scenarios = {};
    for (const auto &[name, trade] :
         {std::pair("Brute", "hunt"), {"Duellist", "sneak"}, {"Guard", "listen"}})
        put(content, RecordKind::Class, QString(name).toLower().toStdString(),
            format("{{'name': '{}', 'skills': [{{'skill': 'slashing', 'st': 6, 'max': 14, 'go_on': "
                   "10, 'branches': [{{'skill': 'fletchery', 'st': 2, 'max': 9}}]}}, {{'skill': "
                   "'{}', 'st': 5, 'max': 18}}]}}",
                   name, trade));
    return content;
}

void writeSample(const QString &path)
{
    ProjectFolder::create(path, "Sample", Rules().die);
    ProjectFolder(path).save(sampleContent());
}

std::string outline(const SkillTree &tree)
{
    std::vector<std::string> names;
    for (const SkillRow &row : tree)
        names.push_back(std::string(row.depth, '.') + row.skill);
    return joined(names, " ");
}

int randomBelow(int limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

SkillTree randomTree()
{
    SkillTree tree;
    for (int tries = randomBelow(20); tries > 0; --tries) {
        SkillRow row{.skill = skillIds.at(randomBelow(countOf(skillIds))),
                     .held = randomBelow(8) == 0};
        if (tree.find(row.skill))
            continue;
        row.values.st = Hundredths::fromRaw(1 + randomBelow(900));
        row.values.max = row.values.st + Hundredths::fromRaw(randomBelow(1100));
        if (randomBelow(2) == 0)
            row.values.goOn = Hundredths::fromRaw(randomBelow(2000));
        if (randomBelow(5) == 0)
            row.values.opensAt = Hundredths::fromRaw(randomBelow(2000));
        if (randomBelow(5) == 0)
            row.values.powerMax = 1 + randomBelow(5);
        tree.insert(row, randomBelow(tree.size() + 1) - 1);
    }
    return tree;
}

Content sampleWith(const std::vector<std::reference_wrapper<const SystemSwitch>> &systems)
{
    Content content = sampleContent();
    for (const SystemSwitch &system : systems)
        switchOn(content.project.rules, system);
    return content;
}

Renaming renameStats(Content &content, const Stats &stats)
{
    const Rules before = content.rules();
    content.project.rules.stats = stats;
    Renaming renaming = renamingBetween(before, content.rules()).value();
    follow(content, renaming, true);
    return renaming;
}

} // namespace skillwright::testing
