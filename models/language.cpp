#include "models/language.h"

#include "models/strings.h"

#include <QCoreApplication>
#include <QMutex>
#include <QStandardPaths>
#include <QTranslator>

namespace skillwright {
namespace {

/// In Qt 6.11, a QTranslator finds no message while another thread is using it.
class SharedTranslator : public QTranslator
{
public:
    QString translate(const char *context, const char *message, const char *disambiguation,
                      int count) const override
    {
        const QMutexLocker oneAtATime(&m_mutex);
        return QTranslator::translate(context, message, disambiguation, count);
    }

private:
    mutable QMutex m_mutex;
};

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
    auto translator = std::make_unique<SharedTranslator>();
    if (file.isEmpty() || !translator->load(file))
        return false;
    installedTranslator = translator.release();
    QCoreApplication::installTranslator(installedTranslator);
    setTranslator(translateForEngine);
    return true;
}

} // namespace skillwright
