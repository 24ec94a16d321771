#pragma once

#include "engine/combat/encounter.h"
#include "engine/combat/events.h"

namespace skillwright {

/// A fight with all that is needed to show it and to run it again.
struct LoggedFight
{
    Encounter encounter;
    FightScript script;
    FightLog log;
};

/// Runs one fight, and keeps every roll. Throws an Error if a formula fails.
FightLog runFight(const Encounter &encounter, const FightScript &script);
LoggedFight logFight(Encounter encounter, FightScript script);

/// A warning for each scenario that cannot start: a character is missing, say, or lacks a skill
/// that it plans to use. With errors among `known`, it finds nothing: those are the likely cause.
Problems checkFights(const Content &content, const Problems &known, const CharacterLookup &lookUp);

} // namespace skillwright
