#include "engine/content/fighter_names.h"
#include "engine/content/template.h"
#include "engine/core/limits.h"
#include "models/editing/form_extras.h"
#include "models/editing/form_model.h"
#include "models/fights/playback.h"
#include "models/strings.h"
#include "systems/parties/models/stored_party.h"
#include "systems/upgrades/models/party_sheet.h"
#include "systems/waves/engine/battle_stats.h"
#include "systems/waves/engine/wave_narration.h"
#include "systems/waves/engine/waves.h"
#include "systems/waves/models/wave_map_mode.h"

namespace skillwright {

namespace {

std::vector<std::pair<std::string, Reward>> rewardsOfBattles(const Content &content)
{
    std::vector<std::pair<std::string, Reward>> rewards;
    for (const Scenario &scenario : content.scenarios) {
        if (scenario.parts.get<Siege>().reward != Reward())
            rewards.emplace_back(scenario.name, scenario.parts.get<Siege>().reward);
    }
    return rewards;
}

QList<FormModel::Choice> defenders(const FormModel &form, const std::string & /*pointer*/)
{
    const Content &content = form.project().content();
    const Scenario *scenario = content.scenarios.find(form.key().id);
    return scenario && !scenario->sides.empty()
               ? choicesAmong(foeNames(scenario->sides.back(), *scenario, content))
               : QList<FormModel::Choice>();
}

QList<FormModel::Choice> spells(const FormModel &form, const std::string & /*pointer*/)
{
    std::vector<std::string> names;
    std::ranges::transform(form.project().content().rules().parts.get<WaveRules>().spells,
                           std::back_inserter(names), &WaveSpell::name);
    return choicesAmong(names);
}

} // namespace

void registerWavesModels(Registry &registry)
{
    registry.add(&waveMapMode());
    registry.add(ChoiceList{"defender", defenders});
    registry.add(ChoiceList{"wave_spell", spells});
    registry.add(
        FormCondition{"waves", [](const Scenario &scenario, const Rules &rules,
                                  const std::string &) { return isInWaves(scenario, rules); }});
    registry.add(FormCondition{
        "enemy", [](const Scenario &scenario, const Rules &rules, const std::string &pointer) {
            return isInWaves(scenario, rules) && !pointer.starts_with("/sides/0/");
        }});
    registry.add(MemberHealth{whileOn(wavesSystem),
                              [](int base, const Character &hero, const Content &content) {
                                  return BattleStats::ofHero(hero, content).healthFrom(base);
                              }});
    registry.add(RewardSource{whileOn(wavesSystem), rewardsOfBattles});
    registry.add(FightClock{
        .isOffered = whileOn(wavesSystem),
        .runsIn =
            [](const Encounter &encounter) {
                return isInWaves(encounter.scenario, encounter.rules);
            },
        .timeOf =
            [](const Event &event, const Rules &) {
                return static_cast<double>(event.parts.get<WaveStamp>().tick) / ticksASecond;
            },
        .secondsATurn = [](const Rules &) { return 1; },
        .nameTimeOf =
            [](const Event &event) { return qs(showTick(event.parts.get<WaveStamp>().tick)); }});
}

} // namespace skillwright
