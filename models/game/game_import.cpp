#include "models/game/game_import.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/game/game_tree.h"
#include "engine/skills/merge.h"
#include "engine/skills/unsent.h"
#include "models/names.h"

namespace skillwright {
namespace {

/// Records what the templates give, so that drift shows. Unless the lineage is new to the
/// character, that is only for rows which are new to it.
void recordTemplates(Character &character, const Character &before, const Content &content)
{
    const Merge merge = mergeTemplates(content, character.lineage);
    const bool isNewLineage = before.id.empty() || before.lineage != character.lineage;
    if (isNewLineage) {
        for (const auto &[stat, value] : merge.stats) {
            const bool isOwn =
                character.game->stats.contains(stat)
                || before.stats.valueOr(stat, 0) != before.given.stats.valueOr(stat, 0);
            character.stats[stat] = isOwn ? character.stats.valueOr(stat, value) : value;
        }
        std::erase_if(character.flags,
                      [&](const std::string &flag) { return contains(before.given.flags, flag); });
        for (const std::string &flag : merge.flags)
            appendOnce(character.flags, flag);
        character.given = {merge.stats, merge.flags};
        for (const SkillRow &row : merge.skills)
            character.given.skills.push_back(row.skill);
    }
    for (int position = 0; position < character.skills.size(); ++position) {
        SkillRow &row = character.skills[position];
        if (!isNewLineage && before.skills.find(row.skill))
            continue;
        const SkillRow *given = merge.skills.find(row.skill);
        row.baseline = given ? given->baseline : std::nullopt;
        if (given)
            appendOnce(character.given.skills, row.skill);
    }
}

/// Finds "half-elf" as Half Elf, and "Dual Wield" as a wrapped line may have left it.
std::optional<std::string> findLoosely(const Content &content, RecordKind kind, const QString &name)
{
    const QString wanted = squashedKey(name);
    for (const std::string &id : content.idsOf(kind)) {
        if (squashedKey(qs(content.nameOf({kind, id}))) == wanted || squashedKey(qs(id)) == wanted)
            return id;
    }
    return std::nullopt;
}

/// An id outlives its name, so it tells a skill that has been renamed here.
std::optional<std::string> findRenamed(const Content &content, const QString &name)
{
    const std::string id = Names::newId({}, RecordKind::Skill, name);
    const SkillDefinition *skill = content.skills.find(id);
    return skill && Names::newId({}, RecordKind::Skill, qs(skill->name)) != id ? std::optional(id)
                                                                               : std::nullopt;
}

} // namespace

GameImport::GameImport(Content content, CharacterStore &store, const GameObjects &objects,
                       Winner winner, const Progress &progress, const Knowledge &knowledge)
    : m_content(std::move(content))
    , m_winner(winner)
    , m_raises(knowledge.raises)
    , m_account(knowledge.account)
    , m_choices(knowledge.choices)
    , m_earlier(knowledge.earlier ? knowledge.earlier
                                  : std::make_shared<EarlierTemplates>(
                                        m_content, std::bind_front(EarlierTemplates::inGit,
                                                                   store.database().projectPath())))
{
    requireReadable(m_content, {RecordKind::Project, {}});
    requireReadable(m_content, {RecordKind::Skill, {}});
    if (const std::string fault = m_content.project.game.fault(); !fault.empty())
        throw Error(fault);
    m_clock = std::make_unique<GameClock>(m_content);
    for (const auto &[id, name] : knowledge.published) {
        if (m_content.skills.contains(id))
            m_skillIds[qs(name)] = id;
    }
    for (int index = 0; index < countOf(objects); ++index) {
        progress.part(index, countOf(objects)).report(0);
        const GameObject &object = objects[index];
        if (!object.treeIn(m_content.project.game)) {
            m_withoutTree << object.name;
            continue;
        }
        // A character that is refused must leave nothing in the catalogue.
        const auto before = std::tuple(m_content.skills, m_skillIds, m_addedSkills);
        try {
            m_entries.push_back(entryFor(object, store));
        } catch (const Error &error) {
            std::tie(m_content.skills, m_skillIds, m_addedSkills) = before;
            m_entries.push_back({.name = object.name,
                                 .object = object.id,
                                 .outcome = Entry::Outcome::Refused,
                                 .notes = {error.what()}});
        }
    }
    if (knowledge.isOnePage)
        return;
    if (m_entries.empty())
        fail(tr("Nobody here has the attribute '%1'. In the game, type \"examine #ID/%1\"; or, if "
                "the tree is kept under another name, change the project's mapping")
                 .arg(qs(m_content.project.game.tree)));
    if (std::ranges::count(m_entries, Entry::Outcome::Refused, &Entry::outcome)
        == countOf(m_entries)) {
        const Entry &first = m_entries.front();
        fail(first.name.isEmpty() ? first.notes[0] : tr("%1: %2").arg(first.name, first.notes[0]));
    }
}

std::optional<Character> GameImport::matchFor(const GameObject &object, CharacterStore &store)
{
    if (!object.localName.isEmpty()) {
        std::optional<Character> called = store.findByGameName(object.localName);
        if (called && (!called->game || nameKey(qs(called->game->name)) != nameKey(object.name)))
            fail(tr("The text is about %1, and %2 is someone else")
                     .arg(object.name, qs(called->name)));
        return called;
    }
    if (!object.id && store.countInGame(object.name) > 1)
        fail(tr("Several characters in the game have that name. \"find %1\" gives their ids; add "
                "the reply to \"examine #ID\"")
                 .arg(object.name));
    std::optional<Character> match = object.id ? store.findByGameObject(*object.id) : std::nullopt;
    if (match && match->deleted)
        fail(tr("It has been deleted here; restore it to read it again"));
    if (!match) {
        match = store.findByGameName(object.name);
        if (match && object.id && match->game && match->game->object)
            return std::nullopt; // a namesake
    }
    return match && m_matched.insert(match->id).second ? match : std::nullopt;
}

QString GameImport::namesakeName(const QString &name, std::optional<std::uint64_t> object)
{
    return name + " (#" + QString::number(object.value_or(0)) + ')';
}

/// The game allows namesakes, and the roster does not.
std::string GameImport::freeName(const GameObject &object, CharacterStore &store)
{
    if (!object.localName.isEmpty())
        return object.localName.toStdString();
    if (object.name.isEmpty())
        fail(tr("The text does not say whose tree this is; give the character's name"));
    const bool isTaken =
        !m_newNames.insert(nameKey(object.name)).second || store.findByGameName(object.name);
    return (isTaken ? namesakeName(object.name, object.id) : object.name).toStdString();
}

std::string GameImport::skillFor(std::string &name, const GameLink &link, const GameObject &object)
{
    const bool wasBroken = object.wasBroken(qs(name));
    // The link comes first, since the skill may have been renamed here.
    for (const auto &[skill, row] : link.rows) {
        if ((row.name == name || (wasBroken && squashedKey(qs(row.name)) == squashedKey(qs(name))))
            && m_content.skills.contains(skill)) {
            name = row.name;
            return skill;
        }
    }
    if (const auto known = m_skillIds.constFind(qs(name)); known != m_skillIds.cend())
        return *known;
    std::optional<std::string> id = Names::find(m_content, RecordKind::Skill, qs(name));
    if (const auto whole =
            !id && wasBroken ? findLoosely(m_content, RecordKind::Skill, qs(name)) : std::nullopt) {
        const QString spelling = qs(m_content.skills.nameOf(*whole));
        name = (qs(name).isLower() ? spelling.toLower() : spelling).toStdString();
        return *whole;
    }
    if (!id)
        id = findRenamed(m_content, qs(name));
    if (!id) {
        id = Names::findOrAddSkill(m_content, qs(name));
        m_addedSkills << qs(name);
    }
    return m_skillIds[qs(name)] = *id;
}

void GameImport::takeLineage(Character &character, GameLink &link, const MappedObject &mapped,
                             QStringList &notes) const
{
    for (const RecordKind kind : templateKinds) {
        const std::optional<std::string> word = mapped.word(kind);
        if (!word
            || (*word == link.words[kind] && m_content.contains({kind, character.lineage[kind]})))
            continue;
        std::optional<std::string> id = Names::find(m_content, kind, qs(*word));
        if (!id && !word->empty())
            id = findLoosely(m_content, kind, qs(*word));
        if (!id && !word->empty())
            notes << tr("The project has no %1 '%2', so no drift from it can be shown.")
                         .arg(qs(translatedNoun(kind)), qs(*word));
        link.words[kind] = *word;
        character.lineage[kind] = id.value_or("");
    }
}

Character GameImport::asRead(const Character &own, const MappedObject &mapped,
                             const GameObject &object, QStringList &notes)
{
    Character theirs = asInGame(own);
    GameLink link = own.game.value_or(GameLink());
    link.object = object.id ? object.id : link.object;
    link.name = object.name.isEmpty() ? link.name : object.name.toStdString();
    takeLineage(theirs, link, mapped, notes);
    if (own.id.empty())
        theirs.stats = mergeTemplates(m_content, theirs.lineage).stats;
    for (const auto &[stat, value] : mapped.stats())
        theirs.stats[stat] = link.stats[stat] = value;
    if (auto worn = object.equipment()) {
        if (std::erase_if(*worn,
                          [&](const std::string &id) { return !m_content.items.contains(id); })
            > 0)
            notes << tr("Some of its equipment is not in this project, and is left out.");
        if (*worn != link.equipment)
            theirs.equipment = link.equipment = *worn;
    }
    takeTree(theirs, link, mapped, own.skills, m_content, *m_clock,
             [&](std::string &name) { return skillFor(name, link, object); });
    theirs.game = withValuesOf(theirs, std::move(link));
    return theirs;
}

GameImport::Entry GameImport::entryFor(const GameObject &object, CharacterStore &store)
{
    const MappedObject mapped = object.mapped(m_content.project.game, m_content.rules().stats);
    const std::optional<Character> match = matchFor(object, store);
    const Character stored = match ? *match : Character{.name = freeName(object, store)};
    Entry entry{.name = qs(stored.name), .object = object.id, .revision = {stored, stored}};
    for (const std::string &note : mapped.notes())
        entry.notes << qs(note);
    for (const std::string &key : mapped.otherKeys())
        appendOnce(m_otherKeys, qs(key));

    Character own = stored;
    Character theirs = asRead(own, mapped, object, entry.notes);
    Changes lost;
    if (own.game) {
        entry.patchesBefore = store.patchesOf(own.id);
        Arrivals arrivals(*own.game, entry.patchesBefore);
        arrivals.confirmListed(object);
        if (arrivals.isBehind(object, theirs)) {
            lost = differencesBetween(theirs, own);
            arrivals.forgetArrivals();
        }
        arrivals.compare(object, theirs);
        entry.patchesAfter = arrivals.patches();
        if (std::exchange(*own.game, arrivals.link()) != arrivals.link()) {
            QStringList saidAlready;
            theirs = asRead(own, mapped, object, saidAlready);
        }
    } else if (match) {
        // What only the game has is no loss, and is not staff's to remove from it.
        lost = differencesBetween(theirs, own);
        std::erase_if(
            lost, [](const Change &change) { return change.after.empty() || change.after == ""; });
    }
    std::erase_if(lost, [](const Change &change) { return change.path[0].ends_with("order"); });
    takeRecords(entry, own, theirs, object, store);
    if (lost.empty())
        mergeInto(entry, own, theirs);
    else
        askBeforeOverwriting(entry, own, theirs, lost);

    Character &after = entry.revision.after;

    followName(entry, own, store);
    if (after != stored)
        recordTemplates(after, own, m_content);
    findOrigins(entry, own, store);
    if (match)
        entry.outcome = differencesBetween(stored, after).empty() && stored.name == after.name
                            ? Entry::Outcome::Unchanged
                            : Entry::Outcome::Changed;
    return entry;
}

void GameImport::addTo(Content &content) const
{
    content.project.game = m_content.project.game;
    addMissingSkills(content, m_content);
}

void addMissingSkills(Content &content, const Content &from)
{
    for (const std::string &id : from.skills.ids()) {
        if (!content.skills.contains(id))
            content.skills.put(*from.skills.find(id));
    }
}

void GameImport::store(CharacterStore &store, const Signature &signature,
                       const std::function<void()> &inSameChange)
{
    Revisions revisions;
    Revisions drops;
    std::vector<Character> newcomers;
    for (const Entry &entry : m_entries) {
        Revision revision = entry.revision;
        // A reading is nobody's work, so staff's choice needs an entry of its own.
        if (signature.kind == EntryKind::Reading && !entry.dropped.empty()) {
            revision.before = withChanges(revision.before, inverted(entry.dropped));
            drops.push_back({entry.revision.before, revision.before});
        }
        if (entry.outcome == Entry::Outcome::New)
            newcomers.push_back(std::move(revision.after));
        else if (revision.before != revision.after)
            revisions.push_back(std::move(revision));
    }
    store.atomically([&] {
        if (inSameChange)
            inSameChange();
        if (!drops.empty())
            store.commit(drops, {tr("Dropped, to take the game's value")});
        Signature asImport = signature;
        asImport.kind = std::max(signature.kind, EntryKind::Import);
        store.commit(revisions, newcomers, asImport);
        for (auto newcomer = newcomers.begin(); const Entry &entry : m_entries) {
            if (entry.outcome != Entry::Outcome::Refused)
                storeRecords(entry,
                             entry.outcome == Entry::Outcome::New ? newcomer++->id
                                                                  : entry.revision.before.id,
                             store, signature.kind == EntryKind::Reading);
            if (!entry.patchesBefore.empty())
                store.changePatches(entry.revision.before.id, entry.patchesBefore,
                                    entry.patchesAfter);
        }
    });
    auto stored = newcomers.begin();
    for (Entry &entry : m_entries) {
        if (entry.outcome == Entry::Outcome::New)
            entry.revision.after = *stored++;
    }
}

} // namespace skillwright
