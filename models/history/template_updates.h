#pragma once

#include "engine/characters/drift.h"
#include "models/history/history.h"

namespace skillwright {

/// What updating some characters from their templates would change, each difference with a tick.
class TemplateUpdates
{
public:
    struct Item
    {
        size_t character = 0;
        Update update;
        bool ticked = false;
    };

    explicit TemplateUpdates(Content content)
        : m_content(std::move(content))
    {}

    /// With a lineage, the character changes to it. Throws an Error that names the character.
    void add(const Character &character, const std::optional<Lineage> &lineage = {});

    size_t characterCount() const { return m_characters.size(); }
    std::vector<Item> &items() { return m_items; }
    const std::string &nameOf(const Item &item) const { return m_characters[item.character].name; }
    bool hasUnknownOrigins() const;
    /// Has whatever is of unknown origin, and stays unticked, count as staff's from now on.
    void takeUnknownAsStaffs(bool does) { m_takesUnknownAsStaffs = does; }

    /// With what is ticked; characters that would not change are left out.
    Revisions revisions() const;

private:
    Content m_content;
    std::vector<Character> m_characters;
    std::vector<TemplateUpdate> m_updates;
    std::vector<Item> m_items;
    bool m_takesUnknownAsStaffs = false;
};

} // namespace skillwright
