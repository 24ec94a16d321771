#include "tests/systems/upgrades/support/guards.h"

#include "systems/upgrades/engine/upgrades.h"

namespace skillwright::testing {

Content guardSample()
{
    Content content = sampleWith({upgradesSystem, shopsSystem});
    const auto addTechnique = [&](const char *id, const char *name, const Technique &technique) {
        content.skills.put(
            {.id = id, .name = name, .parts = Parts::of(UpgradeSkill{.technique = technique})});
    };
    addTechnique("jab", "Jab", {.dice = "1"});
    addTechnique("sweep", "Sweep", {.dice = "2", .area = 1, .wait = 2.0_h});
    addTechnique("hurl", "Hurl", {.dice = "1d6", .range = 2});
    addTechnique("smash", "Smash", {.dice = "4"});
    addTechnique("storm", "Storm", {.dice = "5"});
    content.skills.put({.id = "reach",
                        .name = "Reach",
                        .parts = Parts::of(UpgradeSkill{.trait = Trait{.range = 1.0_h}})});
    content.skills.put({.id = "barbs",
                        .name = "Barbs",
                        .parts = Parts::of(UpgradeSkill{.trait = Trait{.bleed = 2}})});
    content.classes.put(
        {.id = "guard",
         .name = "Guard",
         .parts = Parts::of(UpgradeTemplate{.nodes = {{"jab"},
                                                      {"sweep", "jab", 2},
                                                      {"hurl", "sweep", 3},
                                                      {"smash", "", 4},
                                                      {"storm", "", 5},
                                                      {"reach", "", 1, 2},
                                                      {"barbs", "reach", 2, 5, 1}}})});
    const auto addGear = [&](const char *id, const char *name, const Gear &gear) {
        content.items.put({.id = id, .name = name, .description = name, .parts = Parts::of(gear)});
    };
    addGear("club", "Club", {.slot = "weapon", .price = 25, .attack = 2});
    addGear("pike", "Pike",
            {.slot = "weapon", .price = 90, .classes = {"guard"}, .level = 3, .attack = 6});
    addGear("coat", "Coat", {.slot = "armour", .price = 40, .defence = 3});
    addGear("tonic", "Tonic", {.price = 10, .energy = 7});

    Rules &rules = content.project.rules;
    rules.parts.get<ShopRules>().classes = {"guard", "ranger"};
    rules.parts.get<ShopRules>().towns = {
        {"Ford", {"club", "pike", "coat", "tonic"}, {{"Inn", 30, 12, 5}}}};
    return content;
}

} // namespace skillwright::testing
