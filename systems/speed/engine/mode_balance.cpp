#include "systems/speed/engine/mode_balance.h"

#include "engine/combat/arena.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/speed/engine/pace.h"
#include "systems/speed/engine/speed_formulas.h"
#include "systems/speed/engine/speed_rules.h"

#include <cmath>

namespace skillwright {
namespace {

Tempo tempoOf(const PreparedFighter &fighter, const SpeedRules &rules)
{
    const PreparedMove &weapon = fighter.moves[fighter.usualMove()];
    const int speed = fighter.parts.get<PreparedBody>().physique.speed;
    const int points = pointsInTurn(speed, rules);
    const int paid = pointsFor(weapon.parts.get<PreparedPace>().points, points);
    return {weapon.move.name,
            speed,
            points,
            weapon.parts.get<PreparedPace>().points,
            points / paid,
            points % paid,
            static_cast<double>(rules.ticks)
                / ticksFor(weapon.parts.get<PreparedPace>().points, speed, rules)};
}

/// The fighter whose change of pace does most for the favoured side, if anyone's does much.
std::string likeliestCause(const ModeBalance &balance, const Encounter &encounter)
{
    constexpr double noticeable = 0.05;
    double most = noticeable;
    std::string cause =
        tr("Nobody's pace explains it, so look to the order of blows: in action points, "
           "a fighter takes its whole turn before any foe can answer.");
    for (int fighter = 0; fighter < countOf(balance.tempos); ++fighter) {
        const Tempo &tempo = balance.tempos[fighter];
        const double help = std::log(tempo.attacksInRealTime / tempo.attacksInPoints)
                            * (encounter.fighters[fighter].side == balance.favoured ? 1 : -1);
        if (help > most) {
            most = help;
            cause = tr("With {}, {} attacks {} times a turn in real time, but {} in action points.",
                       tempo.weapon, encounter.nameOf(fighter),
                       showFixed(tempo.attacksInRealTime, 2), tempo.attacksInPoints);
        }
    }
    return cause;
}

} // namespace

ModeBalance balanceOfModes(const Encounter &encounter, std::uint64_t seed, Effort effort,
                           const Progress &progress)
{
    ModeBalance balance{compare(inMode(encounter, actionPointsMode),
                                inMode(encounter, realTimeMode), seed, effort, progress)};
    const Arena arena(encounter);
    for (const PreparedFighter &fighter : arena.fighters())
        balance.tempos.push_back(tempoOf(fighter, encounter.rules.parts.get<SpeedRules>()));
    const std::vector<Estimate> &changes = balance.odds.difference.win;
    balance.favoured =
        static_cast<int>(std::ranges::max_element(changes, {}, &Estimate::value) - changes.begin());
    balance.isUnfair = std::ranges::any_of(changes, [&](const Estimate &change) {
        return 100 * (std::abs(change.value) - change.margin.value_or(0))
               > encounter.rules.parts.get<SpeedRules>().fairGap;
    });
    return balance;
}

std::string verdictOn(const ModeBalance &balance, const Encounter &encounter)
{
    const std::vector<Estimate> &changes = balance.odds.difference.win;
    const auto widest = std::ranges::max_element(
        changes, {}, [](const Estimate &each) { return std::abs(each.value); });
    const std::string gap = showFixed(100 * std::abs(widest->value), 1);
    const int allowed = encounter.rules.parts.get<SpeedRules>().fairGap;
    if (!balance.isUnfair && 100 * std::abs(widest->value) > allowed)
        return tr(
            "It is too close to tell: the gap of {} percentage points is over the {} allowed by "
            "less than its margin.",
            gap, allowed);
    if (!balance.isUnfair)
        return tr("The modes are fair: the widest gap is {} percentage points, and {} are allowed.",
                  gap, allowed);
    return tr("The modes are {} percentage points apart, and {} are allowed. {} does better in "
              "real time. {}",
              gap, allowed, encounter.sideName(balance.favoured),
              likeliestCause(balance, encounter));
}

} // namespace skillwright
