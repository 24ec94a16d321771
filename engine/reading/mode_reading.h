#pragma once

#include "engine/combat/fight_mode.h"
#include "engine/core/range.h"
#include "engine/odds/budget.h"
#include "engine/reading/dice_trails.h"
#include "engine/reading/lessons.h"
#include "engine/reading/phrase.h"

#include <memory>

namespace skillwright {

/// Far more rounds than a log of so many messages can cover, unless most turns say nothing.
constexpr int roundsWithinReach(int messages)
{
    return 10 * messages + 100;
}

/// All that one reading of a log shares.
struct Reading
{
    Reading(const Encounter &encounter, const std::vector<std::string> &messages, int viewer,
            std::uint64_t work, const Progress &progress);

    Arena arena;
    Hearing hearing;
    Lessons lessons;
    DiceTrails trails;
    Budget budget;
    bool hasCommands = false;
    /// Before a log from mid-fight begins, ways that change anybody's health need not be followed.
    bool startsQuietly = false;
};

/// A fight between two turns, but for its healths and for whose turn is next.
struct TurnState
{
    int round = 0;
    int place = 0; ///< in the log
    int lessons = 0;
    std::vector<int> absence; ///< by fighter; see presence.h
    std::vector<int> own;     ///< the mode's

    auto operator<=>(const TurnState &) const = default;
};

/// The ways in which a turn can go while it reads as the log does.
struct TurnWays
{
    struct Way
    {
        double chance = 0;
        TurnState state;
        std::vector<int> changes; ///< to each fighter's health, which may go below 0
        int trail = 0;
    };

    /// The healths, by fighter, from which it goes in just these ways, and with the same fighters
    /// left standing.
    std::vector<Range> box;
    std::vector<Way> ways;
    DeadEnds deadEnds;
};

/// Takes one mode's turns on dice that fall every way.
class TurnReader
{
public:
    virtual ~TurnReader() = default;

    /// TurnState::own, before the first round.
    virtual std::vector<int> opening() = 0;
    /// From this one on, the turns are the same in every round.
    virtual int lastRoundThatMatters() const = 0;
    virtual void beginRound(TurnState &state) = 0;
    /// `command` is among commands().
    virtual TurnWays turn(int fighter, const TurnState &state, const std::vector<int> &healths,
                          std::optional<int> command) = 0;

    /// What a player may have typed, as the parts of an Intervention in that round. They come in
    /// pairs: in place of the turn, and then as well as it.
    virtual std::vector<Parts> commands(int /*round*/) const { return {}; }
};

struct Standing;

/// How a mode's narration is read back. This class reads plain rounds.
class ModeReading
{
public:
    virtual ~ModeReading() = default;

    static bool canRead(const Encounter &encounter);
    /// Throws an Error unless it canRead().
    static const ModeReading &of(const Encounter &encounter);

    virtual bool applies(const Scenario &, const Rules &) const { return true; }

    /// Its own sentences, beside those for falls, gains and the like.
    virtual std::vector<Phrase> phrases(const Encounter &encounter, int viewer) const;
    virtual std::unique_ptr<TurnReader> makeReader(Reading &reading) const;
    /// Has the fighter start with what the mode keeps of it at the end of a round of some fight.
    virtual void startAs(Fighter &fighter, const Standing &standing, int round,
                         const Rules &rules) const;
    /// Why the viewer would not read that line at any time in the fight; empty if it might.
    virtual std::string whyNeverSaid(const std::string &line, const Encounter &encounter,
                                     int viewer) const;
};

} // namespace skillwright
