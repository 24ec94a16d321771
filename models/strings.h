#pragma once

#include "engine/content/content.h"
#include "engine/core/error.h"
#include "engine/core/translation.h"

#include <QString>
#include <QStringList>

namespace skillwright {

/// The engine's text is UTF-8.
inline QString qs(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

[[noreturn]] inline void fail(const QString &message)
{
    throw Error(message.toStdString());
}

/// Two names are the same name if these are equal: normalised, case-folded and trimmed.
QString nameKey(const QString &name);

/// The same without spaces, hyphens and underscores: "Go On" and "go_on" are one.
QString squashedKey(const QString &name);

/// "A, B, C and 9 more", if there are many.
QString someNames(const QStringList &names, int most = 12);

/// A path as someone typed it: trimmed, and with ~ for their home.
QString typedPath(const QString &text);

/// Qt takes a tooltip for HTML if it looks like any. This keeps users' text as text.
QString plainToolTip(const QString &text);

/// XML has no way to hold most control characters, so they are replaced.
QString xmlSafe(QString text);

Instant currentInstant();

/// For people: "2030-01-31 19:00", in their own time zone.
QString localTime(Instant instant);

} // namespace skillwright
