#pragma once

#include "engine/content/content.h"
#include <QList>
#include <QString>

namespace skillwright {

/// Skills of `after` that are not in `before` and may be another by a slip of spelling, such as
/// "swordmaking" for "Sword Making": each with the name of that other. Two that share a tree are
/// not.
QList<std::pair<QString, QString>> nearTwins(const Content &before, const Content &after);

/// The classes, subclasses and races that have the name, or one that is a slip or two from it.
std::vector<RecordKey> nearNamesakes(const Content &content, const QString &name);

} // namespace skillwright
