#pragma once

#include "engine/content/content.h"
#include "models/system_models.h"
#include "systems/battlefield/engine/battlefield.h"

namespace skillwright {

struct BattleScene;

/// What a mode that is fought on a map does as a scenario is set up. Each registers a pointer to
/// one.
class MapMode
{
public:
    virtual ~MapMode() = default;

    static const std::vector<const MapMode *> &all()
    {
        return systemModels().all<const MapMode *>();
    }
    /// For a scenario that is not on a map, one that does only what this class does.
    static const MapMode &of(const Scenario &scenario, const Rules &rules);
    static bool isAnyOn(const Rules &rules);

    virtual CombatMode mode() const { return roundsMode; }
    /// Gives a new scenario what the mode needs.
    virtual void furnish(Scenario &) const {}

    /// Where those who start on the map stand.
    virtual std::vector<Square> posts(const Scenario &scenario) const;
    /// Where every unit is shown.
    virtual std::vector<Square> squaresOf(const Scenario &scenario) const
    {
        return posts(scenario);
    }
    virtual void markGround(BattleScene &, const Scenario &) const {}

    virtual Fighter newRecruit(const Content &content, const std::string &classId) const;
    /// The side that a unit joins when it is dropped on that square.
    virtual int sideAt(const Scenario &, Square /*square*/, int chosen) const { return chosen; }
    virtual void place(Scenario &scenario, int unit, Square square) const;

    // A scenario keeps what it had in another mode, so every mode is asked these.
    /// Whether that place in a scenario is edited on the map.
    virtual bool isEditedOnMap(const std::string & /*pointer*/) const { return false; }
    virtual void fitToMap(Scenario &) const {}
    /// Readies a fighter that is about to join the side.
    virtual void enlist(Fighter &, const Scenario &, int /*side*/, const Rules &) const {}
    /// No fighter has that name any longer.
    virtual void forget(Scenario &, const std::string & /*name*/) const {}
    virtual void clearOrders(Scenario &) const {}
};

bool isOnMap(const Scenario &scenario, const Rules &rules);

} // namespace skillwright
