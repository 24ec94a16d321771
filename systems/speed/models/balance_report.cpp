#include "systems/speed/models/balance_report.h"

#include "engine/core/text.h"
#include "models/exchange/fight_reports.h"
#include "models/fights/fight_tables.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright {

FigureTable BalanceReport::modes(const ModeBalance &balance, const Encounter &encounter)
{
    FigureTable table = FightTables::comparison(balance.odds, encounter);
    table.header = {tr("Figure"), tr("Action points"), tr("Real time"), tr("Gap")};
    return table;
}

FigureTable BalanceReport::tempos(const ModeBalance &balance, const Encounter &encounter)
{
    FigureTable table{{tr("Fighter"), tr("Attack"), tr("Speed"), tr("Cost"), tr("A turn in AP"),
                       tr("AP lost"), tr("A turn in real time")},
                      {},
                      2};
    for (const Tempo &tempo : balance.tempos)
        table.rows << QStringList{qs(encounter.nameOf(static_cast<int>(table.rows.size()))),
                                  qs(tempo.weapon),
                                  QString::number(tempo.speed),
                                  QString::number(tempo.cost),
                                  QString::number(tempo.attacksInPoints),
                                  QString::number(tempo.pointsLost),
                                  qs(showFixed(tempo.attacksInRealTime, 2))};
    return table;
}

Json balanceJson(const ModeBalance &balance, const Encounter &encounter)
{
    Json fighters = Json::array();
    for (const Tempo &tempo : balance.tempos)
        fighters.push_back({{"name", encounter.nameOf(static_cast<int>(fighters.size()))},
                            {"weapon", tempo.weapon},
                            {"speed", tempo.speed},
                            {"points", tempo.points},
                            {"cost", tempo.cost},
                            {"attacks_in_action_points", tempo.attacksInPoints},
                            {"points_lost", tempo.pointsLost},
                            {"attacks_in_real_time", tempo.attacksInRealTime}});
    Json odds = comparisonJson(balance.odds);
    return {{"fair", !balance.isUnfair},
            {"action_points", odds["before"]},
            {"real_time", odds["after"]},
            {"difference", odds["difference"]},
            {"fighters", fighters}};
}

} // namespace skillwright
