#include "engine/checks/checks.h"
#include "engine/combat/fight_rules.h"
#include "engine/combat/mode_scheduler.h"
#include "engine/content/template.h"
#include "engine/core/translation.h"
#include "systems/waves/engine/wave_scheduler.h"
#include "systems/waves/engine/waves_engine.h"

namespace skillwright {

namespace {

class WaveRun : public RunningWith<WaveScheduler>
{
public:
    using RunningWith::RunningWith;

    std::optional<int> lives() const override { return m_runner.lives(); }
    PreparedAttack numbersOf(const AttackReport &report) const override
    {
        return m_runner.numbersOf(report);
    }

    void stamp(Event &event, const FightLog &) const override
    {
        event.parts.get<WaveStamp>() = m_runner.stampOf(event.actor);
    }

    void complete(AttackEvent &event, const AttackReport &report,
                  const PreparedAttack & /*numbers*/) const override
    {
        event.parts.get<WaveBlow>() = *report.details.as<WaveBlow>();
    }
};

class WaveMode : public FightMode
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isInWaves(scenario, rules);
    }

    /// The numbers change with each boost, so the scheduler has them.
    ModeTraits traits() const override
    {
        return {.unitOfTime = trNoop("second"),
                .unitsOfTime = trNoop("seconds"),
                .whyNotExact = tr("a battlefield has too many states"),
                .hasPreparedAttacks = false,
                .readsStats = true,
                .hasLives = true};
    }

    std::vector<Move> movesOf(const Combatant &fighter, const Encounter &encounter) const override
    {
        std::vector<Move> moves;
        for (const BattleStats::Art &art : battleStatsOf(fighter, encounter).arts)
            moves.push_back({.name = art.name,
                             .blow = art.skill.empty() ? "attack" : art.name,
                             .skill = art.skill,
                             .diceText = art.technique.dice,
                             .dice = DiceSum::parse(art.technique.dice)});
        return moves;
    }

    int maxHealthOf(const Combatant &fighter, const Encounter &encounter,
                    int byRules) const override
    {
        return healthInWaves(byRules, fighter, encounter);
    }

    bool isCrowd(const Combatant &fighter) const override { return fighter.side > 0; }

    std::unique_ptr<ModeScheduler> makeScheduler(Arena &arena, AnyObserver &observer) const override
    {
        return std::make_unique<WaveRun>(arena, observer);
    }

    int costOfTurn(const Encounter &) const override { return costOfTurnOnMap; }
};

std::vector<Node> nodesOf(const Character &character, const Content &content)
{
    const Template *source = content.classes.find(character.lineage.classId);
    if (!source)
        return {};
    requireUsable(content, {RecordKind::Class, source->id}, "/nodes");
    for (const Node &node : source->parts.get<UpgradeTemplate>().nodes)
        requireUsable(content, {RecordKind::Skill, node.skill});
    return source->parts.get<UpgradeTemplate>().nodes;
}

class WaveFightRules : public FightRules
{
    void enlist(Combatant &combatant, const Scenario &scenario,
                const Content &content) const override
    {
        if (isInWaves(scenario, content.rules()))
            combatant.parts.get<WaveCombatant>().nodes = nodesOf(combatant.character, content);
    }

    void pack(const Combatant &combatant, Content &content) const override
    {
        if (const std::string &id = combatant.origin.lineage.classId;
            !combatant.parts.get<WaveCombatant>().nodes.empty())
            content.classes.put(
                {.id = id,
                 .name = id,
                 .parts = Parts::of(UpgradeTemplate{combatant.parts.get<WaveCombatant>().nodes})});
    }
};

} // namespace

void addWaveMode(Registry &registry)
{
    registry.add(&wavesMode);
    registry.implement<FightMode, WaveMode>();
    registry.implement<FightRules, WaveFightRules>();
}

} // namespace skillwright
