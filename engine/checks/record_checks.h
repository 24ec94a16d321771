#pragma once

#include "engine/checks/reporter.h"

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
void checkLesson(const Reporter &report, const Lesson &lesson);
/// Warns of what its flags forbid, and of skills whose tools it lacks.
void checkBelongings(const Reporter &report, const Character &character);

} // namespace skillwright
