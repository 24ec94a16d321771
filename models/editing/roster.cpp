#include "models/editing/roster.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "models/strings.h"

namespace skillwright {

Roster::Roster(const QString &projectPath)
    : m_projectPath(projectPath)
    , m_store(projectPath)
{
    readList();
}

void Roster::readList()
{
    try {
        m_characters = m_store.list();
        m_failure.clear();
    } catch (const Error &error) {
        m_failure = error.what();
    }
    Q_EMIT changed();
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

std::vector<Hundredths> Roster::valuesOf(const std::string &skill)
{
    try {
        return m_store.valuesOf(skill);
    } catch (const Error &error) {
        if (std::exchange(m_failure, error.what()).empty())
            Q_EMIT changed();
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

std::string Roster::add(const Character &character)
{
    std::string id = m_store.add(character).id;
    readList();
    return id;
}

void Roster::refresh(CharacterDraft &draft)
{
    draft.rebase(m_store.load(qs(draft.stored().id)));
}

void Roster::save(CharacterDraft &draft)
{
    m_store.replace(draft.stored(), draft.current());
    draft.markStored();
    readList();
}

void Roster::remove(const std::string &id)
{
    m_store.remove(qs(id));
    readList();
}

void Roster::reload()
{
    m_store = CharacterStore(m_projectPath);
    readList();
    for (auto &[id, draft] : m_drafts)
        refresh(draft);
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
