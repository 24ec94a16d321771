#include "engine/game/patch_writer.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/game/game_values.h"
#include "engine/game/mapped_object.h"
#include "engine/records/json_node.h"
#include "engine/records/record_keys.h"
#include "engine/skills/unsent.h"

namespace skillwright {

namespace {

Json nameInGame(const GameLink &link, const std::string &skill)
{
    return orNull(link.rows.valueOr(skill, {skill}).name);
}

} // namespace

PatchWriter::PatchWriter(const Content &content, GameClock &clock, Terms terms)
    : m_content(content)
    , m_clock(clock)
    , m_terms(std::move(terms))
{}

Json PatchWriter::mappingOf(const ProjectInfo &project)
{
    const GameMapping &mapping = project.game;
    const GameKeys keys = mapping.keysInUse();
    Json attributes = Json::object();
    for (const std::string &name : attributesReadBy(mapping, project.rules.stats))
        attributes[name] = orNull(mapping.categoryOf(name));
    return {{"tree", mapping.tree},
            {"shape", written(mapping.shape)},
            {"attributes", attributes},
            {"children", orNull(keys.children)},
            {"parent", orNull(keys.parent)},
            {"curr", keys.of(Field::Curr)},
            {"max", orNull(keys.of(Field::Max))}};
}

/// A game that spells each skill by its id, as in {"melee": 10}, has code that does so too.
std::string PatchWriter::newKeyFor(const std::string &skill, const GameLink &known) const
{
    const bool goesByIds = known.rows.empty()
                               ? m_mapping.shape != GameShape::Dictionaries
                               : std::ranges::all_of(known.rows.keys(), [&](const std::string &id) {
                                     return known.rows.find(id)->name == id;
                                 });
    return goesByIds ? skill : m_terms.keyFor(skill);
}

Json PatchWriter::changesFor(const Character &character, GameLink &sent)
{
    const GameLink &known = character.game.value();
    sent = withValuesOf(character, known);
    sent.rows = {};
    for (const SkillRow &row : character.skills) {
        const GameRow *there = known.rows.find(row.skill);
        if (!there && !row.isKnown() && !m_mapping.hasBranches())
            continue;
        GameRow &inGame = sent.rows[row.skill] =
            there ? *there : GameRow{newKeyFor(row.skill, known)};
        const SkillRow *old = known.skills.find(row.skill);
        if (!row.timerEnds || m_keys.time.empty())
            inGame.time.reset();
        else if (!old || old->timerEnds != row.timerEnds)
            inGame.time = *row.timerEnds - m_clock.timerAfter(character, row.skill);
    }

    Json patch = Json::object();
    addAttributes(patch, character, sent);
    for (int position = 0; position < character.skills.size(); ++position) {
        if (const std::string &skill = character.skills[position].skill; sent.rows.contains(skill))
            addRow(patch, character, position, sent);
        else if (!known.skills.find(skill)
                 || gameValuesOf(*known.skills.find(skill))
                        != gameValuesOf(character.skills[position]))
            leaveOut(character, tr("the closed skill {}", m_content.skills.nameOf(skill)));
    }
    for (const SkillRow &row : known.skills) {
        if (!character.skills.find(row.skill) && known.rows.contains(row.skill))
            patch["remove"].push_back(
                {{"skill", nameInGame(known, row.skill)}, {"values", wholeRow(row, known)}});
    }
    return patch;
}

void PatchWriter::leaveOut(const Character &character, const std::string &what)
{
    appendOnce(m_leftOut, character.name + ": "
                              + tr("{} is not sent, since the mapping has no place for it.", what));
}

void PatchWriter::addAttributes(Json &patch, const Character &character, GameLink &sent)
{
    const GameLink &known = *character.game;
    const auto set = [&](const std::string &holder, const std::string &key, const char *kind,
                         const Json &expected, const Json &value) {
        patch["attributes"].push_back({{"in", orNull(holder)},
                                       {"key", key},
                                       {"kind", kind},
                                       {"expect", expected},
                                       {"value", value}});
    };
    for (const RecordKind kind : templateKinds) {
        if (character.lineage[kind] == known.lineage[kind])
            continue;
        sent.words[kind] = m_terms.wordFor(kind, character.lineage[kind], known);
        if (m_mapping.lineage[kind].empty())
            leaveOut(character, asSentence(translatedNoun(kind)));
        else
            set({}, m_mapping.lineage[kind], "text", orNull(known.words[kind]),
                orNull(sent.words[kind]));
    }
    for (const auto &[stat, value] : character.stats) {
        const int *inGame = known.stats.find(stat);
        if (inGame ? *inGame != value : m_terms.addsStats)
            set(m_mapping.stats, m_mapping.nameOfStat(stat), "whole",
                inGame ? Json(*inGame) : Json(), value);
        else if (!inGame && character.given.stats.valueOr(stat, value) != value)
            appendOnce(
                m_leftOut,
                character.name + ": "
                    + tr("the stat {} is not sent, since it was never read from the game.", stat));
    }
}

Json PatchWriter::wholeRow(const SkillRow &row, const GameLink &link) const
{
    Json values = Json::array();
    for (const GameValue &each : gameValues(row, link.rows.valueOr(row.skill, {}).time, m_keys)) {
        if (!each.key.empty())
            values.push_back({{"key", each.key},
                              {"kind", each.kind},
                              {"value", each.value},
                              {"is_written", each.isWritten}});
    }
    return values;
}

void PatchWriter::addRow(Json &patch, const Character &character, int position,
                         const GameLink &sent)
{
    const GameLink &known = *character.game;
    const SkillRow &row = character.skills[position];
    const Json name = nameInGame(sent, row.skill);
    const Json parent = m_mapping.hasBranches()
                            ? nameInGame(sent, character.skills.parentSkillOf(position))
                            : Json();
    const std::string label = m_content.skills.nameOf(row.skill);
    if (row.curr > row.values.max)
        patch["over_max"].push_back(name);

    const int there = known.skills.positionOf(row.skill);
    if (there == SkillTree::none || !known.rows.contains(row.skill)) {
        patch["add"].push_back(
            {{"skill", name}, {"parent", parent}, {"values", wholeRow(row, sent)}});
        return;
    }
    const SkillRow &old = known.skills[there];
    const std::vector<GameValue> before =
        gameValues(old, known.rows.valueOr(row.skill, {}).time, m_keys);
    const std::vector<GameValue> after =
        gameValues(row, sent.rows.valueOr(row.skill, {}).time, m_keys);
    for (size_t index = 0; index < after.size(); ++index) {
        // A hold that comes after the skill has opened would hold nothing.
        const bool mustStayClosed =
            after[index].key == m_keys.of(Field::Curr) && row.held && !old.held && !row.isKnown();
        if (before[index].value == after[index].value && !mustStayClosed)
            continue;
        if (after[index].key.empty())
            leaveOut(character, format("{} {}", label, translated(after[index].label)));
        else
            patch["values"].push_back({{"skill", name},
                                       {"key", after[index].key},
                                       {"kind", after[index].kind},
                                       {"expect", before[index].value},
                                       {"value", after[index].value}});
    }
    if (known.skills.parentSkillOf(there) == character.skills.parentSkillOf(position))
        return;
    if (m_mapping.hasBranches())
        patch["move"].push_back({{"skill", name},
                                 {"expect", nameInGame(known, known.skills.parentSkillOf(there))},
                                 {"value", parent}});
    else
        leaveOut(character, tr("the parent of {}", label));
}

} // namespace skillwright
