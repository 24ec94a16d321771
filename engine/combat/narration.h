#pragma once

#include "engine/combat/encounter.h"
#include "engine/combat/events.h"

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
int lineCount(const Event &event, std::optional<int> viewpoint);

/// The whole fight as text: each event's rolls, then its narration, and last the outcome.
std::string transcript(const FightLog &log, const Encounter &encounter,
                       std::optional<int> viewpoint);

/// "Red wins in 9 rounds".
std::string describeOutcome(const FightOutcome &outcome, const Encounter &encounter);

/// "d20 = 9 vs 11 (Slashing 13, sandstorm -2)".
std::string showCheck(const Check &check, int die);

} // namespace skillwright
