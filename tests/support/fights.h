#pragma once

#include "engine/combat/encounter.h"
#include "engine/combat/fight.h"
#include "tests/support/sample.h"

namespace skillwright::testing {

/// Puts the scenario "test" in the content: Amos of Red against Tarn of Blue, each given as the
/// inside of its JSON object, with `more` keys for the scenario.
Encounter stage(Content &content, const std::string &red, const std::string &blue,
                const std::string &more = "'learning': false");

/// A fighter with a sabre, which in the sample always does 10.
std::string swordsman(int skill, int health);

/// For use inside a RapidCheck property: a small fight that may use any rule of combat.
Encounter randomEncounter(bool learning = false,
                          const std::function<void(Content &, Scenario &)> &change = {});

std::vector<Event> eventsWhere(const FightLog &log,
                               const std::function<bool(const Event &)> &holds);
std::vector<Event> attacksBy(const FightLog &log, int fighter);

const AttackEvent &attackIn(const Event &event);

/// A change for that: now and then a fighter begins wounded, joins late or flees.
void sometimesComingAndGoing(Content &content, Scenario &scenario);

} // namespace skillwright::testing
