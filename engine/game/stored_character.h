#pragma once

#include "engine/game/game_clock.h"
#include "engine/records/json.h"

#include <map>
#include <unordered_map>

namespace skillwright {

/// Characters to and from the attributes in which a game that runs the engine keeps them.
class GameStorage
{
public:
    /// The attribute for what the mapping has no place for and play needs: equipment, timers and
    /// what rule systems keep.
    static constexpr auto ownAttribute = "skillwright_state";

    /// Both must outlive it.
    GameStorage(const Content &content, const Ladders &ladders);

    /// By id or by name, whatever its capitals, spaces and hyphens.
    std::optional<std::string> find(RecordKind kind, std::string_view word) const;

    /// A skill that the catalogue lacks is carried along under an id of its own.
    Character read(const std::string &name, const Json &attributes) const;
    Json attributesOf(const Character &character) const;
    /// The patch's changes that turn one that was read() into another, and its ownAttribute.
    Json changesBetween(const Character &read, Character wanted) const;

private:
    Json ownStateOf(const Character &character) const;
    void takeOwnState(Character &character, const Json &state) const;

    const Content &m_content;
    const Ladders &m_ladders;
    std::map<RecordKind, std::unordered_map<std::string, std::string>> m_ids;
};

} // namespace skillwright
