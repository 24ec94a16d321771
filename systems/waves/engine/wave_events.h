#pragma once

#include "systems/battlefield/engine/battlefield.h"

#include <optional>

/// What defence battles add to a fight's events. A wave is one fighter, and its enemies are
/// numbered from 1.
namespace skillwright {

/// Progress along a path is counted in these parts of a square.
constexpr int partsOfSquare = 100;

/// When an event happened, and how things stood afterwards.
struct WaveStamp
{
    int tick = 0; ///< from the start of the battle
    int energy = 0;
    int lives = 0;
    int nth = 0;    ///< which enemy of its wave the actor is; 0 for a defender, or for a whole wave
    int health = 0; ///< that one's
    int total = 0;  ///< its whole wave's
    int progress = 0; ///< an enemy's

    bool operator==(const WaveStamp &) const = default;
};

/// Whom an attack struck.
struct WaveBlow
{
    int nth = 0;
    int health = 0;

    bool operator==(const WaveBlow &) const = default;
};

enum class Refusal {
    Unknown,
    NoEnergy,
    OnTheMap,
    NotOnTheMap,
    Fallen,
    NoMoreBoosts,
    NoRoom,
    NoTarget
};

enum class WaveEventKind {
    Summoned,
    Boosted,
    Recalled,
    Cast,
    Refused,
    Enters,
    Escapes,
    Dies,
    Bleeds,
    Blasted,
    Pushed
};

struct WaveEvent
{
    WaveEventKind what = WaveEventKind::Enters;
    /// Energy spent or gained; damage; squares; for one who enters, its pace.
    int amount = 0;
    int boost = 0;
    std::string name; ///< of a spell, or of what was refused
    Square at;
    std::optional<Refusal> why;

    /// False for what the player does, rather than any fighter.
    bool hasActor() const { return what != WaveEventKind::Cast && what != WaveEventKind::Refused; }
    bool operator==(const WaveEvent &) const = default;
};

} // namespace skillwright
