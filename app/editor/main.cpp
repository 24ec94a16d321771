#include "app/editor/application.h"
#include "app/editor/main_window.h"
#include "engine/core/version.h"
#include "models/language.h"

#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QTranslator>

int main(int argc, char **argv)
{
    skillwright::Application application(argc, argv);
    QApplication::setOrganizationName("Skillwright");
    QApplication::setApplicationName("Skillwright");
    QApplication::setApplicationVersion(QString::fromStdString(skillwright::releaseNumber()));
    QApplication::setDesktopFileName("skillwright");

    // Qt's own buttons follow only if the rest does, so that a dialog is in one language.
    QTranslator qtWords;
    if (skillwright::installTranslation(skillwright::findTranslation(QLocale()))
        && qtWords.load(QLocale(), "qtbase", "_",
                        QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(&qtWords);

    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        QApplication::translate("main", "The editor for a skill-based role-playing game."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        "PROJECT", QApplication::translate("main", "A project's folder"), "[PROJECT]");
    arguments.addPositionalArgument("REPLAY", QApplication::translate("main", "Replays to open"),
                                    "[REPLAY...]");
    arguments.process(application);

    skillwright::MainWindow window;
    window.show();
    for (const QString &path : arguments.positionalArguments())
        window.openPath(path);
    return QApplication::exec();
}
