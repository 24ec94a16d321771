#include "models/editing/character_draft.h"

#include "engine/skills/character_changes.h"
#include "models/editing/swap_command.h"

namespace skillwright {

void CharacterDraft::edit(const QString &label, const Edit &change)
{
    endTrial();
    Character after = m_current;
    change(after);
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

void CharacterDraft::rebase(const Character &stored)
{
    if (stored == m_stored)
        return;
    const Character merged = overlayChanges(m_stored, m_current, stored);
    m_stored = stored;
    m_undoStack.clear();
    setCurrent(stored);
    edit(tr("Unsaved Edits"), [&](Character &character) { character = merged; });
}

void CharacterDraft::setCurrent(const Character &character)
{
    m_current = character;
    m_trial.reset();
    Q_EMIT shownChanged();
    Q_EMIT changed();
}

} // namespace skillwright
