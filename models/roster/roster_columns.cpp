#include "models/roster/roster_columns.h"

#include "models/strings.h"
#include <utility>

namespace skillwright {

namespace {

constexpr QLatin1String skillPrefix("skill:");

} // namespace

QStringList RosterColumns::words()
{
    return {"name",        "class",     "subclass", "race",   "account",
            "last_played", "last_read", "waiting",  "remarks"};
}

QString RosterColumns::wordOfSkill(const std::string &id)
{
    return skillPrefix + qs(id);
}

QString RosterColumns::titleOf(const QString &word, const Content &content)
{
    const QStringList titles{tr("Name"),      tr("Class"),   tr("Subclass"),
                             tr("Race"),      tr("Account"), tr("Last played"),
                             tr("Last read"), tr("Waiting"), tr("Remarks")};
    return word.startsWith(skillPrefix)
               ? qs(content.skills.nameOf(word.mid(skillPrefix.size()).toStdString()))
               : titles.value(words().indexOf(word));
}

RosterColumns::RosterColumns(QStringList words, Content content, CharacterStore &store)
    : m_words(std::move(words))
    , m_content(std::move(content))
    , m_hasAnyFromGame(store.hasAnyFromGame())
{
    for (int column = 0; column < m_words.size(); ++column) {
        if (m_words[column].startsWith(skillPrefix))
            m_currs[column] = store.currsOf(m_words[column].mid(skillPrefix.size()).toStdString());
    }
}

QString RosterColumns::remarksOn(const CharacterSummary &character) const
{
    static const GameFacts none;
    const GameFacts &facts = character.facts ? *character.facts : none;
    static const QStringList words{tr("deleted"),        tr("dead"),       tr("gone from the game"),
                                   tr("unsent"),         tr("customised"), tr("origin unknown"),
                                   tr("about to branch")};
    const std::array applies{
        character.isDeleted,        facts.isDead,           facts.isGone,
        character.hasUnsentChanges, character.isCustomised, character.hasUnknownOrigins,
        character.isAboutToBranch};
    QStringList remarks;
    for (int index = 0; index < words.size(); ++index) {
        if (applies.at(index))
            remarks << words[index];
    }
    if (m_hasAnyFromGame && !character.isFromGame)
        remarks << tr("not from the game");
    if (!facts.formerName.isEmpty())
        remarks << tr("renamed from %1").arg(facts.formerName);
    return remarks.join(", ");
}

QString RosterColumns::text(const CharacterSummary &character, int column) const
{
    const QString &word = m_words.at(column);
    if (word == "name")
        return qs(character.name);
    if (word == "remarks")
        return remarksOn(character);
    if (word == "waiting")
        return character.waitsToBeSent() ? tr("yes") : QString();
    if (const auto currs = m_currs.find(column); currs != m_currs.end()) {
        const auto curr = currs->second.find(character.key);
        return curr == currs->second.end() ? QString() : qs(curr->second.toString());
    }
    if (const std::optional<RecordKind> kind = kindWithNoun(word.toStdString());
        kind && isInLineage(*kind))
        return qs(m_content.nameOf({*kind, character.lineage[*kind]}));
    if (!character.facts)
        return {};
    if (word == "account")
        return character.facts->account;
    const Instant time = word == "last_read" ? character.facts->lastRead
                                             : character.facts->lastPlayed.value_or(Instant());
    return time == Instant() ? QString() : localTime(time);
}

QString RosterColumns::sortKey(const CharacterSummary &character, int column) const
{
    const QString shown = text(character, column);
    return holdsNumbers(column)
               ? shown.section('.', 0, 0).rightJustified(12) + shown.section('.', 1)
               : shown.toCaseFolded();
}

FigureTable RosterColumns::table(const std::vector<const CharacterSummary *> &characters) const
{
    FigureTable result{.textColumns = static_cast<int>(m_words.size())};
    for (const QString &word : m_words)
        result.header << titleOf(word, m_content);
    for (const CharacterSummary *character : characters) {
        QStringList &row = result.rows.emplace_back();
        for (int column = 0; column < m_words.size(); ++column)
            row << text(*character, column);
    }
    return result;
}

} // namespace skillwright
