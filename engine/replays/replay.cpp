#include "engine/replays/replay.h"

#include "engine/checks/checks.h"
#include "engine/combat/fight_rules.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/replays/mode_log.h"
#include "engine/skills/character_rules.h"

#include <ranges>

namespace skillwright {
namespace {

std::string describeStart(const LoggedFight &fight)
{
    std::vector<std::string> fighters;
    for (int each = 0; each < countOf(fight.log.maxHealth); ++each)
        fighters.push_back(
            tr("{} with {} health", fight.encounter.nameOf(each), fight.log.maxHealth[each]));
    return tr("The fight starts: ") + joined(fighters, ", ");
}

std::vector<std::string> linesAt(const LoggedFight &fight, int position)
{
    return position < countOf(fight.log.events)
               ? linesOf(fight.log.events[position], fight, std::nullopt)
               : std::vector<std::string>();
}

/// Of many lines, it keeps the first, and a few from where they part from the other fight's.
std::string describeEventAt(const LoggedFight &fight, int position,
                            const std::vector<std::string> &others)
{
    if (position >= countOf(fight.log.events))
        return tr("The fight is over. ") + describeOutcome(fight.log.outcome, fight.encounter);
    constexpr int mostLines = 6;
    std::vector<std::string> lines = linesAt(fight, position);
    if (countOf(lines) > mostLines) {
        const auto parting =
            std::ranges::mismatch(lines | std::views::drop(1), others | std::views::drop(1)).in1;
        lines.erase(lines.begin() + 1, std::min(parting, lines.end() - (mostLines - 1)));
        lines.resize(mostLines);
    }
    const Event &event = fight.log.events[position];
    return tr("Round {}{}: {}", event.round,
              event.hasActor() ? ", " + fight.encounter.nameOf(event.actor) : "",
              joined(lines, "\n"));
}

/// What an event holds that its lines do not tell.
std::string describeStampAt(const LoggedFight &fight, int position)
{
    if (position >= countOf(fight.log.events))
        return {};
    const std::string stamp = ModeLog::of(fight.encounter).showStamp(fight.log.events[position]);
    return stamp.empty() ? stamp : '\n' + stamp;
}

std::string describeRollAt(const LoggedFight &fight, size_t position)
{
    if (position >= fight.log.rolls.size())
        return tr("No more dice are thrown");
    const Roll &roll = fight.log.rolls[position];
    return tr("d{} = {}, for {}", roll.sides, roll.face, describeRoll(roll.key, fight.encounter));
}

} // namespace

Character frozenCopy(Character character)
{
    character.notes.clear();
    character.extra.clear();
    character.given = {};
    dropPossessions(character);
    character.game.reset();
    for (int position = 0; position < character.skills.size(); ++position) {
        character.skills[position].baseline.reset();
        character.skills[position].extra.clear();
    }
    return character;
}

PackedEncounter pack(const Encounter &encounter)
{
    PackedEncounter packed;
    packed.content.project.rules = encounter.rules;
    packed.content.scenarios.put(encounter.scenario);
    // Formulas and rules may name any skill, so the catalogue goes whole.
    packed.content.skills = encounter.catalogue;
    packed.content.systemRecords = encounter.systemRecords;
    for (const Combatant &fighter : encounter.fighters) {
        packed.characters.push_back(frozenCopy(fighter.origin));
        for (const FightRules *system : implementationsOf<FightRules>())
            system->pack(fighter, packed.content);
        for (const SkillRow &row : fighter.character.skills)
            packed.ceilings[row.skill] = encounter.ladders.of(row.skill).ceiling;
        for (const std::vector<Item> *items :
             {&fighter.loadout.inUse, &fighter.loadout.unused, &fighter.loadout.forbidden}) {
            for (const Item &item : *items)
                packed.content.items.put(item);
        }
    }
    return packed;
}

Encounter unpack(const PackedEncounter &packed)
{
    const Scenario &recorded = *packed.content.scenarios.begin();
    Scenario frozen = recorded;
    frozen.expect = {};
    size_t count = 0;
    for (Side &side : frozen.sides) {
        for (Fighter &fighter : side.fighters) {
            if (count < packed.characters.size())
                fighter.frozen = packed.characters[count];
            ++count;
            if (fighter.character.empty() && fighter.frozen)
                fighter.name = fighter.frozen->name;
            fighter.lineage = {};
            fighter.growth.reset(); // the character has it already
            // A replay of release 1.0 may set a stat that its rules lack, to no effect.
            for (const std::string &stat : fighter.stats.keys()) {
                if (!packed.content.rules().stats.contains(stat))
                    fighter.stats.erase(stat);
            }
        }
    }
    if (count != packed.characters.size())
        throw Error(tr("Its scenario has {} fighters, but it holds {} characters", count,
                       packed.characters.size()));
    Content content = packed.content;
    content.scenarios.put(frozen);
    Encounter encounter = makeEncounter(content, frozen.id, {},
                                        Ladders(content.rules(), content.skills, packed.ceilings));
    encounter.scenario = recorded;
    return encounter;
}

Encounter updated(const Encounter &recorded, Content today, const CharacterLookup &lookUp)
{
    const std::string &id = recorded.scenario.id;
    requireReadable(today, {RecordKind::Scenario, id});
    if (!today.scenarios.contains(id))
        today.scenarios.put(recorded.scenario);
    return makeEncounter(today, id, [&](const std::string &name) {
        const auto found = std::ranges::find(recorded.fighters, name, [](const Combatant &fighter) {
            return fighter.orders.character;
        });
        return found != recorded.fighters.end() ? found->origin : lookUp(name);
    });
}

std::optional<Divergence> turningPoint(const LoggedFight &before, const LoggedFight &after)
{
    const auto effect = [](const Event &event) {
        const auto *attack = std::get_if<AttackEvent>(&event.what);
        return std::tuple(event.round, event.actor, event.what.index(), event.systemType(),
                          attack ? attack->target : 0,
                          attack && attack->damage ? attack->damage->amount : -1);
    };
    const auto areAlike = [&](const Event &one, const Event &other) {
        return effect(one) == effect(other)
               && (!one.systemType() || one.systemType()->haveSameEffect(one, other))
               && ModeLog::of(after.encounter).leaveAlike(one, other);
    };
    const auto nextEffect = [](const LoggedFight &fight, int position) {
        const auto hasEffect = [](const Event &event) {
            return event.systemType() ? event.systemType()->hasEffect(event)
                                      : !std::holds_alternative<InitiativeEvent>(event.what)
                                            && !std::holds_alternative<OffHandEvent>(event.what);
        };
        const std::vector<Event> &events = fight.log.events;
        return static_cast<int>(std::find_if(events.begin() + position, events.end(), hasEffect)
                                - events.begin());
    };
    for (int was = 0, is = 0;; ++was, ++is) {
        was = nextEffect(before, was);
        is = nextEffect(after, is);
        const bool wasOver = was == countOf(before.log.events);
        const bool isOver = is == countOf(after.log.events);
        if (wasOver && isOver && before.log.outcome == after.log.outcome)
            return std::nullopt;
        if (wasOver || isOver || !areAlike(before.log.events[was], after.log.events[is]))
            return Divergence{is, describeEventAt(before, was, linesAt(after, is)),
                              describeEventAt(after, is, linesAt(before, was))};
    }
}

std::optional<Divergence> firstDivergence(const LoggedFight &recorded, const LoggedFight &now)
{
    const FightLog &before = recorded.log;
    const FightLog &after = now.log;
    if (before.maxHealth != after.maxHealth)
        return Divergence{0, describeStart(recorded), describeStart(now)};
    if (before.events != after.events || before.outcome != after.outcome) {
        const auto event = static_cast<int>(std::ranges::mismatch(before.events, after.events).in1
                                            - before.events.begin());
        Divergence found{event, describeEventAt(recorded, event, linesAt(now, event)),
                         describeEventAt(now, event, linesAt(recorded, event))};
        if (found.recorded == found.now)
            found = {event, found.recorded + describeStampAt(recorded, event),
                     found.now + describeStampAt(now, event)};
        return found;
    }
    if (before.rolls == after.rolls)
        return std::nullopt;
    const size_t roll = std::ranges::mismatch(before.rolls, after.rolls).in1 - before.rolls.begin();
    return Divergence{(roll < after.rolls.size() ? after : before).rolls[roll].event,
                      describeRollAt(recorded, roll), describeRollAt(now, roll)};
}

} // namespace skillwright
