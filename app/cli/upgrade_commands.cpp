#include "app/cli/character_editing.h"
#include "app/cli/fighting.h"
#include "app/cli/printing.h"
#include "app/cli/progress_line.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/upgrades/points.h"
#include "models/battles/tactics_tables.h"
#include "models/exchange/fight_reports.h"
#include "models/parties/ledger.h"
#include "models/parties/party_sheet.h"
#include "models/parties/stored_party.h"
#include "models/strings.h"

namespace skillwright::cli {

namespace {

int memberOf(Call &call, const Company &company, const QString &argument)
{
    const std::string id =
        StoredParty(call.characters(), call.text("PARTY")).member(call.text(argument)).id;
    return static_cast<int>(std::ranges::find(company.members(), id, &Character::id)
                            - company.members().begin());
}

/// Without a reason, the history says what was done.
Status deal(Call &call, const QString &deed, const std::function<void(Company &)> &acts)
{
    Signature signature = signatureOf(call);
    if (signature.reason.isEmpty())
        signature.reason = deed;
    return commitAll(call, signature, [&] {
        StoredParty(call.characters(), call.text("PARTY")).requireMembers();
        return dealOf(call.characters(), call.content(), call.text("PARTY"), acts);
    });
}

Status dealInItem(Call &call, const QString &verb,
                  const std::function<void(Company &, const std::string &)> &act)
{
    requireSystem(call.content().rules(), System::Shops);
    const std::string item = call.record(RecordKind::Item, "ITEM");
    return deal(call, verb + ' ' + qs(call.content().items.nameOf(item)),
                [&](Company &company) { act(company, item); });
}

Status buy(Call &call)
{
    return dealInItem(call, "Buy", [&](Company &company, const std::string &item) {
        company.buy(spelling(call.text("TOWN"), call.content().rules().shops.towns), item);
    });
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
    requireSystem(call.content().rules(), System::Shops);
    return deal(call, "Recruit " + call.text("NAME"), [&](Company &company) {
        company.recruit(call.record(RecordKind::Class, "CLASS"),
                        call.text("NAME").trimmed().toStdString());
    });
}

Status collect(Call &call)
{
    requireSystem(call.content().rules(), System::Waves);
    const Scenario &battle =
        *call.content().scenarios.find(call.record(RecordKind::Scenario, "SCENARIO"));
    return deal(call, "Collect the reward of " + qs(battle.name),
                [&](Company &company) { company.collect(battle.siege.reward); });
}

Status points(Call &call)
{
    requireSystem(call.content().rules(), System::Upgrades);
    const Content &content = call.content();
    const auto change = [&](Character &character) {
        const PointTree tree(content, character.lineage.classId);
        if (call.has("--respec"))
            tree.respec(character.career);
        if (call.has("--spend"))
            tree.spend(character.career, call.record(RecordKind::Skill, "--spend"));
    };
    const Character character =
        call.has("--respec") || call.has("--spend")
            ? call.characters().update(call.text("NAME"), change, signatureOf(call)).after
            : call.characters().load(call.text("NAME"));
    const PointTree tree(content, character.lineage.classId);
    Json nodes = Json::array();
    for (const Node &node : tree.nodes()) {
        const std::string why = tree.whyLocked(node, character.career);
        nodes.push_back({{"skill", node.skill},
                         {"points", character.career.points.valueOr(node.skill, 0)},
                         {"steps", node.steps},
                         {"next", tree.nextPoint(node, character.career)},
                         {"locked", why.empty() ? Json() : Json(why)}});
    }
    const UpgradeRules &rules = content.rules().upgrades;
    return call.answer({{"experience", character.career.experience},
                        {"level", levelOf(character.career, rules)},
                        {"unspent", unspentPoints(character.career, rules)},
                        {"nodes", nodes}},
                       PartySheet::standing(character, content.rules()).toStdString() + "\n\n"
                           + printed(PartySheet::nodes(character, content)));
}

Status spending(Call &call)
{
    const Encounter encounter = encounterOf(call);
    const std::uint64_t seed = call.numberOr("--seed", samplingSeed);
    const SpendingStudy study =
        call.has("--money")
            ? spendMoney(encounter, call.content(),
                         static_cast<int>(call.number("--money", 0, limits::number)), seed,
                         Effort::brisk(), ProgressLine().progress())
            : spendEnergy(encounter, seed, Effort::brisk(), ProgressLine().progress());
    Json power = Json::array();
    for (const PowerAtLevel &each : powerByLevel(call.content()))
        power.push_back(
            {{"level", power.size() + 1}, {"heroes", each.heroes}, {"monsters", each.monsters}});
    return call.answer({{"few", study.few},
                        {"many", study.many},
                        {"comparison", comparisonJson(study.odds)},
                        {"power", power}},
                       format("{}\n\n{}\n{}\n", TacticsTables::ways(study).toStdString(),
                              printed(TacticsTables::spending(study, encounter)),
                              verdictOn(study)));
}

} // namespace

Commands upgradeCommands()
{
    const Argument party{"PARTY", "The party, by name"};
    const Argument name{"NAME", "The character, by name or id"};
    const Argument item{"ITEM", "The item, by name or id"};
    return {storing({"party",
                     "buy",
                     "Buy an item, into the pack",
                     {party, {"TOWN", "The town, by name"}, item},
                     buy}),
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
            storing({"party",
                     "hire",
                     "Recruit a class's hero, or hire another",
                     {party, {"CLASS", "The class, by name or id"}, {"NAME", "What to call it"}},
                     hire}),
            storing({"party",
                     "collect",
                     "Collect a defence battle's reward",
                     {party, scenarioArgument},
                     collect}),
            storing({"character",
                     "points",
                     "Show a character's point-buy tree, or spend a point",
                     {name,
                      {"--spend", "Put a point in this node", "SKILL"},
                      {"--respec", "Take every point back first"}},
                     points}),
            {"",
             "spending",
             "A few strong or many weak: two ways to spend in a defence battle",
             {scenarioArgument,
              {"--money", "Spend this before the battle, rather than its energy", "N"},
              {"--seed", "The seed of the shared rolls (1)", "S"}},
             spending}};
}

} // namespace skillwright::cli
