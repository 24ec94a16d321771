#include "models/history/template_updates.h"

#include "engine/characters/origins.h"
#include "engine/core/error.h"

namespace skillwright {

void TemplateUpdates::add(const Character &character, const std::optional<Lineage> &lineage)
{
    try {
        TemplateUpdate update(m_content, character, lineage.value_or(character.lineage));
        // Most of a large roster is up to date, and need not be held.
        if (update.updates().empty() && update.applied({}) == character)
            return;
        for (const Update &each : update.updates())
            m_items.push_back({m_characters.size(), each, each.caution.empty()});
        m_updates.push_back(std::move(update));
        m_characters.push_back(character);
    } catch (const Error &error) {
        throw Error(character.name + ": " + error.what());
    }
}

Revisions TemplateUpdates::revisions() const
{
    std::vector<std::vector<Update>> chosen(m_characters.size());
    for (const Item &item : m_items) {
        if (item.ticked)
            chosen[item.character].push_back(item.update);
    }
    Revisions revisions;
    for (size_t index = 0; index < m_characters.size(); ++index) {
        Character after = m_updates[index].applied(chosen[index]);
        if (m_takesUnknownAsStaffs)
            skillwright::takeUnknownAsStaffs(after);
        if (after != m_characters[index])
            revisions.push_back({m_characters[index], std::move(after)});
    }
    return revisions;
}

bool TemplateUpdates::hasUnknownOrigins() const
{
    return std::ranges::any_of(m_items,
                               [](const Item &item) { return item.update.isOfUnknownOrigin(); });
}

} // namespace skillwright
