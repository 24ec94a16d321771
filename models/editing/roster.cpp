#include "models/editing/roster.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "models/strings.h"

namespace skillwright {

Roster::Roster(const QString &projectPath)
    : m_projectPath(projectPath)
    , m_store(projectPath)
{
    connect(this, &Roster::storedChanged, this, &Roster::changed);
    followOutsideChanges();
}

void Roster::noteFailure(const std::string &failure)
{
    if (std::exchange(m_failure, failure) != failure)
        Q_EMIT changed();
}

void Roster::followOutsideChanges()
{
    try {
        if (m_store.database().changedOutside() || !m_failure.empty())
            catchUp();
    } catch (const Error &error) {
        noteFailure(error.what());
    }
}

void Roster::catchUp()
{
    m_characters = m_store.list();
    for (auto &[id, draft] : m_drafts)
        refresh(draft);
    m_failure.clear();
    Q_EMIT storedChanged();
}

void Roster::reload()
{
    m_store = CharacterStore(m_projectPath);
    followOutsideChanges();
}

/// Only that one entry is read again, so a save does not slow down as the roster grows.
void Roster::noteStored(const std::string &id)
{
    std::erase_if(m_characters, [&](const CharacterSummary &each) { return each.id == id; });
    for (const CharacterSummary &summary : m_store.list(id))
        m_characters.insert(
            std::ranges::upper_bound(m_characters, summary.nameKey, {}, &CharacterSummary::nameKey),
            summary);
    if (m_drafts.contains(id))
        refresh(m_drafts.at(id));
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
    const Character stored = m_store.load(idOrName);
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

CharacterDraft &Roster::open(const std::string &id)
{
    if (!m_drafts.contains(id)) {
        CharacterDraft &draft = m_drafts.try_emplace(id, m_store.load(qs(id))).first->second;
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
    std::string id = m_store.add(character, signature).id;
    noteStored(id);
    return id;
}

void Roster::refresh(CharacterDraft &draft)
{
    draft.follow(m_store.load(qs(draft.stored().id)));
}

void Roster::save(CharacterDraft &draft, const Signature &signature)
{
    m_store.commit({{draft.stored(), draft.current()}}, signature);
    draft.markStored();
    noteStored(std::string(draft.stored().id));
}

void Roster::setDeleted(const std::string &id, bool deleted, const Signature &signature)
{
    m_store.update(qs(id), [&](Character &character) { character.deleted = deleted; }, signature);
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
