#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace skillwright {

/// The optional parts of the rules.
enum class System {
    Experience,
    Speed,
    Fatigue,
    SkillStats,
    Traps,
    Ailments,
    Saves,
    Aptitude,
    Criticals,
    Fate,
    Grid,
    Luck,
    Milestones,
    Locks,
    Upgrades,
    Shops,
    Waves
};

constexpr bool isOfSpeedCombat(System system)
{
    return system >= System::Speed && system <= System::Fate;
}

/// Speed combat decides who acts when and how a blow lands, in every mode. So do the modes with a
/// map.
constexpr bool clash(System one, System other)
{
    const auto hasMap = [](System system) {
        return system == System::Grid || system == System::Waves;
    };
    return (hasMap(one) && isOfSpeedCombat(other)) || (hasMap(other) && isOfSpeedCombat(one));
}

struct SystemSpec
{
    System id;
    std::string_view key; ///< as in Rules::systems
    std::string_view title;
    std::optional<System> needs;
};

/// In the order of System. Any mix goes in which each has what it needs, and no two clash.
inline constexpr std::array<SystemSpec, 17> systemSpecs{{
    {System::Experience, "experience", "Experience categories"},
    {System::Speed, "speed", "Speed and distance"},
    {System::Fatigue, "fatigue", "Fatigue"},
    {System::SkillStats, "skill_stats", "Stats help skills"},
    {System::Traps, "traps", "Traps", System::Speed},
    {System::Ailments, "ailments", "Poison and stun"},
    {System::Saves, "saves", "Saves against magic"},
    {System::Aptitude, "aptitude", "Aptitudes"},
    {System::Criticals, "criticals", "Criticals"},
    {System::Fate, "fate", "Fate points", System::Criticals},
    {System::Grid, "grid", "Grid tactics"},
    {System::Luck, "luck", "Luck", System::Grid},
    {System::Milestones, "milestones", "Parties and milestones"},
    {System::Locks, "locks", "Locks and disarming"},
    {System::Upgrades, "upgrades", "Point-buy trees"},
    {System::Shops, "shops", "Gear, towns and hiring"},
    {System::Waves, "waves", "Defence battles", System::Upgrades},
}};

constexpr const SystemSpec &specOf(System system)
{
    return systemSpecs.at(static_cast<size_t>(system));
}

} // namespace skillwright
