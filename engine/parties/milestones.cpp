#include "engine/parties/milestones.h"

#include "engine/core/error.h"
#include "engine/core/named.h"
#include "engine/core/text.h"

namespace skillwright {

Party partyOf(const std::vector<Character> &members)
{
    const auto foremost = std::ranges::max_element(
        members, {}, [](const Character &member) { return member.party.powerLevel; });
    return foremost == members.end() ? Party() : foremost->party;
}

bool reachMilestone(std::vector<Character> &members, const std::string &milestone,
                    const Rules &rules)
{
    const int rank = called(milestone, rules.parties.milestones, "milestone").rank;
    Party party = partyOf(members);
    const bool lifts = rank > party.powerLevel;
    if (lifts) {
        party.powerLevel = rank;
        party.milestones.push_back(milestone);
    }
    for (Character &member : members)
        member.party = party;
    return lifts;
}

bool hasDrunkFrom(const Character &character, const std::string &fountain)
{
    return std::ranges::count(character.fountains, fountain, &Fountain::name) > 0;
}

void drinkFrom(Character &character, const std::string &fountain, const Rules &rules)
{
    if (hasDrunkFrom(character, fountain))
        throw Error(format("{} has drunk from {} already", character.name, fountain));
    character.fountains.push_back(called(fountain, rules.parties.fountains, "fountain"));
}

} // namespace skillwright
