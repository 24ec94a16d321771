#include "engine/batches/never.h"

#include "engine/batches/happenings.h"
#include "engine/combat/defences.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/text.h"

#include <ranges>

namespace skillwright {

namespace {

class Doubter
{
public:
    Doubter(const Encounter &encounter, const EventPattern &pattern)
        : m_encounter(encounter)
        , m_pattern(pattern)
        , m_kind(*pattern.kind)
        , m_arena(encounter)
        , m_actors(positionsOf(pattern.fighter))
        , m_targets(positionsOf(pattern.against))
    {}

    std::string why() const
    {
        if (m_pattern.round > m_encounter.scenario.maxRounds)
            return tr("No fight goes past round {}", m_encounter.scenario.maxRounds);
        if (m_kind == gainKind || m_kind == branchKind)
            return m_pattern.skill.empty() ? "" : unlessAny(m_actors, [this](int fighter) {
                return whyNotLearning(fighter);
            });
        if (m_kind == joinKind)
            return unlessAny(m_actors, [this](int fighter) { return whyNotJoining(fighter); });
        const bool isPlain = m_encounter.mode().isPlainRounds();
        if (m_kind == fleeKind && isPlain && std::ranges::none_of(m_actors, [&](int fighter) {
                return ordersOf(fighter).flees.has_value();
            }))
            return tr("The scenario does not have {} flee",
                      m_pattern.fighter.empty() ? tr("anyone") : m_pattern.fighter);
        if (const std::string why = m_kind->isOfAttack ? whyNoSuchAttack() : ""; !why.empty())
            return why;
        return m_encounter.mode().whyNoSuch(m_pattern, m_encounter);
    }

private:
    struct Blow
    {
        const PreparedMove *move;
        int target;
    };

    std::vector<int> positionsOf(const std::string &name) const
    {
        const std::vector<bool> named = fightersCalled(name, m_encounter);
        std::vector<int> positions;
        std::ranges::copy_if(std::views::iota(0, countOf(named)), std::back_inserter(positions),
                             [&](int each) { return named[each]; });
        return positions;
    }

    /// The first one's reason, unless there is one that has none.
    static std::string unlessAny(const auto &list, const auto &whyNot)
    {
        const bool mayBe =
            std::ranges::any_of(list, [&](const auto &each) { return whyNot(each).empty(); });
        return mayBe || list.empty() ? "" : whyNot(list.front());
    }

    const Fighter &ordersOf(int fighter) const { return m_encounter.fighters[fighter].orders; }
    std::string skillName(const std::string &skill) const
    {
        return m_encounter.catalogue.nameOf(skill);
    }

    std::string whyNotLearning(int fighter) const
    {
        const std::string &name = m_encounter.nameOf(fighter);
        const SkillRow *row = m_encounter.fighters[fighter].character.skills.find(m_pattern.skill);
        if (!row)
            return tr("{} is not in {}'s tree", skillName(m_pattern.skill), name);
        if (m_kind == branchKind && row->isKnown())
            return tr("{} knows {} from the start", name, skillName(m_pattern.skill));
        return m_kind == gainKind && row->curr >= row->values.max
                   ? tr("{}'s {} is at its Max", name, skillName(m_pattern.skill))
                   : "";
    }

    std::string whyNotJoining(int fighter) const
    {
        const int round = ordersOf(fighter).joinsIn;
        if (round <= 1)
            return tr("{} is there from the start",
                      m_pattern.fighter.empty() ? tr("Everyone") : m_pattern.fighter);
        return m_pattern.round.value_or(round) == round
                   ? ""
                   : tr("{} joins in round {}", m_encounter.nameOf(fighter), round);
    }

    std::string whyNoSuchAttack() const
    {
        bool hasMove = false;
        bool heals = false;
        std::vector<Blow> blows;
        for (const int actor : m_actors) {
            for (const PreparedMove &each : m_arena.fighters()[actor].moves) {
                if ((!m_pattern.skill.empty() && each.move.skill != m_pattern.skill)
                    || (!m_pattern.move.empty() && each.move.name != m_pattern.move))
                    continue;
                hasMove = true;
                heals |= each.move.heals;
                for (const int target : m_targets) {
                    if (!each.move.heals && contains(m_arena.fighters()[actor].foes, target))
                        blows.push_back({&each, target});
                }
            }
        }
        if (!hasMove)
            return tr("{} with {}{}",
                      m_pattern.fighter.empty() ? tr("Nobody attacks")
                                                : m_pattern.fighter + tr(" does not attack"),
                      m_pattern.move.empty() ? skillName(m_pattern.skill) : m_pattern.move,
                      m_kind == avertedKind ? tr(". The skill is the attacker's: give one that "
                                                 "averts a blow as the defence")
                                            : "");
        if (m_kind == healKind && !heals && m_encounter.mode().isPlainRounds())
            return tr("No plan has such a healing spell");
        if (!m_encounter.mode().isPlainRounds() || (m_kind != avertedKind && m_kind != hitKind))
            return {};
        if (blows.empty())
            return tr("No such attack is aimed at a foe of that name");
        return unlessAny(blows, [this](const Blow &blow) {
            return m_kind == hitKind ? whyNotSoHard(blow) : whyNotAverted(blow);
        });
    }

    std::string whyNotSoHard(const Blow &blow) const
    {
        const auto [least, most] = blow.move->against[blow.target].strike.damages();
        const bool mayBe = m_encounter.scenario.learning
                           || (most >= m_pattern.amount.least.value_or(0)
                               && least <= m_pattern.amount.most.value_or(INT_MAX));
        return mayBe ? ""
                     : tr("No blow comes to that: against {}, {} does {} to {}",
                          m_encounter.nameOf(blow.target), blow.move->move.name, least, most);
    }

    std::string whyNotAverted(const Blow &blow) const
    {
        std::vector<Defence> defences = m_encounter.rules.combat.defences;
        std::erase_if(defences, [&](const Defence &each) {
            return !m_pattern.defence.empty() && each.skill != m_pattern.defence;
        });
        if (defences.empty())
            return m_pattern.defence.empty()
                       ? tr("The rules have no defences")
                       : tr("{} is not among the rules' defences", skillName(m_pattern.defence));
        const std::string &used = blow.move->against[blow.target].defenceSkill;
        const Combatant &defender = m_encounter.fighters[blow.target];
        return unlessAny(defences, [&](const Defence &defence) {
            const bool mayBranch = m_encounter.scenario.learning
                                   && defender.character.skills.find(defence.skill)
                                   && (!defence.needs || defender.loadout.meets(*defence.needs));
            return defence.skill == used || mayBranch
                       ? ""
                       : whyNotDefending(defence, used, blow.target, m_encounter);
        });
    }

    const Encounter &m_encounter;
    const EventPattern &m_pattern;
    EventKind m_kind;
    Arena m_arena;
    std::vector<int> m_actors;
    std::vector<int> m_targets;
};

} // namespace

std::string whyNeverIn(const Encounter &encounter, const EventPattern &pattern)
{
    return pattern.kind ? Doubter(encounter, pattern).why() : "";
}

} // namespace skillwright
