#pragma once

#include <QLocale>
#include <QString>

namespace skillwright {

/// The file that holds the messages in that language; empty if there is none. It is sought in
/// skillwright/translations, among the user's data and then the system's.
QString findTranslation(const QLocale &locale);

/// Has the window and the engine take their messages from a file that Qt Linguist has released,
/// for as long as the program runs. Returns false if it cannot be read.
bool installTranslation(const QString &file);

} // namespace skillwright
