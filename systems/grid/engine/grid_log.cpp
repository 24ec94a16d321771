#include "systems/grid/engine/grid_log.h"

#include "engine/core/translation.h"
#include "systems/grid/engine/grid_engine.h"

namespace skillwright {

void describe(LogKeys &key, Stance &stance)
{
    key("square", stance.square);
    key("health", stance.health, 0, limits::number);
    key("mana", stance.mana);
    key("spare", stance.spare, 0, limits::actions);
    key("luck", stance.luck, -limits::luck, limits::luck);
}

void describe(LogKeys &key, GridStamp &stamp)
{
    if (key.source() ? key.source()->has("action") : stamp.action != GridStamp::noAction)
        key("action", stamp.action, 0, limits::actions);
    else
        key.derived("action", {});
    key("after", stamp.after);
}

void describe(LogKeys &key, LuckRoll &luck)
{
    key("luck", luck.luck);
    key("roll", luck.roll);
    key("chance", luck.chance);
}

void describe(LogKeys &key, GridBlow &blow)
{
    key("aimed", blow.aimed);
    key("area", blow.area, 0, limits::mapSide);
    key("charge", blow.isCharge);
    key("finds_nobody", blow.findsNobody);
    key("own_side", blow.isOnOwnSide);
    key("immune", blow.isImmune);
    key("stood", blow.stood);
    key("guard", blow.guard);
    key("free", blow.isFree);
    key("hemmed_in", blow.isHemmedIn);
    key("lasts", blow.lasts, 0, limits::number);
    key.ifAny("luck_in_dealing", blow.dealing);
    key.ifAny("luck_in_taking", blow.taking);
    key.ifAny("luck_in_suffering", blow.suffering);
    key("target_after", blow.targetAfter);
}

void describe(LogKeys &key, TimedAction &action)
{
    key("do", action.kind);
    key("name", action.name);
    key("at", action.at);
    key("base", action.base, 0, limits::number);
    key("speed", action.speed);
    key("roll", action.roll, 1, limits::number);
    key("time", action.time);
}

void describe(LogKeys &key, PlanEvent &plan)
{
    key.derived("type", "plan");
    key("by_hand", plan.isByHand);
    key("actions", plan.actions, 0, limits::actions);
    key("planned", plan.planned);
}

void describe(LogKeys &key, GridEvent &gridEvent)
{
    key("type", gridEvent.what);
    key("from", gridEvent.from);
    key("at", gridEvent.at);
    key("name", gridEvent.name);
    key("amount", gridEvent.amount);
    key("lasts", gridEvent.lasts, 0, limits::number);
    key("why", gridEvent.why);
}

namespace {

class GridLog : public ModeLog
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isOnGrid(scenario, rules);
    }

    void describeStamp(LogKeys &key, Event &event) const override
    {
        key("placing", event.parts.get<GridStamp>());
    }

    void describeAttack(LogKeys &key, AttackEvent &attack, std::string_view after) const override
    {
        if (after == "health_after")
            key("on_grid", attack.parts.get<GridBlow>());
    }

    std::string showStamp(const Event &event) const override
    {
        const Stance &after = event.parts.get<GridStamp>().after;
        return tr("At {}; with health {}, mana {}, luck {} and {} to spare", nameOf(after.square),
                  after.health, after.mana, after.luck, after.spare);
    }

    bool leaveAlike(const Event &one, const Event &other) const override
    {
        return one.parts.get<GridStamp>().after.square == other.parts.get<GridStamp>().after.square;
    }

    void open(std::vector<Standing> &standings, const LoggedFight &fight) const override
    {
        const std::vector<Square> squares = deploy(fight.encounter.scenario);
        for (int unit = 0; unit < countOf(standings); ++unit)
            standings[unit].parts.get<GridStanding>().stance = {
                squares[unit], standings[unit].health, fight.log.pools[unit].front()};
    }

    void follow(std::vector<Standing> &standings, const Event &event) const override
    {
        const auto take = [](Standing &standing, const Stance &stance) {
            standing.parts.get<GridStanding>().stance = stance;
            standing.health = stance.health;
            if (standing.pools.contains(manaPool))
                standing.pools[manaPool] = stance.mana;
        };
        const auto charm = [&](Standing &standing, const std::string &name, int lasts) {
            if (lasts > 0)
                standing.parts.get<GridStanding>().charms[name] =
                    std::max(standing.parts.get<GridStanding>().charms.valueOr(name, 0),
                             event.round + lasts);
        };
        Standing &actor = standings[event.actor];
        take(actor, event.parts.get<GridStamp>().after);
        if (const auto *attack = std::get_if<AttackEvent>(&event.what)) {
            take(standings[attack->target], attack->parts.get<GridBlow>().targetAfter);
            charm(standings[attack->target], attack->move, attack->parts.get<GridBlow>().lasts);
        } else if (const auto *gridEvent = event.parts.find<GridEvent>()) {
            charm(actor, gridEvent->name, gridEvent->lasts);
            if (gridEvent->what == GridEventKind::WearsOff)
                actor.parts.get<GridStanding>().charms.erase(gridEvent->name);
        }
    }
};

} // namespace

void addGridLog(Registry &registry)
{
    registry.implement<ModeLog, GridLog>();
}

} // namespace skillwright
