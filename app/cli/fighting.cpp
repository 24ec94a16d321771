#include "app/cli/fighting.h"

#include "engine/core/lists.h"
#include "engine/records/rules_keys.h"
#include "models/strings.h"

namespace skillwright::cli {

CharacterLookup storedCharacters(Call &call)
{
    return [&call](const std::string &name) { return call.characters().load(qs(name)); };
}

Encounter encounterOf(Call &call)
{
    warnOfUnreadable(call.content());
    Encounter encounter = makeEncounter(
        call.content(), call.record(RecordKind::Scenario, "SCENARIO"), storedCharacters(call));
    if (!call.has("--mode"))
        return encounter;
    return inMode(std::move(encounter),
                  archive::readChoice<CombatMode>(call.text("--mode").toStdString(), "--mode"));
}

int fighterOf(const Call &call, const QString &option, const Encounter &encounter)
{
    const std::optional<int> found =
        call.soleMatch(option, "fighter", countOf(encounter.fighters),
                       [&](int fighter) { return std::vector{encounter.nameOf(fighter)}; });
    return found ? *found : encounter.fighterCalled(call.text(option).toStdString());
}

int sideOf(const Call &call, const QString &option, const Encounter &encounter)
{
    const std::optional<int> found =
        call.soleMatch(option, "side", encounter.sideCount(),
                       [&](int side) { return std::vector{encounter.sideName(side)}; });
    return found ? *found : encounter.sideCalled(call.text(option).toStdString());
}

} // namespace skillwright::cli
