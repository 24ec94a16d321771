#include "models/exchange/roll_list.h"
#include "models/fights/gauges.h"
#include "models/fights/playback.h"
#include "models/strings.h"
#include "systems/battlefield/models/battle_scene.h"
#include "systems/battlefield/models/map_mode.h"
#include "systems/grid/models/action_strip.h"
#include "systems/grid/models/grid_scene.h"

namespace skillwright {

namespace {

class GridMapMode : public MapMode
{
public:
    CombatMode mode() const override { return simultaneousMode; }

    bool isEditedOnMap(const std::string &pointer) const override
    {
        return pointer.starts_with("/sides/") && pointer.find("/orders") != std::string::npos;
    }

    void clearOrders(Scenario &scenario) const override
    {
        for (Side &side : scenario.sides) {
            for (Fighter &fighter : side.fighters)
                fighter.parts.get<GridFighter>().byHand.clear();
        }
    }
};

void describeStance(QStringList &words, const Standing &standing, const LoggedFight &fight,
                    int /*fighter*/, int /*position*/)
{
    if (isOnGrid(fight.encounter.scenario, fight.encounter.rules))
        words = QStringList{BattleScene::tr("at %1").arg(
                    qs(nameOf(standing.parts.get<GridStanding>().stance.square)))}
                + conditionOnGrid(standing) + words;
}

} // namespace

void registerGridModels(Registry &registry)
{
    static const GridMapMode mode;
    registry.add<const MapMode *>(&mode);
    registry.add<DescribeStanding>(describeStance);
    registry.add(
        RollMention{.pattern = R"(Luck is rolled: ([+-]\d+))", .offset = [](const Rules &rules) {
                        return rules.parts.get<LuckRules>().most + 1;
                    }});
    registry.add(RollMention{R"(Luck [+-]\d+ in \w+ it: d100 = (\d+) vs \d+:)", true});
    registry.add(RollMention{R"(, at time -?\d+: [^\n]*?, less d\d+ = (\d+))"});
    registry.add(FightClock{
        .isOffered = whileOn(gridSystem),
        .runsIn =
            [](const Encounter &encounter) {
                return isOnGrid(encounter.scenario, encounter.rules);
            },
        .nextStop = [](const LoggedFight &fight,
                       int position) { return ActionStrip::stopFrom(fight, position, 1); }});
}

} // namespace skillwright
