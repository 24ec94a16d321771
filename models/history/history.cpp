#include "models/history/history.h"

#include "engine/skills/character_rules.h"
#include "models/history/change_rules.h"
#include "models/strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace skillwright {

QString Signature::defaultAuthor()
{
    for (const QString &name : {QSettings().value("author").toString(),
                                qEnvironmentVariable("USER"), qEnvironmentVariable("USERNAME")}) {
        if (!name.isEmpty())
            return name;
    }
    return QDir::home().dirName();
}

void Signature::setDefaultAuthor(const QString &name)
{
    QSettings().setValue("author", name.trimmed());
}

Instant Signature::now()
{
    return currentInstant();
}

bool hasSameGoods(const Character &one, const Character &other)
{
    return one.equipment == other.equipment
           && !ChangeRules::inAny(&ChangeRules::differInGoods, one, other);
}

Character asAnother(Character character)
{
    character.id.clear();
    character.game.reset();
    dropPossessions(character);
    character.deleted = false;
    return character;
}

bool isTrade(const Revisions &revisions)
{
    return std::ranges::any_of(revisions, [&](const Revision &each) {
        return ChangeRules::inAny(&ChangeRules::differInGoods, each.before, each.after)
               || (revisions.size() > 1 && !hasSameGoods(each.before, each.after))
               || ChangeRules::inAny(&ChangeRules::isDeal, each);
    });
}

QString Signature::who() const
{
    if (kind == EntryKind::Staff || kind == EntryKind::Shared)
        return author;
    return kind == EntryKind::Play ? QCoreApplication::translate("History", "(the player)")
                                   : QCoreApplication::translate("History", "(the game)");
}

QString HistoryEntry::reference() const
{
    if (signature.kind != EntryKind::Shared)
        return QString::number(number);
    return QCoreApplication::translate("History", "the change by %1 at %2")
        .arg(signature.author, qs(toIso(signature.at)));
}

} // namespace skillwright
