#include "engine/combat/rolls.h"
#include "engine/design/growth.h"
#include "engine/skills/merge.h"
#include "engine/skills/trainer.h"
#include "tests/support/sample.h"

#include "engine/characters/new_character.h"
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestGrowth : public QObject
{
    Q_OBJECT

    Content m_content;

    struct Times
    {
        std::map<std::string, double> known;
        std::map<std::string, double> capped;
    };

    /// Steps the engine: the skill whose timer ends first is used then, or at the next sitting.
    Times play(Character character, const std::function<Outcome(const SkillRow &)> &roll,
               int hoursADay = 24) const
    {
        const Ladders ladders(m_content);
        Trainer trainer(m_content.rules(), m_content.skills, ladders);
        Times times;
        for (Instant now;;) {
            const double hours = static_cast<double>(now.time_since_epoch().count()) / 3600;
            const SkillRow *next = nullptr;
            for (const SkillRow &row : character.skills) {
                if (!row.isKnown())
                    continue;
                times.known.emplace(row.skill, hours);
                if (row.curr >= row.values.max)
                    times.capped.emplace(row.skill, hours);
                else if (!next || row.timerEnds < next->timerEnds)
                    next = &row;
            }
            if (!next)
                return times;
            now = std::max(now, next->timerEnds.value_or(now));
            if (now - std::chrono::floor<std::chrono::days>(now) > std::chrono::hours(hoursADay))
                now = std::chrono::ceil<std::chrono::days>(now);
            trainer.exercise(character, std::string(next->skill), roll(*next), now);
        }
    }

private Q_SLOTS:
    void init() { m_content = sampleContent(); }

    void theBestCaseIsFailingEveryTime()
    {
        const std::vector<SkillGrowth> growth =
            timeToGrow(m_content, makeCharacter(m_content, {"ranger"}, {}), {});
        // From 4 to 14 is 50 failures, with 49 waits of 4 hours between them.
        QCOMPARE(growth[1].known->best, 49 * 4);
        QCOMPARE(growth[0].ranks[1]->best, 4 * 4); // Apprentice, of 16, starts at 5
        QCOMPARE(growth[1].cap->best, 49 * 4 + 54 * 4);
        QVERIFY(!growth.back().ranks.back()); // Kick stops at 9
        const Wait taught = *timeToGrow(m_content, makeCharacter(m_content, {"ranger"}, {}),
                                        {.hasTeacher = true})[1]
                                 .known;
        QCOMPARE(taught.best, 24 * 6);
        QCOMPARE(taught.expected, growth[1].known->expected);
    }

    void withoutLuckItIsJustWhatSteppingGives()
    {
        setRules(m_content, "{'stats': {'str': 10, 'wis': 10}, 'formulas': {'gain_delay': 'hours * "
                            "(1 + rank) + skill / wis'},"
                            "'gain': {'failure': {'amount': 0.7}}}");
        QVERIFY(rc::check([&] {
            m_content.classes.put({.id = "any", .name = "Any", .skills = randomTree()});
            const Merge merge = mergeTemplates(m_content, {"any"});
            const Character character{.stats = merge.stats, .skills = merge.skills};
            const Times times = play(character, [](const SkillRow &) { return Outcome::Failure; });
            const std::vector<SkillGrowth> growth =
                timeToGrow(m_content, character, {.modifier = -100});
            for (int position = 0; position < merge.skills.size(); ++position) {
                const std::string &skill = merge.skills[position].skill;
                RC_ASSERT(growth[position].known.has_value() == times.known.contains(skill));
                if (growth[position].known) {
                    RC_ASSERT(std::abs(growth[position].known->expected - times.known.at(skill))
                              < 1e-6);
                    RC_ASSERT(std::abs(growth[position].cap.value().best - times.capped.at(skill))
                              < 1e-6);
                }
            }
        }));
    }

    void theExpectedTimeIsTheMeanOfManyLives()
    {
        setRules(m_content, "{'stats': {'str': 10, 'wis': 10}, 'gain': {'success': {'amount': 0.3, "
                            "'hours': 7}, 'failure': {'amount': 1}}}");
        const Character ranger = makeCharacter(m_content, {"ranger"}, {});
        constexpr int lives = 300;
        double sum = 0;
        double squares = 0;
        for (int life = 0; life < lives; ++life) {
            const KeyedDice dice(5, life);
            int rolls = 0;
            const double hours = play(ranger, [&](const SkillRow &row) {
                                     return dice.roll({{0, rolls++}}, 20) <= row.curr.whole()
                                                ? Outcome::Success
                                                : Outcome::Failure;
                                 }).capped.at("throw");
            sum += hours;
            squares += hours * hours;
        }
        const double mean = sum / lives;
        const double error = std::sqrt((squares / lives - mean * mean) / lives);
        QVERIFY(std::abs(timeToGrow(m_content, ranger, {})[1].cap->expected - mean) < 4 * error);
    }

    void aShortSittingWaitsForTheNextDay()
    {
        const Character ranger = makeCharacter(m_content, {"ranger"}, {});
        for (const int hours : {2, 4, 9}) {
            const double stepped =
                play(
                    ranger, [](const SkillRow &) { return Outcome::Failure; }, hours)
                    .capped.at("throw");
            QVERIFY(
                std::abs(timeToGrow(m_content, ranger, {static_cast<double>(hours)})[1].cap->best
                         - stepped)
                < 24);
        }
    }

    void aSkillStallsWhereNothingCanGain()
    {
        m_content.project.rules.gain.success.amount = {};
        Character ranger = makeCharacter(m_content, {"ranger"}, {});
        ranger.skills[0].timerEnds = Instant(std::chrono::hours(3));
        const SkillGrowth archery = timeToGrow(m_content, ranger, {.modifier = 10})[0];
        QCOMPARE(archery.ranks[1]->expected, 3 + 4 * 4);
        QVERIFY(!archery.cap); // from 10 on, it cannot fail
    }
    void lessonsAloneAreEnough()
    {
        m_content = sampleContent();
        setRules(m_content, "{'gain': {'success': {'amount': 0}, 'failure': {'amount': 0}}}");
        const Character ranger = makeCharacter(m_content, {"ranger"}, "Tarn");
        QVERIFY(!timeToGrow(m_content, ranger, {}).at(0).cap);
        // From 4 to 15 takes 28 lessons of 0.4, with six hours between them.
        QCOMPARE(timeToGrow(m_content, ranger, {.hasTeacher = true}).at(0).cap.value().best,
                 27 * 6);
    }
};

SKILLWRIGHT_TEST(TestGrowth)
#include "tst_growth.moc"
