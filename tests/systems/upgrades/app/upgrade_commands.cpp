#include "tests/app/command_cases.h"
#include "tests/systems/upgrades/support/guards.h"

namespace skillwright::testing {

namespace {

/// Ada, a guard with 300 money, 450 experience and a coat in her pack, is its one member.
CommandCase onTheWatch(const QString &commands, const QString &expected)
{
    return {
        "character import . ada.json;" + commands,
        expected,
        0,
        guardSample,
        {{"ada.json", R"({"format": 1, "name": "Ada", "class": "guard", "party": {"name": "Watch"},
                 "career": {"experience": 450}, "purse": {"money": 300, "pack": ["coat"]}})"}}};
}

const bool hasUpgradeCases = addCommandCases(
    {onTheWatch("character points . Ada --spend reach", "Reach 1 / 2"),
     onTheWatch("party buy . Watch Ford club;party show . Watch", "Purse 275"),
     onTheWatch("party service . Watch ford inn;party show . Watch", "Purse 270"),
     onTheWatch("party sell . Watch coat;party show . Watch", "Purse 320"),
     onTheWatch("party equip . Watch Ada coat;party show . Watch", "Ada Guard 50 30 Coat"),
     onTheWatch("party equip . Watch Ada coat;party unequip . Watch Ada coat;party sell . Watch "
                "coat;party show . Watch",
                "Purse 320"),
     onTheWatch("party hire . Watch guard Bo;party show . Watch", "Purse 200")});

} // namespace

} // namespace skillwright::testing
