#include "engine/combat/arena.h"
#include "engine/combat/fight_rules.h"
#include "engine/combat/system_event_type.h"
#include "engine/core/translation.h"
#include "engine/narration/mode_narrator.h"
#include "engine/replays/mode_log.h"
#include "engine/skills/character_rules.h"
#include "systems/experience/engine/awarder.h"
#include "systems/experience/engine/experience_engine.h"

namespace skillwright {

namespace {

class AwardEventType : public SystemEventType
{
    static const Award &awardIn(const Event &event) { return event.parts.get<Award>(); }

    bool isWrittenAs(const std::string &type, const Encounter &) const override
    {
        return type == "experience";
    }

    void describe(LogKeys &key, Event &event) const override
    {
        auto &award = event.parts.get<Award>();
        key.derived("type", "experience");
        key("skill", award.skill);
        key("category", award.category);
        key("amount", award.amount);
        key("total", award.total);
        key("new_level", award.newLevel);
    }

    std::optional<EventKind> kindOf(const Event &event) const override
    {
        return awardIn(event).newLevel ? std::optional<EventKind>(levelKind) : std::nullopt;
    }
    std::string_view skillIn(const Event &event) const override { return awardIn(event).skill; }

    void follow(Standing &actor, const Event &event) const override
    {
        actor.parts.get<Earnings>().earned[awardIn(event).category] += awardIn(event).amount;
    }

    bool isNarrated(const Event &event, std::optional<int> viewpoint) const override
    {
        return awardIn(event).newLevel && viewpoint.value_or(event.actor) == event.actor;
    }

    std::string narrate(const Voice &voice) const override
    {
        return levelMessage(awardIn(voice.event), voice.encounter.rules);
    }

    std::vector<std::string> explain(const Event &event, const Encounter &encounter) const override
    {
        return {skillwright::describe(awardIn(event), encounter.rules, encounter.catalogue)};
    }
};

class LevelHooks : public ArenaHooks
{
public:
    explicit LevelHooks(const Encounter &encounter)
        : m_weaponClass(weaponClassFormula, encounter.rules, encounter.catalogue)
        , m_damage(levelDamageFormula, encounter.rules, encounter.catalogue)
    {}

    void addToAttack(PreparedAttack &attack, const FormulaInputs &inputs) override
    {
        addUnlessZero(attack.toHitTerms, trNoop("weapon class"), m_weaponClass.whole(inputs));
        addUnlessZero(attack.damageTerms, trNoop("level"), m_damage.whole(inputs));
    }

private:
    Formula m_weaponClass;
    Formula m_damage;
};

class ExperienceFightRules : public FightRules
{
    void order(Character &character, const Fighter &fighter, const Content &content) const override
    {
        if (!hasExperience(content.rules()))
            return;
        const ExperienceRules &rules = content.rules().parts.get<ExperienceRules>();
        for (const auto &[id, level] : fighter.parts.get<ExperienceFighter>().levels) {
            const Category *category = rules.find(id);
            if (category && level >= 1 && level <= countOf(rules.levelsOf(*category)))
                character.parts.get<ExperienceCharacter>().experience[id] =
                    rules.levelsOf(*category)[level - 1];
        }
        character.equipment = fighter.equipment.value_or(character.equipment);
        character = asItActs(std::move(character), content);
    }

    std::unique_ptr<ArenaHooks> makeHooks(Arena &arena) const override
    {
        return hasExperience(arena.encounter().rules)
                   ? std::make_unique<LevelHooks>(arena.encounter())
                   : nullptr;
    }

    std::optional<Event> eventOf(const FighterGain &gain, int round) const override
    {
        const auto *award = gain.gain.parts.find<Award>();
        return award ? std::optional(theOne<AwardEventType>().make(round, gain.fighter, *award))
                     : std::nullopt;
    }
};

} // namespace

void addExperienceInFights(Registry &registry)
{
    registry.add(&levelKind);
    registry.implement<SystemEventType, AwardEventType>();
    registry.implement<FightRules, ExperienceFightRules>();
}

} // namespace skillwright
