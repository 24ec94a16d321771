#include "systems/parties/engine/bonuses.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "systems/parties/engine/party.h"

namespace skillwright {

void addPartyTerms(std::vector<Modifier> &terms, Maximum which, const Character &character,
                   const Loadout &loadout, const Rules &rules)
{
    const bool isHealth = which == Maximum::Health;
    if (const long long level = character.parts.get<Party>().powerLevel; level > 0)
        terms.push_back({format("power level {}", level),
                         static_cast<int>(std::clamp<long long>(
                             level
                                 * (isHealth ? rules.parts.get<PartyRules>().health
                                             : rules.parts.get<PartyRules>().mana),
                             0, limits::number))});
    for (const Fountain &fountain : character.parts.get<PartyCharacter>().fountains) {
        if (const int gift = isHealth ? fountain.health : fountain.mana; gift != 0)
            terms.push_back({fountain.name, gift});
    }
    appendAll(terms, loadout.bonuses(isHealth ? &PartyBonus::health : &PartyBonus::mana));
}

std::vector<Modifier> termsAgainst(Obstacle obstacle, const Character &character,
                                   const Content &content)
{
    const std::string_view stat = obstacleStats.at(static_cast<size_t>(obstacle));
    std::vector<Modifier> terms{{std::string(stat), statOf(character, stat, content.rules())}};
    appendAll(terms,
              Loadout::of(character, character.equipment, content)
                  .bonuses(obstacle == Obstacle::Lock ? &PartyBonus::locks : &PartyBonus::disarm));
    return terms;
}

Sandbox::Lines tackle(Sandbox &sandbox, Obstacle obstacle, int difficulty)
{
    const Content &content = sandbox.content();
    Character &character = sandbox.character();
    requireSystem(content.rules(), locksSystem);
    const std::vector<Modifier> terms = termsAgainst(obstacle, character, content);
    const int value = sumOf(terms);
    const std::string working = tr("[{} ({}) against {}: ", value, showTerms(terms), difficulty);
    if (value >= difficulty)
        return {
            working
            + (obstacle == Obstacle::Lock ? tr("the lock opens]") : tr("the trap is disarmed]"))};
    return {working
            + tr("the {} is too hard by {}. Trying again will not help]",
                 obstacle == Obstacle::Lock ? tr("lock") : tr("trap"), difficulty - value)};
}

} // namespace skillwright
