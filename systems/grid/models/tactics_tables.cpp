#include "systems/grid/models/tactics_tables.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/exchange/fight_reports.h"
#include "models/fights/fight_tables.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright {

FigureTable TacticsTables::firsts(const TacticsStudy &study, const Encounter &encounter)
{
    FigureTable table{{tr("Row lands first"), tr("With"), tr("Speed")}, {}, 2};
    for (int unit = 0; unit < countOf(study.paces); ++unit) {
        const auto &[attack, pace] = study.paces[unit];
        table.header << qs(encounter.nameOf(unit));
        QStringList row{qs(encounter.nameOf(unit)), qs(attack), QString::number(pace.speed)};
        for (int other = 0; other < countOf(study.paces); ++other)
            row << (other == unit ? QString()
                                  : qs(showPercent(chanceOfBeingFirst(
                                        pace, study.paces[other].pace,
                                        encounter.rules.parts.get<GridRules>()))));
        table.rows << row;
    }
    return table;
}

QString TacticsTables::friendlyFireRate(const FriendlyFire &fire)
{
    const QString battles = qs(showCount(fire.battles));
    if (fire.battlesWithAny == 0)
        return tr("Nobody struck a friend in %1 battles.").arg(battles);
    return tr("Someone struck a friend in %1 of %2 battles.")
        .arg(qs(showChance(shareOf(fire.battlesWithAny, fire.battles))), battles);
}

FigureTable TacticsTables::friendlyFire(const FriendlyFire &fire, const Encounter &encounter)
{
    FigureTable table{{tr("By"), tr("Of its blows"), tr("Blows a battle"), tr("Damage a battle"),
                       tr("Kills a battle")}};
    const auto perBattle = [&](std::uint64_t count) {
        return qs(showFixed(static_cast<double>(count) / static_cast<double>(fire.battles), 3));
    };
    for (int unit = 0; unit < countOf(fire.byUnit); ++unit) {
        if (const FriendlyFire::Counts &counts = fire.byUnit[unit]; counts.onFriends > 0)
            table.rows << QStringList{
                qs(encounter.nameOf(unit)), qs(showChance(shareOf(counts.onFriends, counts.blows))),
                perBattle(counts.onFriends), perBattle(counts.damage), perBattle(counts.kills)};
    }
    return table;
}

FigureTable TacticsTables::luck(const Comparison &luck, const Encounter &encounter)
{
    FigureTable table = FightTables::comparison(luck, encounter);
    table.header = {tr("Figure"), tr("Luck off"), tr("Luck on"), tr("Difference")};
    return table;
}

Json TacticsTables::json(const TacticsStudy &study, const Encounter &encounter)
{
    const FriendlyFire &fire = study.friendlyFire;
    Json units = Json::array();
    for (int unit = 0; unit < countOf(study.paces); ++unit) {
        const auto &[attack, pace] = study.paces[unit];
        Json firsts = Json::array();
        for (const UnitPace &other : study.paces)
            firsts.push_back(
                chanceOfBeingFirst(pace, other.pace, encounter.rules.parts.get<GridRules>()));
        const FriendlyFire::Counts &counts = fire.byUnit[unit];
        units.push_back({{"name", encounter.nameOf(unit)},
                         {"attack", attack},
                         {"speed", pace.speed},
                         {"actions", pace.actions},
                         {"lands_before", firsts},
                         {"blows", counts.blows},
                         {"blows_on_friends", counts.onFriends},
                         {"damage_to_friends", counts.damage},
                         {"friends_killed", counts.kills}});
    }
    return {{"fights", fire.battles},
            {"with_friendly_fire", fire.battlesWithAny},
            {"first_with_friendly_fire", fire.firstWithAny ? Json(*fire.firstWithAny) : Json()},
            {"fighters", units},
            {"luck", study.luck ? comparisonJson(*study.luck) : Json()}};
}

} // namespace skillwright
