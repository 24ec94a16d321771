#pragma once

#include "engine/content/content.h"
#include "engine/skills/ladders.h"
#include "engine/skills/trainer.h"

namespace skillwright {

/// Between the time on a row of the game's and the end of that row's timer.
class GameClock
{
public:
    /// Throws an Error if the rules' gain delay cannot be read.
    explicit GameClock(Content content, std::optional<Ladders> ladders = {})
        : m_content(std::move(content))
        , m_ladders(ladders ? *std::move(ladders) : Ladders(m_content))
        , m_trainer(m_content.rules(), m_content.skills, m_ladders)
    {}

    /// The game does not say how a skill last gained, so the longer of the two usual waits is
    /// taken.
    std::chrono::seconds timerAfter(const Character &character, const std::string &skill)
    {
        if (m_content.project.game.timeIs == GameTime::TimerEnd)
            return {};
        return std::max(m_trainer.delayFor(character, skill, Outcome::Success),
                        m_trainer.delayFor(character, skill, Outcome::Failure));
    }

private:
    Content m_content;
    Ladders m_ladders;
    Trainer m_trainer;
};

} // namespace skillwright
