#include "models/fights/gauges.h"

namespace skillwright {

namespace {

void describeEarnings(QStringList &words, const Standing &standing, const LoggedFight &fight,
                      int /*fighter*/, int /*position*/)
{
    for (const auto &[category, amount] : standing.earned)
        words << qs(format("{} +{}", fight.encounter.rules.experience.titleOf(category), amount));
}

} // namespace

void registerExperienceModels(Registry &registry)
{
    registry.add<DescribeStanding>(describeEarnings);
}

} // namespace skillwright
