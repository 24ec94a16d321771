#include "models/link/game_connection.h"

#include "engine/game/bundle.h"
#include "engine/skills/unsent.h"
#include "models/editing/project.h"
#include "models/editing/roster.h"
#include "models/strings.h"
#include <algorithm>
#include <utility>

namespace skillwright {

GameConnection &GameConnection::of(Project &project)
{
    auto *connection = project.findChild<GameConnection *>(QString(), Qt::FindDirectChildrenOnly);
    return connection ? *connection : *new GameConnection(project);
}

GameConnection::GameConnection(Project &project)
    : QObject(&project)
    , m_project(project)
{
    connect(&project.roster(), &Roster::storedChanged, this, [this] {
        if (m_state == State::Reachable
            && std::ranges::any_of(m_project.roster().characters(),
                                   &CharacterSummary::hasUnsentChanges))
            ask([](Errand &errand) { errand.sendsOwn = true; });
        Q_EMIT changed();
    });
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesContent, [this] { digestContent(); }));
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &why) {
        takeReport({}, {.trouble = Courier::Trouble::Other, .why = why});
    });
    connect(&m_heartbeat, &QTimer::timeout, this, [this, beats = 0]() mutable {
        constexpr int beatsToCatchUp = 6;
        if (m_state == State::NeedsToken || m_job.isRunning() || m_withNewSkills)
            return;
        m_next |= std::exchange(m_putOff, {});
        if (++beats % beatsToCatchUp == 0)
            catchUp();
        else if (m_state != State::Reachable || m_next != Errand())
            greet();
    });
}

QString GameConnection::title() const
{
    const QStringList states{{},
                             tr("%1 (connecting)"),
                             tr("%1 (connected)"),
                             tr("%1 (not reachable)"),
                             tr("%1 (needs a token)")};
    return isConnected() ? states.at(static_cast<int>(m_state))
                               .arg(m_game.name.isEmpty() ? m_login.address : m_game.name)
                         : QString();
}

QString GameConnection::summary() const
{
    QStringList parts{title()};
    if (const size_t count = waiting().size(); count > 0)
        parts << tr("waiting: %1").arg(count);
    if (contentDiffers())
        parts << tr("its content differs");
    return parts.join(", ");
}

const GameMapping &GameConnection::mapping() const
{
    return m_project.content().project.game;
}

bool GameConnection::contentDiffers() const
{
    return m_game.content && !m_digest.empty() && m_digest != m_game.digest;
}

void GameConnection::digestContent()
{
    if (!isConnected() || m_digested == m_project.saved())
        return;
    m_digested = m_project.saved();
    m_digesting.start(
        [content = m_digested](const Progress &) { return digestOf(bundleOf(content)); },
        [this](const std::string &digest) {
            m_digest = digest;
            Q_EMIT changed();
        });
}

void GameConnection::resume()
{
    const LinkSettings settings(m_project.path());
    if (!settings.address().isEmpty())
        connectTo({settings.address(), settings.knownToken()}, {});
}

void GameConnection::connectTo(const LinkLogin &login, const GameInfo &game)
{
    disconnectFromGame();
    m_login = login;
    m_game = game;
    m_state = State::Connecting;
    m_heartbeat.start(std::chrono::seconds(10));
    digestContent();
    catchUp();
    Q_EMIT changed();
}

void GameConnection::disconnectFromGame()
{
    m_job.cancel();
    m_heartbeat.stop();
    m_state = State::NotConnected;
    m_login = {};
    m_game = {};
    m_next = m_putOff = {};
    m_withNewSkills.reset();
    m_trouble.clear();
    m_tried.clear();
    m_outcomes.clear();
    Q_EMIT changed();
}

void GameConnection::greet()
{
    ask([](Errand &errand) { errand.greets = errand.sendsOwn = true; });
}

void GameConnection::catchUp()
{
    ask([](Errand &errand) { errand.catchesUp = errand.sendsOwn = true; });
}

void GameConnection::read(const std::string &id)
{
    ask([&](Errand &errand) { errand.toRead.insert(id); });
}

void GameConnection::send(const std::string &id, GameImport::Winner winner,
                          const GameImport::Choices &choices)
{
    const auto shown = m_outcomes.find(id);
    const Ruling ruling{winner,
                        shown == m_outcomes.end() ? Contested()
                                                  : Contested(shown->second.contested.begin(),
                                                              shown->second.contested.end()),
                        choices};
    ask([&](Errand &errand) { errand.toSend[id] = ruling; });
}

void GameConnection::dropChanges(const std::string &id)
{
    m_project.roster().write([&](CharacterStore &store) {
        store.update(qs(id), [](Character &character) { character = asInGame(character); },
                     {tr("The waiting changes were dropped")});
    });
    m_outcomes.erase(id);
    send(id); // in case an earlier patch has arrived after all
}

void GameConnection::startOver()
{
    m_job.cancel();
    m_next = m_putOff = {};
    m_tried.clear();
    m_outcomes.clear();
    ask([](Errand &errand) { errand.holdsBack = errand.catchesUp = true; });
}

void GameConnection::keepNewSkills()
{
    const std::optional<Content> with = std::exchange(m_withNewSkills, std::nullopt);
    if (!with)
        return;
    m_project.editAndSave(tr("Add the Game's Skills"),
                          [&](Content &content) { addMissingSkills(content, *with); });
    Q_EMIT news(
        tr("The game's characters have skills that the catalogue lacked, so those were added."));
    ask([this](Errand &errand) { errand |= std::exchange(m_putOff, {}); });
}

void GameConnection::sendAll()
{
    ask([this](Errand &errand) {
        errand.greets = true;
        for (const CharacterSummary &each : m_project.roster().characters()) {
            if (each.waitsToBeSent())
                errand.toSend.try_emplace(each.id);
        }
    });
}

void GameConnection::ask(const std::function<void(Errand &)> &add)
{
    if (!isConnected())
        return;
    add(m_next);
    startErrand();
}

void GameConnection::startErrand()
{
    if (m_job.isRunning() || m_next == Errand())
        return;
    Courier courier{.login = m_login,
                    .content = m_project.saved(),
                    .projectPath = m_project.path(),
                    .tried = m_tried};
    for (const CharacterDraft *draft : m_project.roster().modifiedDrafts())
        courier.beingEdited.insert(draft->stored().id);
    const Errand errand = std::exchange(m_next, {});
    m_job.start(
        [courier, errand](const Progress &progress) { return courier.run(errand, progress); },
        [this, errand](const Courier::Report &report) { takeReport(errand, report); });
}

void GameConnection::takeReport(const Errand &errand, const Courier::Report &report)
{
    using Trouble = Courier::Trouble;
    const bool wasAnswered = !report.game.id.empty();
    const State before = m_state;
    if (wasAnswered)
        m_game = report.game;
    if (report.trouble == Trouble::Denied)
        m_state = State::NeedsToken;
    else if (report.trouble == Trouble::Unreachable
             || (report.trouble == Trouble::Other && !wasAnswered))
        m_state = State::Unreachable;
    else if (wasAnswered)
        m_state = State::Reachable;
    if (wasAnswered || report.trouble != Trouble::None) {
        if (std::exchange(m_trouble, report.why) != report.why && report.trouble == Trouble::Other)
            Q_EMIT news(report.why);
    }
    if (before == State::Unreachable && m_state == State::Reachable && !errand.catchesUp)
        m_next.catchesUp = true;
    m_tried = report.tried;
    takeOutcomes(errand, report);

    std::erase_if(m_putOff.toSend,
                  [&](const auto &each) { return report.sent.contains(each.first); });
    m_putOff |= report.left;
    if (report.withNewSkills)
        m_withNewSkills = report.withNewSkills;
    Q_EMIT stored();
    Q_EMIT changed();
    startErrand();
}

void GameConnection::takeOutcomes(const Errand &errand, const Courier::Report &report)
{
    using Kind = GameOutcome::Kind;
    // Whatever still stands of these has just been reported again.
    std::erase_if(m_outcomes, [&](const auto &each) {
        const auto &[id, outcome] = each;
        const bool wasRead = report.trouble == Courier::Trouble::None
                             && !m_project.roster().isModified(id)
                             && (errand.catchesUp || errand.toRead.contains(id));
        return report.sent.contains(id)
               || (wasRead && (outcome.kind == Kind::Conflict || !isUnsent(id)));
    });
    QStringList sentences;
    int read = 0;
    for (const GameOutcome &outcome : report.outcomes) {
        if (outcome.kind == Kind::Read) {
            ++read;
            // The last news of it was the conflict, which has now been settled the game's way.
            if (errand.toSend.contains(outcome.id)
                && errand.toSend.at(outcome.id).winner != GameImport::Winner::Neither)
                sentences << GameOutcome{outcome.id, outcome.name, outcome.kind}.sentence();
            continue;
        }
        m_outcomes[outcome.id.empty() ? outcome.name.toStdString() : outcome.id] = outcome;
        if (outcome.kind != Kind::Waiting)
            sentences << GameOutcome{outcome.id, outcome.name, outcome.kind}.sentence();
    }

    if (sentences.size() > 1)
        Q_EMIT news(tr("The game has answered for %1 characters; %2 of them need you.")
                        .arg(sentences.size())
                        .arg(std::ranges::count_if(report.outcomes, &GameOutcome::needsStaff)));
    else if (!sentences.isEmpty())
        Q_EMIT news(sentences[0]);
    else if (read > 0 && m_project.roster().characters().size() < report.outcomes.size())
        Q_EMIT news(tr("Characters read from the game: %1").arg(read));
}

bool GameConnection::isUnsent(const std::string &id) const
{
    return std::ranges::any_of(m_project.roster().characters(), [&](const CharacterSummary &each) {
        return each.hasUnsentChanges && each.id == id;
    });
}

GameOutcome GameConnection::whyItWaits(const CharacterSummary &character) const
{
    if (const auto known = m_outcomes.find(character.id);
        known != m_outcomes.end() && known->second.kind != GameOutcome::Kind::Applied)
        return known->second;
    return {character.id, qs(character.name), GameOutcome::Kind::Waiting,
            m_trouble.isEmpty() ? QStringList() : QStringList{m_trouble + '.'}};
}

std::optional<GameOutcome> GameConnection::outcomeOf(const std::string &id) const
{
    if (isConnected() && isUnsent(id))
        return whyItWaits({.id = id, .name = m_project.roster().nameOf(id)});
    const auto isGone = [&](const CharacterSummary &each) {
        return each.facts && each.facts->isGone && each.id == id;
    };
    if (std::ranges::any_of(m_project.roster().characters(), isGone))
        return GameOutcome{{},
                           qs(m_project.roster().nameOf(id)),
                           GameOutcome::Kind::Refused,
                           {tr("It is gone from the game, so what you save stays here.")}};
    const auto known = m_outcomes.find(id);
    return known == m_outcomes.end() ? std::nullopt : std::optional(known->second);
}

std::vector<GameOutcome> GameConnection::waiting() const
{
    std::vector<GameOutcome> all;
    std::set<std::string> listed;
    for (const CharacterSummary &each : m_project.roster().characters()) {
        if (isConnected() && each.waitsToBeSent()) {
            all.push_back(whyItWaits(each));
            listed.insert(each.id);
        }
    }
    for (const auto &[id, outcome] : m_outcomes) {
        if (outcome.needsStaff() && !listed.contains(id))
            all.push_back(outcome);
    }
    return all;
}

} // namespace skillwright
