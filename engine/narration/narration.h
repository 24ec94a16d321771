#pragma once

#include "engine/combat/fight.h"
#include "engine/combat/system_event_type.h"

namespace skillwright {

/// An event as a player reads it, from one fighter's point of view or, with none, an onlooker's.
/// Empty if that player would be told nothing. An onlooker is shown every fighter's gains.
std::string narrate(const Event &event, const Encounter &encounter, const FightLog &log,
                    std::optional<int> viewpoint);

/// An event's rolls for QA, a line for each: "d20 = 9 vs 11 (Slashing 13, sandstorm -2): hit".
std::vector<std::string> explain(const Event &event, const Encounter &encounter);

/// Whether narrate() has something to say, and how many lines it and explain() give together.
/// Both are known without making the words.
bool isNarrated(const Event &event, std::optional<int> viewpoint);
int lineCount(const Event &event, const Encounter &encounter, std::optional<int> viewpoint);

/// An event's narration, if it has any, then its rolls.
std::vector<std::string> linesOf(const Event &event, const LoggedFight &fight,
                                 std::optional<int> viewpoint);

/// The fight as text: which it is, the lines of the events that `shows` keeps, and the outcome.
std::string transcript(const LoggedFight &fight, std::optional<int> viewpoint,
                       const std::function<bool(const Event &)> &shows = {}, bool withRolls = true);

/// "Seed 42, fight 7, with 2 rolls forced".
std::string describeScript(const FightScript &script);
/// Where in the rules one of the lines of linesOf() comes from, if its event tells.
std::optional<LineSource> sourceOf(const Event &event, int line, const Encounter &encounter,
                                   std::optional<int> viewpoint);
/// "Amos's damage in round 3".
std::string describeRoll(const RollKey &key, const Encounter &encounter);

/// "Red wins in 9 rounds".
std::string describeOutcome(const FightOutcome &outcome, const Encounter &encounter);

/// "Slashing 13, sandstorm -2".
std::string showTerms(const std::vector<Modifier> &terms);
/// "d20 = 9 vs 11 (Slashing 13, sandstorm -2)".
std::string showCheck(const Check &check, int die);
/// "2d6 = 7 [3 4], mail -2".
std::string showDamage(const DamageRoll &damage);

} // namespace skillwright
