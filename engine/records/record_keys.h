#pragma once

#include "engine/content/unknown_origins.h"
#include "engine/records/balance_keys.h"
#include "engine/records/scenario_keys.h"

/// The keys of every record, with those of the rules and of scenarios, in the order of the schemas.
/// A test holds the two together.
namespace skillwright::archive {

inline Words spellings(Tag<SpellEffect>)
{
    return {"harm", "heal"};
}

inline Words spellings(Tag<GameShape>)
{
    return {"dictionaries", "numbers", "traits"};
}

inline Words spellings(Tag<GameTime>)
{
    return {"last_gain", "timer_end"};
}

void describe(auto &key, Tag<Silence>)
{
    key("check", &Silence::check, Key::Required);
    key("about", &Silence::about);
    key("reason", &Silence::reason, Key::Required);
}

void describe(auto &key, Tag<DesignSettings>)
{
    key("most_branches", &DesignSettings::mostBranches);
    key("twin_percent", &DesignSettings::twinPercent);
    key("silenced", &DesignSettings::silenced);
    key("columns", &DesignSettings::columns);
    key("words", &DesignSettings::words);
    key("balance", &DesignSettings::balance);
}

void describe(auto &key, Tag<GameKeys>)
{
    for (const Field field : allFields)
        key(std::string(keyFor(field)),
            [field](auto &keys) -> auto & { return keys.fields.at(static_cast<size_t>(field)); });
    key("held", &GameKeys::held);
    key("time", &GameKeys::time);
    key("children", &GameKeys::children);
    key("parent", &GameKeys::parent);
}

void describe(auto &key, Tag<GameMapping>)
{
    key("tree", &GameMapping::tree);
    key("shape", &GameMapping::shape);
    key("default_max", &GameMapping::defaultMax);
    describeLineage(key);
    key("stats", &GameMapping::stats);
    key("category", &GameMapping::category);
    key("time_is", &GameMapping::timeIs);
    key("keys", &GameMapping::keys);
    key("stat_names", &GameMapping::statNames);
    key("categories", &GameMapping::categories);
}

void describe(auto &key, Tag<ProjectInfo>)
{
    key.allow("format");
    key("name", &ProjectInfo::name, Key::Required);
    key("rules", &ProjectInfo::rules);
    key("design", &ProjectInfo::design);
    key("game", &ProjectInfo::game);
    key.extra(&ProjectInfo::extra);
}

void describe(auto &key, Tag<RankBonus>)
{
    key("damage", &RankBonus::damage);
}

void describe(auto &key, Tag<SkillAttack>)
{
    key("damage", &SkillAttack::damage, Key::Required);
    key("type", &SkillAttack::type, Key::Required);
    key("ranged", &SkillAttack::ranged);
    key("to_hit", &SkillAttack::toHit);
    key("every_rounds", &SkillAttack::everyRounds);
    key("blow", &SkillAttack::blow);
    key("range", &SkillAttack::range);
}

void describe(auto &key, Tag<Spell>)
{
    key("effect", &Spell::effect);
    key("dice", &Spell::dice, Key::Required);
    key("type", &Spell::type);
    key("pool", &Spell::pool);
    key("to_hit", &Spell::toHit);
    key("every_rounds", &Spell::everyRounds);
    key("blow", &Spell::blow);
    key("range", &Spell::range);
}

void describe(auto &key, Tag<SkillDefinition>)
{
    key("id", &SkillDefinition::id, Key::Required);
    key("name", &SkillDefinition::name, Key::Required);
    key("description", &SkillDefinition::description);
    key("group", &SkillDefinition::group);
    key("perk", &SkillDefinition::isPerk);
    key("rank_bonus", &SkillDefinition::rankBonus);
    key("gain", &SkillDefinition::gain);
    key("attack", &SkillDefinition::attack);
    key("spell", &SkillDefinition::spell);
    key.extra(&SkillDefinition::extra);
}

void describe(auto &key, Tag<Bonus>)
{
    AddedKeys<Bonus>::walk(key, {}, false);
}

void describe(auto &key, Tag<Item>)
{
    key("id", &Item::id, Key::Required);
    key("name", &Item::name, Key::Required);
    key("description", &Item::description);
    key("weapon", &Item::weapon);
    key("armour", &Item::armour);
    key("slot", &Item::slot);
    key("shield", &Item::shield);
    key("bonus", &Item::bonus);
    key.extra(&Item::extra);
}

void describe(auto &key, Tag<Bars>)
{
    key("class", &Bars::classes);
    key("subclass", &Bars::subclasses);
    key("race", &Bars::races);
}

void describe(auto &key, Tag<Template>)
{
    key("name", &Template::name, Key::Required);
    key("description", &Template::description);
    key("portrait", &Template::portrait);
    key("stats", &Template::stats);
    key("flags", &Template::flags);
    key("includes", &Template::includes);
    key("without", &Template::without);
    key("under", &Template::under);
    key("caps", &Template::caps);
    key("not_with", &Template::notWith);
    key.extra(&Template::extra);
    key.allow("skills");
}

void describe(auto &key, Tag<Given>)
{
    key("stats", &Given::stats);
    key("flags", &Given::flags);
    key("skills", &Given::skills);
}

void describe(auto &key, Tag<GameRow>)
{
    key("name", &GameRow::name, Key::Required);
    key("time", &GameRow::time);
}

void describe(auto &key, Tag<GameLink>)
{
    key("object", &GameLink::object);
    key("name", &GameLink::name, Key::Required);
    describeLineage(key);
    for (const RecordKind kind : templateKinds)
        key(format("{}_word", nounFor(kind)),
            [kind](auto &link) -> auto & { return link.words[kind]; });
    key("stats", &GameLink::stats);
    key("skills", &GameLink::skills);
    key("rows", &GameLink::rows);
    key("equipment", &GameLink::equipment);
}

void describe(auto &key, Tag<Character>)
{
    key.allow("$schema");
    key.allow("format");
    key("id", &Character::id);
    key("name", &Character::name, Key::Required);
    key("portrait", &Character::portrait);
    describeLineage(key);
    key("stats", &Character::stats);
    key("flags", &Character::flags);
    key("equipment", &Character::equipment);
    key("notes", &Character::notes);
    key("given", &Character::given);
    key("unknown_origins", &UnknownOrigins::marks);
    key("game", &Character::game);
    key("deleted", &Character::deleted);
    key.extra(&Character::extra);
    key.allow("skills");
}

} // namespace skillwright::archive
