#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "app/cli/sandbox_step.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/sandbox/sandbox.h"
#include "systems/parties/engine/bonuses.h"
#include "systems/parties/engine/party.h"
#include "systems/parties/models/stored_party.h"

namespace skillwright::cli {

namespace {

const Rules &rulesOf(Call &call)
{
    requireReadable(call.content(), {RecordKind::Project, {}});
    if (std::ranges::none_of(systemModels().all<PartyUse>(),
                             [&](const PartyUse &use) { return use.isOn(call.content().rules()); }))
        requireSystem(call.content().rules(), milestonesSystem);
    return call.content().rules();
}

StoredParty partyOf(Call &call)
{
    rulesOf(call);
    StoredParty party(call.characters(), call.text("PARTY"));
    party.requireMembers();
    return party;
}

/// The one that --member names, or else all.
std::vector<Character> membersOf(Call &call)
{
    const StoredParty party = partyOf(call);
    return call.has("--member") ? std::vector{party.member(call.text("--member"))}
                                : party.members();
}

/// Without a reason, the history says what was done.
Status store(Call &call, const QString &deed, const std::function<Revisions()> &workOut,
             const std::string &whyNothing = {})
{
    Signature signature = signatureOf(call);
    if (signature.reason.isEmpty())
        signature.reason = deed;
    return commitAll(call, signature, [&] { return RosterChange{workOut()}; }, whyNothing);
}

Status listParties(Call &call)
{
    Json parties = Json::array();
    TextRows rows{{"Party", "Power level", "Members"}};
    for (const QString &name : StoredParty::names(call.characters())) {
        const StoredParty party(call.characters(), name);
        parties.push_back(party.json(call.content()));
        rows.push_back({party.party().name, std::to_string(party.party().powerLevel),
                        std::to_string(party.members().size())});
    }
    return call.answer({{"parties", parties}},
                       parties.empty() ? "There are no parties.\n" : columns(rows, 1, 2));
}

Status showParty(Call &call)
{
    const Rules &rules = rulesOf(call);
    const StoredParty party = partyOf(call);
    std::string text = party.party().name + '\n';
    if (rules.has(milestonesSystem))
        text += format("Power level {}\n", party.party().powerLevel);
    for (const PartyUse &use : systemModels().all<PartyUse>()) {
        if (use.isOn(rules))
            text += line(use.summary(call.content(), party.party(), party.members()));
    }
    text += '\n' + printed(party.memberTable(call.content()));
    if (rules.has(milestonesSystem))
        text += '\n' + printed(party.milestoneTable(rules));
    return call.answer(party.json(call.content()), text);
}

Status join(Call &call)
{
    rulesOf(call);
    if (const StoredParty party(call.characters(), call.text("PARTY")); party.members().empty())
        Call::say(format("There is no party '{}', so this founds it.", party.party().name));
    const auto joining = [&] {
        return StoredParty(call.characters(), call.text("PARTY"))
            .join(call.characters(), {call.characters().load(call.text("NAME"))});
    };
    return store(call, "Join " + call.text("PARTY"), joining, "It is a member already.");
}

Status leave(Call &call)
{
    return store(call, "Leave " + call.text("PARTY"), [&] {
        const StoredParty party = partyOf(call);
        return party.leave({party.member(call.text("NAME"))});
    });
}

Status reach(Call &call)
{
    const Rules &rules = rulesOf(call);
    const std::string milestone =
        spelling(call.text("MILESTONE"), rules.parts.get<PartyRules>().milestones);
    return store(
        call, "Reach " + call.text("MILESTONE"),
        [&] { return partyOf(call).reach(milestone, rules); },
        "Its rank is not above the party's power level.");
}

Status drink(Call &call)
{
    const Rules &rules = rulesOf(call);
    const std::string fountain =
        spelling(call.text("FOUNTAIN"), rules.parts.get<PartyRules>().fountains);
    return store(
        call, "Drink from " + call.text("FOUNTAIN"),
        [&] { return StoredParty::drink(membersOf(call), fountain, rules); },
        "Each has drunk from it before.");
}

Status handOver(Call &call, decltype(&StoredParty::give) hand)
{
    return store(
        call, (hand == StoredParty::give ? "Give " : "Take ") + call.text("ITEM"),
        [&] { return hand(membersOf(call), call.record(RecordKind::Item, "ITEM")); },
        "Nobody has one.");
}

template<Obstacle obstacle>
Sandbox::Lines tackleStep(Sandbox &sandbox, const Content &, const QString &difficulty)
{
    return tackle(sandbox, obstacle,
                  static_cast<int>(parseUnsigned(difficulty.toStdString(), "The difficulty", 0,
                                                 limits::number)));
}

Commands partyCommands()
{
    const Argument party{"PARTY", "The party, by name"};
    const Argument character{"NAME", "The character, by name or id"};
    const Argument item{"ITEM", "The item, by name or id"};
    const Argument member{"--member", "Only this one (everyone)", "NAME"};
    return {
        {"party", "list", "List the parties", {}, listParties},
        {"party", "show", "Show a party's members and milestones", {party}, showParty},
        storing({"party",
                 "join",
                 "Put a character in a party, which may be new",
                 {party, character},
                 join}),
        storing({"party", "leave", "Take a character out of its party", {party, character}, leave}),
        storing({"party",
                 "reach",
                 "Reach a milestone",
                 {party, {"MILESTONE", "The milestone, by name"}},
                 reach}),
        storing({"party",
                 "drink",
                 "Drink from a fountain",
                 {party, {"FOUNTAIN", "The fountain, by name"}, member},
                 drink}),
        storing({"party",
                 "give",
                 "Give each member an item",
                 {party, item, member},
                 [](Call &call) { return handOver(call, StoredParty::give); }}),
        storing({"party",
                 "take",
                 "Take an item from each member",
                 {party, item, member},
                 [](Call &call) { return handOver(call, StoredParty::take); }})};
}

} // namespace

} // namespace skillwright::cli

namespace skillwright {

void registerPartiesCli(Registry &registry)
{
    using namespace cli;
    for (const Command &command : partyCommands())
        registry.add(command);
    registry.add(SandboxStep{"pick DIFFICULTY", tackleStep<Obstacle::Lock>});
    registry.add(SandboxStep{"disarm DIFFICULTY", tackleStep<Obstacle::Trap>});
}

} // namespace skillwright
