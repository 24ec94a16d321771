#pragma once

#include "engine/combat/events.h"

namespace skillwright {

class LogKeys;
struct Encounter;
struct Standing;
struct Voice;

/// A sort of event that a rule system adds: how it is told, looked for, written and read.
class SystemEventType
{
public:
    virtual ~SystemEventType() = default;

    /// Whether fights of the encounter have such events, and write them with that "type".
    virtual bool isWrittenAs(const std::string &type, const Encounter &encounter) const = 0;
    /// Its keys, from "type" on.
    virtual void describe(LogKeys &key, Event &event) const = 0;

    virtual bool hasActor(const Event &) const { return true; }
    virtual std::optional<EventKind> kindOf(const Event &) const { return std::nullopt; }
    virtual std::string_view skillIn(const Event &) const { return {}; }
    /// Whether two of them come to the same, whatever was rolled.
    virtual bool haveSameEffect(const Event & /*one*/, const Event & /*other*/) const
    {
        return true;
    }
    virtual void follow(Standing & /*actor*/, const Event &) const {}

    // As the functions of those names in narration.h. narrate() is called only if it is narrated.
    virtual bool isNarrated(const Event &, std::optional<int> /*viewpoint*/) const { return false; }
    virtual std::string narrate(const Voice &) const { return {}; }
    virtual std::vector<std::string> explain(const Event &event,
                                             const Encounter &encounter) const = 0;
    /// Of explain().
    virtual int lineCount(const Event &) const { return 1; }

    template<class Payload>
    Event make(int round, int actor, Payload payload) const
    {
        return {round, actor, SystemEvent{this}, Parts::of(std::move(payload))};
    }
};

} // namespace skillwright
