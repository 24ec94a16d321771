#pragma once

#include "engine/combat/events.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/translation.h"

namespace skillwright {

/// One event, as it is told to one player.
struct Voice
{
    const Event &event;
    const Encounter &encounter;
    const FightLog &log;
    std::optional<int> viewpoint;

    const Wording &wording() const { return encounter.rules.wording; }
    /// "you", or "Amos".
    std::string name(int fighter) const;
    /// "your", or "Amos's".
    std::string whose(int fighter) const;
    /// Fills in {name} and {name's}, and perhaps one thing more.
    std::string about(const std::string &sentence, int fighter,
                      const std::string &placeholder = "thing",
                      const std::string &thing = {}) const;
};

/// The words for the core's events in a mode. This class has those of plain rounds.
class ModeNarrator
{
public:
    using Lines = std::vector<std::string>;

    virtual ~ModeNarrator() = default;

    static const ModeNarrator &of(const Encounter &encounter)
    {
        return inModeOf<ModeNarrator>(encounter.scenario, encounter.rules);
    }
    virtual bool applies(const Scenario &, const Rules &) const { return true; }

    /// The actor of the event, or the target of its blow.
    virtual std::string nameIn(const Event &, int fighter, const Encounter &encounter) const
    {
        return encounter.nameOf(fighter);
    }

    /// What a die is thrown for: "hit", "off-hand check".
    virtual std::string nounFor(const RollKey &key, const Encounter &) const
    {
        return translated(PurposeSpec::of(key.purpose).noun);
    }

    /// Whom an attack struck.
    struct Victim
    {
        std::string name;
        int health = 0; ///< afterwards
        int oneOf = 1;  ///< how many share the fighter's health
    };
    virtual Victim victimOf(const AttackEvent &attack, const Encounter &encounter) const
    {
        return {encounter.nameOf(attack.target), attack.healthAfter};
    }

    virtual const std::string &sentenceFor(const AttackEvent &attack, const Wording &wording) const;
    /// The sentences that follow that one.
    virtual Lines remarksOn(const AttackEvent &, const Voice &) const { return {}; }

    /// The rolls that decide whether it lands, and how many lines those are.
    virtual Lines explainContest(const AttackEvent &attack, const Encounter &encounter) const;
    virtual int lineCountOfContest(const AttackEvent &attack) const
    {
        return attack.defence ? 2 : 1;
    }
    virtual bool tellsDamage(const AttackEvent &attack) const { return attack.damage.has_value(); }

    /// A last line, for an event of any type.
    virtual bool hasFootnote(const Event &, const Rules &) const { return false; }
    virtual std::string footnote(const Event &, const Rules &) const { return {}; }
};

} // namespace skillwright
