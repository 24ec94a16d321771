#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "engine/checks/checks.h"
#include "models/strings.h"
#include "systems/parties/models/stored_party.h"
#include "systems/upgrades/engine/points.h"
#include "systems/upgrades/models/party_sheet.h"

namespace skillwright::cli {

namespace {

int memberOf(Call &call, const Company &company, const QString &argument)
{
    const std::string id =
        StoredParty(call.characters(), call.text("PARTY")).member(call.text(argument)).id;
    return static_cast<int>(std::ranges::find(company.members(), id, &Character::id)
                            - company.members().begin());
}

Status dealInItem(Call &call, const QString &verb,
                  const std::function<void(Company &, const std::string &)> &act)
{
    requireSystem(call.content().rules(), shopsSystem);
    const std::string item = call.record(RecordKind::Item, "ITEM");
    return deal(call, verb + ' ' + qs(call.content().items.nameOf(item)),
                [&](Company &company) { act(company, item); });
}

Status buy(Call &call)
{
    return dealInItem(call, "Buy", [&](Company &company, const std::string &item) {
        company.buy(
            spelling(call.text("TOWN"), call.content().rules().parts.get<ShopRules>().towns), item);
    });
}

Status buyService(Call &call)
{
    requireSystem(call.content().rules(), shopsSystem);
    const std::vector<Town> &towns = call.content().rules().parts.get<ShopRules>().towns;
    const std::string town = spelling(call.text("TOWN"), towns);
    const auto place = std::ranges::find(towns, town, &Town::name);
    const std::string service = spelling(
        call.text("SERVICE"), place == towns.end() ? std::vector<Service>() : place->services);
    return deal(call, qs(service), [&](Company &company) { company.buyService(town, service); });
}

Status sell(Call &call)
{
    return dealInItem(call, "Sell",
                      [](Company &company, const std::string &item) { company.sell(item); });
}

Status equip(Call &call)
{
    return dealInItem(call, "Wear", [&](Company &company, const std::string &item) {
        const int taker = memberOf(call, company, "NAME");
        call.has("--from") ? company.handOver(memberOf(call, company, "--from"), taker, item)
                           : company.equip(taker, item);
    });
}

Status unequip(Call &call)
{
    return dealInItem(call, "Take off", [&](Company &company, const std::string &item) {
        company.unequip(memberOf(call, company, "NAME"), item);
    });
}

Status hire(Call &call)
{
    requireSystem(call.content().rules(), shopsSystem);
    return deal(call, "Recruit " + call.text("NAME"), [&](Company &company) {
        company.recruit(call.record(RecordKind::Class, "CLASS"),
                        call.text("NAME").trimmed().toStdString());
    });
}

Status points(Call &call)
{
    requireSystem(call.content().rules(), upgradesSystem);
    const Content &content = call.content();
    const auto change = [&](Character &character) {
        const PointTree tree(content, character.lineage.classId);
        if (call.has("--respec"))
            tree.respec(character.parts.get<Career>());
        if (call.has("--spend"))
            tree.spend(character.parts.get<Career>(), call.record(RecordKind::Skill, "--spend"));
    };
    const Character character =
        call.has("--respec") || call.has("--spend")
            ? call.characters().update(call.text("NAME"), change, signatureOf(call)).after
            : call.characters().load(call.text("NAME"));
    const PointTree tree(content, character.lineage.classId);
    Json nodes = Json::array();
    for (const Node &node : tree.nodes()) {
        const std::string why = tree.whyLocked(node, character.parts.get<Career>());
        nodes.push_back({{"skill", node.skill},
                         {"points", character.parts.get<Career>().points.valueOr(node.skill, 0)},
                         {"steps", node.steps},
                         {"next", tree.nextPoint(node, character.parts.get<Career>())},
                         {"locked", why.empty() ? Json() : Json(why)}});
    }
    const UpgradeRules &rules = content.rules().parts.get<UpgradeRules>();
    return call.answer({{"experience", character.parts.get<Career>().experience},
                        {"level", levelOf(character.parts.get<Career>(), rules)},
                        {"unspent", unspentPoints(character.parts.get<Career>(), rules)},
                        {"nodes", nodes}},
                       PartySheet::standing(character, content.rules()).toStdString() + "\n\n"
                           + printed(PartySheet::nodes(character, content)));
}

Commands upgradeCommands()
{
    const Argument party{"PARTY", "The party, by name"};
    const Argument name{"NAME", "The character, by name or id"};
    const Argument item{"ITEM", "The item, by name or id"};
    return {
        storing({"party",
                 "buy",
                 "Buy an item, into the pack",
                 {party, {"TOWN", "The town, by name"}, item},
                 buy}),
        storing({"party",
                 "service",
                 "Pay for one of a town's services",
                 {party, {"TOWN", "The town, by name"}, {"SERVICE", "The service, by name"}},
                 buyService}),
        storing({"party", "sell", "Sell an item from the pack", {party, item}, sell}),
        storing({"party",
                 "equip",
                 "Have a member wear an item from the pack",
                 {party, name, item, {"--from", "Or from this member", "NAME"}},
                 equip}),
        storing({"party",
                 "unequip",
                 "Put a member's item into the pack",
                 {party, name, item},
                 unequip}),
        signedCommand({"party",
                       "hire",
                       "Recruit a class's hero, or hire another",
                       {party, {"CLASS", "The class, by name or id"}, {"NAME", "What to call it"}},
                       hire}),
        storing({"character",
                 "points",
                 "Show a character's point-buy tree, or spend a point",
                 {name,
                  {"--spend", "Put a point in this node", "SKILL"},
                  {"--respec", "Take every point back first"}},
                 points})};
}

} // namespace

} // namespace skillwright::cli

namespace skillwright {

void registerUpgradesCli(Registry &registry)
{
    using namespace cli;
    for (const Command &command : upgradeCommands())
        registry.add(command);
}

} // namespace skillwright
