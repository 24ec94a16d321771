#include "engine/analysis/matchups.h"

#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/combat/arena.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/odds/odds.h"
#include "engine/skills/merge.h"

namespace skillwright {
namespace {

/// What an attack promises in one character's hands: Curr times mean damage, as rule systems scale
/// it.
class Appraiser
{
public:
    Appraiser(const Content &content, Character character)
        : m_ladders(content)
        , m_character(std::move(character))
    {
        for (const PromiseScale &scale : ruleSystems().all<PromiseScale>())
            m_scales.push_back(scale.make(content));
    }

    double promiseOf(const std::string &dice, const std::string &skill, const Parts &parts)
    {
        const Character anyone;
        FormulaInputs inputs = inputsFor(m_character, skill, m_ladders);
        inputs.foe = &anyone;
        inputs.weapon = &parts;
        const DiceSum sum = DiceSum::parse(dice);
        double promise = (sum.least() + sum.most()) / 2.0 * inputs.skill;
        for (const PromiseScale::Scale &scale : m_scales)
            promise = scale(promise, inputs);
        return promise;
    }
    double promiseOf(const Weapon &weapon)
    {
        return promiseOf(weapon.damage, weapon.skill, weapon.parts);
    }

private:
    Ladders m_ladders;
    std::vector<PromiseScale::Scale> m_scales;
    Character m_character;
};

struct Arms
{
    double promise = 0;                ///< of the main hand
    std::vector<std::string> offHands; ///< the items that it could use in the other
};

/// Fills the main hand.
Arms arm(Fighter &fighter, const SkillTree &tree, const Content &content, Appraiser &appraiser)
{
    const CombatRules &combat = content.rules().combat;
    double best = appraiser.promiseOf(combat.unarmed);
    const Character fresh = makeCharacter(content, fighter.lineage, {});
    const Item *weapon = nullptr;
    const Item *shield = nullptr;
    for (const Item &item : content.items) {
        if (!isUsable(content, {RecordKind::Item, item.id})
            || !Loadout::equip({item.id}, content, fresh.flags).forbidden.empty())
            continue;
        if (item.shield && !item.weapon && !shield)
            shield = &item;
        const double promise = item.weapon ? appraiser.promiseOf(*item.weapon) : 0;
        if (promise > best) {
            best = promise;
            weapon = &item;
        }
    }
    // Where the rules may make anything of a shield, a fight will tell whether it helps.
    const bool isOpen = inModeOf<FightMode>({}, content.rules()).traits().readsEquipment;
    const bool blocks =
        isOpen || std::ranges::any_of(combat.defences, [&](const Defence &defence) {
            return defence.needs == DefenceNeed::Shield && tree.currOf(defence.skill).isPositive();
        });
    std::vector<std::string> &equipment = fighter.equipment.emplace(fresh.equipment);
    if (weapon)
        equipment.push_back(weapon->id);
    Arms arms{.promise = best};
    if (shield && blocks)
        arms.offHands.push_back(shield->id);
    if (weapon && !weapon->weapon->ranged && tree.currOf(combat.dualWieldSkill).isPositive())
        arms.offHands.push_back(weapon->id);
    return arms;
}

void plan(Fighter &fighter, const SkillTree &tree, const Content &content, Appraiser &appraiser,
          double toBeat)
{
    std::multimap<double, std::string, std::greater<>> promising;
    for (const SkillRow &row : tree) {
        const SkillDefinition *skill = content.skills.find(row.skill);
        if (!skill || !isUsable(content, {RecordKind::Skill, row.skill})
            || !inModeOf<FightMode>({}, content.rules()).canPlan(row.skill, content))
            continue;
        double promise = 0;
        if (skill->spell && skill->spell->effect == SpellEffect::Harm)
            promise = row.highestPower()
                      * appraiser.promiseOf(skill->spell->dice, row.skill, skill->spell->parts);
        else if (skill->attack && !skill->spell)
            promise = appraiser.promiseOf(skill->attack->damage, row.skill, skill->attack->parts);
        if (promise > toBeat)
            promising.emplace(promise, row.skill);
    }
    for (const auto &[promise, skill] : promising)
        fighter.plan.push_back({skill});
}

std::string armsOf(const Fighter &fighter, const Content &content)
{
    std::vector<std::string> names;
    for (const PlanStep &step : fighter.plan)
        names.push_back(content.skills.nameOf(step.skill));
    for (const std::string &item : fighter.equipment.value())
        names.push_back(content.items.nameOf(item));
    return names.empty() ? "bare hands" : joined(names, ", ");
}

Scenario duelOf(const Fighter &first, const Fighter &second)
{
    // Two classes that cannot hurt each other should not take long to draw.
    constexpr int roundLimit = 1000;
    Scenario scenario{
        .name = format("{} against {}", first.name, second.name),
        .description =
            format("Here {} is listed first. Matchups gives the mean of both orders.", first.name),
        .maxRounds = roundLimit,
        .sides = {{.fighters = {first}}, {.fighters = {second}}}};
    if (first.name == second.name)
        scenario.sides[1].fighters[0].name += " 2";
    return scenario;
}

/// Why a class that never wins cannot, if it has nothing to fight with.
std::vector<std::string> whatIsMissing(const std::vector<std::string> &unarmed,
                                       const Content &content)
{
    if (unarmed.empty())
        return {};
    std::vector<std::string> skills;
    for (const Item &item : content.items) {
        if (item.weapon && isUsable(content, {RecordKind::Item, item.id}))
            appendOnce(skills, content.skills.nameOf(item.weapon->skill));
    }
    if (skills.empty())
        return {"The project has no weapon. Make an item that is one, and give it a skill that "
                "the classes have."};
    return {format("These cannot land a blow: {}. Each needs the skill of a weapon ({}), an attack "
                   "or a harmful spell.",
                   joined(unarmed, ", "), joined(skills, ", "))};
}

Encounter encounterOf(Content content, Scenario scenario)
{
    const std::string id = scenario.id = "matchup";
    content.scenarios = {};
    content.scenarios.put(std::move(scenario));
    return makeEncounter(content, id, {});
}

/// Each strikes first once. A difference within the margin is none.
bool beats(const Fighter &challenger, const Fighter &holder, const Content &content)
{
    const Odds leading =
        findOdds(encounterOf(content, duelOf(challenger, holder)), Effort::brisk());
    const Odds following =
        findOdds(encounterOf(content, duelOf(holder, challenger)), Effort::brisk());
    const Estimate wins = meanOf({leading.win[0], following.win[1]});
    const Estimate losses = meanOf({leading.win[1], following.win[0]});
    constexpr double rounding = 1e-9;
    return wins.value - losses.value > 2 * wins.margin.value_or(rounding);
}

} // namespace

std::vector<Fighter> outfitsOf(const Content &content, const std::string &classId,
                               const MatchupTerms &terms)
{
    Fighter fighter{.name = content.classes.nameOf(classId),
                    .lineage = {classId, terms.subclassId, terms.raceId}};
    if (terms.growth > 0)
        fighter.growth = terms.growth;
    Character grown = fightingCharacter(content, fighter, Ladders(content), {});
    const SkillTree tree = grown.skills;
    Appraiser appraiser(content, std::move(grown));
    const Arms arms = arm(fighter, tree, content, appraiser);
    plan(fighter, tree, content, appraiser, arms.promise);
    std::vector<Fighter> outfits;
    for (const std::string &item : arms.offHands)
        outfits.emplace_back(fighter).equipment.value().push_back(item);
    outfits.push_back(fighter);
    return outfits;
}

Fighter championOf(const Content &content, const std::string &classId, const MatchupTerms &terms)
{
    const std::vector<Fighter> outfits = outfitsOf(content, classId, terms);
    size_t best = 0;
    for (size_t next = 1; next < outfits.size(); ++next) {
        if (beats(outfits[next], outfits[best], content))
            best = next;
    }
    return outfits[best];
}

Scenario matchupScenario(const Content &content, const std::string &first,
                         const std::string &second, const MatchupTerms &terms)
{
    return duelOf(championOf(content, first, terms),
                  championOf(content, second, terms.ofOpponents()));
}

std::string showMatchup(const Estimate &win, const Estimate &draw)
{
    constexpr double worthShowing = 0.0005;
    if (draw.value > 1 - worthShowing)
        return "Draw";
    return showChance(win)
           + (draw.value < worthShowing ? "" : format(", {} drawn", showPercent(draw.value)));
}

Matchups findMatchups(const Content &content, const MatchupTerms &terms, const Progress &progress)
{
    requireUsable(content, {RecordKind::Project, {}});
    Matchups matchups;
    std::vector<Fighter> champions;
    std::vector<Fighter> opponents;
    std::vector<std::reference_wrapper<const Template>> byName;
    for (const Template &each : content.classes)
        byName.emplace_back(each);
    std::ranges::stable_sort(byName, {}, [](const Template &each) { return each.name; });
    for (const Template &each : byName) {
        progress.report(0);
        try {
            if (const std::string reason =
                    whyBarred(content, {each.id, terms.subclassId, terms.raceId});
                !reason.empty())
                throw Error(reason);
            const Fighter champion = championOf(content, each.id, terms);
            const Fighter opponent =
                terms.isForRowsOnly ? championOf(content, each.id, terms.ofOpponents()) : champion;
            const Encounter mirror = encounterOf(content, duelOf(champion, opponent));
            const Arena ready(mirror);
            champions.push_back(champion);
            opponents.push_back(opponent);
            matchups.classes.push_back(
                {each.id, each.name, armsOf(champion, content), armsOf(opponent, content)});
        } catch (const Error &error) {
            matchups.leftOut.push_back(format("{} is left out. {}", each.name, error.what()));
        }
    }
    const int count = countOf(champions);
    const int total = count * count * (terms.isForRowsOnly ? 2 : 1);
    int done = 0;
    const auto duelsOf = [&](const std::vector<Fighter> &firsts,
                             const std::vector<Fighter> &seconds) {
        std::vector<Odds> duels;
        for (const Fighter &first : firsts) {
            for (const Fighter &second : seconds)
                duels.push_back(findOdds(encounterOf(content, duelOf(first, second)),
                                         Effort::brisk(), progress.part(done++, total)));
        }
        return duels;
    };
    const std::vector<Odds> leading = duelsOf(champions, opponents);
    const std::vector<Odds> following =
        terms.isForRowsOnly ? duelsOf(opponents, champions) : leading;
    matchups.win.resize(count);
    matchups.draw.resize(count);
    std::vector<std::string> unarmed;
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            const Odds &first = leading[row * count + column];
            const Odds &second = following[column * count + row];
            matchups.win[row].push_back(meanOf({first.win[0], second.win[1]}));
            matchups.draw[row].push_back(meanOf({first.draw, second.draw}));
        }
        const auto isWeapon = [&](const std::string &id) {
            const Item *item = content.items.find(id);
            return item && item->weapon;
        };
        if (champions[row].plan.empty()
            && std::ranges::none_of(champions[row].equipment.value(), isWeapon)
            && meanOf(matchups.win[row]).value == 0)
            unarmed.push_back(matchups.classes[row].name);
    }
    matchups.missing = whatIsMissing(unarmed, content);
    return matchups;
}

} // namespace skillwright
