#include "engine/reading/witness.h"

#include "engine/narration/narration.h"
#include "engine/reading/openings.h"

namespace skillwright {

namespace {

/// The face of the die for the part of the body under which the event reads so, or 0 if it has no
/// such die. None if it cannot.
std::optional<int> faceToRead(const std::string &message, Event event, const LoggedFight &fight,
                              int viewer)
{
    const auto readsSo = [&] {
        return comparable(narrate(event, fight.encounter, fight.log, viewer))
               == comparable(message);
    };
    if (readsSo())
        return 0;
    auto *attack = std::get_if<AttackEvent>(&event.what);
    const std::vector<std::string> &parts = fight.encounter.rules.wording.bodyParts;
    for (int face = 1; attack && attack->damage && !attack->heals && face <= countOf(parts);
         ++face) {
        attack->bodyPart = parts[face - 1];
        if (readsSo())
            return face;
    }
    return std::nullopt;
}

} // namespace

std::optional<Witness> witnessOf(Encounter encounter, const LogFollower::Dice &dice,
                                 const std::vector<std::string> &messages, int viewer,
                                 bool isMidFight)
{
    for (int fighter = 0; isMidFight && fighter < countOf(dice.healths); ++fighter)
        amendFighter(encounter, fighter,
                     [&](Fighter &orders) { orders.startHealth = dice.healths[fighter]; });
    for (const auto &[skill, round] : dice.timerEnds) {
        SkillTree &tree = encounter.fighters[viewer].character.skills;
        tree[tree.positionOf(skill)].timerEnds = Arena(encounter).timeOf(round);
        keepTree(encounter, viewer);
    }
    FightScript script =
        useTypedRolls(encounter, {.seed = 1, .interventions = dice.interventions}, dice.rolls)
            .script;
    const LoggedFight fight = logFight(std::move(encounter), script);

    std::vector<int> told;
    for (int index = 0; index < countOf(fight.log.events); ++index) {
        const Event &event = fight.log.events[index];
        if (event.round > dice.roundsBefore
            && !trimmed(narrate(event, fight.encounter, fight.log, viewer)).empty())
            told.push_back(index);
    }
    for (auto first = told.begin();
         told.end() - first >= countOf(messages)
         && (first == told.begin()
             || (isMidFight && fight.log.events[*first].round == dice.roundsBefore + 1));
         ++first) {
        std::map<int, int> faces; // by event
        for (auto event = first; const std::string &message : messages) {
            const std::optional<int> face =
                faceToRead(message, fight.log.events[*event], fight, viewer);
            if (!face)
                break;
            faces[*event++] = *face;
        }
        if (faces.size() < messages.size())
            continue;
        for (const Roll &roll : fight.log.rolls) {
            if (const auto face = faces.find(roll.event);
                roll.key.purpose == Purpose::BodyPart && face != faces.end())
                script.forced.push_back({roll.key, face->second == 0 ? roll.face : face->second});
        }
        for (ForcedRoll &roll : script.forced)
            roll.isInferred = true;
        return Witness{logFight(fight.encounter, script), {first, first + countOf(messages)}};
    }
    return std::nullopt;
}

} // namespace skillwright
