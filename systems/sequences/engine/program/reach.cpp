#include "systems/sequences/engine/program/reach.h"

#include "engine/core/translation.h"
#include "engine/formulas/expression.h"
#include "systems/sequences/engine/program/calls.h"
#include "systems/sequences/engine/program/program.h"

#include <functional>
#include <set>

namespace skillwright::sequences {

namespace {

/// "Amos has no shield", for a word of a condition that is 0. Empty if it has no such plain sense.
std::string lackOf(const std::string &word, const Roles &roles, const Encounter &encounter)
{
    const auto [who, own] = withoutRole(word);
    const std::string &name = encounter.nameOf(roles.fighter(who));
    const std::string head = own.substr(0, own.find('.'));
    std::string tail = own.substr(std::min(head.size() + 1, own.size()));
    if (head == "skills" || head == "knows")
        return tr("{} does not know {}", name, encounter.catalogue.nameOf(tail));
    std::ranges::replace(tail, '_', ' ');
    if (head == "has")
        return tr("{} has no {}", name, tail);
    if (head == "weapon")
        return tr("{}'s weapon has no \u201c{}\u201d", name, tail);
    for (const State &state : rulesOf(encounter.rules).states) {
        if (state.id == head && !tail.empty())
            return tr("{}'s {} is not {}", name, state.title(), tail);
    }
    return {};
}

class Explorer
{
public:
    using Test = std::function<bool(const Step &, const StepPlace &, const Routine &)>;

    Explorer(const Encounter &encounter, const Test &isSought)
        : m_arena(encounter)
        , m_program(m_arena, openingOf(m_arena), {.everyStep = true, .terms = true})
        , m_isSought(isSought)
    {}

    Reach explore()
    {
        forEachPair([&](int self, int foe) {
            for (int ally = 0; ally < m_program.fighterCount(); ++ally) {
                if (ally == self
                    || (m_program.usesAlly(self)
                        && m_arena.fighters()[ally].side == m_arena.fighters()[self].side))
                    visit(
                        {.steps = &m_program.turnOf(self), .self = self, .foe = foe, .ally = ally},
                        {});
            }
        });
        // What is kept from a fighter is looked into only now, so that it hides no open way.
        while (!m_barred.empty() && !m_found.isReached && m_found.why.empty()) {
            const auto [roles, why] = m_barred.front();
            m_barred.pop_front();
            visit(roles, why);
        }
        if (m_found.isReached || !m_found.why.empty())
            return m_found;

        // Only this program has a column for each state that an order might set.
        Program withOrders(m_arena, m_program.start(), {.anyOrder = true});
        for (const SystemRecord &record : m_program.library()) {
            forEachPair([&](int self, int foe) {
                const Sequence &sequence = sequenceIn(record);
                const Routine &routine =
                    withOrders.routineFor({&sequence.steps, &record, self, foe, self, Hand::Main,
                                           sequence.skill, 1, 0, 0});
                forEachStep(sequence.steps, [&](const Step &step, const StepPlace &place) {
                    if (m_found.why.empty() && m_isSought(step, place, routine))
                        m_found.why = tr("That takes the sequence {}, and the scenario gives "
                                         "{} no order that leads to it",
                                         record.name, m_arena.encounter().nameOf(self));
                });
            });
        }
        return m_found;
    }

private:
    void forEachPair(const auto &act)
    {
        for (int self = 0; self < m_program.fighterCount(); ++self) {
            for (const int foe : m_arena.fighters()[self].foes)
                act(self, foe);
        }
    }

    /// `barred` is why these roles are never come to, if they are not.
    void visit(const Roles &roles, const std::string &barred)
    {
        if (m_found.isReached || roles.depth > deepestCall || !m_visited.insert(roles).second)
            return;
        const Routine &routine = m_program.routineFor(roles);
        std::map<int, const Instruction *> kept;
        gather(routine.instructions, kept);
        std::vector<const Instruction *> conditions; // that are the same all through the fight
        forEachStep(*roles.steps, [&](const Step &step, const StepPlace &place) {
            const auto found = kept.find(place.number);
            const std::string why = found != kept.end() || !barred.empty()
                                        ? barred
                                        : whyDropped(place.number, conditions, roles);
            if (found != kept.end() && step.kind == StepKind::If && found->second->value.fixed)
                conditions.push_back(found->second);
            if (m_isSought(step, place, routine) && !m_found.isReached
                && (why.empty() || m_found.why.empty()))
                m_found = {why.empty(), why};
            if (step.kind != StepKind::Do)
                return;
            for (const Roles &callee : calleesOf(step, rolesForCall(step, roles, m_program))) {
                if (why.empty())
                    visit(callee, why);
                else
                    m_barred.emplace_back(callee, why);
            }
        });
    }

    static void gather(const std::vector<Instruction> &instructions,
                       std::map<int, const Instruction *> &kept)
    {
        for (const Instruction &instruction : instructions) {
            kept[instruction.number] = &instruction;
            gather(instruction.then, kept);
            gather(instruction.otherwise, kept);
        }
    }

    std::vector<Roles> calleesOf(const Step &call, Roles roles) const
    {
        std::vector<Roles> all;
        for (const int foe : call.against == Against::Foe ? std::vector{roles.foe}
                                                          : m_arena.fighters()[roles.self].foes) {
            roles.foe = foe;
            all.push_back(roles);
        }
        return all;
    }

    /// The step hangs on one of the conditions, or else follows one that leads to a Stop.
    std::string whyDropped(int number, const std::vector<const Instruction *> &conditions,
                           const Roles &roles) const
    {
        if (conditions.empty())
            return tr("A Stop always comes before it");
        const auto holdsIt = [&](const Instruction *each) {
            return number < each->number + countSteps({*each->step});
        };
        const auto nearest = std::find_if(conditions.rbegin(), conditions.rend(), holdsIt);
        const Instruction &condition =
            *(nearest == conditions.rend() ? conditions.back() : *nearest);
        const std::string &text = *condition.value.text;
        const std::string where = roles.record
                                      ? tr("step {} of {}", condition.number, roles.record->name)
                                      : tr("its orders");
        for (const auto &[end, term] : condition.value.names) {
            const size_t start = text.find_last_not_of(nameCharacters, end - 1) + 1;
            if (const std::string lack = term.fixed() == 0 ? lackOf(text.substr(start, end - start),
                                                                    roles, m_arena.encounter())
                                                           : "";
                !lack.empty())
                return tr("{} (see {})", lack, where);
        }
        return tr("For {} against {}, \u201c{}\u201d {} holds (see {})",
                  m_arena.encounter().nameOf(roles.self), m_arena.encounter().nameOf(roles.foe),
                  text, *condition.value.fixed != 0 ? tr("always") : tr("never"), where);
    }

    Arena m_arena;
    Program m_program;
    const Test &m_isSought;
    std::set<Roles> m_visited;
    std::deque<std::pair<Roles, std::string>> m_barred;
    Reach m_found;
};

} // namespace

Reach reachOf(const Encounter &encounter, const Explorer::Test &isSought)
{
    return Explorer(encounter, isSought).explore();
}

} // namespace skillwright::sequences
