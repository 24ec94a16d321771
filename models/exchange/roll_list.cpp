#include "models/exchange/roll_list.h"

#include "models/strings.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

/// "d20 = 9 vs 11" and "Initiative: d20 = 9," give one die, and "= 7 [3 4]" its dice.
QString rollsInLog(const QString &text)
{
    static const QRegularExpression roll(
        R"(: d\d+ = (\d+)(?: vs -?\d+ \(|, [+-]\d+:| on the table:)| = -?\d+ \[([\d ]+)\])");
    QStringList found;
    for (const QRegularExpressionMatch &match : roll.globalMatch(text))
        found << match.captured(match.lastCapturedIndex());
    return found.join(' ');
}

} // namespace

std::vector<TypedRoll> RollList::parse(const QString &text)
{
    static const QRegularExpression word(R"(=\s*[^\s,;]*|[^\s,;]+)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QString logged = rollsInLog(text);
    const QString &words = logged.isEmpty() ? text : logged;
    std::vector<TypedRoll> rolls;
    for (const QRegularExpressionMatch &match : word.globalMatch(words)) {
        const QString typed = match.captured();
        const bool isTotal = typed.startsWith('=');
        bool isNumber = false;
        const int value = typed.mid(isTotal ? 1 : 0).toInt(&isNumber);
        if (!isNumber && typed != '?')
            fail(tr("Roll %1 is '%2', but a roll is a whole number, or ? if it is not known")
                     .arg(QString::number(rolls.size() + 1), typed.left(20)));
        rolls.push_back({isNumber ? std::optional(value) : std::nullopt, isTotal});
    }
    return rolls;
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
