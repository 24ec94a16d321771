#include "models/game/unsent_entries.h"

#include "engine/skills/unsent.h"

namespace skillwright {

bool isUpdateFromTemplates(const HistoryEntry &edit)
{
    return std::ranges::any_of(edit.changes, [](const Change &change) {
        return change.path.back() == "template" || change.path[0] == "given";
    });
}

std::vector<HistoryEntry> unsentEntriesOf(const std::string &id, CharacterStore &store)
{
    constexpr int mostLookedAt = 100;
    const Character character = store.load(qs(id));
    Changes unsent = ChangeWords::worthShowing(changesBetween(asInGame(character), character));
    std::vector<HistoryEntry> entries;
    for (HistoryEntry &entry : store.history({.characterId = id, .most = mostLookedAt})) {
        if (entry.isCreation || entry.signature.kind != EntryKind::Staff
            || std::ranges::any_of(entry.changes, isOfGameLink))
            continue;
        const auto isFromIt = [&](const Change &change) {
            return std::ranges::any_of(entry.changes, [&](const Change &made) {
                const auto [mine, its] = std::ranges::mismatch(change.path, made.path);
                return mine == change.path.end() || its == made.path.end();
            });
        };
        // With nothing unsent, the last edit has taken back a patch that may yet arrive.
        if (unsent.empty() || std::erase_if(unsent, isFromIt) > 0)
            entries.push_back(std::move(entry));
        if (unsent.empty())
            break;
    }
    return entries;
}

QString reasonFor(const std::vector<HistoryEntry> &edits, const QString &sender)
{
    QStringList reasons;
    for (const HistoryEntry &entry : edits) {
        const auto &[reason, author, at, kind] = entry.signature;
        const QString signedReason =
            author == sender ? reason : QString("%1 (by %2)").arg(reason, author).trimmed();
        if (!signedReason.isEmpty() && !reasons.contains(signedReason))
            reasons.prepend(signedReason);
    }
    return reasons.join("; ");
}

} // namespace skillwright
