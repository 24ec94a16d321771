#include "tests/systems/waves/support/defence.h"

#include "engine/content/scenario.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/switching.h"
#include "systems/battlefield/engine/battlefield.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/waves.h"

namespace skillwright::testing {

Content defenceSample()
{
    Content content = guardSample();
    switchOn(content.project.rules, wavesSystem);
    content.project.rules.parts.get<WaveRules>().spells = {
        {"Bolt", WaveEffect::Damage, 20, 15},
        {"Rush", WaveEffect::Haste, 20, 100, 0, 1},
        {"Gust", WaveEffect::Push, 20, 2}};
    return content;
}

Fighter guardAt(const std::string &square)
{
    return {.lineage = {"guard"},
            .health = 100,
            .parts = Parts::of(MapFighter{.square = squareNamed(square)})};
}

Fighter waveOf(int count, int health)
{
    return {.health = health,
            .stats = {{"attack", 0}},
            .parts = Parts::of(WaveFighter{.wave = Wave{.count = count}})};
}

Directive orderAt(double seconds, DirectiveKind kind, const std::string &what)
{
    Directive order{.time = Hundredths::fromDouble(seconds), .kind = kind, .waits = false};
    (kind == DirectiveKind::Cast ? order.spell : order.defender) = what;
    return order;
}

Encounter siegeOf(Content &content, std::vector<Fighter> defenders, std::vector<Fighter> waves,
                  Siege siege)
{
    for (int index = 0; index < countOf(defenders); ++index)
        defenders[index].name = format("D{}", index);
    for (int index = 0; index < countOf(waves); ++index)
        waves[index].name = format("W{}", index);
    if (siege.paths.empty())
        siege.paths = {{squareNamed("A1"), squareNamed("J1")}};
    content.scenarios.put({.id = "test",
                           .name = "Test",
                           .sides = {{.name = "Party", .fighters = std::move(defenders)},
                                     {.name = "Enemy", .fighters = std::move(waves)}},
                           .mode = wavesMode,
                           .parts = Parts::of(std::move(siege))});
    return makeEncounter(content, "test", {});
}

std::vector<Event> newsOf(const FightLog &log, WaveEventKind what)
{
    std::vector<Event> found;
    std::ranges::copy_if(log.events, std::back_inserter(found), [=](const Event &event) {
        const auto *news = event.parts.find<WaveEvent>();
        return news && news->what == what;
    });
    return found;
}

Encounter randomSiege()
{
    Content content = defenceSample();
    std::vector<Fighter> defenders(1 + randomBelow(3));
    for (Fighter &defender : defenders)
        defender = {.lineage = {"guard"},
                    .health = 5 + randomBelow(40),
                    .parts = Parts::of(UpgradeFighter{.level = 1 + randomBelow(12)})};
    std::vector<Fighter> waves(1 + randomBelow(3));
    for (Fighter &wave : waves) {
        wave = waveOf(1 + randomBelow(4), 1 + randomBelow(60));
        wave.stats = {{"attack", randomBelow(8)},
                      {"pace", 10 + randomBelow(30)},
                      {"evasion", randomBelow(10)}};
        wave.parts.get<WaveFighter>().wave->start = Hundredths::fromRaw(randomBelow(400));
    }
    Siege siege{randomBelow(300), 1 + randomBelow(4), static_cast<Spending>(randomBelow(3))};
    for (int orders = randomBelow(10); orders > 0; --orders) {
        const auto kind = static_cast<DirectiveKind>(randomBelow(4));
        siege.plan.push_back(
            orderAt(randomBelow(60) / 10.0, kind,
                    kind == DirectiveKind::Cast
                        ? content.rules().parts.get<WaveRules>().spells[randomBelow(3)].name
                        : format("D{}", randomBelow(4))));
        siege.plan.back().waits = randomBelow(2) == 0;
    }
    return siegeOf(content, defenders, waves, siege);
}

} // namespace skillwright::testing
