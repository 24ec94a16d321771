#include "models/exchange/roll_list.h"

#include "engine/batches/happenings.h"
#include "engine/core/lists.h"
#include "engine/narration/narration.h"
#include "models/strings.h"
#include "models/system_models.h"

#include <QRegularExpression>
#include <QSet>

namespace skillwright {
namespace {

using Mentions = QList<QRegularExpressionMatch>;

const std::vector<RollMention> &waysToMention()
{
    static const std::vector ways = [] {
        std::vector<RollMention> all = systemModels().all<RollMention>();
        all.push_back({R"(: d\d+ = (\d+)(?: vs -?\d+ \(|, [+-]\d+:))"});
        all.push_back({R"( = -?\d+ \[([\d ]+)\])"});
        return all;
    }();
    return ways;
}

/// Each place where a log tells of dice, with what they were thrown against.
Mentions mentionsIn(const QString &log)
{
    static const QRegularExpression mention = [] {
        QStringList patterns;
        for (const RollMention &way : waysToMention())
            patterns << way.pattern;
        return QRegularExpression(patterns.join('|'));
    }();
    Mentions mentions;
    for (const QRegularExpressionMatch &match : mention.globalMatch(log))
        mentions << match;
    return mentions;
}

std::vector<TypedRoll> rollsIn(const Mentions &mentions, const Rules &rules)
{
    std::vector<TypedRoll> rolls;
    for (const QRegularExpressionMatch &match : mentions) {
        const RollMention &way = waysToMention().at(match.lastCapturedIndex() - 1);
        for (const QString &face :
             match.captured(match.lastCapturedIndex()).split(' ', Qt::SkipEmptyParts))
            rolls.push_back({.value = way.offset(rules) + face.left(7).toInt(),
                             .isToldEarly = way.isToldEarly});
    }
    return rolls;
}

std::vector<TypedRoll> rollsTyped(const QString &text)
{
    static const QRegularExpression word(R"(=\s*[^\s,;]*|[^\s,;]+)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    std::vector<TypedRoll> rolls;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        const QString typed = match.captured();
        const bool isTotal = typed.startsWith('=');
        bool isNumber = false;
        const int value = typed.mid(isTotal ? 1 : 0).toInt(&isNumber);
        if (!isNumber && typed != '?')
            fail(RollList::tr(
                     "Roll %1 is '%2', but a roll is a whole number, or ? if it is not known")
                     .arg(QString::number(rolls.size() + 1), typed.left(20)));
        rolls.push_back({isNumber ? std::optional(value) : std::nullopt, isTotal});
    }
    return rolls;
}

/// What a line claims: without who acts, and without the reasons that are given in brackets, which
/// another release may word otherwise.
QString claimOf(QString line, const Encounter &encounter)
{
    static const QRegularExpression reasons(R"(\s*(\((?:[^()]|(?1))*\)))");
    line = line.left(1'000).simplified();
    for (const Combatant &fighter : encounter.fighters) {
        if (const QString who = qs(fighter.character.name) + ": "; line.startsWith(who)) {
            line.remove(0, who.size());
            break;
        }
    }
    return line.remove(reasons);
}

QRegularExpression anyOf(std::vector<std::string> words)
{
    std::ranges::sort(words, std::greater(), &std::string::size);
    QStringList patterns;
    for (const std::string &word : words)
        patterns << QRegularExpression::escape(qs(word));
    return QRegularExpression(patterns.join('|'), QRegularExpression::CaseInsensitiveOption);
}

/// Rolls that merely fit their dice may still make another fight, and what the log says came of
/// them may not be what the rules make of them.
class LogComparer
{
public:
    LogComparer(const QString &log, const LoggedFight &rebuilt)
        : m_told(log.split('\n'))
        , m_found(qs(transcript(rebuilt, std::nullopt)).split('\n'))
        , m_encounter(rebuilt.encounter)
    {
        for (const QString &line : m_found)
            m_sentences << withoutBodyParts(line);
        for (const Event &event : rebuilt.log.events) {
            for (const int viewer :
                 {event.actor, Happening::of(event).target.value_or(event.actor)})
                m_sentences << withoutBodyParts(
                    qs(narrate(event, m_encounter, rebuilt.log, viewer)));
        }
    }

    void compare(CheckedLog &checked)
    {
        static const QRegularExpression number(R"(\d)");
        static const QRegularExpression heading(R"(Seed \d+, fight \d)");
        for (int line = 0; line < m_told.size(); ++line) {
            const QString &told = m_told[line];
            if (told.contains(heading) || (!told.contains(number) && !isStrangeNarration(line)))
                continue;
            if (!told.contains(number)) {
                checked.wrongLine = line;
                checked.difference =
                    RollList::tr("Line %1 reads \u201c%2\u201d, which nobody reads in that fight")
                        .arg(QString::number(line + 1), told.trimmed().left(200));
                return;
            }
            const bool hasDice = !mentionsIn(told).isEmpty();
            const std::optional<int> partner = hasDice ? nextWithDice() : nextLike(told);
            if (!partner && !hasDice)
                continue;
            if (partner && withoutBodyParts(told) == withoutBodyParts(m_found[*partner])) {
                m_next = *partner + 1;
                continue;
            }
            checked.wrongLine = line;
            checked.difference = RollList::tr("Line %1 reads \u201c%2\u201d, but here %3")
                                     .arg(QString::number(line + 1), told.trimmed().left(200),
                                          partner ? RollList::tr("it is \u201c%1\u201d")
                                                        .arg(m_found[*partner].trimmed().left(200))
                                                  : RollList::tr("the fight is over"));
            return;
        }
    }

private:
    /// Those come from the seed, and not from the log's dice.
    QString withoutBodyParts(const QString &line) const
    {
        return claimOf(line, m_encounter).replace(m_bodyPart, "@");
    }

    /// Whether it heads some dice, as a fighter's, in words that the fight has from no point of
    /// view.
    bool isStrangeNarration(int line) const
    {
        return claimOf(m_told[line], m_encounter) != m_told[line].simplified()
               && !m_told[line].contains('(') && !mentionsIn(m_told.value(line + 1)).isEmpty()
               && !m_sentences.contains(withoutBodyParts(m_told[line]));
    }

    std::optional<int> nextWithDice() const
    {
        for (int line = m_next; line < m_found.size(); ++line) {
            if (!mentionsIn(m_found[line]).isEmpty())
                return line;
        }
        return std::nullopt;
    }

    /// Among the lines before the next die, the first that is the same, or else is but for its
    /// numbers or a name. A line that has no such partner is somebody's remark.
    std::optional<int> nextLike(const QString &told) const
    {
        static const QRegularExpression number(R"([+-]?\d+)");
        const QString claim = withoutBodyParts(told);
        const auto shapeOf = [this](QString text) {
            for (const Combatant &fighter : m_encounter.fighters)
                text.replace(qs(fighter.character.name), "@");
            return text.replace(number, "#");
        };
        const QString shape = shapeOf(claim);
        std::optional<int> alike;
        for (int line = m_next, end = nextWithDice().value_or(countOf(m_found)); line < end;
             ++line) {
            const QString other = withoutBodyParts(m_found[line]);
            if (other == claim)
                return line;
            if (!alike && shapeOf(other) == shape)
                alike = line;
        }
        return alike;
    }

    QStringList m_told;
    QStringList m_found;
    const Encounter &m_encounter;
    QRegularExpression m_bodyPart = anyOf(m_encounter.rules.wording.bodyParts);
    QSet<QString> m_sentences;
    int m_next = 0;
};

} // namespace

bool RollList::showsDice(const QString &text)
{
    return !mentionsIn(text).isEmpty();
}

CheckedLog RollList::check(const Encounter &encounter, const FightScript &script,
                           const QString &log)
{
    CheckedLog checked{useTypedRolls(encounter, script, rollsIn(mentionsIn(log), encounter.rules))};
    LogComparer(log, logFight(encounter, checked.typed.script)).compare(checked);
    return checked;
}

TypedFight RollList::rebuild(const Encounter &encounter, const FightScript &script,
                             const QString &text)
{
    if (!showsDice(text))
        return useTypedRolls(encounter, script, rollsTyped(text));
    const CheckedLog checked = check(encounter, script, text);
    if (checked.wrongLine)
        fail(tr("This scenario does not give the fight in the log. %1. Check that the log is "
                "whole, and of the same fighters and rules")
                 .arg(checked.difference));
    return checked.typed;
}

QString RollList::textOf(const FightLog &log)
{
    QStringList words;
    qsizetype known = 0;
    for (const Roll &roll : log.rolls) {
        if (roll.key.purpose == Purpose::BodyPart)
            continue;
        words << (roll.forced ? QString::number(roll.face) : QString('?'));
        if (roll.forced)
            known = words.size();
    }
    return words.first(known).join(' ');
}

} // namespace skillwright
