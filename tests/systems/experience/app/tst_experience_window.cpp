#include "models/editing/roster.h"
#include "models/names.h"
#include "systems/experience/engine/experience_rules.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"

#include <QCheckBox>

using namespace skillwright;
using namespace skillwright::testing;

class TestExperienceWindow : public WindowTest
{
    Q_OBJECT

private Q_SLOTS:

    void nothingShowsUntilItIsSwitchedOn()
    {
        openSample();
        m_editor->goTo("Hide");
        QVERIFY(!m_editor->find("/category"));
        m_editor->goTo("Rule Systems");
        m_editor->find<QCheckBox>("/rules/systems:experience")->click();
        QVERIFY(Names::allProblems(content()).empty());
        m_editor->goTo("Hide");
        m_editor->choose("/category", "Mental");
        QCOMPARE(content().skills.find("hide")->parts.get<ExperienceSkill>().category, "mental");
    }

    void theSandboxEarnsLosesAndKeeps()
    {
        ProjectFolder::copyExample("guilds", m_folder->path());
        m_editor.emplace(m_folder->path());
        QVERIFY(Names::allProblems(content()).empty());
        m_editor->goTo("Pell");
        press(Qt::Key_4, Qt::ControlModifier);
        m_editor->choose("Item", "Lockpicks (carried)");
        m_editor->clickButton("Drop");
        m_editor->fill("Experience", "1,000");
        m_editor->clickButton("Lose");
        VERIFY_CONTAINS(m_editor->find("Levels")->accessibleDescription(),
                        "Total: level 1, 0 / 100");
        m_editor->clickButton("Keep the Result");
        QCOMPARE(project().roster().current("Pell").equipment, std::vector<std::string>{"dirk"});
    }
};

SKILLWRIGHT_TEST(TestExperienceWindow)
#include "tst_experience_window.moc"
