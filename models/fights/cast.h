#pragma once

#include "engine/combat/encounter.h"

#include <map>

namespace skillwright {

class Roster;

/// Copies of the stored characters that some scenarios name, for another thread to take along.
/// It serves as a CharacterLookup.
class Cast
{
public:
    /// As they stand, unsaved edits and all.
    Cast(Roster &roster, const Content &content, const std::vector<std::string> &scenarioIds);

    /// The same for another version of the project.
    void add(Roster &roster, const Content &content, const std::vector<std::string> &scenarioIds);

    Character operator()(const std::string &name) const;
    bool operator==(const Cast &) const = default;

private:
    std::map<std::string, Character> m_characters;
    std::map<std::string, std::string> m_failures;
};

} // namespace skillwright
