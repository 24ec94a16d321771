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

} // namespace skillwright
