#include "models/history/history.h"

#include "models/strings.h"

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
    return one.purse == other.purse && one.equipment == other.equipment;
}

bool takesBackSpentLevels(const Revision &undoing, const Character &now)
{
    return undoing.after.career.experience < undoing.before.career.experience
           && now.career.points != undoing.before.career.points;
}

Character asAnother(Character character)
{
    character.id.clear();
    character.game.reset();
    character.purse = {};
    character.deleted = false;
    return character;
}

bool isTrade(const Revisions &revisions)
{
    return std::ranges::any_of(revisions, [&](const Revision &each) {
        return each.before.purse != each.after.purse
               || (revisions.size() > 1 && !hasSameGoods(each.before, each.after))
               || (each.before.career.isHire && each.before.deleted != each.after.deleted);
    });
}

} // namespace skillwright
