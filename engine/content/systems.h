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
    Fate
};

struct SystemSpec
{
    System id;
    std::string_view key; ///< as in Rules::systems
    std::string_view title;
    std::optional<System> needs;
};

/// In the order of System. Any mix goes in which each has what it needs.
inline constexpr std::array<SystemSpec, 10> systemSpecs{{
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
}};

constexpr const SystemSpec &specOf(System system)
{
    return systemSpecs.at(static_cast<size_t>(system));
}

} // namespace skillwright
