#pragma once

#include "models/storage/character_store.h"
#include "models/strings.h"

namespace skillwright {

/// The character just after one entry. A time cannot say that, since entries may share a second.
inline Character characterAfter(CharacterStore &store, const HistoryEntry &entry)
{
    Character character = store.load(qs(entry.characterId));
    if (entry.signature.kind >= EntryKind::Shared) {
        for (const HistoryEntry &later :
             store.history({.characterId = entry.characterId, .scope = HistoryQuery::Scope::All})) {
            if (later.number == entry.number)
                break;
            if (later.signature.kind != EntryKind::Reading)
                character = withChanges(character, inverted(later.changes));
        }
        return character;
    }
    for (const HistoryEntry &later : store.history({.characterId = entry.characterId})) {
        if (later.number > entry.number)
            character = withChanges(character, inverted(later.changes));
    }
    return character;
}

} // namespace skillwright
