#include "models/game/game_patch.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/unsent.h"
#include "models/game/arrivals.h"
#include "models/game/unsent_entries.h"
#include "models/names.h"
#include "models/python/python_literal.h"
#include "models/storage/files.h"
#include "models/storage/reading_tables.h"

#include <QRandomGenerator>

namespace skillwright {
namespace {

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
        if (summary.waitsToBeSent())
            characters.push_back(store.load(qs(summary.id)));
    }
    return characters;
}

std::string GamePatch::commandSource()
{
    return Files::read(":/python/skillwright/evennia/patch.py");
}

GamePatch::GamePatch(const Content &content, CharacterStore &store,
                     const std::vector<Character> &characters, SkillNames published)
    : m_content(content)
    , m_newKeys(std::move(published))
{
    requireReadable(content, {RecordKind::Project, {}});
    requireReadable(content, {RecordKind::Skill, {}});
    if (const std::string fault = content.project.game.fault(); !fault.empty())
        throw Error(fault);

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

    m_json = {{"format", PatchWriter::patchFormat},
              {"id", m_id},
              {"mapping", PatchWriter::mappingOf(content.project)},
              {"characters", Json::array()}};
    GameClock clock(content);
    PatchWriter writer(content, clock,
                       {[&](const std::string &skill) { return newKeyFor(skill, store); },
                        std::bind_front(&GamePatch::wordFor, this)});
    for (Part &part : m_parts)
        add(part, writer);
    for (const std::string &sentence : writer.leftOut())
        m_leftOut << qs(sentence);
    bool hasLedger = false;
    store.database().read([&](sql::Database &database) { hasLedger = tables::isLinked(database); });
    if (hasLedger)
        addRecords(store);
}

/// The game keeps each character's record for the other editors' histories. It reads only the
/// reason, and that only of a pasted patch.
void GamePatch::addRecords(CharacterStore &store)
{
    for (size_t index = 0; const auto &[before, after] : m_changes) {
        const std::vector<HistoryEntry> edits = unsentEntriesOf(after.id, store);
        const Changes changes = ChangeWords::worthShowing(changesBetween(before, after));
        m_json["characters"][index++]["record"] =
            Json{{"changes", Json::parse(encodeChanges(changes))},
                 {"reason", reasonFor(edits, Signature::defaultAuthor()).toStdString()},
                 {"through", edits.empty() ? 0 : edits.front().number},
                 {"from_templates",
                  !edits.empty() && std::ranges::all_of(edits, isUpdateFromTemplates)}}
                .dump();
    }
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
void GamePatch::add(Part &part, PatchWriter &writer)
{
    const Character &character = part.character;
    Revision shown{asInGame(character), character};
    const auto changesFrom = [&](const Character &supposed) {
        GameLink sent;
        Json json = writer.changesFor(supposed, sent);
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

std::string GamePatch::script() const
{
    const std::string source = commandSource();
    const size_t code = source.find("\nimport ");
    return format(
        "# A patch from Skillwright. Put this file in the game's world/ folder, and as a\n"
        "# superuser type \"batchcode NAME\", without \".py\". \"batchcode/debug NAME\" only\n"
        "# tries it. Believe the lines that start with \"Skillwright:\", not \"applied\".\n\n"
        "#CODE\n{}\nPATCH: Data = {}\n\n"
        "apply_patch(PATCH, globals()[\"caller\"], is_trial=globals()[\"DEBUG\"])\n",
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
