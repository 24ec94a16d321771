#pragma once

#include "engine/formulas/formula.h"
#include "models/storage/archive.h"

/// The keys of every record, in the order of the schemas. A test holds the two together.
namespace skillwright::archive {

using Words = std::vector<std::string>;

inline Words spellings(Tag<GoOnChoice>)
{
    return {"higher", "lower"};
}
inline Words spellings(Tag<AttackKind>)
{
    return {"melee", "ranged", "spell"};
}
inline Words spellings(Tag<DefenceNeed>)
{
    return {"melee_weapon", "shield"};
}
inline Words spellings(Tag<CombatMode>)
{
    return {"rounds"};
}
inline Words spellings(Tag<TurnOrder>)
{
    return {"listed", "initiative"};
}
inline Words spellings(Tag<SpellEffect>)
{
    return {"harm", "heal"};
}

inline Words spellings(Tag<Purpose>)
{
    return {"hit", "defence", "damage", "off_hand", "body_part", "initiative"};
}
inline Words spellings(Tag<EventKind>)
{
    return {"hit", "miss", "averted", "heal", "out", "gain", "branch", "level"};
}
inline Words spellings(Tag<Occurs>)
{
    return {"sometimes", "always", "never"};
}

inline Words spellings(Tag<GameTime>)
{
    return {"last_gain", "timer_end"};
}

/// Reaches a member of a member, for a record that is flat in its file.
constexpr auto inner(auto... members)
{
    return [=](auto &owner) -> auto & { return (owner.*....*members); };
}

template<class Rule>
    requires std::is_same_v<Rule, GainRule> || std::is_same_v<Rule, GainOverride>
void describe(auto &key, Tag<Rule>)
{
    key("amount", &Rule::amount);
    key("hours", &Rule::hours);
}

template<class Rule>
void describe(auto &key, Tag<PerOutcome<Rule>>)
{
    key("success", &PerOutcome<Rule>::success);
    key("failure", &PerOutcome<Rule>::failure);
    key("teach", &PerOutcome<Rule>::teach);
}

void describe(auto &key, Tag<Formulas>)
{
    for (const FormulaSpec &spec : formulaSpecs())
        key(std::string(spec.key), spec.text);
}

void describeLineage(auto &key)
{
    for (const RecordKind kind : templateKinds)
        key(std::string(nounFor(kind)),
            [kind](auto &owner) -> auto & { return owner.lineage[kind]; });
}

void describe(auto &key, Tag<Rank>)
{
    key("name", &Rank::name, Key::Required);
    key("percent", &Rank::percent, Key::Required);
    key.extra(&Rank::extra);
}

void describe(auto &key, Tag<MergeRules>)
{
    key("go_on", &MergeRules::goOn);
}

void describe(auto &key, Tag<Weapon>)
{
    key("skill", &Weapon::skill);
    key("damage", &Weapon::damage, Key::Written);
    key("type", &Weapon::type, Key::Written);
    key("ranged", &Weapon::ranged);
    key("to_hit", &Weapon::toHit);
    key("blow", &Weapon::blow);
    key.extra(&Weapon::extra);
}

void describe(auto &key, Tag<Shield>)
{
    key.extra(&Shield::extra);
}

void describe(auto &key, Tag<Defence>)
{
    key("skill", &Defence::skill, Key::Required);
    key("against", &Defence::against, Key::Required);
    key("needs", &Defence::needs);
    key.extra(&Defence::extra);
}

void describe(auto &key, Tag<Injury>)
{
    key("below_percent", &Injury::belowPercent, Key::Required);
    key("modifier", &Injury::modifier, Key::Required);
    key.extra(&Injury::extra);
}

void describe(auto &key, Tag<CombatRules>)
{
    key("mode", &CombatRules::mode);
    key("turn_order", &CombatRules::turnOrder);
    key("round_seconds", &CombatRules::roundSeconds);
    key("defences", &CombatRules::defences);
    key("injuries", &CombatRules::injuries);
    key("dual_wield_skill", &CombatRules::dualWieldSkill);
    key("unarmed", &CombatRules::unarmed);
    key("pools", &CombatRules::pools);
}

void describe(auto &key, Tag<BlowSeverity>)
{
    key("from_percent", &BlowSeverity::fromPercent, Key::Required);
    key("verb", &BlowSeverity::verb, Key::Required);
}

void describe(auto &key, Tag<Wording>)
{
    key("gained", &Wording::gained);
    key("branched", &Wording::branched);
    key("levelled", &Wording::levelled);
    key("hit", &Wording::hit);
    key("absorbed", &Wording::absorbed);
    key("missed", &Wording::missed);
    key("averted", &Wording::averted);
    key("healed", &Wording::healed);
    key("fizzled", &Wording::fizzled);
    key("falls", &Wording::falls);
    key("you_fall", &Wording::youFall);
    key("you", &Wording::you);
    key("your", &Wording::your);
    key("possessive", &Wording::possessive);
    key("blows", &Wording::blows);
    key("severities", &Wording::severities);
    key("body_parts", &Wording::bodyParts);
}

void describe(auto &key, Tag<Category>)
{
    key("id", &Category::id, Key::Required);
    key("name", &Category::name);
    key("stats", &Category::stats);
    key("levels", &Category::levels);
}

void describe(auto &key, Tag<ExperienceRules>)
{
    key("levels", &ExperienceRules::levels);
    key("scaled_by_stats", &ExperienceRules::scaledByStats);
    key("categories", &ExperienceRules::categories);
}

void describe(auto &key, Tag<Rules>)
{
    key("systems", &Rules::systems);
    key("die", &Rules::die);
    key("ranks", &Rules::ranks);
    key("gain", &Rules::gain);
    key("merge", &Rules::merge);
    key("stats", &Rules::stats);
    key("formulas", &Rules::formulas);
    key("damage_types", &Rules::damageTypes);
    key("combat", &Rules::combat);
    key("experience", &Rules::experience);
    key("wording", &Rules::wording);
    key.extra(&Rules::extra);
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
    describeLineage(key);
    key("stats", &GameMapping::stats);
    key("category", &GameMapping::category);
    key("time_is", &GameMapping::timeIs);
    key("keys", &GameMapping::keys);
    key("stat_names", &GameMapping::statNames);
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
}

void describe(auto &key, Tag<SkillDefinition>)
{
    key("id", &SkillDefinition::id, Key::Required);
    key("name", &SkillDefinition::name, Key::Required);
    key("description", &SkillDefinition::description);
    key("category", &SkillDefinition::category);
    key("experience", &SkillDefinition::experience);
    key("rank_bonus", &SkillDefinition::rankBonus);
    key("gain", &SkillDefinition::gain);
    key("attack", &SkillDefinition::attack);
    key("spell", &SkillDefinition::spell);
    key.extra(&SkillDefinition::extra);
}

void describe(auto &key, Tag<Lesson>)
{
    key("skill", &Lesson::skill, Key::Required);
    key("st", &Lesson::st);
    key("max", &Lesson::max);
}

void describe(auto &key, Tag<Item>)
{
    key("id", &Item::id, Key::Required);
    key("name", &Item::name, Key::Required);
    key("description", &Item::description);
    key("weapon", &Item::weapon);
    key("armour", &Item::armour);
    key("shield", &Item::shield);
    key("tool", &Item::tool);
    key("scroll", &Item::scroll);
    key.extra(&Item::extra);
}

void describe(auto &key, Tag<Template>)
{
    key("name", &Template::name, Key::Required);
    key("description", &Template::description);
    key("portrait", &Template::portrait);
    key("stats", &Template::stats);
    key("flags", &Template::flags);
    key("tools", &Template::tools);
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
    key("experience", &Character::experience);
    key("tool_skills", &Character::toolSkills);
    key("notes", &Character::notes);
    key("given", &Character::given);
    key("game", &Character::game);
    key("deleted", &Character::deleted);
    key.extra(&Character::extra);
    key.allow("skills");
}

void describe(auto &key, Tag<Modifier>)
{
    key("reason", &Modifier::reason, Key::Required);
    key("amount", &Modifier::amount, Key::Required);
    key.extra(&Modifier::extra);
}

void describe(auto &key, Tag<PlanStep>)
{
    key("skill", &PlanStep::skill, Key::Required);
    key("power", &PlanStep::power);
    key("from_round", &PlanStep::fromRound);
    key("below_percent", &PlanStep::belowPercent);
}

void describe(auto &key, Tag<Fighter>)
{
    key("name", &Fighter::name);
    key("character", &Fighter::character);
    describeLineage(key);
    key("skills", &Fighter::skills);
    key("levels", &Fighter::levels);
    key("health", &Fighter::health);
    key("equipment", &Fighter::equipment);
    key("modifiers", &Fighter::modifiers);
    key("plan", &Fighter::plan);
    key("target", &Fighter::target);
    key("frozen", &Fighter::frozen);
    key.extra(&Fighter::extra);
}

void describe(auto &key, Tag<Side>)
{
    key("name", &Side::name);
    key("fighters", &Side::fighters, Key::Required);
    key.extra(&Side::extra);
}

void describeRollKey(auto &key, auto rollKey)
{
    key("round", inner(rollKey, &RollKey::action, &ActionKey::round), Key::Required);
    key("actor", inner(rollKey, &RollKey::action, &ActionKey::actor), Key::Required);
    key("step", inner(rollKey, &RollKey::action, &ActionKey::step));
    key("for", inner(rollKey, &RollKey::purpose), Key::Required);
    key("nth", inner(rollKey, &RollKey::nth));
}

void describe(auto &key, Tag<ForcedRoll>)
{
    describeRollKey(key, &ForcedRoll::key);
    key("face", &ForcedRoll::face, Key::Required);
}

void describe(auto &key, Tag<ExpectedChance>)
{
    key("winner", &ExpectedChance::winner);
    key("at_least", &ExpectedChance::atLeast);
    key("at_most", &ExpectedChance::atMost);
}

void describe(auto &key, Tag<ExpectedOutcome>)
{
    key("seed", inner(&ExpectedOutcome::script, &FightScript::seed), Key::Required);
    key("index", inner(&ExpectedOutcome::script, &FightScript::index));
    key("winner", &ExpectedOutcome::winner);
    key("rounds", &ExpectedOutcome::rounds);
    key("forced", inner(&ExpectedOutcome::script, &FightScript::forced));
}

void describe(auto &key, Tag<ExpectedEvent>)
{
    key("fighter", inner(&ExpectedEvent::pattern, &EventPattern::fighter));
    key("event", inner(&ExpectedEvent::pattern, &EventPattern::kind), Key::Required);
    key("skill", inner(&ExpectedEvent::pattern, &EventPattern::skill));
    key("at_least", inner(&ExpectedEvent::pattern, &EventPattern::atLeast));
    key("occurs", &ExpectedEvent::occurs, Key::Required);
    key("fights", &ExpectedEvent::fights);
    key("seed", &ExpectedEvent::seed);
}

void describe(auto &key, Tag<Expectations>)
{
    key("chances", &Expectations::chances);
    key("outcomes", &Expectations::outcomes);
    key("events", &Expectations::events);
}

void describe(auto &key, Tag<Scenario>)
{
    key("name", &Scenario::name, Key::Required);
    key("description", &Scenario::description);
    key("modifiers", &Scenario::modifiers);
    key("learning", &Scenario::learning);
    key("start_time", &Scenario::startTime);
    key("max_rounds", &Scenario::maxRounds);
    key("sides", &Scenario::sides, Key::Required);
    key("expect", &Scenario::expect);
    key.extra(&Scenario::extra);
}

} // namespace skillwright::archive
