#pragma once

#include "engine/combat/any_observer.h"
#include "engine/core/translation.h"
#include "systems/speed/engine/speed_records.h"
#include "systems/speed/engine/vitals.h"

namespace skillwright {

struct TrapReport
{
    const Trap &trap;
    const PreparedAttack &numbers;
    StrikeState state;
    StrikeResult result;
};

/// See SpeedEvent.
struct SpeedReport
{
    int fighter = 0;
    SpeedEventKind note = SpeedEventKind::Walks;
    int amount = 0;
    std::string_view name;
    const TrapReport *trap = nullptr;
    FateUse use = FateUse::CriticalHit;
    CombatMode mode = roundsMode;
    int round = 0;
};

/// Tells the observer, and adds the event to the log if there is one.
void tell(AnyObserver &observer, const SpeedReport &report, const Rules &rules);

inline constexpr EventKindSpec stunnedKind{.key = "stunned",
                                           .title = trNoop("Stuns"),
                                           .condition = trNoop("Someone is stunned"),
                                           .phrase = trNoop("{who} is stunned"),
                                           .system = &ailmentsSystem,
                                           .orSystem = &criticalsSystem};
inline constexpr EventKindSpec poisonedKind{.key = "poisoned",
                                            .title = trNoop("Poisonings"),
                                            .condition = trNoop("Someone is poisoned"),
                                            .phrase = trNoop("{who} is poisoned"),
                                            .system = &ailmentsSystem};
inline constexpr EventKindSpec faintsKind{.key = "faints",
                                          .title = trNoop("Faints"),
                                          .condition = trNoop("Someone faints"),
                                          .phrase = trNoop("{who} falls unconscious"),
                                          .system = &fatigueSystem,
                                          .orSystem = &criticalsSystem};
extern const EventKindSpec criticalKind;
extern const EventKindSpec fumbleKind;
extern const EventKindSpec trapKind;
extern const EventKindSpec fateKind;

} // namespace skillwright
