#include "systems/battlefield/engine/battlefield_keys.h"

namespace skillwright {

void registerBattlefieldEngine(Registry &registry)
{
    using archive::addKeysAfter;
    addKeysAfter<Fighter>(registry, "target",
                          [](auto &key) { key("square", &MapFighter::square); });
    addKeysAfter<Side>(registry, "name", [](auto &key) { key("heroes", &MapSide::heroes); });
    addKeysAfter<Scenario>(registry, "max_rounds",
                           [](auto &key) { key("map", &Battlefield::rows); });
}

} // namespace skillwright
