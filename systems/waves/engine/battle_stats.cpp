#include "systems/waves/engine/battle_stats.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/dice_sum.h"
#include "systems/upgrades/engine/points.h"

namespace skillwright {

namespace {

int bounded(long long number, int least = -limits::number)
{
    return static_cast<int>(std::clamp<long long>(number, least, limits::number));
}

void addUnlessZero(std::vector<Modifier> &terms, std::string reason, long long amount)
{
    if (amount != 0)
        terms.push_back({std::move(reason), bounded(amount)});
}

} // namespace

BattleStats::BattleStats(const Character &character, const std::vector<Node> &nodes,
                         const Loadout &loadout, const Rules &rules, const Catalogue &catalogue,
                         bool isMonster)
    : level(levelOf(character.parts.get<Career>(), rules.parts.get<UpgradeRules>()))
    , growth((level - 1)
             * (isMonster ? rules.parts.get<WaveRules>().monsterPercent
                          : rules.parts.get<WaveRules>().heroPercent))
{
    const auto stat = [&](std::string_view name) {
        return bounded(statOf(character, name, rules), 0);
    };
    attack = {{"base", stat("attack")}};
    defence = {{"base", stat("defence")}};
    addUnlessZero(attack, format("level {}", level), 1LL * stat("attack") * growth / 100);
    long long reach = 100LL * stat("range");
    pace = std::clamp(stat("pace"), 1, limits::rating);
    evasion = stat("evasion");
    cost = stat("cost");
    bounty = stat("bounty");

    for (const Item &item : rules.has(shopsSystem) ? loadout.inUse : std::vector<Item>()) {
        addUnlessZero(attack, item.name, item.parts.get<Gear>().attack);
        addUnlessZero(defence, item.name, item.parts.get<Gear>().defence);
    }
    for (const Node &node : nodes) {
        const SkillDefinition *skill = catalogue.find(node.skill);
        const long long points = std::max(
            std::min(character.parts.get<Career>().points.valueOr(node.skill, 0), node.steps), 0);
        if (const Trait *trait = skill && skill->parts.get<UpgradeSkill>().trait
                                     ? &*skill->parts.get<UpgradeSkill>().trait
                                     : nullptr) {
            addUnlessZero(attack, skill->name, points * trait->attack);
            addUnlessZero(defence, skill->name, points * trait->defence);
            health = bounded(health + points * trait->health);
            reach += points * trait->range.raw();
            haste = bounded(haste + points * trait->haste, -90);
            bleed = bounded(bleed + points * trait->bleed, 0);
        }
        if (skill && skill->parts.get<UpgradeSkill>().technique
            && arts.size() <= rules.parts.get<WaveRules>().boostCosts.size())
            arts.push_back(
                {skill->name, skill->id, *skill->parts.get<UpgradeSkill>().technique,
                 bounded(skill->parts.get<UpgradeSkill>().technique->percent
                             + points * skill->parts.get<UpgradeSkill>().technique->percentAPoint,
                         0),
                 arts.empty() || points > 0});
    }
    range = Hundredths::fromRaw(bounded(reach, 0));
    if (arts.empty())
        arts.push_back({"Attack", {}, {.dice = rules.combat.unarmed.damage}});
}

BattleStats BattleStats::ofHero(const Character &hero, const Content &content)
{
    return {hero,
            PointTree(content, hero.lineage.classId).nodes(),
            Loadout::equip(hero.equipment, content, hero.flags),
            content.rules(),
            content.skills,
            false};
}

int BattleStats::healthFrom(int base) const
{
    return bounded(1LL * base * (100 + growth) / 100 + health, 1);
}

std::vector<Modifier> BattleStats::damageTerms(const Art &art, int boost,
                                               const WaveRules &rules) const
{
    const int plain = bounded(1LL * sumOf(attack) * art.percent / 100, 0);
    std::vector<Modifier> terms{{format("{}% of attack {}", art.percent, sumOf(attack)), plain}};
    addUnlessZero(terms, format("boost {}", boost), 1LL * plain * boost * rules.boostPercent / 100);
    return terms;
}

int BattleStats::waitOf(const Art &art, int moreHaste) const
{
    const long long speed = 100 + haste + moreHaste;
    return bounded((100LL * ticksIn(art.technique.wait) + speed / 2) / speed, 1);
}

double BattleStats::damageASecond(int boost, const WaveRules &rules) const
{
    double sum = bleed;
    for (int opens = 0; opens < std::min(boost + 1, countOf(arts)); ++opens) {
        const Art &art = arts[opens];
        const DiceSum dice = DiceSum::parse(art.technique.dice);
        if (art.isKnown)
            sum += ((dice.least() + dice.most()) / 2.0 + sumOf(damageTerms(art, boost, rules)))
                   * ticksASecond / waitOf(art);
    }
    return sum;
}

} // namespace skillwright
