#include "models/editing/roster.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "models/strings.h"

namespace skillwright {

Roster::Roster(const QString &projectPath, std::function<void(const RosterChange &)> beforeStoring)
    : m_projectPath(projectPath)
    , m_beforeStoring(std::move(beforeStoring))
    , m_store(projectPath)
{
    connect(this, &Roster::storedChanged, this, &Roster::changed);
    connectAfresh();
}

void Roster::connectAfresh()
{
    m_store.database().neverWaitOnThisThread();
    m_lastRead.clear();
    m_isBehind = true;
    followOutsideChanges();
}

void Roster::noteFailure(const std::string &failure)
{
    m_isBehind = true;
    if (std::exchange(m_failure, failure) != failure)
        Q_EMIT changed();
}

void Roster::followOutsideChanges()
{
    try {
        if (m_store.database().changedOutside() || m_isBehind)
            catchUp();
    } catch (const Error &error) {
        noteFailure(error.what());
    }
}

void Roster::catchUp()
{
    m_characters = m_store.list();
    for (auto &[id, draft] : m_drafts)
        draft.follow(m_store.load(qs(id)));
    m_failure.clear();
    m_isBehind = false;
    Q_EMIT storedChanged();
}

void Roster::reload()
{
    m_store = CharacterStore(m_projectPath);
    connectAfresh();
}

/// Only that one entry is read again, so a save does not slow down as the roster grows.
void Roster::noteStored(const std::string &id)
{
    try {
        const std::vector<CharacterSummary> stored = m_store.list(id);
        std::erase_if(m_characters, [&](const CharacterSummary &each) { return each.id == id; });
        for (const CharacterSummary &summary : stored)
            m_characters.insert(std::ranges::upper_bound(m_characters, summary.nameKey, {},
                                                         &CharacterSummary::nameKey),
                                summary);
        if (m_drafts.contains(id))
            m_drafts.at(id).follow(m_store.load(qs(id)));
    } catch (const Error &error) {
        noteFailure(error.what()); // it is stored all the same
    }
    Q_EMIT storedChanged();
}

bool Roster::contains(const std::string &id) const
{
    return m_drafts.contains(id) || std::ranges::count(m_characters, id, &CharacterSummary::id) > 0;
}

std::string Roster::nameOf(const std::string &id) const
{
    if (const auto draft = m_drafts.find(id); draft != m_drafts.end())
        return draft->second.current().name;
    const auto found = std::ranges::find(m_characters, id, &CharacterSummary::id);
    return found == m_characters.end() ? id : found->name;
}

Character Roster::current(const QString &idOrName)
{
    if (isModified(idOrName.toStdString()))
        return m_drafts.at(idOrName.toStdString()).current();
    try {
        Character loaded = m_store.load(idOrName);
        m_lastRead[idOrName] = std::move(loaded);
    } catch (const sql::Busy &) {
        if (!m_lastRead.contains(idOrName))
            throw;
    }
    const Character &stored = m_lastRead.at(idOrName);
    return isModified(stored.id) ? m_drafts.at(stored.id).current() : stored;
}

std::map<Hundredths, int> Roster::valuesOf(const std::string &skill)
{
    try {
        return m_store.valuesOf(skill);
    } catch (const Error &error) {
        noteFailure(error.what());
        return {};
    }
}

Character Roster::loadPatiently(const std::string &id)
{
    Character character;
    try {
        character = m_store.load(qs(id));
    } catch (const sql::Busy &) {
        m_waiter([&] { character = m_store.load(qs(id)); });
    }
    return character;
}

CharacterDraft &Roster::open(const std::string &id)
{
    if (!m_drafts.contains(id)) {
        CharacterDraft &draft = m_drafts.try_emplace(id, loadPatiently(id)).first->second;
        connect(&draft, &CharacterDraft::changed, this, &Roster::changed);
        Q_EMIT changed();
    }
    return m_drafts.at(id);
}

void Roster::close(const std::string &id)
{
    if (m_drafts.erase(id) > 0)
        Q_EMIT changed();
}

bool Roster::isModified(const std::string &id) const
{
    return m_drafts.contains(id) && m_drafts.at(id).isModified();
}

std::vector<CharacterDraft *> Roster::modifiedDrafts() const
{
    std::vector<CharacterDraft *> modified;
    for (const auto &[id, draft] : m_drafts) {
        if (draft.isModified())
            modified.push_back(const_cast<CharacterDraft *>(&draft));
    }
    return modified;
}

std::string Roster::add(const Character &character, const Signature &signature)
{
    m_beforeStoring({.newcomers = {character}});
    std::string id;
    m_waiter([&] { id = m_store.add(character, signature).id; });
    noteStored(id);
    return id;
}

void Roster::refresh(CharacterDraft &draft)
{
    draft.follow(loadPatiently(draft.stored().id));
}

void Roster::save(CharacterDraft &draft, const Signature &signature)
{
    const RosterChange change{{{draft.stored(), draft.current()}}};
    m_beforeStoring(change);
    m_waiter([&] { m_store.commit(change.revisions, signature); });
    draft.markStored();
    noteStored(std::string(draft.stored().id));
}

void Roster::commit(const Revisions &revisions, const Signature &signature)
{
    m_beforeStoring({revisions});
    write([&](CharacterStore &store) { store.commit(revisions, signature); });
}

void Roster::write(const std::function<void(CharacterStore &)> &work)
{
    m_waiter([&] { work(m_store); });
    m_isBehind = true;
    followOutsideChanges();
}

void Roster::setDeleted(const std::string &id, bool deleted, const Signature &signature)
{
    m_waiter([&] {
        m_store.update(
            qs(id), [&](Character &character) { character.deleted = deleted; }, signature);
    });
    noteStored(id);
}

Problems Roster::problems(const Content &content) const
{
    Problems problems;
    if (!m_failure.empty())
        problems.push_back({.record = {RecordKind::Character, {}}, .message = m_failure});
    for (const auto &[id, draft] : m_drafts)
        appendAll(problems, checkCharacter(content, draft.current()));
    return problems;
}

} // namespace skillwright
