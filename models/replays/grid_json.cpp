#include "models/replays/grid_json.h"

#include "engine/records/grid_keys.h"

namespace skillwright {

namespace archive {

static Words spellings(Tag<Guard> /*type*/)
{
    return {guardNouns.begin(), guardNouns.end()};
}
static Words spellings(Tag<Tactic> /*type*/)
{
    return {"luck", "step", "hindered", "drink", "wears_off"};
}

static Words spellings(Tag<Hindrance> /*type*/)
{
    return {"no_action",     "off_the_map",       "wall",         "no_way",
            "already_there", "friend_in_the_way", "out_of_reach", "out_of_sight",
            "unknown",       "not_ready",         "cannot_pay",   "no_potion"};
}

} // namespace archive

namespace {

Json stanceJson(const Stance &stance)
{
    return {{"square", written(stance.square)},
            {"health", stance.health},
            {"mana", stance.mana},
            {"spare", stance.spare},
            {"luck", stance.luck}};
}

Stance stanceFrom(const JsonNode &node)
{
    return {node["square"].as<Square>(), node["health"].whole(0, limits::number),
            node["mana"].whole(), node["spare"].whole(0, limits::actions),
            node["luck"].whole(-limits::luck, limits::luck)};
}

constexpr std::array luckKeys{std::pair("luck_in_dealing", &GridBlow::dealing),
                              std::pair("luck_in_taking", &GridBlow::taking),
                              std::pair("luck_in_suffering", &GridBlow::suffering)};

} // namespace

Json placingJson(const Placing &placing)
{
    return {{"action", placing.action == Placing::noAction ? Json() : Json(placing.action)},
            {"after", stanceJson(placing.after)}};
}

Placing placingFrom(const JsonNode &node)
{
    return {node.has("action") ? node["action"].whole(0, limits::actions) : Placing::noAction,
            stanceFrom(node["after"])};
}

Json blowJson(const GridBlow &blow)
{
    Json json{{"aimed", written(blow.aimed)}, {"area", blow.area},
              {"charge", blow.isCharge},      {"finds_nobody", blow.findsNobody},
              {"own_side", blow.isOnOwnSide}, {"immune", blow.isImmune},
              {"stood", written(blow.stood)}, {"guard", written(blow.guard)},
              {"free", blow.isFree},          {"hemmed_in", blow.isHemmedIn},
              {"lasts", blow.lasts}};
    for (const auto &[key, member] : luckKeys) {
        if (const std::optional<LuckRoll> &luck = blow.*member)
            json[key] = {{"luck", luck->luck}, {"roll", luck->roll}, {"chance", luck->chance}};
    }
    json["target_after"] = stanceJson(blow.targetAfter);
    return json;
}

GridBlow blowFrom(const JsonNode &node)
{
    GridBlow blow{.aimed = node["aimed"].as<Square>(),
                  .area = node["area"].whole(0, limits::mapSide),
                  .isCharge = node["charge"].as<bool>(),
                  .findsNobody = node["finds_nobody"].as<bool>(),
                  .isOnOwnSide = node["own_side"].as<bool>(),
                  .isImmune = node["immune"].as<bool>(),
                  .stood = node["stood"].as<Square>(),
                  .guard = node["guard"].as<std::optional<Guard>>(),
                  .isFree = node["free"].as<bool>(),
                  .isHemmedIn = node["hemmed_in"].as<bool>(),
                  .lasts = node["lasts"].whole(0, limits::number),
                  .targetAfter = stanceFrom(node["target_after"])};
    for (const auto &[key, member] : luckKeys) {
        if (node.has(key))
            blow.*member = LuckRoll{node[key]["luck"].whole(), node[key]["roll"].whole(),
                                    node[key]["chance"].whole()};
    }
    return blow;
}

Json planJson(const PlanEvent &plan)
{
    Json planned = Json::array();
    for (const TimedAction &action : plan.planned)
        planned.push_back({{"do", written(action.kind)},
                           {"name", action.name},
                           {"at", written(action.at)},
                           {"base", action.base},
                           {"speed", termsJson(action.speed)},
                           {"roll", action.roll},
                           {"time", action.time}});
    return {{"type", "plan"},
            {"by_hand", plan.isByHand},
            {"actions", plan.actions},
            {"planned", std::move(planned)}};
}

PlanEvent planFrom(const JsonNode &node)
{
    PlanEvent plan{node["by_hand"].as<bool>(), node["actions"].whole(0, limits::actions)};
    for (const JsonNode &action : node["planned"].elements())
        plan.planned.push_back({action["do"].as<OrderKind>(), action["name"].text(),
                                action["at"].as<Square>(), action["base"].whole(0, limits::number),
                                termsFrom(action["speed"]), action["roll"].whole(1, limits::number),
                                action["time"].whole()});
    return plan;
}

Json tacticJson(const TacticEvent &tactic)
{
    return {{"type", written(tactic.what)}, {"from", written(tactic.from)},
            {"at", written(tactic.at)},     {"name", tactic.name},
            {"amount", tactic.amount},      {"lasts", tactic.lasts},
            {"why", written(tactic.why)}};
}

std::optional<TacticEvent> tacticFrom(const JsonNode &node)
{
    if (!contains(spellings(archive::Tag<Tactic>()), node["type"].text()))
        return std::nullopt;
    return TacticEvent{node["type"].as<Tactic>(),
                       node["from"].as<Square>(),
                       node["at"].as<Square>(),
                       node["name"].text(),
                       node["amount"].whole(),
                       node["lasts"].whole(0, limits::number),
                       node["why"].as<std::optional<Hindrance>>()};
}

} // namespace skillwright
