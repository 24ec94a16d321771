#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/design/die_conversion.h"
#include "engine/design/growth.h"
#include "engine/design/matrix.h"
#include "engine/design/renaming.h"
#include "engine/design/review.h"
#include "engine/game/bundle.h"
#include "engine/skills/loadout.h"
#include "engine/skills/player_sheet.h"
#include "engine/skills/trainer.h"

#include "tests/support/sample.h"

#include "engine/records/codec.h"
#include <nlohmann/json.hpp>
#include <skillwright/engine.h>

using namespace skillwright;
using namespace skillwright::testing;

/// Groups, perks, own fields, armour slots and another die.
class TestCatalogue : public QObject
{
    Q_OBJECT

    static Content withGroupsAndFields()
    {
        Content content = sampleContent();
        setRules(content, R"({'stats': {'str': 10, 'wis': 10},
            'groups': [{'name': 'Craft'}, {'name': 'Combat', 'gain': {'success': {'amount': 0.5, 'hours': 1}}}],
            'fields': [{'name': 'Karma', 'type': 'number', 'on': ['skills', 'templates']}]})");
        content.skills.update("kick", [](SkillDefinition &kick) {
            kick.group = "Combat";
            kick.gain.success.hours = 2;
            kick.extra = R"({"Karma":2,"vnum":7})";
        });
        content.skills.update("hide",
                              [](SkillDefinition &hide) { hide.extra = R"({"Karma":10})"; });
        content.classes.update("ranger", [](Template &ranger) { ranger.extra = R"({"Karma":3})"; });
        return content;
    }

private Q_SLOTS:
    void aSkillFollowsItsGroupWhereItHasNoRuleOfItsOwn()
    {
        const Content content = withGroupsAndFields();
        const Ladders ladders(content);
        const Trainer trainer(content.rules(), content.skills, ladders);
        QCOMPARE(trainer.ruleFor("kick", Outcome::Success), (GainRule{0.5_h, 2}));
        QCOMPARE(trainer.ruleFor("kick", Outcome::Failure), content.rules().gain.failure);
        std::vector<PlayerLine> sheet =
            playerSheet(makeCharacter(content, {"ranger"}, {}).skills, content.skills, ladders, {});
        sortByGroup(sheet, content.rules());
        QCOMPARE(sheet.at(0).name + sheet.at(1).name, "KickArchery");
    }

    void aPerkHasNoRankAndDoesNotGrow()
    {
        Content content = sampleContent();
        content.skills.update("kick", [](SkillDefinition &kick) { kick.isPerk = true; });
        const Ladders ladders(content);
        Character ira = makeCharacter(content, {"warrior"}, "Ira");
        QCOMPARE(playerSheet(ira.skills, content.skills, ladders, {}).at(0),
                 (PlayerLine{"Kick", ""}));
        QCOMPARE(Trainer(content.rules(), content.skills, ladders)
                     .exercise(ira, "kick", Outcome::Failure, {})
                     .refused,
                 NoGain::Perk);
        QCOMPARE(ira.skills.currOf("kick"), 4.0_h);
    }

    void aGroupAndAFieldAreRenamedEverywhere()
    {
        Content content = withGroupsAndFields();
        const auto rename = [&](std::string &name, const char *to) {
            const Rules before = content.rules();
            name = to;
            follow(content, renamingBetween(before, content.rules()).value(), false);
        };
        rename(content.project.rules.groups[1].name, "War");
        rename(content.project.rules.fields[0].name, "Cost/level");
        QCOMPARE(content.skills.find("kick")->group, "War");
        QCOMPARE(content.skills.find("kick")->extra, R"({"Cost/level":2,"vnum":7})");
        QVERIFY(checkProject(content).empty());
    }

    void anOwnFieldIsAMeasureAndTheGameReadsIt()
    {
        Content content = withGroupsAndFields();
        // The ranger's 3 and its Kick's 2; the thief brings Hide, at 10.
        const Matrix matrix = combineAll(content, {.measure = Measure::OwnField, .field = "Karma"});
        QCOMPARE(matrix.at(0, 0).value, 5);
        QCOMPARE(matrix.at(0, 1).value, 15);
        const api::Game game(bundleOf(content));
        QCOMPARE(game.fields(api::Kind::Skill, "kick"), R"({"Karma":2})");
        QCOMPARE(game.fields(api::Kind::Race, "elf"), R"({"Karma":null})");

        content.skills.update("hide",
                              [](SkillDefinition &hide) { hide.extra = R"({"Karma":"lots"})"; });
        QCOMPARE(checkProject(content).at(0).text(),
                 "Hide > Karma: It should be a number, but is \"lots\"");
    }

    void theGameObeysCapsAndBars()
    {
        Content content = sampleContent();
        content.bases.put({.id = "slight",
                           .name = "Slight",
                           .caps = {{"kick", 6.0_h}},
                           .notWith = {.classes = {"warrior"}}});
        content.races.update("elf", [](Template &elf) { elf.includes = {"slight"}; });
        const api::Game game(bundleOf(content));
        QVERIFY(!game.allows("warrior", "", "elf"));
        VERIFY_REFUSED("Elf cannot be taken with Warrior",
                       game.makeCharacter("Ira", "warrior", "", "elf"));
        QCOMPARE(game.staffSheet(game.makeCharacter("Ira", "warrior", "", "elf", true)).at(0).max,
                 6);
    }

    void twoHelmsDoNotAddUpAndAHelmIsNoRivalOfACuirass()
    {
        Content content = sampleContent();
        content.items.put({.id = "helm", .name = "Helm", .armour = {{"slashing", 1}}});
        const auto worn = [&] {
            return Loadout::equip({"helm", "helm", "jerkin"}, content, {}).inUse.size();
        };
        const auto isOutclassed = [&] {
            return std::ranges::count(reviewDesign(content), "item/helm", &Problem::about) > 0;
        };
        QCOMPARE(worn(), 3U);
        QVERIFY(isOutclassed());
        content.items.update("helm", [](Item &helm) { helm.slot = "head"; });
        QCOMPARE(worn(), 2U);
        QVERIFY(!isOutclassed());
    }

    void anotherDieKeepsEachChance()
    {
        Content before = sampleContent();
        before.project.rules.formulas.toHit = "skill + skills.offense / 4 + 2";
        before.project.rules.formulas.health = "30 + skills.kick";
        Content after = before;
        convertToDie(after, 100);
        QCOMPARE(after.classes.find("ranger")->skills[0].values,
                 (SkillValues{20.0_h, 75.0_h, 70.0_h}));
        QCOMPARE(after.rules().gain.failure.amount, 1.0_h);
        QCOMPARE(after.items.find("bow")->weapon->toHit, -5);
        QCOMPARE(after.rules().formulas.toHit,
                 "floor(floor(skill / 5) + floor(skills.offense / 5) / 4 + 2) * 5");
        QCOMPARE(after.rules().formulas.health, "30 + floor(skills.kick / 5)");
        QCOMPARE(after.rules().formulas.defence, "skill");

        Character ira = makeCharacter(before, {"ranger", "thief", "elf"}, "Ira");
        convertToDie(ira, before, 100);
        QCOMPARE(ira, makeCharacter(after, {"ranger", "thief", "elf"}, "Ira"));

        const auto chanceOfRed = [](const Content &content) {
            std::map<std::string, std::string> files = bundleOf(content);
            files["scenarios/duel.json"] =
                recordToJson(content, {RecordKind::Scenario, "duel"}).dump();
            return api::Game(files).odds("duel").wins.at("Red");
        };
        QVERIFY(std::abs(chanceOfRed(after) - chanceOfRed(before)) < 1e-9);
    }
};

SKILLWRIGHT_TEST(TestCatalogue)
#include "tst_catalogue.moc"
