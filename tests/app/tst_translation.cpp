#include "engine/checks/checks.h"
#include "engine/combat/fight.h"
#include "engine/formulas/dice_sum.h"
#include "engine/game/bundle.h"
#include "engine/narration/narration.h"
#include "engine/records/codec.h"
#include "engine/replays/replay_text.h"
#include "models/editing/roster.h"
#include "models/editing/tree_editor.h"
#include "models/editing/tree_source.h"
#include "models/exchange/help_files.h"
#include "models/exchange/table_export.h"
#include "models/fights/cast.h"
#include "models/language.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/pages.h"
#include "widgets/shell/workspace.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDirIterator>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStandardPaths>
#include <QThreadPool>

#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

/// tests/translations/pseudo_language.py has put every message between guillemets.
class TestTranslation : public WindowTest
{
    Q_OBJECT

    /// Replays, what is published to a game, and exported tables.
    static std::map<QString, std::string> whatIsStored()
    {
        std::map<QString, std::string> texts;
        for (const QString &example : ProjectFolder::examples()) {
            const QTemporaryDir folder;
            ProjectFolder::copyExample(example, folder.path());
            Project project(folder.path());
            const Content &content = project.content();
            const std::vector<std::string> ids = content.scenarios.ids();
            const Cast cast(project.roster(), content, ids);
            for (const std::string &id : ids) {
                for (std::uint64_t seed = 1; seed <= 3; ++seed)
                    texts[QString("%1 %2 %3").arg(example, qs(id)).arg(seed)] =
                        replayText(logFight(makeEncounter(content, id, cast), {seed}), "Game");
            }
            texts[example + " copied log"] =
                transcript(logFight(makeEncounter(content, ids.front(), cast), {1}), {});
            TemplateSource source(project, {RecordKind::Class, content.classes.ids().front()});
            texts[example + " copied rows"] =
                TreeEditor(source).copy({}, {Field::St, Field::Max}).toStdString();
            texts[example] = digestOf(bundleOf(content));
            for (const RecordKind kind : {RecordKind::Class, RecordKind::Skill, RecordKind::Item})
                texts[example + ' ' + qs(nounFor(kind))] = exportCsv(content, kind);
        }
        return texts;
    }

    static QStringList wordsOf(const QString &text)
    {
        static const QRegularExpression between(R"([^\p{L}]+)");
        return text.toLower().split(between, Qt::SkipEmptyParts);
    }

    static QStringList textsOn(const QWidget &widget)
    {
        QStringList texts{widget.toolTip()};
        if (const auto *label = qobject_cast<const QLabel *>(&widget))
            texts << label->text();
        if (const auto *button = qobject_cast<const QAbstractButton *>(&widget))
            texts << button->text();
        if (const auto *line = qobject_cast<const QLineEdit *>(&widget))
            texts << line->placeholderText();
        if (const auto *combo = qobject_cast<const QComboBox *>(&widget))
            texts << combo->currentText();
        for (const QAction *action : widget.actions())
            texts << action->text();
        const auto *tabs = qobject_cast<const QTabBar *>(&widget);
        for (int tab = 0; tabs && tab < tabs->count(); ++tab)
            texts << tabs->tabText(tab);
        const auto *header = qobject_cast<const QHeaderView *>(&widget);
        for (int section = 0; header && section < header->count(); ++section)
            texts << header->model()->headerData(section, header->orientation()).toString();
        const auto *view = header ? nullptr : qobject_cast<const QAbstractItemView *>(&widget);
        const QAbstractItemModel *model = view ? view->model() : nullptr;
        for (int row = 0; model && row < std::min(model->rowCount(), 30); ++row) {
            for (int column = 0; column < model->columnCount(); ++column)
                texts << model->index(row, column).data().toString();
        }
        return texts;
    }

    /// Notes each text with a word that is neither in a message nor the project's own.
    void readWindow()
    {
        static const QRegularExpression message(
            "\u00ab[^\u00ab\u00bb]*(\u00bb|\u2026$)|<[^>]*>|&\\w+;");
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        for (const QWidget *widget : m_editor->window().findChildren<QWidget *>()) {
            for (const QString &text : textsOn(*widget)) {
                m_messages += text.contains(u'\u00ab') ? 1 : 0;
                QString rest = text;
                while (rest.contains(message))
                    rest.replace(message, " ");
                if (std::ranges::any_of(wordsOf(rest), [this](const QString &word) {
                        return word.size() > 2 && !m_ownWords.contains(word);
                    }))
                    m_english << text;
            }
        }
    }

    void readPage(const RecordKey &key)
    {
        PageTabs &tabs = m_editor->window().workspace()->tabs();
        tabs.open(key);
        readWindow();

        tabs.discard(key);
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!QCoreApplication::arguments().contains("tst_translation"))
            QSKIP("A language lasts as long as the program, so this test must run alone");
        m_inEnglish = whatIsStored();
        const QDir data(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        Files::write(data.filePath("skillwright/translations/skillwright_eo.qm"),
                     Files::read(PSEUDO_FOLDER "/skillwright_eo.qm"));
        QCOMPARE(findTranslation(QLocale(QLocale::German)), QString());
        QVERIFY(installTranslation(findTranslation(QLocale(QLocale::Esperanto))));
    }

    void theEnginesMessagesAreTranslated()
    {
        QCOMPARE(refusal([] { Hundredths::parse("{many}"); }),
                 QString("\u00ab'{many}' is not a number\u00bb"));
        QCOMPARE(qs(counted(1, "{} point", "{} points")), QString("\u00ab1 point\u00bb"));
        QCOMPARE(qs(counted(2, "{} point", "{} points")), QString("\u00ab2 points\u00bb"));
    }

    void nothingThatIsStoredDependsOnTheLanguage()
    {
        QVERIFY(m_inEnglish.size() > 50);
        for (const auto &[name, text] : whatIsStored())
            QVERIFY2(text == m_inEnglish.at(name),
                     qPrintable(name + ": " + qs(text).section(u'\u00ab', 1).left(60)));
    }

    void whatIsTypedOrPublishedIsStillUnderstood()
    {
        QCOMPARE(withRangeAsDice("2 to 7"), "1d6+1");
        Content content = sampleContent();
        HelpFiles::publish(content, m_folder->path(), {});
        content.project.name = "Another name";
        content.classes.remove("ranger");
        QCOMPARE(HelpFiles::publish(content, m_folder->path(), {}).removed.size(), 1);
    }

    void noPageShowsEnglish()
    {
        for (const QString &example : ProjectFolder::examples()) {
            m_editor.reset();
            startAfresh();
            ProjectFolder::copyExample(example, m_folder->path());
            // A replay has the rules' own wording, and the working of sequences' steps.
            m_ownWords = {"skillwright", "ctrl",   "alt",       "shift", "del",
                          "ins",         "return", "backspace", "yes"};
            for (const auto &[name, text] : m_inEnglish) {
                for (const QString &word :
                     name.startsWith(example + ' ') ? wordsOf(qs(text)) : QStringList())
                    m_ownWords << word;
            }
            for (QDirIterator each(m_folder->path(), {"*.json"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 each.hasNext();) {
                for (const QString &word : wordsOf(qs(Files::read(each.next()))))
                    m_ownWords << word;
            }
            m_editor.emplace(m_folder->path());
            for (const QString &name : ProjectFolder::examples())
                m_ownWords << name;
            for (const QString &word :
                 wordsOf(qs(recordToJson(content(), {}, Detail::Complete).dump())
                         + Signature::defaultAuthor()))
                m_ownWords << word;
            for (const PageSpec *page : pagesFor(content().rules())) {
                if (example == "desert" || page->key == RecordKey() || !page->isOffered(Rules()))
                    readPage(page->key);
            }
            for (const RecordKind kind : listedKinds()) {
                if (const std::vector<std::string> ids = content().idsOf(kind); !ids.empty())
                    readPage({kind, ids.front()});
            }
            readPage({RecordKind::Character, project().roster().characters().front().id});
        }
        QVERIFY(m_messages > 10'000);
        for (const QString &text : std::as_const(m_english))
            qWarning("In English: %s", qPrintable(text));
        QCOMPARE(m_english.size(), 0);
    }

private:
    std::map<QString, std::string> m_inEnglish;
    QSet<QString> m_ownWords;
    QSet<QString> m_english;
    int m_messages = 0;
};

SKILLWRIGHT_TEST(TestTranslation)

#include "tst_translation.moc"
