#include "engine/combat/fight_mode.h"

#include "engine/combat/mode_scheduler.h"

namespace skillwright {

std::unique_ptr<ModeScheduler> FightMode::makeScheduler(Arena &, AnyObserver &) const
{
    return nullptr;
}

} // namespace skillwright
