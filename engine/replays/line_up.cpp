#include "engine/replays/line_up.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"

namespace skillwright {
namespace {

int placeNow(int place, const std::vector<std::string> &then, const std::vector<std::string> &now)
{
    if (place < 0 || place >= countOf(then))
        throw Error(tr("It sets a roll of fighter {}, but lists only {}", place + 1, then.size()));
    const std::string &name = then[place];
    auto namesakesBefore = std::count(then.begin(), then.begin() + place, name);
    for (int each = 0; each < countOf(now); ++each) {
        if (now[each] == name && namesakesBefore-- == 0)
            return each;
    }
    const bool wasRenamed = then.size() == now.size() && !contains(then, now[place]);
    if (!wasRenamed)
        throw Error(tr("It sets the rolls of {}, who is no longer in the scenario", name));
    return place;
}

} // namespace

FightScript scriptFor(const KeptFight &kept, const Encounter &encounter)
{
    FightScript script = kept.script;
    const std::vector<std::string> &then = kept.lineUp;
    if (then.empty())
        return script;
    std::vector<std::string> now;
    for (const Combatant &fighter : encounter.fighters)
        now.push_back(fighter.listedName);
    encounter.mode().movePlaces(script, countOf(then),
                                [&](int place) { return placeNow(place, then, now); });
    for (ForcedRoll &roll : script.forced)
        roll.key.action.actor = placeNow(roll.key.action.actor, then, now);
    return script;
}

void recordLineUp(Scenario &scenario, const std::vector<std::string> &lineUp)
{
    forEachCheck(scenario.expect, [&](auto &check, const std::string &) {
        if constexpr (requires { check.fight; }) {
            const FightScript &script = check.fight.script;
            if (check.fight.lineUp.empty()
                && !(script.forced.empty() && script.interventions.empty()))
                check.fight.lineUp = lineUp;
        }
    });
}

} // namespace skillwright
