#include "models/editing/roster.h"
#include "models/link/game_connection.h"
#include "tests/app/window_test.h"
#include "tests/support/runner.h"
#include "tests/support/running_game.h"
#include "tests/support/sample.h"
#include "widgets/debugger/replay_window.h"

#include <QLabel>
#include <QTreeView>

using namespace skillwright;
using namespace skillwright::testing;

/// Staff, a designer and QA at work in a window that is connected to a game.
class TestLinkWindow : public WindowTest
{
    Q_OBJECT

    std::optional<RunningGame> m_game;

    GameConnection &connection() { return GameConnection::of(project()); }
    void settle() { QTRY_VERIFY_WITH_TIMEOUT(!connection().job().isRunning(), patience); }
    QString answer()
    {
        settle();
        return m_editor->label("The game's answer");
    }

    void connectAndPublish()
    {
        m_game.emplace();
        openSample();
        m_editor->withDialog([&] { m_editor->goTo("Connect to the Game"); },
                             [&] {
                                 type(m_game->login().address);
                                 press(Qt::Key_Tab);
                                 type(m_game->login().token);
                                 press(Qt::Key_Tab);
                                 press(Qt::Key_Space); // not in the keychain of whoever runs this
                                 press(Qt::Key_Return);
                             });
        settle();
        VERIFY_CONTAINS(m_editor->window().windowTitle(), "Aether (connected)");
        m_editor->withDialog([&] { m_editor->goTo("Publish to the Game"); },
                             [&] { enter("First"); });
        m_game->run("ira = make('Ira'); ira.skills.make('ranger')");
        m_editor->goTo("Catch Up with the Game");
        settle();
    }

    void save()
    {
        m_editor->withDialog([&] { press(Qt::Key_S, Qt::ControlModifier); },
                             [&] { enter("She asked"); });
    }

    void setKick(const QString &curr)
    {
        m_editor->clickCell("Skill tree", "Kick", 1);
        enter(curr);
    }

private Q_SLOTS:
    void aSpecialRequestGoesFromThePaletteToTheGame()
    {
        connectAndPublish();
        m_game->run("play('Ira', ['Kick', 'curr'], 3)");
        m_editor->goTo("Ira");
        settle();
        QTRY_COMPARE(m_editor->cell("Skill tree", "Kick", 1), "3.0");

        m_editor->clickCell("Skill tree", "Kick", 0);
        m_editor->withDialog([&] { m_editor->goTo("Swap a Skill"); }, [&] { enter("Parry"); });
        m_game->run("ira.skills.exercise('kick', False)");
        save();
        VERIFY_CONTAINS(answer(), "The game has applied the changes to Ira.");
        QCOMPARE(m_game->valueOf("ira.skills.curr('parry'), ira.skills.curr('kick')"), "3.2 0");
        QTRY_COMPARE(m_editor->cell("Skill tree", "Parry", 1), "3.2");

        m_editor->goTo("The Game's Ledger");
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->find<QTreeView>("Ledger")->model()->rowCount() == 2,
                                 patience);
        QCOMPARE(m_editor->cell("Ledger", "3", 4), "She asked");
    }

    void offlineAChangeIsSeenToWaitAndThenGoes()
    {
        connectAndPublish();
        m_editor->goTo("Ira");
        settle();
        m_game->kill();
        setKick("5");
        save();
        VERIFY_CONTAINS(answer(), "The changes to Ira wait to be sent. 127.0.0.1");
        QCOMPARE(connection().summary(), "Aether (not reachable), waiting: 1");

        m_game->start();
        QTRY_COMPARE_WITH_TIMEOUT(connection().summary(), "Aether (connected)", patience);
        QCOMPARE(m_game->valueOf("find('Ira').skills.curr('kick')"), "5.0");
    }

    void aChangeThatWaitsCanBeDropped()
    {
        connectAndPublish();
        m_editor->goTo("Ira");
        settle();
        m_game->kill();
        setKick("5");
        save();
        settle();
        m_editor->clickButton("Drop the Change");
        QTRY_COMPARE(m_editor->cell("Skill tree", "Kick", 1), "2.0");
        QVERIFY(connection().waiting().empty());
    }

    void aConflictIsSettledOnTheCharactersPage()
    {
        connectAndPublish();
        m_editor->goTo("Ira");
        settle();
        setKick("1");
        m_game->run("ira.skills.exercise('kick', False)");
        save();
        VERIFY_CONTAINS(answer(), "staff made it 1.0, and the game 2.2");
        m_editor->clickButton("Take the Game's");
        settle();
        QTRY_COMPARE(m_editor->cell("Skill tree", "Kick", 1), "2.2");
        QVERIFY(connection().waiting().empty());
    }

    void aGainThatArrivesUnderAnUnsavedSwapIsCarriedOver()
    {
        connectAndPublish();
        const std::string id = project().roster().current("Ira").id;
        CharacterDraft &draft = project().roster().open(id);
        m_game->run("ira.skills.exercise('kick', False)");
        connection().read(id);
        draft.edit("Swap", [](Character &ira) {
            ira.skills[ira.skills.positionOf("kick")].skill = "parry";
        });
        settle();
        QTRY_COMPARE(draft.current().skills.currOf("parry"), 2.2_h);
        QVERIFY(draft.conflicts().empty());
    }

    void theGamesSkillsAreAddedAndItsContentIsThenSaidToDiffer()
    {
        connectAndPublish();
        QCOMPARE(connection().summary(), "Aether (connected)");
        m_game->run("play('Ira', ['Juggling'], {'curr': 3, 'st': 1, 'max': 9})");
        m_editor->goTo("Roster");
        settle();
        QCOMPARE(project().roster().current("Ira").skills.currOf("juggling"), 3.0_h);
        QVERIFY(project().saved().skills.contains("juggling"));
        QTRY_COMPARE(connection().summary(), "Aether (connected), its content differs");
    }

    void aReportedFightOpensAndAgrees()
    {
        connectAndPublish();
        m_game->run("make('Tarn').skills.make('warrior'); type_in('Ira', 'attack Tarn')\n"
                    "for _ in range(6): tick()\ntype_in('Ira', 'flee'); tick(); type_in('Ira', "
                    "'bug Unfair')");
        m_editor->goTo("Live Fights");
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->find<QTreeView>("Fights")->model()->rowCount() == 1,
                                 patience);
        QCOMPARE(m_editor->cell("Fights", "1", 5), "Ira: Unfair");
        press(Qt::Key_Return);
        const auto *replay = m_editor->window().findChild<ReplayWindow *>();
        QVERIFY(replay);
        const auto agrees = [](const QLabel *label) {
            return label->text().contains("it goes the same way, event for event");
        };
        QTRY_VERIFY(std::ranges::any_of(replay->findChildren<QLabel *>(), agrees));
    }
};

SKILLWRIGHT_TEST(TestLinkWindow)
#include "tst_link_window.moc"
