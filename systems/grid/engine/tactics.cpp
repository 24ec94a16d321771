#include "systems/grid/engine/tactics.h"

#include "engine/batches/fight_queue.h"
#include "engine/combat/scheduler.h"
#include "engine/content/scenario.h"
#include "engine/core/error.h"
#include "engine/core/translation.h"
#include "systems/grid/engine/grid_state.h"
#include "systems/grid/engine/stance.h"
#include "systems/grid/engine/timing.h"

namespace skillwright {
namespace {

/// The chance that the action has happened by then. It waits for those before it, so each of them
/// must have too.
double chanceBy(int time, const Pace &pace, const GridRules &rules)
{
    double chance = 1;
    for (int action = 0; action <= pace.action; ++action) {
        const int leastRoll = baseTime(action, pace.actions, rules) - pace.speed - time;
        chance *= std::clamp(rules.orderDie - leastRoll + 1, 0, rules.orderDie)
                  / static_cast<double>(rules.orderDie);
    }
    return chance;
}

class FriendlyFireObserver : public Unobserved
{
public:
    explicit FriendlyFireObserver(size_t units)
        : m_counts(units)
    {}

    void attack(const AttackReport &report)
    {
        if (!report.result.landed || report.heals)
            return;
        FriendlyFire::Counts &counts = m_counts[report.action.actor];
        ++counts.blows;
        if (isFriendlyFire(report.details.as<BlowReport>()->blow, report.result.landed,
                           report.heals)) {
            m_hasSeen = true;
            ++counts.onFriends;
            counts.damage += report.result.amount;
            counts.kills += report.healthAfter == 0 ? 1 : 0;
        }
    }

    bool takeSeen() { return std::exchange(m_hasSeen, false); }

    void addTo(std::vector<FriendlyFire::Counts> &sums) const
    {
        for (size_t unit = 0; unit < sums.size(); ++unit) {
            sums[unit].blows += m_counts[unit].blows;
            sums[unit].onFriends += m_counts[unit].onFriends;
            sums[unit].damage += m_counts[unit].damage;
            sums[unit].kills += m_counts[unit].kills;
        }
    }

private:
    std::vector<FriendlyFire::Counts> m_counts;
    bool m_hasSeen = false;
};

} // namespace

double chanceOfBeingFirst(const Pace &one, const Pace &other, const GridRules &rules)
{
    const int latest = baseTime(one.action, one.actions, rules) - one.speed - 1;
    double chance = 0;
    for (int time = latest - rules.orderDie + 1; time <= latest; ++time) {
        const double otherIsSooner =
            (chanceBy(time, other, rules) + chanceBy(time - 1, other, rules)) / 2;
        chance +=
            (chanceBy(time, one, rules) - chanceBy(time - 1, one, rules)) * (1 - otherIsSooner);
    }
    // Rounding must not make what is certain look merely likely.
    constexpr double noise = 1e-12;
    return chance > 1 - noise ? 1 : chance;
}

std::vector<UnitPace> pacesOf(const Encounter &encounter)
{
    const Arena arena(encounter);
    const GridState gridState(arena);
    std::vector<UnitPace> paces;
    for (int unit = 0; unit < gridState.count(); ++unit) {
        const int move = gridState.fighter(unit).usualMove();
        paces.push_back(
            {gridState.fighter(unit).moves[move].move.name,
             {0, std::max(gridState[unit].actions, 1), gridState.setup(unit).speeds[move].total}});
    }
    return paces;
}

FriendlyFire countFriendlyFire(const Encounter &encounter, const BatchRequest &request,
                               const Progress &progress)
{
    FriendlyFire found{.battles = request.fights,
                       .byUnit = std::vector<FriendlyFire::Counts>(encounter.fighters.size())};
    FightQueue queue(0, request.fights, progress);
    queue.share(request.threads, [&] {
        Arena arena(encounter);
        FriendlyFireObserver watch(encounter.fighters.size());
        Scheduler scheduler(arena, watch);
        queue.drain([&](std::uint64_t index) {
            const int rounds = scheduler.run(KeyedDice(request.seed, index)).rounds;
            if (watch.takeSeen()) {
                const auto locked = queue.lock();
                ++found.battlesWithAny;
                found.firstWithAny = std::min(found.firstWithAny.value_or(index), index);
            }
            return rounds;
        });
        const auto locked = queue.lock();
        watch.addTo(found.byUnit);
    });
    return found;
}

Encounter withoutLuck(Encounter encounter)
{
    std::erase(encounter.rules.systems, luckSystem.key);
    return encounter;
}

TacticsStudy studyTactics(const Encounter &encounter, std::uint64_t seed, Effort effort,
                          const Progress &progress)
{
    if (!isOnGrid(encounter.scenario, encounter.rules))
        throw Error(tr("This scenario is not fought on the grid, in the simultaneous mode"));
    const std::uint64_t battles =
        affordableFights(encounter, effort.turns / 2, effort.fights, progress);
    TacticsStudy study{pacesOf(encounter),
                       countFriendlyFire(encounter, {seed, battles}, progress.between(0, 0.2))};
    if (encounter.rules.has(luckSystem)
        && std::ranges::any_of(encounter.scenario.sides,
                               [](const Side &side) { return side.parts.get<MapSide>().heroes; }))
        study.luck = compareOnSharedRolls(withoutLuck(encounter), encounter, {seed, battles},
                                          progress.between(0.2, 1));
    return study;
}

} // namespace skillwright
