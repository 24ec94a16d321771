#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/parties/party_sheet.h"
#include "models/parties/stored_party.h"
#include "models/strings.h"

namespace skillwright::cli {

namespace {

const Rules &rulesOf(Call &call)
{
    requireReadable(call.content(), {RecordKind::Project, {}});
    if (!call.content().rules().hasPartyScreen())
        requireSystem(call.content().rules(), System::Milestones);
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
Status store(Call &call, const Revisions &revisions, const QString &deed,
             const std::string &whyNothing)
{
    Signature signature = signatureOf(call);
    if (signature.reason.isEmpty())
        signature.reason = deed;
    if (revisions.empty())
        Call::say(whyNothing);
    return commitAll(call, revisions, signature);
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
    if (rules.has(System::Milestones))
        text += format("Power level {}\n", party.party().powerLevel);
    if (rules.hasPartyScreen())
        text += PartySheet::purse(Company(call.content(), party.party(), party.members()), rules)
                    .toStdString()
                + '\n';
    text += '\n' + printed(party.memberTable(call.content()));
    if (rules.has(System::Milestones))
        text += '\n' + printed(party.milestoneTable(rules));
    return call.answer(party.json(call.content()), text);
}

Status join(Call &call)
{
    rulesOf(call);
    const StoredParty party(call.characters(), call.text("PARTY"));
    const Revisions revisions =
        party.join(call.characters(), {call.characters().load(call.text("NAME"))});
    if (party.members().empty())
        Call::say(format("There was no party '{}', so this founds it.", party.party().name));
    return store(call, revisions, "Join " + call.text("PARTY"), "It is a member already.");
}

Status leave(Call &call)
{
    return store(call, partyOf(call).leave({partyOf(call).member(call.text("NAME"))}),
                 "Leave " + call.text("PARTY"), {});
}

Status reach(Call &call)
{
    const Rules &rules = rulesOf(call);
    return store(
        call,
        partyOf(call).reach(spelling(call.text("MILESTONE"), rules.parties.milestones), rules),
        "Reach " + call.text("MILESTONE"), "Its rank is not above the party's power level.");
}

Status drink(Call &call)
{
    const Rules &rules = rulesOf(call);
    return store(call,
                 StoredParty::drink(membersOf(call),
                                    spelling(call.text("FOUNTAIN"), rules.parties.fountains),
                                    rules),
                 "Drink from " + call.text("FOUNTAIN"), "Each has drunk from it before.");
}

Status handOver(Call &call, decltype(&StoredParty::give) hand)
{
    return store(call, hand(membersOf(call), call.record(RecordKind::Item, "ITEM")),
                 (hand == StoredParty::give ? "Give " : "Take ") + call.text("ITEM"),
                 "Nobody has one.");
}

} // namespace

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

} // namespace skillwright::cli
