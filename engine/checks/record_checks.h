#pragma once

#include "engine/checks/reporter.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"

#include <map>
#include <set>

/// The checks behind checkProject(), a file for each subject.
namespace skillwright {

void checkRules(const Reporter &report, const Rules &rules);
void checkRankCollisions(Problems &problems, const Content &content);
void check(const Reporter &report, const Template &source);
void check(const Reporter &report, const SkillDefinition &skill);
void check(const Reporter &report, const Item &item);
void check(const Reporter &report, const Scenario &scenario);
/// Only ever warnings: a scenario can be fought whatever is expected of it.
void checkExpectations(const Reporter &report, const Scenario &scenario);

/// All but the weapon's skill, which the unarmed weapon may lack.
void checkWeaponDamage(const Reporter &report, const Weapon &weapon);
void checkGain(const Reporter &report, const PerOutcome<GainOverride> &gain);
void checkEquipment(const Reporter &report, const std::vector<std::string> &items,
                    const std::vector<std::string> &flags, Severity ifMissing);

/// Each must have a name of its own.
template<class Named>
void checkNames(const Reporter &report, const std::vector<Named> &list, std::string_view noun)
{
    std::set<std::string> names;
    for (int index = 0; index < countOf(list); ++index) {
        if (trimmed(list[index].name).empty())
            report.at(index).error(format("A {} needs a name", noun));
        else if (!names.insert(list[index].name).second)
            report.at(index, list[index].name).error(format("Another {} has this name", noun));
    }
}

void checkUpgradeRules(const Reporter &report, const Rules &rules);
void checkNodes(const Reporter &report, const Template &source);
void checkUpgrade(const Reporter &report, const SkillDefinition &skill);
void checkGear(const Reporter &report, const Item &item);
/// Warns of gear that it may not wear, and of points that it should not have.
void checkCareer(const Reporter &report, const Character &character);
void checkWaveRules(const Reporter &report, const WaveRules &rules);
/// The paths, the defenders' posts, the waves and the plan.
void checkSiege(const Reporter &report, const Scenario &scenario);

/// False if it is too faulty to place anyone on.
bool checkMap(const Reporter &report, const Battlefield &map);
/// Whether the square is open, and not among those that others hold. The fighter then holds it.
bool checkSquare(const Reporter &report, const Fighter &fighter, Square square,
                 const Battlefield &map, std::map<Square, std::string> &holders);
void checkGridRules(const Reporter &report, const Rules &rules);
void checkOnGrid(const Reporter &report, const SkillDefinition &skill);
void checkOnGrid(const Reporter &report, const Item &item);
void checkImmunities(const Reporter &report, const std::vector<std::string> &flags);
/// The map, who stands where, and their orders.
void checkBattlefield(const Reporter &report, const Scenario &scenario);

void checkSpeedRules(const Reporter &report, const Rules &rules);
void checkTraits(const Reporter &report, const AttackTraits &traits);
void checkSpeedOrders(const Reporter &report, const Fighter &fighter);
void checkSpeedConditions(const Reporter &report, const Scenario &scenario);

void checkExperienceRules(const Reporter &report, const Rules &rules);
void checkLevelTable(const Reporter &report, const LevelTable &table);
void checkLesson(const Reporter &report, const Lesson &lesson);
/// Warns of what its flags forbid, and of skills whose tools it lacks.
void checkBelongings(const Reporter &report, const Character &character);

} // namespace skillwright
