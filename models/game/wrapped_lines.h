#pragma once

#include <QStringList>

/// A client breaks a long reply into lines: at a column, even within a word, or between words.
namespace skillwright {

/// The lines up to the one on which the first bracket closes, without the prompt that follows.
QStringList linesOfValue(const QStringList &lines);
/// The one line that they were.
QString unwrapped(QStringList lines);

} // namespace skillwright
