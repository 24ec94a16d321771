#pragma once

#include "engine/combat/rolls.h"
#include "engine/content/content.h"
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

    /// Both need a rule system that has a use for items, and throw an Error that says why they
    /// cannot be done.
    Lines take(const std::string &item);
    Lines drop(const std::string &item);

    // These are for the acts that rule systems add.
    const Content &content() const { return m_content; }
    Character &character() { return m_character; }
    CheckRoll roll(int die, int target);
    /// Throws an Error if it is missing or has errors.
    const Item &itemCalled(const std::string &id) const;

    /// The character to keep. Its timers have as long left, from the real time, as they have here.
    Character result() const;

private:
    void requireItems() const;
    Lines newsOfMeans(const Character &before) const;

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
