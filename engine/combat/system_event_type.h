#pragma once

#include "engine/combat/events.h"
#include "engine/content/problem.h"

namespace skillwright {

class LogKeys;
struct Encounter;
struct Standing;
struct Voice;

/// The place in a record that a line of a log comes from.
struct LineSource
{
    RecordKey record;
    Location location;
    std::string label; ///< "Strike 7"
};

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
    // For one that is of the kind of an attack.
    virtual std::string_view moveIn(const Event &) const { return {}; }
    virtual int amountIn(const Event &) const { return 0; }
    virtual std::string_view defenceIn(const Event &) const { return {}; }
    virtual std::optional<int> targetOf(const Event &) const { return std::nullopt; }
    virtual std::vector<StepTaken> stepsTakenIn(const Event &) const { return {}; }

    /// False for one that only rolls or talks.
    virtual bool hasEffect(const Event &) const { return true; }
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
    /// Of one of those lines, or with -1 of its narration.
    virtual std::optional<LineSource> sourceOf(const Event &, int /*line*/, const Encounter &) const
    {
        return std::nullopt;
    }

    template<class Payload>
    Event make(int round, int actor, Payload payload) const
    {
        return {round, actor, SystemEvent{this}, Parts::of(std::move(payload))};
    }
};

} // namespace skillwright
