#include "engine/core/limits.h"
#include "models/fights/playback.h"
#include "models/names.h"
#include "systems/speed/engine/speed_records.h"
#include "systems/speed/engine/vitals.h"
#include "systems/speed/models/lanes.h"
#include "tests/app/window_test.h"
#include "tests/systems/speed/support/speed.h"

#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

using namespace skillwright;
using namespace skillwright::testing;

class TestSpeedWindow : public WindowTest
{
    Q_OBJECT

    void openExample(const QString &scenario)
    {
        WindowTest::openExample("steam", scenario);
        QTRY_VERIFY(session().fight());
    }
    /// The entry of a button's menu, or of its submenus, whose text starts so.
    QAction *entry(const QString &button, const QString &start) const
    {
        QMenu *menu = m_editor->find<QToolButton>(button)->menu();
        Q_EMIT menu->aboutToShow();
        const auto actions = menu->findChildren<QAction *>();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction *action) { return action->text().startsWith(start); });
        return found != actions.end() ? *found : nullptr;
    }

private Q_SLOTS:

    void nothingShowsUntilItIsSwitchedOn()
    {
        openSample();
        m_editor->goTo("Duel");
        QTRY_VERIFY(session().fight());
        for (const char *part :
             {"/mode", "/traps", "Actions in time", "Fate", "Mode", "Fatigue by round"})
            QVERIFY2(!m_editor->find(part), part);
        m_editor->goTo("Rule Systems");
        m_editor->find<QCheckBox>("/rules/systems:traps")->click();
        QVERIFY(content().rules().has(speedSystem) && Names::allProblems(content()).empty());
        m_editor->goTo("Duel");
        m_editor->choose("/mode", "Real time");
        QTRY_VERIFY(m_editor->find("Actions in time"));
        QTRY_COMPARE(session().fight()->log.events.at(0).parts.get<SpeedStamp>().mode,
                     realTimeMode);
        QVERIFY(!m_editor->find("Fate") && !m_editor->find("Fatigue by round"));
        m_editor->clickButton("Add trap");
        m_editor->fill("/traps/0/damage", "3d4");
        QCOMPARE(content().scenarios.find("duel")->parts.get<SpeedScenario>().traps.at(0).damage,
                 "3d4");
    }

    void theExampleIsSoundAndPassesItsChecks()
    {
        openExample("Sword and Axe");
        verifyIsSoundAndPassesItsChecks();
        for (const auto &[skill, stat] : {std::pair("bow", "dex"),
                                          {"dodge", "dex"},
                                          {"melee", "dex"},
                                          {"throwing", "str"},
                                          {"firearms", "per"}})
            QCOMPARE(content().skills.find(skill)->parts.get<SpeedSkill>().stat, stat);
        press(Qt::Key_6, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(
            m_editor->label("Verdict").contains("Axe does better in real time"), patience);
    }

    void fateIsSpentAtAStepKeptInACheckAndTakenBack()
    {
        openExample("The Ogre of the Cutting");
        QVERIFY(entry("Fate", "The fight is over"));
        session().moveTo(0);
        QVERIFY(!entry("Fate", "Heal fully (is unhurt)")->isEnabled());
        entry("Fate", "Next attack is a critical hit")->trigger();
        QTRY_COMPARE(notesOf(session().fight()->log, SpeedEventKind::SpendsFate).size(), 1U);
        QCOMPARE(session().position(), 1);
        VERIFY_CONTAINS(m_editor->cell("Fighters at this event", "Odile", 4),
                        "fate 1, next attack is a critical hit");
        m_editor->withDialog([&] { m_editor->clickButton("Keep as Check"); },
                             [&] { m_editor->clickButton("Keep"); });
        QCOMPARE(
            content().scenarios.find("the_ogre_of_the_cutting")->expect.fights.back().fight.script,
            session().script());
        entry("Fate", "Take back. Odile")->trigger();
        QTRY_VERIFY(notesOf(session().fight()->log, SpeedEventKind::SpendsFate).empty());
    }

    void lanesPlayAsTheFightsOwnTimePasses()
    {
        // Each blow takes 0.4 of a turn of 4 seconds.
        Content sample = sampleWith({speedSystem});
        FightSession played;
        played.show(std::make_shared<LoggedFight>(
            logFight(stage(sample, swordsman(20, 50), "'health': 30", "'mode': 'real_time'"), {})));
        const LaneBar third = Lanes::barsOf(*played.fight()).at(4);
        QCOMPARE(std::tuple(third.fighter, third.label), std::tuple(0, QString("10")));
        QCOMPARE(third.from, 0.8);
        Playback playback(played);
        playback.setPlaying(true);
        for (const auto &[milliseconds, position] :
             {std::pair(1590, 0), {20, 2}, {1600, 4}, {9000, 6}}) {
            QVERIFY(playback.isPlaying());
            playback.advance(std::chrono::milliseconds(milliseconds));
            QCOMPARE(played.position(), position);
        }
        QVERIFY(!playback.isPlaying());
    }
};

SKILLWRIGHT_TEST(TestSpeedWindow)

#include "tst_speed_window.moc"
