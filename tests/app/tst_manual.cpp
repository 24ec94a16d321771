#include "models/editing/roster.h"
#include "models/storage/project_folder.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"
#include "widgets/shell/manual.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/pages.h"
#include "widgets/shell/workspace.h"

#include <QApplication>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTextBlock>

using namespace skillwright;
using namespace skillwright::testing;

class TestManual : public WindowTest
{
    Q_OBJECT

    /// The page that F1 opens, and the line at its top.
    static QString help()
    {
        QWidget *from = QApplication::activeWindow();
        press(Qt::Key_F1);
        auto *manual = from->findChild<Manual *>();
        if (!manual || !manual->isVisible())
            return "nothing";
        const ManualBrowser &page = manual->browser();
        const QString place = page.source().fileName() + ": " + page.textCursor().block().text();
        manual->close();
        from->activateWindow();
        return QTest::qWaitForWindowActive(from) ? place : "no way back";
    }
    static bool exists(const QString &topic)
    {
        const QUrl url("qrc:/docs/" + topic);
        if (!QFile::exists(':' + url.path()) || !url.hasFragment())
            return QFile::exists(':' + url.path());
        ManualBrowser browser;
        browser.setSource(url);
        return browser.headingCalled(url.fragment()).isValid();
    }

private Q_SLOTS:
    void f1OpensTheManualAtWhatIsInView()
    {
        openSample();
        m_editor->goTo("Ranger");
        QCOMPARE(help(), "editor.md: Templates");
        m_editor->goTo("Duel");
        QCOMPARE(help(), "fights.md: Fight");
        press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(help(), "fights.md: What If");
        m_editor->withDialog([this] { m_editor->goTo("import a table"); },
                             [] {
                                 const QString place = help();
                                 press(Qt::Key_Escape);
                                 QCOMPARE(place, "tables.md: Tables and spreadsheets");
                             });
    }

    void everyPageNamesATopicThatIsThere()
    {
        for (const QString &example : ProjectFolder::examples()) {
            m_editor.reset();
            startAfresh();
            ProjectFolder::copyExample(example, m_folder->path());
            m_editor.emplace(m_folder->path());
            PageTabs &tabs = m_editor->window().workspace()->tabs();
            for (const PageSpec *page : pagesFor(content().rules()))
                tabs.open(page->key);
            for (const RecordKind kind : listedKinds()) {
                if (const std::vector<std::string> ids = content().idsOf(kind); !ids.empty())
                    tabs.open({kind, ids.front()});
            }
            tabs.open({RecordKind::Character, project().roster().characters().front().id});
            for (const QWidget *widget : m_editor->window().findChildren<QWidget *>()) {
                const QString topic = Manual::topicAt(widget, nullptr);
                QVERIFY2(m_found.contains(topic) || exists(topic), qPrintable(topic));
                m_found << topic;
            }
        }
        QVERIFY(m_found.size() > 20);
    }

    void everyLinkAndPictureIsThere()
    {
        int links = 0;
        for (const QFileInfo &page : QDir(":/docs").entryInfoList({"*.md"})) {
            QFile file(page.filePath());
            QVERIFY(file.open(QFile::ReadOnly));
            for (const QRegularExpressionMatch &link :
                 QRegularExpression(R"(\]\((?!https?:)([^)]+)\))").globalMatch(file.readAll())) {
                const QString target = link.captured(1);
                QVERIFY2(exists(target.startsWith('#') ? page.fileName() + target : target),
                         qPrintable(page.fileName() + " links to " + target));
                ++links;
            }
        }
        QVERIFY(links > 50);
    }

private:
    QSet<QString> m_found;
};

SKILLWRIGHT_TEST(TestManual)

#include "tst_manual.moc"
