#include "models/game/wrapped_lines.h"

#include <algorithm>

namespace skillwright {
namespace {

qsizetype indentOf(const QString &line)
{
    return std::ranges::find_if(line, [](QChar letter) { return letter != ' '; }) - line.begin();
}

/// Whether a space may have stood between two lines, as it does after a comma or in "Dual Wield".
bool mayBeGap(const QString &before, const QString &after)
{
    return QStringView(u",: ").contains(before.back())
           || (after.front().isUpper() && !QStringView(u"'\"").contains(before.back()));
}

} // namespace

QStringList linesOfValue(const QStringList &lines)
{
    QStringList kept;
    int open = 0;
    QChar quote;
    QChar previous = '{';
    bool isEscaped = false;
    for (const QString &line : lines) {
        for (qsizetype at = 0; at < line.size(); ++at) {
            const QChar letter = line[at];
            if (!quote.isNull()) {
                const bool endsValue =
                    at + 1 == line.size() || QStringView(u":,})]").contains(line[at + 1]);
                quote = letter == quote && !isEscaped && endsValue ? QChar() : quote;
                isEscaped = letter == '\\' && !isEscaped;
            } else if (letter == '\'' || letter == '"') {
                // An apostrophe within an object's bare name opens nothing.
                quote = QStringView(u"{[(,:=").contains(previous) ? letter : QChar();
            } else if (QStringView(u"{[(").contains(letter)) {
                ++open;
            } else if (QStringView(u"}])").contains(letter) && --open == 0) {
                return kept << line.first(at + 1);
            }
            previous = letter == ' ' ? previous : letter;
        }
        kept << line;
    }
    return kept;
}

QString unwrapped(QStringList lines)
{
    if (lines.size() < 2)
        return lines.value(0);
    const auto full = lines.first(lines.size() - 1);
    const auto [shortest, longest] = std::ranges::minmax(full, {}, &QString::size);
    bool allGaps = true;
    for (qsizetype index = 1; index < lines.size(); ++index)
        allGaps &= mayBeGap(lines[index - 1], lines[index].trimmed());

    // Lines cut at a column are of one length, but for a space that was trimmed from the end.
    if (longest.size() - shortest.size() <= 1 && !allGaps) {
        const qsizetype indent = indentOf(std::ranges::min(lines.sliced(1), {}, indentOf));
        QString text;
        for (qsizetype index = 0; index < lines.size(); ++index)
            text += lines[index]
                        .leftJustified(longest.size())
                        .mid(index > 0 && indent > 1 ? indent : 0);
        return text;
    }
    for (QString &line : lines) {
        line = line.trimmed();
        const bool endsInHyphen =
            line.size() > 1 && line.back() == '-' && line[line.size() - 2] != ' ';
        if (!endsInHyphen)
            line += ' ';
    }
    return lines.join(QString());
}

} // namespace skillwright
