#include "widgets/exchange/game_source_tabs.h"

#include "models/game/game_server.h"
#include "models/game/game_source.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace skillwright {

GameSourceTabs::GameSourceTabs(const QString &projectPath, const GameMapping &mapping,
                               QWidget *parent)
    : QTabWidget(parent)
    , m_settingsKey("game/" + QUrl::toPercentEncoding(projectPath))
    , m_text(textBox(tr("The game's output")))
    , m_file(new QLineEdit)
    , m_address(new QLineEdit(QSettings().value(m_settingsKey + "/address").toString()))
    , m_user(new QLineEdit(QSettings().value(m_settingsKey + "/user").toString()))
    , m_password(new QLineEdit(qEnvironmentVariable(GameServer::passwordVariable)))
    , m_allowsHttp(
          new QCheckBox(tr("Send the password &unencrypted, for anyone on the way to read")))
{
    m_text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_text->setPlaceholderText(
        tr("In the game, \"find NAME\" gives a character's id, such as #12. Type both of these "
           "with that id, and paste the replies here:\n\n    examine #12\n"
           "    examine #12/%1\n\nThe first gives the class and race, and the second the "
           "whole tree. Colour codes, prompts and wrapped lines do no harm.")
            .arg(qs(mapping.tree)));
    addTab(m_text, tr("&Paste"));
    addTab(makeFilePage(), tr("&File"));
    addTab(makeServerPage(), tr("Running &game"));
    setCurrentIndex(QSettings().value(m_settingsKey + "/source").toInt());
}

QWidget *GameSourceTabs::makeFilePage()
{
    auto *browse = new QPushButton(tr("Browse\u2026"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this); !path.isEmpty())
            m_file->setText(path);
    });
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(labelFor(tr("Pat&h"), m_file),
                 box(QBoxLayout::LeftToRight, {m_file, browse}, m_file));
    form->addRow(
        {},
        plainLabel(
            tr("A copy of the game's server/evennia.db3, which is only read; or a client's log."),
            Tone::Muted));
    page->setFocusProxy(m_file);
    return page;
}

QWidget *GameSourceTabs::makeServerPage()
{
    m_address->setPlaceholderText("https://game.example");
    m_password->setEchoMode(QLineEdit::Password);
    // It is asked afresh for each address, and never remembered.
    const auto askAboutHttp = [this] {
        m_allowsHttp->setChecked(false);
        m_allowsHttp->setVisible(GameSite::isInTheClear(m_address->text()));
    };
    connect(m_address, &QLineEdit::textChanged, this, askAboutHttp);
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(labelFor(tr("&Web address"), m_address), m_address);
    form->addRow(labelFor(tr("Staff &account"), m_user), m_user);
    form->addRow(labelFor(tr("Pa&ssword"), m_password), m_password);
    form->addRow(
        {},
        plainLabel(tr("The password is not kept. The game needs REST_API_ENABLED, and takes about "
                      "half a second for each character."),
                   Tone::Muted));
    form->addRow({}, m_allowsHttp);
    askAboutHttp();
    page->setFocusProxy(m_address->text().isEmpty() ? m_address : m_password);
    return page;
}

std::optional<GameObjects> GameSourceTabs::read(const QString &name, const GameMapping &mapping)
{
    std::function<GameObjects(const Progress &)> work;
    QSettings settings;
    if (currentIndex() == Paste) {
        work = [name, text = m_text->toPlainText()](const Progress &) {
            return GameSource::readText(text, name);
        };
    } else if (currentIndex() == File) {
        if (m_file->text().trimmed().isEmpty())
            fail(tr("Choose a file"));
        work = [name, mapping, path = typedPath(m_file->text())](const Progress &progress) {
            return GameSource::readFile(path, mapping, name, progress);
        };
    } else {
        using enum GameServer::PlainHttp;
        GameServer server(m_address->text(), m_user->text().trimmed(),
                          m_allowsHttp->isChecked() ? Allowed : OnlyToLoopback);
        server.setPassword(m_password->text());
        settings.setValue(m_settingsKey + "/address", m_address->text());
        settings.setValue(m_settingsKey + "/user", m_user->text());
        work = [name, server, tree = mapping.tree](const Progress &progress) {
            return server.read(tree, name, progress);
        };
    }
    settings.setValue(m_settingsKey + "/source", currentIndex());
    GameObjects objects;
    if (!runWithProgress(this, tr("Reading from the game\u2026"),
                         [&](const Progress &progress) { objects = work(progress); }))
        return std::nullopt;
    return objects;
}

} // namespace skillwright
