#pragma once

#include "engine/content/systems.h"
#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace skillwright {

/// A rule system may add kinds, with later numbers.
enum class RecordKind { Project, Class, Subclass, Race, Character, Skill, Item, Scenario, Base };

/// The kinds of template that a character is made from, in the order in which they are merged.
inline constexpr std::array templateKinds{RecordKind::Class, RecordKind::Subclass,
                                          RecordKind::Race};

/// Those, and the bases that they take in.
inline constexpr std::array templateKindsAndBase{RecordKind::Class, RecordKind::Subclass,
                                                 RecordKind::Race, RecordKind::Base};

constexpr bool isInLineage(RecordKind kind)
{
    return kind == RecordKind::Class || kind == RecordKind::Subclass || kind == RecordKind::Race;
}

constexpr bool isTemplate(RecordKind kind)
{
    return isInLineage(kind) || kind == RecordKind::Base;
}

/// A kind of record that a rule system adds. Each is a SystemRecord, in a file of its own.
struct RecordKindSpec
{
    RecordKind kind;
    std::string_view noun;
    std::string_view plural; ///< which names their folder, and their list in a replay
    const SystemSwitch *system;

    static const std::vector<RecordKindSpec> &all();
    /// Null for one of the core's.
    static const RecordKindSpec *of(RecordKind kind);
};

/// The kinds of which a project holds any number in its files.
const std::vector<RecordKind> &listedKinds();

/// "class", "skill": the word for a kind, in files and on the command line.
std::string_view nounFor(RecordKind kind);
/// The same for messages, in the user's language.
std::string translatedNoun(RecordKind kind);
std::optional<RecordKind> kindWithNoun(std::string_view noun);

/// Names one record. The project's own record, which holds the rules, has an empty id.
struct RecordKey
{
    RecordKind kind = RecordKind::Project;
    std::string id;

    auto operator<=>(const RecordKey &) const = default;
};

} // namespace skillwright
