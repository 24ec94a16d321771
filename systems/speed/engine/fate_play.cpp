#include "systems/speed/engine/fate_play.h"

#include "engine/checks/checks.h"
#include "engine/core/named.h"
#include "engine/core/text.h"
#include "engine/skills/character_rules.h"
#include "systems/speed/engine/speed_records.h"
#include "systems/speed/engine/speed_rules.h"

namespace skillwright {

Sandbox::Lines doDeed(Sandbox &sandbox, const std::string &name)
{
    const Content &content = sandbox.content();
    Character &character = sandbox.character();
    requireSystem(content.rules(), fateSystem);
    const int points =
        called(name, content.rules().parts.get<FateRules>().deeds, tr("deed")).points;
    character.parts.get<SpeedCharacter>().fatePoints =
        std::min(character.parts.get<SpeedCharacter>().fatePoints + points, limits::number);
    return {tr("[{}: fate points {}, to {}]", name, withSign(points),
               character.parts.get<SpeedCharacter>().fatePoints)};
}

Sandbox::Lines checkByFate(Sandbox &sandbox, const std::string &skill)
{
    const Content &content = sandbox.content();
    Character &character = sandbox.character();
    requireSystem(content.rules(), fateSystem);
    requireMeans(character, skill, content);
    if (character.parts.get<SpeedCharacter>().fatePoints < 1)
        throw Error(tr("{} has no fate point", character.name));
    Sandbox::Lines lines = sandbox.exercise(skill, Outcome::Success);
    lines.insert(lines.begin(),
                 tr("[{}, by fate: success. Fate points left: {}]", content.skills.nameOf(skill),
                    --character.parts.get<SpeedCharacter>().fatePoints));
    return lines;
}

} // namespace skillwright
