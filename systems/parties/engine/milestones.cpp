#include "systems/parties/engine/milestones.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/named.h"
#include "engine/core/text.h"

namespace skillwright {

Party partyOf(const std::vector<Character> &members)
{
    const auto foremost = std::ranges::max_element(
        members, {}, [](const Character &member) { return member.parts.get<Party>().powerLevel; });
    return foremost == members.end() ? Party() : foremost->parts.get<Party>();
}

bool reachMilestone(std::vector<Character> &members, const std::string &milestone,
                    const Rules &rules)
{
    const int rank =
        called(milestone, rules.parts.get<PartyRules>().milestones, tr("milestone")).rank;
    Party party = partyOf(members);
    const bool lifts = rank > party.powerLevel;
    if (lifts) {
        party.powerLevel = rank;
        party.milestones.push_back(milestone);
    }
    for (Character &member : members)
        member.parts.get<Party>() = party;
    return lifts;
}

bool hasDrunkFrom(const Character &character, const std::string &fountain)
{
    return std::ranges::count(character.parts.get<PartyCharacter>().fountains, fountain,
                              &Fountain::name)
           > 0;
}

void drinkFrom(Character &character, const std::string &fountain, const Rules &rules)
{
    if (hasDrunkFrom(character, fountain))
        throw Error(tr("{} has drunk from {} already", character.name, fountain));
    character.parts.get<PartyCharacter>().fountains.push_back(
        called(fountain, rules.parts.get<PartyRules>().fountains, tr("fountain")));
}

Purse pooledPurse(const std::vector<Character> &members)
{
    Purse pooled;
    for (const Character &member : members) {
        const Purse &own = member.parts.get<Purse>();
        pooled.money = static_cast<int>(
            std::min<long long>(0LL + pooled.money + std::max(own.money, 0), INT_MAX / 2));
        appendAll(pooled.pack, own.pack);
    }
    return pooled;
}

void inherit(Character &heir, const Character &leaver)
{
    Purse &purse = heir.parts.get<Purse>();
    if (purse.money + leaver.parts.get<Purse>().money > limits::number)
        throw Error(tr("{} cannot carry so much money", heir.name));
    purse.money += leaver.parts.get<Purse>().money;
    appendAll(purse.pack, leaver.parts.get<Purse>().pack);
}

} // namespace skillwright
