#include "engine/checks/record_checks.h"
#include "engine/combat/encounter.h"
#include "engine/combat/fight_rules.h"
#include "engine/core/limits.h"
#include "engine/core/translation.h"
#include "engine/design/design_rules.h"
#include "engine/design/name_walker.h"
#include "engine/design/renaming.h"
#include "engine/skills/character_rules.h"
#include "systems/parties/engine/bonuses.h"
#include "systems/parties/engine/party_keys.h"

namespace skillwright {

namespace {

void checkParties(const Reporter &report, const PartyRules &rules)
{
    report.at("health").requireRange(tr("The health"), rules.health, 0, limits::number);
    report.at("mana").requireRange(tr("The mana"), rules.mana, 0, limits::number);
    checkNames(report.at("milestones", tr("Milestones")), rules.milestones, tr("milestone"));
    checkNames(report.at("fountains", tr("Fountains")), rules.fountains, tr("fountain"));
    for (int index = 0; index < countOf(rules.milestones); ++index)
        report.at("milestones", tr("Milestones"))
            .at(index, rules.milestones[index].name)
            .requireRange(tr("The rank"), rules.milestones[index].rank, 1, limits::levels);
}

class PartyChecks : public SystemChecks
{
    void ofRules(const Reporter &report, const Rules &rules) const override
    {
        if (rules.has(milestonesSystem))
            checkParties(report.at("parties", tr("Parties")), rules.parts.get<PartyRules>());
    }

    void ofCharacter(const Reporter &report, const Character &character) const override
    {
        const Rules &rules = report.content().rules();
        for (const Fountain &fountain : character.parts.get<PartyCharacter>().fountains) {
            if (rules.has(milestonesSystem)
                && std::ranges::count(rules.parts.get<PartyRules>().fountains, fountain.name,
                                      &Fountain::name)
                       == 0)
                report.at("fountains")
                    .warning(tr("It has drunk from {}, which the rules no longer have. If that "
                                "was renamed, it could drink again",
                                fountain.name));
        }
    }

    void ofSide(const Reporter &report, const Side &side) const override
    {
        if (report.content().rules().has(milestonesSystem))
            report.at("power_level")
                .requireRange(tr("The power level"),
                              side.parts.get<PartySide>().powerLevel.value_or(0), 0,
                              limits::levels);
    }
};

class PartyCharacterRules : public CharacterRules
{
    void dropPossessions(Character &character) const override { character.parts.get<Purse>() = {}; }

    void addToMaximum(std::vector<Modifier> &terms, Maximum which, const Character &character,
                      const Loadout &loadout, const Rules &rules, const Catalogue &) const override
    {
        if (rules.has(milestonesSystem))
            addPartyTerms(terms, which, character, loadout, rules);
    }
};

class PartyFightRules : public FightRules
{
    void enlist(Combatant &combatant, const Scenario &scenario, const Content &) const override
    {
        if (const std::optional<int> level =
                scenario.sides[combatant.side].parts.get<PartySide>().powerLevel)
            combatant.character.parts.get<Party>().powerLevel = *level;
    }
};

class PartyDesignRules : public DesignRules
{
    void namesInCharacter(const NameWalker &walker, Character &character) const override
    {
        for (Fountain &fountain : character.parts.get<PartyCharacter>().fountains)
            walker.withPrefix(fountainPrefix, fountain.name, "/fountains",
                              tr("among the fountains it drank from"));
    }
};

std::vector<std::string> fountainNames(const Rules &rules)
{
    std::vector<std::string> names;
    for (const Fountain &fountain : rules.parts.get<PartyRules>().fountains)
        names.push_back(fountain.name);
    return names;
}

} // namespace

void registerPartiesEngine(Registry &registry)
{
    registry.add(&milestonesSystem);
    registry.add(&locksSystem);
    archive::addPartyKeys(registry);
    registry.add(NamedInRules{fountainPrefix, trNoop("Fountain"), "/rules/parties/fountains",
                              fountainNames});
    registry.implement<SystemChecks, PartyChecks>();
    registry.implement<CharacterRules, PartyCharacterRules>();
    registry.implement<FightRules, PartyFightRules>();
    registry.implement<DesignRules, PartyDesignRules>();
}

} // namespace skillwright
