#pragma once

#include "engine/combat/fight.h"
#include "engine/live/live_mode.h"
#include "engine/live/live_story.h"
#include "engine/replays/standings.h"

#include <span>

namespace skillwright {

constexpr auto liveScenarioId = "live_fight";

/// The story's fighters as a scenario would have them, and by seat where each is listed.
std::pair<Encounter, std::vector<int>> encounterOf(const LiveStory &story, Content content,
                                                   const Ladders &ladders);

/// A fight in a running game, a round at a time. Whoever joins or leaves is written into its
/// scenario, which is then fought again up to the present; so its replay is an ordinary one.
///
/// Fighters go by their seats. Whatever throws an Error changes nothing.
class LiveFight
{
public:
    /// The content and the ladders must outlive it.
    LiveFight(const Content &content, const Ladders &ladders, LiveStory story);
    ~LiveFight();
    LiveFight(const LiveFight &) = delete;
    LiveFight &operator=(const LiveFight &) = delete;

    const LiveStory &story() const { return m_story; }
    bool isOver() const;
    /// None until it is over, and for a draw.
    std::optional<std::string> winner() const;
    /// By seat.
    std::vector<Standing> standings() const;
    int maxHealthOf(int seat) const;

    /// They last until the fight is next changed.
    std::span<const Event> nextRound();
    /// As that seat reads it; with none, an onlooker, who is not shown gains. It may be empty.
    std::string narrate(const Event &event, std::optional<int> seat) const;

    // Each of these is for the next round.
    void join(LiveStory::Entrant entrant);
    void flee(int seat);
    std::vector<LiveCommand> commandsOf(int seat) const;
    /// It takes the place of any that the seat has been given for that round.
    void command(int seat, const std::string &id);

    bool hasLearned(int seat) const;
    /// Adds what has been learned since this was last done to the character as it now is.
    void handBack(int seat, Character &character);

    /// As far as it has come.
    LoggedFight logged() const;

private:
    struct Run;

    void rewrite(const std::function<void(LiveStory &)> &change);
    void requireFighting(int seat) const;

    const Content &m_content;
    const Ladders &m_ladders;
    LiveStory m_story;
    std::unique_ptr<Run> m_run;
};

} // namespace skillwright
