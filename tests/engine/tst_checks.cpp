#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/formulas/dice_sum.h"
#include "engine/formulas/formula.h"
#include "engine/skills/merge.h"
#include "tests/support/sample.h"

using namespace skillwright;
using namespace skillwright::testing;

class TestChecks : public QObject
{
    Q_OBJECT

    static void addCase(RecordKind kind, const QString &json, const char *message,
                        Severity severity = Severity::Error)
    {
        QTest::newRow(message) << static_cast<int>(kind) << json << (severity == Severity::Error);
    }
    static void addRows(const QString &rows, const char *message,
                        Severity severity = Severity::Error)
    {
        addCase(RecordKind::Race, "{'name': 'Odd', 'skills': [" + rows + "]}", message, severity);
    }
    static void addRules(const QString &rules, const char *message,
                         Severity severity = Severity::Error)
    {
        addCase(RecordKind::Project, "{'format': 1, 'name': 'Odd', 'rules': {" + rules + "}}",
                message, severity);
    }
    static void addFighter(const QString &fighter, const char *message,
                           Severity severity = Severity::Error)
    {
        addCase(RecordKind::Scenario,
                "{'name': 'Odd', 'sides': [{'fighters': [{" + fighter
                    + "}]}, {'fighters': [{'name': 'Tarn'}]}]}",
                message, severity);
    }

private Q_SLOTS:
    void unreadableRulesAreBlamedOnNoOtherRecord()
    {
        Content content = sampleContent();
        content.project = {};
        content.unreadable = {{.record = {}, .message = "the key 'type' is missing"}};
        content.classes.update("ranger", [](Template &ranger) { ranger.stats["luck"] = 1; });
        QCOMPARE(checkProject(content), content.unreadable);
    }
    void theSampleIsClean() { QCOMPARE(checkProject(sampleContent()), Problems()); }

    void eachFaultIsNamed_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("json");
        QTest::addColumn<bool>("isError");
        constexpr Severity warning = Severity::Warning;
        const QString branch = "'branches': [{'skill': 'hide', 'st': 1, 'max': 9}]}";
        addRows("{'skill': 'archrey', 'st': 1, 'max': 9}",
                "There is no skill 'archrey'. Did you mean 'archery'?");
        addRows("{'skill': 'hide', 'st': 1, 'max': 9, 'go_on': 2, " + branch,
                "Odd > Hide: The skill is listed twice");
        addRows("{'skill': 'hunt', 'st': 0, 'max': 9}", "Odd > Hunt: St is 0");
        addRows("{'skill': 'hunt', 'st': 9.5, 'max': 9}", "St 9.5 is above Max 9.0");
        addRows("{'skill': 'hunt', 'st': 1, 'max': 9, 'go_on': -1}", "GoOn cannot be -1.0");
        addRows("{'skill': 'spark', 'st': 1, 'max': 9, 'power_min': 3, 'power_max': 2}",
                "The lowest power, 3, is above");
        addRows("{'skill': 'hunt', 'st': 1, 'max': 15, 'go_on': 16, " + branch,
                "GoOn 16.0 is above Max 15.0, so Hide can never branch", warning);
        addRows("{'skill': 'hunt', 'st': 1, 'max': 15, " + branch, "It has no GoOn, so Hide",
                warning);
        addRows("{'skill': 'hunt', 'st': 1, 'max': 9, 'branches': [{'skill': 'hide', 'st': 1, "
                "'max': 9, 'opens_at': 10}]}",
                "It opens at 10.0, above Hunt's Max", warning);
        addRows("{'skill': 'offense', 'st': 1, 'max': 5}",
                "Apprentice and Journeyman both start at 2", warning);
        addCase(RecordKind::Class, "{'name': 'Odd', 'stats': {'wiz': 1}}",
                "no stat 'wiz'. Did you mean 'wis'?");
        addCase(RecordKind::Class, "{'name': ' '}", "It needs a name");
        addRules("'die': 0", "The die is 0");
        addRules("'ranks': []", "The number of ranks is 0");
        addRules("'ranks': [{'name': 'A', 'percent': 5}]", "The first rank must start at 0");
        addRules("'ranks': [{'name': 'A', 'percent': 0}, {'name': 'B', 'percent': 50}, {'name': "
                 "'C', 'percent': 40}]",
                 "It starts below B");
        addRules("'gain': {'teach': {'hours': -1}}", "Gain on teach: The number of hours is -1");
        addRules("'stats': {'rank': 1}", "No stat may be called 'rank'");
        addRules("'stats': {'Big Arm': 1}", "'Big Arm' must start with a letter");
        addRules("'formulas': {'health': 'foe.skills.kick'}",
                 "'foe.skills.kick' means nothing in this formula");
        addRules("'formulas': {'to_hit': 'skill = 3'}", "a single '=' is not allowed");
        addRules("'formulas': {'to_hit': '1,5'}", "write decimals with a point");
        addRules("'formulas': {'to_hit': '(skill'}", "a bracket is not closed");
        addRules("'formulas': {'to_hit': 'sin(skill)'}", "the functions are min, max");
        addRules("'formulas': {'to_hit': 'skills.ofense'}", "Did you mean 'offense'?");
        addRules("'formulas': {'mana': '1 / 0'}", "gives no finite number");
        addRules("'combat': {'defences': [{'skill': 'duck', 'against': ['melee']}]}",
                 "Defences: There is no skill 'duck'");
        addRules("'combat': {'defences': [{'skill': 'parry', 'against': []}]}", "against nothing",
                 warning);
        addRules("'combat': {'injuries': [{'below_percent': 150, 'modifier': -1}]}",
                 "The percent is 150");
        addRules("'combat': {'unarmed': {'damage': 'd'}}", "Unarmed: 'd' is not a roll of dice");
        addRules("'wording': {'hit': '{weapon}'}", "'weapon' is not filled in here", warning);
        addRules("'wording': {'body_parts': []}", "at least one body part");
        addCase(RecordKind::Item,
                "{'id': 'odd', 'name': 'Odd', 'weapon': {'skill': 'kick', 'type': 'blunt', "
                "'damage': '1d8+'}}",
                "'1d8+' is not a roll of dice");
        addCase(RecordKind::Item, "{'id': 'odd', 'name': 'Odd', 'armour': {'fire': 1}}",
                "no damage type 'fire'");
        addCase(RecordKind::Skill,
                "{'id': 'odd', 'name': 'Odd', 'spell': {'dice': '1', 'pool': 'grace'}}",
                "no pool 'grace'");
        addCase(RecordKind::Skill,
                "{'id': 'odd', 'name': 'Odd', 'spell': {'dice': '1'}, 'attack': {'damage': '1', "
                "'type': 'blunt'}}",
                "but not both");
        addCase(RecordKind::Scenario, "{'name': 'Odd', 'sides': []}", "at least two sides");
        addCase(RecordKind::Scenario, "{'name': 'Odd', 'sides': [{'fighters': []}]}",
                "This side has no fighters");
        addFighter("'class': 'monk'", "There is no class 'monk'");
        addFighter("'character': 'Amos', 'race': 'elf'", "or is made from templates, not both");
        addFighter("'health': 0", "Health is 0");
        addFighter("'equipment': ['saber']", "There is no item 'saber'");
        addFighter("'equipment': ['sabre', 'knife', 'buckler']", "No hand is free for Buckler",
                   warning);
        addFighter("'plan': [{'skill': 'hunt'}]", "Hunt is neither an attack nor a spell");
        addFighter("'target': 'Torn'", "Did you mean 'Tarn'?");
    }

    void eachFaultIsNamed()
    {
        QFETCH(int, kind);
        QFETCH(QString, json);
        QFETCH(bool, isError);
        Content content = sampleContent();
        put(content, static_cast<RecordKind>(kind), "odd", json.toStdString());
        QString found;
        for (const Problem &problem : checkProject(content)) {
            if ((problem.severity == Severity::Error) == isError)
                found += qs(problem.text()) + '\n';
        }
        VERIFY_CONTAINS(found, QTest::currentDataTag());
    }

    void anErrorStopsOnlyWhatNeedsThatRecord()
    {
        Content content = sampleContent();
        content.classes.update("warrior",
                               [](Template &warrior) { warrior.skills[0].values.st = {}; });
        VERIFY_REFUSED("classes/warrior.json: Warrior > Kick: St is 0",
                       makeCharacter(content, {"warrior"}, "Amos"));
        QCOMPARE(makeCharacter(content, {"ranger"}, "Tarn").skills.size(), 7);
    }

    void aCharacterIsOnlyEverWarnedAbout()
    {
        Content content = sampleContent();
        Character character = makeCharacter(content, {"ranger"}, "Tarn");
        character.skills[0].curr = 30.0_h;
        content.skills.remove("kick");
        content.classes.remove("ranger");
        const Problems problems = checkCharacter(content, character);
        QCOMPARE(std::ranges::count(problems, Severity::Warning, &Problem::severity), 3);
        QCOMPARE(problems.size(), 3);
        QCOMPARE(problems[1].text(), "Tarn > Archery: Curr 30.0 is above Max 15.0");
    }

    void formulasRoundDown()
    {
        const Content content = sampleContent();
        const Character tarn = makeCharacter(content, {"ranger"}, "Tarn");
        const Character amos = makeCharacter(content, {"warrior"}, "Amos");
        const auto value = [&](const char *text) {
            return Formula("Test", text, {true, true}, content.rules(), content.skills)
                .whole({&tarn, &amos, 13, 2});
        };
        QCOMPARE(value("-3 / 2"), -2);
        QCOMPARE(value("(0.1 + 0.7) * 10"), 8);
        QCOMPARE(value("skill + rank + skills.hunt - foe.skills.slashing + foe.str"), 26);
        QCOMPARE(
            value(
                "str >= 10 ? max(1, 2 ^ 3, 4) + ceil(0.2) + floor(1.8) + abs(-2) + min(3, 5) : 0"),
            15);
        VERIFY_REFUSED("no finite number for Tarn", value("1 / skills.throw"));
    }

    void diceAreSumsOfTerms()
    {
        QCOMPARE(DiceSum::parse(" 2d6 - D4 + 3 - 1"), (DiceSum{{{6, 1}, {6, 1}, {4, -1}}, 2}));
        for (const char *text : {"", "1d0", "0d6", "2d6 3", "1.5", "999d6", "99999999999", "1d6*2"})
            VERIFY_REFUSED("is not a roll of dice", DiceSum::parse(text));
    }

    void aSpaceMayStandBeforeABracket()
    {
        const Content content = sampleContent();
        const Character anyone;
        QCOMPARE(Formula("Health", "max (20, floor\t(str * 2.5)) - (1)", {}, content.rules(),
                         content.skills)
                     .whole({.self = &anyone}),
                 24);
    }

    void valuesAboveTheDieDrawOneWarningForATree()
    {
        Content content = sampleContent();
        content.classes.update("warrior", [](Template &warrior) {
            warrior.skills[0].values.max = 20.5_h;
            warrior.skills[1].values.max = warrior.skills[2].values.max = 90.0_h;
        });
        const Problems problems = checkProject(content);
        QCOMPARE(problems.size(), 1U);
        VERIFY_CONTAINS(
            qs(problems[0].text()),
            "Warrior > Slashing: Max 90.0 is above the die, as is that of 1 other skill");
        QCOMPARE(checkCharacter(content, makeCharacter(content, {"warrior"}, "Amos")).size(), 1U);
        content.project.rules.die = 100;
        QVERIFY(checkProject(content).empty());
    }
};

SKILLWRIGHT_TEST(TestChecks)
#include "tst_checks.moc"
