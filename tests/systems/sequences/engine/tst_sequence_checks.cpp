#include "engine/batches/batch.h"
#include "engine/checks/checks.h"
#include "engine/design/uses.h"
#include "engine/odds/odds.h"
#include "engine/records/codec.h"
#include "tests/systems/sequences/support/sequences.h"

#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

class TestSequenceChecks : public QObject
{
    Q_OBJECT

    static Encounter duelBy(const std::string &steps)
    {
        Content content = sequenceSample(steps);
        return stage(content, "'health': 9", "'health': 9");
    }

    static void rename(Content &content,
                       const std::function<void(sequences::SequenceRules &)> &change)
    {
        const Rules before = content.rules();
        change(content.project.rules.parts.get<sequences::SequenceRules>());
        follow(content, renamingBetween(before, content.rules()).value(), false);
    }

private Q_SLOTS:
    void aFaultyStepIsNamed_data()
    {
        QTest::addColumn<QString>("fault");
        for (const auto &[step, fault] : std::vector<std::pair<const char *, const char *>>{
                 {"{'harm': 'damage'}", "no step of this sequence gives it"},
                 {"{'harm': 'stamin'}", "Did you mean 'stamina'"},
                 {"{'harm': 'foe.foe.str'}", "is no stat"},
                 {"{'harm': 'grade(1)'}", "no table or function 'grade'"},
                 {"{'harm': 'square(1)'}", "square(row, column)"},
                 {"{'harm': 'str / (2 - 2)'}", "divides by zero"},
                 {"{'harm': 'skills.juggling'}", "no skill 'juggling'"},
                 {"{'harm': 'stance.mild'}", "Did you mean 'wild'"},
                 {"{'harm': 'gear.edges'}", "always 0"},
                 {"{'harm': ''}", "A formula is needed"},
                 {"{'let': 'str', 'be': 1}", "is a stat"},
                 {"{'let': 'armour', 'be': 1}", "a word that formulas use"},
                 {"{'let': 'knows', 'be': 1}", "a word that formulas use"},
                 {"{'let': 'rest', 'be': 1}", "A state or a table"},
                 {"{'roll': 'a', 'dice': 'd'}", "not a roll of dice"},
                 {"{'set': 'foe.mood', 'to': 1}", "no state 'mood'"},
                 {"{'set': 'stance', 'choice': 'odd'}", "it has calm, wild"},
                 {"{'set': 'stance', 'to': 2}", "they count from 0 to 1"},
                 {"{'harm': 'late'}, {'let': 'late', 'be': 1}", "only a later step gives it"},
                 {"{'say': '{victim}'}", "Nothing fills in {victim}"},
                 {"{'do': 'kick'}", "no sequence 'kick'"},
                 {"{'exercise': 'juggling', 'success': 1}", "no skill 'juggling'"}})
            QTest::newRow(step) << fault;
    }

    void aFaultyStepIsNamed()
    {
        QFETCH(const QString, fault);
        const Problems problems = checkProject(sequenceSample(
            format("{{'if': 1, 'then': [], 'else': [{}]}}", QTest::currentDataTag())));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(std::pair(problems[0].place, problems[0].location.pointer),
                 std::pair(std::string("Turn > Step 2"), std::string("/steps/0/else/0")));
        VERIFY_CONTAINS(qs(problems[0].message), fault);
    }

    void aFileOfTheWrongShapeIsRefusedByPlace()
    {
        VERIFY_REFUSED("At /steps/0: a step needs one of the keys", sequenceSample("{'hram': 1}"));
        VERIFY_REFUSED("At /steps/0/then/0: unknown key 'be'",
                       sequenceSample("{'if': 1, 'then': [{'harm': 1, 'be': 2}]}"));
        VERIFY_REFUSED("the key 'under' is missing", sequenceSample("{'check': 'a'}"));
        Content content = sequenceSample();
        VERIFY_REFUSED("/orders/0: expected an object with the key",
                       stage(content, "'orders': [{'did': 'turn'}]", "'health': 1"));
        VERIFY_REFUSED("Stamina is a whole number",
                       stage(content, "'states': {'stamina': 'lots'}", "'health': 1"));
    }

    void aFaultInMidFightIsTheSameHoweverItIsFought()
    {
        for (const auto &[steps, fault] : std::vector<std::pair<const char *, const char *>>{
                 {"{'roll': 'a', 'dice': '1d1-1'}, {'if': '1 / a > 0', 'then': []}",
                  "Turn > Step 2: The formula '1 / a > 0' divides by zero for Amos"},
                 {"{'set': 'stamina', 'to': 'stamina * 1000'}",
                  "Turn > Step 1: The formula 'stamina * 1000' gives a number beyond"},
                 {"{'roll': 'a', 'dice': '2d1'}, {'let': 'unread', 'be': 'a * 1000000'}",
                  "Turn > Step 2: The formula 'a * 1000000' gives a number beyond"},
                 {"{'roll': 'a', 'dice': '9d6', 'times': '9999'}",
                  "Turn > Step 1: It would roll 9999 times"},
                 {"{'if': 1, 'then': [{'do': 'turn'}, {'do': 'turn'}, {'do': 'turn'}]}",
                  "This turn runs without end"}}) {
            const Encounter encounter = duelBy(steps);
            VERIFY_REFUSED(fault, runFight(encounter, {}));
            VERIFY_REFUSED(fault, runBatch(encounter, {1, 100}));
            VERIFY_REFUSED(fault, findOdds(encounter));
        }
        VERIFY_REFUSED("Turn > Step 1: Turn always comes to do itself again",
                       duelBy("{'do': 'turn'}"));
    }

    void renamingReachesEveryPlace()
    {
        Content content =
            sequenceSample("{'set': 'foe.stance', 'choice': 'wild'}, {'check': 'strain', 'under': "
                           "'foe.stance.wild + row(str) + strain + knows.kick', 'skill': 'kick'}");
        stage(content,
              "'states': {'stance': 'wild'}, 'orders': [{'do': 'turn', 'when': 'stance.wild'}]",
              "'health': 1");
        QCOMPARE(usesOf(content, {sequences::sequenceKind, "turn"}).size(), 2U);
        QCOMPARE(usesOf(content, {std::nullopt, "str"}).back().how, "in step 2");
        rename(content, [](auto &rules) { rules.states[0].choices[1] = "fierce"; });
        rename(content, [](auto &rules) { rules.states[0].id = "mood"; });
        rename(content, [](auto &rules) { rules.tables[0].id = "line"; });
        renameStats(content, {{"might", 10}, {"wis", 10}});
        replaceSkill(content, "kick", "hide");
        QCOMPARE(
            recordToJson(content, {sequences::sequenceKind, "turn"})["steps"].dump(),
            R"([{"set":"foe.mood","choice":"fierce"},{"check":"strain","under":"foe.mood.fierce + line(might) + strain + knows.hide","skill":"hide"}])");
        QCOMPARE(
            recordToJson(content, {RecordKind::Scenario, "test"})["sides"][0]["fighters"][0].dump(),
            R"({"name":"Amos","states":{"mood":"fierce"},"orders":[{"do":"turn","when":"mood.fierce"}]})");
        QCOMPARE(sequences::rulesOf(content.rules()).states[1].start, "might / 2");
        VERIFY_REFUSED("A step gives the name 'strain'",
                       rename(content, [](auto &rules) { rules.tables[0].id = "strain"; }));
        VERIFY_REFUSED("is a stat",
                       rename(content, [](auto &rules) { rules.states[0].id = "wis"; }));
    }
};

SKILLWRIGHT_TEST(TestSequenceChecks)
#include "tst_sequence_checks.moc"
