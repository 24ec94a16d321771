#include "tests/app/window_test.h"
#include "tests/support/sample.h"

#include <QCheckBox>
#include <QMessageBox>

using namespace skillwright;
using namespace skillwright::testing;

class TestSwitchingWindow : public WindowTest
{
    Q_OBJECT

private Q_SLOTS:
    void aSystemThatWouldSwitchOffTheGamesCombatAsksFirst()
    {
        openExample("desert", "Rule Systems");
        QString question;
        m_editor->withDialog(
            [this] { m_editor->find<QCheckBox>("/rules/systems:fatigue")->click(); },
            [&] {
                question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())->text();
                press(Qt::Key_Return);
            });
        VERIFY_CONTAINS(question, "Your own combat rules (sequences)\u201d goes off");
        QVERIFY(!project().isModified());
        QVERIFY(!m_editor->find<QCheckBox>("/rules/systems:fatigue")->isChecked());
    }
};

SKILLWRIGHT_TEST(TestSwitchingWindow)

#include "tst_switching_window.moc"
