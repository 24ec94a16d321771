#include "engine/combat/events.h"

#include "engine/combat/system_event_type.h"

namespace skillwright {

bool Event::hasActor() const
{
    return !systemType() || systemType()->hasActor(*this);
}

} // namespace skillwright
