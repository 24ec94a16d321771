#pragma once

#include "models/fights/live_scenario.h"
#include "widgets/debugger/fight_player.h"
#include "widgets/debugger/transport.h"

namespace skillwright {

/// Plays a session's battle on its map.
class MapPlayer : public FightPlayer
{
    Q_OBJECT

public:
    using FightPlayer::FightPlayer;

    virtual Transport &transport() const = 0;
    void togglePlaying() override { transport().togglePlaying(); }

    /// Where a battle is opened to be played.
    virtual int openingPosition() const { return 0; }
    /// Goes to that place in the scenario's orders. Returns false if it does not show it.
    virtual bool reveal(const Scenario &, const std::string & /*pointer*/) { return false; }
};

/// The views of a mode that is fought on a map.
struct MapViews
{
    CombatMode mode;
    /// With a scenario, orders can be given as it plays. A replay has none.
    MapPlayer *(*makePlayer)(FightSession &, LiveScenario *);
};

} // namespace skillwright
