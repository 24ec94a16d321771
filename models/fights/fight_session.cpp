#include "models/fights/fight_session.h"

#include "engine/analysis/how_often.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/live/live_chances.h"
#include "models/strings.h"

#include <QRandomGenerator>
#include <numeric>

namespace skillwright {

namespace {

constexpr std::uint64_t usualSearch = 10'000'000;

std::vector<std::string> lineUpOf(const Encounter &encounter)
{
    std::vector<std::string> names;
    for (const Combatant &fighter : encounter.fighters)
        names.push_back(fighter.listedName);
    return names;
}

/// One name that differs is a fighter renamed.
bool isSameLineUp(const std::vector<std::string> &before, const std::vector<std::string> &after)
{
    return before.size() == after.size()
           && std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                 std::not_equal_to())
                  <= 1;
}

} // namespace

FightSession::FightSession(QObject *parent)
    : QObject(parent)
{
    connect(&m_runner, &BackgroundJob::failed, this, [this](const QString &reason) {
        take(nullptr);
        Q_EMIT failed(reason);
    });
    connect(&m_search, &BackgroundJob::failed, this,
            [this](const QString &reason) { Q_EMIT searchEnded(false, reason); });
}

const WinChances *FightSession::chancesHere() const
{
    const auto after = std::ranges::upper_bound(m_chances, position(), {}, &WinChances::events);
    return after == m_chances.begin() ? nullptr : &*std::prev(after);
}

void FightSession::setEncounter(std::shared_ptr<const Encounter> encounter)
{
    m_encounter = std::move(encounter);
    if (m_encounter
        && !isSameLineUp(std::exchange(m_lineUp, lineUpOf(*m_encounter)), lineUpOf(*m_encounter)))
        m_script = {m_script.seed, m_script.index};
    if (m_encounter && !m_encounter->mode().traits().takesInterventions)
        m_script.interventions.clear();
    m_search.cancel();
    run();
}

void FightSession::open(FightScript script, std::optional<int> position)
{
    m_search.cancel();
    m_position = position;
    m_script = std::move(script);
    Q_EMIT scriptChanged();
    run();
}

void FightSession::reroll(std::optional<int> position)
{
    open({QRandomGenerator::global()->bounded(1'000'000U)}, position);
}

void FightSession::show(SharedFight fight)
{
    m_isRecording = true;
    m_runner.cancel();
    m_encounter = {fight, &fight->encounter};
    m_script = fight->script;
    Q_EMIT scriptChanged();
    take(std::move(fight));
}

void FightSession::run(const std::optional<FightCondition> &goal)
{
    if (!m_encounter) {
        m_runner.cancel();
        take(nullptr);
        return;
    }
    m_runner.start(
        [encounter = m_encounter, script = m_script](const Progress &) {
            return std::make_shared<const LoggedFight>(logFight(*encounter, script));
        },
        [this, goal](const SharedFight &fight) {
            if (const std::optional<int> event = goal ? findEvent(*fight, *goal) : std::nullopt)
                m_position = *event + 1;
            take(fight);
        });
}

void FightSession::take(SharedFight fight)
{
    m_fight = std::move(fight);
    m_chances.clear();
    findChances();
    Q_EMIT fightChanged();
    Q_EMIT chancesChanged();
    Q_EMIT positionChanged();
}

void FightSession::setWantsChances(bool wanted)
{
    m_wantsChances = wanted;
    if (m_chances.empty()) {
        findChances();
        Q_EMIT chancesChanged();
    }
}

void FightSession::findChances()
{
    m_solver.cancel();
    if (m_fight && m_wantsChances) {
        m_solver.start(
            [shown = m_fight, chancesOf = m_isRecording ? winChancesAsPlayed : winChancesAlong](
                const Progress &progress) {
                return runFight(shown->encounter, shown->script) == shown->log
                           ? chancesOf(*shown, progress)
                           : std::vector<WinChances>();
            },
            [this](const std::vector<WinChances> &chances) {
                m_chances = chances;
                Q_EMIT chancesChanged();
            });
    }
}

int FightSession::length() const
{
    return m_fight ? countOf(m_fight->log.events) : 0;
}

int FightSession::position() const
{
    return std::min(m_position.value_or(length()), length());
}

void FightSession::moveTo(int position)
{
    const int before = this->position();
    m_position = position < length() ? std::optional(std::max(position, 0)) : std::nullopt;
    if (this->position() != before)
        Q_EMIT positionChanged();
}

void FightSession::amend(const std::function<void(FightScript &)> &change)
{
    m_position = position();
    change(m_script);
    Q_EMIT scriptChanged();
    run();
}

void FightSession::force(const RollKey &key, int face)
{
    amend([&](FightScript &script) { script.force(key, face); });
}

void FightSession::release(const RollKey &key)
{
    amend([&](FightScript &script) { script.release(key); });
}

void FightSession::releaseAll()
{
    amend([](FightScript &script) { script.forced.clear(); });
}

void FightSession::intervene(const Intervention &intervention, int position)
{
    FightScript script = m_script;
    script.intervene(intervention);
    open(std::move(script), position);
}

void FightSession::withdraw(int step)
{
    amend([step](FightScript &script) { script.withdraw(step); });
}

void FightSession::find(const FightCondition &condition, std::uint64_t atLeast)
{
    m_sought = condition;
    search({m_script.seed, 0, std::max(atLeast, usualSearch)});
}

void FightSession::search(SearchRequest request)
{
    if (!m_encounter || !m_sought)
        return;
    const FightCondition condition = *m_sought;
    using Found = std::pair<std::optional<std::uint64_t>, std::optional<HowOften>>;
    m_search.start(
        [=, encounter = m_encounter](const Progress &progress) {
            Found found;
            auto &[index, often] = found;
            if (request.first == 0)
                often = howOften(*encounter, condition, Effort::thorough(), progress.between(0, 0));
            if (!often || !often->cannotBeMet())
                index = findFight(*encounter, condition, request, progress);
            return found;
        },
        [=, this](const Found &found) {
            const auto &[index, often] = found;
            if (index) {
                m_position.reset();
                m_script = {request.seed, *index};
                Q_EMIT scriptChanged();
                run(condition);
                Q_EMIT searchEnded(
                    true, !often ? QString()
                          : often->chance.value > 0
                              ? qs(showHowOften(*often))
                              : tr("It is rarer than %1.")
                                    .arg(qs(showOneIn(3.0 / static_cast<double>(often->fights)))));
                return;
            }
            const QString none = often && often->cannotBeMet()
                                     ? qs(showHowOften(*often))
                                     : tr("None of %1 fights of this seed is like that.")
                                           .arg(qs(showCount(request.fights)));
            Q_EMIT searchEnded(false,
                               tr("%1 The fight below is the one you had before.").arg(none));
        });
}

void FightSession::findNext()
{
    search({m_script.seed, m_script.index + 1, usualSearch});
}

} // namespace skillwright
