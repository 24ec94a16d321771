#pragma once

#include "engine/game/game_clock.h"
#include "engine/records/json.h"

#include <functional>

namespace skillwright {

/// Writes the changes that take a character from what its link says the game has to what it has
/// itself, each with the value that it expects. python/skillwright/evennia/patch.py applies them.
class PatchWriter
{
public:
    static constexpr int patchFormat = 3;

    struct Terms
    {
        /// How the game spells a skill that is new to a tree, and a template.
        std::function<std::string(const std::string &skill)> keyFor;
        std::function<std::string(RecordKind, const std::string &id, const GameLink &)> wordFor;
        bool addsStats = false; ///< that the game lacks
    };

    /// The content and the clock must outlive it.
    PatchWriter(const Content &content, GameClock &clock, Terms terms);

    /// Where the game keeps things, as a patch and the link are told.
    static Json mappingOf(const ProjectInfo &project);

    /// `sent` becomes what the game has once it has applied them.
    Json changesFor(const Character &character, GameLink &sent);
    /// What the mapping has no place for, a sentence each.
    const std::vector<std::string> &leftOut() const { return m_leftOut; }

private:
    std::string newKeyFor(const std::string &skill, const GameLink &known) const;
    void addAttributes(Json &patch, const Character &character, GameLink &sent);
    void addRow(Json &patch, const Character &character, int position, const GameLink &sent);
    Json wholeRow(const SkillRow &row, const GameLink &link) const;
    void leaveOut(const Character &character, const std::string &what);

    const Content &m_content;
    const GameMapping &m_mapping = m_content.project.game;
    const GameKeys m_keys = m_mapping.keysInUse();
    GameClock &m_clock;
    Terms m_terms;
    std::vector<std::string> m_leftOut;
};

} // namespace skillwright
