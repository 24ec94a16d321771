#pragma once

#include "engine/content/skill_definition.h"
#include "engine/formulas/formula.h"
#include "engine/skills/branching.h"
#include "engine/skills/ladders.h"
#include <memory>

namespace skillwright {

/// Why exercising a skill gave nothing.
enum class NoGain { NotKnown, AtMax, TimerRuns, WorthNothing, Perk };

struct Gain
{
    std::string skill;
    std::optional<NoGain> refused;
    Hundredths from;
    Hundredths to;
    Branchings branched;
    bool changesFormulas = false; ///< a rule system has changed something else that they read
    Parts parts; ///< what rule systems give, even when the skill itself does not rise

    bool gained() const { return !refused; }
};

/// A rule system's share in one Trainer's work.
class TrainingHooks
{
public:
    /// Null while the system is off. What it is given outlives it.
    using Make = std::unique_ptr<TrainingHooks> (*)(const Rules &, const Catalogue &,
                                                    const Ladders &);

    virtual ~TrainingHooks() = default;

    /// Before and after a skill is exercised. `felled` is the foe that its use has felled, if any.
    virtual void begin(const Character &character, const std::string &skill,
                       const Character *felled) = 0;
    virtual void finish(Gain &gain, Character &character, Outcome outcome) = 0;
    /// What felling the foe adds, when it comes after the skill was exercised.
    virtual void rewardFelling(Gain &gain, Character &character, const Character &felled) = 0;
    /// Adds what the player is told of that and, if `forStaff`, what staff would want to know.
    virtual void tell(std::vector<std::string> &lines, const Gain &gain, bool forStaff) const = 0;
};

/// The inputs for a character who is using a skill. Both must outlive them.
FormulaInputs inputsFor(const Character &self, const std::string &skill, const Ladders &ladders);

/// Applies the gain rules. The rules, catalogue and ladders must outlive it; one thread only.
class Trainer
{
public:
    Trainer(const Rules &rules, const Catalogue &catalogue, const Ladders &ladders);

    /// The project's rule, with its group's overrides and then its own laid over it.
    GainRule ruleFor(const std::string &skill, Outcome outcome) const;
    /// How long the character waits after such a gain.
    std::chrono::seconds delayFor(const Character &character, const std::string &skill,
                                  Outcome outcome);

    /// `felled` is the foe that this use has felled, if any.
    Gain exercise(Character &character, const std::string &skill, Outcome outcome, Instant now,
                  const Character *felled = nullptr);
    /// What `felled` would have added to an earlier exercise. The skill itself does not gain.
    Gain rewardFelling(Character &character, const std::string &skill, const Character &felled);
    /// Throws an Error unless the teacher has the higher Curr.
    Gain teach(Character &pupil, const Character &teacher, const std::string &skill, Instant now);

    /// What the player is told of all that came of it and, if `forStaff`, in brackets what staff
    /// would want to know.
    std::vector<std::string> tell(const Gain &gain, bool forStaff) const;

private:
    Gain raise(Character &character, const std::string &skill, Outcome outcome, Instant now);

    const Rules &m_rules;
    const Catalogue &m_catalogue;
    const Ladders &m_ladders;
    Formula m_delay;
    std::vector<std::unique_ptr<TrainingHooks>> m_hooks;
};

/// What the player is told: the gain, then each branch. Empty if nothing was gained.
std::vector<std::string> playerMessages(const Gain &gain, const Wording &wording,
                                        const Catalogue &catalogue);
std::string gainMessage(const std::string &skill, const Wording &wording,
                        const Catalogue &catalogue);
std::string branchMessage(const Branching &branching, const Wording &wording,
                          const Catalogue &catalogue);
/// "its timer is still running".
std::string_view describe(NoGain reason);

} // namespace skillwright
