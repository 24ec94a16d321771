#include "systems/waves/models/spending_tables.h"

#include "models/fights/fight_tables.h"
#include "models/strings.h"

namespace skillwright {

QString SpendingTables::ways(const SpendingStudy &study)
{
    return tr("A few strong: %1.\nMany weak: %2.").arg(qs(study.few), qs(study.many));
}

FigureTable SpendingTables::spending(const SpendingStudy &study, const Encounter &encounter)
{
    FigureTable table = FightTables::comparison(study.odds, encounter);
    table.header = {tr("Figure"), tr("A few strong"), tr("Many weak"), tr("Difference")};
    return table;
}

} // namespace skillwright
