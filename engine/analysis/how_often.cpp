#include "engine/analysis/how_often.h"

#include "engine/batches/happenings.h"
#include "engine/batches/never.h"
#include "engine/combat/fight.h"
#include "engine/core/text.h"

#include <cmath>

namespace skillwright {

namespace {

std::optional<Range> amountsOf(EventPattern pattern, const Encounter &encounter,
                               const Progress &progress)
{
    pattern.amount = {};
    ConditionCounter counter({.event = pattern}, encounter);
    std::optional<Range> amounts;
    constexpr size_t enoughEvents = 50'000;
    for (std::uint64_t index = 0, events = 0; events < enoughEvents; ++index) {
        progress.report(1);
        const FightLog log = logFight(encounter, {samplingSeed, index}).log;
        events += 50 + log.events.size();
        for (const Event &event : log.events) {
            const Happening happening = Happening::of(event);
            counter.restart();
            counter.see(happening);
            if (const int amount = happening.amount; counter.isMet())
                amounts = amounts ? Range{std::min(amounts->least, amount),
                                          std::max(amounts->most, amount)}
                                  : Range{amount, amount};
        }
    }
    return amounts;
}

} // namespace

HowOften howOften(const Encounter &encounter, const FightCondition &condition, Effort effort,
                  const Progress &progress)
{
    requirePossible(condition, encounter);
    if (std::string why = whyNeverIn(encounter, condition.after); !why.empty())
        return {.whyNever = std::move(why)};
    HowOften found{.whyNever = whyNeverIn(encounter, condition.event)};
    if (!found.whyNever.empty() && !condition.withoutEvent)
        return found;

    if (condition == FightCondition()) {
        found.chance = {1};
    } else if (condition == FightCondition{condition.winner, condition.isDraw}) {
        const Odds odds = findOdds(encounter, effort, progress);
        found.chance =
            odds.chanceOf(condition.isDraw ? std::nullopt
                                           : std::optional(encounter.sideCalled(condition.winner)));
        found.fights = odds.fights;
    } else {
        // These fights are watched event by event, which a batch's are not.
        constexpr int costOfWatching = 4;
        found.fights = affordableFights(encounter, effort.turns / costOfWatching, effort.fights,
                                        progress.between(0, 0));
        found.chance =
            shareOf(countFights(encounter, condition, {samplingSeed, 0, found.fights}, progress),
                    found.fights);
        if (found.chance.value == 0 && !condition.event.amount.isOpen() && !condition.withoutEvent)
            found.usualAmounts = amountsOf(condition.event, encounter, progress);
    }
    return found;
}

std::string showHowOften(const HowOften &found)
{
    const double chance = found.chance.value;
    if (found.cannotBeMet())
        return found.whyNever.empty() ? tr("It cannot happen.")
                                      : tr("It cannot happen. {}.", found.whyNever);
    // By the rule of three, for 95% confidence.
    if (chance == 0)
        return tr("It happens in none of {} fights, and so in fewer than {}.{}",
                  showCount(found.fights),
                  showOneIn(std::min(3.0 / static_cast<double>(found.fights), 1.0)),
                  found.usualAmounts ? tr(" The amounts that were seen go from {} to {}.",
                                          found.usualAmounts->least, found.usualAmounts->most)
                                     : "");
    const int decimals = std::max(1, 1 - static_cast<int>(std::floor(std::log10(100 * chance))));
    const std::string figure =
        chance >= 0.01 ? showChance(found.chance)
                       : format("{}% {}", showFixed(100 * chance, decimals),
                                found.chance.margin
                                    ? "\u00b1 " + showFixed(100 * *found.chance.margin, decimals)
                                    : tr("(exact)"));
    return tr("It happens in {} of fights{}.{}", figure,
              chance < 0.25 ? tr(", about ") + showOneIn(chance) : "",
              found.whyNever.empty()
                  ? ""
                  : tr(" But that shows nothing, for the event is in no fight at all. {}.",
                       found.whyNever));
}

std::pair<double, double> usualShares(double chance, int fights)
{
    const double leeway = 4 * std::sqrt(chance * (1 - chance) / fights) + 1.0 / fights;
    return {std::max(chance - leeway, 0.0), std::min(chance + leeway, 1.0)};
}

} // namespace skillwright
