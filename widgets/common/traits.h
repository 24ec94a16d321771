#pragma once

#include "engine/content/character.h"
#include "models/strings.h"

#include <QStringList>

namespace skillwright {

/// Stats and flags on one line: "str 12 · dex 9 · night sight".
inline QString describeTraits(const Stats &stats, const std::vector<std::string> &flags)
{
    QStringList parts;
    for (const auto &[stat, value] : stats)
        parts << qs(stat) + QChar::Nbsp + QString::number(value);
    for (const std::string &flag : flags)
        parts << qs(flag).replace('_', QChar::Nbsp);
    return parts.join(QStringLiteral(u" \u00b7 "));
}

/// "Ranger, Hunter, Elf".
inline QString describeLineage(const Lineage &lineage, const Content &content)
{
    QStringList origin;
    for (const RecordKind kind : templateKinds) {
        if (!lineage[kind].empty())
            origin << qs(content.nameOf({kind, lineage[kind]}));
    }
    return origin.join(", ");
}

/// A character's templates, then its traits.
inline QString describeCharacter(const Character &character, const Content &content)
{
    return describeLineage(character.lineage, content) + "     "
           + describeTraits(character.stats, character.flags);
}

} // namespace skillwright
