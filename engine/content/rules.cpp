#include "engine/content/rules.h"

#include "engine/core/lists.h"

namespace skillwright {

const std::vector<const ModeSpec *> &ModeSpec::all()
{
    static const std::vector modes = withRegistered<ModeSpec>({&roundsMode});
    return modes;
}

const StatScale *StatScale::of(std::string_view stat, const Rules &rules)
{
    for (const StatScale &scale : ruleSystems().all<StatScale>()) {
        if (scale.stat == stat && rules.has(scale.system))
            return &scale;
    }
    return nullptr;
}

std::vector<std::string> Rules::poolNames() const
{
    std::vector<std::string> names{std::string(manaPool)};
    for (const PoolSpec &pool : ruleSystems().all<PoolSpec>()) {
        if (has(pool.system))
            names.emplace_back(pool.name);
    }
    appendAll(names, combat.pools.keys());
    return names;
}

} // namespace skillwright
