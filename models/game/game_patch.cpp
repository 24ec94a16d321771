#include "models/game/game_patch.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/unsent.h"
#include "models/game/arrivals.h"
#include "models/game/game_values.h"
#include "models/names.h"
#include "models/python/python_literal.h"
#include "models/storage/files.h"

#include <QRandomGenerator>

namespace skillwright {
namespace {

Json nameInGame(const GameLink &link, const std::string &skill)
{
    return orNull(link.rows.valueOr(skill, {skill}).name);
}

Character asIfApplied(Character character, const SentPatch &patch)
{
    character.game = withLinkChanges(*character.game, patch.changes);
    return character;
}

} // namespace

/// Spelt as the game spells the present one: by id, by name, or by name in lower case.
std::string GamePatch::wordFor(RecordKind kind, const std::string &id, const GameLink &known) const
{
    const QString present = qs(known.words[kind]);
    if (known.words[kind] == known.lineage[kind]
        && present != qs(m_content.nameOf({kind, known.lineage[kind]})).toLower())
        return id;
    const QString name = qs(m_content.nameOf({kind, id}));
    return (present.isLower() ? name.toLower() : name).toStdString();
}

/// The skill may have been renamed here since the game got it.
std::string GamePatch::newKeyFor(const std::string &skill, CharacterStore &store)
{
    if (!m_newKeys.contains(skill))
        m_newKeys[skill] = store.gameNameOf(skill).value_or(m_content.skills.nameOf(skill));
    return m_newKeys[skill];
}

std::vector<Character> GamePatch::unsentIn(CharacterStore &store)
{
    std::vector<Character> characters;
    for (const CharacterSummary &summary : store.list()) {
        if (summary.hasUnsentChanges && !summary.isDeleted)
            characters.push_back(store.load(qs(summary.id)));
    }
    return characters;
}

std::string GamePatch::commandSource()
{
    return Files::read(":/game/skillwright.py");
}

GamePatch::GamePatch(const Content &content, CharacterStore &store,
                     const std::vector<Character> &characters)
    : m_content(content)
    , m_mapping(content.project.game)
{
    requireReadable(content, {RecordKind::Project, {}});
    requireReadable(content, {RecordKind::Skill, {}});
    if (const std::string fault = m_mapping.fault(); !fault.empty())
        throw Error(fault);
    if (nameKey(qs(m_mapping.category)) == "traits")
        fail(tr("The game keeps its skills with Evennia's traits contrib, whose handler would "
                "overwrite a patch. Such a game can be read, but changes must be made in it"));
    for (const Character &character : characters) {
        if (!character.game)
            fail(tr("%1 has not been read from the game, so nothing says what to expect there")
                     .arg(qs(character.name)));
        SentPatches earlier = store.patchesOf(character.id);
        std::erase_if(earlier, std::not_fn(&SentPatch::isOutstanding));
        if (hasUnsentChanges(character)
            || std::ranges::count(earlier, SentPatch::State::Waiting, &SentPatch::state) > 0)
            m_parts.push_back({character, std::move(earlier)});
    }
    if (m_parts.empty())
        fail(characters.size() == 1
                 ? tr("%1 has no changes that are not yet sent").arg(qs(characters[0].name))
                 : tr("Nobody who was read from the game has changes that are not yet sent"));
    settleId();

    const GameKeys &keys = m_mapping.keys;
    m_json = {{"format", 2},
              {"id", m_id},
              {"mapping",
               {{"tree", m_mapping.tree},
                {"category", orNull(m_mapping.category)},
                {"children", orNull(keys.children)},
                {"parent", orNull(keys.parent)},
                {"curr", keys.of(Field::Curr)},
                {"max", keys.of(Field::Max)},
                {"time", orNull(keys.time)}}},
              {"characters", Json::array()}};
    GameClock clock(content);
    for (Part &part : m_parts)
        add(part, clock, store);
    m_leftOut.removeDuplicates();
}

/// Asking again for a patch that is on its way gives that patch. Any other id is random, and no
/// hash, since the same change may rightly be made again another day.
void GamePatch::settleId()
{
    const SentPatches &first = m_parts.front().earlier;
    m_id = first.empty() ? "" : first.back().id;
    const auto isRepeat = [&](const Part &part) {
        return !part.earlier.empty() && part.earlier.back().id == m_id
               && !hasUnsentChanges(asIfApplied(part.character, part.earlier.back()));
    };
    if (!std::ranges::all_of(m_parts, isRepeat)) {
        m_id = QString::number(QRandomGenerator::global()->generate64(), 36).toStdString();
        return;
    }
    for (Part &part : m_parts)
        part.earlier.pop_back();
}

/// The game alone knows which of the earlier patches it has, so it gets the changes for each case.
void GamePatch::add(Part &part, GameClock &clock, CharacterStore &store)
{
    const Character &character = part.character;
    Revision shown{asInGame(character), character};
    const auto changesFrom = [&](const Character &supposed) {
        GameLink sent;
        Json json = changesFor(supposed, sent, clock, store);
        const Changes changes = linkChanges(*supposed.game, sent);
        for (const size_t known = part.changes.size(); const Change &change : changes) {
            if (known == 0 || !contains(part.changes, change))
                part.changes.push_back(change);
        }
        if (!hasUnsentChanges(character) && hasUnsentChanges(supposed))
            shown.before = asInGame(supposed);
        return json;
    };
    const GameLink &known = *character.game;
    Json patch{{"name", known.name},
               {"object", known.object ? Json(*known.object) : Json()},
               {"receipt", receiptFor(m_id, character.id)}};
    patch.update(changesFrom(character));
    for (const SentPatch &earlier : part.earlier)
        patch["after"][earlier.id] = changesFrom(asIfApplied(character, earlier));
    m_json["characters"].push_back(std::move(patch));
    m_changes.push_back(std::move(shown));
}

void GamePatch::recordAsSent(CharacterStore &store) const
{
    store.atomically([&] {
        for (const Part &part : m_parts)
            store.changePatches(part.character.id, {},
                                {{m_id, SentPatch::State::Waiting, part.changes}});
    });
}

Json GamePatch::changesFor(const Character &character, GameLink &sent, GameClock &clock,
                           CharacterStore &store)
{
    const GameLink &known = *character.game;
    sent = withValuesOf(character, known);
    sent.rows = {};
    for (const SkillRow &row : character.skills) {
        GameRow &inGame = sent.rows[row.skill] = known.rows.contains(row.skill)
                                                     ? *known.rows.find(row.skill)
                                                     : GameRow{newKeyFor(row.skill, store)};
        const SkillRow *old = known.skills.find(row.skill);
        if (!row.timerEnds)
            inGame.time.reset();
        else if (!old || old->timerEnds != row.timerEnds)
            inGame.time = *row.timerEnds - clock.timerAfter(character, row.skill);
    }

    Json patch = Json::object();
    addAttributes(patch, character, sent);
    for (int position = 0; position < character.skills.size(); ++position)
        addRow(patch, character, position, sent);
    for (const SkillRow &row : known.skills) {
        if (!character.skills.find(row.skill))
            patch["remove"].push_back(
                {{"skill", nameInGame(known, row.skill)}, {"values", wholeRow(row, known)}});
    }
    return patch;
}

void GamePatch::leaveOut(const Character &character, const QString &what)
{
    m_leftOut << tr("%1: %2 is not sent, since the mapping has no place for it.")
                     .arg(qs(character.name), what);
}

void GamePatch::addAttributes(Json &patch, const Character &character, GameLink &sent)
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
        sent.words[kind] = wordFor(kind, character.lineage[kind], known);
        if (m_mapping.lineage[kind].empty())
            leaveOut(character, Names::title(kind));
        else
            set({}, m_mapping.lineage[kind], "text", orNull(known.words[kind]),
                orNull(sent.words[kind]));
    }
    for (const auto &[stat, value] : character.stats) {
        const int *inGame = known.stats.find(stat);
        if (inGame && *inGame != value)
            set(m_mapping.stats, m_mapping.nameOfStat(stat), "whole", *inGame, value);
        else if (!inGame && character.given.stats.valueOr(stat, value) != value)
            m_leftOut << tr("%1: the stat %2 is not sent, since it was never read from the game.")
                             .arg(qs(character.name), qs(stat));
    }
}

Json GamePatch::wholeRow(const SkillRow &row, const GameLink &link) const
{
    Json values = Json::array();
    for (const GameValue &each :
         gameValues(row, link.rows.valueOr(row.skill, {}).time, m_mapping.keys)) {
        if (!each.key.empty())
            values.push_back({{"key", each.key},
                              {"kind", each.kind},
                              {"value", each.value},
                              {"is_written", each.isWritten}});
    }
    return values;
}

void GamePatch::addRow(Json &patch, const Character &character, int position, const GameLink &sent)
{
    const GameLink &known = *character.game;
    const SkillRow &row = character.skills[position];
    const Json name = nameInGame(sent, row.skill);
    const bool keepsParents = m_mapping.isFlat() || !m_mapping.keys.children.empty();
    const Json parent =
        keepsParents ? nameInGame(sent, character.skills.parentSkillOf(position)) : Json();
    const QString label = qs(m_content.skills.nameOf(row.skill));
    if (row.curr > row.values.max)
        patch["over_max"].push_back(name);

    const int there = known.skills.positionOf(row.skill);
    if (there == SkillTree::none) {
        patch["add"].push_back(
            {{"skill", name}, {"parent", parent}, {"values", wholeRow(row, sent)}});
        return;
    }
    const std::vector<GameValue> before =
        gameValues(known.skills[there], known.rows.valueOr(row.skill, {}).time, m_mapping.keys);
    const std::vector<GameValue> after =
        gameValues(row, sent.rows.valueOr(row.skill, {}).time, m_mapping.keys);
    for (size_t index = 0; index < after.size(); ++index) {
        if (before[index].value == after[index].value)
            continue;
        if (after[index].key.empty())
            leaveOut(character, label + ' ' + after[index].label);
        else
            patch["values"].push_back({{"skill", name},
                                       {"key", after[index].key},
                                       {"kind", after[index].kind},
                                       {"expect", before[index].value},
                                       {"value", after[index].value}});
    }
    if (known.skills.parentSkillOf(there) == character.skills.parentSkillOf(position))
        return;
    if (keepsParents)
        patch["move"].push_back({{"skill", name},
                                 {"expect", nameInGame(known, known.skills.parentSkillOf(there))},
                                 {"value", parent}});
    else
        leaveOut(character, tr("the parent of %1").arg(label));
}

std::string GamePatch::script() const
{
    const std::string source = commandSource();
    const size_t code = source.find("\nimport ");
    return format(
        "# A patch from Skillwright. Put this file in the game's world/ folder, and as a\n"
        "# superuser type \"batchcode NAME\", without \".py\". \"batchcode/debug NAME\" only\n"
        "# tries it. Believe the lines that start with \"Skillwright:\", not \"applied\".\n\n"
        "#CODE\n{}\nPATCH: Data = {}\n\n"
        "apply_patch(PATCH, globals()[\"caller\"].msg, is_trial=globals()[\"DEBUG\"])\n",
        source.substr(code, source.find("\n# The command.") - code), pythonLiteral(m_json));
}

QStringList GamePatch::lines() const
{
    constexpr int sizePrefix = 4; // qCompress puts it before the zlib stream
    const QByteArray whole = QByteArray::fromStdString(m_json.dump());
    const QByteArray data =
        qCompress(whole, 9)
            .mid(sizePrefix)
            .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    constexpr int room = lineLength - 50;
    const qsizetype count = (data.size() + room - 1) / room;
    // The limits of the in-game command.
    constexpr int mostLines = 9999;
    constexpr int mostBytes = 16 << 20;
    if (count > mostLines || whole.size() >= mostBytes)
        fail(tr("This patch is too large to paste. Send it as a script, or for fewer characters"));
    QStringList lines;
    for (qsizetype part = 0; part < count; ++part)
        lines << QString("skillwright %1 %2/%3 %4")
                     .arg(qs(m_id), QString::number(part + 1), QString::number(count),
                          data.mid(part * room, room));
    return lines;
}

} // namespace skillwright
