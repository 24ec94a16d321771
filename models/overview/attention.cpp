#include "models/overview/attention.h"

#include "engine/balance/goals.h"
#include "models/editing/roster.h"
#include "models/fights/cast.h"
#include "models/link/game_connection.h"
#include "models/overview/request_listing.h"
#include "models/strings.h"

#include <QTimer>

namespace skillwright {
namespace {

constexpr int mostNamed = 4;

QString namesOfFailures(const Verdicts &verdicts, bool byScenario)
{
    QStringList names;
    for (const Verdict &verdict : verdicts) {
        if (verdict.result != Verdict::Result::Passed)
            names << qs(byScenario ? verdict.scenarioName : verdict.title());
    }
    names.removeDuplicates();
    return someNames(names, mostNamed);
}

} // namespace

Attention::Attention(Project &project, QObject *parent)
    : QObject(parent)
    , m_project(project)
{
    const auto ifWatched = [this](void (Attention::*look)()) {
        return [this, look] {
            if (m_isWatched)
                (this->*look)();
        };
    };
    const GameConnection *game = &GameConnection::of(project);
    connect(&project, &Project::problemsChanged, this, ifWatched(&Attention::findProblems));
    // A busy game's characters change all the time, and few of them are in a scenario.
    connect(&project, &Project::changed, this, [this](const ProjectChange &change) {
        const Content &content = m_project.content();
        if (m_isWatched
            && (change.touchesContent()
                || m_cast != Cast(m_project.roster(), content, allScenarioIds(content))))
            runChecks();
    });
    connect(&project, &Project::changed, this, ifWatched(&Attention::findUnsent));
    connect(game, &GameConnection::changed, this, ifWatched(&Attention::findUnsent));
    connect(&project.roster(), &Roster::storedChanged, this, ifWatched(&Attention::fetchRequests));
    // With a link, the queue is the game's.
    connect(game, &GameConnection::changed, this, [=, this, state = game->state()]() mutable {
        if (std::exchange(state, game->state()) != game->state() && m_isWatched)
            fetchRequests();
    });
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, ifWatched(&Attention::fetchRequests));
    clock->start(std::chrono::minutes(1));

    const auto onFailure = [this](BackgroundJob &job, Topic topic, const QString &headline) {
        connect(&job, &BackgroundJob::failed, this,
                [=, this](const QString &why) { set(topic, State::Wrong, headline, why); });
    };
    onFailure(m_requests, Topic::Requests, tr("The requests cannot be read"));
    onFailure(m_checks, Topic::Checks, tr("The checks cannot be run"));
    onFailure(m_goals, Topic::Goals, tr("The goals cannot be measured"));
    set(Topic::Requests, State::Pending, tr("Looking for requests\u2026"));
}

void Attention::setWatched(bool watched)
{
    m_isWatched = watched;
    if (!watched) {
        for (BackgroundJob *job : {&m_requests, &m_checks, &m_goals})
            job->cancel();
        return;
    }
    fetchRequests();
    findUnsent();
    findProblems();
    runChecks();
}

void Attention::set(Topic topic, State state, const QString &headline, const QString &detail)
{
    m_findings.at(static_cast<size_t>(topic)) = {state, headline, detail};
    Q_EMIT changed();
}

void Attention::findProblems()
{
    const Problems &problems = m_project.problems();
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    if (problems.empty())
        set(Topic::Problems, State::Fine, tr("No problems"),
            tr("Every rule, template and scenario can be used."));
    else
        set(Topic::Problems, errors > 0 ? State::Wrong : State::Waiting,
            tr("Errors: %1. Warnings: %2").arg(errors).arg(std::ssize(problems) - errors),
            qs(problems.front().text()));
}

void Attention::findUnsent()
{
    QStringList names;
    bool knowsGame = false;
    for (const CharacterSummary &character : m_project.roster().characters()) {
        knowsGame = knowsGame || character.facts;
        if (character.waitsToBeSent())
            names << qs(character.name);
    }
    const GameConnection &game = GameConnection::of(m_project);
    QStringList stuck;
    for (const GameOutcome &outcome : game.waiting()) {
        if (outcome.needsStaff())
            stuck << outcome.name;
    }
    if (game.isConnected() && !game.trouble().isEmpty())
        set(Topic::Unsent, State::Wrong,
            names.isEmpty()
                ? game.title()
                : tr("%1. Characters that wait to be sent: %2").arg(game.title()).arg(names.size()),
            game.trouble());
    else if (!stuck.isEmpty())
        set(Topic::Unsent, State::Wrong,
            tr("Characters with a conflict or a refusal to settle: %1").arg(stuck.size()),
            someNames(stuck, mostNamed));
    else if (!names.isEmpty())
        set(Topic::Unsent, State::Waiting,
            tr("Characters with changes that the game lacks: %1").arg(names.size()),
            someNames(names, mostNamed));
    else if (game.state() == GameConnection::State::Reachable && !game.game().content)
        set(Topic::Unsent, State::Waiting, tr("No rules have been published to the game"),
            tr("If it runs Skillwright's engine, nobody can play until you publish."));
    else if (game.contentDiffers())
        set(Topic::Unsent, State::Waiting, tr("The game has other rules than are saved here"),
            tr("Publish these to the game when they are ready."));
    else if (game.isConnected() || knowsGame)
        set(Topic::Unsent, State::Fine, tr("Nothing waits to be sent"),
            tr("The game has every change that was saved to its characters."));
    else
        set(Topic::Unsent, State::Unused, tr("No game is connected"),
            tr("Connect one, and saving a character changes it there too."));
}

void Attention::fetchRequests()
{
    m_requests.start(listingOfRequests(m_project),
                     [this](const std::vector<PlayersRequest> &all) { showRequests(all); });
}

void Attention::showRequests(const std::vector<PlayersRequest> &requests)
{
    QStringList names;
    for (const PlayersRequest &request : requests) {
        if (request.isUndecided())
            names.prepend(request.character); // so that the longest wait is named first
    }
    const qsizetype count = names.size();
    names.removeDuplicates();
    if (count == 0)
        set(Topic::Requests, State::Fine, tr("No request is waiting"),
            tr("What players ask for their characters shows here."));
    else
        set(Topic::Requests, State::Waiting, tr("Requests that wait for staff: %1").arg(count),
            someNames(names, mostNamed));
}

void Attention::runChecks()
{
    set(Topic::Checks, State::Pending, tr("Running the checks\u2026"));
    set(Topic::Goals, State::Pending, tr("Measuring the goals\u2026"));
    const Content &content = m_project.content();
    const std::vector<std::string> ids = allScenarioIds(content);
    const Cast cast = m_cast.emplace(m_project.roster(), content, ids);
    m_checks.start(
        [=](const Progress &progress) { return testScenarios(content, ids, cast, progress); },
        [this](const Verdicts &verdicts) { showChecks(verdicts); });
    m_goals.start([=](const Progress &progress) { return testGoals(content, cast, progress); },
                  [this](const Verdicts &verdicts) { showGoals(verdicts); });
}

void Attention::showChecks(const Verdicts &verdicts)
{
    if (verdicts.empty())
        set(Topic::Checks, State::Unused, tr("There are no checks"),
            tr("Keep a fight as a check, and you are told when an edit changes it."));
    else if (const int failures = failuresAmong(verdicts); failures > 0)
        set(Topic::Checks, State::Wrong,
            tr("Checks of fights that fail: %1 of %2").arg(failures).arg(verdicts.size()),
            namesOfFailures(verdicts, true));
    else
        set(Topic::Checks, State::Fine, tr("Every check of a fight passes"),
            tr("Checks run: %1.").arg(verdicts.size()));
}

void Attention::showGoals(const Verdicts &verdicts)
{
    if (verdicts.empty())
        set(Topic::Goals, State::Unused, tr("There are no goals for balance"),
            tr("State how often classes should beat each other, and you are told when they do "
               "not."));
    else if (const int failures = failuresAmong(verdicts); failures > 0)
        set(Topic::Goals, State::Waiting,
            tr("Goals that are missed: %1 of %2").arg(failures).arg(verdicts.size()),
            namesOfFailures(verdicts, false));
    else
        set(Topic::Goals, State::Fine, tr("Every goal is met"),
            tr("Goals measured: %1.").arg(verdicts.size()));
}

} // namespace skillwright
