#include "widgets/link/link_dialogs.h"

#include "models/editing/project.h"
#include "models/editing/roster.h"
#include "models/game/mapping_proposal.h"
#include "models/link/game_connection.h"
#include "models/link/publication.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace skillwright {

namespace {

/// They were saved when saving sent nothing, so nobody has yet meant the game to have them at once.
bool maySendUnsent(QWidget *parent, Project &project)
{
    QStringList names;
    for (const CharacterSummary &each : project.roster().characters()) {
        if (each.waitsToBeSent())
            names << qs(each.name);
    }
    constexpr int mostNamed = 20;
    return names.isEmpty() || GameConnection::of(project).isConnected()
           || confirm(parent, LinkDialogs::tr("Send the changes that wait?"),
                      LinkDialogs::tr("Once you are connected, your unsent changes go to the game. "
                                      "Characters that have some: %1 (%2).")
                          .arg(names.size())
                          .arg(names.mid(0, mostNamed).join(", ")),
                      LinkDialogs::tr("Connect"));
}

} // namespace

QString LinkDialogs::connectToGame(QWidget *parent, Project &project)
{
    GameConnection &connection = GameConnection::of(project);
    FormDialog dialog(tr("Connect to the Game"), tr("Connect"), parent);
    dialog.setProperty("manual", "link.md#connecting");
    QLineEdit *address = dialog.addLine(tr("&Web address"), connection.login().address);
    address->setPlaceholderText("https://game.example");
    QLineEdit *token =
        dialog.addLine(tr("&Token"), qEnvironmentVariable(LinkSettings::tokenVariable));
    token->setEchoMode(QLineEdit::Password);
    dialog.form()->addRow(
        {}, plainLabel(tr("To get one, type \"editortoken new\" in the game."), Tone::Muted));
    const QCheckBox *keeps = dialog.addSwitch(tr("&Keep the token in the system's keychain"), true);
    dialog.startAt(address->text().isEmpty() ? address : token);

    QStringList news;
    dialog.run([&] {
        const LinkLogin login{address->text().trimmed(), token->text()};
        GameInfo game;
        GameMapping mapping;
        if (!runWithProgress(
                &dialog, tr("Asking the game\u2026"),
                [&, content = project.saved(), path = project.path()](const Progress &progress) {
                    LinkClient client(login);
                    CharacterStore store(path, progress);
                    mapping = GameSync(client, content, store, {}).fittedMapping(progress);
                    game = client.game();
                })
            || !maySendUnsent(&dialog, project))
            fail({});
        news = QStringList{tr("Connected to %1 as %2.").arg(game.name, game.account)};
        if (const QStringList fitted =
                MappingProposal::differences(project.saved().project.game, mapping);
            !fitted.isEmpty()) {
            project.editAndSave(tr("Fit the Game's Mapping"),
                                [&](Content &content) { content.project.game = mapping; });
            news << tr("The mapping is fitted to its characters. %1.").arg(fitted.join(", "));
        }
        LinkSettings settings(project.path());
        settings.connectTo(login);
        try {
            if (keeps->isChecked())
                settings.keepToken(login.token);
        } catch (const Error &error) {
            tell(&dialog, tr("You are connected until the project is closed"), error.what());
        }
        connection.connectTo(login, game);
    });
    return news.join(' ');
}

QString LinkDialogs::disconnectFromGame(QWidget *parent, Project &project)
{
    if (!confirm(parent, tr("Disconnect from the game?"),
                 tr("The token is forgotten here, and the characters stay. To make the token "
                    "useless, type \"editortoken\" in the game and revoke it."),
                 tr("Disconnect")))
        return {};
    GameConnection::of(project).disconnectFromGame();
    LinkSettings(project.path()).disconnect();
    return tr("Disconnected.");
}

QString LinkDialogs::publish(QWidget *parent, Project &project, std::optional<int> version)
{
    GameConnection &connection = GameConnection::of(project);
    const LinkLogin login = connection.login();
    std::optional<Publication> publication;
    attempt(parent, tr("It cannot be published"), [&] {
        runWithProgress(
            parent, tr("Comparing with the game\u2026"),
            [&, content = project.saved(), path = project.path()](const Progress &progress) {
                LinkClient client(login);
                CharacterStore store(path, progress);
                publication = version ? Publication::ofVersion(*version, client, store, progress)
                                      : Publication::of(content, client, store, progress);
            });
    });
    if (!publication)
        return {};
    if (publication->isInForce())
        return tr("The game has just this content already.");

    FormDialog dialog(version ? tr("Go Back to Version %1").arg(*version)
                              : tr("Publish to the Game"),
                      version ? tr("Go Back") : tr("Publish"), parent);
    dialog.setProperty("manual", "link.md#publishing");
    dialog.form()->addRow(plainLabel(tr("%1 takes this up at once. Fights under way keep their "
                                        "rules, and characters keep their own trees.")
                                         .arg(connection.game().name)));
    const QLineEdit *note =
        dialog.addLine(tr("&Note"), version ? tr("Back to version %1").arg(*version) : QString());
    FigureTable table{.header = {tr("What changes in the game")}};
    for (const QString &line : publication->changes())
        table.rows << QStringList{line};
    auto *changes = new FigureView(table.header[0]);
    changes->fill(table);
    dialog.addBody(changes);
    dialog.resize(760, 480);

    int number = 0;
    const bool isDone = dialog.run([&] {
        runWithProgress(&dialog, tr("Publishing\u2026"), 0,
                        [&, text = note->text()](BackgroundJob::Control &) {
                            LinkClient client(login);
                            number = publication->publish(client, text);
                        });
    });
    connection.catchUp();
    return isDone ? tr("The game has taken it up, as version %1.").arg(number) : QString();
}

} // namespace skillwright
