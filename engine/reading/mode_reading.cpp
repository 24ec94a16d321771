#include "engine/reading/mode_reading.h"
#include "engine/core/translation.h"

namespace skillwright {

namespace {

std::vector<int> maxHealthsIn(const Arena &arena)
{
    std::vector<int> healths;
    for (const PreparedFighter &fighter : arena.fighters())
        healths.push_back(fighter.maxHealth);
    return healths;
}

} // namespace

Reading::Reading(const Encounter &encounter, const std::vector<std::string> &messages, int viewer,
                 std::uint64_t work, const Progress &progress)
    : arena(encounter)
    , hearing(messages, encounter, maxHealthsIn(arena), viewer)
    , lessons(arena, hearing, roundsWithinReach(countOf(messages)))
    , budget(work, progress)
{}

bool ModeReading::canRead(const Encounter &encounter)
{
    const auto &reading = inModeOf<ModeReading>(encounter.scenario, encounter.rules);
    return typeid(reading) != typeid(ModeReading) || encounter.mode().isPlainRounds();
}

const ModeReading &ModeReading::of(const Encounter &encounter)
{
    if (!canRead(encounter))
        throw Error(tr("In this scenario's mode, a log can be checked only if it shows its dice"));
    return inModeOf<ModeReading>(encounter.scenario, encounter.rules);
}

} // namespace skillwright
