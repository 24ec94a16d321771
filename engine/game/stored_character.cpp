#include "engine/game/stored_character.h"

#include "engine/characters/new_character.h"
#include "engine/core/translation.h"
#include "engine/game/game_tree.h"
#include "engine/game/game_values.h"
#include "engine/game/patch_writer.h"
#include "engine/records/codec.h"
#include "engine/records/json_node.h"
#include "engine/skills/unsent.h"

namespace skillwright {

namespace {

std::string looseKey(std::string_view word)
{
    std::string key = comparable(word);
    std::erase_if(key, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    return key;
}

Json &atDottedPath(Json &root, const std::string &path)
{
    const size_t dot = path.find('.');
    return dot == std::string::npos ? root[path]
                                    : atDottedPath(root[path.substr(0, dot)], path.substr(dot + 1));
}

Json staticTrait(const std::string &name, double number)
{
    return {{"name", name}, {"trait_type", "static"}, {"base", number}, {"mod", 0}, {"mult", 1.0}};
}

} // namespace

GameStorage::GameStorage(const Content &content, const Ladders &ladders)
    : m_content(content)
    , m_ladders(ladders)
{
    for (const RecordKind kind : listedKinds()) {
        auto &ids = m_ids[kind];
        // An exact spelling wins over a loose one, and a name over an id.
        for (const std::string &id : content.idsOf(kind))
            ids.emplace(content.nameOf({kind, id}), id);
        for (const std::string &id : content.idsOf(kind))
            ids.emplace(id, id);
        for (const std::string &id : content.idsOf(kind))
            ids.emplace(looseKey(content.nameOf({kind, id})), id);
        for (const std::string &id : content.idsOf(kind))
            ids.emplace(looseKey(id), id);
    }
}

std::optional<std::string> GameStorage::find(RecordKind kind, std::string_view word) const
{
    const auto &ids = m_ids.at(kind);
    auto found = ids.find(std::string(word));
    if (found == ids.end())
        found = ids.find(looseKey(word));
    return found == ids.end() ? std::nullopt : std::optional(found->second);
}

Character GameStorage::read(const std::string &name, const Json &attributes) const
{
    const GameMapping &mapping = m_content.project.game;
    const PythonValue all = PythonValue::fromJson(attributes);
    const PythonValue *tree = all.find(mapping.tree);
    const PythonValue noTree{.kind = PythonValue::Kind::Dict};
    const MappedObject mapped(
        tree && tree->kind != PythonValue::Kind::None ? *tree : noTree,
        [&](const std::string &key) { return all.find(key); }, mapping, m_content.rules().stats);

    GameLink link{.name = name, .stats = mapped.stats()};
    for (const RecordKind kind : templateKinds) {
        link.words[kind] = mapped.word(kind).value_or("");
        link.lineage[kind] = find(kind, link.words[kind]).value_or("");
    }
    Character character = makeCharacter(m_content, link.lineage, name);
    for (const auto &[stat, value] : mapped.stats())
        character.stats[stat] = value;
    character.skills = {};
    GameClock clock(m_content, m_ladders);
    int unlisted = 0;
    takeTree(character, link, mapped, {}, m_content, clock, [&](const std::string &key) {
        const std::optional<std::string> id = find(RecordKind::Skill, key);
        return id ? *id : format("not_in_the_catalogue_{}", ++unlisted);
    });
    if (const auto state = attributes.find(ownAttribute);
        state != attributes.end() && !state->is_null())
        archive::located(ownAttribute, [&] { takeOwnState(character, *state); });
    character.game = withValuesOf(character, std::move(link));
    return character;
}

Json GameStorage::ownStateOf(const Character &character) const
{
    Json state{{"character",
                characterToJson(
                    {.name = "-", .equipment = character.equipment, .parts = character.parts})},
               {"timers", Json::object()}};
    if (!m_content.project.game.keysInUse().time.empty())
        return state;
    for (const SkillRow &row : character.skills) {
        if (row.timerEnds)
            state["timers"][row.skill] = toIso(*row.timerEnds);
    }
    return state;
}

void GameStorage::takeOwnState(Character &character, const Json &state) const
{
    const JsonNode node(state);
    Character kept = characterFromJson(node["character"].json());
    character.equipment = std::move(kept.equipment);
    character.parts = std::move(kept.parts);
    if (!m_content.project.game.keysInUse().time.empty())
        return;
    for (const auto &[skill, time] : node["timers"].as<OrderedMap<std::string>>()) {
        if (const int position = character.skills.positionOf(skill); position != SkillTree::none)
            character.skills[position].timerEnds = fromIso(time);
    }
}

Json GameStorage::attributesOf(const Character &character) const
{
    const GameMapping &mapping = m_content.project.game;
    const bool hasTraits = mapping.shape == GameShape::Traits;
    Json attributes{{mapping.tree, Json::object()}};
    if (mapping.shape == GameShape::Dictionaries) {
        GameClock clock(m_content, m_ladders);
        attributes[mapping.tree] =
            treeForGame(character.skills, mapping.keys, m_content.skills, [&](const SkillRow &row) {
                return row.timerEnds
                           ? std::optional(*row.timerEnds - clock.timerAfter(character, row.skill))
                           : std::nullopt;
            });
    }
    for (const SkillRow &row : character.skills) {
        if (mapping.shape != GameShape::Dictionaries && row.isKnown())
            attributes[mapping.tree][row.skill] =
                hasTraits ? staticTrait(m_content.skills.nameOf(row.skill), row.curr.toDouble())
                          : Json(row.curr.toDouble());
    }
    for (const RecordKind kind : templateKinds) {
        if (!mapping.lineage[kind].empty())
            atDottedPath(attributes, mapping.lineage[kind]) = orNull(character.lineage[kind]);
    }
    for (const auto &[stat, value] : character.stats)
        atDottedPath(mapping.stats.empty() ? attributes : atDottedPath(attributes, mapping.stats),
                     mapping.nameOfStat(stat)) =
            hasTraits && mapping.stats == mapping.tree ? staticTrait(stat, value) : Json(value);
    attributes[ownAttribute] = ownStateOf(character);
    return attributes;
}

Json GameStorage::changesBetween(const Character &read, Character wanted) const
{
    if (!read.game)
        throw Error(tr("{} was not read from a game's attributes", read.name));
    const bool isNew = wanted.game != read.game;
    wanted.game = read.game;
    // What the catalogue lacks is the game's own business.
    for (SkillRow row : read.skills) {
        row.depth = 0;
        if (!m_content.skills.contains(row.skill) && !wanted.skills.find(row.skill))
            wanted.skills.append(std::move(row));
    }
    GameClock clock(m_content, m_ladders);
    PatchWriter writer(m_content, clock,
                       {[this](const std::string &skill) { return m_content.skills.nameOf(skill); },
                        [](RecordKind, const std::string &id, const GameLink &) { return id; },
                        isNew});
    GameLink sent;
    Json changes = writer.changesFor(wanted, sent);
    if (Json state = ownStateOf(wanted); isNew || state != ownStateOf(read))
        changes[ownAttribute] = std::move(state);
    return changes;
}

} // namespace skillwright
