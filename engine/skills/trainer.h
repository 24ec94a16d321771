#pragma once

#include "engine/content/skill_definition.h"
#include "engine/experience/awarder.h"
#include "engine/skills/branching.h"

namespace skillwright {

/// Why exercising a skill gave nothing.
enum class NoGain { NotKnown, AtMax, TimerRuns, WorthNothing };

struct Gain
{
    std::string skill;
    std::optional<NoGain> refused;
    Hundredths from;
    Hundredths to;
    Branchings branched;
    std::optional<Award> award; ///< experience comes even when the skill itself does not rise

    bool gained() const { return !refused; }
};

/// Applies the gain rules. The rules, catalogue and ladders must outlive it; one thread only.
class Trainer
{
public:
    Trainer(const Rules &rules, const Catalogue &catalogue, const Ladders &ladders);

    /// The project's rule with the skill's own overrides laid over it.
    GainRule ruleFor(const std::string &skill, Outcome outcome) const;
    /// How long the character waits after such a gain.
    std::chrono::seconds delayFor(const Character &character, const std::string &skill,
                                  Outcome outcome);

    /// Null while the experience system is off.
    Awarder *awarder() { return m_awarder ? &*m_awarder : nullptr; }

    /// `bonus` is experience that a success is worth beyond the skill's own.
    Gain exercise(Character &character, const std::string &skill, Outcome outcome, Instant now,
                  Points bonus = 0);
    /// Throws an Error unless the teacher has the higher Curr.
    Gain teach(Character &pupil, const Character &teacher, const std::string &skill, Instant now);

private:
    Gain raise(Character &character, const std::string &skill, Outcome outcome, Instant now);

    const Rules &m_rules;
    const Catalogue &m_catalogue;
    const Ladders &m_ladders;
    Formula m_delay;
    std::optional<Awarder> m_awarder;
};

/// What the player is told: the gain, then each branch. Empty if nothing was gained.
std::vector<std::string> playerMessages(const Gain &gain, const Wording &wording,
                                        const Catalogue &catalogue);
/// The same, and then any new level.
std::vector<std::string> allMessages(const Gain &gain, const Rules &rules,
                                     const Catalogue &catalogue);
std::string gainMessage(const std::string &skill, const Wording &wording,
                        const Catalogue &catalogue);
std::string branchMessage(const Branching &branching, const Wording &wording,
                          const Catalogue &catalogue);
/// "its timer is still running".
std::string_view describe(NoGain reason);

} // namespace skillwright
