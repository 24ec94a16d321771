#pragma once

#include "engine/content/content.h"
#include "engine/parties/bonuses.h"
#include "engine/skills/trainer.h"

#include <cstdint>

namespace skillwright {

/// Play on a copy of a character, under a clock of its own. Each act returns what the player is
/// told and, in brackets, what staff would want to know.
class Sandbox
{
public:
    using Lines = std::vector<std::string>;

    /// Throws an Error if the rules have errors.
    Sandbox(Content content, Character character, Instant start, std::uint64_t seed);
    Sandbox(const Sandbox &) = delete;
    Sandbox &operator=(const Sandbox &) = delete;

    const Character &character() const { return m_character; }
    const Ladders &ladders() const { return m_ladders; }
    Instant now() const { return m_start + m_elapsed; }
    std::chrono::seconds elapsed() const { return m_elapsed; }

    /// Rolls the die, and exercises the skill by the result.
    Lines check(const std::string &skill, int modifier);
    Lines exercise(const std::string &skill, Outcome outcome);
    Lines teach(const std::string &skill, const Character &teacher);
    Lines wait(std::chrono::seconds time);

    // These need the experience system. Each throws an Error that says why it cannot be done.
    /// As for a deed that was done with the skill.
    Lines earn(const std::string &skill, Points amount);
    Lines lose(Points amount);
    Lines take(const std::string &item);
    Lines drop(const std::string &item);
    /// The scroll is used up if it is carried, and else comes from a shop.
    Lines read(const std::string &scroll);

    // These need fate points, and throw likewise.
    Lines doDeed(const std::string &name);
    /// A check that a fate point makes for the character.
    Lines checkByFate(const std::string &skill);

    /// Picks a lock or disarms a trap. It needs its system, with which items can be taken and
    /// dropped too.
    Lines tackle(Obstacle obstacle, int difficulty) const;

    /// The character to keep. Its timers have as long left, from the real time, as they have here.
    Character result() const;

private:
    Lines report(const Gain &gain) const;
    Lines report(const Award &award) const;
    void requireTool(const std::string &skill) const;
    void require(System system) const;
    void requireItems() const;
    const Item &itemCalled(const std::string &id) const;
    Lines toolNews(const Character &before) const;

    Content m_content;
    Ladders m_ladders;
    Trainer m_trainer;
    Character m_character;
    Instant m_start;
    std::chrono::seconds m_elapsed{};
    std::uint64_t m_seed;
    int m_checks = 0;
};

} // namespace skillwright
