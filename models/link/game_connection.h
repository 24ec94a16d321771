#pragma once

#include "models/editing/background_job.h"
#include "models/link/errand.h"
#include "models/link/link_settings.h"
#include <QTimer>

namespace skillwright {

class Project;

/// Keeps an open project in step with its game: it sends what is saved, and reads what is opened.
/// All of that happens in the background, and waits for as long as the game cannot be reached.
class GameConnection : public QObject
{
    Q_OBJECT
public:
    enum class State { NotConnected, Connecting, Reachable, Unreachable, NeedsToken };

    /// Each project has one, which it owns.
    static GameConnection &of(Project &project);

    State state() const { return m_state; }
    bool isConnected() const { return m_state != State::NotConnected; }
    const LinkLogin &login() const { return m_login; }
    std::optional<LinkLogin> loginIfAny() const
    {
        return isConnected() ? std::optional(m_login) : std::nullopt;
    }
    const GameInfo &game() const { return m_game; }
    const GameMapping &mapping() const;
    BackgroundJob &job() { return m_job; }

    /// "Aether (connected)"; empty if there is no game.
    QString title() const;
    /// That, with how many changes wait, and whether the content differs.
    QString summary() const;
    /// Why the last errand failed; empty if it did not.
    const QString &trouble() const { return m_trouble; }
    /// Whether the game has content, and that is not what is saved here.
    bool contentDiffers() const;

    /// Takes up the connection that this user made before, if any.
    void resume();
    /// Call it once the game has taken the token.
    void connectTo(const LinkLogin &login, const GameInfo &game);
    void disconnectFromGame();

    void greet();
    void catchUp();
    void read(const std::string &id);
    /// The winner settles the conflicts that it has.
    void send(const std::string &id, GameImport::Winner winner = GameImport::Winner::Neither,
              const GameImport::Choices &choices = {});
    void sendAll();
    /// Has the character as the game last had it.
    void dropChanges(const std::string &id);
    /// Call it before another database is read, whose unsent changes nobody has just asked for.
    void startOver();

    /// Saves any skills that the game has and the catalogue lacks, without which reading cannot go
    /// on. Call it whenever an edit would disturb nobody.
    void keepNewSkills();

    /// What last came of a character, or why it waits; none if there is nothing to say.
    std::optional<GameOutcome> outcomeOf(const std::string &id) const;
    /// Of all those that wait to be sent, or need staff.
    std::vector<GameOutcome> waiting() const;

Q_SIGNALS:
    void changed();
    /// Characters may have been stored, through another connection to the database.
    void stored();
    void news(const QString &text);

private:
    explicit GameConnection(Project &project);
    void ask(const std::function<void(Errand &)> &add);
    void startErrand();
    void takeReport(const Errand &errand, const Courier::Report &report);
    void takeOutcomes(const Errand &errand, const Courier::Report &report);
    bool isUnsent(const std::string &id) const;
    GameOutcome whyItWaits(const CharacterSummary &character) const;
    void digestContent();

    Project &m_project;
    State m_state = State::NotConnected;
    LinkLogin m_login;
    GameInfo m_game;
    QString m_trouble;
    Errand m_next;
    Errand m_putOff; ///< until the next heartbeat
    std::optional<Content> m_withNewSkills;
    BackgroundJob m_job;
    QTimer m_heartbeat;
    std::map<std::string, std::int64_t> m_tried;
    std::map<std::string, GameOutcome> m_outcomes; ///< by id, or by name for one that has none
    Content m_digested;
    std::string m_digest;
    BackgroundJob m_digesting;
};

} // namespace skillwright
