#pragma once

#include "engine/content/content.h"
#include "models/figure_table.h"
#include "models/storage/character_store.h"

namespace skillwright {

/// The columns that the roster is shown with. Each goes by a word, or by "skill:" and a skill's id.
class RosterColumns
{
    Q_DECLARE_TR_FUNCTIONS(RosterColumns)
public:
    /// All but those of skills.
    static QStringList words();
    static QStringList usual() { return {"name", "class", "subclass", "race", "remarks"}; }
    static QString wordOfSkill(const std::string &id);
    static QString titleOf(const QString &word, const Content &content);

    RosterColumns() = default;
    RosterColumns(QStringList words, Content content, CharacterStore &store);

    const QStringList &chosen() const { return m_words; }
    bool holdsNumbers(int column) const { return m_currs.contains(column); }
    QString text(const CharacterSummary &character, int column) const;
    /// Puts the column's values in order.
    QString sortKey(const CharacterSummary &character, int column) const;

    FigureTable table(const std::vector<const CharacterSummary *> &characters) const;

private:
    QString remarksOn(const CharacterSummary &character) const;

    QStringList m_words;
    Content m_content;
    bool m_hasAnyFromGame = false;
    std::map<int, std::map<std::int64_t, Hundredths>> m_currs; ///< by column
};

} // namespace skillwright
