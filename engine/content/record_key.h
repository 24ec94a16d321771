#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace skillwright {

enum class RecordKind { Project, Class, Subclass, Race, Character, Skill, Item, Scenario };

/// The kinds of template, in the order in which they are merged.
inline constexpr std::array templateKinds{RecordKind::Class, RecordKind::Subclass,
                                          RecordKind::Race};

constexpr bool isTemplate(RecordKind kind)
{
    return kind == RecordKind::Class || kind == RecordKind::Subclass || kind == RecordKind::Race;
}

/// "class", "skill": the word for a kind, in messages and on the command line.
constexpr std::string_view nounFor(RecordKind kind)
{
    constexpr std::array<std::string_view, 8> nouns{"project",   "class", "subclass", "race",
                                                    "character", "skill", "item",     "scenario"};
    return nouns.at(static_cast<size_t>(kind));
}

constexpr std::optional<RecordKind> kindWithNoun(std::string_view noun)
{
    for (int number = 0; number <= static_cast<int>(RecordKind::Scenario); ++number) {
        if (nounFor(static_cast<RecordKind>(number)) == noun)
            return static_cast<RecordKind>(number);
    }
    return std::nullopt;
}

/// Names one record. The project's own record, which holds the rules, has an empty id.
struct RecordKey
{
    RecordKind kind = RecordKind::Project;
    std::string id;

    auto operator<=>(const RecordKey &) const = default;
};

} // namespace skillwright
