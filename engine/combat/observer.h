#pragma once

#include "engine/combat/arena.h"
#include "engine/speed/vitals.h"

namespace skillwright {

struct BlowReport;
struct TacticEvent;
struct TwistReport;
struct WaveBlow;
struct WaveEvent;

/// What a scheduler tells its observer about one attack.
struct AttackReport
{
    ActionKey action;
    int move = 0;       ///< among its fighter's
    int moveNumber = 0; ///< among everyone's
    int foe = 0;
    int target = 0; ///< the foe, or the patient of a healing spell
    bool heals = false;
    StrikeState state;
    StrikeResult result;
    int healthAfter = 0;
    const TwistReport *twists = nullptr; ///< in speed combat
    const BlowReport *onGrid = nullptr;
    const WaveBlow *inWaves = nullptr;
};

struct TrapReport
{
    const Trap &trap;
    const PreparedAttack &numbers;
    StrikeState state;
    StrikeResult result;
};

/// See NoteEvent.
struct NoteReport
{
    int fighter = 0;
    Note note = Note::Walks;
    int amount = 0;
    std::string_view name;
    const TrapReport *trap = nullptr;
    FateUse use = FateUse::CriticalHit;
    CombatMode mode = CombatMode::Rounds;
    int round = 0;
};

/// The observer that hears nothing; its calls compile away. Others hide those that they want.
struct Unobserved
{
    void initiative(ActionKey, int /*roll*/, int /*bonus*/) {}
    void offHand(ActionKey, CheckRoll, int /*injury*/) {}
    void paid(int /*poolLeft*/) {}
    void attack(const AttackReport &) {}
    void learned(int /*round*/, const std::vector<FighterGain> &) {}
    void noted(const NoteReport &) {}
    void planned(int /*round*/, int /*unit*/) {}
    void manoeuvred(int /*round*/, int /*unit*/, const TacticEvent &) {}
    void marched(int /*round*/, int /*fighter*/, const WaveEvent &) {}
    void fell(int /*round*/, int /*fighter*/) {}
};

} // namespace skillwright
