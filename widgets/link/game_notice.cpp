#include "widgets/link/game_notice.h"

#include "widgets/common/parts.h"
#include "widgets/link/conflict_dialog.h"
#include "widgets/link/link_dialogs.h"
#include <QLabel>
#include <QPushButton>

namespace skillwright {

GameNotice::GameNotice(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_connection(GameConnection::of(project))
    , m_text(plainLabel())
    , m_keepsStaffs(new QPushButton(tr("Keep Staff's Values")))
    , m_takesGames(new QPushButton(tr("Take the Game's")))
    , m_sends(new QPushButton(tr("Send Now")))
    , m_drops(new QPushButton(tr("Drop the Change")))
    , m_chooses(new QPushButton(tr("Choose Each\u2026")))
    , m_connects(new QPushButton(tr("Connect\u2026")))
{
    GameConnection &connection = m_connection;
    m_text->setAccessibleName(tr("The game's answer"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text, 1);
    using enum GameImport::Winner;
    for (const auto &[button, winner] :
         {std::pair(m_keepsStaffs, Staff), {m_takesGames, Game}, {m_sends, Neither}}) {
        layout->addWidget(button, 0, Qt::AlignTop);
        connect(button, &QPushButton::clicked, &connection,
                [this, &connection, chosen = winner] { connection.send(m_outcome.id, chosen); });
    }
    layout->addWidget(m_chooses, 0, Qt::AlignTop);
    connect(m_chooses, &QPushButton::clicked, this, [this, &connection] {
        const GameOutcome shown = m_outcome;
        if (const auto choices =
                chooseEachValue(window(), shown.id, shown.name,
                                shown.lines.last(std::ssize(shown.contested)), shown.contested))
            connection.send(shown.id, Neither, *choices);
    });
    layout->addWidget(m_connects, 0, Qt::AlignTop);
    connect(m_connects, &QPushButton::clicked, this,
            [this, &project] { LinkDialogs::connectToGame(window(), project); });
    layout->addWidget(m_drops, 0, Qt::AlignTop);
    connect(m_drops, &QPushButton::clicked, this, [this, &connection] {
        attempt(window(), tr("It cannot be dropped"),
                [&, id = m_outcome.id] { connection.dropChanges(id); });
    });
    hide();
}

void GameNotice::showOutcome(const std::optional<GameOutcome> &outcome)
{
    using enum GameOutcome::Kind;
    setVisible(outcome.has_value());
    if (!outcome)
        return;
    m_outcome = *outcome;
    GameOutcome shown = *outcome;
    constexpr int mostLines = 8;
    if (shown.lines.size() > mostLines)
        shown.lines = shown.lines.first(mostLines)
                      << tr("And %1 more.").arg(shown.lines.size() - mostLines);
    showMessage(m_text, shown.sentence(),
                shown.kind == Refused   ? Tone::Error
                : shown.kind == Applied ? Tone::Notice
                                        : Tone::Warning);
    m_keepsStaffs->setVisible(shown.kind == Conflict);
    m_takesGames->setVisible(shown.kind == Conflict);
    m_chooses->setVisible(shown.contested.size() > 1);
    const bool isUnsent = !m_outcome.id.empty() && (shown.kind == Waiting || shown.kind == Refused);
    const bool needsToken = m_connection.state() == GameConnection::State::NeedsToken;
    m_sends->setVisible(isUnsent && !needsToken);
    m_connects->setVisible(isUnsent && needsToken);
    m_drops->setVisible(isUnsent);
}

} // namespace skillwright
