#include "models/strings.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace skillwright {

QString nameKey(const QString &name)
{
    if (std::ranges::all_of(name, [](QChar letter) { return letter.unicode() < 0x80; }))
        return name.trimmed().toLower();
    // Folding alone leaves the German sharp s; upper case first expands it.
    return name.trimmed()
        .normalized(QString::NormalizationForm_KD)
        .toUpper()
        .toCaseFolded()
        .normalized(QString::NormalizationForm_KC);
}

QString squashedKey(const QString &name)
{
    static const QRegularExpression separators(R"([\s_-])");
    return nameKey(name).remove(separators);
}

QString someNames(const QStringList &names, int most)
{
    if (names.size() <= most + 1)
        return names.join(", ");
    return QCoreApplication::translate("Strings", "%1 and %2 more")
        .arg(names.first(most).join(", "), QString::number(names.size() - most));
}

QString typedPath(const QString &text)
{
    const QString path = text.trimmed();
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString xmlSafe(QString text)
{
    static const QRegularExpression unfit(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return text.replace(unfit, QChar(QChar::ReplacementCharacter));
}

Instant currentInstant()
{
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

QString localTime(Instant instant)
{
    return QDateTime::fromSecsSinceEpoch(instant.time_since_epoch().count())
        .toString("yyyy-MM-dd HH:mm");
}

} // namespace skillwright
