#include "engine/replays/typed_rolls.h"

#include "engine/combat/scheduler.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"

#include <deque>

namespace skillwright {
namespace {

class TypedDice
{
public:
    static constexpr bool rollsAhead = false;

    TypedDice(const Encounter &encounter, FightScript &script,
              const std::vector<TypedRoll> &numbers)
        : m_encounter(encounter)
        , m_script(script)
        , m_seeded(script.seed, script.index)
        , m_numbers(numbers)
    {
        for (int position = 0; position < countOf(numbers); ++position)
            (numbers[position].isToldEarly ? m_early : m_others).push_back(position);
    }

    int left() const { return countOf(m_early) + countOf(m_others); }

    const std::optional<RollKey> &next() const { return m_next; }

    int roll(const RollKey &key, int sides)
    {
        std::deque<int> &queue =
            PurposeSpec::of(key.purpose).isToldEarly && !m_early.empty() ? m_early : m_others;
        if (queue.empty() && !m_next)
            m_next = key;
        const TypedRoll number = queue.empty() ? TypedRoll() : take(queue);
        if (!number.value)
            return m_seeded.roll(key, sides);
        if (number.isTotal)
            refuse(key, tr("is one d{}, not a total", sides));
        if (*number.value < 1 || *number.value > sides)
            refuse(key, tr("is a d{}", sides));
        m_script.forced.push_back({key, *number.value});
        return *number.value;
    }

    /// Finds faces that come to the next number, if that is a total.
    std::optional<int> total(ActionKey action, Purpose purpose, const DiceSum &sum,
                             std::uint64_t label)
    {
        if (m_others.empty() || !m_numbers[m_others.front()].isTotal)
            return std::nullopt;
        const int wanted = take(m_others).value.value_or(0);
        if (wanted < sum.least() || wanted > sum.most())
            refuse({action, purpose, 0, label},
                   tr("comes to between {} and {}", sum.least(), sum.most()));
        int above = wanted - sum.least();
        int nth = 0;
        for (const DiceSum::Die &die : sum.dice) {
            const int share = std::min(above, die.sides - 1);
            above -= share;
            m_script.forced.push_back(
                {{action, purpose, nth++, label}, die.sign > 0 ? 1 + share : die.sides - share});
        }
        return wanted;
    }

private:
    const TypedRoll &take(std::deque<int> &queue)
    {
        m_last = queue.front();
        queue.pop_front();
        return m_numbers[m_last];
    }

    [[noreturn]] void refuse(const RollKey &key, const std::string &but) const
    {
        throw Error(tr("Roll {} is {}, but {} {}", m_last + 1, m_numbers[m_last].value.value_or(0),
                       describeRoll(key, m_encounter), but));
    }

    const Encounter &m_encounter;
    FightScript &m_script;
    KeyedDice m_seeded;
    const std::vector<TypedRoll> &m_numbers;
    std::deque<int> m_early; ///< the positions of the numbers that are left
    std::deque<int> m_others;
    int m_last = 0;
    std::optional<RollKey> m_next;
};

int rollSum(TypedDice &dice, ActionKey action, Purpose purpose, const DiceSum &sum,
            std::uint64_t label = 0)
{
    if (const std::optional<int> total = dice.total(action, purpose, sum, label))
        return *total;
    return skillwright::rollSum<TypedDice>(dice, action, purpose, sum, label);
}

} // namespace

TypedFight useTypedRolls(const Encounter &encounter, FightScript script,
                         const std::vector<TypedRoll> &numbers)
{
    script.forced.clear();
    TypedDice dice(encounter, script, numbers);
    Arena arena(encounter);
    Unobserved unobserved;
    Scheduler scheduler(arena, unobserved);
    while (!dice.next() && !scheduler.isOver())
        scheduler.step(dice, script.interventions);
    return {script, dice.next(), dice.left()};
}

} // namespace skillwright
