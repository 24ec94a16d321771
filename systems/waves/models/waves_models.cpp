#include "engine/narration/wave_narration.h"
#include "models/fights/playback.h"
#include "systems/upgrades/models/party_sheet.h"
#include "systems/waves/models/wave_map_mode.h"

namespace skillwright {

namespace {

std::vector<std::pair<std::string, Reward>> rewardsOfBattles(const Content &content)
{
    std::vector<std::pair<std::string, Reward>> rewards;
    for (const Scenario &scenario : content.scenarios) {
        if (scenario.siege.reward != Reward())
            rewards.emplace_back(scenario.name, scenario.siege.reward);
    }
    return rewards;
}

} // namespace

void registerWavesModels(Registry &registry)
{
    registry.add(&waveMapMode());
    registry.add(RewardSource{whileOn(System::Waves), rewardsOfBattles});
    registry.add(FightClock{
        .isOffered = whileOn(System::Waves),
        .runsIn = [](const Encounter &encounter) { return encounter.isInWaves(); },
        .timeOf =
            [](const Event &event, const Rules &) {
                return static_cast<double>(event.pulse.value().tick) / ticksASecond;
            },
        .secondsATurn = [](const Rules &) { return 1; },
        .nameTimeOf = [](const Event &event) { return qs(showTick(event.pulse.value().tick)); }});
}

} // namespace skillwright
