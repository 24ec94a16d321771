#include "engine/characters/new_character.h"
#include "models/editing/roster.h"
#include "tests/app/window_test.h"
#include "tests/support/runner.h"
#include "tests/support/sample.h"

#include <QTreeView>

using namespace skillwright;
using namespace skillwright::testing;

/// Requests and the roster, in a window that has no link.
class TestTeamWindow : public WindowTest
{
    Q_OBJECT

    void openWithTarn()
    {
        openSample();
        project().roster().add(makeCharacter(content(), {"ranger"}, "Tarn"));
    }

    bool stateHas(const QString &words)
    {
        return m_editor->label("State of the request").contains(words);
    }

private Q_SLOTS:
    void aRequestIsEnteredProposedOnTheCharactersPageAndApproved()
    {
        openWithTarn();
        m_editor->goTo("Tarn");
        m_editor->withDialog([&] { m_editor->goTo("Enter a Request"); },
                             [&] { enter("A higher Kick"); });
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->find("State of the request")
                                     && stateHas("Open. Nobody has taken it."),
                                 patience);

        m_editor->clickButton("Make the Change");
        VERIFY_CONTAINS(m_editor->label("Proposing"), "The player asks: ");
        m_editor->clickCell("Skill tree", "Kick", 3);
        enter("14");
        m_editor->withDialog([&] { press(Qt::Key_S, Qt::ControlModifier); },
                             [&] { enter("It seems fair"); });
        QCOMPARE(m_editor->cell("Skill tree", "Kick", 3), "9.0");
        QVERIFY(!project().isModified());

        m_editor->goTo("Requests");
        QTRY_VERIFY_WITH_TIMEOUT(stateHas("proposed the change"), patience);
        m_editor->withDialog([&] { m_editor->clickButton("Approve\u2026"); },
                             [&] { enter("Go on"); });
        QTRY_VERIFY_WITH_TIMEOUT(stateHas("Approved by"), patience);
        QCOMPARE(project().roster().current("Tarn").skills.find("kick")->values.max, 14.0_h);
    }

    void anUnknownSearchTermSaysSo()
    {
        openWithTarn();
        m_editor->goTo("Roster");
        type("rangr");
        QCOMPARE(m_editor->label("Count"),
                 "No character, account, template or skill is called 'rangr'.");
    }

    void aValueAboveMaxIsFoundAndLeadsToItsCharacter()
    {
        openWithTarn();
        project().roster().write([](CharacterStore &store) {
            store.update("Tarn", [](Character &tarn) { tarn.skills[0].curr = 16.0_h; });
        });
        m_editor->goTo("Growth");
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->find<QTreeView>("Findings")->model()->rowCount() > 0,
                                 patience);
        m_editor->clickCell("Findings", "Tarn", 0);
        press(Qt::Key_Return);
        QCOMPARE(m_editor->cell("Skill tree", "Archery", 1), "16.0");
    }
};

SKILLWRIGHT_TEST(TestTeamWindow)
#include "tst_team_window.moc"
