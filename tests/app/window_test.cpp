#include "tests/app/window_test.h"

#include "engine/analysis/verdicts.h"
#include "models/editing/roster.h"
#include "models/names.h"
#include "tests/support/sample.h"
#include "widgets/dry_run/dry_run_page.h"

#include <QClipboard>
#include <QRegularExpression>
#include <QSettings>

namespace skillwright::testing {

void WindowTest::press(int key, Qt::KeyboardModifiers modifiers)
{
    EditorDriver::press(key, modifiers);
}

void WindowTest::enter(const QString &text)
{
    type(text);
    press(Qt::Key_Return);
}

void WindowTest::paste(const QString &text)
{
    QApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

void WindowTest::startAfresh()
{
    QTest::failOnWarning(QRegularExpression("^Uncaught"));
    QSettings().clear();
    m_folder.emplace();
}

void WindowTest::openSample()
{
    writeSample(m_folder->path());
    m_editor.emplace(m_folder->path());
}

void WindowTest::openExample(const QString &example, const QString &page)
{
    ProjectFolder::copyExample(example, m_folder->path());
    m_editor.emplace(m_folder->path());
    m_editor->goTo(page);
}

FightSession &WindowTest::session()
{
    return m_editor->window().findChild<DryRunPage *>()->session();
}

void WindowTest::verifyIsSoundAndPassesItsChecks()
{
    QVERIFY(Names::allProblems(content()).empty());
    const Verdicts verdicts =
        testScenarios(content(), allScenarioIds(content()), [this](const std::string &name) {
            return project().roster().current(qs(name));
        });
    QVERIFY(!verdicts.empty() && failuresAmong(verdicts) == 0);
}

} // namespace skillwright::testing
