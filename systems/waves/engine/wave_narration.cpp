#include "systems/waves/engine/wave_narration.h"

#include "engine/core/text.h"

namespace skillwright {

std::string_view describe(Refusal why)
{
    constexpr std::array<std::string_view, 8> words{"there is no such defender or spell",
                                                    "there is not enough energy",
                                                    "it is on the map already",
                                                    "it is not on the map",
                                                    "it has fallen",
                                                    "it has all of its boosts",
                                                    "that square is a wall, on a path or taken",
                                                    "there is no enemy to aim at"};
    return words.at(static_cast<size_t>(why));
}

std::string nameInWave(const std::string &name, int nth)
{
    return nth > 0 ? format("{} #{}", name, nth) : name;
}

std::string nameIn(const Event &event, int fighter, const Encounter &encounter)
{
    const auto *blow = std::get_if<AttackEvent>(&event.what);
    if (blow && blow->parts.find<WaveBlow>() && fighter == blow->target)
        return nameInWave(encounter.nameOf(fighter), blow->parts.get<WaveBlow>().nth);
    return nameInWave(encounter.nameOf(fighter),
                      event.parts.find<WaveStamp>() && fighter == event.actor
                          ? event.parts.get<WaveStamp>().nth
                          : 0);
}

std::string showTick(int tick)
{
    return format("{}.{} s", tick / ticksASecond, tick % ticksASecond);
}

std::string explainWaveEvent(const WaveEvent &waveEvent, const WaveStamp &stamp)
{
    const std::string energy = format("{} energy, leaving {}", waveEvent.amount, stamp.energy);
    switch (waveEvent.what) {
    case WaveEventKind::Summoned:
        return format("Summoned at {} for {}", nameOf(waveEvent.at), energy);
    case WaveEventKind::Boosted:
        return format("Boost {}, for {}", waveEvent.boost, energy);
    case WaveEventKind::Recalled:
        return format("Recalled, which gives back {}", energy);
    case WaveEventKind::Cast:
        return format("{} is cast for {}", waveEvent.name, energy);
    case WaveEventKind::Refused:
        return format("The order for {} comes to nothing: {}", waveEvent.name,
                      describe(waveEvent.why.value_or(Refusal())));
    case WaveEventKind::Enters:
        return format("#{} enters at {}, with {} health", stamp.nth, nameOf(waveEvent.at),
                      stamp.health);
    case WaveEventKind::Escapes:
        return format("#{} gets through; lives left: {}", stamp.nth, stamp.lives);
    case WaveEventKind::Dies:
        return format("#{} dies at {}: energy {}, to {}", stamp.nth, nameOf(waveEvent.at),
                      withSign(waveEvent.amount), stamp.energy);
    case WaveEventKind::Bleeds:
        return format("#{} bleeds {}, and has {}", stamp.nth, waveEvent.amount, stamp.health);
    case WaveEventKind::Blasted:
        return format("#{} takes {} from {}, and has {}", stamp.nth, waveEvent.amount,
                      waveEvent.name, stamp.health);
    case WaveEventKind::Pushed:
        break;
    }
    return format("#{} is pushed back to {}", stamp.nth, nameOf(waveEvent.at));
}

std::string describe(const Directive &directive)
{
    constexpr std::array<std::string_view, 4> verbs{"Summon", "Boost", "Recall", "Cast"};
    const bool isAimed =
        directive.at
        && (directive.kind == DirectiveKind::Summon || directive.kind == DirectiveKind::Cast);
    return format("{} {}{}", verbs.at(static_cast<size_t>(directive.kind)),
                  directive.kind == DirectiveKind::Cast ? directive.spell : directive.defender,
                  isAimed ? " at " + nameOf(*directive.at) : "");
}

} // namespace skillwright
