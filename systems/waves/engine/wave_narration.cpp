#include "systems/waves/engine/wave_narration.h"

#include "engine/core/text.h"

namespace skillwright {

std::string_view describe(Refusal why)
{
    constexpr std::array words{trNoop("there is no such defender or spell"),
                               trNoop("there is not enough energy"),
                               trNoop("it is on the map already"),
                               trNoop("it is not on the map"),
                               trNoop("it has fallen"),
                               trNoop("it has all of its boosts"),
                               trNoop("that square is a wall, on a path or taken"),
                               trNoop("there is no enemy to aim at")};
    return tr(words.at(static_cast<size_t>(why)));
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
    const std::string energy = tr("{} energy, leaving {}", waveEvent.amount, stamp.energy);
    switch (waveEvent.what) {
    case WaveEventKind::Summoned:
        return tr("Summoned at {} for {}", nameOf(waveEvent.at), energy);
    case WaveEventKind::Boosted:
        return tr("Boost {}, for {}", waveEvent.boost, energy);
    case WaveEventKind::Recalled:
        return tr("Recalled, which gives back {}", energy);
    case WaveEventKind::Cast:
        return tr("{} is cast for {}", waveEvent.name, energy);
    case WaveEventKind::Refused:
        return tr("The order for {} comes to nothing: {}", waveEvent.name,
                  describe(waveEvent.why.value_or(Refusal())));
    case WaveEventKind::Enters:
        return tr("#{} enters at {}, with {} health", stamp.nth, nameOf(waveEvent.at),
                  stamp.health);
    case WaveEventKind::Escapes:
        return tr("#{} gets through; lives left: {}", stamp.nth, stamp.lives);
    case WaveEventKind::Dies:
        return tr("#{} dies at {}: energy {}, to {}", stamp.nth, nameOf(waveEvent.at),
                  withSign(waveEvent.amount), stamp.energy);
    case WaveEventKind::Bleeds:
        return tr("#{} bleeds {}, and has {}", stamp.nth, waveEvent.amount, stamp.health);
    case WaveEventKind::Blasted:
        return tr("#{} takes {} from {}, and has {}", stamp.nth, waveEvent.amount, waveEvent.name,
                  stamp.health);
    case WaveEventKind::Pushed:
        break;
    }
    return tr("#{} is pushed back to {}", stamp.nth, nameOf(waveEvent.at));
}

std::string describe(const Directive &directive)
{
    constexpr std::array<std::string_view, 4> verbs{trNoop("Summon"), trNoop("Boost"),
                                                    trNoop("Recall"), trNoop("Cast")};
    const bool isAimed =
        directive.at
        && (directive.kind == DirectiveKind::Summon || directive.kind == DirectiveKind::Cast);
    return format("{} {}{}", translated(verbs.at(static_cast<size_t>(directive.kind))),
                  directive.kind == DirectiveKind::Cast ? directive.spell : directive.defender,
                  isAimed ? tr(" at ") + nameOf(*directive.at) : "");
}

} // namespace skillwright
