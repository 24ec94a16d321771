#pragma once

#include "engine/checks/reporter.h"
#include "engine/content/level_table.h"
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
void check(const Reporter &report, const SystemRecord &record);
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
            report.at(index).error(tr("A {} needs a name", noun));
        else if (!names.insert(list[index].name).second)
            report.at(index, list[index].name).error(tr("Another {} has this name", noun));
    }
}

void checkLevelTable(const Reporter &report, const LevelTable &table);

/// The checks that a rule system adds. Each is called whether the system is on or not.
class SystemChecks
{
public:
    virtual ~SystemChecks() = default;

    virtual void ofRules(const Reporter &, const Rules &) const {}
    virtual void ofSkill(const Reporter &, const SkillDefinition &) const {}
    virtual void ofItem(const Reporter &, const Item &) const {}
    /// A weapon, an attack skill or a spell.
    virtual void ofAttack(const Reporter &, const Parts &) const {}
    virtual void ofTemplate(const Reporter &, const Template &) const {}
    /// Only ever warnings.
    virtual void ofCharacter(const Reporter &, const Character &) const {}
    /// `made` is its character, as far as the project alone tells.
    virtual void ofFighter(const Reporter &, const Fighter &, const Character & /*made*/) const {}
    /// Only for a kind that the rules have a use for. The reporter tells which.
    virtual void ofRecord(const Reporter &, const SystemRecord &) const {}
    virtual void ofSide(const Reporter &, const Side &) const {}
    /// It is not called for one with more fighters than the limit.
    virtual void ofScenario(const Reporter &, const Scenario &) const {}
};

/// Calls one of those for every rule system.
void checkInSystems(auto check, const Reporter &report, const auto &...subjects)
{
    for (const SystemChecks *system : implementationsOf<SystemChecks>())
        (system->*check)(report, subjects...);
}

} // namespace skillwright
