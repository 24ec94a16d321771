#include "systems/waves/engine/wave_narration.h"

#include "engine/core/text.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/waves.h"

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
    return nameInWave(encounter.nameOf(fighter), event.parts.find<Pulse>() && fighter == event.actor
                                                     ? event.parts.get<Pulse>().nth
                                                     : 0);
}

std::string showTick(int tick)
{
    return format("{}.{} s", tick / ticksASecond, tick % ticksASecond);
}

std::string explainNews(const WaveEvent &news, const Pulse &pulse)
{
    const std::string energy = format("{} energy, leaving {}", news.amount, pulse.energy);
    switch (news.what) {
    case News::Summoned:
        return format("Summoned at {} for {}", nameOf(news.at), energy);
    case News::Boosted:
        return format("Boost {}, for {}", news.boost, energy);
    case News::Recalled:
        return format("Recalled, which gives back {}", energy);
    case News::Cast:
        return format("{} is cast for {}", news.name, energy);
    case News::Refused:
        return format("The order for {} comes to nothing: {}", news.name,
                      describe(news.why.value_or(Refusal())));
    case News::Enters:
        return format("#{} enters at {}, with {} health", pulse.nth, nameOf(news.at), pulse.health);
    case News::Escapes:
        return format("#{} gets through; lives left: {}", pulse.nth, pulse.lives);
    case News::Dies:
        return format("#{} dies at {}: energy {}, to {}", pulse.nth, nameOf(news.at),
                      withSign(news.amount), pulse.energy);
    case News::Bleeds:
        return format("#{} bleeds {}, and has {}", pulse.nth, news.amount, pulse.health);
    case News::Blasted:
        return format("#{} takes {} from {}, and has {}", pulse.nth, news.amount, news.name,
                      pulse.health);
    case News::Pushed:
        break;
    }
    return format("#{} is pushed back to {}", pulse.nth, nameOf(news.at));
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

std::string describe(const Reward &reward, const Content &content)
{
    std::vector<std::string> parts;
    if (reward.money != 0)
        parts.push_back(format("{} money", reward.money));
    if (reward.experience != 0)
        parts.push_back(format("{} experience each", reward.experience));
    for (const std::string &item : reward.items)
        parts.push_back(content.items.nameOf(item));
    return joined(parts, ", ");
}

} // namespace skillwright
