#pragma once

#include "engine/skills/loadout.h"
#include "systems/upgrades/engine/upgrades.h"
#include "systems/waves/engine/waves.h"

namespace skillwright {

/// What a character's stats, level, gear and points come to in a defence battle.
struct BattleStats
{
    struct Art
    {
        std::string name;
        std::string skill;
        Technique technique;
        int percent = 100; ///< of attack, with its points
        bool isKnown = true;
    };

    BattleStats(const Character &character, const std::vector<Node> &nodes, const Loadout &loadout,
                const Rules &rules, const Catalogue &catalogue, bool isMonster);
    static BattleStats ofHero(const Character &hero, const Content &content);

    /// From what the Health formula gives.
    int healthFrom(int base) const;
    /// What a blow adds to its dice.
    std::vector<Modifier> damageTerms(const Art &art, int boost, const WaveRules &rules) const;
    /// In ticks.
    int waitOf(const Art &art, int moreHaste = 0) const;
    /// Against one enemy with no defence, with every technique that so many boosts open.
    double damageASecond(int boost, const WaveRules &rules) const;

    int level = 1;
    int growth = 0; ///< percent, by level
    std::vector<Modifier> attack;
    std::vector<Modifier> defence;
    int health = 0;   ///< from traits
    Hundredths range; ///< in squares
    int haste = 0;
    int bleed = 0;
    int pace = 0; ///< in tenths of a square a second
    int evasion = 0;
    int cost = 0;
    int bounty = 0;
    /// One for each boost, from none. Without any technique there is a plain attack.
    std::vector<Art> arts;
};

} // namespace skillwright
