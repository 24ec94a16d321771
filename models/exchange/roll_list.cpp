#include "models/exchange/roll_list.h"

#include "engine/core/lists.h"
#include "engine/narration/narration.h"
#include "models/strings.h"
#include "models/system_models.h"

#include <QRegularExpression>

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
    QStringList patterns;
    for (const RollMention &way : waysToMention())
        patterns << way.pattern;
    const QRegularExpression mention(patterns.join('|'));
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

/// Rolls that merely fit their dice may still make another fight.
void requireSameFight(const QString &log, const Mentions &told, const QString &rebuilt)
{
    const auto lineOf = [](const QString &text, const QRegularExpressionMatch &match) {
        return static_cast<int>(text.left(match.capturedStart()).count('\n'));
    };
    const auto quoted = [&](const QString &text, const QRegularExpressionMatch &match) {
        return text.section('\n', lineOf(text, match), lineOf(text, match)).trimmed().left(200);
    };
    const Mentions found = mentionsIn(rebuilt);
    for (int index = 0; index < countOf(told); ++index) {
        if (index < countOf(found) && found[index].capturedView() == told[index].capturedView())
            continue;
        fail(RollList::tr("This scenario does not give the fight in the log. Line %1 reads "
                          "\u201c%2\u201d, but here %3. Check that the log is whole, and of the "
                          "same fighters and rules")
                 .arg(QString::number(lineOf(log, told[index]) + 1), quoted(log, told[index]),
                      index < countOf(found)
                          ? RollList::tr("it is \u201c%1\u201d").arg(quoted(rebuilt, found[index]))
                          : RollList::tr("the fight is over")));
    }
}

} // namespace

TypedFight RollList::rebuild(const Encounter &encounter, const FightScript &script,
                             const QString &text)
{
    const Mentions told = mentionsIn(text);
    if (told.isEmpty())
        return useTypedRolls(encounter, script, rollsTyped(text));
    TypedFight typed = useTypedRolls(encounter, script, rollsIn(told, encounter.rules));
    requireSameFight(text, told, qs(transcript(logFight(encounter, typed.script), std::nullopt)));
    return typed;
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
