#include "models/editing/character_draft.h"

#include "engine/skills/character_rules.h"
#include "models/editing/swap_command.h"

namespace skillwright {

void CharacterDraft::edit(const QString &label, const Edit &change)
{
    endTrial();
    Character after = m_current;
    change(after);
    followTree(after, m_current.skills);
    if (after != m_current)
        m_undoStack.push(new SwapCommand<Character>(
            label, m_current, std::move(after),
            [this](const Character &character) { setCurrent(character); }));
}

void CharacterDraft::tryOut(const Edit &change)
{
    Character trial = m_current;
    change(trial);
    m_trial = std::move(trial);
    Q_EMIT shownChanged();
}

void CharacterDraft::endTrial()
{
    if (std::exchange(m_trial, std::nullopt))
        Q_EMIT shownChanged();
}

void CharacterDraft::markStored()
{
    m_stored = m_current;
    Q_EMIT changed();
}

void CharacterDraft::follow(const Character &stored)
{
    m_theirs = stored;
    // A player's gain is no colleague's edit, about which staff would have to be asked.
    if (isModified() && stored.game != m_stored.game) {
        if (const std::optional<Character> both =
                withIntents(stored, m_stored, m_current, Raises::NeverSent)) {
            resume(stored, *both);
            return;
        }
    }
    m_conflicts = conflictsOf(stored, changesBetween(m_stored, m_current));
    if (m_conflicts.empty() && stored != m_stored)
        resolve({});
    else
        Q_EMIT changed();
}

void CharacterDraft::resolve(const std::vector<bool> &keepsMine)
{
    Changes mine = changesBetween(m_stored, m_current);
    for (size_t index = 0; index < m_conflicts.size(); ++index) {
        if (!keepsMine.at(index))
            std::erase(mine, m_conflicts[index].change);
    }
    resume(m_theirs, merged(m_theirs, mine, m_stored));
}

void CharacterDraft::resume(const Character &stored, const Character &edited)
{
    m_stored = stored;
    m_conflicts.clear();
    // Older steps hold older values; undoing into them would take back other people's work.
    m_undoStack.clear();
    setCurrent(stored);
    edit(tr("Unsaved Edits"), [&](Character &character) { character = edited; });
}

void CharacterDraft::setCurrent(const Character &character)
{
    m_current = character;
    m_trial.reset();
    Q_EMIT shownChanged();
    Q_EMIT changed();
}

} // namespace skillwright
