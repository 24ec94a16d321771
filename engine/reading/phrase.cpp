#include "engine/reading/phrase.h"

#include "engine/combat/arena.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/reading/mode_reading.h"

namespace skillwright {

std::map<std::string, Blank> blanksForFighters(const std::vector<std::string> &names,
                                               const Encounter &encounter, bool orYou)
{
    const Wording &wording = encounter.rules.wording;
    Blank plain{Blank::Kind::Name};
    Blank possessive{Blank::Kind::Possessive};
    for (const Combatant &fighter : encounter.fighters) {
        appendOnce(plain.choices, fighter.character.name);
        appendOnce(possessive.choices,
                   fillPlaceholders(wording.possessive, {{"name", fighter.character.name}}));
    }
    if (orYou) {
        plain.choices.push_back(wording.you);
        possessive.choices.push_back(wording.your);
    }
    std::map<std::string, Blank> blanks;
    for (const std::string &name : names) {
        blanks[name] = plain;
        blanks[name + "'s"] = possessive;
    }
    return blanks;
}

Blank blankForBlows(const Encounter &encounter)
{
    Blank blows{Blank::Kind::Word};
    for (const auto &[type, blow] : encounter.rules.wording.blows)
        appendOnce(blows.choices, blow);
    for (const SkillDefinition &skill : encounter.catalogue) {
        if (skill.attack || skill.spell)
            appendOnce(blows.choices, moveOf(skill, 1, encounter.rules).blow);
    }
    for (const Combatant &fighter : encounter.fighters) {
        for (const Move &move : usualMoves(fighter, encounter))
            appendOnce(blows.choices, move.blow);
    }
    return blows;
}

std::vector<Phrase> phrasesFor(const Encounter &encounter, int viewer)
{
    std::vector<Phrase> phrases = ModeReading::of(encounter).phrases(encounter, viewer);
    const Wording &wording = encounter.rules.wording;
    for (const std::string &sentence : {wording.falls, wording.youFall, wording.joins,
                                        wording.youJoin, wording.flees, wording.youFlee})
        phrases.push_back({sentence, blanksForFighters({"name"}, encounter, true)});
    phrases.push_back({wording.gained, {{"skill", {}}}});
    phrases.push_back({wording.branched, {{"parent", {}}, {"skill", {}}}});
    for (const Saying &saying : ruleSystems().all<Saying>()) {
        if (!saying.isOfLearning || !encounter.scenario.learning)
            continue;
        Phrase &phrase = phrases.emplace_back(Phrase{saying.text(wording), {}, true});
        for (const std::string &name : saying.names)
            phrase.blanks[name] = {};
    }
    std::erase_if(phrases, [](const Phrase &phrase) { return trimmed(phrase.wording).empty(); });
    return phrases;
}

} // namespace skillwright
