#include "models/game/arrivals.h"

#include "engine/core/lists.h"
#include "engine/records/json.h"
#include "engine/skills/unsent.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

using PatchState = SentPatch::State;

/// As in python/skillwright/evennia/patch.py.
constexpr auto appliedAttribute = "applied_patches";
constexpr size_t mostRemembered = 100;

Character valuesIn(const GameLink &link)
{
    return {.lineage = link.lineage, .stats = link.stats, .skills = link.skills};
}

bool isOfWords(const Change &change)
{
    return change.path[0] == "row" || change.path[0] == "word";
}

Json rowJson(const GameRow *row)
{
    return row ? Json::array({row->name, row->time ? Json(toIso(*row->time)) : Json()}) : Json();
}

/// The changes of which the character has the value that `side` picks.
Changes shownBy(const Character &character, Changes changes, Json Change::*side)
{
    std::erase_if(changes, isOfWords);
    Changes asked;
    for (const Change &change : changes)
        asked.push_back({change.path, change.*side, change.*side});
    const std::vector<Conflict> differing = conflictsOf(character, asked);
    // The conflicts come in the order asked.
    auto next = differing.begin();
    Changes shown;
    for (size_t index = 0; index < changes.size(); ++index) {
        if (next != differing.end() && next->change == asked[index])
            ++next;
        else
            shown.push_back(changes[index]);
    }
    return shown;
}

std::vector<std::string> patchesListedIn(const GameObject &reading)
{
    std::vector<std::string> ids;
    if (const GameAttribute *list = reading.find(appliedAttribute, GameObject::ownCategory))
        std::ranges::transform(list->value.items, std::back_inserter(ids), &PythonValue::text);
    return ids;
}

Character onlyGameValues(const Character &character)
{
    return valuesIn(withValuesOf(character, {.stats = character.stats}));
}

} // namespace

Changes linkChanges(const GameLink &before, const GameLink &after)
{
    Changes changes = changesBetween(valuesIn(before), valuesIn(after));
    std::erase_if(changes, [](const Change &change) { return change.path[0].ends_with("order"); });
    for (const auto &[skill, row] : after.rows) {
        if (const GameRow *old = before.rows.find(skill); !old || *old != row)
            changes.push_back({{"row", skill}, rowJson(old), rowJson(&row)});
    }
    for (const RecordKind kind : templateKinds) {
        if (before.words[kind] != after.words[kind])
            changes.push_back(
                {{"word", std::string(nounFor(kind))}, before.words[kind], after.words[kind]});
    }
    return changes;
}

GameLink withLinkChanges(const GameLink &link, Changes changes)
{
    Changes words;
    std::ranges::copy_if(changes, std::back_inserter(words), isOfWords);
    std::erase_if(changes, isOfWords);
    for (const Conflict &conflict : conflictsOf(valuesIn(link), changes))
        std::erase(changes, conflict.change);
    GameLink result = withValuesOf(withChanges(valuesIn(link), changes), link);
    for (const auto &[path, before, after] : words) {
        if (path[0] == "word") {
            if (std::string &word = result.words[kindWithNoun(path[1]).value()];
                word == before.get<std::string>())
                word = after;
        } else if (rowJson(link.rows.find(path[1])) == before) {
            result.rows[path[1]] = {
                after[0], after[1].is_null() ? std::nullopt
                                             : std::optional(fromIso(after[1].get<std::string>()))};
        }
    }
    for (const std::string &skill : result.rows.keys()) {
        if (!result.skills.find(skill))
            result.rows.erase(skill);
    }
    return result;
}

std::string receiptFor(const std::string &patch, const std::string &characterId)
{
    return patch + '_' + characterId.substr(characterId.rfind('-') + 1);
}

Arrivals::Arrivals(GameLink link, SentPatches patches)
    : m_link(std::move(link))
    , m_patches(std::move(patches))
{}

void Arrivals::confirm(const std::string &patch)
{
    const auto found = std::ranges::find(m_patches, patch, &SentPatch::id);
    if (found == m_patches.end())
        return;
    if (found->isOutstanding())
        m_link = withLinkChanges(m_link, found->changes);
    found->state = PatchState::Arrived;
    // A patch takes in those before it, and the game refuses them from then on.
    m_patches.erase(m_patches.begin(), found);
}

void Arrivals::confirmListed(const GameObject &reading)
{
    for (const std::string &patch : patchesListedIn(reading))
        confirm(patch);
}

void Arrivals::compare(const GameObject &reading, const Character &asRead)
{
    const Character values = onlyGameValues(asRead);
    for (SentPatch &patch : m_patches) {
        if (!patch.isOutstanding())
            continue;
        patch.state = PatchState::Missed;
        if (reading.hasEveryAttribute)
            continue;
        const Changes shown = shownBy(values, patch.changes, &Change::after);
        // One value could be the same by chance, so it takes all of them.
        const auto count = std::ranges::count_if(patch.changes, std::not_fn(isOfWords));
        const bool isSeen = count > 0 && std::ssize(shown) == count;
        m_link = withLinkChanges(m_link, isSeen ? patch.changes : shown);
        if (isSeen)
            patch.state = PatchState::Seen;
    }
    // Of those that are no longer awaited, only the latest tells an older copy.
    const auto latest = std::find_if_not(m_patches.rbegin(), m_patches.rend(),
                                         std::mem_fn(&SentPatch::isOutstanding));
    const std::string kept = latest == m_patches.rend() ? "" : latest->id;
    std::erase_if(m_patches, [&](const SentPatch &patch) {
        return !patch.isOutstanding() && patch.id != kept;
    });
}

bool Arrivals::isBehind(const GameObject &reading, const Character &asRead) const
{
    const auto latest = std::find_if_not(m_patches.rbegin(), m_patches.rend(),
                                         std::mem_fn(&SentPatch::isOutstanding));
    const std::vector<std::string> listed = patchesListedIn(reading);
    if (latest == m_patches.rend() || contains(listed, latest->id))
        return false;
    if (reading.hasEveryAttribute && latest->state == PatchState::Arrived)
        return listed.size() < mostRemembered;
    const Character values = onlyGameValues(asRead);
    // A later patch may be what took the value back.
    const Changes takenBack = shownBy(values, latest->changes, &Change::before);
    return std::ranges::any_of(takenBack, [&](const Change &change) {
        return std::none_of(latest.base(), m_patches.end(), [&](const SentPatch &later) {
            return std::ranges::any_of(later.changes, [&](const Change &other) {
                return other.path == change.path && other.after == change.before;
            });
        });
    });
}

void Arrivals::forgetArrivals()
{
    std::erase_if(m_patches, std::not_fn(&SentPatch::isOutstanding));
}

GameAnswer::GameAnswer(const QString &text)
{
    // Only as the game words it: the script holds the receipts too.
    static const QRegularExpression receipt(R"(Receipt\s+(([0-9a-z]{1,13})_[0-9a-f]{12}))");
    for (const QRegularExpressionMatch &match : receipt.globalMatch(text)) {
        m_receipts << match.captured(1);
        appendOnce(m_patches, match.captured(2).toStdString());
    }
    if (m_receipts.isEmpty())
        fail(tr("This answer has no receipt, so it does not show that anything was applied. Copy "
                "the game's lines that start with \"Skillwright:\"; or read the characters from "
                "the game"));
}

Revisions GameAnswer::record(
    CharacterStore &store, const Signature &signature,
    const std::function<bool(const std::string &, const std::string &)> &isWanted) const
{
    Revisions arrived;
    store.atomically([&] {
        std::map<std::string, std::vector<std::string>> patchesById;
        for (const std::string &patch : m_patches) {
            for (const std::string &id : store.idsInPatch(patch)) {
                if (m_receipts.contains(qs(receiptFor(patch, id)))
                    && (!isWanted || isWanted(patch, id)))
                    patchesById[id].push_back(patch);
            }
        }
        arrived.clear();
        Revisions revisions;
        for (const auto &[id, applied] : patchesById) {
            Revision revision{store.load(qs(id))};
            if (!revision.before.game)
                continue;
            const SentPatches patches = store.patchesOf(id);
            Arrivals arrivals(*revision.before.game, patches);
            for (const std::string &patch : applied)
                arrivals.confirm(patch);
            revision.after = revision.before;
            revision.after.game = arrivals.link();
            store.changePatches(id, patches, arrivals.patches());
            arrived.push_back({asInGame(revision.before), asInGame(revision.after)});
            revisions.push_back(std::move(revision));
        }
        if (revisions.empty())
            fail(tr("None of these receipts is for a patch that is awaited here"));
        store.commit(revisions, signature);
    });
    return arrived;
}

} // namespace skillwright
