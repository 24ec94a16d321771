#include "models/language.h"

#include "models/strings.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTranslator>

namespace skillwright {
namespace {

// Never freed, since a worker may still be wording a message as the program ends.
QTranslator *installedTranslator = nullptr;

std::optional<std::string> translateForEngine(std::string_view message, int count)
{
    const QString words =
        installedTranslator->translate("", std::string(message).c_str(), nullptr, count);
    return words.isEmpty() ? std::nullopt : std::optional(words.toStdString());
}

} // namespace

QString findTranslation(const QLocale &locale)
{
    for (const QString &folder :
         QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "skillwright/translations",
                                   QStandardPaths::LocateDirectory)) {
        if (QTranslator found; found.load(locale, "skillwright", "_", folder))
            return found.filePath();
    }
    return {};
}

bool installTranslation(const QString &file)
{
    auto translator = std::make_unique<QTranslator>();
    if (file.isEmpty() || !translator->load(file))
        return false;
    installedTranslator = translator.release();
    QCoreApplication::installTranslator(installedTranslator);
    setTranslator(translateForEngine);
    return true;
}

} // namespace skillwright
