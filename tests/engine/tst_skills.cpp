#include "engine/characters/new_character.h"
#include "engine/skills/merge.h"
#include "engine/skills/player_sheet.h"
#include "engine/skills/trainer.h"
#include "engine/skills/tree_edits.h"
#include "tests/support/sample.h"

using namespace skillwright;
using namespace skillwright::testing;
using namespace std::chrono_literals;

class TestSkills : public QObject
{
    Q_OBJECT

    Content m_content;
    Character m_ranger;

    SkillTree &tree() { return m_ranger.skills; }
    int at(const char *skill) { return tree().positionOf(skill); }
    Branchings set(const char *skill, Field field, Hundredths value)
    {
        return setField(tree(), at(skill), field, value);
    }
    Gain use(const char *skill, Outcome outcome, std::chrono::seconds time)
    {
        const Ladders ladders(m_content);
        return Trainer(m_content.rules(), m_content.skills, ladders)
            .exercise(m_ranger, skill, outcome, Instant(time));
    }

private Q_SLOTS:
    void init()
    {
        m_content = sampleContent();
        m_ranger = makeCharacter(m_content, {"ranger"}, "Tarn");
    }

    void valuesAreHundredths()
    {
        QCOMPARE(Hundredths::parse("4").toString(), "4.0");
        QCOMPARE(Hundredths::parse(" 4.25 ").toString(), "4.25");
        QCOMPARE(Hundredths::parse("-0.05").toString(), "-0.05");
        QCOMPARE(Hundredths::fromDouble(4.299999999999999).raw(), 430);
        VERIFY_REFUSED("4.125", Hundredths::parse("4.125"));
        VERIFY_REFUSED("too large", Hundredths::parse("1e30"));
        for (const char *text : {"", "lots", "nan", "4.0x", "+-4"})
            VERIFY_REFUSED("is not a number", Hundredths::parse(text));
    }

    void publishedThresholdsHold()
    {
        QCOMPARE(Ladders(m_content).of("kick").starts, (std::vector{0, 6, 8, 12, 16}));
        m_content.classes.remove("warrior");
        const Ladders ladders(m_content);
        QCOMPARE(ladders.of("kick").starts, (std::vector{0, 3, 4, 6, 8}));
        QCOMPARE(ladders.rankNameOf("kick", 7.99_h), "Advanced");
        QCOMPARE(ladders.rankNameOf("kick", 8.0_h), "Master");
        QVERIFY(!ladders.rankOf("kick", 0.0_h));
    }

    void racesSetACeilingOnlyWhenNothingElseDoes()
    {
        const Ladders ladders(m_content);
        QCOMPARE(ladders.of("archery").ceiling, 16.0_h);
        QCOMPARE(ladders.of("mend").ceiling, 10.0_h);
        QCOMPARE(ladders.of("offense").ceiling, 20.0_h);
    }

    void tenGainsOfATenthMakeOne()
    {
        for (int gain = 0; gain < 10; ++gain)
            QVERIFY(use("archery", Outcome::Success, gain * 4h).gained());
        QCOMPARE(tree().currOf("archery"), 5.0_h);
    }

    void aTimerBlocksUntilItsVerySecond()
    {
        QCOMPARE(use("archery", Outcome::Teach, 0s).to, 4.4_h);
        QCOMPARE(use("archery", Outcome::Failure, 6h - 1s).refused, NoGain::TimerRuns);
        QCOMPARE(use("archery", Outcome::Failure, 6h).to, 4.6_h);
    }

    void gainStopsAtMaxAndNeedsAKnownSkill()
    {
        set("kick", Field::Curr, 8.95_h);
        QCOMPARE(use("kick", Outcome::Failure, 0s).to, 9.0_h);
        QCOMPARE(use("kick", Outcome::Failure, 99h).refused, NoGain::AtMax);
        QCOMPARE(tree().find("kick")->timerEnds, Instant(4h));
        QCOMPARE(use("throw", Outcome::Failure, 0s).refused, NoGain::NotKnown);
    }

    void overridesAndWisdomShapeAGain()
    {
        m_content.project.rules.formulas.gainDelay = "hours * (1 - (wis - 10) / 50)";
        m_content.skills.update("hunt",
                                [](SkillDefinition &skill) { skill.gain.failure.hours = 2; });
        m_ranger.stats["wis"] = 15;
        QCOMPARE(use("hunt", Outcome::Failure, 0s).to, 4.2_h);
        QCOMPARE(tree().find("hunt")->timerEnds, Instant(108min));
    }

    void aTeacherMustKnowMore()
    {
        const Ladders ladders(m_content);
        Trainer trainer(m_content.rules(), m_content.skills, ladders);
        Character teacher = m_ranger;
        VERIFY_REFUSED("cannot teach Archery", trainer.teach(m_ranger, teacher, "archery", {}));
        teacher.skills[0].curr = 4.01_h;
        QCOMPARE(trainer.teach(m_ranger, teacher, "archery", {}).to, 4.4_h);
    }

    void aGainBranchesDownTheTreeAndSaysSo()
    {
        set("hunt", Field::Curr, 9.9_h);
        const Gain gain = use("hunt", Outcome::Success, 0s);
        QCOMPARE(playerMessages(gain, {}, m_content.skills),
                 (std::vector<std::string>{"You have gained some experience in the 'Hunt' skill.",
                                           "You have branched the skill 'Hunt' into 'Listen'.",
                                           "You have branched the skill 'Listen' into 'Sneak'."}));
        set("hunt", Field::Curr, 1.0_h);
        QCOMPARE(tree().currOf("sneak"), 2.0_h);
    }

    void opensAtReplacesGoOnForOneChild()
    {
        set("fletchery", Field::OpensAt, 8.0_h);
        set("throw", Field::OpensAt, 15.0_h);
        QCOMPARE(set("archery", Field::Curr, 8.0_h), (Branchings{{"archery", "fletchery"}}));
        QVERIFY(set("archery", Field::Curr, 14.0_h).empty());
        QCOMPARE(set("throw", Field::OpensAt, 14.0_h), (Branchings{{"archery", "throw"}}));
    }

    void aHeldSkillDoesNotComeBack()
    {
        set("archery", Field::Curr, 14.0_h);
        setHeld(tree(), at("throw"), true);
        set("throw", Field::Curr, 0.0_h);
        set("fletchery", Field::Curr, 0.0_h);
        QCOMPARE(use("archery", Outcome::Success, 0s).branched,
                 (Branchings{{"archery", "fletchery"}}));
        QCOMPARE(setHeld(tree(), at("throw"), false), (Branchings{{"archery", "throw"}}));
    }

    void valuesSetTogetherBranchOnlyByTheirResult()
    {
        QVERIFY(setFields(tree(), at("archery"), {{Field::Curr, 14.0_h}, {Field::GoOn, 15.0_h}})
                    .empty());
    }

    void aNewChildOfARipeParentOpens()
    {
        set("archery", Field::Curr, 14.0_h);
        QCOMPARE(addSkill(tree(), {.skill = "hide", .values = {2.0_h, 9.0_h}}, at("archery")),
                 (Branchings{{"archery", "hide"}}));
        QCOMPARE(moveSkill(tree(), at("sneak"), at("archery"), at("throw")),
                 (Branchings{{"archery", "sneak"}}));
        QCOMPARE(outline(tree()), "archery .sneak .throw .fletchery .hide hunt .listen kick");
    }

    void editsKeepATree()
    {
        VERIFY_REFUSED("branch of itself", moveSkill(tree(), at("hunt"), at("sneak")));
        VERIFY_REFUSED("already", addSkill(tree(), {.skill = "kick"}, SkillTree::none));
        moveSkills(tree(), {at("throw"), at("listen")}, at("kick"), SkillTree::none);
        QCOMPARE(outline(tree()), "archery .fletchery hunt kick .throw .listen ..sneak");
        removeSkill(tree(), at("listen"));
        QCOMPARE(outline(tree()), "archery .fletchery hunt kick .throw .sneak");
    }

    void removingSeveralOpensNothingOnTheWay()
    {
        setHeld(tree(), at("listen"), true);
        set("hunt", Field::Curr, 10.0_h);
        QVERIFY(removeSkills(tree(), {at("hunt"), at("listen")}).empty());
        QCOMPARE(tree().currOf("sneak"), 0.0_h);
    }

    void playersSeeOnlyKnownSkills()
    {
        set("archery", Field::Curr, 14.0_h);
        use("kick", Outcome::Success, 0s);
        QCOMPARE(playerSheet(tree(), m_content.skills, Ladders(m_content), Instant(1h)),
                 (std::vector<PlayerLine>{{"Archery", "Master"},
                                          {".Throw", "Novice"},
                                          {".Fletchery", "Novice"},
                                          {"Hunt", "Apprentice"},
                                          {"Kick", "Novice", true}}));
    }
};

SKILLWRIGHT_TEST(TestSkills)
#include "tst_skills.moc"
